func.func @f(%a: tensor<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op expected to have pure tensor or buffer semantics}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : tensor<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op expected the number of indexing_map (1) to be equal to the number of input/output operands (2)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op unexpected symbols in indexing_map #1}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j)[s] -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op expected operand #1 rank (1) to match the result rank of indexing_map (2)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op invalid indexing maps are non-invertible: ((d0, d1) -> (d0, d1 + 1, d0))}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j + 1)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op unexpected result less than 0 at expression #0 in (d0, d1) -> (d0 - 1)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i - 1)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be greater than or equal to 4, but found 3}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + 1)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<4xf32>) {
  // expected-error @below {{'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be 3, but found 4}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op expected indexing_map #0 to have 3 dim(s) to match the number of loops}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction", "parallel"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op expected as many non-induction variable region arguments as the number of input/output operands}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  // expected-error @below {{'linalg.generic' op expected type of bb argument #1 ('f16') to match element or self type of the corresponding operand ('f32')}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f16):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    // expected-error @below {{'linalg.yield' op expected number of yield values (0) to match the number of inits / outs operands of the enclosing LinalgOp (1)}}
    linalg.yield
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    // expected-error @below {{'linalg.yield' op type of yield operand 1 ('index') doesn't match the element type of the enclosing linalg.generic op ('f32')}}
    linalg.yield %j : index
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    // expected-error @below {{'linalg.index' op expected dim (2) to be lower than the number of loops (2) of the enclosing LinalgOp}}
    %j = linalg.index 2 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    // expected-error @below {{block with no terminator, has %1 = "arith.negf"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32}}
    %y = arith.negf %x : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'linalg.index' op expected parent op with LinalgOp interface}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f(%a: tensor<f32>, %out: tensor<3x5xf32>) {
  // expected-error @below {{expected op with scalar input}}
  %0 = linalg.fill ins(%a : tensor<f32>) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3x6xf16>) {
  // expected-error @below {{'linalg.copy' op inferred input/output operand #1 has shape's dimension #1 to be 5, but found 6}}
  linalg.copy ins(%a : memref<3x5xf32>) outs(%out : memref<3x6xf16>)
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %out: tensor<3x5xf32>) {
  // expected-error @below {{'linalg.exp' op expected operand #0 rank (1) to match the result rank of indexing_map (2)}}
  %0 = linalg.exp ins(%a : tensor<3xf32>) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %b: tensor<3x5xf32>, %out: tensor<3x5xf32>) {
  // expected-error @below {{'linalg.elementwise' op inferred input/output operand #1 has shape's dimension #0 to be 5, but found 3}}
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>] ins(%a, %b : tensor<5xf32>, tensor<3x5xf32>) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %out: tensor<3x5xf32>) {
  // expected-error @below {{'linalg.map' op expects number of operands to match the arity of mapper, but got: 2 and 1}}
  %0 = linalg.map ins(%a : tensor<3x5xf32>) outs(%out : tensor<3x5xf32>) (%x: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %out: tensor<3x5xf32>) {
  // expected-note @below {{prior use here}}
  %0 = linalg.map ins(%a : tensor<3x5xf32>) outs(%out : tensor<3x5xf32>) (%x: f16, %y: f32) {
    // expected-error @below {{use of value '%x' expects different type than prior uses: 'f32' vs 'f16'}}
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x6xf32>, %out: tensor<3x5xf32>) {
  // expected-error @below {{'linalg.map' op expected shape of input (3, 6) to match shape of output (3, 5)}}
  %0 = linalg.map ins(%a : tensor<3x6xf32>) outs(%out : tensor<3x5xf32>) (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.reduce' op dimensions for reduction should be in the range [0, 2].}}
  %0 = linalg.reduce ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<3x7xf32>) dimensions = [3] (%x: f32, %sum: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.reduce' op number of dimensions after reduction 1 doesn't match the init rank 2}}
  %0 = linalg.reduce ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<3x7xf32>) dimensions = [1, 2] (%x: f32, %sum: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.reduce' op init dimensions [3, 7] doesn't match input dimensions after reduction [3, 5]}}
  %0 = linalg.reduce ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<3x7xf32>) dimensions = [2] (%x: f32, %sum: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.reduce' op mismatching number of operands and block arguments}}
  %0 = linalg.reduce ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<3x7xf32>) dimensions = [1] (%x: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-note @below {{prior use here}}
  %0 = linalg.reduce ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<3x7xf32>) dimensions = [1] (%x: f16, %sum: f32) {
    // expected-error @below {{use of value '%x' expects different type than prior uses: 'f32' vs 'f16'}}
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.reduce' op output element type 'f32' does not match corresponding block argument type 'f16'}}
  %0 = linalg.reduce ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<3x7xf32>) dimensions = [1] (%x: f32, %sum: f16) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %b: memref<3x6xi8>, %c: memref<3xf32>, %d: memref<3xi8>) {
  // expected-error @below {{'linalg.reduce' op expects all inputs to have the same shapes. Shape at input-index 1 is not equal to the shape at input-index 0.}}
  linalg.reduce ins(%a, %b : memref<3x5xf32>, memref<3x6xi8>) outs(%c, %d : memref<3xf32>, memref<3xi8>) dimensions = [1] (%p: f32, %q: i8, %r: f32, %s: i8) {
    linalg.yield %p, %q : f32, i8
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %b: memref<3x5xi8>, %c: memref<3xf32>, %d: memref<4xi8>) {
  // expected-error @below {{'linalg.reduce' op expects all outputs to have the same shapes. Shape at output-index 1 is not equal to the shape at output-index 0.}}
  linalg.reduce ins(%a, %b : memref<3x5xf32>, memref<3x5xi8>) outs(%c, %d : memref<3xf32>, memref<4xi8>) dimensions = [1] (%p: f32, %q: i8, %r: f32, %s: i8) {
    linalg.yield %p, %q : f32, i8
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<5x7x3xf32>) {
  // expected-error @below {{'linalg.transpose' op permutation is not valid}}
  %0 = linalg.transpose ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<5x7x3xf32>) permutation = [1, 1, 0]
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<5x7xf32>) {
  // expected-error @below {{'linalg.transpose' op input rank 3 does not match init rank 2}}
  %0 = linalg.transpose ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<5x7xf32>) permutation = [1, 2, 0]
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<5x7x3xf32>) {
  // expected-error @below {{'linalg.transpose' op size of permutation 2 does not match the argument rank 3}}
  %0 = linalg.transpose ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<5x7x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<5x7x3xf32>) {
  // expected-error @below {{'linalg.transpose' op dim(result, 0) = 5 doesn't match dim(input, permutation[0]) = 7}}
  %0 = linalg.transpose ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<5x7x3xf32>) permutation = [2, 0, 1]
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %out: tensor<3x5x7xf32>) {
  // expected-error @below {{'linalg.broadcast' op input rank plus added dimensions does not match init rank. input rank: 1, dimensions size: 1, init rank: 3}}
  %0 = linalg.broadcast ins(%a : tensor<5xf32>) outs(%out : tensor<3x5x7xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %out: tensor<3x5x7xf32>) {
  // expected-error @below {{'linalg.broadcast' op dimension 1 is out of range. expected range: [0, 2], got: 3}}
  %0 = linalg.broadcast ins(%a : tensor<5xf32>) outs(%out : tensor<3x5x7xf32>) dimensions = [0, 3]
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %out: tensor<3x5x7xf32>) {
  // expected-error @below {{'linalg.broadcast' op input dim 0 should match init dim 2. input: 5, init: 7}}
  %0 = linalg.broadcast ins(%a : tensor<5xf32>) outs(%out : tensor<3x5x7xf32>) dimensions = [0, 1]
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<6xf32>, %out: tensor<3xf32>) {
  // expected-error @below {{'linalg.matvec' op inferred input/output operand #1 has shape's dimension #0 to be 5, but found 6}}
  %0 = linalg.matvec ins(%a, %b : tensor<3x5xf32>, tensor<6xf32>) outs(%out : tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>, %out: memref<f32>) {
  // expected-error @below {{expected add/mul op in the body}}
  "linalg.dot"(%a, %a, %out) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %0 = arith.divf %y, %x : f32
    %1 = arith.addf %0, %sum : f32
    linalg.yield %1 : f32
  }) : (memref<5xf32>, memref<5xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<5xf32>, %out: memref<f32>) {
  // expected-error @below {{expected add/mul op in the body}}
  "linalg.dot"(%a, %a, %out) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %0 = arith.mulf %x, %x : f32
    %1 = arith.addf %0, %sum : f32
    linalg.yield %1 : f32
  }) : (memref<5xf32>, memref<5xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<5x1xf32>, %out: memref<f32>) {
  // expected-error @below {{'linalg.dot' op expected operand #0 rank (2) to match the result rank of indexing_map (1)}}
  "linalg.dot"(%a, %a, %out) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %0 = arith.mulf %y, %x : f32
    %1 = arith.addf %0, %sum : f32
    linalg.yield %1 : f32
  }) : (memref<5x1xf32>, memref<5x1xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<3x5xi8>, %b: tensor<6x7xi8>, %out: tensor<3x7xi32>) {
  // expected-error @below {{'linalg.matmul' op inferred input/output operand #1 has shape's dimension #0 to be 5, but found 6}}
  %0 = linalg.matmul ins(%a, %b : tensor<3x5xi8>, tensor<6x7xi8>) outs(%out : tensor<3x7xi32>) -> tensor<3x7xi32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %b: tensor<7x5xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.matmul' op Unexpected dim expression in map result.}}
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : tensor<5xf32>, tensor<7x5xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %b: tensor<7x5xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.matmul' op Invalid broadcast requested, should be (d2).}}
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : tensor<5xf32>, tensor<7x5xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5xf32>, %b: tensor<2x7x5xf32>, %out: tensor<2x3x7xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Unexpected result dim expression (outside the set of default result dims).}}
  %0 = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (n, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : tensor<2x5xf32>, tensor<2x7x5xf32>) outs(%out : tensor<2x3x7xf32>) -> tensor<2x3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5xf32>, %b: tensor<2x7x5xf32>, %out: tensor<2x3x7xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Invalid broadcast requested.}}
  %0 = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (k, b)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : tensor<2x5xf32>, tensor<2x7x5xf32>) outs(%out : tensor<2x3x7xf32>) -> tensor<2x3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5xf32>, %b: tensor<2x7x5xf32>, %out: tensor<2x3x7xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Invalid batch dimension expression.}}
  %0 = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (n, b, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : tensor<2x5xf32>, tensor<2x7x5xf32>) outs(%out : tensor<2x3x7xf32>) -> tensor<2x3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5xf32>, %b: tensor<2x7x5xf32>, %out: tensor<2x3x7xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op no. of result dim expressions exceeds 3.}}
  %0 = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (b, n, k, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : tensor<2x5xf32>, tensor<2x7x5xf32>) outs(%out : tensor<2x3x7xf32>) -> tensor<2x3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5xf32>, %b: tensor<2x7x5xf32>, %out: tensor<2x3x7xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op expects 3 dims, but got (2).}}
  %0 = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%a, %b : tensor<2x5xf32>, tensor<2x7x5xf32>) outs(%out : tensor<2x3x7xf32>) -> tensor<2x3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5xf32>, %b: tensor<2x7x5xf32>, %out: tensor<2x3x7xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Invalid output map result dimension.}}
  %0 = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%a, %b : tensor<2x5xf32>, tensor<2x7x5xf32>) outs(%out : tensor<2x3x7xf32>) -> tensor<2x3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.batch_reduce_matmul' op Invalid broadcast requested.}}
  %0 = linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (n, k)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%a, %b : tensor<2x3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'linalg.batch_reduce_matmul' op expects 2 dims, but got (3).}}
  %0 = linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : tensor<2x3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{provided affine_map is not a projected permutation}}
  %0 = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k + 1)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : tensor<3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{ranks of shaped operand and results of corresponding affine_map differ}}
  %0 = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : tensor<3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{iteration spaces of provided affine_maps differ}}
  %0 = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n) -> (m, n)>] ins(%a, %b : tensor<3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{iteration space dim at index 3 not used to access any operand}}
  %0 = linalg.contract indexing_maps = [affine_map<(m, n, k, unused) -> (m, k)>, affine_map<(m, n, k, unused) -> (k, n)>, affine_map<(m, n, k, unused) -> (m, n)>] ins(%a, %b : tensor<3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{iteration space dim at index 2 is neither a contracting dim nor of parallel iteration type}}
  %0 = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : tensor<3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  // expected-error @below {{'indexing_maps' do not specify a contracting dimension}}
  %0 = linalg.contract indexing_maps = [affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m, n)>] ins(%a, %b : tensor<3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<1x9x9x3xf32>, %b: tensor<3x3x3x5xf32>, %out: tensor<1x5x5x5xf32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_hwcf' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 9}}
  %0 = linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%a, %b : tensor<1x9x9x3xf32>, tensor<3x3x3x5xf32>) outs(%out : tensor<1x5x5x5xf32>) -> tensor<1x5x5x5xf32>
  return
}

// -----

func.func @f(%a: tensor<1x9x9x3xf32>, %b: tensor<3x3x3x5xf32>, %out: tensor<1x4x5x5xf32>) {
  // expected-error @below {{unexpected input index map for convolutions}}
  %0 = linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 0]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%a, %b : tensor<1x9x9x3xf32>, tensor<3x3x3x5xf32>) outs(%out : tensor<1x4x5x5xf32>) -> tensor<1x4x5x5xf32>
  return
}

// -----

func.func @f(%a: tensor<1x8x8x3xf32>, %b: tensor<3x2xf32>, %out: tensor<1x4x4x3xf32>) {
  // expected-error @below {{'linalg.pooling_nhwc_max' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 9, but found 8}}
  %0 = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>} ins(%a, %b : tensor<1x8x8x3xf32>, tensor<3x2xf32>) outs(%out : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @f(%a: memref<1x9x3xf32>, %b: memref<3x3x5xf32>, %out: memref<1x4x5xf32>) {
  // expected-error @below {{'linalg.conv_1d_nwc_wcf' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 12, but found 9}}
  "linalg.conv_1d_nwc_wcf"(%a, %b, %out) <{operandSegmentSizes = array<i32: 2, 1>, strides = dense<3> : tensor<1xi64>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    linalg.yield %x : f32
  }) : (memref<1x9x3xf32>, memref<3x3x5xf32>, memref<1x4x5xf32>) -> ()
  return
}

// -----

func.func @f(%a: memref<1x9x3xf32>, %b: memref<3x3x5xf32>, %out: memref<1x4x5xf32>) {
  // expected-error @below {{expected op with 2 inputs and 1 output}}
  "linalg.conv_1d_nwc_wcf"(%a, %b, %out) <{operandSegmentSizes = array<i32: 1, 2>, strides = dense<2> : tensor<1xi64>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    linalg.yield %x : f32
  }) : (memref<1x9x3xf32>, memref<3x3x5xf32>, memref<1x4x5xf32>) -> ()
  return
}

// -----

func.func @f(%a: memref<1x9x3xf32>, %b: memref<3x3x5xf32>, %out: memref<1x4x5xf32>) {
  // expected-error @below {{unexpected input index map for convolutions}}
  "linalg.conv_1d_nwc_wcf"(%a, %b, %out) <{operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    linalg.yield %x : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(n, w, f, k, c) -> (n, w * 2, c)>, affine_map<(n, w, f, k, c) -> (k, c, f)>, affine_map<(n, w, f, k, c) -> (n, w, f)>]} : (memref<1x9x3xf32>, memref<3x3x5xf32>, memref<1x4x5xf32>) -> ()
  return
}

// -----

func.func @f(%a: memref<1x9x3xf32>, %b: memref<3x3x5xf32>, %out: memref<1x4x5xf32>) {
  // expected-error @below {{expected output/filter indexing maps to be projected permutations}}
  "linalg.conv_1d_nwc_wcf"(%a, %b, %out) <{operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    linalg.yield %x : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(n, w, f, k, c) -> (n, w * 2 + k, c)>, affine_map<(n, w, f, k, c) -> (k, c, f + 1)>, affine_map<(n, w, f, k, c) -> (n, w, f)>]} : (memref<1x9x3xf32>, memref<3x3x5xf32>, memref<1x4x5xf32>) -> ()
  return
}

// -----

func.func @f(%a: memref<1x9x3xf32>, %b: memref<3x3x5xf32>, %out: memref<1x4x5xf32>) {
  // expected-error @below {{expected all iterators used to access outputs to be parallel}}
  "linalg.conv_1d_nwc_wcf"(%a, %b, %out) <{operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    linalg.yield %x : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(n, w, k, f, c) -> (n, w * 2 + k, c)>, affine_map<(n, w, k, f, c) -> (k, c, f)>, affine_map<(n, w, k, f, c) -> (n, w, f)>]} : (memref<1x9x3xf32>, memref<3x3x5xf32>, memref<1x4x5xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4x2xf32>) {
  // expected-error @below {{invalid zero tile factor}}
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 0] into %out : tensor<12x10xf32> -> tensor<5x3x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4x2xf32>) {
  // expected-error @below {{invalid inner_dims_pos vector}}
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 0] inner_tiles = [4, 2] into %out : tensor<12x10xf32> -> tensor<5x3x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4x2xf32>) {
  // expected-error @below {{invalid outer_dims_perm vector}}
  %0 = linalg.pack %a outer_dims_perm = [1, 2] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %out : tensor<12x10xf32> -> tensor<5x3x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4x2xf32>) {
  // expected-error @below {{outer_dims_perm must be a permutation or empty}}
  %0 = linalg.pack %a outer_dims_perm = [0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %out : tensor<12x10xf32> -> tensor<5x3x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4x2xf32>) {
  // expected-error @below {{tiling factors must be less than or equal to the input rank for pack or output rank for unpack}}
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2, 1] into %out : tensor<12x10xf32> -> tensor<5x3x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4x2xf32>) {
  // expected-error @below {{tiling factors must equal the number of dimensions to tile}}
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4] into %out : tensor<12x10xf32> -> tensor<5x3x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4xf32>) {
  // expected-error @below {{packed rank != (unpacked rank + num tiling factors), got 3 != 4}}
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %out : tensor<12x10xf32> -> tensor<5x3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4x3xf32>) {
  // expected-error @below {{mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type}}
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %out : tensor<12x10xf32> -> tensor<5x3x4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<3x5x4x2xf32>) {
  // expected-error @below {{expected 'tensor<5x3x4x2xf32>' for the packed domain value, got 'tensor<3x5x4x2xf32>'}}
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %out : tensor<12x10xf32> -> tensor<3x5x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<11x10xf32>, %out: tensor<5x3x4x2xf32>) {
  // expected-error @below {{'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %out : tensor<11x10xf32> -> tensor<5x3x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<10xf32>, %x: f16, %out: tensor<3x4xf32>) {
  // expected-error @below {{'linalg.pack' op expected padding_value has 'f32' but got: 'f16'}}
  %0 = linalg.pack %a padding_value(%x : f16) inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<10xf32> -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<10xf32>, %out: tensor<?x?xf32>) {
  %tile = arith.constant 4 : index
  // expected-error @below {{'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%tile] into %out : tensor<10xf32> -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<10xf32>, %out: tensor<?x?xf32>) {
  %tile = arith.constant 0 : index
  // expected-error @below {{invalid zero tile factor}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%tile] into %out : tensor<10xf32> -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<3x4xf32>, %out: tensor<13xf32>) {
  // expected-error @below {{expected 'tensor<4x4xf32>' for the packed domain value, got 'tensor<3x4xf32>'}}
  %0 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<3x4xf32> -> tensor<13xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %out: tensor<4x?xf32>) {
  // expected-error @below {{'linalg.softmax' op incompatible output shape}}
  %0 = linalg.softmax dimension(1) ins(%a : tensor<3x5xf32>) outs(%out : tensor<4x?xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %out: tensor<3x?xf32>) {
  // expected-error @below {{'linalg.softmax' op incorrect dimension specified}}
  %0 = linalg.softmax dimension(2) ins(%a : tensor<3x5xf32>) outs(%out : tensor<3x?xf32>) -> tensor<3x?xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x2x5xf32>, %out: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op expect filter width either equals to r or 1}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x3x2x5xf32>) outs(%out : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1x1x5xf32>, %out: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op expect either filter height or width equals to r}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x1x1x5xf32>) outs(%out : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x3x5xf32>, %out: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op the output shape is not expected}}
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<2x3x3x5xf32>) outs(%out : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x14x1x5xf32>, %out: tensor<6x1x2x1x2x5xf32>) {
  // expected-error @below {{'linalg.winograd_input_transform' op the output shape is not expected}}
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%a : tensor<2x14x1x5xf32>) outs(%out : tensor<6x1x2x1x2x5xf32>) -> tensor<6x1x2x1x2x5xf32>
  return
}

// -----

func.func @f(%a: tensor<6x5x3x1x2x5xf32>, %out: tensor<2x6x2x5xf32>) {
  // expected-error @below {{'linalg.winograd_output_transform' op expect input width equals to input tile size}}
  %0 = linalg.winograd_output_transform fmr(F_2_5) ins(%a : tensor<6x5x3x1x2x5xf32>) outs(%out : tensor<2x6x2x5xf32>) -> tensor<2x6x2x5xf32>
  return
}

// -----

func.func @f(%a: tensor<6x6x3x1x2x5xf32>, %out: tensor<2x6x3x5xf32>) {
  // expected-error @below {{'linalg.winograd_output_transform' op the output shape is not expected}}
  %0 = linalg.winograd_output_transform fmr(F_2_5) ins(%a : tensor<6x6x3x1x2x5xf32>) outs(%out : tensor<2x6x3x5xf32>) -> tensor<2x6x3x5xf32>
  return
}

// -----

func.func @f(%x: f32) {
  scf.execute_region {
    // expected-error @below {{'linalg.yield' op expected parent op with LinalgOp interface}}
    linalg.yield
  }
  return
}

// -----

func.func @f(%a: memref<5xf32>, %out: memref<vector<2xf32>>) {
  // expected-warning @unknown {{could not cast operand of type 'f32' to 'vector<2xf32>'}}
  // expected-error @below {{Cannot build binary Linalg operation}}
  linalg.dot ins(%a, %a : memref<5xf32>, memref<5xf32>) outs(%out : memref<vector<2xf32>>)
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @below {{ElementwiseKind to be one of}}
  // expected-error @below {{failed to parse ElementwiseKindAttr parameter}}
  // expected-error @below {{expected operation 'kind' attribute}}
  linalg.elementwise kind=#linalg.elementwise_kind<cube> ins(%a : memref<5xf32>) outs(%a : memref<5xf32>)
  return
}
