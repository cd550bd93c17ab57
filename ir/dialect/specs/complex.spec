affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect complex

constraint AnyComplex "complex-type" = complex
constraint AnyFloat "floating-point" = float
constraint AnySignlessInteger "signless integer" = signless
constraint AnyType "any type" = any
constraint Arith_FastMathAttr "Floating point fast math flags" = #arith.fastmath
constraint ArrayAttr "array attribute" = array
constraint I1 "1-bit signless integer" = i1

op abs
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: AnyFloat
  trait TypesMatchWith(complex, result, element) "complex element type matches result type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise, ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op add
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType, Elementwise
  trait ArithFastMathInterface
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)

op angle
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: AnyFloat
  trait TypesMatchWith(complex, result, element) "complex element type matches result type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise, ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op atan2
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType, Elementwise
  trait ArithFastMathInterface
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)

op bitcast
  operand operand: AnyType
  result result: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op conj
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op constant
  attribute value: ArrayAttr
  result complex: AnyComplex
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, OpAsmOpInterface
  pure
  format $value attr-dict `:` type($complex)

op cos
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op create
  operand real: AnyFloat
  operand imaginary: AnyFloat
  result complex: complex & element(float) "complex type with floating-point elements"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(real, imaginary) "all of {real, imaginary} have same type"
  trait TypesMatchWith(complex, real, element) "complex element type matches real operand type"
  trait TypesMatchWith(complex, imaginary, element) "complex element type matches imaginary operand type"
  pure
  format $real `,` $imaginary attr-dict `:` type($complex)

op div
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType, Elementwise
  trait ArithFastMathInterface
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)

op eq
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: complex & element(float) "complex type with floating-point elements"
  result result: I1
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(lhs, rhs) "all of {lhs, rhs} have same type"
  trait Elementwise
  pure
  format $lhs `,` $rhs  attr-dict `:` type($lhs)

op exp
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op expm1
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op im
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result imaginary: AnyFloat
  trait TypesMatchWith(complex, imaginary, element) "complex element type matches result type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise, ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op log
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op log1p
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op mul
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType, Elementwise
  trait ArithFastMathInterface
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)

op neg
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op neq
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: complex & element(float) "complex type with floating-point elements"
  result result: I1
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(lhs, rhs) "all of {lhs, rhs} have same type"
  trait Elementwise
  pure
  format $lhs `,` $rhs  attr-dict `:` type($lhs)

op pow
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType, Elementwise
  trait ArithFastMathInterface
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)

op powi
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: AnySignlessInteger
  attribute fastmath: optional Arith_FastMathAttr
  result result: complex & element(float) "complex type with floating-point elements"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise, SameOperandsAndResultShape
  trait AllTypesMatch(lhs, result) "all of {lhs, result} have same type"
  trait ArithFastMathInterface
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)

op re
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result real: AnyFloat
  trait TypesMatchWith(complex, real, element) "complex element type matches result type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise, ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op rsqrt
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op sign
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op sin
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op sqrt
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op sub
  operand lhs: complex & element(float) "complex type with floating-point elements"
  operand rhs: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType, Elementwise
  trait ArithFastMathInterface
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)

op tan
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)

op tanh
  operand complex: complex & element(float) "complex type with floating-point elements"
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: complex & element(float) "complex type with floating-point elements"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, Elementwise
  trait ArithFastMathInterface
  pure
  format $complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)
