affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect pipe
partial

constraint AnyRankedTensor "ranked tensor of any type values" = tensor & ranked
enum Combiner i32 "how values combine" =
  sum=0, max=1
constraint F32Attr "32-bit float attribute" = real(f32)

op accumulate
  attribute combiner: Combiner
  operand source: AnyRankedTensor
  operand target: AnyRankedTensor
  attribute scale: F32Attr default 1.000000e+00 : f32
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format $combiner $source `into` $target (`by` $scale^)? attr-dict `:` type($result)

op next
  operand value: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator, HasParent(pipe.repeat)
  pure
  format $value attr-dict `:` type($value)

op repeat
  attribute times: int(i64) & min(1) "64-bit signless integer attribute whose value is positive"
  operand init: AnyRankedTensor
  result result: AnyRankedTensor
  region body: blocks(1) "region with 1 blocks"
  trait HasRecursiveMemoryEffects
  trait AllTypesMatch(init, result) "all of {init, result} have same type"
  recursive
  format $times `from` $init `:` type($init) $body attr-dict
