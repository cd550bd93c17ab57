// Two layers on a mesh, for random edits.
module {
  sdy.mesh @mesh = <["data"=2, "model"=4]>
  func.func private @activate(%h: tensor<8x16xf32>) -> tensor<8x16xf32> {
    %t = stablehlo.tanh %h : tensor<8x16xf32>
    return %t : tensor<8x16xf32>
  }
  func.func public @main(%x: tensor<8x16xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>},
      %w: tensor<16x16xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}) -> tensor<8x16xf32> {
    %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<8x16xf32>, tensor<16x16xf32>) -> tensor<8x16xf32>
    %1 = call @activate(%0) : (tensor<8x16xf32>) -> tensor<8x16xf32>
    %2 = stablehlo.constant dense<1.0> : tensor<8x16xf32>
    %3 = stablehlo.add %1, %2 : tensor<8x16xf32>
    %4 = sdy.sharding_constraint %3 <@mesh, [{"model"}, {}]> : tensor<8x16xf32>
    %5 = stablehlo.multiply %4, %x : tensor<8x16xf32>
    %6 = stablehlo.dot_general %5, %w, contracting_dims = [1] x [1] : (tensor<8x16xf32>, tensor<16x16xf32>) -> tensor<8x16xf32>
    %7 = sdy.sharding_constraint %6 <@mesh, [{?}, {?}]> : tensor<8x16xf32>
    return %7 : tensor<8x16xf32>
  }
}
