affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect tensor

extend insert_slice
  tie result to dest

extend parallel_insert_slice
  writes

extend yield
  yields value
