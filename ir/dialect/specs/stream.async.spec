affinity-spec 1
// The async phase of IREE's stream dialect: resources as values, updated through ties.
dialect stream

fragment SourceSpan = $source `[` $source_offset `to` $source_end `]`
fragment TargetSpan = $target `[` $target_offset `to` $target_end `]`
fragment SourceRange = $source `[` $source_offset `to` $source_end `for` $source_length `]`
fragment TargetRange = $target `[` $target_offset `to` $target_end `for` $target_length `]`
fragment RangedOperands = custom<DispatchOperands>($resource_operands, $resource_operand_offsets,
  $resource_operand_ends, $resource_operand_lengths)
fragment Captures = `with` `` custom<ResourceRegion>($resource_operands, type($resource_operands),
  $resource_operand_sizes, type($results), $result_sizes, $tied_operands, $body)

template SourceSpan
  use Source
  operand source_offset: Index
  operand source_end: Index

template TargetSpan
  use Target
  operand target_offset: Index
  operand target_end: Index

template SourceRange
  use SourceSpan
  operand source_length: Index

template TargetRange
  use TargetSpan
  operand target_length: Index

template RangedOperands
  operand resource_operands: variadic AnyType
  operand resource_operand_sizes: variadic Index
  operand resource_operand_offsets: variadic Index
  operand resource_operand_ends: variadic Index
  operand resource_operand_lengths: variadic Index
  use Placed, Results, util.TiedOperands
  tie by tied_operands over resource_operands

template Captures
  use Placed, Resources, Results, Scope, util.TiedOperands
  trait AttrSizedOperandSegments
  flow parent -> body with resource_operands as args
  flow body -> parent as results
  tie results by tied_operands over resource_operands

op async.alloca
  use Placed
  operand storage_size: Index
  result result: Resource
  allocates
  format @On attr-dict `:` @Allocation

op async.constant
  use Placed, Awaits, Result
  attribute value: AnyAttr
  pure
  format @On @Await `:` @Result `=` $value @Attrs

op async.splat
  use Placed, Awaits
  operand value: Pattern
  use Result
  format @On @Await $value `:` type($value) `->` @Result @Attrs

op async.clone
  use Placed, Source, Result
  format @On $source `:` @Source `->` @Result @Attrs

op async.slice
  use Placed, SourceSpan, Result
  trait AllTypesMatch(source, result)
  pure
  format @On @SourceSpan `:` @Source `->` @Result @Attrs

op async.fill
  use Placed, TargetRange, UpdatesTarget
  operand value: Pattern
  format @On $value `,` @TargetRange `:` type($value) `->` @TiedTarget @Attrs

op async.update
  use Placed, TargetSpan, UpdatesTarget
  operand update: Resource
  operand update_size: Index
  format @On $update `,` @TargetSpan `:` type($update) `` `{` $update_size `}` `->` @TiedTarget @Attrs

op async.copy
  use Placed, TargetSpan, SourceSpan, UpdatesTarget
  operand length: Index
  format @On @SourceSpan `,` @TargetSpan `,` $length `:` @Source `->` @TiedTarget @Attrs

op async.collective
  attribute op: #stream.collective
  use Placed, TargetRange, SourceRange, UpdatesTarget
  operand element_count: Index
  operand channel: Channel
  operand param: optional I32
  format `` $op `` `[` $element_count `]` @On `channel` `(` $channel `)` custom<CollectiveParam>(ref($op), $param) ``
    @SourceRange `,` @TargetRange `:` @Source `->` @TiedTarget @Attrs

op async.barrier
  use Placed, Source, KeepsSource
  format @On $source `:` @Source @Attrs

op async.cast
  use Placed, Source, Result
  tie result to source
  pure
  format @On $source `:` type($source) `{` $source_size `}` `->` type($result) `{` $result_size `}` attr-dict

op async.transfer
  use Source, Result
  attribute source_affinity: optional AnyAttr
  attribute target_affinity: optional AnyAttr
  attribute execution_affinity: optional AnyAttr
  // The older name of target_affinity, which the parser replaces.
  attribute result_affinity: optional AnyAttr
  trait AffinityOpInterface, NamesBothEnds
  placeable
  transfer
  device execution_affinity
  pure
  format (`on` `(` $execution_affinity^ `)`)? $source `:` @Source (`from` `(` $source_affinity^ `)`)? `->`
    (`to` `(` $target_affinity^ `)`)? @Result @Attrs

op async.load
  use Load
  pure

op async.store
  use Store, UpdatesTarget
  pure
  format $value `,` $target `[` $target_offset `]` `:` type($value) `->` @TiedTarget @Attrs

// Dispatches, calls and regions

op async.dispatch
  use Dispatch, RangedOperands
  trait PlacesTiedResults
  pure
  format @On @Dispatched @RangedOperands attr-dict `:` @Signature

op async.func
  use flow.Function

op async.call
  use util.Call, RangedOperands
  result results: variadic Resource | Scalar
  // The callee may take a resource of any lifetime.
  trait AttrSizedOperandSegments, ConvertsArguments
  calls callee with resource_operands
  format @On $callee `` @RangedOperands attr-dict `:` @Signature

op async.execute
  use Captures, Awaits, Signals
  format @On @After @Captures @Ready @Attrs

op async.concurrent
  use Captures
  trait HasParent(stream.async.execute, stream.async.concurrent)
  format @On @Captures @Attrs

// Parameters

template SourceParameters
  operand source_scope: optional util.Buffer
  operand source_keys: variadic util.Buffer
  operand source_offsets: variadic I64
  trait AttrSizedOperandSegments

template TargetParameters
  operand target_scope: optional util.Buffer
  operand target_keys: variadic util.Buffer
  operand target_offsets: variadic I64
  trait AttrSizedOperandSegments

op async.parameter.load
  use Placed, Awaits, flow.SourceParameter, Result, Signals
  pure
  format @On @Await @flow.SourceParameter `:` @Result @Ready @Attrs

op async.parameter.read
  use Placed, TargetRange, flow.SourceParameter, Awaits, UpdatesTarget, Signals
  format @On @Await @flow.SourceParameter `->` @TargetRange `:` @Target @Ready @Attrs

op async.parameter.write
  use Placed, SourceRange, flow.TargetParameter, Awaits, KeepsSource, Signals
  format @On @Await @SourceRange `->` @flow.TargetParameter `:` @Source @Ready @Attrs

op async.parameter.gather
  use SourceParameters, Target
  operand target_offsets: variadic Index
  operand target_ends: variadic Index
  operand target_lengths: variadic Index
  use Placed, Awaits, UpdatesTarget, Signals
  data row = scope($source_scope)$source_keys[$source_offsets] ->
    $target[$target_offsets to $target_ends for $target_lengths] : type($target){$target_size}
  format @On @Await `{` custom<Rows>($source_scope, $source_keys, $source_offsets,
    $target, type($target), $target_size, $target_offsets, $target_ends, $target_lengths) `\n` `}`
    `:` type($result) @Ready @Attrs

op async.parameter.scatter
  use Source
  operand source_offsets: variadic Index
  operand source_ends: variadic Index
  operand source_lengths: variadic Index
  use TargetParameters, Placed, Awaits, KeepsSource, Signals
  data row = $source[$source_offsets to $source_ends for $source_lengths] : type($source){$source_size} ->
    scope($target_scope)$target_keys[$target_offsets]
  format @On @Await `{` custom<Rows>($source, type($source), $source_size,
    $source_offsets, $source_ends, $source_lengths, $target_scope, $target_keys, $target_offsets) `\n` `}`
    `:` type($result) @Ready @Attrs
