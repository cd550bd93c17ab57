!v = tensor<4xf32>
!s = tensor<f32>
func.func @structured(%v: !v, %s: !s) {
  %attended = tm_tensor.attention ins(%v, %v, %v : !v, !v, !v) outs(%v : !v) -> !v
  %scanned:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%v : !v) outs(%v, %s : !v, !s) {
  ^bb0(%a: f32, %b: f32):
    tm_tensor.yield %a : f32
  } -> !v, !s
  %scattered = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%v, %v : !v, !v) outs(%v : !v) {
  ^bb0(%a: f32, %b: f32):
    tm_tensor.yield %a : f32
  } -> !v
  %sorted = tm_tensor.sort dimension(0) outs(%v : !v) {
  ^bb0(%a: f32, %b: f32):
    tm_tensor.yield %a : f32
  } -> !v
  return
}
