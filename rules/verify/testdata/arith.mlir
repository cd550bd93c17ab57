func.func @f() {
  %0 = arith.constant dense<1> : tensor<2xi8>
  // expected-error @+1 {{'arith.constant' op integer return type must be signless}}
  %1 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'arith.constant' op value must be an integer, float, or elements attribute}}
  %0 = arith.constant "one" : i8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{'arith.extf' op operand type 'f32' and result type 'f16' are cast incompatible}}
  %0 = arith.extf %a : f32 to f16
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @+1 {{'arith.truncf' op operand type 'f16' and result type 'bf16' are cast incompatible}}
  %0 = arith.truncf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{'arith.scaling_truncf' op operand types 'f32', 'f32' and result type 'f64' are cast incompatible}}
  %0 = arith.scaling_truncf %a, %a : f32, f32 to f64
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{'arith.bitcast' op operand type 'f32' and result type 'i64' are cast incompatible}}
  %0 = arith.bitcast %a : f32 to i64
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{'arith.index_cast' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = arith.index_cast %a : i32 to i64
  return
}

// -----

func.func @f(%a: tensor<2xi8, "e">) {
  // expected-error @+1 {{'arith.sitofp' op operand type 'tensor<2xi8, "e">' and result type 'tensor<2xf32>' are cast incompatible}}
  %0 = arith.sitofp %a : tensor<2xi8, "e"> to tensor<2xf32>
  return
}

// -----

func.func @f(%c: tensor<2xi1, "e">, %a: tensor<2xf32>) {
  // expected-error @+1 {{'arith.select' op expected condition type to have the same shape as the result type, expected 'tensor<2xi1>', but got 'tensor<2xi1, "e">'}}
  %0 = arith.select %c, %a, %a : tensor<2xi1, "e">, tensor<2xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{'affine.apply' op operand count and affine map dimension and symbol count must match}}
  %0 = "affine.apply"(%n) <{map = affine_map<(i, j) -> (i)>}> : (index) -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{'affine.apply' op mapping must produce one value}}
  %0 = "affine.apply"(%n) <{map = affine_map<(i) -> (i, i)>}> : (index) -> index
  return
}
