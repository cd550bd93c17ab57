module {
  tosa.variable @bias = dense<1.000000e+00> : tensor<2xf32>
  tosa.variable @scratch : tensor<?x2xf32>
  func.func @net(%x: tensor<2xf32>, %go: tensor<i1>) -> tensor<2xf32> {
    %bias = tosa.variable_read @bias : tensor<2xf32>
    %most = tosa.maximum %x, %bias {nan_mode = IGNORE} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %picked = tosa.cond_if %go (%a = %most) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
    ^bb0(%a: tensor<2xf32>):
      tosa.yield %a : tensor<2xf32>
    } else {
    ^bb0(%b: tensor<2xf32>):
      tosa.yield %b : tensor<2xf32>
    }
    %last:2 = tosa.while_loop (%value = %picked, %more = %go) : (tensor<2xf32>, tensor<i1>) -> (tensor<2xf32>, tensor<i1>) {
      tosa.yield %more : tensor<i1>
    } do {
    ^bb0(%value: tensor<2xf32>, %more: tensor<i1>):
      tosa.yield %value, %more : tensor<2xf32>, tensor<i1>
    }
    %small = quant.qcast %last#0 : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:0, {5.000000e-01,2.000000e+00:-3}>>
    %back = quant.dcast %small : tensor<2x!quant.uniform<i8:f32:0, {5.000000e-01,2.000000e+00:-3}>> to tensor<2xf32>
    return %back : tensor<2xf32>
  }
}
