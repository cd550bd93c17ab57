affinity-spec 1
// IREE's stream dialect: resources, timepoints, channels and executables. The
// ops of its three phases are in stream.tensor, stream.async and stream.cmd.
dialect stream

type binding
type channel
type file
type resource
type test.fence
type timepoint

attr collective
attr parameter.named
attr partitioning_config
attr resource_config
attr timepoint

constraint Resource "a resource" = qualified(!stream.resource)
constraint Timepoint "a timepoint indicating execution availability" = !stream.timepoint
constraint Channel "a collective communication channel" = !stream.channel
constraint File "a file handle used for I/O operations" = !stream.file
constraint Scalar "index or integer or floating-point or complex-type" = index | integer | float | complex
constraint Element "a scalar or a vector" = Scalar | AnyVector
constraint Pattern "an 8-, 16-, 32- or 64-bit signless integer" = i8 | i16 | i32 | i64

fragment Attrs = attr-dict-with-keyword
fragment On = (`on` `(` $affinity^ `)`)?
fragment Await = (`await` `(` $await_timepoint^ `)`)?
fragment After = (`await` `(` $await_timepoint^ `)` @util.FatArrow)?
fragment AfterOrColon = (`await` `(` $await_timepoint^ `)` @util.FatArrow):(`:`)?
fragment Ready = @util.FatArrow type($result_timepoint)
fragment Source = @util.Source
fragment Target = @util.Target
fragment Result = @util.Result
fragment TiedTarget = custom<ShapedTiedResult>(type($target), $target_size)
fragment Allocation = type($result) `{` $storage_size `}`
fragment Dispatched = custom<DispatchEntryPoints>($entry_points) @flow.Workload
fragment Signature = custom<ShapedFunctionType>(ref($resource_operands), type($resource_operands),
  $resource_operand_sizes, type($results), $result_sizes, $tied_operands)

template Placed
  attribute affinity: optional AnyAttr
  trait AffinityOpInterface
  placeable
  device affinity

template Awaits
  operand await_timepoint: optional Timepoint

template Signals
  result result_timepoint: Timepoint

template Source
  operand source: Resource
  operand source_size: Index

template Target
  operand target: Resource
  operand target_size: Index

template Result
  operand result_size: Index
  result result: Resource

template Operand
  operand operand: Resource
  operand operand_size: Index

template Resources
  operand resource_operands: variadic Resource
  operand resource_operand_sizes: variadic Index

template Results
  operand result_sizes: variadic Index
  result results: variadic Resource

template UpdatesTarget
  result result: Resource
  trait AllTypesMatch(target, result)
  tie result to target

template KeepsSource
  result result: Resource
  trait AllTypesMatch(source, result)
  tie result to source

template Dispatch
  operand workload: variadic Index
  attribute entry_points: SymbolRefArrayAttr
  trait AttrSizedOperandSegments

template Load
  use Source
  operand source_offset: Index
  result result: Element
  format $source `[` $source_offset `]` `:` @Source `->` type($result) @Attrs

template Store
  use Target
  operand target_offset: Index
  operand value: Element

template Scope
  region body
  trait SingleBlock, SingleBlockImplicitTerminator(stream.yield)
  recursive

op yield
  use Resources
  trait IsTerminator, SameVariadicOperandSize
  trait HasParent(stream.async.execute, stream.async.concurrent, stream.cmd.execute, stream.cmd.serial, stream.cmd.concurrent)
  yields resource_operands
  pure
  format attr-dict ($resource_operands^ `:` custom<ShapedTypeList>(type($resource_operands), $resource_operand_sizes))?

op context.resolve
  use Placed
  result results: variadic AnyType
  pure
  format @On attr-dict `:` type($results)

// Resources

op resource.alloc
  use Placed
  operand storage_size: Index
  attribute uninitialized: optional UnitAttr
  result result: Resource
  allocates
  format (`uninitialized` $uninitialized^)? @On attr-dict `:` @Allocation

op resource.alloca
  operand storage_size: Index
  attribute indeterminate_lifetime: optional UnitAttr
  result result: Resource
  use Placed, Awaits, Signals
  allocates
  format `uninitialized` (`indeterminate` $indeterminate_lifetime^)? @On @AfterOrColon attr-dict @Allocation @Ready

op resource.dealloca
  use Placed, Operand, Awaits, Signals
  attribute prefer_origin: optional UnitAttr
  frees
  format (`origin` $prefer_origin^)? @On @After $operand `:` @util.Operand @Ready attr-dict

op resource.retain resource.release resource.is_terminal
  use Operand
  format $operand attr-dict `:` @util.Operand

extend resource.release resource.is_terminal
  result result: I1

op resource.size
  operand operand: Resource
  attribute affinity: optional AnyAttr
  result result: Index
  pure
  format $operand attr-dict `:` type($operand)

op resource.try_map
  operand source: util.Buffer
  operand source_offset: Index
  result did_map: I1
  use Placed, Result
  allocates
  format @On $source `[` $source_offset `]` `:` type($source) `->` type($did_map) `,` @Result @Attrs

op resource.load
  use Load

op resource.store
  use Store
  writes
  format $value `,` $target `[` $target_offset `]` `:` type($value) `->` type($target) `{` $target_size `}` @Attrs

op resource.pack
  use Placed
  operand offset: optional Index
  attribute lifetime_intervals: util.IndexArray
  operand dynamic_slice_sizes: variadic Index
  result total_length: Index
  result packed_offsets: variadic Index
  trait AttrSizedOperandSegments
  pure
  format @On (`offset` `(` $offset^ `)`)? `slices` `(` `{`
    custom<PackSliceRanges>($lifetime_intervals, $dynamic_slice_sizes, type($packed_offsets))
    `}` `)` `:` type($total_length) @Attrs

op resource.constants
  attribute values: ArrayAttr
  use Placed, Results, Signals
  pure
  data row = type($results){$result_sizes} = attribute($values)
  format @On attr-dict `:` `` custom<Rows>(type($results), $result_sizes, $values) `\n` ` ` ` ` @Ready

op resource.subview
  use Source, KeepsSource
  operand source_offset: Index
  operand result_size: Index
  views source
  pure
  format $source `[` $source_offset `]` `:` @Source `->` @Result @Attrs

op resource.transients
  use Source
  operand storage: Resource
  operand storage_size: Index
  use Placed, Awaits, KeepsSource, Signals
  pin
  pure
  format @On @After $source `:` @Source `from` $storage `:` type($storage) `` `{` $storage_size `}` @Ready @Attrs

// Files

fragment Between = $source `[` $source_offset `]` `,` $target `[` $target_offset `]` `,` $length

op file.constant
  use Placed, util.SourceBuffer
  operand source_length: Index
  result result: File
  allocates
  format @On $source `[` $source_offset `for` $source_length `]` `:` @Source `->` type($result) @Attrs

op file.read
  operand source: File
  operand source_offset: I64
  use Target
  operand target_offset: Index
  operand length: Index
  use Placed, Awaits, Signals
  format @On @AfterOrColon @Between `:` type($source) `->` @Target @Ready @Attrs

op file.write
  use Source
  operand source_offset: Index
  operand target: File
  operand target_offset: I64
  operand length: Index
  use Placed, Awaits, Signals
  format @On @AfterOrColon @Between `:` @Source `->` type($target) @Ready @Attrs

// Timepoints

op timepoint.immediate
  use Signals
  trait ConstantLike
  pure
  format attr-dict @Ready

op timepoint.import
  operand operands: variadic AnyType
  use Placed, Signals
  pure
  format @On $operands `:` `(` type($operands) `)` @Ready @Attrs

op timepoint.export
  use Placed
  operand await_timepoint: Timepoint
  result results: variadic AnyType
  pure
  format @On $await_timepoint @util.FatArrow `(` type($results) `)` @Attrs

op timepoint.chain_external
  use Placed
  operand await_timepoint: Timepoint
  operand external_values: variadic AnyType
  format @On $await_timepoint @util.FatArrow `(` $external_values `:` type($external_values) `)` @Attrs

op timepoint.join
  operand await_timepoints: variadic Timepoint
  use Signals
  pure
  format `max` `(` $await_timepoints `)` @Ready @Attrs

op timepoint.barrier
  use Placed, Source, KeepsSource, Signals
  pure
  format @On $source `:` @Source @Ready @Attrs

op timepoint.await
  use Resources
  operand await_timepoint: Timepoint
  attribute sync: optional UnitAttr
  // Only older files state a device here.
  attribute affinity: optional AnyAttr
  result results: variadic Resource
  trait AttrSizedOperandSegments
  tie results to resource_operands
  pure
  format @On (`sync` $sync^)? $await_timepoint @util.FatArrow $resource_operands `:`
    custom<ShapedTypeList>(type($resource_operands), type($results), $resource_operand_sizes) @Attrs

// Channels

op channel.create
  use Placed
  operand id: optional util.Buffer
  attribute group: optional StrAttr
  operand rank: optional Index
  operand count: optional Index
  result result: Channel
  trait AttrSizedOperandSegments
  pure
  format @On (`id` `(` $id^ `)`)? (`group` `(` $group^ `)`)? (`rank` `(` $rank^ `)`)? (`count` `(` $count^ `)`)?
    `:` type($result) @Attrs

op channel.split
  operand channel: Channel
  operand color: Index
  operand key: Index
  result result: Channel
  pure
  format $channel `,` $color `,` $key `:` type($channel) `->` type($result) @Attrs

op channel.rank channel.count
  operand channel: Channel
  result result: Index
  pure
  format $channel `:` type($result) @Attrs

// Executables

op executable
  use flow.Executable
  trait SingleBlockImplicitTerminator(stream.executable.end)

op executable.end
  trait IsTerminator, HasParent(stream.executable)
  format attr-dict

op executable.export
  use flow.Export
  trait HasParent(stream.executable)

op return
  use util.Return
  trait HasParent(stream.executable.export)
  yields operands

op binding.subspan
  operand binding: !stream.binding "a managed resource binding into an executable scope"
  operand byte_offset: Index
  operand dynamic_dims: variadic Index
  result result: AnyType
  pure
  format $binding `` `[` $byte_offset `]` attr-dict `:` type($binding) `->` type($result) (`{` $dynamic_dims^ `}`)?

op dispatch.workgroup.id dispatch.workgroup.count dispatch.workgroup.size
  use flow.WorkgroupQuery

// Ops that stand for any work on a timeline

op test.timeline_op
  use Resources, Results, Signals, util.TiedOperands
  operand await_operands: variadic Timepoint
  attribute await_limit: optional I64Attr
  trait AttrSizedOperandSegments
  pure
  format (`await_limit` `(` $await_limit^ `)`)? (`await` `(` $await_operands^ `)` @util.FatArrow)?
    `with` `(` $resource_operands `)` attr-dict `:` @Signature @Ready

op test.timeline_aware
  operand args: variadic AnyType
  operand wait_fence_likes: variadic !stream.test.fence
  operand signal_fence_like: !stream.test.fence
  result results: variadic AnyType
  trait AttrSizedOperandSegments
  pure
  format `(` $args `)` `waits` `(` $wait_fence_likes `)` `signals` `(` $signal_fence_like `)` attr-dict `:`
    functional-type($args, $results)
