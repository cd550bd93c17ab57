gpu.module @kernels {
  // The sum of all values: a tree with barriers in each workgroup, and then an atomic.
  gpu.func @sum(%values: memref<?xi32>, %n: index, %total: memref<i32>) workgroup(%partial: memref<64xi32, 3>) kernel
      attributes {known_block_size = array<i32: 64, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0 : i32
    %own = gpu.thread_id x
    %size = gpu.block_dim x
    %groups = gpu.grid_dim x
    %first = gpu.global_id x
    %step = arith.muli %size, %groups : index
    %mine = scf.for %i = %first to %n step %step iter_args(%sum = %zero) -> i32 {
      %value = memref.load %values[%i] : memref<?xi32>
      %more = arith.addi %sum, %value : i32
      scf.yield %more : i32
    }
    memref.store %mine, %partial[%own] : memref<64xi32, 3>
    scf.while (%left = %size) : (index) -> index {
      gpu.barrier
      %half = arith.shrui %left, %c1 : index
      %goes_on = arith.cmpi ne, %half, %c0 : index
      scf.condition(%goes_on) %half : index
    } do {
    ^round(%half: index):
      %takes_part = arith.cmpi ult, %own, %half : index
      scf.if %takes_part {
        %other = arith.addi %own, %half : index
        %x = memref.load %partial[%own] : memref<64xi32, 3>
        %y = memref.load %partial[%other] : memref<64xi32, 3>
        %both = arith.addi %x, %y : i32
        memref.store %both, %partial[%own] : memref<64xi32, 3>
      }
      scf.yield %half : index
    }
    %is_first = arith.cmpi eq, %own, %c0 : index
    scf.if %is_first {
      %sum = memref.load %partial[%c0] : memref<64xi32, 3>
      %old = memref.atomic_rmw addi %sum, %total[] : (i32, memref<i32>) -> i32
    }
    gpu.return
  }

  // A workgroup for each row, whose length is no power of two.
  gpu.func @softmax(%in: memref<3x21xf32>, %out: memref<3x21xf32>) kernel attributes {known_block_size = array<i32: 21, 1, 1>} {
    %row = gpu.block_id x
    %column = gpu.thread_id x
    %x = memref.load %in[%row, %column] : memref<3x21xf32>
    %greatest = gpu.all_reduce maximumf %x uniform {} : (f32) -> f32
    %shifted = arith.subf %x, %greatest : f32
    %power = math.exp %shifted : f32
    %sum = gpu.all_reduce %power {
    ^combine(%a: f32, %b: f32):
      %both = arith.addf %a, %b : f32
      gpu.yield %both : f32
    } : (f32) -> f32
    %share = arith.divf %power, %sum : f32
    memref.store %share, %out[%row, %column] : memref<3x21xf32>
    gpu.return
  }

  // Euclid's algorithm, for which neighbouring invocations take different numbers of steps.
  gpu.func @gcd(%pairs: memref<32xvector<2xi32>>, %out: memref<32xi32>) kernel attributes {known_block_size = array<i32: 16, 1, 1>} {
    %zero = arith.constant 0 : i32
    %i = gpu.global_id x
    %pair = memref.load %pairs[%i] : memref<32xvector<2xi32>>
    %start:2 = vector.to_elements %pair : vector<2xi32>
    %end:2 = scf.while (%a = %start#0, %b = %start#1) : (i32, i32) -> (i32, i32) {
      %goes_on = arith.cmpi ne, %b, %zero : i32
      scf.condition(%goes_on) %a, %b : i32, i32
    } do {
    ^step(%a: i32, %b: i32):
      %rest = arith.remui %a, %b : i32
      scf.yield %b, %rest : i32, i32
    }
    memref.store %end#0, %out[%i] : memref<32xi32>
    gpu.return
  }

  // Updates that have no instruction, from every invocation at once.
  gpu.func @atomics(%values: memref<32xf32>, %floats: memref<2xf32>, %ints: memref<3xi32>) kernel
      attributes {known_block_size = array<i32: 16, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %three = arith.constant 3 : i32
    %i = gpu.global_id x
    %x = memref.load %values[%i] : memref<32xf32>
    %n = arith.fptosi %x : f32 to i32
    %0 = memref.atomic_rmw addf %x, %floats[%c0] : (f32, memref<2xf32>) -> f32
    %1 = memref.atomic_rmw maximumf %x, %floats[%c1] : (f32, memref<2xf32>) -> f32
    %2 = memref.atomic_rmw muli %three, %ints[%c0] : (i32, memref<3xi32>) -> i32
    %3 = memref.atomic_rmw mins %n, %ints[%c1] : (i32, memref<3xi32>) -> i32
    %4 = memref.generic_atomic_rmw %ints[%c2] : memref<3xi32> {
    ^update(%old: i32):
      %square = arith.muli %n, %n : i32
      %new = arith.addi %old, %square : i32
      memref.atomic_yield %new : i32
    }
    gpu.return
  }
}
