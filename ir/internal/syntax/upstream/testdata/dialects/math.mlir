module {
  func.func @functions(%x: tensor<2xf32>, %n: tensor<2xi32>) {
    %sin, %cos = math.sincos %x : tensor<2xf32>
    %nan = math.isnan %x : tensor<2xf32>
    %power = math.fpowi %x, %n fastmath<fast> : tensor<2xf32>, tensor<2xi32>
    return
  }
}
