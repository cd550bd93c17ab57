// expected-warning @below {{[shared-unplaced] nothing places @weights, and it is used on gpu0 and gpu1}}
util.global private @weights : tensor<4xf32>
util.func public @shared_global(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  %weights = util.global.load @weights : tensor<4xf32>
  // expected-note @below {{@weights is used on gpu0 here}}
  %left = flow.dispatch @kernels::@run(%a, %weights) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  // expected-note @below {{@weights is used on gpu1 here}}
  %right = flow.dispatch @kernels::@run(%b, %weights) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %later = flow.dispatch @kernels::@run(%left, %a) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

// It is the global that needs a device, and not what is computed from it.
// expected-warning @below {{[shared-unplaced] nothing places @weights}}
util.global private @weights : tensor<4xf32>
util.func public @computed_from_a_global(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  %weights = util.global.load @weights : tensor<4xf32>
  %scaled = flow.dispatch @kernels::@run(%weights) : (tensor<4xf32>) -> tensor<4xf32>
  // expected-note @below {{is used on gpu0 here}}
  %left = flow.dispatch @kernels::@run(%a, %scaled) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  // expected-note @below {{is used on gpu1 here}}
  %right = flow.dispatch @kernels::@run(%b, %scaled) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

// expected-warning @below {{[shared-unplaced] nothing places @state, and it is used on gpu0 and gpu1}}
util.global private mutable @state : tensor<4xf32>
util.func public @stored_and_loaded(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{is used on gpu0 here}}
  util.global.store %a, @state : tensor<4xf32>
  // expected-note @below {{is used on gpu1 here}}
  %state = util.global.load @state : tensor<4xf32>
  %right = flow.dispatch @kernels::@run(%b, %state) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

util.global private @weights : tensor<4xf32>
util.func public @one_user(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %weights = util.global.load @weights : tensor<4xf32>
  %left = flow.dispatch @kernels::@run(%a, %weights) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %moved = flow.tensor.transfer %left : tensor<4xf32> to #hal.device.promise<@gpu1>
  util.return
}

// -----

// The global is on two devices only because of the meeting.
util.global private @weights : tensor<4xf32>
util.func public @after_a_meeting(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  // expected-note @below {{%a is on gpu0}}
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{%b is on gpu1}}
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  %weights = util.global.load @weights : tensor<4xf32>
  // expected-warning @below {{[mixed-devices]}}
  %sum = flow.dispatch @kernels::@run(%a, %b, %weights) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

util.func public @cloned(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{[cloned-producer] nothing places %ones, and it is used on gpu0 and gpu1}}
  %ones = flow.tensor.splat %zero : tensor<4xf32>
  // expected-note @below {{[cloned-producer] nothing places %table}}
  %table = flow.dispatch @kernels::@run() : () -> tensor<4xf32>
  %own = flow.tensor.splat %zero : tensor<4xf32>
  %left = flow.dispatch @kernels::@run(%a, %ones, %table, %own) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %right = flow.dispatch @kernels::@run(%b, %ones, %table) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

// IREE copies an import, but not a dispatch that takes a tensor.
util.func public @not_cloned(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{[default-constants] %ones is}}
  %ones = flow.tensor.splat %zero : tensor<4xf32>
  // expected-warning @below {{[shared-unplaced] nothing places %table}}
  %table = flow.dispatch @kernels::@run(%ones) : (tensor<4xf32>) -> tensor<4xf32>
  // expected-note @below {{[cloned-producer] nothing places %input}}
  %input = hal.tensor.import %view : !hal.buffer_view -> tensor<4xf32>
  // expected-note @below {{is used on gpu0 here}}
  %left = flow.dispatch @kernels::@run(%a, %table, %input) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  // expected-note @below {{is used on gpu1 here}}
  %right = flow.dispatch @kernels::@run(%b, %table, %input) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}

// -----

// Nor does it make copies for the users inside a region.
util.func public @in_a_region(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %a = hal.tensor.import on(#hal.device.promise<@gpu0>) %view : !hal.buffer_view -> tensor<4xf32>
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-warning @below {{[shared-unplaced] nothing places %ones}}
  %ones = flow.tensor.splat %zero : tensor<4xf32>
  scf.if %flag {
    // expected-note @below {{is used on gpu0 here}}
    %left = flow.dispatch @kernels::@run(%a, %ones) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    // expected-note @below {{is used on gpu1 here}}
    %right = flow.dispatch @kernels::@run(%b, %ones) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  }
  util.return
}

// -----

module attributes {stream.affinity.default = #hal.device.promise<@gpu0>} {
// expected-warning @below {{[default-device] nothing places @weights, so it falls to the default device, gpu0}}
util.global private @weights : tensor<4xf32>
util.func public @defaults(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %b = hal.tensor.import on(#hal.device.promise<@gpu1>) %view : !hal.buffer_view -> tensor<4xf32>
  // expected-warning @below {{[default-device] nothing places %input, so it falls to the default device, gpu0}}
  %input = hal.tensor.import %view : !hal.buffer_view -> tensor<4xf32>
  %weights = util.global.load @weights : tensor<4xf32>
  // expected-note @below {{[default-constants] %ones and 2 more tensors are computed only from constants, on the default device, gpu0}}
  %ones = flow.tensor.splat %zero : tensor<4xf32>
  %table = flow.dispatch @kernels::@run(%ones) : (tensor<4xf32>) -> tensor<4xf32>
  %more = flow.dispatch @kernels::@run(%table) : (tensor<4xf32>) -> tensor<4xf32>
  %hidden = flow.dispatch @kernels::@run(%input, %weights, %more) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %later = flow.dispatch @kernels::@run(%hidden) : (tensor<4xf32>) -> tensor<4xf32>
  util.return
}
}

// -----

// With one device, the default is what is meant.
module attributes {stream.affinity.default = #hal.device.promise<@gpu0>} {
util.func public @one_device(%view: !hal.buffer_view, %n: index, %flag: i1, %zero: f32) {
  %input = hal.tensor.import %view : !hal.buffer_view -> tensor<4xf32>
  %ones = flow.tensor.splat %zero : tensor<4xf32>
  %hidden = flow.dispatch @kernels::@run(%input, %ones) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}
}

// -----

// expected-note @below {{[cloned-producer] nothing places %free, and it is used on gpu0 and gpu1}}
// expected-warning @below {{[default-device] nothing places %alone}}
func.func @model(%a: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu0>}, %b: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu1>}, %free: tensor<4xf32>, %alone: tensor<4xf32>) {
  // expected-note @below {{[cloned-producer] nothing places %empty}}
  %empty = tensor.empty() : tensor<4xf32>
  %left = linalg.add ins(%a, %free : tensor<4xf32>, tensor<4xf32>) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  %right = linalg.add ins(%b, %free : tensor<4xf32>, tensor<4xf32>) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  %twice = arith.addf %alone, %alone : tensor<4xf32>
  return
}
