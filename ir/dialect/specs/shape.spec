affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect shape
partial

constraint AnyRegion "any region" = any
constraint AnyShaped "shaped of any type values" = shaped
constraint AnyType "any type" = any
constraint BoolAttr "bool attribute" = bool
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
constraint DictionaryAttr "dictionary of named attribute values" = dictionary
constraint I1 "1-bit signless integer" = i1
constraint Index "index" = index
constraint IndexAttr "index attribute" = int(index)
constraint IndexElementsAttr "index elements attribute" = dense(element(integer | index)) & dense(element(index))
constraint IndexTensor "tensor of index values" = tensor & element(index)
constraint Shape_AnyShapeOrSizeType "any shape or size" = !shape.size | index | !shape.shape | tensor & ranked & rank(1) & element(index)
constraint Shape_ShapeOrExtentTensorType "shape or extent tensor" = !shape.shape | tensor & ranked & rank(1) & element(index)
constraint Shape_ShapeOrSizeType "shape or size" = !shape.size | !shape.shape
constraint Shape_ShapeType "" = !shape.shape
constraint Shape_SizeOrIndexType "size or index" = !shape.size | index
constraint Shape_SizeType "" = !shape.size
constraint Shape_ValueShapeType "" = !shape.value_shape
constraint Shape_WitnessType "" = !shape.witness
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name

type shape
type size
type value_shape
type witness

op add
  operand lhs: Shape_SizeOrIndexType
  operand rhs: Shape_SizeOrIndexType
  result result: Shape_SizeOrIndexType
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)

op any
  operand inputs: variadic Shape_ShapeOrExtentTensorType
  result result: Shape_ShapeOrExtentTensorType
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $inputs attr-dict `:` type($inputs) `->` type($result)

op assuming
  operand witness: Shape_WitnessType
  result results: variadic AnyType
  region doRegion: blocks(1) "region with 1 blocks"
  trait SingleBlock, SingleBlockImplicitTerminator(shape.assuming_yield), RegionBranchOpInterface
  trait HasRecursiveMemoryEffects
  recursive

op assuming_all
  operand inputs: variadic Shape_WitnessType
  result result: Shape_WitnessType
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $inputs attr-dict

op assuming_yield
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator, HasParent(shape.assuming)
  pure
  derived yields operands
  format attr-dict ($operands^ `:` type($operands))?

op broadcast
  operand shapes: variadic Shape_ShapeOrExtentTensorType
  attribute error: optional StrAttr
  result result: Shape_ShapeOrExtentTensorType
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $shapes attr-dict `:` type($shapes) `->` type($result)

op concat
  operand lhs: Shape_ShapeOrExtentTensorType
  operand rhs: Shape_ShapeOrExtentTensorType
  result result: Shape_ShapeOrExtentTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)

op const_shape
  attribute shape: IndexElementsAttr
  result result: Shape_ShapeOrExtentTensorType
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure

op const_size
  attribute value: IndexAttr
  result result: Shape_SizeType
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, OpAsmOpInterface
  pure
  format $value attr-dict

op const_witness
  attribute passing: BoolAttr
  result result: Shape_WitnessType
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $passing attr-dict

op cstr_broadcastable
  operand shapes: variadic Shape_ShapeOrExtentTensorType
  result result: Shape_WitnessType
  trait IsCommutative
  format $shapes attr-dict `:` type($shapes)

op cstr_eq
  operand shapes: variadic Shape_ShapeOrExtentTensorType
  result result: Shape_WitnessType
  trait IsCommutative
  format $shapes attr-dict `:` type($shapes)

op cstr_require
  operand pred: I1
  attribute msg: StrAttr
  result result: Shape_WitnessType
  format $pred `,` $msg attr-dict

op debug_print
  operand input: Shape_ShapeOrSizeType
  result output: Shape_ShapeOrSizeType
  trait GenericFormOnly

op dim
  operand value: AnyShaped
  operand index: Shape_SizeOrIndexType
  result extent: Shape_SizeOrIndexType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $value `,` $index attr-dict `:` type($value) `,`type($index) `->` type($extent)

op div
  operand lhs: Shape_SizeOrIndexType
  operand rhs: Shape_SizeOrIndexType
  result result: Shape_SizeOrIndexType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)

op from_extent_tensor
  operand input: tensor & ranked & rank(1) & element(index) "1D tensor of index values"
  result result: Shape_ShapeType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $input attr-dict `:` type($input)

op from_extents
  operand extents: variadic Shape_SizeOrIndexType
  result shape: Shape_ShapeType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $extents attr-dict `:` type($extents)

op func
  attribute sym_name: SymbolNameAttr
  attribute function_type: type(function) "type attribute of function type"
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute sym_visibility: optional StrAttr
  region body: AnyRegion
  trait AffineScope, AutomaticAllocationScope, SymbolOpInterface, ArgAndResultAttrsOpInterface
  trait CallableOpInterface, FunctionOpInterface, IsIsolatedFromAbove, OpAsmOpInterface
  trait DefaultDialect(shape)
  derived callable body

op function_library
  attribute sym_name: SymbolNameAttr
  attribute sym_visibility: optional StrAttr
  attribute mapping: DictionaryAttr
  region body: AnyRegion
  trait AffineScope, IsIsolatedFromAbove, NoRegionArguments, SymbolTable, SymbolOpInterface
  trait NoTerminator, OpAsmOpInterface, SingleBlock, DefaultDialect(shape)

op get_extent
  operand shape: Shape_ShapeOrExtentTensorType
  operand dim: Shape_SizeOrIndexType
  result extent: Shape_SizeOrIndexType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $shape `,` $dim attr-dict `:` type($shape) `,` type($dim) `->` type($extent)

op index_to_size
  operand arg: Index
  result result: Shape_SizeType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict

op is_broadcastable
  operand shapes: variadic Shape_ShapeOrExtentTensorType
  result result: I1
  trait IsCommutative
  format $shapes attr-dict `:` type($shapes)

op max
  operand lhs: Shape_ShapeOrSizeType
  operand rhs: Shape_ShapeOrSizeType
  result result: Shape_ShapeOrSizeType
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)

op meet
  operand arg0: Shape_AnyShapeOrSizeType
  operand arg1: Shape_AnyShapeOrSizeType
  attribute error: optional StrAttr
  result result: Shape_AnyShapeOrSizeType
  trait IsCommutative, InferTypeOpInterface, InferTypeOpAdaptor
  format $arg0 `,` $arg1 (`,` `error` `=` $error^)? attr-dict `:`
    type($arg0) `,` type($arg1) `->` type($result)

op min
  operand lhs: Shape_ShapeOrSizeType
  operand rhs: Shape_ShapeOrSizeType
  result result: Shape_ShapeOrSizeType
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)

op mul
  operand lhs: Shape_SizeOrIndexType
  operand rhs: Shape_SizeOrIndexType
  result result: Shape_SizeOrIndexType
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)

op num_elements
  operand shape: Shape_ShapeOrExtentTensorType
  result result: Shape_SizeOrIndexType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $shape attr-dict `:` type($shape) `->` type($result)

op rank
  operand shape: Shape_ShapeOrExtentTensorType
  result rank: Shape_SizeOrIndexType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $shape attr-dict `:` type($shape) `->` type($rank)

op reduce
  operand shape: Shape_ShapeOrExtentTensorType
  operand initVals: variadic AnyType
  result result: variadic AnyType
  region region: blocks(1) "region with 1 blocks"
  trait SingleBlock, SingleBlockImplicitTerminator(shape.yield)

op return
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, HasParent(shape.func)
  trait RegionBranchTerminatorOpInterface, ReturnLike, IsTerminator
  pure
  derived returns operands
  format attr-dict ($operands^ `:` type($operands))?

op shape_eq
  operand shapes: variadic Shape_ShapeOrExtentTensorType
  result result: I1
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsCommutative
  pure
  format $shapes attr-dict `:` type($shapes)

op shape_of
  operand arg: shaped | !shape.value_shape "shaped of any type values or "
  result result: Shape_ShapeOrExtentTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait InferTypeOpAdaptor
  pure
  format $arg attr-dict `:` type($arg) `->` type($result)

op size_to_index
  operand arg: Shape_SizeOrIndexType
  result result: Index
  trait CastOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg)

op split_at
  operand operand: Shape_ShapeOrExtentTensorType
  operand index: Shape_SizeOrIndexType
  result head: Shape_ShapeOrExtentTensorType
  result tail: Shape_ShapeOrExtentTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op to_extent_tensor
  operand input: Shape_ShapeOrExtentTensorType
  result result: IndexTensor
  trait CastOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $input attr-dict `:` type($input) `->` type($result)

op value_as_shape
  operand arg: tensor & ranked & rank(1) & element(integer | index) | !shape.value_shape "1D tensor of integer or index values or "
  result result: Shape_ShapeOrExtentTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg) `->` type($result)

op value_of
  operand arg: Shape_ValueShapeType
  result result: AnyShaped
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($result)

op with_shape
  operand operand: shaped | !shape.value_shape "shaped of any type values or "
  operand shape: Shape_ShapeOrExtentTensorType
  result result: Shape_ValueShapeType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format operands attr-dict `:` type($operand) `,` type($shape)

op yield
  operand operands: variadic AnyType
  trait HasParent(shape.reduce, shape.function_library), ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface, ReturnLike, IsTerminator
  pure
  derived yields operands
  format attr-dict ($operands^ `:` type($operands))?
