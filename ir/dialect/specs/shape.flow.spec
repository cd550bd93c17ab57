affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect shape

extend assuming
  flow parent -> doRegion
  flow doRegion -> parent as results

// The body takes an index and an extent before the values that it carries.
extend reduce
  recursive
  flow parent -> region with initVals as args[2:]
  flow parent -> parent with initVals as result
  flow region -> region as args[2:]
  flow region -> parent as result

extend yield
  yields operands
