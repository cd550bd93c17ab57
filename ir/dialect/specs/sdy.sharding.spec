affinity-spec 1
// What Shardy's own ops mean for sharding.
dialect sdy

extend constant
  trait MakesConstant

extend sharding_constraint
  trait ShardingConstraint, ResultShardings(sharding)

extend reshard
  trait Reshards, ResultShardings(sharding)

extend data_flow_edge
  trait CarriedShardings, ResultShardings(sharding)

extend func_data_flow_edge
  trait CarriedShardings

extend propagation_barrier
  trait PointwiseFactors, PropagationBarrier(allowed_direction)

extend sharding_group
  trait ShardingGroup(group_id)

extend named_computation manual_computation
  trait RegionShardings, OperandShardings(in_shardings), ResultShardings(out_shardings)

extend manual_computation
  trait ManualAxes(manual_axes)

extend having CollectiveOpInterface
  trait ResultShardings(out_sharding), ChangesView

extend all_gather
  trait Collective("all-gather", gathering_axes)

extend all_reduce
  trait Collective("all-reduce", reduction_axes)

extend all_to_all
  trait Collective("all-to-all", params)

extend reduce_scatter
  trait Collective("reduce-scatter", reduce_scatter_axes)

extend collective_permute
  trait Collective("collective-permute", out_sharding)
