affinity-spec 1
// The assertions of IREE's end-to-end tests.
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
  attribute atol: F32Attr default 1.000000e-04 : f32
  attribute rtol: F32Attr default 0.000000e+00 : f32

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
