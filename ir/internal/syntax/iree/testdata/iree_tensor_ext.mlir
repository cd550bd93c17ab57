!rows = tensor<?x4xf32>
util.func public @dispatch(%binding: !iree_tensor_ext.dispatch.tensor<readwrite: !rows>, %n: index) {
  %work = iree_tensor_ext.dispatch.workload.ordinal %n, 0 : index
  %t = iree_tensor_ext.dispatch.tensor.load %binding, offsets = [0, %n], sizes = [%work, 4], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readwrite:!rows>{%n} -> !rows
  %begun = iree_tensor_ext.compute_barrier.start %t : !rows{%n} -> !rows
  %bits = iree_tensor_ext.bitcast %begun : !rows{%n} -> tensor<?x4xi32>{%n}
  %ended = iree_tensor_ext.compute_barrier.end %begun : !rows{%n} -> !rows
  iree_tensor_ext.dispatch.tensor.store %ended, %binding, offsets = [0, 0], sizes = [%n, 4], strides = [1, 1] : !rows -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<?x4xf32>>{%n}
  %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice(%n, %work)
  %none:3 = iree_tensor_ext.dispatch.workgroup_count_from_slice()
  %older:3 = iree_tensor_ext.dispatch.workgroup_count_from_dag_root %n, %work
  %split:3 = iree_tensor_ext.dispatch.workgroup_count_split_reduction_modifier workgroups(%x, %y, %z) workload(%n)
  util.return
}
util.func public @ragged(%flat: tensor<?xf32>, %lengths: tensor<?xindex>, %n: index) {
  %ragged = iree_tensor_ext.cast_to_ragged_shape %flat ragged_dim(0) column_lengths(%lengths) num_ragged_rows(%n) : (tensor<?xf32>{%n}, tensor<?xindex>) -> tensor<?x?xf32, #iree_tensor_ext.ragged_shape<0>>
  %again = iree_tensor_ext.linearize_ragged_dims %ragged : tensor<?x?xf32, #iree_tensor_ext.ragged_shape<0>> -> tensor<?xf32>{%n}
  util.return
}
