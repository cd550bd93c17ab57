affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect linalg

// Unchecked: linalg.batch_matmul: the default of 'indexing_maps'
// Unchecked: linalg.batch_reduce_matmul: the default of 'indexing_maps'
// Unchecked: linalg.matmul: the default of 'indexing_maps'

constraint AffineMapArrayAttr "AffineMap array attribute" = array(affine_map)
constraint AnyRankedTensor "ranked tensor of any type values" = tensor & ranked
constraint AnyRegion "any region" = any
constraint AnyShaped "shaped of any type values" = shaped
constraint AnyTensor "tensor of any type values" = tensor
constraint AnyType "any type" = any
enum BinaryFn i32 "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9" =
  add=0, sub=1, mul=2, div=3, div_unsigned=4, max_signed=5, min_signed=6, max_unsigned=7, min_unsigned=8, powf=9
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
enum ElementwiseKind i32 "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23" =
  exp=0, log=1, abs=2, ceil=3, floor=4, negf=5, reciprocal=6, round=7, sqrt=8, rsqrt=9, square=10, tanh=11, erf=12, add=13, sub=14, mul=15, div=16, div_unsigned=17, max_signed=18, min_signed=19, max_unsigned=20, min_unsigned=21, powf=22, select=23
constraint ElementwiseKindAttr "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23" = #linalg.elementwise_kind
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint Index "index" = index
enum IteratorType i32 "Iterator type" =
  parallel=0, reduction=1
constraint IteratorTypeArrayAttr "Iterator type should be an enum." = array(#linalg.iterator_type)
constraint StrAttr "string attribute" = string
constraint TensorOrMemref "memref of any type values or ranked tensor of any type values" = memref & ranked | tensor & ranked
enum TernaryFn i32 "allowed 32-bit signless integer cases: 0" =
  select=0
enum TypeFn i32 "allowed 32-bit signless integer cases: 0, 1" =
  cast_signed=0, cast_unsigned=1
constraint TypeFnAttr "allowed 32-bit signless integer cases: 0, 1" = #linalg.type_fn
enum UnaryFn i32 "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12" =
  exp=0, log=1, abs=2, ceil=3, floor=4, negf=5, reciprocal=6, round=7, sqrt=8, rsqrt=9, square=10, tanh=11, erf=12
enum WinogradConv2DFmr i32 "allowed 32-bit signless integer cases: 0, 1, 2" =
  F_2_3=0, F_4_3=1, F_2_5=2

attr binary_fn enum BinaryFn named BinaryFnAttr "::mlir::linalg::BinaryFn"
attr elementwise_kind enum ElementwiseKind named ElementwiseKindAttr "::mlir::linalg::ElementwiseKind"
attr iterator_type enum IteratorType named IteratorTypeEnum "::mlir::utils::IteratorType"
attr ternary_fn enum TernaryFn named TernaryFnAttr "::mlir::linalg::TernaryFn"
attr type_fn enum TypeFn named TypeFnAttr "::mlir::linalg::TypeFn"
attr unary_fn enum UnaryFn named UnaryFnAttr "::mlir::linalg::UnaryFn"

op abs
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op add
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op batch_matmul
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute indexing_maps: optional AffineMapArrayAttr
  attribute cast: optional TypeFnAttr default #linalg.type_fn<cast_signed>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op batch_matvec
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op batch_mmt4d
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op batch_reduce_matmul
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute indexing_maps: optional AffineMapArrayAttr
  attribute cast: optional TypeFnAttr default #linalg.type_fn<cast_signed>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op batch_vecmat
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op broadcast
  operand input: TensorOrMemref
  operand init: TensorOrMemref
  attribute dimensions: DenseI64ArrayAttr
  result result: variadic AnyTensor
  region region: blocks(1) "region with 1 blocks"
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait OpAsmOpInterface
  derived tie results to tensors init

op ceil
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op contract
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute indexing_maps: AffineMapArrayAttr
  attribute cast: optional TypeFnAttr default #linalg.type_fn<cast_signed>
  result result_tensors: variadic AnyShaped
  region combiner: blocks(1) "region with 1 blocks"
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op conv_1d
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_1d_ncw_fcw
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_1d_nwc_wcf
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_nchw_fchw
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_nchw_fchw_q
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_ngchw_fgchw
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_ngchw_gfchw
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_ngchw_gfchw_q
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_nhwc_fhwc
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_nhwc_fhwc_q
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_nhwc_hwcf
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_nhwc_hwcf_q
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_nhwgc_gfhwc
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_2d_nhwgc_gfhwc_q
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_3d
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_3d_ncdhw_fcdhw
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_3d_ndhwc_dhwcf
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op conv_3d_ndhwc_dhwcf_q
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op copy
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute cast: optional TypeFnAttr default #linalg.type_fn<cast_signed>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op depthwise_conv_1d_ncw_cw
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_1d_nwc_wc
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_1d_nwc_wcm
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_2d_nchw_chw
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_2d_nhwc_hwc
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_2d_nhwc_hwc_q
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_2d_nhwc_hwcm
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_2d_nhwc_hwcm_q
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_3d_ncdhw_cdhw
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_3d_ndhwc_dhwc
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op depthwise_conv_3d_ndhwc_dhwcm
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op div
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op div_unsigned
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op dot
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op elementwise
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute kind: ElementwiseKindAttr
  attribute indexing_maps: optional AffineMapArrayAttr default []
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op erf
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op exp
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op fill
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, FillOpInterface
  derived tie results to tensors outputs

op fill_rng_2d
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op floor
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op generic
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute indexing_maps: AffineMapArrayAttr
  attribute iterator_types: IteratorTypeArrayAttr
  attribute doc: optional StrAttr
  attribute library_call: optional StrAttr
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait OpAsmOpInterface, AttrSizedOperandSegments
  derived tie results to tensors outputs

op index
  attribute dim: int(i64) & min(0) "64-bit signless integer attribute whose minimum value is 0"
  result result: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $dim attr-dict `:` type($result)

op log
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op map
  operand inputs: variadic TensorOrMemref
  operand init: TensorOrMemref
  result result: variadic AnyTensor
  region mapper: blocks(1) "region with 1 blocks"
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait OpAsmOpInterface
  derived tie results to tensors init

op matmul
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute indexing_maps: optional AffineMapArrayAttr
  attribute cast: optional TypeFnAttr default #linalg.type_fn<cast_signed>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op matvec
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op max
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op min
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op mmt4d
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op mul
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op negf
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op pack
  operand source: AnyRankedTensor
  operand dest: AnyRankedTensor
  operand padding_value: optional AnyType
  attribute outer_dims_perm: optional DenseI64ArrayAttr default array<i64>
  attribute inner_dims_pos: DenseI64ArrayAttr
  operand inner_tiles: variadic Index
  attribute static_inner_tiles: DenseI64ArrayAttr
  result result: AnyRankedTensor
  trait AttrSizedOperandSegments, OpAsmOpInterface, DestinationStyleOpInterface, RelayoutOpInterface
  trait ConditionallySpeculatable, ReifyRankedShapedTypeOpInterface
  trait TypesMatchWith(dest, result, same) "result type matches type of dest"
  pure
  derived tie results to tensors dest
  format $source
    (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?
    (`outer_dims_perm` `=` $outer_dims_perm^)?
    `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=`
    custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)

op pooling_nchw_max
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nchw_sum
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_ncw_max
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_ncw_sum
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_ndhwc_max
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_ndhwc_min
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_ndhwc_sum
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(3)) "64-bit signless int elements attribute of shape [3]" default dense<1> : tensor<3xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nhwc_max
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nhwc_max_unsigned
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nhwc_min
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nhwc_min_unsigned
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nhwc_sum
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(2)) "64-bit signless int elements attribute of shape [2]" default dense<1> : tensor<2xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nwc_max
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nwc_max_unsigned
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nwc_min
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nwc_min_unsigned
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op pooling_nwc_sum
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  attribute strides: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  attribute dilations: optional dense(element(integer | index)) & dense(element(i64)) & dense(shape(1)) "64-bit signless int elements attribute of shape [1]" default dense<1> : tensor<1xi64>
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ConvolutionOpInterface
  derived tie results to tensors outputs

op powf
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op quantized_batch_matmul
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op quantized_matmul
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op reciprocal
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op reduce
  operand inputs: variadic TensorOrMemref
  operand inits: variadic TensorOrMemref
  attribute dimensions: dense_array(i64) & sorted & strictly_sorted "i64 dense array attribute should be in increasing order"
  result result_0: variadic AnyTensor
  region combiner: blocks(1) "region with 1 blocks"
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait OpAsmOpInterface, SameVariadicOperandSize
  derived tie results to tensors inits

op round
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op rsqrt
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op select
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op softmax
  operand input: AnyShaped
  operand output: AnyShaped
  attribute dimension: I64Attr
  result result: variadic AnyRankedTensor
  trait DestinationStyleOpInterface
  trait PredOpTrait "input and output have same element type" = present(operand(1)) & holds(operand(0), shaped) & holds(operand(1), shaped) & same(element(operand(0)), element(operand(1)))
  trait ReifyRankedShapedTypeOpInterface, AggregatedOpInterface, MemoryEffectOpInterface
  trait TilingInterface
  derived tie results to tensors output
  format attr-dict
    `dimension` `(` $dimension `)`
    `ins` `(` $input `:` type($input) `)`
    `outs` `(` $output `:` type($output) `)`
    (`->` type($result)^)?

op sqrt
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op square
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op sub
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op tanh
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments
  derived tie results to tensors outputs

op transpose
  operand input: TensorOrMemref
  operand init: TensorOrMemref
  attribute permutation: DenseI64ArrayAttr
  result result: variadic AnyTensor
  region region: blocks(1) "region with 1 blocks"
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait OpAsmOpInterface
  derived tie results to tensors init

op unpack
  operand source: AnyRankedTensor
  operand dest: AnyRankedTensor
  attribute outer_dims_perm: optional DenseI64ArrayAttr default array<i64>
  attribute inner_dims_pos: DenseI64ArrayAttr
  operand inner_tiles: variadic Index
  attribute static_inner_tiles: DenseI64ArrayAttr
  result result: AnyRankedTensor
  trait OpAsmOpInterface, DestinationStyleOpInterface, RelayoutOpInterface, ConditionallySpeculatable
  trait ReifyRankedShapedTypeOpInterface
  trait TypesMatchWith(dest, result, same) "result type matches type of dest"
  pure
  derived tie results to tensors dest
  format $source
    (`outer_dims_perm` `=` $outer_dims_perm^)?
    `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=`
    custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)

op vecmat
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result result_tensors: variadic AnyRankedTensor
  region region: AnyRegion
  trait SingleBlock
  trait SingleBlockImplicitTerminator("YieldOp")
  trait MemoryEffectOpInterface, ConditionallySpeculatable, HasRecursiveMemoryEffects
  trait DestinationStyleOpInterface, IndexingMapOpInterface, LinalgOp, ReifyRankedShapedTypeOpInterface
  trait AttrSizedOperandSegments, ContractionOpInterface
  derived tie results to tensors outputs

op winograd_filter_transform
  operand filter: tensor & ranked & rank(4) "4D tensor of any type values"
  operand output: tensor & ranked & rank(4) "4D tensor of any type values"
  attribute fmr: WinogradConv2DFmr
  result result: tensor & ranked & rank(4) "4D tensor of any type values"
  trait PredOpTrait "all of {filter, output} have same element type" = same(element($filter), element($output))
  trait DestinationStyleOpInterface, TilingInterface
  derived tie results to tensors output
  format attr-dict
    `fmr` `(` $fmr `)`
    `ins` `(` $filter `:` type($filter) `)`
    `outs` `(` $output `:` type($output) `)`
    `->` type($result)

op winograd_input_transform
  operand input: tensor & ranked & rank(4) "4D tensor of any type values"
  operand output: tensor & ranked & rank(6) "6D tensor of any type values"
  attribute fmr: WinogradConv2DFmr
  result result: tensor & ranked & rank(6) "6D tensor of any type values"
  trait PredOpTrait "all of {input, output} have same element type" = same(element($input), element($output))
  trait DestinationStyleOpInterface, TilingInterface
  derived tie results to tensors output
  format attr-dict
    `fmr` `(` $fmr `)`
    `ins` `(` $input `:` type($input) `)`
    `outs` `(` $output `:` type($output) `)`
    `->` type($result)

op winograd_output_transform
  operand value: tensor & ranked & rank(6) "6D tensor of any type values"
  operand output: tensor & ranked & rank(4) "4D tensor of any type values"
  attribute fmr: WinogradConv2DFmr
  result result: tensor & ranked & rank(4) "4D tensor of any type values"
  trait PredOpTrait "all of {value, output} have same element type" = same(element($output), element($value))
  trait DestinationStyleOpInterface, TilingInterface
  derived tie results to tensors output
  format attr-dict
    `fmr` `(` $fmr `)`
    `ins` `(` $value `:` type($value) `)`
    `outs` `(` $output `:` type($output) `)`
    `->` type($result)

op yield
  operand values: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator
  pure
