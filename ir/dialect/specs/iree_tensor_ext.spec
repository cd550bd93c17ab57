affinity-spec 1
// IREE's extensions to the tensor dialect.
dialect iree_tensor_ext

type dispatch.tensor

attr ragged_shape
attr sparse_iteration_dims

// Older files have this type in the flow dialect.
constraint DispatchTensor "dispatch.tensor" = !iree_tensor_ext.dispatch.tensor | !flow.dispatch.tensor
constraint RankedStorage "ranked tensor or memref of any type values" = AnyRankedTensor | AnyMemRef

fragment Window = `offsets` `=` custom<DynamicIndexList>($offsets, $static_offsets) `,`
  `sizes` `=` custom<DynamicIndexList>($sizes, $static_sizes) `,`
  `strides` `=` custom<DynamicIndexList>($strides, $static_strides)

template Window
  operand offsets: variadic Index
  operand sizes: variadic Index
  operand strides: variadic Index
  attribute static_offsets: DenseI64ArrayAttr
  attribute static_sizes: DenseI64ArrayAttr
  attribute static_strides: DenseI64ArrayAttr
  trait AttrSizedOperandSegments

template Reinterpret
  operand source: AnyRankedTensor
  operand source_dims: variadic Index
  operand result_dims: variadic Index
  result result: AnyRankedTensor
  trait AttrSizedOperandSegments
  tie result to source
  pure
  format $source `:` type($source) @util.SourceDims `->` type($result) @util.ResultDims @util.Attrs

template Load
  operand source: iree_tensor_ext.DispatchTensor
  operand source_dims: variadic Index
  use iree_tensor_ext.Window
  result result: AnyRankedTensor
  tie result to source
  pure
  format $source `,` @iree_tensor_ext.Window attr-dict `:` type($source) @util.SourceDims `->` type($result)

template Store
  operand value: AnyRankedTensor
  operand target: iree_tensor_ext.DispatchTensor
  operand target_dims: variadic Index
  use iree_tensor_ext.Window
  format $value `,` $target `,` @iree_tensor_ext.Window attr-dict `:` type($value) `->` type($target) @util.TargetDims

template WorkgroupCount
  operand operands: variadic Index
  result x: Index
  result y: Index
  result z: Index
  pure

template Ordinal
  operand operand: Index
  attribute ordinal: IndexAttr
  result result: Index
  pure
  format attr-dict $operand `,` $ordinal `:` type($operand)

op bitcast
  use Reinterpret

op compute_barrier.start compute_barrier.end
  operand value: AnyRankedTensor
  operand value_dims: variadic Index
  result result: AnyRankedTensor
  pure
  format $value `:` type($value) (`{` $value_dims^ `}`)? `->` type($result) @util.Attrs

// Inside a dispatch

op dispatch.tensor.load
  use Load

op dispatch.tensor.store
  use Store

op dispatch.workload.ordinal
  use Ordinal

op dispatch.workgroup_count_from_slice dispatch.workgroup_count_from_dag_root
  use WorkgroupCount
  format attr-dict `` custom<Workload>($operands)

op dispatch.workgroup_count_split_reduction_modifier
  operand workgroup_x: Index
  operand workgroup_y: Index
  operand workgroup_z: Index
  operand workload: variadic Index
  result result_x: Index
  result result_y: Index
  result result_z: Index
  pure
  format attr-dict `workgroups` `(` $workgroup_x `,` $workgroup_y `,` $workgroup_z `)` `workload` `(` $workload `)`

// Ragged shapes

op cast_to_ragged_shape
  operand source: RankedStorage
  attribute raggedDim: IndexAttr
  operand columnLengths: RankedStorage
  operand numRaggedRows: optional Index
  operand sourceDynamicDims: variadic Index
  result result: RankedStorage
  trait AttrSizedOperandSegments
  pure
  format $source `ragged_dim` `(` $raggedDim `)` `column_lengths` `(` $columnLengths `)`
    (`num_ragged_rows` `(` $numRaggedRows^ `)`)? attr-dict `:`
    `(` type($source) (`{` $sourceDynamicDims^ `}`)? `,` type($columnLengths) `)` `->` type($result)

op linearize_ragged_dims
  operand source: RankedStorage
  operand resultDynamicDims: variadic Index
  result result: RankedStorage
  pure
  format $source attr-dict `:` type($source) `->` type($result) (`{` $resultDynamicDims^ `}`)?
