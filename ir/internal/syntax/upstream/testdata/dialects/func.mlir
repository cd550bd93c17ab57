module {
  func.func private @declared(i32 {demo.hot}, tensor<?xf32>) -> (f32 {demo.unit = "m"}, i1)
  func.func private @maker() -> ((i32) -> i32)
  func.func nested @quiet() attributes {demo.cold, no_inline}
  func.func @twice(%x: i32 {demo.hot}) -> i32 {
    %sum = arith.addi %x, %x : i32
    return %sum : i32
  }
  func.func @callers(%x: i32) -> (i32, i32) {
    %direct = call @twice(%x) : (i32) -> i32
    %callee = constant @twice : (i32) -> i32
    %indirect = call_indirect %callee(%x) : (i32) -> i32
    return %direct, %indirect : i32, i32
  }
}
