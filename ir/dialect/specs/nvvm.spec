affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect nvvm
partial

// Unchecked: nvvm.mma.block_scale: 'operandA' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.block_scale: 'operandB' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.block_scale: 'operandC' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sp.block_scale: 'operandA' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sp.block_scale: 'operandB' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sp.block_scale: 'operandC' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sp.sync: 'operandA' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sp.sync: 'operandB' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sp.sync: 'operandC' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sync: 'operandA' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sync: 'operandB' must be LLVM dialect-compatible type
// Unchecked: nvvm.mma.sync: 'operandC' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.aggr.smem.size: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.clock64: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.clock: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.cluster.ctaid.x: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.cluster.ctaid.y: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.cluster.ctaid.z: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.cluster.ctarank: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.cluster.nctaid.x: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.cluster.nctaid.y: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.cluster.nctaid.z: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.cluster.nctarank: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.clusterid.x: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.clusterid.y: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.clusterid.z: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.ctaid.x: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.ctaid.y: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.ctaid.z: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.dynamic.smem.size: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg0: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg10: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg11: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg12: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg13: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg14: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg15: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg16: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg17: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg18: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg19: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg1: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg20: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg21: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg22: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg23: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg24: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg25: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg26: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg27: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg28: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg29: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg2: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg30: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg31: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg3: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg4: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg5: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg6: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg7: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg8: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.envreg9: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.globaltimer.lo: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.globaltimer: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.gridid: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.laneid: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.lanemask.eq: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.lanemask.ge: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.lanemask.gt: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.lanemask.le: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.lanemask.lt: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.nclusterid.x: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.nclusterid.y: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.nclusterid.z: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.nctaid.x: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.nctaid.y: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.nctaid.z: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.nsmid: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.ntid.x: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.ntid.y: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.ntid.z: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.nwarpid: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.smid: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.tid.x: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.tid.y: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.tid.z: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.total.smem.size: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.warpid: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.read.ptx.sreg.warpsize: 'res' must be LLVM dialect-compatible type
// Unchecked: nvvm.wmma.mma: 'args' must be LLVM dialect-compatible type
// Unchecked: nvvm.wmma.store: 'args' must be LLVM dialect-compatible type

constraint AnyType "any type" = any
enum BarrierReduction i32 "NVVM barrier reduction operation" =
  popc=0, and=1, or=2
constraint BarrierReductionAttr "NVVM barrier reduction operation" = #nvvm.reduction
enum BlockScaleFormat i32 "MMA Block Scale Format" =
  ue8m0=0, ue4m3=1
constraint BlockScaleFormatAttr "MMA Block Scale Format" = #nvvm.block_scale_format
constraint BoolAttr "bool attribute" = bool
enum CTAGroupKind i32 "NVVM CTA group kind" =
  cta_1=0, cta_2=1
constraint CTAGroupKindAttr "NVVM CTA group kind" = #nvvm.cta_group
enum CacheEvictionPriority i32 "NVVM Cache Eviction Priority" =
  evict_normal=0, evict_first=1, evict_last=2, evict_unchanged=3, no_allocate=4
constraint CacheEvictionPriorityAttr "NVVM Cache Eviction Priority" = #nvvm.cache_eviction_priority
enum ClusterLaunchControlQueryType i32 "NVVM ClusterLaunchControlQueryType" =
  is_canceled=0, get_first_cta_id_x=1, get_first_cta_id_y=2, get_first_cta_id_z=3
constraint ClusterLaunchControlQueryTypeAttr "NVVM ClusterLaunchControlQueryType" = #nvvm.cluster_launch_control_query_type
enum DotAccumulateType i32 "NVVM DotAccumulateType" =
  signed=1, unsigned=0
constraint DotAccumulateTypeAttr "NVVM DotAccumulateType" = #nvvm.dot_accumulate_type
constraint F32 "32-bit float" = f32
enum FPRoundingMode i32 "NVVM FPRoundingMode kind" =
  none=0, rn=1, rm=2, rp=3, rz=4, rna=5, rs=6
constraint FPRoundingModeAttr "NVVM FPRoundingMode kind" = #nvvm.fp_rnd_mode
constraint GridDepActionAttr "Action kind for grid dependency control" = #nvvm.grid_dep_action
enum GridDepActionKind i32 "Action kind for grid dependency control" =
  wait=0, launch_dependents=1
constraint I1 "1-bit signless integer" = i1
constraint I128 "128-bit signless integer" = i128
constraint I16 "16-bit signless integer" = i16
constraint I16Attr "16-bit signless integer attribute" = int(i16)
constraint I1Attr "1-bit signless integer attribute" = int(i1)
constraint I32 "32-bit signless integer" = i32
constraint I32Attr "32-bit signless integer attribute" = int(i32)
constraint I64 "64-bit signless integer" = i64
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint I8 "8-bit signless integer" = i8
constraint LLVM_AnyPointer "LLVM pointer type" = !llvm.ptr
constraint LLVM_AnyStruct "LLVM structure type" = qualified(!llvm.struct)
constraint LLVM_ConstantRangeAttr "A range of two integers, corresponding to LLVM's ConstantRange" = #llvm.constant_range
constraint LLVM_PointerGeneric "LLVM pointer in address space 0" = !llvm.ptr & is("!llvm.ptr")
constraint LLVM_PointerGlobal "LLVM pointer in address space 1" = !llvm.ptr & is("!llvm.ptr<1>")
constraint LLVM_PointerShared "LLVM pointer in address space 3" = !llvm.ptr & is("!llvm.ptr<3>")
constraint LLVM_PointerSharedCluster "LLVM pointer in address space 7" = !llvm.ptr & is("!llvm.ptr<7>")
constraint LLVM_PointerTensor "LLVM pointer in address space 6" = !llvm.ptr & is("!llvm.ptr<6>")
constraint LLVM_Type "LLVM dialect-compatible type" = unchecked & not(index | tensor | memref | complex | tuple | function)
enum LdStMatrixEltType i32 "Element type for ldmatrix and stmatrix" =
  b16=0, b8=1, "b8x16.b6x16_p32"=2, "b8x16.b4x16_p64"=3
constraint LdStMatrixEltTypeAttr "Element type for ldmatrix and stmatrix" = #nvvm.ld_st_matrix_elt_type
constraint LdStMatrixShapeAttr "Matrix shape for ldmatrix and stmatrix" = #nvvm.ld_st_matrix_shape
constraint LoadCacheModifierAttr "NVVM load cache modifier kind" = #nvvm.load_cache_modifier
enum LoadCacheModifierKind i32 "NVVM load cache modifier kind" =
  ca=0, cg=1, cs=2, lu=3, cv=4
enum MMAB1Op i32 "MMA binary operations" =
  none=0, xor_popc=1, and_popc=2
constraint MMAB1OpAttr "MMA binary operations" = #nvvm.mma_b1op
enum MMABlockScaleKind i32 "Block Scale Kind" =
  mxf8f6f4=0, mxf4=1, mxf4nvf4=2
constraint MMABlockScaleKindAttr "Block Scale Kind" = #nvvm.block_scale_kind
enum MMAFrag i32 "NVVM MMA frag type" =
  a=0, b=1, c=2
constraint MMAFragAttr "NVVM MMA frag type" = #nvvm.mma_frag
enum MMAIntOverflow i32 "MMA overflow options" =
  satfinite=1, wrapped=0
constraint MMAIntOverflowAttr "MMA overflow options" = #nvvm.mma_int_overflow
enum MMAKind i32 "MMA operation kind" =
  f8f6f4=0
constraint MMAKindAttr "MMA operation kind" = #nvvm.mma_kind
enum MMALayout i32 "NVVM MMA layout" =
  row=0, col=1
constraint MMALayoutAttr "NVVM MMA layout" = #nvvm.mma_layout
enum MMATypes i32 "NVVM MMA types" =
  f16=0, f32=1, tf32=2, bf16=9, s8=4, u8=3, s32=5, s4=8, u4=7, b1=6, f64=10, e4m3=11, e5m2=12, e3m2=13, e2m3=14, e2m1=15
constraint MMATypesAttr "NVVM MMA types" = #nvvm.mma_type
enum MatchSyncKind i32 "NVVM match sync kind" =
  any=0, all=1
constraint MatchSyncKindAttr "NVVM match sync kind" = #nvvm.match_sync_kind
enum MemOrderKind i32 "NVVM Memory Ordering kind" =
  weak=0, relaxed=1, acquire=2, release=3, acq_rel=4, sc=5, mmio=6, volatile=7
constraint MemOrderKindAttr "NVVM Memory Ordering kind" = #nvvm.mem_order
enum MemScopeKind i32 "NVVM Memory Scope kind" =
  cta=0, cluster=1, gpu=2, sys=3
constraint MemScopeKindAttr "NVVM Memory Scope kind" = #nvvm.mem_scope
enum NVVMMemorySpace i32 "NVVM Memory Space" =
  generic=0, global=1, shared=3, constant=4, local=5, tensor=6, shared_cluster=7
constraint NVVM_MMAShapeAttr "Attribute for MMA operation shape." = #nvvm.shape
enum PermuteMode i32 "NVVM permute mode" =
  default=0, f4e=1, b4e=2, rc8=3, ecl=4, ecr=5, rc16=6
constraint PermuteModeAttr "NVVM permute mode" = #nvvm.permute_mode
enum PrefetchCacheLevel i32 "NVVM Prefetch Cache Level" =
  L1=0, L2=1
constraint PrefetchCacheLevelAttr "NVVM Prefetch Cache Level" = #nvvm.prefetch_cache_level
enum ProxyKind i32 "Proxy kind" =
  alias=0, async=1, "async.global"=2, "async.shared"=3, tensormap=4, generic=5
constraint ProxyKindAttr "Proxy kind" = #nvvm.proxy_kind
enum ReduxKind i32 "NVVM redux kind" =
  add=1, and=2, max=3, min=4, or=5, umax=6, umin=7, xor=8, fmin=9, fmax=10
constraint ReduxKindAttr "NVVM redux kind" = #nvvm.redux_kind
enum SaturationMode i32 "NVVM SaturationMode kind" =
  none=0, satfinite=1
constraint SaturationModeAttr "NVVM SaturationMode kind" = #nvvm.sat_mode
enum ScaleVecSize i32 "MMA Scale Vector Sizes" =
  x1=0, x2=1, x4=2
constraint ScaleVecSizeAttr "MMA Scale Vector Sizes" = #nvvm.scale_vec_size
enum SetMaxRegisterAction i32 "NVVM set max register action" =
  decrease=1, increase=0
constraint SetMaxRegisterActionAttr "NVVM set max register action" = #nvvm.action
enum SharedSpace i32 "Shared memory space" =
  cta=0, cluster=1
constraint SharedSpaceAttr "Shared memory space" = #nvvm.shared_space
enum ShflKind i32 "NVVM shuffle kind" =
  bfly=0, up=1, down=2, idx=3
constraint ShflKindAttr "NVVM shuffle kind" = #nvvm.shfl_kind
constraint StrAttr "string attribute" = string
enum TMALoadMode i32 "NVVM TMA Load Mode" =
  tile=0, im2col=1, im2col_w=2, im2col_w_128=3, tile_gather4=4
constraint TMALoadModeAttr "List of Load-Modes supported for TMA Tensor Ops" = #nvvm.tma_load_mode
enum TMAReduxKind i32 "NVVM TMA redux kind" =
  add=0, max=2, min=1, inc=3, dec=4, and=5, or=6, xor=7
constraint TMAReduxKindAttr "NVVM TMA redux kind" = #nvvm.tma_redux_kind
enum TMAStoreMode i32 "NVVM TMA Store Mode" =
  tile=0, im2col=1, tile_scatter4=2
constraint TMAStoreModeAttr "NVVM TMA Store Mode" = #nvvm.tma_store_mode
enum Tcgen05CpMulticast i32 "tcgen05 cp multicast" =
  none=0, warpx2_02_13=1, warpx2_01_23=2, warpx4=3
constraint Tcgen05CpMulticastAttr "tcgen05 cp multicast" = #nvvm.tcgen05_cp_multicast
enum Tcgen05CpShape i32 "tcgen05 cp shapes" =
  shape_128x256b=0, shape_4x256b=1, shape_128x128b=2, shape_64x128b=3, shape_32x128b=4
constraint Tcgen05CpShapeAttr "tcgen05 cp shapes" = #nvvm.tcgen05_cp_shape
enum Tcgen05CpSrcFormat i32 "tcgen05 cp source format" =
  b6x16_p32=0, b4x16_p64=1
constraint Tcgen05CpSrcFormatAttr "tcgen05 cp source format" = #nvvm.tcgen05_cp_src_fmt
enum Tcgen05FenceKind i32 "NVVM Tcgen05 fence kind" =
  before=0, after=1
constraint Tcgen05FenceKindAttr "NVVM Tcgen05 fence kind" = #nvvm.tcgen05_fence
enum Tcgen05LdStShape i32 "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4" =
  shape_16x64b=0, shape_16x128b=1, shape_16x256b=2, shape_32x32b=3, shape_16x32bx2=4
constraint Tcgen05LdStShapeAttr "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4" = #nvvm.tcgen05_ldst_shape
enum Tcgen05MMABlockScale i32 "tcgen05.mma block scale attribute" =
  default=0, block16=1, block32=2
constraint Tcgen05MMABlockScaleAttr "tcgen05.mma block scale attribute" = #nvvm.tcgen05_mma_block_scale
enum Tcgen05MMACollectorBBuffer i32 "tcgen05 MMA Collector Buffer B Attribute" =
  b0=0, b1=1, b2=2, b3=3
constraint Tcgen05MMACollectorBBufferAttr "tcgen05 MMA Collector Buffer B Attribute" = #nvvm.tcgen05_mma_collectorb
enum Tcgen05MMACollectorOp i32 "tcgen05.mma Collector Buffer Operation" =
  discard=0, lastuse=1, fill=2, use=3
constraint Tcgen05MMACollectorOpAttr "tcgen05.mma Collector Buffer Operation" = #nvvm.tcgen05_mma_collectorop
enum Tcgen05MMAKind i32 "tcgen05 MMA Supported Types" =
  f8f6f4=2, i8=3, f16=0, tf32=1
constraint Tcgen05MMAKindAttr "tcgen05 MMA Supported Types" = #nvvm.tcgen05_mma_kind
enum Tcgen05WaitKind i32 "NVVM Tcgen05 wait kind" =
  load=0, store=1
constraint Tcgen05WaitKindAttr "NVVM Tcgen05 wait kind" = #nvvm.tcgen05_wait
constraint TypeAttr "any type attribute" = type(any)
constraint UnitAttr "unit attribute" = unit
enum VoteSyncKind i32 "NVVM vote sync kind" =
  any=0, all=1, ballot=2, uni=3
constraint VoteSyncKindAttr "NVVM vote sync kind" = #nvvm.vote_sync_kind
enum WGMMAScaleIn i32 "WGMMA overflow options" =
  one=1, neg=-1
constraint WGMMAScaleInAttr "WGMMA overflow options" = #nvvm.wgmma_scale_in
enum WGMMAScaleOut i32 "WGMMA input predicate" =
  zero=0, one=1
constraint WGMMAScaleOutAttr "WGMMA input predicate" = #nvvm.wgmma_scale_out
enum WGMMATypes i32 "NVVM WGMMA types" =
  f16=0, tf32=1, u8=2, s8=3, b1=4, bf16=5, e4m3=6, e5m2=7, f32=8, s32=9
constraint WGMMATypesAttr "NVVM WGMMA types" = #nvvm.wgmma_type

attr action enum SetMaxRegisterAction bare named SetMaxRegisterActionAttr "::mlir::NVVM::SetMaxRegisterAction"
attr block_scale_format enum BlockScaleFormat named BlockScaleFormatAttr "::mlir::NVVM::BlockScaleFormat"
attr block_scale_kind enum MMABlockScaleKind named MMABlockScaleKindAttr "::mlir::NVVM::MMABlockScaleKind"
attr cache_eviction_priority enum CacheEvictionPriority bare named CacheEvictionPriorityAttr "::mlir::NVVM::CacheEvictionPriority"
attr cluster_launch_control_query_type enum ClusterLaunchControlQueryType bare named ClusterLaunchControlQueryTypeAttr "::mlir::NVVM::ClusterLaunchControlQueryType"
attr cta_group enum CTAGroupKind named CTAGroupKindAttr "::mlir::NVVM::CTAGroupKind"
attr dot_accumulate_type enum DotAccumulateType named DotAccumulateTypeAttr "::mlir::NVVM::DotAccumulateType"
attr fp_rnd_mode enum FPRoundingMode named FPRoundingModeAttr "::mlir::NVVM::FPRoundingMode"
attr grid_dep_action enum GridDepActionKind bare named GridDepActionAttr "::mlir::NVVM::GridDepActionKind"
attr ld_st_matrix_elt_type enum LdStMatrixEltType named LdStMatrixEltTypeAttr "::mlir::NVVM::LdStMatrixEltType"
attr ld_st_matrix_shape
  parameter m: integer
  parameter n: integer
  format `<` struct(params) `>`
attr load_cache_modifier enum LoadCacheModifierKind bare named LoadCacheModifierAttr "::mlir::NVVM::LoadCacheModifierKind"
attr match_sync_kind enum MatchSyncKind bare named MatchSyncKindAttr "::mlir::NVVM::MatchSyncKind"
attr mem_order enum MemOrderKind named MemOrderKindAttr "::mlir::NVVM::MemOrderKind"
attr mem_scope enum MemScopeKind named MemScopeKindAttr "::mlir::NVVM::MemScopeKind"
attr memory_space enum NVVMMemorySpace named NVVMMemorySpaceAttr "::mlir::NVVM::NVVMMemorySpace"
attr mma_b1op enum MMAB1Op named MMAB1OpAttr "::mlir::NVVM::MMAB1Op"
attr mma_frag enum MMAFrag named MMAFragAttr "::mlir::NVVM::MMAFrag"
attr mma_int_overflow enum MMAIntOverflow named MMAIntOverflowAttr "::mlir::NVVM::MMAIntOverflow"
attr mma_kind enum MMAKind named MMAKindAttr "::mlir::NVVM::MMAKind"
attr mma_layout enum MMALayout named MMALayoutAttr "::mlir::NVVM::MMALayout"
attr mma_type enum MMATypes named MMATypesAttr "::mlir::NVVM::MMATypes"
attr permute_mode enum PermuteMode named PermuteModeAttr "::mlir::NVVM::PermuteMode"
attr prefetch_cache_level enum PrefetchCacheLevel bare named PrefetchCacheLevelAttr "::mlir::NVVM::PrefetchCacheLevel"
attr proxy_kind enum ProxyKind named ProxyKindAttr "::mlir::NVVM::ProxyKind"
attr reduction enum BarrierReduction named BarrierReductionAttr "::mlir::NVVM::BarrierReduction"
attr redux_kind enum ReduxKind bare named ReduxKindAttr "::mlir::NVVM::ReduxKind"
attr sat_mode enum SaturationMode named SaturationModeAttr "::mlir::NVVM::SaturationMode"
attr scale_vec_size enum ScaleVecSize named ScaleVecSizeAttr "::mlir::NVVM::ScaleVecSize"
attr shape
  parameter m: integer
  parameter n: integer
  parameter k: integer
  format `<` struct(params) `>`
attr shared_space enum SharedSpace named SharedSpaceAttr "::mlir::NVVM::SharedSpace"
attr shfl_kind enum ShflKind bare named ShflKindAttr "::mlir::NVVM::ShflKind"
attr target
  parameter O: integer default 2
  parameter triple: string default "nvptx64-nvidia-cuda"
  parameter chip: string default "sm_50"
  parameter features: string default ""
  parameter flags: optional attribute
  parameter link: optional attribute
  parameter verifyTarget: bool default true
  format (`<` struct($O, $triple, $chip, $features, $flags, $link, $verifyTarget)^ `>`)?
attr tcgen05_cp_multicast enum Tcgen05CpMulticast named Tcgen05CpMulticastAttr "::mlir::NVVM::Tcgen05CpMulticast"
attr tcgen05_cp_shape enum Tcgen05CpShape named Tcgen05CpShapeAttr "::mlir::NVVM::Tcgen05CpShape"
attr tcgen05_cp_src_fmt enum Tcgen05CpSrcFormat named Tcgen05CpSrcFormatAttr "::mlir::NVVM::Tcgen05CpSrcFormat"
attr tcgen05_fence enum Tcgen05FenceKind named Tcgen05FenceKindAttr "::mlir::NVVM::Tcgen05FenceKind"
attr tcgen05_ldst_shape enum Tcgen05LdStShape named Tcgen05LdStShapeAttr "::mlir::NVVM::Tcgen05LdStShape"
attr tcgen05_mma_block_scale enum Tcgen05MMABlockScale named Tcgen05MMABlockScaleAttr "::mlir::NVVM::Tcgen05MMABlockScale"
attr tcgen05_mma_collectorb enum Tcgen05MMACollectorBBuffer named Tcgen05MMACollectorBBufferAttr "::mlir::NVVM::Tcgen05MMACollectorBBuffer"
attr tcgen05_mma_collectorop enum Tcgen05MMACollectorOp named Tcgen05MMACollectorOpAttr "::mlir::NVVM::Tcgen05MMACollectorOp"
attr tcgen05_mma_kind enum Tcgen05MMAKind named Tcgen05MMAKindAttr "::mlir::NVVM::Tcgen05MMAKind"
attr tcgen05_wait enum Tcgen05WaitKind named Tcgen05WaitKindAttr "::mlir::NVVM::Tcgen05WaitKind"
attr tma_load_mode enum TMALoadMode named TMALoadModeAttr "::mlir::NVVM::TMALoadMode"
attr tma_redux_kind enum TMAReduxKind named TMAReduxKindAttr "::mlir::NVVM::TMAReduxKind"
attr tma_store_mode enum TMAStoreMode named TMAStoreModeAttr "::mlir::NVVM::TMAStoreMode"
attr vote_sync_kind enum VoteSyncKind bare named VoteSyncKindAttr "::mlir::NVVM::VoteSyncKind"
attr wgmma_scale_in enum WGMMAScaleIn named WGMMAScaleInAttr "::mlir::NVVM::WGMMAScaleIn"
attr wgmma_scale_out enum WGMMAScaleOut named WGMMAScaleOutAttr "::mlir::NVVM::WGMMAScaleOut"
attr wgmma_type enum WGMMATypes named WGMMATypesAttr "::mlir::NVVM::WGMMATypes"

op bar.warp.sync
  operand mask: I32
  format $mask attr-dict `:` type($mask)

op barrier
  operand barrierId: optional I32
  operand numberOfThreads: optional I32
  attribute reductionOp: optional BarrierReductionAttr
  operand reductionPredicate: optional I32
  result res: optional I32
  trait AttrSizedOperandSegments
  format (`id` `=` $barrierId^)? (`number_of_threads` `=` $numberOfThreads^)? (qualified($reductionOp)^ $reductionPredicate)? (`->` type($res)^)? attr-dict

op barrier.arrive
  operand barrierId: optional I32
  operand numberOfThreads: I32
  trait BasicPtxBuilderInterface
  format (`id` `=` $barrierId^)? `number_of_threads` `=` $numberOfThreads attr-dict

op barrier0
  format attr-dict

op breakpoint
  format attr-dict

op cluster.arrive
  attribute aligned: optional UnitAttr
  format attr-dict

op cluster.arrive.relaxed
  attribute aligned: optional UnitAttr
  trait NVVMRequiresSM("90")
  format attr-dict

op cluster.wait
  attribute aligned: optional UnitAttr
  trait NVVMRequiresSM("90")
  format attr-dict

op clusterlaunchcontrol.query.cancel
  attribute query_type: ClusterLaunchControlQueryTypeAttr
  operand try_cancel_response: I128
  result res: i1 | i32 "1-bit signless integer or 32-bit signless integer"
  trait NVVMRequiresSM("100")
  format `query` `=` $query_type `,` $try_cancel_response attr-dict `:` type($res)

op clusterlaunchcontrol.try.cancel
  attribute multicast: optional UnitAttr
  operand smemAddress: LLVM_PointerShared
  operand mbarrier: LLVM_PointerShared
  trait NVVMRequiresSM("100")
  format (`multicast` $multicast^ `,`)? $smemAddress `,` $mbarrier attr-dict

op convert.bf16x2.to.f8x2
  operand a: vector & min_rank(1) & element(bf16) & size(2) "vector of bfloat16 type values of length 2"
  attribute rnd: FPRoundingModeAttr default #nvvm.fp_rnd_mode<none>
  attribute sat: SaturationModeAttr default #nvvm.sat_mode<none>
  attribute dstTy: TypeAttr
  result dst: i16 | vector & min_rank(1) & element(i8) & size(2) "16-bit signless integer or vector of 8-bit signless integer values of length 2"
  format $a attr-dict `:` type($a) `->` type($dst) `(` $dstTy `)`

op convert.f16x2.to.f8x2
  operand a: vector & min_rank(1) & element(f16) & size(2) "vector of 16-bit float values of length 2"
  attribute relu: BoolAttr default false
  attribute dstTy: TypeAttr
  result dst: i16 | vector & min_rank(1) & element(i8) & size(2) "16-bit signless integer or vector of 8-bit signless integer values of length 2"
  format $a attr-dict `:` type($a) `->` type($dst) `(` $dstTy `)`

op convert.f32x2.to.bf16x2
  operand src_hi: F32
  operand src_lo: F32
  operand random_bits: optional I32
  attribute rnd: FPRoundingModeAttr default #nvvm.fp_rnd_mode<none>
  attribute sat: SaturationModeAttr default #nvvm.sat_mode<none>
  attribute relu: BoolAttr default false
  result dst: vector & min_rank(1) & element(bf16) & size(2) "vector of bfloat16 type values of length 2"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $src_hi `,` $src_lo (`,` $random_bits^)? attr-dict `:` type($dst)

op convert.f32x2.to.f16x2
  operand src_hi: F32
  operand src_lo: F32
  operand random_bits: optional I32
  attribute rnd: FPRoundingModeAttr default #nvvm.fp_rnd_mode<none>
  attribute sat: SaturationModeAttr default #nvvm.sat_mode<none>
  attribute relu: BoolAttr default false
  result dst: vector & min_rank(1) & element(f16) & size(2) "vector of 16-bit float values of length 2"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $src_hi `,` $src_lo (`,` $random_bits^)? attr-dict `:` type($dst)

op convert.f32x2.to.f4x2
  operand a: F32
  operand b: F32
  attribute relu: BoolAttr default false
  attribute dstTy: TypeAttr
  result dst: I8
  format $a `,` $b attr-dict `:` type($dst) `(` $dstTy `)`

op convert.f32x2.to.f6x2
  operand a: F32
  operand b: F32
  attribute relu: BoolAttr default false
  attribute dstTy: TypeAttr
  result dst: i16 | vector & min_rank(1) & element(i8) & size(2) "16-bit signless integer or vector of 8-bit signless integer values of length 2"
  format $a `,` $b attr-dict `:` type($dst) `(` $dstTy `)`

op convert.f32x2.to.f8x2
  operand a: F32
  operand b: F32
  attribute rnd: FPRoundingModeAttr default #nvvm.fp_rnd_mode<none>
  attribute sat: SaturationModeAttr default #nvvm.sat_mode<none>
  attribute relu: BoolAttr default false
  attribute dstTy: TypeAttr
  result dst: i16 | vector & min_rank(1) & element(i8) & size(2) "16-bit signless integer or vector of 8-bit signless integer values of length 2"
  format $a `,` $b attr-dict `:` type($dst) `(` $dstTy `)`

op convert.f32x4.to.f4x4
  operand src: vector & min_rank(1) & element(f32) & size(4) "vector of 32-bit float values of length 4"
  operand rbits: I32
  attribute relu: BoolAttr default false
  attribute dstTy: TypeAttr
  result dst: I16
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait NVVMRequiresSMa("100", "103")
  pure
  format $src `,` $rbits attr-dict `:` type($src) `->` type($dst) `(` $dstTy `)`

op convert.f32x4.to.f6x4
  operand src: vector & min_rank(1) & element(f32) & size(4) "vector of 32-bit float values of length 4"
  operand rbits: I32
  attribute relu: BoolAttr default false
  attribute dstTy: TypeAttr
  result dst: vector & min_rank(1) & element(i8) & size(4) "vector of 8-bit signless integer values of length 4"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait NVVMRequiresSMa("100", "103")
  pure
  format $src `,` $rbits attr-dict `:` type($src) `->` type($dst) `(` $dstTy `)`

op convert.f32x4.to.f8x4
  operand src: vector & min_rank(1) & element(f32) & size(4) "vector of 32-bit float values of length 4"
  operand rbits: I32
  attribute relu: BoolAttr default false
  attribute dstTy: TypeAttr
  result dst: vector & min_rank(1) & element(i8) & size(4) "vector of 8-bit signless integer values of length 4"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait NVVMRequiresSMa("100", "103")
  pure
  format $src `,` $rbits attr-dict `:` type($src) `->` type($dst) `(` $dstTy `)`

op convert.f4x2.to.f16x2
  operand src: I8
  attribute relu: BoolAttr default false
  attribute srcType: TypeAttr
  result dst: vector & min_rank(1) & element(f16) & size(2) "vector of 16-bit float values of length 2"
  format $src attr-dict `:` type($src) `(` $srcType `)` `->` type($dst)

op convert.f6x2.to.f16x2
  operand src: vector & min_rank(1) & element(i8) & size(2) "vector of 8-bit signless integer values of length 2"
  attribute relu: BoolAttr default false
  attribute srcType: TypeAttr
  result dst: vector & min_rank(1) & element(f16) & size(2) "vector of 16-bit float values of length 2"
  format $src attr-dict `:` type($src) `(` $srcType `)` `->` type($dst)

op convert.f8x2.to.bf16x2
  operand src: vector & min_rank(1) & element(i8) & size(2) "vector of 8-bit signless integer values of length 2"
  attribute srcType: TypeAttr
  result dst: vector & min_rank(1) & element(bf16) & size(2) "vector of bfloat16 type values of length 2"
  format $src attr-dict `:` type($src) `(` $srcType `)` `->` type($dst)

op convert.f8x2.to.f16x2
  operand src: vector & min_rank(1) & element(i8) & size(2) "vector of 8-bit signless integer values of length 2"
  attribute relu: BoolAttr default false
  attribute srcType: TypeAttr
  result dst: vector & min_rank(1) & element(f16) & size(2) "vector of 16-bit float values of length 2"
  format $src attr-dict `:` type($src) `(` $srcType `)` `->` type($dst)

op convert.float.to.tf32
  operand src: F32
  attribute rnd: FPRoundingModeAttr default #nvvm.fp_rnd_mode<none>
  attribute sat: SaturationModeAttr default #nvvm.sat_mode<none>
  attribute relu: BoolAttr default false
  result res: I32
  format $src attr-dict

op cp.async.bulk.commit.group
  format attr-dict

op cp.async.bulk.global.shared.cta
  operand dstMem: LLVM_PointerGlobal
  operand srcMem: LLVM_PointerShared
  operand size: I32
  operand l2CacheHint: optional I64
  operand byteMask: optional I16
  trait AttrSizedOperandSegments
  format $dstMem `,` $srcMem `,` $size
    (`l2_cache_hint` `=` $l2CacheHint^ )?
    (`byte_mask` `=` $byteMask^ )?
    attr-dict `:` type($dstMem) `,` type($srcMem)

op cp.async.bulk.prefetch
  operand srcMem: LLVM_PointerGlobal
  operand size: I32
  operand l2CacheHint: optional I64
  format $srcMem `,` $size (`l2_cache_hint` `=` $l2CacheHint^ )?
    attr-dict  `:` type($srcMem)

op cp.async.bulk.shared.cluster.global
  operand dstMem: !llvm.ptr & is("!llvm.ptr<3>") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 3 or LLVM pointer in address space 7"
  operand srcMem: LLVM_PointerGlobal
  operand mbar: LLVM_PointerShared
  operand size: I32
  operand multicastMask: optional I16
  operand l2CacheHint: optional I64
  trait AttrSizedOperandSegments
  format $dstMem `,` $srcMem `,` $mbar `,` $size
    (`multicast_mask` `=` $multicastMask^ )?
    (`l2_cache_hint` `=` $l2CacheHint^ )?
    attr-dict  `:` type($dstMem) `,` type($srcMem)

op cp.async.bulk.shared.cluster.shared.cta
  operand dstMem: LLVM_PointerSharedCluster
  operand srcMem: LLVM_PointerShared
  operand mbar: LLVM_PointerShared
  operand size: I32
  format $dstMem `,` $srcMem `,` $mbar `,` $size
    attr-dict  `:` type($dstMem) `,` type($srcMem)

op cp.async.bulk.tensor.global.shared.cta
  operand tmaDescriptor: LLVM_PointerGeneric
  operand srcMem: LLVM_PointerShared
  operand coordinates: variadic I32
  operand l2CacheHint: optional I64
  attribute mode: TMAStoreModeAttr default #nvvm.tma_store_mode<tile>
  operand predicate: optional I1
  trait BasicPtxBuilderInterface, AttrSizedOperandSegments
  format $tmaDescriptor `,`
    $srcMem `,`
    `box` `[`$coordinates `]`
    (`l2_cache_hint` `=` $l2CacheHint^ )?
    (`,` `predicate` `=` $predicate^)?
    attr-dict `:` type($tmaDescriptor) `,` type($srcMem)

op cp.async.bulk.tensor.prefetch
  operand tmaDescriptor: LLVM_PointerGeneric
  operand coordinates: variadic I32
  operand im2colOffsets: variadic I16
  attribute mode: TMALoadModeAttr default #nvvm.tma_load_mode<tile>
  operand l2CacheHint: optional I64
  trait AttrSizedOperandSegments
  format $tmaDescriptor `,`
    `box` `[`$coordinates `]`
    (`im2col` `[` $im2colOffsets^ `]` )?
    (`l2_cache_hint` `=` $l2CacheHint^ )?
    attr-dict  `:` type($tmaDescriptor)

op cp.async.bulk.tensor.reduce
  operand tmaDescriptor: LLVM_AnyPointer
  operand srcMem: LLVM_PointerShared
  attribute redKind: TMAReduxKindAttr
  attribute mode: TMAStoreModeAttr default #nvvm.tma_store_mode<tile>
  operand coordinates: variadic I32
  operand l2CacheHint: optional I64
  trait AttrSizedOperandSegments
  format $tmaDescriptor `,`
    $srcMem `,`
    `box` `[`$coordinates `]`
    (`l2_cache_hint` `=` $l2CacheHint^ )?
    attr-dict  `:` type($tmaDescriptor) `,` type($srcMem)

op cp.async.bulk.tensor.shared.cluster.global
  operand dstMem: !llvm.ptr & is("!llvm.ptr<3>") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 3 or LLVM pointer in address space 7"
  operand tmaDescriptor: LLVM_PointerGeneric
  operand coordinates: variadic I32
  operand mbar: LLVM_PointerShared
  operand im2colOffsets: variadic I16
  operand multicastMask: optional I16
  operand l2CacheHint: optional I64
  attribute mode: TMALoadModeAttr default #nvvm.tma_load_mode<tile>
  attribute isCTAOnly: BoolAttr default false
  attribute group: optional CTAGroupKindAttr
  operand predicate: optional I1
  trait BasicPtxBuilderInterface, AttrSizedOperandSegments
  trait NVVMRequiresSM("90")
  format $dstMem `,`
    $tmaDescriptor `,`
    $mbar `,`
    `box` `[`$coordinates `]`
    (`im2col` `[` $im2colOffsets^ `]` )?
    (`multicast_mask` `=` $multicastMask^ )?
    (`l2_cache_hint` `=` $l2CacheHint^ )?
    (`predicate` `=` $predicate^)?
    attr-dict  `:` type($dstMem) `,` type($tmaDescriptor)

op cp.async.bulk.wait_group
  attribute group: int(i32) & min(0) "32-bit signless integer attribute whose minimum value is 0"
  attribute read: optional UnitAttr
  trait NVVMRequiresSM("90")
  format $group attr-dict

op cp.async.commit.group
  format attr-dict

op cp.async.mbarrier.arrive
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  attribute noinc: I1Attr default 0 : i1
  format $addr attr-dict `:` type(operands)

op cp.async.shared.global
  operand dst: LLVM_PointerShared
  operand src: LLVM_PointerGlobal
  attribute size: I32Attr
  attribute modifier: LoadCacheModifierAttr
  operand cpSize: optional I32
  format $dst `,` $src `,` $size `,` `cache` `=` $modifier (`,` $cpSize^)? attr-dict `:` type(operands)

op cp.async.wait.group
  attribute n: I32Attr
  format $n attr-dict

op dot.accumulate.2way
  operand a: vector & min_rank(1) & element(i16) & size(2) "vector of 16-bit signless integer values of length 2"
  attribute a_type: DotAccumulateTypeAttr
  operand b: vector & min_rank(1) & element(i8) & size(4) "vector of 8-bit signless integer values of length 4"
  attribute b_type: DotAccumulateTypeAttr
  operand c: I32
  attribute b_hi: BoolAttr
  result res: I32
  format $a $a_type `,` $b $b_type `,` $c attr-dict `:` type($a) `,` type($b)

op dot.accumulate.4way
  operand a: vector & min_rank(1) & element(i8) & size(4) "vector of 8-bit signless integer values of length 4"
  attribute a_type: DotAccumulateTypeAttr
  operand b: vector & min_rank(1) & element(i8) & size(4) "vector of 8-bit signless integer values of length 4"
  attribute b_type: DotAccumulateTypeAttr
  operand c: I32
  result res: I32
  format $a $a_type `,` $b $b_type `,` $c attr-dict `:` type($a) `,` type($b)

op elect.sync
  operand membermask: optional I32
  result pred: I1
  format ($membermask^)? attr-dict `->` type(results)

op exit
  format attr-dict

op fence.mbarrier.init
  format attr-dict

op fence.proxy
  attribute kind: ProxyKindAttr
  attribute space: optional SharedSpaceAttr
  format attr-dict

op fence.proxy.acquire
  attribute scope: MemScopeKindAttr
  operand addr: LLVM_PointerGeneric
  operand size: I32
  attribute fromProxy: ProxyKindAttr default #nvvm.proxy_kind<generic>
  attribute toProxy: ProxyKindAttr default #nvvm.proxy_kind<tensormap>
  format $scope $addr `,` $size (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict

op fence.proxy.release
  attribute scope: MemScopeKindAttr
  attribute fromProxy: ProxyKindAttr default #nvvm.proxy_kind<generic>
  attribute toProxy: ProxyKindAttr default #nvvm.proxy_kind<tensormap>
  format $scope (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict

op fence.proxy.sync_restrict
  attribute order: MemOrderKindAttr
  attribute fromProxy: ProxyKindAttr default #nvvm.proxy_kind<generic>
  attribute toProxy: ProxyKindAttr default #nvvm.proxy_kind<async>
  format attr-dict

op fence.sc.cluster
  format attr-dict

op fence.sync_restrict
  attribute order: MemOrderKindAttr
  format attr-dict

op griddepcontrol
  attribute kind: GridDepActionAttr
  format $kind attr-dict

op inline_ptx
  operand readOnlyArgs: variadic AnyType
  operand readWriteArgs: variadic AnyType
  attribute ptxCode: StrAttr
  operand predicate: optional I1
  result writeOnlyArgs: variadic AnyType
  trait BasicPtxBuilderInterface, AttrSizedOperandSegments
  format $ptxCode
    ( `ro` `(` $readOnlyArgs^ `:` type($readOnlyArgs) `)` )?
    ( `rw` `(` $readWriteArgs^ `:` type($readWriteArgs) `)` )?
    (`,` `predicate` `=` $predicate^)?
    attr-dict
    ( `->` type($writeOnlyArgs)^ )?

op ldmatrix
  operand ptr: LLVM_PointerShared
  attribute num: I32Attr
  attribute layout: MMALayoutAttr
  attribute shape: LdStMatrixShapeAttr
  attribute eltType: LdStMatrixEltTypeAttr
  result res: AnyType
  format $ptr attr-dict `:` functional-type($ptr, $res)

op mapa
  operand a: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  operand b: I32
  result res: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 0 or LLVM pointer in address space 7"
  trait PredOpTrait "Valid address-space check(or mapping) for mapa Op" = holds($a, !llvm.ptr & is("!llvm.ptr<3>")) & holds($res, !llvm.ptr & is("!llvm.ptr<7>")) | holds($a, !llvm.ptr & is("!llvm.ptr")) & holds($res, !llvm.ptr & is("!llvm.ptr"))
  trait NVVMRequiresSM("90")
  format $a`,` $b attr-dict `:` type($a) `->` type($res)

op match.sync
  operand thread_mask: I32
  operand val: i32 | i64 "32-bit signless integer or 64-bit signless integer"
  attribute kind: MatchSyncKindAttr
  result res: i32 | !llvm.struct "32-bit signless integer or LLVM struct type"
  format $kind $thread_mask `,` $val attr-dict `:` type($val) `->` type($res)

op mbarrier.arrive
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 0 or LLVM pointer in address space 3 or LLVM pointer in address space 7"
  operand count: optional I32
  attribute scope: MemScopeKindAttr default #nvvm.mem_scope<cta>
  attribute relaxed: BoolAttr default false
  result res: optional I64
  format $addr (`,` $count^)? attr-dict `:` type($addr) (`->` type($res)^)?

op mbarrier.arrive.expect_tx
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 0 or LLVM pointer in address space 3 or LLVM pointer in address space 7"
  operand txcount: I32
  attribute scope: MemScopeKindAttr default #nvvm.mem_scope<cta>
  attribute relaxed: BoolAttr default false
  operand predicate: optional I1
  result res: optional I64
  trait BasicPtxBuilderInterface
  format $addr `,` $txcount (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands) (`->` type($res)^)?

op mbarrier.arrive.nocomplete
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  operand count: I32
  result res: I64
  format $addr `,` $count attr-dict `:` type(operands) `->` type($res)

op mbarrier.arrive_drop
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 0 or LLVM pointer in address space 3 or LLVM pointer in address space 7"
  operand count: optional I32
  attribute scope: MemScopeKindAttr default #nvvm.mem_scope<cta>
  attribute relaxed: BoolAttr default false
  result res: optional I64
  format $addr (`,` $count^)? attr-dict `:` type($addr) (`->` type($res)^)?

op mbarrier.arrive_drop.expect_tx
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 0 or LLVM pointer in address space 3 or LLVM pointer in address space 7"
  operand txcount: I32
  attribute scope: MemScopeKindAttr default #nvvm.mem_scope<cta>
  attribute relaxed: BoolAttr default false
  result res: optional I64
  format $addr `,` $txcount attr-dict `:` type(operands) (`->` type($res)^)?

op mbarrier.arrive_drop.nocomplete
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  operand count: I32
  result res: I64
  format $addr `,` $count attr-dict `:` type(operands) `->` type($res)

op mbarrier.complete_tx
  operand addr: !llvm.ptr & is("!llvm.ptr<3>") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 3 or LLVM pointer in address space 7"
  operand txcount: I32
  attribute scope: MemScopeKindAttr default #nvvm.mem_scope<cta>
  format $addr `,` $txcount attr-dict `:` type(operands)

op mbarrier.expect_tx
  operand addr: !llvm.ptr & is("!llvm.ptr<3>") | !llvm.ptr & is("!llvm.ptr<7>") "LLVM pointer in address space 3 or LLVM pointer in address space 7"
  operand txcount: I32
  attribute scope: MemScopeKindAttr default #nvvm.mem_scope<cta>
  format $addr `,` $txcount attr-dict `:` type(operands)

op mbarrier.init
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  operand count: I32
  operand predicate: optional I1
  trait BasicPtxBuilderInterface
  format $addr `,` $count (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)

op mbarrier.inval
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  format $addr attr-dict `:` type(operands)

op mbarrier.test.wait
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  operand stateOrPhase: i64 | i32 "64-bit signless integer or 32-bit signless integer"
  attribute scope: MemScopeKindAttr default #nvvm.mem_scope<cta>
  attribute relaxed: BoolAttr default false
  result res: I1
  format $addr `,` $stateOrPhase attr-dict `:` type(operands) `->` type($res)

op mbarrier.try_wait
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  operand stateOrPhase: i64 | i32 "64-bit signless integer or 32-bit signless integer"
  operand ticks: optional I32
  attribute scope: MemScopeKindAttr default #nvvm.mem_scope<cta>
  attribute relaxed: BoolAttr default false
  result res: I1
  format $addr `,` $stateOrPhase (`,` $ticks^)? attr-dict `:` type(operands) `->` type($res)

op mbarrier.try_wait.parity
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  operand phase: I32
  operand ticks: I32
  trait BasicPtxBuilderInterface
  format $addr `,` $phase `,` $ticks attr-dict `:` type(operands)

op memory.barrier
  attribute scope: MemScopeKindAttr
  format $scope attr-dict

op mma.block_scale
  attribute shape: NVVM_MMAShapeAttr
  attribute multiplicandAPtxType: optional MMATypesAttr
  attribute multiplicandBPtxType: optional MMATypesAttr
  attribute scaleVecSize: ScaleVecSizeAttr
  attribute blockScaleFormat: BlockScaleFormatAttr
  attribute kind: MMABlockScaleKindAttr
  operand operandA: variadic LLVM_Type
  operand operandB: variadic LLVM_Type
  operand operandC: variadic LLVM_Type
  operand scaleAData: I32
  operand byteIdA: I16
  operand threadIdA: I16
  operand scaleBData: I32
  operand byteIdB: I16
  operand threadIdB: I16
  result res: LLVM_AnyStruct
  trait AttrSizedOperandSegments

op mma.sp.block_scale
  attribute shape: NVVM_MMAShapeAttr
  attribute multiplicandAPtxType: optional MMATypesAttr
  attribute multiplicandBPtxType: optional MMATypesAttr
  attribute scaleVecSize: ScaleVecSizeAttr
  attribute blockScaleFormat: BlockScaleFormatAttr
  attribute kind: MMABlockScaleKindAttr
  attribute orderedMetadata: optional UnitAttr
  operand operandA: variadic LLVM_Type
  operand operandB: variadic LLVM_Type
  operand operandC: variadic LLVM_Type
  operand sparseMetadata: I32
  operand sparsitySelector: I32
  operand scaleAData: I32
  operand byteIdA: I16
  operand threadIdA: I16
  operand scaleBData: I32
  operand byteIdB: I16
  operand threadIdB: I16
  result res: LLVM_AnyStruct
  trait AttrSizedOperandSegments

op mma.sp.sync
  attribute shape: NVVM_MMAShapeAttr
  attribute intOverflowBehavior: optional MMAIntOverflowAttr
  attribute multiplicandAPtxType: optional MMATypesAttr
  attribute multiplicandBPtxType: optional MMATypesAttr
  attribute orderedMetadata: optional UnitAttr
  attribute kind: optional MMAKindAttr
  operand operandA: variadic LLVM_Type
  operand operandB: variadic LLVM_Type
  operand operandC: variadic LLVM_Type
  operand sparseMetadata: I32
  operand sparsitySelector: I32
  result res: LLVM_AnyStruct
  trait AttrSizedOperandSegments

op mma.sync
  attribute shape: NVVM_MMAShapeAttr
  attribute b1Op: optional MMAB1OpAttr
  attribute intOverflowBehavior: optional MMAIntOverflowAttr
  attribute layoutA: MMALayoutAttr
  attribute layoutB: MMALayoutAttr
  attribute multiplicandAPtxType: optional MMATypesAttr
  attribute multiplicandBPtxType: optional MMATypesAttr
  operand operandA: variadic LLVM_Type
  operand operandB: variadic LLVM_Type
  operand operandC: variadic LLVM_Type
  result res: LLVM_AnyStruct
  trait AttrSizedOperandSegments

op nanosleep
  operand duration: I32
  format attr-dict $duration

op pmevent
  attribute maskedEventId: optional I16Attr
  attribute eventId: optional I32Attr
  format attr-dict (`id` `=` $eventId^)? (`mask` `=` $maskedEventId^)?

op prefetch
  attribute cacheLevel: optional PrefetchCacheLevelAttr
  attribute evictPriority: optional CacheEvictionPriorityAttr
  operand addr: !llvm.ptr & is("!llvm.ptr<1>") | !llvm.ptr & is("!llvm.ptr<5>") | !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<4>") "LLVM pointer in address space 1 or LLVM pointer in address space 5 or LLVM pointer in address space 0 or LLVM pointer in address space 4"
  operand predicate: optional I1
  attribute tensormap: optional UnitAttr
  attribute uniform: optional UnitAttr
  attribute in_param_space: optional UnitAttr
  trait BasicPtxBuilderInterface
  format (`level` `=` $cacheLevel^ (`uniform` $uniform^)? `,`)? (`tensormap` $tensormap^ (`in_param_space` $in_param_space^)? `,`)? (`evict_priority` `=` $evictPriority^ `,`)? $addr (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)

op prmt
  operand lo: I32
  operand hi: optional I32
  operand selector: I32
  attribute mode: PermuteModeAttr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $mode $selector `,` $lo  (`,` $hi^)?  attr-dict `:` type($res)

op rcp.approx.ftz.f
  operand arg: F32
  result res: F32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($res)

op read.ptx.sreg.aggr.smem.size
  result res: LLVM_Type
  trait NVVMRequiresSM("90")
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.clock
  result res: LLVM_Type
  format attr-dict `:` type($res)

op read.ptx.sreg.clock64
  result res: LLVM_Type
  format attr-dict `:` type($res)

op read.ptx.sreg.cluster.ctaid.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait NVVMRequiresSM("90")
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.cluster.ctaid.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait NVVMRequiresSM("90")
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.cluster.ctaid.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait NVVMRequiresSM("90")
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.cluster.ctarank
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait NVVMRequiresSM("90")
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.cluster.nctaid.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait NVVMRequiresSM("90")
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.cluster.nctaid.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait NVVMRequiresSM("90")
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.cluster.nctaid.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.cluster.nctarank
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.clusterid.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait NVVMRequiresSM("90")
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.clusterid.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.clusterid.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.ctaid.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.ctaid.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.ctaid.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.dynamic.smem.size
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg0
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg1
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg10
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg11
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg12
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg13
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg14
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg15
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg16
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg17
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg18
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg19
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg2
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg20
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg21
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg22
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg23
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg24
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg25
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg26
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg27
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg28
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg29
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg3
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg30
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg31
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg4
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg5
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg6
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg7
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg8
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.envreg9
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.globaltimer
  result res: LLVM_Type
  format attr-dict `:` type($res)

op read.ptx.sreg.globaltimer.lo
  result res: LLVM_Type
  format attr-dict `:` type($res)

op read.ptx.sreg.gridid
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.laneid
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.lanemask.eq
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.lanemask.ge
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.lanemask.gt
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.lanemask.le
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.lanemask.lt
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.nclusterid.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.nclusterid.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.nclusterid.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.nctaid.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.nctaid.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.nctaid.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.nsmid
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.ntid.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.ntid.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.ntid.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.nwarpid
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.smid
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.tid.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.tid.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.tid.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.total.smem.size
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op read.ptx.sreg.warpid
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op read.ptx.sreg.warpsize
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait InferIntRangeInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op redux.sync
  operand val: i32 | f32 "32-bit signless integer or 32-bit float"
  attribute kind: ReduxKindAttr
  operand mask_and_clamp: I32
  attribute abs: BoolAttr default false
  attribute nan: BoolAttr default false
  result res: i32 | f32 "32-bit signless integer or 32-bit float"
  trait NVVMRequiresSM("80")
  trait AllTypesMatch(res, val) "all of {res, val} have same type"
  format $kind $val `,` $mask_and_clamp  attr-dict `:` type($val) `->` type($res)

op setmaxregister
  attribute regCount: I32Attr
  attribute action: SetMaxRegisterActionAttr
  format $action $regCount attr-dict

op shfl.sync
  operand thread_mask: I32
  operand val: i32 | f32 "32-bit signless integer or 32-bit float"
  operand offset: I32
  operand mask_and_clamp: I32
  attribute kind: ShflKindAttr
  attribute return_value_and_is_valid: optional UnitAttr
  result res: i32 | f32 | !llvm.struct "32-bit signless integer or 32-bit float or LLVM struct type"
  trait NVVMRequiresSM("30")
  format $kind $thread_mask `,` $val `,` $offset `,` $mask_and_clamp  attr-dict
    `:` type($val) `->` type($res)

op st.bulk
  operand addr: !llvm.ptr & is("!llvm.ptr") | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 0 or LLVM pointer in address space 3"
  operand size: I64
  attribute initVal: I64Attr default 0 : i64
  format $addr `,` `size` `=` $size (`,` `init` `=` $initVal^)? attr-dict `:` type($addr)

op stmatrix
  operand ptr: LLVM_PointerShared
  operand sources: variadic I32
  attribute layout: MMALayoutAttr
  attribute shape: LdStMatrixShapeAttr
  attribute eltType: LdStMatrixEltTypeAttr
  format $ptr `,` $sources attr-dict `:` type(operands)

op tcgen05.alloc
  operand addr: !llvm.ptr | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer type or LLVM pointer in address space 3"
  operand nCols: I32
  attribute group: CTAGroupKindAttr default #nvvm.cta_group<cta_1>
  trait NVVMRequiresSMa("100", "101")
  format $addr `,` $nCols attr-dict `:` type(operands)

op tcgen05.commit
  operand addr: !llvm.ptr | !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer type or LLVM pointer in address space 3"
  operand multicastMask: optional I16
  attribute group: CTAGroupKindAttr default #nvvm.cta_group<cta_1>
  trait NVVMRequiresSMa("100", "101")
  format $addr (`,` `multicast_mask` `=` $multicastMask^)?
    attr-dict `:` type(operands)

op tcgen05.cp
  attribute shape: Tcgen05CpShapeAttr
  attribute group: CTAGroupKindAttr default #nvvm.cta_group<cta_1>
  attribute multicast: Tcgen05CpMulticastAttr default #nvvm.tcgen05_cp_multicast<none>
  attribute srcFormat: optional Tcgen05CpSrcFormatAttr
  operand taddr: LLVM_PointerTensor
  operand smem_desc: I64
  trait NVVMRequiresSMa("100", "101")
  format $taddr`,` $smem_desc attr-dict

op tcgen05.dealloc
  operand taddr: LLVM_PointerTensor
  operand nCols: I32
  attribute group: CTAGroupKindAttr default #nvvm.cta_group<cta_1>
  trait NVVMRequiresSMa("100", "101")
  format $taddr `,` $nCols attr-dict `:` type(operands)

op tcgen05.fence
  attribute kind: Tcgen05FenceKindAttr
  trait NVVMRequiresSMa("100", "101")
  format $kind attr-dict

op tcgen05.ld
  attribute pack: optional UnitAttr
  attribute shape: Tcgen05LdStShapeAttr
  operand tmemAddr: LLVM_PointerTensor
  operand offset: optional I64
  result res: i32 | vector & min_rank(1) & element(i32) & (size(2) | size(4) | size(8) | size(16) | size(32) | size(64) | size(128)) "32-bit signless integer or vector of 32-bit signless integer values of length 2/4/8/16/32/64/128"
  trait NVVMRequiresSMa("100", "101")
  format $tmemAddr (`,` $offset^)? (`pack` $pack^)? attr-dict `:` type($res)

op tcgen05.mma
  attribute kind: Tcgen05MMAKindAttr
  attribute ctaGroup: CTAGroupKindAttr
  attribute collectorOp: Tcgen05MMACollectorOpAttr default #nvvm.tcgen05_mma_collectorop<discard>
  attribute aShift: optional UnitAttr
  operand matrixD: LLVM_PointerTensor
  operand matrixA: !llvm.ptr & is("!llvm.ptr<6>") | i64 "LLVM pointer in address space 6 or 64-bit signless integer"
  operand matrixB: I64
  operand idesc: I32
  operand enableInputD: I1
  operand scaleInputD: optional I64
  operand disableOutputLane: optional vector & not(scalable) & element(i32) & (size(4) | size(8)) "fixed-length vector of 32-bit signless integer values of length 4/8"
  trait AttrSizedOperandSegments
  trait NVVMRequiresSMa("100", "110")
  format $matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD (`scale` `=` $scaleInputD^)?
    (`mask` `=` $disableOutputLane^)? attr-dict `:` `(` type(operands) `)`

op tcgen05.mma.block_scale
  attribute kind: MMABlockScaleKindAttr
  attribute ctaGroup: CTAGroupKindAttr
  attribute blockScale: Tcgen05MMABlockScaleAttr default #nvvm.tcgen05_mma_block_scale<default>
  attribute collectorOp: Tcgen05MMACollectorOpAttr default #nvvm.tcgen05_mma_collectorop<discard>
  operand matrixD: LLVM_PointerTensor
  operand matrixA: !llvm.ptr & is("!llvm.ptr<6>") | i64 "LLVM pointer in address space 6 or 64-bit signless integer"
  operand matrixB: I64
  operand idesc: I32
  operand enableInputD: I1
  operand scaleA: LLVM_PointerTensor
  operand scaleB: LLVM_PointerTensor
  trait NVVMRequiresSMa("100", "110")
  format $matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD `,` $scaleA `,` $scaleB
    attr-dict `:` `(` type(operands) `)`

op tcgen05.mma.sp
  attribute kind: Tcgen05MMAKindAttr
  attribute ctaGroup: CTAGroupKindAttr
  attribute collectorOp: Tcgen05MMACollectorOpAttr default #nvvm.tcgen05_mma_collectorop<discard>
  attribute aShift: optional UnitAttr
  operand matrixD: LLVM_PointerTensor
  operand matrixA: !llvm.ptr & is("!llvm.ptr<6>") | i64 "LLVM pointer in address space 6 or 64-bit signless integer"
  operand matrixB: I64
  operand idesc: I32
  operand enableInputD: I1
  operand sparseMetadata: LLVM_PointerTensor
  operand scaleInputD: optional I64
  operand disableOutputLane: optional vector & not(scalable) & element(i32) & (size(4) | size(8)) "fixed-length vector of 32-bit signless integer values of length 4/8"
  trait AttrSizedOperandSegments
  trait NVVMRequiresSMa("100", "110")
  format $matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD `,` $sparseMetadata (`scale` `=` $scaleInputD^)? (`mask` `=` $disableOutputLane^)? attr-dict `:` `(` type(operands) `)`

op tcgen05.mma.sp.block_scale
  attribute kind: MMABlockScaleKindAttr
  attribute ctaGroup: CTAGroupKindAttr
  attribute blockScale: Tcgen05MMABlockScaleAttr default #nvvm.tcgen05_mma_block_scale<default>
  attribute collectorOp: Tcgen05MMACollectorOpAttr default #nvvm.tcgen05_mma_collectorop<discard>
  operand matrixD: LLVM_PointerTensor
  operand matrixA: !llvm.ptr & is("!llvm.ptr<6>") | i64 "LLVM pointer in address space 6 or 64-bit signless integer"
  operand matrixB: I64
  operand idesc: I32
  operand enableInputD: I1
  operand sparseMetadata: LLVM_PointerTensor
  operand scaleA: LLVM_PointerTensor
  operand scaleB: LLVM_PointerTensor
  trait NVVMRequiresSMa("100", "110")
  format $matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD `,` $sparseMetadata `,`  $scaleA `,`  $scaleB
    attr-dict `:` `(` type(operands) `)`

op tcgen05.mma.ws
  attribute kind: Tcgen05MMAKindAttr
  attribute collectorBBuffer: Tcgen05MMACollectorBBufferAttr default #nvvm.tcgen05_mma_collectorb<b0>
  attribute collectorOp: Tcgen05MMACollectorOpAttr default #nvvm.tcgen05_mma_collectorop<discard>
  operand matrixD: LLVM_PointerTensor
  operand matrixA: !llvm.ptr & is("!llvm.ptr<6>") | i64 "LLVM pointer in address space 6 or 64-bit signless integer"
  operand matrixB: I64
  operand idesc: I32
  operand enableInputD: I1
  operand zeroColMask: optional I64
  trait NVVMRequiresSMa("100", "110")
  format $matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD (`,` $zeroColMask^)?
    attr-dict `:` `(` type(operands) `)`

op tcgen05.mma.ws.sp
  attribute kind: Tcgen05MMAKindAttr
  attribute collectorBBuffer: Tcgen05MMACollectorBBufferAttr default #nvvm.tcgen05_mma_collectorb<b0>
  attribute collectorOp: Tcgen05MMACollectorOpAttr default #nvvm.tcgen05_mma_collectorop<discard>
  operand matrixD: LLVM_PointerTensor
  operand matrixA: !llvm.ptr & is("!llvm.ptr<6>") | i64 "LLVM pointer in address space 6 or 64-bit signless integer"
  operand matrixB: I64
  operand idesc: I32
  operand enableInputD: I1
  operand sparseMetadata: LLVM_PointerTensor
  operand zeroColMask: optional I64
  trait NVVMRequiresSMa("100", "110")
  format $matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD `,` $sparseMetadata (`,` $zeroColMask^)? attr-dict `:` `(` type(operands) `)`

op tcgen05.mma_smem_desc
  operand startAddr: I32
  operand leadingDimOffset: I32
  operand strideDimOffset: I32
  operand baseOffset: I8
  operand leadingDimMode: I1
  operand swizzleMode: I8
  result res: I64
  format `(` operands `)` attr-dict `:` `(` type(operands) `)` `->` type($res)

op tcgen05.relinquish_alloc_permit
  attribute group: CTAGroupKindAttr default #nvvm.cta_group<cta_1>
  trait NVVMRequiresSMa("100", "101")
  format attr-dict

op tcgen05.shift
  operand taddr: LLVM_PointerTensor
  attribute group: CTAGroupKindAttr default #nvvm.cta_group<cta_1>
  trait NVVMRequiresSMa("100", "101", "103")
  format $taddr attr-dict `:` type(operands)

op tcgen05.st
  attribute unpack: optional UnitAttr
  attribute shape: Tcgen05LdStShapeAttr
  operand tmemAddr: LLVM_PointerTensor
  operand val: i32 | vector & min_rank(1) & element(i32) & (size(2) | size(4) | size(8) | size(16) | size(32) | size(64) | size(128)) "32-bit signless integer or vector of 32-bit signless integer values of length 2/4/8/16/32/64/128"
  operand offset: optional I64
  trait NVVMRequiresSMa("100", "101")
  format $tmemAddr `,` $val (`,` $offset^)? (`unpack` $unpack^)? attr-dict `:` type($val)

op tcgen05.wait
  attribute kind: Tcgen05WaitKindAttr
  trait NVVMRequiresSMa("100", "101")
  format $kind attr-dict

op vote.sync
  operand mask: I32
  operand pred: I1
  attribute kind: VoteSyncKindAttr
  result res: i32 | i1 "32-bit signless integer or 1-bit signless integer"
  format $kind $mask `,` $pred attr-dict `->` type($res)

op wgmma.commit.group.sync.aligned
  trait NVVMRequiresSMa("90")
  format attr-dict

op wgmma.fence.aligned
  trait NVVMRequiresSMa("90")
  format attr-dict

op wgmma.mma_async
  operand inouts: LLVM_AnyStruct
  operand descriptorA: I64
  operand descriptorB: I64
  attribute shape: NVVM_MMAShapeAttr
  attribute typeA: WGMMATypesAttr
  attribute typeB: WGMMATypesAttr
  attribute typeD: WGMMATypesAttr
  attribute scaleD: WGMMAScaleOutAttr
  attribute scaleA: WGMMAScaleInAttr
  attribute scaleB: WGMMAScaleInAttr
  attribute layoutA: MMALayoutAttr
  attribute layoutB: MMALayoutAttr
  attribute satfinite: optional MMAIntOverflowAttr
  result results: LLVM_AnyStruct
  trait BasicPtxBuilderInterface
  trait PredOpTrait "input struct and result struct must be the same type" = same(operand(0), result(0))
  format $descriptorA `,` $descriptorB `,` $inouts `,` $shape `,`
    `D` `[` $typeD `,` $scaleD (`,` $satfinite^)? `]` `,`
    `A` `[` $typeA `,` $scaleA `,` $layoutA `]` `,`
    `B` `[` $typeB `,` $scaleB `,` $layoutB `]`
    attr-dict `:`
    type($inouts) `->` type($results)

op wgmma.wait.group.sync.aligned
  attribute group: I64Attr
  trait NVVMRequiresSMa("90")
  format attr-dict $group

op wmma.load
  operand ptr: LLVM_AnyPointer
  operand stride: I32
  attribute m: I32Attr
  attribute n: I32Attr
  attribute k: I32Attr
  attribute layout: MMALayoutAttr
  attribute eltype: MMATypesAttr
  attribute frag: MMAFragAttr
  result res: !llvm.struct | f64 "LLVM structure type or 64-bit float"
  format $ptr `,` $stride attr-dict `:` functional-type($ptr, $res)

op wmma.mma
  attribute m: I32Attr
  attribute n: I32Attr
  attribute k: I32Attr
  attribute layoutA: MMALayoutAttr
  attribute layoutB: MMALayoutAttr
  attribute eltypeA: MMATypesAttr
  attribute eltypeB: MMATypesAttr
  operand args: variadic LLVM_Type
  result res: LLVM_AnyStruct
  format $args attr-dict `:` functional-type($args, $res)

op wmma.store
  operand ptr: LLVM_AnyPointer
  attribute m: I32Attr
  attribute n: I32Attr
  attribute k: I32Attr
  attribute layout: MMALayoutAttr
  attribute eltype: MMATypesAttr
  operand args: variadic LLVM_Type
  operand stride: I32
  format $ptr `,` $stride `,` $args attr-dict `:` qualified(type($ptr)) `,`
    type($args)
