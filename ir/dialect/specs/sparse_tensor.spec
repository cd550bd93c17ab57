affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect sparse_tensor
partial

// Unchecked: sparse_tensor.assemble: 'result' must be sparse tensor of any type values
// Unchecked: sparse_tensor.compress: 'result' must be sparse tensor of any type values
// Unchecked: sparse_tensor.compress: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.coordinates: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.coordinates_buffer: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.disassemble: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.expand: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.extract_iteration_space: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.extract_value: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.load: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.lvl: 'source' must be sparse tensor of any type values
// Unchecked: sparse_tensor.new: 'result' must be sparse tensor of any type values
// Unchecked: sparse_tensor.number_of_entries: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.out: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.positions: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.print: 'tensor' must be sparse tensor of any type values
// Unchecked: sparse_tensor.reinterpret_map: 'dest' must be sparse tensor of any type values
// Unchecked: sparse_tensor.reinterpret_map: 'source' must be sparse tensor of any type values
// Unchecked: sparse_tensor.reorder_coo: 'input_coo' must be sparse tensor of any type values
// Unchecked: sparse_tensor.reorder_coo: 'result_coo' must be sparse tensor of any type values
// Unchecked: sparse_tensor.slice.offset: 'slice' must be sparse tensor slice of any type values
// Unchecked: sparse_tensor.slice.stride: 'slice' must be sparse tensor slice of any type values
// Unchecked: sparse_tensor.values: 'tensor' must be sparse tensor of any type values

constraint AffineMapAttr "AffineMap attribute" = affine_map
constraint AnyIndexingScalarLike "scalar like" = tensor & ranked & rank(0) & element(signless | index) | signless | index
constraint AnyNon0RankedMemRef "non-0-ranked.memref of any type values" = memref & ranked & min_rank(1)
constraint AnyRankedTensor "ranked tensor of any type values" = tensor & ranked
constraint AnyRegion "any region" = any
constraint AnySparseIterSpace "sparse iteration space" = !sparse_tensor.iter_space
constraint AnySparseIterator "sparse iterator" = !sparse_tensor.iterator
constraint AnySparseTensor "sparse tensor of any type values" = tensor & ranked & unchecked
constraint AnySparseTensorSlice "sparse tensor slice of any type values" = tensor & ranked & unchecked
constraint AnyTensor "tensor of any type values" = tensor
constraint AnyType "any type" = any
enum CrdTransDirectionKind i32 "sparse tensor coordinate translation direction" =
  dim_to_lvl=0, lvl_to_dim=1
constraint DimensionAttr "dimension attribute" = int(index)
constraint I1 "1-bit signless integer" = i1
constraint I64BitSetArrayAttr "I64BitSet array attribute" = array(int(integer(64)))
constraint I64BitSetAttr "LevelSet attribute" = int(integer(64))
constraint Index "index" = index
constraint IndexAttr "index attribute" = int(index)
constraint LevelAttr "level attribute" = int(index)
constraint SparseTensorCrdTransDirectionAttr "sparse tensor coordinate translation direction" = #sparse_tensor.CrdTransDirection
constraint SparseTensorEncodingAttr "" = #sparse_tensor.encoding
enum SparseTensorSortKind i32 "sparse tensor sort algorithm" =
  hybrid_quick_sort=0, insertion_sort_stable=1, quick_sort=2, heap_sort=3
constraint SparseTensorSortKindAttr "sparse tensor sort algorithm" = #sparse_tensor.SparseTensorSortAlgorithm
constraint SparseTensorStorageSpecifier "metadata" = !sparse_tensor.storage_specifier
constraint SparseTensorStorageSpecifierKindAttr "sparse tensor storage specifier kind" = #sparse_tensor.kind
enum StorageSpecifierKind i32 "sparse tensor storage specifier kind" =
  lvl_sz=0, pos_mem_sz=1, crd_mem_sz=2, val_mem_sz=3, dim_offset=4, dim_stride=5
constraint UnitAttr "unit attribute" = unit

attr CrdTransDirection enum CrdTransDirectionKind bare named SparseTensorCrdTransDirectionAttr "::mlir::sparse_tensor::CrdTransDirectionKind"
attr SparseTensorSortAlgorithm enum SparseTensorSortKind bare named SparseTensorSortKindAttr "::mlir::sparse_tensor::SparseTensorSortKind"
attr encoding
  parameter lvlTypes: list(unchecked)
  parameter dimToLvl: unchecked
  parameter lvlToDim: unchecked
  parameter posWidth: integer
  parameter crdWidth: integer
  parameter explicitVal: attribute
  parameter implicitVal: attribute
  parameter dimSlices: list(#sparse_tensor.slice)
attr kind enum StorageSpecifierKind bare named SparseTensorStorageSpecifierKindAttr "::mlir::sparse_tensor::StorageSpecifierKind"
attr slice
  parameter offset: integer
  parameter size: integer
  parameter stride: integer
type iter_space
  parameter encoding: #sparse_tensor.encoding
  parameter loLvl: unchecked
  parameter hiLvl: unchecked
  format `<` $encoding `,` `lvls` `=` custom<LevelRange>($loLvl, $hiLvl) `>`
type iterator
  parameter encoding: #sparse_tensor.encoding
  parameter loLvl: unchecked
  parameter hiLvl: unchecked
  format `<` $encoding `,` `lvls` `=` custom<LevelRange>($loLvl, $hiLvl) `>`
type storage_specifier
  parameter encoding: #sparse_tensor.encoding
  format `<` qualified($encoding) `>`

op assemble
  operand levels: variadic tensor & ranked & element(signless | index) "ranked tensor of signless integer or index values"
  operand values: tensor & ranked "ranked tensor of any type values"
  result result: AnySparseTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format ` ` `(` $levels       `)` `,` $values attr-dict `:`    `(` type($levels) `)` `,` type($values) `to` type($result)

op binary
  operand x: AnyType
  operand y: AnyType
  attribute left_identity: optional UnitAttr
  attribute right_identity: optional UnitAttr
  result output: AnyType
  region overlapRegion: AnyRegion
  region leftRegion: AnyRegion
  region rightRegion: AnyRegion
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $x `,` $y `:` attr-dict type($x) `,` type($y) `to` type($output) `\n`
    `overlap` `=` $overlapRegion `\n`
    `left` `=` (`identity` $left_identity^):($leftRegion)? `\n`
    `right` `=` (`identity` $right_identity^):($rightRegion)?

op coiterate
  operand iterSpaces: variadic AnySparseIterSpace
  operand initArgs: variadic AnyType
  attribute crdUsedLvls: I64BitSetAttr
  attribute cases: I64BitSetArrayAttr
  result results: variadic AnyType
  region caseRegions: variadic blocks(1) "region with 1 blocks"
  trait AttrSizedOperandSegments, SingleBlock, SingleBlockImplicitTerminator(sparse_tensor.yield)
  trait HasRecursiveMemoryEffects
  recursive

op compress
  operand values: memref & ranked & strided & rank(1) "strided memref of any type values of rank 1"
  operand filled: memref & ranked & element(i1) & rank(1) "1D memref of 1-bit signless integer values"
  operand added: memref & ranked & element(index) & rank(1) "1D memref of index values"
  operand count: Index
  operand tensor: AnySparseTensor
  operand lvlCoords: variadic Index
  result result: AnySparseTensor
  trait AllTypesMatch(tensor, result) "all of {tensor, result} have same type"
  format $values `,` $filled `,` $added `,` $count `into` $tensor `[` $lvlCoords `]` attr-dict `:` type($values) `,` type($filled) `,` type($added) `,` type($tensor)

op concatenate
  operand inputs: variadic AnyRankedTensor
  attribute dimension: DimensionAttr
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, StageWithSortSparseOp
  pure
  format $inputs attr-dict `:` type($inputs) `to` type($result)

op convert
  operand source: AnyRankedTensor
  result dest: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, StageWithSortSparseOp
  pure
  format $source attr-dict `:` type($source) `to` type($dest)

op coordinates
  operand tensor: AnySparseTensor
  attribute level: LevelAttr
  result result: AnyNon0RankedMemRef
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  pure
  format $tensor attr-dict `:` type($tensor) `to` type($result)

op coordinates_buffer
  operand tensor: AnySparseTensor
  result result: AnyNon0RankedMemRef
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  pure
  format $tensor attr-dict `:` type($tensor) `to` type($result)

op crd_translate
  operand in_crds: variadic Index
  attribute direction: SparseTensorCrdTransDirectionAttr
  attribute encoder: SparseTensorEncodingAttr
  result out_crds: variadic Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $direction `[` $in_crds `]` `as` $encoder attr-dict `:` type($out_crds)

op disassemble
  operand tensor: AnySparseTensor
  operand out_levels: variadic tensor & ranked & element(signless | index) "ranked tensor of signless integer or index values"
  operand out_values: tensor & ranked "ranked tensor of any type values"
  result ret_levels: variadic tensor & ranked & element(signless | index) "ranked tensor of signless integer or index values"
  result ret_values: tensor & ranked "ranked tensor of any type values"
  result lvl_lens: variadic AnyIndexingScalarLike
  result val_len: AnyIndexingScalarLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameVariadicResultSize
  pure
  format $tensor attr-dict `:` type($tensor)`out_lvls` `(` $out_levels `:` type($out_levels) `)` `out_vals` `(` $out_values `:` type($out_values) `)` `->``(` type($ret_levels) `)` `,` type($ret_values) `,` `(` type($lvl_lens)   `)` `,` type($val_len)

op expand
  operand tensor: AnySparseTensor
  result values: memref & ranked & strided & rank(1) "strided memref of any type values of rank 1"
  result filled: memref & ranked & element(i1) & rank(1) "1D memref of 1-bit signless integer values"
  result added: memref & ranked & element(index) & rank(1) "1D memref of index values"
  result count: Index
  format $tensor attr-dict `:` type($tensor) `to` type($values) `,` type($filled) `,` type($added)

op extract_iteration_space
  operand tensor: AnySparseTensor
  operand parentIter: optional AnySparseIterator
  attribute loLvl: LevelAttr
  attribute hiLvl: LevelAttr
  result extractedSpace: AnySparseIterSpace
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  pure
  format $tensor (`at` $parentIter^)? `lvls` `=` custom<LevelRange>($loLvl, $hiLvl)  attr-dict `:` type($tensor) (`,` type($parentIter)^)? `->` qualified(type($extractedSpace))

op extract_value
  operand tensor: AnySparseTensor
  operand iterator: AnySparseIterator
  result result: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(tensor, result, element) "result type matches element type of tensor"
  pure
  format $tensor `at` $iterator attr-dict `:` type($tensor)`,` qualified(type($iterator))

op foreach
  operand tensor: AnyRankedTensor
  operand initArgs: variadic AnyType
  attribute order: optional AffineMapAttr
  result results: variadic AnyType
  region region: blocks(1) "region with 1 blocks"
  trait SingleBlock, SingleBlockImplicitTerminator(sparse_tensor.yield)
  format `in` $tensor (`init``(`$initArgs^`)`)? attr-dict    `:` type($tensor) (`,` type($initArgs)^)?  (`->` type($results)^)?  `do` $region

op has_runtime_library
  result result: I1
  format attr-dict

op iterate
  operand iterSpace: AnySparseIterSpace
  operand initArgs: variadic AnyType
  attribute crdUsedLvls: I64BitSetAttr
  result results: variadic AnyType
  region region: blocks(1) "region with 1 blocks"
  trait HasRecursiveMemoryEffects, ConditionallySpeculatable, RecursivelySpeculatableImplTrait
  trait LoopLikeOpInterface, RegionBranchOpInterface, SingleBlock
  trait SingleBlockImplicitTerminator(sparse_tensor.yield)
  recursive

op load
  operand tensor: AnySparseTensor
  attribute hasInserts: optional UnitAttr
  result result: AnyTensor
  trait SameOperandsAndResultType
  format $tensor (`hasInserts` $hasInserts^)? attr-dict `:` type($tensor)

op lvl
  operand source: AnySparseTensor
  operand index: Index
  result result: Index
  trait ConditionallySpeculatable
  pure
  format attr-dict $source `,` $index `:` type($source)

op new
  operand source: AnyType
  result result: AnySparseTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $source attr-dict `:` type($source) `to` type($result)

op number_of_entries
  operand tensor: AnySparseTensor
  result result: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $tensor attr-dict `:` type($tensor)

op out
  operand tensor: AnySparseTensor
  operand dest: AnyType
  format $tensor `,` $dest attr-dict `:` type($tensor) `,` type($dest)

op positions
  operand tensor: AnySparseTensor
  attribute level: LevelAttr
  result result: AnyNon0RankedMemRef
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  pure
  format $tensor attr-dict `:` type($tensor) `to` type($result)

op print
  operand tensor: AnySparseTensor
  format $tensor attr-dict `:` type($tensor)

op push_back
  operand curSize: Index
  operand inBuffer: memref & ranked & rank(1) "1D memref of any type values"
  operand value: AnyType
  operand n: optional Index
  attribute inbounds: optional UnitAttr
  result outBuffer: memref & ranked & rank(1) "1D memref of any type values"
  result newSize: Index
  trait TypesMatchWith(inBuffer, value, element) "value type matches element type of inBuffer"
  trait AllTypesMatch(inBuffer, outBuffer) "all of {inBuffer, outBuffer} have same type"
  format (`inbounds` $inbounds^)? $curSize `,` $inBuffer `,` $value (`,` $n^ )?  attr-dict `:` type($curSize) `,` type($inBuffer) `,` type($value) (`,` type($n)^ )?

op reduce
  operand x: AnyType
  operand y: AnyType
  operand identity: AnyType
  result output: AnyType
  region region: blocks(1) "region with 1 blocks"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format $x `,` $y `,` $identity attr-dict `:` type($output) $region

op reinterpret_map
  operand source: AnySparseTensor
  result dest: AnySparseTensor
  pure
  format $source attr-dict `:` type($source) `to` type($dest)

op reorder_coo
  operand input_coo: AnySparseTensor
  attribute algorithm: SparseTensorSortKindAttr
  result result_coo: AnySparseTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $algorithm $input_coo attr-dict`:` type($input_coo) `to` type($result_coo)

op select
  operand x: AnyType
  result output: AnyType
  region region: blocks(1) "region with 1 blocks"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format $x attr-dict `:` type($x) $region

op slice.offset
  operand slice: AnySparseTensorSlice
  attribute dim: IndexAttr
  result offset: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $slice `at` $dim attr-dict `:` type($slice)

op slice.stride
  operand slice: AnySparseTensorSlice
  attribute dim: IndexAttr
  result stride: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $slice `at` $dim attr-dict `:` type($slice)

op sort
  operand n: Index
  operand xy: memref & ranked & element(integer | index) & rank(1) "1D memref of integer or index values"
  operand ys: variadic memref & ranked & rank(1) "1D memref of any type values"
  attribute perm_map: AffineMapAttr
  attribute ny: optional IndexAttr
  attribute algorithm: SparseTensorSortKindAttr
  format $algorithm $n`,`$xy (`jointly` $ys^)? attr-dict`:` type($xy) (`jointly` type($ys)^)?

op storage_specifier.get
  operand specifier: SparseTensorStorageSpecifier
  attribute specifierKind: SparseTensorStorageSpecifierKindAttr
  attribute level: optional LevelAttr
  result result: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $specifier $specifierKind (`at` $level^)? attr-dict`:` qualified(type($specifier))

op storage_specifier.init
  operand source: optional SparseTensorStorageSpecifier
  result result: SparseTensorStorageSpecifier
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict (`with` $source^)? `:` (`from` qualified(type($source))^ `to`)? qualified(type($result))

op storage_specifier.set
  operand specifier: SparseTensorStorageSpecifier
  attribute specifierKind: SparseTensorStorageSpecifierKindAttr
  attribute level: optional LevelAttr
  operand value: Index
  result result: SparseTensorStorageSpecifier
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(result, specifier) "all of {result, specifier} have same type"
  pure
  format $specifier $specifierKind (`at` $level^)? `with` $value attr-dict `:` qualified(type($result))

op unary
  operand x: AnyType
  result output: AnyType
  region presentRegion: AnyRegion
  region absentRegion: AnyRegion
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $x attr-dict `:` type($x) `to` type($output) `\n`
    `present` `=` $presentRegion `\n`
    `absent` `=` $absentRegion

op values
  operand tensor: AnySparseTensor
  result result: AnyNon0RankedMemRef
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  pure
  format $tensor attr-dict `:` type($tensor) `to` type($result)

op yield
  operand results: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  trait HasParent(sparse_tensor.binary, sparse_tensor.unary, sparse_tensor.reduce, sparse_tensor.select, sparse_tensor.foreach, sparse_tensor.iterate, sparse_tensor.coiterate)
  pure
  format $results attr-dict `:` type($results)
