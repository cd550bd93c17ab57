func.func @f(%m: memref<9x9xi8>, %i: index, %p: i8) {
  // expected-error @+1 {{'vector.transfer_read' op requires 2 indices}}
  %0 = vector.transfer_read %m[%i], %p : memref<9x9xi8>, vector<4xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %p: i8) {
  // expected-error @+1 {{'vector.transfer_read' op masked attribute has been removed. Use in_bounds instead.}}
  %0 = vector.transfer_read %m[%i], %p {masked} : memref<9xi8>, vector<4xi8>
  return
}

// -----

func.func @f(%m: memref<9xi32>, %i: index, %p: i32) {
  // expected-error @+1 {{'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  %0 = vector.transfer_read %m[%i], %p : memref<9xi32>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<9xvector<2xi8>>, %i: index, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the minor 1-D vector of the source}}
  vector.transfer_write %v, %m[%i] : vector<3xi8>, memref<9xvector<2xi8>>
  return
}

// -----

func.func @f(%m: memref<9xvector<1x2xi8>>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op requires source vector element and vector result ranks to match.}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(a) -> (a)>} : vector<2xi8>, memref<9xvector<1x2xi8>>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op should not have broadcast dimensions}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(a) -> (0)>} : vector<2xi8>, memref<9xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op requires a permutation_map with result dims of the same rank as the vector type}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(a) -> ()>} : vector<2xi8>, memref<9xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op requires permutation_map without symbols}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(a)[s] -> (a)>} : vector<2xi8>, memref<9xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op requires a permutation_map with input dims of the same rank as the source type}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(a, b) -> (a)>} : vector<2xi8>, memref<9xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(a) -> (a * 2)>} : vector<2xi8>, memref<9xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %v: vector<2x2xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op requires a permutation_map that is a permutation (found one dim used more than once)}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(a) -> (a, a)>} : vector<2x2xi8>, memref<9xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{'vector.transfer_write' op expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0) -> (d0)> vs inBounds of size: 2}}
  vector.transfer_write %v, %m[%i] {in_bounds = [true, false]} : vector<2xi8>, memref<9xi8>
  return
}

// -----

func.func @f(%m: vector<9xi8>, %i: index, %p: i8) {
  // expected-error @+1 {{'vector.transfer_read' op requires source to be a memref or ranked tensor type}}
  %0 = "vector.transfer_read"(%m, %i, %p) <{in_bounds = [false], permutation_map = affine_map<(a) -> (a)>,
      operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (vector<9xi8>, index, i8) -> vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %p: i8, %k: vector<3xi1>) {
  // expected-error @+1 {{'vector.transfer_read' op inferred mask type ('vector<2xi1>') and mask operand type ('vector<3xi1>') don't match}}
  %0 = "vector.transfer_read"(%m, %i, %p, %k) <{in_bounds = [false], permutation_map = affine_map<(a) -> (a)>,
      operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (memref<9xi8>, index, i8, vector<3xi1>) -> vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<9xvector<2xi8>>, %i: index, %p: vector<2xi8>, %k: vector<3xi1>) {
  // expected-error @+1 {{'vector.transfer_read' op does not support masks with vector element type}}
  %0 = "vector.transfer_read"(%m, %i, %p, %k) <{in_bounds = [false], permutation_map = affine_map<(a) -> (a)>,
      operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (memref<9xvector<2xi8>>, index, vector<2xi8>, vector<3xi1>) -> vector<3x2xi8>
  return
}

// -----

func.func @f(%m: memref<9xvector<2xi8>>, %i: index, %p: i8) {
  // expected-error @+1 {{'vector.transfer_read' op requires source element type and padding type to match.}}
  %0 = "vector.transfer_read"(%m, %i, %p) <{in_bounds = [false], permutation_map = affine_map<(a) -> (a)>,
      operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (memref<9xvector<2xi8>>, index, i8) -> vector<3x2xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %p: tensor<i8>) {
  // expected-error @+1 {{'vector.transfer_read' op requires valid padding vector elemental type}}
  %0 = "vector.transfer_read"(%m, %i, %p) <{in_bounds = [false], permutation_map = affine_map<(a) -> (a)>,
      operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (memref<9xi8>, index, tensor<i8>) -> vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<9xi8>, %i: index, %p: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires formal padding and source of the same elemental type}}
  %0 = "vector.transfer_read"(%m, %i, %p) <{in_bounds = [false], permutation_map = affine_map<(a) -> (a)>,
      operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (memref<9xi8>, index, f32) -> vector<2xi8>
  return
}
