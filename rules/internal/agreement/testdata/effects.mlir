#id = affine_map<(d0) -> (d0)>
func.func @f(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>, %s: memref<f32>, %m: memref<4x4xf32>, %n: memref<4x4xf32>, %t: tensor<4xf32>,
             %x: f32, %i: index, %v: vector<4xf32>, %k: vector<4xi1>, %at: vector<4xi32>, %ok: i1, %shape: memref<1xindex>) {
  %r = memref.realloc %a : memref<4xf32> to memref<8xf32>
  linalg.map ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) (%p: f32, %q: f32) { linalg.yield %q : f32 }
  linalg.map {math.absf} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  linalg.add ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  linalg.matvec ins(%m, %a : memref<4x4xf32>, memref<4xf32>) outs(%b : memref<4xf32>)
  linalg.reduce {arith.addf} ins(%a : memref<4xf32>) outs(%s : memref<f32>) dimensions = [0]
  linalg.reduce ins(%a : memref<4xf32>) outs(%s : memref<f32>) dimensions = [0] (%p: f32, %q: f32) { linalg.yield %p : f32 }
  linalg.transpose ins(%m : memref<4x4xf32>) outs(%n : memref<4x4xf32>) permutation = [1, 0]
  linalg.broadcast ins(%a : memref<4xf32>) outs(%m : memref<4x4xf32>) dimensions = [0]
  linalg.softmax dimension(0) ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%b, %c : memref<4xf32>, memref<4xf32>) {
  ^bb0(%p: f32, %q: f32, %u: f32):
    linalg.yield %u, %x : f32, f32
  }
  %filled = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %read = vector.transfer_read %a[%i], %x : memref<4xf32>, vector<4xf32>
  %taken = vector.transfer_read %t[%i], %x : tensor<4xf32>, vector<4xf32>
  vector.transfer_write %v, %a[%i] : vector<4xf32>, memref<4xf32>
  %written = vector.transfer_write %v, %t[%i] : vector<4xf32>, tensor<4xf32>
  vector.scatter %a[%i][%at], %k, %v : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  vector.maskedstore %a[%i], %k, %v : memref<4xf32>, vector<4xi1>, vector<4xf32>
  vector.print %x : f32
  cf.assert %ok, "checked"
  bufferization.materialize_in_destination %t in writable %a : (tensor<4xf32>, memref<4xf32>) -> ()
  %placed = bufferization.materialize_in_destination %t in %filled : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %clone = bufferization.clone %a : memref<4xf32> to memref<4xf32>
  %tensor = bufferization.to_tensor %a : memref<4xf32> to tensor<4xf32>
  %old = memref.atomic_rmw addf %x, %a[%i] : (f32, memref<4xf32>) -> f32
  %flat = memref.reshape %m(%shape) : (memref<4x4xf32>, memref<1xindex>) -> memref<16xf32>
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  memref.prefetch %a[%i], read, locality<1>, data : memref<4xf32>
  memref.dealloc %clone : memref<4xf32>
  return
}
