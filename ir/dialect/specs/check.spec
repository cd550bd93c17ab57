affinity-spec 1
// The assertions of IREE's end-to-end tests, and of StableHLO's interpreter. Both call their dialect check.
// Where both have an op, the format is IREE's, and ir/internal/syntax/iree/check.go reads the other.
dialect check
partial

template OnDevice
  operand device: optional hal.Device
  operand lhs: AnyType

template WithOperand
  use OnDevice
  operand rhs: AnyType
  trait AllTypesMatch(lhs, rhs)

template WithConstant
  use OnDevice
  attribute value: ElementsAttr

template Tolerance
  attribute atol: optional F32Attr
  attribute rtol: optional F32Attr
  attribute tolerance: optional F64Attr

fragment Open = (`` `<` $device^ `>`)? `` `(` $lhs
fragment Close = `)` attr-dict `:` type($lhs)
fragment Tolerance = (`,` `atol` $atol^)? (`,` `rtol` $rtol^)?

op expect_false expect_true
  operand lhs: AnySignlessInteger
  format `(` $lhs @Close

op expect_all_true
  use OnDevice
  format @Open @Close

op expect_eq
  use WithOperand
  format @Open `,` $rhs @Close

op expect_eq_const
  use WithConstant
  format @Open `,` $value @Close

op expect_almost_eq
  use WithOperand, Tolerance
  format @Open `,` $rhs @Tolerance @Close

op expect_almost_eq_const
  use WithConstant, Tolerance
  format @Open `,` $value @Tolerance @Close

// # StableHLO's alone

op expect_close
  operand actual: AnyTensor
  operand expected: AnyTensor
  attribute max_ulp_difference: int(ui64) default 1 : ui64
  attribute min_ulp_difference: optional int(ui64)
  format $actual `,` $expected `,` `max_ulp_difference` `=` $max_ulp_difference
    (`,` `min_ulp_difference` `=` $min_ulp_difference^)? `:` attr-dict type($actual) `,` type($expected)

op expect_serialized_eq
  operand expected: AnyTensor
  attribute probe_id: StrAttr
  attribute iteration: optional int(ui32)
  format $expected `,` `probe_id` `=` $probe_id (`,` `iter` `=` $iteration^)? attr-dict `:` type($expected)
