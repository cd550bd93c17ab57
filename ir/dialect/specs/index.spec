affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect index

constraint BoolAttr "bool attribute" = bool
constraint I1 "1-bit signless integer" = i1
constraint Index "index" = index
constraint IndexAttr "index attribute" = int(index)
enum IndexCmpPredicate i32 "index comparison predicate kind" =
  eq=0, ne=1, slt=2, sle=3, sgt=4, sge=5, ult=6, ule=7, ugt=8, uge=9
constraint IndexCmpPredicateAttr "index comparison predicate kind" = #index.cmp_predicate

attr cmp_predicate enum IndexCmpPredicate bare named IndexCmpPredicateAttr "::mlir::index::IndexCmpPredicate"

op add
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op and
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op bool.constant
  attribute value: BoolAttr
  result result: I1
  trait InferIntRangeInterface, ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait OpAsmOpInterface
  pure
  format attr-dict $value

op casts
  operand input: integer | index "integer or index"
  result output: integer | index "integer or index"
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, CastOpInterface
  pure
  format $input attr-dict `:` type($input) `to` type($output)

op castu
  operand input: integer | index "integer or index"
  result output: integer | index "integer or index"
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, CastOpInterface
  pure
  format $input attr-dict `:` type($input) `to` type($output)

op ceildivs
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface
  pure
  format $lhs `,` $rhs attr-dict

op ceildivu
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface
  pure
  format $lhs `,` $rhs attr-dict

op cmp
  attribute pred: IndexCmpPredicateAttr
  operand lhs: Index
  operand rhs: Index
  result result: I1
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `` $pred `(` $lhs `,` $rhs `)` attr-dict

op constant
  attribute value: IndexAttr
  result result: Index
  trait InferIntRangeInterface, ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait OpAsmOpInterface
  pure
  format attr-dict $value

op divs
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface
  pure
  format $lhs `,` $rhs attr-dict

op divu
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface
  pure
  format $lhs `,` $rhs attr-dict

op floordivs
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface
  pure
  format $lhs `,` $rhs attr-dict

op maxs
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op maxu
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op mins
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op minu
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op mul
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op or
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op rems
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface
  pure
  format $lhs `,` $rhs attr-dict

op remu
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface
  pure
  format $lhs `,` $rhs attr-dict

op shl
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op shrs
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op shru
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op sizeof
  result result: Index
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict

op sub
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict

op xor
  operand lhs: Index
  operand rhs: Index
  result result: Index
  trait InferIntRangeInterface, IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict
