func.func @f(%m: memref<4xf32>, %n: index, %x: f32) {
  %b, %offset, %size, %stride = vmvx.get_buffer_descriptor %m : memref<4xf32> -> !util.buffer, index, index, index
  %raw = vmvx.get_raw_interface_binding_buffer layout(#hal.pipeline.layout<constants = 1, bindings = [#hal.pipeline.binding<storage_buffer>]>) binding(0)
  vmvx.copy in(%b offset %n strides[%n] : !util.buffer) out(%b offset %n strides[%n] : !util.buffer) sizes(%n) : f32
  vmvx.unary op("abs" : f32) in(%b offset %n strides[%n] : !util.buffer) out(%b offset %n strides[%n] : !util.buffer) sizes(%n)
  vmvx.binary op("add" : f32) lhs(%b offset %n strides[%n] : !util.buffer) rhs(%b offset %n strides[%n] : !util.buffer) out(%b offset %n strides[%n] : !util.buffer) sizes(%n)
  vmvx.fill2d scalar(%x : f32) out(%b offset %n row_stride %n : !util.buffer) sizes(%n, %n)
  return
}
