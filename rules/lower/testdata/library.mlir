// Corners of control flow, as functions of two i32 values, and then of linking.
func.func @swap(%n: i32, %b: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c7 = arith.constant 7 : i32
  %trips = arith.andi %n, %c7 : i32
  %x, %y = scf.for %i = %c0 to %trips step %c1 iter_args(%p = %n, %q = %b) -> (i32, i32) : i32 {
    scf.yield %q, %p : i32, i32
  }
  return %x, %y : i32, i32
}

func.func @byte_counters(%a: i32, %b: i32) -> (i8, i8) {
  %first = arith.trunci %a : i32 to i8
  %limit = arith.trunci %b : i32 to i8
  %c100 = arith.constant 100 : i8
  %c200 = arith.constant 200 : i8
  %signed = scf.for %i = %first to %limit step %c100 iter_args(%sum = %c100) -> i8 : i8 {
    %more = arith.addi %sum, %i : i8
    scf.yield %more : i8
  }
  %unsigned = scf.for unsigned %i = %first to %limit step %c200 iter_args(%sum = %c100) -> i8 : i8 {
    %more = arith.addi %sum, %i : i8
    scf.yield %more : i8
  }
  return %signed, %unsigned : i8, i8
}

func.func @bit_counter(%a: i32, %b: i32) -> i32 {
  %first = arith.trunci %a : i32 to i1
  %limit = arith.trunci %b : i32 to i1
  %true = arith.constant true
  %r = scf.for unsigned %i = %first to %limit step %true iter_args(%sum = %a) -> i32 : i1 {
    %more = arith.addi %sum, %b : i32
    scf.yield %more : i32
  }
  return %r : i32
}

// Two blocks that are defined after their use, one that is never reached, and arguments that change places.
func.func @"blocks out of order"(%a: i32, %b: i32) -> i32 {
  cf.br ^start
^end(%x: i32):
  %r = arith.subi %x, %product : i32
  return %r : i32
^never:
  %lost = arith.addi %a, %product : i32
  cf.br ^end(%lost : i32)
^test(%p: i32, %q: i32):
  cf.br ^decide
^decide:
  %less = arith.cmpi slt, %p, %q : i32
  cf.switch %less : i1, [default: ^end(%p : i32), 1: ^test(%q, %p : i32, i32)]
^start:
  %product = arith.muli %a, %b : i32
  %odd = arith.trunci %a : i32 to i1
  cf.cond_br %odd, ^test(%a, %b : i32, i32), ^test(%product, %a : i32, i32)
}

func.func private @endless(%x: f32) -> f32 {
  %r = scf.execute_region -> f32 {
    cf.br ^again
  ^again:
    %y = func.call @imported(%x) : (f32) -> f32
    cf.br ^again
  }
  return %r : f32
}

func.func private @imported(f32) -> f32

func.func @copy(%from: memref<4xf32, #spirv.storage_class<Function>>, %to: memref<4xf32, #spirv.storage_class<StorageBuffer>>, %i: index) {
  %x = memref.load %from[%i] : memref<4xf32, #spirv.storage_class<Function>>
  memref.store %x, %to[%i] : memref<4xf32, #spirv.storage_class<StorageBuffer>>
  return
}
