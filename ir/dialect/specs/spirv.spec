affinity-spec 1
// The ops that `affinity lower` emits. Others of the dialect are read inexactly.
// An op without a format has its syntax in ir/internal/syntax/spirv.
dialect spirv

constraint Bools "bool or vector of bool values" = i1 | vector(i1)
constraint Integers "integer or vector of integer values" = integer | vector(integer)
constraint Pointer "any SPIR-V pointer type" = !spirv.ptr

// # Modules and functions

op module
  attribute addressing_model: any
  attribute memory_model: any
  attribute vce_triple: optional any
  attribute sym_name: optional SymbolNameAttr
  region body: blocks(1) "region with 1 blocks"
  trait IsIsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, SymbolTable, SymbolOpInterface

op func
  attribute sym_name: SymbolNameAttr
  attribute function_type: type(function) "type attribute of function type"
  attribute function_control: any
  attribute linkage_attributes: optional any
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  region body
  trait AutomaticAllocationScope, SymbolOpInterface, CallableOpInterface, FunctionOpInterface, IsIsolatedFromAbove
  callable body

op FunctionCall
  attribute callee: FlatSymbolRefAttr
  operand arguments: variadic AnyType
  result return_value: optional AnyType
  calls callee with arguments
  format $callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)

op Return
  trait IsTerminator
  pure
  format attr-dict

op ReturnValue
  operand value: AnyType
  trait IsTerminator
  pure
  returns value
  format $value attr-dict `:` type($value)

op EntryPoint
  attribute execution_model: any
  attribute fn: FlatSymbolRefAttr
  attribute interface: SymbolRefArrayAttr

op ExecutionMode
  attribute fn: FlatSymbolRefAttr
  attribute execution_mode: any
  attribute values: array(int(i32)) "32-bit integer array attribute"

// # Control flow

op mlir.selection
  attribute selection_control: any
  result results: variadic AnyType
  region body
  recursive
  flow parent -> body
  flow body -> parent as results

op mlir.loop
  attribute loop_control: any
  result results: variadic AnyType
  region body
  recursive
  flow parent -> body
  flow body -> parent as results

op mlir.merge
  operand operands: variadic AnyType
  trait IsTerminator, HasParent(spirv.mlir.selection, spirv.mlir.loop)
  pure
  yields operands
  format attr-dict ($operands^ `:` type($operands))?

op Branch
  operand targetOperands: variadic AnyType
  successor target
  trait IsTerminator
  pure
  branch target with targetOperands
  format $target (`(` $targetOperands^ `:` type($targetOperands) `)`)? attr-dict

op BranchConditional
  operand condition: I1
  operand trueTargetOperands: variadic AnyType
  operand falseTargetOperands: variadic AnyType
  attribute branch_weights: optional ArrayAttr
  successor trueTarget
  successor falseTarget
  trait AttrSizedOperandSegments, IsTerminator
  pure
  branch trueTarget with trueTargetOperands
  branch falseTarget with falseTargetOperands

op Switch
  operand selector: AnyInteger
  operand defaultOperands: variadic AnyType
  operand targetOperands: variadic(case_operand_segments) AnyType
  attribute literals: optional ElementsAttr
  attribute case_operand_segments: DenseI32ArrayAttr
  successor defaultTarget
  successor targets: variadic
  trait AttrSizedOperandSegments, IsTerminator
  pure
  branch defaultTarget with defaultOperands
  branch targets with targetOperands

// # Memory

op GlobalVariable
  attribute sym_name: SymbolNameAttr
  attribute type: TypeAttr
  attribute initializer: optional FlatSymbolRefAttr
  attribute location: optional I32Attr
  attribute binding: optional I32Attr
  attribute descriptor_set: optional I32Attr
  attribute built_in: optional StrAttr
  attribute linkage_attributes: optional any
  trait SymbolOpInterface

op mlir.addressof
  attribute variable: FlatSymbolRefAttr
  result pointer: Pointer
  pure
  format $variable attr-dict `:` qualified(type($pointer))

op Variable
  attribute storage_class: any
  operand initializer: optional AnyType
  result pointer: Pointer
  allocates pointer

op AccessChain
  operand base_ptr: Pointer
  operand indices: variadic AnyInteger
  result component_ptr: Pointer
  pure
  views base_ptr
  format $base_ptr `[` $indices `]` attr-dict `:` qualified(type($base_ptr)) `,` type($indices) `->` qualified(type($component_ptr))

template Access
  attribute memory_access: optional any
  attribute alignment: optional I32Attr

op Load
  operand ptr: Pointer
  use Access
  result value: AnyType
  reads ptr

op Store
  operand ptr: Pointer
  operand value: AnyType
  use Access
  writes ptr

// # Constants and composites

op Constant
  attribute value: any
  result constant: AnyType
  trait ConstantLike
  pure

op CompositeConstruct
  operand constituents: variadic AnyType
  result result: AnyType
  pure
  format $constituents attr-dict `:` `(` type($constituents) `)` `->` type($result)

op CompositeExtract
  operand composite: AnyType
  attribute indices: array(int(i32)) "32-bit integer array attribute"
  result component: AnyType
  pure

op VectorExtractDynamic
  operand vector: AnyVector
  operand index: AnyInteger
  result result: AnyType
  trait TypesMatchWith(vector, result, element) "type of 'result' matches element type of 'vector'"
  pure
  format $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)

op VectorInsertDynamic
  operand vector: AnyVector
  operand component: AnyType
  operand index: AnyInteger
  result result: AnyVector
  trait TypesMatchWith(vector, component, element) "type of 'component' matches element type of 'vector'"
  trait AllTypesMatch(vector, result)
  pure
  format $component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)

op Select
  operand condition: Bools
  operand true_value: AnyType
  operand false_value: AnyType
  result result: AnyType
  trait AllTypesMatch(true_value, false_value, result)
  pure
  chooses true_value false_value
  format $condition `,` $true_value `,` $false_value attr-dict `:` type($condition) `,` type($result)

// # Arithmetic

template Unary
  operand operand: AnyType
  result result: AnyType
  pure

template Binary
  operand operand1: AnyType
  operand operand2: AnyType
  result result: AnyType
  pure

template Function
  use Unary
  trait SameOperandsAndResultType
  format $operand attr-dict `:` type($operand)

op SNegate FNegate LogicalNot BitCount
  use Function

op GL.FAbs GL.Ceil GL.Floor GL.RoundEven GL.Sqrt GL.InverseSqrt GL.Exp GL.Exp2 GL.Log GL.Log2 GL.FindUMsb GL.FindILsb
  use Function

op GL.Sin GL.Cos GL.Tan GL.Asin GL.Acos GL.Atan GL.Sinh GL.Cosh GL.Tanh GL.Asinh GL.Acosh GL.Atanh
  use Function

template Operator
  use Binary
  trait SameOperandsAndResultType
  format $operand1 `,` $operand2 attr-dict `:` type($operand1)

op IAdd ISub IMul UDiv SDiv UMod FAdd FSub FMul FDiv FRem BitwiseAnd BitwiseOr BitwiseXor
  use Operator

op LogicalAnd LogicalOr LogicalEqual LogicalNotEqual GL.Pow
  use Operator

op GL.Fma GL.FClamp
  operand x: AnyType
  operand y: AnyType
  operand z: AnyType
  result result: AnyType
  trait SameOperandsAndResultType
  pure
  format $x `,` $y `,` $z attr-dict `:` type($result)

op ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic
  operand operand1: Integers
  operand operand2: Integers
  result result: Integers
  trait AllTypesMatch(operand1, result)
  pure
  format $operand1 `,` $operand2 attr-dict `:` type($operand1) `,` type($operand2)

op UMulExtended SMulExtended
  use Binary
  trait AllTypesMatch(operand1, operand2)

op SConvert UConvert FConvert ConvertSToF ConvertUToF ConvertFToS ConvertFToU Bitcast
  use Unary
  format $operand attr-dict `:` type($operand) `to` type($result)

// A Comparison gives a boolean for each lane of its operands.

op IsNan IsInf
  use Unary
  trait Comparison, TypesMatchWith(operand, result, i1) "the result has a boolean for each lane"
  format $operand attr-dict `:` type($operand)

template Compare
  use Binary
  trait Comparison, AllTypesMatch(operand1, operand2)
  trait TypesMatchWith(operand1, result, i1) "the result has a boolean for each lane"
  format $operand1 `,` $operand2 attr-dict `:` type($operand1)

op IEqual INotEqual SLessThan SLessThanEqual SGreaterThan SGreaterThanEqual
  use Compare

op ULessThan ULessThanEqual UGreaterThan UGreaterThanEqual
  use Compare

op FOrdEqual FOrdNotEqual FOrdLessThan FOrdLessThanEqual FOrdGreaterThan FOrdGreaterThanEqual
  use Compare

op FUnordEqual FUnordNotEqual FUnordLessThan FUnordLessThanEqual FUnordGreaterThan FUnordGreaterThanEqual
  use Compare
