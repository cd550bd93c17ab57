// The misspelt name is reported once, and the meeting that it causes is not.
util.global private @gpu0 : !hal.device
util.global private @gpu1 : !hal.device
util.func public @misspelt(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-warning @below {{[undeclared-device] nothing declares the device @gpu_0, which 2 operations name}}
  %b = hal.tensor.import on(#hal.device.promise<@gpu_0>) %view : !hal.buffer_view -> tensor<4xf32>
  %c = hal.tensor.import on(#hal.device.promise<@gpu_0>) %view : !hal.buffer_view -> tensor<4xf32>
  %sum = flow.dispatch @kernels::@run(%a, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  // expected-warning @below {{nothing declares the device @gpu2}}
  %either = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.optimal<[#hal.device.promise<@gpu1>, #hal.device.promise<@gpu2>]>
  util.return
}

// -----

// expected-warning @below {{nothing declares the device @cpu}}
module attributes {hal.device.targets = {gpu0 = #hal.device.alias<"hip"> : !hal.device}, hal.device.default = "cpu"} {
util.func public @default(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  util.return
}
}

// -----

// Promises are kept later, if nothing declares any device yet.
util.func public @promised(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  util.return
}
