affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect arith

constraint AnyType "any type" = any
constraint Arith_FastMathAttr "Floating point fast math flags" = #arith.fastmath
constraint Arith_IntegerOverflowAttr "Integer overflow arith flags" = #arith.overflow
constraint BitcastTypeConstraint "signless-integer-or-float-like or memref of signless-integer or float" = signless | (tensor | vector) & element(signless) | float | (tensor | vector) & element(float) | memref & ranked & element(signless | float)
constraint BoolLike "bool-like" = i1 | (tensor | vector) & element(i1)
enum CmpFPredicate i64 "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15" =
  false=0, oeq=1, ogt=2, oge=3, olt=4, ole=5, one=6, ord=7, ueq=8, ugt=9, uge=10, ult=11, ule=12, une=13, uno=14, true=15
enum CmpIPredicate i64 "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9" =
  eq=0, ne=1, slt=2, sle=3, sgt=4, sge=5, ult=6, ule=7, ugt=8, uge=9
enum FastMathFlags i32 bits "," groups "Floating point fast math flags" =
  none=0, reassoc=1, nnan=2, ninf=4, nsz=8, arcp=16, contract=32, afn=64, fast=127
constraint FloatLike "floating-point-like" = float | (tensor | vector) & element(float)
constraint IndexCastTypeConstraint "signless-integer-like or memref of signless-integer" = signless | index | (tensor | vector) & element(signless | index) | memref & ranked & element(signless | index)
enum IntegerOverflowFlags i32 bits ", " groups "Integer overflow arith flags" =
  none=0, nsw=1, nuw=2
enum RoundingMode i32 "Floating point rounding mode" =
  to_nearest_even=0, downward=1, upward=2, toward_zero=3, to_nearest_away=4
constraint SignlessFixedWidthIntegerLike "signless-fixed-width-integer-like" = signless | vector & element(signless) | tensor & element(signless)
constraint SignlessIntegerOrIndexLike "signless-integer-like" = signless | index | (tensor | vector) & element(signless | index)
constraint TypedAttrInterface "TypedAttr instance" = typed
constraint UnitAttr "unit attribute" = unit

attr fastmath enum FastMathFlags named Arith_FastMathAttr "::mlir::arith::FastMathFlags"
attr overflow enum IntegerOverflowFlags named Arith_IntegerOverflowAttr "::mlir::arith::IntegerOverflowFlags"

op addf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface, IsCommutative
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op addi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute overflowFlags: Arith_IntegerOverflowAttr default #arith.overflow<none>
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait ArithIntegerOverflowFlagsInterface, SameOperandsAndResultType, VectorUnrollOpInterface
  trait Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs (`overflow` `` $overflowFlags^)?
    attr-dict `:` type($result)

op addui_extended
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result sum: SignlessIntegerOrIndexLike
  result overflow: BoolLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsCommutative
  trait AllTypesMatch(lhs, rhs, sum) "all of {lhs, rhs, sum} have same type"
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)

op andi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, IsIdempotent, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait InferIntRangeInterface, SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op bitcast
  operand in: BitcastTypeConstraint
  result out: BitcastTypeConstraint
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op ceildivsi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, InferIntRangeInterface, SameOperandsAndResultType
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op ceildivui
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, InferIntRangeInterface, SameOperandsAndResultType
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op cmpf
  attribute predicate: CmpFPredicate
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: BoolLike
  trait ArithFastMathInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands
  trait TypesMatchWith(lhs, result, i1) "result type has i1 element type and same shape as operands"
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($lhs)

op cmpi
  attribute predicate: CmpIPredicate
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: BoolLike
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands
  trait TypesMatchWith(lhs, result, i1) "result type has i1 element type and same shape as operands"
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)

op constant
  attribute value: TypedAttrInterface
  result result: AnyType
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, OpAsmOpInterface
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait InferIntRangeInterface
  pure
  format attr-dict $value

op divf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op divsi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute isExact: optional UnitAttr
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, InferIntRangeInterface, SameOperandsAndResultType
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs (`exact` $isExact^)?
    attr-dict `:` type($result)

op divui
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute isExact: optional UnitAttr
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, InferIntRangeInterface, SameOperandsAndResultType
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs (`exact` $isExact^)?
    attr-dict `:` type($result)

op extf
  operand in: FloatLike
  attribute fastmath: optional Arith_FastMathAttr
  result out: FloatLike
  trait ArithFastMathInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in (`fastmath` `` $fastmath^)?
    attr-dict `:` type($in) `to` type($out)

op extsi
  operand in: SignlessFixedWidthIntegerLike
  result out: SignlessFixedWidthIntegerLike
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op extui
  operand in: SignlessFixedWidthIntegerLike
  result out: SignlessFixedWidthIntegerLike
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op floordivsi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op fptosi
  operand in: FloatLike
  result out: SignlessFixedWidthIntegerLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op fptoui
  operand in: FloatLike
  result out: SignlessFixedWidthIntegerLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op index_cast
  operand in: IndexCastTypeConstraint
  result out: IndexCastTypeConstraint
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op index_castui
  operand in: IndexCastTypeConstraint
  result out: IndexCastTypeConstraint
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op maximumf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface, IsCommutative
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op maxnumf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface, IsCommutative
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op maxsi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op maxui
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op minimumf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface, IsCommutative
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op minnumf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface, IsCommutative
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op minsi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op minui
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op mulf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface, IsCommutative
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op muli
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute overflowFlags: Arith_IntegerOverflowAttr default #arith.overflow<none>
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait InferIntRangeInterface, ArithIntegerOverflowFlagsInterface, SameOperandsAndResultType
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs (`overflow` `` $overflowFlags^)?
    attr-dict `:` type($result)

op mulsi_extended
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result low: SignlessIntegerOrIndexLike
  result high: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsCommutative
  trait AllTypesMatch(lhs, rhs, low, high) "all of {lhs, rhs, low, high} have same type"
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs)

op mului_extended
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result low: SignlessIntegerOrIndexLike
  result high: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsCommutative
  trait AllTypesMatch(lhs, rhs, low, high) "all of {lhs, rhs, low, high} have same type"
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs)

op negf
  operand operand: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ArithFastMathInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $operand (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op ori
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, IsIdempotent, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait InferIntRangeInterface, SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op remf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op remsi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op remui
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

op scaling_extf
  operand in: FloatLike
  operand scale: FloatLike
  attribute fastmath: optional Arith_FastMathAttr
  result out: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait ArithFastMathInterface, CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable
  trait Vectorizable, Tensorizable
  pure
  format $in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:`
    type($in) `,` type($scale) `to` type($out)

op scaling_truncf
  operand in: FloatLike
  operand scale: FloatLike
  attribute roundingmode: optional RoundingMode
  attribute fastmath: optional Arith_FastMathAttr
  result out: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait ArithRoundingModeInterface, ArithFastMathInterface, CastOpInterface, VectorUnrollOpInterface
  trait Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:`
    type($in) `,` type($scale) `to` type($out)

op select
  operand condition: BoolLike
  operand true_value: AnyType
  operand false_value: AnyType
  result result: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(true_value, false_value, result) "all of {true_value, false_value, result} have same type"
  trait PredOpTrait "condition is signless i1 or has matching shape" = holds($condition, i1) | same(shape_of($condition), shape_of($result))
  trait InferIntRangeInterface, SelectLikeOpInterface, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable
  pure
  derived chooses true_value false_value

op shli
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute overflowFlags: Arith_IntegerOverflowAttr default #arith.overflow<none>
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait ArithIntegerOverflowFlagsInterface, SameOperandsAndResultType, VectorUnrollOpInterface
  trait Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs (`overflow` `` $overflowFlags^)?
    attr-dict `:` type($result)

op shrsi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute isExact: optional UnitAttr
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`exact` $isExact^)?
    attr-dict `:` type($result)

op shrui
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute isExact: optional UnitAttr
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`exact` $isExact^)?
    attr-dict `:` type($result)

op sitofp
  operand in: SignlessFixedWidthIntegerLike
  result out: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op subf
  operand lhs: FloatLike
  operand rhs: FloatLike
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result result: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ArithFastMathInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs (`fastmath` `` $fastmath^)?
    attr-dict `:` type($result)

op subi
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  attribute overflowFlags: Arith_IntegerOverflowAttr default #arith.overflow<none>
  result result: SignlessIntegerOrIndexLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait ArithIntegerOverflowFlagsInterface, SameOperandsAndResultType, VectorUnrollOpInterface
  trait Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs (`overflow` `` $overflowFlags^)?
    attr-dict `:` type($result)

op truncf
  operand in: FloatLike
  attribute roundingmode: optional RoundingMode
  attribute fastmath: optional Arith_FastMathAttr
  result out: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait ArithRoundingModeInterface, ArithFastMathInterface, CastOpInterface, VectorUnrollOpInterface
  trait Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in ($roundingmode^)?
    (`fastmath` `` $fastmath^)?
    attr-dict `:` type($in) `to` type($out)

op trunci
  operand in: SignlessFixedWidthIntegerLike
  attribute overflowFlags: Arith_IntegerOverflowAttr default #arith.overflow<none>
  result out: SignlessFixedWidthIntegerLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, InferIntRangeInterface, ArithIntegerOverflowFlagsInterface
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in (`overflow` `` $overflowFlags^)? attr-dict
    `:` type($in) `to` type($out)

op uitofp
  operand in: SignlessFixedWidthIntegerLike
  result out: FloatLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait PredOpTrait "input and output have the same tensor dimensions" = same(tensor_shape_of($in), tensor_shape_of($out))
  trait CastOpInterface, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $in attr-dict `:` type($in) `to` type($out)

op xori
  operand lhs: SignlessIntegerOrIndexLike
  operand rhs: SignlessIntegerOrIndexLike
  result result: SignlessIntegerOrIndexLike
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait SameOperandsAndResultType, VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)
