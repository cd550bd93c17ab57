!v = tensor<4xf32>
func.func @f(%v: !v, %x: f32, %n: index) {
  %i = iree_linalg_ext.index 0 : index
  %gathered = iree_linalg_ext.gather dimension_map = [0] ins(%v, %v : !v, !v) outs(%v : !v) -> !v
  %scattered = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false) ins(%v, %v, %v : !v, !v, !v) outs(%v : !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v
  %mapped = iree_linalg_ext.map_store %v into %v {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } : !v into !v -> !v
  %scanned:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%v : !v) outs(%v, %v : !v, !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v, !v
  %sorted = iree_linalg_ext.sort dimension(0) outs(%v : !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v
  %top:2 = iree_linalg_ext.topk dimension(0) ins(%v : !v) outs(%v, %v : !v, !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v, !v
  %best = iree_linalg_ext.topk_v2 dimension(0) is_sorted ins(%v : !v) outs(%v : !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v
  %most:2 = iree_linalg_ext.arg_compare dimension(0) ins(%v : !v) outs(%v, %v : !v, !v) index_base(%n : index) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v, !v
  %attended = iree_linalg_ext.attention {indexing_maps = []} ins(%v, %v, %v, %x, %v : !v, !v, !v, f32, !v) outs(%v : !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v
  %online:3 = iree_linalg_ext.online_attention {indexing_maps = []} ins(%v, %v, %v, %x, %v : !v, !v, !v, f32, !v) outs(%v, %v, %v : !v, !v, !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v, !v, !v
  %reduced = iree_linalg_ext.exp_reduction {indexing_maps = [], iterator_types = [], exp_reduced_operands = [1]} ins(%v : !v) outs(%v : !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v
  %custom = iree_linalg_ext.custom_op {indexing_maps = [], iterator_types = [#iree_linalg_ext.iterator_type<parallel>]} ins(%v : !v) outs(%v : !v) {
  ^bb0(%a: f32, %b: f32):
    iree_linalg_ext.yield %a : f32
  } -> !v
  %spectrum:2 = iree_linalg_ext.fft ins(%n, %v, %v : index, !v, !v) outs(%v, %v : !v, !v) : !v, !v
  %filter = iree_linalg_ext.winograd.filter_transform output_tile_size(6) kernel_size(3) kernel_dimensions([0, 1]) ins(%v : !v) outs(%v : !v) -> !v
  %image = iree_linalg_ext.winograd.input_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2]) ins(%v : !v) outs(%v : !v) -> !v
  %columns = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [%n] offsets = [0, %n] output_sizes = [[2], [%n, 3]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1] input_pad_low = [1] input_pad_high = [%n]
    pad_value(%x : f32) ins(%v : !v) outs(%v : !v) -> !v
  return
}
