affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect ml_program
partial

constraint AnyAttr "any attribute" = any
constraint AnyRegion "any region" = any
constraint AnyType "any type" = any
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
constraint MLProgram_TokenType "Token for establishing execution ordering in a graph" = !ml_program.token
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name
constraint SymbolRefAttr "symbol reference attribute" = symbol
constraint TypeAttr "any type attribute" = type(any)
constraint UnitAttr "unit attribute" = unit

attr extern
type token

op func
  attribute sym_name: SymbolNameAttr
  attribute function_type: type(function) "type attribute of function type"
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute sym_visibility: optional StrAttr
  region body: AnyRegion
  trait SymbolOpInterface, ArgAndResultAttrsOpInterface, CallableOpInterface, FunctionOpInterface
  trait IsIsolatedFromAbove, RegionKindInterface
  derived callable body

op global
  attribute sym_name: SymbolNameAttr
  attribute type: TypeAttr
  attribute is_mutable: optional UnitAttr
  attribute value: optional AnyAttr
  attribute sym_visibility: optional StrAttr
  trait SymbolOpInterface
  format custom<SymbolVisibility>($sym_visibility)
    (`mutable` $is_mutable^)?
    $sym_name ``
    custom<TypedInitialValue>($type, $value)
    attr-dict

op global_load
  attribute global: SymbolRefAttr
  result result: AnyType
  trait OpAsmOpInterface, SymbolUserOpInterface
  reads
  format $global `:` type($result) attr-dict

op global_load_const
  attribute global: SymbolRefAttr
  result result: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, OpAsmOpInterface, SymbolUserOpInterface
  pure
  format $global `:` type($result) attr-dict

op global_load_graph
  attribute global: SymbolRefAttr
  operand consumeTokens: variadic MLProgram_TokenType
  result result: AnyType
  result produceToken: MLProgram_TokenType
  trait SymbolUserOpInterface
  reads
  format $global `` custom<TokenOrdering>($consumeTokens, type($produceToken)) `:` type($result) attr-dict

op global_store
  attribute global: SymbolRefAttr
  operand value: AnyType
  trait SymbolUserOpInterface
  writes
  format $global `=` $value `:` type($value) attr-dict

op global_store_graph
  attribute global: SymbolRefAttr
  operand value: AnyType
  operand consumeTokens: variadic MLProgram_TokenType
  result produceToken: MLProgram_TokenType
  trait SymbolUserOpInterface
  reads
  format $global `=` $value `` custom<TokenOrdering>($consumeTokens, type($produceToken)) `:` type($value) attr-dict

op output
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, HasParent(ml_program.subgraph)
  trait RegionBranchTerminatorOpInterface, ReturnLike, IsTerminator
  pure
  derived returns operands
  format attr-dict ($operands^ `:` type($operands))?

op return
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, HasParent(ml_program.func)
  trait RegionBranchTerminatorOpInterface, ReturnLike, IsTerminator
  pure
  derived returns operands
  format attr-dict ($operands^ `:` type($operands))?

op subgraph
  attribute sym_name: SymbolNameAttr
  attribute function_type: type(function) "type attribute of function type"
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute sym_visibility: optional StrAttr
  region body: AnyRegion
  trait SymbolOpInterface, ArgAndResultAttrsOpInterface, CallableOpInterface, FunctionOpInterface
  trait HasOnlyGraphRegion, IsIsolatedFromAbove, RegionKindInterface, SingleBlock
  derived callable body

op token
  result token: MLProgram_TokenType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict
