func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'arith.addi' op requires the same type for all operands and results}}
  %0 = "arith.addi"(%i, %l) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'arith.addi' op requires the same type for all operands and results}}
  %0 = "arith.addi"(%t, %t) : (tensor<4xi32>, tensor<4xi32>) -> tensor<5xi32>
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'arith.addi' op requires the same encoding for all operands and results}}
  %0 = "arith.addi"(%t, %t) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32, "e">
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+2 {{'arith.addi' op inferred type(s) 'tensor<?xi32>' are incompatible with return type(s) of operation 'tensor<4xi32>'}}
  // expected-error @+1 {{'arith.addi' op failed to infer returned types}}
  %0 = "arith.addi"(%d, %t) : (tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'arith.addi' op all non-scalar operands/results must have the same shape and base type}}
  %0 = "arith.addi"(%v, %t) : (vector<4xi32>, tensor<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'arith.extsi' op requires the same shape for all operands and results}}
  %0 = arith.extsi %s : vector<[4]xi32> to vector<4xi64>
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'arith.cmpi' op requires all operands to have the same type}}
  %0 = "arith.cmpi"(%i, %l) <{predicate = 0}> : (i32, i64) -> i1
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'tensor.insert_slice' op failed to verify that expected result type to match dest type}}
  %0 = "tensor.insert_slice"(%t, %t) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (tensor<4xi32>, tensor<4xi32>) -> tensor<5xi32>
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'linalg.fill' op expected type of operand #1 ('tensor<4xi32>') to match type of corresponding result ('tensor<5xi32>')}}
  %0 = linalg.fill ins(%i : i32) outs(%t : tensor<4xi32>) -> tensor<5xi32>
  return
}

// -----

func.func @f(%i: i32, %l: i64, %v: vector<4xi32>, %s: vector<[4]xi32>, %t: tensor<4xi32>, %d: tensor<?xi32>, %e: tensor<4xi32, "e">) {
  // expected-error @+1 {{'linalg.fill' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  linalg.fill ins(%i : i32) outs(%t : tensor<4xi32>)
  return
}
