affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect sparse_tensor

extend yield
  yields results

// The body takes the coordinates and the element before the values that it carries.
extend foreach
  flow parent -> region with initArgs as args[last]
  flow parent -> parent with initArgs as results
  flow region -> region as args[last]
  flow region -> parent as results

// The bodies of these take coordinates and iterators after the values that they carry.
extend iterate
  flow parent -> region with initArgs as args[first]
  flow parent -> parent with initArgs as results
  flow region -> region as args[first]
  flow region -> parent as results

extend coiterate
  flow parent -> caseRegions with initArgs as args[first]
  flow parent -> parent with initArgs as results
  flow caseRegions -> caseRegions as args[first]
  flow caseRegions -> parent as results
