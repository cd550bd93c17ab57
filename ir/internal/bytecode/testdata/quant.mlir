func.func private @types(
  !quant.any<i8>, !quant.any<u4<1:14>:f32>, !quant.calibrated<f32<-0.5:1.25>>,
  !quant.uniform<i8<-127:127>:f32, 0.1:-3>, !quant.uniform<u32:f16, 2.0>,
  tensor<2x3xf32>, tensor<2x3x!quant.uniform<u8:f32:0, {0.5:1, 0.25}>>,
  tensor<4x4x!quant.uniform<i8:f32:{0:2, 1:2}, {{1.0, 2.0:3}, {0.1, 4.0}}>>,
  tensor<4x4x!quant.uniform<i8:f32:{0:2}, {{1.0}, {1.0}}>>)
