func @standard(%a: i32, %m: memref<4xi32>) -> i32 attributes {sym_visibility = "private"} {
  %zero = constant 0 : index
  %self = constant @standard : (i32, memref<4xi32>) -> i32
  %item = load %m[%zero] : memref<4xi32>
  %half = divi_signed %a, %item : i32
  %less = cmpi "slt", %half, %a : i32
  cond_br %less, ^bb1, ^bb2(%a : i32)
^bb1:
  %one = "std.constant"() {value = 1 : i32} : () -> i32
  std.br ^bb2(%one : i32)
^bb2(%result: i32):
  return %result : i32
}
builtin.func @tensors(%n: index, %x: f32, %a: tensor<4x4xf32>, %m: memref<4xf32>) {
  %empty = linalg.init_tensor [%n, 4] : tensor<?x4xf32>
  %other = "linalg.init_tensor"(%n) {static_sizes = [-1]} : (index) -> tensor<?xf32>
  %filled = linalg.fill(%x, %empty) : f32, tensor<?x4xf32> -> tensor<?x4xf32>
  %product = linalg.matmul_transpose_b ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %part = "tensor.extract_slice"(%a, %n) {operand_segment_sizes = dense<[1, 0, 1, 0]> : vector<4xi32>, static_offsets = [0, 0], static_sizes = [-1, 4], static_strides = [1, 1]} : (tensor<4x4xf32>, index) -> tensor<?x4xf32>
  %read = bufferization.to_tensor %m restrict : memref<4xf32>
  %buffer = bufferization.to_memref %read : memref<4xf32>
  %split = tensor.expand_shape %read [[0, 1]] : tensor<4xf32> into tensor<2x2xf32>
  %flat = tensor.unpack %split inner_dims_pos = [0] inner_tiles = [2] into %read : tensor<2x2xf32> -> tensor<4xf32>
  "linalg.generic"(%m) ({
  ^bb0(%item: f32):
    %larger = arith.maxf %item, %x : f32
    linalg.yield %larger : f32
  }) {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"], operand_segment_sizes = array<i32: 0, 1>} : (memref<4xf32>) -> ()
  scf.foreach_thread (%i) in (%n) {
    scf.foreach_thread.perform_concurrently {
    }
  }
  return
}
func.func @vectors(%x: f32) {
  %aligned = memref.alloc() alignment = 64 : memref<4xf32>
  %all = vector.splat %x : vector<2x4xf32>
  %row = vector.extract %all[1] : vector<2x4xf32>
  %part = vector.extract_strided_slice %row offsets = [1], sizes = [2], strides = [1] : vector<4xf32> to vector<2xf32>
  %back = vector.insert_strided_slice %part, %row offsets = [0], strides = [1] : vector<2xf32> into vector<4xf32>
  %sums, %last = vector.scan <add>, %all, %row inclusive = true, reduction_dim = 0 : vector<2x4xf32>, vector<4xf32>
  return
}
