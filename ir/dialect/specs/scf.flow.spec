affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect scf

extend yield
  yields results

extend condition
  yields args

extend execute_region
  flow parent -> region
  flow region -> parent as results

extend for
  flow parent -> region with initArgs as args[1:]
  flow parent -> parent with initArgs as results
  flow region -> region as args[1:]
  flow region -> parent as results

extend while
  flow parent -> before with inits as args
  flow before -> after as args
  flow before -> parent as results
  flow after -> before as args

extend if
  flow parent -> thenRegion
  flow parent -> elseRegion
  flow thenRegion -> parent as results
  flow elseRegion -> parent as results

extend index_switch
  flow parent -> defaultRegion
  flow parent -> caseRegions
  flow defaultRegion -> parent as results
  flow caseRegions -> parent as results

// The body updates the shared outputs in place, and yields nothing.
extend forall
  flow parent -> region with outputs as args[last]
  flow parent -> parent
  flow region -> region
  flow region -> parent
  tie results to outputs

extend forall.in_parallel
  yields

extend parallel
  flow parent -> region
  flow parent -> parent with initVals as results
  flow region -> region
  flow region -> parent as results

extend reduce
  yields operands
  reduces operands in reductions

extend reduce.return
  yields result
