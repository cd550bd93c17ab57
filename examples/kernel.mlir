// A compute shader for `affinity lower`: for each row of a matrix, the sum of its
// positive elements, and how many Collatz steps take that sum down to 1.
!matrix = memref<4x8xf32, #spirv.storage_class<StorageBuffer>>
!sums = memref<4xf32, #spirv.storage_class<StorageBuffer>>
!counts = memref<4xi32, #spirv.storage_class<StorageBuffer>>

func.func private @collatz_steps(%start: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %last, %steps = scf.while (%n = %start, %taken = %zero) : (i32, i32) -> (i32, i32) {
    %more = arith.cmpi sgt, %n, %one : i32
    scf.condition(%more) %n, %taken : i32, i32
  } do {
  ^bb0(%n: i32, %taken: i32):
    %odd = arith.trunci %n : i32 to i1
    %next = scf.if %odd -> i32 {
      %tripled = arith.muli %n, %three : i32
      %up = arith.addi %tripled, %one : i32
      scf.yield %up : i32
    } else {
      %down = arith.shrui %n, %one : i32
      scf.yield %down : i32
    }
    %counted = arith.addi %taken, %one : i32
    scf.yield %next, %counted : i32, i32
  }
  return %steps : i32
}

func.func @rows(%matrix: !matrix, %sums: !sums, %counts: !counts)
    attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant 4 : index
  %columns = arith.constant 8 : index
  %zero = arith.constant 0.0 : f32
  scf.parallel (%row) = (%c0) to (%rows) step (%c1) {
    %sum = scf.for %column = %c0 to %columns step %c1 iter_args(%partial = %zero) -> f32 {
      %element = memref.load %matrix[%row, %column] : !matrix
      %positive = arith.maxnumf %element, %zero : f32
      %added = arith.addf %partial, %positive : f32
      scf.yield %added : f32
    }
    memref.store %sum, %sums[%row] : !sums
    %whole = arith.fptosi %sum : f32 to i32
    %steps = func.call @collatz_steps(%whole) : (i32) -> i32
    memref.store %steps, %counts[%row] : !counts
  }
  return
}
