module {
  memref.global "private" constant @table : memref<2xi32> = dense<[3, 4]> {alignment = 16 : i64}
  memref.global @scratch : memref<4xf32> = uninitialized
  memref.global @outside : memref<f32>
  func.func @buffers(%m: memref<4x8xf32>, %far: memref<32xf32, 1>, %tag: memref<1xi32>, %i: index) {
    %window = memref.subview %m[1, %i] [2, 2] [1, 1] : memref<4x8xf32> to memref<2x2xf32, strided<[8, 1], offset: ?>>
    %flat = memref.reinterpret_cast %m to offset: [0], sizes: [32], strides: [1] : memref<4x8xf32> to memref<32xf32>
    %turned = memref.transpose %m (d0, d1) -> (d1, d0) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
    %a, %b = memref.distinct_objects %m, %far : memref<4x8xf32>, memref<32xf32, 1>
    memref.prefetch %flat[%i], write, locality<2>, data : memref<32xf32>
    memref.dma_start %m[%i, %i], %far[%i], %i, %tag[%i] : memref<4x8xf32>, memref<32xf32, 1>, memref<1xi32>
    memref.dma_start %flat[%i], %far[%i], %i, %tag[%i], %i, %i : memref<32xf32>, memref<32xf32, 1>, memref<1xi32>
    memref.dma_wait %tag[%i], %i : memref<1xi32>
    %old = memref.generic_atomic_rmw %flat[%i] : memref<32xf32> {
    ^bb0(%current: f32):
      memref.atomic_yield %current : f32
    }
    memref.alloca_scope  {
    }
    %kept = memref.alloca_scope  -> (f32) {
      memref.alloca_scope.return %old : f32
    }
    return
  }
}
