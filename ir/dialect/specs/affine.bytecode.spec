affinity-spec 1
// Properties that bytecode stores as plain values.
dialect affine

extend linearize_index
  data properties = disjoint:unit
