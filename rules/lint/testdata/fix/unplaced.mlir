#a = #hal.device.promise<@a>
#b = #hal.device.promise<@b>

// A weight that two devices use is given one.
util.global private @weight : tensor<4xf32>

func.func private @helper(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %z = flow.dispatch @k::@k(%x, %y) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %z : tensor<4xf32>
}

// The helper serves both devices, so the transfer goes to the call.
func.func @f(%x: tensor<4xf32> {iree.abi.affinity = #a}, %y: tensor<4xf32> {iree.abi.affinity = #b}) -> (tensor<4xf32> {iree.abi.affinity = #a}, tensor<4xf32> {iree.abi.affinity = #b}) {
  %weight = util.global.load @weight : tensor<4xf32>
  %left = func.call @helper(%x, %weight) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %right = func.call @helper(%y, %weight) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %left, %right : tensor<4xf32>, tensor<4xf32>
}

// IREE clones a constant for each device, so it needs no transfer.
func.func @g(%x: tensor<4xf32> {iree.abi.affinity = #a}, %y: tensor<4xf32> {iree.abi.affinity = #b}) -> tensor<4xf32> {
  %one = flow.tensor.constant dense<1.0> : tensor<4xf32>
  %left = flow.dispatch @k::@k(%x, %one) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %right = flow.dispatch @k::@k(%y, %one) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %both = flow.dispatch @k::@k(%left, %right) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %both : tensor<4xf32>
}
