affinity-spec 1
// IREE ties only the structured ops to their outputs.
dialect linalg

extend pack unpack softmax winograd_filter_transform winograd_input_transform winograd_output_transform
  trait UntiedInIREE
