// Zwei Geräte, 两个设备 😀
util.func public @main(%in: !hal.buffer_view) -> tensor<4xf32> {
  %x = hal.tensor.import on(#hal.device.promise<@gpu0>) %in "größe 😀" : !hal.buffer_view -> tensor<4xf32>
  %c = arith.constant {note = "größe 😀"} 0 : index  %y = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@gpu1>
  %z = flow.dispatch @k::@neg(%y) : (tensor<4xf32>) -> tensor<4xf32>
  util.return %z : tensor<4xf32>
}
