affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect bufferization

extend alloc_tensor
  trait SizedBy(dynamic_sizes)
extend to_buffer to_tensor clone
  trait KeepsSizes
