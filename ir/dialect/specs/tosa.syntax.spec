affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect tosa

extend apply_scale argmax cast_from_block_scaled cast_to_block_scaled clamp matmul_t_block_scaled
  use KeywordEnums

extend max_pool2d maximum minimum reduce_max reduce_min rescale resize
  use KeywordEnums

template KeywordEnums
  format operands `` custom<DictWithKeywords>(attr-dict) `:` functional-type(operands, results)
