// Only the first fault of a function counts, but each function gives its own.
func.func @a(%x: i8) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = arith.trunci %x : i8 to i16
  %1 = arith.trunci %x : i8 to i32
  return
}
func.func @b(%x: i64) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = arith.extsi %x : i64 to i16
  return
}

// -----

// What an op holds is checked before the edges between its regions, and dominance is last.
func.func @nested(%c: i1, %x: i8) {
  %early = arith.addi %late, %late : i8
  %late = scf.if %c -> i8 {
    scf.yield %c : i1
  } else {
    // expected-error @+1 {{are cast incompatible}}
    %0 = arith.trunci %x : i8 to i16
    scf.yield %x : i8
  }
  return
}

// -----

// Symbols are not looked up if any function has a fault.
func.func @caller() {
  call @nowhere() : () -> ()
  return
}
// expected-error @+1 {{symbol declaration cannot have public visibility}}
func.func @open()

// -----

// Functions are put off until the other ops of their module are done.
func.func @open()
// expected-error @+1 {{integer return type must be signless}}
%0 = arith.constant 1 : si8

// -----

// Definitions are checked before uses, and the uses of the last function first.
module {
  func.func @caller() {
    call @nowhere() : () -> ()
    return
  }
  // expected-note @+1 {{see existing symbol definition here}}
  func.func private @twice()
  // expected-error @+1 {{redefinition of symbol named 'twice'}}
  func.func private @twice()
}
module {
  func.func @one() {
    call @nowhere() : () -> ()
    return
  }
  func.func @two() {
    // expected-error @+1 {{'elsewhere' does not reference a valid function}}
    call @elsewhere() : () -> ()
    return
  }
}
