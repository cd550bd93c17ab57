func.func @late() {
  %sum = arith.addi %one, %one : i32
  %one = arith.constant 1 : i32
  return
}

// -----

%one = arith.constnt 1 : i32
