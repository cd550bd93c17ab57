affinity-spec 1
// What the ops compute, for constants and ranges. No GPU has a dimension of 2^32, or a subgroup of over 128 lanes.
// MLIR 22 takes a cluster to have at most 8 blocks in a dimension, but NVIDIA's may have 16.
dialect gpu

extend launch
  trait Launches(gridSizeX, gridSizeY, gridSizeZ, blockSizeX, blockSizeY, blockSizeZ, clusterSizeX, clusterSizeY, clusterSizeZ)

extend thread_id
  trait GivesId(4294967295, block)

extend block_dim
  trait GivesCount(4294967295, block)

extend block_id
  trait GivesId(4294967295, grid)

extend grid_dim
  trait GivesCount(4294967295, grid)

extend cluster_block_id
  trait GivesId(16, cluster)

extend cluster_dim_blocks
  trait GivesCount(16, cluster)

extend cluster_id subgroup_id
  trait GivesId(4294967295)

extend cluster_dim num_subgroups
  trait GivesCount(4294967295)

extend lane_id
  trait GivesId(128)

extend subgroup_size
  trait GivesCount(128)

extend global_id
  trait GivesGlobalId

extend subgroup_broadcast
  trait MovesElements(src)
