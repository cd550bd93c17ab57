util.func public @already_there(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-warning @below {{[needless-transfer] %a is already on gpu0}}
  %same = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu0>
  %other = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  util.return
}

// -----

// The transfer is all that places its operand.
util.global private @weights : tensor<4xf32>
util.func public @placing(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %weights = util.global.load @weights : tensor<4xf32>
  %0 = flow.tensor.transfer %weights : tensor<4xf32> to #hal.device.promise<@gpu0>
  %ones = flow.tensor.splat %zero : tensor<4xf32>
  %1 = flow.tensor.transfer %ones : tensor<4xf32> to #hal.device.promise<@gpu1>
  util.return
}

// -----

// One of the calls needs the transfer.
util.func private @gather(%x: tensor<4xf32>) -> tensor<4xf32> {
  %moved = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@gpu0>
  util.return %moved : tensor<4xf32>
}
util.func public @calls(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  %0 = util.call @gather(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = util.call @gather(%b) : (tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

util.func public @lifetime(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = stream.async.alloca on(#hal.device.promise<@gpu0>) : !stream.resource<transient>{%n}
  %b = stream.async.transfer %a : !stream.resource<transient>{%n} from(#hal.device.promise<@gpu0>) -> to(#hal.device.promise<@gpu0>) !stream.resource<external>{%n}
  util.return
}

// -----

util.func public @round_trip(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{it leaves gpu0 here}}
  %there = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  %shaped = flow.tensor.reshape %there : tensor<4xf32> -> tensor<4xf32>
  // expected-warning @below {{[round-trip-transfer] %a goes from gpu0 to gpu1 and straight back}}
  %back = flow.tensor.transfer %shaped : tensor<4xf32> to #hal.device.promise<@gpu0>
  util.return
}

// -----

util.func public @work_between_or_a_third_device(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %there = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  %worked = flow.dispatch @kernels::@run(%there) : (tensor<4xf32>) -> tensor<4xf32>
  %back = flow.tensor.transfer %worked : tensor<4xf32> to #hal.device.promise<@gpu0>
  %further = flow.tensor.transfer %there : tensor<4xf32> to #hal.device.promise<@gpu2>
  util.return
}

// -----

util.global private @weights {stream.affinity = #hal.device.promise<@gpu0>} : tensor<4xf32>
util.func public @repeated(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{the first transfer is here}}
  %first = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  scf.if %flag {
    // expected-warning @below {{[repeated-transfer] %a has been transferred to gpu1 before}}
    %second = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  }
  %w0 = util.global.load @weights : tensor<4xf32>
  // expected-note @below {{the first transfer is here}}
  %0 = flow.tensor.transfer %w0 : tensor<4xf32> to #hal.device.promise<@gpu1>
  cf.br ^next
^next:
  %w1 = util.global.load @weights : tensor<4xf32>
  // expected-warning @below {{%w1 has been transferred to gpu1 before}}
  %1 = flow.tensor.transfer %w1 : tensor<4xf32> to #hal.device.promise<@gpu1>
  util.return
}

// -----

// Neither branch has seen the other's transfer, and a mutable global may have changed.
util.global private mutable @state {stream.affinity = #hal.device.promise<@gpu0>} : tensor<4xf32>
util.func public @not_repeated(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  scf.if %flag {
    %0 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  } else {
    %1 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  }
  %2 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  %3 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu2>
  %old = util.global.load @state : tensor<4xf32>
  %4 = flow.tensor.transfer %old : tensor<4xf32> to #hal.device.promise<@gpu1>
  util.global.store %a, @state : tensor<4xf32>
  %new = util.global.load @state : tensor<4xf32>
  %5 = flow.tensor.transfer %new : tensor<4xf32> to #hal.device.promise<@gpu1>
  util.return
}

// -----

util.global private @weights {stream.affinity = #hal.device.promise<@gpu0>} : tensor<4xf32>
util.func public @invariant(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{the loop starts here}}
  scf.for %i = %n to %n step %n {
    // expected-warning @below {{[loop-invariant-transfer] %a is the same in each iteration of the loop}}
    %0 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
    %weights = util.global.load @weights : tensor<4xf32>
    // expected-warning @below {{%weights is the same in each iteration}}
    %1 = flow.tensor.transfer %weights : tensor<4xf32> to #hal.device.promise<@gpu1>
  }
  util.return
}

// -----

util.func public @changing_or_conditional(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %last = scf.for %i = %n to %n step %n iter_args(%state = %a) -> (tensor<4xf32>) {
    %0 = flow.tensor.transfer %state : tensor<4xf32> to #hal.device.promise<@gpu1>
    scf.if %flag {
      %1 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
    }
    %next = flow.dispatch @kernels::@run(%state) : (tensor<4xf32>) -> tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  util.return
}

// -----

util.func public @branches(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  cf.br ^head(%a : tensor<4xf32>)
^head(%state: tensor<4xf32>):
  // expected-note @below {{the loop starts here}}
  cf.cond_br %flag, ^body, ^exit
^body:
  // expected-warning @below {{%a is the same in each iteration}}
  %0 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  %1 = flow.tensor.transfer %state : tensor<4xf32> to #hal.device.promise<@gpu1>
  %next = flow.dispatch @kernels::@run(%state) : (tensor<4xf32>) -> tensor<4xf32>
  cf.br ^head(%next : tensor<4xf32>)
^exit:
  %2 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu2>
  util.return
}

// -----

// A branch up the text is not always a loop.
util.func public @no_loop(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  cf.br ^later
^exit:
  util.return
^later:
  %0 = flow.tensor.transfer %a : tensor<4xf32> to #hal.device.promise<@gpu1>
  cf.br ^exit
}
