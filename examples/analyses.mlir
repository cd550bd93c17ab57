func.func private @unused() { return }

func.func private @clear(%cell: memref<i8>, %value: i8) {
  memref.store %value, %cell[] : memref<i8>
  return
}

func.func @main(%flag: i1, %input: i4) -> i8 {
  %two = arith.constant 2 : i8
  %buffer = memref.alloc() : memref<i8>
  cf.cond_br %flag, ^set, ^join(%two : i8)
^set:
  %four = arith.addi %two, %two : i8
  func.call @clear(%buffer, %four) : (memref<i8>, i8) -> ()
  %wide = arith.extui %input : i4 to i8
  cf.br ^join(%wide : i8)
^join(%count: i8):
  %kept = memref.load %buffer[] : memref<i8>
  return %count : i8
}
