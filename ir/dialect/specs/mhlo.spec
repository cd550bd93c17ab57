affinity-spec 1
// MHLO, which StableHLO was forked from. It holds lists as dense elements, and fewer of its ops have a custom form.
dialect mhlo
partial

constraint List "dense integer elements" = dense | dense_array

type token
type async_bundle
attr comparison_direction enum stablehlo.ComparisonDirection bare
attr comparison_type enum stablehlo.ComparisonType bare
attr fft_type enum stablehlo.FftType bare
attr precision enum stablehlo.Precision bare
attr result_accuracy_mode enum stablehlo.ResultAccuracyMode
attr rng_algorithm enum stablehlo.RngAlgorithm bare
attr rng_distribution enum stablehlo.RngDistribution bare
attr transpose enum stablehlo.Transpose bare
attr type_extensions
attr channel_handle
attr conv
attr dot
attr dot_algorithm
attr gather
attr output_operand_alias
attr result_accuracy
attr ragged_dot
attr scatter

// # Constants

op constant
  attribute value: ElementsAttr
  result output: stablehlo.Tensor
  trait ConstantLike
  pure

op iota
  attribute iota_dimension: stablehlo.Dimension
  result output: stablehlo.Tensor
  pure
  trait GenericFormOnly

op dynamic_iota
  operand output_shape: stablehlo.IntTensor
  attribute iota_dimension: stablehlo.Dimension
  result result: stablehlo.Tensor
  pure
  trait GenericFormOnly

op replica_id partition_id
  result result: tensor(ui32)
  pure
  format attr-dict `:` type(results)

// # Elementwise ops

op abs convert negate sign uniform_dequantize uniform_quantize
  use stablehlo.Unary

op count_leading_zeros not popcnt
  use stablehlo.Unary
  operand operand: stablehlo.IntTensor
  result result: stablehlo.IntTensor

op ceil floor round_nearest_afz round_nearest_even
  use stablehlo.Unary
  operand operand: stablehlo.FloatTensor
  result result: stablehlo.FloatTensor

op imag real
  use stablehlo.Unary
  operand operand: stablehlo.InexactTensor
  result result: stablehlo.FloatTensor

op cbrt cosine exponential exponential_minus_one log log_plus_one logistic rsqrt sine sqrt tan tanh
  use stablehlo.Unary
  operand operand: stablehlo.InexactTensor
  attribute result_accuracy: optional #mhlo.result_accuracy
  result result: stablehlo.InexactTensor

op is_finite
  operand x: stablehlo.FloatTensor
  result y: stablehlo.BoolTensor
  trait Elementwise, SameOperandsAndResultShape
  use stablehlo.Plain

op reduce_precision
  operand operand: stablehlo.FloatTensor
  attribute exponent_bits: I32Attr
  attribute mantissa_bits: I32Attr
  result output: stablehlo.FloatTensor
  trait Elementwise, SameOperandsAndResultShape
  pure
  format $operand `,` `format` `=` custom<ExponentMantissa>($exponent_bits, $mantissa_bits) attr-dict `:`
    custom<SameOperandsAndResultType>(type($operand), type($output))

op atan2 divide power remainder subtract
  use stablehlo.Binary

op add maximum minimum multiply
  use stablehlo.Binary
  trait Commutative

op and or xor shift_left shift_right_arithmetic shift_right_logical
  use stablehlo.Binary
  operand lhs: stablehlo.IntTensor
  operand rhs: stablehlo.IntTensor
  result result: stablehlo.IntTensor

extend and or xor
  trait Commutative

op complex
  use stablehlo.Binary
  result result: stablehlo.ComplexTensor
  format operands attr-dict `:` custom<ComplexOpType>(type($lhs), type($rhs), type($result))

op compare
  use stablehlo.Binary
  attribute comparison_direction: #mhlo.comparison_direction
  attribute compare_type: optional #mhlo.comparison_type
  result result: stablehlo.BoolTensor
  format `` $comparison_direction `,` $lhs `,` $rhs (`,` `` $compare_type^)? @stablehlo.Signature

op select
  operand pred: stablehlo.BoolTensor
  operand on_true: stablehlo.Tensor
  operand on_false: stablehlo.Tensor
  result result: stablehlo.Tensor
  trait BroadcastingElementwise
  pure
  format operands attr-dict `:` custom<SelectOpType>(type($pred), type($on_true), type($on_false), type($result))

op clamp
  operand min: stablehlo.Tensor
  operand operand: stablehlo.Tensor
  operand max: stablehlo.Tensor
  result result: stablehlo.Tensor
  trait BroadcastingElementwise
  pure
  format $min `,` $operand `,` $max attr-dict `:`
    custom<SameOperandsAndResultType>(type($min), type($operand), type($max), type($result))

// # Shapes

op reshape
  use stablehlo.Rearrange, stablehlo.Plain
  trait Reshapes

op bitcast_convert
  use stablehlo.Rearrange, stablehlo.Plain

op dynamic_reshape
  use stablehlo.Rearrange, stablehlo.Plain
  operand output_shape: stablehlo.IntTensor

op broadcast
  use stablehlo.Rearrange
  attribute broadcast_sizes: List
  trait GenericFormOnly

op broadcast_in_dim
  use stablehlo.Rearrange
  attribute broadcast_dimensions: List
  trait GenericFormOnly

op dynamic_broadcast_in_dim
  use stablehlo.Rearrange
  operand output_dimensions: stablehlo.IntTensor
  attribute broadcast_dimensions: List
  attribute known_expanding_dimensions: optional List
  attribute known_nonexpanding_dimensions: optional List
  trait GenericFormOnly

op transpose
  use stablehlo.Rearrange
  attribute permutation: List
  trait GenericFormOnly

op reverse
  use stablehlo.Rearrange
  attribute dimensions: List
  trait GenericFormOnly

op concatenate
  operand inputs: variadic stablehlo.Tensor
  attribute dimension: stablehlo.Dimension
  result result: stablehlo.Tensor
  pure
  trait GenericFormOnly

op pad
  use stablehlo.Rearrange
  operand padding_value: stablehlo.Tensor
  attribute edge_padding_low: List
  attribute edge_padding_high: List
  attribute interior_padding: List
  trait GenericFormOnly

op dynamic_pad
  use stablehlo.Rearrange, stablehlo.Plain
  operand padding_value: stablehlo.Tensor
  operand edge_padding_low: stablehlo.IntTensor
  operand edge_padding_high: stablehlo.IntTensor
  operand interior_padding: stablehlo.IntTensor

op get_dimension_size
  use stablehlo.Rearrange
  attribute dimension: stablehlo.Dimension
  result result: tensor(i32)
  trait ShapeOperand(0)
  trait GenericFormOnly

op set_dimension_size
  use stablehlo.Rearrange
  operand size: tensor(i32)
  attribute dimension: stablehlo.Dimension
  trait GenericFormOnly

// # Slices, gathers and scatters

op slice
  use stablehlo.Rearrange
  attribute start_indices: List
  attribute limit_indices: List
  attribute strides: List
  trait GenericFormOnly

op dynamic_slice
  use stablehlo.Rearrange
  operand start_indices: variadic stablehlo.IntTensor
  attribute slice_sizes: List
  trait GenericFormOnly

op real_dynamic_slice
  use stablehlo.Rearrange, stablehlo.Plain
  operand start_indices: stablehlo.IntTensor
  operand limit_indices: stablehlo.IntTensor
  operand strides: stablehlo.IntTensor

op dynamic_update_slice
  use stablehlo.Rearrange, stablehlo.Plain
  operand update: stablehlo.Tensor
  operand start_indices: variadic stablehlo.IntTensor

op gather
  use stablehlo.Rearrange
  operand start_indices: stablehlo.IntTensor
  attribute dimension_numbers: #mhlo.gather
  attribute slice_sizes: List
  attribute indices_are_sorted: optional BoolAttr

op dynamic_gather
  use stablehlo.Rearrange
  operand start_indices: stablehlo.IntTensor
  operand slice_sizes: stablehlo.IntTensor
  attribute dimension_numbers: #mhlo.gather
  attribute indices_are_sorted: optional BoolAttr

op torch_index_select
  use stablehlo.Rearrange
  operand index: stablehlo.Tensor
  attribute dim: I64Attr
  attribute batch_dims: I64Attr

op scatter
  operand inputs: variadic stablehlo.Tensor
  operand scatter_indices: stablehlo.IntTensor
  operand updates: variadic stablehlo.Tensor
  attribute scatter_dimension_numbers: #mhlo.scatter
  attribute indices_are_sorted: optional BoolAttr
  attribute unique_indices: optional BoolAttr
  result results: variadic stablehlo.Tensor
  region update_computation: stablehlo.Block
  trait SameVariadicOperandSize
  use stablehlo.ScalarRegion

// # Reductions

op reduce
  operand inputs: variadic stablehlo.Tensor
  operand init_values: variadic stablehlo.Tensor
  attribute dimensions: List
  result results: variadic stablehlo.Tensor
  region body: stablehlo.Block
  trait SameVariadicOperandSize
  use stablehlo.ScalarRegion

op reduce_window
  operand inputs: variadic stablehlo.Tensor
  operand init_values: variadic stablehlo.Tensor
  attribute window_dimensions: List
  attribute window_strides: optional List
  attribute base_dilations: optional List
  attribute window_dilations: optional List
  attribute padding: optional stablehlo.Table
  result results: variadic stablehlo.Tensor
  region body: stablehlo.Block
  trait SameVariadicOperandSize
  use stablehlo.ScalarRegion

op select_and_scatter
  operand operand: stablehlo.Tensor
  operand source: stablehlo.Tensor
  operand init_value: stablehlo.Tensor
  attribute window_dimensions: optional List
  attribute window_strides: optional List
  attribute padding: optional stablehlo.Table
  result result: stablehlo.Tensor
  region select: stablehlo.Block
  region scatter: stablehlo.Block
  use stablehlo.ScalarRegion

op map
  operand inputs: variadic stablehlo.Tensor
  attribute dimensions: List
  result result: stablehlo.Tensor
  region computation: stablehlo.Block
  use stablehlo.ScalarRegion

op sort
  operand inputs: variadic stablehlo.Tensor
  attribute dimension: optional I64Attr
  attribute is_stable: optional BoolAttr
  result results: variadic stablehlo.Tensor
  region comparator: stablehlo.Block
  use stablehlo.ScalarRegion

// # Linear algebra

constraint Precisions "Precision Config attribute" = array(#mhlo.precision)

op dot
  use stablehlo.Product
  attribute precision_config: optional Precisions
  trait GenericFormOnly

op dot_general
  use stablehlo.Product
  attribute dot_dimension_numbers: #mhlo.dot
  attribute precision_config: optional Precisions
  attribute algorithm: optional #mhlo.dot_algorithm
  trait GenericFormOnly

op einsum
  use stablehlo.Product
  attribute einsum_config: StrAttr
  trait GenericFormOnly

template Convolution
  use stablehlo.Product
  attribute window_strides: optional List
  attribute lhs_dilation: optional List
  attribute rhs_dilation: optional List
  attribute window_reversal: optional List
  attribute dimension_numbers: #mhlo.conv
  attribute feature_group_count: stablehlo.Count
  attribute batch_group_count: stablehlo.Count
  attribute precision_config: optional Precisions

op convolution
  use Convolution
  attribute padding: optional stablehlo.Table
  format @stablehlo.Convolution

op dynamic_conv
  use Convolution
  operand d_padding: stablehlo.Tensor
  attribute padding: optional stablehlo.Table

op cholesky
  operand a: stablehlo.InexactTensor
  attribute lower: optional BoolAttr
  result result: stablehlo.InexactTensor
  pure
  trait GenericFormOnly

op triangular_solve
  operand a: stablehlo.InexactTensor
  operand b: stablehlo.InexactTensor
  attribute left_side: BoolAttr
  attribute lower: BoolAttr
  attribute unit_diagonal: BoolAttr
  attribute transpose_a: #mhlo.transpose
  result result: stablehlo.InexactTensor
  pure

op fft
  use stablehlo.Rearrange
  attribute fft_type: #mhlo.fft_type
  attribute fft_length: List
  trait GenericFormOnly

op batch_norm_inference
  use stablehlo.BatchNorm
  operand offset: stablehlo.FloatTensor
  operand mean: stablehlo.FloatTensor
  operand variance: stablehlo.FloatTensor
  result result: stablehlo.FloatTensor

op batch_norm_training
  use stablehlo.BatchNorm
  operand offset: stablehlo.FloatTensor
  result output: stablehlo.FloatTensor
  result batch_mean: stablehlo.FloatTensor
  result batch_var: stablehlo.FloatTensor

op batch_norm_grad
  use stablehlo.BatchNorm
  operand mean: stablehlo.FloatTensor
  operand variance: stablehlo.FloatTensor
  operand grad_output: stablehlo.FloatTensor
  result grad_operand: stablehlo.FloatTensor
  result grad_scale: stablehlo.FloatTensor
  result grad_offset: stablehlo.FloatTensor

// # Random numbers

op rng
  operand a: stablehlo.Tensor
  operand b: stablehlo.Tensor
  operand shape: stablehlo.IntTensor
  attribute rng_distribution: #mhlo.rng_distribution
  result result: stablehlo.Tensor
  trait GenericFormOnly

op rng_bit_generator
  attribute rng_algorithm: #mhlo.rng_algorithm
  operand initial_state: stablehlo.Tensor
  result output_state: stablehlo.Tensor
  result output: stablehlo.Tensor
  pure
  trait GenericFormOnly

// # Control flow

op return
  operand results: variadic stablehlo.Value
  trait IsTerminator
  yields results
  pure
  format $results attr-dict (`:` type($results)^)?

op if
  operand pred: stablehlo.BoolTensor
  result results: variadic stablehlo.Value
  region true_branch: stablehlo.Block
  region false_branch: stablehlo.Block
  trait SingleBlock, ConvertsAlongEdges
  flow parent -> true_branch
  flow parent -> false_branch
  flow true_branch -> parent as results
  flow false_branch -> parent as results
  recursive

op case
  operand index: tensor(i32)
  result results: variadic stablehlo.Value
  region branches: variadic stablehlo.Block
  trait SingleBlock, ConvertsAlongEdges
  flow parent -> branches
  flow branches -> parent as results
  recursive

op while
  operand operand: variadic stablehlo.Value
  result results: variadic stablehlo.Value
  region cond: stablehlo.Block
  region body: stablehlo.Block
  trait SingleBlock, SharedRegionArguments, ConvertsAlongEdges
  flow parent -> cond with operand as args
  flow parent -> body with operand as args
  flow parent -> parent with operand as results
  flow body -> cond as args
  flow body -> body as args
  flow body -> parent as results
  recursive

op optimization_barrier
  operand operand: variadic stablehlo.Value
  result result: variadic stablehlo.Value
  passes operand
  pure
  format attr-dict ($operand^ `:` custom<PairwiseOpType>(type($operand), type($result))) : (`(` `)`)?

op composite
  operand inputs: variadic stablehlo.Value
  attribute name: StrAttr
  attribute composite_attributes: optional DictionaryAttr
  attribute decomposition: FlatSymbolRefAttr
  attribute version: optional I32Attr
  result results: variadic stablehlo.Value
  region composite_regions: variadic AnyRegion
  calls decomposition with inputs
  format $name operands (` ` `(` $composite_regions^ `)`)? @stablehlo.Signature

op custom_call
  operand inputs: variadic stablehlo.Value
  attribute call_target_name: StrAttr
  attribute has_side_effect: optional BoolAttr
  attribute backend_config: optional string | dictionary "string attribute or dictionary of named attribute values"
  attribute api_version: optional stablehlo.CustomCallApiVersion
  attribute called_computations: optional array(flat_symbol) "flat symbol ref array attribute"
  attribute operand_layouts: optional ArrayAttr
  attribute result_layouts: optional ArrayAttr
  attribute output_operand_aliases: optional ArrayAttr
  attribute custom_call_schedule: optional AnyAttr
  result results: variadic stablehlo.Value
  format custom<CustomCallTarget>($call_target_name) `(` $inputs `)` @stablehlo.Signature

// # Tuples and tokens

op tuple
  operand val: variadic stablehlo.Value
  result result: tuple
  pure
  format $val attr-dict `:` custom<TupleOpType>(type($val), type($result))

op get_tuple_element
  operand operand: tuple
  attribute index: I32Attr
  result result: stablehlo.Value
  pure
  format $operand `[` $index `]` @stablehlo.Signature

op create_token
  result output: stablehlo.Token
  pure
  format attr-dict `:` type(results)

op after_all
  operand inputs: variadic stablehlo.Token
  result result: stablehlo.Token
  pure
  format $inputs attr-dict `:` custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($result))

// # Communication

op infeed
  operand token: stablehlo.Token
  attribute infeed_config: StrAttr default ""
  attribute layout: optional ArrayAttr
  result results: variadic stablehlo.Value
  use stablehlo.Exchange

op outfeed
  operand inputs: variadic stablehlo.Tensor
  operand token: stablehlo.Token
  attribute outfeed_config: StrAttr default ""
  result result: stablehlo.Token
  use stablehlo.Exchange

template Message
  attribute channel_handle: #mhlo.channel_handle
  attribute is_host_transfer: optional BoolAttr
  attribute source_target_pairs: optional stablehlo.Table
  use stablehlo.Exchange

op send
  operand inputs: variadic stablehlo.Tensor
  operand token: stablehlo.Token
  result result: stablehlo.Token
  use Message

op recv
  operand token: stablehlo.Token
  result results: variadic stablehlo.Value
  use Message

template Collective
  operand operands: variadic stablehlo.Tensor
  attribute replica_groups: stablehlo.ReplicaGroups
  attribute channel_handle: optional #mhlo.channel_handle
  result results: variadic stablehlo.Tensor

op all_gather
  use Collective
  attribute all_gather_dim: stablehlo.Dimension
  attribute use_global_device_ids: optional UnitAttr

op all_reduce
  use Collective
  attribute use_global_device_ids: optional UnitAttr
  region computation: stablehlo.Block
  trait SingleBlock

op all_to_all
  use Collective
  attribute split_dimension: optional stablehlo.Dimension
  attribute concat_dimension: optional stablehlo.Dimension
  attribute split_count: optional stablehlo.Count

op collective_broadcast
  use Collective

op reduce_scatter
  operand operand: stablehlo.Tensor
  attribute scatter_dimension: stablehlo.Dimension
  attribute replica_groups: stablehlo.ReplicaGroups
  attribute channel_handle: optional #mhlo.channel_handle
  attribute use_global_device_ids: optional UnitAttr
  result result: stablehlo.Tensor
  region computation: stablehlo.Block
  trait SingleBlock

// This is cross-replica-sum, whose name only a pattern can match.
op cross*
  operand operand: stablehlo.Tensor
  attribute replica_groups: stablehlo.Table
  result result: stablehlo.Tensor
  trait GenericFormOnly

op collective_permute
  operand operand: stablehlo.Tensor
  attribute source_target_pairs: stablehlo.Table
  attribute channel_handle: optional #mhlo.channel_handle
  result result: stablehlo.Tensor

// # What StableHLO lacks

op acos acosh asin asinh atanh cosh erf sinh
  use stablehlo.Unary

op copy
  use stablehlo.Unary
  attribute cross_program_prefetch_index: optional I32Attr

op mulhi
  use stablehlo.Binary
  trait Commutative

op bitcast
  use stablehlo.Rearrange, stablehlo.Plain

op stochastic_convert
  use stablehlo.Rearrange
  operand random: stablehlo.IntTensor
  trait GenericFormOnly

op ragged_dot
  use stablehlo.Product
  operand group_sizes: stablehlo.IntTensor
  attribute ragged_dot_dimension_numbers: #mhlo.ragged_dot
  attribute precision_config: optional Precisions
  trait GenericFormOnly

op topk
  operand operand: stablehlo.Tensor
  attribute k: I64Attr
  attribute largest: optional BoolAttr
  result values: stablehlo.Tensor
  result indices: stablehlo.IntTensor
  pure
  format `(` $operand `,` `k` `=` $k (`,` `largest` `=` $largest^)? `)` attr-dict `:`
    type($operand) `->` `(` type($values) `,` type($indices) `)`

op scan
  use chlo.Scan

op add_dependency
  operand operand: stablehlo.Value
  operand token: stablehlo.Token
  result output: stablehlo.Value
  passes operand
  use stablehlo.Plain

op fusion
  operand inputs: variadic stablehlo.Value
  attribute fusion_kind: optional AnyAttr
  attribute output_operand_aliases: optional ArrayAttr
  result results: variadic stablehlo.Value
  region fused_computation: stablehlo.Block
  trait GenericFormOnly
  flow parent -> fused_computation with inputs as args
  flow fused_computation -> parent as results
  recursive

op trace
  operand operand: stablehlo.Tensor
  attribute tag: StrAttr
  format $operand `,` $tag attr-dict `:` type($operand)

op xla.rng_get_and_update_state
  attribute delta: I64Attr
  result result: stablehlo.Tensor
  trait GenericFormOnly

// # Ops that have no custom form

extend all_gather all_reduce all_to_all collective_broadcast collective_permute reduce_scatter
  trait GenericFormOnly

extend case if infeed outfeed recv send
  trait GenericFormOnly

extend batch_norm_grad batch_norm_inference batch_norm_training dynamic_conv triangular_solve
  trait GenericFormOnly

extend dynamic_gather gather map reduce_window scatter select_and_scatter sort torch_index_select
  trait GenericFormOnly
