// Each op with a `want` must get that sharding, or none for "". The answers are those of
// sdy-propagation-pipeline in jaxlib 0.10.2, without the quotes around axes.

// Forward and backward through a product, and a reduction.
sdy.mesh @m = <["x"=2, "y"=4]>
func.func @main(%a: tensor<8x16xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}, %b: tensor<16x8xf32>, %zero: tensor<f32>)
    -> (tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{?}, {"y"}]>}, tensor<8xf32>) {
  %n = stablehlo.negate %b {want = "[{}, {y}]"} : tensor<16x8xf32>
  %p = stablehlo.dot_general %a, %n, contracting_dims = [1] x [0] {want = "[{x}, {y}]"} : (tensor<8x16xf32>, tensor<16x8xf32>) -> tensor<8x8xf32>
  %t = stablehlo.transpose %p, dims = [1, 0] {want = "[{y}, {x}]"} : (tensor<8x8xf32>) -> tensor<8x8xf32>
  %r = stablehlo.reduce(%t init: %zero) applies stablehlo.add across dimensions = [0] {want = "[{x}]"} : (tensor<8x8xf32>, tensor<f32>) -> tensor<8xf32>
  return %p, %r : tensor<8x8xf32>, tensor<8xf32>
}

// -----

// A reshape cuts an axis into sub-axes, and joins them again. A minor factor waits for the major one.
sdy.mesh @m = <["x"=8]>
func.func @main(%a: tensor<16xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}, %b: tensor<4x8xf32> {sdy.sharding = #sdy.sharding<@m, [{}, {"x"}]>})
    -> (tensor<16xf32>, tensor<32xf32>) {
  %cut = stablehlo.reshape %a {want = "[{x:(1)2}, {x:(2)4}]"} : (tensor<16xf32>) -> tensor<2x8xf32>
  %joined = stablehlo.reshape %cut {want = "[{x}]"} : (tensor<2x8xf32>) -> tensor<16xf32>
  %strided = stablehlo.reshape %b {want = ""} : (tensor<4x8xf32>) -> tensor<32xf32>
  return %joined, %strided : tensor<16xf32>, tensor<32xf32>
}

// -----

// Operands that contradict each other give their common prefix. The larger operand wins an axis.
sdy.mesh @m = <["x"=2, "y"=2, "z"=2]>
func.func @main(%a: tensor<8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x", "y"}]>}, %b: tensor<8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x", "z"}]>},
                %small: tensor<4x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}, %large: tensor<8x64xf32> {sdy.sharding = #sdy.sharding<@m, [{}, {"x"}]>})
    -> (tensor<8xf32>, tensor<4x64xf32>) {
  %sum = stablehlo.add %a, %b {want = "[{x}]"} : tensor<8xf32>
  %p = stablehlo.dot %small, %large {want = "[{}, {x}]"} : (tensor<4x8xf32>, tensor<8x64xf32>) -> tensor<4x64xf32>
  return %sum, %p : tensor<8xf32>, tensor<4x64xf32>
}

// -----

// Open dimensions grow, closed ones do not, and a replicated axis stays out.
sdy.mesh @m = <["x"=2, "y"=2, "z"=2]>
func.func @main(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x", "y"}, {"z"}]>}) -> (tensor<8x8xf32>, tensor<8x8xf32>) {
  %open = stablehlo.abs %a {want = "[{x, y}, {}]", sdy.sharding = #sdy.sharding_per_value<[<@m, [{"x", ?}, {}]>]>} : tensor<8x8xf32>
  %barred = stablehlo.abs %a {want = "[{x}, {z}]", sdy.sharding = #sdy.sharding_per_value<[<@m, [{?}, {?}], replicated={"y"}>]>} : tensor<8x8xf32>
  return %open, %barred : tensor<8x8xf32>, tensor<8x8xf32>
}

// -----

// The lower priority number goes first, wherever it stands.
sdy.mesh @m = <["x"=2, "y"=2]>
func.func @main(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}p2, {"y"}p2]>}, %b: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{?}, {"x"}p1]>})
    -> (tensor<8x8xf32>, tensor<8x8xf32>) {
  %sum = stablehlo.add %a, %b {want = "[{}, {x}]"} : tensor<8x8xf32>
  %late = stablehlo.abs %a {want = "[{x}, {y}]"} : tensor<8x8xf32>
  return %sum, %late : tensor<8x8xf32>, tensor<8x8xf32>
}

// -----

// A group shares a sharding, a barrier stops one, and a constant passes none between its uses.
sdy.mesh @m = <["x"=2]>
func.func @main(%a: tensor<8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}, %b: tensor<8xf32>, %c: tensor<8xf32>)
    -> (tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) {
  %twin = stablehlo.abs %b {want = "[{x}]"} : tensor<8xf32>
  %first = stablehlo.abs %a : tensor<8xf32>
  sdy.sharding_group %first group_id=0 : tensor<8xf32>
  sdy.sharding_group %twin group_id=0 : tensor<8xf32>
  %barrier = sdy.propagation_barrier %first allowed_direction=BACKWARD : tensor<8xf32>
  %after = stablehlo.abs %barrier {want = ""} : tensor<8xf32>
  %iota = stablehlo.iota dim = 0 : tensor<8xf32>
  %one = stablehlo.add %a, %iota {want = "[{x}]"} : tensor<8xf32>
  %other = stablehlo.add %c, %iota {want = ""} : tensor<8xf32>
  return %twin, %after, %one, %other : tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>
}

// -----

// Each call has its own copy of the function, and a closed constraint holds for its input's other uses.
sdy.mesh @m = <["x"=2]>
func.func @main(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}) -> (tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>) {
  %rows = call @f(%a) {want = "[{x}, {}]"} : (tensor<8x8xf32>) -> tensor<8x8xf32>
  %made = stablehlo.abs %a {want = "[{}, {x}]"} : tensor<8x8xf32>
  %held = sdy.sharding_constraint %made <@m, [{}, {"x"}]> : tensor<8x8xf32>
  %columns = call @f(%made) {want = "[{}, {x}]"} : (tensor<8x8xf32>) -> tensor<8x8xf32>
  return %rows, %columns, %held : tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>
}
func.func private @f(%t: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %n = stablehlo.negate %t : tensor<8x8xf32>
  return %n : tensor<8x8xf32>
}

// -----

// An axis that enters a loop's body reaches what the loop starts from, and the branches after it.
sdy.mesh @m = <["x"=2]>
func.func @main(%start: tensor<8xf32>, %step: tensor<8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}, %go: tensor<i1>, %which: tensor<i32>, %other: tensor<8xf32>)
    -> tensor<8xf32> {
  %first = stablehlo.abs %start {want = "[{x}]"} : tensor<8xf32>
  %last = stablehlo.while(%t = %first) : tensor<8xf32> attributes {want = "[{x}]"}
  cond {
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %t, %step : tensor<8xf32>
    stablehlo.return %next : tensor<8xf32>
  }
  %chosen = "stablehlo.case"(%which) ({
    stablehlo.return %last : tensor<8xf32>
  }, {
    %n = stablehlo.negate %other {want = "[{x}]"} : tensor<8xf32>
    stablehlo.return %n : tensor<8xf32>
  }) {want = "[{x}]"} : (tensor<i32>) -> tensor<8xf32>
  return %chosen : tensor<8xf32>
}

// -----

// Free axes pass through a manual computation, whose body does not see the manual ones.
sdy.mesh @m = <["x"=2, "y"=2]>
func.func @main(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x", "y"}, {}]>}) -> tensor<8x8xf32> {
  %r = sdy.manual_computation(%a) in_shardings=[<@m, [{"x", ?}, {?}]>] out_shardings=[<@m, [{"x", ?}, {?}]>] manual_axes={"x"} (%tile: tensor<4x8xf32>) {
    %n = stablehlo.negate %tile {want = "[{y}, {}]"} : tensor<4x8xf32>
    sdy.return %n : tensor<4x8xf32>
  } : (tensor<8x8xf32>) -> tensor<8x8xf32>
  %after = stablehlo.abs %r {want = "[{x, y}, {}]"} : tensor<8x8xf32>
  return %after : tensor<8x8xf32>
}

// -----

// Lookups, windows, slices, and an op that states its own factors.
sdy.mesh @m = <["x"=2, "y"=2]>
func.func @main(%table: tensor<64x8xf32> {sdy.sharding = #sdy.sharding<@m, [{}, {"y"}]>}, %ids: tensor<4x1xi32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>},
                %image: tensor<4x8x2xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}, {}]>}, %kernel: tensor<3x2x6xf32> {sdy.sharding = #sdy.sharding<@m, [{}, {}, {"y"}]>},
                %at: tensor<i32>) -> (tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x6x6xf32>, tensor<8x4xf32>) {
  %rows = "stablehlo.gather"(%table, %ids) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>,
    slice_sizes = array<i64: 1, 8>}> {want = "[{x}, {y}]"} : (tensor<64x8xf32>, tensor<4x1xi32>) -> tensor<4x8xf32>
  %fixed = stablehlo.slice %rows [0:4, 0:4] {want = "[{x}, {y}]"} : (tensor<4x8xf32>) -> tensor<4x4xf32>
  %moving = stablehlo.dynamic_slice %rows, %at, %at, sizes = [4, 4] {want = "[{x}, {}]"} : (tensor<4x8xf32>, tensor<i32>, tensor<i32>) -> tensor<4x4xf32>
  %features = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64, want = "[{x}, {}, {y}]"} : (tensor<4x8x2xf32>, tensor<3x2x6xf32>) -> tensor<4x6x6xf32>
  %turned = stablehlo.custom_call @turn(%rows) {want = "[{y}, {x}]", sdy.sharding_rule = #sdy.op_sharding_rule<([i, j])->([j, i]) {i=4, j=8}, custom>}
    : (tensor<4x8xf32>) -> tensor<8x4xf32>
  return %fixed, %moving, %features, %turned : tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x6x6xf32>, tensor<8x4xf32>
}

// -----

// An op's result may be padded, but a call's keeps only the axes that divide it.
sdy.mesh @m = <["x"=8]>
func.func @main(%a: tensor<32xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) -> tensor<30xf32> {
  %r = call @trim(%a) {want = "[{x:(1)2}]"} : (tensor<32xf32>) -> tensor<30xf32>
  return %r : tensor<30xf32>
}
func.func private @trim(%a: tensor<32xf32>) -> tensor<30xf32> {
  %s = stablehlo.slice %a [0:30] {want = "[{x}]"} : (tensor<32xf32>) -> tensor<30xf32>
  return %s : tensor<30xf32>
}

// -----

// A sharding passes along the only dimension of a concatenation, but not of a sort.
sdy.mesh @m = <["x"=2]>
func.func @main(%a: tensor<8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) -> (tensor<16xf32>, tensor<8xf32>) {
  %twice = stablehlo.concatenate %a, %a, dim = 0 {want = "[{x}]"} : (tensor<8xf32>, tensor<8xf32>) -> tensor<16xf32>
  %sorted = "stablehlo.sort"(%a) <{dimension = 0 : i64}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %less = stablehlo.compare LT, %l, %r : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {want = ""} : (tensor<8xf32>) -> tensor<8xf32>
  return %twice, %sorted : tensor<16xf32>, tensor<8xf32>
}
