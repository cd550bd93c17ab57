#rows = #ttg.blocked<{order = [1, 0]}>
!shared = !ttg.memdesc<4x4xf32, #ttg.shared_memory, mutable>
!tile = tensor<4x4xf32, #rows>
!pointers = tensor<4x4x!tt.ptr<f32>, #rows>
tt.func @f(%x: !tile, %p: !pointers, %mask: tensor<4x4xi1, #rows>, %at: tensor<4x4xi32>, %i: i32) {
  %plain = ttg.convert_layout %x : tensor<4x4xf32, #ttg.blocked<{ order=[1 ,0] }>> -> tensor<4x4xf32>
  %wide = ttg.fp4_to_fp %at {axis = 1 : i32} : tensor<4x4xi32> -> tensor<4x8xf16>
  %scratch = ttg.global_scratch_alloc {alignment = 8 : i32, nbytes = 64 : i32} : !tt.ptr<i8>
  %buffer = ttg.local_alloc %x : (!tile) -> !shared
  %copied = ttg.async_copy_global_to_local %p, %buffer mask %mask other %x cacheModifier = ca : !pointers -> <4x4xf32, #ttg.shared_memory, mutable>
  %group = ttg.async_commit_group tokens %copied
  %done = ttg.async_wait %group {num = 0 : i32}
  %loaded = ttg.local_load %buffer token %done : !shared -> !tile
  ttg.local_store %loaded, %buffer : !tile -> !shared
  %old = ttg.local_atomic_scatter_rmw fadd, %buffer[%at], %x {axis = 0 : i32} : (!shared, !tile, tensor<4x4xi32>) -> !tile
  %turned = ttg.memdesc_trans %buffer {order = array<i32: 1, 0>} : !shared -> !shared
  %row = ttg.memdesc_index %buffer[%i] : !shared -> !ttg.memdesc<4xf32, #ttg.shared_memory>
  %part = ttg.memdesc_subslice %buffer[0, 2] : !shared -> !ttg.memdesc<4x2xf32, #ttg.shared_memory>
  ttg.local_dealloc %buffer : !ttg.memdesc<4x4xf32, #ttg.shared_memory, mutable, 4x4>
  %warp = ttg.warp_id
  scf.execute_region {
    ttg.warp_yield %warp : i32
  }
  scf.execute_region {
    ttg.warp_return
  }
  tt.return
}
