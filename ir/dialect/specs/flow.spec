affinity-spec 1
// IREE's flow dialect: dispatches and tensor ops, before resources are assigned.
dialect flow

type channel
type dispatch.tensor

attr parameter.named

enum ElementType i32 "valid CollectiveElementType" = si8, ui8, si16, ui16, si32, ui32, si64, ui64, f16, f32, f64, bf16
enum Reduction i32 "valid CollectiveReductionOp" = none, sum, product, minimum, maximum, average

constraint Channel "a collective communication channel" = !flow.channel
constraint Scalar "index or signless integer or floating-point or complex-type" = index | signless | float | complex

fragment Attrs = attr-dict-with-keyword
fragment Workload = (`[` $workload^ `]`)? ``
fragment Signature = custom<ShapedFunctionType>(ref($arguments), type($arguments), $argument_dims,
  type($results), $result_dims, $tied_operands)
fragment Source = type($source) @util.SourceDims
fragment Result = type($result) @util.ResultDims
fragment Unchanged = $operand `:` type($result) (`{` $operand_dims^ `}`)?

// Executables and external functions; the stream dialect has the same.

template Executable
  use util.Symbol
  region body
  trait IsIsolatedFromAbove, SingleBlock, SymbolTable
  format @util.Name @util.Attrs $body

template Export
  use util.Symbol
  attribute function_ref: FlatSymbolRefAttr
  region workgroup_count
  trait IsIsolatedFromAbove
  format custom<SymbolVisibility>($sym_visibility) custom<SymbolAlias>($sym_name, $function_ref)
    `` custom<WorkgroupCountRegion>($workgroup_count) @util.Attrs

template Function
  use util.Symbol, util.Callable, util.TiedOperands
  format @util.Name `` custom<ShapedFunctionSignature>($function_type, $tied_operands, $arg_attrs, $res_attrs)
    @util.Attrs ($body^)?

template WorkgroupQuery
  attribute dimension: IndexAttr
  result result: Index
  pure
  format `[` $dimension `]` attr-dict `:` type($result)

op executable
  use Executable
  trait SingleBlockImplicitTerminator(flow.executable_end)

op executable_end
  trait IsTerminator, HasParent(flow.executable)
  format attr-dict

op executable.export
  use Export
  trait HasParent(flow.executable)

op func
  use Function

op return
  use util.Return
  yields operands

// Dispatches. What their regions compute stays on the device, so no flow leads in or out.

template Arguments
  operand arguments: variadic AnyType
  operand argument_dims: variadic Index
  operand result_dims: variadic Index
  use util.TiedOperands
  result results: variadic AnyType
  trait AttrSizedOperandSegments
  tie by tied_operands over arguments
  placeable

op call
  use util.Call, Arguments
  calls callee with arguments
  format $callee `(` $arguments `)` attr-dict `:` @Signature

op dispatch
  operand workload: variadic Index
  attribute entry_points: SymbolRefArrayAttr
  use Arguments
  pure
  format custom<DispatchEntryPoints>($entry_points) @Workload `(` $arguments `)` attr-dict `:` @Signature

op dispatch.workgroups
  operand workload: variadic Index
  use Arguments
  region workgroup_body
  region workgroup_count
  trait IsIsolatedFromAbove
  pure
  format @Workload `(` $arguments `)` `:` @Signature @Attrs `=` `\n` ` ` ` ` ` `
    custom<DispatchWorkgroupBody>(ref(type($arguments)), ref(type($results)), $workgroup_body)
    `` custom<DispatchWorkgroupsCountRegion>($workgroup_count)

op dispatch.region
  operand result_dims: variadic Index
  operand workload: variadic Index
  result result: variadic AnyType
  region body
  region workgroup_count
  trait AttrSizedOperandSegments
  placeable
  pure
  format @Workload custom<DispatchRegionResults>(type($result), $result_dims) @Attrs $body
    `` custom<DispatchWorkgroupsCountRegion>($workgroup_count)

op dispatch.workgroup.id dispatch.workgroup.count dispatch.workgroup.size
  use WorkgroupQuery

op dispatch.tie_shape tensor.tie_shape
  operand operand: AnyRankedTensor
  operand dynamic_dims: variadic Index
  result result: AnyRankedTensor
  trait AllTypesMatch(operand, result)
  pure
  format $operand attr-dict `:` type($result) (`{` $dynamic_dims^ `}`)?

extend dispatch.tie_shape
  operand operand: iree_tensor_ext.DispatchTensor
  result result: iree_tensor_ext.DispatchTensor

// Older names of ops that are now in iree_tensor_ext.

op dispatch.tensor.load
  use iree_tensor_ext.Load

op dispatch.tensor.store
  use iree_tensor_ext.Store

op dispatch.workload.ordinal
  use iree_tensor_ext.Ordinal

op dispatch.workgroup_count_from_slice dispatch.workgroup_count_from_dag_root
  use iree_tensor_ext.WorkgroupCount
  format attr-dict `` custom<BareWorkload>($operands)

// Tensors

template Source
  operand source: AnyRankedTensor
  operand source_dims: variadic Index

template Target
  operand target: AnyRankedTensor
  operand target_dims: variadic Index

template Result
  operand result_dims: variadic Index
  result result: AnyRankedTensor

template Unchanged
  operand operand: AnyRankedTensor
  operand operand_dims: variadic Index
  result result: AnyRankedTensor
  trait AllTypesMatch(operand, result)
  placeable
  pure

op tensor.constant tensor.dynamic_constant
  attribute value: TypedAttrInterface
  result result: AnyTensor
  placeable

extend tensor.constant
  trait ConstantLike, AllTypesMatch(value, result)
  pure
  format attr-dict $value

extend tensor.dynamic_constant
  format attr-dict $value `->` type($result)

op tensor.alloca tensor.empty
  use Result
  placeable
  format `:` @Result @Attrs

extend tensor.alloca
  allocates

extend tensor.empty
  pure

op tensor.splat
  operand value: Scalar
  use Result
  trait TypesMatchWith(result, value, element) "value type matches element type of result"
  placeable
  pure
  format $value `:` @Result @Attrs

op tensor.reshape tensor.bitcast
  use iree_tensor_ext.Reinterpret

op tensor.clone
  use Unchanged
  format @Unchanged @Attrs

op tensor.barrier
  use Unchanged
  attribute target: AnyAttr
  tie result to operand
  pin
  device target
  format @Unchanged `on` $target @Attrs

op tensor.transfer
  use Unchanged
  attribute target: AnyAttr
  transfer
  device target
  format @Unchanged `to` $target @Attrs

op tensor.encode
  operand operand: AnyRankedTensor
  operand operand_dims: variadic Index
  use Result
  trait AttrSizedOperandSegments
  placeable
  pure
  format $operand `:` type($operand) (`{` $operand_dims^ `}`)? `->` @Result @Attrs

op tensor.slice
  use Source
  operand start_indices: variadic Index
  operand lengths: variadic Index
  use Result
  trait AttrSizedOperandSegments
  placeable
  pure
  format $source `[` $start_indices `for` $lengths `]` `:` @Source `->` @Result @Attrs

op tensor.update
  use Target
  operand start_indices: variadic Index
  operand update: AnyRankedTensor
  operand update_dims: variadic Index
  result result: AnyRankedTensor
  trait AttrSizedOperandSegments, AllTypesMatch(target, result)
  tie result to target
  placeable
  pure
  format $update `,` $target `[` $start_indices `]` `:` type($update) (`{` $update_dims^ `}`)? `->`
    custom<ShapedTiedResult>(type($result), $target_dims) @Attrs

op tensor.load
  use Source
  operand indices: variadic Index
  result result: Scalar | AnyVector
  trait AttrSizedOperandSegments
  trait TypesMatchWith(source, result, element) "result type matches element type of source"
  pure
  format $source (`[` $indices^ `]`)? `:` @Source @Attrs

op tensor.store
  operand value: Scalar | AnyVector
  use Target
  operand indices: variadic Index
  result result: AnyRankedTensor
  trait AttrSizedOperandSegments, AllTypesMatch(target, result)
  trait TypesMatchWith(target, value, element) "value type matches element type of target"
  pure
  format $value `,` $target (`[` $indices^ `]`)? `:` type($target) @util.TargetDims @Attrs

op tensor.trace
  attribute key: StrAttr
  operand values: variadic AnyRankedTensor
  operand value_dims: variadic Index
  trait AttrSizedOperandSegments
  data row = $values : type($values)sizes($value_dims)
  format $key `=` `[` custom<InlineRows>($values, type($values), $value_dims) `]` @Attrs

// Parameters

fragment SourceParameter = custom<ParameterReference>($source_scope, $source_key) `` `[` $source_offset `]`
fragment TargetParameter = custom<ParameterReference>($target_scope, $target_key) `` `[` $target_offset `]`

template SourceParameter
  operand source_scope: optional util.Buffer
  operand source_key: util.Buffer
  operand source_offset: I64
  trait AttrSizedOperandSegments

template TargetParameter
  operand target_scope: optional util.Buffer
  operand target_key: util.Buffer
  operand target_offset: I64
  trait AttrSizedOperandSegments

op parameter.load
  use SourceParameter, Result
  pure
  format @SourceParameter `:` @Result @Attrs

op parameter.write
  use Source, TargetParameter
  result result: AnyRankedTensor
  trait AllTypesMatch(source, result)
  tie result to source
  format $source `->` @TargetParameter `:` @Source @Attrs

// Collectives

fragment Peers = $element_type `,` $target `,` $source `,` $channel
fragment PeerTypes = type($target) `,` type($source) `,` type($channel)
fragment Gathered = `->` custom<ShapedTiedResult>(type($result), $target_dims, $tied_operands) @Attrs

template Collective
  attribute element_type: ElementType
  use Target, util.TiedOperands
  operand source: AnyRankedTensor
  operand channel: Channel
  result result: AnyRankedTensor
  trait AllTypesMatch(target, result)
  tie result to target
  placeable

op channel.default
  attribute group: optional StrAttr
  result result: Channel
  placeable
  pure
  format ($group^)? `:` type($result) @Attrs

op channel.split
  operand channel: Channel
  operand color: Index
  operand key: Index
  result result: Channel
  format $channel `,` $color `,` $key `:` type($channel) `->` type($result) @Attrs

op channel.rank channel.count
  operand channel: Channel
  result result: Index
  pure
  format $channel `:` type($result) @Attrs

op collective.all_gather collective.all_to_all
  use Collective
  format @Peers `:` `(` @PeerTypes `)` @Gathered

op collective.all_reduce collective.reduce_scatter
  attribute reduction_op: Reduction
  use Collective
  format $reduction_op `,` @Peers `:` `(` @PeerTypes `)` @Gathered

op collective.send_recv
  use Collective
  operand send: Index
  operand recv: Index
  format @Peers `,` $send `,` $recv `:` `(` @PeerTypes `,` type($send) `,` type($recv) `)` @Gathered
