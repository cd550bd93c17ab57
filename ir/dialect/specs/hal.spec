affinity-spec 1
// The part of IREE's hal dialect that surrounds a tensor program: the ops that
// pass tensors, buffers and fences in and out, and the attributes that name devices.
dialect hal

type allocator
type buffer
type buffer_view
type device
type fence

attr device.affinity
attr device.alias
attr device.fallback
attr device.optimal
attr device.ordinal
attr device.promise
attr device.select
attr device.target
attr device.topology
attr executable.target

enum FenceFlags i64 bits "|" "valid FenceFlag" = None=0, Reserved=1
enum WaitFlags i64 bits "|" "valid WaitFlag" = None=0, Reserved=1
enum MemoryType i32 bits "|" groups "valid MemoryType" = None=0, Optimal=1, HostVisible=2, HostCoherent=4, HostCached=8,
  HostLocal=70, DeviceVisible=16, DeviceLocal=48
enum BufferUsage i32 bits "|" groups "valid BufferUsage" = None=0, TransferSource=1, TransferTarget=2, Transfer=3,
  DispatchIndirectParameters=256, DispatchUniformRead=512, DispatchStorageRead=1024, DispatchStorageWrite=2048,
  DispatchStorage=3072, DispatchImageRead=4096, DispatchImageWrite=8192, DispatchImage=12288,
  SharingExport=65536, SharingReplicate=131072, SharingConcurrent=262144, SharingImmutable=524288,
  MappingScoped=16777216, MappingPersistent=33554432, MappingOptional=67108864, MappingAccessRandom=134217728,
  MappingAccessSequentialWrite=268435456, Mapping=150994944

constraint Allocator "allocator" = !hal.allocator
constraint Buffer "buffer" = !hal.buffer
constraint BufferView "buffer_view" = !hal.buffer_view
constraint Device "device" = !hal.device
constraint Fence "fence" = !hal.fence
constraint Storage "buffer or buffer_view" = Buffer | BufferView

fragment Attrs = attr-dict-with-keyword
fragment On = (`on` `(` $affinity^ `)`)?
fragment Wait = (`wait` `(` $wait_fence^ `)` @util.FatArrow)?
fragment Source = $source `:` type($source) @util.SourceDims
fragment Buffer = `<` $buffer `:` type($buffer) `>`
fragment View = `<` $buffer_view `:` type($buffer_view) `>`
fragment Fence = `<` $fence `:` type($fence) `>`
fragment Device = `<` $device `:` type($device) `>`
fragment Layout = `shape` `(` `[` $shape `]` `)` `type` `(` $element_type `)` `encoding` `(` $encoding_type `)`
// Older files have no flags on fence.join and fence.await.
fragment Flags = (`flags` `(` $flags^ `)`)?

// Tensors

template Boundary
  attribute affinity: optional AnyAttr
  trait Boundary
  placeable
  pin
  device affinity
  pure

template Backed
  use Boundary
  operand source: AnyTensor
  operand source_dims: variadic Index
  operand storage: Storage
  result result: AnyTensor
  trait AllTypesMatch(source, result)
  tie result to source

op tensor.import
  use Boundary
  operand source: Storage
  attribute target_encoding: TypeAttr
  operand target_dims: variadic Index
  attribute consume: optional UnitAttr
  operand wait_fence: optional Fence
  operand byte_offset: optional Index
  attribute name: optional StrAttr
  result target: AnyTensor
  trait AttrSizedOperandSegments
  format @On @Wait (`consume` $consume^)? $source (`offset` `(` $byte_offset^ `)`)? ($name^)? `:` type($source) `->`
    custom<TypeAlias>($target_encoding, type($target)) @util.TargetDims attr-dict

op tensor.export
  use Boundary
  operand source: AnyTensor
  attribute source_encoding: TypeAttr
  operand source_dims: variadic Index
  attribute name: optional StrAttr
  result target: Storage
  format @On $source ($name^)? `:` custom<TypeAlias>($source_encoding, type($source)) @util.SourceDims
    `->` type($target) attr-dict

op tensor.alias
  use Backed
  operand wait_fence: optional Fence
  trait AttrSizedOperandSegments
  format @On @Wait @Source `to` $storage `:` type($storage) attr-dict

op tensor.transients
  use Backed
  format @On @Source `from` $storage `:` type($storage) attr-dict

op tensor.barrier
  operand sources: variadic AnyTensor
  operand signal_fence: Fence
  result results: variadic AnyTensor
  trait AllTypesMatch(sources, results)
  tie results to sources
  format `join` `` `(` $sources `:` type($sources) `)` @util.FatArrow $signal_fence `:` type($signal_fence) @Attrs

// Buffer views

template Layout
  operand element_type: I32
  operand encoding_type: I32
  operand shape: variadic Index

op element_type
  attribute type: TypeAttr
  result result: I32
  pure
  format `<` $type `>` attr-dict `:` type($result)

op encoding_type
  attribute encoding: optional AnyAttr
  result result: I32
  pure
  format `<` custom<EncodingType>($encoding) `>` attr-dict `:` type($result)

op buffer_view.create
  operand source_buffer: Buffer
  operand source_offset: Index
  operand source_length: Index
  use Layout
  result result: BufferView
  pure
  format `buffer` `(` $source_buffer `:` type($source_buffer) `)` `` `[` $source_offset `,` $source_length `]`
    @Layout `:` type($result) @Attrs

op buffer_view.assert
  operand buffer_view: BufferView
  attribute message: StrAttr
  use Layout
  format @View `message` `(` $message `)` @Layout @Attrs

op buffer_view.buffer buffer_view.element_type buffer_view.encoding_type buffer_view.rank buffer_view.dim
  operand buffer_view: BufferView
  result result: Index
  pure
  format @View `:` type($result) @Attrs

extend buffer_view.buffer
  result result: Buffer

extend buffer_view.element_type buffer_view.encoding_type
  result result: I32

extend buffer_view.dim
  attribute index: IndexAttr
  format @View `` `[` $index `]` `:` type($result) @Attrs

op buffer_view.trace
  attribute key: StrAttr
  operand operands: variadic BufferView
  format $key `=` $operands `:` type($operands) @Attrs

// Buffers

op memory_type
  attribute type: MemoryType
  result result: I32
  trait ConstantLike
  pure
  format `<` $type `>` attr-dict `:` type($result)

op buffer_usage
  attribute usage: BufferUsage
  result result: I32
  trait ConstantLike
  pure
  format `<` $usage `>` attr-dict `:` type($result)

op buffer.assert
  operand buffer: Buffer
  attribute message: StrAttr
  operand allocator: Allocator
  operand minimum_length: Index
  attribute memory_types: MemoryType
  attribute buffer_usage: BufferUsage
  format @Buffer `message` `(` $message `)` `allocator` `(` $allocator `:` type($allocator) `)`
    `minimum_length` `(` $minimum_length `)` `type` `(` $memory_types `)` `usage` `(` $buffer_usage `)` @Attrs

op buffer.length
  operand buffer: Buffer
  result result: Index
  pure
  format @Buffer `:` type($result) @Attrs

op buffer.subspan
  operand buffer: Buffer
  operand offset: Index
  operand length: Index
  result result: Buffer
  pure
  format @Buffer `` `[` $offset `,` $length `]` `:` type($result) @Attrs

op buffer.load
  operand buffer: Buffer
  operand offset: Index
  result result: stream.Element
  reads buffer
  format @Buffer `` `[` $offset `]` `:` type($result) @Attrs

op buffer.store
  operand value: stream.Element
  operand buffer: Buffer
  operand offset: Index
  writes buffer
  format @Buffer `` `[` $offset `]` `value` `(` $value `:` type($value) `)` @Attrs

// Fences

op fence.create
  operand device: Device
  attribute flags: FenceFlags
  result result: Fence
  allocates
  format `device` `(` $device `:` type($device) `)` `flags` `(` $flags `)` `:` type($result) @Attrs

op fence.join
  attribute flags: optional FenceFlags
  operand fences: variadic Fence
  result result: Fence
  format `at` `(` `[` $fences `]` `)` @Flags `->` type($result) @Attrs

op fence.await
  operand timeout_millis: I32
  attribute flags: optional WaitFlags
  operand fences: variadic Fence
  result status: I32
  format `until` `(` `[` $fences `]` `)` `timeout_millis` `(` $timeout_millis `)` @Flags `:` type($status) @Attrs

op fence.query
  operand fence: Fence
  result status: I32
  format @Fence `:` type($status) @Attrs

op fence.signal
  operand fence: Fence
  format @Fence @Attrs

op fence.fail
  operand fence: Fence
  operand status: I32
  format @Fence `status` `(` $status `)` @Attrs

// Devices

op devices.count
  result result: Index
  pure
  format attr-dict `:` type($result)

op devices.get
  operand index: Index
  result result: Device
  pure
  format $index attr-dict `:` type($result)

op device.resolve
  attribute affinity: optional AnyAttr
  result results: variadic Device | Allocator | I64
  pure
  format @On attr-dict `:` type($results)

op device.allocator
  operand device: Device
  result result: Allocator
  pure
  format @Device `:` type($result) @Attrs

op device.query
  operand device: Device
  attribute category: StrAttr
  attribute key: StrAttr
  attribute default_value: optional TypedAttrInterface
  result ok: I1
  result value: AnyType
  pure
  format @Device `key` `(` $category `:` `` `:` $key `)` `:` type($ok) `,` type($value) (`=` $default_value^)? @Attrs
