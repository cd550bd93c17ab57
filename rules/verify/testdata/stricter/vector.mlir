func.func @axis_past_the_last(%v: vector<2x7xf32>, %a: vector<7xf32>) {
  // expected-error @+1 {{reduction dimension 2 is out of range for 'vector<2x7xf32>'}}
  %0 = vector.multi_reduction <add>, %v, %a [0, 2] : vector<2x7xf32> to vector<7xf32>
  return
}

// -----

func.func @negative_axis(%v: vector<2x7xf32>) {
  // expected-error @+1 {{reduction dimension -1 is out of range}}
  %0 = vector.multi_reduction <add>, %v, %v [-1] : vector<2x7xf32> to vector<2x7xf32>
  return
}

// -----

func.func @repeated_axis(%v: vector<2x7xf32>, %a: vector<2xf32>) {
  // expected-error @+1 {{reduction dimension 1 is repeated}}
  %0 = vector.multi_reduction <add>, %v, %a [1, 1] : vector<2x7xf32> to vector<2xf32>
  return
}

// -----

func.func @maps_that_are_not_maps(%v: vector<7xf32>, %a: f32) {
  // expected-error @+1 {{expected an indexing map for each vector operand}}
  %0 = vector.contract {indexing_maps = [1, 2, 3], iterator_types = ["reduction"]} %v, %v, %a : vector<7xf32>, vector<7xf32> into f32
  return
}

// -----

func.func @position_without_its_operand(%p: i8, %v: vector<7xi8>) {
  // expected-error @+1 {{mismatch between dynamic and static positions}}
  %0 = "vector.insert"(%p, %v) <{static_position = array<i64: -9223372036854775808>}> : (i8, vector<7xi8>) -> vector<7xi8>
  return
}

// -----

func.func @elements_without_bits(%v: vector<2xi8>, %m: memref<7xi0>, %i: index) {
  // expected-error @+1 {{integral multiple of the bitwidth of the source element type}}
  vector.transfer_write %v, %m[%i] : vector<2xi8>, memref<7xi0>
  return
}

// -----

func.func @empty_mask_yields_another_type(%k: vector<2xi1>, %v: vector<2xi8>) {
  // expected-error @+1 {{should match successor input type #0 'vector<2xf32>'}}
  %0 = vector.mask %k {
    // expected-note @+1 {{region branch point}}
    vector.yield %v : vector<2xi8>
  } : vector<2xi1> -> vector<2xf32>
  return
}
