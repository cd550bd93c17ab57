func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'arith.addi' op expected 2 operands, but found 1}}
  %0 = "arith.addi"(%a) : (i32) -> i32
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'arith.negf' op requires one result}}
  "arith.negf"(%f) : (f32) -> ()
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'arith.negf' op requires a single operand}}
  %0 = "arith.negf"() : () -> f32
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'arith.mulsi_extended' op expected 2 results}}
  %0 = "arith.mulsi_extended"(%a, %a) : (i32, i32) -> i32
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'arith.negf' op requires zero regions}}
  %0 = "arith.negf"(%f) ({}) : (f32) -> f32
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'memref.load' op expected 1 or more operands, but found 0}}
  %0 = "memref.load"() : () -> f32
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'scf.while' op expected 2 regions}}
  "scf.while"() ({}) : () -> ()
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'cf.br' op requires 1 successor but found 0}}
  "cf.br"() : () -> ()
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'arith.cmpi' op requires attribute 'predicate'}}
  %0 = "arith.cmpi"(%a, %a) : (i32, i32) -> i1
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{attribute 'predicate' failed to satisfy constraint: allowed 64-bit signless integer cases}}
  %0 = "arith.cmpi"(%a, %a) {predicate = 99} : (i32, i32) -> i1
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'memref.load' op operand #1 must be variadic of index, but got 'i32'}}
  %0 = "memref.load"(%m, %a) : (memref<4xf32>, i32) -> f32
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'arith.negf' op result #0 must be floating-point-like, but got 'i32'}}
  %0 = "arith.negf"(%f) : (f32) -> i32
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'memref.load' op failed to verify that result type matches element type of 'memref'}}
  %0 = "memref.load"(%m, %n) : (memref<4xf32>, index) -> f16
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'scf.while' op region #0 ('before') failed to verify constraint: region with 1 blocks}}
  "scf.while"() ({}, {}) : () -> ()
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{unregistered operation 'arith.sort' found in dialect ('arith') that does not allow unknown operations}}
  "arith.sort"() : () -> ()
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'memref.alloc' op 'operandSegmentSizes' attribute cannot have negative elements}}
  %0 = "memref.alloc"(%n) <{operandSegmentSizes = array<i32: 2, -1>}> : (index) -> memref<?xf32>
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'memref.alloc' op operand count (1) does not match with the total size (2) specified in attribute 'operandSegmentSizes'}}
  %0 = "memref.alloc"(%n) <{operandSegmentSizes = array<i32: 1, 1>}> : (index) -> memref<?xf32>
  return
}

// -----

func.func @f(%a: i32, %f: f32, %n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{'memref.realloc' op operand group starting at #1 requires 0 or 1 element, but found 2}}
  %0 = "memref.realloc"(%m, %n, %n) : (memref<4xf32>, index, index) -> memref<?xf32>
  return
}
