!s = tensor<f32>
!v = tensor<4xf32>
!m = tensor<4x4xf32>
!i = tensor<i32>
!b = tensor<4xi1>
!c = tensor<4xcomplex<f32>>
func.func @elementwise(%v: !v, %s: !s) {
  %zero = mhlo.constant {note} dense<0.0> : !v
  %id = mhlo.replica_id : tensor<ui32>
  %sum = mhlo.add %v, %zero : !v
  %narrow = mhlo.convert %v : (!v) -> tensor<4xbf16>
  %exp = mhlo.exponential %v {result_accuracy = #mhlo.result_accuracy<atol = 1.0e-5, ulps = 2, mode = #mhlo.result_accuracy_mode<TOLERANCE>>} : !v
  %less = mhlo.compare LT, %v, %sum, TOTALORDER : (!v, !v) -> !b
  %least = mhlo.select %less, %v, %sum : !b, !v
  %held = mhlo.clamp %s, %v, %s : (!s, !v, !s) -> !v
  %c = mhlo.complex %v, %v : !c
  %half = mhlo.reduce_precision %v, format = e5m10 : !v
  %square = mhlo.reshape %v : (!v) -> tensor<2x2xf32>
  return
}
func.func @regions(%m: !m, %s: !s, %i: !i) {
  %rows = mhlo.reduce(%m init: %s) applies mhlo.maximum across dimensions = [1] : (!m, !s) -> !v
  %last = mhlo.reduce(%m init: %s) across dimensions = [0] {note} : (!m, !s) -> !v
   reducer(%a: !s, %b: !s) {
    mhlo.return %b : !s
  }
  %end:2 = mhlo.while(%n = %i, %x = %s) : !i, !s attributes {note}
  cond {
    %go = mhlo.compare NE, %n, %i : (!i, !i) -> tensor<i1>
    mhlo.return %go : tensor<i1>
  } do {
    mhlo.return %n, %x : !i, !s
  }
  return
}
func.func @others(%v: !v, %image: tensor<1x8x3xf32>, %kernel: tensor<2x3x5xf32>) {
  %conv = mhlo.convolution(%image, %kernel) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f],
    window = {pad = [[0, 1]], stride = [2], reverse = [0]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x8x3xf32>, tensor<2x3x5xf32>) -> tensor<1x4x5xf32>
  %token = mhlo.create_token : !mhlo.token
  %both = mhlo.after_all %token, %token : !mhlo.token
  %pair = mhlo.tuple %v, %both : tuple<!v, !mhlo.token>
  %first = mhlo.get_tuple_element %pair[0] : (tuple<!v, !mhlo.token>) -> !v
  %kept:2 = mhlo.optimization_barrier %v, %first : !v, !v
  %called = mhlo.custom_call @kernel(%v) {has_side_effect = false} : (!v) -> !v
  %named = mhlo.composite "demo.same" %v {decomposition = @same} : (!v) -> !v
  return
}
func.func private @same(!v) -> !v
func.func @scan(%v: !v, %s: !s) {
  %sums, %total = mhlo.scan(%v) inits (%s) dimension=0 attributes {is_reverse = true} {
  ^bb0(%x: !s, %carry: !s):
    %sum = mhlo.add %x, %carry : !s
    mhlo.return %sum, %sum : !s, !s
  } : (!v, !s) -> (!v, !s)
  return
}
func.func @own(%v: !v) {
  %top, %places = mhlo.topk(%v, k = 2, largest = false) : !v -> (tensor<2xf32>, tensor<2xi32>)
  mhlo.trace %v, "tag" : !v
  return
}
