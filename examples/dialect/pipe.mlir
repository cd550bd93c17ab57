func.func private @smooth() -> tensor<4xf32> {
  %zero = arith.constant {stream.affinity = #hal.device.promise<@gpu>} dense<0.0> : tensor<4xf32>
  %step = arith.constant {stream.affinity = #hal.device.promise<@cpu>} dense<1.0> : tensor<4xf32>
  %total = pipe.repeat 8 from %zero : tensor<4xf32> {
  ^bb0(%partial: tensor<4xf32>):
    %sum = pipe.accumulate sum %step into %partial by 0.5 : tensor<4xf32>
    pipe.next %sum : tensor<4xf32>
  }
  return %total : tensor<4xf32>
}
