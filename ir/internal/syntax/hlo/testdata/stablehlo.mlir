!s = tensor<f32>
!v = tensor<4xf32>
!m = tensor<4x4xf32>
!i = tensor<i32>
!ix = tensor<1xi32>
!b = tensor<4xi1>
!c = tensor<4xcomplex<f32>>
func.func @elementwise(%v: !v, %s: !s) {
  %zero = stablehlo.constant {note} dense<0.0> : !v
  %id = stablehlo.replica_id : tensor<ui32>
  %sum = stablehlo.add %v, %zero : !v
  %narrow = stablehlo.convert %v : (!v) -> tensor<4xbf16>
  %exp = stablehlo.exponential %v {result_accuracy = #stablehlo.result_accuracy<atol = 1.0e-5, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : !v
  %less = stablehlo.compare LT, %v, %sum, TOTALORDER : (!v, !v) -> !b
  %least = stablehlo.select %less, %v, %sum : !b, !v
  %held = stablehlo.clamp %s, %v, %s : (!s, !v, !s) -> !v
  %c = stablehlo.complex %v, %v : !c
  %half = stablehlo.reduce_precision %v, format = e5m10 : !v
  %square = stablehlo.reshape %v : (!v) -> tensor<2x2xf32>
  return
}
func.func @regions(%m: !m, %s: !s, %i: !i) {
  %rows = stablehlo.reduce(%m init: %s) applies stablehlo.maximum across dimensions = [1] : (!m, !s) -> !v
  %last = stablehlo.reduce(%m init: %s) across dimensions = [0] {note} : (!m, !s) -> !v
   reducer(%a: !s, %b: !s) {
    stablehlo.return %b : !s
  }
  %end:2 = stablehlo.while(%n = %i, %x = %s) : !i, !s attributes {note}
  cond {
    %go = stablehlo.compare NE, %n, %i : (!i, !i) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    stablehlo.return %n, %x : !i, !s
  }
  return
}
func.func @others(%v: !v, %image: tensor<1x8x3xf32>, %kernel: tensor<2x3x5xf32>) {
  %conv = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f],
    window = {pad = [[0, 1]], stride = [2], reverse = [0]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x8x3xf32>, tensor<2x3x5xf32>) -> tensor<1x4x5xf32>
  %token = stablehlo.create_token : !stablehlo.token
  %both = stablehlo.after_all %token, %token : !stablehlo.token
  %pair = stablehlo.tuple %v, %both : tuple<!v, !stablehlo.token>
  %first = stablehlo.get_tuple_element %pair[0] : (tuple<!v, !stablehlo.token>) -> !v
  %kept:2 = stablehlo.optimization_barrier %v, %first : !v, !v
  %called = stablehlo.custom_call @kernel(%v) {has_side_effect = false} : (!v) -> !v
  %named = stablehlo.composite "demo.same" %v {decomposition = @same} : (!v) -> !v
  return
}
func.func private @same(!v) -> !v
func.func @shapes(%s: !s, %v: !v, %m: !m, %i: !i, %ix: !ix) {
  %count = stablehlo.iota dim = 0 : !v
  %some = stablehlo.dynamic_iota %ix, dim = 0 : (!ix) -> tensor<?xf32>
  %rows = stablehlo.broadcast %v, sizes = [4] : (!v) -> !m
  %columns = stablehlo.broadcast_in_dim %v, dims = [0] : (!v) -> !m
  %spread = stablehlo.dynamic_broadcast_in_dim %s, %ix, dims = [] : (!s, !ix) -> tensor<?xf32>
  %turned = stablehlo.transpose %m, dims = [1, 0] : (!m) -> !m
  %back = stablehlo.reverse %v, dims = [0] : !v
  %long = stablehlo.concatenate %v, %v, dim = 0 : (!v, !v) -> tensor<8xf32>
  %padded = stablehlo.pad %v, %s, low = [1], high = [0], interior = [1] : (!v, !s) -> tensor<8xf32>
  %size = stablehlo.get_dimension_size %v, dim = 0 : (!v) -> !i
  %bounded = stablehlo.set_dimension_size %v, %i, dim = 0 : (!v, !i) -> tensor<?xf32, #stablehlo.type_extensions<bounds = [4]>>
  %corner = stablehlo.slice %m [0:4:2, 1:2] : (!m) -> tensor<2x1xf32>
  %window = stablehlo.dynamic_slice %v, %i, sizes = [2] : (!v, !i) -> tensor<2xf32>
  return
}
func.func @algebra(%s: !s, %v: !v, %m: !m, %c: !c, %ix: !ix, %state: tensor<2xui64>) {
  %mv = stablehlo.dot %m, %v, precision = [HIGH, DEFAULT] : (!m, !v) -> !v
  %rows = stablehlo.dot_general %m, %m, batching_dims = [0] x [0], contracting_dims = [1] x [1],
    algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1,
      rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (!m, !m) -> !v
  %mm = stablehlo.einsum %m, %m, config = "ab,bc->ac" : (!m, !m) -> !m
  %diagonal = stablehlo.unary_einsum %m, config = "aa->a" : (!m) -> !v
  %root = stablehlo.cholesky %m, lower = true : !m
  %spectrum = stablehlo.fft %c, type = FFT, length = [4] : (!c) -> !c
  %noise = stablehlo.rng %s, %s, %ix, distribution = NORMAL : (!s, !s, !ix) -> !v
  %next, %bits = stablehlo.rng_bit_generator %state, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<4xui32>)
  %row = "stablehlo.gather"(%m, %ix) {slice_sizes = array<i64: 1, 4>, dimension_numbers = #stablehlo.gather<
    start_index_map = [0], offset_dims = [0], collapsed_slice_dims = [0], operand_batching_dims = [], index_vector_dim = 0>} : (!m, !ix) -> !v
  return
}
