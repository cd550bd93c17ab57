#a = #hal.device.promise<@a>
#b = #hal.device.promise<@b>

func.func @needless(%x: tensor<?xf32> {iree.abi.affinity = #a}) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %x, %c0 : tensor<?xf32>
  %y = flow.tensor.transfer %x : tensor<?xf32>{%size} to #a
  return %y : tensor<?xf32>
}

// Of two in a row to one device, one stays.
func.func @twice(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> tensor<4xf32> {
  %y = flow.tensor.transfer %x : tensor<4xf32> to #b
  %z = flow.tensor.transfer %y : tensor<4xf32> to #b
  return %z : tensor<4xf32>
}

func.func @round_trip(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> tensor<2x2xf32> {
  %y = flow.tensor.transfer %x : tensor<4xf32> to #b
  %square = flow.tensor.reshape %y : tensor<4xf32> -> tensor<2x2xf32>
  %z = flow.tensor.transfer %square : tensor<2x2xf32> to #a
  return %z : tensor<2x2xf32>
}

func.func @repeated(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> (tensor<4xf32>, tensor<4xf32>) {
  %y = flow.tensor.transfer %x : tensor<4xf32> to #b
  %z = flow.tensor.transfer %x : tensor<4xf32> to #b
  return %y, %z : tensor<4xf32>, tensor<4xf32>
}

// These have one type, but not the same sizes.
func.func @reshaped(%x: tensor<?x?xf32> {iree.abi.affinity = #a}, %m: index, %n: index) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %y = flow.tensor.transfer %x : tensor<?x?xf32>{%m, %n} to #b
  %other = flow.tensor.reshape %x : tensor<?x?xf32>{%m, %n} -> tensor<?x?xf32>{%n, %m}
  %z = flow.tensor.transfer %other : tensor<?x?xf32>{%n, %m} to #b
  return %y, %z : tensor<?x?xf32>, tensor<?x?xf32>
}

func.func @chained(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> tensor<4xf32> {
  %y = flow.tensor.transfer %x : tensor<4xf32> to #b
  %z = flow.tensor.transfer %y : tensor<4xf32> to #hal.device.promise<@c>
  return %z : tensor<4xf32>
}

func.func @barriers(%x: tensor<4xf32> {iree.abi.affinity = #a}) -> (tensor<4xf32>, tensor<4xf32>) {
  %y = flow.tensor.barrier %x : tensor<4xf32> on #a
  %z = flow.tensor.barrier %y : tensor<4xf32> on #a
  %w = flow.tensor.barrier %x : tensor<4xf32> on #a
  return %z, %w : tensor<4xf32>, tensor<4xf32>
}
