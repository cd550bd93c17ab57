affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect memref

extend dim rank
  trait InspectsBuffer

extend dma_start dma_wait prefetch
  trait MayLeaveUnwritten

extend dim
  trait GivesSize
extend rank
  trait GivesRank
extend alloc alloca
  trait SizedBy(dynamicSizes)
extend view
  trait SizedBy(sizes)
extend cast memory_space_cast assume_alignment
  trait KeepsSizes
