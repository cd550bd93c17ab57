affinity-spec 1
// IREE ties only the structured ops to their outputs.
dialect tensor

extend insert
  trait UntiedInIREE
