affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect emitc

extend yield
  yields result

extend expression
  recursive
  flow parent -> region with defs as args
  flow region -> parent as result

extend for
  flow parent -> region
  flow parent -> parent
  flow region -> region
  flow region -> parent

// The condition yields only its verdict, so the edges go past it.
extend do
  flow parent -> bodyRegion
  flow bodyRegion -> conditionRegion
  flow bodyRegion -> bodyRegion
  flow bodyRegion -> parent

extend if
  flow parent -> thenRegion
  flow parent -> elseRegion
  flow thenRegion -> parent
  flow elseRegion -> parent

extend switch
  flow parent -> defaultRegion
  flow parent -> caseRegions
  flow defaultRegion -> parent
  flow caseRegions -> parent

extend global
  global

extend get_global
  addresses name

extend conditional
  chooses true_value false_value
