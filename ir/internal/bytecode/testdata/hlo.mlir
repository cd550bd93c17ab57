// hlo.mlirbc is this file as jaxlib 0.10.2 writes it.
"t.stablehlo"() {
  a = #stablehlo.channel_handle<handle = 2, type = 1>,
  b = [#stablehlo<comparison_direction LT>, #stablehlo<comparison_type UNSIGNED>, #stablehlo<fft_type IRFFT>, #stablehlo<precision HIGHEST>],
  c = [#stablehlo<rng_algorithm PHILOX>, #stablehlo<rng_distribution NORMAL>, #stablehlo<transpose ADJOINT>],
  d = #stablehlo.conv<[b, 1, 0, f]x[0, o, 1, i]->[f, b, 0, 1]>,
  e = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2, 3], rhs_contracting_dimensions = [4, 5]>,
  f = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [2], operand_batching_dims = [3], start_indices_batching_dims = [4], start_index_map = [5], index_vector_dim = 6>,
  g = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [5]>,
  h = #stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = [2]>,
  i = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>,
  j = #stablehlo.result_accuracy<atol = 5.000000e-01, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>,
  k = [!stablehlo.token, tensor<?x2xf32, #stablehlo.bounds<8, ?>>],
  l = [#chlo<comparison_direction GE>, #chlo<comparison_type FLOAT>]
} : () -> ()
"t.sdy"() {
  a = #sdy.mesh<["x"=4, "y"=2], device_ids=[7, 6, 5, 4, 3, 2, 1, 0]>,
  b = #sdy.sharding<@mesh, [{"x":(1)2, ?}p1, {}, {?}], replicated={"y"}>,
  c = #sdy.sharding_per_value<[<mesh<["x"=2]>, [{"x"}]>, <@mesh, [], unreduced={"x", "y"}>]>,
  d = #sdy.op_sharding_rule<([ij, k], [])->([i, k]) {i=2, j=4, k=8} reduction={j} permutation={i, k}, custom>,
  e = [#sdy<manual_axes{"x", "y"}>, #sdy<axis_ref_list{"x"}>, #sdy<list_of_axis_ref_lists[{"x"}, {}]>, #sdy<all_to_all_param_list[{"x"}: 0->1]>]
} : () -> ()
"t.mhlo"() {
  a = #mhlo.channel_handle<handle = 2, type = 1>,
  b = [#mhlo<comparison_direction LT>, #mhlo<comparison_type UNSIGNED>, #mhlo<fft_type IRFFT>, #mhlo<precision HIGHEST>],
  c = [#mhlo.rng_algorithm<PHILOX>, #mhlo.rng_distribution<NORMAL>, #mhlo<transpose ADJOINT>],
  d = #mhlo.conv<[b, 1, 0, f]x[0, o, 1, i]->[f, b, 0, 1]>,
  e = #mhlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [3]>,
  f = #mhlo.gather<offset_dims = [1], collapsed_slice_dims = [2], operand_batching_dims = [3], start_indices_batching_dims = [4], start_index_map = [5], index_vector_dim = 6>,
  g = #mhlo.scatter<update_window_dims = [1], inserted_window_dims = [2], input_batching_dims = [3], scatter_indices_batching_dims = [4], scatter_dims_to_operand_dims = [5], index_vector_dim = 6>,
  h = #mhlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = [2]>,
  i = [#mhlo<kind sharding>, #mhlo<fusion_kind kOutput>, #mhlo<custom_call_schedule EARLIEST>],
  k = [!mhlo.token, !mhlo.async_bundle<tensor<f32>, tensor<i1>>, tensor<?x2xf32, #mhlo.type_extensions<bounds = [8, ?]>>]
} : () -> ()
