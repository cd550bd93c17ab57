affinity-spec 1
// The part of IREE's hal dialect that holds device code, and the interface through which that code gets its arguments.
dialect hal

type executable

attr executable.object
attr executable.objects
attr pipeline.binding
attr pipeline.layout

enum DescriptorFlags i32 bits "|" "valid Descriptor flags" = None=0, ReadOnly=1, Indirect=2

constraint Executable "executable" = !hal.executable

// Executables

template Container
  use util.Symbol
  region body: blocks(1) "region with 1 blocks"
  trait IsIsolatedFromAbove, SingleBlock, SymbolTable

op executable
  use Container
  attribute lazy: optional UnitAttr
  trait SingleBlockImplicitTerminator(hal.executable_end)
  format custom<SymbolVisibility>($sym_visibility) (`lazy` $lazy^)? $sym_name @Attrs $body

op executable.source
  use Container
  attribute objects: optional AnyAttr
  trait SingleBlockImplicitTerminator(hal.executable.source_end)
  format @util.Name @Attrs $body

op executable.variant
  use Container
  attribute target: #hal.executable.target
  attribute objects: optional ArrayAttr
  attribute sources: optional DictionaryAttr
  trait HasParent(hal.executable), SingleBlockImplicitTerminator(hal.executable.variant_end)
  format @util.Name `target` `(` $target `)` (`objects` `(` $objects^ `)`)? (`sources` `(` $sources^ `)`)? @Attrs $body

op executable_end executable.source_end executable.variant_end
  trait IsTerminator
  format attr-dict

op executable.binary
  use util.Symbol
  attribute format: StrAttr
  attribute data: AnyAttr
  attribute mime_type: optional StrAttr
  trait HasParent(hal.executable)
  format @util.Name @Attrs

template Launch
  attribute layout: #hal.pipeline.layout
  attribute workgroup_size: optional ArrayAttr
  attribute subgroup_size: optional AnyAttr
  attribute workgroup_local_memory: optional IndexAttr
  region workgroup_count
  trait IsIsolatedFromAbove

op executable.export
  use util.Symbol, Launch
  attribute ordinal: optional IndexAttr
  attribute condition_fallback: optional FlatSymbolRefAttr
  attribute source_locs: optional DictionaryAttr
  region condition
  format @util.Name (`ordinal` `(` $ordinal^ `)`)? `layout` `(` qualified($layout) `)` `` custom<ConditionRegion>($condition)
    (`fallback` `(` $condition_fallback^ `)`)? `` custom<DispatchWorkgroupsCountRegion>($workgroup_count) @Attrs

template Evaluated
  attribute function_type: util.FunctionTypeAttr
  use util.ArgumentAttrs
  region body
  trait IsIsolatedFromAbove

op executable.condition
  use Evaluated

op executable.constant.block
  use Evaluated
  attribute keys: ArrayAttr

op return
  operand operands: variadic AnyType
  trait IsTerminator
  yields operands
  pure
  format @util.TypedOperands attr-dict

op dispatch.extern
  attribute export_name: StrAttr
  operand workload: variadic Index
  operand arguments: variadic AnyType
  operand argument_dims: variadic Index
  operand result_dims: variadic Index
  use Launch, util.TiedOperands
  attribute targets: ArrayAttr
  attribute target_ordinals: ArrayAttr
  attribute target_objects: ArrayAttr
  result results: variadic AnyType
  region target_regions: variadic AnyRegion
  trait AttrSizedOperandSegments
  tie by tied_operands over arguments
  pure
  format $export_name @flow.Workload `(` $arguments `)` `:` @flow.Signature `` custom<DispatchWorkgroupsCountRegion>($workgroup_count)
    `layout` `(` $layout `)` `objects` `(` `{` custom<TargetObjects>($targets, $target_ordinals, $target_objects, $target_regions) `\n` `}` `)` @Attrs

// Finding and loading them

op executable.create
  use OnQueue
  attribute executable_target: SymbolRefAttr
  operand constants: variadic I32
  result result: Executable
  pure
  format @OnDevice @Affinity `target` `(` $executable_target `)` @Constants `:` type($result) @Attrs

op executable.lookup
  operand device: Device
  attribute executable: FlatSymbolRefAttr
  result result: Executable
  pure
  format @OnDevice `executable` `(` $executable `)` `:` type($result) @Attrs

template LookupFunction
  operand executable: Executable
  attribute entry_point: SymbolRefAttr
  result result: I64
  pure
  format `target` `(` $executable `:` type($executable) `)` `function` `(` $entry_point `)` `:` type($result) @Attrs

op executable.lookup.function
  use LookupFunction

template ExportOrdinal
  attribute entry_point: SymbolRefAttr
  result result: Index
  pure
  format `target` `(` $entry_point `)` `:` type($result) @Attrs

op executable.export.ordinal
  use ExportOrdinal

op executable.calculate_workgroups
  operand device: Device
  attribute entry_point: SymbolRefAttr
  operand workload: variadic Index
  result workgroup_x: Index
  result workgroup_y: Index
  result workgroup_z: Index
  pure
  format @OnDevice `target` `(` $entry_point `)` (`workload` `(` `[` $workload^ `]` `)`)?
    `:` type($workgroup_x) `,` type($workgroup_y) `,` type($workgroup_z) @Attrs

// Inside device code

op executable.constant.load
  attribute key: StrAttr
  result result: AnyType
  pure
  format $key attr-dict `:` type($result)

op interface.workgroup.count interface.workgroup.id interface.workgroup.size
  use flow.WorkgroupQuery
  attribute upper_bound: optional IndexAttr
  format `[` $dimension `]` (`upper_bound` $upper_bound^)? attr-dict `:` type($result)

template Interface
  attribute layout: #hal.pipeline.layout
  attribute alignment: optional IndexAttr
  result result: AnyType
  pure

fragment Alignment = (`alignment` `(` $alignment^ `)`)?

op interface.constant.load
  use Interface
  attribute ordinal: IndexAttr
  attribute values: optional ArrayAttr
  format `layout` `(` $layout `)` `ordinal` `(` $ordinal `)` @Alignment (`values` `(` $values^ `)`)? attr-dict `:` type($result)

op interface.binding.subspan
  use Interface
  attribute binding: IndexAttr
  operand byte_offset: optional Index
  operand dynamic_dims: variadic Index
  attribute descriptor_flags: optional DescriptorFlags
  trait AttrSizedOperandSegments
  format `layout` `(` $layout `)` `binding` `(` $binding `)` @Alignment (`offset` `(` $byte_offset^ `)`)?
    (`flags` `(` $descriptor_flags^ `)`)? attr-dict `:` type($result) (`{` $dynamic_dims^ `}`)?

// Instrumentation

template Probe
  operand buffer: AnyMemRef
  operand workgroupKey: Index

fragment Probe = `` `[` $buffer `:` type($buffer) `for` $workgroupKey `]`

op instrument.workgroup
  operand buffer: AnyMemRef
  operand dispatchId: I32
  result workgroupKey: Index
  format `` `[` $buffer `:` type($buffer) `]` `dispatch` `(` $dispatchId `)` attr-dict `:` type($workgroupKey)

op instrument.print
  use Probe
  attribute format: StrAttr
  operand values: variadic AnyType
  format @Probe $format (`*` `(` $values^ `:` type($values) `)`)? attr-dict

op instrument.value
  use Probe
  attribute ordinal: int(integer(8)) "8-bit integer attribute"
  operand operand: AnyType
  result result: AnyType
  trait AllTypesMatch(operand, result)
  passes operand
  format @Probe $ordinal `=` $operand attr-dict `:` type($operand)

op instrument.memory.load instrument.memory.store
  use Probe
  operand value: AnyType
  operand base: AnyMemRef
  operand indices: variadic Index
  result result: AnyType
  trait AllTypesMatch(value, result)
  passes value
  format @Probe $base `[` $indices `]` `,` $value attr-dict `:` type($base) `,` type($result)
