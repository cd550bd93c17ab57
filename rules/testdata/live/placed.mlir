// A model on two devices, with calls, a loop and globals, for random edits.
module {
  util.global private @left {stream.affinity = #hal.device.promise<@a>} : tensor<4xf32>
  util.global private @right {stream.affinity = #hal.device.promise<@b>} : tensor<4xf32>
  util.global private mutable @state : tensor<4xf32>
  util.func private @scale(%t: tensor<4xf32>, %w: tensor<4xf32>) -> tensor<4xf32> {
    %scaled = flow.dispatch @k::@mul(%t, %w) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    util.return %scaled : tensor<4xf32>
  }
  util.func public @main(%input: !hal.buffer_view, %n: index) -> !hal.buffer_view {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = hal.tensor.import on(#hal.device.promise<@a>) %input : !hal.buffer_view -> tensor<4xf32>
    %1 = util.global.load @left : tensor<4xf32>
    %2 = util.global.load @right : tensor<4xf32>
    %3 = util.call @scale(%0, %1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %4 = flow.tensor.transfer %3 : tensor<4xf32> to #hal.device.promise<@b>
    %5 = util.call @scale(%4, %2) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %6 = flow.tensor.transfer %3 : tensor<4xf32> to #hal.device.promise<@b>
    %7 = flow.tensor.transfer %6 : tensor<4xf32> to #hal.device.promise<@a>
    %8 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %5) -> (tensor<4xf32>) {
      %moved = flow.tensor.transfer %1 : tensor<4xf32> to #hal.device.promise<@b>
      %next = flow.dispatch @k::@add(%sum, %moved) : (tensor<4xf32>, tensor<4xf32>) -> %sum
      scf.yield %next : tensor<4xf32>
    }
    %9 = flow.dispatch @k::@add(%8, %7) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %10 = arith.constant dense<1.0> : tensor<4xf32>
    %11 = util.global.load @state : tensor<4xf32>
    %12 = flow.dispatch @k::@add(%10, %11) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    util.global.store %12, @state : tensor<4xf32>
    %13 = hal.tensor.export %9 : tensor<4xf32> -> !hal.buffer_view
    util.return %13 : !hal.buffer_view
  }
}
