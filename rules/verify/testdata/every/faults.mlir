// Each faulty op is reported, also if it is like another, and each only once.
func.func @many(%x: i8, %f: f32) -> i8 {
  // expected-error @+1 {{operand type 'i8' and result type 'i16' are cast incompatible}}
  %0 = arith.trunci %x : i8 to i16
  // expected-error @+1 {{operand type 'i8' and result type 'i16' are cast incompatible}}
  %1 = arith.trunci %x : i8 to i16
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  %2 = "arith.addi"(%f, %f) : (f32, f32) -> f64
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  %3 = "arith.addi"(%f, %f) : (f32, f32) -> f64
  // expected-error @+1 {{'nowhere' does not reference a valid function}}
  call @nowhere() : () -> ()
  // expected-error @+1 {{has 0 operands, but enclosing function (@many) returns 1}}
  return
}

// -----

// A wrong signature is not held against the return or the caller.
// expected-error @+1 {{type of entry block argument #0('i8') must match}}
"func.func"() <{sym_name = "wrong", function_type = (f32) -> f32}> ({
^bb0(%x: i8):
  func.return %x : i8
}) : () -> ()
func.func @caller(%x: i8) {
  %0 = call @wrong(%x) : (i8) -> i8
  return
}

// -----

// An op that is read inexactly is not judged, but what it holds is.
func.func @foreign(%x: i8) {
  demo.scope %late {
    // expected-error @+1 {{are cast incompatible}}
    %0 = arith.trunci %x : i8 to i16
  }
  %late = arith.constant 0 : i8
  return
}

// -----

// Ops of one form share their checks, but each gets its own places and names.
func.func @one(%c: i1) -> i8 {
  // expected-error @+1 {{region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.if %c {
    // expected-note @+1 {{region branch point}}
    scf.yield %c : i1
  }
  // expected-error @+1 {{doesn't match function result type ('i8') in function @one}}
  return %c : i1
}
func.func @two(%c: i1) -> i8 {
  // expected-error @+1 {{region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.if %c {
    %unused = arith.xori %c, %c : i1
    // expected-note @+1 {{region branch point}}
    scf.yield %c : i1
  }
  scf.if %c {
  }
  // expected-error @+1 {{doesn't match function result type ('i8') in function @two}}
  return %c : i1
}

// -----

// A dialect's type may be a buffer of any shape.
func.func @foreign_buffer(%t: tensor<4xf32>) {
  %0 = bufferization.to_buffer %t : tensor<4xf32> to !demo.buffer<4>
  return
}
