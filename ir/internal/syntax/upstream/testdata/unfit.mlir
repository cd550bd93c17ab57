module {
  func.func @f(%n: index, %k: i32, %x: f32, %m: memref<4x4xf32>, %v: vector<4xf32>) {
    "scf.for"(%n, %k, %n) ({
    ^bb0(%i: index):
      "scf.yield"() : () -> ()
    }) : (index, i32, index) -> ()
    "scf.if"(%n) ({
    }, {
    }) : (index) -> ()
    %mixed = "arith.select"(%k, %x, %n) : (i32, f32, index) -> f32
    %swapped = "affine.load"(%m, %n, %n) <{map = affine_map<(d0, d1) -> (d1, d0)>}> : (memref<4x4xf32>, index, index) -> f32
    %wide = "vector.shuffle"(%v, %v) <{mask = array<i64: 0>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %short = "memref.subview"(%m) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64>, static_strides = array<i64>}> : (memref<4x4xf32>) -> memref<f32>
    "memref.dma_start"(%m) : (memref<4x4xf32>) -> ()
    "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%a: f32, %b: f32, %c: f32):
      %product = "arith.mulf"(%a, %b) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%product) : (f32) -> ()
    }) : (memref<4x4xf32>, memref<4x4xf32>, memref<4x4xf32>) -> ()
    return
  }
}
