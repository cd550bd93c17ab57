// A kernel for `affinity lower`: C = A * B. Each workgroup computes a tile of C,
// and stages tiles of A and B in the memory that its invocations share.
!shared = memref<8x8xf32, #gpu.address_space<workgroup>>
#start = affine_map<(tile) -> (tile * 8)>

module attributes {
  gpu.container_module,
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>
} {
  gpu.module @kernels {
    gpu.func @matmul(%a: memref<16x32xf32>, %b: memref<32x24xf32>, %c: memref<16x24xf32>)
        workgroup(%left: !shared, %right: !shared) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 8, 1]>} {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c8 = arith.constant 8 : index
      %c32 = arith.constant 32 : index
      %zero = arith.constant 0.0 : f32
      %x = gpu.thread_id x
      %y = gpu.thread_id y
      %tile_x = gpu.block_id x
      %tile_y = gpu.block_id y
      %column = affine.apply #start(%tile_x)
      %row = affine.apply #start(%tile_y)
      %sum = scf.for %k = %c0 to %c32 step %c8 iter_args(%so_far = %zero) -> f32 {
        %a_tile = memref.subview %a[%row, %k] [8, 8] [1, 1] : memref<16x32xf32> to memref<8x8xf32, strided<[32, 1], offset: ?>>
        %b_tile = memref.subview %b[%k, %column] [8, 8] [1, 1] : memref<32x24xf32> to memref<8x8xf32, strided<[24, 1], offset: ?>>
        %from_a = memref.load %a_tile[%y, %x] : memref<8x8xf32, strided<[32, 1], offset: ?>>
        %from_b = memref.load %b_tile[%y, %x] : memref<8x8xf32, strided<[24, 1], offset: ?>>
        memref.store %from_a, %left[%y, %x] : !shared
        memref.store %from_b, %right[%y, %x] : !shared
        gpu.barrier
        %more = scf.for %i = %c0 to %c8 step %c1 iter_args(%partial = %so_far) -> f32 {
          %l = memref.load %left[%y, %i] : !shared
          %r = memref.load %right[%i, %x] : !shared
          %next = math.fma %l, %r, %partial : f32
          scf.yield %next : f32
        }
        gpu.barrier
        scf.yield %more : f32
      }
      %c_row = gpu.global_id y
      %c_column = gpu.global_id x
      memref.store %sum, %c[%c_row, %c_column] : memref<16x24xf32>
      gpu.return
    }
  }
}
