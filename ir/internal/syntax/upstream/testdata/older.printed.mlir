module {
  func.func private @standard(%a: i32, %m: memref<4xi32>) -> i32 {
    %zero = arith.constant 0 : index
    %self = constant @standard : (i32, memref<4xi32>) -> i32
    %item = memref.load %m[%zero] : memref<4xi32>
    %half = arith.divsi %a, %item : i32
    %less = arith.cmpi slt, %half, %a : i32
    cf.cond_br %less, ^bb1, ^bb2(%a : i32)
  ^bb1:  // pred: ^bb0
    %one = arith.constant 1 : i32
    cf.br ^bb2(%one : i32)
  ^bb2(%result: i32):  // 2 preds: ^bb0, ^bb1
    return %result : i32
  }
  func.func @tensors(%n: index, %x: f32, %a: tensor<4x4xf32>, %m: memref<4xf32>) {
    %empty = tensor.empty(%n) : tensor<?x4xf32>
    %other = tensor.empty(%n) : tensor<?xf32>
    %filled = linalg.fill ins(%x : f32) outs(%empty : tensor<?x4xf32>) -> tensor<?x4xf32>
    %product = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
    %part = tensor.extract_slice %a[0, 0] [%n, 4] [1, 1] : tensor<4x4xf32> to tensor<?x4xf32>
    %read = bufferization.to_tensor %m restrict : memref<4xf32> to tensor<4xf32>
    %buffer = bufferization.to_buffer %read : tensor<4xf32> to memref<4xf32>
    %split = tensor.expand_shape %read [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
    %flat = linalg.unpack %split inner_dims_pos = [0] inner_tiles = [2] into %read : tensor<2x2xf32> -> tensor<4xf32>
    linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) {
    ^bb0(%item: f32):
      %larger = arith.maximumf %item, %x : f32
      linalg.yield %larger : f32
    }
    scf.forall (%i) in (%n) {
    }
    return
  }
  func.func @vectors(%x: f32) {
    %aligned = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    %all = vector.broadcast %x : f32 to vector<2x4xf32>
    %row = vector.extract %all[1] : vector<4xf32> from vector<2x4xf32>
    %part = vector.extract_strided_slice %row {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
    %back = vector.insert_strided_slice %part, %row {offsets = [0], strides = [1]} : vector<2xf32> into vector<4xf32>
    %sums, %last = vector.scan <add>, %all, %row {inclusive = true, reduction_dim = 0 : i64} : vector<2x4xf32>, vector<4xf32>
    return
  }
}
