gpu.module @kernels {
  gpu.func @sized() kernel attributes {known_block_size = array<i32: 8, 4, 1>, known_grid_size = array<i32: 20, 3, 2>} {
    %tx = gpu.thread_id x
    %tz = gpu.thread_id z
    %capped = gpu.thread_id x upper_bound 6
    %dy = gpu.block_dim y
    %bx = gpu.block_id x
    %gz = gpu.grid_dim z
    %all = gpu.global_id y
    %first = gpu.subgroup_broadcast %tx, first_active_lane : index
    gpu.return
  }
  func.func @partly_sized() attributes {gpu.known_block_size = array<i32: 64, 1, 1>} {
    %p_thread = gpu.thread_id x
    %p_block = gpu.block_id x
    %p_all = gpu.global_id x
    return
  }
  func.func @unsized() {
    %u_thread = gpu.thread_id y
    %u_dim = gpu.block_dim y
    %u_capped = gpu.grid_dim x upper_bound 100
    %u_all = gpu.global_id x
    %u_all_capped = gpu.global_id x upper_bound 1000
    %lane = gpu.lane_id
    %lanes = gpu.subgroup_size : index
    %subgroup = gpu.subgroup_id : index
    %subgroups = gpu.num_subgroups : index
    %cluster = gpu.cluster_id x
    %clusters = gpu.cluster_dim x
    %register = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
    return
  }
}
func.func @host(%n: index) {
  %one = arith.constant 1 : index
  %five = arith.constant 5 : index
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %five, %g2 = %one) threads(%t0, %t1, %t2) in (%s0 = %five, %s1 = %n, %s2 = %one) {
    %l_block = arith.maxui %b0, %b0 : index
    %l_blocks = arith.maxui %g0, %g0 : index
    %l_thread = arith.maxui %t0, %t0 : index
    %l_threads = arith.maxui %s0, %s0 : index
    %l_asked = gpu.block_id y
    %l_open = gpu.thread_id y
    gpu.terminator
  }
  return
}
