module @outer attributes {demo.version = 2 : i32} {
  module {
  }
  module @"two words" attributes {sym_visibility = "private"} {
    %one = arith.constant 1 : i32
    %wide = unrealized_conversion_cast %one : i32 to i64
  }
}
