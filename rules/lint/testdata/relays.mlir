#a = #hal.device.promise<@a>
#b = #hal.device.promise<@b>
#c = #hal.device.promise<@c>

func.func @chain(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> tensor<2x2xf32> {
  // expected-note @below {{[chained-transfer] %x only passes through b}}
  %y = flow.tensor.transfer %x : tensor<4xf32> to #b
  %square = flow.tensor.reshape %y : tensor<4xf32> -> tensor<2x2xf32>
  // expected-note @below {{it is transferred again here}}
  %z = flow.tensor.transfer %square : tensor<2x2xf32> to #c
  return %z : tensor<2x2xf32>
}

func.func @used_on_the_way(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> (tensor<4xf32>, tensor<4xf32>) {
  %y = flow.tensor.transfer %x : tensor<4xf32> to #b
  %z = flow.tensor.transfer %y : tensor<4xf32> to #c
  return %y, %z : tensor<4xf32>, tensor<4xf32>
}

func.func @barrier_of_barrier(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> tensor<4xf32> {
  // expected-note @below {{the first barrier is here}}
  %y = flow.tensor.barrier %x : tensor<4xf32> on #a
  // expected-note @below {{[repeated-barrier] a barrier already holds %y}}
  %z = flow.tensor.barrier %y : tensor<4xf32> on #a
  return %z : tensor<4xf32>
}

func.func @two_barriers(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> (tensor<4xf32>, tensor<4xf32>) {
  // expected-note @below {{the first barrier is here}}
  %y = flow.tensor.barrier %x : tensor<4xf32> on #a
  // expected-note @below {{[repeated-barrier] a barrier already holds %x}}
  %z = flow.tensor.barrier %x : tensor<4xf32> on #a
  return %y, %z : tensor<4xf32>, tensor<4xf32>
}

func.func @work_between(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> tensor<4xf32> {
  %y = flow.tensor.barrier %x : tensor<4xf32> on #a
  %w = flow.dispatch @k::@k(%y) : (tensor<4xf32>) -> tensor<4xf32>
  %z = flow.tensor.barrier %w : tensor<4xf32> on #a
  return %z : tensor<4xf32>
}

// Without the first transfer, the second would draw the weight to both devices.
util.global private @weight : tensor<4xf32>
func.func @keeps_a_weight_in_place(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> tensor<4xf32> {
  %weight = util.global.load @weight : tensor<4xf32>
  %held = flow.tensor.barrier %weight : tensor<4xf32> on #a
  %y = flow.tensor.transfer %held : tensor<4xf32> to #a
  %w = flow.dispatch @k::@k(%y) : (tensor<4xf32>) -> %y
  %z = flow.tensor.transfer %w : tensor<4xf32> to #b
  return %z : tensor<4xf32>
}
