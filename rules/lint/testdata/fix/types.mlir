#a = #hal.device.promise<@a>
#b = #hal.device.promise<@b>

func.func @dynamic(%x: tensor<?x2x?xf32> {iree.abi.affinity = #a}, %n: index) -> tensor<4xf32> {
  %y = flow.dispatch @k::@k(%x) {stream.affinity = #b} : (tensor<?x2x?xf32>{%n, %n}) -> tensor<4xf32>
  return %y : tensor<4xf32>
}

func.func @torch(%big: !torch.vtensor<[?,64],si64> {iree.abi.affinity = #a}, %0: !torch.vtensor<[?,1],si64> {iree.abi.affinity = #b}) -> !torch.vtensor<[?,64],si64> {
  %1 = torch.aten.mul.Tensor %big, %0 : !torch.vtensor<[?,64],si64>, !torch.vtensor<[?,1],si64> -> !torch.vtensor<[?,64],si64>
  return %1 : !torch.vtensor<[?,64],si64>
}

func.func @captured(%big: tensor<64xf32> {iree.abi.affinity = #a}, %x: tensor<4xf32> {iree.abi.affinity = #b}, %i: index) -> tensor<64xf32> {
  %y = flow.dispatch.region -> (tensor<64xf32>) {
    %z = tensor.insert_slice %x into %big[0] [4] [1] : tensor<4xf32> into tensor<64xf32>
    flow.return %z : tensor<64xf32>
  }
  return %y : tensor<64xf32>
}
