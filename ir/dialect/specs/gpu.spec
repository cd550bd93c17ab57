affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect gpu
partial

// Unchecked: gpu.binary: 'offloadingHandler' must be any attribute with the `OffloadingTranslationAttrTrait` trait.
// Unchecked: gpu.func: 'known_block_size' must be i32 dense array attribute with 3 elements (if present)
// Unchecked: gpu.func: 'known_cluster_size' must be i32 dense array attribute with 3 elements (if present)
// Unchecked: gpu.func: 'known_grid_size' must be i32 dense array attribute with 3 elements (if present)
// Unchecked: gpu.module: 'offloadingHandler' must be any attribute with the `OffloadingTranslationAttrTrait` trait.
// Unchecked: gpu.module: 'targets' must be array of GPU target attributes with at least 1 elements
// Unchecked: gpu.subgroup_mma_constant_matrix: value type matches element type of mma_matrix
// Unchecked: gpu.subgroup_mma_extract_thread_local: value type matches element type of mma_matrix
// Unchecked: gpu.subgroup_mma_insert_thread_local: value type matches element type of mma_matrix

enum AddressSpace i32 "GPU address space" =
  global=1, workgroup=2, private=3
enum AllReduceOperation i32 "built-in reduction operations supported by gpu.allreduce." =
  add=0, mul=1, minui=2, minsi=3, minnumf=4, maxui=5, maxsi=6, maxnumf=7, and=8, or=9, xor=10, minimumf=11, maximumf=12
constraint AnyIntegerOrFloat "Integer or Float" = signless | float
constraint AnyIntegerOrFloatOr1DVector "Integer or Float or fixed-length vector of Integer or Float values of ranks 1" = signless | float | vector & not(scalable) & element(signless | float) & min_rank(1) & rank(1)
constraint AnyMemRef "memref of any type values" = memref & ranked
constraint AnyRegion "any region" = any
constraint AnyType "any type" = any
constraint AnyUnrankedMemRef "unranked.memref of any type values" = memref & not(ranked)
enum BroadcastType i32 "a lane to broadcast from" =
  first_active_lane=0, specific_lane=1
enum CompilationTarget i32 "GPU compilation format" =
  offload=1, assembly=2, bin=3, fatbin=4
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
enum Dimension i32 "a dimension, either 'x', 'y', or 'z'" =
  x=0, y=1, z=2
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
constraint GPUNonEmptyTargetArrayAttr "array of GPU target attributes with at least 1 elements" = array(unchecked) & min_count(1)
constraint GPU_AllReduceOperationAttr "built-in reduction operations supported by gpu.allreduce." = #gpu.all_reduce_op
constraint GPU_AsyncToken "async token type" = qualified(!gpu.async.token)
constraint GPU_BroadcastTypeAttr "a lane to broadcast from" = #gpu.broadcast
constraint GPU_DimensionAttr "a dimension, either 'x', 'y', or 'z'" = #gpu.dim
constraint GPU_MMAMatrix "MMAMatrix type" = qualified(!gpu.mma_matrix)
constraint GPU_MMAMemRef "memref of 8-bit signless integer or 32-bit signless integer or 16-bit float or 32-bit float or 64-bit float or vector of 8-bit signless integer or 32-bit signless integer or 16-bit float or 32-bit float or 64-bit float values of ranks 1 values" = memref & ranked & element(i8 | i32 | f16 | f32 | f64 | vector & min_rank(1) & element(i8 | i32 | f16 | f32 | f64) & rank(1))
constraint GPU_OptionalDimSizeHintAttr "i32 dense array attribute with 3 elements (if present)" = dense_array(i32) & (unchecked | count(3))
constraint GPU_Prune2To4SpMatFlagAttr "pruning strategy for 2:4 sparse matrix" = #gpu.prune_2to4_spmat_flag
constraint GPU_ShuffleModeAttr "Indexing modes supported by gpu.shuffle." = #gpu.shuffle_mode
constraint GPU_SpGEMMWorkEstimationOrComputeKindAttr "choose whether spgemm_work_estimation_or_compute does work estimation or compute" = #gpu.spgemm_work_estimation_or_compute_kind
constraint GPU_SparseDnTensorHandle "dense tensor handle type" = qualified(!gpu.sparse.dntensor_handle)
constraint GPU_SparseSpGEMMOpHandle "SpGEMM operation handle type" = qualified(!gpu.sparse.spgemmop_handle)
constraint GPU_SparseSpMatHandle "sparse matrix handle type" = qualified(!gpu.sparse.spmat_handle)
constraint GPU_TransposeModeAttr "transpose mode of sparse matrix supported by sparse tensor ops" = #gpu.mat_transpose_mode
constraint I1 "1-bit signless integer" = i1
constraint I32 "32-bit signless integer" = i32
constraint I32Attr "32-bit signless integer attribute" = int(i32)
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint Index "index" = index
constraint IndexAttr "index attribute" = int(index)
constraint LaunchIndx "index or 32-bit signless integer or 64-bit signless integer" = index | i32 | i64
constraint MMAElementWiseAttr "elementwise operation to apply to mma matrix" = #gpu.mma_element_wise
enum MMAElementwiseOp i32 "elementwise operation to apply to mma matrix" =
  addf=0, mulf=1, subf=2, maxf=3, minf=4, divf=5, addi=6, muli=7, subi=8, divs=9, divu=10, negatef=11, negates=12, extf=13
enum MappingId i64 "Mapping ids for loop mapping" =
  x=0, y=1, z=2, linear_dim_0=3, linear_dim_1=4, linear_dim_2=5, linear_dim_3=6, linear_dim_4=7, linear_dim_5=8, linear_dim_6=9, linear_dim_7=10, linear_dim_8=11, linear_dim_9=12
constraint OffloadingTranslationAttr "any attribute with the `OffloadingTranslationAttrTrait` trait." = unchecked
enum Processor i64 "processor for loop mapping" =
  block_x=0, block_y=1, block_z=2, thread_x=3, thread_y=4, thread_z=5, sequential=6
enum Prune2To4SpMatFlag i32 "pruning strategy for 2:4 sparse matrix" =
  NONE=0, PRUNE_ONLY=1, PRUNE_AND_CHECK=2
enum ShuffleMode i32 "Indexing modes supported by gpu.shuffle." =
  xor=0, up=2, down=1, idx=3
enum SpGEMMWorkEstimationOrComputeKind i32 "choose whether spgemm_work_estimation_or_compute does work estimation or compute" =
  WORK_ESTIMATION=0, COMPUTE=1
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name
constraint SymbolRefAttr "symbol reference attribute" = symbol
enum TransposeMode i32 "transpose mode of sparse matrix supported by sparse tensor ops" =
  NON_TRANSPOSE=0, TRANSPOSE=1, CONJUGATE_TRANSPOSE=2
constraint TypeAttr "any type attribute" = type(any)
constraint UnitAttr "unit attribute" = unit

attr address_space enum AddressSpace named GPU_AddressSpaceAttr "::mlir::gpu::AddressSpace"
attr all_reduce_op enum AllReduceOperation bare named GPU_AllReduceOperationAttr "::mlir::gpu::AllReduceOperation"
attr block
  parameter block: MappingId
  format `<` params `>`
attr broadcast enum BroadcastType bare named GPU_BroadcastTypeAttr "::mlir::gpu::BroadcastType"
attr dim enum Dimension bare named GPU_DimensionAttr "::mlir::gpu::Dimension"
attr kernel_metadata
  parameter name: attribute
  parameter function_type: type
  parameter arg_attrs: optional attribute
  parameter metadata: optional attribute
  format `<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`
attr kernel_table
  parameter kernel_table: optional list(#gpu.kernel_metadata)
  format `<` (`[` qualified($kernel_table)^ `]`)? `>`
attr lane
  parameter lane: MappingId
  format `<` params `>`
attr loop_dim_map
  parameter processor: Processor
  parameter map: unchecked
  parameter bound: unchecked
  format `<` struct(params) `>`
attr mask
  parameter mask: integer
  format `<` params `>`
attr mat_transpose_mode enum TransposeMode bare named GPU_TransposeModeAttr "::mlir::gpu::TransposeMode"
attr memory_space
  parameter address_space: AddressSpace
  format `<` params `>`
attr mma_element_wise enum MMAElementwiseOp bare named MMAElementWiseAttr "::mlir::gpu::MMAElementwiseOp"
attr object
  parameter target: attribute
  parameter format: CompilationTarget default fatbin
  parameter object: attribute
  parameter properties: optional attribute
  parameter kernels: optional #gpu.kernel_table
  format `<`
    $target `,`  (`properties` `=` $properties^ `,`)?
    (`kernels` `=` $kernels^ `,`)?
    custom<Object>($format, $object)
    `>`
attr prune_2to4_spmat_flag enum Prune2To4SpMatFlag bare named GPU_Prune2To4SpMatFlagAttr "::mlir::gpu::Prune2To4SpMatFlag"
attr select_object
  parameter target: optional attribute
  format (`<` $target^ `>`)?
attr shuffle_mode enum ShuffleMode bare named GPU_ShuffleModeAttr "::mlir::gpu::ShuffleMode"
attr spgemm_work_estimation_or_compute_kind enum SpGEMMWorkEstimationOrComputeKind bare named GPU_SpGEMMWorkEstimationOrComputeKindAttr "::mlir::gpu::SpGEMMWorkEstimationOrComputeKind"
attr thread
  parameter thread: MappingId
  format `<` params `>`
attr warp
  parameter warp: MappingId
  format `<` params `>`
attr warpgroup
  parameter warpgroup: MappingId
  format `<` params `>`

op all_reduce
  operand value: AnyIntegerOrFloat
  attribute op: optional GPU_AllReduceOperationAttr
  attribute uniform: optional UnitAttr
  result result: AnyIntegerOrFloat
  region body: AnyRegion
  trait SameOperandsAndResultType, IsIsolatedFromAbove
  format custom<AllReduceOperation>($op) $value
    (`uniform` $uniform^)? $body attr-dict
    `:` functional-type(operands, results)

op alloc
  operand asyncDependencies: variadic GPU_AsyncToken
  operand dynamicSizes: variadic Index
  operand symbolOperands: variadic Index
  attribute hostShared: optional UnitAttr
  result memref: AnyMemRef
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface, AttrSizedOperandSegments
  allocates memref
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) (` ` `host_shared` $hostShared^)? ` `
    `(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)

op barrier
  format attr-dict

op binary
  attribute sym_name: SymbolNameAttr
  attribute offloadingHandler: optional OffloadingTranslationAttr
  attribute objects: array(#gpu.object) & min_count(1) "an array of GPU object attributes with at least 1 elements"
  trait SymbolOpInterface
  format $sym_name custom<OffloadingHandler>($offloadingHandler) attr-dict $objects

op block_dim
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op block_id
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op cluster_block_id
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op cluster_dim
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op cluster_dim_blocks
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op cluster_id
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op create_2to4_spmat
  operand asyncDependencies: variadic GPU_AsyncToken
  operand rows: Index
  operand cols: Index
  attribute pruneFlag: GPU_Prune2To4SpMatFlagAttr default #gpu<prune_2to4_spmat_flag PRUNE_AND_CHECK>
  operand memref: AnyMemRef
  result spMat: GPU_SparseSpMatHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    `{` $pruneFlag `}` $rows `,` $cols `,` $memref attr-dict `:` type($memref)

op create_bsr
  operand asyncDependencies: variadic GPU_AsyncToken
  operand brows: Index
  operand bcols: Index
  operand bnnz: Index
  operand rBlockSize: Index
  operand cBlockSize: Index
  operand bRowPos: AnyMemRef
  operand bColIdxs: AnyMemRef
  operand values: AnyMemRef
  result spmat: GPU_SparseSpMatHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $brows `,` $bcols `,` $bnnz `,` $rBlockSize `,` $cBlockSize `,`
    $bRowPos `,` $bColIdxs `,` $values attr-dict
    `:` type($bRowPos) `,` type($bColIdxs) `,` type($values)

op create_coo
  operand asyncDependencies: variadic GPU_AsyncToken
  operand rows: Index
  operand cols: Index
  operand nnz: Index
  operand rowIdxs: AnyMemRef
  operand colIdxs: AnyMemRef
  operand values: AnyMemRef
  result spmat: GPU_SparseSpMatHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $rows `,` $cols `,` $nnz `,` $rowIdxs `,` $colIdxs `,` $values attr-dict
    `:` type($rowIdxs) `,` type($colIdxs) `,` type($values)

op create_coo_aos
  operand asyncDependencies: variadic GPU_AsyncToken
  operand rows: Index
  operand cols: Index
  operand nnz: Index
  operand idxs: AnyMemRef
  operand values: AnyMemRef
  result spmat: GPU_SparseSpMatHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $rows `,` $cols `,` $nnz `,` $idxs `,` $values attr-dict
    `:` type($idxs) `,` type($values)

op create_csc
  operand asyncDependencies: variadic GPU_AsyncToken
  operand rows: Index
  operand cols: Index
  operand nnz: Index
  operand colPos: AnyMemRef
  operand rowIdxs: AnyMemRef
  operand values: AnyMemRef
  result spmat: GPU_SparseSpMatHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $rows `,` $cols `,` $nnz `,` $colPos `,` $rowIdxs `,` $values attr-dict
    `:` type($colPos) `,` type($rowIdxs) `,` type($values)

op create_csr
  operand asyncDependencies: variadic GPU_AsyncToken
  operand rows: Index
  operand cols: Index
  operand nnz: Index
  operand rowPos: AnyMemRef
  operand colIdxs: AnyMemRef
  operand values: AnyMemRef
  result spmat: GPU_SparseSpMatHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $rows `,` $cols `,` $nnz `,` $rowPos `,` $colIdxs `,` $values attr-dict
    `:` type($rowPos) `,` type($colIdxs) `,` type($values)

op create_dn_tensor
  operand asyncDependencies: variadic GPU_AsyncToken
  operand memref: AnyMemRef
  operand dims: variadic Index
  result dnTensor: GPU_SparseDnTensorHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface, AttrSizedOperandSegments
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $memref `,` $dims attr-dict `:` type($dims) `into` type($memref)

op dealloc
  operand asyncDependencies: variadic GPU_AsyncToken
  operand memref: AnyMemRef
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  frees memref
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $memref attr-dict `:` type($memref)

op destroy_dn_tensor
  operand asyncDependencies: variadic GPU_AsyncToken
  operand dnTensor: GPU_SparseDnTensorHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $dnTensor attr-dict

op destroy_sp_mat
  operand asyncDependencies: variadic GPU_AsyncToken
  operand spmat: GPU_SparseSpMatHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) $spmat attr-dict

op dynamic_shared_memory
  result resultMemref: memref & ranked & element(i8) & rank(1) "1D memref of 8-bit signless integer values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($resultMemref)

op func
  attribute function_type: type(function) "type attribute of function type"
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute workgroup_attrib_attrs: optional DictArrayAttr
  attribute private_attrib_attrs: optional DictArrayAttr
  attribute known_block_size: optional GPU_OptionalDimSizeHintAttr
  attribute known_grid_size: optional GPU_OptionalDimSizeHintAttr
  attribute known_cluster_size: optional GPU_OptionalDimSizeHintAttr
  region body: AnyRegion
  trait HasParent(gpu.module), AutomaticAllocationScope, SymbolOpInterface
  trait ArgAndResultAttrsOpInterface, CallableOpInterface, FunctionOpInterface, IsIsolatedFromAbove
  trait AffineScope
  derived callable body

op global_id
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op grid_dim
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op host_register
  operand value: AnyUnrankedMemRef
  format $value attr-dict `:` type($value)

op host_unregister
  operand value: AnyUnrankedMemRef
  format $value attr-dict `:` type($value)

op lane_id
  attribute upper_bound: optional IndexAttr
  result result: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  pure
  format (`upper_bound` $upper_bound^)? attr-dict

op launch
  operand asyncDependencies: variadic GPU_AsyncToken
  operand gridSizeX: Index
  operand gridSizeY: Index
  operand gridSizeZ: Index
  operand blockSizeX: Index
  operand blockSizeY: Index
  operand blockSizeZ: Index
  operand clusterSizeX: optional Index
  operand clusterSizeY: optional Index
  operand clusterSizeZ: optional Index
  operand dynamicSharedMemorySize: optional I32
  attribute module: optional FlatSymbolRefAttr
  attribute function: optional FlatSymbolRefAttr
  result asyncToken: optional GPU_AsyncToken
  region body: AnyRegion
  trait AffineScope, AutomaticAllocationScope, AttrSizedOperandSegments, InferIntRangeInterface
  trait AsyncOpInterface, HasRecursiveMemoryEffects
  recursive

op launch_func
  operand asyncDependencies: variadic GPU_AsyncToken
  attribute kernel: SymbolRefAttr
  operand gridSizeX: LaunchIndx
  operand gridSizeY: LaunchIndx
  operand gridSizeZ: LaunchIndx
  operand blockSizeX: LaunchIndx
  operand blockSizeY: LaunchIndx
  operand blockSizeZ: LaunchIndx
  operand clusterSizeX: optional LaunchIndx
  operand clusterSizeY: optional LaunchIndx
  operand clusterSizeZ: optional LaunchIndx
  operand dynamicSharedMemorySize: optional I32
  operand kernelOperands: variadic AnyType
  operand asyncObject: optional AnyType
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface, AttrSizedOperandSegments
  trait AllTypesMatch(gridSizeX, gridSizeY, gridSizeZ, blockSizeX, blockSizeY, blockSizeZ) "all of {gridSizeX, gridSizeY, gridSizeZ, blockSizeX, blockSizeY, blockSizeZ} have same type"
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    (`<` $asyncObject^ `:` type($asyncObject) `>`)?
    $kernel
    ( `clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,` $clusterSizeZ `)` )?
    `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)`
    `threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)`
    custom<LaunchDimType>(type($gridSizeX), ref($clusterSizeX), type($clusterSizeX), type($clusterSizeY), type($clusterSizeZ))
    (`dynamic_shared_memory_size` $dynamicSharedMemorySize^)?
    custom<LaunchFuncOperands>($kernelOperands, type($kernelOperands)) attr-dict

op memcpy
  operand asyncDependencies: variadic GPU_AsyncToken
  operand dst: AnyMemRef
  operand src: AnyMemRef
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  writes dst
  reads src
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $dst`,` $src `:` type($dst)`,` type($src) attr-dict

op memset
  operand asyncDependencies: variadic GPU_AsyncToken
  operand dst: AnyMemRef
  operand value: AnyType
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  trait PredOpTrait "all of {dst, value} have same element type" = same(element($dst), element($value))
  writes dst
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $dst`,` $value `:` type($dst)`,` type($value) attr-dict

op module
  attribute sym_name: SymbolNameAttr
  attribute targets: optional GPUNonEmptyTargetArrayAttr
  attribute offloadingHandler: optional OffloadingTranslationAttr
  region bodyRegion: blocks(1) "region with 1 blocks"
  trait IsIsolatedFromAbove, DataLayoutOpInterface, HasDefaultDLTIDataLayout, NoRegionArguments
  trait SymbolTable, SymbolOpInterface, NoTerminator, SingleBlock, RegionKindInterface
  trait HasOnlyGraphRegion
  format $sym_name
    (`<` $offloadingHandler^ `>`)?
    ($targets^)?
    attr-dict-with-keyword $bodyRegion

op num_subgroups
  attribute upper_bound: optional IndexAttr
  result result: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  pure
  format (`upper_bound` $upper_bound^)? attr-dict `:` type($result)

op printf
  attribute format: StrAttr
  operand args: variadic integer | index | float "integer or index or floating-point"
  writes
  format $format attr-dict (`,` $args^ `:` type($args))?

op return
  operand operands: variadic AnyType
  trait HasParent(gpu.func), ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  pure
  format attr-dict ($operands^ `:` type($operands))?

op rotate
  operand value: AnyIntegerOrFloatOr1DVector
  attribute offset: int(i32) & min(0) "32-bit signless integer attribute whose minimum value is 0"
  attribute width: int(i32) & power_of_two "32-bit signless integer attribute whose value is a power of two > 0"
  result rotateResult: AnyIntegerOrFloatOr1DVector
  result valid: I1
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, rotateResult) "all of {value, rotateResult} have same type"
  pure
  format $value `,` $offset `,` $width attr-dict `:` type($value)

op sddmm
  operand asyncDependencies: variadic GPU_AsyncToken
  attribute modeA: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  attribute modeB: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  operand dnmatA: GPU_SparseDnTensorHandle
  operand dnmatB: GPU_SparseDnTensorHandle
  operand spmatC: GPU_SparseSpMatHandle
  attribute computeType: TypeAttr
  operand buffer: AnyMemRef
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $dnmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $buffer attr-dict `:` type($buffer) `into` $computeType

op sddmm_buffer_size
  operand asyncDependencies: variadic GPU_AsyncToken
  attribute modeA: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  attribute modeB: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  operand dnmatA: GPU_SparseDnTensorHandle
  operand dnmatB: GPU_SparseDnTensorHandle
  operand spmatC: GPU_SparseSpMatHandle
  attribute computeType: TypeAttr
  result bufferSz: Index
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $dnmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $spmatC attr-dict `into` $computeType

op set_csr_pointers
  operand asyncDependencies: variadic GPU_AsyncToken
  operand spmat: GPU_SparseSpMatHandle
  operand positions: AnyMemRef
  operand coordinates: AnyMemRef
  operand values: AnyMemRef
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $spmat `,` $positions `,` $coordinates `,` $values attr-dict
    `:` type($positions) `,` type($coordinates) `,` type($values)

op set_default_device
  operand devIndex: I32
  writes
  format attr-dict $devIndex

op shuffle
  operand value: AnyIntegerOrFloatOr1DVector
  operand offset: I32
  operand width: I32
  attribute mode: GPU_ShuffleModeAttr
  result shuffleResult: AnyIntegerOrFloatOr1DVector
  result valid: I1
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, shuffleResult) "all of {value, shuffleResult} have same type"
  pure
  format $mode $value `,` $offset `,` $width attr-dict `:` type($value)

op spgemm_copy
  operand asyncDependencies: variadic GPU_AsyncToken
  operand desc: GPU_SparseSpGEMMOpHandle
  attribute modeA: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  attribute modeB: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  operand spmatA: GPU_SparseSpMatHandle
  operand spmatB: GPU_SparseSpMatHandle
  operand spmatC: GPU_SparseSpMatHandle
  attribute computeType: TypeAttr
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $spmatA (`{` $modeA^ `}`)? `,` $spmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $desc attr-dict `:` $computeType

op spgemm_create_descr
  operand asyncDependencies: variadic GPU_AsyncToken
  result desc: GPU_SparseSpGEMMOpHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    attr-dict

op spgemm_destroy_descr
  operand asyncDependencies: variadic GPU_AsyncToken
  operand desc: GPU_SparseSpGEMMOpHandle
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $desc attr-dict

op spgemm_work_estimation_or_compute
  operand asyncDependencies: variadic GPU_AsyncToken
  operand desc: GPU_SparseSpGEMMOpHandle
  attribute modeA: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  attribute modeB: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  operand spmatA: GPU_SparseSpMatHandle
  operand spmatB: GPU_SparseSpMatHandle
  operand spmatC: GPU_SparseSpMatHandle
  attribute computeType: TypeAttr
  operand bufferSz: Index
  operand buffer: AnyMemRef
  attribute kind: GPU_SpGEMMWorkEstimationOrComputeKindAttr
  result bufferSzNew: Index
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    `{` $kind `}` $spmatA (`{` $modeA^ `}`)? `,` $spmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $desc `,` $bufferSz `,` $buffer  attr-dict `:` $computeType `into` type($buffer)

op spmat_get_size
  operand asyncDependencies: variadic GPU_AsyncToken
  operand spmat: GPU_SparseSpMatHandle
  result rows: Index
  result cols: Index
  result nnz: Index
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $spmat attr-dict

op spmm
  operand asyncDependencies: variadic GPU_AsyncToken
  attribute modeA: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  attribute modeB: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  operand spmatA: GPU_SparseSpMatHandle
  operand dnmatB: GPU_SparseDnTensorHandle
  operand dnmatC: GPU_SparseDnTensorHandle
  attribute computeType: TypeAttr
  operand buffers: variadic AnyMemRef
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface, AttrSizedOperandSegments
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $spmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $dnmatC `,` $buffers attr-dict `:` type($buffers) `into` $computeType

op spmm_buffer_size
  operand asyncDependencies: variadic GPU_AsyncToken
  attribute modeA: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  attribute modeB: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  operand spmatA: GPU_SparseSpMatHandle
  operand dnmatB: GPU_SparseDnTensorHandle
  operand dnmatC: GPU_SparseDnTensorHandle
  attribute computeType: TypeAttr
  result bufferSzs: variadic Index
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface, AttrSizedResultSegments
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $spmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $dnmatC attr-dict `:` type($bufferSzs) `into` $computeType

op spmv
  operand asyncDependencies: variadic GPU_AsyncToken
  attribute modeA: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  operand spmatA: GPU_SparseSpMatHandle
  operand dnX: GPU_SparseDnTensorHandle
  operand dnY: GPU_SparseDnTensorHandle
  attribute computeType: TypeAttr
  operand buffer: AnyMemRef
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $spmatA (`{` $modeA^ `}`)? `,` $dnX `,` $dnY `,` $buffer attr-dict `:` type($buffer) `into` $computeType

op spmv_buffer_size
  operand asyncDependencies: variadic GPU_AsyncToken
  attribute modeA: GPU_TransposeModeAttr default #gpu<mat_transpose_mode NON_TRANSPOSE>
  operand spmatA: GPU_SparseSpMatHandle
  operand dnX: GPU_SparseDnTensorHandle
  operand dnY: GPU_SparseDnTensorHandle
  attribute computeType: TypeAttr
  result bufferSz: Index
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)
    $spmatA (`{` $modeA^ `}`)? `,` $dnX `,` $dnY attr-dict  `into` $computeType

op subgroup_broadcast
  operand src: AnyType
  operand lane: optional I32
  attribute broadcast_type: GPU_BroadcastTypeAttr
  result result: AnyType
  trait AllTypesMatch(result, src) "all of {result, src} have same type"
  trait InferIntRangeInterface, ConditionallySpeculatable, Elementwise, Scalarizable, Vectorizable
  trait Tensorizable
  pure
  format $src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)

op subgroup_id
  attribute upper_bound: optional IndexAttr
  result result: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  pure
  format (`upper_bound` $upper_bound^)? attr-dict `:` type($result)

op subgroup_mma_compute
  operand opA: qualified(!gpu.mma_matrix) & element(si8 | ui8 | f16 | f32 | f64) "gpu.mma_matrix of 8-bit signed integer or 8-bit unsigned integer or 16-bit float or 32-bit float or 64-bit float values"
  operand opB: qualified(!gpu.mma_matrix) & element(si8 | ui8 | f16 | f32 | f64) "gpu.mma_matrix of 8-bit signed integer or 8-bit unsigned integer or 16-bit float or 32-bit float or 64-bit float values"
  operand opC: qualified(!gpu.mma_matrix) & element(i32 | f16 | f32 | f64) "gpu.mma_matrix of 32-bit signless integer or 16-bit float or 32-bit float or 64-bit float values"
  attribute a_transpose: optional UnitAttr
  attribute b_transpose: optional UnitAttr
  result res: GPU_MMAMatrix
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(opC, res) "all of {opC, res} have same type"
  pure
  format $opA`,` $opB`,` $opC attr-dict `:` type($opA)`,` type($opB) `->` type($res)

op subgroup_mma_constant_matrix
  operand value: si8 | ui8 | i32 | f16 | f32 "8-bit signed integer or 8-bit unsigned integer or 32-bit signless integer or 16-bit float or 32-bit float"
  result res: GPU_MMAMatrix
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(res, value, unchecked) "value type matches element type of mma_matrix"
  pure
  format $value attr-dict `:` type($res)

op subgroup_mma_elementwise
  operand args: variadic GPU_MMAMatrix
  attribute opType: MMAElementWiseAttr
  result res: GPU_MMAMatrix
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(args) "all of {args} have same type"
  pure
  format $opType $args attr-dict `:` functional-type($args, $res)

op subgroup_mma_extract_thread_local
  operand matrix: GPU_MMAMatrix
  operand indices: variadic Index
  result res: AnyIntegerOrFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(matrix, res, unchecked) "value type matches element type of mma_matrix"
  pure
  format $matrix`[`$indices`]` attr-dict `:` type($matrix) `->` type($res)

op subgroup_mma_insert_thread_local
  operand value: AnyIntegerOrFloat
  operand matrix: GPU_MMAMatrix
  operand indices: variadic Index
  result res: GPU_MMAMatrix
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(matrix, value, unchecked) "value type matches element type of mma_matrix"
  pure
  format $value`,` $matrix`[`$indices`]` attr-dict `:` type($value)`,` type($matrix) `->` type($res)

op subgroup_mma_load_matrix
  operand srcMemref: GPU_MMAMemRef
  operand indices: variadic Index
  attribute leadDimension: IndexAttr
  attribute transpose: optional UnitAttr
  result res: GPU_MMAMatrix
  reads srcMemref
  reads
  format $srcMemref`[`$indices`]` attr-dict `:` type($srcMemref) `->` type($res)

op subgroup_mma_store_matrix
  operand src: qualified(!gpu.mma_matrix) & element(si8 | ui8 | i32 | f16 | f32 | f64) "gpu.mma_matrix of 8-bit signed integer or 8-bit unsigned integer or 32-bit signless integer or 16-bit float or 32-bit float or 64-bit float values"
  operand dstMemref: GPU_MMAMemRef
  operand indices: variadic Index
  attribute leadDimension: IndexAttr
  attribute transpose: optional UnitAttr
  writes dstMemref
  writes
  format $src`,` $dstMemref`[`$indices`]` attr-dict `:` type($src)`,` type($dstMemref)

op subgroup_reduce
  operand value: AnyIntegerOrFloatOr1DVector
  attribute op: GPU_AllReduceOperationAttr
  attribute uniform: optional UnitAttr
  attribute cluster_size: optional I32Attr
  attribute cluster_stride: I32Attr default 1 : i32
  result result: AnyIntegerOrFloatOr1DVector
  trait SameOperandsAndResultType
  format custom<AllReduceOperation>($op) $value
    (`uniform` $uniform^)?
    (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)?
    attr-dict
    `:` functional-type(operands, results)

op subgroup_size
  attribute upper_bound: optional IndexAttr
  result result: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  pure
  format (`upper_bound` $upper_bound^)? attr-dict `:` type($result)

op terminator
  trait HasParent(gpu.launch), ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  pure
  format attr-dict

op thread_id
  attribute dimension: GPU_DimensionAttr
  attribute upper_bound: optional IndexAttr
  result result_0: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferIntRangeInterface
  trait OpAsmOpInterface
  pure
  format $dimension (`upper_bound` $upper_bound^)? attr-dict

op wait
  operand asyncDependencies: variadic GPU_AsyncToken
  result asyncToken: optional GPU_AsyncToken
  trait AsyncOpInterface
  format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) attr-dict

op warp_execute_on_lane_0
  operand laneid: Index
  attribute warp_size: I64Attr
  operand args: variadic AnyType
  result results: variadic AnyType
  region warpRegion: blocks(1) "region with 1 blocks"
  trait RegionBranchOpInterface, SingleBlock, SingleBlockImplicitTerminator(gpu.yield)
  trait HasRecursiveMemoryEffects
  recursive

op yield
  operand values: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator
  pure
  format attr-dict ($values^ `:` type($values))?
