func.func @symbols(%m: memref<4xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i + symbol(%n)] : memref<4xf32>
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.store %0, %m[symbol(%i)] : memref<4xf32>
  }
  return
}

// -----

func.func @too_few_subscripts(%m: memref<4x4xf32>, %n: index) {
  // expected-error @+1 {{affine map num results must equal memref rank}}
  %0 = affine.load %m[%n] : memref<4x4xf32>
  return
}

// -----

func.func @loads_another_type(%m: memref<f32>) {
  // expected-error @+1 {{result type must match element type of memref}}
  %0 = "affine.load"(%m) <{map = affine_map<() -> ()>}> : (memref<f32>) -> i8
  return
}

// -----

func.func @stores_another_type(%m: memref<f32>, %x: i8) {
  // expected-error @+1 {{value to store must have the same type as memref element type}}
  "affine.store"(%x, %m) <{map = affine_map<() -> ()>}> : (i8, memref<f32>) -> ()
  return
}

// -----

func.func @least_of_nothing(%n: index) {
  // expected-error @+1 {{affine map expect at least one result}}
  %0 = affine.min affine_map<(i) -> ()>(%n)
  return
}

// -----

func.func @reduces_without_initial_values(%x: f32) {
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  return
}
