func.func @f(%n: index) {
  %0 = memref.alloc(%n)[%n] {alignment = 16} : memref<?x3xf32, strided<[3, 1], offset: ?>>
  return
}

// -----

func.func @f(%n: index) {
  %0 = memref.alloc(%n) : memref<?xf32, affine_map<(i)[unused] -> (i)>>
  memref.dealloc %0 : memref<?xf32, affine_map<(i)[unused] -> (i)>>
  return
}

// -----

func.func @f(%n: index) {
  memref.alloca_scope {
    %0 = memref.alloca(%n) : memref<?xf32>
  }
  return
}

// -----

%0 = memref.alloc() : memref<3xf32>

// -----

func.func @f(%m: memref<3xf32>, %n: index) {
  %0 = memref.realloc %m(%n) : memref<3xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>, %i: index) {
  %0 = memref.load %m[%i, %i] : memref<3x5xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index, %x: f32) {
  memref.store %x, %m[%i] : memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index) {
  memref.prefetch %m[%i], read, locality<2>, data : memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>) {
  %0 = memref.assume_alignment %m, 64 : memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>, %b: memref<5xf32>) {
  %0:2 = "memref.distinct_objects"(%a, %b) : (memref<3xf32>, memref<5xf32>) -> (memref<3xf32>, memref<5xf32>)
  return
}

// -----

func.func @f(%a: memref<3x?xf32>, %b: memref<3x5xf32>, %i: index) {
  memref.copy %a, %b : memref<3x?xf32> to memref<3x5xf32>
  %0 = memref.dim %a, %i : memref<3x?xf32>
  return
}

// -----

"memref.global"() <{sym_name = "table", type = memref<2x3xi8>, initial_value = dense<1> : tensor<2x3xi8>}> : () -> ()

// -----

memref.global "private" @table : memref<3xf32> = uninitialized
func.func @f() {
  %0 = memref.get_global @table : memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index, %x: f32) {
  %0 = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<3xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<3xf32> {
  ^bb0(%old: f32):
    %new = arith.negf %old : f32
    memref.atomic_yield %new : f32
  }
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %x: i8) {
  "memref.dma_start"(%a, %i, %b, %i, %i, %tag, %i) : (memref<8xf32>, index, memref<8xf32, 1>, index, index, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%tag: memref<1xi32>, %i: index) {
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>) {
  %0 = memref.cast %m : memref<3x5xf32> to memref<?x5xf32, strided<[5, ?], offset: ?>>
  return
}

// -----

func.func @f(%m: memref<3xf32>) {
  %0 = memref.cast %m : memref<3xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>) {
  %0 = memref.memory_space_cast %m : memref<3xf32> to memref<3xf32, 1>
  return
}

// -----

func.func @f(%m: memref<96xi8>, %n: index) {
  %0 = memref.view %m[%n][%n] : memref<96xi8> to memref<?x3xf32>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<3x5xf32> to memref<5x3xf32, strided<[1, 5]>>
  return
}

// -----

func.func @f(%m: memref<?x?xf32, strided<[?, 1], offset: ?>>) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<?x?xf32, strided<[?, 1], offset: ?>> to memref<?x?xf32, affine_map<(i, j)[o, s] -> (i + j * s + o)>>
  return
}

// -----

func.func @f(%m: memref<3xf32>) {
  %0:4 = memref.extract_strided_metadata %m : memref<3xf32> -> memref<f32>, index, index, index
  return
}

// -----

func.func @f(%m: memref<6xf32>, %s: memref<2xi32>) {
  %0 = memref.reshape %m(%s) : (memref<6xf32>, memref<2xi32>) -> memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6x?xf32, strided<[40, 2], offset: 1>>, %n: index) {
  %0 = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 3, %n, 5] : memref<6x?xf32, strided<[40, 2], offset: 1>> into memref<2x3x?x5xf32, strided<[120, 40, 10, 2], offset: 1>>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x5xf32> into memref<6x5xf32>
  return
}

// -----

func.func @f(%m: memref<2x1x3xf32, strided<[6, 99, 2]>>) {
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<2x1x3xf32, strided<[6, 99, 2]>> into memref<6xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>, %n: index) {
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 2] : memref<9x8x7xf32> to memref<?x3xf32, strided<[7, 2], offset: 113>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>) {
  %0 = memref.subview %m[0, 0, 0] [1, 1, 3] [1, 1, 1] : memref<9x8x7xf32> to memref<1x3xf32, strided<[56, 1]>>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index) {
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [3, %n], strides: [%n, 1] : memref<?xf32> to memref<3x?xf32, strided<[?, 1], offset: 2>>
  return
}
