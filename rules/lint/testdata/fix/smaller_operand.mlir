#a = #hal.device.promise<@a>
#b = #hal.device.promise<@b>

// The smaller operand moves, once for both its users.
func.func @f(%big: tensor<64xf32> {iree.abi.affinity = #a}, %small: tensor<4xf32> {iree.abi.affinity = #b}) -> (tensor<4xf32>, tensor<4xf32>) {
  %x = flow.dispatch @k::@k(%small, %big) : (tensor<4xf32>, tensor<64xf32>) -> tensor<4xf32>  // first
  %y = flow.dispatch @k::@k(%big, %small) : (tensor<64xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %x, %y : tensor<4xf32>, tensor<4xf32>
}

// The cut is where the tensor is smallest, far from where the devices meet.
func.func @g(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> tensor<4xf32> {
  %wide = flow.dispatch @k::@k(%x) : (tensor<4xf32>) -> tensor<64xf32>
  %y = flow.dispatch @k::@k(%wide) {stream.affinity = #b} : (tensor<64xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}

// What a transfer has put on a device stays there.
func.func @h(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> (tensor<64xf32> {iree.abi.affinity = #a}) {
  %there = flow.tensor.transfer %x : tensor<4xf32> to #b
  %wide = flow.dispatch @k::@k(%there) : (tensor<4xf32>) -> tensor<64xf32>
  return %wide : tensor<64xf32>
}
