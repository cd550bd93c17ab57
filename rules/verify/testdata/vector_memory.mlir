func.func @f(%m: memref<9xf32, strided<[3]>>, %i: index) {
  // expected-error @+1 {{'vector.load' op most minor memref dim must have unit stride}}
  %0 = vector.load %m[%i] : memref<9xf32, strided<[3]>>, vector<[1]xf32>
  return
}

// -----

func.func @f(%m: memref<9xf32, affine_map<(a) -> (a mod 3)>>, %i: index) {
  // expected-error @+1 {{'vector.load' op most minor memref dim must have unit stride}}
  %0 = vector.load %m[%i] : memref<9xf32, affine_map<(a) -> (a mod 3)>>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<9xf32>, %i: index) {
  // expected-error @+1 {{'vector.load' op destination memref has lower rank than the result vector}}
  %0 = vector.load %m[%i] : memref<9xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<9xf32>, %i: index) {
  // expected-error @+1 {{'vector.load' op base and result element types should match}}
  %0 = vector.load %m[%i] : memref<9xf32>, vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<9xf32>, %i: index) {
  // expected-error @+1 {{'vector.load' op requires 1 indices}}
  %0 = vector.load %m[%i, %i] : memref<9xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<i8>, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.store' op source memref has lower rank than the vector to store}}
  vector.store %v, %m[] : memref<i8>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<9xvector<2xi8>>, %i: index, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.store' op base memref and valueToStore vector types should match}}
  vector.store %v, %m[%i] : memref<9xvector<2xi8>>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xvector<3xi8>>, %i: index, %k: vector<3xi1>, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.maskedstore' op base and valueToStore element type should match}}
  vector.maskedstore %m[%i], %k, %v : memref<?xvector<3xi8>>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %k: vector<2xi1>, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.maskedstore' op expected valueToStore shape to match mask shape}}
  vector.maskedstore %m[%i], %k, %v : memref<?xi8>, vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %k: vector<2xi1>, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.compressstore' op expected valueToStore dim to match mask dim}}
  vector.compressstore %m[%i], %k, %v : memref<?xi8>, vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %k: vector<3xi1>, %v: vector<2xi8>) {
  // expected-error @+1 {{'vector.maskedload' op expected pass_thru of same type as result type}}
  %0 = vector.maskedload %m[%i], %k, %v : memref<?xi8>, vector<3xi1>, vector<2xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?x?xi8>, %i: index, %k: vector<3xi1>, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.expandload' op requires 2 indices}}
  %0 = vector.expandload %m[%i], %k, %v : memref<?x?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%m: tensor<*xi8>, %i: index, %x: vector<3xi32>, %k: vector<3xi1>, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.gather' op requires base to be a memref or ranked tensor type}}
  %0 = vector.gather %m[%i] [%x], %k, %v : tensor<*xi8>, vector<3xi32>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%m: tensor<?xi8>, %i: index, %x: vector<2xi32>, %k: vector<2xi1>, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.gather' op expected result dim to match indices dim}}
  %0 = vector.gather %m[%i] [%x], %k, %v : tensor<?xi8>, vector<2xi32>, vector<2xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %x: vector<3xi32>, %k: vector<2xi1>, %v: vector<3xi8>) {
  // expected-error @+1 {{'vector.scatter' op expected valueToStore dim to match mask dim}}
  vector.scatter %m[%i] [%x], %k, %v : memref<?xi8>, vector<3xi32>, vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[4, 1]>>) {
  // expected-error @+1 {{'vector.type_cast' op expects operand to be a memref with identity layout}}
  %0 = vector.type_cast %m : memref<2x3xf32, strided<[4, 1]>> to memref<2xvector<3xf32>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[3, 1], offset: 1>>) {
  // expected-error @+1 {{'vector.type_cast' op expects operand to be a memref with identity layout}}
  %0 = vector.type_cast %m : memref<2x3xf32, strided<[3, 1], offset: 1>> to memref<2xvector<3xf32>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{'vector.type_cast' op expects result to be a memref with identity layout}}
  %0 = vector.type_cast %m : memref<2x3xf32> to memref<2xvector<3xf32>, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{'vector.type_cast' op expects result in same memory space}}
  %0 = vector.type_cast %m : memref<2x3xf32> to memref<2xvector<3xf32>, 1>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{'vector.type_cast' op expects result and operand with same underlying scalar type: 'memref<2xvector<3xi32>>'}}
  %0 = vector.type_cast %m : memref<2x3xf32> to memref<2xvector<3xi32>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<vector<6xf32>>'}}
  %0 = vector.type_cast %m : memref<2x3xf32> to memref<vector<6xf32>>
  return
}
