func.func @f(%t: tensor<3x?xf32>) {
  // expected-error @below {{'tensor.cast' op operand type 'tensor<3x?xf32>' and result type 'tensor<4x5xf32>' are cast incompatible}}
  %0 = tensor.cast %t : tensor<3x?xf32> to tensor<4x5xf32>
  return
}

// -----

func.func @f(%t: tensor<3x?xf32>) {
  // expected-error @below {{'tensor.cast' op operand type 'tensor<3x?xf32>' and result type 'tensor<?x5xi32>' are cast incompatible}}
  %0 = tensor.cast %t : tensor<3x?xf32> to tensor<?x5xi32>
  return
}

// -----

func.func @f(%t: tensor<3xf32>) {
  // expected-error @below {{'tensor.bitcast' op operand type 'tensor<3xf32>' and result type 'tensor<3xi16>' are cast incompatible}}
  %0 = tensor.bitcast %t : tensor<3xf32> to tensor<3xi16>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'tensor.empty' op incorrect number of dynamic sizes, has 1, expected 2}}
  %0 = tensor.empty(%n) : tensor<?x?xf32>
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'tensor.splat' op incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = tensor.splat %x[%n] : tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5xf32>, %i: index) {
  // expected-error @below {{'tensor.extract' op incorrect number of indices for extract_element}}
  %0 = tensor.extract %t[%i] : tensor<3x5xf32>
  return
}

// -----

func.func @f(%t: tensor<3xf32>, %x: f32, %i: index) {
  // expected-error @below {{'tensor.insert' op incorrect number of indices}}
  %0 = tensor.insert %x into %t[%i, %i] : tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<4x?xf32>) {
  // expected-error @below {{'tensor.concat' op requires at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<7x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<4xf32>) {
  // expected-error @below {{'tensor.concat' op rank of concatenated inputs must match result rank}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<3x5xf32>, tensor<4xf32>) -> tensor<7x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<4x?xf16>) {
  // expected-error @below {{'tensor.concat' op inputs and result element type must match}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<3x5xf32>, tensor<4x?xf16>) -> tensor<7x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<4x?xf32>) {
  // expected-error @below {{'tensor.concat' op concatenation dim must be less than the tensor rank}}
  %0 = tensor.concat dim(2) %a, %b : (tensor<3x5xf32>, tensor<4x?xf32>) -> tensor<7x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<4x6xf32>) {
  // expected-error @below {{'tensor.concat' op static concatenation size mismatch along non-concatenated dimension 1}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<3x5xf32>, tensor<4x6xf32>) -> tensor<7x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<4x?xf32>) {
  // expected-error @below {{'tensor.concat' op result type 'tensor<8x5xf32>'does not match inferred shape 'tensor<7x5xf32>' static sizes}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<3x5xf32>, tensor<4x?xf32>) -> tensor<8x5xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{'tensor.generate' op incorrect number of dynamic sizes, has 1, expected 2}}
  %0 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x?xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{all body arguments must be index}}
  %0 = tensor.generate %n {
  ^bb0(%i: index, %j: i32):
    tensor.yield %x : f32
  } : tensor<?x3xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{must have one body argument per input dimension}}
  %0 = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?x3xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{'tensor.generate' op body must be terminated with a `yield` operation of the tensor element type}}
  %0 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x3xf16>
  return
}

// -----

func.func @f(%t: tensor<3x5xf32>, %n: index, %x: f32) {
  // expected-error @below {{failed to infer expectedType from sourceType 'tensor<3x5xf32>', specified resultType is 'tensor<6x9xf32>'}}
  %0 = tensor.pad %t low[1, %n] high[2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<3x5xf32> to tensor<6x9xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5xf32>, %n: index, %x: f32) {
  // expected-error @below {{specified type 'tensor<7x9xf32>' does not match the inferred type 'tensor<6x?xf32>'}}
  %0 = tensor.pad %t low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<3x5xf32> to tensor<7x9xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5xf32>, %n: index, %x: f32) {
  // expected-error @below {{expected the block to have 2 arguments}}
  %0 = tensor.pad %t low[1, %n] high[2, 0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<3x5xf32> to tensor<6x9xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5xf32>, %n: index, %x: f32) {
  // expected-error @below {{'tensor.pad' op expected block argument 2 to be an index}}
  %0 = tensor.pad %t low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: i32):
    tensor.yield %x : f32
  } : tensor<3x5xf32> to tensor<6x9xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5xf32>, %n: index, %x: f32) {
  // expected-error @below {{'tensor.pad' op expected yield type to match shape element type}}
  %0 = tensor.pad %t low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<3x5xf32> to tensor<6x9xf16>
  return
}

// -----

func.func @f(%t: tensor<3x5x7xf32>, %at: tensor<9x2xindex>) {
  // expected-error @below {{'tensor.gather' op gather_dims must be non-empty}}
  %0 = tensor.gather %t[%at] gather_dims([]) : (tensor<3x5x7xf32>, tensor<9x2xindex>) -> tensor<9x1x5x1xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5x7xf32>, %at: tensor<9x2xindex>) {
  // expected-error @below {{'tensor.gather' op gather_dims overflow source rank}}
  %0 = tensor.gather %t[%at] gather_dims([0, 1, 2, 3]) : (tensor<3x5x7xf32>, tensor<9x2xindex>) -> tensor<9x1x5x1xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5x7xf32>, %at: tensor<9x2xindex>) {
  // expected-error @below {{'tensor.gather' op gather_dims length must match the size of last dimension of indices}}
  %0 = tensor.gather %t[%at] gather_dims([0]) : (tensor<3x5x7xf32>, tensor<9x2xindex>) -> tensor<9x1x5x1xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5x7xf32>, %at: tensor<9x2xindex>) {
  // expected-error @below {{'tensor.gather' op gather_dims value must be non-negative}}
  %0 = tensor.gather %t[%at] gather_dims([-1, 2]) : (tensor<3x5x7xf32>, tensor<9x2xindex>) -> tensor<9x1x5x1xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5x7xf32>, %at: tensor<9x2xindex>) {
  // expected-error @below {{'tensor.gather' op gather_dims value must be smaller than source rank}}
  %0 = tensor.gather %t[%at] gather_dims([0, 3]) : (tensor<3x5x7xf32>, tensor<9x2xindex>) -> tensor<9x1x5x1xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5x7xf32>, %at: tensor<9x2xindex>) {
  // expected-error @below {{'tensor.gather' op gather_dims values must be strictly increasing}}
  %0 = tensor.gather %t[%at] gather_dims([2, 2]) : (tensor<3x5x7xf32>, tensor<9x2xindex>) -> tensor<9x1x5x1xf32>
  return
}

// -----

func.func @f(%t: tensor<3x5x7xf32>, %at: tensor<9x2xindex>) {
  // expected-error @below {{'tensor.gather' op result type mismatch: expected 'tensor<9x1x5x1xf32>' or its rank-reduced variant 'tensor<9x5xf32>' (got: 'tensor<9x1x5xf32>')}}
  %0 = tensor.gather %t[%at] gather_dims([0, 2]) : (tensor<3x5x7xf32>, tensor<9x2xindex>) -> tensor<9x1x5xf32>
  return
}

// -----

func.func @f(%s: tensor<9x5xf32>, %t: tensor<3x5x7xf32>, %at: tensor<9x2xi32>) {
  // expected-error @below {{'tensor.scatter' op requires 'unique' attribute to be set}}
  %0 = tensor.scatter %s into %t[%at] scatter_dims([0, 2]) : (tensor<9x5xf32>, tensor<3x5x7xf32>, tensor<9x2xi32>) -> tensor<3x5x7xf32>
  return
}

// -----

func.func @f(%s: tensor<9x7xf32>, %t: tensor<3x5x7xf32>, %at: tensor<9x2xi32>) {
  // expected-error @below {{'tensor.scatter' op source type mismatch: expected 'tensor<9x1x5x1xf32>' or its rank-reduced variant 'tensor<9x5xf32>' (got: 'tensor<9x7xf32>')}}
  %0 = tensor.scatter %s into %t[%at] scatter_dims([0, 2]) unique : (tensor<9x7xf32>, tensor<3x5x7xf32>, tensor<9x2xi32>) -> tensor<3x5x7xf32>
  return
}

// -----

func.func @f(%t: tensor<6x5xf32>, %s: tensor<3xindex>) {
  // expected-error @below {{'tensor.reshape' op element types of source and destination tensor types should be the same}}
  %0 = tensor.reshape %t(%s) : (tensor<6x5xf32>, tensor<3xindex>) -> tensor<2x3x5xi32>
  return
}

// -----

func.func @f(%t: tensor<6x5xf32>, %s: tensor<3xindex>) {
  // expected-error @below {{'tensor.reshape' op source and destination tensor should have the same number of elements}}
  %0 = tensor.reshape %t(%s) : (tensor<6x5xf32>, tensor<3xindex>) -> tensor<2x3x6xf32>
  return
}

// -----

func.func @f(%t: tensor<6x5xf32>, %s: tensor<?xindex>) {
  // expected-error @below {{'tensor.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked tensor type}}
  %0 = tensor.reshape %t(%s) : (tensor<6x5xf32>, tensor<?xindex>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @f(%t: tensor<6x5xf32>, %s: tensor<2xindex>) {
  // expected-error @below {{'tensor.reshape' op length of shape operand differs from the result's tensor rank}}
  %0 = tensor.reshape %t(%s) : (tensor<6x5xf32>, tensor<2xindex>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @f(%t: tensor<6x?xf32>, %n: index) {
  // expected-error @below {{'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (4) but found 3 inputs instead}}
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 3, %n] : tensor<6x?xf32> into tensor<2x3x?x5xf32>
  return
}

// -----

func.func @f(%t: tensor<7x?xf32>, %n: index) {
  // expected-error @below {{'tensor.expand_shape' op expected dimension 0 of collapsed type to be static value of 6}}
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 3, %n, 5] : tensor<7x?xf32> into tensor<2x3x?x5xf32>
  return
}

// -----

func.func @f(%t: tensor<6x10xf32>, %n: index) {
  // expected-error @below {{'tensor.expand_shape' op expected dimension 1 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic}}
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 3, %n, 5] : tensor<6x10xf32> into tensor<2x3x?x5xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3x5xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op reassociation indices must not be empty}}
  %0 = tensor.collapse_shape %t [[0, 1, 2], []] : tensor<2x3x5xf32> into tensor<6x5xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3x5xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected the expanded type, 'tensor<2x3x5xf32>' to have a higher (or same) rank than the collapsed type, 'tensor<6x5x1x1xf32>'.}}
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x5xf32> into tensor<6x5x1x1xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3x5xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected collapsed rank (2) to equal the number of reassociation maps (1).}}
  %0 = tensor.collapse_shape %t [[0, 1, 2]] : tensor<2x3x5xf32> into tensor<6x5xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3x5xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected reassociation map #0 to have size equal to the expanded rank (3), but it is  4.}}
  %0 = tensor.collapse_shape %t [[0, 1], [3]] : tensor<2x3x5xf32> into tensor<6x5xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3x5xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected reassociation map #0 to be valid and contiguous.}}
  %0 = tensor.collapse_shape %t [[1, 0], [2]] : tensor<2x3x5xf32> into tensor<6x5xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3x5xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected collapsed type to be 'tensor<6x5xf32>', but got 'tensor<6x5xf16>'}}
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x5xf32> into tensor<6x5xf16>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected mixed offsets rank to match mixed sizes rank (2 vs 3) so the rank of the result type is well-formed.}}
  %0 = tensor.extract_slice %t[2, %n] [1, %n, 3] [1, 1, 2] : tensor<9x8x7xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected mixed sizes rank to match mixed strides rank (3 vs 2) so the rank of the result type is well-formed.}}
  %0 = tensor.extract_slice %t[2, %n, 1] [1, %n, 3] [1, 1] : tensor<9x8x7xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7x6xf32>, %n: index) {
  // expected-error @below {{expected 4 offset values, got 3}}
  %0 = tensor.extract_slice %t[2, %n, 1] [1, %n, 3] [1, 1, 2] : tensor<9x8x7x6xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected offsets to be non-negative, but got -2}}
  %0 = tensor.extract_slice %t[-2, %n, 1] [1, %n, 3] [1, 1, 2] : tensor<9x8x7xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected sizes to be non-negative, but got -3}}
  %0 = tensor.extract_slice %t[2, %n, 1] [1, %n, -3] [1, 1, 2] : tensor<9x8x7xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected rank to be smaller or equal to the other rank.}}
  %0 = tensor.extract_slice %t[2, %n, 1] [1, %n, 3] [1, 1, 2] : tensor<9x8x7xf32> to tensor<1x1x?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected type to be 'tensor<1x?x3xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.extract_slice %t[2, %n, 1] [1, %n, 3] [1, 1, 2] : tensor<9x8x7xf32> to tensor<?x1x3xf32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected element type to be 'f32'}}
  %0 = tensor.extract_slice %t[2, %n, 1] [1, %n, 3] [1, 1, 2] : tensor<9x8x7xf32> to tensor<?x3xf16>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{offset 0 is out-of-bounds: 9 >= 9}}
  %0 = tensor.extract_slice %t[9, %n, 1] [1, %n, 3] [1, 1, 2] : tensor<9x8x7xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @f(%t: tensor<9x8x7xf32>, %n: index) {
  // expected-error @below {{slice along dimension 2 runs out-of-bounds: 7 >= 7}}
  %0 = tensor.extract_slice %t[2, %n, 1] [1, %n, 3] [1, 1, 3] : tensor<9x8x7xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @f(%s: tensor<2xf32>, %t: tensor<9x7xf32>, %n: index) {
  // expected-error @below {{expected type to be 'tensor<1x3xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.insert_slice %s into %t[%n, 4] [1, 3] [1, 1] : tensor<2xf32> into tensor<9x7xf32>
  return
}

// -----

func.func @f(%s: tensor<3xf32>, %t: tensor<9x7xf32>, %n: index) {
  // expected-error @below {{slice along dimension 1 runs out-of-bounds: 7 >= 7}}
  %0 = tensor.insert_slice %s into %t[%n, 5] [1, 3] [1, 1] : tensor<3xf32> into tensor<9x7xf32>
  return
}

// -----

func.func @f(%s: tensor<3xf32>, %t: tensor<9xf32>) {
  %0 = scf.forall (%i) in (3) shared_outs(%o = %t) -> tensor<9xf32> {
    scf.forall.in_parallel {
      // expected-error @below {{expected type to be 'tensor<2xf32>' or a rank-reduced version. (size mismatch)}}
      tensor.parallel_insert_slice %s into %o[%i] [2] [3] : tensor<3xf32> into tensor<9xf32>
    }
  }
  return
}

// -----

func.func @f(%s: tensor<3xf32>, %t: tensor<9xf32>) {
  // expected-error @below {{expected InParallelOpInterface parent, got:}}
  tensor.parallel_insert_slice %s into %t[0] [3] [1] : tensor<3xf32> into tensor<9xf32>
  return
}
