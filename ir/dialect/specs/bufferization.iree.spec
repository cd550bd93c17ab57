affinity-spec 1
// IREE ties only the structured ops to their outputs.
dialect bufferization

extend materialize_in_destination
  trait UntiedInIREE
