!s = tensor<f32>
!v = tensor<4xf32>
!b = tensor<4xi1>
func.func @math(%v: !v, %s: !s) {
  %one = chlo.constant dense<1.0> : !v
  %erf = chlo.erf %v : !v -> !v
  %zeta = chlo.zeta %v, %one : !v, !v -> !v
  %less = chlo.broadcast_compare %v, %s {comparison_direction = #chlo<comparison_direction LT>} : (!v, !s) -> !b
  %least = chlo.broadcast_select %less, %v, %s : (!b, !v, !s) -> !v
  %top, %places = chlo.top_k(%v, k = 2) : !v -> (tensor<2xf32>, tensor<2xi32>)
  return
}
func.func @scan(%v: !v, %s: !s) {
  %sums, %total = chlo.scan(%v) inits (%s) dimension=0 attributes {is_reverse = true} {
  ^bb0(%x: !s, %carry: !s):
    %sum = stablehlo.add %x, %carry : !s
    stablehlo.return %sum, %sum : !s, !s
  } : (!v, !s) -> (!v, !s)
  return
}
