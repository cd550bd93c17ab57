affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect emitc
partial

// Unchecked: emitc.add: 'lhs' must be type supported by EmitC
// Unchecked: emitc.add: 'result_0' must be type supported by EmitC
// Unchecked: emitc.add: 'rhs' must be type supported by EmitC
// Unchecked: emitc.address_of: input and result reference the same type
// Unchecked: emitc.apply: 'operand' must be type supported by EmitC or EmitC lvalue type
// Unchecked: emitc.apply: 'result' must be type supported by EmitC
// Unchecked: emitc.assign: 'value' must be type supported by EmitC
// Unchecked: emitc.bitwise_and: 'lhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_and: 'result_0' must be type supported by EmitC
// Unchecked: emitc.bitwise_and: 'rhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_left_shift: 'lhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_left_shift: 'result_0' must be type supported by EmitC
// Unchecked: emitc.bitwise_left_shift: 'rhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_not: 'operand_0' must be type supported by EmitC
// Unchecked: emitc.bitwise_not: 'result_0' must be type supported by EmitC
// Unchecked: emitc.bitwise_or: 'lhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_or: 'result_0' must be type supported by EmitC
// Unchecked: emitc.bitwise_or: 'rhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_right_shift: 'lhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_right_shift: 'result_0' must be type supported by EmitC
// Unchecked: emitc.bitwise_right_shift: 'rhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_xor: 'lhs' must be type supported by EmitC
// Unchecked: emitc.bitwise_xor: 'result_0' must be type supported by EmitC
// Unchecked: emitc.bitwise_xor: 'rhs' must be type supported by EmitC
// Unchecked: emitc.call: 'operands' must be type supported by EmitC
// Unchecked: emitc.call: 'result_0' must be type supported by EmitC
// Unchecked: emitc.call_opaque: 'operands' must be type supported by EmitC
// Unchecked: emitc.call_opaque: 'result_0' must be type supported by EmitC
// Unchecked: emitc.cast: 'dest' must be type supported by EmitC
// Unchecked: emitc.cast: 'source' must be type supported by EmitC
// Unchecked: emitc.cmp: 'lhs' must be type supported by EmitC
// Unchecked: emitc.cmp: 'result_0' must be type supported by EmitC
// Unchecked: emitc.cmp: 'rhs' must be type supported by EmitC
// Unchecked: emitc.conditional: 'false_value' must be type supported by EmitC
// Unchecked: emitc.conditional: 'result' must be type supported by EmitC
// Unchecked: emitc.conditional: 'true_value' must be type supported by EmitC
// Unchecked: emitc.constant: 'result_0' must be type supported by EmitC
// Unchecked: emitc.dereference: input and result reference the same type
// Unchecked: emitc.div: 'operand_0' must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC
// Unchecked: emitc.div: 'operand_1' must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC
// Unchecked: emitc.div: 'result_0' must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC
// Unchecked: emitc.expression: 'defs' must be type supported by EmitC or EmitC lvalue type
// Unchecked: emitc.expression: 'result' must be type supported by EmitC
// Unchecked: emitc.for: 'lowerBound' must be integer, index or opaque type supported by EmitC
// Unchecked: emitc.for: 'step' must be integer, index or opaque type supported by EmitC
// Unchecked: emitc.for: 'upperBound' must be integer, index or opaque type supported by EmitC
// Unchecked: emitc.get_field: 'result' must be type supported by EmitC
// Unchecked: emitc.literal: 'result' must be type supported by EmitC
// Unchecked: emitc.logical_and: 'lhs' must be type supported by EmitC
// Unchecked: emitc.logical_and: 'rhs' must be type supported by EmitC
// Unchecked: emitc.logical_not: 'operand_0' must be type supported by EmitC
// Unchecked: emitc.logical_or: 'lhs' must be type supported by EmitC
// Unchecked: emitc.logical_or: 'rhs' must be type supported by EmitC
// Unchecked: emitc.member: 'operand' must be emitc.lvalue of EmitC opaque type values
// Unchecked: emitc.member_of_ptr: 'operand' must be emitc.lvalue of EmitC opaque type or EmitC pointer type values
// Unchecked: emitc.mul: 'operand_0' must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC
// Unchecked: emitc.mul: 'operand_1' must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC
// Unchecked: emitc.mul: 'result_0' must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC
// Unchecked: emitc.rem: 'operand_0' must be integer, index or opaque type supported by EmitC
// Unchecked: emitc.rem: 'operand_1' must be integer, index or opaque type supported by EmitC
// Unchecked: emitc.rem: 'result_0' must be integer, index or opaque type supported by EmitC
// Unchecked: emitc.return: 'operand' must be type supported by EmitC
// Unchecked: emitc.sub: 'lhs' must be type supported by EmitC
// Unchecked: emitc.sub: 'result_0' must be type supported by EmitC
// Unchecked: emitc.sub: 'rhs' must be type supported by EmitC
// Unchecked: emitc.subscript: 'indices' must be type supported by EmitC
// Unchecked: emitc.switch: 'arg' must be integer, index or opaque type supported by EmitC
// Unchecked: emitc.unary_minus: 'operand_0' must be type supported by EmitC
// Unchecked: emitc.unary_minus: 'result_0' must be type supported by EmitC
// Unchecked: emitc.unary_plus: 'operand_0' must be type supported by EmitC
// Unchecked: emitc.unary_plus: 'result_0' must be type supported by EmitC
// Unchecked: emitc.verbatim: 'fmtArgs' must be type supported by EmitC or EmitC lvalue type
// Unchecked: emitc.yield: 'result' must be type supported by EmitC

constraint AnyRegion "any region" = any
constraint AnyType "any type" = any
constraint ArrayAttr "array attribute" = array
constraint Builtin_StringAttr "An Attribute containing a string" = string
enum CmpPredicate i64 "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6" =
  eq=0, ne=1, lt=2, le=3, gt=4, ge=5, three_way=6
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
constraint EmitCType "type supported by EmitC" = unchecked
constraint EmitC_LValueType "EmitC lvalue type" = !emitc.lvalue
constraint EmitC_OpaqueOrTypedAttr "An opaque attribute or TypedAttr instance" = #emitc.opaque | typed
constraint EmitC_PointerType "EmitC pointer type" = !emitc.ptr
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
constraint FloatIntegerIndexOrOpaqueType "floating-point type supported by EmitC or integer, index or opaque type supported by EmitC" = unchecked
constraint I1 "1-bit signless integer" = i1
constraint IntegerIndexOrOpaqueType "integer, index or opaque type supported by EmitC" = unchecked
constraint StrArrayAttr "string array attribute" = array(string)
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name
constraint TypeAttr "any type attribute" = type(any)
constraint UnitAttr "unit attribute" = unit

attr opaque
  parameter value: string
  format `<` $value `>`
type array
  parameter shape: list(integer)
  parameter elementType: type
type lvalue
  parameter valueType: type
  format `<` qualified($valueType) `>`
type opaque
  parameter value: string
  format `<` $value `>`
type ptr
  parameter pointee: type
  format `<` qualified($pointee) `>`
type ptrdiff_t
type size_t
type ssize_t

op add
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op address_of
  operand reference: EmitC_LValueType
  result result: EmitC_PointerType
  trait CExpressionInterface
  trait TypesMatchWith(reference, result, unchecked) "input and result reference the same type"
  format $reference `:` qualified(type($reference)) attr-dict

op apply
  attribute applicableOperator: StrAttr
  operand operand: unchecked | !emitc.lvalue "type supported by EmitC or EmitC lvalue type"
  result result: EmitCType
  trait CExpressionInterface
  format $applicableOperator `(` $operand `)` attr-dict `:` functional-type($operand, results)

op assign
  operand var: EmitC_LValueType
  operand value: EmitCType
  writes var
  format $value `:` type($value) `to` $var `:` type($var) attr-dict

op bitwise_and
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_left_shift
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_not
  operand operand_0: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_or
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_right_shift
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_xor
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op call
  attribute callee: FlatSymbolRefAttr
  operand operands: variadic EmitCType
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result result_0: variadic EmitCType
  trait ArgAndResultAttrsOpInterface, CallOpInterface, CExpressionInterface, SymbolUserOpInterface
  derived calls callee with operands
  format $callee `(` $operands `)` attr-dict `:` functional-type($operands, results)

op call_opaque
  attribute callee: StrAttr
  attribute args: optional ArrayAttr
  attribute template_args: optional ArrayAttr
  operand operands: variadic EmitCType
  result result_0: variadic EmitCType
  trait CExpressionInterface
  format $callee `(` $operands `)` attr-dict `:` functional-type($operands, results)

op cast
  operand source: EmitCType
  result dest: EmitCType
  trait CExpressionInterface, CastOpInterface
  format $source attr-dict `:` type($source) `to` type($dest)

op class
  attribute sym_name: SymbolNameAttr
  attribute final_specifier: optional UnitAttr
  region body: AnyRegion
  trait AutomaticAllocationScope, IsIsolatedFromAbove, OpAsmOpInterface, SymbolTable, SymbolOpInterface
  trait NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion
  format (`final` $final_specifier^)? $sym_name attr-dict-with-keyword $body

op cmp
  attribute predicate: CmpPredicate
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format $predicate `,` operands attr-dict `:` functional-type(operands, results)

op conditional
  operand condition: I1
  operand true_value: EmitCType
  operand false_value: EmitCType
  result result: EmitCType
  trait AllTypesMatch(true_value, false_value, result) "all of {true_value, false_value, result} have same type"
  trait CExpressionInterface
  format operands attr-dict `:` type($result)

op constant
  attribute value: EmitC_OpaqueOrTypedAttr
  result result_0: EmitCType
  trait ConstantLike, CExpressionInterface
  trait GenericFormOnly

op declare_func
  attribute sym_name: FlatSymbolRefAttr
  trait SymbolUserOpInterface
  format $sym_name attr-dict

op dereference
  operand pointer: EmitC_PointerType
  result result: EmitC_LValueType
  trait TypesMatchWith(pointer, result, unchecked) "input and result reference the same type"
  format $pointer `:` qualified(type($pointer)) attr-dict

op div
  operand operand_0: FloatIntegerIndexOrOpaqueType
  operand operand_1: FloatIntegerIndexOrOpaqueType
  result result_0: FloatIntegerIndexOrOpaqueType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op do
  region bodyRegion: blocks(1) "region with 1 blocks"
  region conditionRegion: blocks(1) "region with 1 blocks"
  trait NoTerminator, OpAsmOpInterface, HasRecursiveMemoryEffects, DefaultDialect(emitc)
  recursive

op expression
  operand defs: variadic unchecked | !emitc.lvalue "type supported by EmitC or EmitC lvalue type"
  attribute do_not_inline: optional UnitAttr
  result result: EmitCType
  region region: blocks(1) "region with 1 blocks"
  trait HasOnlyGraphRegion, OpAsmOpInterface, IsIsolatedFromAbove, SingleBlock
  trait SingleBlockImplicitTerminator(emitc.yield), DefaultDialect(emitc)

op field
  attribute sym_name: SymbolNameAttr
  attribute type: TypeAttr
  attribute initial_value: optional EmitC_OpaqueOrTypedAttr
  trait SymbolOpInterface
  format $sym_name
    `:` custom<EmitCFieldOpTypeAndInitialValue>($type, $initial_value)
    attr-dict

op file
  attribute id: Builtin_StringAttr
  region bodyRegion: blocks(1) "region with 1 blocks"
  trait IsIsolatedFromAbove, NoRegionArguments, SymbolTable, OpAsmOpInterface, NoTerminator
  trait SingleBlock, RegionKindInterface, HasOnlyGraphRegion, DefaultDialect(emitc)
  format $id attr-dict-with-keyword $bodyRegion

op for
  operand lowerBound: IntegerIndexOrOpaqueType
  operand upperBound: IntegerIndexOrOpaqueType
  operand step: IntegerIndexOrOpaqueType
  region region: blocks(1) "region with 1 blocks"
  trait AllTypesMatch(lowerBound, upperBound, step) "all of {lowerBound, upperBound, step} have same type"
  trait OpAsmOpInterface, SingleBlock, SingleBlockImplicitTerminator(emitc.yield)
  trait HasRecursiveMemoryEffects, DefaultDialect(emitc)
  recursive

op func
  attribute sym_name: SymbolNameAttr
  attribute function_type: type(function) "type attribute of function type"
  attribute specifiers: optional StrArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  region body: AnyRegion
  trait AutomaticAllocationScope, SymbolOpInterface, ArgAndResultAttrsOpInterface, CallableOpInterface
  trait FunctionOpInterface, IsIsolatedFromAbove, OpAsmOpInterface, DefaultDialect(emitc)
  derived callable body

op get_field
  attribute field_name: FlatSymbolRefAttr
  result result: EmitCType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SymbolUserOpInterface
  pure
  format $field_name `:` type($result) attr-dict

op get_global
  attribute name: FlatSymbolRefAttr
  result result: !emitc.array | !emitc.lvalue "EmitC array type or EmitC lvalue type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SymbolUserOpInterface
  pure
  format $name `:` type($result) attr-dict

op global
  attribute sym_name: SymbolNameAttr
  attribute type: TypeAttr
  attribute initial_value: optional EmitC_OpaqueOrTypedAttr
  attribute extern_specifier: optional UnitAttr
  attribute static_specifier: optional UnitAttr
  attribute const_specifier: optional UnitAttr
  trait SymbolOpInterface
  format (`extern` $extern_specifier^)?
    (`static` $static_specifier^)?
    (`const` $const_specifier^)?
    $sym_name
    `:` custom<EmitCGlobalOpTypeAndInitialValue>($type, $initial_value)
    attr-dict

op if
  operand condition: I1
  region thenRegion: blocks(1) "region with 1 blocks"
  region elseRegion: max_blocks(1) "region with at most 1 blocks"
  trait RegionBranchOpInterface, OpAsmOpInterface, SingleBlock
  trait SingleBlockImplicitTerminator(emitc.yield), HasRecursiveMemoryEffects, NoRegionArguments
  trait DefaultDialect(emitc)
  recursive

op include
  attribute include: StrAttr
  attribute is_standard_include: optional UnitAttr

op literal
  attribute value: StrAttr
  result result: EmitCType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $value attr-dict `:` type($result)

op load
  operand operand: EmitC_LValueType
  result result: AnyType
  trait CExpressionInterface
  trait TypesMatchWith(operand, result, parameter) "result type matches value type of 'operand'"
  reads operand
  format $operand attr-dict `:` type($operand)

op logical_and
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: I1
  trait CExpressionInterface
  format operands attr-dict `:` type(operands)

op logical_not
  operand operand_0: EmitCType
  result result_0: I1
  trait CExpressionInterface
  format operands attr-dict `:` type(operands)

op logical_or
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: I1
  trait CExpressionInterface
  format operands attr-dict `:` type(operands)

op member
  attribute member: StrAttr
  operand operand: !emitc.lvalue & unchecked "emitc.lvalue of EmitC opaque type values"
  result result_0: !emitc.array | !emitc.lvalue "EmitC array type or EmitC lvalue type"
  trait GenericFormOnly

op member_of_ptr
  attribute member: StrAttr
  operand operand: !emitc.lvalue & unchecked "emitc.lvalue of EmitC opaque type or EmitC pointer type values"
  result result_0: !emitc.array | !emitc.lvalue "EmitC array type or EmitC lvalue type"
  trait GenericFormOnly

op mul
  operand operand_0: FloatIntegerIndexOrOpaqueType
  operand operand_1: FloatIntegerIndexOrOpaqueType
  result result_0: FloatIntegerIndexOrOpaqueType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op rem
  operand operand_0: IntegerIndexOrOpaqueType
  operand operand_1: IntegerIndexOrOpaqueType
  result result_0: IntegerIndexOrOpaqueType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op return
  operand operand: optional EmitCType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, HasParent(emitc.func)
  trait RegionBranchTerminatorOpInterface, ReturnLike, IsTerminator
  pure
  derived returns operands
  format attr-dict ($operand^ `:` type($operand))?

op sub
  operand lhs: EmitCType
  operand rhs: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op subscript
  operand value: !emitc.array | !emitc.opaque | !emitc.ptr "EmitC array type or EmitC opaque type or EmitC pointer type"
  operand indices: variadic EmitCType
  result result: EmitC_LValueType
  format $value `[` $indices `]` attr-dict `:` functional-type(operands, results)

op switch
  operand arg: IntegerIndexOrOpaqueType
  attribute cases: DenseI64ArrayAttr
  region defaultRegion: blocks(1) "region with 1 blocks"
  region caseRegions: variadic blocks(1) "region with 1 blocks"
  trait HasRecursiveMemoryEffects, OpAsmOpInterface, SingleBlock
  trait SingleBlockImplicitTerminator(emitc.yield), RegionBranchOpInterface, DefaultDialect(emitc)
  recursive
  format $arg `:` type($arg) attr-dict custom<SwitchCases>($cases, $caseRegions) `\n`
    `` `default` $defaultRegion

op unary_minus
  operand operand_0: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op unary_plus
  operand operand_0: EmitCType
  result result_0: EmitCType
  trait CExpressionInterface
  format operands attr-dict `:` functional-type(operands, results)

op variable
  attribute value: EmitC_OpaqueOrTypedAttr
  result result_0: !emitc.array | !emitc.lvalue "EmitC array type or EmitC lvalue type"
  allocates result_0
  trait GenericFormOnly

op verbatim
  attribute value: StrAttr
  operand fmtArgs: variadic unchecked | !emitc.lvalue "type supported by EmitC or EmitC lvalue type"
  format $value (`args` $fmtArgs^ `:` type($fmtArgs))? attr-dict

op yield
  operand result: optional EmitCType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  trait HasParent(emitc.do, emitc.expression, emitc.for, emitc.if, emitc.switch)
  pure
  format attr-dict ($result^ `:` type($result))?
