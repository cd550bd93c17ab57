affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect cf

constraint AnyIntElementsAttr "integer elements attribute" = dense(element(integer | index))
constraint AnyInteger "integer" = integer
constraint AnyType "any type" = any
constraint DenseI32ArrayAttr "i32 dense array attribute" = dense_array(i32)
constraint I1 "1-bit signless integer" = i1
constraint StrAttr "string attribute" = string

op assert
  operand arg: I1
  attribute msg: StrAttr
  trait MemoryEffectOpInterface
  format $arg `,` $msg attr-dict

op br
  operand destOperands: variadic AnyType
  successor dest
  trait BranchOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  pure
  derived branch dest with destOperands
  format $dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict

op cond_br
  operand condition: I1
  operand trueDestOperands: variadic AnyType
  operand falseDestOperands: variadic AnyType
  attribute branch_weights: optional DenseI32ArrayAttr
  successor trueDest
  successor falseDest
  trait AttrSizedOperandSegments, BranchOpInterface, WeightedBranchOpInterface
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  pure
  derived branch trueDest with trueDestOperands
  derived branch falseDest with falseDestOperands
  format $condition (`weights` `(` $branch_weights^ `)` )? `,`
    $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)?
    attr-dict

op switch
  operand flag: AnyInteger
  operand defaultOperands: variadic AnyType
  operand caseOperands: variadic(case_operand_segments) AnyType
  attribute case_values: optional AnyIntElementsAttr
  attribute case_operand_segments: DenseI32ArrayAttr
  successor defaultDestination
  successor caseDestinations: variadic
  trait AttrSizedOperandSegments, BranchOpInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, IsTerminator
  pure
  derived branch defaultDestination with defaultOperands
  derived branch caseDestinations with caseOperands
  format $flag `:` type($flag) `,` `[` `\n`
    custom<SwitchOpCases>(ref(type($flag)),$defaultDestination,
    $defaultOperands,
    type($defaultOperands),
    $case_values,
    $caseDestinations,
    $caseOperands,
    type($caseOperands))
    `]`
    attr-dict
