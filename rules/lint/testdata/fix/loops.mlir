#a = #hal.device.promise<@a>
#b = #hal.device.promise<@b>

// The small tensor changes in each of 100 iterations, so the big one moves, before the loop.
func.func @f(%big: tensor<64xf32> {iree.abi.affinity = #a}, %x: tensor<4xf32> {iree.abi.affinity = #b}) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  %last = scf.for %i = %c0 to %c100 step %c1 iter_args(%state = %x) -> (tensor<4xf32>) {
    %mixed = flow.dispatch @k::@k(%state, %big) : (tensor<4xf32>, tensor<64xf32>) -> tensor<4xf32>
    %next = flow.dispatch @k::@k(%mixed) {stream.affinity = #b} : (tensor<4xf32>) -> tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  return %last : tensor<4xf32>
}

// A transfer leaves both loops, with the operations that prepare it.
func.func @g(%x: tensor<?xf32> {iree.abi.affinity = #a}, %n: index) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %c0 = arith.constant 0 : index
      %size = tensor.dim %x, %c0 : tensor<?xf32>
      %y = flow.tensor.transfer %x : tensor<?xf32>{%size} to #b
      %z = flow.dispatch @k::@k(%y) : (tensor<?xf32>{%size}) -> tensor<4xf32>
    }
  }
  return
}

// So does one in a loop of branches. One whose size the loop computes stays.
func.func @h(%x: tensor<4xf32> {iree.abi.affinity = #a}, %d: tensor<?xf32> {iree.abi.affinity = #a}, %again: i1, %n: index) {
  cf.br ^head(%n : index)
^head(%i: index):
  %y = flow.tensor.transfer %x : tensor<4xf32> to #b
  %z = flow.tensor.transfer %d : tensor<?xf32>{%i} to #b
  cf.cond_br %again, ^head(%i : index), ^exit
^exit:
  return
}
