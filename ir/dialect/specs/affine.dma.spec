affinity-spec 1
// The two ops that MLIR defines without ODS. Their maps, src_map, dst_map and tag_map,
// are not properties, so they are not declared. Each map's inputs follow its memref.
dialect affine

op dma_start dma_wait
  operand operands: variadic AnyType
  reads operands

extend dma_start
  writes operands[1:]

extend dma_wait
  writes operands
