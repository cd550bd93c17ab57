affinity-spec 1
// PyTorch's operators, which share one syntax. An operator that is not listed is read all the same, with unknown effects.
dialect torch

template Operator
  operand operands: variadic AnyType
  result results: variadic AnyType
  format ($operands^ attr-dict `:` type($operands) (`->` type($results)^)?) : (attr-dict `:` type($results))?

op aten.* prim.* prims.* quantized.* quantized_decomposed.* torchvision.* onnx.* valsem.* c10d_functional.* _c10d_functional.*
  use Operator

op hop_flex_attention
  use Operator
  attribute enable_gqa: optional BoolAttr
  attribute score_mod_fn: optional FlatSymbolRefAttr
  attribute mask_mod_fn: optional FlatSymbolRefAttr

// # Operators that compute new values from their operands

template Functional
  use Operator
  trait HasValueSemantics, ReadOnly
  reads operands
  allocates results

op aten.Bool.Tensor aten.Bool.float aten.Bool.int aten.Float.Scalar aten.Float.Tensor aten.Float.str aten.FloatImplicit aten.Int.Scalar aten.Int.Tensor
  use Functional
op aten.Int.bool aten.Int.float aten.IntImplicit aten.ScalarImplicit aten.__and__.Scalar aten.__and__.Tensor aten.__and__.bool aten.__contains__.int_list
  use Functional
op aten.__contains__.str aten.__contains__.str_list aten.__derive_index aten.__interpolate.size_list_scale_list aten.__is__ aten.__isnot__
  use Functional
op aten.__lshift__.Scalar aten.__not__ aten.__or__.Tensor aten.__or__.bool aten.__range_length aten.__rshift__.Scalar aten._adaptive_avg_pool2d
  use Functional
op aten._adaptive_avg_pool2d_backward aten._adaptive_avg_pool3d aten._adaptive_avg_pool3d_backward aten._cast_Float aten._cast_Long aten._convolution
  use Functional
op aten._convolution.deprecated aten._embedding_bag aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams aten._index_put_impl aten._int_mm
  use Functional
op aten._linalg_det aten._log_softmax aten._log_softmax_backward_data aten._make_per_channel_quantized_tensor aten._make_per_tensor_quantized_tensor
  use Functional
op aten._reshape_alias_copy aten._safe_softmax aten._scaled_mm aten._scaled_mm_v2 aten._shape_as_tensor aten._softmax aten._softmax_backward_data
  use Functional
op aten._to_copy aten._trilinear aten._unsafe_index_put.hacked_twin aten._unsafe_view aten._weight_norm_interface aten.abs aten.absolute aten.acos
  use Functional
op aten.acosh aten.adaptive_avg_pool1d aten.adaptive_avg_pool2d aten.adaptive_avg_pool3d aten.adaptive_max_pool1d aten.adaptive_max_pool2d
  use Functional
op aten.adaptive_max_pool3d aten.add aten.add.Scalar aten.add.Tensor aten.add.float aten.add.float_int aten.add.int aten.add.str aten.add.t aten.addbmm
  use Functional
op aten.addcdiv aten.addcmul aten.addmm aten.alias_copy aten.all aten.all.bool aten.all.dim aten.amax aten.amin aten.aminmax aten.any aten.any.bool
  use Functional
op aten.any.dim aten.any.dims aten.arange aten.arange.start aten.arange.start_step aten.argmax aten.argmin aten.argsort aten.as_strided_copy
  use Functional
op aten.as_strided_scatter aten.asin aten.asinh aten.atan aten.atan2 aten.atanh aten.atleast_1d aten.atleast_2d aten.avg_pool1d aten.avg_pool2d
  use Functional
op aten.avg_pool2d_backward aten.avg_pool3d aten.avg_pool3d_backward aten.baddbmm aten.batch_norm aten.bilinear aten.binary_cross_entropy
  use Functional
op aten.binary_cross_entropy_backward aten.binary_cross_entropy_with_logits aten.bincount aten.bitwise_and.Scalar aten.bitwise_and.Tensor
  use Functional
op aten.bitwise_left_shift.Tensor aten.bitwise_not aten.bitwise_or.Tensor aten.bitwise_right_shift.Tensor aten.bitwise_xor.Tensor aten.bmm
  use Functional
op aten.broadcast_tensors aten.bucketize.Tensor aten.cat aten.ceil aten.ceil.Scalar aten.ceil.float aten.celu aten.channel_shuffle aten.clamp
  use Functional
op aten.clamp.Tensor aten.clamp_max aten.clamp_max.Tensor aten.clamp_min aten.clamp_min.Tensor aten.clone aten.col2im aten.column_stack aten.complex
  use Functional
op aten.constant_pad_nd aten.conv1d aten.conv1d.padding aten.conv2d aten.conv2d.padding aten.conv3d aten.conv3d.padding aten.conv_tbc
  use Functional
op aten.conv_tbc_backward aten.conv_transpose1d aten.conv_transpose2d.input aten.conv_transpose3d.input aten.convolution aten.convolution_backward
  use Functional
op aten.copy aten.copysign.Tensor aten.cos aten.cosh aten.cosine_embedding_loss aten.cosine_similarity aten.count_nonzero aten.count_nonzero.dim_IntList
  use Functional
op aten.cross_entropy_loss aten.cumprod aten.cumsum aten.deg2rad aten.dequantize.self aten.dequantize.tensor aten.detach_copy aten.device.with_index
  use Functional
op aten.diag aten.diag_embed aten.diagonal_copy aten.diagonal_scatter aten.dim aten.div aten.div.Scalar aten.div.Scalar_mode aten.div.Tensor
  use Functional
op aten.div.Tensor_mode aten.div.float aten.div.int aten.dot aten.einsum aten.elu aten.elu_backward aten.embedding aten.embedding_bag.padding_idx
  use Functional
op aten.embedding_dense_backward aten.empty.memory_format aten.empty_like aten.empty_strided aten.eq.Scalar aten.eq.Tensor aten.eq.bool aten.eq.device
  use Functional
op aten.eq.float aten.eq.int aten.eq.int_list aten.eq.str aten.erf aten.erfinv aten.exp aten.exp2 aten.expand_copy aten.expm1 aten.eye aten.eye.m
  use Functional
op aten.fake_quantize_per_channel_affine aten.fake_quantize_per_channel_affine_cachemask aten.fake_quantize_per_tensor_affine
  use Functional
op aten.fake_quantize_per_tensor_affine.tensor_qparams aten.fake_quantize_per_tensor_affine_cachemask aten.fft_fft aten.fft_ifft aten.fft_rfft
  use Functional
op aten.fill.Scalar aten.fill.Tensor aten.fix aten.flip aten.fliplr aten.flipud aten.float_power.Tensor_Tensor aten.floor aten.floor_divide
  use Functional
op aten.floor_divide.Scalar aten.floordiv.int aten.fmax aten.fmin aten.fmod.Scalar aten.fmod.Tensor aten.frac aten.frobenius_norm.dim aten.full
  use Functional
op aten.full_like aten.gather aten.ge.Scalar aten.ge.Tensor aten.ge.float aten.ge.float_int aten.ge.int aten.gelu aten.gelu_backward aten.glu
  use Functional
op aten.grid_sampler aten.group_norm aten.gt.Scalar aten.gt.Tensor aten.gt.float aten.gt.float_int aten.gt.int aten.hann_window.periodic aten.hardshrink
  use Functional
op aten.hardsigmoid aten.hardswish aten.hardtanh aten.hardtanh_backward aten.heaviside aten.hstack aten.im2col aten.index.Tensor
  use Functional
op aten.index.Tensor_hacked_twin aten.index_put aten.index_put.hacked_twin aten.index_select aten.instance_norm aten.int_repr aten.is_floating_point
  use Functional
op aten.isclose aten.isfinite aten.isinf aten.isnan aten.isneginf aten.isposinf aten.item aten.join aten.keys.str aten.kl_div aten.kthvalue aten.l1_loss
  use Functional
op aten.layer_norm aten.ldexp.Tensor aten.le.Scalar aten.le.Tensor aten.le.int aten.leaky_relu aten.leaky_relu_backward aten.len.Tensor aten.len.str
  use Functional
op aten.len.t aten.lerp.Scalar aten.lerp.Tensor aten.lift_fresh_copy aten.linalg_cross aten.linalg_det aten.linalg_norm aten.linalg_qr
  use Functional
op aten.linalg_slogdet aten.linalg_vector_norm aten.linear aten.linspace aten.list.t aten.log aten.log.int aten.log10 aten.log1p aten.log2
  use Functional
op aten.log_sigmoid aten.log_sigmoid_backward aten.log_sigmoid_forward aten.log_softmax.int aten.logaddexp aten.logaddexp2 aten.logcumsumexp
  use Functional
op aten.logical_and aten.logical_not aten.logical_or aten.logical_xor aten.logit aten.logsumexp aten.lt.Scalar aten.lt.Tensor aten.lt.float
  use Functional
op aten.lt.float_int aten.lt.int aten.masked_fill.Scalar aten.masked_fill.Tensor aten.masked_scatter aten.masked_select aten.matmul aten.max aten.max.dim
  use Functional
op aten.max.other aten.max_pool1d aten.max_pool1d_with_indices aten.max_pool2d aten.max_pool2d_with_indices aten.max_pool2d_with_indices_backward
  use Functional
op aten.max_pool3d aten.max_pool3d_with_indices aten.max_pool3d_with_indices_backward aten.max_unpool2d aten.max_unpool3d aten.maximum aten.mean
  use Functional
op aten.mean.dim aten.meshgrid aten.meshgrid.indexing aten.min aten.min.dim aten.min.other aten.minimum aten.mish aten.mm aten.mse_loss
  use Functional
op aten.mse_loss_backward aten.mul aten.mul.Scalar aten.mul.Tensor aten.mul.float aten.mul.float_int aten.mul.int aten.mul.int_float aten.mul.left_t
  use Functional
op aten.mv aten.nan_to_num aten.native_batch_norm aten.native_batch_norm_backward aten.native_dropout_backward aten.native_group_norm
  use Functional
op aten.native_group_norm_backward aten.native_layer_norm aten.native_layer_norm_backward aten.ne.Scalar aten.ne.Tensor aten.ne.bool aten.ne.float_int
  use Functional
op aten.ne.int aten.ne.int_list aten.ne.str aten.neg aten.neg.float aten.neg.int aten.new_empty aten.new_empty_strided aten.new_full aten.new_ones
  use Functional
op aten.new_zeros aten.nll_loss2d_backward aten.nll_loss2d_forward aten.nll_loss_backward aten.nll_loss_forward aten.nonzero aten.nonzero_numpy
  use Functional
op aten.nonzero_static aten.norm.Scalar aten.norm.ScalarOpt_dim aten.numel aten.one_hot aten.ones aten.ones_like aten.outer aten.pad aten.permute_copy
  use Functional
op aten.pixel_shuffle aten.pixel_unshuffle aten.poisson_nll_loss aten.polar aten.pow.Scalar aten.pow.Tensor_Scalar aten.pow.Tensor_Tensor
  use Functional
op aten.pow.int_float aten.prelu aten.prod aten.prod.dim_int aten.quantize_per_channel aten.quantize_per_tensor aten.rad2deg aten.reciprocal
  use Functional
op aten.reflection_pad1d aten.reflection_pad2d aten.reflection_pad3d aten.relu aten.relu6 aten.remainder.Scalar aten.remainder.Tensor aten.remainder.int
  use Functional
op aten.renorm aten.repeat aten.repeat_interleave.Tensor aten.repeat_interleave.self_int aten.replication_pad1d aten.replication_pad2d
  use Functional
op aten.replication_pad3d aten.resize aten.rms_norm aten.roll aten.rot90 aten.round aten.round.decimals aten.rrelu_with_noise_backward aten.rsqrt
  use Functional
op aten.rsub.Scalar aten.scalar_tensor aten.scaled_dot_product_attention aten.scatter.reduce aten.scatter.src aten.scatter.value aten.scatter_add
  use Functional
op aten.scatter_reduce.two aten.select_copy.int aten.select_scatter aten.selu aten.sgn aten.sigmoid aten.sigmoid_backward aten.sign aten.signbit
  use Functional
op aten.silu aten.sin aten.sinh aten.size aten.size.int aten.slice.t aten.slice_copy.Tensor aten.slice_scatter aten.softmax.int aten.softplus
  use Functional
op aten.softplus_backward aten.softshrink aten.sort aten.special_expm1 aten.split_copy.Tensor aten.split_with_sizes_copy aten.sqrt aten.sqrt.int
  use Functional
op aten.square aten.squeeze_copy aten.squeeze_copy.dim aten.stack aten.std aten.std.correction aten.std.dim aten.stft aten.stft.center aten.str aten.sub
  use Functional
op aten.sub.Scalar aten.sub.Tensor aten.sub.float aten.sub.int aten.sum aten.sum.dim_IntList aten.t_copy aten.tan aten.tanh aten.tanh_backward
  use Functional
op aten.tensor aten.tensor.bool aten.tensor.float aten.tensor.int aten.threshold aten.threshold_backward aten.tile aten.topk aten.trace
  use Functional
op aten.transpose_copy.int aten.tril aten.tril_indices aten.triu aten.triu_indices aten.trunc aten.type_as aten.unbind_copy.int aten.unfold_copy
  use Functional
op aten.unique_consecutive aten.unique_dim aten.unsqueeze_copy aten.upsample_bilinear2d aten.upsample_bilinear2d.vec aten.upsample_nearest1d
  use Functional
op aten.upsample_nearest1d.vec aten.upsample_nearest2d aten.upsample_nearest2d.vec aten.upsample_nearest2d_backward aten.var aten.var.correction
  use Functional
op aten.var.dim aten.var_mean aten.var_mean.correction aten.var_mean.dim aten.view_copy aten.view_copy.dtype aten.where.Scalar aten.where.ScalarOther
  use Functional
op aten.where.ScalarSelf aten.where.self aten.xlogy.Tensor aten.zero aten.zeros aten.zeros_like onnx.rotary_embedding prim.NumToTensor.Scalar
  use Functional
op prim.TupleIndex prim.Uninitialized prim.abs.Scalar prim.device prim.dtype prim.layout prim.max.int prim.max.self_int prim.min.int prim.min.self_int
  use Functional
op prims.collapse prims.convert_element_type prims.iota prims.prod prims.sqrt prims.sum prims.var quantized.linear
  use Functional
op quantized_decomposed.dequantize_per_channel quantized_decomposed.dequantize_per_tensor quantized_decomposed.quantize_per_channel
  use Functional
op quantized_decomposed.quantize_per_tensor torchvision.deform_conv2d torchvision.nms torchvision.roi_align torchvision.roi_pool
  use Functional

// # Operators whose result may share the storage of their first operand

template View
  use Operator
  trait ReadOnly
  views operands[0]
  reads operands

op aten.__getitem__.Dict_str aten.__getitem__.t aten._reshape_alias aten.alias aten.as_strided aten.broadcast_to aten.chunk aten.contiguous aten.cpu
  use View
op aten.cuda aten.detach aten.diagonal aten.expand aten.expand_as aten.flatten.using_ints aten.imag aten.movedim.int aten.narrow aten.narrow.Tensor
  use View
op aten.numpy_T aten.permute aten.real aten.reshape aten.reshape_as aten.select.int aten.slice.Tensor aten.split.Tensor aten.split.sizes
  use View
op aten.split_with_sizes aten.squeeze aten.squeeze.dim aten.t aten.tensor_split.sections aten.to.device aten.to.dtype aten.to.dtype_layout aten.to.other
  use View
op aten.to.prim_Device aten.transpose.int aten.unbind.int aten.unflatten.int aten.unfold aten.unsqueeze aten.view aten.view.dtype aten.view_as
  use View
op aten.view_as_complex aten.view_as_real prims.split_dim prims.squeeze prims.view_of
  use View

// # Operators that overwrite their first operand, and return it

template InPlace
  use Operator
  tie results[0] to operands[0]
  reads operands
  writes operands[0]

op aten._index_put_impl_ aten.abs_ aten.absolute_ aten.acos_ aten.acosh_ aten.add_.Scalar aten.add_.Tensor aten.addcdiv_ aten.addcmul_ aten.asin_
  use InPlace
op aten.asinh_ aten.atan2_ aten.atan_ aten.atanh_ aten.baddbmm_ aten.bitwise_and_.Scalar aten.bitwise_and_.Tensor aten.bitwise_left_shift_.Tensor
  use InPlace
op aten.bitwise_not_ aten.bitwise_or_.Tensor aten.bitwise_right_shift_.Tensor aten.bitwise_xor_.Tensor aten.ceil_ aten.celu_ aten.clamp_
  use InPlace
op aten.clamp_.Tensor aten.clamp_max_ aten.clamp_max_.Tensor aten.clamp_min_ aten.clamp_min_.Tensor aten.copy_ aten.copysign_.Tensor aten.cos_ aten.cosh_
  use InPlace
op aten.div_.Scalar aten.div_.Scalar_mode aten.div_.Tensor aten.div_.Tensor_mode aten.elu_ aten.eq_.Scalar aten.eq_.Tensor aten.erf_ aten.erfinv_
  use InPlace
op aten.exp2_ aten.exp_ aten.expm1_ aten.fill_.Scalar aten.fill_.Tensor aten.fix_ aten.floor_ aten.fmod_.Scalar aten.frac_ aten.ge_.Scalar
  use InPlace
op aten.ge_.Tensor aten.gt_.Scalar aten.gt_.Tensor aten.hardsigmoid_ aten.hardswish_ aten.hardtanh_ aten.heaviside_ aten.index_put_
  use InPlace
op aten.index_put_.hacked_twin aten.le_.Scalar aten.le_.Tensor aten.leaky_relu_ aten.lerp_.Scalar aten.lerp_.Tensor aten.log10_ aten.log1p_ aten.log2_
  use InPlace
op aten.log_ aten.logical_and_ aten.logical_not_ aten.logical_or_ aten.logical_xor_ aten.logit_ aten.lt_.Scalar aten.lt_.Tensor aten.masked_fill_.Scalar
  use InPlace
op aten.masked_fill_.Tensor aten.masked_scatter_ aten.mul_.Scalar aten.mul_.Tensor aten.ne_.Scalar aten.ne_.Tensor aten.neg_ aten.reciprocal_ aten.relu6_
  use InPlace
op aten.relu_ aten.round_ aten.round_.decimals aten.rsqrt_ aten.scatter_.src aten.scatter_.value aten.scatter_add_ aten.scatter_reduce_.two aten.selu_
  use InPlace
op aten.sgn_ aten.sigmoid_ aten.sign_ aten.silu_ aten.sin_ aten.sinh_ aten.sqrt_ aten.square_ aten.sub_.Scalar aten.sub_.Tensor aten.tan_ aten.tanh_
  use InPlace
op aten.threshold_ aten.tril_ aten.triu_ aten.trunc_ aten.unsqueeze_ aten.zero_
  use InPlace

// These also advance a generator of random numbers.
template RandomInPlace
  use InPlace
  reads
  writes

op aten.bernoulli_.Tensor aten.bernoulli_.float aten.dropout_ aten.rrelu_ aten.rrelu_with_noise_ aten.uniform_
  use RandomInPlace

// # Operands of which only the shape, the element type or the device is read

op aten.rand_like aten.randint_like aten.randn_like aten._assert_tensor_metadata aten.sym_size.int
  use Operator
  trait ShapeOperand(0)

extend aten.empty_like aten.full_like aten.ones_like aten.zeros_like aten.zero aten.fill.Scalar aten.fill.Tensor aten.copy
  trait ShapeOperand(0)

extend aten.new_empty aten.new_empty_strided aten.new_full aten.new_ones aten.new_zeros
  trait ShapeOperand(0)

extend aten._shape_as_tensor aten.dim aten.is_floating_point aten.len.Tensor aten.numel aten.size aten.size.int prim.device prim.dtype prim.layout
  trait ShapeOperand(0)

extend aten.expand_as aten.reshape_as aten.to.other aten.type_as aten.view_as
  trait ShapeOperand(1)

// # Operators that only give their first operand another shape

extend aten._unsafe_view aten.alias aten.detach aten.flatten.using_ints aten.reshape aten.reshape_as aten.squeeze aten.squeeze.dim
  trait Reshapes

extend aten.unflatten.int aten.unsqueeze aten.view aten.view_as prims.collapse prims.split_dim prims.squeeze prims.view_of
  trait Reshapes
