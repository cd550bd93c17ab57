func.func @f(%a: tensor<3x5xf32>, %b: tensor<4x?xf32>) {
  // expected-error @below {{'tensor.concat' op concatenation dimension must not be negative, but is -1}}
  %0 = tensor.concat dim(-1) %a, %b : (tensor<3x5xf32>, tensor<4x?xf32>) -> tensor<7x5xf32>
  return
}

// -----

func.func @f(%t: tensor<*xf32>, %n: index) {
  // expected-error @below {{'tensor.expand_shape' op expects ranked tensors}}
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 3, %n, 5] : tensor<*xf32> into tensor<2x3x?x5xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'memref.alloc' op layout map divides by zero}}
  %0 = memref.alloc(%n)[%n] {alignment = 16} : memref<?x3xf32, affine_map<(i, j)[s] -> (i floordiv 0 + j + s)>>
  return
}

// -----

func.func @f(%m: memref<3xi32>, %i: index, %x: i32) {
  // expected-error @below {{'memref.atomic_rmw' op with kind 'maxnumf' expects a floating-point type}}
  %0 = memref.atomic_rmw maxnumf %x, %m[%i] : (i32, memref<3xi32>) -> i32
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{custom op 'linalg.generic' unexpected iterator_type (random)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "random"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op indexes dimension #0 of operand #1 at 3 through d1 mod 4, but its size is 3}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j mod 4)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op indexes dimension #0 of operand #1 at -2 through d1 - d0, but its size is 3}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j - i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<?x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op indexes dimension #0 of operand #1 at 3 through d1 mod 4, but its size is 3}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j mod 4)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<?x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op indexing_map #1 divides by zero or a negative number: (d0, d1) -> (d0 floordiv 0)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i floordiv 0)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op indexing_map #1 divides by zero or a negative number: (d0, d1) -> (d0 ceildiv 0)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i ceildiv 0)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<?x?xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op indexing_map #1 divides by zero or a negative number: (d0, d1) -> (d0 mod 0)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i mod 0)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<?x?xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<*xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op expected operand #0 to be ranked, but got 'memref<*xf32>'}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<*xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %out: tensor<3x5x7xf32>) {
  // expected-error @below {{'linalg.broadcast' op dimension 2 is added more than once}}
  %0 = linalg.broadcast ins(%a : tensor<5xf32>) outs(%out : tensor<3x5x7xf32>) dimensions = [2, 2]
  return
}

// -----

func.func @f(%t: tensor<12xf32>) {
  // expected-error @below {{'tensor.expand_shape' op invalid output shape provided at pos 1}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [3, 7] : tensor<12xf32> into tensor<3x4xf32>
  return
}
