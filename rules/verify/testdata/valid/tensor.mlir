func.func @f(%t: tensor<3x?xf32>) {
  %0 = tensor.cast %t : tensor<3x?xf32> to tensor<?x5xf32>
  return
}

// -----

func.func @f(%t: tensor<3xf32>) {
  %0 = tensor.bitcast %t : tensor<3xf32> to tensor<3xi32>
  return
}

// -----

func.func @f(%n: index) {
  %0 = tensor.empty(%n) : tensor<3x?xf32>
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  %0 = tensor.splat %x[%n] : tensor<?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5xf32>, %i: index) {
  %0 = tensor.extract %t[%i, %i] : tensor<3x5xf32>
  return
}

// -----

func.func @f(%t: tensor<3xf32>, %x: f32, %i: index) {
  %0 = tensor.insert %x into %t[%i] : tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<3x?xf32>, %i: index) {
  %0 = tensor.dim %t, %i : tensor<3x?xf32>
  %1 = tensor.rank %t : tensor<3x?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = tensor.from_elements %x, %x : tensor<2x1xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<4x?xf32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<3x5xf32>, tensor<4x?xf32>) -> tensor<7x5xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5xf32>, %n: index, %x: f32) {
  %0 = tensor.pad %t low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<3x5xf32> to tensor<6x9xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5x7xf32>, %at: tensor<9x2xindex>) {
  %0 = tensor.gather %t[%at] gather_dims([0, 2]) : (tensor<3x5x7xf32>, tensor<9x2xindex>) -> tensor<9x1x5x1xf32>
  return
}

// -----

func.func @f(%s: tensor<9x5xf32>, %t: tensor<3x5x7xf32>, %at: tensor<9x2xi32>) {
  %0 = tensor.scatter %s into %t[%at] scatter_dims([0, 2]) unique : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<9x2xi32>) -> tensor<3x5x7xf32>
  return
}

// -----

func.func @f(%t: tensor<6x5xf32>, %s: tensor<3xindex>) {
  %0 = tensor.reshape %t(%s) : (tensor<6x5xf32>, tensor<3xindex>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @f(%t: tensor<6x?xf32>, %n: index) {
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 3, %n, 5] : tensor<6x?xf32> into tensor<2x3x?x5xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3x5xf32>) {
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x5xf32> into tensor<6x5xf32>
  return
}

// -----

func.func @f(%t: tensor<1x1xf32>) {
  %0 = tensor.collapse_shape %t [] : tensor<1x1xf32> into tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  %0 = tensor.extract_slice %t[2, %n, 1] [1, %n, 3] [1, 1, 2] : tensor<9x8x7xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @f(%s: tensor<3xf32>, %t: tensor<9x7xf32>, %n: index) {
  %0 = tensor.insert_slice %s into %t[%n, 4] [1, 3] [1, 1] : tensor<3xf32> into tensor<9x7xf32>
  return
}

// -----

func.func @f(%s: tensor<3xf32>, %t: tensor<9xf32>) {
  %0 = scf.forall (%i) in (3) shared_outs(%o = %t) -> tensor<9xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i] [3] [3] : tensor<3xf32> into tensor<9xf32>
    }
  }
  return
}
