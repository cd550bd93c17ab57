affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect bufferization

// Not pure: two of them must stay two tensors.
extend alloc_tensor
  allocates result

extend dealloc
  frees memrefs

extend dealloc_tensor
  frees

extend materialize_in_destination
  writes dest
