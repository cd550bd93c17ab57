affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect affine

constraint AffineMapAttr "AffineMap attribute" = affine_map
constraint AnyMemRef "memref of any type values" = memref & ranked
constraint AnyRegion "any region" = any
constraint AnyType "any type" = any
constraint AnyVectorOfNonZeroRank "vector of any type values" = vector & min_rank(1)
constraint BoolAttr "bool attribute" = bool
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint I32ElementsAttr "32-bit signless integer elements attribute" = dense(element(integer | index)) & dense(element(i32))
constraint I64SmallVectorArrayAttr "64-bit integer array attribute" = array(int(i64))
constraint Index "index" = index
constraint IndexAttr "index attribute" = int(index)
constraint IntegerSetAttr "IntegerSet attribute" = integer_set

op apply
  attribute map: AffineMapAttr
  operand mapOperands: variadic Index
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  pure

op delinearize_index
  operand linear_index: Index
  operand dynamic_basis: variadic Index
  attribute static_basis: DenseI64ArrayAttr
  result multi_index: variadic Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $linear_index `into`
    custom<DynamicIndexList>($dynamic_basis, $static_basis, "{}", "::mlir::AsmParser::Delimiter::Paren")
    attr-dict `:` type($multi_index)

op for
  operand lowerBoundOperands: variadic Index
  operand upperBoundOperands: variadic Index
  operand inits: variadic AnyType
  attribute lowerBoundMap: AffineMapAttr
  attribute upperBoundMap: AffineMapAttr
  attribute step: IndexAttr
  result results: variadic AnyType
  region region: blocks(1) "region with 1 blocks"
  trait AttrSizedOperandSegments, AutomaticAllocationScope, SingleBlock
  trait SingleBlockImplicitTerminator(affine.yield), ConditionallySpeculatable
  trait HasRecursiveMemoryEffects, LoopLikeOpInterface, RegionBranchOpInterface
  recursive

op if
  operand operand_0: variadic AnyType
  attribute condition: IntegerSetAttr
  result results: variadic AnyType
  region thenRegion: blocks(1) "region with 1 blocks"
  region elseRegion: AnyRegion
  trait SingleBlock, SingleBlockImplicitTerminator(affine.yield), ConditionallySpeculatable
  trait RecursivelySpeculatableImplTrait, HasRecursiveMemoryEffects, NoRegionArguments
  trait RegionBranchOpInterface
  recursive

op linearize_index
  operand multi_index: variadic Index
  operand dynamic_basis: variadic Index
  attribute static_basis: DenseI64ArrayAttr
  attribute disjoint: unit | bool default false
  result linear_index: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, AttrSizedOperandSegments
  pure
  data properties = disjoint:unit
  format (`disjoint` $disjoint^)? ` `
    `[` $multi_index `]` `by`
    custom<DynamicIndexList>($dynamic_basis, $static_basis, "{}", "::mlir::AsmParser::Delimiter::Paren")
    attr-dict `:` type($linear_index)

op load
  operand memref: AnyMemRef
  operand indices: variadic Index
  attribute map: AffineMapAttr
  result result: AnyType
  trait AffineReadOpInterface, AffineMapAccessInterface, MemRefsNormalizable
  reads memref

op max
  attribute map: AffineMapAttr
  operand operands: variadic Index
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure

op min
  attribute map: AffineMapAttr
  operand operands: variadic Index
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure

op parallel
  attribute reductions: array(int(i64) & one_of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)) "Reduction ops"
  attribute lowerBoundsMap: AffineMapAttr
  attribute lowerBoundsGroups: I32ElementsAttr
  attribute upperBoundsMap: AffineMapAttr
  attribute upperBoundsGroups: I32ElementsAttr
  attribute steps: I64SmallVectorArrayAttr
  operand mapOperands: variadic Index
  result results: variadic AnyType
  region region: blocks(1) "region with 1 blocks"
  trait AutomaticAllocationScope, SingleBlock, SingleBlockImplicitTerminator(affine.yield)
  trait ConditionallySpeculatable, RecursivelySpeculatableImplTrait, HasRecursiveMemoryEffects
  trait LoopLikeOpInterface, MemRefsNormalizable
  recursive

op prefetch
  operand memref: AnyMemRef
  operand indices: variadic Index
  attribute isWrite: BoolAttr
  attribute localityHint: int(i32) & min(0) & max(3) "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3"
  attribute isDataCache: BoolAttr
  attribute map: AffineMapAttr
  trait AffineMapAccessInterface, MemRefsNormalizable

op store
  operand value: AnyType
  operand memref: AnyMemRef
  operand indices: variadic Index
  attribute map: AffineMapAttr
  trait AffineWriteOpInterface, AffineMapAccessInterface, MemRefsNormalizable
  writes memref

op vector_load
  operand memref: AnyMemRef
  operand indices: variadic Index
  attribute map: AffineMapAttr
  result result: AnyVectorOfNonZeroRank
  trait AffineReadOpInterface, AffineMapAccessInterface, MemRefsNormalizable
  reads memref

op vector_store
  operand value: AnyVectorOfNonZeroRank
  operand memref: AnyMemRef
  operand indices: variadic Index
  attribute map: AffineMapAttr
  trait AffineWriteOpInterface, AffineMapAccessInterface, MemRefsNormalizable
  writes memref

op yield
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  trait RegionBranchTerminatorOpInterface, ReturnLike, MemRefsNormalizable
  pure
  format attr-dict ($operands^ `:` type($operands))?
