gpu.module @kernels {
  gpu.func @halves(%halves: memref<4xf16>, %out: memref<4xf32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %scale = arith.constant -1.5 : f16
    %x = memref.load %halves[%i] : memref<4xf16>
    %y = arith.mulf %x, %scale : f16
    memref.store %y, %halves[%i] : memref<4xf16>
    %wide = arith.extf %y : f16 to f32
    memref.store %wide, %out[%i] : memref<4xf32>
    gpu.return
  }
}
