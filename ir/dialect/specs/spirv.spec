affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect spirv
partial

// Unchecked: spirv.ARM.Graph: 'function_type' must be type attribute of graph type
// Unchecked: spirv.ARM.Graph: op must appear in a module-like op's block
// Unchecked: spirv.ARM.GraphConstant: op must appear in a spirv.ARM.Graph op's block
// Unchecked: spirv.ARM.GraphEntryPoint: op must appear in a module-like op's block
// Unchecked: spirv.ARM.GraphOutputs: op must appear in a spirv.ARM.Graph op's block
// Unchecked: spirv.Branch: op must appear in a function-like op's block
// Unchecked: spirv.BranchConditional: op must appear in a function-like op's block
// Unchecked: spirv.EXT.SpecConstantCompositeReplicate: op must appear in a module-like op's block
// Unchecked: spirv.EntryPoint: op must appear in a module-like op's block
// Unchecked: spirv.ExecutionMode: op must appear in a module-like op's block
// Unchecked: spirv.FunctionCall: op must appear in a function-like op's block
// Unchecked: spirv.GlobalVariable: op must appear in a module-like op's block
// Unchecked: spirv.GroupNonUniformAll: execution_scope must be Scope of value Subgroup
// Unchecked: spirv.GroupNonUniformAllEqual: execution_scope must be Scope of value Subgroup
// Unchecked: spirv.GroupNonUniformAny: execution_scope must be Scope of value Subgroup
// Unchecked: spirv.GroupNonUniformBallotBitCount: execution_scope must be Scope of value Subgroup
// Unchecked: spirv.GroupNonUniformQuadSwap: execution_scope must be Scope of value Subgroup
// Unchecked: spirv.ImageDrefGather: the Dim operand of the underlying image must be Dim2D or Cube or Rect
// Unchecked: spirv.ImageDrefGather: the MS operand of the underlying image type must be SingleSampled
// Unchecked: spirv.ImageDrefGather: the result component type must match the image sampled type
// Unchecked: spirv.ImageFetch: the Dim operand of the underlying image must not be Cube
// Unchecked: spirv.ImageFetch: the result component type must match the image sampled type
// Unchecked: spirv.ImageFetch: the sampled operand of the underlying image must be NeedSampler
// Unchecked: spirv.ImageRead: the result component type must match the image sampled type
// Unchecked: spirv.ImageRead: the sampled operand of the underlying image must be SamplerUnknown or NoSampler
// Unchecked: spirv.ImageSampleExplicitLod: either Lod or Grad image operands must be present
// Unchecked: spirv.ImageSampleExplicitLod: the Dim operand of the underlying image must not be Buffer
// Unchecked: spirv.ImageSampleExplicitLod: the MS operand of the underlying image type must be SingleSampled
// Unchecked: spirv.ImageSampleExplicitLod: the result component type must match the image sampled type
// Unchecked: spirv.ImageSampleImplicitLod: the Dim operand of the underlying image must not be Buffer
// Unchecked: spirv.ImageSampleImplicitLod: the MS operand of the underlying image type must be SingleSampled
// Unchecked: spirv.ImageSampleImplicitLod: the result component type must match the image sampled type
// Unchecked: spirv.ImageSampleProjDrefImplicitLod: the Dim operand of the underlying image must not be Buffer
// Unchecked: spirv.ImageSampleProjDrefImplicitLod: the MS operand of the underlying image type must be SingleSampled
// Unchecked: spirv.ImageSampleProjDrefImplicitLod: type of 'result' matches image type of 'sampled_image'
// Unchecked: spirv.ImageWrite: the Dim operand of the underlying image must not be SubpassData
// Unchecked: spirv.ImageWrite: the sampled operand of the underlying image must be SamplerUnknown or NoSampler
// Unchecked: spirv.ImageWrite: the texel component type must match the image sampled type
// Unchecked: spirv.Return: op must appear in a function-like op's block
// Unchecked: spirv.ReturnValue: op must appear in a function-like op's block
// Unchecked: spirv.SpecConstant: op must appear in a module-like op's block
// Unchecked: spirv.SpecConstantComposite: op must appear in a module-like op's block
// Unchecked: spirv.SpecConstantOperation: op must appear in a function-like op's block
// Unchecked: spirv.Switch: op must appear in a function-like op's block
// Unchecked: spirv.Unreachable: op must appear in a function-like op's block
// Unchecked: spirv.func: op must appear in a module-like op's block
// Unchecked: spirv.mlir.addressof: op must appear in a function-like op's block
// Unchecked: spirv.mlir.loop: op must appear in a function-like op's block
// Unchecked: spirv.mlir.selection: op must appear in a function-like op's block

enum AddressingModel i32 "valid SPIR-V AddressingModel" =
  Logical=0, Physical32=1, Physical64=2, PhysicalStorageBuffer64=5348
constraint AnyAttr "any attribute" = any
constraint AnyIntElementsAttr "integer elements attribute" = dense(element(integer | index))
constraint AnyRegion "any region" = any
constraint AnyType "any type" = any
constraint BoolAttr "bool attribute" = bool
enum BuiltIn i32 "valid SPIR-V BuiltIn" =
  Position=0, PointSize=1, ClipDistance=3, CullDistance=4, VertexId=5, InstanceId=6, PrimitiveId=7, InvocationId=8, Layer=9, ViewportIndex=10, TessLevelOuter=11, TessLevelInner=12, TessCoord=13, PatchVertices=14, FragCoord=15, PointCoord=16, FrontFacing=17, SampleId=18, SamplePosition=19, SampleMask=20, FragDepth=22, HelperInvocation=23, NumWorkgroups=24, WorkgroupSize=25, WorkgroupId=26, LocalInvocationId=27, GlobalInvocationId=28, LocalInvocationIndex=29, WorkDim=30, GlobalSize=31, EnqueuedWorkgroupSize=32, GlobalOffset=33, GlobalLinearId=34, SubgroupSize=36, SubgroupMaxSize=37, NumSubgroups=38, NumEnqueuedSubgroups=39, SubgroupId=40, SubgroupLocalInvocationId=41, VertexIndex=42, InstanceIndex=43, SubgroupEqMask=4416, SubgroupGeMask=4417, SubgroupGtMask=4418, SubgroupLeMask=4419, SubgroupLtMask=4420, BaseVertex=4424, BaseInstance=4425, DrawIndex=4426, PrimitiveShadingRateKHR=4432, DeviceIndex=4438, ViewIndex=4440, ShadingRateKHR=4444, BaryCoordNoPerspAMD=4992, BaryCoordNoPerspCentroidAMD=4993, BaryCoordNoPerspSampleAMD=4994, BaryCoordSmoothAMD=4995, BaryCoordSmoothCentroidAMD=4996, BaryCoordSmoothSampleAMD=4997, BaryCoordPullModelAMD=4998, FragStencilRefEXT=5014, ViewportMaskNV=5253, SecondaryPositionNV=5257, SecondaryViewportMaskNV=5258, PositionPerViewNV=5261, ViewportMaskPerViewNV=5262, FullyCoveredEXT=5264, BaryCoordKHR=5286, BaryCoordNoPerspKHR=5287, FragSizeEXT=5292, FragInvocationCountEXT=5293, PrimitivePointIndicesEXT=5294, PrimitiveLineIndicesEXT=5295, PrimitiveTriangleIndicesEXT=5296, CullPrimitiveEXT=5299, LaunchIdKHR=5319, LaunchSizeKHR=5320, WorldRayOriginKHR=5321, WorldRayDirectionKHR=5322, ObjectRayOriginKHR=5323, ObjectRayDirectionKHR=5324, RayTminKHR=5325, RayTmaxKHR=5326, InstanceCustomIndexKHR=5327, ObjectToWorldKHR=5330, WorldToObjectKHR=5331, HitTNV=5332, HitKindKHR=5333, CurrentRayTimeNV=5334, IncomingRayFlagsKHR=5351, RayGeometryIndexKHR=5352, WarpsPerSMNV=5374, SMCountNV=5375, WarpIDNV=5376, SMIDNV=5377, CullMaskKHR=6021
enum Capability i32 "valid SPIR-V Capability" =
  Matrix=0, Addresses=4, Linkage=5, Kernel=6, Float16=9, Float64=10, Int64=11, Groups=18, Int16=22, Int8=39, Sampled1D=43, SampledBuffer=46, GroupNonUniform=61, ShaderLayer=69, ShaderViewportIndex=70, UniformDecoration=71, SubgroupBallotKHR=4423, SubgroupVoteKHR=4431, StorageBuffer16BitAccess=4433, StoragePushConstant16=4435, StorageInputOutput16=4436, DeviceGroup=4437, AtomicStorageOps=4445, SampleMaskPostDepthCoverage=4447, StorageBuffer8BitAccess=4448, StoragePushConstant8=4450, DenormPreserve=4464, DenormFlushToZero=4465, SignedZeroInfNanPreserve=4466, RoundingModeRTE=4467, RoundingModeRTZ=4468, ImageFootprintNV=5282, FragmentBarycentricKHR=5284, MeshShadingEXT=5283, ComputeDerivativeGroupQuadsNV=5288, GroupNonUniformPartitionedNV=5297, VulkanMemoryModel=5345, VulkanMemoryModelDeviceScope=5346, ComputeDerivativeGroupLinearNV=5350, BindlessTextureNV=5390, SubgroupShuffleINTEL=5568, SubgroupBufferBlockIOINTEL=5569, SubgroupImageBlockIOINTEL=5570, SubgroupImageMediaBlockIOINTEL=5579, RoundToInfinityINTEL=5582, FloatingPointModeINTEL=5583, FunctionPointersINTEL=5603, IndirectReferencesINTEL=5604, AsmINTEL=5606, AtomicFloat32MinMaxEXT=5612, AtomicFloat64MinMaxEXT=5613, AtomicFloat16MinMaxEXT=5616, VectorAnyINTEL=5619, ExpectAssumeKHR=5629, SubgroupAvcMotionEstimationINTEL=5696, SubgroupAvcMotionEstimationIntraINTEL=5697, SubgroupAvcMotionEstimationChromaINTEL=5698, VariableLengthArrayINTEL=5817, FunctionFloatControlINTEL=5821, FPGAMemoryAttributesINTEL=5824, ArbitraryPrecisionIntegersINTEL=5844, ArbitraryPrecisionFloatingPointINTEL=5845, UnstructuredLoopControlsINTEL=5886, FPGALoopControlsINTEL=5888, KernelAttributesINTEL=5892, FPGAKernelAttributesINTEL=5897, FPGAMemoryAccessesINTEL=5898, FPGAClusterAttributesINTEL=5904, LoopFuseINTEL=5906, MemoryAccessAliasingINTEL=5910, FPGABufferLocationINTEL=5920, ArbitraryPrecisionFixedPointINTEL=5922, USMStorageClassesINTEL=5935, IOPipesINTEL=5943, BlockingPipesALTERA=5945, FPGARegINTEL=5948, DotProductInputAll=6016, DotProductInput4x8BitPacked=6018, DotProduct=6019, RayCullMaskKHR=6020, CooperativeMatrixKHR=6022, ReplicatedCompositesEXT=6024, BitInstructions=6025, AtomicFloat32AddEXT=6033, AtomicFloat64AddEXT=6034, LongConstantCompositeINTEL=6089, OptNoneINTEL=6094, AtomicFloat16AddEXT=6095, DebugInfoModuleINTEL=6114, SplitBarrierINTEL=6141, GroupUniformArithmeticKHR=6400, Shader=1, Vector16=7, Float16Buffer=8, Int64Atomics=12, ImageBasic=13, Pipes=17, DeviceEnqueue=19, LiteralSampler=20, GenericPointer=38, Image1D=44, ImageBuffer=47, NamedBarrier=59, GroupNonUniformVote=62, GroupNonUniformArithmetic=63, GroupNonUniformBallot=64, GroupNonUniformShuffle=65, GroupNonUniformShuffleRelative=66, GroupNonUniformClustered=67, GroupNonUniformQuad=68, StorageUniform16=4434, UniformAndStorageBuffer8BitAccess=4449, UniformTexelBufferArrayDynamicIndexing=5304, VectorComputeINTEL=5617, FPFastMathModeINTEL=5837, DotProductInput4x8Bit=6017, GroupNonUniformRotateKHR=6026, Geometry=2, Tessellation=3, ImageReadWrite=14, ImageMipmap=15, AtomicStorage=21, ImageGatherExtended=25, StorageImageMultisample=27, UniformBufferArrayDynamicIndexing=28, SampledImageArrayDynamicIndexing=29, StorageBufferArrayDynamicIndexing=30, StorageImageArrayDynamicIndexing=31, ClipDistance=32, CullDistance=33, SampleRateShading=35, SampledRect=37, InputAttachment=40, SparseResidency=41, MinLod=42, SampledCubeArray=45, ImageMSArray=48, StorageImageExtendedFormats=49, ImageQuery=50, DerivativeControl=51, InterpolationFunction=52, TransformFeedback=53, StorageImageReadWithoutFormat=55, StorageImageWriteWithoutFormat=56, SubgroupDispatch=58, PipeStorage=60, FragmentShadingRateKHR=4422, DrawParameters=4427, WorkgroupMemoryExplicitLayoutKHR=4428, WorkgroupMemoryExplicitLayout16BitAccessKHR=4430, MultiView=4439, VariablePointersStorageBuffer=4441, RayQueryProvisionalKHR=4471, RayQueryKHR=4472, RayTracingKHR=4479, Float16ImageAMD=5008, ImageGatherBiasLodAMD=5009, FragmentMaskAMD=5010, StencilExportEXT=5013, ImageReadWriteLodAMD=5015, Int64ImageEXT=5016, ShaderClockKHR=5055, FragmentFullyCoveredEXT=5265, FragmentDensityEXT=5291, ShaderNonUniform=5301, RuntimeDescriptorArray=5302, StorageTexelBufferArrayDynamicIndexing=5305, RayTracingNV=5340, RayTracingMotionBlurNV=5341, PhysicalStorageBufferAddresses=5347, RayTracingProvisionalKHR=5353, FragmentShaderSampleInterlockEXT=5363, FragmentShaderShadingRateInterlockEXT=5372, ShaderSMBuiltinsNV=5373, FragmentShaderPixelInterlockEXT=5378, DemoteToHelperInvocation=5379, IntegerFunctions2INTEL=5584, TessellationPointSize=23, GeometryPointSize=24, ImageCubeArray=34, ImageRect=36, GeometryStreams=54, MultiViewport=57, TensorsARM=4174, StorageTensorArrayDynamicIndexingEXT=4175, StorageTensorArrayNonUniformIndexingEXT=4176, GraphARM=4191, WorkgroupMemoryExplicitLayout8BitAccessKHR=4429, VariablePointers=4442, RayTraversalPrimitiveCullingKHR=4478, SampleMaskOverrideCoverageNV=5249, GeometryShaderPassthroughNV=5251, PerViewAttributesNV=5260, InputAttachmentArrayDynamicIndexing=5303, UniformBufferArrayNonUniformIndexing=5306, SampledImageArrayNonUniformIndexing=5307, StorageBufferArrayNonUniformIndexing=5308, StorageImageArrayNonUniformIndexing=5309, InputAttachmentArrayNonUniformIndexing=5310, UniformTexelBufferArrayNonUniformIndexing=5311, StorageTexelBufferArrayNonUniformIndexing=5312, ShaderViewportIndexLayerEXT=5254, ShaderViewportMaskNV=5255, ShaderStereoViewNV=5259, Bfloat16ConversionINTEL=6115, CacheControlsINTEL=6441, BFloat16TypeKHR=5116, BFloat16DotProductKHR=5117, BFloat16CooperativeMatrixKHR=5118, TensorFloat32RoundingINTEL=6425
enum ClientAPI i32 "recognized SPIR-V client APIs" =
  Metal=0, OpenCL=1, Vulkan=2, WebGPU=3, Unknown=4294967295
enum CooperativeMatrixLayoutKHR i32 "valid SPIR-V Cooperative Matrix Layout (KHR)" =
  RowMajor=0, ColumnMajor=1
enum CooperativeMatrixOperandsKHR i32 bits "|" "valid SPIR-V Cooperative Matrix Operands (KHR)" =
  None=0, ASigned=1, BSigned=2, CSigned=4, ResultSigned=8, AccSat=16
enum CooperativeMatrixUseKHR i32 "valid SPIR-V Cooperative Matrix Use (KHR)" =
  MatrixA=0, MatrixB=1, MatrixAcc=2
enum Decoration i32 "valid SPIR-V Decoration" =
  RelaxedPrecision=0, SpecId=1, Block=2, BufferBlock=3, RowMajor=4, ColMajor=5, ArrayStride=6, MatrixStride=7, GLSLShared=8, GLSLPacked=9, CPacked=10, BuiltIn=11, NoPerspective=13, Flat=14, Patch=15, Centroid=16, Sample=17, Invariant=18, Restrict=19, Aliased=20, Volatile=21, Constant=22, Coherent=23, NonWritable=24, NonReadable=25, Uniform=26, UniformId=27, SaturatedConversion=28, Stream=29, Location=30, Component=31, Index=32, Binding=33, DescriptorSet=34, Offset=35, XfbBuffer=36, XfbStride=37, FuncParamAttr=38, FPRoundingMode=39, FPFastMathMode=40, LinkageAttributes=41, NoContraction=42, InputAttachmentIndex=43, Alignment=44, MaxByteOffset=45, AlignmentId=46, MaxByteOffsetId=47, NoSignedWrap=4469, NoUnsignedWrap=4470, ExplicitInterpAMD=4999, OverrideCoverageNV=5248, PassthroughNV=5250, ViewportRelativeNV=5252, SecondaryViewportRelativeNV=5256, PerPrimitiveEXT=5271, PerVertexKHR=5285, NonUniform=5300, RestrictPointer=5355, AliasedPointer=5356, BindlessSamplerNV=5398, BindlessImageNV=5399, BoundSamplerNV=5400, BoundImageNV=5401, SIMTCallINTEL=5599, ReferencedIndirectlyINTEL=5602, ClobberINTEL=5607, SideEffectsINTEL=5608, VectorComputeVariableINTEL=5624, FuncParamIOKindINTEL=5625, VectorComputeFunctionINTEL=5626, StackCallINTEL=5627, GlobalVariableOffsetINTEL=5628, CounterBuffer=5634, UserSemantic=5635, UserTypeGOOGLE=5636, FunctionRoundingModeINTEL=5822, FunctionDenormModeINTEL=5823, RegisterINTEL=5825, MemoryINTEL=5826, NumbanksINTEL=5827, BankwidthINTEL=5828, MaxPrivateCopiesINTEL=5829, SinglepumpINTEL=5830, DoublepumpINTEL=5831, MaxReplicatesINTEL=5832, SimpleDualPortINTEL=5833, MergeINTEL=5834, BankBitsINTEL=5835, ForcePow2DepthINTEL=5836, BurstCoalesceINTEL=5899, CacheSizeINTEL=5900, DontStaticallyCoalesceINTEL=5901, PrefetchINTEL=5902, StallEnableINTEL=5905, FuseLoopsInFunctionINTEL=5907, AliasScopeINTEL=5914, NoAliasINTEL=5915, BufferLocationINTEL=5921, IOPipeStorageINTEL=5944, FunctionFloatingPointModeINTEL=6080, SingleElementVectorINTEL=6085, VectorComputeCallableFunctionINTEL=6087, MediaBlockIOINTEL=6140, CacheControlLoadINTEL=6442, CacheControlStoreINTEL=6443
constraint DenseI32ArrayAttr "i32 dense array attribute" = dense_array(i32)
enum DeviceType i32 "valid SPIR-V device types" =
  Other=3, IntegratedGPU=2, DiscreteGPU=1, CPU=0, Unknown=4294967295
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
enum Dim i32 "valid SPIR-V Dim" =
  Dim1D=0, Dim2D=1, Dim3D=2, Cube=3, Rect=4, Buffer=5, SubpassData=6
enum ExecutionMode i32 "valid SPIR-V ExecutionMode" =
  Invocations=0, SpacingEqual=1, SpacingFractionalEven=2, SpacingFractionalOdd=3, VertexOrderCw=4, VertexOrderCcw=5, PixelCenterInteger=6, OriginUpperLeft=7, OriginLowerLeft=8, EarlyFragmentTests=9, PointMode=10, Xfb=11, DepthReplacing=12, DepthGreater=14, DepthLess=15, DepthUnchanged=16, LocalSize=17, LocalSizeHint=18, InputPoints=19, InputLines=20, InputLinesAdjacency=21, Triangles=22, InputTrianglesAdjacency=23, Quads=24, Isolines=25, OutputVertices=26, OutputPoints=27, OutputLineStrip=28, OutputTriangleStrip=29, VecTypeHint=30, ContractionOff=31, Initializer=33, Finalizer=34, SubgroupSize=35, SubgroupsPerWorkgroup=36, SubgroupsPerWorkgroupId=37, LocalSizeId=38, LocalSizeHintId=39, SubgroupUniformControlFlowKHR=4421, PostDepthCoverage=4446, DenormPreserve=4459, DenormFlushToZero=4460, SignedZeroInfNanPreserve=4461, RoundingModeRTE=4462, RoundingModeRTZ=4463, EarlyAndLateFragmentTestsAMD=5017, StencilRefReplacingEXT=5027, StencilRefUnchangedFrontAMD=5079, StencilRefGreaterFrontAMD=5080, StencilRefLessFrontAMD=5081, StencilRefUnchangedBackAMD=5082, StencilRefGreaterBackAMD=5083, StencilRefLessBackAMD=5084, OutputLinesEXT=5269, OutputPrimitivesEXT=5270, DerivativeGroupQuadsNV=5289, DerivativeGroupLinearNV=5290, OutputTrianglesEXT=5298, PixelInterlockOrderedEXT=5366, PixelInterlockUnorderedEXT=5367, SampleInterlockOrderedEXT=5368, SampleInterlockUnorderedEXT=5369, ShadingRateInterlockOrderedEXT=5370, ShadingRateInterlockUnorderedEXT=5371, SharedLocalMemorySizeINTEL=5618, RoundingModeRTPINTEL=5620, RoundingModeRTNINTEL=5621, FloatingPointModeALTINTEL=5622, FloatingPointModeIEEEINTEL=5623, MaxWorkgroupSizeINTEL=5893, MaxWorkDimINTEL=5894, NoGlobalOffsetINTEL=5895, NumSIMDWorkitemsINTEL=5896, SchedulerTargetFmaxMhzINTEL=5903, StreamingInterfaceINTEL=6154, NamedBarrierCountINTEL=6417
enum ExecutionModel i32 "valid SPIR-V ExecutionModel" =
  Vertex=0, TessellationControl=1, TessellationEvaluation=2, Geometry=3, Fragment=4, GLCompute=5, Kernel=6, RayGenerationKHR=5313, IntersectionKHR=5314, AnyHitKHR=5315, ClosestHitKHR=5316, MissKHR=5317, CallableKHR=5318, TaskEXT=5364, MeshEXT=5365
enum Extension i32 "supported SPIR-V extensions" =
  SPV_KHR_16bit_storage=0, SPV_KHR_8bit_storage=1, SPV_KHR_device_group=2, SPV_KHR_float_controls=3, SPV_KHR_physical_storage_buffer=4, SPV_KHR_multiview=5, SPV_KHR_no_integer_wrap_decoration=6, SPV_KHR_post_depth_coverage=7, SPV_KHR_shader_atomic_counter_ops=8, SPV_KHR_shader_ballot=9, SPV_KHR_shader_clock=10, SPV_KHR_shader_draw_parameters=11, SPV_KHR_storage_buffer_storage_class=12, SPV_KHR_subgroup_vote=13, SPV_KHR_variable_pointers=14, SPV_KHR_vulkan_memory_model=15, SPV_KHR_expect_assume=16, SPV_KHR_integer_dot_product=17, SPV_KHR_bit_instructions=18, SPV_KHR_fragment_shading_rate=19, SPV_KHR_workgroup_memory_explicit_layout=20, SPV_KHR_ray_query=21, SPV_KHR_ray_tracing=22, SPV_KHR_subgroup_uniform_control_flow=23, SPV_KHR_linkonce_odr=24, SPV_KHR_fragment_shader_barycentric=25, SPV_KHR_ray_cull_mask=26, SPV_KHR_uniform_group_instructions=27, SPV_KHR_subgroup_rotate=28, SPV_KHR_non_semantic_info=29, SPV_KHR_terminate_invocation=30, SPV_KHR_cooperative_matrix=31, SPV_KHR_bfloat16=32, SPV_EXT_demote_to_helper_invocation=1000, SPV_EXT_descriptor_indexing=1001, SPV_EXT_fragment_fully_covered=1002, SPV_EXT_fragment_invocation_density=1003, SPV_EXT_fragment_shader_interlock=1004, SPV_EXT_physical_storage_buffer=1005, SPV_EXT_shader_stencil_export=1006, SPV_EXT_shader_viewport_index_layer=1007, SPV_EXT_shader_atomic_float_add=1008, SPV_EXT_shader_atomic_float_min_max=1009, SPV_EXT_shader_image_int64=1010, SPV_EXT_shader_atomic_float16_add=1011, SPV_EXT_mesh_shader=1012, SPV_EXT_replicated_composites=1013, SPV_ARM_tensors=6000, SPV_ARM_graph=6001, SPV_AMD_gpu_shader_half_float_fetch=2000, SPV_AMD_shader_ballot=2001, SPV_AMD_shader_explicit_vertex_parameter=2002, SPV_AMD_shader_fragment_mask=2003, SPV_AMD_shader_image_load_store_lod=2004, SPV_AMD_texture_gather_bias_lod=2005, SPV_AMD_shader_early_and_late_fragment_tests=2006, SPV_GOOGLE_decorate_string=3000, SPV_GOOGLE_hlsl_functionality1=3001, SPV_GOOGLE_user_type=3002, SPV_INTEL_device_side_avc_motion_estimation=4000, SPV_INTEL_media_block_io=4001, SPV_INTEL_shader_integer_functions2=4002, SPV_INTEL_subgroups=4003, SPV_INTEL_vector_compute=4007, SPV_INTEL_float_controls2=4004, SPV_INTEL_function_pointers=4005, SPV_INTEL_inline_assembly=4006, SPV_INTEL_variable_length_array=4008, SPV_INTEL_fpga_memory_attributes=4009, SPV_INTEL_unstructured_loop_controls=4012, SPV_INTEL_fpga_loop_controls=4013, SPV_INTEL_arbitrary_precision_integers=4010, SPV_INTEL_arbitrary_precision_floating_point=4011, SPV_INTEL_kernel_attributes=4014, SPV_INTEL_fpga_memory_accesses=4015, SPV_INTEL_fpga_cluster_attributes=4016, SPV_INTEL_loop_fuse=4017, SPV_INTEL_fpga_buffer_location=4018, SPV_INTEL_arbitrary_precision_fixed_point=4019, SPV_INTEL_usm_storage_classes=4020, SPV_INTEL_io_pipes=4021, SPV_ALTERA_blocking_pipes=4022, SPV_INTEL_fpga_reg=4023, SPV_INTEL_long_constant_composite=4024, SPV_INTEL_optnone=4025, SPV_INTEL_debug_module=4026, SPV_INTEL_fp_fast_math_mode=4027, SPV_INTEL_memory_access_aliasing=4028, SPV_INTEL_split_barrier=4029, SPV_INTEL_bfloat16_conversion=4031, SPV_INTEL_cache_controls=4032, SPV_INTEL_tensor_float32_conversion=4033, SPV_NV_compute_shader_derivatives=5000, SPV_NV_cooperative_matrix=5001, SPV_NV_fragment_shader_barycentric=5002, SPV_NV_geometry_shader_passthrough=5003, SPV_NV_ray_tracing=5005, SPV_NV_sample_mask_override_coverage=5006, SPV_NV_shader_image_footprint=5007, SPV_NV_shader_sm_builtins=5008, SPV_NV_shader_subgroup_partitioned=5009, SPV_NV_shading_rate=5010, SPV_NV_stereo_view_rendering=5011, SPV_NV_viewport_array2=5012, SPV_NV_bindless_texture=5013, SPV_NV_ray_tracing_motion_blur=5014, SPV_NVX_multiview_per_view_attributes=5015
enum FPEncoding i32 "valid SPIR-V FPEncoding" =
  BFloat16KHR=0
enum FPFastMathMode i32 bits "|" "Indicates a floating-point fast math flag" =
  None=0, NotNaN=1, NotInf=2, NSZ=4, AllowRecip=8, Fast=16, AllowContractFastINTEL=65536, AllowReassocINTEL=131072
enum FPRoundingMode i32 "valid SPIR-V FPRoundingMode" =
  RTE=0, RTZ=1, RTP=2, RTN=3
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
enum FunctionControl i32 bits "|" "valid SPIR-V FunctionControl" =
  None=0, Inline=1, DontInline=2, Pure=4, Const=8, OptNoneINTEL=65536
enum GroupOperation i32 "valid SPIR-V GroupOperation" =
  Reduce=0, InclusiveScan=1, ExclusiveScan=2, ClusteredReduce=3, PartitionedReduceNV=6, PartitionedInclusiveScanNV=7, PartitionedExclusiveScanNV=8
constraint I32ArrayAttr "32-bit integer array attribute" = array(int(i32))
constraint I32Attr "32-bit signless integer attribute" = int(i32)
enum ImageArrayedInfo i32 "valid SPIR-V Image Arrayed specification" =
  NonArrayed=0, Arrayed=1
enum ImageDepthInfo i32 "valid SPIR-V Image Depth specification" =
  NoDepth=0, IsDepth=1, DepthUnknown=2
enum ImageFormat i32 "valid SPIR-V ImageFormat" =
  Unknown=0, Rgba32f=1, Rgba16f=2, R32f=3, Rgba8=4, Rgba8Snorm=5, Rg32f=6, Rg16f=7, R11fG11fB10f=8, R16f=9, Rgba16=10, Rgb10A2=11, Rg16=12, Rg8=13, R16=14, R8=15, Rgba16Snorm=16, Rg16Snorm=17, Rg8Snorm=18, R16Snorm=19, R8Snorm=20, Rgba32i=21, Rgba16i=22, Rgba8i=23, R32i=24, Rg32i=25, Rg16i=26, Rg8i=27, R16i=28, R8i=29, Rgba32ui=30, Rgba16ui=31, Rgba8ui=32, R32ui=33, Rgb10a2ui=34, Rg32ui=35, Rg16ui=36, Rg8ui=37, R16ui=38, R8ui=39, R64ui=40, R64i=41
enum ImageOperands i32 bits "|" "valid SPIR-V ImageOperands" =
  None=0, Bias=1, Lod=2, Grad=4, ConstOffset=8, Offset=16, ConstOffsets=32, Sample=64, MinLod=128, MakeTexelAvailable=256, MakeTexelVisible=512, NonPrivateTexel=1024, VolatileTexel=2048, SignExtend=4096, Offsets=65536, ZeroExtend=8192, Nontemporal=16384
enum ImageSamplerUseInfo i32 "valid SPIR-V Sampler Use specification" =
  SamplerUnknown=0, NeedSampler=1, NoSampler=2
enum ImageSamplingInfo i32 "valid SPIR-V Image Sampling specification" =
  SingleSampled=0, MultiSampled=1
enum LinkageType i32 "valid SPIR-V LinkageType" =
  Export=0, Import=1, LinkOnceODR=2
enum LoadCacheControl i32 "valid SPIR-V LoadCacheControl" =
  Uncached=0, Cached=1, Streaming=2, InvalidateAfterR=3, ConstCached=4
enum LoopControl i32 bits "|" "valid SPIR-V LoopControl" =
  None=0, Unroll=1, DontUnroll=2, DependencyInfinite=4, DependencyLength=8, MinIterations=16, MaxIterations=32, IterationMultiple=64, PeelCount=128, PartialCount=256, InitiationIntervalINTEL=65536, LoopCoalesceINTEL=1048576, MaxConcurrencyINTEL=131072, MaxInterleavingINTEL=2097152, DependencyArrayINTEL=262144, SpeculatedIterationsINTEL=4194304, PipelineEnableINTEL=524288, NoFusionINTEL=8388608
enum MatrixLayout i32 "valid SPIR-V MatrixLayout" =
  ColumnMajor=0, RowMajor=1, PackedA=2, PackedB=3
enum MemoryAccess i32 bits "|" "valid SPIR-V MemoryAccess" =
  None=0, Volatile=1, Aligned=2, Nontemporal=4, MakePointerAvailable=8, MakePointerVisible=16, NonPrivatePointer=32, AliasScopeINTELMask=65536, NoAliasINTELMask=131072
enum MemoryModel i32 "valid SPIR-V MemoryModel" =
  Simple=0, GLSL450=1, OpenCL=2, Vulkan=3
enum MemorySemantics i32 bits "|" "valid SPIR-V MemorySemantics" =
  None=0, Acquire=2, Release=4, AcquireRelease=8, SequentiallyConsistent=16, UniformMemory=64, SubgroupMemory=128, WorkgroupMemory=256, CrossWorkgroupMemory=512, AtomicCounterMemory=1024, ImageMemory=2048, OutputMemory=4096, MakeAvailable=8192, MakeVisible=16384, Volatile=32768
enum Opcode i32 "valid SPIR-V instructions" =
  OpNop=0, OpUndef=1, OpSourceContinued=2, OpSource=3, OpSourceExtension=4, OpName=5, OpMemberName=6, OpString=7, OpLine=8, OpExtension=10, OpExtInstImport=11, OpExtInst=12, OpMemoryModel=14, OpEntryPoint=15, OpExecutionMode=16, OpCapability=17, OpTypeVoid=19, OpTypeBool=20, OpTypeInt=21, OpTypeFloat=22, OpTypeVector=23, OpTypeMatrix=24, OpTypeImage=25, OpTypeSampledImage=27, OpTypeArray=28, OpTypeRuntimeArray=29, OpTypeStruct=30, OpTypePointer=32, OpTypeFunction=33, OpTypeForwardPointer=39, OpConstantTrue=41, OpConstantFalse=42, OpConstant=43, OpConstantComposite=44, OpConstantNull=46, OpSpecConstantTrue=48, OpSpecConstantFalse=49, OpSpecConstant=50, OpSpecConstantComposite=51, OpSpecConstantOp=52, OpFunction=54, OpFunctionParameter=55, OpFunctionEnd=56, OpFunctionCall=57, OpVariable=59, OpLoad=61, OpStore=62, OpCopyMemory=63, OpAccessChain=65, OpPtrAccessChain=67, OpInBoundsPtrAccessChain=70, OpDecorate=71, OpMemberDecorate=72, OpVectorExtractDynamic=77, OpVectorInsertDynamic=78, OpVectorShuffle=79, OpCompositeConstruct=80, OpCompositeExtract=81, OpCompositeInsert=82, OpTranspose=84, OpImageSampleImplicitLod=87, OpImageSampleExplicitLod=88, OpImageSampleProjDrefImplicitLod=93, OpImageFetch=95, OpImageDrefGather=97, OpImageRead=98, OpImageWrite=99, OpImage=100, OpImageQuerySize=104, OpConvertFToU=109, OpConvertFToS=110, OpConvertSToF=111, OpConvertUToF=112, OpUConvert=113, OpSConvert=114, OpFConvert=115, OpConvertPtrToU=117, OpConvertUToPtr=120, OpPtrCastToGeneric=121, OpGenericCastToPtr=122, OpGenericCastToPtrExplicit=123, OpBitcast=124, OpSNegate=126, OpFNegate=127, OpIAdd=128, OpFAdd=129, OpISub=130, OpFSub=131, OpIMul=132, OpFMul=133, OpUDiv=134, OpSDiv=135, OpFDiv=136, OpUMod=137, OpSRem=138, OpSMod=139, OpFRem=140, OpFMod=141, OpVectorTimesScalar=142, OpMatrixTimesScalar=143, OpVectorTimesMatrix=144, OpMatrixTimesVector=145, OpMatrixTimesMatrix=146, OpDot=148, OpIAddCarry=149, OpISubBorrow=150, OpUMulExtended=151, OpSMulExtended=152, OpIsNan=156, OpIsInf=157, OpIsFinite=158, OpOrdered=162, OpUnordered=163, OpLogicalEqual=164, OpLogicalNotEqual=165, OpLogicalOr=166, OpLogicalAnd=167, OpLogicalNot=168, OpSelect=169, OpIEqual=170, OpINotEqual=171, OpUGreaterThan=172, OpSGreaterThan=173, OpUGreaterThanEqual=174, OpSGreaterThanEqual=175, OpULessThan=176, OpSLessThan=177, OpULessThanEqual=178, OpSLessThanEqual=179, OpFOrdEqual=180, OpFUnordEqual=181, OpFOrdNotEqual=182, OpFUnordNotEqual=183, OpFOrdLessThan=184, OpFUnordLessThan=185, OpFOrdGreaterThan=186, OpFUnordGreaterThan=187, OpFOrdLessThanEqual=188, OpFUnordLessThanEqual=189, OpFOrdGreaterThanEqual=190, OpFUnordGreaterThanEqual=191, OpShiftRightLogical=194, OpShiftRightArithmetic=195, OpShiftLeftLogical=196, OpBitwiseOr=197, OpBitwiseXor=198, OpBitwiseAnd=199, OpNot=200, OpBitFieldInsert=201, OpBitFieldSExtract=202, OpBitFieldUExtract=203, OpBitReverse=204, OpBitCount=205, OpEmitVertex=218, OpEndPrimitive=219, OpControlBarrier=224, OpMemoryBarrier=225, OpAtomicExchange=229, OpAtomicCompareExchange=230, OpAtomicCompareExchangeWeak=231, OpAtomicIIncrement=232, OpAtomicIDecrement=233, OpAtomicIAdd=234, OpAtomicISub=235, OpAtomicSMin=236, OpAtomicUMin=237, OpAtomicSMax=238, OpAtomicUMax=239, OpAtomicAnd=240, OpAtomicOr=241, OpAtomicXor=242, OpPhi=245, OpLoopMerge=246, OpSelectionMerge=247, OpLabel=248, OpBranch=249, OpBranchConditional=250, OpSwitch=251, OpKill=252, OpReturn=253, OpReturnValue=254, OpUnreachable=255, OpGroupBroadcast=263, OpGroupIAdd=264, OpGroupFAdd=265, OpGroupFMin=266, OpGroupUMin=267, OpGroupSMin=268, OpGroupFMax=269, OpGroupUMax=270, OpGroupSMax=271, OpNoLine=317, OpModuleProcessed=330, OpGroupNonUniformElect=333, OpGroupNonUniformAll=334, OpGroupNonUniformAny=335, OpGroupNonUniformAllEqual=336, OpGroupNonUniformBroadcast=337, OpGroupNonUniformBallot=339, OpGroupNonUniformBallotBitCount=342, OpGroupNonUniformBallotFindLSB=343, OpGroupNonUniformBallotFindMSB=344, OpGroupNonUniformShuffle=345, OpGroupNonUniformShuffleXor=346, OpGroupNonUniformShuffleUp=347, OpGroupNonUniformShuffleDown=348, OpGroupNonUniformIAdd=349, OpGroupNonUniformFAdd=350, OpGroupNonUniformIMul=351, OpGroupNonUniformFMul=352, OpGroupNonUniformSMin=353, OpGroupNonUniformUMin=354, OpGroupNonUniformFMin=355, OpGroupNonUniformSMax=356, OpGroupNonUniformUMax=357, OpGroupNonUniformFMax=358, OpGroupNonUniformBitwiseAnd=359, OpGroupNonUniformBitwiseOr=360, OpGroupNonUniformBitwiseXor=361, OpGroupNonUniformLogicalAnd=362, OpGroupNonUniformLogicalOr=363, OpGroupNonUniformLogicalXor=364, OpGroupNonUniformQuadSwap=366, OpTypeTensorARM=4163, OpGraphEntryPointARM=4182, OpGraphARM=4183, OpGraphInputARM=4184, OpGraphSetOutputARM=4185, OpGraphEndARM=4186, OpTypeGraphARM=4190, OpGraphConstantARM=4181, OpSubgroupBallotKHR=4421, OpGroupNonUniformRotateKHR=4431, OpSDot=4450, OpUDot=4451, OpSUDot=4452, OpSDotAccSat=4453, OpUDotAccSat=4454, OpSUDotAccSat=4455, OpTypeCooperativeMatrixKHR=4456, OpCooperativeMatrixLoadKHR=4457, OpCooperativeMatrixStoreKHR=4458, OpCooperativeMatrixMulAddKHR=4459, OpCooperativeMatrixLengthKHR=4460, OpConstantCompositeReplicateEXT=4461, OpSpecConstantCompositeReplicateEXT=4462, OpEmitMeshTasksEXT=5294, OpSetMeshOutputsEXT=5295, OpSubgroupBlockReadINTEL=5575, OpSubgroupBlockWriteINTEL=5576, OpAssumeTrueKHR=5630, OpAtomicFAddEXT=6035, OpConvertFToBF16INTEL=6116, OpConvertBF16ToFINTEL=6117, OpControlBarrierArriveINTEL=6142, OpControlBarrierWaitINTEL=6143, OpGroupIMulKHR=6401, OpGroupFMulKHR=6402, OpRoundFToTF32INTEL=6426
enum PackedVectorFormat i32 "valid SPIR-V PackedVectorFormat" =
  PackedVectorFormat4x8Bit=0
constraint SPIRV_AddressingModelAttr "valid SPIR-V AddressingModel" = #spirv.addressing_model
constraint SPIRV_AnyCooperativeMatrix "any SPIR-V cooperative matrix type" = qualified(!spirv.coopmatrix)
constraint SPIRV_AnyFloat "16/32/64-bit float or BFloat16" = f16 | f32 | f64 | bf16
constraint SPIRV_AnyImage "any SPIR-V image type" = qualified(!spirv.image)
constraint SPIRV_AnyMatrix "any SPIR-V matrix type" = qualified(!spirv.matrix)
constraint SPIRV_AnyPtr "any SPIR-V pointer type" = qualified(!spirv.ptr)
constraint SPIRV_AnySampledImage "any SPIR-V sampled image type" = qualified(!spirv.sampled_image)
constraint SPIRV_AnyStruct "any SPIR-V struct type" = qualified(!spirv.struct)
constraint SPIRV_AnyTensorArm "any SPIR-V tensorArm type" = qualified(!spirv.arm.tensor)
constraint SPIRV_Bool "bool" = i1
constraint SPIRV_Composite "vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or any SPIR-V array type or any SPIR-V runtime array type or any SPIR-V struct type or any SPIR-V cooperative matrix type or any SPIR-V matrix type or any SPIR-V tensorArm type" = vector & min_rank(1) & element(i1 | integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.array) | qualified(!spirv.rtarray) | qualified(!spirv.struct) | qualified(!spirv.coopmatrix) | qualified(!spirv.matrix) | qualified(!spirv.arm.tensor)
constraint SPIRV_ExecutionModeAttr "valid SPIR-V ExecutionMode" = #spirv.execution_mode
constraint SPIRV_ExecutionModelAttr "valid SPIR-V ExecutionModel" = #spirv.execution_model
constraint SPIRV_Float "16/32/64-bit float" = f16 | f32 | f64
constraint SPIRV_Float32 "Float32" = f32
constraint SPIRV_FunctionControlAttr "valid SPIR-V FunctionControl" = #spirv.function_control
constraint SPIRV_GroupOperationAttr "valid SPIR-V GroupOperation" = #spirv.group_operation
constraint SPIRV_IOrUIVec4 "vector of 8/16/32/64-bit signless/unsigned integer values of length 4" = vector & min_rank(1) & element(i8 | ui8 | i16 | ui16 | i32 | ui32 | i64 | ui64) & size(4)
constraint SPIRV_ImageOperandsAttr "valid SPIR-V ImageOperands" = #spirv.image_operands
constraint SPIRV_Int32 "Int32" = i32
constraint SPIRV_Int32Vec4 "vector of 32-bit integer values of length 4" = vector & min_rank(1) & element(integer(32)) & size(4)
constraint SPIRV_Integer "8/16/32/64-bit integer" = integer(8) | integer(16) | integer(32) | integer(64)
constraint SPIRV_KHR_CooperativeMatrixLayoutAttr "valid SPIR-V Cooperative Matrix Layout (KHR)" = #spirv.coop_matrix_layout_khr
constraint SPIRV_KHR_CooperativeMatrixOperandsAttr "valid SPIR-V Cooperative Matrix Operands (KHR)" = #spirv.cooperative_matrix_operands_khr
constraint SPIRV_LinkageAttributesAttr "" = #spirv.linkage_attributes
constraint SPIRV_LoopControlAttr "valid SPIR-V LoopControl" = #spirv.loop_control
constraint SPIRV_MemoryAccessAttr "valid SPIR-V MemoryAccess" = #spirv.memory_access
constraint SPIRV_MemoryModelAttr "valid SPIR-V MemoryModel" = #spirv.memory_model
constraint SPIRV_MemorySemanticsAttr "valid SPIR-V MemorySemantics" = #spirv.memory_semantics
constraint SPIRV_Numerical "8/16/32/64-bit integer or 16/32/64-bit float or BFloat16" = integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16
constraint SPIRV_PackedVectorFormatAttr "valid SPIR-V PackedVectorFormat" = #spirv.packed_vector_format
constraint SPIRV_Scalar "8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 or bool" = integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16 | i1
constraint SPIRV_ScalarOrVector "8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 or bool or vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16" = integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16 | i1 | vector & min_rank(1) & element(i1 | integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16))
constraint SPIRV_ScalarOrVectorOrPtr "8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 or bool or vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or any SPIR-V pointer type" = integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16 | i1 | vector & min_rank(1) & element(i1 | integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.ptr)
constraint SPIRV_ScopeAttr "valid SPIR-V Scope" = #spirv.scope
constraint SPIRV_SelectType "8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 or bool or vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or any SPIR-V pointer type" = integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16 | i1 | vector & min_rank(1) & element(i1 | integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.ptr)
constraint SPIRV_SelectionControlAttr "valid SPIR-V SelectionControl" = #spirv.selection_control
constraint SPIRV_SignlessOrUnsignedInt "8/16/32/64-bit signless/unsigned integer" = i8 | ui8 | i16 | ui16 | i32 | ui32 | i64 | ui64
constraint SPIRV_StorageClassAttr "valid SPIR-V StorageClass" = #spirv.storage_class
constraint SPIRV_Type "void or bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 or vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or any SPIR-V pointer type or any SPIR-V array type or any SPIR-V runtime array type or any SPIR-V struct type or any SPIR-V cooperative matrix type or any SPIR-V matrix type or any SPIR-V sampled image type or any SPIR-V image type or any SPIR-V tensorArm type" = none | i1 | integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16 | vector & min_rank(1) & element(i1 | integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.ptr) | qualified(!spirv.array) | qualified(!spirv.rtarray) | qualified(!spirv.struct) | qualified(!spirv.coopmatrix) | qualified(!spirv.matrix) | qualified(!spirv.sampled_image) | qualified(!spirv.image) | qualified(!spirv.arm.tensor)
constraint SPIRV_Vector "vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16" = vector & min_rank(1) & element(i1 | integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16))
constraint SPIRV_VerCapExtAttr "version-capability-extension attribute" = qualified(#spirv.vce)
enum Scope i32 "valid SPIR-V Scope" =
  CrossDevice=0, Device=1, Workgroup=2, Subgroup=3, Invocation=4, QueueFamily=5, ShaderCallKHR=6
enum SelectionControl i32 bits "|" "valid SPIR-V SelectionControl" =
  None=0, Flatten=1, DontFlatten=2
enum StorageClass i32 "valid SPIR-V StorageClass" =
  UniformConstant=0, Input=1, Uniform=2, Output=3, Workgroup=4, CrossWorkgroup=5, Private=6, Function=7, Generic=8, PushConstant=9, AtomicCounter=10, Image=11, StorageBuffer=12, CallableDataKHR=5328, IncomingCallableDataKHR=5329, RayPayloadKHR=5338, HitAttributeKHR=5339, IncomingRayPayloadKHR=5342, ShaderRecordBufferKHR=5343, PhysicalStorageBuffer=5349, TaskPayloadWorkgroupEXT=5402, CodeSectionINTEL=5605, DeviceOnlyINTEL=5936, HostOnlyINTEL=5937
enum StoreCacheControl i32 "valid SPIR-V StoreCacheControl" =
  Uncached=0, WriteThrough=1, WriteBack=2, Streaming=3
constraint StrAttr "string attribute" = string
constraint SymbolRefArrayAttr "symbol ref array attribute" = array(symbol)
constraint SymbolRefAttr "symbol reference attribute" = symbol
constraint TypeAttr "any type attribute" = type(any)
constraint TypedAttrInterface "TypedAttr instance" = typed
enum Vendor i32 "recognized SPIR-V vendor strings" =
  AMD=0, Apple=1, ARM=2, Broadcom=3, Imagination=4, Intel=5, NVIDIA=6, Qualcomm=7, SwiftShader=8, Unknown=4294967295
enum Version i32 "valid SPIR-V version" =
  "v1.0"=0, "v1.1"=1, "v1.2"=2, "v1.3"=3, "v1.4"=4, "v1.5"=5, "v1.6"=6

attr addressing_model enum AddressingModel named SPIRV_AddressingModelAttr "::mlir::spirv::AddressingModel"
attr built_in enum BuiltIn named SPIRV_BuiltInAttr "::mlir::spirv::BuiltIn"
attr cache_control_load_intel
  parameter cache_level: integer
  parameter load_cache_control: LoadCacheControl
  format `<` struct(params) `>`
attr cache_control_store_intel
  parameter cache_level: integer
  parameter store_cache_control: StoreCacheControl
  format `<` struct(params) `>`
attr capability enum Capability named SPIRV_CapabilityAttr "::mlir::spirv::Capability"
attr client_api enum ClientAPI named SPIRV_ClientAPIAttr "::mlir::spirv::ClientAPI"
attr coop_matrix_layout_khr enum CooperativeMatrixLayoutKHR named SPIRV_KHR_CooperativeMatrixLayoutAttr "::mlir::spirv::CooperativeMatrixLayoutKHR"
attr coop_matrix_props_khr
  parameter m_size: integer
  parameter n_size: integer
  parameter k_size: integer
  parameter a_type: type
  parameter b_type: type
  parameter c_type: type
  parameter result_type: type
  parameter acc_sat: bool
  parameter scope: #spirv.scope
  format `<` struct(params) `>`
attr coop_matrix_props_nv
  parameter m_size: integer
  parameter n_size: integer
  parameter k_size: integer
  parameter a_type: type
  parameter b_type: type
  parameter c_type: type
  parameter result_type: type
  parameter scope: #spirv.scope
  format `<` struct(params) `>`
attr coop_matrix_use_khr enum CooperativeMatrixUseKHR named SPIRV_KHR_CooperativeMatrixUseAttr "::mlir::spirv::CooperativeMatrixUseKHR"
attr cooperative_matrix_operands_khr enum CooperativeMatrixOperandsKHR named SPIRV_KHR_CooperativeMatrixOperandsAttr "::mlir::spirv::CooperativeMatrixOperandsKHR"
attr decoration enum Decoration named SPIRV_DecorationAttr "::mlir::spirv::Decoration"
attr device_type enum DeviceType named SPIRV_DeviceTypeAttr "::mlir::spirv::DeviceType"
attr dim enum Dim named SPIRV_DimAttr "::mlir::spirv::Dim"
attr entry_point_abi
  parameter workgroup_size: optional array(integer)
  parameter subgroup_size: optional integer
  parameter target_width: optional integer
  format `<` struct(params) `>`
attr execution_mode enum ExecutionMode named SPIRV_ExecutionModeAttr "::mlir::spirv::ExecutionMode"
attr execution_model enum ExecutionModel named SPIRV_ExecutionModelAttr "::mlir::spirv::ExecutionModel"
attr ext enum Extension named SPIRV_ExtensionAttr "::mlir::spirv::Extension"
attr f_p_encoding enum FPEncoding named SPIRV_FPEncodingAttr "::mlir::spirv::FPEncoding"
attr fastmath_mode enum FPFastMathMode named SPIRV_FPFastMathModeAttr "::mlir::spirv::FPFastMathMode"
attr fp_rounding_mode enum FPRoundingMode named SPIRV_FPRoundingModeAttr "::mlir::spirv::FPRoundingMode"
attr function_control enum FunctionControl named SPIRV_FunctionControlAttr "::mlir::spirv::FunctionControl"
attr group_operation enum GroupOperation named SPIRV_GroupOperationAttr "::mlir::spirv::GroupOperation"
attr image_arrayed_info enum ImageArrayedInfo named SPIRV_ArrayedAttr "::mlir::spirv::ImageArrayedInfo"
attr image_depth_info enum ImageDepthInfo named SPIRV_DepthAttr "::mlir::spirv::ImageDepthInfo"
attr image_format enum ImageFormat named SPIRV_ImageFormatAttr "::mlir::spirv::ImageFormat"
attr image_operands enum ImageOperands named SPIRV_ImageOperandsAttr "::mlir::spirv::ImageOperands"
attr image_sampler_use_info enum ImageSamplerUseInfo named SPIRV_SamplerUseAttr "::mlir::spirv::ImageSamplerUseInfo"
attr image_sampling_info enum ImageSamplingInfo named SPIRV_SamplingAttr "::mlir::spirv::ImageSamplingInfo"
attr linkage_attributes
  parameter linkage_name: attribute
  parameter linkage_type: #spirv.linkage_type
  format `<` struct(params) `>`
attr linkage_type enum LinkageType named SPIRV_LinkageTypeAttr "::mlir::spirv::LinkageType"
attr load_cache_control enum LoadCacheControl named SPIRV_INTEL_LoadCacheControlAttr "::mlir::spirv::LoadCacheControl"
attr loop_control enum LoopControl named SPIRV_LoopControlAttr "::mlir::spirv::LoopControl"
attr matrixLayout enum MatrixLayout named SPIRV_MatrixLayoutAttr "::mlir::spirv::MatrixLayout"
attr memory_access enum MemoryAccess named SPIRV_MemoryAccessAttr "::mlir::spirv::MemoryAccess"
attr memory_model enum MemoryModel named SPIRV_MemoryModelAttr "::mlir::spirv::MemoryModel"
attr memory_semantics enum MemorySemantics named SPIRV_MemorySemanticsAttr "::mlir::spirv::MemorySemantics"
attr opcode enum Opcode named SPIRV_OpcodeAttr "::mlir::spirv::Opcode"
attr packed_vector_format enum PackedVectorFormat named SPIRV_PackedVectorFormatAttr "::mlir::spirv::PackedVectorFormat"
attr resource_limits
  parameter max_compute_shared_memory_size: integer default 16384
  parameter max_compute_workgroup_invocations: integer default 128
  parameter max_compute_workgroup_size: optional attribute
  parameter subgroup_size: integer default 32
  parameter min_subgroup_size: optional integer
  parameter max_subgroup_size: optional integer
  parameter cooperative_matrix_properties_khr: optional attribute
  parameter cooperative_matrix_properties_nv: optional attribute
  format `<` struct(params) `>`
attr scope enum Scope named SPIRV_ScopeAttr "::mlir::spirv::Scope"
attr selection_control enum SelectionControl named SPIRV_SelectionControlAttr "::mlir::spirv::SelectionControl"
attr storage_class enum StorageClass named SPIRV_StorageClassAttr "::mlir::spirv::StorageClass"
attr store_cache_control enum StoreCacheControl named SPIRV_INTEL_StoreCacheControlAttr "::mlir::spirv::StoreCacheControl"
attr vendor enum Vendor named SPIRV_VendorAttr "::mlir::spirv::Vendor"
attr version enum Version named SPIRV_VersionAttr "::mlir::spirv::Version"

op ARM.Graph
  attribute function_type: type(unchecked) "type attribute of graph type"
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute entry_point: optional BoolAttr
  attribute sym_name: StrAttr
  region body: AnyRegion
  trait AutomaticAllocationScope, ArgAndResultAttrsOpInterface, CallableOpInterface, SymbolOpInterface
  trait FunctionOpInterface
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait IsIsolatedFromAbove, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  derived callable body

op ARM.GraphConstant
  attribute graph_constant_id: I32Attr
  result output: SPIRV_AnyTensorArm
  trait PredOpTrait "op must appear in a spirv.ARM.Graph op's block" = unchecked
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ConstantLike, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict `:` type($output)

op ARM.GraphEntryPoint
  attribute fn: FlatSymbolRefAttr
  attribute interface: SymbolRefArrayAttr
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op ARM.GraphOutputs
  operand value: variadic SPIRV_AnyTensorArm
  trait PredOpTrait "op must appear in a spirv.ARM.Graph op's block" = unchecked
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $value attr-dict `:` type($value)

op AccessChain
  operand base_ptr: SPIRV_AnyPtr
  operand indices: variadic SPIRV_Integer
  result component_ptr: SPIRV_AnyPtr
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $base_ptr `[` $indices `]` attr-dict `:` type($base_ptr) `,` type($indices) `->` type(results)

op AtomicAnd
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicCompareExchange
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute equal_semantics: SPIRV_MemorySemanticsAttr
  attribute unequal_semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  operand comparator: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, comparator, parameter) "`comparator` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $equal_semantics $unequal_semantics operands attr-dict `:`
    type($pointer)

op AtomicCompareExchangeWeak
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute equal_semantics: SPIRV_MemorySemanticsAttr
  attribute unequal_semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  operand comparator: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, comparator, parameter) "`comparator` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $equal_semantics $unequal_semantics operands attr-dict `:`
    type($pointer)

op AtomicExchange
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Numerical
  result result: SPIRV_Numerical
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicIAdd
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicIDecrement
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicIIncrement
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicISub
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicOr
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicSMax
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicSMin
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicUMax
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait UnsignedOp
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicUMin
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait UnsignedOp
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op AtomicXor
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Integer
  result result: SPIRV_Integer
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op BitCount
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op BitFieldInsert
  operand base: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand insert: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand offset: SPIRV_Integer
  operand count: SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(base, insert, result) "all of {base, insert, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($base) `,` type($offset) `,` type($count)

op BitFieldSExtract
  operand base: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand offset: SPIRV_Integer
  operand count: SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait SignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(base, result) "all of {base, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($base) `,` type($offset) `,` type($count)

op BitFieldUExtract
  operand base: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand offset: SPIRV_Integer
  operand count: SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UnsignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(base, result) "all of {base, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($base) `,` type($offset) `,` type($count)

op BitReverse
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op Bitcast
  operand operand: SPIRV_ScalarOrVectorOrPtr
  result result: SPIRV_ScalarOrVectorOrPtr
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op BitwiseAnd
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op BitwiseOr
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op BitwiseXor
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op Branch
  operand targetOperands: variadic SPIRV_Type
  successor target
  trait BranchOpInterface
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  derived branch target with targetOperands
  format $target (`(` $targetOperands^ `:` type($targetOperands) `)`)? attr-dict

op BranchConditional
  operand condition: SPIRV_Bool
  operand trueTargetOperands: variadic SPIRV_Type
  operand falseTargetOperands: variadic SPIRV_Type
  attribute branch_weights: optional I32ArrayAttr
  successor trueTarget
  successor falseTarget
  trait AttrSizedOperandSegments, BranchOpInterface
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  derived branch trueTarget with trueTargetOperands
  derived branch falseTarget with falseTargetOperands

op CL.acos
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.acosh
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.asin
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.asinh
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.atan
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.atan2
  operand lhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.atanh
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.ceil
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.cos
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.cosh
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.erf
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.exp
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.fabs
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.floor
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.fma
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand y: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand z: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.fmax
  operand lhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.fmin
  operand lhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.log
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.mix
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand y: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand z: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.pow
  operand lhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.printf
  operand format: SPIRV_AnyPtr
  operand arguments: variadic SPIRV_Type
  result result: SPIRV_Integer
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $format ( $arguments^ )? attr-dict `:`  type($format) ( `,` type($arguments)^ )? `->` type($result)

op CL.rint
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.round
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.rsqrt
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.s_abs
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.s_max
  operand lhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand rhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.s_min
  operand lhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand rhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.sin
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.sinh
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.sqrt
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.tan
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.tanh
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op CL.u_max
  operand lhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand rhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CL.u_min
  operand lhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand rhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op CompositeConstruct
  operand constituents: variadic SPIRV_Type
  result result: SPIRV_Composite
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $constituents attr-dict `:` `(` type(operands) `)` `->` type($result)

op CompositeExtract
  operand composite: SPIRV_Composite
  attribute indices: I32ArrayAttr
  result component: SPIRV_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, UsableInSpecConstantOp
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure

op CompositeInsert
  operand object: SPIRV_Type
  operand composite: SPIRV_Composite
  attribute indices: I32ArrayAttr
  result result: SPIRV_Composite
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, UsableInSpecConstantOp
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure

op Constant
  attribute value: AnyAttr
  result constant: SPIRV_Type
  trait ConstantLike, OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure

op ControlBarrier
  attribute execution_scope: SPIRV_ScopeAttr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute memory_semantics: SPIRV_MemorySemanticsAttr
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope `,` $memory_scope `,` $memory_semantics attr-dict

op ConvertFToS
  operand operand: f16 | f32 | f64 | bf16 | vector & not(scalable) & element(f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64 | bf16) "16/32/64-bit float or BFloat16 or fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float or BFloat16 values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op ConvertFToU
  operand operand: f16 | f32 | f64 | bf16 | vector & not(scalable) & element(f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64 | bf16) "16/32/64-bit float or BFloat16 or fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float or BFloat16 values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op ConvertPtrToU
  operand pointer: SPIRV_AnyPtr
  result result: SPIRV_Integer
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $pointer attr-dict `:` type($pointer) `to` type($result)

op ConvertSToF
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: f16 | f32 | f64 | bf16 | vector & not(scalable) & element(f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64 | bf16) "16/32/64-bit float or BFloat16 or fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float or BFloat16 values"
  trait SignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op ConvertUToF
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: f16 | f32 | f64 | bf16 | vector & not(scalable) & element(f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64 | bf16) "16/32/64-bit float or BFloat16 or fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float or BFloat16 values"
  trait UnsignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op ConvertUToPtr
  operand operand: SPIRV_Integer
  result result: SPIRV_AnyPtr
  trait UnsignedOp, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $operand attr-dict `:` type($operand) `to` type($result)

op CopyMemory
  operand target: SPIRV_AnyPtr
  operand source: SPIRV_AnyPtr
  attribute memory_access: optional SPIRV_MemoryAccessAttr
  attribute alignment: optional int(i32) & min(1) & power_of_two "32-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  attribute source_memory_access: optional SPIRV_MemoryAccessAttr
  attribute source_alignment: optional int(i32) & min(1) & power_of_two "32-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  trait AlignmentAttrOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface

op Dot
  operand vector1: vector & not(scalable) & element(f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) "fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16"
  operand vector2: vector & not(scalable) & element(f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) "fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16"
  result result: SPIRV_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(vector1, vector2) "all of {vector1, vector2} have same type"
  trait PredOpTrait "all of {vector1, result} have same element type" = same(element($result), element($vector1))
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($vector1) `->` type($result)

op EXT.AtomicFAdd
  operand pointer: SPIRV_AnyPtr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute semantics: SPIRV_MemorySemanticsAttr
  operand value: SPIRV_Float
  result result: SPIRV_Float
  trait TypesMatchWith(pointer, result, parameter) "`result` type matches pointee type of `pointer`"
  trait TypesMatchWith(pointer, value, parameter) "`value` type matches pointee type of `pointer`"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope $semantics operands attr-dict `:` type($pointer)

op EXT.ConstantCompositeReplicate
  attribute value: AnyAttr
  result replicated_constant: SPIRV_Composite
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format ` ` `[` $value `]` `:` type($replicated_constant) attr-dict

op EXT.EmitMeshTasks
  operand group_count_x: i32 | ui32 "32-bit signless/unsigned integer"
  operand group_count_y: i32 | ui32 "32-bit signless/unsigned integer"
  operand group_count_z: i32 | ui32 "32-bit signless/unsigned integer"
  operand payload: optional SPIRV_AnyPtr
  trait IsTerminator, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format operands attr-dict `:` type(operands)

op EXT.SetMeshOutputs
  operand vertex_count: i32 | ui32 "32-bit signless/unsigned integer"
  operand primitive_count: i32 | ui32 "32-bit signless/unsigned integer"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format operands attr-dict `:` type(operands)

op EXT.SpecConstantCompositeReplicate
  attribute type: TypeAttr
  attribute sym_name: StrAttr
  attribute constituent: SymbolRefAttr
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait SymbolOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op EmitVertex
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format attr-dict

op EndPrimitive
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format attr-dict

op EntryPoint
  attribute execution_model: SPIRV_ExecutionModelAttr
  attribute fn: FlatSymbolRefAttr
  attribute interface: SymbolRefArrayAttr
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op ExecutionMode
  attribute fn: FlatSymbolRefAttr
  attribute execution_mode: SPIRV_ExecutionModeAttr
  attribute values: I32ArrayAttr
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op FAdd
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op FConvert
  operand operand: f16 | f32 | f64 | bf16 | vector & not(scalable) & element(f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64 | bf16) "16/32/64-bit float or BFloat16 or fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float or BFloat16 values"
  result result: f16 | f32 | f64 | bf16 | vector & not(scalable) & element(f16 | f32 | f64 | bf16) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64 | bf16) "16/32/64-bit float or BFloat16 or fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float or BFloat16 values"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op FDiv
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op FMod
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op FMul
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op FNegate
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand, result) "all of {operand, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op FOrdEqual
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FOrdGreaterThan
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FOrdGreaterThanEqual
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FOrdLessThan
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FOrdLessThanEqual
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FOrdNotEqual
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FRem
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op FSub
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op FUnordEqual
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FUnordGreaterThan
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FUnordGreaterThanEqual
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FUnordLessThan
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FUnordLessThanEqual
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FUnordNotEqual
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op FunctionCall
  attribute callee: FlatSymbolRefAttr
  operand arguments: variadic SPIRV_Type
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result return_value: optional SPIRV_Type
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait ArgAndResultAttrsOpInterface, CallOpInterface, SymbolUserOpInterface, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  derived calls callee with arguments
  format $callee `(` $arguments `)` attr-dict `:`
    functional-type($arguments, results)

op GL.Acos
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Acosh
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Asin
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Asinh
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Atan
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Atanh
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Ceil
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Cos
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Cosh
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Cross
  operand lhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.Distance
  operand p0: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand p1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: SPIRV_Float
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(p0, p1) "all of {p0, p1} have same type"
  trait TypesMatchWith(p0, result, element) "result type must match operand element type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($p0) `,` type($p1) `->` type($result)

op GL.Exp
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Exp2
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.FAbs
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.FClamp
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand y: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand z: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op GL.FMax
  operand lhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.FMin
  operand lhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.FMix
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand y: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand a: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, y, a, result) "all of {x, y, a, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $a `:` type($a) `->` type($result)

op GL.FSign
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.FindILsb
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.FindSMsb
  operand operand: i32 | vector & not(scalable) & element(i32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Int32 or fixed-length vector of Int32 values of length 2/3/4/8/16"
  result result: i32 | vector & not(scalable) & element(i32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Int32 or fixed-length vector of Int32 values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.FindUMsb
  operand operand: i32 | vector & not(scalable) & element(i32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Int32 or fixed-length vector of Int32 values of length 2/3/4/8/16"
  result result: i32 | vector & not(scalable) & element(i32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Int32 or fixed-length vector of Int32 values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Floor
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Fma
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand y: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand z: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op GL.Fract
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.FrexpStruct
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: SPIRV_AnyStruct
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict $operand `:` type($operand) `->` type($result)

op GL.InverseSqrt
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Ldexp
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand exp: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result y: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, y) "all of {x, y} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($y)

op GL.Length
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: SPIRV_Float
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(operand, result, element) "result type must match operand element type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `->` type($result)

op GL.Log
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Log2
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Normalize
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.PackHalf2x16
  operand operand: vector & min_rank(1) & element(f32) & size(2) "vector of Float32 values of length 2"
  result result: SPIRV_Int32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict $operand `:` type($operand) `->` type($result)

op GL.PackSnorm4x8
  operand operand: vector & min_rank(1) & element(f32) & size(4) "vector of Float32 values of length 4"
  result result: SPIRV_Int32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict $operand `:` type($operand) `->` type($result)

op GL.Pow
  operand lhs: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.Reflect
  operand lhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand rhs: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.Round
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.RoundEven
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.SAbs
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.SClamp
  operand x: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand y: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand z: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op GL.SMax
  operand lhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand rhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.SMin
  operand lhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand rhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.SSign
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Sin
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Sinh
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Sqrt
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Tan
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.Tanh
  operand operand: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | vector & not(scalable) & element(f16 | f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32-bit float or fixed-length vector of 16/32-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op GL.UClamp
  operand x: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand y: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand z: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op GL.UMax
  operand lhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand rhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.UMin
  operand lhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand rhs: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op GL.UnpackHalf2x16
  operand operand: SPIRV_Int32
  result result: vector & min_rank(1) & element(f32) & size(2) "vector of Float32 values of length 2"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict $operand `:` type($operand) `->` type($result)

op GL.UnpackSnorm4x8
  operand operand: SPIRV_Int32
  result result: vector & min_rank(1) & element(f32) & size(4) "vector of Float32 values of length 4"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict $operand `:` type($operand) `->` type($result)

op GenericCastToPtr
  operand pointer: SPIRV_AnyPtr
  result result: SPIRV_AnyPtr
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $pointer attr-dict `:` type($pointer) `to` type($result)

op GenericCastToPtrExplicit
  operand pointer: SPIRV_AnyPtr
  result result: SPIRV_AnyPtr
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $pointer attr-dict `:` type($pointer) `to` type($result)

op GlobalVariable
  attribute type: TypeAttr
  attribute sym_name: StrAttr
  attribute initializer: optional FlatSymbolRefAttr
  attribute location: optional I32Attr
  attribute binding: optional I32Attr
  attribute descriptor_set: optional I32Attr
  attribute built_in: optional StrAttr
  attribute linkage_attributes: optional SPIRV_LinkageAttributesAttr
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait SymbolOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op GroupBroadcast
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: SPIRV_Type
  operand localid: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: SPIRV_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope operands attr-dict `:` type($value) `,` type($localid)

op GroupFAdd
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op GroupFMax
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op GroupFMin
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op GroupIAdd
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op GroupNonUniformAll
  attribute execution_scope: SPIRV_ScopeAttr
  operand predicate: SPIRV_Bool
  result result: SPIRV_Bool
  trait PredOpTrait "execution_scope must be Scope of value Subgroup" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $predicate attr-dict `:` type($result)

op GroupNonUniformAllEqual
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or bool or fixed-length vector of bool values of length 2/3/4/8/16"
  result result: SPIRV_Bool
  trait PredOpTrait "execution_scope must be Scope of value Subgroup" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $value attr-dict `:` type($value) `,` type($result)

op GroupNonUniformAny
  attribute execution_scope: SPIRV_ScopeAttr
  operand predicate: SPIRV_Bool
  result result: SPIRV_Bool
  trait PredOpTrait "execution_scope must be Scope of value Subgroup" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $predicate attr-dict `:` type($result)

op GroupNonUniformBallot
  attribute execution_scope: SPIRV_ScopeAttr
  operand predicate: SPIRV_Bool
  result result: SPIRV_IOrUIVec4
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $predicate attr-dict `:` type($result)

op GroupNonUniformBallotBitCount
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: vector & min_rank(1) & element(i32 | ui32) & size(4) "vector of 32-bit signless/unsigned integer values of length 4"
  result result: SPIRV_SignlessOrUnsignedInt
  trait PredOpTrait "execution_scope must be Scope of value Subgroup" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value attr-dict `:` type($value) `->` type($result)

op GroupNonUniformBallotFindLSB
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: SPIRV_IOrUIVec4
  result result: SPIRV_SignlessOrUnsignedInt
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $value attr-dict `:` type($value) `,` type($result)

op GroupNonUniformBallotFindMSB
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: SPIRV_IOrUIVec4
  result result: SPIRV_SignlessOrUnsignedInt
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $value attr-dict `:` type($value) `,` type($result)

op GroupNonUniformBitwiseAnd
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformBitwiseOr
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformBitwiseXor
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformBroadcast
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: SPIRV_Type
  operand id: SPIRV_Integer
  result result: SPIRV_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope operands attr-dict `:` type($value) `,` type($id)

op GroupNonUniformElect
  attribute execution_scope: SPIRV_ScopeAttr
  result result: SPIRV_Bool
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope attr-dict `:` type($result)

op GroupNonUniformFAdd
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformFMax
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformFMin
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformFMul
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformIAdd
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformIMul
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformLogicalAnd
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformLogicalOr
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformLogicalXor
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformQuadSwap
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand direction: SPIRV_SignlessOrUnsignedInt
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait PredOpTrait "execution_scope must be Scope of value Subgroup" = unchecked
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $value $direction attr-dict `:` type($value) `,` type($direction)

op GroupNonUniformRotateKHR
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand delta: SPIRV_SignlessOrUnsignedInt
  operand cluster_size: optional SPIRV_SignlessOrUnsignedInt
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $value `,` $delta (`,` `cluster_size` `(` $cluster_size^ `)`)? attr-dict `:` type($value) `,` type($delta) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformSMax
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait SignedOp, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformSMin
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait SignedOp, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformShuffle
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: SPIRV_ScalarOrVector
  operand id: SPIRV_Integer
  result result: SPIRV_ScalarOrVector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope operands attr-dict `:` type($value) `,` type($id)

op GroupNonUniformShuffleDown
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: SPIRV_ScalarOrVector
  operand delta: SPIRV_Integer
  result result: SPIRV_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope operands attr-dict `:` type($value) `,` type($delta)

op GroupNonUniformShuffleUp
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: SPIRV_ScalarOrVector
  operand delta: SPIRV_Integer
  result result: SPIRV_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope operands attr-dict `:` type($value) `,` type($delta)

op GroupNonUniformShuffleXor
  attribute execution_scope: SPIRV_ScopeAttr
  operand value: SPIRV_ScalarOrVector
  operand mask: SPIRV_Integer
  result result: SPIRV_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope operands attr-dict `:` type($value) `,` type($mask)

op GroupNonUniformUMax
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UnsignedOp, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupNonUniformUMin
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand value: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand cluster_size: optional SPIRV_Integer
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UnsignedOp, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $group_operation $value (`cluster_size``(` $cluster_size^ `)`)? attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type(results)

op GroupSMax
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op GroupSMin
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op GroupUMax
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op GroupUMin
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op IAdd
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op IAddCarry
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: SPIRV_AnyStruct
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op IEqual
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op IMul
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op INTEL.ControlBarrierArrive
  attribute execution_scope: SPIRV_ScopeAttr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute memory_semantics: SPIRV_MemorySemanticsAttr
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $memory_scope $memory_semantics attr-dict

op INTEL.ControlBarrierWait
  attribute execution_scope: SPIRV_ScopeAttr
  attribute memory_scope: SPIRV_ScopeAttr
  attribute memory_semantics: SPIRV_MemorySemanticsAttr
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $execution_scope $memory_scope $memory_semantics attr-dict

op INTEL.ConvertBF16ToF
  operand operand: i16 | vector & not(scalable) & element(i16) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Int16 or fixed-length vector of Int16 values of length 2/3/4/8/16"
  result result: f32 | vector & not(scalable) & element(f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Float32 or fixed-length vector of Float32 values of length 2/3/4/8/16"
  trait SameOperandsAndResultShape, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  format $operand attr-dict `:` type($operand) `to` type($result)

op INTEL.ConvertFToBF16
  operand operand: f32 | vector & not(scalable) & element(f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Float32 or fixed-length vector of Float32 values of length 2/3/4/8/16"
  result result: i16 | vector & not(scalable) & element(i16) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Int16 or fixed-length vector of Int16 values of length 2/3/4/8/16"
  trait SameOperandsAndResultShape, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  format $operand attr-dict `:` type($operand) `to` type($result)

op INTEL.RoundFToTF32
  operand operand: f32 | vector & not(scalable) & element(f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Float32 or fixed-length vector of Float32 values of length 2/3/4/8/16"
  result result: f32 | vector & not(scalable) & element(f32) & (size(2) | size(3) | size(4) | size(8) | size(16)) "Float32 or fixed-length vector of Float32 values of length 2/3/4/8/16"
  trait SameOperandsAndResultShape, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  format $operand attr-dict `:` type($operand) `to` type($result)

op INTEL.SubgroupBlockRead
  operand ptr: SPIRV_AnyPtr
  result value: SPIRV_Type
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $ptr attr-dict `:` type($ptr) `->` type($value)

op INTEL.SubgroupBlockWrite
  operand ptr: SPIRV_AnyPtr
  operand value: SPIRV_Type
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op INotEqual
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op ISub
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op ISubBorrow
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: SPIRV_AnyStruct
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op Image
  operand sampled_image: SPIRV_AnySampledImage
  result result: SPIRV_AnyImage
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(sampled_image, result, parameter) "type of 'result' matches image type of 'sampled_image'"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $sampled_image attr-dict `:` type($sampled_image)

op ImageDrefGather
  operand sampled_image: SPIRV_AnySampledImage
  operand coordinate: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand dref: SPIRV_Float32
  attribute image_operands: optional SPIRV_ImageOperandsAttr
  operand operand_arguments: variadic SPIRV_Type
  result result: vector & min_rank(1) & element(integer(8) | integer(16) | integer(32) | integer(64)) & size(4) | vector & min_rank(1) & element(f16 | f32 | f64) & size(4) "vector of 8/16/32/64-bit integer values of length 4 or vector of 16/32/64-bit float values of length 4"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "the Dim operand of the underlying image must be Dim2D or Cube or Rect" = unchecked
  trait PredOpTrait "the MS operand of the underlying image type must be SingleSampled" = unchecked
  trait PredOpTrait "the result component type must match the image sampled type" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $sampled_image `,` $coordinate `,` $dref custom<ImageOperands>($image_operands) ( `,` $operand_arguments^ )? attr-dict
    `:` type($sampled_image) `,` type($coordinate) `,` type($dref) ( `,` type($operand_arguments)^ )?
    `->` type($result)

op ImageFetch
  operand image: SPIRV_AnyImage
  operand coordinate: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  attribute image_operands: optional SPIRV_ImageOperandsAttr
  operand operand_arguments: variadic SPIRV_Type
  result result: vector & min_rank(1) & element(f16 | f32 | f64) & size(4) | vector & min_rank(1) & element(integer(8) | integer(16) | integer(32) | integer(64)) & size(4) "vector of 16/32/64-bit float values of length 4 or vector of 8/16/32/64-bit integer values of length 4"
  trait PredOpTrait "the Dim operand of the underlying image must not be Cube" = not(unchecked)
  trait PredOpTrait "the sampled operand of the underlying image must be NeedSampler" = unchecked
  trait PredOpTrait "the result component type must match the image sampled type" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $image `,` $coordinate custom<ImageOperands>($image_operands) ( `,` $operand_arguments^ )? attr-dict
    `:` type($image) `,` type($coordinate) ( `,` type($operand_arguments)^ )?
    `->` type($result)

op ImageQuerySize
  operand image: SPIRV_AnyImage
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $image attr-dict `:` type($image) `->` type($result)

op ImageRead
  operand image: SPIRV_AnyImage
  operand coordinate: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  attribute image_operands: optional SPIRV_ImageOperandsAttr
  operand operand_arguments: variadic SPIRV_Type
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait PredOpTrait "the sampled operand of the underlying image must be SamplerUnknown or NoSampler" = unchecked
  trait PredOpTrait "the result component type must match the image sampled type" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $image `,` $coordinate custom<ImageOperands>($image_operands) ( `,` $operand_arguments^ )? attr-dict
    `:` type($image) `,` type($coordinate) ( `,` type($operand_arguments)^ )?
    `->` type($result)

op ImageSampleExplicitLod
  operand sampled_image: SPIRV_AnySampledImage
  operand coordinate: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  attribute image_operands: SPIRV_ImageOperandsAttr
  operand operand_arguments: variadic SPIRV_Type
  result result: vector & min_rank(1) & element(integer(8) | integer(16) | integer(32) | integer(64)) & size(4) | vector & min_rank(1) & element(f16 | f32 | f64) & size(4) "vector of 8/16/32/64-bit integer values of length 4 or vector of 16/32/64-bit float values of length 4"
  trait PredOpTrait "the Dim operand of the underlying image must not be Buffer" = not(unchecked)
  trait PredOpTrait "the MS operand of the underlying image type must be SingleSampled" = unchecked
  trait PredOpTrait "the result component type must match the image sampled type" = unchecked
  trait PredOpTrait "either Lod or Grad image operands must be present" = unchecked
  trait SamplingOpInterface, ExplicitLodOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  format $sampled_image `,` $coordinate custom<ImageOperands>($image_operands) ( `,` $operand_arguments^ )? attr-dict
    `:` type($sampled_image) `,` type($coordinate) ( `,` type($operand_arguments)^ )?
    `->` type($result)

op ImageSampleImplicitLod
  operand sampled_image: SPIRV_AnySampledImage
  operand coordinate: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  attribute image_operands: optional SPIRV_ImageOperandsAttr
  operand operand_arguments: variadic SPIRV_Type
  result result: vector & min_rank(1) & element(integer(8) | integer(16) | integer(32) | integer(64)) & size(4) | vector & min_rank(1) & element(f16 | f32 | f64) & size(4) "vector of 8/16/32/64-bit integer values of length 4 or vector of 16/32/64-bit float values of length 4"
  trait PredOpTrait "the Dim operand of the underlying image must not be Buffer" = not(unchecked)
  trait PredOpTrait "the MS operand of the underlying image type must be SingleSampled" = unchecked
  trait PredOpTrait "the result component type must match the image sampled type" = unchecked
  trait SamplingOpInterface, ImplicitLodOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  format $sampled_image `,` $coordinate custom<ImageOperands>($image_operands) ( `,` $operand_arguments^ )? attr-dict
    `:` type($sampled_image) `,` type($coordinate) ( `,` type($operand_arguments)^ )?
    `->` type($result)

op ImageSampleProjDrefImplicitLod
  operand sampled_image: SPIRV_AnySampledImage
  operand coordinate: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand dref: SPIRV_Float32
  attribute image_operands: optional SPIRV_ImageOperandsAttr
  operand operand_arguments: variadic SPIRV_Type
  result result: integer(8) | integer(16) | integer(32) | integer(64) | f16 | f32 | f64 "8/16/32/64-bit integer or 16/32/64-bit float"
  trait PredOpTrait "the Dim operand of the underlying image must not be Buffer" = not(unchecked)
  trait PredOpTrait "the MS operand of the underlying image type must be SingleSampled" = unchecked
  trait TypesMatchWith(sampled_image, result, unchecked) "type of 'result' matches image type of 'sampled_image'"
  trait SamplingOpInterface, ImplicitLodOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  format $sampled_image `,` $coordinate `,` $dref custom<ImageOperands>($image_operands) ( `,` $operand_arguments^ )? attr-dict
    `:` type($sampled_image) `,` type($coordinate) `,` type($dref) ( `,` type($operand_arguments)^ )?
    `->` type($result)

op ImageWrite
  operand image: SPIRV_AnyImage
  operand coordinate: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand texel: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) | integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  attribute image_operands: optional SPIRV_ImageOperandsAttr
  operand operand_arguments: variadic SPIRV_Type
  trait PredOpTrait "the sampled operand of the underlying image must be SamplerUnknown or NoSampler" = unchecked
  trait PredOpTrait "the Dim operand of the underlying image must not be SubpassData" = not(unchecked)
  trait PredOpTrait "the texel component type must match the image sampled type" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $image `,` $coordinate `,` $texel custom<ImageOperands>($image_operands) ( `,` $operand_arguments^ )? attr-dict
    `:` type($image) `,` type($coordinate) `,` type($texel) ( `,` type($operand_arguments)^ )?

op InBoundsPtrAccessChain
  operand base_ptr: SPIRV_AnyPtr
  operand element: SPIRV_Integer
  operand indices: variadic SPIRV_Integer
  result result: SPIRV_AnyPtr
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $base_ptr `[` $element ($indices^)? `]` attr-dict `:` type($base_ptr) `,` type($element) (`,` type($indices)^)? `->` type($result)

op IsFinite
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op IsInf
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op IsNan
  operand operand: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op KHR.AssumeTrue
  operand condition: SPIRV_Bool
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $condition attr-dict

op KHR.CooperativeMatrixLength
  attribute cooperative_matrix_type: type(any) & type(qualified(!spirv.coopmatrix)) "type attribute of any SPIR-V cooperative matrix type"
  result result: SPIRV_Int32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict `:` $cooperative_matrix_type

op KHR.CooperativeMatrixLoad
  operand pointer: SPIRV_AnyPtr
  attribute matrix_layout: SPIRV_KHR_CooperativeMatrixLayoutAttr
  operand stride: SPIRV_Integer
  attribute memory_operand: optional SPIRV_MemoryAccessAttr
  attribute alignment: optional int(i32) & min(1) & power_of_two "32-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result result: SPIRV_AnyCooperativeMatrix
  trait AlignmentAttrOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  format $pointer `,` $stride `,` $matrix_layout ( `,` $memory_operand^ )? ( `,` $alignment^ )? attr-dict `:`
    type(operands) `->` type($result)

op KHR.CooperativeMatrixMulAdd
  operand a: SPIRV_AnyCooperativeMatrix
  operand b: SPIRV_AnyCooperativeMatrix
  operand c: SPIRV_AnyCooperativeMatrix
  attribute matrix_operands: optional SPIRV_KHR_CooperativeMatrixOperandsAttr
  result result: SPIRV_AnyCooperativeMatrix
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(c, result) "all of {c, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $a `,` $b `,` $c ( `,` $matrix_operands^ )? attr-dict `:`
    type($a) `,` type($b) `->` type($c)

op KHR.CooperativeMatrixStore
  operand pointer: SPIRV_AnyPtr
  operand object: SPIRV_AnyCooperativeMatrix
  attribute matrix_layout: SPIRV_KHR_CooperativeMatrixLayoutAttr
  operand stride: SPIRV_Integer
  attribute memory_operand: optional SPIRV_MemoryAccessAttr
  attribute alignment: optional int(i32) & min(1) & power_of_two "32-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  trait AlignmentAttrOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  format $pointer `,` $object `,` $stride `,` $matrix_layout ( `,` $memory_operand^ )? ( `,` $alignment^ )? attr-dict `:`
    type(operands)

op KHR.GroupFMul
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op KHR.GroupIMul
  attribute execution_scope: SPIRV_ScopeAttr
  attribute group_operation: SPIRV_GroupOperationAttr
  operand x: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(x, result) "all of {x, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $execution_scope $group_operation operands attr-dict `:` type($x)

op KHR.SubgroupBallot
  operand predicate: SPIRV_Bool
  result result: SPIRV_Int32Vec4
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $predicate attr-dict `:` type($result)

op Kill
  trait IsTerminator, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format attr-dict

op Load
  operand ptr: SPIRV_AnyPtr
  attribute memory_access: optional SPIRV_MemoryAccessAttr
  attribute alignment: optional int(i32) & min(1) & power_of_two "32-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  result value: SPIRV_Type
  trait AlignmentAttrOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface

op LogicalAnd
  operand operand1: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand operand2: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op LogicalEqual
  operand operand1: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand operand2: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op LogicalNot
  operand operand: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op LogicalNotEqual
  operand operand1: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand operand2: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op LogicalOr
  operand operand1: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand operand2: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op MatrixTimesMatrix
  operand leftmatrix: SPIRV_AnyMatrix
  operand rightmatrix: SPIRV_AnyMatrix
  result result: SPIRV_AnyMatrix
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($leftmatrix) `,` type($rightmatrix) `->` type($result)

op MatrixTimesScalar
  operand matrix: qualified(!spirv.matrix) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "any SPIR-V matrix type or Cooperative Matrix of 16/32/64-bit float values"
  operand scalar: SPIRV_Float
  result result: qualified(!spirv.matrix) | qualified(!spirv.coopmatrix) & element(f16 | f32 | f64) "any SPIR-V matrix type or Cooperative Matrix of 16/32/64-bit float values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(matrix, result) "all of {matrix, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($matrix) `,` type($scalar)

op MatrixTimesVector
  operand matrix: qualified(!spirv.matrix) & element(f16 | f32 | f64) "Matrix of 16/32/64-bit float values"
  operand vector: vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {vector, result} have same element type" = same(element($result), element($vector))
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($matrix) `,` type($vector) `->` type($result)

op MemoryBarrier
  attribute memory_scope: SPIRV_ScopeAttr
  attribute memory_semantics: SPIRV_MemorySemanticsAttr
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format $memory_scope `,` $memory_semantics attr-dict

op Not
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $operand `:` type($operand) attr-dict

op Ordered
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op PtrAccessChain
  operand base_ptr: SPIRV_AnyPtr
  operand element: SPIRV_Integer
  operand indices: variadic SPIRV_Integer
  result result: SPIRV_AnyPtr
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $base_ptr `[` $element ($indices^)? `]` attr-dict `:` type($base_ptr) `,` type($element) (`,` type($indices)^)? `->` type($result)

op PtrCastToGeneric
  operand pointer: SPIRV_AnyPtr
  result result: SPIRV_AnyPtr
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $pointer attr-dict `:` type($pointer) `to` type($result)

op Return
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict

op ReturnValue
  operand value: SPIRV_Type
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $value attr-dict `:` type($value)

op SConvert
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait UsableInSpecConstantOp, SignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op SDiv
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op SDot
  operand vector1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand vector2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  attribute format: optional SPIRV_PackedVectorFormatAttr
  result result: SPIRV_Integer
  trait SignedOp, IsCommutative
  trait AllTypesMatch(vector1, vector2) "all of {vector1, vector2} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $vector1 `,` $vector2 ( `,` $format^ )? attr-dict `:`
    type($vector1) `->` type($result)

op SDotAccSat
  operand vector1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand vector2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand accumulator: SPIRV_Integer
  attribute format: optional SPIRV_PackedVectorFormatAttr
  result result: SPIRV_Integer
  trait SignedOp
  trait AllTypesMatch(vector1, vector2) "all of {vector1, vector2} have same type"
  trait AllTypesMatch(accumulator, result) "all of {accumulator, result} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $vector1 `,` $vector2 `,` $accumulator ( `,` $format^ )? attr-dict `:`
    type($vector1) `->` type($result)

op SGreaterThan
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, SignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op SGreaterThanEqual
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, SignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op SLessThan
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, SignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op SLessThanEqual
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, SignedOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op SMod
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op SMulExtended
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: SPIRV_AnyStruct
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsCommutative, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op SNegate
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand, result) "all of {operand, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op SRem
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op SUDot
  operand vector1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand vector2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  attribute format: optional SPIRV_PackedVectorFormatAttr
  result result: SPIRV_Integer
  trait SignedOp, UnsignedOp
  trait AllTypesMatch(vector1, vector2) "all of {vector1, vector2} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $vector1 `,` $vector2 ( `,` $format^ )? attr-dict `:`
    type($vector1) `->` type($result)

op SUDotAccSat
  operand vector1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand vector2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand accumulator: SPIRV_Integer
  attribute format: optional SPIRV_PackedVectorFormatAttr
  result result: SPIRV_Integer
  trait SignedOp, UnsignedOp
  trait AllTypesMatch(vector1, vector2) "all of {vector1, vector2} have same type"
  trait AllTypesMatch(accumulator, result) "all of {accumulator, result} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $vector1 `,` $vector2 `,` $accumulator ( `,` $format^ )? attr-dict `:`
    type($vector1) `->` type($result)

op Select
  operand condition: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  operand true_value: SPIRV_SelectType
  operand false_value: SPIRV_SelectType
  result result: SPIRV_SelectType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(true_value, false_value, result) "all of {true_value, false_value, result} have same type"
  trait UsableInSpecConstantOp, SelectLikeOpInterface, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  derived chooses true_value false_value
  format operands attr-dict `:` type($condition) `,` type($result)

op ShiftLeftLogical
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape
  trait AllTypesMatch(operand1, result) "all of {operand1, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($operand1) `,` type($operand2)

op ShiftRightArithmetic
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape
  trait AllTypesMatch(operand1, result) "all of {operand1, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($operand1) `,` type($operand2)

op ShiftRightLogical
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape
  trait AllTypesMatch(operand1, result) "all of {operand1, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($operand1) `,` type($operand2)

op SpecConstant
  attribute sym_name: StrAttr
  attribute default_value: TypedAttrInterface
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait SymbolOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op SpecConstantComposite
  attribute type: TypeAttr
  attribute sym_name: StrAttr
  attribute constituents: SymbolRefArrayAttr
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait SymbolOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op SpecConstantOperation
  result result: AnyType
  region body: blocks(1) "region with 1 blocks"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait SingleBlock, SingleBlockImplicitTerminator(spirv.mlir.yield), QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op Store
  operand ptr: SPIRV_AnyPtr
  operand value: SPIRV_Type
  attribute memory_access: optional SPIRV_MemoryAccessAttr
  attribute alignment: optional int(i32) & min(1) & power_of_two "32-bit signless integer attribute whose value is positive and whose value is a power of two > 0"
  trait AlignmentAttrOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface

op Switch
  operand selector: SPIRV_Integer
  operand defaultOperands: variadic AnyType
  operand targetOperands: variadic(case_operand_segments) AnyType
  attribute literals: optional AnyIntElementsAttr
  attribute case_operand_segments: DenseI32ArrayAttr
  successor defaultTarget
  successor targets: variadic
  trait AttrSizedOperandSegments
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait BranchOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  derived branch defaultTarget with defaultOperands
  derived branch targets with targetOperands
  format $selector `:` type($selector) `,` `[` `\n`
    custom<SwitchOpCases>(ref(type($selector)),$defaultTarget,
    $defaultOperands,
    type($defaultOperands),
    $literals,
    $targets,
    $targetOperands,
    type($targetOperands))
    `]`
    attr-dict

op Transpose
  operand matrix: SPIRV_AnyMatrix
  result result: SPIRV_AnyMatrix
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($matrix) `->` type($result)

op UConvert
  operand operand: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait UnsignedOp, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultShape, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $operand attr-dict `:` type($operand) `to` type($result)

op UDiv
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) | qualified(!spirv.coopmatrix) & element(integer(8) | integer(16) | integer(32) | integer(64)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values"
  trait UnsignedOp, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op UDot
  operand vector1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand vector2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  attribute format: optional SPIRV_PackedVectorFormatAttr
  result result: SPIRV_Integer
  trait UnsignedOp, IsCommutative
  trait AllTypesMatch(vector1, vector2) "all of {vector1, vector2} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $vector1 `,` $vector2 ( `,` $format^ )? attr-dict `:`
    type($vector1) `->` type($result)

op UDotAccSat
  operand vector1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand vector2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand accumulator: SPIRV_Integer
  attribute format: optional SPIRV_PackedVectorFormatAttr
  result result: SPIRV_Integer
  trait UnsignedOp
  trait AllTypesMatch(vector1, vector2) "all of {vector1, vector2} have same type"
  trait AllTypesMatch(accumulator, result) "all of {accumulator, result} have same type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $vector1 `,` $vector2 `,` $accumulator ( `,` $format^ )? attr-dict `:`
    type($vector1) `->` type($result)

op UGreaterThan
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UnsignedOp, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op UGreaterThanEqual
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UnsignedOp, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op ULessThan
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UnsignedOp, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op ULessThanEqual
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait UnsignedOp, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameTypeOperands, SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op UMod
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  trait UnsignedOp, UsableInSpecConstantOp, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(operand1, operand2, result) "all of {operand1, operand2, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($result)

op UMulExtended
  operand operand1: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  operand operand2: integer(8) | integer(16) | integer(32) | integer(64) | vector & not(scalable) & element(integer(8) | integer(16) | integer(32) | integer(64)) & (size(2) | size(3) | size(4) | size(8) | size(16)) "8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16"
  result result: SPIRV_AnyStruct
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsCommutative, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure

op Undef
  result result: SPIRV_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format attr-dict `:` type($result)

op Unordered
  operand operand1: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand operand2: f16 | f32 | f64 | vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  result result: i1 | vector & not(scalable) & element(i1) & (size(2) | size(3) | size(4) | size(8) | size(16)) "bool or fixed-length vector of bool values of length 2/3/4/8/16"
  trait IsCommutative, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait SameOperandsAndResultShape
  trait TypesMatchWith(operand1, result, i1) "type of result to correspond to the `i1` equivalent of the operand"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $operand1 `,` $operand2 `:` type($operand1) attr-dict

op Unreachable
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait IsTerminator, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  format attr-dict

op Variable
  attribute storage_class: SPIRV_StorageClassAttr
  operand initializer: optional AnyType
  result pointer: SPIRV_AnyPtr
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op VectorExtractDynamic
  operand vector: SPIRV_Vector
  operand index: SPIRV_Integer
  result result: SPIRV_Scalar
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(vector, result, element) "type of 'result' matches element type of 'vector'"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)

op VectorInsertDynamic
  operand vector: SPIRV_Vector
  operand component: SPIRV_Scalar
  operand index: SPIRV_Integer
  result result: SPIRV_Vector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(vector, component, element) "type of 'component' matches element type of 'vector'"
  trait AllTypesMatch(vector, result) "all of {vector, result} have same type"
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format $component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)

op VectorShuffle
  operand vector1: SPIRV_Vector
  operand vector2: SPIRV_Vector
  attribute components: I32ArrayAttr
  result result: SPIRV_Vector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {vector1, vector2, result} have same element type" = same(element($vector1), element($vector2)) & same(element($result), element($vector2)) & same(element($result), element($vector1))
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format attr-dict $components $vector1 `,` $vector2 `:`
    type($vector1) `,` type($vector2) `->` type($result)

op VectorTimesMatrix
  operand vector: vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  operand matrix: qualified(!spirv.matrix) & element(f16 | f32 | f64) "Matrix of 16/32/64-bit float values"
  result result: vector & not(scalable) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4) | size(8) | size(16)) "fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {vector, result} have same element type" = same(element($result), element($vector))
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format operands attr-dict `:` type($vector) `,` type($matrix) `->` type($result)

op VectorTimesScalar
  operand vector: vector & min_rank(1) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4)) "vector of 16/32/64-bit float values of length 2/3/4"
  operand scalar: SPIRV_Float
  result result: vector & min_rank(1) & element(f16 | f32 | f64) & (size(2) | size(3) | size(4)) "vector of 16/32/64-bit float values of length 2/3/4"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format operands attr-dict `:` `(` type(operands) `)` `->` type($result)

op func
  attribute function_type: type(function) "type attribute of function type"
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute sym_name: StrAttr
  attribute function_control: SPIRV_FunctionControlAttr
  attribute linkage_attributes: optional SPIRV_LinkageAttributesAttr
  region body: AnyRegion
  trait AutomaticAllocationScope, SymbolOpInterface, ArgAndResultAttrsOpInterface, CallableOpInterface
  trait FunctionOpInterface
  trait PredOpTrait "op must appear in a module-like op's block" = unchecked
  trait IsIsolatedFromAbove, QueryMinVersionInterface, QueryMaxVersionInterface
  trait QueryExtensionInterface, QueryCapabilityInterface
  derived callable body

op mlir.addressof
  attribute variable: FlatSymbolRefAttr
  result pointer: SPIRV_AnyPtr
  trait OpAsmOpInterface
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $variable attr-dict `:` type($pointer)

op mlir.loop
  attribute loop_control: SPIRV_LoopControlAttr
  result results: variadic AnyType
  region body: AnyRegion
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op mlir.merge
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  trait HasParent(spirv.mlir.selection, spirv.mlir.loop), RegionBranchTerminatorOpInterface, ReturnLike
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  derived yields operands
  format attr-dict ($operands^ `:` type($operands))?

op mlir.referenceof
  attribute spec_const: FlatSymbolRefAttr
  result reference: SPIRV_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, QueryMinVersionInterface
  trait QueryMaxVersionInterface, QueryExtensionInterface, QueryCapabilityInterface
  pure
  format $spec_const attr-dict `:` type($reference)

op mlir.selection
  attribute selection_control: SPIRV_SelectionControlAttr
  result results: variadic AnyType
  region body: AnyRegion
  trait PredOpTrait "op must appear in a function-like op's block" = unchecked
  trait QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface

op mlir.yield
  operand operand: AnyType
  trait HasParent(spirv.SpecConstantOperation), ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait IsTerminator, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
  pure
  format attr-dict $operand `:` type($operand)

op module
  attribute addressing_model: SPIRV_AddressingModelAttr
  attribute memory_model: SPIRV_MemoryModelAttr
  attribute vce_triple: optional SPIRV_VerCapExtAttr
  attribute sym_name: optional StrAttr
  region region_0: AnyRegion
  trait IsIsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, SymbolTable
  trait SymbolOpInterface, QueryMinVersionInterface, QueryMaxVersionInterface, QueryExtensionInterface
  trait QueryCapabilityInterface
