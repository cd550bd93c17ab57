affinity-spec 1
// IREE's module that moves parameters between their archives and a device's buffers.
dialect io_parameters
partial

template Source
  use hal.Queued
  operand source_scope: optional util.Buffer
  operand source_keys: variadic util.Buffer
  operand source_offsets: variadic I64
  trait AttrSizedOperandSegments

op load
  use Source, hal.Memory
  operand lengths: variadic Index
  result results: variadic hal.Buffer
  data row = scope($source_scope)$source_keys[$source_offsets] : type($results){$lengths}
  format @hal.Queued @hal.Memory `{` custom<Rows>($source_scope, $source_keys, $source_offsets, type($results), $lengths) `\n` `}` @hal.Attrs

op gather
  use Source
  operand target_buffer: hal.Buffer
  operand target_offsets: variadic Index
  operand target_lengths: variadic Index
  data row = scope($source_scope)$source_keys[$source_offsets] -> $target_buffer[$target_offsets for $target_lengths] : type($target_buffer)
  format @hal.Queued `{` custom<Rows>($source_scope, $source_keys, $source_offsets,
    $target_buffer, type($target_buffer), $target_offsets, $target_lengths) `\n` `}` @hal.Attrs

op scatter
  use hal.Queued
  operand source_buffer: hal.Buffer
  operand source_offsets: variadic Index
  operand source_lengths: variadic Index
  operand target_scope: optional util.Buffer
  operand target_keys: variadic util.Buffer
  operand target_offsets: variadic I64
  trait AttrSizedOperandSegments
  data row = $source_buffer[$source_offsets for $source_lengths] : type($source_buffer) -> scope($target_scope)$target_keys[$target_offsets]
  format @hal.Queued `{` custom<Rows>($source_buffer, type($source_buffer), $source_offsets, $source_lengths,
    $target_scope, $target_keys, $target_offsets) `\n` `}` @hal.Attrs
