// One transfer or global for each way of being counted.
util.global private @first {stream.affinity = #hal.device.promise<@gpu0>} : tensor<4xf32>
util.global private @second {stream.affinity = #hal.device.promise<@gpu0>} : tensor<4xf32>
util.global private mutable @cache {stream.affinity = #hal.device.promise<@gpu0>} : tensor<?xf32>
util.global private @drawn : tensor<8xf32>
// expected-warning @below {{[default-device]}}
util.global private @unused : tensor<8xi4>
util.global private @scalar : f32

util.func private @send(%x: tensor<4xf32>) -> tensor<4xf32> {
  %moved = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@gpu1>
  util.return %moved : tensor<4xf32>
}

// expected-warning @below {{[unjudged] the callers of this function are not shown}}
util.func public @main(%view: !hal.buffer_view, %n: index, %unknown: tensor<4xf32>) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = util.call @send(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %stays = util.call @send(%b) : (tensor<4xf32>) -> tensor<4xf32>
  scf.for %i = %n to %n step %n {
    %turn = flow.dispatch @kernels::@run(%a) : (tensor<4xf32>) -> tensor<4xf32>
    %sent = util.call @send(%turn) : (tensor<4xf32>) -> tensor<4xf32>
  }
  %worked = flow.dispatch @kernels::@run(%b) : (tensor<4xf32>) -> tensor<4xf32>
  %back = flow.tensor.transfer %worked : tensor<4xf32> to #hal.device.promise<@gpu0>

  %cache = util.global.load @cache : tensor<?xf32>
  %0 = flow.tensor.transfer %cache : tensor<?xf32>{%n} to #hal.device.promise<@gpu1>
  %c100 = arith.constant 100 : index
  %buffer = stream.async.alloca on(#hal.device.promise<@gpu0>) : !stream.resource<transient>{%c100}
  %1 = stream.async.transfer %buffer : !stream.resource<transient>{%c100} from(#hal.device.promise<@gpu0>) -> to(#hal.device.promise<@gpu1>) !stream.resource<transient>{%c100}
  %cloned = stream.async.clone on(#hal.device.promise<@gpu1>) %buffer : !stream.resource<transient>{%c100} -> !stream.resource<transient>{%c100}

  %drawn = util.global.load @drawn : tensor<8xf32>
  %stays_too = flow.tensor.transfer %drawn : tensor<8xf32> to #hal.device.promise<@gpu1>
  // expected-note @below {{[default-constants]}}
  %ones = flow.tensor.constant dense<1.0> : tensor<8xf32>
  %table = flow.dispatch @kernels::@run(%ones) : (tensor<8xf32>) -> tensor<8xf32>
  %2 = flow.tensor.transfer %table : tensor<8xf32> to #hal.device.promise<@gpu1>
  %3 = flow.tensor.transfer %unknown : tensor<4xf32> to #hal.device.promise<@gpu0>
  %either = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.optimal<[#hal.device.promise<@gpu0>, #hal.device.promise<@gpu1>]>
  %4 = flow.tensor.transfer %either : tensor<4xf32> to #hal.device.promise<@gpu0>
  util.return
}
