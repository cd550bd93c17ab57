// RUN: affinity analyze %s | FileCheck %s
// RUN: affinity lint %s --verify-diagnostics

// CHECK-LABEL: @main
func.func @main(%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu0>}) {
  // CHECK: %moved {{.*}} gpu1
  %moved = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@gpu1>
  // expected-warning @below {{[needless-transfer]}}
  %again = flow.tensor.transfer %moved : tensor<4xf32> to #hal.device.promise<@gpu1>
  return
}
