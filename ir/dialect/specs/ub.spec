affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect ub

constraint AnyType "any type" = any
constraint PoisonAttrInterface "PoisonAttrInterface instance" = opaque

attr poison

op poison
  attribute value: PoisonAttrInterface default #ub.poison
  result result: AnyType
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict (`<` $value^ `>`)? `:` type($result)

op unreachable
  trait IsTerminator
  format attr-dict
