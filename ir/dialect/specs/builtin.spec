affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect builtin

constraint AnyType "any type" = any
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name

op module
  attribute sym_name: optional SymbolNameAttr
  attribute sym_visibility: optional StrAttr
  region bodyRegion: blocks(1) "region with 1 blocks"
  trait AffineScope, IsIsolatedFromAbove, NoRegionArguments, SymbolTable, SymbolOpInterface
  trait OpAsmOpInterface, NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion
  trait DefaultDialect(builtin)
  format ($sym_name^)? attr-dict-with-keyword $bodyRegion

op unrealized_conversion_cast
  operand inputs: variadic AnyType
  result outputs: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format ($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict
