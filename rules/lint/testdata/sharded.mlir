// A large tensor is reported where it first is whole, unless it is stated to be and is not huge.
sdy.mesh @m = <["x"=8]>
// expected-warning @below {{[replicated-tensor] %huge takes 64 MiB on each of 8 devices}}
func.func @main(%huge: tensor<4096x4096xf32> {sdy.sharding = #sdy.sharding<@m, [{}, {}]>},
                %weights: tensor<1024x1024xf32> {sdy.sharding = #sdy.sharding<@m, [{}, {}]>},
                %whole: tensor<2048xf32>, %split: tensor<2048xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) {
  // expected-warning @below {{[replicated-tensor] %outer takes 16 MiB}}
  %outer = stablehlo.dot_general %whole, %whole, contracting_dims = [] x [] : (tensor<2048xf32>, tensor<2048xf32>) -> tensor<2048x2048xf32>
  %same = stablehlo.abs %outer : tensor<2048x2048xf32>
  %fine = stablehlo.broadcast_in_dim %split, dims = [0] : (tensor<2048xf32>) -> tensor<2048x2048xf32>
  return
}

// -----

sdy.mesh @m = <["x"=2]>
func.func @main(%h: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}, %w: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>},
                %go: tensor<i1>) -> tensor<8x8xf32> {
  %once = stablehlo.dot %h, %w : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>
  // expected-note @below {{the loop}}
  %last = stablehlo.while(%t = %once) : tensor<8x8xf32>
  cond {
    stablehlo.return %go : tensor<i1>
  } do {
    // expected-warning @below {{all-gather of 256 bytes, in each iteration}}
    %next = stablehlo.dot %t, %w : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>
    stablehlo.return %next : tensor<8x8xf32>
  }
  return %last : tensor<8x8xf32>
}

// -----

sdy.mesh @m = <["x"=2, "y"=2]>
// expected-note @below {{this states that %rows is}}
// expected-note @below {{this states that %columns is}}
func.func @main(%rows: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}, %columns: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{}, {"x"}]>},
                %other: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{}, {"y"}]>}) {
  // expected-warning @below {{[conflicting-shardings]}}
  %clash = stablehlo.add %rows, %columns : tensor<8x8xf32>
  %both = stablehlo.add %rows, %other : tensor<8x8xf32>
  return
}

// -----

sdy.mesh @m = <["x"=4]>
func.func @main(%a: tensor<8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) {
  // expected-warning @below {{[indivisible-dimension] dimension 0 of %six has size 6, which the 4 shards}}
  %six = stablehlo.slice %a [0:6] : (tensor<8xf32>) -> tensor<6xf32>
  %same = stablehlo.abs %six : tensor<6xf32>
  %four = stablehlo.slice %a [0:4] : (tensor<8xf32>) -> tensor<4xf32>
  %last = stablehlo.slice %a [7:8] : (tensor<8xf32>) -> tensor<1xf32>
  %end = stablehlo.slice %a [5:8] : (tensor<8xf32>) -> tensor<3xf32>
  %start = stablehlo.slice %a [0:5] : (tensor<8xf32>) -> tensor<5xf32>
  %rolled = stablehlo.concatenate %end, %start, dim = 0 : (tensor<3xf32>, tensor<5xf32>) -> tensor<8xf32>
  return
}

// -----

sdy.mesh @m = <["x"=2, "y"=2]>
func.func @main(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}) -> (tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>) {
  // expected-warning @below {{[ineffective-annotation] %a is already stated}}
  %again = sdy.sharding_constraint %a <@m, [{"x"}, {}]> : tensor<8x8xf32>
  // expected-warning @below {{[ineffective-annotation] the constraint names no axis}}
  %open = sdy.sharding_constraint %again <@m, [{?}, {?}]> : tensor<8x8xf32>
  // expected-warning @below {{[ineffective-annotation] nothing uses}}
  %dropped = sdy.sharding_constraint %a <@m, [{"x"}, {"y"}]> : tensor<8x8xf32>
  %b = stablehlo.abs %a : tensor<8x8xf32>
  // expected-note @below {{[redundant-constraint]}}
  %repeated = sdy.sharding_constraint %b <@m, [{"x"}, {}]> : tensor<8x8xf32>
  %c = stablehlo.negate %a : tensor<8x8xf32>
  %finer = sdy.sharding_constraint %c <@m, [{"x"}, {"y"}]> : tensor<8x8xf32>
  return %open, %repeated, %finer : tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>
}
