affinity-spec 1
// How the dimensions of each op correspond, for sharding. The elementwise ops need no entry.
dialect stablehlo

extend iota
  trait MakesConstant

extend bitcast_convert map
  trait PointwiseFactors

extend dynamic_slice dynamic_update_slice
  trait PointwiseFactors, PropagatesForwardFirst

extend dynamic_update_slice
  trait UpdatesInPlace

extend slice
  trait ShiftedFactors, KeepsConstant, SliceFrom(start_indices)

extend pad
  trait ShiftedFactors

extend concatenate
  trait ShiftedFactors, NeedsWhole(dimension), Concatenation(dimension)

extend reverse
  trait ShiftedFactors, MovesAlong(dimensions)

extend reduce_window
  trait ShiftedFactors, Window(window_dimensions)

extend select_and_scatter
  trait PointwiseFactors, Window(window_dimensions)

extend sort
  trait PointwiseFactors, NeedsWhole(dimension), BlocksLoneDimension

extend cholesky triangular_solve
  trait PointwiseFactors, NeedsWhole("-2", "-1")

extend fft
  trait PointwiseFactors, NeedsLastWhole(fft_length), ComputedWhole

extend broadcast_in_dim
  trait BroadcastFactors(broadcast_dimensions), KeepsConstant

extend transpose
  trait TransposeFactors(permutation)

extend reshape
  trait ReshapeFactors, KeepsConstant

extend reduce
  trait ReduceFactors(dimensions)

extend dot
  trait ContractionFactors(none, none, "-1", "0")

extend dot_general
  trait ContractionFactors(lhs_batching_dimensions, rhs_batching_dimensions, lhs_contracting_dimensions, rhs_contracting_dimensions)

extend convolution
  trait ConvolutionFactors(input_batch_dimension, input_feature_dimension, input_spatial_dimensions,
    kernel_input_feature_dimension, kernel_output_feature_dimension, kernel_spatial_dimensions,
    output_batch_dimension, output_feature_dimension, output_spatial_dimensions, feature_group_count, batch_group_count)

extend gather
  trait GatherFactors(offset_dims, collapsed_slice_dims, operand_batching_dims, start_indices_batching_dims, index_vector_dim)

extend scatter
  trait ScatterFactors(update_window_dims, inserted_window_dims, input_batching_dims, scatter_indices_batching_dims, index_vector_dim)

extend while optimization_barrier
  trait CarriedShardings

extend case if
  trait RegionShardings

extend compare
  trait Comparison(comparison_direction)

extend add
  trait Addition

extend custom_call
  trait NamedBy(call_target_name), ShardingConstraint("Sharding"), PropagatesFirst("MoveToDevice", "MoveToHost")
  trait ComputedWhole("mhlo.topk")
  trait ChangesView("SPMDFullToShardShape", "SPMDShardToFullShape")
  trait PointwiseFactors("annotate_device_placement", "InspectSharding", "LayoutConstraint", "MoveToDevice", "MoveToHost",
    "mhlo.erf", "mhlo.tan", "mhlo.topk", "ApproxTopK", "X64Combine", "X64SplitHigh", "X64SplitLow")

extend all_gather
  trait PointwiseFactors, Collective("all-gather", replica_groups)

extend all_reduce
  trait PointwiseFactors, Collective("all-reduce", replica_groups)

extend all_to_all
  trait PointwiseFactors, Collective("all-to-all", replica_groups)

extend reduce_scatter
  trait PointwiseFactors, Collective("reduce-scatter", replica_groups)

extend collective_broadcast
  trait PointwiseFactors, Collective("collective-broadcast", replica_groups)

extend collective_permute
  trait PointwiseFactors, Collective("collective-permute", source_target_pairs)
