// A two-stage pipeline: the encoder runs on @gpu0 and the decoder on @gpu1.
util.global private @encoder_weights {stream.affinity = #hal.device.promise<@gpu0>} : tensor<64x64xf32>
util.global private @decoder_weights : tensor<64x64xf32>

util.func public @main(%input: !hal.buffer_view, %steps: index) -> !hal.buffer_view {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tokens = hal.tensor.import on(#hal.device.promise<@gpu0>) %input "tokens" : !hal.buffer_view -> tensor<8x64xf32>
  %encoder = util.global.load @encoder_weights : tensor<64x64xf32>
  %hidden = flow.dispatch @kernels::@matmul(%tokens, %encoder) : (tensor<8x64xf32>, tensor<64x64xf32>) -> tensor<8x64xf32>
  %moved = flow.tensor.transfer %hidden : tensor<8x64xf32> to #hal.device.promise<@gpu1>
  %decoder = util.global.load @decoder_weights : tensor<64x64xf32>
  %decoded = scf.for %step = %c0 to %steps step %c1 iter_args(%state = %moved) -> (tensor<8x64xf32>) {
    %next = flow.dispatch @kernels::@matmul(%state, %decoder) {stream.affinity = #hal.device.promise<@gpu1>} : (tensor<8x64xf32>, tensor<64x64xf32>) -> tensor<8x64xf32>
    scf.yield %next : tensor<8x64xf32>
  }
  %output = hal.tensor.export %decoded "logits" : tensor<8x64xf32> -> !hal.buffer_view
  util.return %output : !hal.buffer_view
}
