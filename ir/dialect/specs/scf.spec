affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect scf

constraint AnyRankedTensor "ranked tensor of any type values" = tensor & ranked
constraint AnyRegion "any region" = any
constraint AnySignlessIntegerOrIndex "signless integer or index" = signless | index
constraint AnyType "any type" = any
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint DeviceMappingArrayAttr "Device Mapping array attribute" = array(opaque)
constraint I1 "1-bit signless integer" = i1
constraint Index "index" = index
constraint UnitAttr "unit attribute" = unit

op condition
  operand condition: I1
  operand args: variadic AnyType
  trait HasParent(scf.while), RegionBranchTerminatorOpInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, IsTerminator
  pure
  format `(` $condition `)` attr-dict ($args^ `:` type($args))?

op execute_region
  attribute no_inline: optional UnitAttr
  result result_0: variadic AnyType
  region region: AnyRegion
  trait RegionBranchOpInterface, HasRecursiveMemoryEffects
  recursive

op for
  operand lowerBound: AnySignlessIntegerOrIndex
  operand upperBound: AnySignlessIntegerOrIndex
  operand step: AnySignlessIntegerOrIndex
  operand initArgs: variadic AnyType
  attribute unsignedCmp: optional UnitAttr
  result results: variadic AnyType
  region region: blocks(1) "region with 1 blocks"
  trait AutomaticAllocationScope, LoopLikeOpInterface
  trait AllTypesMatch(lowerBound, upperBound, step) "all of {lowerBound, upperBound, step} have same type"
  trait ConditionallySpeculatable, RegionBranchOpInterface, SingleBlock
  trait SingleBlockImplicitTerminator(scf.yield), HasRecursiveMemoryEffects
  recursive

op forall
  operand dynamicLowerBound: variadic Index
  operand dynamicUpperBound: variadic Index
  operand dynamicStep: variadic Index
  attribute staticLowerBound: DenseI64ArrayAttr
  attribute staticUpperBound: DenseI64ArrayAttr
  attribute staticStep: DenseI64ArrayAttr
  operand outputs: variadic AnyRankedTensor
  attribute mapping: optional DeviceMappingArrayAttr
  result results: variadic AnyType
  region region: blocks(1) "region with 1 blocks"
  trait AttrSizedOperandSegments, AutomaticAllocationScope, LoopLikeOpInterface
  trait HasRecursiveMemoryEffects, SingleBlock, SingleBlockImplicitTerminator(scf.forall.in_parallel)
  trait RegionBranchOpInterface, DestinationStyleOpInterface, HasParallelRegion
  recursive
  derived tie results to tensors outputs

op forall.in_parallel
  region region: blocks(1) "region with 1 blocks"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator, InParallelOpInterface
  trait HasParent(scf.forall), NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion
  pure

op if
  operand condition: I1
  result results: variadic AnyType
  region thenRegion: blocks(1) "region with 1 blocks"
  region elseRegion: max_blocks(1) "region with at most 1 blocks"
  trait RegionBranchOpInterface, InferTypeOpInterface, InferTypeOpAdaptor, SingleBlock
  trait SingleBlockImplicitTerminator(scf.yield), HasRecursiveMemoryEffects, ConditionallySpeculatable
  trait RecursivelySpeculatableImplTrait, NoRegionArguments
  recursive
  derived flow parent -> thenRegion
  derived flow thenRegion -> parent as results
  derived flow parent -> elseRegion
  derived flow elseRegion -> parent as results

op index_switch
  operand arg: Index
  attribute cases: DenseI64ArrayAttr
  result results: variadic AnyType
  region defaultRegion: blocks(1) "region with 1 blocks"
  region caseRegions: variadic blocks(1) "region with 1 blocks"
  trait HasRecursiveMemoryEffects, SingleBlock, SingleBlockImplicitTerminator(scf.yield)
  trait RegionBranchOpInterface
  recursive
  format $arg attr-dict (`->` type($results)^)?
    custom<SwitchCases>($cases, $caseRegions) `\n`
    `` `default` $defaultRegion

op parallel
  operand lowerBound: variadic Index
  operand upperBound: variadic Index
  operand step: variadic Index
  operand initVals: variadic AnyType
  result results: variadic AnyType
  region region: blocks(1) "region with 1 blocks"
  trait AutomaticAllocationScope, AttrSizedOperandSegments, LoopLikeOpInterface
  trait HasRecursiveMemoryEffects, RegionBranchOpInterface, SingleBlock
  trait SingleBlockImplicitTerminator(scf.reduce), HasParallelRegion
  recursive

op reduce
  operand operands: variadic AnyType
  region reductions: variadic blocks(1) "region with 1 blocks"
  trait IsTerminator, HasParent(scf.parallel), HasRecursiveMemoryEffects
  trait RegionBranchTerminatorOpInterface
  recursive
  format (`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict

op reduce.return
  operand result: AnyType
  trait HasParent(scf.reduce), ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  pure
  format $result attr-dict `:` type($result)

op while
  operand inits: variadic AnyType
  result results: variadic AnyType
  region before: blocks(1) "region with 1 blocks"
  region after: blocks(1) "region with 1 blocks"
  trait RegionBranchOpInterface, LoopLikeOpInterface, HasRecursiveMemoryEffects, SingleBlock
  recursive

op yield
  operand results: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator
  trait HasParent(scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while)
  pure
  derived yields operands
  format attr-dict ($results^ `:` type($results))?
