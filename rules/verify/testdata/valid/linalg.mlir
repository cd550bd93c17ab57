func.func @f(%a: memref<3x5xf32>, %out: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x5xf32>) outs(%out : memref<3xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %x: f32, %out: tensor<6xf32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i mod 3)>, affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a, %x : tensor<3xf32>, f32) outs(%out : tensor<6xf32>) {
  ^bb0(%p: f32, %q: f32, %r: f32):
    linalg.yield %p : f32
  } -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = arith.negf %x : f32
  return
}

// -----

func.func @f(%a: f32, %out: tensor<3x5xf32>) {
  %0 = linalg.fill ins(%a : f32) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: f64, %b: f64, %c: i32, %out: tensor<3x5xf32>) {
  %0 = linalg.fill_rng_2d ins(%a, %b, %c : f64, f64, i32) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %out: memref<3x5xf16>) {
  linalg.copy ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf16>)
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: f32, %out: tensor<3x5xf32>) {
  %0 = linalg.add ins(%a, %b : tensor<3x5xf32>, f32) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x?xf32>, %out: tensor<3x5xf32>) {
  %0 = linalg.exp ins(%a : tensor<3x?xf32>) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %b: tensor<3x5xf32>, %out: tensor<3x5xf32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>] ins(%a, %b : tensor<5xf32>, tensor<3x5xf32>) outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<3x5xf32>, %out: tensor<3x5xf32>) {
  %0 = linalg.map { arith.addf } ins(%a, %b : tensor<3x5xf32>, tensor<3x5xf32>) outs(%out : tensor<3x5xf32>)
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %out: tensor<3x5xf32>) {
  %0 = linalg.map ins(%a : tensor<3x5xf32>) outs(%out : tensor<3x5xf32>) (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<3x7xf32>) {
  %0 = linalg.reduce ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<3x7xf32>) dimensions = [1] (%x: f32, %sum: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<3x5xf32>, %b: memref<3x5xi8>, %c: memref<3xf32>, %d: memref<3xi8>) {
  linalg.reduce ins(%a, %b : memref<3x5xf32>, memref<3x5xi8>) outs(%c, %d : memref<3xf32>, memref<3xi8>) dimensions = [1] (%p: f32, %q: i8, %r: f32, %s: i8) {
    linalg.yield %p, %q : f32, i8
  }
  return
}

// -----

func.func @f(%a: tensor<3x5x7xf32>, %out: tensor<5x7x3xf32>) {
  %0 = linalg.transpose ins(%a : tensor<3x5x7xf32>) outs(%out : tensor<5x7x3xf32>) permutation = [1, 2, 0]
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %out: tensor<3x5x7xf32>) {
  %0 = linalg.broadcast ins(%a : tensor<5xf32>) outs(%out : tensor<3x5x7xf32>) dimensions = [0, 2]
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %b: tensor<5xf32>, %out: tensor<f32>) {
  %0 = linalg.dot ins(%a, %b : tensor<5xf32>, tensor<5xf32>) outs(%out : tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<5xf32>, %out: tensor<3xf32>) {
  %0 = linalg.matvec ins(%a, %b : tensor<3x5xf32>, tensor<5xf32>) outs(%out : tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>, %out: memref<f32>) {
  "linalg.dot"(%a, %a, %out) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %0 = arith.mulf %y, %x : f32
    %1 = arith.addf %0, %sum : f32
    linalg.yield %1 : f32
  }) : (memref<5xf32>, memref<5xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<3x5xi8>, %b: tensor<5x7xi8>, %out: tensor<3x7xi32>) {
  %0 = linalg.matmul ins(%a, %b : tensor<3x5xi8>, tensor<5x7xi8>) outs(%out : tensor<3x7xi32>) -> tensor<3x7xi32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %b: tensor<7x5xf32>, %out: tensor<3x7xf32>) {
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : tensor<5xf32>, tensor<7x5xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5xf32>, %b: tensor<2x7x5xf32>, %out: tensor<2x3x7xf32>) {
  %0 = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : tensor<2x5xf32>, tensor<2x7x5xf32>) outs(%out : tensor<2x3x7xf32>) -> tensor<2x3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  %0 = linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%a, %b : tensor<2x3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<5x7xf32>, %out: tensor<3x7xf32>) {
  %0 = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : tensor<3x5xf32>, tensor<5x7xf32>) outs(%out : tensor<3x7xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x1xf32>, %b: tensor<5x3x6x1xf32>, %out: tensor<2x5x4x6xf32>) {
  %0 = linalg.mmt4d ins(%a, %b : tensor<2x3x4x1xf32>, tensor<5x3x6x1xf32>) outs(%out : tensor<2x5x4x6xf32>) -> tensor<2x5x4x6xf32>
  return
}

// -----

func.func @f(%a: tensor<1x9x9x3xf32>, %b: tensor<3x3x3x5xf32>, %out: tensor<1x4x5x5xf32>) {
  %0 = linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%a, %b : tensor<1x9x9x3xf32>, tensor<3x3x3x5xf32>) outs(%out : tensor<1x4x5x5xf32>) -> tensor<1x4x5x5xf32>
  return
}

// -----

func.func @f(%a: tensor<1x9x3xf32>, %b: tensor<2x3xf32>, %out: tensor<1x8x3xf32>) {
  %0 = linalg.depthwise_conv_1d_nwc_wc ins(%a, %b : tensor<1x9x3xf32>, tensor<2x3xf32>) outs(%out : tensor<1x8x3xf32>) -> tensor<1x8x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1x8x8x3xf32>, %b: tensor<2x2xf32>, %out: tensor<1x4x4x3xf32>) {
  %0 = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>} ins(%a, %b : tensor<1x8x8x3xf32>, tensor<2x2xf32>) outs(%out : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @f(%a: memref<1x9x3xf32>, %b: memref<3x3x5xf32>, %out: memref<1x4x5xf32>) {
  "linalg.conv_1d_nwc_wcf"(%a, %b, %out) <{operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    linalg.yield %x : f32
  }) : (memref<1x9x3xf32>, memref<3x3x5xf32>, memref<1x4x5xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<12x10xf32>, %out: tensor<5x3x4x2xf32>) {
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %out : tensor<12x10xf32> -> tensor<5x3x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<10xf32>, %x: f32, %out: tensor<3x4xf32>) {
  %0 = linalg.pack %a padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<10xf32> -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<10xf32>, %out: tensor<?x?xf32>) {
  %tile = arith.constant 5 : index
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%tile] into %out : tensor<10xf32> -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<3x4xf32>, %out: tensor<10xf32>) {
  %0 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<3x4xf32> -> tensor<10xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %out: tensor<3x?xf32>) {
  %0 = linalg.softmax dimension(1) ins(%a : tensor<3x5xf32>) outs(%out : tensor<3x?xf32>) -> tensor<3x?xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x3x5xf32>, %out: tensor<6x6x5x2xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x3x3x5xf32>) outs(%out : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x10x1x5xf32>, %out: tensor<6x1x2x1x2x5xf32>) {
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%a : tensor<2x10x1x5xf32>) outs(%out : tensor<6x1x2x1x2x5xf32>) -> tensor<6x1x2x1x2x5xf32>
  return
}

// -----

func.func @f(%a: tensor<6x6x3x1x2x5xf32>, %out: tensor<2x6x2x5xf32>) {
  %0 = linalg.winograd_output_transform fmr(F_2_5) ins(%a : tensor<6x6x3x1x2x5xf32>) outs(%out : tensor<2x6x2x5xf32>) -> tensor<2x6x2x5xf32>
  return
}

// -----

func.func @f(%x: f32) {
  scf.execute_region {
    scf.yield
  }
  return
}
