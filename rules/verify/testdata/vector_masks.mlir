func.func @f() {
  // expected-error @+1 {{array attr must have length 1 for 0-D vectors}}
  %0 = vector.constant_mask [] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{mask dim size must be either 0 or 1 for 0-D vectors}}
  %0 = vector.constant_mask [3] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.constant_mask' op must specify array attr of size equal vector result rank}}
  %0 = vector.constant_mask [1] : vector<3x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.constant_mask' op array attr of size out of bounds of vector result dimension size}}
  %0 = vector.constant_mask [1, 3] : vector<3x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.constant_mask' op only supports 'none set' or 'all set' scalable dimensions}}
  %0 = vector.constant_mask [1, 1] : vector<3x[2]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.constant_mask' op expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  %0 = vector.constant_mask [1, 0] : vector<3x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.create_mask' op must specify exactly one operand for 0-D create_mask}}
  %0 = vector.create_mask : vector<i1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'vector.create_mask' op must specify an operand for each result vector dimension}}
  %0 = vector.create_mask %i : vector<3x2xi1>
  return
}

// -----

func.func @f(%k: vector<6xi1>) {
  // expected-error @+1 {{'vector.mask' op expects only one operation to mask}}
  vector.mask %k {
    %0 = vector.vscale
    %1 = vector.vscale
  } : vector<6xi1>
  return
}

// -----

func.func @f(%k: vector<6xi1>) {
  // expected-error @+1 {{'vector.mask' op expects a terminator within the mask region}}
  "vector.mask"(%k) ({ %0 = vector.vscale }) : (vector<6xi1>) -> ()
  return
}

// -----

func.func @f(%k: vector<6xi1>) {
  // expected-error @+1 {{'vector.mask' op expects number of results to match mask region yielded values}}
  %0 = vector.mask %k { vector.yield } : vector<6xi1> -> f32
  return
}

// -----

func.func @f(%k: vector<6xi1>) {
  // expected-error @+1 {{'vector.mask' op expects a MaskableOpInterface within the mask region}}
  %0 = vector.mask %k { vector.vscale } : vector<6xi1> -> index
  return
}

// -----

func.func @f(%k: vector<6xi1>, %v: vector<6xi8>) {
  // expected-error @+1 {{'vector.mask' op expects number of results to match maskable operation number of results}}
  vector.mask %k {
    %1 = vector.reduction <add>, %v : vector<6xi8> into i8
    vector.yield
  } : vector<6xi1>
  return
}

// -----

func.func @f(%k: vector<6xi1>, %v: vector<6xi8>, %s: i8) {
  // expected-error @+1 {{'vector.mask' op expects all the results from the MaskableOpInterface to match all the values returned by the terminator}}
  %0 = vector.mask %k {
    %1 = vector.reduction <add>, %v : vector<6xi8> into i8
    vector.yield %s : i8
  } : vector<6xi1> -> i8
  return
}

// -----

func.func @f(%k: vector<6xi1>, %v: vector<6xi8>) {
  // expected-error @+1 {{'vector.mask' op expects result type to match maskable operation result type}}
  %0 = vector.mask %k { vector.reduction <add>, %v : vector<6xi8> into i8 } : vector<6xi1> -> f32
  return
}

// -----

func.func @f(%k: vector<5xi1>, %v: vector<6xi8>) {
  // expected-error @+1 {{'vector.mask' op expects a 'vector<6xi1>' mask for the maskable operation}}
  %0 = vector.mask %k { vector.reduction <add>, %v : vector<6xi8> into i8 } : vector<5xi1> -> i8
  return
}

// -----

func.func @f(%k: vector<2xi1>, %a: vector<2x[4]xf32>, %b: vector<[4]xf32>, %c: vector<2xf32>) {
  // expected-error @+1 {{'vector.mask' op expects a 'vector<2x[4]xi1>' mask for the maskable operation}}
  %r = vector.mask %k {
    %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x[4]xf32>, vector<[4]xf32> into vector<2xf32>
  } : vector<2xi1> -> vector<2xf32>
  return
}

// -----

func.func @f(%k: vector<5xi1>, %m: memref<i8>, %v: vector<i8>) {
  // expected-error @+1 {{'vector.mask' op expects a 'vector<1xi1>' mask for the maskable operation}}
  vector.mask %k { vector.transfer_write %v, %m[] : vector<i8>, memref<i8> } : vector<5xi1>
  return
}

// -----

func.func @f(%k: vector<6xi1>, %v: vector<6xi8>, %s: i8) {
  // expected-error @+1 {{'vector.mask' op doesn't expect a passthru argument for this maskable operation}}
  %0 = vector.mask %k, %s { vector.reduction <add>, %v : vector<6xi8> into i8 } : vector<6xi1> -> i8
  return
}

// -----

func.func @f(%k: vector<6xi1>, %m: memref<9xi8>, %i: index, %p: i8) {
  // expected-error @+1 {{'vector.mask' op expects passthru type to match result type}}
  %0 = "vector.mask"(%k, %p) ({
    %1 = vector.transfer_read %m[%i], %p : memref<9xi8>, vector<6xi8>
    vector.yield %1 : vector<6xi8>
  }) : (vector<6xi1>, i8) -> vector<6xi8>
  return
}
