affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect func

constraint AnyRegion "any region" = any
constraint AnyType "any type" = any
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
constraint FunctionType "function type" = function
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name
constraint UnitAttr "unit attribute" = unit

op call
  attribute callee: FlatSymbolRefAttr
  operand operands: variadic AnyType
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute no_inline: optional UnitAttr
  result result_0: variadic AnyType
  trait ArgAndResultAttrsOpInterface, CallOpInterface, MemRefsNormalizable, SymbolUserOpInterface
  derived calls callee with operands
  format $callee `(` $operands `)` attr-dict `:` functional-type($operands, results)

op call_indirect
  operand callee: FunctionType
  operand callee_operands: variadic AnyType
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result results: variadic AnyType
  trait ArgAndResultAttrsOpInterface, CallOpInterface
  trait TypesMatchWith(callee, callee_operands, inputs) "callee input types match argument types"
  trait TypesMatchWith(callee, results, results) "callee result types match result types"
  derived calls callee with callee_operands
  format $callee `(` $callee_operands `)` attr-dict `:` type($callee)

op constant
  attribute value: FlatSymbolRefAttr
  result result_0: AnyType
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SymbolUserOpInterface
  trait OpAsmOpInterface
  pure
  format attr-dict $value `:` type(results)

op func
  attribute sym_name: SymbolNameAttr
  attribute function_type: type(function) "type attribute of function type"
  attribute sym_visibility: optional StrAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute no_inline: optional UnitAttr
  region body: AnyRegion
  trait AffineScope, AutomaticAllocationScope, SymbolOpInterface, ArgAndResultAttrsOpInterface
  trait CallableOpInterface, FunctionOpInterface, IsIsolatedFromAbove, OpAsmOpInterface
  trait DefaultDialect(func)
  derived callable body

op return
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, HasParent(func.func)
  trait MemRefsNormalizable, RegionBranchTerminatorOpInterface, ReturnLike, IsTerminator
  pure
  derived returns operands
  format attr-dict ($operands^ `:` type($operands))?
