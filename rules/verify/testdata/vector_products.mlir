func.func @f(%a: vector<7xui8>, %b: vector<7xui8>, %c: i32) {
  // expected-error @+1 {{'vector.contract' op only supports signless integer types}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %a, %b, %c : vector<7xui8>, vector<7xui8> into i32
  return
}

// -----

func.func @f(%a: vector<7xf32>, %c: f32) {
  // expected-error @+1 {{'vector.contract' op expected an indexing map for each vector operand}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["reduction"]} %a, %a, %c : vector<7xf32>, vector<7xf32> into f32
  return
}

// -----

func.func @f(%a: vector<7xf32>, %c: f32) {
  // expected-error @+1 {{'vector.contract' op expected indexing map 1 to have no symbols}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i)[s] -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %a, %c : vector<7xf32>, vector<7xf32> into f32
  return
}

// -----

func.func @f(%a: vector<7xf32>, %b: vector<7xf32>, %c: f32) {
  // expected-error @+1 {{'vector.contract' op expected indexing map 0 to have 2 number of inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction", "reduction"]} %a, %b, %c : vector<7xf32>, vector<7xf32> into f32
  return
}

// -----

func.func @f(%a: vector<7xf32>, %b: vector<7xf32>, %c: f32) {
  // expected-error @+1 {{'vector.contract' op expected indexing map 2 to have 0 number of outputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["reduction"]} %a, %b, %c : vector<7xf32>, vector<7xf32> into f32
  return
}

// -----

func.func @f(%a: vector<7xf32>, %b: vector<7x7xf32>, %c: f32) {
  // expected-error @+1 {{'vector.contract' op expected indexing map 1 to be a projected permutation of its inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %a, %b, %c : vector<7xf32>, vector<7x7xf32> into f32
  return
}

// -----

func.func @f(%a: vector<7xf32>, %b: vector<7xf32>, %c: f32) {
  // expected-error @+1 {{'vector.contract' op expected indexing map 0 to be a projected permutation of its inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i floordiv 2)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %a, %b, %c : vector<7xf32>, vector<7xf32> into f32
  return
}

// -----

func.func @f(%a: vector<7xf32>, %b: vector<7xf32>, %c: vector<7xf32>) {
  // expected-error @+1 {{'vector.contract' op expected at least one contracting dimension pair}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]} %a, %b, %c : vector<7xf32>, vector<7xf32> into vector<7xf32>
  return
}

// -----

func.func @f(%a: vector<7xf32>, %b: vector<6xf32>, %c: f32) {
  // expected-error @+1 {{'vector.contract' op invalid contracting dimension map}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %a, %b, %c : vector<7xf32>, vector<6xf32> into f32
  return
}

// -----

func.func @f(%a: vector<2x7xf32>, %b: vector<3x7xf32>, %c: vector<2xf32>) {
  // expected-error @+1 {{'vector.contract' op invalid batch dimension map}}
  %0 = vector.contract {indexing_maps = [affine_map<(b, k) -> (b, k)>, affine_map<(b, k) -> (b, k)>, affine_map<(b, k) -> (b)>],
      iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x7xf32>, vector<3x7xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2x7xf32>, %b: vector<7xf32>, %c: f32) {
  // expected-error @+1 {{'vector.contract' op invalid accumulator/result vector shape}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> ()>],
      iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x7xf32>, vector<7xf32> into f32
  return
}

// -----

func.func @f(%a: vector<2x7xf32>, %b: vector<7xf32>, %c: vector<2xf32>) {
  // expected-error @+1 {{'vector.contract' op expected all dimensions to be either a LHS or a RHS dimension}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> (i)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x7xf32>, vector<7xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2x5xf32>, %b: vector<5x3xf32>, %c: vector<3x2xf32>) {
  // expected-error @+1 {{'vector.contract' op invalid accumulator/result vector shape, expected: 'vector<2x3xf32>'}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x5xf32>, vector<5x3xf32> into vector<3x2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: vector<2x2xf32>) {
  // expected-error @+1 {{'vector.outerproduct' op expected 1-d vector for operand #2}}
  %0 = vector.outerproduct %a, %b : vector<2xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: f32) {
  // expected-error @+1 {{'vector.outerproduct' op expected 1-d vector result}}
  %0 = "vector.outerproduct"(%a, %b) : (vector<2xf32>, f32) -> vector<2x1xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @+1 {{'vector.outerproduct' op expected #2 operand dim to match result dim #2}}
  %0 = "vector.outerproduct"(%a, %a) : (vector<2xf32>, vector<2xf32>) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<[2]xf32>, %b: vector<3xf32>) {
  // expected-error @+1 {{'vector.outerproduct' op expected either both or only #2 operand dim to be scalable}}
  %0 = vector.outerproduct %a, %b : vector<[2]xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @+1 {{'vector.outerproduct' op expected operand #3 of same type as result type}}
  %0 = "vector.outerproduct"(%a, %a, %a) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{'vector.outerproduct' op unsupported outerproduct type}}
  %0 = vector.outerproduct %a, %a {kind = #vector.kind<minnumf>} : vector<2xi8>, vector<2xi8>
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{'vector.outerproduct' op expected 'kind' attribute of type CombiningKind (e.g. 'vector.kind<add>')}}
  %0 = vector.outerproduct %a, %a {kind = 3} : vector<2xi8>, vector<2xi8>
  return
}
