func.func private @flags(%verbose: i1) {
  %read = arith.constant 1 : i32
  %write = arith.constant 2 : i32
  %log = arith.constant 8 : i32
  %both = arith.ori %read, %write : i32
  %flags = scf.if %verbose -> i32 {
    scf.yield %log : i32
  } else {
    scf.yield %both : i32
  }
  return
}
