func.func @f(%v: tensor<3xf32>) {
  // expected-error @+1 {{'vector.broadcast' op source type is not a vector}}
  %0 = vector.broadcast %v : tensor<3xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<1x3xf32>) {
  // expected-error @+1 {{'vector.broadcast' op source rank higher than destination rank}}
  %0 = vector.broadcast %v : vector<1x3xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @+1 {{'vector.broadcast' op dimension mismatch (2 vs. 6)}}
  %0 = vector.broadcast %v : vector<2x3xf32> to vector<7x6x5xf32>
  return
}

// -----

func.func @f(%v: vector<[1]xf32>) {
  // expected-error @+1 {{'vector.broadcast' op dimension mismatch ([1] vs. [2])}}
  %0 = vector.broadcast %v : vector<[1]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xi8>) {
  // expected-error @+1 {{'vector.transpose' op vector result rank mismatch: 1}}
  %0 = vector.transpose %v, [1, 0] : vector<2x3xi8> to vector<6xi8>
  return
}

// -----

func.func @f(%v: vector<2x3xi8>) {
  // expected-error @+1 {{'vector.transpose' op transposition length mismatch: 1}}
  %0 = vector.transpose %v, [1] : vector<2x3xi8> to vector<3x2xi8>
  return
}

// -----

func.func @f(%v: vector<2x3xi8>) {
  // expected-error @+1 {{'vector.transpose' op transposition index out of range: 2}}
  %0 = vector.transpose %v, [1, 2] : vector<2x3xi8> to vector<3x2xi8>
  return
}

// -----

func.func @f(%v: vector<2x3xi8>) {
  // expected-error @+1 {{'vector.transpose' op duplicate position index: 1}}
  %0 = vector.transpose %v, [1, 1] : vector<2x3xi8> to vector<3x3xi8>
  return
}

// -----

func.func @f(%v: vector<2x3xi8>) {
  // expected-error @+1 {{'vector.transpose' op dimension size mismatch at: 1}}
  %0 = vector.transpose %v, [1, 0] : vector<2x3xi8> to vector<2x3xi8>
  return
}

// -----

func.func @f(%v: vector<2x3xi8>) {
  // expected-error @+1 {{'vector.shape_cast' op has different source and result element types}}
  %0 = vector.shape_cast %v : vector<2x3xi8> to vector<6xi16>
  return
}

// -----

func.func @f(%v: vector<2x3xi8>) {
  // expected-error @+1 {{'vector.shape_cast' op has different number of elements at source (6) and result (5)}}
  %0 = vector.shape_cast %v : vector<2x3xi8> to vector<5xi8>
  return
}

// -----

func.func @f(%v: vector<2x3xi8>) {
  // expected-error @+1 {{'vector.shape_cast' op has different number of scalable dims at source (0) and result (1)}}
  %0 = vector.shape_cast %v : vector<2x3xi8> to vector<[6]xi8>
  return
}

// -----

func.func @f(%v: vector<2x4xi8>) {
  // expected-error @+1 {{'vector.bitcast' op dimension size mismatch at: 0}}
  %0 = vector.bitcast %v : vector<2x4xi8> to vector<1x4xi16>
  return
}

// -----

func.func @f(%v: vector<2x4xi8>) {
  // expected-error @+1 {{'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal}}
  %0 = vector.bitcast %v : vector<2x4xi8> to vector<2x1xindex>
  return
}

// -----

func.func @f(%v: vector<i8>) {
  // expected-error @+1 {{'vector.bitcast' op source/result bitwidth of the 0-D vector element types must be equal}}
  %0 = vector.bitcast %v : vector<i8> to vector<f16>
  return
}
