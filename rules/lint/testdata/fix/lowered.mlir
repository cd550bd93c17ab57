#a = #hal.device.promise<@a>
#b = #hal.device.promise<@b>

util.func private @resource(%n: index, %i: i32) {
  %x = stream.async.splat on(#a) %i : i32 -> !stream.resource<*>{%n}
  %y = stream.async.fill on(#b) %i, %x[%n to %n for %n] : i32 -> %x as !stream.resource<*>{%n}
  util.return
}

// A resource that is not ready until a timepoint cannot be transferred.
util.func private @pending(%n: index, %i: i32) {
  %x, %ready = stream.resource.alloca uninitialized on(#a) : !stream.resource<*>{%n} => !stream.timepoint
  %y = stream.async.fill on(#b) %i, %x[%n to %n for %n] : i32 -> %x as !stream.resource<*>{%n}
  util.return
}

// The transfer goes before the fence is signalled.
util.func private @fenced(%view: !hal.buffer_view, %fence: !hal.fence) -> !hal.buffer_view {
  %x = flow.tensor.constant {stream.affinity = #a} dense<1.0> : tensor<4xf32>
  %done = hal.tensor.barrier join(%x : tensor<4xf32>) => %fence : !hal.fence
  %out = hal.tensor.export on(#b) %done : tensor<4xf32> -> !hal.buffer_view
  util.return %out : !hal.buffer_view
}
