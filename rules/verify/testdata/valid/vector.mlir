func.func @f(%v: vector<8xf32>, %s: f32) {
  %0 = vector.reduction <add>, %v, %s : vector<8xf32> into f32
  return
}

// -----

func.func @f(%v: vector<[4]xi32>) {
  %0 = vector.reduction <xor>, %v : vector<[4]xi32> into i32
  return
}

// -----

func.func @f(%v: vector<2x3x5xf32>, %a: vector<3xf32>) {
  %0 = vector.multi_reduction <mul>, %v, %a [0, 2] : vector<2x3x5xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<2x[4]xi32>, %a: i32) {
  %0 = vector.multi_reduction <add>, %v, %a [0, 1] : vector<2x[4]xi32> to i32
  return
}

// -----

func.func @f(%v: vector<6x7xi32>, %a: vector<6xi32>) {
  %0:2 = vector.scan <maxsi>, %v, %a {inclusive = true, reduction_dim = 1} : vector<6x7xi32>, vector<6xi32>
  return
}

// -----

func.func @f(%a: vector<2x5xf32>, %b: vector<5x3xf32>, %c: vector<2x3xf32>) {
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x5xf32>, vector<5x3xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<7xi8>, %b: vector<7xi8>, %c: i32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %a, %b, %c : vector<7xi8>, vector<7xi8> into i32
  return
}

// -----

func.func @f(%a: vector<4x2x5xf16>, %b: vector<4x5xf16>, %c: vector<2x4xf32>) {
  %0 = vector.contract {indexing_maps = [affine_map<(b, i, k) -> (b, i, k)>, affine_map<(b, i, k) -> (b, k)>, affine_map<(b, i, k) -> (i, b)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<4x2x5xf16>, vector<4x5xf16> into vector<2x4xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: vector<[4]xf32>, %c: vector<2x[4]xf32>) {
  %0 = vector.outerproduct %a, %b, %c : vector<2xf32>, vector<[4]xf32>
  return
}

// -----

func.func @f(%a: vector<6xi32>, %b: i32) {
  %0 = vector.outerproduct %a, %b {kind = #vector.kind<maxsi>} : vector<6xi32>, i32
  return
}

// -----

func.func @f(%a: vector<6xf32>) {
  %0 = vector.fma %a, %a, %a : vector<6xf32>
  return
}

// -----

func.func @f(%v: vector<3x5x7xf32>, %i: index) {
  %0 = vector.extract %v[2, %i] : vector<7xf32> from vector<3x5x7xf32>
  return
}

// -----

func.func @f(%v: vector<3x[2]xi8>) {
  %0 = vector.extract %v[-1, 1] : i8 from vector<3x[2]xi8>
  return
}

// -----

func.func @f(%v: vector<3x1xi8>) {
  %0 = vector.extract %v[2] : i8 from vector<3x1xi8>
  return
}

// -----

func.func @f(%p: vector<7xf32>, %v: vector<3x5x7xf32>, %i: index) {
  %0 = vector.insert %p, %v[%i, 4] : vector<7xf32> into vector<3x5x7xf32>
  return
}

// -----

func.func @f(%p: f32, %v: vector<f32>) {
  %0 = vector.insert %p, %v[] : f32 into vector<f32>
  return
}

// -----

func.func @f(%a: vector<2x5xf32>, %b: vector<3x5xf32>) {
  %0 = vector.shuffle %a, %b [4, -1, 0] : vector<2x5xf32>, vector<3x5xf32>
  return
}

// -----

func.func @f(%a: vector<i8>) {
  %0 = vector.shuffle %a, %a [1, 0] : vector<i8>, vector<i8>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  %0:3 = vector.to_elements %a : vector<3xi8>
  return
}

// -----

func.func @f(%a: f32, %b: f32) {
  %0 = vector.from_elements %a, %b : vector<2x1xf32>
  return
}

// -----

func.func @f(%a: vector<2x3xi8>, %b: vector<2x3xi8>) {
  %0 = vector.interleave %a, %b : vector<2x3xi8> -> vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<2x[6]xi8>) {
  %0:2 = vector.deinterleave %a : vector<2x[6]xi8> -> vector<2x[3]xi8>
  return
}

// -----

func.func @f(%a: vector<[8]xf32>) {
  %0 = vector.scalable.extract %a[4] : vector<2xf32> from vector<[8]xf32>
  return
}

// -----

func.func @f(%p: vector<2xf32>, %a: vector<[8]xf32>) {
  %0 = vector.scalable.insert %p, %a[2] : vector<2xf32> into vector<[8]xf32>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  vector.print %a : vector<3xi8> punctuation <comma>
  return
}

// -----

func.func @f() {
  %0 = vector.step : vector<[4]xindex>
  return
}

// -----

func.func @f(%v: vector<6x[4]x3xf32>) {
  %0 = vector.extract_strided_slice %v {offsets = [1, 0], sizes = [5, 4], strides = [1, 1]} : vector<6x[4]x3xf32> to vector<5x[4]x3xf32>
  return
}

// -----

func.func @f(%v: vector<9xi8>) {
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<9xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%p: vector<2x[4]xf32>, %v: vector<3x5x[4]xf32>) {
  %0 = vector.insert_strided_slice %p, %v {offsets = [2, 3, 0], strides = [1, 1]} : vector<2x[4]xf32> into vector<3x5x[4]xf32>
  return
}

// -----

func.func @f(%p: vector<2xi8>, %v: vector<9xi8>) {
  %0 = vector.insert_strided_slice %p, %v {offsets = [4], strides = [1]} : vector<2xi8> into vector<9xi8>
  return
}

// -----

func.func @f(%v: vector<1x3xf32>) {
  %0 = vector.broadcast %v : vector<1x3xf32> to vector<5x[2]x3xf32>
  return
}

// -----

func.func @f(%v: index) {
  %0 = vector.broadcast %v : index to vector<5xindex>
  return
}

// -----

func.func @f(%v: vector<2x3x5xf32>) {
  %0 = vector.transpose %v, [2, 0, 1] : vector<2x3x5xf32> to vector<5x2x3xf32>
  return
}

// -----

func.func @f(%v: vector<2x3x[4]xf32>) {
  %0 = vector.shape_cast %v : vector<2x3x[4]xf32> to vector<6x[4]xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xi16>) {
  %0 = vector.bitcast %v : vector<3x4xi16> to vector<3x1xindex>
  return
}

// -----

func.func @f(%v: vector<f32>) {
  %0 = vector.bitcast %v : vector<f32> to vector<i32>
  return
}

// -----

func.func @f(%m: memref<?x9x?xf32>, %i: index, %p: f32, %k: vector<3x2xi1>) {
  %0 = vector.transfer_read %m[%i, %i, %i], %p, %k {permutation_map = affine_map<(a, b, c) -> (c, 0, a)>} : memref<?x9x?xf32>, vector<2x5x3xf32>
  return
}

// -----

func.func @f(%m: tensor<9xi8>, %i: index, %p: i8) {
  %0 = vector.transfer_read %m[%i], %p {in_bounds = [true]} : tensor<9xi8>, vector<4xi8>
  return
}

// -----

func.func @f(%m: memref<9xvector<2xf32>>, %i: index, %p: vector<2xf32>) {
  %0 = vector.transfer_read %m[%i], %p : memref<9xvector<2xf32>>, vector<3x2xf32>
  return
}

// -----

func.func @f(%m: tensor<9x?xf32>, %i: index, %v: vector<2x[4]xf32>, %k: vector<2x[4]xi1>) {
  %0 = vector.transfer_write %v, %m[%i, %i], %k : vector<2x[4]xf32>, tensor<9x?xf32>
  return
}

// -----

func.func @f(%m: memref<9x9xindex>, %i: index, %v: vector<3xindex>) {
  vector.transfer_write %v, %m[%i, %i] {permutation_map = affine_map<(a, b) -> (a)>} : vector<3xindex>, memref<9x9xindex>
  return
}

// -----

func.func @f() {
  %0 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
  return
}

// -----

func.func @f() {
  %0 = vector.constant_mask [1] : vector<i1>
  return
}

// -----

func.func @f(%i: index) {
  %0 = vector.create_mask %i, %i : vector<3x[4]xi1>
  return
}

// -----

func.func @f(%k: vector<6xi1>, %v: vector<6xf32>) {
  %0 = vector.mask %k {
    %1 = vector.reduction <add>, %v : vector<6xf32> into f32
  } : vector<6xi1> -> f32
  return
}

// -----

func.func @f(%k: vector<3x2xi1>, %m: memref<?x?xi8>, %i: index, %p: i8, %v: vector<2x3xi8>) {
  %0 = vector.mask %k, %v {
    %1 = vector.transfer_read %m[%i, %i], %p {permutation_map = affine_map<(a, b) -> (b, a)>} : memref<?x?xi8>, vector<2x3xi8>
  } : vector<3x2xi1> -> vector<2x3xi8>
  return
}

// -----

func.func @f(%k: vector<2x[4]xi1>, %a: vector<2x[4]xf32>, %b: vector<[4]xf32>, %c: vector<2xf32>) {
  %r = vector.mask %k {
    %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x[4]xf32>, vector<[4]xf32> into vector<2xf32>
  } : vector<2x[4]xi1> -> vector<2xf32>
  return
}

// -----

func.func @f(%k: vector<2x3xi1>, %a: vector<2xf32>, %b: vector<3xf32>) {
  %0 = vector.mask %k {
    %1 = vector.outerproduct %a, %b : vector<2xf32>, vector<3xf32>
  } : vector<2x3xi1> -> vector<2x3xf32>
  return
}

// -----

func.func @f(%k: vector<6xi1>, %v: vector<6xf32>) {
  %0 = vector.mask %k { vector.yield %v : vector<6xf32> } : vector<6xi1> -> vector<6xf32>
  return
}

// -----

func.func @f(%m: memref<9x9xf32, strided<[?, 1], offset: ?>>, %i: index) {
  %0 = vector.load %m[%i, %i] {alignment = 8} : memref<9x9xf32, strided<[?, 1], offset: ?>>, vector<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<9xf32, strided<[3]>>, %i: index) {
  %0 = vector.load %m[%i] : memref<9xf32, strided<[3]>>, vector<1xf32>
  return
}

// -----

func.func @f(%m: memref<9xvector<3xi8>>, %i: index, %v: vector<3xi8>) {
  vector.store %v, %m[%i] : memref<9xvector<3xi8>>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %k: vector<3xi1>, %v: vector<3xi8>) {
  %0 = vector.maskedload %m[%i], %k, %v : memref<?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %k: vector<3xi1>, %v: vector<3xi8>) {
  %0 = vector.expandload %m[%i], %k, %v : memref<?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %k: vector<3xi1>, %v: vector<3xi8>) {
  vector.maskedstore %m[%i], %k, %v : memref<?xi8>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %k: vector<3xi1>, %v: vector<3xi8>) {
  vector.compressstore %m[%i], %k, %v : memref<?xi8>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%m: tensor<?xi8>, %i: index, %x: vector<3xi32>, %k: vector<3xi1>, %v: vector<3xi8>) {
  %0 = vector.gather %m[%i] [%x], %k, %v : tensor<?xi8>, vector<3xi32>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<?xi8>, %i: index, %x: vector<3xindex>, %k: vector<3xi1>, %v: vector<3xi8>) {
  vector.scatter %m[%i] [%x], %k, %v : memref<?xi8>, vector<3xindex>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[3, 1]>>) {
  %0 = vector.type_cast %m : memref<2x3xf32, strided<[3, 1]>> to memref<2xvector<3xf32>>
  return
}

// -----

func.func @f(%m: memref<2xvector<3xf32>, 1>) {
  %0 = vector.type_cast %m : memref<2xvector<3xf32>, 1> to memref<vector<2x3xf32>, 1>
  return
}
