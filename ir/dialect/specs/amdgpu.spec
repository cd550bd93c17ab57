affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect amdgpu
partial

// Unchecked: amdgpu.make_gather_dma_descriptor: 'indices' must be vector of 32-bit signless integer values of at least length 1 of at most length 8 or vector of 16-bit signless integer values of at least length 1 of at most length 16
// Unchecked: amdgpu.mfma: 'blocks' must be 32-bit signless integer attribute whose value is one of {1, 2, 4, 16}
// Unchecked: amdgpu.mfma: 'k' must be 32-bit signless integer attribute whose value is one of {1, 2, 4, 8, 16, 32, 64, 128}
// Unchecked: amdgpu.mfma: 'm' must be 32-bit signless integer attribute whose value is one of {4, 16, 32}
// Unchecked: amdgpu.mfma: 'n' must be 32-bit signless integer attribute whose value is one of {4, 16, 32}
// Unchecked: amdgpu.scaled_ext_packed_matrix: 'blockSize' must be 32-bit signless integer attribute whose value is one of {16, 32}
// Unchecked: amdgpu.scaled_ext_packed_matrix: 'firstScaleLane' must be 32-bit signless integer attribute whose value is one of {0, 16}
// Unchecked: amdgpu.scaled_mfma: 'k' must be 32-bit signless integer attribute whose value is one of {64, 128}
// Unchecked: amdgpu.scaled_mfma: 'm' must be 32-bit signless integer attribute whose value is one of {16, 32}
// Unchecked: amdgpu.scaled_mfma: 'n' must be 32-bit signless integer attribute whose value is one of {16, 32}
// Unchecked: amdgpu.scaled_wmma: 'a_first_scale_lane' must be 32-bit signless integer attribute whose value is one of {0, 16}
// Unchecked: amdgpu.scaled_wmma: 'b_first_scale_lane' must be 32-bit signless integer attribute whose value is one of {0, 16}
// Unchecked: amdgpu.scaled_wmma: 'k' must be 32-bit signless integer attribute whose value is one of {128}
// Unchecked: amdgpu.scaled_wmma: 'm' must be 32-bit signless integer attribute whose value is one of {16, 32}
// Unchecked: amdgpu.scaled_wmma: 'n' must be 32-bit signless integer attribute whose value is one of {16}
// Unchecked: amdgpu.sparse_mfma: 'k' must be 32-bit signless integer attribute whose value is one of {16, 32, 64, 128}
// Unchecked: amdgpu.sparse_mfma: 'm' must be 32-bit signless integer attribute whose value is one of {16, 32}
// Unchecked: amdgpu.sparse_mfma: 'n' must be 32-bit signless integer attribute whose value is one of {16, 32}
// Unchecked: amdgpu.wmma: 'k' must be 32-bit signless integer attribute whose value is one of {4, 16, 32, 64, 128}
// Unchecked: amdgpu.wmma: 'm' must be 32-bit signless integer attribute whose value is one of {16}
// Unchecked: amdgpu.wmma: 'n' must be 32-bit signless integer attribute whose value is one of {16}
// Unchecked: amdgpu.wmma: 'subwordOffset' must be 32-bit signless integer attribute whose value is one of {0, 1}

constraint AMDGPU_DPPPermAttr "The possible permutations for a DPP operation" = #amdgpu.dpp_perm
constraint AMDGPU_MFMAPermBAttr "The possible permutations of the lanes storing B available in an MFMA" = #amdgpu.mfma_perm_b
constraint AMDGPU_SchedBarrierOpOptAttr "The possible options for scheduling barriers" = #amdgpu.sched_barrier_opt
constraint AMDGPU_TDMBaseType "Pair of base addresses that move data between LDS and global storage." = !amdgpu.tdm_base
constraint AMDGPU_TDMDescriptorType "Descriptors used in tensor store/load operations." = !amdgpu.tdm_descriptor
constraint AMDGPU_TDMGatherBaseType "Pair of base addresses that move data between LDS and global storage." = !amdgpu.tdm_gather_base
enum AddressSpace i32 "AMDGPU-specific address spaces" =
  fat_raw_buffer=0, buffer_rsrc=1, fat_structured_buffer=2
constraint AnyIntegerOrFloatOr1DVector "Integer or Float or fixed-length vector of Integer or Float values of ranks 1" = signless | float | vector & not(scalable) & element(signless | float) & min_rank(1) & rank(1)
constraint AnyMemRef "memref of any type values" = memref & ranked
constraint AnyType "any type" = any
constraint BoolAttr "bool attribute" = bool
enum DPPPerm i32 "The possible permutations for a DPP operation" =
  quad_perm=0, row_shl=1, row_shr=2, row_ror=3, wave_shl=4, wave_shr=5, wave_ror=6, wave_rol=7, row_mirror=8, row_half_mirror=9, row_bcast_15=10, row_bcast_31=11
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
enum Enum_sched_barrier_opt_enum i32 bits "|" "The possible options for scheduling barriers" =
  none=0, non_mem_non_sideffect=1, valu=2, salu=4, mfma_wmma=8, all_vmem=16, vmem_read=32, vmem_write=64, all_ds=128, ds_read=256, ds_write=512, transcendental=1024
constraint F32 "32-bit float" = f32
constraint I1 "1-bit signless integer" = i1
constraint I32 "32-bit signless integer" = i32
constraint I32Attr "32-bit signless integer attribute" = int(i32)
constraint I64 "64-bit signless integer" = i64
constraint Index "index" = index
constraint MFMAInTypes "32-bit float or 64-bit float or 32-bit signless integer or 64-bit signless integer or vector of 32-bit float values of length 2 or vector of 16-bit float values of length 4/8 or vector of bfloat16 type values of length 2/4/8 or vector of 8-bit signless integer values of length 4/8/16 or vector of f8E5M2FNUZ type or f8E4M3FNUZ type values of length 8 or vector of f8E5M2 type or f8E4M3FN type values of length 8/32 or vector of f6E2M3FN type or f6E3M2FN type or f4E2M1FN type values of length 32" = f32 | f64 | i32 | i64 | vector & min_rank(1) & element(f32) & size(2) | vector & min_rank(1) & element(f16) & (size(4) | size(8)) | vector & min_rank(1) & element(bf16) & (size(2) | size(4) | size(8)) | vector & min_rank(1) & element(i8) & (size(4) | size(8) | size(16)) | vector & min_rank(1) & element(f8E5M2FNUZ | f8E4M3FNUZ) & size(8) | vector & min_rank(1) & element(f8E5M2 | f8E4M3FN) & (size(8) | size(32)) | vector & min_rank(1) & element(f6E2M3FN | f6E3M2FN | f4E2M1FN) & size(32)
constraint MFMAOutTypes "64-bit float or vector of 32-bit float values of length 4/16/32 or vector of 32-bit signless integer values of length 4/16/32 or vector of 64-bit float values of length 4" = f64 | vector & min_rank(1) & element(f32) & (size(4) | size(16) | size(32)) | vector & min_rank(1) & element(i32) & (size(4) | size(16) | size(32)) | vector & min_rank(1) & element(f64) & size(4)
enum MFMAPermB i32 "The possible permutations of the lanes storing B available in an MFMA" =
  none=0, bcast_first_32=1, bcast_second_32=2, rotate_16_right=3, bcast_first_16=4, bcast_second_16=5, bcast_third_16=6, bcast_fourth_16=7
constraint SMFMACDenseInTypes "vector of 16-bit float values of length 8/16 or vector of bfloat16 type values of length 8/16 or vector of 8-bit signless integer values of length 16/32 or vector of f8E4M3FN type or f8E5M2 type values of length 16/32 or vector of f8E4M3FNUZ type or f8E5M2FNUZ type values of length 16/32" = vector & min_rank(1) & element(f16) & (size(8) | size(16)) | vector & min_rank(1) & element(bf16) & (size(8) | size(16)) | vector & min_rank(1) & element(i8) & (size(16) | size(32)) | vector & min_rank(1) & element(f8E4M3FN | f8E5M2) & (size(16) | size(32)) | vector & min_rank(1) & element(f8E4M3FNUZ | f8E5M2FNUZ) & (size(16) | size(32))
constraint SMFMACIdxTypes "fixed-length vector of 8-bit signless integer values of length 4 or fixed-length vector of 16-bit signless integer values of length 2" = vector & not(scalable) & element(i8) & size(4) | vector & not(scalable) & element(i16) & size(2)
constraint SMFMACOutTypes "vector of 32-bit float values of length 4/16 or vector of 32-bit signless integer values of length 4/16" = vector & min_rank(1) & element(f32) & (size(4) | size(16)) | vector & min_rank(1) & element(i32) & (size(4) | size(16))
constraint SMFMACSparseInTypes "vector of 16-bit float values of length 4/8 or vector of bfloat16 type values of length 4/8 or vector of 8-bit signless integer values of length 8/16 or vector of f8E4M3FN type or f8E5M2 type values of length 8/16 or vector of f8E4M3FNUZ type or f8E5M2FNUZ type values of length 8/16" = vector & min_rank(1) & element(f16) & (size(4) | size(8)) | vector & min_rank(1) & element(bf16) & (size(4) | size(8)) | vector & min_rank(1) & element(i8) & (size(8) | size(16)) | vector & min_rank(1) & element(f8E4M3FN | f8E5M2) & (size(8) | size(16)) | vector & min_rank(1) & element(f8E4M3FNUZ | f8E5M2FNUZ) & (size(8) | size(16))
constraint ScaledMFMAInTypes "vector of f8E5M2 type or f8E4M3FN type values of length 32 or vector of f6E2M3FN type or f6E3M2FN type or f4E2M1FN type values of length 32" = vector & min_rank(1) & element(f8E5M2 | f8E4M3FN) & size(32) | vector & min_rank(1) & element(f6E2M3FN | f6E3M2FN | f4E2M1FN) & size(32)
constraint ScaledMFMAOutTypes "vector of 32-bit float values of length 4/16" = vector & min_rank(1) & element(f32) & (size(4) | size(16))
constraint ScaledWMMAInTypes "vector of f8E5M2 type or f8E4M3FN type values of length 64 or vector of f6E2M3FN type or f6E3M2FN type values of length 64 or vector of f4E2M1FN type values of length 64/128" = vector & min_rank(1) & element(f8E5M2 | f8E4M3FN) & size(64) | vector & min_rank(1) & element(f6E2M3FN | f6E3M2FN) & size(64) | vector & min_rank(1) & element(f4E2M1FN) & (size(64) | size(128))
constraint ScaledWMMAOutTypes "vector of 32-bit float values of length 8/16" = vector & min_rank(1) & element(f32) & (size(8) | size(16))
constraint TypeAttr "any type attribute" = type(any)
constraint UnitAttr "unit attribute" = unit
constraint WMMAInTypes "vector of 32-bit float values of length 2 or vector of 16-bit float or bfloat16 type values of length 4/8/16 or vector of 8-bit signless integer or 8-bit signed integer or 8-bit unsigned integer values of length 4/8/16/32 or vector of f8E4M3FN type or f8E5M2 type values of length 4/8/32/64 or vector of 4-bit signless integer or 4-bit signed integer or 4-bit unsigned integer values of length 4/8/16" = vector & min_rank(1) & element(f32) & size(2) | vector & min_rank(1) & element(f16 | bf16) & (size(4) | size(8) | size(16)) | vector & min_rank(1) & element(i8 | si8 | ui8) & (size(4) | size(8) | size(16) | size(32)) | vector & min_rank(1) & element(f8E4M3FN | f8E5M2) & (size(4) | size(8) | size(32) | size(64)) | vector & min_rank(1) & element(i4 | si4 | ui4) & (size(4) | size(8) | size(16))
constraint WMMAOutTypes "vector of 32-bit float or 32-bit signless integer values of length 4/8 or vector of 16-bit float or bfloat16 type values of length 4/8/16" = vector & min_rank(1) & element(f32 | i32) & (size(4) | size(8)) | vector & min_rank(1) & element(f16 | bf16) & (size(4) | size(8) | size(16))

attr address_space enum AddressSpace named AMDGPU_AddressSpaceAttr "::mlir::amdgpu::AddressSpace"
attr dpp_perm enum DPPPerm bare named AMDGPU_DPPPermAttr "::mlir::amdgpu::DPPPerm"
attr mfma_perm_b enum MFMAPermB bare named AMDGPU_MFMAPermBAttr "::mlir::amdgpu::MFMAPermB"
attr sched_barrier_opt enum Enum_sched_barrier_opt_enum named AMDGPU_SchedBarrierOpOptAttr "::mlir::amdgpu::sched_barrier_opt_enum"
type tdm_base
  parameter elementType: type
  format `<` $elementType `>`
type tdm_descriptor
type tdm_gather_base
  parameter elementType: type
  parameter indexType: type
  format `<` $elementType `,` $indexType`>`

op dpp
  operand old: AnyType
  operand src: AnyType
  attribute kind: AMDGPU_DPPPermAttr
  attribute permArgument: optional int(i32) | array | unit "32-bit signless integer attribute or array attribute or unit attribute"
  attribute row_mask: I32Attr default 15 : i32
  attribute bank_mask: I32Attr default 15 : i32
  attribute bound_ctrl: BoolAttr default false
  result result: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait AllTypesMatch(result, old, src) "all of {result, old, src} have same type"
  pure
  format $old $src $kind (`(` $permArgument^ `)`)? attr-dict `:` type($result)

op ext_packed_fp8
  operand source: f8E5M2FNUZ | f8E4M3FNUZ | f8E5M2 | f8E4M3FN | vector & min_rank(1) & element(f8E5M2FNUZ | f8E4M3FNUZ | f8E5M2 | f8E4M3FN) & (size(1) | size(2) | size(3) | size(4)) "f8E5M2FNUZ type or f8E4M3FNUZ type or f8E5M2 type or f8E4M3FN type or vector of f8E5M2FNUZ type or f8E4M3FNUZ type or f8E5M2 type or f8E4M3FN type values of length 1/2/3/4"
  attribute index: int(i32) & min(0) & max(3) "32-bit signless integer attribute whose value is non-negative whose maximum value is 3"
  result res: f32 | vector & not(scalable) & element(f32) & size(2) "32-bit float or fixed-length vector of 32-bit float values of length 2"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $source `[` $index `]` `:` type($source) `to` type($res)

op fat_raw_buffer_cast
  operand source: AnyMemRef
  operand validBytes: optional I64
  operand cacheSwizzleStride: optional i14 "14-bit signless integer"
  attribute boundsCheck: BoolAttr default true
  attribute resetOffset: optional UnitAttr
  result result: AnyMemRef
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferTypeOpInterface
  trait ReifyRankedShapedTypeOpInterface, ViewLikeOpInterface, AttrSizedOperandSegments
  pure
  derived views source
  format $source oilist (`validBytes` `(` $validBytes `)`
    | `cacheSwizzleStride` `(` $cacheSwizzleStride `)`
    | `boundsCheck` `(` $boundsCheck `)`
    | `resetOffset` $resetOffset )
    attr-dict `:` type($source) `to` type($result)

op gather_to_lds
  operand src: AnyMemRef
  operand srcIndices: variadic Index
  operand dst: AnyMemRef
  operand dstIndices: variadic Index
  attribute transferType: TypeAttr
  trait AttrSizedOperandSegments
  reads src
  writes dst
  format $src `[` $srcIndices `]` `,` $dst `[` $dstIndices `]` attr-dict `:` $transferType `,` type($src) `,` type($dst)

op lds_barrier
  format attr-dict

op make_dma_base
  operand global: AnyMemRef
  operand global_indices: variadic Index
  operand lds: AnyMemRef
  operand lds_indices: variadic Index
  result base: AMDGPU_TDMBaseType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, AttrSizedOperandSegments
  trait PredOpTrait "all of {global, lds} have same element type" = same(element($global), element($lds))
  pure
  format $global `[` $global_indices `]` `,` $lds `[` $lds_indices `]` attr-dict `:` type($global) `,` type($lds) `->` type(results)

op make_dma_descriptor
  operand base: AMDGPU_TDMBaseType
  operand global_dynamic_sizes: variadic Index
  attribute global_static_sizes: DenseI64ArrayAttr
  operand global_dynamic_strides: variadic Index
  attribute global_static_strides: DenseI64ArrayAttr
  operand shared_dynamic_sizes: variadic Index
  attribute shared_static_sizes: DenseI64ArrayAttr
  operand workgroup_mask: optional vector & not(scalable) & element(i1) & size(16) & is("vector<16xi1>") "fixed-length vector of 1-bit signless integer values of length 16"
  operand early_timeout: optional I1
  operand pad_amount: optional I32
  operand pad_interval: optional I32
  operand atomic_barrier_address: optional AnyMemRef
  operand atomic_barrier_indices: variadic Index
  operand global_increment: optional Index
  operand lds_increment: optional I32
  operand iteration_count: optional Index
  result desc: AMDGPU_TDMDescriptorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, AttrSizedOperandSegments
  pure
  format $base
    `globalSize` custom<DynamicIndexList>($global_dynamic_sizes, $global_static_sizes)
    `globalStride` custom<DynamicIndexList>($global_dynamic_strides, $global_static_strides)
    `sharedSize` custom<DynamicIndexList>($shared_dynamic_sizes, $shared_static_sizes)
    ( `padShared` `(` $pad_amount^ `every` $pad_interval `)` )?
    ( `workgroupMask` $workgroup_mask^ ( `earlyTimeout` $early_timeout^)?)?
    ( `atomicBarrier` `(` $atomic_barrier_address^ `[` $atomic_barrier_indices `]`
    `:` type($atomic_barrier_address) `)`)?
    ( `iterate` $global_increment^ `,` $lds_increment `,` $iteration_count )?
    attr-dict `:` qualified(type($base)) `->` type(results)

op make_gather_dma_base
  operand global: AnyMemRef
  operand global_indices: variadic Index
  operand lds: AnyMemRef
  operand lds_indices: variadic Index
  result base: AMDGPU_TDMGatherBaseType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, AttrSizedOperandSegments
  trait PredOpTrait "all of {global, lds} have same element type" = same(element($global), element($lds))
  pure
  format $global `[` $global_indices `]` `,` $lds `[` $lds_indices `]` attr-dict `:` type($global) `,` type($lds) `->` type(results)

op make_gather_dma_descriptor
  operand base: AMDGPU_TDMGatherBaseType
  operand indices: vector & min_rank(1) & element(i32) & unchecked | vector & min_rank(1) & element(i16) & unchecked "vector of 32-bit signless integer values of at least length 1 of at most length 8 or vector of 16-bit signless integer values of at least length 1 of at most length 16"
  operand global_dynamic_sizes: variadic Index
  attribute global_static_sizes: DenseI64ArrayAttr
  operand global_dynamic_strides: variadic Index
  attribute global_static_strides: DenseI64ArrayAttr
  operand shared_dynamic_sizes: variadic Index
  attribute shared_static_sizes: DenseI64ArrayAttr
  operand workgroup_mask: optional vector & not(scalable) & element(i1) & size(16) & is("vector<16xi1>") "fixed-length vector of 1-bit signless integer values of length 16"
  operand early_timeout: optional I1
  operand pad_amount: optional I32
  operand pad_interval: optional I32
  operand atomic_barrier_address: optional AnyMemRef
  operand atomic_barrier_indices: variadic Index
  operand global_increment: optional Index
  operand lds_increment: optional I32
  operand iteration_count: optional Index
  result desc: AMDGPU_TDMDescriptorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, AttrSizedOperandSegments
  pure
  format $base `[` $indices `]`
    `globalSize` custom<DynamicIndexList>($global_dynamic_sizes, $global_static_sizes)
    `globalStride` custom<DynamicIndexList>($global_dynamic_strides, $global_static_strides)
    `sharedSize` custom<DynamicIndexList>($shared_dynamic_sizes, $shared_static_sizes)
    ( `padShared` `(` $pad_amount^ `every` $pad_interval `)` )?
    ( `workgroupMask` $workgroup_mask^ ( `earlyTimeout` $early_timeout^)?)?
    ( `atomicBarrier` `(` $atomic_barrier_address^ `[` $atomic_barrier_indices `]`
    `:` type($atomic_barrier_address) `)`)?
    ( `iterate` $global_increment^ `,` $lds_increment `,` $iteration_count )?
    attr-dict `:` qualified(type($base)) `,` type($indices) `->` type(results)

op memory_counter_wait
  attribute load: optional I32Attr
  attribute store: optional I32Attr
  attribute ds: optional I32Attr
  attribute exp: optional I32Attr
  attribute tensor: optional I32Attr
  format oilist( `load` `(` $load `)` | `store` `(` $store `)` | `ds` `(` $ds `)` | `exp` `(` $exp `)` | `tensor` `(` $tensor `)` ) attr-dict

op mfma
  attribute m: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {4, 16, 32}"
  attribute n: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {4, 16, 32}"
  attribute k: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {1, 2, 4, 8, 16, 32, 64, 128}"
  attribute blocks: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {1, 2, 4, 16}" default 1 : i32
  operand sourceA: MFMAInTypes
  operand sourceB: MFMAInTypes
  operand destC: MFMAOutTypes
  attribute cbsz: I32Attr default 0 : i32
  attribute abid: I32Attr default 0 : i32
  attribute blgp: AMDGPU_MFMAPermBAttr default #amdgpu<mfma_perm_b none>
  attribute reducePrecision: optional UnitAttr
  attribute negateA: optional UnitAttr
  attribute negateB: optional UnitAttr
  attribute negateC: optional UnitAttr
  result destD: MFMAOutTypes
  trait AllTypesMatch(destC, destD) "all of {destC, destD} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format custom<MNKDimensionList>($m, $n, $k) $sourceA `*` $sourceB `+` $destC
    attr-dict
    `blgp` `=` $blgp
    `:` type($sourceA) `,` type($sourceB) `,` type($destC)

op packed_scaled_trunc
  operand source: vector & min_rank(1) & element(f32 | f16 | bf16) & (size(1) | size(2)) "vector of 32-bit float or 16-bit float or bfloat16 type values of length 1/2"
  operand scale: F32
  attribute index: int(i32) & min(0) & max(7) "32-bit signless integer attribute whose value is non-negative whose maximum value is 7"
  operand existing: optional vector & not(scalable) & element(f8E5M2 | f8E4M3FN) & size(4) | vector & not(scalable) & element(f4E2M1FN) & size(8) "fixed-length vector of f8E5M2 type or f8E4M3FN type values of length 4 or fixed-length vector of f4E2M1FN type values of length 8"
  result res: vector & not(scalable) & element(f8E5M2 | f8E4M3FN) & size(4) | vector & not(scalable) & element(f4E2M1FN) & size(8) "fixed-length vector of f8E5M2 type or f8E4M3FN type values of length 4 or fixed-length vector of f4E2M1FN type values of length 8"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $source `into` ($existing^):(`undef`)? `[` $index `]`
    `,` $scale
    `:` type($source) `to` type($res) (`into` type($existing)^)?

op packed_stoch_round_fp8
  operand source: F32
  operand stochiasticParam: I32
  attribute storeIndex: int(i32) & min(0) & max(3) "32-bit signless integer attribute whose value is non-negative whose maximum value is 3"
  operand existing: optional vector & not(scalable) & element(f8E4M3FNUZ | f8E5M2FNUZ | f8E4M3FN | f8E5M2) & size(4) "fixed-length vector of f8E4M3FNUZ type or f8E5M2FNUZ type or f8E4M3FN type or f8E5M2 type values of length 4"
  result res: vector & not(scalable) & element(f8E4M3FNUZ | f8E5M2FNUZ | f8E4M3FN | f8E5M2) & size(4) "fixed-length vector of f8E4M3FNUZ type or f8E5M2FNUZ type or f8E4M3FN type or f8E5M2 type values of length 4"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $source `+` $stochiasticParam
    `into` ($existing^):(`undef`)? `[` $storeIndex `]`
    `:` type($source) `to` type($res) (`into` type($existing)^)?

op packed_trunc_2xfp8
  operand sourceA: F32
  operand sourceB: optional F32
  attribute wordIndex: int(i32) & min(0) & max(1) "32-bit signless integer attribute whose value is non-negative whose maximum value is 1"
  operand existing: optional vector & not(scalable) & element(f8E4M3FNUZ | f8E5M2FNUZ | f8E4M3FN | f8E5M2) & size(4) "fixed-length vector of f8E4M3FNUZ type or f8E5M2FNUZ type or f8E4M3FN type or f8E5M2 type values of length 4"
  result res: vector & not(scalable) & element(f8E4M3FNUZ | f8E5M2FNUZ | f8E4M3FN | f8E5M2) & size(4) "fixed-length vector of f8E4M3FNUZ type or f8E5M2FNUZ type or f8E4M3FN type or f8E5M2 type values of length 4"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, AttrSizedOperandSegments
  pure
  format attr-dict $sourceA `,` ($sourceB^):(`undef`)?
    `into` ($existing^):(`undef`)? `[` `word` $wordIndex `]`
    `:` type($sourceA) `to` type($res) (`into` type($existing)^)?

op permlane_swap
  operand src: AnyIntegerOrFloatOr1DVector
  attribute row_length: I32Attr
  attribute fetch_inactive: BoolAttr default false
  attribute bound_ctrl: BoolAttr default false
  result result: AnyIntegerOrFloatOr1DVector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(result, src) "all of {result, src} have same type"
  pure
  format $src $row_length attr-dict `:` type($result)

op raw_buffer_atomic_cmpswap
  operand src: AnyType
  operand cmp: AnyType
  operand memref: AnyMemRef
  operand indices: variadic I32
  attribute boundsCheck: BoolAttr default true
  attribute indexOffset: optional I32Attr
  operand sgprOffset: optional I32
  result value: AnyType
  trait AttrSizedOperandSegments
  trait AllTypesMatch(src, cmp, value) "all of {src, cmp, value} have same type"
  trait PredOpTrait "all of {value, memref} have same element type" = same(element($memref), element($value))
  reads memref
  writes memref
  format attr-dict $src `,` $cmp `->` $memref `[` $indices `]`
    (`sgprOffset` $sgprOffset^)? `:`
    type($value) `->` type($memref) `,` type($indices)

op raw_buffer_atomic_fadd
  operand value: f32 | vector & min_rank(1) & element(f16 | bf16) & size(2) "32-bit float or vector of 16-bit float or bfloat16 type values of length 2"
  operand memref: AnyMemRef
  operand indices: variadic I32
  attribute boundsCheck: BoolAttr default true
  attribute indexOffset: optional I32Attr
  operand sgprOffset: optional I32
  trait PredOpTrait "all of {value, memref} have same element type" = same(element($memref), element($value))
  trait AttrSizedOperandSegments
  reads memref
  writes memref
  format attr-dict $value `->` $memref `[` $indices `]`
    (`sgprOffset` $sgprOffset^)? `:`
    type($value) `->` type($memref) `,` type($indices)

op raw_buffer_atomic_fmax
  operand value: f32 | f64 "32-bit float or 64-bit float"
  operand memref: AnyMemRef
  operand indices: variadic I32
  attribute boundsCheck: BoolAttr default true
  attribute indexOffset: optional I32Attr
  operand sgprOffset: optional I32
  trait PredOpTrait "all of {value, memref} have same element type" = same(element($memref), element($value))
  trait AttrSizedOperandSegments
  reads memref
  writes memref
  format attr-dict $value `->` $memref `[` $indices `]`
    (`sgprOffset` $sgprOffset^)? `:`
    type($value) `->` type($memref) `,` type($indices)

op raw_buffer_atomic_smax
  operand value: I32
  operand memref: AnyMemRef
  operand indices: variadic I32
  attribute boundsCheck: BoolAttr default true
  attribute indexOffset: optional I32Attr
  operand sgprOffset: optional I32
  trait AttrSizedOperandSegments
  reads memref
  writes memref
  format attr-dict $value `->` $memref `[` $indices `]`
    (`sgprOffset` $sgprOffset^)? `:`
    type($value) `->` type($memref) `,` type($indices)

op raw_buffer_atomic_umin
  operand value: I32
  operand memref: AnyMemRef
  operand indices: variadic I32
  attribute boundsCheck: BoolAttr default true
  attribute indexOffset: optional I32Attr
  operand sgprOffset: optional I32
  trait AttrSizedOperandSegments
  reads memref
  writes memref
  format attr-dict $value `->` $memref `[` $indices `]`
    (`sgprOffset` $sgprOffset^)? `:`
    type($value) `->` type($memref) `,` type($indices)

op raw_buffer_load
  operand memref: AnyMemRef
  operand indices: variadic I32
  attribute boundsCheck: BoolAttr default true
  attribute indexOffset: optional I32Attr
  operand sgprOffset: optional I32
  result value: AnyType
  trait PredOpTrait "all of {value, memref} have same element type" = same(element($memref), element($value))
  trait AttrSizedOperandSegments
  reads memref
  format attr-dict $memref `[` $indices `]`
    (`sgprOffset` $sgprOffset^)? `:`
    type($memref) (`,` type($indices)^)? `->` type($value)

op raw_buffer_store
  operand value: AnyType
  operand memref: AnyMemRef
  operand indices: variadic I32
  attribute boundsCheck: BoolAttr default true
  attribute indexOffset: optional I32Attr
  operand sgprOffset: optional I32
  trait PredOpTrait "all of {value, memref} have same element type" = same(element($memref), element($value))
  trait AttrSizedOperandSegments
  writes memref
  format attr-dict $value `->` $memref `[` $indices `]`
    (`sgprOffset` $sgprOffset^)? `:`
    type($value) `->` type($memref) (`,` type($indices)^)?

op scaled_ext_packed
  operand source: vector & min_rank(1) & element(f8E5M2 | f8E4M3FN) & (size(1) | size(2) | size(3) | size(4)) | vector & min_rank(1) & element(f4E2M1FN) & (size(1) | size(2) | size(3) | size(4) | size(5) | size(6) | size(7) | size(8)) "vector of f8E5M2 type or f8E4M3FN type values of length 1/2/3/4 or vector of f4E2M1FN type values of length 1/2/3/4/5/6/7/8"
  operand scale: F32
  attribute index: int(i32) & min(0) & max(7) "32-bit signless integer attribute whose value is non-negative whose maximum value is 7"
  result res: vector & not(scalable) & element(f32) & size(2) | vector & not(scalable) & element(f16) & size(2) | vector & not(scalable) & element(bf16) & size(2) "fixed-length vector of 32-bit float values of length 2 or fixed-length vector of 16-bit float values of length 2 or fixed-length vector of bfloat16 type values of length 2"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $source `[` $index `]` `,` $scale `:` type($source) `to` type($res)

op scaled_ext_packed_matrix
  operand source: shape(8) & vector & not(scalable) & element(f4E2M1FN) | shape(8) & vector & not(scalable) & element(f8E4M3FN) | shape(8) & vector & not(scalable) & element(f8E5M2) | shape(16) & vector & not(scalable) & element(f6E2M3FN) | shape(16) & vector & not(scalable) & element(f6E3M2FN) "vector<8xF4E2M1FN> of f4E2M1FN type values or vector<8xF8E4M3FN> of f8E4M3FN type values or vector<8xF8E5M2> of f8E5M2 type values or vector<16xF6E2M3FN> of f6E2M3FN type values or vector<16xF6E3M2FN> of f6E3M2FN type values"
  operand scale: shape(4) & vector & not(scalable) & element(f8E8M0FNU) & is("vector<4xf8E8M0FNU>") "vector<4xF8E8M0FNU> of f8E8M0FNU type values"
  attribute blockSize: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16, 32}"
  attribute firstScaleLane: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {0, 16}"
  attribute firstScaleByte: int(i32) & min(0) & max(3) "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3"
  result res: shape(8) & vector & not(scalable) & element(f32) | shape(8) & vector & not(scalable) & element(f16) | shape(8) & vector & not(scalable) & element(bf16) | shape(16) & vector & not(scalable) & element(f32) | shape(16) & vector & not(scalable) & element(f16) | shape(16) & vector & not(scalable) & element(bf16) "vector<8xF32> of 32-bit float values or vector<8xF16> of 16-bit float values or vector<8xBF16> of bfloat16 type values or vector<16xF32> of 32-bit float values or vector<16xF16> of 16-bit float values or vector<16xBF16> of bfloat16 type values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {source, res} have same shape" = same(shape_of($res), shape_of($source))
  pure
  format attr-dict $source
    `scale` `(` $scale `)`
    `blockSize` `(` $blockSize `)`
    `firstScaleLane` `(` $firstScaleLane`)`
    `firstScaleByte` `(` $firstScaleByte `)`
    `:` type($source) `,` type($scale) `->` type($res)

op scaled_mfma
  attribute m: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16, 32}"
  attribute n: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16, 32}"
  attribute k: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {64, 128}"
  operand sourceA: ScaledMFMAInTypes
  operand sourceB: ScaledMFMAInTypes
  operand destC: ScaledMFMAOutTypes
  operand scalesA: f8E8M0FNU | vector & not(scalable) & element(f8E8M0FNU) & size(4) "f8E8M0FNU type or fixed-length vector of f8E8M0FNU type values of length 4"
  operand scalesB: f8E8M0FNU | vector & not(scalable) & element(f8E8M0FNU) & size(4) "f8E8M0FNU type or fixed-length vector of f8E8M0FNU type values of length 4"
  attribute scalesIdxA: int(i32) & min(0) & max(3) "32-bit signless integer attribute whose value is non-negative whose maximum value is 3"
  attribute scalesIdxB: int(i32) & min(0) & max(3) "32-bit signless integer attribute whose value is non-negative whose maximum value is 3"
  result destD: ScaledMFMAOutTypes
  trait AllTypesMatch(destC, destD) "all of {destC, destD} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format custom<MNKDimensionList>($m, $n, $k) ` `
    `(` $scalesA `[` $scalesIdxA `]` `*` $sourceA `)` `*`
    `(` $scalesB `[` $scalesIdxB `]` `*` $sourceB `)` `+` $destC
    attr-dict
    `:` type($scalesA) `,` type($sourceA) `,` type($scalesB) `,` type($sourceB) `,` type($destC)

op scaled_wmma
  attribute m: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16, 32}"
  attribute n: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16}"
  attribute k: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {128}"
  operand sourceA: ScaledWMMAInTypes
  operand sourceB: ScaledWMMAInTypes
  operand destC: ScaledWMMAOutTypes
  operand scaleA: vector & min_rank(1) & element(f8E8M0FNU | f8E4M3FN) & (size(4) | size(8)) "vector of f8E8M0FNU type or f8E4M3FN type values of length 4/8"
  attribute a_first_scale_lane: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {0, 16}"
  operand scaleB: vector & min_rank(1) & element(f8E8M0FNU | f8E4M3FN) & (size(4) | size(8)) "vector of f8E8M0FNU type or f8E4M3FN type values of length 4/8"
  attribute b_first_scale_lane: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {0, 16}"
  result destD: ScaledWMMAOutTypes
  trait AllTypesMatch(destC, destD) "all of {destC, destD} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format custom<MNKDimensionList>($m, $n, $k) ` `
    `(` $scaleA `*` $sourceA `)` `*`
    `(` $scaleB `*` $sourceB `)` `+` $destC
    attr-dict
    `:` type($scaleA) `,` type($sourceA) `,` type($scaleB) `,` type($sourceB) `,` type($destC)

op sched_barrier
  attribute opts: AMDGPU_SchedBarrierOpOptAttr
  format `allow` `=` $opts attr-dict

op sparse_mfma
  attribute m: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16, 32}"
  attribute n: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16, 32}"
  attribute k: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16, 32, 64, 128}"
  operand sourceA: SMFMACSparseInTypes
  operand sourceB: SMFMACDenseInTypes
  operand destC: SMFMACOutTypes
  operand sparseIdx: SMFMACIdxTypes
  attribute cbsz: I32Attr default 0 : i32
  attribute abid: I32Attr default 0 : i32
  result destD: SMFMACOutTypes
  trait AllTypesMatch(destC, destD) "all of {destC, destD} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format custom<MNKDimensionList>($m, $n, $k) $sourceA `*` $sourceB `+` $destC
    `sparse` `(` $sparseIdx `:` type($sparseIdx) `)`
    attr-dict
    `:` type($sourceA) `,` type($sourceB) `,` type($destC)

op swizzle_bitmode
  operand src: AnyIntegerOrFloatOr1DVector
  attribute and_mask: I32Attr
  attribute or_mask: I32Attr
  attribute xor_mask: I32Attr
  result result: AnyIntegerOrFloatOr1DVector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(result, src) "all of {result, src} have same type"
  pure
  format $src $and_mask $or_mask $xor_mask attr-dict `:` type($result)

op tensor_load_to_lds
  operand desc: AMDGPU_TDMDescriptorType
  writes
  reads
  format $desc attr-dict `:` qualified(type($desc))

op tensor_store_from_lds
  operand desc: AMDGPU_TDMDescriptorType
  writes
  reads
  format $desc attr-dict `:` qualified(type($desc))

op transpose_load
  operand src: AnyMemRef
  operand srcIndices: variadic Index
  result result: vector & min_rank(1) "vector of any type values"
  trait SameVariadicOperandSize
  reads src
  format $src `[` $srcIndices `]` attr-dict `:` type($src) `->` type($result)

op wmma
  attribute m: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16}"
  attribute n: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {16}"
  attribute k: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {4, 16, 32, 64, 128}"
  operand sourceA: WMMAInTypes
  operand sourceB: WMMAInTypes
  operand destC: WMMAOutTypes
  attribute subwordOffset: int(i32) & unchecked "32-bit signless integer attribute whose value is one of {0, 1}" default 0 : i32
  attribute unsignedA: optional UnitAttr
  attribute unsignedB: optional UnitAttr
  attribute clamp: optional UnitAttr
  result destD: WMMAOutTypes
  trait AllTypesMatch(destC, destD) "all of {destC, destD} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format custom<MNKDimensionList>($m, $n, $k) $sourceA `*` $sourceB `+` $destC
    attr-dict
    `:` type($sourceA) `,` type($sourceB) `,` type($destC)
