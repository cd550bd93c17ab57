func.func @f(%v: vector<3xf32>) {
  // expected-error @+1 {{expected a scalar instead of a 0-d vector as the result type}}
  %0 = vector.extract %v[1] : vector<f32> from vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>, %i: index) {
  // expected-error @+1 {{'vector.extract' op mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an incorrect fold/rewrite}}
  %0 = "vector.extract"(%v, %i) <{static_position = array<i64: 1>}> : (vector<3xf32>, index) -> f32
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @+1 {{'vector.extract' op expected position attribute of rank no greater than vector rank}}
  %0 = vector.extract %v[1, 0] : f32 from vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<3x2xf32>) {
  // expected-error @+1 {{'vector.extract' op expected position attribute #2 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %0 = vector.extract %v[1, 2] : f32 from vector<3x2xf32>
  return
}

// -----

func.func @f(%v: vector<3x[2]xf32>) {
  // expected-error @+2 {{'vector.extract' op inferred type(s) 'vector<[2]xf32>' are incompatible with return type(s) of operation 'vector<2xf32>'}}
  // expected-error @+1 {{'vector.extract' op failed to infer returned types}}
  %0 = vector.extract %v[1] : vector<2xf32> from vector<3x[2]xf32>
  return
}

// -----

func.func @f(%p: vector<f32>, %v: vector<3xf32>) {
  // expected-error @+1 {{expected a scalar instead of a 0-d vector as the source operand}}
  %0 = vector.insert %p, %v[1] : vector<f32> into vector<3xf32>
  return
}

// -----

func.func @f(%p: f32, %v: vector<3xf32>) {
  // expected-error @+1 {{'vector.insert' op expected position attribute of rank no greater than dest vector rank}}
  %0 = vector.insert %p, %v[1, 1] : f32 into vector<3xf32>
  return
}

// -----

func.func @f(%p: f32, %v: vector<3x2xf32>) {
  // expected-error @+1 {{'vector.insert' op expected position attribute rank to match the dest vector rank}}
  %0 = vector.insert %p, %v[1] : f32 into vector<3x2xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @+1 {{'vector.insert' op expected position attribute rank + source rank to match dest vector rank}}
  %0 = vector.insert %v, %v[1] : vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%p: f32, %v: vector<3xf32>) {
  // expected-error @+1 {{'vector.insert' op expected position attribute #1 to be a non-negative integer smaller than the corresponding dest vector dimension}}
  %0 = vector.insert %p, %v[-2] : f32 into vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xi8>, %b: vector<i8>) {
  // expected-error @+1 {{'vector.shuffle' op rank mismatch}}
  %0 = vector.shuffle %a, %b [0] : vector<2xi8>, vector<i8>
  return
}

// -----

func.func @f(%a: vector<2x3xi8>, %b: vector<2x5xi8>) {
  // expected-error @+1 {{'vector.shuffle' op dimension mismatch}}
  %0 = vector.shuffle %a, %b [0] : vector<2x3xi8>, vector<2x5xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{'vector.shuffle' op invalid mask length}}
  %0 = vector.shuffle %a, %a [] : vector<3xi8>, vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{'vector.shuffle' op mask length mismatch}}
  %0 = "vector.shuffle"(%a, %a) <{mask = array<i64: 1>}> : (vector<3xi8>, vector<3xi8>) -> vector<2xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{'vector.shuffle' op mask index #2 out of range}}
  %0 = vector.shuffle %a, %a [5, 6] : vector<3xi8>, vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+2 {{'vector.shuffle' op inferred type(s) 'vector<1xi8>' are incompatible with return type(s) of operation 'vector<[1]xi8>'}}
  // expected-error @+1 {{'vector.shuffle' op failed to infer returned types}}
  %0 = "vector.shuffle"(%a, %a) <{mask = array<i64: 1>}> : (vector<3xi8>, vector<3xi8>) -> vector<[1]xi8>
  return
}

// -----

func.func @f(%a: memref<3xi8>) {
  // expected-error @+1 {{'vector.print' op operand #0 must be , but got 'memref<3xi8>'}}
  vector.print %a : memref<3xi8>
  return
}

// -----

func.func @f(%a: vector<8xi8>) {
  // expected-error @+1 {{'vector.scalable.extract' op operand #0 must be  of ranks 1, but got 'vector<8xi8>'}}
  %0 = vector.scalable.extract %a[0] : vector<2xi8> from vector<8xi8>
  return
}
