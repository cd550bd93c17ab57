module attributes {dlti.map = #dlti.map<"MPI:Implementation" = "MPICH">} {
  shard.grid @devices(shape = 2x?)
  func.func @spread(%x: tensor<8x8xf32>, %halo: i64, %buffer: memref<4xf32>) {
    %split = shard.sharding @devices split_axes = [[], [0, 1]] halo_sizes = [%halo, 1] : !shard.sharding
    %y = shard.shard %x to %split annotate_for_users : tensor<8x8xf32>
    %world = mpi.comm_world : !mpi.comm
    mpi.allreduce(%buffer, %buffer, MPI_SUM, %world) : memref<4xf32>, memref<4xf32>
    return
  }
}
