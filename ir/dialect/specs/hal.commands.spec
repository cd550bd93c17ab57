affinity-spec 1
// The part of IREE's hal dialect that drives a device: allocators, queues, command buffers and channels.
dialect hal

type channel
type command_buffer
type event
type file

attr collective

enum AllocaFlags i64 bits "|" "valid AllocaFlag" = None=0, IndeterminateLifetime=1
enum CommandBufferMode i32 bits "|" "valid CommandBufferMode" = None=0, OneShot=1, AllowInlineExecution=16
enum CommandCategory i32 bits "|" "valid CommandCategory" = None=0, Transfer=1, Dispatch=2
enum DeallocaFlags i64 bits "|" "valid DeallocaFlag" = None=0, PreferOrigin=1
enum ExecutionStage i32 bits "|" "valid ExecutionStage" = None=0, CommandIssue=1, CommandProcess=2, Dispatch=4, Transfer=8,
  CommandRetire=16, Host=32
enum Lifetime i32 "valid Lifetime" = "*", external, staging, transient, variable, constant
enum MemoryAccess i32 bits "|" "valid MemoryAccess" = None=0, Read=1, Write=2, Discard=4, MayAlias=8, Unaligned=16, Any=32
enum ReservedFlags i64 bits "|" "valid flags" = None=0, Reserved=1

constraint Channel "collective.channel" = !hal.channel
constraint CommandBuffer "command_buffer" = !hal.command_buffer
constraint File "file" = !hal.file
constraint Binding "buffer, or the index of a slot in a binding table" = Buffer | Index

fragment Affinity = `affinity` `(` $queue_affinity `)`
fragment Memory = `type` `(` $memory_types `)` `usage` `(` $buffer_usage `)`
fragment OnDevice = `device` `(` $device `:` type($device) `)`
fragment SourceRange = `source` `(` $source_buffer `:` type($source_buffer) `)` `` `[` $source_offset `]`
fragment TargetRange = `target` `(` $target_buffer `:` type($target_buffer) `)` `` `[` $target_offset `]`
fragment Length = `length` `(` $length `)`
fragment Pattern = `pattern` `(` $pattern `:` type($pattern) `)`
fragment WithFlags = `flags` `(` $flags `)`
fragment Sized = type($result) `` `{` $result_size `}`
fragment Constants = (`constants` `(` `[` $constants^ `]` `)`)?
fragment Bindings = `bindings` `(` `[`
  custom<Rows>($binding_buffers, type($binding_buffers), $binding_offsets, $binding_lengths) `\n` `]` `)`

template OnQueue
  operand device: Device
  operand queue_affinity: I64

template Memory
  operand memory_types: I32
  operand buffer_usage: I32

template Flags
  attribute flags: ReservedFlags

template Source
  operand source_buffer: AnyType
  operand source_offset: Index

template Target
  operand target_buffer: AnyType
  operand target_offset: Index
  operand length: Index

template Bindings
  operand binding_buffers: variadic AnyType
  operand binding_offsets: variadic Index
  operand binding_lengths: variadic Index
  data row = ($binding_buffers : type($binding_buffers))[$binding_offsets, $binding_lengths]

// Allocators and buffers

template Allocation
  operand allocator: Allocator
  operand queue_affinity: I64
  use Memory

fragment Allocator = `<` $allocator `:` type($allocator) `>`

op allocator.allocate
  use Allocation
  operand result_size: Index
  result result: Buffer
  allocates result
  format @Allocator @Affinity @Memory `:` @Sized @Attrs

op allocator.import
  use Allocation
  operand source: util.Buffer
  operand offset: Index
  operand length: Index
  result did_import: I1
  result result: Buffer
  format @Allocator `source` `(` $source `:` type($source) `)` `` `[` $offset `,` $length `]` @Affinity @Memory
    `:` type($did_import) `,` type($result) @Attrs

op allocator.resolve_memory_properties
  attribute affinity: optional AnyAttr
  attribute lifetime: Lifetime
  result memory_types: I32
  result buffer_usage: I32
  pure
  format (`for` `(` $affinity^ `)`)? `lifetime` `(` $lifetime `)` `:` type($memory_types) `,` type($buffer_usage) @Attrs

op allocator.select
  operand devices: variadic Device
  operand queue_affinities: variadic I64
  use Memory
  result selected_device: Device
  result selected_queue_affinity: I64
  trait SameVariadicOperandSize
  pure
  data row = ($devices, $queue_affinities : type($devices), type($queue_affinities))
  format `from` `(` `[` custom<Rows>($devices, type($devices), $queue_affinities, type($queue_affinities)) `\n` `]` `)` @Memory
    `:` type($selected_device) `,` type($selected_queue_affinity) @Attrs

op buffer.allocation.discard buffer.allocation.is_terminal
  operand buffer: Buffer
  result result: I1
  format @Buffer `:` type($result) @Attrs

op buffer.allocation.preserve
  operand buffer: Buffer
  format @Buffer @Attrs

op ex.file.from_memory
  use OnQueue
  attribute access: MemoryAccess
  operand buffer: util.Buffer
  operand offset: Index
  operand length: Index
  operand flags: I32
  result result: File
  format @OnDevice @Affinity `access` `(` $access `)` `buffer` `(` $buffer `:` type($buffer) `)` `` `[` $offset `for` $length `]`
    @WithFlags `:` type($result) @Attrs

// Queues

template Queued
  use OnQueue
  operand wait_fence: Fence
  operand signal_fence: Fence

fragment Queued = @Device @Affinity `wait` `(` $wait_fence `)` `signal` `(` $signal_fence `)`

op device.queue.alloca
  use Queued
  operand pool: I64
  use Memory
  operand result_size: Index
  attribute flags: AllocaFlags
  result result: Buffer
  format @Queued `pool` `(` $pool `)` @Memory @WithFlags `:` @Sized @Attrs

op device.queue.dealloca
  use Queued
  operand buffer: Buffer
  attribute flags: DeallocaFlags
  format @Queued `buffer` `(` $buffer `:` type($buffer) `)` @WithFlags @Attrs

op device.queue.fill
  use Queued, Target, Flags
  operand pattern: AnySignlessInteger
  format @Queued @TargetRange @Length @Pattern @WithFlags @Attrs

op device.queue.copy device.queue.update
  use Queued, Source, Target, Flags
  format @Queued @SourceRange @TargetRange @Length @WithFlags @Attrs

op device.queue.read
  use Queued
  operand source_file: File
  operand source_offset: I64
  use Target, Flags
  format @Queued `source` `(` $source_file `:` type($source_file) `)` `` `[` $source_offset `]` @TargetRange @Length @WithFlags @Attrs

op device.queue.write
  use Queued, Source, Flags
  operand target_file: File
  operand target_offset: I64
  operand length: Index
  format @Queued @SourceRange `target` `(` $target_file `:` type($target_file) `)` `` `[` $target_offset `]` @Length @WithFlags @Attrs

op device.queue.barrier
  use Queued, Flags
  format @Queued @WithFlags @Attrs

op device.queue.execute
  use Queued, Flags
  operand command_buffer: CommandBuffer
  format @Queued `commands` `(` $command_buffer `)` @WithFlags @Attrs

op device.queue.execute.indirect
  use Queued, Flags
  operand command_buffer: CommandBuffer
  use Bindings
  trait SameVariadicOperandSize
  format @Queued `commands` `(` $command_buffer `)` @Bindings @WithFlags @Attrs

op device.queue.flush
  use OnQueue
  format @Device @Affinity @Attrs

// The body runs once for each device, and later executions give what it gave.
op device.memoize
  use OnQueue
  result results: variadic AnyType
  region body
  trait SingleBlock
  flow parent -> body
  flow body -> parent as results
  recursive
  format @Device @Affinity `->` type($results) @Attrs $body

// Command buffers

template Command
  operand command_buffer: CommandBuffer

fragment Command = `<` $command_buffer `:` type($command_buffer) `>`

op command_buffer.create
  use OnQueue
  attribute modes: CommandBufferMode
  attribute command_categories: CommandCategory
  operand binding_capacity: optional Index
  result result: CommandBuffer
  format @OnDevice `mode` `(` $modes `)` `categories` `(` $command_categories `)` @Affinity
    (`bindings` `(` $binding_capacity^ `)`)? `:` type($result) @Attrs

op command_buffer.finalize command_buffer.end_debug_group
  use Command
  format @Command @Attrs

op command_buffer.begin_debug_group
  use Command
  attribute label: StrAttr
  format @Command `label` `(` $label `)` @Attrs

op command_buffer.device
  use Command
  result device: Device
  pure
  format @Command `:` type($device) @Attrs

op command_buffer.execution_barrier
  use Command, Flags
  attribute source_stage_mask: ExecutionStage
  attribute target_stage_mask: ExecutionStage
  format @Command `source` `(` $source_stage_mask `)` `target` `(` $target_stage_mask `)` @WithFlags @Attrs

op command_buffer.fill_buffer
  use Command, Target, Flags
  operand pattern: AnySignlessInteger
  format @Command `target` `(` $target_buffer `:` type($target_buffer) `)` `` `[` $target_offset `,` $length `]` @Pattern @WithFlags @Attrs

op command_buffer.update_buffer
  use Command
  operand source_buffer: util.Buffer
  operand source_size: Index
  operand source_offset: Index
  use Target, Flags
  format @Command `source` `(` $source_buffer `:` type($source_buffer) `{` $source_size `}` `)` `` `[` $source_offset `]`
    @TargetRange @Length @WithFlags @Attrs

op command_buffer.copy_buffer
  use Command, Source, Target, Flags
  format @Command @SourceRange @TargetRange @Length @WithFlags @Attrs

op command_buffer.collective
  use Command
  operand channel: Channel
  attribute op: #hal.collective
  operand element_count: Index
  operand param: optional I32
  operand send_buffer: optional Binding
  operand send_offset: optional Index
  operand send_length: optional Index
  operand recv_buffer: optional Binding
  operand recv_offset: optional Index
  operand recv_length: optional Index
  trait AttrSizedOperandSegments
  format @Command `channel` `(` $channel `:` type($channel) `)` `op` `(` $op `)` (`param` `(` $param^ `:` type($param) `)`)?
    (`send` `(` $send_buffer^ `:` type($send_buffer) `)` `` `[` $send_offset `,` $send_length `]`)?
    (`recv` `(` $recv_buffer^ `:` type($recv_buffer) `)` `` `[` $recv_offset `,` $recv_length `]`)?
    `count` `(` $element_count `)` @Attrs

template EntryPoint
  operand executable: Executable
  operand entry_point: I64

template Workgroups
  operand workgroup_x: Index
  operand workgroup_y: Index
  operand workgroup_z: Index

template DispatchArguments
  operand constants: variadic I32
  use Bindings
  trait AttrSizedOperandSegments

fragment EntryPoint = `(` $executable `:` type($executable) `)` `` `[` $entry_point `]`
fragment Workgroups = `workgroups` `(` `[` $workgroup_x `,` $workgroup_y `,` $workgroup_z `]` `)`

op command_buffer.dispatch
  use Command, EntryPoint, Workgroups, DispatchArguments, Flags
  format @Command `target` @EntryPoint @Workgroups @Constants @Bindings @WithFlags @Attrs

op command_buffer.dispatch.indirect
  use Command, EntryPoint
  operand workgroups_buffer: Binding
  operand workgroups_offset: Index
  use DispatchArguments, Flags
  format @Command `target` @EntryPoint `workgroups` `(` $workgroups_buffer `:` type($workgroups_buffer) `)` `` `[` $workgroups_offset `]`
    @Constants @Bindings @WithFlags @Attrs

// Channels

fragment Channel = `<` $channel `:` type($channel) `>`

op channel.create
  use OnQueue, Flags
  operand id: util.Buffer
  operand group: util.Buffer
  operand rank: I32
  operand count: I32
  result result: Channel
  format @OnDevice @Affinity @WithFlags `id` `(` $id `)` `group` `(` $group `)` `rank` `(` $rank `)` `count` `(` $count `)`
    `:` type($result) @Attrs

op channel.split
  operand channel: Channel
  operand color: I32
  operand key: I32
  use Flags
  result result: Channel
  format @Channel `color` `(` $color `)` `key` `(` $key `)` @WithFlags `:` type($result) @Attrs

op channel.rank_and_count
  operand channel: Channel
  result rank: I32
  result count: I32
  pure
  format @Channel `:` type($rank) `,` type($count) @Attrs
