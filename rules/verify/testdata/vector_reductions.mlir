func.func @f(%v: vector<2x2xf32>) {
  // expected-error @+1 {{'vector.reduction' op unsupported reduction rank: 2}}
  %0 = vector.reduction <add>, %v : vector<2x2xf32> into f32
  return
}

// -----

func.func @f(%v: vector<8xf16>) {
  // expected-error @+1 {{'vector.reduction' op unsupported reduction type ''f16'' for kind 'or'}}
  %0 = vector.reduction <or>, %v : vector<8xf16> into f16
  return
}

// -----

func.func @f(%v: vector<2x[4]xf32>, %a: vector<4xf32>) {
  // expected-error @+1 {{'vector.multi_reduction' op destination type 'vector<4xf32>' is incompatible with source type 'vector<2x[4]xf32>'}}
  %0 = vector.multi_reduction <add>, %v, %a [0] : vector<2x[4]xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<6xf32>, %a: vector<f32>) {
  // expected-error @+1 {{'vector.multi_reduction' op destination type 'vector<f32>' is incompatible with source type 'vector<6xf32>'}}
  %0 = vector.multi_reduction <add>, %v, %a [0] : vector<6xf32> to vector<f32>
  return
}

// -----

func.func @f(%v: vector<6x7xi8>, %a: vector<6xi8>) {
  // expected-error @+1 {{'vector.scan' op reduction dimension 2 has to be less than 2}}
  %0:2 = vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 2} : vector<6x7xi8>, vector<6xi8>
  return
}

// -----

func.func @f(%v: vector<6x7xi8>, %a: vector<6xi8>) {
  // expected-error @+1 {{'vector.scan' op incompatible input/initial value shapes}}
  %0:2 = vector.scan <add>, %v, %a {inclusive = true, reduction_dim = -1} : vector<6x7xi8>, vector<6xi8>
  return
}

// -----

func.func @f(%v: vector<6x7xi8>, %a: vector<i8>) {
  // expected-error @+1 {{'vector.scan' op initial value rank 0 has to be equal to 1}}
  %0:2 = vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 0} : vector<6x7xi8>, vector<i8>
  return
}

// -----

func.func @f(%v: vector<6x7xi8>, %a: vector<6xi8>) {
  // expected-error @+1 {{'vector.scan' op incompatible input/initial value shapes}}
  %0:2 = vector.scan <add>, %v, %a {inclusive = false, reduction_dim = 0} : vector<6x7xi8>, vector<6xi8>
  return
}

// -----

func.func @f(%v: vector<6xf32>, %a: vector<f32>) {
  // expected-error @+1 {{'vector.scan' op unsupported reduction type 'f32' for kind 'xor'}}
  %0:2 = vector.scan <xor>, %v, %a {inclusive = false, reduction_dim = 0} : vector<6xf32>, vector<f32>
  return
}
