module {
  func.func @loops(%m: memref<?x?xf32>, %n: index, %x: f32) {
    affine.for %i = 0 to %n step 4 {
      %total = affine.for %j = max affine_map<(d0)[s0] -> (d0, s0 - 8)>(%i)[%n] to affine_map<(d0) -> (d0 + 4)>(%i) iter_args(%sum = %x) -> (f32) {
        %item = affine.load %m[%j * 2 + %i, %j + symbol(%n)] : memref<?x?xf32>
        affine.store %item, %m[%i floordiv 2, 0] {demo.note} : memref<?x?xf32>
        affine.yield %item : f32
      }
      %next = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]
      %least = affine.min affine_map<(d0)[s0] -> (d0, s0)>(%i)[%n]
      %most = affine.max affine_map<()[s0] -> (0, s0)>()[%n]
      affine.if affine_set<(d0) : (d0 - 4 >= 0)>(%i) {
        affine.prefetch %m[%i, %i + 1], read, locality<3>, instr : memref<?x?xf32>
      }
      %picked = affine.if affine_set<()[s0] : (s0 == 0)>()[%n] -> f32 {
        affine.yield %x : f32
      } else {
        affine.yield %total : f32
      }
    }
    return
  }
  func.func @parallel(%m: memref<64xf32>, %n: index, %x: f32) {
    affine.parallel (%i, %j) = (0, 1) to (symbol(%n), 8) {
      %largest = affine.parallel (%k) = (max(%i, %j)) to (min(%j + 4, symbol(%n))) step (2) reduce ("maximumf") -> (f32) {
        %lanes = affine.vector_load %m[%k] : memref<64xf32>, vector<4xf32>
        affine.vector_store %lanes, %m[%k + 4] : memref<64xf32>, vector<4xf32>
        affine.yield %x : f32
      }
    }
    return
  }
  func.func @transfers(%near: memref<64xf32>, %far: memref<64xf32, 1>, %tag: memref<1xi32>, %n: index) {
    affine.dma_start %near[%n + 1], %far[0], %tag[0], %n : memref<64xf32>, memref<64xf32, 1>, memref<1xi32>
    affine.dma_start %near[0], %far[symbol(%n)], %tag[%n], %n, %n, %n : memref<64xf32>, memref<64xf32, 1>, memref<1xi32>
    affine.dma_wait %tag[%n], %n : memref<1xi32>
    %row, %column = affine.delinearize_index %n into (8, %n) : index, index
    %flat = affine.linearize_index disjoint [%row, %column] by (8, %n) : index
    return
  }
}
