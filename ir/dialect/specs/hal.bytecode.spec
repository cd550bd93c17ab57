affinity-spec 1
// How bytecode stores the properties of ops, where that does not follow from their attributes.
dialect hal

extend fence.await fence.join
  data always_stored = flags
