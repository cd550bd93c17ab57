affinity-spec 1
// Triton's dialect, with the block pointers that its releases up to 3.6 have.
dialect tt
partial

type ptr
type tensordesc

enum CacheModifier i32 = none=1, ca, cg, wb, cs, wt, cv
enum DescriptorReduceKind i32 = add=1, min, max, inc, dec, and, or, xor
enum EvictionPolicy i32 = evict_normal=1, evict_first, evict_last
enum InputPrecision i32 = tf32, tf32x3, ieee, bf16x3, bf16x6
enum MemSemantic i32 = relaxed=1, acquire, release, acq_rel
enum MemSyncScope i32 = gpu=1, cta, sys
enum PaddingOption i32 = zero=1, nan
enum ProgramIDDim i32 = x, y, z
enum PropagateNan i32 = none, all=65535
enum RMWOp i32 = and=1, or, xor, add, fadd, max, min, umax, umin, exch
enum RoundingMode i32 = rtz, rtne
enum ScaleDotElemType i32 = e4m3, e5m2, e2m3, e3m2, e2m1, bf16, fp16

constraint BoolLike "1-bit signless integer or tensor of them" = i1 | tensor(i1)
constraint IntLike "integer or tensor of integers" = integer | tensor(integer)
constraint FloatLike "floating-point or tensor of floating-point values" = float | tensor(float)
constraint PtrLike "pointer or tensor of pointers" = !tt.ptr | tensor(!tt.ptr)
constraint Descriptor "tensor descriptor" = opaque

fragment Conversion = attr-dict `:` type($src) `->` type($result)
fragment Signature = attr-dict `:` functional-type(operands, results)

// # Functions

op func
  attribute sym_name: SymbolNameAttr
  attribute function_type: type(function) "type attribute of function type"
  attribute sym_visibility: optional StrAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  region body: AnyRegion
  trait AffineScope, AutomaticAllocationScope, FunctionOpInterface, IsIsolatedFromAbove, SymbolOpInterface
  callable body

op call
  attribute callee: FlatSymbolRefAttr
  operand operands: variadic AnyType
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result results: variadic AnyType
  calls callee with operands
  format $callee `(` $operands `)` @Signature

template Return
  operand srcs: variadic AnyType
  trait IsTerminator
  pure
  format attr-dict ($srcs^ `:` type($srcs))?

op return
  use Return
  trait HasParent(tt.func)
  returns srcs

op get_num_programs get_program_id
  attribute axis: ProgramIDDim
  result result: I32
  pure
  format $axis attr-dict `:` type($result)

// # Elementwise ops

template Cast
  operand src: AnyType
  result result: AnyType
  trait Elementwise, SameOperandsAndResultShape
  pure
  format $src @Conversion

op bitcast int_to_ptr ptr_to_int
  use Cast

extend bitcast
  views src

op fp_to_fp
  use Cast
  attribute rounding: optional RoundingMode
  format $src attr-dict (`,` `rounding` `=` $rounding^)? `:` type($src) `->` type($result)

template Arithmetic
  operand x: AnyType
  result result: AnyType
  trait Elementwise, SameOperandsAndResultType
  pure

op precise_sqrt
  use Arithmetic
  format $x attr-dict `:` type($x)

op mulhiui precise_divf
  use Arithmetic
  operand y: AnyType
  format $x `,` $y attr-dict `:` type($x)

op clampf
  use Arithmetic
  operand min: FloatLike
  operand max: FloatLike
  attribute propagateNan: PropagateNan
  format $x `,` $min `,` $max `,` `propagateNan` `=` $propagateNan attr-dict `:` type($result)

op extern_elementwise
  operand srcs: variadic AnyType
  attribute libname: StrAttr
  attribute libpath: StrAttr
  attribute symbol: StrAttr
  attribute pure: BoolAttr
  result result: AnyType
  format operands @Signature

op elementwise_inline_asm
  attribute asm_string: StrAttr
  attribute constraints: StrAttr
  attribute pure: BoolAttr
  attribute packed_element: I32Attr
  operand args: variadic AnyType
  result result: variadic AnyType
  format $asm_string attr-dict ($args^ `:` type($args))? `->` type($result)

// # Shapes

op make_range
  attribute start: I32Attr
  attribute end: I32Attr
  result result: IntLike
  pure
  format attr-dict `:` type($result)

template Rearrange
  operand src: AnyType
  result result: AnyRankedTensor
  pure
  format $src @Conversion

op broadcast splat
  use Rearrange

op unsplat
  use Rearrange
  result result: AnyType
  trait TypesMatchWith(src, result, element)
  format $src attr-dict `:` type($src)

op expand_dims
  use Rearrange
  attribute axis: I32Attr

op trans
  use Rearrange
  attribute order: DenseI32ArrayAttr

op reshape
  use Rearrange
  attribute allow_reorder: optional UnitAttr
  attribute efficient_layout: optional UnitAttr
  format $src (`allow_reorder` $allow_reorder^)? (`efficient_layout` $efficient_layout^)? @Conversion

op cat join
  operand lhs: AnyRankedTensor
  operand rhs: AnyRankedTensor
  result result: AnyRankedTensor
  trait SameTypeOperands
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)

op split
  operand src: AnyRankedTensor
  result outLHS: AnyRankedTensor
  result outRHS: AnyRankedTensor
  trait AllTypesMatch(outLHS, outRHS)
  pure
  format $src attr-dict `:` type($src) `->` type($outLHS)

op gather
  operand src: AnyRankedTensor
  operand indices: IntLike
  attribute axis: I32Attr
  attribute efficient_layout: optional UnitAttr
  result result: AnyRankedTensor
  pure
  format $src `[` $indices `]` @Signature

// # Products and reductions

template Product
  operand a: AnyRankedTensor
  operand b: AnyRankedTensor
  operand c: AnyRankedTensor
  result d: AnyRankedTensor
  trait AllTypesMatch(d, c)
  pure

op dot
  use Product
  attribute inputPrecision: InputPrecision default 2 : i32
  attribute maxNumImpreciseAcc: I32Attr default 0 : i32
  format $a `,` $b `,` $c (`,` `inputPrecision` `=` $inputPrecision^)? attr-dict `:` type($a) `*` type($b) `->` type($d)

op dot_scaled
  use Product
  operand a_scale: optional AnyRankedTensor
  operand b_scale: optional AnyRankedTensor
  attribute a_elem_type: ScaleDotElemType
  attribute b_elem_type: ScaleDotElemType
  attribute fastMath: optional BoolAttr
  attribute lhs_k_pack: BoolAttr default true
  attribute rhs_k_pack: BoolAttr default true
  trait AttrSizedOperandSegments
  format $a (`scale` $a_scale^)? `,` $b (`scale` $b_scale^)? `,` $c `lhs` `=` $a_elem_type `rhs` `=` $b_elem_type attr-dict
    `:` type($a) (`,` type($a_scale)^)? `*` type($b) (`,` type($b_scale)^)? `->` type($d)

op histogram
  operand src: IntLike
  operand mask: optional BoolLike
  result result: IntLike
  trait TypesMatchWith(src, mask, i1)
  pure
  format $src (`,` $mask^)? @Conversion

// The region works on elements. No tensor flows into it.
template ScalarRegion
  operand srcs: variadic AnyRankedTensor
  result result: variadic AnyType
  trait GenericFormOnly
  recursive

op reduce scan
  use ScalarRegion
  attribute axis: I32Attr
  region combineOp: blocks(1) "region with 1 blocks"

extend scan
  attribute reverse: BoolAttr

op map_elementwise
  use ScalarRegion
  attribute pack: I32Attr
  region scalarOp: AnyRegion

op reduce.return scan.return map_elementwise.return
  use Return
  yields srcs

extend reduce.return scan.return
  format $srcs attr-dict `:` type($srcs)

// # Pointers and memory

op addptr
  operand ptr: PtrLike
  operand offset: IntLike
  result result: PtrLike
  trait Elementwise, AllTypesMatch(result, ptr)
  views ptr
  pure
  format $ptr `,` $offset attr-dict `:` type($result) `,` type($offset)

template Cached
  attribute cache: CacheModifier default 1 : i32
  attribute evict: EvictionPolicy default 1 : i32

fragment Cached = oilist(`cacheModifier` `=` $cache | `evictionPolicy` `=` $evict)

// Pointers may come from anywhere, even from integers, so an access may touch any memory.
op load
  operand ptr: PtrLike
  operand mask: optional BoolLike
  operand other: optional AnyType
  use Cached
  attribute isVolatile: BoolAttr default false
  attribute boundaryCheck: optional DenseI32ArrayAttr
  attribute padding: optional PaddingOption
  result result: AnyType
  trait AttrSizedOperandSegments
  reads
  format $ptr (`,` $mask^)? (`,` $other^)? @Cached attr-dict `:`
    custom<PointerAccessType>(type($ptr), type($result), ref($mask), type($mask), ref($other), type($other))

op store
  operand ptr: PtrLike
  operand value: AnyType
  operand mask: optional BoolLike
  use Cached
  attribute boundaryCheck: optional DenseI32ArrayAttr
  attribute ignore_cta: optional UnitAttr
  writes
  format $ptr `,` $value (`,` $mask^)? @Cached attr-dict `:`
    custom<PointerAccessType>(type($ptr), type($value), ref($mask), type($mask))

template Atomic
  operand ptr: PtrLike
  attribute sem: MemSemantic
  attribute scope: MemSyncScope
  result result: AnyType
  reads
  writes

op atomic_rmw
  use Atomic
  attribute atomic_rmw_op: RMWOp
  operand val: AnyType
  operand mask: optional BoolLike
  format $atomic_rmw_op `,` $sem `,` $scope `,` $ptr `,` $val (`,` $mask^)? @Signature

op atomic_cas
  use Atomic
  operand cmp: AnyType
  operand val: AnyType
  format $sem `,` $scope `,` $ptr `,` $cmp `,` $val @Signature

op make_tensor_ptr
  operand base: !tt.ptr
  operand shape: variadic I64
  operand strides: variadic I64
  operand offsets: variadic I32
  attribute order: DenseI32ArrayAttr
  result result: !tt.ptr
  trait SameVariadicOperandSize
  views base
  pure
  format $base `,` `[` $shape `]` `,` `[` $strides `]` `,` `[` $offsets `]` attr-dict `:` custom<BlockPointerType>(type($base), type($result))

op advance
  operand ptr: !tt.ptr
  operand offsets: variadic I32
  result result: !tt.ptr
  trait AllTypesMatch(result, ptr)
  views ptr
  pure
  format $ptr `,` `[` $offsets `]` attr-dict `:` type($result)

// # Tensor descriptors

op make_tensor_descriptor
  operand base: !tt.ptr
  operand shape: variadic I32
  operand strides: variadic I64
  attribute padding: PaddingOption default 1 : i32
  result result: !tt.tensordesc
  trait SameVariadicOperandSize
  views base
  pure
  format $base `,` `[` $shape `]` `,` `[` $strides `]` attr-dict `:` type($base) `,` type($result)

op descriptor_load
  operand desc: Descriptor
  operand indices: variadic I32
  use Cached
  result result: AnyRankedTensor
  reads
  format $desc `[` $indices `]` @Cached attr-dict `:` type($desc) `->` type($result)

template DescriptorStore
  operand desc: Descriptor
  operand src: AnyRankedTensor
  operand indices: variadic I32
  reads
  writes

fragment DescriptorStore = $desc `[` $indices `]` `,` $src attr-dict `:` type($desc) `,` type($src)

op descriptor_store
  use DescriptorStore
  format @DescriptorStore

op descriptor_reduce
  use DescriptorStore
  attribute kind: DescriptorReduceKind
  format $kind `,` @DescriptorStore

template DescriptorRows
  operand desc: Descriptor
  operand x_offsets: IntLike
  operand y_offset: I32
  reads

op descriptor_gather
  use DescriptorRows
  result result: AnyRankedTensor
  format $desc `[` $x_offsets `,` $y_offset `]` @Signature

op descriptor_scatter
  use DescriptorRows
  operand src: AnyRankedTensor
  writes
  format $desc `[` $x_offsets `,` $y_offset `]` `,` $src attr-dict `:` type(operands)

// # Debugging

op print
  attribute prefix: StrAttr
  attribute hex: BoolAttr
  operand args: variadic AnyType
  attribute isSigned: optional DenseI32ArrayAttr
  format $prefix attr-dict (`:` $args^ `:` type($args))?

op assert
  operand condition: BoolLike
  attribute message: StrAttr
  format $condition `,` $message attr-dict `:` type($condition)
