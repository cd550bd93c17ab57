affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect tensor

extend dim
  trait GivesSize
extend rank
  trait GivesRank
extend empty splat
  trait SizedBy(dynamicSizes)
extend generate
  trait SizedBy(dynamicExtents)
extend cast
  trait KeepsSizes

extend extract
  trait MovesElements(tensor)
extend from_elements
  trait MovesElements(elements)
extend splat
  trait MovesElements(input)
extend insert
  trait MovesElements(scalar, dest)
