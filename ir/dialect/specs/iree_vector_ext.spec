affinity-spec 1
// IREE's ops on vectors that are distributed over threads, and its gathers and scatters.
dialect iree_vector_ext
partial

attr nested_layout

op to_layout
  operand input: AnyShaped
  attribute layout: AnyAttr
  attribute shared_memory_conversion: optional AnyAttr
  result output: AnyShaped
  trait AllTypesMatch(input, output)
  passes input
  pure
  format $input `to` `layout` `(` $layout `)` attr-dict `:` type($input)

op to_simd to_simt
  operand input: AnyVector
  result output: AnyVector
  pure
  format $input attr-dict `:` type($input) `->` type($output)

template Indexed
  operand offsets: variadic Index
  operand index_vecs: variadic index | vector(index)
  attribute indexing_maps: array(affine_map) "AffineMap array attribute"
  trait AttrSizedOperandSegments

fragment Indexed = $base `[` $offsets `]` (`[` $index_vecs^ `:` type($index_vecs) `]`)?

op transfer_gather
  operand base: AnyShaped
  use Indexed
  operand padding: AnyType
  operand mask: optional vector(i1)
  result vector: AnyVector
  trait TypesMatchWith(base, padding, element)
  reads base
  format @Indexed `,` $padding (`,` $mask^)? attr-dict `:` type($base) `,` type($vector) (`,` type($mask)^)?

op transfer_scatter
  operand base: AnyShaped
  operand vector: AnyVector
  use Indexed
  operand mask: optional vector(i1)
  result result: optional AnyShaped
  trait MayLeaveUnwritten
  tie result to base
  writes base
  format $vector `into` @Indexed (`,` $mask^)? attr-dict `:` type($vector) `,` type($base) (`,` type($mask)^)? (`->` type($result)^)?

op arg_compare
  operand input_value: AnyVector
  operand input_index: optional AnyVector
  operand init_value: AnyVector
  operand init_index: AnyVector
  operand index_base: optional Index
  attribute dimension: I64Attr
  result result_value: AnyVector
  result result_index: AnyVector
  region region
  trait AttrSizedOperandSegments, SingleBlock
  recursive
  format attr-dict `dimension` `(` $dimension `)`
    `ins` `(` $input_value (`,` $input_index^)? `:` type($input_value) (`,` type($input_index)^)? `)`
    `inits` `(` $init_value `,` $init_index `:` type($init_value) `,` type($init_index) `)`
    (`index_base` `(` $index_base^ `:` type($index_base) `)`)? $region `->` type($result_value) `,` type($result_index)

op yield
  use util.Return
  yields operands
