// Branches, regions, calls and buffers, for random edits.
module {
  memref.global "private" @table : memref<8xi32> = uninitialized
  func.func private @twice(%v: i32) -> i32 {
    %two = arith.constant 2 : i32
    %doubled = arith.muli %v, %two : i32
    return %doubled : i32
  }
  func.func @main(%x: i32, %flag: i1) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %three = arith.constant 3 : i32
    %buffer = memref.alloc() : memref<8xi32>
    %table = memref.get_global @table : memref<8xi32>
    %six = call @twice(%three) : (i32) -> i32
    memref.store %six, %buffer[%c0] : memref<8xi32>
    %total = scf.for %i = %c0 to %c8 step %c1 iter_args(%sum = %x) -> (i32) {
      %item = memref.load %table[%i] : memref<8xi32>
      %nine = arith.addi %six, %three : i32
      %next = arith.addi %sum, %item : i32
      memref.store %nine, %buffer[%i] : memref<8xi32>
      scf.yield %next : i32
    }
    %less = arith.cmpi slt, %three, %six : i32
    cf.cond_br %less, ^then, ^join(%three : i32)
  ^then:
    %chosen = scf.if %flag -> (i32) {
      %first = memref.load %buffer[%c0] : memref<8xi32>
      scf.yield %first : i32
    } else {
      %again = func.call @twice(%total) : (i32) -> i32
      scf.yield %again : i32
    }
    cf.br ^join(%chosen : i32)
  ^join(%result: i32):
    %wide = arith.extsi %result : i32 to i64
    memref.dealloc %buffer : memref<8xi32>
    return %result : i32
  }
}
