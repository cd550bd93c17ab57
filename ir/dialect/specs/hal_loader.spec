affinity-spec 1
// IREE's module that loads and calls executables on the host, without a device.
dialect hal_loader
partial

op executable.query_support
  attribute executable_format: StrAttr
  result supported: I1
  pure
  format `format` `(` $executable_format `)` `:` type($supported) @hal.Attrs

op executable.load
  attribute format: StrAttr
  operand data: util.Buffer
  operand constants: variadic I32
  result result: hal.Executable
  pure
  format `format` `(` $format `)` `data` `(` $data `)` @hal.Constants `:` type($result) @hal.Attrs

op executable.lookup
  attribute executable: FlatSymbolRefAttr
  result result: hal.Executable
  pure
  format `executable` `(` $executable `)` `:` type($result) @hal.Attrs

op executable.lookup.function
  use hal.LookupFunction

op executable.export.ordinal
  use hal.ExportOrdinal

op executable.dispatch
  use hal.EntryPoint, hal.Workgroups, hal.DispatchArguments
  format `executable` @hal.EntryPoint @hal.Workgroups @hal.Constants @hal.Bindings @hal.Attrs
