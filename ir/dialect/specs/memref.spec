affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect memref

constraint AffineMapAttr "AffineMap attribute" = affine_map
constraint AnyAttr "any attribute" = any
constraint AnyMemRef "memref of any type values" = memref & ranked
constraint AnyNon0RankedOrUnrankedMemRef "unranked.memref of any type values or non-0-ranked.memref of any type values" = memref & not(ranked) | memref & ranked & min_rank(1)
constraint AnyRankedOrUnrankedMemRef "ranked or unranked memref of any type values" = memref
constraint AnyRegion "any region" = any
constraint AnyStaticShapeMemRef "statically shaped memref of any type values" = memref & ranked & static
constraint AnyStridedMemRef "strided memref of any type values" = memref & ranked & strided
constraint AnyType "any type" = any
enum AtomicRMWKind i64 "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15" =
  addf=0, addi=1, andi=2, assign=3, maximumf=4, maxnumf=5, maxs=6, maxu=7, minimumf=8, minnumf=9, mins=10, minu=11, mulf=12, muli=13, ori=14, xori=15
constraint BoolAttr "bool attribute" = bool
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
constraint Index "index" = index
constraint IndexListArrayAttr "Array of 64-bit integer array attributes" = array(array(int(i64)))
constraint MemRefTypeAttr "memref type attribute" = type(memref & ranked) & type(any)
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name
constraint UnitAttr "unit attribute" = unit

op alloc
  operand dynamicSizes: variadic Index
  operand symbolOperands: variadic Index
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result memref: AnyMemRef
  trait AttrSizedOperandSegments, AlignmentAttrOpInterface, OpAsmOpInterface
  allocates memref
  format `(`$dynamicSizes`)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)

op alloca
  operand dynamicSizes: variadic Index
  operand symbolOperands: variadic Index
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result memref: AnyMemRef
  trait AttrSizedOperandSegments, AlignmentAttrOpInterface, OpAsmOpInterface
  trait PromotableAllocationOpInterface, DestructurableAllocationOpInterface
  allocates memref
  format `(`$dynamicSizes`)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)

op alloca_scope
  result results: variadic AnyType
  region bodyRegion: blocks(1) "region with 1 blocks"
  trait AutomaticAllocationScope, RegionBranchOpInterface, SingleBlock
  trait SingleBlockImplicitTerminator(memref.alloca_scope.return), HasRecursiveMemoryEffects
  trait NoRegionArguments
  recursive
  derived flow parent -> bodyRegion
  derived flow bodyRegion -> parent as results

op alloca_scope.return
  operand results: variadic AnyType
  trait HasParent(memref.alloca_scope), ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait RegionBranchTerminatorOpInterface, ReturnLike, IsTerminator
  pure
  derived yields operands
  format attr-dict ($results^ `:` type($results))?

op assume_alignment
  operand memref: AnyMemRef
  attribute alignment: int(i32) & min(1) "32-bit signless integer attribute whose value is positive"
  result result: AnyMemRef
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ViewLikeOpInterface
  trait SameOperandsAndResultType, MemorySpaceCastConsumerOpInterface, ReifyRankedShapedTypeOpInterface
  pure
  derived views memref
  format $memref `,` $alignment attr-dict `:` type($memref)

op atomic_rmw
  attribute kind: AtomicRMWKind
  operand value: signless | float "signless integer or floating-point"
  operand memref: memref & ranked & element(signless | float) "memref of signless integer or floating-point values"
  operand indices: variadic Index
  result result: signless | float "signless integer or floating-point"
  trait MemorySpaceCastConsumerOpInterface
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait TypesMatchWith(memref, value, element) "value type matches element type of memref"
  reads memref
  writes memref
  format $kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,`
    type($memref) `)` `->` type($result)

op atomic_yield
  operand result: AnyType
  trait HasParent(memref.generic_atomic_rmw), ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait IsTerminator, RegionBranchTerminatorOpInterface, ReturnLike
  pure
  derived yields operands
  format $result attr-dict `:` type($result)

op cast
  operand source: AnyRankedOrUnrankedMemRef
  result dest: AnyRankedOrUnrankedMemRef
  trait CastOpInterface, OpAsmOpInterface, MemorySpaceCastConsumerOpInterface, MemRefsNormalizable
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait ViewLikeOpInterface
  pure
  derived views source
  format $source attr-dict `:` type($source) `to` type($dest)

op collapse_shape
  operand src: AnyStridedMemRef
  attribute reassociation: IndexListArrayAttr
  result result: AnyStridedMemRef
  trait OpAsmOpInterface, MemorySpaceCastConsumerOpInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, ViewLikeOpInterface
  pure
  derived views src
  format $src $reassociation attr-dict `:` type($src) `into` type($result)

op copy
  operand source: AnyRankedOrUnrankedMemRef
  operand target: AnyRankedOrUnrankedMemRef
  trait SameOperandsElementType, SameOperandsShape
  reads source
  writes target
  format $source `,` $target attr-dict `:` type($source) `to` type($target)

op dealloc
  operand memref: AnyRankedOrUnrankedMemRef
  trait MemRefsNormalizable
  frees memref
  format $memref attr-dict `:` type($memref)

op dim
  operand source: AnyNon0RankedOrUnrankedMemRef
  operand index: Index
  result result: Index
  trait OpAsmOpInterface, MemRefsNormalizable, ConditionallySpeculatable, ShapedDimOpInterface
  trait InferIntRangeInterface
  pure
  format attr-dict $source `,` $index `:` type($source)

op distinct_objects
  operand operands: variadic AnyMemRef
  result results: variadic AnyMemRef
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, DistinctObjectsTrait
  trait InferTypeOpInterface
  pure
  format $operands attr-dict `:` type($operands)

op dma_start
  operand operands: variadic AnyType

op dma_wait
  operand tagMemRef: AnyMemRef
  operand tagIndices: variadic Index
  operand numElements: Index
  format $tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)

op expand_shape
  operand src: AnyStridedMemRef
  attribute reassociation: IndexListArrayAttr
  operand output_shape: variadic Index
  attribute static_output_shape: DenseI64ArrayAttr
  result result: AnyStridedMemRef
  trait OpAsmOpInterface, MemorySpaceCastConsumerOpInterface, ReifyRankedShapedTypeOpInterface
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ViewLikeOpInterface
  pure
  derived views src
  format $src $reassociation `output_shape`
    custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict `:`
    type($src) `into` type($result)

op extract_aligned_pointer_as_index
  operand source: AnyRankedOrUnrankedMemRef
  result aligned_pointer: Index
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameVariadicResultSize
  pure
  format $source `:` type($source) `->` type(results) attr-dict

op extract_strided_metadata
  operand source: AnyStridedMemRef
  result base_buffer: memref & ranked & strided & rank(0) "strided memref of any type values of rank 0"
  result offset: Index
  result sizes: variadic Index
  result strides: variadic Index
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameVariadicResultSize, ViewLikeOpInterface, InferTypeOpInterface, InferTypeOpAdaptor
  pure
  derived views source
  format $source `:` type($source) `->` type(results) attr-dict

op generic_atomic_rmw
  operand memref: memref & ranked & element(signless | float) "memref of signless integer or floating-point values"
  operand indices: variadic Index
  result result: signless | float "signless integer or floating-point"
  region atomic_body: AnyRegion
  trait SingleBlock, SingleBlockImplicitTerminator(memref.atomic_yield)
  trait TypesMatchWith(memref, result, element) "result type matches element type of memref"
  reads memref
  writes memref

op get_global
  attribute name: FlatSymbolRefAttr
  result result: AnyStaticShapeMemRef
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SymbolUserOpInterface
  pure
  format $name `:` type($result) attr-dict

op global
  attribute sym_name: SymbolNameAttr
  attribute sym_visibility: optional StrAttr
  attribute type: MemRefTypeAttr
  attribute initial_value: optional AnyAttr
  attribute constant: optional UnitAttr
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  trait SymbolOpInterface, AlignmentAttrOpInterface
  format ($sym_visibility^)?
    (`constant` $constant^)?
    $sym_name `:`
    custom<GlobalMemrefOpTypeAndInitialValue>($type, $initial_value)
    attr-dict

op load
  operand memref: AnyMemRef
  operand indices: variadic Index
  attribute nontemporal: optional BoolAttr default false
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result result: AnyType
  trait TypesMatchWith(memref, result, element) "result type matches element type of 'memref'"
  trait MemRefsNormalizable, AlignmentAttrOpInterface, MemorySpaceCastConsumerOpInterface
  trait PromotableMemOpInterface, DestructurableAccessorOpInterface
  reads memref
  format $memref `[` $indices `]` attr-dict `:` type($memref)

op memory_space_cast
  operand source: AnyRankedOrUnrankedMemRef
  result dest: AnyRankedOrUnrankedMemRef
  trait CastOpInterface, OpAsmOpInterface, MemorySpaceCastOpInterface, MemRefsNormalizable
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  trait SameOperandsAndResultShape, ViewLikeOpInterface
  pure
  derived views source
  format $source attr-dict `:` type($source) `to` type($dest)

op prefetch
  operand memref: AnyMemRef
  operand indices: variadic Index
  attribute isWrite: BoolAttr
  attribute localityHint: int(i32) & min(0) & max(3) "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3"
  attribute isDataCache: BoolAttr
  writes memref

op rank
  operand memref: AnyRankedOrUnrankedMemRef
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $memref attr-dict `:` type($memref)

op realloc
  operand source: memref & ranked & rank(1) "1D memref of any type values"
  operand dynamicResultSize: optional Index
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result result_0: memref & ranked & rank(1) "1D memref of any type values"
  trait AlignmentAttrOpInterface
  frees source
  allocates result_0
  format $source (`(` $dynamicResultSize^ `)`)? attr-dict
    `:` type($source) `to` type(results)

op reinterpret_cast
  operand source: AnyRankedOrUnrankedMemRef
  operand offsets: variadic Index
  operand sizes: variadic Index
  operand strides: variadic Index
  attribute static_offsets: DenseI64ArrayAttr
  attribute static_sizes: DenseI64ArrayAttr
  attribute static_strides: DenseI64ArrayAttr
  result result: AnyStridedMemRef
  trait OpAsmOpInterface, MemorySpaceCastConsumerOpInterface, AttrSizedOperandSegments
  trait MemRefsNormalizable, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait OffsetSizeAndStrideOpInterface, ViewLikeOpInterface
  pure
  derived views source
  format $source `to` `offset` `` `:`
    custom<DynamicIndexList>($offsets, $static_offsets)
    `` `,` `sizes` `` `:`
    custom<DynamicIndexList>($sizes, $static_sizes)
    `` `,` `strides` `` `:`
    custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `to` type($result)

op reshape
  operand source: AnyRankedOrUnrankedMemRef
  operand shape: memref & ranked & element(signless | index) & rank(1) "1D memref of signless integer or index values"
  result result: AnyRankedOrUnrankedMemRef
  trait OpAsmOpInterface, MemorySpaceCastConsumerOpInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, ViewLikeOpInterface
  reads shape
  format $source `(` $shape `)` attr-dict `:` functional-type(operands, results)

op store
  operand value: AnyType
  operand memref: AnyMemRef
  operand indices: variadic Index
  attribute nontemporal: optional BoolAttr default false
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  trait TypesMatchWith(memref, value, element) "type of 'value' matches element type of 'memref'"
  trait MemRefsNormalizable, AlignmentAttrOpInterface, MemorySpaceCastConsumerOpInterface
  trait PromotableMemOpInterface, DestructurableAccessorOpInterface
  writes memref
  format $value `,` $memref `[` $indices `]` attr-dict `:` type($memref)

op subview
  operand source: AnyMemRef
  operand offsets: variadic Index
  operand sizes: variadic Index
  operand strides: variadic Index
  attribute static_offsets: DenseI64ArrayAttr
  attribute static_sizes: DenseI64ArrayAttr
  attribute static_strides: DenseI64ArrayAttr
  result result: AnyMemRef
  trait OpAsmOpInterface, InferStridedMetadataOpInterface, MemorySpaceCastConsumerOpInterface
  trait ViewLikeOpInterface, AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  derived views source
  format $source ``
    custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `to` type($result)

op transpose
  operand in: AnyStridedMemRef
  attribute permutation: AffineMapAttr
  result result_0: AnyStridedMemRef
  trait OpAsmOpInterface, MemorySpaceCastConsumerOpInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure

op view
  operand source: memref & ranked & element(i8) & rank(1) "1D memref of 8-bit signless integer values"
  operand byte_shift: Index
  operand sizes: variadic Index
  result result_0: AnyMemRef
  trait OpAsmOpInterface, MemorySpaceCastConsumerOpInterface, ViewLikeOpInterface
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  derived views source
  format $source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict
    `:` type($source) `to` type(results)
