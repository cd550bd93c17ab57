affinity-spec 1
// IREE's module that gives buffers and buffer views to a program that runs on the host, without a device.
dialect hal_inline
partial

template HostRange
  operand source: util.Buffer
  operand offset: Index
  operand length: Index
  result result: hal.Buffer

fragment HostRange = `source` `(` $source `:` type($source) `)` `` `[` $offset `,` $length `]`

op buffer.allocate
  operand minimum_alignment: Index
  operand result_size: Index
  result result: hal.Buffer
  result storage: util.Buffer
  format `alignment` `(` $minimum_alignment `)` `:` @hal.Sized `in` type($storage) @hal.Attrs

op buffer.allocate.initialized
  operand minimum_alignment: Index
  use HostRange
  result storage: util.Buffer
  format @HostRange `alignment` `(` $minimum_alignment `)` `:` type($result) `` custom<RepeatedSize>(ref($length))
    `in` type($storage) @hal.Attrs

op buffer.wrap
  use HostRange
  format @HostRange `:` type($result) @hal.Attrs

op buffer.subspan
  operand buffer: hal.Buffer
  operand offset: Index
  operand length: Index
  result result: hal.Buffer
  pure
  format @hal.Buffer `` `[` $offset `,` $length `]` `:` type($result) @hal.Attrs

op buffer.length buffer.storage
  operand buffer: hal.Buffer
  result result: AnyType
  pure
  format @hal.Buffer `:` type($result) @hal.Attrs

op buffer_view.create
  operand source_buffer: hal.Buffer
  operand source_offset: Index
  operand source_length: Index
  use hal.Layout
  result result: hal.BufferView
  pure
  format `buffer` `(` $source_buffer `:` type($source_buffer) `)` `` `[` $source_offset `,` $source_length `]`
    @hal.Layout `:` type($result) @hal.Attrs

op buffer_view.assert
  operand buffer_view: hal.BufferView
  attribute message: StrAttr
  use hal.Layout
  format @hal.View `message` `(` $message `)` @hal.Layout @hal.Attrs

op buffer_view.buffer buffer_view.element_type buffer_view.encoding_type buffer_view.rank buffer_view.dim
  operand buffer_view: hal.BufferView
  result result: AnyType
  pure
  format @hal.View `:` type($result) @hal.Attrs

extend buffer_view.dim
  attribute index: IndexAttr
  format @hal.View `` `[` $index `]` `:` type($result) @hal.Attrs

op buffer_view.trace
  attribute key: StrAttr
  operand operands: variadic hal.BufferView
  format $key `=` $operands `:` type($operands) @hal.Attrs

op device.query
  attribute category: StrAttr
  attribute key: StrAttr
  attribute default_value: optional AnyAttr
  result ok: I1
  result value: AnyType
  pure
  format `key` `(` $category `:` `` `:` $key `)` `:` type($ok) `,` type($value) (`=` $default_value^)? @hal.Attrs
