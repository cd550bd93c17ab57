affinity-spec 1
// The command phase of IREE's stream dialect: resources as allocations, changed in place.
dialect stream

enum Access i32 bits "|" "valid ResourceAccess" = None=0, Read=1, Write=2

fragment TargetExtent = $target `[` $target_offset `for` $target_length `]`
fragment Bindings = `{` custom<Rows>($resources, type($resources), $resource_sizes,
  $resource_offsets, $resource_lengths, $resource_accesses) `\n` `}`

template TargetExtent
  use Target
  operand target_offset: Index
  operand target_length: Index

template Bindings
  operand resources: variadic Resource
  operand resource_sizes: variadic Index
  operand resource_offsets: variadic Index
  operand resource_lengths: variadic Index
  attribute resource_accesses: array(Access) "access array attribute"
  data row = access($resource_accesses) $resources[$resource_offsets for $resource_lengths] : type($resources){$resource_sizes}

op cmd.flush cmd.invalidate
  use TargetExtent
  attribute source_affinity: optional AnyAttr

extend cmd.flush
  format (`to` `(` $source_affinity^ `)`)? @TargetExtent `:` @Target @Attrs

extend cmd.invalidate
  format (`from` `(` $source_affinity^ `)`)? @TargetExtent `:` @Target @Attrs

op cmd.discard
  use TargetExtent
  format @TargetExtent `:` @Target @Attrs

op cmd.fill
  use TargetExtent
  operand value: Pattern
  format $value `,` @TargetExtent `:` type($value) `->` @Target @Attrs

op cmd.copy
  use Source
  operand source_offset: Index
  use Target
  operand target_offset: Index
  operand length: Index
  format @Between `:` @Source `->` @Target @Attrs

op cmd.collective
  attribute op: #stream.collective
  operand channel: Channel
  operand element_count: Index
  operand param: optional I32
  use Bindings
  trait AttrSizedOperandSegments
  format `` $op `` `[` $element_count `]` `channel` `(` $channel `)` (`param` `(` $param^ `:` type($param) `)`)?
    @Bindings @Attrs

// Dispatches, calls and regions

op cmd.dispatch
  use Dispatch
  operand uniform_operands: variadic Scalar
  use Bindings
  format @Dispatched (`(` $uniform_operands^ `:` type($uniform_operands) `)`)? @Bindings @Attrs

op cmd.func
  use util.Symbol, util.Callable
  format @util.Name `` custom<DispatchFunctionSignature>($function_type, $arg_attrs, $res_attrs) @Attrs ($body^)?

op cmd.call
  use util.Call, util.TiedOperands
  operand resource_operands: variadic AnyType
  operand resource_operand_sizes: variadic Index
  operand resource_operand_offsets: variadic Index
  operand resource_operand_lengths: variadic Index
  operand result_sizes: variadic Index
  attribute resource_operand_accesses: array(Access) "access array attribute"
  result results: variadic Scalar
  // Each resource becomes three of the callee's arguments, so positions do not match.
  trait AttrSizedOperandSegments, ConvertsArguments
  calls callee
  format $callee `` custom<CmdCallOperands>($resource_operands, $resource_operand_offsets,
    $resource_operand_lengths, $resource_operand_accesses) attr-dict `:` @Signature

op cmd.execute
  use Placed, Resources, Awaits, Signals, Scope
  attribute once: optional UnitAttr
  trait AttrSizedOperandSegments
  flow parent -> body with resource_operands as args
  flow body -> parent
  format (`once` $once^)? @On @After `with` `` custom<ExplicitResourceRegion>($resource_operands,
    type($resource_operands), $resource_operand_sizes, $body) @Ready @Attrs

op cmd.serial cmd.concurrent
  use Scope
  trait HasParent(stream.cmd.execute, stream.cmd.serial, stream.cmd.concurrent)
  flow parent -> body
  flow body -> parent
  format $body @Attrs

// Parameters

op cmd.parameter.load
  use Placed, SourceParameters, Results, Awaits, Signals
  pure
  data row = scope($source_scope)$source_keys[$source_offsets] : type($results){$result_sizes}
  format @On @After `{` custom<Rows>($source_scope, $source_keys, $source_offsets,
    type($results), $result_sizes) `\n` `}` @Ready @Attrs

op cmd.parameter.read
  use Placed, flow.SourceParameter, TargetExtent, Awaits, Signals
  format @On @After @flow.SourceParameter `->` @TargetExtent `:` @Target @Ready @Attrs

op cmd.parameter.write
  use Source
  operand source_offset: Index
  operand source_length: Index
  use Placed, flow.TargetParameter, Awaits, Signals
  format @On @After $source `[` $source_offset `for` $source_length `]` `:` @Source `->` @flow.TargetParameter @Ready @Attrs

op cmd.parameter.gather
  use SourceParameters, Target
  operand target_offsets: variadic Index
  operand target_lengths: variadic Index
  use Placed, Awaits, Signals
  data row = scope($source_scope)$source_keys[$source_offsets] ->
    $target[$target_offsets for $target_lengths] : type($target){$target_size}
  format @On @After `{` custom<Rows>($source_scope, $source_keys, $source_offsets,
    $target, type($target), $target_size, $target_offsets, $target_lengths) `\n` `}` @Ready @Attrs

op cmd.parameter.scatter
  use Source
  operand source_offsets: variadic Index
  operand source_lengths: variadic Index
  use TargetParameters, Placed, Awaits, Signals
  data row = $source[$source_offsets for $source_lengths] : type($source){$source_size} ->
    scope($target_scope)$target_keys[$target_offsets]
  format @On @After `{` custom<Rows>($source, type($source), $source_size,
    $source_offsets, $source_lengths, $target_scope, $target_keys, $target_offsets) `\n` `}` @Ready @Attrs
