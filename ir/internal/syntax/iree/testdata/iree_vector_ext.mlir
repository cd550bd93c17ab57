!v = vector<4xf32>
!t = tensor<4xf32>
!ix = vector<4xindex>
func.func @f(%v: !v, %t: !t, %ix: !ix, %n: index, %x: f32) {
  %laid = iree_vector_ext.to_layout %v to layout(#iree_vector_ext.nested_layout<batch_tile = [4]>) : !v
  %mine = iree_vector_ext.to_simt %laid : !v -> vector<1xf32>
  %gathered = iree_vector_ext.transfer_gather %t[%n] [%ix : !ix], %x {indexing_maps = []} : !t, !v
  %scattered = iree_vector_ext.transfer_scatter %v into %t[%n] [%ix : !ix] {indexing_maps = []} : !v, !t -> !t
  %most, %place = iree_vector_ext.arg_compare dimension(0) ins(%v : !v) inits(%v, %ix : !v, !ix) {
  ^bb0(%a: f32, %b: f32):
    iree_vector_ext.yield %a : f32
  } -> !v, !ix
  return
}
