flow.executable private @kernels {
  flow.executable.export public @scale
  flow.executable.export public @scale as("scale_wide") workgroups(%n: index) -> (index, index, index) {
    flow.return %n, %n, %n : index, index, index
  }
}
flow.func private @external(%arg0: tensor<?xf32> {note = "kept"}, %arg1: i32) -> (%arg0 as tensor<?xi32>, i32)
util.func public @dispatches(%t: tensor<?xf32>, %n: index, %x: i32) {
  %plain = flow.dispatch @kernels::@scale[%n](%t, %x) : (tensor<?xf32>{%n}, i32) -> tensor<?x?xf32>{%n, %n}
  %tied:2 = flow.dispatch {@kernels::@scale, @kernels::@scale_wide}(%x, %t) {stream.affinity = #hal.device.promise<@gpu>} : (i32, tensor<?xf32>{%n}) -> (tensor<4xf32>, %t{%n})
  flow.dispatch @kernels::@scale() : () -> ()
  %called:2 = flow.call @external(%t, %x) : (tensor<?xf32>{%n}, i32) -> (%t as tensor<?xi32>{%n}, i32)
  %region = flow.dispatch.region[%n] -> (tensor<?xf32>{%n}) attributes {note = "fused"} {
    flow.return %t : tensor<?xf32>
  } count(%work: index) -> (index, index, index) {
    flow.return %work, %work, %work : index, index, index
  }
  %groups = flow.dispatch.workgroups[%n](%t, %n) : (tensor<?xf32>{%n}, index) -> %t{%n} =
      (%t: !iree_tensor_ext.dispatch.tensor<readwrite:tensor<?xf32>>, %n: index) {
    %id = flow.dispatch.workgroup.id[0] : index
    %count = flow.dispatch.workgroup.count[1] : index
    %size = flow.dispatch.workgroup.size[2] : index
    %shaped = flow.dispatch.tie_shape %t : !iree_tensor_ext.dispatch.tensor<readwrite:tensor<?xf32>>{%n}
    flow.return
  } count(%work: index) -> (index, index, index) {
    flow.return %work, %work, %work : index, index, index
  }
  util.return
}
util.func public @tensors(%n: index, %x: f32) {
  %constant = flow.tensor.constant dense<1.0> : tensor<4xf32>
  %weights = flow.tensor.constant #flow.parameter.named<"model"::"w"> : tensor<4xf32>
  %dynamic = flow.tensor.dynamic_constant dense<2.0> : tensor<4xf32> -> tensor<?xf32>
  %t = flow.tensor.tie_shape %dynamic : tensor<?xf32>{%n}
  %scratch = flow.tensor.alloca : tensor<?xf32>{%n}
  %empty = flow.tensor.empty : tensor<0xf32>
  %splat = flow.tensor.splat %x : tensor<?xf32>{%n}
  %square = flow.tensor.reshape %t : tensor<?xf32>{%n} -> tensor<2x2xf32>
  %bits = flow.tensor.bitcast %t : tensor<?xf32>{%n} -> tensor<?xi32>{%n}
  %clone = flow.tensor.clone %t : tensor<?xf32>{%n}
  %here = flow.tensor.barrier %t : tensor<?xf32>{%n} on #hal.device.promise<@cpu>
  %there = flow.tensor.transfer %here : tensor<?xf32>{%n} to #hal.device.promise<@gpu>
  %encoded = flow.tensor.encode %t : tensor<?xf32>{%n} -> tensor<?xf32, #iree_encoding.identity>{%n}
  %slice = flow.tensor.slice %t[%n for %n] : tensor<?xf32>{%n} -> tensor<2xf32>
  %updated = flow.tensor.update %slice, %splat[%n] : tensor<2xf32> -> %splat as tensor<?xf32>{%n}
  %element = flow.tensor.load %square[%n, %n] : tensor<2x2xf32>
  %stored = flow.tensor.store %element, %t[%n] : tensor<?xf32>{%n}
  flow.tensor.trace "both" = [%square : tensor<2x2xf32>, %t : tensor<?xf32>{%n}]
  util.return
}
util.func public @parameters(%scope: !util.buffer, %key: !util.buffer, %at: i64, %n: index) {
  %loaded = flow.parameter.load %scope::%key[%at] : tensor<?xf32>{%n}
  %written = flow.parameter.write %loaded -> %key[%at] : tensor<?xf32>{%n}
  util.return
}
util.func public @collectives(%part: tensor<2xf32>, %whole: tensor<4xf32>, %n: index) {
  %world = flow.channel.default "world" : !flow.channel
  %rank = flow.channel.rank %world : index
  %count = flow.channel.count %world : index
  %half = flow.channel.split %world, %n, %rank : !flow.channel -> !flow.channel
  %gathered = flow.collective.all_gather f32, %whole, %part, %half : (tensor<4xf32>, tensor<2xf32>, !flow.channel) -> %whole as tensor<4xf32>
  %reduced = flow.collective.all_reduce sum, f32, %whole, %gathered, %half : (tensor<4xf32>, tensor<4xf32>, !flow.channel) -> tensor<4xf32>
  %swapped = flow.collective.all_to_all f32, %whole, %reduced, %half : (tensor<4xf32>, tensor<4xf32>, !flow.channel) -> %whole as tensor<4xf32>
  %spread = flow.collective.reduce_scatter maximum, f32, %part, %whole, %half : (tensor<2xf32>, tensor<4xf32>, !flow.channel) -> %part as tensor<2xf32>
  %passed = flow.collective.send_recv f32, %part, %spread, %half, %rank, %count : (tensor<2xf32>, tensor<2xf32>, !flow.channel, index, index) -> %part as tensor<2xf32>
  util.return
}
util.func public @older_names(%binding: !flow.dispatch.tensor<readwrite:tensor<4xf32>>, %n: index) {
  %work = flow.dispatch.workload.ordinal %n, 0 : index
  %t = flow.dispatch.tensor.load %binding, offsets = [0], sizes = [4], strides = [1] : !flow.dispatch.tensor<readwrite:tensor<4xf32>> -> tensor<4xf32>
  flow.dispatch.tensor.store %t, %binding, offsets = [0], sizes = [4], strides = [1] : tensor<4xf32> -> !flow.dispatch.tensor<readwrite:tensor<4xf32>>
  %sliced:3 = flow.dispatch.workgroup_count_from_slice %work
  %rooted:3 = flow.dispatch.workgroup_count_from_dag_root %work, %n
  util.return
}
