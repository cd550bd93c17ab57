func.func @f(%n: index) {
  // expected-error @below {{'memref.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc()[%n] {alignment = 16} : memref<?x3xf32, strided<[3, 1], offset: ?>>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'memref.alloc' op symbol operand count does not equal memref symbol count: expected 1, got 0}}
  %0 = memref.alloc(%n) {alignment = 16} : memref<?x3xf32, strided<[3, 1], offset: ?>>
  return
}

// -----

// expected-error @below {{'memref.alloca' op requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<3xf32>

// -----

func.func @f(%m: memref<3xf32, strided<[2]>>, %n: index) {
  // expected-error @below {{unsupported layout for source memref type 'memref<3xf32, strided<[2]>>'}}
  %0 = memref.realloc %m(%n) : memref<3xf32, strided<[2]>> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %n: index) {
  // expected-error @below {{unsupported layout for result memref type 'memref<?xf32, strided<[2]>>'}}
  %0 = memref.realloc %m(%n) : memref<3xf32> to memref<?xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %n: index) {
  // expected-error @below {{different memory spaces specified for source memref type 'memref<3xf32>' and result memref type 'memref<?xf32, 1>'}}
  %0 = memref.realloc %m(%n) : memref<3xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %n: index) {
  // expected-error @below {{different element types specified for source memref type 'memref<3xf32>' and result memref type 'memref<?xf16>'}}
  %0 = memref.realloc %m(%n) : memref<3xf32> to memref<?xf16>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %n: index) {
  // expected-error @below {{missing dimension operand for result type 'memref<?xf32>'}}
  %0 = memref.realloc %m : memref<3xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %n: index) {
  // expected-error @below {{unnecessary dimension operand for result type 'memref<5xf32>'}}
  %0 = memref.realloc %m(%n) : memref<3xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index) {
  // expected-error @below {{'memref.load' op incorrect number of indices for load, expected 1 but got 2}}
  %0 = memref.load %m[%i, %i] : memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index, %x: f32) {
  // expected-error @below {{'memref.store' op store index operand count not equal to memref rank}}
  memref.store %x, %m[] : memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index) {
  // expected-error @below {{'memref.prefetch' op too few indices}}
  memref.prefetch %m[], read, locality<2>, data : memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>) {
  // expected-error @below {{'memref.assume_alignment' op alignment must be power of 2}}
  %0 = memref.assume_alignment %m, 48 : memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>, %b: memref<5xf32>) {
  // expected-error @below {{'memref.distinct_objects' op operand types and result types must match}}
  %0:2 = "memref.distinct_objects"(%a, %a) : (memref<3xf32>, memref<3xf32>) -> (memref<3xf32>, memref<5xf32>)
  return
}

// -----

// expected-error @below {{'memref.global' op type should be static shaped memref, but got 'memref<?x3xi8>'}}
"memref.global"() <{sym_name = "table", type = memref<?x3xi8>, initial_value = dense<1> : tensor<2x3xi8>}> : () -> ()

// -----

// expected-error @below {{'memref.global' op initial value should be a unit or elements attribute, but got 1 : i8}}
"memref.global"() <{sym_name = "table", type = memref<2x3xi8>, initial_value = 1 : i8}> : () -> ()

// -----

// expected-error @below {{'memref.global' op initial value element expected to be of type 'i8', but was of type 'i16'}}
"memref.global"() <{sym_name = "table", type = memref<2x3xi8>, initial_value = dense<1> : tensor<2x3xi16>}> : () -> ()

// -----

// expected-error @below {{'memref.global' op initial value shape expected to be 2, 3 but was 3, 2}}
"memref.global"() <{sym_name = "table", type = memref<2x3xi8>, initial_value = dense<1> : tensor<3x2xi8>}> : () -> ()

// -----

memref.global "private" @table : memref<3xf32> = uninitialized
func.func @f() {
  // expected-error @below {{'memref.get_global' op 'f' does not reference a valid global memref}}
  %0 = memref.get_global @f : memref<3xf32>
  return
}

// -----

memref.global "private" @table : memref<3xf32> = uninitialized
func.func @f() {
  // expected-error @below {{'memref.get_global' op result type 'memref<4xf32>' does not match type 'memref<3xf32>' of the global memref @table}}
  %0 = memref.get_global @table : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index, %x: f32) {
  // expected-error @below {{'memref.atomic_rmw' op expects the number of subscripts to be equal to memref rank}}
  %0 = memref.atomic_rmw addf %x, %m[] : (f32, memref<3xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index, %x: f32) {
  // expected-error @below {{'memref.atomic_rmw' op with kind 'xori' expects an integer type}}
  %0 = memref.atomic_rmw xori %x, %m[%i] : (f32, memref<3xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<3xi32>, %i: index, %x: i32) {
  // expected-error @below {{'memref.atomic_rmw' op with kind 'addf' expects a floating-point type}}
  %0 = memref.atomic_rmw addf %x, %m[%i] : (i32, memref<3xi32>) -> i32
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index) {
  // expected-error @below {{'memref.generic_atomic_rmw' op expected single number of entry block arguments}}
  %0 = memref.generic_atomic_rmw %m[%i] : memref<3xf32> {
  ^bb0(%old: f32, %extra: f32):
    %new = arith.negf %old : f32
    memref.atomic_yield %new : f32
  }
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index) {
  // expected-error @below {{'memref.generic_atomic_rmw' op expected block argument of the same type result type}}
  %0 = memref.generic_atomic_rmw %m[%i] : memref<3xf32> {
  ^bb0(%old: f16):
    %new = arith.extf %old : f16 to f32
    memref.atomic_yield %new : f32
  }
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<3xf32> {
  ^bb0(%old: f32):
    // expected-error @below {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
    %new = memref.load %m[%i] : memref<3xf32>
    memref.atomic_yield %new : f32
  }
  return
}

// -----

func.func @f(%m: memref<3xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<3xf32> {
  ^bb0(%old: f32):
    %new = arith.negf %old : f32
    // expected-error @below {{'memref.atomic_yield' op types mismatch between yield op: 'index' and its parent: 'f32'}}
    memref.atomic_yield %i : index
  }
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %x: i8) {
  // expected-error @below {{'memref.dma_start' op expected at least 4 operands}}
  "memref.dma_start"(%a, %i, %b) : (memref<8xf32>, index, memref<8xf32, 1>) -> ()
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %x: i8) {
  // expected-error @below {{'memref.dma_start' op expected source to be of memref type}}
  "memref.dma_start"(%a, %i, %b, %i, %i, %tag, %i) : (tensor<8xf32>, index, memref<8xf32, 1>, index, index, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<1x1x1x8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %x: i8) {
  // expected-error @below {{'memref.dma_start' op expected at least 8 operands}}
  "memref.dma_start"(%a, %i, %b, %i, %i, %tag, %i) : (memref<1x1x1x8xf32>, index, memref<8xf32, 1>, index, index, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %x: i8) {
  // expected-error @below {{'memref.dma_start' op expected source indices to be of index type}}
  "memref.dma_start"(%a, %x, %b, %i, %i, %tag, %i) : (memref<8xf32>, i8, memref<8xf32, 1>, index, index, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %x: i8) {
  // expected-error @below {{'memref.dma_start' op expected num elements to be of index type}}
  "memref.dma_start"(%a, %i, %b, %i, %x, %tag, %i) : (memref<8xf32>, index, memref<8xf32, 1>, index, i8, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: i32, %i: index, %x: i8) {
  // expected-error @below {{'memref.dma_start' op expected tag to be of memref type}}
  "memref.dma_start"(%a, %i, %b, %i, %i, %tag, %i) : (memref<8xf32>, index, memref<8xf32, 1>, index, index, i32, index) -> ()
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<i32>, %i: index, %x: i8) {
  // expected-error @below {{'memref.dma_start' op incorrect number of operands}}
  "memref.dma_start"(%a, %i, %b, %i, %i, %tag, %i) : (memref<8xf32>, index, memref<8xf32, 1>, index, index, memref<i32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %x: i8) {
  // expected-error @below {{'memref.dma_start' op expected stride and num elements per stride to be of type index}}
  "memref.dma_start"(%a, %i, %b, %i, %i, %tag, %i, %i, %x) : (memref<8xf32>, index, memref<8xf32, 1>, index, index, memref<1xi32>, index, index, i8) -> ()
  return
}

// -----

func.func @f(%tag: memref<i32>, %i: index) {
  // expected-error @below {{'memref.dma_wait' op expected tagIndices to have the same number of elements as the tagMemRef rank, expected 0, but got 1}}
  memref.dma_wait %tag[%i], %i : memref<i32>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<3x5xf32>' and result type 'memref<?x5xf32, strided<[6, ?], offset: ?>>' are cast incompatible}}
  %0 = memref.cast %m : memref<3x5xf32> to memref<?x5xf32, strided<[6, ?], offset: ?>>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<3x5xf32>' and result type 'memref<?x5xf32, strided<[5, ?], offset: 2>>' are cast incompatible}}
  %0 = memref.cast %m : memref<3x5xf32> to memref<?x5xf32, strided<[5, ?], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<3x5xf32>' and result type 'memref<?x5xf32, affine_map<(d0, d1) -> (d1, d0)>>' are cast incompatible}}
  %0 = memref.cast %m : memref<3x5xf32> to memref<?x5xf32, affine_map<(i, j) -> (j, i)>>
  return
}

// -----

func.func @f(%m: memref<*xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<*xf32>' and result type 'memref<*xf32>' are cast incompatible}}
  %0 = memref.cast %m : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<3xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<3xf32>' and result type 'memref<*xf32, 1>' are cast incompatible}}
  %0 = memref.cast %m : memref<3xf32> to memref<*xf32, 1>
  return
}

// -----

func.func @f(%m: memref<3xf32>) {
  // expected-error @below {{'memref.memory_space_cast' op operand type 'memref<3xf32>' and result type 'memref<?xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %m : memref<3xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<96xi8, strided<[2]>>, %n: index) {
  // expected-error @below {{unsupported map for base memref type 'memref<96xi8, strided<[2]>>'}}
  %0 = memref.view %m[%n][%n] : memref<96xi8, strided<[2]>> to memref<?x3xf32>
  return
}

// -----

func.func @f(%m: memref<96xi8>, %n: index) {
  // expected-error @below {{unsupported map for result memref type 'memref<?x3xf32, strided<[4, 1]>>'}}
  %0 = memref.view %m[%n][%n] : memref<96xi8> to memref<?x3xf32, strided<[4, 1]>>
  return
}

// -----

func.func @f(%m: memref<96xi8>, %n: index) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<96xi8>' and view memref type 'memref<?x3xf32, 1>'}}
  %0 = memref.view %m[%n][%n] : memref<96xi8> to memref<?x3xf32, 1>
  return
}

// -----

func.func @f(%m: memref<96xi8>, %n: index) {
  // expected-error @below {{'memref.view' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.view %m[%n][] : memref<96xi8> to memref<?x3xf32>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map}}
  %0 = memref.transpose %m (i, j) -> (j, j) : memref<3x5xf32> to memref<5x3xf32, strided<[1, 5]>>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map of same rank as the input}}
  %0 = memref.transpose %m (i) -> (i) : memref<3x5xf32> to memref<5x3xf32, strided<[1, 5]>>
  return
}

// -----

func.func @f(%m: memref<3x5xf32>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<5x3xf32, strided<[3, 1]>>' is not equivalent to the canonical transposed input type 'memref<5x3xf32, affine_map<(d0, d1) -> (d0 + d1 * 5)>>'}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<3x5xf32> to memref<5x3xf32, strided<[3, 1]>>
  return
}

// -----

func.func @f(%m: memref<?x?xf32, strided<[?, 1], offset: ?>>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<?x?xf32, affine_map<(d0, d1)[s0, s1] -> (d0 * s1 + d1 + s0)>>' is not equivalent to the canonical transposed input type 'memref<?x?xf32, affine_map<(d0, d1)[s0, s1] -> (d0 + s0 + d1 * s1)>>'}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<?x?xf32, strided<[?, 1], offset: ?>> to memref<?x?xf32, affine_map<(i, j)[o, s] -> (i * s + j + o)>>
  return
}

// -----

func.func @f(%m: memref<3xf32>) {
  // expected-error @below {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f16>', 'index', 'index', 'index'}}
  // expected-error @below {{'memref.extract_strided_metadata' op failed to infer returned types}}
  %0:4 = memref.extract_strided_metadata %m : memref<3xf32> -> memref<f16>, index, index, index
  return
}

// -----

func.func @f(%m: memref<6xf16>, %s: memref<2xi32>) {
  // expected-error @below {{'memref.reshape' op element types of source and destination memref types should be the same}}
  %0 = memref.reshape %m(%s) : (memref<6xf16>, memref<2xi32>) -> memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32, strided<[2]>>, %s: memref<2xi32>) {
  // expected-error @below {{'memref.reshape' op source memref type should have identity affine map}}
  %0 = memref.reshape %m(%s) : (memref<6xf32, strided<[2]>>, memref<2xi32>) -> memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>, %s: memref<2xi32>) {
  // expected-error @below {{'memref.reshape' op result memref type should have identity affine map}}
  %0 = memref.reshape %m(%s) : (memref<6xf32>, memref<2xi32>) -> memref<2x3xf32, strided<[4, 1]>>
  return
}

// -----

func.func @f(%m: memref<6xf32>, %s: memref<?xi32>) {
  // expected-error @below {{'memref.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked memref type}}
  %0 = memref.reshape %m(%s) : (memref<6xf32>, memref<?xi32>) -> memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>, %s: memref<3xi32>) {
  // expected-error @below {{'memref.reshape' op length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %m(%s) : (memref<6xf32>, memref<3xi32>) -> memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6x?xf32, strided<[40, 2], offset: 1>>, %n: index) {
  // expected-error @below {{'memref.expand_shape' op expected expanded type to be 'memref<2x3x?x5xf32, strided<[120, 40, 10, 2], offset: 1>>' but found 'memref<2x3x?x5xf32, strided<[80, 40, 10, 2], offset: 1>>'}}
  %0 = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 3, %n, 5] : memref<6x?xf32, strided<[40, 2], offset: 1>> into memref<2x3x?x5xf32, strided<[80, 40, 10, 2], offset: 1>>
  return
}

// -----

func.func @f(%m: memref<6x?xf32, strided<[40, 2], offset: 1>>, %n: index) {
  // expected-error @below {{'memref.expand_shape' op expected number of static shape bounds to be equal to the output rank (4) but found 3 inputs instead}}
  %0 = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 3, %n] : memref<6x?xf32, strided<[40, 2], offset: 1>> into memref<2x3x?x5xf32, strided<[120, 40, 10, 2], offset: 1>>
  return
}

// -----

func.func @f(%m: memref<6x?xf32, strided<[40, 2], offset: 1>>, %n: index) {
  // expected-error @below {{'memref.expand_shape' op invalid output shape provided at pos 1}}
  %0 = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 4, %n, 5] : memref<6x?xf32, strided<[40, 2], offset: 1>> into memref<2x3x?x5xf32, strided<[120, 40, 10, 2], offset: 1>>
  return
}

// -----

func.func @f(%m: memref<6x10xf32, strided<[40, 2], offset: 1>>, %n: index) {
  // expected-error @below {{'memref.expand_shape' op collapsed dim (1) must be dynamic if and only if reassociation group is dynamic}}
  %0 = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 3, %n, 5] : memref<6x10xf32, strided<[40, 2], offset: 1>> into memref<2x3x?x5xf32, strided<[120, 40, 10, 2], offset: 1>>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  // expected-error @below {{'memref.collapse_shape' op has source rank 3 and result rank 4. This is not a collapse (3 < 4).}}
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x5xf32> into memref<6x5x1x1xf32>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  // expected-error @below {{'memref.collapse_shape' op invalid number of reassociation groups: found 1, expected 2}}
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<2x3x5xf32> into memref<6x5xf32>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation indices must be contiguous}}
  %0 = memref.collapse_shape %m [[1, 0], [2]] : memref<2x3x5xf32> into memref<6x5xf32>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation index 3 is out of bounds}}
  %0 = memref.collapse_shape %m [[0, 1], [2, 3]] : memref<2x3x5xf32> into memref<6x5xf32>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  // expected-error @below {{'memref.collapse_shape' op collapsed dim size (7) must equal reassociation group size (6)}}
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x5xf32> into memref<7x5xf32>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  // expected-error @below {{'memref.collapse_shape' op rank 0 memrefs can only be extended/collapsed with/from ones}}
  %0 = memref.collapse_shape %m [] : memref<2x3x5xf32> into memref<f32>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  // expected-error @below {{'memref.collapse_shape' op expanded rank (3) inconsistent with number of reassociation indices (2)}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3x5xf32> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<2x3x5xf32>) {
  // expected-error @below {{'memref.collapse_shape' op expected collapsed type to be 'memref<6x5xf32>' but found 'memref<6x5xf32, 1>'}}
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x5xf32> into memref<6x5xf32, 1>
  return
}

// -----

func.func @f(%m: memref<2x1x3xf32, strided<[7, 99, 2]>>) {
  // expected-error @below {{'memref.collapse_shape' op invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<2x1x3xf32, strided<[7, 99, 2]>> into memref<6xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>, %n: index) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<9x8x7xf32>' and subview memref type 'memref<?x3xf32, strided<[7, 2], offset: 113>, 1>'}}
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 2] : memref<9x8x7xf32> to memref<?x3xf32, strided<[7, 2], offset: 113>, 1>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32, affine_map<(i, j, k) -> (k, j, i)>>, %n: index) {
  // expected-error @below {{base type 'memref<9x8x7xf32, affine_map<(d0, d1, d2) -> (d2, d1, d0)>>' is not strided}}
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 2] : memref<9x8x7xf32, affine_map<(i, j, k) -> (k, j, i)>> to memref<?x3xf32, strided<[7, 2], offset: 113>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected result rank to be smaller or equal to the source rank, but got 'memref<1x1x?x3xf32, strided<[1, 1, 7, 2], offset: 113>>'}}
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 2] : memref<9x8x7xf32> to memref<1x1x?x3xf32, strided<[1, 1, 7, 2], offset: 113>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected result type to be 'memref<1x?x3xf32, strided<[56, 7, 2], offset: 113>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<?x4xf32, strided<[7, 2], offset: 113>>'}}
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 2] : memref<9x8x7xf32> to memref<?x4xf32, strided<[7, 2], offset: 113>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected result element type to be 'f32', but got 'memref<?x3xf16, strided<[7, 2], offset: 113>>'}}
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 2] : memref<9x8x7xf32> to memref<?x3xf16, strided<[7, 2], offset: 113>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected result type to be 'memref<1x?x3xf32, strided<[56, 7, 2], offset: 113>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<?x3xf32, strided<[7, 2], offset: 112>>'}}
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 2] : memref<9x8x7xf32> to memref<?x3xf32, strided<[7, 2], offset: 112>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>, %n: index) {
  // expected-error @below {{expected result type to be 'memref<1x?x3xf32, strided<[56, 7, 2], offset: 113>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<?x3xf32, strided<[7, 1], offset: 113>>'}}
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 2] : memref<9x8x7xf32> to memref<?x3xf32, strided<[7, 1], offset: 113>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>, %n: index) {
  // expected-error @below {{slice along dimension 2 runs out-of-bounds: 7 >= 7}}
  %0 = memref.subview %m[2, 0, 1] [1, %n, 3] [1, 1, 3] : memref<9x8x7xf32> to memref<?x3xf32, strided<[7, 3], offset: 113>>
  return
}

// -----

func.func @f(%m: memref<9x8x7xf32>) {
  // expected-error @below {{expected result type to be 'memref<1x1x3xf32, strided<[56, 7, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<1x3xf32, strided<[55, 1]>>'}}
  %0 = memref.subview %m[0, 0, 0] [1, 1, 3] [1, 1, 1] : memref<9x8x7xf32> to memref<1x3xf32, strided<[55, 1]>>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index) {
  // expected-error @below {{expected 1 offset values, got 2}}
  %0 = memref.reinterpret_cast %m to offset: [2, 2], sizes: [3, %n], strides: [%n, 1] : memref<?xf32> to memref<3x?xf32, strided<[?, 1], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<?xf32, 1>, %n: index) {
  // expected-error @below {{different memory spaces specified for source type 'memref<?xf32, 1>' and result memref type 'memref<3x?xf32, strided<[?, 1], offset: 2>>'}}
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [3, %n], strides: [%n, 1] : memref<?xf32, 1> to memref<3x?xf32, strided<[?, 1], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<?xf16>, %n: index) {
  // expected-error @below {{different element types specified for source type 'memref<?xf16>' and result memref type 'memref<3x?xf32, strided<[?, 1], offset: 2>>'}}
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [3, %n], strides: [%n, 1] : memref<?xf16> to memref<3x?xf32, strided<[?, 1], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index) {
  // expected-error @below {{expected result type with size = dynamic instead of 5 in dim = 1}}
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [3, %n], strides: [%n, 1] : memref<?xf32> to memref<3x5xf32, strided<[?, 1], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index) {
  // expected-error @below {{expected result type with offset = 2 instead of 3}}
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [3, %n], strides: [%n, 1] : memref<?xf32> to memref<3x?xf32, strided<[?, 1], offset: 3>>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index) {
  // expected-error @below {{expected result type with stride = 1 instead of 2 in dim = 1}}
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [3, %n], strides: [%n, 1] : memref<?xf32> to memref<3x?xf32, strided<[?, 2], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<1x6xf32, strided<[9, 3]>>) {
  // expected-error @below {{expected expanded type to be 'memref<2x3xf32, strided<[9, 3]>>'}}
  %0 = memref.expand_shape %m [[], [0, 1]] output_shape [2, 3] : memref<1x6xf32, strided<[9, 3]>> into memref<2x3xf32, strided<[3, 1]>>
  return
}
