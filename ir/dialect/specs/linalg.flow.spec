affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect linalg

// Effects apply only to the operands that are buffers.
extend having LinalgOp
  recursive

template Structured
  tie results to tensors outputs
  reads inputs outputs
  writes outputs

extend abs add batch_matmul batch_matvec batch_mmt4d batch_reduce_matmul batch_vecmat ceil contract conv_1d
  use Structured
extend conv_1d_ncw_fcw conv_1d_nwc_wcf conv_2d conv_2d_nchw_fchw conv_2d_nchw_fchw_q conv_2d_ngchw_fgchw
  use Structured
extend conv_2d_ngchw_gfchw conv_2d_ngchw_gfchw_q conv_2d_nhwc_fhwc conv_2d_nhwc_fhwc_q conv_2d_nhwc_hwcf
  use Structured
extend conv_2d_nhwc_hwcf_q conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q conv_3d conv_3d_ncdhw_fcdhw conv_3d_ndhwc_dhwcf
  use Structured
extend conv_3d_ndhwc_dhwcf_q copy depthwise_conv_1d_ncw_cw depthwise_conv_1d_nwc_wc depthwise_conv_1d_nwc_wcm
  use Structured
extend depthwise_conv_2d_nchw_chw depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwc_q depthwise_conv_2d_nhwc_hwcm
  use Structured
extend depthwise_conv_2d_nhwc_hwcm_q depthwise_conv_3d_ncdhw_cdhw depthwise_conv_3d_ndhwc_dhwc
  use Structured
extend depthwise_conv_3d_ndhwc_dhwcm div div_unsigned dot elementwise erf exp fill fill_rng_2d floor generic log
  use Structured
extend matmul matvec max min mmt4d mul negf pooling_nchw_max pooling_nchw_sum pooling_ncw_max pooling_ncw_sum
  use Structured
extend pooling_ndhwc_max pooling_ndhwc_min pooling_ndhwc_sum pooling_nhwc_max pooling_nhwc_max_unsigned
  use Structured
extend pooling_nhwc_min pooling_nhwc_min_unsigned pooling_nhwc_sum pooling_nwc_max pooling_nwc_max_unsigned
  use Structured
extend pooling_nwc_min pooling_nwc_min_unsigned pooling_nwc_sum powf quantized_batch_matmul quantized_matmul
  use Structured
extend reciprocal round rsqrt select sqrt square sub tanh vecmat
  use Structured

extend map
  tie results to tensors init
  reads inputs init
  writes init

extend reduce
  tie results to tensors inits
  reads inputs inits
  writes inits

extend broadcast transpose
  tie results to tensors init
  reads input
  writes init

extend softmax winograd_input_transform
  tie results to tensors output
  reads input output
  writes output

extend winograd_filter_transform
  tie results to tensors output
  reads filter output
  writes output

extend winograd_output_transform
  tie results to tensors output
  reads value output
  writes output

extend pack unpack
  tie results to tensors dest

extend yield
  yields values
