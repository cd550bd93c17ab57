!t = tensor<4xf32>
!m = memref<4xf32>
func.func @f(%m: !m, %n: index) {
  %t = iree_codegen.load_from_buffer %m : !m -> !t
  iree_codegen.store_to_buffer %t, %m : !t into !m
  %base, %offset, %size, %stride = iree_codegen.extract_strided_metadata %m : !m -> memref<f32>, index, index, index
  %null = iree_codegen.null_pointer
  %apart = iree_codegen.fusion_barrier %t : !t
  %lane = iree_codegen.index_hint %n(#iree_gpu.lane_constant<16>) : index
  %swizzled = iree_codegen.swizzle_hint %m[#iree_codegen.rotate_rows<64, 4>] : !m
  iree_codegen.workgroup_count_hint(%n, 1)
  %tiles:2 = iree_codegen.query_tile_sizes !t -> index, index
  iree_codegen.dispatch_config @f workgroup_size = [64, 1, 1] subgroup_size = 32 {
  ^bb0(%work: index):
    iree_codegen.yield %work : index
  }
  %product = iree_codegen.inner_tiled ins(%t, %t) outs(%t) {indexing_maps = [], iterator_types = [], kind = #iree_gpu.mma_layout<MFMA_F32_16x16x4_F32>} : !t, !t into !t
  %called = iree_codegen.ukernel.generic "pack" ins(%t : !t) outs(%t : !t) (%n : index) fn_def_attrs {fast} strided_dims([[0]]) -> !t
  iree_codegen.smt.constraints target = <set = 0>, pipeline = #iree_codegen.no_pipeline, knobs = {} dims(%n) {
  ^bb0(%dim: !smt.int, %fits: !smt.bool):
    %knob = iree_codegen.smt.knob "tile" : !smt.int
    %tile = iree_codegen.smt.lookup %knob [0, 1] -> [16, 32] : !smt.int
    iree_codegen.smt.assert %fits, "{} fits", %tile : !smt.bool, !smt.int
  }
  return
}
