module {
  func.func @generic(%a: tensor<4x8xf32>, %v: tensor<4xf32>) {
    %rows = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"], library_call = "row_sums"} ins(%a : tensor<4x8xf32>) outs(%v : tensor<4xf32>) attrs =  {demo.note} {
    ^bb0(%in: f32, %out: f32):
      %sum = arith.addf %in, %out : f32
      linalg.yield %sum : f32
    } -> tensor<4xf32>
    return
  }
  func.func @payloads(%a: tensor<4x8xf32>, %t: tensor<8x4xf32>, %v: tensor<4xf32>) {
    %short = linalg.map { arith.mulf {fastmath = #arith.fastmath<fast>} } ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>)
    %long = linalg.map ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>)
      (%x: f32, %unused: f32) {
        linalg.yield %x : f32
      }
    %sums = linalg.reduce { arith.addf } ins(%a : tensor<4x8xf32>) outs(%v : tensor<4xf32>) dimensions = [1]
    %lasts = linalg.reduce ins(%a : tensor<4x8xf32>) outs(%v : tensor<4xf32>) dimensions = [1]
      (%item: f32, %sofar: f32) {
        linalg.yield %item : f32
      }
    %turned = linalg.transpose ins(%a : tensor<4x8xf32>) outs(%t : tensor<8x4xf32>) permutation = [1, 0]
    %spread = linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : tensor<4x8xf32>) dimensions = [1]
    return
  }
  func.func @named(%i: tensor<4x4xi8>, %f: tensor<4x4xf32>, %b: memref<4x4xi1>, %c: tensor<4x4xcomplex<f64>>, %x: f32) {
    %filled = linalg.fill ins(%x : f32) outs(%f : tensor<4x4xf32>) -> tensor<4x4xf32>
    %product = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%i, %i : tensor<4x4xi8>, tensor<4x4xi8>) outs(%f : tensor<4x4xf32>) -> tensor<4x4xf32>
    %turned = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%f, %i : tensor<4x4xf32>, tensor<4x4xi8>) outs(%f : tensor<4x4xf32>) -> tensor<4x4xf32>
    %widened = linalg.copy ins(%f : tensor<4x4xf32>) outs(%c : tensor<4x4xcomplex<f64>>) -> tensor<4x4xcomplex<f64>>
    linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%b, %b : memref<4x4xi1>, memref<4x4xi1>) outs(%b : memref<4x4xi1>)
    %inverse = linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%f : tensor<4x4xf32>) outs(%f : tensor<4x4xf32>) -> tensor<4x4xf32>
    %least = linalg.elementwise kind=#linalg.elementwise_kind<min_unsigned> indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%i, %i : tensor<4x4xi8>, tensor<4x4xi8>) outs(%i : tensor<4x4xi8>) -> tensor<4x4xi8>
    return
  }
  func.func @layouts(%flat: tensor<7xf32>, %tiled: tensor<2x4xf32>, %x: f32) {
    %packed = linalg.pack %flat padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %tiled : tensor<7xf32> -> tensor<2x4xf32>
    %unpacked = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [4] into %flat : tensor<2x4xf32> -> tensor<7xf32>
    return
  }
}
