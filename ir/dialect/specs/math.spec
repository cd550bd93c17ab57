affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect math

constraint Arith_FastMathAttr "Floating point fast math flags" = #arith.fastmath
constraint BoolLike "bool-like" = i1 | (tensor | vector) & element(i1)
constraint FloatLike "floating-point-like" = float | (tensor | vector) & element(float)
constraint SignlessIntegerOrIndexLike "signless-integer-like" = signless | index | (tensor | vector) & element(signless | index)

op absf
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op absi
  operand operand: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand attr-dict `:` type($result)

op acos
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op acosh
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op asin
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op asinh
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op atan
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op atan2
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op atanh
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op cbrt
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op ceil
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op clampf
  operand value: FloatLike
  operand min: FloatLike
  operand max: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op copysign
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op cos
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op cosh
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op ctlz
  operand operand: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand attr-dict `:` type($result)

op ctpop
  operand operand: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand attr-dict `:` type($result)

op cttz
  operand operand: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand attr-dict `:` type($result)

op erf
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op erfc
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op exp
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op exp2
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op expm1
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op floor
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op fma
  operand a: FloatLike
  operand b: FloatLike
  operand c: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $a `,` $b `,` $c (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op fpowi
  operand lhs: FloatLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultShape
  trait AllTypesMatch(lhs, result) "all of {lhs, result} have same type"
  trait ArithFastMathInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($lhs) `,` type($rhs)

op ipowi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op isfinite
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: BoolLike
  trait ArithFastMathInterface
  trait TypesMatchWith(operand, result, i1) "result type has i1 element type and same shape as operands"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand attr-dict `:` type($operand)

op isinf
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: BoolLike
  trait ArithFastMathInterface
  trait TypesMatchWith(operand, result, i1) "result type has i1 element type and same shape as operands"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand attr-dict `:` type($operand)

op isnan
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: BoolLike
  trait ArithFastMathInterface
  trait TypesMatchWith(operand, result, i1) "result type has i1 element type and same shape as operands"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand attr-dict `:` type($operand)

op isnormal
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: BoolLike
  trait ArithFastMathInterface
  trait TypesMatchWith(operand, result, i1) "result type has i1 element type and same shape as operands"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand attr-dict `:` type($operand)

op log
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op log10
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op log1p
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op log2
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op powf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op round
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op roundeven
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op rsqrt
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op sin
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op sincos
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result sin: FloatLike
  result cos: FloatLike
  trait SameOperandsAndResultShape, ArithFastMathInterface
  trait AllTypesMatch(operand, sin, cos) "all of {operand, sin, cos} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($operand)

op sinh
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op sqrt
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op tan
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op tanh
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op trunc
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait SameOperandsAndResultType, ArithFastMathInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)
