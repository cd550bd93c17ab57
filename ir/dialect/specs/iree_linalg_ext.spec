affinity-spec 1
// IREE's structured ops that linalg cannot express. Each updates its outputs: a tensor as a result, a buffer in place.
dialect iree_linalg_ext
partial

enum IteratorType i32 = parallel, reduction

attr iterator_type enum IteratorType
attr split_reduction_mapping

template Structured
  result results: variadic AnyShaped
  reads operands

template WithBody
  use Structured
  region region
  trait SingleBlock

template OneOutput
  operand output: AnyShaped
  tie results to output
  writes output

template TwoOutputs
  operand output_values: AnyShaped
  operand output_indices: AnyShaped
  tie results[0] to output_values
  tie results[1] to output_indices
  writes output_values output_indices

template Lists
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  trait AttrSizedOperandSegments
  tie results to tensors outputs
  writes outputs

fragment Dimension = `dimension` `(` $dimension `)`
fragment Input = `ins` `(` $input `:` type($input) `)`
fragment Output = `outs` `(` $output `:` type($output) `)`
fragment TwoOutputs = `outs` `(` $output_values `,` $output_indices `:` type($output_values) `,` type($output_indices) `)`
fragment Values = `ins` `(` $values (`,` $indices^)? `:` type($values) (`,` type($indices)^)? `)`
fragment Lists = (`ins` `(` $inputs^ `:` type($inputs) `)`)? (`outs` `(` $outputs^ `:` type($outputs) `)`)?
fragment Results = (`->` type($results)^)?

op yield
  use util.Return
  yields operands

op index
  attribute dim: I64Attr
  result result: Index
  pure
  format $dim attr-dict `:` type($result)

// Gathers and scatters

template Indexed
  operand source: AnyShaped
  operand indices: AnyShaped
  operand mask: optional AnyShaped
  use OneOutput
  attribute dimension_map: DenseI64ArrayAttr

fragment Indexed = `ins` `(` $source `,` $indices (`,` $mask^)? `:` type($source) `,` type($indices) (`,` type($mask)^)? `)` @Output

op gather
  use Indexed, Structured
  format attr-dict `dimension_map` `=` $dimension_map @Indexed @Results

op scatter
  use Indexed, WithBody
  attribute unique_indices: BoolAttr default true
  format attr-dict `dimension_map` `=` $dimension_map `unique_indices` `(` $unique_indices `)` @Indexed $region @Results

op map_load map_store map_scatter
  operand input: AnyShaped
  use OneOutput, WithBody
  format attr-dict $input `into` $output $region `:` type($input) `into` type($output) @Results

// Scans, sorts and selections

op scan
  operand input: AnyShaped
  use OneOutput, WithBody
  operand accumulator: AnyShaped
  attribute dimension: I64Attr
  attribute inclusive: BoolAttr
  tie results[1] to accumulator
  writes accumulator
  format attr-dict @Dimension `inclusive` `(` $inclusive `)` @Input
    `outs` `(` $output `,` $accumulator `:` type($output) `,` type($accumulator) `)` $region @Results

op sort
  use Lists, WithBody
  attribute dimension: I64Attr
  format attr-dict @Dimension @Lists $region @Results

template Selection
  operand values: AnyShaped
  operand indices: optional AnyShaped
  use TwoOutputs, WithBody
  attribute dimension: I64Attr

op topk
  use Selection
  format attr-dict @Dimension @Values @TwoOutputs $region @Results

op topk_v2
  use Selection
  operand output_indices: optional AnyShaped
  attribute is_sorted: optional UnitAttr
  trait AttrSizedOperandSegments
  format attr-dict @Dimension (`is_sorted` $is_sorted^)? @Values
    `outs` `(` $output_values (`,` $output_indices^)? `:` type($output_values) (`,` type($output_indices)^)? `)` $region @Results

op arg_compare
  use Selection
  operand index_base: optional Index
  trait AttrSizedOperandSegments
  format attr-dict @Dimension @Values @TwoOutputs (`index_base` `(` $index_base^ `:` type($index_base) `)`)? $region @Results

// Attention

template Attention
  operand query: AnyShaped
  operand key: AnyShaped
  operand value: AnyShaped
  operand scale: AnyFloat
  operand mask: optional AnyShaped
  use OneOutput, WithBody
  attribute indexing_maps: array(affine_map) "AffineMap array attribute"
  attribute decomposition_config: optional DictionaryAttr

fragment Attention = attr-dict `ins` `(` $query `,` $key `,` $value `,` $scale (`,` $mask^)?
  `:` type($query) `,` type($key) `,` type($value) `,` type($scale) (`,` type($mask)^)? `)`

op attention
  use Attention
  format @Attention @Output $region @Results

op online_attention
  use Attention
  operand max: AnyShaped
  operand sum: AnyShaped
  tie results[1] to max
  tie results[2] to sum
  writes max sum
  format @Attention `outs` `(` $output `,` $max `,` $sum `:` type($output) `,` type($max) `,` type($sum) `)` $region @Results

template Generic
  use Lists, WithBody
  attribute indexing_maps: array(affine_map) "AffineMap array attribute"
  attribute iterator_types: ArrayAttr

fragment Generic = `{` `indexing_maps` `=` $indexing_maps `,` `iterator_types` `=` $iterator_types

op exp_reduction
  use Generic
  attribute exp_reduced_operands: DenseI64ArrayAttr
  format @Generic `,` `exp_reduced_operands` `=` $exp_reduced_operands `}` attr-dict @Lists $region @Results

op custom_op
  use Generic
  format @Generic `}` attr-dict-with-keyword @Lists $region @Results

// Transforms

op fft
  operand stage: AnyType
  operand real_coeff: optional AnyShaped
  operand imag_coeff: optional AnyShaped
  operand real: AnyShaped
  operand imag: AnyShaped
  use Structured
  trait AttrSizedOperandSegments
  tie results[0] to real
  tie results[1] to imag
  writes real imag
  format attr-dict `ins` `(` $stage (`,` $real_coeff^ `,` $imag_coeff)? `:` type($stage) (`,` type($real_coeff)^ `,` type($imag_coeff))? `)`
    `outs` `(` $real `,` $imag `:` type($real) `,` type($imag) `)` (`:` type($results)^)?

template Winograd
  operand input: AnyShaped
  use OneOutput, Structured
  attribute output_tile_size: I64Attr
  attribute kernel_size: I64Attr

fragment Winograd = attr-dict `output_tile_size` `(` $output_tile_size `)` `kernel_size` `(` $kernel_size `)`

op winograd.filter_transform
  use Winograd
  attribute kernel_dimensions: DenseI64ArrayAttr
  format @Winograd `kernel_dimensions` `(` $kernel_dimensions `)` @Input @Output @Results

op winograd.input_transform winograd.output_transform
  use Winograd
  attribute image_dimensions: DenseI64ArrayAttr
  format @Winograd `image_dimensions` `(` $image_dimensions `)` @Input @Output @Results

op im2col
  operand input: AnyShaped
  use OneOutput, Structured
  operand kernel_size: variadic Index
  operand offsets: variadic Index
  operand output_sizes: variadic Index
  operand input_pad_low: variadic Index
  operand input_pad_high: variadic Index
  operand output_pad_low: variadic Index
  operand output_pad_high: variadic Index
  operand pad_value: optional AnyType
  attribute strides: DenseI64ArrayAttr
  attribute dilations: DenseI64ArrayAttr
  attribute static_kernel_size: DenseI64ArrayAttr
  attribute static_offsets: DenseI64ArrayAttr
  attribute static_output_sizes: ArrayAttr
  attribute batch_pos: DenseI64ArrayAttr
  attribute m_pos: DenseI64ArrayAttr
  attribute k_pos: DenseI64ArrayAttr
  attribute input_k_perm: DenseI64ArrayAttr
  attribute output_perm: DenseI64ArrayAttr
  attribute static_input_pad_low: DenseI64ArrayAttr default array<i64>
  attribute static_input_pad_high: DenseI64ArrayAttr default array<i64>
  attribute static_output_pad_low: DenseI64ArrayAttr default array<i64>
  attribute static_output_pad_high: DenseI64ArrayAttr default array<i64>
  trait AttrSizedOperandSegments
  format attr-dict `strides` `=` $strides `dilations` `=` $dilations
    `kernel_size` `=` custom<DynamicIndexList>($kernel_size, $static_kernel_size)
    `offsets` `=` custom<DynamicIndexList>($offsets, $static_offsets)
    `output_sizes` `=` custom<NestedDynamicIndexList>($output_sizes, $static_output_sizes)
    `batch_pos` `=` $batch_pos `m_pos` `=` $m_pos `k_pos` `=` $k_pos `input_k_perm` `=` $input_k_perm `output_perm` `=` $output_perm
    (`input_pad_low` `=` custom<DynamicIndexList>($input_pad_low, $static_input_pad_low)
      `input_pad_high` `=` custom<DynamicIndexList>($input_pad_high, $static_input_pad_high)^)?
    (`output_pad_low` `=` custom<DynamicIndexList>($output_pad_low, $static_output_pad_low)
      `output_pad_high` `=` custom<DynamicIndexList>($output_pad_high, $static_output_pad_high)^)?
    (`pad_value` `(` $pad_value^ `:` type($pad_value) `)`)? @Input @Output @Results
