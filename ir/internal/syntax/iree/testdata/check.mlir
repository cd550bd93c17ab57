!v = tensor<4xf32>
func.func @f(%d: !hal.device, %i: i32, %v: !v) {
  check.expect_true(%i) : i32
  check.expect_all_true<%d>(%v) : !v
  check.expect_eq<%d>(%v, %v) : !v
  check.expect_eq_const<%d>(%v, dense<1.0> : !v) : !v
  check.expect_almost_eq(%v, %v, atol 0.5, rtol 0.25) : !v
  check.expect_almost_eq_const(%v, dense<1.0> : !v, atol 0.5) : !v
  check.expect_close %v, %v, max_ulp_difference = 3, min_ulp_difference = 1 : !v, !v
  check.expect_serialized_eq %v, probe_id = "p", iter = 2 : !v
  return
}
