affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect nvgpu
partial

constraint AnyMemRef "memref of any type values" = memref & ranked
constraint AnyUnrankedMemRef "unranked.memref of any type values" = memref & not(ranked)
constraint AnyVectorOfNonZeroRank "vector of any type values" = vector & min_rank(1)
constraint BoolAttr "bool attribute" = bool
constraint I1 "1-bit signless integer" = i1
constraint I16 "16-bit signless integer" = i16
constraint I32Attr "32-bit signless integer attribute" = int(i32)
constraint I64ArrayAttr "64-bit integer array attribute" = array(int(i64))
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint Index "index" = index
constraint IndexAttr "index attribute" = int(index)
constraint NVGPU_DeviceAsyncToken "device async token type" = !nvgpu.device.async.token
constraint NVGPU_MBarrierGroup "mbarrier barrier type" = !nvgpu.mbarrier.group
constraint NVGPU_MBarrierToken "" = !nvgpu.mbarrier.token
constraint NVGPU_MmaSparseSyncMetadataType "fixed-length vector of 16-bit signless integer values of length 2" = vector & not(scalable) & element(i16) & size(2) & is("vector<2xi16>")
constraint NVGPU_TensorMapDescriptor "TensorMap descriptor" = !nvgpu.tensormap.descriptor
constraint NVGPU_WarpgroupAccumulator "" = !nvgpu.warpgroup.accumulator
constraint NVGPU_WarpgroupMatrixDescriptor "Warpgroup matrix descriptor type" = !nvgpu.warpgroup.descriptor
enum RcpRoundingMode i32 "Rounding mode of rcp" =
  approx=0, rn=1, rz=2, rm=3, rp=4
constraint RcpRoundingModeAttr "Rounding mode of rcp" = #nvgpu.rcp_rounding_mode
enum TensorMapInterleaveKind i32 "Tensor map interleave layout type" =
  none=0, interleave_16b=1, interleave_32b=2
enum TensorMapL2PromoKind i32 "Tensor map L2 promotion type" =
  none=0, l2promo_64b=1, l2promo_128b=2, l2promo_256b=3
enum TensorMapOOBKind i32 "Tensor map out-of-bounds fill type" =
  zero=0, nan=1
enum TensorMapSwizzleKind i32 "Tensor map swizzling mode of shared memory banks" =
  none=0, swizzle_32b=1, swizzle_64b=2, swizzle_128b=3
constraint UnitAttr "unit attribute" = unit

attr interleave enum TensorMapInterleaveKind bare named TensorMapInterleaveAttr "::mlir::nvgpu::TensorMapInterleaveKind"
attr l2promo enum TensorMapL2PromoKind bare named TensorMapL2PromoAttr "::mlir::nvgpu::TensorMapL2PromoKind"
attr oob enum TensorMapOOBKind bare named TensorMapOOBAttr "::mlir::nvgpu::TensorMapOOBKind"
attr rcp_rounding_mode enum RcpRoundingMode bare named RcpRoundingModeAttr "::mlir::nvgpu::RcpRoundingMode"
attr swizzle enum TensorMapSwizzleKind bare named TensorMapSwizzleAttr "::mlir::nvgpu::TensorMapSwizzleKind"
type device.async.token
type mbarrier.group
  parameter memorySpace: attribute
  parameter num_barriers: integer default 1
  format `<` struct(params) `>`
type mbarrier.token
type tensormap.descriptor
  parameter tensor: type
  parameter swizzle: TensorMapSwizzleKind
  parameter l2promo: TensorMapL2PromoKind
  parameter oob: TensorMapOOBKind
  parameter interleave: TensorMapInterleaveKind
  format `<` struct(params) `>`
type warpgroup.accumulator
  parameter fragmented: type
  format `<` struct(params) `>`
type warpgroup.descriptor
  parameter tensor: type
  format `<` struct(params) `>`

op device_async_copy
  operand dst: AnyMemRef
  operand dstIndices: variadic Index
  operand src: AnyMemRef
  operand srcIndices: variadic Index
  attribute dstElements: IndexAttr
  operand srcElements: optional Index
  attribute bypassL1: optional UnitAttr
  result asyncToken: NVGPU_DeviceAsyncToken
  trait AttrSizedOperandSegments
  writes dst
  reads src
  format $src `[` $srcIndices `]` `,` $dst `[` $dstIndices `]` `,` $dstElements (`,` $srcElements^)?
    attr-dict `:` type($src) `to` type($dst)

op device_async_create_group
  operand inputTokens: variadic NVGPU_DeviceAsyncToken
  result asyncToken: NVGPU_DeviceAsyncToken
  format $inputTokens attr-dict

op device_async_wait
  operand asyncDependencies: NVGPU_DeviceAsyncToken
  attribute numGroups: optional I32Attr
  format $asyncDependencies attr-dict

op ldmatrix
  operand srcMemref: AnyMemRef
  operand indices: variadic Index
  attribute transpose: BoolAttr
  attribute numTiles: I32Attr
  result res: AnyVectorOfNonZeroRank
  trait PredOpTrait "srcMemref and res have same element type" = present(result(0)) & present(operand(0)) & holds(result(0), shaped) & holds(operand(0), shaped) & same(element(operand(0)), element(result(0)))
  reads srcMemref
  reads
  format $srcMemref`[` $indices `]` attr-dict `:` type($srcMemref) `->` type($res)

op mbarrier.arrive
  operand barriers: NVGPU_MBarrierGroup
  operand mbarId: Index
  result token: NVGPU_MBarrierToken
  format $barriers `[` $mbarId `]` attr-dict `:` type($barriers) `->` type($token)

op mbarrier.arrive.expect_tx
  operand barriers: NVGPU_MBarrierGroup
  operand txcount: Index
  operand mbarId: Index
  operand predicate: optional I1
  format $barriers `[` $mbarId `]` `,` $txcount  (`,` `predicate` `=` $predicate^)? attr-dict `:` type($barriers)

op mbarrier.arrive.nocomplete
  operand barriers: NVGPU_MBarrierGroup
  operand mbarId: Index
  operand count: Index
  result token: NVGPU_MBarrierToken
  format $barriers `[` $mbarId `]` `,` $count attr-dict `:` type($barriers) `->` type($token)

op mbarrier.create
  result barriers: NVGPU_MBarrierGroup
  format attr-dict `->` type($barriers)

op mbarrier.get
  operand barriers: NVGPU_MBarrierGroup
  operand mbarId: Index
  result mbarrierPointer: i32 | i64 "32-bit signless integer or 64-bit signless integer"
  format $barriers `[` $mbarId `]` attr-dict `:` type($barriers) `->` type($mbarrierPointer)

op mbarrier.init
  operand barriers: NVGPU_MBarrierGroup
  operand count: Index
  operand mbarId: Index
  operand predicate: optional I1
  format $barriers `[` $mbarId `]` `,` $count (`,` `predicate` `=` $predicate^)? attr-dict `:` type($barriers)

op mbarrier.test.wait
  operand barriers: NVGPU_MBarrierGroup
  operand token: NVGPU_MBarrierToken
  operand mbarId: Index
  result waitComplete: I1
  format $barriers `[` $mbarId `]` `,` $token attr-dict `:` type($barriers) `,` type($token)

op mbarrier.try_wait.parity
  operand barriers: NVGPU_MBarrierGroup
  operand phaseParity: I1
  operand ticks: Index
  operand mbarId: Index
  format $barriers `[` $mbarId `]` `,` $phaseParity `,` $ticks attr-dict `:` type($barriers)

op mma.sp.sync
  operand matrixA: AnyVectorOfNonZeroRank
  operand matrixB: AnyVectorOfNonZeroRank
  operand matrixC: AnyVectorOfNonZeroRank
  operand sparseMetadata: NVGPU_MmaSparseSyncMetadataType
  attribute mmaShape: I64ArrayAttr
  attribute sparsitySelector: I32Attr default 0 : i32
  attribute tf32Enabled: optional UnitAttr
  result res: AnyVectorOfNonZeroRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "matrixA and matrixB have same element type" = present(operand(1)) & holds(operand(0), shaped) & holds(operand(1), shaped) & same(element(operand(0)), element(operand(1)))
  pure
  format `(` $matrixA`,` $matrixB`,` $matrixC `)` `metadata` `(` $sparseMetadata `)` attr-dict
    `:` `(` type($matrixA) `,` type($matrixB) `,` type($matrixC) `)` `->` type($res)

op mma.sync
  operand matrixA: AnyVectorOfNonZeroRank
  operand matrixB: AnyVectorOfNonZeroRank
  operand matrixC: AnyVectorOfNonZeroRank
  attribute mmaShape: I64ArrayAttr
  attribute tf32Enabled: optional UnitAttr
  result res: AnyVectorOfNonZeroRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "matrixA and matrixB have same element type" = present(operand(1)) & holds(operand(0), shaped) & holds(operand(1), shaped) & same(element(operand(0)), element(operand(1)))
  pure
  format `(` $matrixA`,` $matrixB`,` $matrixC `)` attr-dict
    `:` `(` type($matrixA) `,` type($matrixB) `,` type($matrixC) `)` `->` type($res)

op rcp
  operand in: vector & min_rank(1) & element(f32) "vector of 32-bit float values"
  attribute rounding: RcpRoundingModeAttr default #nvgpu<rcp_rounding_mode approx>
  attribute ftz: optional UnitAttr
  result out: vector & min_rank(1) & element(f32) "vector of 32-bit float values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format $in `{` `rounding` `=` $rounding (`,` `ftz` $ftz^)? `}`
    attr-dict `:` type($out)

op tma.async.load
  operand dst: AnyMemRef
  operand barriers: NVGPU_MBarrierGroup
  operand tensorMapDescriptor: NVGPU_TensorMapDescriptor
  operand coordinates: variadic Index
  operand mbarId: Index
  operand multicastMask: optional I16
  operand predicate: optional I1
  trait AttrSizedOperandSegments
  writes dst
  format $tensorMapDescriptor `[` $coordinates `]` `,` $barriers `[` $mbarId `]`
    `to` $dst
    (`multicast_mask` `=` $multicastMask^ )?
    (`,` `predicate` `=` $predicate^)?
    attr-dict `:` type($tensorMapDescriptor) `,` type($barriers)
    `->` type($dst)

op tma.async.store
  operand src: AnyMemRef
  operand tensorMapDescriptor: NVGPU_TensorMapDescriptor
  operand coordinates: variadic Index
  operand predicate: optional I1
  trait AttrSizedOperandSegments
  reads src
  writes tensorMapDescriptor
  format $src `to` $tensorMapDescriptor `[` $coordinates `]`
    (`,` `predicate` `=` $predicate^)?
    attr-dict `:` type($src)
    `->` type($tensorMapDescriptor)

op tma.create.descriptor
  operand tensor: AnyUnrankedMemRef
  operand boxDimensions: variadic Index
  result tensorMap: NVGPU_TensorMapDescriptor
  format $tensor `box` `[` $boxDimensions `]` attr-dict `:` type($tensor) `->` type($tensorMap)

op tma.fence.descriptor
  operand tensorMapDescriptor: NVGPU_TensorMapDescriptor
  format $tensorMapDescriptor attr-dict `:` type($tensorMapDescriptor)

op tma.prefetch.descriptor
  operand tensorMapDescriptor: NVGPU_TensorMapDescriptor
  operand predicate: optional I1
  format $tensorMapDescriptor (`,` `predicate` `=` $predicate^)? attr-dict `:` type($tensorMapDescriptor)

op warpgroup.generate.descriptor
  operand tensor: AnyMemRef
  operand tensorMap: NVGPU_TensorMapDescriptor
  result descriptor: NVGPU_WarpgroupMatrixDescriptor
  reads tensor
  format $tensor `,` $tensorMap attr-dict `:` type($tensor) `,` type($tensorMap) `->` type($descriptor)

op warpgroup.mma
  operand descriptorA: NVGPU_WarpgroupMatrixDescriptor
  operand descriptorB: NVGPU_WarpgroupMatrixDescriptor
  attribute waitGroup: optional I64Attr default 1 : i64
  attribute transposeA: optional UnitAttr
  attribute transposeB: optional UnitAttr
  operand matrixC: NVGPU_WarpgroupAccumulator
  result matrixD: NVGPU_WarpgroupAccumulator
  format $descriptorA`,` $descriptorB`,` $matrixC attr-dict
    `:` type($descriptorA) `,` type($descriptorB) `,` type($matrixC) `->` type($matrixD)

op warpgroup.mma.init.accumulator
  result matrixC: NVGPU_WarpgroupAccumulator
  format attr-dict `->` type($matrixC)

op warpgroup.mma.store
  operand matrixD: NVGPU_WarpgroupAccumulator
  operand dstMemref: AnyMemRef
  writes dstMemref
  format $matrixD `,` $dstMemref attr-dict `:` type($matrixD) `to` type($dstMemref)
