gpu.module @kernels {
  // Each result is an element of a view of in, which holds its own positions.
  gpu.func @views(%in: memref<4x6xi32>, %k: index, %out: memref<12xi32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %strided = memref.subview %in[%c1, 0] [%k, 3] [1, %k] : memref<4x6xi32> to memref<?x3xi32, strided<[6, ?], offset: ?>>
    %column = memref.subview %in[0, %k] [4, 1] [1, 1] : memref<4x6xi32> to memref<4xi32, strided<[6], offset: ?>>
    cf.br ^elsewhere
  ^elsewhere:
    %flat = memref.collapse_shape %in [[0, 1]] : memref<4x6xi32> into memref<24xi32>
    %cube = memref.expand_shape %flat [[0, 1, 2]] output_shape [2, 3, 4] : memref<24xi32> into memref<2x3x4xi32>
    %turned = memref.transpose %in (i, j) -> (j, i) : memref<4x6xi32> to memref<6x4xi32, strided<[1, 6]>>
    %recast = memref.reinterpret_cast %in to offset: [%k], sizes: [3], strides: [7] : memref<4x6xi32> to memref<3xi32, strided<[7], offset: ?>>
    %0 = memref.load %strided[%c1, %c2] : memref<?x3xi32, strided<[6, ?], offset: ?>>
    %1 = memref.load %cube[%c1, %c2, %c1] : memref<2x3x4xi32>
    %2 = memref.load %turned[%c4, %c1] : memref<6x4xi32, strided<[1, 6]>>
    %3 = memref.load %recast[%c2] : memref<3xi32, strided<[7], offset: ?>>
    %four = vector.from_elements %0, %1, %2, %3 : vector<4xi32>
    vector.store %four, %out[%c0] : memref<12xi32>, vector<4xi32>

    %padding = arith.constant 0 : i32
    %down = vector.transfer_read %column[%c0], %padding {in_bounds = [true]} : memref<4xi32, strided<[6], offset: ?>>, vector<4xi32>
    %private = memref.alloca() : memref<4xi32>
    vector.store %down, %private[%c0] : memref<4xi32>, vector<4xi32>
    %back = vector.load %private[%c0] : memref<4xi32>, vector<4xi32>
    %mixed = vector.shuffle %back, %four [3, 0, 5, 1] : vector<4xi32>, vector<4xi32>
    vector.store %mixed, %out[%c4] : memref<12xi32>, vector<4xi32>

    %rows = memref.dim %strided, %c0 : memref<?x3xi32, strided<[6, ?], offset: ?>>
    %rounded = affine.apply affine_map<(i)[n] -> ((i - 7) floordiv 2 + ((i - 7) mod 3) * 10 + ((i - 7) ceildiv 2) * 100 + n * 1000)>(%k)[%c1]
    %least = affine.min affine_map<(i) -> (9, i * 3, i + 5)>(%k)
    %indices = vector.from_elements %rows, %rounded, %least, %c0 : vector<4xindex>
    %words = arith.index_cast %indices : vector<4xindex> to vector<4xi32>
    %total = vector.reduction <add>, %down, %0 : vector<4xi32> into i32
    %last = vector.insert %total, %words[3] : i32 into vector<4xi32>
    vector.store %last, %out[%c8] : memref<12xi32>, vector<4xi32>
    gpu.return
  }

  // Neighbouring invocations write to the same word.
  gpu.func @narrow(%bytes: memref<16xi8>, %shorts: memref<16xi16>, %flags: memref<16xi1>, %divisor: i8, %negate: i1) kernel
      attributes {known_block_size = array<i32: 16, 1, 1>} {
    %i = gpu.thread_id x
    %byte = memref.load %bytes[%i] : memref<16xi8>
    %quotient = arith.divsi %byte, %divisor : i8
    memref.store %quotient, %bytes[%i] : memref<16xi8>
    %wide = arith.extsi %byte : i8 to i16
    %short = memref.load %shorts[%i] : memref<16xi16>
    %product = arith.muli %wide, %short : i16
    memref.store %product, %shorts[%i] : memref<16xi16>
    %is_less = arith.cmpi slt, %byte, %quotient : i8
    %flag = arith.xori %is_less, %negate : i1
    memref.store %flag, %flags[%i] : memref<16xi1>
    gpu.return
  }

  gpu.func @functions(%in: memref<16xf32>, %out: memref<16xvector<4xf32>>) kernel attributes {known_block_size = array<i32: 16, 1, 1>} {
    %i = gpu.thread_id x
    %x = memref.load %in[%i] : memref<16xf32>
    %erf = math.erf %x : f32
    %expm1 = math.expm1 %x : f32
    %log1p = math.log1p %x : f32
    %cbrt = math.cbrt %x : f32
    %all = vector.from_elements %erf, %expm1, %log1p, %cbrt : vector<4xf32>
    memref.store %all, %out[%i] : memref<16xvector<4xf32>>
    gpu.return
  }
}
