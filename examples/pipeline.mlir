// A model split over two devices, with four things for "affinity lint" to find.
util.global private @encoder {stream.affinity = #hal.device.promise<@gpu0>} : tensor<64x64xf32>
util.global private @decoder {stream.affinity = #hal.device.promise<@gpu1>} : tensor<64x64xf32>
util.global private @norm : tensor<64xf32>

util.func public @main(%input: !hal.buffer_view, %steps: index) -> !hal.buffer_view {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = hal.tensor.import on(#hal.device.promise<@gpu0>) %input : !hal.buffer_view -> tensor<8x64xf32>
  %tokens = flow.tensor.transfer %x : tensor<8x64xf32> to #hal.device.promise<@gpu0>
  %encoder = util.global.load @encoder : tensor<64x64xf32>
  %decoder = util.global.load @decoder : tensor<64x64xf32>
  %norm = util.global.load @norm : tensor<64xf32>
  %hidden = flow.dispatch @k::@encode(%tokens, %encoder, %norm) : (tensor<8x64xf32>, tensor<64x64xf32>, tensor<64xf32>) -> tensor<8x64xf32>
  %start = flow.tensor.transfer %tokens : tensor<8x64xf32> to #hal.device.promise<@gpu1>
  %decoded = scf.for %step = %c0 to %steps step %c1 iter_args(%state = %start) -> (tensor<8x64xf32>) {
    %memory = flow.tensor.transfer %hidden : tensor<8x64xf32> to #hal.device.promise<@gpu1>
    %next = flow.dispatch @k::@decode(%state, %memory, %decoder, %norm) : (tensor<8x64xf32>, tensor<8x64xf32>, tensor<64x64xf32>, tensor<64xf32>) -> tensor<8x64xf32>
    scf.yield %next : tensor<8x64xf32>
  }
  %sum = flow.dispatch @k::@add(%x, %decoded) : (tensor<8x64xf32>, tensor<8x64xf32>) -> tensor<8x64xf32> loc("model.py":31:15)
  %output = hal.tensor.export %sum : tensor<8x64xf32> -> !hal.buffer_view
  util.return %output : !hal.buffer_view
}
