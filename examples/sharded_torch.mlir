// A layer that is split over two devices, as torch exports it. The transfer of %right to @gpu0 is missing.
util.global private @left_weights {stream.affinity = #hal.device.promise<@gpu0>} : tensor<8x8xf32>
util.global private @right_weights {stream.affinity = #hal.device.promise<@gpu1>} : tensor<8x8xf32>

func.func private @project(%x: tensor<8x8xf32>, %w: tensor<8x8xf32>) -> !torch.vtensor<[8,8],f32> {
  %xt = torch_c.from_builtin_tensor %x : tensor<8x8xf32> -> !torch.vtensor<[8,8],f32>
  %wt = torch_c.from_builtin_tensor %w : tensor<8x8xf32> -> !torch.vtensor<[8,8],f32>
  %y = torch.aten.mm %xt, %wt : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32> loc("layers.py":7:11)
  return %y : !torch.vtensor<[8,8],f32>
}

func.func @main(%input: tensor<8x8xf32> {iree.abi.affinity = #hal.device.promise<@gpu0>}) -> !torch.vtensor<[8,8],f32> {
  %copy = flow.tensor.transfer %input : tensor<8x8xf32> to #hal.device.promise<@gpu1>
  %lw = util.global.load @left_weights : tensor<8x8xf32>
  %rw = util.global.load @right_weights : tensor<8x8xf32>
  %left = call @project(%input, %lw) : (tensor<8x8xf32>, tensor<8x8xf32>) -> !torch.vtensor<[8,8],f32>
  %right = call @project(%copy, %rw) : (tensor<8x8xf32>, tensor<8x8xf32>) -> !torch.vtensor<[8,8],f32>
  %both = torch.aten.mul.Tensor %left, %right : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32> loc(callsite("layers.py":12:15 at "model.py":40:8))
  %output = torch.aten.relu %both : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32> loc("model.py":41:11)
  return %output : !torch.vtensor<[8,8],f32>
}
