func.func @f(%v: vector<9xi8>) {
  // expected-error @+1 {{'vector.extract_strided_slice' op expected offsets, sizes and strides attributes of same size}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = []} : vector<9xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%v: vector<9xi8>) {
  // expected-error @+1 {{'vector.extract_strided_slice' op expected offsets attribute of rank no greater than vector rank}}
  %0 = vector.extract_strided_slice %v {offsets = [3, 0], sizes = [2, 1], strides = [1, 1]} : vector<9xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%v: vector<9xi8>) {
  // expected-error @+1 {{'vector.extract_strided_slice' op expected offsets dimension 0 to be confined to [0, 9)}}
  %0 = vector.extract_strided_slice %v {offsets = [9], sizes = [2], strides = [1]} : vector<9xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%v: vector<9xi8>) {
  // expected-error @+1 {{'vector.extract_strided_slice' op expected sizes dimension 0 to be confined to [1, 10)}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [-2], strides = [1]} : vector<9xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%v: vector<9xi8>) {
  // expected-error @+1 {{'vector.extract_strided_slice' op expected strides to be confined to [1, 2)}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [0]} : vector<9xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%v: vector<9xi8>) {
  // expected-error @+1 {{'vector.extract_strided_slice' op expected sum(offsets, sizes) dimension 0 to be confined to [1, 10)}}
  %0 = vector.extract_strided_slice %v {offsets = [8], sizes = [2], strides = [1]} : vector<9xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%v: vector<9x2xi8>) {
  // expected-error @+1 {{'vector.extract_strided_slice' op expected result type to be 'vector<2x2xi8>'}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<9x2xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%v: vector<[8]xi8>) {
  // expected-error @+1 {{'vector.extract_strided_slice' op expected size at idx=0 to match the corresponding base size from the input vector (2 vs 8)}}
  %0 = vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [1]} : vector<[8]xi8> to vector<[2]xi8>
  return
}

// -----

func.func @f(%p: vector<2xi8>, %v: vector<3x9xi8>) {
  // expected-error @+1 {{'vector.insert_strided_slice' op expected offsets of same size as destination vector rank}}
  %0 = vector.insert_strided_slice %p, %v {offsets = [4], strides = [1]} : vector<2xi8> into vector<3x9xi8>
  return
}

// -----

func.func @f(%p: vector<2xi8>, %v: vector<3x9xi8>) {
  // expected-error @+1 {{'vector.insert_strided_slice' op expected strides of same size as source vector rank}}
  %0 = vector.insert_strided_slice %p, %v {offsets = [0, 4], strides = [1, 1]} : vector<2xi8> into vector<3x9xi8>
  return
}

// -----

func.func @f(%p: vector<1x2xi8>, %v: vector<9xi8>) {
  // expected-error @+1 {{'vector.insert_strided_slice' op expected source rank to be no greater than destination rank}}
  %0 = vector.insert_strided_slice %p, %v {offsets = [4], strides = [1, 1]} : vector<1x2xi8> into vector<9xi8>
  return
}

// -----

func.func @f(%p: vector<2xi8>, %v: vector<3x9xi8>) {
  // expected-error @+1 {{'vector.insert_strided_slice' op expected offsets dimension 0 to be confined to [0, 3)}}
  %0 = vector.insert_strided_slice %p, %v {offsets = [-1, 4], strides = [1]} : vector<2xi8> into vector<3x9xi8>
  return
}

// -----

func.func @f(%p: vector<2xi8>, %v: vector<3x9xi8>) {
  // expected-error @+1 {{'vector.insert_strided_slice' op expected sum(offsets, source vector shape) dimension 1 to be confined to [1, 10)}}
  %0 = vector.insert_strided_slice %p, %v {offsets = [2, 8], strides = [1]} : vector<2xi8> into vector<3x9xi8>
  return
}

// -----

func.func @f(%p: vector<2xi8>, %v: vector<3x[8]xi8>) {
  // expected-error @+1 {{'vector.insert_strided_slice' op mismatching scalable flags (at source vector idx=0)}}
  %0 = vector.insert_strided_slice %p, %v {offsets = [2, 0], strides = [1]} : vector<2xi8> into vector<3x[8]xi8>
  return
}

// -----

func.func @f(%p: vector<[2]xi8>, %v: vector<3x[8]xi8>) {
  // expected-error @+1 {{'vector.insert_strided_slice' op expected size at idx=0 to match the corresponding base size from the input vector (2 vs 8)}}
  %0 = vector.insert_strided_slice %p, %v {offsets = [2, 0], strides = [1]} : vector<[2]xi8> into vector<3x[8]xi8>
  return
}
