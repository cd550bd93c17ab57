affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect dlti
partial

attr dl_entry
  parameter key: unchecked
  parameter value: attribute
attr dl_spec
  parameter entries: list(attribute)
attr function_pointer_alignment
  parameter alignment: integer
  parameter function_dependent: bool
  format `<`
    $alignment `,`
    `function_dependent` `=` $function_dependent
    `>`
attr map
  parameter entries: list(attribute)
attr target_device_spec
  parameter entries: list(attribute)
attr target_system_spec
  parameter entries: list(attribute)
