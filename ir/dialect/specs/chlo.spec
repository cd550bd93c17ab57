affinity-spec 1
// CHLO: the ops that front ends emit above StableHLO, with implicit broadcasting and special functions.
dialect chlo

attr comparison_direction enum stablehlo.ComparisonDirection bare
attr comparison_type enum stablehlo.ComparisonType bare
attr precision enum stablehlo.Precision bare
attr ragged_dot

op constant
  attribute value: ElementsAttr
  result output: stablehlo.Tensor
  trait ConstantLike, AllTypesMatch(value, output)
  pure
  format attr-dict $value

op constant_like
  attribute value: TypedAttrInterface
  operand operand: stablehlo.Tensor
  result result: stablehlo.Tensor
  trait BroadcastingElementwise, SameOperandsAndResultShape, ShapeOperand(0)
  pure

template Unary
  use stablehlo.Unary
  operand operand: stablehlo.InexactTensor
  format $operand attr-dict `:` type($operand) `->` type($result)

op _asin_acos_kernel acos acosh asin asinh atan atanh cosh sinh tan
  use Unary

op bessel_i1e conj digamma erf erf_inv erfc is_inf is_neg_inf is_pos_inf lgamma square
  use Unary

op mulhi next_after polygamma zeta
  use stablehlo.Binary
  format $lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)

template Broadcasting
  use stablehlo.Product
  attribute broadcast_dimensions: optional DenseI64ArrayAttr
  trait BroadcastingElementwise
  format $lhs `,` $rhs @stablehlo.Signature

op broadcast_add broadcast_and broadcast_maximum broadcast_minimum broadcast_multiply broadcast_or broadcast_xor
  use Broadcasting
  trait Commutative

op broadcast_atan2 broadcast_complex broadcast_divide broadcast_power broadcast_remainder broadcast_subtract
  use Broadcasting

op broadcast_shift_left broadcast_shift_right_arithmetic broadcast_shift_right_logical
  use Broadcasting

op broadcast_next_after broadcast_polygamma broadcast_zeta
  use Broadcasting

op broadcast_compare
  use Broadcasting
  attribute comparison_direction: #chlo.comparison_direction
  attribute compare_type: optional #chlo.comparison_type
  result result: stablehlo.BoolTensor

op broadcast_select
  operand pred: stablehlo.BoolTensor
  operand on_true: stablehlo.Tensor
  operand on_false: stablehlo.Tensor
  result result: stablehlo.Tensor
  trait BroadcastingElementwise
  use stablehlo.Plain

op ragged_dot
  use stablehlo.Product
  operand group_sizes: stablehlo.IntTensor
  attribute ragged_dot_dimension_numbers: #chlo.ragged_dot
  attribute precision_config: optional array(#chlo.precision) "Precision Config attribute"

op top_k
  operand operand: stablehlo.Tensor
  attribute k: I64Attr
  attribute is_stable: optional BoolAttr
  result values: stablehlo.Tensor
  result indices: stablehlo.IntTensor
  pure
  format `(` $operand `,` `k` `=` $k (`,` `is_stable` `=` $is_stable^)? `)` attr-dict `:`
    type($operand) `->` `(` type($values) `,` type($indices) `)`

template Scan
  operand inputs: variadic stablehlo.Tensor
  operand inits: variadic stablehlo.Tensor
  attribute dimension: stablehlo.Dimension
  attribute scan_dim_size: optional stablehlo.Dimension
  attribute is_reverse: optional BoolAttr
  attribute is_associative: optional BoolAttr
  result outputs: variadic stablehlo.Tensor
  result carries: variadic stablehlo.Tensor
  region body: stablehlo.Block
  trait AttrSizedOperandSegments, AttrSizedResultSegments, IsIsolatedFromAbove
  use stablehlo.ScalarRegion

op scan
  use Scan

extend constant_like ragged_dot
  trait GenericFormOnly
