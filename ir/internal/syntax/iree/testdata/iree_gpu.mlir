!t = tensor<4xf32>
!ix = vector<4xindex>
func.func @f(%t: !t, %ix: !ix, %n: index, %x: f32) {
  %synced = iree_gpu.barrier_region ins(%t : !t) {
  ^bb0(%inner: !t):
    iree_gpu.yield %inner : !t
  } : !t
  %seen = iree_gpu.value_barrier %synced : !t
  iree_gpu.global_subgroup_barrier
  %resource = iree_gpu.buffer_resource_cast %t cacheSwizzleStride(%n) : !t
  %copied = iree_gpu.async_dma %t[%ix] to %t[%n], vector<4xf32> in_bounds [true] : !t [!ix], !t -> !t
  %gathered = iree_gpu.coalesced_gather_dma %t[%ix] into %t lane(%n) : !t, !ix, !t, index -> !t
  %prefix, %total = iree_gpu.subgroup_scan inclusive(%x) cluster(size = 4, stride = 2) {
  ^bb0(%a: f32, %b: f32):
    iree_gpu.yield %a : f32
  } : f32
  return
}
