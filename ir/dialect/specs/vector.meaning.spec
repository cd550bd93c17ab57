affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect vector

extend compressstore maskedstore scatter transfer_write
  trait MayLeaveUnwritten

extend mask
  trait AltersYields
