affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect ub

extend unreachable
  pure
