affinity-spec 1
// How bytecode stores the properties of ops, where that does not follow from their attributes.
dialect tt

extend dot_scaled
  data always_stored = fastMath

extend print
  data always_stored = isSigned
