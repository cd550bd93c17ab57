affinity-spec 1
dialect linalg

// What the named ops compute, which ODS does not say.
//
//   arity   how many operands the op takes, its output included
//   body    the value yielded, where %N is the element of operand N. `cast` converts to the
//           output's element type, as the op's `cast` attribute says if it has one;
//           `i32` and `f64` convert to those types; `loop0` and `loop1` are loop indices.
//   loops   the iterator types
//   maps    the indexing map of each operand; the default of an op with `indexing_maps`
//   window  the length N of `strides` and `dilations`. In the maps, the first N symbols
//           stand for the strides and the next N for the dilations.
//
// An op with a body but no maps is elementwise: one parallel loop for each dimension of
// its output, the identity for shaped operands, and no result for scalars. The
// exception is contract, whose maps are always given.

// Bodies

extend copy
  data arity = 2
  data body = cast(%0)

extend exp
  data arity = 2
  data body = exp(%0)

extend log
  data arity = 2
  data body = log(%0)

extend abs
  data arity = 2
  data body = abs(%0)

extend ceil
  data arity = 2
  data body = ceil(%0)

extend floor
  data arity = 2
  data body = floor(%0)

extend negf
  data arity = 2
  data body = negf(%0)

extend reciprocal
  data arity = 2
  data body = reciprocal(%0)

extend round
  data arity = 2
  data body = round(%0)

extend sqrt
  data arity = 2
  data body = sqrt(%0)

extend rsqrt
  data arity = 2
  data body = rsqrt(%0)

extend square
  data arity = 2
  data body = square(%0)

extend tanh
  data arity = 2
  data body = tanh(%0)

extend erf
  data arity = 2
  data body = erf(%0)

extend add
  data arity = 3
  data body = add(%0, %1)

extend sub
  data arity = 3
  data body = sub(%0, %1)

extend mul
  data arity = 3
  data body = mul(%0, %1)

extend div
  data arity = 3
  data body = div(%0, %1)

extend div_unsigned
  data arity = 3
  data body = div_unsigned(%0, %1)

extend max
  data arity = 3
  data body = max_signed(%0, %1)

extend min
  data arity = 3
  data body = min_signed(%0, %1)

extend powf
  data arity = 3
  data body = powf(%0, %1)

extend select
  data arity = 4
  data body = select(%0, %1, %2)

template Quantized
  data arity = 5
  data body = add(%4, mul(sub(cast(%0), cast(%2)), sub(cast(%1), cast(%3))))

extend quantized_matmul quantized_batch_matmul conv_2d_nhwc_hwcf_q conv_2d_nhwc_fhwc_q conv_2d_nchw_fchw_q
  use Quantized

extend conv_2d_nhwgc_gfhwc_q conv_2d_ngchw_gfchw_q conv_3d_ndhwc_dhwcf_q depthwise_conv_2d_nhwc_hwc_q
  use Quantized

extend depthwise_conv_2d_nhwc_hwcm_q
  use Quantized

template MultiplyAndAdd
  data arity = 3
  data body = add(%2, mul(cast(%0), cast(%1)))

extend mmt4d batch_mmt4d matvec vecmat batch_matvec batch_vecmat dot conv_1d conv_2d conv_3d
  use MultiplyAndAdd

extend conv_1d_nwc_wcf conv_1d_ncw_fcw conv_2d_nhwc_hwcf conv_2d_nhwc_fhwc conv_2d_nchw_fchw
  use MultiplyAndAdd

extend conv_2d_ngchw_fgchw conv_2d_ngchw_gfchw conv_2d_nhwgc_gfhwc conv_3d_ndhwc_dhwcf conv_3d_ncdhw_fcdhw
  use MultiplyAndAdd

extend depthwise_conv_1d_nwc_wc depthwise_conv_1d_ncw_cw depthwise_conv_1d_nwc_wcm
  use MultiplyAndAdd

extend depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nchw_chw depthwise_conv_2d_nhwc_hwcm
  use MultiplyAndAdd

extend depthwise_conv_3d_ndhwc_dhwc depthwise_conv_3d_ncdhw_cdhw depthwise_conv_3d_ndhwc_dhwcm matmul
  use MultiplyAndAdd

extend batch_matmul contract
  use MultiplyAndAdd

extend pooling_nhwc_sum pooling_nchw_sum pooling_nwc_sum pooling_ncw_sum pooling_ndhwc_sum
  data arity = 3
  data body = add(%2, cast(%0))

extend pooling_nhwc_max pooling_nchw_max pooling_nwc_max pooling_ncw_max pooling_ndhwc_max
  data arity = 3
  data body = max_signed(%2, cast(%0))

extend pooling_nhwc_max_unsigned pooling_nwc_max_unsigned
  data arity = 3
  data body = max_unsigned(%2, cast_unsigned(%0))

extend pooling_nhwc_min pooling_nwc_min pooling_ndhwc_min
  data arity = 3
  data body = min_signed(%2, cast(%0))

extend pooling_nhwc_min_unsigned pooling_nwc_min_unsigned
  data arity = 3
  data body = min_unsigned(%2, cast_unsigned(%0))

extend fill
  data arity = 2
  data body = %0

extend fill_rng_2d
  data arity = 4
  data body = cast(add(mul(add(f64(2147483647), f64(add(mul(add(i32(loop1),
    add(mul(add(i32(loop0), %2), i32(1103515245)), i32(12345))), i32(1103515245)), i32(12345)))),
    mul(sub(%1, %0), f64(2.3283064e-10))), %0))

extend batch_reduce_matmul
  data arity = 3
  data body = add(%2, mul(cast_signed(%0), cast_signed(%1)))

// Loops

extend quantized_matmul
  data loops = parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2) -> (d0, d2)>,
    affine_map<(d0, d1, d2) -> (d2, d1)>,
    affine_map<(d0, d1, d2) -> ()>,
    affine_map<(d0, d1, d2) -> ()>,
    affine_map<(d0, d1, d2) -> (d0, d1)>]

extend mmt4d
  data loops = parallel parallel reduction parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>,
    affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>,
    affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>]

extend batch_mmt4d
  data loops = parallel parallel parallel reduction parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d5, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>]

extend quantized_batch_matmul
  data loops = parallel parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>,
    affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>,
    affine_map<(d0, d1, d2, d3) -> ()>,
    affine_map<(d0, d1, d2, d3) -> ()>,
    affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>]

extend matvec
  data loops = parallel reduction
  data maps = [
    affine_map<(d0, d1) -> (d0, d1)>,
    affine_map<(d0, d1) -> (d1)>,
    affine_map<(d0, d1) -> (d0)>]

extend vecmat
  data loops = parallel reduction
  data maps = [
    affine_map<(d0, d1) -> (d1)>,
    affine_map<(d0, d1) -> (d1, d0)>,
    affine_map<(d0, d1) -> (d0)>]

extend batch_matvec
  data loops = parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
    affine_map<(d0, d1, d2) -> (d0, d2)>,
    affine_map<(d0, d1, d2) -> (d0, d1)>]

extend batch_vecmat
  data loops = parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2) -> (d0, d2)>,
    affine_map<(d0, d1, d2) -> (d0, d2, d1)>,
    affine_map<(d0, d1, d2) -> (d0, d1)>]

extend dot
  data loops = reduction
  data maps = [
    affine_map<(d0) -> (d0)>,
    affine_map<(d0) -> (d0)>,
    affine_map<(d0) -> ()>]

extend conv_1d
  data loops = parallel reduction
  data maps = [
    affine_map<(d0, d1) -> (d0 + d1)>,
    affine_map<(d0, d1) -> (d1)>,
    affine_map<(d0, d1) -> (d0)>]

extend conv_2d
  data loops = parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>,
    affine_map<(d0, d1, d2, d3) -> (d2, d3)>,
    affine_map<(d0, d1, d2, d3) -> (d0, d1)>]

extend conv_3d
  data loops = parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5) -> (d0 + d3, d1 + d4, d2 + d5)>,
    affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>,
    affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>]

extend conv_1d_nwc_wcf
  data window = 1
  data loops = parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d0, d1 * s0 + d3 * s1, d4)>,
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d3, d4, d2)>,
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d0, d1, d2)>]

extend conv_1d_ncw_fcw
  data window = 1
  data loops = parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d0, d3, d2 * s0 + d4 * s1)>,
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d1, d3, d4)>,
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d0, d1, d2)>]

extend conv_2d_nhwc_hwcf
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1 * s0 + d4 * s2, d2 * s1 + d5 * s3, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d4, d5, d6, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend conv_2d_nhwc_fhwc
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1 * s0 + d4 * s2, d2 * s1 + d5 * s3, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d3, d4, d5, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend conv_2d_nhwc_hwcf_q
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1 * s0 + d4 * s2, d2 * s1 + d5 * s3, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d4, d5, d6, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend conv_2d_nhwc_fhwc_q
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1 * s0 + d4 * s2, d2 * s1 + d5 * s3, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d3, d4, d5, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend conv_2d_nchw_fchw_q
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d4, d2 * s0 + d5 * s2, d3 * s1 + d6 * s3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d1, d4, d5, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend conv_2d_nchw_fchw
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d4, d2 * s0 + d5 * s2, d3 * s1 + d6 * s3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d1, d4, d5, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend conv_2d_ngchw_fgchw
  data window = 2
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1, d5, d3 * s0 + d6 * s2, d4 * s1 + d7 * s3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d2, d1, d5, d6, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1, d2, d3, d4)>]

extend conv_2d_ngchw_gfchw
  data window = 2
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1, d5, d3 * s0 + d6 * s2, d4 * s1 + d7 * s3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d1, d2, d5, d6, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1, d2, d3, d4)>]

extend conv_2d_nhwgc_gfhwc
  data window = 2
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1 * s0 + d5 * s2, d2 * s1 + d6 * s3, d3, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d3, d4, d5, d6, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1, d2, d3, d4)>]

extend conv_2d_nhwgc_gfhwc_q
  data window = 2
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1 * s0 + d5 * s2, d2 * s1 + d6 * s3, d3, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d3, d4, d5, d6, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1, d2, d3, d4)>]

extend conv_2d_ngchw_gfchw_q
  data window = 2
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1, d5, d3 * s0 + d6 * s2, d4 * s1 + d7 * s3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d1, d2, d5, d6, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3] -> (d0, d1, d2, d3, d4)>]

extend conv_3d_ndhwc_dhwcf
  data window = 3
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d0, d1 * s0 + d5 * s3, d2 * s1 + d6 * s4, d3 * s2 + d7 * s5, d8)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d5, d6, d7, d8, d4)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d0, d1, d2, d3, d4)>]

extend conv_3d_ndhwc_dhwcf_q
  data window = 3
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d0, d1 * s0 + d5 * s3, d2 * s1 + d6 * s4, d3 * s2 + d7 * s5, d8)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d5, d6, d7, d8, d4)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d0, d1, d2, d3, d4)>]

extend conv_3d_ncdhw_fcdhw
  data window = 3
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d0, d5, d2 * s0 + d6 * s3, d3 * s1 + d7 * s4, d4 * s2 + d8 * s5)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d1, d5, d6, d7, d8)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d0, d1, d2, d3, d4)>]

extend depthwise_conv_1d_nwc_wc
  data window = 1
  data loops = parallel parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d0, d1 * s0 + d3 * s1, d2)>,
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d3, d2)>,
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d0, d1, d2)>]

extend depthwise_conv_1d_ncw_cw
  data window = 1
  data loops = parallel parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d0, d2, d1 * s0 + d3 * s1)>,
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d2, d3)>,
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d0, d2, d1)>]

extend depthwise_conv_1d_nwc_wcm
  data window = 1
  data loops = parallel parallel parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d0, d1 * s0 + d4 * s1, d2)>,
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d4, d2, d3)>,
    affine_map<(d0, d1, d2, d3, d4)[s0, s1] -> (d0, d1, d2, d3)>]

extend depthwise_conv_2d_nhwc_hwc
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d1 * s0 + d4 * s2, d2 * s1 + d5 * s3, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d4, d5, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend depthwise_conv_2d_nchw_chw
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d3, d1 * s0 + d4 * s2, d2 * s1 + d5 * s3)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d3, d4, d5)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d3, d1, d2)>]

extend depthwise_conv_2d_nhwc_hwc_q
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d1 * s0 + d4 * s2, d2 * s1 + d5 * s3, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d4, d5, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend depthwise_conv_2d_nhwc_hwcm
  data window = 2
  data loops = parallel parallel parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1 * s0 + d5 * s2, d2 * s1 + d6 * s3, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d5, d6, d3, d4)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1, d2, d3, d4)>]

extend depthwise_conv_2d_nhwc_hwcm_q
  data window = 2
  data loops = parallel parallel parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1 * s0 + d5 * s2, d2 * s1 + d6 * s3, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d5, d6, d3, d4)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> ()>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6)[s0, s1, s2, s3] -> (d0, d1, d2, d3, d4)>]

extend depthwise_conv_3d_ndhwc_dhwc
  data window = 3
  data loops = parallel parallel parallel parallel reduction reduction reduction parallel
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d0, d1 * s0 + d4 * s3, d2 * s1 + d5 * s4, d3 * s2 + d6 * s5, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d4, d5, d6, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d0, d1, d2, d3, d7)>]

extend depthwise_conv_3d_ncdhw_cdhw
  data window = 3
  data loops = parallel parallel parallel parallel reduction reduction reduction parallel
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d0, d7, d1 * s0 + d4 * s3, d2 * s1 + d5 * s4, d3 * s2 + d6 * s5)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d7, d4, d5, d6)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d0, d7, d1, d2, d3)>]

extend depthwise_conv_3d_ndhwc_dhwcm
  data window = 3
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction parallel
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d0, d1 * s0 + d5 * s3, d2 * s1 + d6 * s4, d3 * s2 + d7 * s5, d8)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d5, d6, d7, d8, d4)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8)[s0, s1, s2, s3, s4, s5] -> (d0, d1, d2, d3, d8, d4)>]

extend pooling_nhwc_sum pooling_nhwc_max pooling_nhwc_max_unsigned pooling_nhwc_min pooling_nhwc_min_unsigned
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d1 * s0 + d4 * s2, d2 * s1 + d5 * s3, d3)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d4, d5)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend pooling_nchw_sum pooling_nchw_max
  data window = 2
  data loops = parallel parallel parallel parallel reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d1, d2 * s0 + d4 * s2, d3 * s1 + d5 * s3)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d4, d5)>,
    affine_map<(d0, d1, d2, d3, d4, d5)[s0, s1, s2, s3] -> (d0, d1, d2, d3)>]

extend pooling_nwc_sum pooling_nwc_max pooling_nwc_max_unsigned pooling_nwc_min pooling_nwc_min_unsigned
  data window = 1
  data loops = parallel parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d0, d1 * s0 + d3 * s1, d2)>,
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d3)>,
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d0, d1, d2)>]

extend pooling_ncw_sum pooling_ncw_max
  data window = 1
  data loops = parallel parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d0, d1, d2 * s0 + d3 * s1)>,
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d3)>,
    affine_map<(d0, d1, d2, d3)[s0, s1] -> (d0, d1, d2)>]

extend pooling_ndhwc_sum pooling_ndhwc_max pooling_ndhwc_min
  data window = 3
  data loops = parallel parallel parallel parallel parallel reduction reduction reduction
  data maps = [
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d0, d1 * s0 + d5 * s3, d2 * s1 + d6 * s4, d3 * s2 + d7 * s5, d4)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d5, d6, d7)>,
    affine_map<(d0, d1, d2, d3, d4, d5, d6, d7)[s0, s1, s2, s3, s4, s5] -> (d0, d1, d2, d3, d4)>]

extend fill_rng_2d
  data loops = parallel parallel
  data maps = [
    affine_map<(d0, d1) -> ()>,
    affine_map<(d0, d1) -> ()>,
    affine_map<(d0, d1) -> ()>,
    affine_map<(d0, d1) -> (d0, d1)>]

extend matmul
  data loops = parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2) -> (d0, d2)>,
    affine_map<(d0, d1, d2) -> (d2, d1)>,
    affine_map<(d0, d1, d2) -> (d0, d1)>]

extend batch_matmul
  data loops = parallel parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>,
    affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>,
    affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>]

extend batch_reduce_matmul
  data loops = reduction parallel parallel reduction
  data maps = [
    affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>,
    affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>,
    affine_map<(d0, d1, d2, d3) -> (d1, d2)>]
