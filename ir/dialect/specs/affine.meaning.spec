affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect affine

extend dma_start dma_wait prefetch
  trait MayLeaveUnwritten

extend parallel
  trait AltersYields

extend apply max
  trait AppliesMap(map, maxs)
extend min
  trait AppliesMap(map, mins)

extend delinearize_index
  trait Delinearizes(static_basis, dynamic_basis)
extend linearize_index
  trait Linearizes(static_basis, dynamic_basis, multi_index)

extend for
  trait CountsBetweenMaps(lowerBoundMap, upperBoundMap, step)
extend parallel
  trait CountsBetweenMaps(lowerBoundsMap, upperBoundsMap, steps), BoundGroups(lowerBoundsGroups, upperBoundsGroups)

extend for if
  trait DropsDeadValues
