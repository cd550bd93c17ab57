module attributes {gpu.container_module} {
  gpu.module @kernels [#nvvm.target<chip = "sm_90">] {
    gpu.func @scale(%data: memref<?xf32> {llvm.noalias}, %factor: f32) workgroup(%tile: memref<32xf32, #gpu.address_space<workgroup>> {llvm.align = 16 : i64}) private(%own: memref<1xf32, #gpu.address_space<private>>) kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
      %lane = gpu.thread_id  x upper_bound 32
      %sum = gpu.all_reduce add %factor uniform {
      } : (f32) -> f32
      %most = gpu.subgroup_reduce maxnumf %sum cluster(size = 4, stride = 2) : (f32) -> f32
      %zero = gpu.subgroup_mma_constant_matrix %most : !gpu.mma_matrix<16x16xf32, "COp">
      %part = gpu.warp_execute_on_lane_0(%lane)[32] args(%sum : f32) -> (vector<1xf32>) {
      ^bb0(%seen: f32):
        %whole = vector.broadcast %seen : f32 to vector<32xf32>
        gpu.yield %whole : vector<32xf32>
      }
      gpu.return
    }
  }
  gpu.binary @built <#gpu.select_object<0 : i64>> [#gpu.object<#nvvm.target, "">]
  func.func @host(%n: index, %bytes: i32, %factor: f32) {
    %start = gpu.wait async
    %data, %made = gpu.alloc async [%start] (%n) : memref<?xf32>
    %ran = gpu.launch_func async [%made] @kernels::@scale clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n)  dynamic_shared_memory_size %bytes args(%data : memref<?xf32>, %factor : f32)
    %again = gpu.launch async [%ran] clusters(%cx, %cy, %cz) in (%c0 = %n, %c1 = %n, %c2 = %n) blocks(%bx, %by, %bz) in (%g0 = %n, %g1 = %n, %g2 = %n) threads(%tx, %ty, %tz) in (%b0 = %n, %b1 = %n, %b2 = %n) dynamic_shared_memory_size %bytes module(@outlined) workgroup(%tile: memref<4xf32, #gpu.address_space<workgroup>>) {
      memref.store %factor, %data[%tx] : memref<?xf32>
      gpu.terminator
    }
    gpu.wait [%again]
    return
  }
}
