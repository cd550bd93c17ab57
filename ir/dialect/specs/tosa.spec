affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect tosa
partial

// Unchecked: tosa.abs: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.abs: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.add: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.add: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.add: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.apply_scale: 'multiplier' must be signless-integer-like
// Unchecked: tosa.apply_scale: 'output' must be signless-integer-like
// Unchecked: tosa.apply_scale: 'shift' must be signless-integer-8-bit-like
// Unchecked: tosa.apply_scale: 'value' must be signless-integer-like
// Unchecked: tosa.argmax: 'input' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.argmax: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.arithmetic_right_shift: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.arithmetic_right_shift: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.arithmetic_right_shift: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.avg_pool2d: 'input' must be 4-d tosa-conformant tensor
// Unchecked: tosa.avg_pool2d: 'input_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.avg_pool2d: 'output' must be 4-d tosa-conformant tensor
// Unchecked: tosa.avg_pool2d: 'output_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.bitwise_and: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_and: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_and: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_not: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_not: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_or: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_or: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_or: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_xor: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_xor: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.bitwise_xor: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.cast: 'input' must be tosa-conformant tensor of number values
// Unchecked: tosa.cast: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.cast_from_block_scaled: 'input_data' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.cast_from_block_scaled: 'input_scale' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.cast_from_block_scaled: 'output_data' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.cast_to_block_scaled: 'input_data' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.cast_to_block_scaled: 'output_data' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.cast_to_block_scaled: 'output_scale' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.ceil: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.ceil: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.clamp: 'input' must be tosa-conformant tensor of number values
// Unchecked: tosa.clamp: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.clz: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.clz: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.concat: 'input1' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.concat: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.cond_if: 'condition' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.cond_if: 'input_list' must be tosa-conformant tensor of number values
// Unchecked: tosa.cond_if: 'output_list' must be tosa-conformant tensor of number values
// Unchecked: tosa.const: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.conv2d: 'bias' must be 1-d tosa-conformant tensor
// Unchecked: tosa.conv2d: 'input' must be 4-d tosa-conformant tensor
// Unchecked: tosa.conv2d: 'input_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.conv2d: 'output' must be 4-d tosa-conformant tensor
// Unchecked: tosa.conv2d: 'weight' must be 4-d tosa-conformant tensor
// Unchecked: tosa.conv2d: 'weight_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.conv3d: 'bias' must be 1-d tosa-conformant tensor
// Unchecked: tosa.conv3d: 'input' must be 5-d tosa-conformant tensor
// Unchecked: tosa.conv3d: 'input_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.conv3d: 'output' must be 5-d tosa-conformant tensor
// Unchecked: tosa.conv3d: 'weight' must be 5-d tosa-conformant tensor
// Unchecked: tosa.conv3d: 'weight_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.cos: 'input1' must be tosa-conformant tensor of floating-point values
// Unchecked: tosa.cos: 'output' must be tosa-conformant tensor of floating-point values
// Unchecked: tosa.custom: 'input_list' must be tosa-conformant tensor of number values
// Unchecked: tosa.custom: 'output_list' must be tosa-conformant tensor of number values
// Unchecked: tosa.depthwise_conv2d: 'bias' must be 1-d tosa-conformant tensor
// Unchecked: tosa.depthwise_conv2d: 'input' must be 4-d tosa-conformant tensor
// Unchecked: tosa.depthwise_conv2d: 'input_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.depthwise_conv2d: 'output' must be 4-d tosa-conformant tensor
// Unchecked: tosa.depthwise_conv2d: 'weight' must be 4-d tosa-conformant tensor
// Unchecked: tosa.depthwise_conv2d: 'weight_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.dim: 'input1' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.equal: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.equal: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.equal: 'output' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.erf: 'input' must be tosa-conformant tensor of number values
// Unchecked: tosa.erf: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.exp: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.exp: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.fft2d: 'input_imag' must be 3-d tosa-conformant tensor
// Unchecked: tosa.fft2d: 'input_real' must be 3-d tosa-conformant tensor
// Unchecked: tosa.fft2d: 'output_imag' must be 3-d tosa-conformant tensor
// Unchecked: tosa.fft2d: 'output_real' must be 3-d tosa-conformant tensor
// Unchecked: tosa.floor: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.floor: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.gather: 'indices' must be tosa-conformant unranked tensor of number values or 2D tensor of 32-bit signless integer or 64-bit signless integer values
// Unchecked: tosa.gather: 'output' must be 3-d tosa-conformant tensor
// Unchecked: tosa.gather: 'values' must be 3-d tosa-conformant tensor
// Unchecked: tosa.greater: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.greater: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.greater: 'output' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.greater_equal: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.greater_equal: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.greater_equal: 'output' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.identity: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.identity: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.intdiv: 'input1' must be tosa-conformant tensor of 32-bit signless integer or 64-bit signless integer values
// Unchecked: tosa.intdiv: 'input2' must be tosa-conformant tensor of 32-bit signless integer or 64-bit signless integer values
// Unchecked: tosa.intdiv: 'output' must be tosa-conformant tensor of 32-bit signless integer or 64-bit signless integer values
// Unchecked: tosa.log: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.log: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.logical_and: 'input1' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_and: 'input2' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_and: 'output' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_left_shift: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.logical_left_shift: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.logical_left_shift: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.logical_not: 'input1' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_not: 'output' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_or: 'input1' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_or: 'input2' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_or: 'output' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_right_shift: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.logical_right_shift: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.logical_right_shift: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.logical_xor: 'input1' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_xor: 'input2' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.logical_xor: 'output' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.matmul: 'a' must be 3-d tosa-conformant tensor
// Unchecked: tosa.matmul: 'a_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.matmul: 'b' must be 3-d tosa-conformant tensor
// Unchecked: tosa.matmul: 'b_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.matmul: 'output' must be 3-d tosa-conformant tensor
// Unchecked: tosa.matmul_t_block_scaled: 'a_data' must be tosa-conformant unranked tensor of micro-scaling format number values or 3D tensor of micro-scaling format number values
// Unchecked: tosa.matmul_t_block_scaled: 'a_scale' must be tosa-conformant unranked tensor of micro-scaling format scale number values or 3D tensor of micro-scaling format scale number values
// Unchecked: tosa.matmul_t_block_scaled: 'b_data' must be tosa-conformant unranked tensor of micro-scaling format number values or 3D tensor of micro-scaling format number values
// Unchecked: tosa.matmul_t_block_scaled: 'b_scale' must be tosa-conformant unranked tensor of micro-scaling format scale number values or 3D tensor of micro-scaling format scale number values
// Unchecked: tosa.matmul_t_block_scaled: 'output_data' must be 3-d tosa-conformant tensor
// Unchecked: tosa.max_pool2d: 'input' must be 4-d tosa-conformant tensor
// Unchecked: tosa.max_pool2d: 'output' must be 4-d tosa-conformant tensor
// Unchecked: tosa.maximum: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.maximum: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.maximum: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.minimum: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.minimum: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.minimum: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.mul: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.mul: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.mul: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.mul: 'shift' must be tosa-conformant unranked tensor of 8-bit signless integer values or tosa-conformant scalar tensor of 8-bit signless integer values
// Unchecked: tosa.negate: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.negate: 'input1_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.negate: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.negate: 'output_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.pad: 'input1' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.pad: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.pad: 'pad_const' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of number values
// Unchecked: tosa.pow: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.pow: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.pow: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.reciprocal: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.reciprocal: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.reduce_all: 'input' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_all: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_any: 'input' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_any: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_max: 'input' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_max: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_min: 'input' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_min: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_product: 'input' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_product: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_sum: 'input' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reduce_sum: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.rescale: 'input' must be tosa-conformant tensor of number values
// Unchecked: tosa.rescale: 'input_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.rescale: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.rescale: 'output_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.reshape: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.reshape: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.resize: 'border' must be Tosa shape type of rank 2
// Unchecked: tosa.resize: 'input' must be 4-d tosa-conformant tensor
// Unchecked: tosa.resize: 'offset' must be Tosa shape type of rank 2
// Unchecked: tosa.resize: 'output' must be 4-d tosa-conformant tensor
// Unchecked: tosa.resize: 'scale' must be Tosa shape type of rank 4
// Unchecked: tosa.reverse: 'input1' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.reverse: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.rfft2d: 'input_real' must be 3-d tosa-conformant tensor
// Unchecked: tosa.rfft2d: 'output_imag' must be 3-d tosa-conformant tensor
// Unchecked: tosa.rfft2d: 'output_real' must be 3-d tosa-conformant tensor
// Unchecked: tosa.rsqrt: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.rsqrt: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.scatter: 'indices' must be tosa-conformant unranked tensor of number values or 2D tensor of 32-bit signless integer or 64-bit signless integer values
// Unchecked: tosa.scatter: 'input' must be 3-d tosa-conformant tensor
// Unchecked: tosa.scatter: 'values_in' must be 3-d tosa-conformant tensor
// Unchecked: tosa.scatter: 'values_out' must be 3-d tosa-conformant tensor
// Unchecked: tosa.select: 'input1' must be tosa-conformant tensor of 1-bit signless integer values
// Unchecked: tosa.select: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.select: 'input3' must be tosa-conformant tensor of number values
// Unchecked: tosa.select: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.sigmoid: 'input' must be tosa-conformant tensor of number values
// Unchecked: tosa.sigmoid: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.sin: 'input1' must be tosa-conformant tensor of floating-point values
// Unchecked: tosa.sin: 'output' must be tosa-conformant tensor of floating-point values
// Unchecked: tosa.slice: 'input1' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.slice: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.slice_shape: 'size' must be tosa-conformant unranked tensor of 32-bit signless integer values or tosa-conformant scalar tensor of 32-bit signless integer values
// Unchecked: tosa.slice_shape: 'start' must be tosa-conformant unranked tensor of 32-bit signless integer values or tosa-conformant scalar tensor of 32-bit signless integer values
// Unchecked: tosa.sub: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.sub: 'input2' must be tosa-conformant tensor of number values
// Unchecked: tosa.sub: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.table: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.table: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.table: 'table' must be 1-d tosa-conformant tensor
// Unchecked: tosa.tanh: 'input' must be tosa-conformant tensor of number values
// Unchecked: tosa.tanh: 'output' must be tosa-conformant tensor of number values
// Unchecked: tosa.tile: 'input1' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.tile: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.transpose: 'input1' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.transpose: 'output' must be tosa-conformant tensor of at least rank 1
// Unchecked: tosa.transpose_conv2d: 'bias' must be 1-d tosa-conformant tensor
// Unchecked: tosa.transpose_conv2d: 'input' must be 4-d tosa-conformant tensor
// Unchecked: tosa.transpose_conv2d: 'input_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.transpose_conv2d: 'output' must be 4-d tosa-conformant tensor
// Unchecked: tosa.transpose_conv2d: 'weight' must be 4-d tosa-conformant tensor
// Unchecked: tosa.transpose_conv2d: 'weight_zp' must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values
// Unchecked: tosa.variable_read: 'output1' must be tosa-conformant tensor of number values
// Unchecked: tosa.variable_write: 'input1' must be tosa-conformant tensor of number values
// Unchecked: tosa.while_loop: 'input_list' must be tosa-conformant tensor of number values
// Unchecked: tosa.while_loop: 'output_list' must be tosa-conformant tensor of number values
// Unchecked: tosa.yield: 'inputs' must be tosa-conformant tensor of number values

constraint AnyAttr "any attribute" = any
enum BlockSize i32 "Block size for the block_scaled formats" =
  BLOCK_SIZE_32=32
constraint BoolAttr "bool attribute" = bool
constraint DenseI32ArrayAttr "i32 dense array attribute" = dense_array(i32)
constraint ElementsAttr "constant vector/tensor attribute" = elements
enum Extension i32 "supported TOSA extensions" =
  none=0, int16=1, int4=2, bf16=3, fp8e4m3=4, fp8e5m2=5, fft=6, variable=7, controlflow=8, doubleround=9, inexactround=10, dynamic=11, mxfp=12, int64=13, shape=14
constraint I32Attr "32-bit signless integer attribute" = int(i32)
constraint IndexElementsAttr "index elements attribute" = dense(element(integer | index)) & dense(element(index))
enum Level i32 "supported TOSA levels" =
  none=0, 8k=1
enum NanPropagationMode i32 "Supported NaN propagation strategies" =
  PROPAGATE=1, IGNORE=2
enum Profile i32 "supported TOSA profiles" =
  pro_int=1, pro_fp=2, none=0
constraint Rank2TosaShape "Tosa shape type of rank 2" = unchecked
constraint Rank4TosaShape "Tosa shape type of rank 4" = unchecked
enum ResizeMode i32 "Supported resize/upsampling strategies" =
  NEAREST_NEIGHBOR=1, BILINEAR=2
enum RoundingMode i32 "Supported rounding modes" =
  SINGLE_ROUND=1, INEXACT_ROUND=2, DOUBLE_ROUND=3
enum SpecificationVersion i32 "TOSA specification version" =
  "1.0"=0, "1.1.draft"=1
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name
constraint Tosa_1DInt16Or32Tensor "1D tensor of 16-bit signless integer or 32-bit signless integer values" = tensor & ranked & rank(1) & element(i16 | i32)
constraint Tosa_1DInt8Tensor "1D tensor of 8-bit signless integer values" = tensor & ranked & rank(1) & element(i8)
constraint Tosa_BlockSizeAttr "Block size for the block_scaled formats" = #tosa.block_size
constraint Tosa_FloatTensor "tosa-conformant tensor of floating-point values" = tensor & (tensor & ranked & unchecked | tensor & not(ranked)) & element(float)
constraint Tosa_I1Tensor "tosa-conformant tensor of 1-bit signless integer values" = tensor & (tensor & ranked & unchecked | tensor & not(ranked)) & element(i1)
constraint Tosa_IndexTensor2D "tosa-conformant unranked tensor of number values or 2D tensor of 32-bit signless integer or 64-bit signless integer values" = tensor & not(ranked) & element(unsigned | signless | unchecked | float | !tosa.mxint8) | tensor & ranked & unchecked & rank(2) & element(i32 | i64)
constraint Tosa_Int32Or64Tensor "tosa-conformant tensor of 32-bit signless integer or 64-bit signless integer values" = tensor & (tensor & ranked & unchecked | tensor & not(ranked)) & element(i32 | i64)
constraint Tosa_Int8Like "signless-integer-8-bit-like" = i8 | vector & min_rank(1) & element(i8) | tensor & (tensor & ranked & unchecked | tensor & not(ranked)) & element(i8)
constraint Tosa_IntArrayAttr2 "i64 dense array attribute with exactly 2 elements" = dense_array(i64) & count(2)
constraint Tosa_IntArrayAttr3 "i64 dense array attribute with exactly 3 elements" = dense_array(i64) & count(3)
constraint Tosa_IntArrayAttr4 "i64 dense array attribute with exactly 4 elements" = dense_array(i64) & count(4)
constraint Tosa_IntArrayAttr6 "i64 dense array attribute with exactly 6 elements" = dense_array(i64) & count(6)
constraint Tosa_IntLike "signless-integer-like" = unsigned | signless | vector & min_rank(1) & element(unsigned | signless) | tensor & (tensor & ranked & unchecked | tensor & not(ranked)) & element(unsigned | signless)
constraint Tosa_IntOrFloatAttr "arbitrary integer attribute or arbitrary float attribute" = int | real
constraint Tosa_MXFPDataTensor3D "tosa-conformant unranked tensor of micro-scaling format number values or 3D tensor of micro-scaling format number values" = tensor & not(ranked) & element(f8E4M3FN | f8E5M2 | f4E2M1FN | f6E2M3FN | f6E3M2FN | !tosa.mxint8) | tensor & ranked & unchecked & rank(3) & element(f8E4M3FN | f8E5M2 | f4E2M1FN | f6E2M3FN | f6E3M2FN | !tosa.mxint8)
constraint Tosa_MXFPDataTensorAtLeast1D "tosa-conformant tensor of at least rank 1" = tensor & not(ranked) & element(f8E4M3FN | f8E5M2 | f4E2M1FN | f6E2M3FN | f6E3M2FN | !tosa.mxint8) | tensor & ranked & unchecked & min_rank(1) & element(f8E4M3FN | f8E5M2 | f4E2M1FN | f6E2M3FN | f6E3M2FN | !tosa.mxint8)
constraint Tosa_MXFPScaleTensor3D "tosa-conformant unranked tensor of micro-scaling format scale number values or 3D tensor of micro-scaling format scale number values" = tensor & not(ranked) & element(f8E8M0FNU) | tensor & ranked & unchecked & rank(3) & element(f8E8M0FNU)
constraint Tosa_MXFPScaleTensorAtLeast1D "tosa-conformant tensor of at least rank 1" = tensor & not(ranked) & element(f8E8M0FNU) | tensor & ranked & unchecked & min_rank(1) & element(f8E8M0FNU)
constraint Tosa_NanPropagationModeAttr "Supported NaN propagation strategies" = #tosa.nan_mode
constraint Tosa_ResizeModeAttr "Supported resize/upsampling strategies" = #tosa.resize_mode
constraint Tosa_RoundingModeAttr "Supported rounding modes" = #tosa.rounding_mode
constraint Tosa_ScalarInt32Tensor "tosa-conformant unranked tensor of 32-bit signless integer values or tosa-conformant scalar tensor of 32-bit signless integer values" = tensor & not(ranked) & element(i32) | tensor & ranked & unchecked & rank(1) & element(i32)
constraint Tosa_ScalarInt8Tensor "tosa-conformant unranked tensor of 8-bit signless integer values or tosa-conformant scalar tensor of 8-bit signless integer values" = tensor & not(ranked) & element(i8) | tensor & ranked & unchecked & rank(1) & element(i8)
constraint Tosa_ScalarIntOrFloatTensor "tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values" = tensor & not(ranked) & element(unsigned | signless | float) | tensor & ranked & unchecked & rank(1) & element(unsigned | signless | float)
constraint Tosa_ScalarTensor "tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of number values" = tensor & not(ranked) & element(unsigned | signless | float) | tensor & ranked & unchecked & rank(1) & element(unsigned | signless | unchecked | float | !tosa.mxint8)
constraint Tosa_Shape "Shape with static rank and Index element type" = !tosa.shape
constraint Tosa_Tensor "tosa-conformant tensor of number values" = tensor & (tensor & ranked & unchecked | tensor & not(ranked)) & element(unsigned | signless | unchecked | float | !tosa.mxint8)
constraint Tosa_Tensor1D "1-d tosa-conformant tensor" = tensor & not(ranked) & element(unsigned | signless | unchecked | float | !tosa.mxint8) | tensor & ranked & unchecked & rank(1) & element(unsigned | signless | unchecked | float | !tosa.mxint8)
constraint Tosa_Tensor3D "3-d tosa-conformant tensor" = tensor & not(ranked) & element(unsigned | signless | unchecked | float | !tosa.mxint8) | tensor & ranked & unchecked & rank(3) & element(unsigned | signless | unchecked | float | !tosa.mxint8)
constraint Tosa_Tensor4D "4-d tosa-conformant tensor" = tensor & not(ranked) & element(unsigned | signless | unchecked | float | !tosa.mxint8) | tensor & ranked & unchecked & rank(4) & element(unsigned | signless | unchecked | float | !tosa.mxint8)
constraint Tosa_Tensor5D "5-d tosa-conformant tensor" = tensor & not(ranked) & element(unsigned | signless | unchecked | float | !tosa.mxint8) | tensor & ranked & unchecked & rank(5) & element(unsigned | signless | unchecked | float | !tosa.mxint8)
constraint Tosa_TensorAtLeast1D "tosa-conformant tensor of at least rank 1" = tensor & not(ranked) & element(unsigned | signless | unchecked | float | !tosa.mxint8) | tensor & ranked & unchecked & min_rank(1) & element(unsigned | signless | unchecked | float | !tosa.mxint8)
constraint TypeAttr "any type attribute" = type(any)

attr block_size enum BlockSize named Tosa_BlockSizeAttr "::mlir::tosa::BlockSize"
attr conv_quant
  parameter input_zp: integer
  parameter weight_zp: integer
  format `<` struct(params) `>`
attr ext enum Extension named Tosa_ExtensionAttr "::mlir::tosa::Extension"
attr level enum Level named Tosa_LevelAttr "::mlir::tosa::Level"
attr matmul_quant
  parameter a_zp: integer
  parameter b_zp: integer
  format `<` struct(params) `>`
attr nan_mode enum NanPropagationMode named Tosa_NanPropagationModeAttr "::mlir::tosa::NanPropagationMode"
attr pad_quant
  parameter input_zp: integer
  format `<` struct(params) `>`
attr prof enum Profile named Tosa_ProfileAttr "::mlir::tosa::Profile"
attr resize_mode enum ResizeMode named Tosa_ResizeModeAttr "::mlir::tosa::ResizeMode"
attr rounding_mode enum RoundingMode named Tosa_RoundingModeAttr "::mlir::tosa::RoundingMode"
attr specification_version enum SpecificationVersion named Tosa_SpecificationVersion "::mlir::tosa::SpecificationVersion"
attr target_env
  parameter specification_version: SpecificationVersion
  parameter level: Level
  parameter profiles: list(Profile)
  parameter extensions: list(Extension)
  format `<` `specification_version` `=` $specification_version `,` `level` `=` $level `,` `profiles` `=` `[` $profiles `]` `,` `extensions` `=` `[` $extensions `]` `>`
attr unary_quant
  parameter input_zp: integer
  parameter output_zp: integer
  format `<` struct(params) `>`
type mxint8
type shape
  parameter rank: integer
  format `<` $rank `>`

op abs
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op add
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op add_shape
  operand input1: Tosa_Shape
  operand input2: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op apply_scale
  operand value: Tosa_IntLike
  operand multiplier: Tosa_IntLike
  operand shift: Tosa_Int8Like
  attribute rounding_mode: Tosa_RoundingModeAttr
  result output: Tosa_IntLike
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, VectorUnrollOpInterface, Elementwise
  trait Scalarizable, Vectorizable, Tensorizable, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure

op argmax
  operand input: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  attribute nan_mode: Tosa_NanPropagationModeAttr default #tosa.nan_mode<PROPAGATE>
  result output: Tosa_Tensor
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure

op arithmetic_right_shift
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  attribute round: BoolAttr
  result output: Tosa_Tensor
  trait SameOperandsAndResultElementType, InferShapedTypeOpInterface, ResultsBroadcastableShape
  trait TosaElementwiseOperator, SameOperandsAndResultRank, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op avg_pool2d
  operand input: Tosa_Tensor4D
  operand input_zp: Tosa_ScalarIntOrFloatTensor
  operand output_zp: Tosa_ScalarIntOrFloatTensor
  attribute kernel: Tosa_IntArrayAttr2
  attribute stride: Tosa_IntArrayAttr2
  attribute pad: Tosa_IntArrayAttr4
  attribute acc_type: type(any) & type(i32 | i48 | f16 | f32) "type attribute of 32-bit signless integer or 48-bit signless integer or 16-bit float or 32-bit float"
  result output: Tosa_Tensor4D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_and
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_not
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_or
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op bitwise_xor
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op cast
  operand input: Tosa_Tensor
  result output: Tosa_Tensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait InferShapedTypeOpInterface, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op cast_from_block_scaled
  operand input_data: Tosa_MXFPDataTensorAtLeast1D
  operand input_scale: Tosa_MXFPScaleTensorAtLeast1D
  attribute block_size: Tosa_BlockSizeAttr
  result output_data: Tosa_TensorAtLeast1D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure

op cast_to_block_scaled
  operand input_data: Tosa_TensorAtLeast1D
  attribute block_size: Tosa_BlockSizeAttr
  result output_data: Tosa_MXFPDataTensorAtLeast1D
  result output_scale: Tosa_MXFPScaleTensorAtLeast1D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure

op ceil
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op clamp
  operand input: Tosa_Tensor
  attribute min_val: Tosa_IntOrFloatAttr
  attribute max_val: Tosa_IntOrFloatAttr
  attribute nan_mode: Tosa_NanPropagationModeAttr default #tosa.nan_mode<PROPAGATE>
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure

op clz
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op concat
  operand input1: variadic Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  result output: Tosa_TensorAtLeast1D
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, InferTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op concat_shape
  operand input: variadic Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperator, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op cond_if
  operand condition: Tosa_I1Tensor
  operand input_list: variadic Tosa_Tensor
  result output_list: variadic Tosa_Tensor
  region then_graph: blocks(1) "region with 1 blocks"
  region else_graph: blocks(1) "region with 1 blocks"
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, SingleBlock
  trait SingleBlockImplicitTerminator(tosa.yield), HasRecursiveMemoryEffects, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  recursive

op const
  attribute values: ElementsAttr
  result output: Tosa_Tensor
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {values, output} have same shape" = same(shape_of($output), shape_of($values))
  trait FirstAttrDerivedResultType, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  trait GenericFormOnly

op const_shape
  attribute values: IndexElementsAttr
  result output: Tosa_Shape
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperator, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op conv2d
  operand input: Tosa_Tensor4D
  operand weight: Tosa_Tensor4D
  operand bias: Tosa_Tensor1D
  operand input_zp: Tosa_ScalarIntOrFloatTensor
  operand weight_zp: Tosa_ScalarIntOrFloatTensor
  attribute pad: Tosa_IntArrayAttr4
  attribute stride: Tosa_IntArrayAttr2
  attribute dilation: Tosa_IntArrayAttr2
  attribute acc_type: type(any) & type(i32 | i48 | f16 | f32) "type attribute of 32-bit signless integer or 48-bit signless integer or 16-bit float or 32-bit float"
  attribute local_bound: optional BoolAttr default false
  result output: Tosa_Tensor4D
  trait SameVariadicOperandSize, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op conv3d
  operand input: Tosa_Tensor5D
  operand weight: Tosa_Tensor5D
  operand bias: Tosa_Tensor1D
  operand input_zp: Tosa_ScalarIntOrFloatTensor
  operand weight_zp: Tosa_ScalarIntOrFloatTensor
  attribute pad: Tosa_IntArrayAttr6
  attribute stride: Tosa_IntArrayAttr3
  attribute dilation: Tosa_IntArrayAttr3
  attribute acc_type: type(any) & type(i32 | i48 | f16 | f32) "type attribute of 32-bit signless integer or 48-bit signless integer or 16-bit float or 32-bit float"
  attribute local_bound: optional BoolAttr default false
  result output: Tosa_Tensor5D
  trait SameVariadicOperandSize, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op cos
  operand input1: Tosa_FloatTensor
  result output: Tosa_FloatTensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op custom
  attribute operator_name: StrAttr
  attribute domain_name: StrAttr
  attribute implementation_attrs: StrAttr
  operand input_list: variadic Tosa_Tensor
  result output_list: variadic Tosa_Tensor
  trait TosaOp, QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  format operands attr-dict `:` functional-type(operands, results)

op depthwise_conv2d
  operand input: Tosa_Tensor4D
  operand weight: Tosa_Tensor4D
  operand bias: Tosa_Tensor1D
  operand input_zp: Tosa_ScalarIntOrFloatTensor
  operand weight_zp: Tosa_ScalarIntOrFloatTensor
  attribute pad: Tosa_IntArrayAttr4
  attribute stride: Tosa_IntArrayAttr2
  attribute dilation: Tosa_IntArrayAttr2
  attribute acc_type: type(any) & type(i32 | i48 | f16 | f32) "type attribute of 32-bit signless integer or 48-bit signless integer or 16-bit float or 32-bit float"
  attribute local_bound: optional BoolAttr default false
  result output: Tosa_Tensor4D
  trait SameVariadicOperandSize, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op dim
  operand input1: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperator, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op div_ceil_shape
  operand input1: Tosa_Shape
  operand input2: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op div_floor_shape
  operand input1: Tosa_Shape
  operand input2: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op equal
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_I1Tensor
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferTensorType, IsCommutative
  trait SameOperandsElementType, ResultsBroadcastableShape, TosaElementwiseOperator
  trait SameOperandsAndResultRank, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op erf
  operand input: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op exp
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op exp2_shape
  operand input: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op fft2d
  operand input_real: Tosa_Tensor3D
  operand input_imag: Tosa_Tensor3D
  attribute inverse: BoolAttr
  attribute local_bound: optional BoolAttr default false
  result output_real: Tosa_Tensor3D
  result output_imag: Tosa_Tensor3D
  trait SameOperandsAndResultElementType, SameOperandsAndResultShape, ResultsAreFloatLike
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op floor
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op gather
  operand values: Tosa_Tensor3D
  operand indices: Tosa_IndexTensor2D
  result output: Tosa_Tensor3D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op greater
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_I1Tensor
  trait SameOperandsElementType, InferShapedTypeOpInterface, ResultsBroadcastableShape
  trait TosaElementwiseOperator, SameOperandsAndResultRank, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op greater_equal
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_I1Tensor
  trait SameOperandsElementType, InferShapedTypeOpInterface, ResultsBroadcastableShape
  trait TosaElementwiseOperator, SameOperandsAndResultRank, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op identity
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, InferShapedTypeOpInterface, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op intdiv
  operand input1: Tosa_Int32Or64Tensor
  operand input2: Tosa_Int32Or64Tensor
  result output: Tosa_Int32Or64Tensor
  trait SameOperandsAndResultElementType, InferShapedTypeOpInterface, ResultsBroadcastableShape
  trait TosaElementwiseOperator, SameOperandsAndResultRank, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op log
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op log2_ceil_shape
  operand input: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op log2_floor_shape
  operand input: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op logical_and
  operand input1: Tosa_I1Tensor
  operand input2: Tosa_I1Tensor
  result output: Tosa_I1Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op logical_left_shift
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultElementType, InferShapedTypeOpInterface, ResultsBroadcastableShape
  trait TosaElementwiseOperator, SameOperandsAndResultRank, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op logical_not
  operand input1: Tosa_I1Tensor
  result output: Tosa_I1Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op logical_or
  operand input1: Tosa_I1Tensor
  operand input2: Tosa_I1Tensor
  result output: Tosa_I1Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op logical_right_shift
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultElementType, InferShapedTypeOpInterface, ResultsBroadcastableShape
  trait TosaElementwiseOperator, SameOperandsAndResultRank, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op logical_xor
  operand input1: Tosa_I1Tensor
  operand input2: Tosa_I1Tensor
  result output: Tosa_I1Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op matmul
  operand a: Tosa_Tensor3D
  operand b: Tosa_Tensor3D
  operand a_zp: Tosa_ScalarIntOrFloatTensor
  operand b_zp: Tosa_ScalarIntOrFloatTensor
  result output: Tosa_Tensor3D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op matmul_t_block_scaled
  operand a_data: Tosa_MXFPDataTensor3D
  operand a_scale: Tosa_MXFPScaleTensor3D
  operand b_data: Tosa_MXFPDataTensor3D
  operand b_scale: Tosa_MXFPScaleTensor3D
  attribute block_size: Tosa_BlockSizeAttr
  result output_data: Tosa_Tensor3D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure

op max_pool2d
  operand input: Tosa_Tensor4D
  attribute kernel: Tosa_IntArrayAttr2
  attribute stride: Tosa_IntArrayAttr2
  attribute pad: Tosa_IntArrayAttr4
  attribute nan_mode: Tosa_NanPropagationModeAttr default #tosa.nan_mode<PROPAGATE>
  result output: Tosa_Tensor4D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure

op max_shape
  operand input1: Tosa_Shape
  operand input2: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op maximum
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  attribute nan_mode: Tosa_NanPropagationModeAttr default #tosa.nan_mode<PROPAGATE>
  result output: Tosa_Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure

op min_shape
  operand input1: Tosa_Shape
  operand input2: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op minimum
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  attribute nan_mode: Tosa_NanPropagationModeAttr default #tosa.nan_mode<PROPAGATE>
  result output: Tosa_Tensor
  trait IsCommutative, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure

op mod_shape
  operand input1: Tosa_Shape
  operand input2: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op mul
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  operand shift: Tosa_ScalarInt8Tensor
  result output: Tosa_Tensor
  trait InferShapedTypeOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op mul_shape
  operand input1: Tosa_Shape
  operand input2: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op negate
  operand input1: Tosa_Tensor
  operand input1_zp: Tosa_ScalarIntOrFloatTensor
  operand output_zp: Tosa_ScalarIntOrFloatTensor
  result output: Tosa_Tensor
  trait TosaElementwiseOperator, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op pad
  operand input1: Tosa_TensorAtLeast1D
  operand padding: Tosa_Shape
  operand pad_const: Tosa_ScalarTensor
  result output: Tosa_TensorAtLeast1D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op pow
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultElementType, InferShapedTypeOpInterface, ResultsBroadcastableShape
  trait TosaElementwiseOperator, SameOperandsAndResultRank, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op reciprocal
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op reduce_all
  operand input: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  result output: Tosa_TensorAtLeast1D
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, InferTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op reduce_any
  operand input: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  result output: Tosa_TensorAtLeast1D
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, InferTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op reduce_max
  operand input: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  attribute nan_mode: Tosa_NanPropagationModeAttr default #tosa.nan_mode<PROPAGATE>
  result output: Tosa_TensorAtLeast1D
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, InferTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure

op reduce_min
  operand input: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  attribute nan_mode: Tosa_NanPropagationModeAttr default #tosa.nan_mode<PROPAGATE>
  result output: Tosa_TensorAtLeast1D
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, InferTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure

op reduce_product
  operand input: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  result output: Tosa_TensorAtLeast1D
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, InferTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op reduce_sum
  operand input: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  result output: Tosa_TensorAtLeast1D
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, InferTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op rescale
  operand input: Tosa_Tensor
  operand multiplier: Tosa_1DInt16Or32Tensor
  operand shift: Tosa_1DInt8Tensor
  operand input_zp: Tosa_ScalarIntOrFloatTensor
  operand output_zp: Tosa_ScalarIntOrFloatTensor
  attribute scale32: BoolAttr
  attribute rounding_mode: Tosa_RoundingModeAttr
  attribute per_channel: BoolAttr
  attribute input_unsigned: BoolAttr
  attribute output_unsigned: BoolAttr
  result output: Tosa_Tensor
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure

op reshape
  operand input1: Tosa_Tensor
  operand shape: Tosa_Shape
  result output: Tosa_Tensor
  trait InferTypeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, InferTensorType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op resize
  operand input: Tosa_Tensor4D
  operand scale: Rank4TosaShape
  operand offset: Rank2TosaShape
  operand border: Rank2TosaShape
  attribute mode: Tosa_ResizeModeAttr
  result output: Tosa_Tensor4D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure

op reverse
  operand input1: Tosa_TensorAtLeast1D
  attribute axis: I32Attr
  result output: Tosa_TensorAtLeast1D
  trait InferShapedTypeOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op rfft2d
  operand input_real: Tosa_Tensor3D
  attribute local_bound: optional BoolAttr default false
  result output_real: Tosa_Tensor3D
  result output_imag: Tosa_Tensor3D
  trait SameOperandsAndResultElementType, ResultsAreFloatLike, InferShapedTypeOpInterface
  trait InferShapedTypeOpAdaptor, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op rsqrt
  operand input1: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op scatter
  operand values_in: Tosa_Tensor3D
  operand indices: Tosa_IndexTensor2D
  operand input: Tosa_Tensor3D
  result values_out: Tosa_Tensor3D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op select
  operand input1: Tosa_I1Tensor
  operand input2: Tosa_Tensor
  operand input3: Tosa_Tensor
  result output: Tosa_Tensor
  trait InferShapedTypeOpInterface, ResultsBroadcastableShape, TosaElementwiseOperator
  trait SameOperandsAndResultRank, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op sigmoid
  operand input: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op sin
  operand input1: Tosa_FloatTensor
  result output: Tosa_FloatTensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op slice
  operand input1: Tosa_TensorAtLeast1D
  operand start: Tosa_Shape
  operand size: Tosa_Shape
  result output: Tosa_TensorAtLeast1D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op slice_shape
  operand input: Tosa_Shape
  operand start: Tosa_ScalarInt32Tensor
  operand size: Tosa_ScalarInt32Tensor
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperator, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op sub
  operand input1: Tosa_Tensor
  operand input2: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultElementType, InferShapedTypeOpInterface, ResultsBroadcastableShape
  trait TosaElementwiseOperator, SameOperandsAndResultRank, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op sub_shape
  operand input1: Tosa_Shape
  operand input2: Tosa_Shape
  result output: Tosa_Shape
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaShapeOperatorWithSameRanks
  trait TosaShapeOperator, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op table
  operand input1: Tosa_Tensor
  operand table: Tosa_Tensor1D
  result output: Tosa_Tensor
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op tanh
  operand input: Tosa_Tensor
  result output: Tosa_Tensor
  trait SameOperandsAndResultShape, SameOperandsAndResultElementType, InferShapedTypeOpInterface
  trait ResultsBroadcastableShape, TosaElementwiseOperator, SameOperandsAndResultRank
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op tile
  operand input1: Tosa_TensorAtLeast1D
  operand multiples: Tosa_Shape
  result output: Tosa_TensorAtLeast1D
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op transpose
  operand input1: Tosa_TensorAtLeast1D
  attribute perms: DenseI32ArrayAttr
  result output: Tosa_TensorAtLeast1D
  trait ReifyRankedShapedTypeOpInterface
  trait PredOpTrait "all of {input1, output} have same element type" = same(element($input1), element($output))
  trait InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op transpose_conv2d
  operand input: Tosa_Tensor4D
  operand weight: Tosa_Tensor4D
  operand bias: Tosa_Tensor1D
  operand input_zp: Tosa_ScalarIntOrFloatTensor
  operand weight_zp: Tosa_ScalarIntOrFloatTensor
  attribute out_pad: Tosa_IntArrayAttr4
  attribute stride: Tosa_IntArrayAttr2
  attribute acc_type: type(any) & type(i32 | i48 | f16 | f32) "type attribute of 32-bit signless integer or 48-bit signless integer or 16-bit float or 32-bit float"
  attribute local_bound: optional BoolAttr default false
  result output: Tosa_Tensor4D
  trait SameVariadicOperandSize, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp, QueryProfileInterface
  trait QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format operands attr-dict `:` functional-type(operands, results)

op variable
  attribute sym_name: SymbolNameAttr
  attribute var_shape: IndexElementsAttr
  attribute type: TypeAttr
  attribute initial_value: optional AnyAttr
  trait SymbolOpInterface, TosaOp, QueryProfileInterface, QueryExtensionInterface
  trait TosaResolvableShapeOperands
  format $sym_name
    attr-dict
    custom<VariableOpTypeOrInitialValue>($var_shape, $type, $initial_value)

op variable_read
  attribute name: SymbolNameAttr
  result output1: Tosa_Tensor
  trait TosaOp, QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  format $name attr-dict `:` type($output1)

op variable_write
  attribute name: SymbolNameAttr
  operand input1: Tosa_Tensor
  trait TosaOp, QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  format $name attr-dict `,` $input1 `:` type($input1)

op while_loop
  operand input_list: variadic Tosa_Tensor
  result output_list: variadic Tosa_Tensor
  region cond_graph: blocks(1) "region with 1 blocks"
  region body_graph: blocks(1) "region with 1 blocks"
  trait LoopLikeOpInterface, InferShapedTypeOpInterface, InferShapedTypeOpAdaptor, SingleBlock
  trait SingleBlockImplicitTerminator(tosa.yield), HasRecursiveMemoryEffects, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  recursive

op yield
  operand inputs: variadic Tosa_Tensor
  trait IsTerminator, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, TosaOp
  trait QueryProfileInterface, QueryExtensionInterface, TosaResolvableShapeOperands
  pure
  format $inputs attr-dict `:` type($inputs)
