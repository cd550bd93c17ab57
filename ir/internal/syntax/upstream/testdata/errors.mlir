func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{custom op 'scf.for' mismatch in number of loop-carried values and defined values}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {
  }
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{custom op 'scf.parallel' expected 2 operands}}
  scf.parallel (%i, %j) = (%n) to (%n) step (%n) {
  }
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{expected as many input types as operands (expected 1 got 2)}}
  scf.while (%a = %x) : (f32, f32) -> () {
  } do {
  }
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<()[s0] -> (s0, 9)>()[%n] {
  }
}
// -----
func.func @f() {
  // expected-error @+1 {{expected step to be representable as a positive signed integer}}
  affine.for %i = 0 to 9 step -3 {
  }
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{dimension or symbol index mismatch}}
  %y = affine.apply affine_map<()[s0] -> (s0)>(%n)
}
// -----
func.func @f() {
  // expected-error @+1 {{invalid reduction value: "mean"}}
  %y = affine.parallel (%i) = (0) to (4) reduce ("mean") -> f32 {
  }
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{invalid kind of type specified: expected builtin.memref, but found 'tensor<4xf32>'}}
  %y = affine.load %t[0] : tensor<4xf32>
}
// -----
// expected-error @+1 {{type should be static shaped memref, but got 'memref<?xi8>'}}
memref.global @bytes : memref<?xi8>
// -----
// expected-error @+1 {{attribute 'alignment' failed to satisfy constraint}}
memref.global @bytes : memref<4xi8> {alignment = 3}
// -----
func.func @f(%m: memref<4xf32>, %n: index) {
  // expected-error @+1 {{cache type has to be 'data' or 'instr'}}
  memref.prefetch %m[%n], read, locality<1>, code : memref<4xf32>
}
// -----
func.func @f(%m: memref<4xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{expected a custom permutation_map when rank(source) != rank(destination)}}
  %y = vector.transfer_read %m[%n], %x : memref<4xf32>, vector<2x2xf32>
}
// -----
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [], iterator_types = ["sideways"]}
    // expected-error @+1 {{custom op 'linalg.generic' unexpected iterator_type (sideways)}}
    outs(%m : memref<4xf32>) {
  }
}
// -----
func.func @f(%b: memref<4xi1>) {
  // expected-error @+1 {{unsupported operation: sub with bools}}
  linalg.sub ins(%b, %b : memref<4xi1>, memref<4xi1>) outs(%b : memref<4xi1>)
}
// -----
func.func @f(%m: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  // expected-error @+2 {{region expects 3 args, got 2}}
  // expected-error @+1 {{unable to parse elemwise op}}
  return
}
// -----
func.func @f(%m: memref<1x4x1xf32>) {
  // expected-error @+1 {{Invalid attribute `strides` in property conversion: [1]}}
  linalg.conv_1d_nwc_wcf <{strides = [1]}> ins(%m, %m : memref<1x4x1xf32>, memref<1x4x1xf32>) outs(%m : memref<1x4x1xf32>)
  return
}
// -----
func.func @f(%t: tensor<?xf32>) {
  // expected-error @+1 {{expected 'output_shape'}}
  %y = tensor.expand_shape %t [[0, 1]] : tensor<?xf32> into tensor<?x2xf32>
}
