affinity-spec 1
// IREE's util dialect. Its templates and fragments serve IREE's other dialects too.
dialect util

type buffer
type list
type object
type ptr
type unused
type variant

attr byte_pattern
attr byte_range
attr composite
attr inline.always
attr inline.never
attr int.assumption
attr null
attr preprocessing_pipeline
attr uninitialized

constraint Buffer "a reference counted byte buffer" = !util.buffer
constraint List "dense list container type" = !util.list
constraint Pointer "a pointer-like reference" = !util.ptr
constraint Scalar "index or integer or floating-point" = index | integer | float
constraint Count "index or integer" = index | integer
constraint IntegerLike "signless-integer-or-index-like" = signless | index | vector(signless | index) | tensor(signless | index)
constraint IndexArray "index array attribute" = array(int(index))
constraint FunctionTypeAttr "type attribute of function type" = type(function)

fragment Attrs = attr-dict-with-keyword
fragment FatArrow = `=` `` `>`
fragment Name = custom<SymbolVisibility>($sym_visibility) $sym_name
fragment Immutable = (`immutable` $is_immutable^)?
fragment TypedOperands = ($operands^ `:` type($operands))?
fragment Source = type($source) `` `{` $source_size `}`
fragment Target = type($target) `` `{` $target_size `}`
fragment Result = type($result) `` `{` $result_size `}`
fragment Operand = type($operand) `{` $operand_size `}`
fragment SourceDims = (`{` $source_dims^ `}`)?
fragment TargetDims = (`{` $target_dims^ `}`)?
fragment ResultDims = (`{` $result_dims^ `}`)?

template Symbol
  attribute sym_visibility: optional StrAttr
  attribute sym_name: SymbolNameAttr
  trait SymbolOpInterface

template ArgumentAttrs
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr

template Callable
  attribute function_type: util.FunctionTypeAttr
  use util.ArgumentAttrs
  region body
  trait IsIsolatedFromAbove, FunctionOpInterface, CallableOpInterface
  callable body

template Call
  attribute callee: FlatSymbolRefAttr
  use util.ArgumentAttrs
  trait CallOpInterface

template TiedOperands
  attribute tied_operands: optional util.IndexArray

template Return
  operand operands: variadic AnyType
  trait IsTerminator, ReturnLike
  pure
  format attr-dict @util.TypedOperands

// Functions

op func
  use Symbol, Callable, TiedOperands
  attribute inlining_policy: optional AnyAttr
  trait AffineScope, AutomaticAllocationScope

op initializer
  use Callable

op call
  use Call, TiedOperands
  operand operands: variadic AnyType
  result results: variadic AnyType
  calls callee with operands
  tie by tied_operands over operands
  format $callee `(` $operands `)` attr-dict `:` `(` type($operands) `)` `->`
    custom<TiedFunctionResultList>(ref($operands), ref(type($operands)), type($results), $tied_operands)

op return
  use Return
  trait HasParent(util.initializer, util.func, util.hoistable_conversion)
  returns operands

// The older terminator of an initializer.
op initializer.return
  trait IsTerminator, ReturnLike, HasParent(util.initializer)
  pure
  format attr-dict

op unreachable scf.unreachable
  attribute message: optional StrAttr
  format ($message^)? attr-dict

extend unreachable
  trait IsTerminator, ReturnLike
  pure

op status.check_ok
  operand status: I32
  attribute message: optional StrAttr
  format $status (`,` $message^)? attr-dict

// Globals

op global
  use Symbol
  attribute type: TypeAttr
  attribute is_mutable: optional UnitAttr
  attribute initial_value: optional AnyAttr
  attribute inlining_policy: optional AnyAttr
  global
  format custom<SymbolVisibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name attr-dict
    custom<TypeOrAttr>($type, $initial_value)

op global.address
  attribute global: FlatSymbolRefAttr
  attribute is_immutable: optional UnitAttr
  result result: Pointer
  addresses global
  pure
  format @Immutable $global attr-dict `:` qualified(type($result))

op global.load
  attribute global: FlatSymbolRefAttr
  attribute is_immutable: optional UnitAttr
  result result: AnyType
  loads global
  reads
  format @Immutable $global attr-dict `:` type($result)

op global.load.indirect
  operand global: Pointer
  attribute is_immutable: optional UnitAttr
  result result: AnyType
  loads global
  format @Immutable $global attr-dict `:` qualified(type($global)) `->` type($result)

op global.store
  operand value: AnyType
  attribute global: FlatSymbolRefAttr
  stores value to global
  format $value `,` $global attr-dict `:` type($value)

op global.store.indirect
  operand value: AnyType
  operand global: Pointer
  stores value to global
  format $value `,` $global attr-dict `:` type($value) `->` qualified(type($global))

// Values and hints

op null
  result result: AnyType
  trait ConstantLike
  pure
  format attr-dict `:` type($result)

op cast
  operand operand: AnyType
  result result: AnyType
  tie result to operand
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op cmp.eq cmp.ne
  operand lhs: AnyType
  operand rhs: AnyType
  result result: I1
  trait AllTypesMatch(lhs, rhs), IsCommutative
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs)

op switch
  operand index: Index
  operand default_value: Scalar
  operand values: variadic Scalar
  result result: Scalar
  trait AllTypesMatch(default_value, result)
  chooses default_value values
  pure
  format type($default_value) `from` custom<TypedValueList>(ref(type($default_value)), $values, type($values))
    `at` $index `else` $default_value attr-dict `:` type($result)

op optimization_barrier
  operand operands: variadic AnyType
  result results: variadic AnyType
  trait AllTypesMatch(operands, results)
  passes operands
  format attr-dict @TypedOperands

op unfoldable_constant
  attribute value: AnyAttr
  result result: AnyType

op assume.int
  operand operands: variadic AnySignlessIntegerOrIndex
  attribute assumptions: array(array(#util.int.assumption)) "list of int attribute assumption arrays"
  result results: variadic AnySignlessIntegerOrIndex
  trait AllTypesMatch(operands, results)
  pure

op hoistable_conversion
  attribute tag: StrAttr
  attribute inverseTag: StrAttr
  operand inputs: variadic AnyType
  result results: variadic AnyType
  region body
  trait SingleBlock, SingleBlockImplicitTerminator(util.return)
  recursive

op numeric.optional_narrow
  operand operand: AnyType
  attribute semantic_type: TypeAttr
  attribute min_value: optional int
  attribute max_value: optional int
  result result: AnyType
  trait SameOperandsAndResultType
  pure
  format $operand `:` type($operand) `as` $semantic_type attr-dict

// Sizes and ranges

op align
  operand value: IntegerLike
  operand alignment: IntegerLike
  result result: IntegerLike
  trait SameOperandsAndResultType
  pure
  format $value `,` $alignment attr-dict `:` type($result)

op sizeof
  attribute sizedType: TypeAttr
  result size: Index
  pure
  format $sizedType @Attrs

op range.min range.max
  operand operands: variadic Count
  result result: Count
  trait SameOperandsAndResultType
  pure
  format $operands attr-dict `:` type($result)

op range.extents
  operand offsets: variadic Count
  operand lengths: variadic Count
  result min: Count
  result max: Count
  trait SameOperandsAndResultType, SameVariadicOperandSize
  pure
  data row = [$offsets for $lengths]
  format custom<InlineRows>($offsets, $lengths) attr-dict `:` type($min)

// Lists

op list.create
  operand initial_capacity: optional Index
  result result: List
  allocates
  format ($initial_capacity^)? attr-dict `:` qualified(type($result))

op list.construct
  operand values: variadic AnyType
  result result: List
  allocates
  data row = $values : type($values)
  format ` ` `[` custom<InlineRows>($values, type($values)) `]` attr-dict `:` qualified(type($result))

op list.size
  operand list: List
  result result: Index
  reads
  format $list attr-dict `:` qualified(type($list))

op list.resize
  operand list: List
  operand new_size: Index
  writes
  format $list `,` $new_size attr-dict `:` qualified(type($list))

op list.get
  operand list: List
  operand index: Index
  result result: AnyType
  reads
  format $list `[` $index `]` attr-dict `:` custom<ListTypeGet>(type($list), type($result))

op list.set
  operand list: List
  operand index: Index
  operand value: AnyType
  writes
  format $list `[` $index `]` `,` $value attr-dict `:` custom<ListTypeSet>(type($list), type($value))

// Buffers and strings

template WholeBuffer
  operand operand: Buffer
  operand operand_size: Index

template SourceBuffer
  operand source: util.Buffer
  operand source_size: Index
  operand source_offset: Index

template TargetRange
  operand target: Buffer
  operand target_size: Index
  operand target_offset: Index
  operand length: Index
  writes

op buffer.constant
  attribute name: optional StrAttr
  attribute value: AnyAttr
  attribute alignment: optional IndexAttr
  attribute mime_type: optional StrAttr
  result result: Buffer
  trait ConstantLike
  pure
  format ($name^)? attr-dict `:` type($result) `=` $value

op buffer.alloc
  operand storage_size: Index
  attribute alignment: optional IndexAttr
  result result: Buffer
  allocates
  format `uninitialized` attr-dict `:` type($result) `` `{` $storage_size `}`

op buffer.dealloc
  use WholeBuffer
  frees
  format $operand `:` @Operand @Attrs

op buffer.size
  operand operand: Buffer
  result result: Index
  pure
  format $operand `:` type($operand) @Attrs

op buffer.storage
  use WholeBuffer
  result result: AnyMemRef
  result offset: Index
  pure
  format $operand `:` type($operand) `` `{` $operand_size `}` `->` `(` type($result) `,` type($offset) `)` @Attrs

op buffer.slice buffer.subspan
  use SourceBuffer
  operand result_size: Index
  result result: Buffer
  trait AllTypesMatch(source, result)

extend buffer.slice
  attribute alignment: optional IndexAttr
  allocates
  reads
  format $source `[` $source_offset `]` attr-dict `:` @Source `->` @Result

extend buffer.subspan
  tie result to source
  views source
  pure
  format $source `[` $source_offset `]` `:` @Source `->` @Result @Attrs

op buffer.copy
  use SourceBuffer, TargetRange
  reads
  format $source `[` $source_offset `]` `,` $target `[` $target_offset `]` `,` $length `:` @Source `->` @Target @Attrs

op buffer.compare
  operand lhs: Buffer
  operand lhs_size: Index
  operand lhs_offset: Index
  operand rhs: Buffer
  operand rhs_size: Index
  operand rhs_offset: Index
  operand length: Index
  result result: I1
  reads
  format $lhs `[` $lhs_offset `]` `,` $rhs `[` $rhs_offset `]` `,` $length `:`
    type($lhs) `` `{` $lhs_size `}` `,` type($rhs) `` `{` $rhs_size `}` @Attrs

op buffer.fill
  operand pattern: Scalar
  use TargetRange
  format $pattern `,` $target `[` $target_offset `for` $length `]` `:` type($pattern) `->` @Target @Attrs

op buffer.store
  operand source: Scalar
  use TargetRange
  format $source `,` $target `[` $target_offset `for` $length `]` `:` type($source) `->` @Target @Attrs

op buffer.load buffer.hash
  use SourceBuffer
  operand length: Index
  result result: Scalar
  reads
  format $source `[` $source_offset `for` $length `]` `:` @Source `->` type($result) @Attrs

extend buffer.hash
  result result: I64

op string.format
  attribute format: StrAttr
  operand args: variadic AnySignlessIntegerOrIndex | Buffer
  result result: Buffer
  pure
  format $format `(` $args `)` attr-dict `:` functional-type($args, $result)

op string.itoa
  operand value: AnySignlessIntegerOrIndex
  result result: Buffer
  pure
  format $value attr-dict `:` type($value) `->` type($result)
