affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect affine

extend dma_start prefetch
  trait MayLeaveUnwritten

extend parallel
  trait AltersYields
