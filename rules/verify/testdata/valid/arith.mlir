func.func @f(%a: i32, %b: i32) {
  %0 = arith.addi %a, %b overflow<nsw> : i32
  return
}

// -----

func.func @f(%a: tensor<4x?xf32>, %b: tensor<4x?xf32>) {
  %0 = arith.mulf %a, %b fastmath<fast> : tensor<4x?xf32>
  return
}

// -----

func.func @f(%a: vector<4xi8>, %b: vector<4xi8>) {
  %0:2 = arith.addui_extended %a, %b : vector<4xi8>, vector<4xi1>
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  %0:2 = arith.mulsi_extended %a, %b : i32
  return
}

// -----

func.func @f(%a: vector<2x4xi32>, %b: vector<2x4xi32>) {
  %0 = arith.cmpi slt, %a, %b : vector<2x4xi32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  %0 = arith.cmpf olt, %a, %b : tensor<4xf32>
  return
}

// -----

func.func @f(%c: tensor<4xi1>, %a: tensor<4xf32>, %b: tensor<4xf32>) {
  %0 = arith.select %c, %a, %b : tensor<4xi1>, tensor<4xf32>
  return
}

// -----

func.func @f(%c: i1, %a: f32, %b: f32) {
  %0 = arith.select %c, %a, %b : f32
  return
}

// -----

func.func @f(%a: vector<4xi8>) {
  %0 = arith.extsi %a : vector<4xi8> to vector<4xi32>
  %1 = arith.trunci %0 : vector<4xi32> to vector<4xi1>
  return
}

// -----

func.func @f(%a: f16) {
  %0 = arith.extf %a : f16 to f32
  %1 = arith.truncf %0 to_nearest_even : f32 to f16
  return
}

// -----

func.func @f(%a: tensor<3xf16>, %s: tensor<3xf8E8M0FNU>) {
  %0 = arith.scaling_extf %a, %s : tensor<3xf16>, tensor<3xf8E8M0FNU> to tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x?xi32>) {
  %0 = arith.sitofp %a : tensor<2x?xi32> to tensor<2x?xf32>
  %1 = arith.fptoui %0 : tensor<2x?xf32> to tensor<2x?xi8>
  return
}

// -----

func.func @f(%a: memref<4xi32>) {
  %0 = arith.index_cast %a : memref<4xi32> to memref<4xindex>
  %1 = arith.bitcast %a : memref<4xi32> to memref<4xf32>
  return
}

// -----

func.func @f(%a: index) {
  %0 = arith.index_castui %a : index to i64
  %1 = arith.bitcast %0 : i64 to f64
  return
}

// -----

func.func @f() {
  %0 = arith.constant 3 : i32
  %1 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %2 = arith.constant dense<0> : vector<[4]xi8>
  return
}

// -----

func.func @f(%a: vector<4xf32>, %n: vector<4xi32>) {
  %0 = math.fpowi %a, %n : vector<4xf32>, vector<4xi32>
  %1 = math.fma %a, %a, %0 : vector<4xf32>
  return
}
