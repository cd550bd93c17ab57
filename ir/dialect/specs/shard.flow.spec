affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect shard

extend shard
  passes src

extend update_halo
  tie result to tensors destination
