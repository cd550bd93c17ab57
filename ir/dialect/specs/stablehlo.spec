affinity-spec 1
// StableHLO. The templates that name none of its attributes also serve mhlo and chlo.
dialect stablehlo

type token
type future

enum ComparisonDirection i32 = EQ, NE, GE, GT, LE, LT
enum ComparisonType i32 = NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED
enum CustomCallApiVersion i32 "Custom call API version" = API_VERSION_UNSPECIFIED, API_VERSION_ORIGINAL,
    API_VERSION_STATUS_RETURNING, API_VERSION_STATUS_RETURNING_UNIFIED, API_VERSION_TYPED_FFI
enum FftType i32 = FFT, IFFT, RFFT, IRFFT
enum Precision i32 = DEFAULT, HIGH, HIGHEST
enum ResultAccuracyMode i32 = DEFAULT, HIGHEST, TOLERANCE
enum RngAlgorithm i32 = DEFAULT, THREE_FRY, PHILOX
enum RngDistribution i32 = UNIFORM=1, NORMAL
enum Transpose i32 = TRANSPOSE_INVALID, NO_TRANSPOSE, TRANSPOSE, ADJOINT

attr comparison_direction enum ComparisonDirection bare
attr comparison_type enum ComparisonType bare
attr fft_type enum FftType bare
attr precision enum Precision bare
attr result_accuracy_mode enum ResultAccuracyMode
attr rng_algorithm enum RngAlgorithm bare
attr rng_distribution enum RngDistribution bare
attr transpose enum Transpose bare
attr bounds
attr channel_handle
attr conv
attr dot
attr dot_algorithm
attr gather
attr output_operand_alias
attr result_accuracy
attr scatter

attr mesh_axis
  parameter name: string
  parameter size: integer
  format `<` struct(params) `>`

attr mesh
  parameter axes: array(#stablehlo.mesh_axis)
  parameter device_ids: optional attribute
  format `<` `axes` `` `=` `` $axes (`,` `device_ids` `` `=` `` $device_ids^)? `>`

attr sub_axis_info
  parameter pre_size: integer
  parameter size: integer
  format `(` $pre_size `)` `` $size

attr axis_ref
  parameter name: string
  parameter sub_axis_info: optional #stablehlo.sub_axis_info
  format `<` struct(params) `>`

attr replica_group_mesh_axes
  parameter mesh: attribute
  parameter axes: attribute
  format `<` struct(params) `>`

// A quantized element is a type of another dialect, so it is `opaque` here.
constraint Tensor "tensor of numbers or booleans" = tensor(integer | float | complex | index | opaque)
constraint BoolTensor "tensor of booleans" = tensor(i1)
constraint IntTensor "tensor of integers or booleans" = tensor(integer | index)
constraint FloatTensor "tensor of floats or quantized integers" = tensor(float | opaque)
constraint InexactTensor "tensor of floats, complex numbers or quantized integers" = tensor(float | complex | opaque)
constraint ComplexTensor "tensor of complex numbers" = tensor(complex)
constraint Value "tensor, buffer, token or tuple" = tensor | memref | tuple | opaque
constraint Token "token" = opaque
constraint Block "region with 1 blocks" = blocks(1)
constraint Dimension "64-bit signless integer attribute whose value is non-negative" = int(i64) & min(0)
constraint Count "64-bit signless integer attribute whose value is positive" = int(i64) & min(1)
constraint Table "64-bit signless integer elements attribute" = dense(element(i64))
constraint ReplicaGroups "replica groups, as a table or as axes of a mesh" = Table | opaque

fragment Signature = attr-dict `:` functional-type(operands, results)

// The op's region combines or compares elements. No tensor flows into it.
template ScalarRegion
  trait SingleBlock
  recursive

template Plain
  pure
  format operands @Signature

// # Constants

op constant
  attribute value: ElementsAttr
  result output: Tensor
  trait ConstantLike
  pure

op iota
  attribute iota_dimension: Dimension
  result output: Tensor
  pure
  format `dim` `=` $iota_dimension attr-dict `:` type($output)

op dynamic_iota
  operand output_shape: IntTensor
  attribute iota_dimension: Dimension
  result result: Tensor
  pure
  format $output_shape `,` `dim` `=` $iota_dimension @Signature

op replica_id partition_id
  result result: tensor(ui32)
  pure
  format attr-dict `:` type(results)

// # Elementwise ops

template Unary
  operand operand: Tensor
  result result: Tensor
  trait Elementwise, SameOperandsAndResultShape
  pure
  format $operand attr-dict `:` custom<SameOperandsAndResultType>(type($operand), type($result))

template Binary
  operand lhs: Tensor
  operand rhs: Tensor
  result result: Tensor
  trait Elementwise, SameOperandsAndResultShape
  pure
  format $lhs `,` $rhs attr-dict `:` custom<SameOperandsAndResultType>(type($lhs), type($rhs), type($result))

op abs convert negate sign uniform_dequantize uniform_quantize
  use Unary

op count_leading_zeros not popcnt
  use Unary
  operand operand: IntTensor
  result result: IntTensor

op ceil floor round_nearest_afz round_nearest_even
  use Unary
  operand operand: FloatTensor
  result result: FloatTensor

op imag real
  use Unary
  operand operand: InexactTensor
  result result: FloatTensor

op cbrt cosine exponential exponential_minus_one log log_plus_one logistic rsqrt sine sqrt tan tanh
  use Unary
  operand operand: InexactTensor
  attribute result_accuracy: optional #stablehlo.result_accuracy
  result result: InexactTensor

op is_finite
  operand x: FloatTensor
  result y: BoolTensor
  trait Elementwise, SameOperandsAndResultShape
  use Plain

op reduce_precision
  operand operand: FloatTensor
  attribute exponent_bits: I32Attr
  attribute mantissa_bits: I32Attr
  result output: FloatTensor
  trait Elementwise, SameOperandsAndResultShape
  pure
  format $operand `,` `format` `=` custom<ExponentMantissa>($exponent_bits, $mantissa_bits) attr-dict `:`
    custom<SameOperandsAndResultType>(type($operand), type($output))

op atan2 divide power remainder subtract
  use Binary

op add maximum minimum multiply
  use Binary
  trait Commutative

op and or xor shift_left shift_right_arithmetic shift_right_logical
  use Binary
  operand lhs: IntTensor
  operand rhs: IntTensor
  result result: IntTensor

extend and or xor
  trait Commutative

op complex
  use Binary
  result result: ComplexTensor
  format operands attr-dict `:` custom<ComplexOpType>(type($lhs), type($rhs), type($result))

op compare
  use Binary
  attribute comparison_direction: #stablehlo.comparison_direction
  attribute compare_type: optional #stablehlo.comparison_type
  result result: BoolTensor
  format `` $comparison_direction `,` $lhs `,` $rhs (`,` `` $compare_type^)? @Signature

// The predicate of a select, and the bounds of a clamp, may have rank 0.
op select
  operand pred: BoolTensor
  operand on_true: Tensor
  operand on_false: Tensor
  result result: Tensor
  trait BroadcastingElementwise
  pure
  format operands attr-dict `:` custom<SelectOpType>(type($pred), type($on_true), type($on_false), type($result))

op clamp
  operand min: Tensor
  operand operand: Tensor
  operand max: Tensor
  result result: Tensor
  trait BroadcastingElementwise
  pure
  format $min `,` $operand `,` $max attr-dict `:`
    custom<SameOperandsAndResultType>(type($min), type($operand), type($max), type($result))

// # Shapes

template Rearrange
  operand operand: Tensor
  result result: Tensor
  pure

op reshape
  use Rearrange, Plain
  trait Reshapes

op bitcast_convert
  use Rearrange, Plain

op dynamic_reshape
  use Rearrange, Plain
  operand output_shape: IntTensor

op broadcast
  use Rearrange
  attribute broadcast_sizes: DenseI64ArrayAttr
  format $operand `,` `sizes` `=` $broadcast_sizes @Signature

op broadcast_in_dim
  use Rearrange
  attribute broadcast_dimensions: DenseI64ArrayAttr
  format $operand `,` `dims` `=` $broadcast_dimensions @Signature

op dynamic_broadcast_in_dim
  use Rearrange
  operand output_dimensions: IntTensor
  attribute broadcast_dimensions: DenseI64ArrayAttr
  attribute known_expanding_dimensions: optional DenseI64ArrayAttr
  attribute known_nonexpanding_dimensions: optional DenseI64ArrayAttr
  format $operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions @Signature

op transpose
  use Rearrange
  attribute permutation: DenseI64ArrayAttr
  format $operand `,` `dims` `=` $permutation @Signature

op reverse
  use Rearrange
  attribute dimensions: DenseI64ArrayAttr
  format $operand `,` `dims` `=` $dimensions attr-dict `:` custom<SameOperandsAndResultType>(type($operand), type($result))

op concatenate
  operand inputs: variadic Tensor
  attribute dimension: Dimension
  result result: Tensor
  pure
  format custom<VariadicOperandWithAttribute>($inputs) `dim` `=` $dimension @Signature

op pad
  use Rearrange
  operand padding_value: Tensor
  attribute edge_padding_low: DenseI64ArrayAttr
  attribute edge_padding_high: DenseI64ArrayAttr
  attribute interior_padding: DenseI64ArrayAttr
  format $operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,`
    `interior` `=` $interior_padding @Signature

op dynamic_pad
  use Rearrange, Plain
  operand padding_value: Tensor
  operand edge_padding_low: IntTensor
  operand edge_padding_high: IntTensor
  operand interior_padding: IntTensor

op get_dimension_size
  use Rearrange
  attribute dimension: Dimension
  result result: tensor(i32)
  trait ShapeOperand(0)
  format $operand `,` `dim` `=` $dimension @Signature

op set_dimension_size
  use Rearrange
  operand size: tensor(i32)
  attribute dimension: Dimension
  format $operand `,` $size `,` `dim` `=` $dimension @Signature

// # Slices, gathers and scatters

op slice
  use Rearrange
  attribute start_indices: DenseI64ArrayAttr
  attribute limit_indices: DenseI64ArrayAttr
  attribute strides: DenseI64ArrayAttr
  format $operand custom<SliceRanges>($start_indices, $limit_indices, $strides) @Signature

op dynamic_slice
  use Rearrange
  operand start_indices: variadic IntTensor
  attribute slice_sizes: DenseI64ArrayAttr
  format $operand `,` custom<VariadicOperandWithAttribute>($start_indices) `sizes` `=` $slice_sizes @Signature

op real_dynamic_slice
  use Rearrange, Plain
  operand start_indices: IntTensor
  operand limit_indices: IntTensor
  operand strides: IntTensor

op dynamic_update_slice
  use Rearrange, Plain
  operand update: Tensor
  operand start_indices: variadic IntTensor

op gather
  use Rearrange
  operand start_indices: IntTensor
  attribute dimension_numbers: #stablehlo.gather
  attribute slice_sizes: DenseI64ArrayAttr
  attribute indices_are_sorted: optional BoolAttr

op dynamic_gather
  use Rearrange
  operand start_indices: IntTensor
  operand slice_sizes: IntTensor
  attribute dimension_numbers: #stablehlo.gather
  attribute indices_are_sorted: optional BoolAttr

op torch_index_select
  use Rearrange
  operand index: Tensor
  attribute dim: I64Attr
  attribute batch_dims: I64Attr

op scatter
  operand inputs: variadic Tensor
  operand scatter_indices: IntTensor
  operand updates: variadic Tensor
  attribute scatter_dimension_numbers: #stablehlo.scatter
  attribute indices_are_sorted: optional BoolAttr
  attribute unique_indices: optional BoolAttr
  result results: variadic Tensor
  region update_computation: Block
  trait SameVariadicOperandSize
  use ScalarRegion

// # Reductions

op reduce
  operand inputs: variadic Tensor
  operand init_values: variadic Tensor
  attribute dimensions: DenseI64ArrayAttr
  result results: variadic Tensor
  region body: Block
  trait SameVariadicOperandSize
  use ScalarRegion

op reduce_window
  operand inputs: variadic Tensor
  operand init_values: variadic Tensor
  attribute window_dimensions: DenseI64ArrayAttr
  attribute window_strides: optional DenseI64ArrayAttr
  attribute base_dilations: optional DenseI64ArrayAttr
  attribute window_dilations: optional DenseI64ArrayAttr
  attribute padding: optional Table
  result results: variadic Tensor
  region body: Block
  trait SameVariadicOperandSize
  use ScalarRegion

op select_and_scatter
  operand operand: Tensor
  operand source: Tensor
  operand init_value: Tensor
  attribute window_dimensions: optional DenseI64ArrayAttr
  attribute window_strides: optional DenseI64ArrayAttr
  attribute padding: optional Table
  result result: Tensor
  region select: Block
  region scatter: Block
  use ScalarRegion

op map
  operand inputs: variadic Tensor
  attribute dimensions: DenseI64ArrayAttr
  result result: Tensor
  region computation: Block
  use ScalarRegion

op sort
  operand inputs: variadic Tensor
  attribute dimension: optional I64Attr
  attribute is_stable: optional BoolAttr
  result results: variadic Tensor
  region comparator: Block
  use ScalarRegion

// # Linear algebra

template Product
  operand lhs: Tensor
  operand rhs: Tensor
  result result: Tensor
  pure

constraint Precisions "Precision Config attribute" = array(#stablehlo.precision)

op dot
  use Product
  attribute precision_config: optional Precisions
  format $lhs `,` $rhs `` custom<PrecisionConfig>($precision_config) @Signature

op dot_general
  use Product
  attribute dot_dimension_numbers: #stablehlo.dot
  attribute precision_config: optional Precisions
  attribute algorithm: optional #stablehlo.dot_algorithm
  format $lhs `,` $rhs `,` custom<DotDimensionNumbers>($dot_dimension_numbers) ``
    custom<PrecisionConfigAndAlgorithm>($precision_config, $algorithm) @Signature

op einsum
  use Product
  attribute einsum_config: StrAttr
  format $lhs `,` $rhs `,` `config` `=` $einsum_config @Signature

op unary_einsum
  use Rearrange
  attribute einsum_config: StrAttr
  format $operand `,` `config` `=` $einsum_config @Signature

template Convolution
  use Product
  attribute window_strides: optional DenseI64ArrayAttr
  attribute lhs_dilation: optional DenseI64ArrayAttr
  attribute rhs_dilation: optional DenseI64ArrayAttr
  attribute window_reversal: optional dense_array(i1) "i1 dense array attribute"
  attribute dimension_numbers: #stablehlo.conv
  attribute feature_group_count: Count
  attribute batch_group_count: Count
  attribute precision_config: optional Precisions

fragment Convolution = `(` operands `)` `dim_numbers` `=` custom<ConvolutionDimensions>($dimension_numbers) `,` `window` `=`
    `{` custom<WindowAttributes>($window_strides, $padding, $lhs_dilation, $rhs_dilation, $window_reversal) `}` @Signature

op convolution
  use Convolution
  attribute padding: optional Table
  format @Convolution

op dynamic_conv
  use Convolution
  operand padding: IntTensor

op cholesky
  operand a: InexactTensor
  attribute lower: optional BoolAttr
  result result: InexactTensor
  pure
  format $a (`,` `lower` `=` $lower^)? attr-dict `:` custom<SameOperandsAndResultType>(type($a), type($result))

op triangular_solve
  operand a: InexactTensor
  operand b: InexactTensor
  attribute left_side: BoolAttr
  attribute lower: BoolAttr
  attribute unit_diagonal: BoolAttr
  attribute transpose_a: #stablehlo.transpose
  result result: InexactTensor
  pure

op fft
  use Rearrange
  attribute fft_type: #stablehlo.fft_type
  attribute fft_length: DenseI64ArrayAttr
  format $operand `,` `type` `=` `` $fft_type `,` `length` `=` $fft_length @Signature

template BatchNorm
  operand operand: FloatTensor
  operand scale: FloatTensor
  attribute epsilon: F32Attr
  attribute feature_index: Dimension
  pure

op batch_norm_inference
  use BatchNorm
  operand offset: FloatTensor
  operand mean: FloatTensor
  operand variance: FloatTensor
  result result: FloatTensor

op batch_norm_training
  use BatchNorm
  operand offset: FloatTensor
  result output: FloatTensor
  result batch_mean: FloatTensor
  result batch_var: FloatTensor

op batch_norm_grad
  use BatchNorm
  operand mean: FloatTensor
  operand variance: FloatTensor
  operand grad_output: FloatTensor
  result grad_operand: FloatTensor
  result grad_scale: FloatTensor
  result grad_offset: FloatTensor

// # Random numbers

// It draws from a hidden state, so two alike are not the same value.
op rng
  operand a: Tensor
  operand b: Tensor
  operand shape: IntTensor
  attribute rng_distribution: #stablehlo.rng_distribution
  result result: Tensor
  format $a `,` $b `,` $shape `,` `distribution` `=` `` $rng_distribution @Signature

op rng_bit_generator
  attribute rng_algorithm: #stablehlo.rng_algorithm
  operand initial_state: Tensor
  result output_state: Tensor
  result output: Tensor
  pure
  format $initial_state `,` `algorithm` `=` `` $rng_algorithm @Signature

// # Control flow

op return
  operand results: variadic Value
  trait IsTerminator
  yields results
  pure
  format $results attr-dict (`:` type($results)^)?

op if
  operand pred: BoolTensor
  result results: variadic Value
  region true_branch: Block
  region false_branch: Block
  trait SingleBlock, ConvertsAlongEdges
  flow parent -> true_branch
  flow parent -> false_branch
  flow true_branch -> parent as results
  flow false_branch -> parent as results
  recursive

op case
  operand index: tensor(i32)
  result results: variadic Value
  region branches: variadic Block
  trait SingleBlock, ConvertsAlongEdges
  flow parent -> branches
  flow branches -> parent as results
  recursive

// The condition returns only its verdict, so no edge leaves it. The carried values go to it,
// to the body and to the results directly, from the start and after each iteration.
op while
  operand operand: variadic Value
  result results: variadic Value
  region cond: Block
  region body: Block
  trait SingleBlock, SharedRegionArguments, ConvertsAlongEdges
  flow parent -> cond with operand as args
  flow parent -> body with operand as args
  flow parent -> parent with operand as results
  flow body -> cond as args
  flow body -> body as args
  flow body -> parent as results
  recursive

op optimization_barrier
  operand operand: variadic Value
  result result: variadic Value
  passes operand
  pure
  format attr-dict ($operand^ `:` custom<PairwiseOpType>(type($operand), type($result))) : (`(` `)`)?

op composite
  operand inputs: variadic Value
  attribute name: StrAttr
  attribute composite_attributes: optional DictionaryAttr
  attribute decomposition: FlatSymbolRefAttr
  attribute version: optional I32Attr
  result results: variadic Value
  region composite_regions: variadic AnyRegion
  calls decomposition with inputs
  format $name operands (` ` `(` $composite_regions^ `)`)? @Signature

op custom_call
  operand inputs: variadic Value
  attribute call_target_name: StrAttr
  attribute has_side_effect: optional BoolAttr
  attribute backend_config: optional string | dictionary "string attribute or dictionary of named attribute values"
  attribute api_version: optional CustomCallApiVersion
  attribute called_computations: optional array(flat_symbol) "flat symbol ref array attribute"
  attribute operand_layouts: optional array(dense) "array of layouts"
  attribute result_layouts: optional array(dense) "array of layouts"
  attribute output_operand_aliases: optional array(#stablehlo.output_operand_alias) "array of aliases of operands"
  attribute result_tilings: optional array(array(dense)) "array of tilings"
  data added_later = result_tilings
  result results: variadic Value
  format custom<CustomCallTarget>($call_target_name) `(` $inputs `)` @Signature

op async_start
  operand operands: variadic Tensor
  result result: !stablehlo.future
  region body: Block
  trait IsIsolatedFromAbove, SingleBlock, ConvertsAlongEdges
  flow parent -> body with operands as args
  flow body -> parent as result

op async_done
  operand operand: !stablehlo.future
  result result: Tensor
  passes operand

// # Tuples and tokens

op tuple
  operand val: variadic Value
  result result: tuple
  pure
  format $val attr-dict `:` custom<TupleOpType>(type($val), type($result))

op get_tuple_element
  operand operand: tuple
  attribute index: I32Attr
  result result: Value
  pure
  format $operand `[` $index `]` @Signature

op create_token
  result output: Token
  pure
  format attr-dict `:` type(results)

op after_all
  operand inputs: variadic Token
  result result: Token
  pure
  format $inputs attr-dict `:` custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($result))

// # Communication

template Exchange
  reads
  writes

op infeed
  operand token: Token
  attribute infeed_config: StrAttr default ""
  attribute layout: optional ArrayAttr
  result results: variadic Value
  use Exchange

op outfeed
  operand inputs: variadic Tensor
  operand token: Token
  attribute outfeed_config: StrAttr default ""
  result result: Token
  use Exchange

template Message
  attribute channel_handle: #stablehlo.channel_handle
  attribute is_host_transfer: optional BoolAttr
  attribute source_target_pairs: optional Table
  use Exchange

op send
  operand inputs: variadic Tensor
  operand token: Token
  result result: Token
  use Message

op recv
  operand token: Token
  result results: variadic Value
  use Message

// Every process of a group must take part, so a collective is not pure.
template Collective
  operand operands: variadic Tensor
  attribute replica_groups: ReplicaGroups
  attribute channel_handle: optional #stablehlo.channel_handle
  result results: variadic Tensor

op all_gather
  use Collective
  attribute all_gather_dim: Dimension
  attribute use_global_device_ids: optional UnitAttr

op all_reduce collective_reduce
  use Collective
  attribute use_global_device_ids: optional UnitAttr
  region computation: Block
  trait SingleBlock

op all_to_all
  use Collective
  attribute split_dimension: Dimension
  attribute concat_dimension: Dimension
  attribute split_count: Count

op collective_broadcast
  use Collective

extend collective_broadcast collective_reduce
  attribute has_dynamic_root: optional UnitAttr

op reduce_scatter
  operand operand: Tensor
  attribute scatter_dimension: Dimension
  attribute replica_groups: ReplicaGroups
  attribute channel_handle: optional #stablehlo.channel_handle
  attribute use_global_device_ids: optional UnitAttr
  result result: Tensor
  region computation: Block
  trait SingleBlock

// This is cross-replica-sum, whose name only a pattern can match.
op cross*
  operand operand: Tensor
  attribute replica_groups: Table
  result result: Tensor
  trait GenericFormOnly

op collective_permute
  operand operand: Tensor
  attribute source_target_pairs: Table
  attribute channel_handle: optional #stablehlo.channel_handle
  result result: Tensor

// # Ops that have no custom form

extend all_gather all_reduce all_to_all collective_broadcast collective_permute collective_reduce reduce_scatter
  trait GenericFormOnly

extend async_done async_start case if infeed outfeed recv send
  trait GenericFormOnly

extend batch_norm_grad batch_norm_inference batch_norm_training dynamic_conv triangular_solve
  trait GenericFormOnly

extend dynamic_gather gather map reduce_window scatter select_and_scatter sort torch_index_select
  trait GenericFormOnly
