affinity-spec 1
// torch-mlir's dialect: constants, control flow, objects and globals. PyTorch's operators are in torch.operators.spec.
dialect torch
partial

type Device
type Generator
type LinearParams
type any
type bool
type dict
type float
type int
type list
type nn.Module
type none
type number
type optional
type qint16
type qint32
type qint8
type quint8
type str
type tensor
type tuple
type union
type vtensor

constraint Bool "Torch BoolType" = !torch.bool
constraint Int "Torch IntType" = !torch.int
constraint Module "torch.nn.Module" = qualified(!torch.nn.Module)
constraint MutableTensor "a tensor without value semantics" = qualified(!torch.tensor)
constraint ValueTensor "a tensor with value semantics" = qualified(!torch.vtensor)
constraint Tensor "Any Torch tensor type" = !torch.tensor | !torch.vtensor
constraint Block "region with 1 blocks" = blocks(1)

fragment Signature = attr-dict `:` functional-type(operands, results)

// # Constants

template Constant
  trait ConstantLike
  pure
  format $value attr-dict

op constant.none
  result result: !torch.none
  use Constant
  format attr-dict

op constant.bool
  attribute value: int(i1) "1-bit signless integer attribute"
  result result: Bool
  use Constant

op constant.int
  attribute value: I64Attr
  result result: Int
  use Constant

op constant.float
  attribute value: F64Attr
  result result: !torch.float
  use Constant

op constant.str
  attribute value: StrAttr
  result result: !torch.str
  use Constant

op constant.device
  attribute value: StrAttr
  result result: !torch.Device
  use Constant

op constant.number
  attribute value: F64Attr | I64Attr
  result result: !torch.number
  trait ConstantLike, GenericFormOnly
  pure

fragment Literal = `(` $value `)` attr-dict `:` type($result)

op vtensor.literal
  attribute value: AnyAttr
  result result: ValueTensor
  trait ConstantLike
  pure
  format @Literal

op tensor.literal
  attribute value: AnyAttr
  result result: MutableTensor
  allocates result
  format @Literal

// # Casts and copies

op derefine tensor_static_info_cast
  operand operand: AnyType
  result result: AnyType
  trait Reshapes
  views operand
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

fragment Copy = $operand attr-dict `:` custom<TensorCopyType>(type($operand), type($result))

op copy.to_tensor
  operand operand: ValueTensor
  result result: MutableTensor
  trait Reshapes
  allocates result
  format @Copy

op copy.to_vtensor
  operand operand: MutableTensor
  result result: ValueTensor
  trait Reshapes
  reads operand
  format @Copy

op overwrite.tensor.contents
  operand value: ValueTensor
  operand overwritten: MutableTensor
  writes overwritten
  format $value `overwrites` $overwritten attr-dict `:` type($value) `,` type($overwritten)

// # Lists, tuples and dictionaries

op prim.ListConstruct
  operand elements: variadic AnyType
  result result: qualified(!torch.list)
  allocates result
  format $elements @Signature

op prim.TupleConstruct
  operand elements: variadic AnyType
  result result: qualified(!torch.tuple)
  pure
  format $elements attr-dict `:` type($elements) `->` type($result)

op prim.ListUnpack prim.TupleUnpack
  operand operand: AnyType
  result results: variadic AnyType
  reads operand
  format $operand attr-dict `:` type($operand) `->` type($results)

op prim.DictConstruct
  operand keys: variadic AnyType
  operand values: variadic AnyType
  result result: qualified(!torch.dict)
  trait SameVariadicOperandSize
  allocates result
  format `keys` `(` ($keys^ `:` type($keys))? `)` `values` `(` ($values^ `:` type($values))? `)` attr-dict `->` type($result)

op aten.format prim.tolist
  operand operands: variadic AnyType
  result results: variadic AnyType
  reads operands
  allocates results
  format `(` $operands `)` attr-dict `:` type($operands) `->` type($results)

op prim.Print
  operand operands: variadic AnyType
  format `(` $operands `)` attr-dict `:` type($operands)

// # Control flow

op prim.If
  operand condition: Bool
  result results: variadic AnyType
  region thenRegion: Block
  region elseRegion: Block
  flow parent -> thenRegion
  flow parent -> elseRegion
  flow thenRegion -> parent as results
  flow elseRegion -> parent as results
  recursive
  format $condition `->` custom<ResultList>(type($results)) $thenRegion `else` $elseRegion attr-dict

template Terminator
  operand results: variadic AnyType
  trait IsTerminator
  pure
  format attr-dict ($results^ `:` type($results))?

template Yield
  use Terminator
  yields results

op prim.If.yield
  use Yield
  trait HasParent(torch.prim.If)

// The body's first argument counts the iterations.
op prim.Loop
  operand maxTripCount: Int
  operand initialCondition: Bool
  operand iterArgsInit: variadic AnyType
  result results: variadic AnyType
  region region: Block
  flow parent -> region with iterArgsInit as args[1:]
  flow parent -> parent with iterArgsInit as results
  flow region -> region as args[1:]
  flow region -> parent as results
  recursive
  format $maxTripCount `,` $initialCondition `,` `init` `(` $iterArgsInit `)` $region @Signature

op prim.Loop.condition
  operand shouldContinue: Bool
  operand iterArgs: variadic AnyType
  trait IsTerminator, HasParent(torch.prim.Loop)
  yields iterArgs
  pure
  format $shouldContinue `,` `iter` `(` ($iterArgs^ `:` type($iterArgs))? `)` attr-dict

// The calculation gives the shapes or the element types of what the body gives.
template Calculate
  result results: variadic AnyType
  region body: Block
  region calculation: Block
  flow parent -> calculation
  flow calculation -> body
  flow body -> parent as results
  recursive

op shape.calculate
  use Calculate
  format $body `shapes` $calculation attr-dict `:` type($results)

op dtype.calculate
  use Calculate
  format $body `dtypes` $calculation attr-dict `:` type($results)

op shape.calculate.yield dtype.calculate.yield
  use Yield

op shape.calculate.yield.shapes dtype.calculate.yield.dtypes
  use Terminator
  yields

op runtime.assert
  operand condition: Bool
  attribute message: StrAttr
  format $condition `,` $message attr-dict

// An operator that the dialect does not know, such as one of ONNX.
op operator
  attribute name: StrAttr
  operand operands: variadic AnyType
  result results: variadic AnyType
  region regions: variadic AnyRegion
  format $name `(` $operands `)` @Signature $regions

op operator_terminator
  operand operands: variadic AnyType
  trait IsTerminator, HasParent(torch.operator)
  format $operands attr-dict `:` type($operands)

// # Shapes and element types

op symbolic_int
  attribute symbol_name: StrAttr
  attribute min_val: I64Attr
  attribute max_val: I64Attr
  result result: Int
  pure
  format $symbol_name ` ` `{` `min_val` `=` $min_val `,` `max_val` `=` $max_val `}` attr-dict `:` type($result)

op bind_symbolic_shape
  operand operand: ValueTensor
  operand shape_symbols: variadic Int
  attribute shape_expressions: AffineMapAttr
  trait ShapeOperand(0)
  format $operand `,` `[` $shape_symbols `]` `,` $shape_expressions attr-dict `:` type($operand)

op promote_dtypes
  operand ranks: AnyType
  operand dtypes: AnyType
  result result: Int
  reads ranks dtypes
  format $ranks `,` $dtypes @Signature

// # Quantization

op linear_params.create
  operand weight: Tensor
  operand bias: optional Tensor
  result result: !torch.LinearParams
  format $weight (`,` $bias^)? attr-dict `:` type($weight) (`,` type($bias)^)?

op per_tensor_affine.create
  use Operator

// # Globals

op global_slot
  attribute sym_name: SymbolNameAttr
  attribute sym_visibility: optional StrAttr
  attribute typeBound: TypeAttr
  trait SymbolOpInterface
  global
  format ($sym_visibility^)? $sym_name attr-dict `:` $typeBound

op global_slot.get
  attribute slot: FlatSymbolRefAttr
  result result: AnyType
  loads slot
  reads
  format $slot attr-dict `:` type($result)

op global_slot.set
  attribute slot: FlatSymbolRefAttr
  operand value: AnyType
  stores value to slot
  writes
  format $slot `=` $value attr-dict `:` type($value)

op global_slot.module_initializer
  region initializer: Block
  trait IsIsolatedFromAbove, SingleBlock
  format $initializer attr-dict

op initialize.global_slots
  attribute slotSymNames: SymbolRefArrayAttr
  operand initialValues: variadic AnyType
  trait IsTerminator, HasParent(torch.global_slot.module_initializer)
  format attr-dict custom<SlotValues>($slotSymNames, $initialValues, type($initialValues))

op global_slot.init
  operand initialValue: AnyType
  trait IsTerminator
  format $initialValue attr-dict `:` type($initialValue)

// # TorchScript's objects

op class_type
  attribute sym_name: SymbolNameAttr
  region region: Block
  trait SymbolOpInterface, SingleBlock, SingleBlockImplicitTerminator(torch.class_type_terminator)
  format $sym_name $region attr-dict

op nn_module
  result result: Module
  region region: Block
  trait SingleBlock, SingleBlockImplicitTerminator(torch.nn_module_terminator)
  format $region attr-dict `:` type($result)

op class_type_terminator nn_module_terminator
  trait IsTerminator
  format attr-dict

op attr
  attribute name: StrAttr
  attribute type: TypeAttr
  attribute isPrivate: optional UnitAttr
  trait HasParent(torch.class_type)
  format (`private` $isPrivate^)? $name `:` $type attr-dict

op method
  attribute name: StrAttr
  attribute function: FlatSymbolRefAttr
  attribute isPrivate: optional UnitAttr
  trait HasParent(torch.class_type)
  format (`private` $isPrivate^)? $name `,` $function attr-dict

op slot prim.Store
  attribute name: StrAttr
  operand value: AnyType
  format $name `,` $value attr-dict `:` type($value)

op prim.Load
  attribute name: StrAttr
  result result: AnyType
  reads
  format $name attr-dict `:` type($result)

op prim.CreateObject
  result result: Module
  allocates result
  format attr-dict type($result)

op prim.GetAttr
  attribute name: StrAttr
  operand receiver: Module
  result result: AnyType
  reads receiver
  format $receiver `[` $name `]` attr-dict `:` type($receiver) `->` type($result)

op prim.SetAttr
  attribute name: StrAttr
  operand receiver: Module
  operand value: AnyType
  format $receiver `[` $name `]` `=` $value attr-dict `:` type($receiver) `,` type($value)

op prim.CallMethod
  attribute name: StrAttr
  operand receiver: Module
  operand methodOperands: variadic AnyType
  result result: AnyType
  format $receiver `[` $name `]` `(` $methodOperands `)` attr-dict `:` type($receiver) `,` functional-type($methodOperands, $result)

op prim.Enter
  operand inp: AnyType
  result result: !torch.none
  format $inp attr-dict `:` type($inp)
