util.global private @weights {stream.affinity = #hal.device.promise<@gpu0>} : tensor<4xf32> loc("weights"("model.py":1:1))

util.func private @helper(%given: tensor<4xf32>) -> tensor<4xf32> {
  %copy = flow.tensor.clone %given : tensor<4xf32>
  util.return %copy : tensor<4xf32>
}

util.func public @main() {
  %left = util.global.load @weights : tensor<4xf32>
  %right = flow.tensor.transfer %left : tensor<4xf32> to #hal.device.promise<@gpu1> loc("move"("model.py":5:3))
  %sum = flow.dispatch @kernels::@add(%left, %right) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32> loc("add"("model.py":6:3))
  %piped = util.call @helper(%left) : (tensor<4xf32>) -> tensor<4xf32>
  %other = util.call @helper(%right) : (tensor<4xf32>) -> tensor<4xf32>
  util.return
}
