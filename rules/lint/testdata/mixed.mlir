// The meeting is reported, and nothing downstream of it.
util.func public @operands(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  // expected-note @below {{%a is on gpu0}}
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{%b is on gpu1}}
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-warning @below {{[mixed-devices] flow.dispatch takes %a on gpu0 and %b on gpu1}}
  %sum = flow.dispatch @kernels::@run(%a, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %again = flow.dispatch @kernels::@run(%sum, %a) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %more = flow.dispatch @kernels::@run(%again, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %held = flow.tensor.barrier %more : tensor<4xf32> on #hal.device.promise<@gpu1>
  %moved = flow.tensor.transfer %again : tensor<4xf32> to #hal.device.promise<@gpu0>
  util.return
}

// -----

util.func public @with_a_transfer(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  %moved = flow.tensor.transfer %b : tensor<4xf32> to #hal.device.promise<@gpu0>
  %sum = flow.dispatch @kernels::@run(%a, %moved) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

// Queues are one device, and a choice of devices agrees with each of its members.
util.func public @queues_and_choices(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0, [0]>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu0, [1]>) %view : !hal.buffer_view -> tensor<4xf32>
  %either = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.optimal<[#hal.device.promise<@gpu0>, #hal.device.promise<@gpu1>]>
  %sum = flow.dispatch @kernels::@run(%a, %b, %either) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

// A tied result stays on one device, so only the op shows the meeting.
util.func public @tied(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  // expected-note @below {{%cache is on gpu0}}
  %cache = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{%b is on gpu1}}
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-warning @below {{takes %cache on gpu0 and %b on gpu1}}
  %updated = flow.dispatch @kernels::@run(%cache, %b) : (tensor<4xf32>, tensor<4xf32>) -> %cache
  util.return
}

// -----

// The loop brings the mixture back to %state, which must not hide it.
util.func public @loop(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{%b is on gpu1}}
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  %last = scf.for %i = %n to %n step %n iter_args(%state = %a) -> (tensor<4xf32>) {
    // expected-note @below {{%half comes from gpu0}}
    %half = flow.dispatch @kernels::@run(%state) : (tensor<4xf32>) -> tensor<4xf32>
    %needed = flow.tensor.transfer %state : tensor<4xf32> to #hal.device.promise<@gpu0>
    // expected-warning @below {{takes %b on gpu1 and %half from gpu0}}
    %next = flow.dispatch @kernels::@run(%half, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  util.return
}

// -----

util.func public @paths(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  // expected-note @below {{%a is on gpu0}}
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{%b is on gpu1}}
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  %either = scf.if %flag -> (tensor<4xf32>) {
    scf.yield %a : tensor<4xf32>
  } else {
    // expected-warning @below {{one value may be %a on gpu0 or %b on gpu1}}
    scf.yield %b : tensor<4xf32>
  }
  %use = flow.dispatch @kernels::@run(%either, %a) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

util.func public @select(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  // expected-note @below {{%a is on gpu0}}
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{%b is on gpu1}}
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-warning @below {{one value may be %a on gpu0 or %b on gpu1}}
  %either = arith.select %flag, %a, %b : tensor<4xf32>
  util.return
}

// -----

// Only the first op that needs a tensor elsewhere is reported.
util.global private mutable @state {stream.affinity = #hal.device.promise<@gpu0>} : tensor<4xf32>
util.func public @stated(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  // expected-note @below {{%a is on gpu0}}
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-warning @below {{flow.dispatch needs %a on gpu1, but it is on gpu0}}
  %b = flow.dispatch @kernels::@run(%a) {stream.affinity = #hal.device.promise<@gpu1>} : (tensor<4xf32>) -> tensor<4xf32>
  // expected-note @below {{%c is on gpu1}}
  %c = flow.dispatch @kernels::@run(%a) {stream.affinity = #hal.device.promise<@gpu1>} : (tensor<4xf32>) -> tensor<4xf32>
  // expected-warning @below {{util.global.store needs %c on gpu0, but it is on gpu1}}
  util.global.store %c, @state : tensor<4xf32>
  util.global.store %a, @state : tensor<4xf32>
  util.return
}

// -----

// A constant that both devices use must not hide a real meeting.
util.func public @behind_a_constant(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{%b is on gpu1}}
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{[cloned-producer]}}
  %ones = flow.tensor.splat %zero : tensor<4xf32>
  // expected-note @below {{%left is on gpu0}}
  %left = flow.dispatch @kernels::@run(%a, %ones) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %right = flow.dispatch @kernels::@run(%b, %ones) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  // expected-warning @below {{takes %b on gpu1 and %left on gpu0}}
  %sum = flow.dispatch @kernels::@run(%left, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

// A helper is judged for each call.
// expected-note @below {{%x is on gpu0}}
// expected-note @below {{%y is on gpu1}}
util.func private @add(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  // expected-warning @below {{takes %x on gpu0 and %y on gpu1}}
  %sum = flow.dispatch @kernels::@run(%x, %y) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return %sum : tensor<4xf32>
}
util.func public @calls(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  %0 = util.call @add(%a, %a) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = util.call @add(%b, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  // expected-note @below {{they meet in this call}}
  %2 = util.call @add(%0, %1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %3 = util.call @add(%a, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

// expected-note @below {{%a is on gpu0}}
func.func @pinned_result(%a: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu0>}) -> (tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu1>}) {
  // expected-warning @below {{func.return needs %a on gpu1, but it is on gpu0}}
  return %a : tensor<4xf32>
}

// -----

// An execution region may capture a resource of another device in order to transfer it.
util.func public @region(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = stream.async.alloca on(#hal.device.promise<@gpu0>) : !stream.resource<transient>{%n}
  %b, %done = stream.async.execute on(#hal.device.promise<@gpu1>) with(%a as %inner: !stream.resource<transient>{%n}) -> !stream.resource<transient>{%n} {
    %moved = stream.async.transfer %inner : !stream.resource<transient>{%n} from(#hal.device.promise<@gpu0>) -> to(#hal.device.promise<@gpu1>) !stream.resource<transient>{%n}
    stream.yield %moved : !stream.resource<transient>{%n}
  } => !stream.timepoint
  util.return
}
