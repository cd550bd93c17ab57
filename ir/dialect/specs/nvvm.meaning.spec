affinity-spec 1
// What the ops compute, for constants and ranges.
dialect nvvm

extend having InferIntRangeInterface
  trait WithinRange(range)
