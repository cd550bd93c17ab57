affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect memref

extend dim rank
  trait InspectsBuffer

extend dma_start prefetch
  trait MayLeaveUnwritten
