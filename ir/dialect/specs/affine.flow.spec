affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect affine

extend yield
  yields operands

extend for
  flow parent -> region with inits as args[1:]
  flow parent -> parent with inits as results
  flow region -> region as args[1:]
  flow region -> parent as results

extend if
  flow parent -> thenRegion
  flow parent -> elseRegion
  flow thenRegion -> parent as results
  flow elseRegion -> parent as results

extend parallel
  trait HasParallelRegion
  flow parent -> region
  flow parent -> parent
  flow region -> region
  flow region -> parent as results

// A write keeps the hint from being removed as dead.
extend prefetch
  writes memref
