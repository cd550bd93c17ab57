module {
  func.func @allocations(%n: index, %t: tensor<?xf32>, %m: memref<4xf32>, %flag: i1) {
    %fresh = bufferization.alloc_tensor(%n) size_hint=%n {memory_space = 1 : i64} : tensor<?xf32>
    %copied = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>
    %read = bufferization.to_tensor %m restrict writable : memref<4xf32> to tensor<4xf32>
    %owned = bufferization.dealloc (%m : memref<4xf32>) if (%flag) retain (%m : memref<4xf32>)
    return
  }
}
