affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect vector

// Unchecked: vector.deinterleave: the trailing dimension of the source vector has an even number of elements
// Unchecked: vector.print: `source` or `punctuation` are not set when printing strings
// Unchecked: vector.scalable.extract: position is a multiple of the result length.
// Unchecked: vector.scalable.insert: position is a multiple of the source length.

constraint AffineMapAttr "AffineMap attribute" = affine_map
constraint AnyFixedVectorOfAnyRank "fixed-length vector of any type values" = vector & not(scalable)
constraint AnyMemRef "memref of any type values" = memref & ranked
constraint AnyRankedTensor "ranked tensor of any type values" = tensor & ranked
constraint AnyShaped "shaped of any type values" = shaped
constraint AnyType "any type" = any
constraint AnyVectorOfAnyRank "vector of any type values" = vector
constraint AnyVectorOfNonZeroRank "vector of any type values" = vector & min_rank(1)
constraint Arith_FastMathAttr "Floating point fast math flags" = #arith.fastmath
constraint ArrayAttr "array attribute" = array
constraint BoolArrayAttr "1-bit boolean array attribute" = array(bool)
constraint BoolAttr "bool attribute" = bool
constraint Builtin_StringAttr "An Attribute containing a string" = string
enum CombiningKind i32 "Kind of combining function for contractions and reductions" =
  add=0, mul=1, minui=2, minsi=3, minnumf=4, maxui=5, maxsi=6, maxnumf=7, and=8, or=9, xor=10, maximumf=12, minimumf=11
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint I64ArrayAttr "64-bit integer array attribute" = array(int(i64))
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint Index "index" = index
enum IteratorType i32 "Iterator type" =
  parallel=0, reduction=1
enum PrintPunctuation i32 "Punctuation for separating vectors or vector elements" =
  no_punctuation=0, newline=1, comma=2, open=3, close=4
constraint Vector_CombiningKindAttr "Kind of combining function for contractions and reductions" = #vector.kind
constraint Vector_IteratorTypeArrayAttr "Iterator type should be an enum." = array(#vector.iterator_type)
constraint Vector_PrintPunctuation "Punctuation for separating vectors or vector elements" = #vector.punctuation

attr iterator_type enum IteratorType named Vector_IteratorTypeEnum "::mlir::vector::IteratorType"
attr kind enum CombiningKind named Vector_CombiningKindAttr "::mlir::vector::CombiningKind"
attr punctuation enum PrintPunctuation named Vector_PrintPunctuation "::mlir::vector::PrintPunctuation"

op bitcast
  operand source: AnyVectorOfAnyRank
  result result: AnyVectorOfAnyRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {source, result} have same rank" = same(rank_of($result), rank_of($source))
  pure
  format $source attr-dict `:` type($source) `to` type($result)

op broadcast
  operand source: AnyType
  result vector: AnyVectorOfAnyRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface
  trait InferIntRangeInterface
  trait PredOpTrait "source operand and result have same element type" = same(element(operand(0)), element(result(0)))
  pure
  format $source attr-dict `:` type($source) `to` type($vector)

op compressstore
  operand base: AnyMemRef
  operand indices: variadic Index
  operand mask: vector & not(scalable) & min_rank(1) & element(i1) "fixed-length vector of 1-bit signless integer values"
  operand valueToStore: AnyVectorOfNonZeroRank
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  trait MemorySpaceCastConsumerOpInterface, AlignmentAttrOpInterface
  writes base
  format $base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` type($valueToStore)

op constant_mask
  attribute mask_dim_sizes: DenseI64ArrayAttr
  result result_0: vector & element(i1) "vector of 1-bit signless integer values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface
  pure
  format $mask_dim_sizes attr-dict `:` type(results)

op contract
  operand lhs: AnyVectorOfNonZeroRank
  operand rhs: AnyVectorOfNonZeroRank
  operand acc: AnyType
  attribute indexing_maps: ArrayAttr
  attribute iterator_types: Vector_IteratorTypeArrayAttr
  attribute kind: Vector_CombiningKindAttr default #vector.kind<add>
  result result_0: AnyType
  trait IndexingMapOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "lhs and rhs have same element type" = present(operand(1)) & holds(operand(0), shaped) & holds(operand(1), shaped) & same(element(operand(0)), element(operand(1)))
  trait PredOpTrait "third operand acc and result have same element type" = same(element(operand(2)), element(result(0)))
  trait MaskableOpInterface, VectorUnrollOpInterface
  pure

op create_mask
  operand operands: variadic Index
  result result_0: vector & element(i1) "vector of 1-bit signless integer values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface
  pure
  format $operands attr-dict `:` type(results)

op deinterleave
  operand source: AnyVectorOfNonZeroRank
  result res1: AnyVectorOfNonZeroRank
  result res2: AnyVectorOfNonZeroRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "the trailing dimension of the source vector has an even number of elements" = unchecked
  trait TypesMatchWith(source, res1, deinterleave) "the trailing dimension of the results is half the width of source trailing dimension"
  trait AllTypesMatch(res1, res2) "all of {res1, res2} have same type"
  pure
  format $source attr-dict `:` type($source) `->` type($res1)

op expandload
  operand base: AnyMemRef
  operand indices: variadic Index
  operand mask: vector & not(scalable) & min_rank(1) & element(i1) "fixed-length vector of 1-bit signless integer values"
  operand pass_thru: AnyVectorOfNonZeroRank
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result result: AnyVectorOfNonZeroRank
  trait MemorySpaceCastConsumerOpInterface, AlignmentAttrOpInterface
  reads base
  format $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)

op extract
  operand source: AnyVectorOfAnyRank
  operand dynamic_position: variadic Index
  attribute static_position: DenseI64ArrayAttr
  result result: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait PredOpTrait "operand and result have same element type" = same(element(operand(0)), element(result(0)))
  trait InferTypeOpInterface, InferTypeOpAdaptor
  pure
  format $source ``
    custom<DynamicIndexList>($dynamic_position, $static_position)
    attr-dict `:` type($result) `from` type($source)

op extract_strided_slice
  operand source: AnyVectorOfNonZeroRank
  attribute offsets: I64ArrayAttr
  attribute sizes: I64ArrayAttr
  attribute strides: I64ArrayAttr
  result result_0: AnyVectorOfNonZeroRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "operand and result have same element type" = same(element(operand(0)), element(result(0)))
  pure
  format $source attr-dict `:` type($source) `to` type(results)

op fma
  operand lhs: vector & element(float) "vector of floating-point values"
  operand rhs: vector & element(float) "vector of floating-point values"
  operand acc: vector & element(float) "vector of floating-point values"
  result result: vector & element(float) "vector of floating-point values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(lhs, rhs, acc, result) "all of {lhs, rhs, acc, result} have same type"
  trait VectorUnrollOpInterface, Elementwise, Scalarizable, Vectorizable, Tensorizable
  pure
  format $lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)

op from_elements
  operand elements: variadic AnyType
  result dest: AnyFixedVectorOfAnyRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(dest, elements, elements) "shaped type 'dest' matches 'elements' element count and types"
  pure
  format $elements attr-dict `:` type($dest)

op gather
  operand base: tensor | memref & ranked "Tensor or MemRef of any type values"
  operand offsets: variadic Index
  operand indices: vector & min_rank(1) & element(integer | index) "vector of integer or index values"
  operand mask: vector & min_rank(1) & element(i1) "vector of 1-bit signless integer values"
  operand pass_thru: AnyVectorOfNonZeroRank
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result result: AnyVectorOfNonZeroRank
  trait MaskableOpInterface, MemorySpaceCastConsumerOpInterface, VectorUnrollOpInterface
  trait AlignmentAttrOpInterface
  reads base
  format $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($indices)  `,` type($mask) `,` type($pass_thru) `into` type($result)

op insert
  operand valueToStore: AnyType
  operand dest: AnyVectorOfAnyRank
  operand dynamic_position: variadic Index
  attribute static_position: DenseI64ArrayAttr
  result result: AnyVectorOfAnyRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait PredOpTrait "source operand and result have same element type" = same(element(operand(0)), element(result(0)))
  trait AllTypesMatch(dest, result) "all of {dest, result} have same type"
  pure
  format $valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position)
    attr-dict `:` type($valueToStore) `into` type($dest)

op insert_strided_slice
  operand valueToStore: AnyVectorOfNonZeroRank
  operand dest: AnyVectorOfNonZeroRank
  attribute offsets: I64ArrayAttr
  attribute strides: I64ArrayAttr
  result result: AnyVectorOfNonZeroRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "operand #0 and result have same element type" = same(element(operand(0)), element(result(0)))
  trait AllTypesMatch(dest, result) "all of {dest, result} have same type"
  pure
  format $valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)

op interleave
  operand lhs: AnyVectorOfAnyRank
  operand rhs: AnyVectorOfAnyRank
  result result: AnyVectorOfNonZeroRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(lhs, rhs) "all of {lhs, rhs} have same type"
  trait TypesMatchWith(lhs, result, interleave) "type of 'result' is double the width of the inputs"
  pure
  format $lhs `,` $rhs  attr-dict `:` type($lhs) `->` type($result)

op load
  operand base: AnyMemRef
  operand indices: variadic Index
  attribute nontemporal: optional BoolAttr default false
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result result: AnyVectorOfAnyRank
  trait VectorUnrollOpInterface, MemorySpaceCastConsumerOpInterface, AlignmentAttrOpInterface
  reads base
  format $base `[` $indices `]` attr-dict `:` type($base) `,` type($result)

op mask
  operand mask: vector & min_rank(1) & element(i1) "vector of 1-bit signless integer values"
  operand passthru: optional AnyType
  result results: variadic AnyType
  region maskRegion: blocks(1) "region with 1 blocks"
  trait SingleBlock, SingleBlockImplicitTerminator(vector.yield), MaskingOpInterface
  trait HasRecursiveMemoryEffects, NoRegionArguments
  recursive

op maskedload
  operand base: AnyMemRef
  operand indices: variadic Index
  operand mask: vector & min_rank(1) & element(i1) "vector of 1-bit signless integer values"
  operand pass_thru: AnyVectorOfNonZeroRank
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result result: AnyVectorOfNonZeroRank
  trait MemorySpaceCastConsumerOpInterface, AlignmentAttrOpInterface
  reads base
  format $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)

op maskedstore
  operand base: AnyMemRef
  operand indices: variadic Index
  operand mask: vector & min_rank(1) & element(i1) "vector of 1-bit signless integer values"
  operand valueToStore: AnyVectorOfNonZeroRank
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  trait MemorySpaceCastConsumerOpInterface, AlignmentAttrOpInterface
  writes base
  format $base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` type($valueToStore)

op multi_reduction
  attribute kind: Vector_CombiningKindAttr
  operand source: AnyVectorOfNonZeroRank
  operand acc: AnyType
  attribute reduction_dims: DenseI64ArrayAttr
  result dest: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(dest, acc) "all of {dest, acc} have same type"
  trait PredOpTrait "source operand and result have same element type" = same(element(operand(0)), element(result(0)))
  trait InferTypeOpInterface, MaskableOpInterface, VectorUnrollOpInterface
  pure
  format $kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)

op outerproduct
  operand lhs: AnyVectorOfNonZeroRank
  operand rhs: AnyType
  operand acc: optional AnyVectorOfNonZeroRank
  attribute kind: Vector_CombiningKindAttr default #vector.kind<add>
  result result_0: AnyVectorOfNonZeroRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "lhs operand and result have same element type" = same(element(operand(0)), element(result(0)))
  trait PredOpTrait "rhs operand and result have same element type" = same(element(operand(1)), element(result(0)))
  trait MaskableOpInterface
  pure

op print
  operand source: optional vector | integer | index | float ""
  attribute punctuation: Vector_PrintPunctuation default #vector.punctuation<newline>
  attribute stringLiteral: optional Builtin_StringAttr
  trait PredOpTrait "`source` or `punctuation` are not set when printing strings" = unchecked
  writes
  format ($source^ `:` type($source))?
    oilist(
    `str` $stringLiteral
    | `punctuation` $punctuation)
    attr-dict

op reduction
  attribute kind: Vector_CombiningKindAttr
  operand vector: AnyVectorOfAnyRank
  operand acc: optional AnyType
  attribute fastmath: Arith_FastMathAttr default #arith.fastmath<none>
  result dest: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "source operand and result have same element type" = same(element(operand(0)), element(result(0)))
  trait TypesMatchWith(dest, acc, same) "dest and acc have the same type"
  trait ArithFastMathInterface, MaskableOpInterface, VectorUnrollOpInterface
  pure
  format $kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` type($dest)

op scalable.extract
  operand source: vector & scalable & rank(1) " of ranks 1"
  attribute pos: I64Attr
  result result: vector & min_rank(1) & rank(1) " of ranks 1"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {source, result} have same element type" = same(element($result), element($source))
  trait PredOpTrait "position is a multiple of the result length." = unchecked
  pure
  format $source `[` $pos `]` attr-dict `:` type($result) `from` type($source)

op scalable.insert
  operand valueToStore: vector & min_rank(1) & rank(1) " of ranks 1"
  operand dest: vector & scalable & rank(1) " of ranks 1"
  attribute pos: I64Attr
  result result: vector & scalable & rank(1) " of ranks 1"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {valueToStore, dest} have same element type" = same(element($dest), element($valueToStore))
  trait AllTypesMatch(dest, result) "all of {dest, result} have same type"
  trait PredOpTrait "position is a multiple of the source length." = unchecked
  pure
  format $valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)

op scan
  attribute kind: Vector_CombiningKindAttr
  operand source: AnyVectorOfNonZeroRank
  operand initial_value: AnyVectorOfAnyRank
  attribute reduction_dim: I64Attr
  attribute inclusive: BoolAttr
  result dest: AnyVectorOfNonZeroRank
  result accumulated_value: AnyVectorOfAnyRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(source, dest) "all of {source, dest} have same type"
  trait AllTypesMatch(initial_value, accumulated_value) "all of {initial_value, accumulated_value} have same type"
  pure
  format $kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)

op scatter
  operand base: tensor | memref & ranked "Tensor or MemRef of any type values"
  operand offsets: variadic Index
  operand indices: vector & min_rank(1) & element(integer | index) "vector of integer or index values"
  operand mask: vector & min_rank(1) & element(i1) "vector of 1-bit signless integer values"
  operand valueToStore: AnyVectorOfNonZeroRank
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result result: optional AnyRankedTensor
  trait MemorySpaceCastConsumerOpInterface, AlignmentAttrOpInterface
  writes base
  format $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($indices)  `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?

op shape_cast
  operand source: AnyVectorOfAnyRank
  result result: AnyVectorOfAnyRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface
  trait InferIntRangeInterface
  pure
  format $source attr-dict `:` type($source) `to` type($result)

op shuffle
  operand v1: AnyFixedVectorOfAnyRank
  operand v2: AnyFixedVectorOfAnyRank
  attribute mask: DenseI64ArrayAttr
  result vector: AnyVectorOfNonZeroRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "first operand v1 and result have same element type" = same(element(operand(0)), element(result(0)))
  trait PredOpTrait "second operand v2 and result have same element type" = same(element(operand(1)), element(result(0)))
  trait InferTypeOpInterface, InferTypeOpAdaptor
  pure
  format operands $mask attr-dict `:` type(operands)

op step
  result result: vector & min_rank(1) & element(index) & rank(1) "vector of index values of ranks 1"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface
  trait InferIntRangeInterface
  pure
  format attr-dict `:` type($result)

op store
  operand valueToStore: AnyVectorOfAnyRank
  operand base: AnyMemRef
  operand indices: variadic Index
  attribute nontemporal: optional BoolAttr default false
  attribute alignment: optional int(i64) & min(1) & power_of_two "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  trait VectorUnrollOpInterface, MemorySpaceCastConsumerOpInterface, AlignmentAttrOpInterface
  writes base
  format $valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)

op to_elements
  operand source: AnyVectorOfAnyRank
  result elements: variadic AnyType
  trait InferTypeOpInterface, InferTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  trait TypesMatchWith(source, elements, elements) "shaped type 'source' matches 'elements' element count and types"
  pure
  format $source attr-dict `:` type($source)

op transfer_read
  operand base: AnyShaped
  operand indices: variadic Index
  attribute permutation_map: AffineMapAttr
  operand padding: AnyType
  operand mask: optional vector & min_rank(1) & element(i1) "vector of 1-bit signless integer values"
  attribute in_bounds: BoolArrayAttr
  result vector: AnyVectorOfAnyRank
  trait VectorTransferOpInterface, VectorUnrollOpInterface, MaskableOpInterface
  trait MemoryEffectOpInterface, ConditionallySpeculatable, MemorySpaceCastConsumerOpInterface
  trait AttrSizedOperandSegments, DestinationStyleOpInterface

op transfer_write
  operand valueToStore: AnyVectorOfAnyRank
  operand base: AnyShaped
  operand indices: variadic Index
  attribute permutation_map: AffineMapAttr
  operand mask: optional vector & min_rank(1) & element(i1) "vector of 1-bit signless integer values"
  attribute in_bounds: BoolArrayAttr
  result result: optional AnyRankedTensor
  trait VectorTransferOpInterface, VectorUnrollOpInterface, MaskableOpInterface
  trait MemoryEffectOpInterface, ConditionallySpeculatable, MemorySpaceCastConsumerOpInterface
  trait AttrSizedOperandSegments, DestinationStyleOpInterface

op transpose
  operand vector: AnyVectorOfAnyRank
  attribute permutation: DenseI64ArrayAttr
  result result: AnyVectorOfAnyRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait VectorUnrollOpInterface
  trait PredOpTrait "operand and result have same element type" = same(element(operand(0)), element(result(0)))
  pure
  format $vector `,` $permutation attr-dict `:` type($vector) `to` type($result)

op type_cast
  operand memref: memref & ranked & static "statically shaped memref of any type values"
  result result: AnyMemRef
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ViewLikeOpInterface
  pure
  derived views memref
  format $memref attr-dict `:` type($memref) `to` type($result)

op vscale
  result res: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, OpAsmOpInterface
  pure
  format attr-dict

op yield
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator
  pure
  format attr-dict ($operands^ `:` type($operands))?
