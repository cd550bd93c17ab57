affinity-spec 1
// Shardy: meshes, shardings, and the collectives that change a sharding.
dialect sdy

attr all_to_all_param_list
attr axis_ref
attr axis_ref_list
attr dimension_sharding
attr list_of_axis_ref_lists
attr manual_axes
attr mesh
attr op_sharding_rule
attr propagation_edges
attr sharding
attr sharding_per_value

enum PropagationDirection i32 "propagation direction enum" = NONE, FORWARD, BACKWARD, BOTH
enum ReductionOp i32 "reduction op enum" = sum, max, min

op mesh
  attribute sym_name: SymbolNameAttr
  attribute mesh: #sdy.mesh
  trait SymbolOpInterface, HasParent(builtin.module)
  pure
  format $sym_name `=` $mesh attr-dict

op constant
  attribute value: ElementsAttr
  result output: tensor & static "statically shaped tensor of any type values"
  pure

op return
  operand results: variadic AnyType
  trait ReturnLike, IsTerminator
  yields results
  pure
  format attr-dict ($results^ `:` type($results))?

// The result is the input, and the op says something about its sharding.
template Identity
  operand input: AnyType
  result result: AnyType
  trait SameOperandsAndResultType
  passes input

// Unused, a constraint still states its input's sharding, so it is not pure.
op sharding_constraint
  use Identity
  attribute sharding: #sdy.sharding
  format $input $sharding attr-dict `:` type($result)

op reshard
  use Identity
  attribute sharding: #sdy.sharding
  pure
  format $input $sharding attr-dict `:` type($result)

op data_flow_edge
  use Identity
  attribute sharding: optional #sdy.sharding
  format $input (`sharding` `` `=` `` $sharding^)? attr-dict `:` type($result)

op func_data_flow_edge
  operand operand: AnyShaped
  result result: AnyShaped
  trait SameOperandsAndResultType
  passes operand
  format $operand attr-dict `:` type($result)

op propagation_barrier
  use Identity
  attribute allowed_direction: PropagationDirection
  pure
  format $input `allowed_direction` `` `=` `` $allowed_direction attr-dict `:` type($input)

op sharding_group
  operand input: AnyRankedTensor
  attribute group_id: I64Attr
  format $input `group_id` `` `=` `` $group_id attr-dict `:` type($input)

fragment InShardings = `in_shardings` `` `=` `` custom<StrippedTensorShardingPerValueAttr>($in_shardings)
fragment OutShardings = `out_shardings` `` `=` `` custom<StrippedTensorShardingPerValueAttr>($out_shardings)
fragment Body = custom<SingleBlockRegionNoBlockId>($body) attr-dict `:` functional-type(operands, results)

template Computation
  result results: variadic AnyType
  region body: blocks(1) "region with 1 blocks"
  trait IsIsolatedFromAbove, SingleBlock, SingleBlockImplicitTerminator(sdy.return)
  flow parent -> body with operands as args
  flow body -> parent as results
  recursive

// The body sees one device's part of each tensor, so the types along its edges differ.
op manual_computation
  operand tensors: variadic AnyType
  attribute in_shardings: #sdy.sharding_per_value
  attribute out_shardings: #sdy.sharding_per_value
  attribute manual_axes: #sdy.manual_axes
  use Computation
  trait ConvertsAlongEdges
  format `(` operands `)` @InShardings @OutShardings `manual_axes` `` `=` `` $manual_axes @Body

op named_computation
  attribute name: StrAttr
  operand operands: variadic AnyType
  attribute in_shardings: optional #sdy.sharding_per_value
  attribute out_shardings: optional #sdy.sharding_per_value
  use Computation
  format `<` $name `>` `` `(` $operands `)` (@InShardings^)? (@OutShardings^)? @Body

template Collective
  operand tensor: AnyShaped
  attribute out_sharding: #sdy.sharding
  result result: AnyShaped
  trait SameOperandsAndResultType, CollectiveOpInterface

fragment Collective = $tensor `out_sharding` `` `=` `` $out_sharding attr-dict `:` type($result)

op all_gather
  use Collective
  attribute gathering_axes: #sdy.list_of_axis_ref_lists
  format $gathering_axes @Collective

op all_slice
  use Collective
  attribute slicing_axes: #sdy.list_of_axis_ref_lists
  format $slicing_axes @Collective

op all_to_all
  use Collective
  attribute params: #sdy.all_to_all_param_list
  format $params @Collective

op collective_permute
  use Collective
  format @Collective

op all_reduce
  use Collective
  attribute reduction_axes: #sdy.axis_ref_list
  attribute reduction_op: optional ReductionOp
  format ($reduction_op^)? $reduction_axes @Collective

op reduce_scatter
  use Collective
  attribute reduce_scatter_axes: #sdy.list_of_axis_ref_lists
  attribute reduction_op: optional ReductionOp
  format ($reduction_op^)? $reduce_scatter_axes @Collective

op sharded_to_unreduced
  use Collective
  attribute axes: #sdy.list_of_axis_ref_lists
  format $axes @Collective

op replicated_to_unreduced
  use Collective
  attribute axes: #sdy.axis_ref_list
  format $axes @Collective
