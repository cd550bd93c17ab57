affinity-spec 1
// IREE's ops for GPUs: barriers, copies that bypass registers, and scans. Its attributes are kept as written.
dialect iree_gpu
partial

op yield
  use util.Return
  yields operands

op barrier_region
  operand inputs: variadic AnyType
  result results: variadic AnyType
  region region
  trait SingleBlock, SingleBlockImplicitTerminator(iree_gpu.yield)
  flow parent -> region with inputs as args
  flow region -> parent as results
  recursive
  format (`ins` `(` $inputs^ `:` type($inputs) `)`)? $region attr-dict `:` type($results)

op value_barrier
  operand inputs: variadic AnyShaped
  result results: variadic AnyShaped
  trait AllTypesMatch(inputs, results)
  passes inputs
  pure
  format $inputs attr-dict `:` type($inputs)

op global_subgroup_barrier
  format attr-dict

op buffer_resource_cast
  operand input: AnyRankedTensor
  operand cache_swizzle_stride: optional Index
  result result: AnyRankedTensor
  trait AllTypesMatch(input, result)
  passes input
  pure
  format $input (`cacheSwizzleStride` `(` $cache_swizzle_stride^ `)`)? attr-dict `:` type($result)

template Copy
  attribute in_bounds: optional ArrayAttr
  result result: optional AnyShaped
  trait MayLeaveUnwritten
  tie result to dest
  reads source
  writes dest

op async_dma
  operand source: AnyShaped
  operand source_indices: variadic index | vector(index)
  operand dest: AnyShaped
  operand dest_indices: variadic Index
  attribute transfer_type: TypeAttr
  attribute permutation_map: optional AffineMapAttr
  use Copy
  trait AttrSizedOperandSegments
  format $source `[` $source_indices `]` `to` $dest `[` $dest_indices `]` `,` $transfer_type
    oilist(`permutation_map` $permutation_map | `in_bounds` $in_bounds) attr-dict
    `:` type($source) `` custom<IndexTypes>(ref($source_indices), type($source_indices)) `,` type($dest) (`->` type($result)^)?

op coalesced_gather_dma
  operand source: AnyShaped
  operand indices: variadic AnyType
  operand dest: AnyShaped
  operand lane: Index
  use Copy
  trait ParallelCombiningOpInterface
  format $source (`[` $indices^ `]`)? `into` $dest `lane` `(` $lane `)` (`in_bounds` $in_bounds^)? attr-dict
    `:` type(operands) (`->` type($result)^)?

op subgroup_scan
  operand value: util.Scalar
  operand identity: optional util.Scalar
  attribute inclusive: optional UnitAttr
  attribute cluster_size: optional I32Attr
  attribute cluster_stride: I32Attr default 1 : i32
  result result: util.Scalar
  result total: util.Scalar
  region combiner
  trait SingleBlock, AllTypesMatch(value, result, total)
  format (`inclusive` $inclusive^)? `(` $value (`,` `identity` `=` $identity^ `:` type($identity))? `)`
    (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)? $combiner attr-dict `:` type($value)
