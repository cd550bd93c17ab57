// Every builtin attribute and type, and the ways that ops refer to each other.
module @all attributes {t.note = "a\22b\00"} {
  "t.numbers"() {
    narrow = -3 : i4, byte = 200 : ui8, word = -70000 : si32, long = -9223372036854775808 : i64, index = 5 : index,
    huge = -170141183460469231731687303715884105727 : i128, unsigned = 18446744073709551615 : ui64, yes = true,
    half = 0.1 : f16, brain = -2.5 : bf16, single = 0x7FC00001 : f32, double = 1.0e300, extended = 0x3FFE8000000000000000 : f80,
    quad = 0x40008000000000000000000000000000 : f128, tiny = 1.5 : f8E4M3FN
  } : () -> ()
  "t.names"() {typed = "s" : i32, flat = @f, nested = @a::@"b c"::@d, unit, list = [1, [2.0], {k = i8}]} : () -> ()
  "t.elements"() {
    ints = array<i16: -1, 2>, bools = array<i1: true, false>, floats = array<f32: 0.25>, none = array<i64>,
    splat = dense<7> : tensor<2x3xi8>, rows = dense<[[1, -2], [3, 4]]> : vector<2x2xi33>, empty = dense<> : tensor<0x2xf32>,
    bits = dense<[true, false, true, true, false, false, false, false, true]> : tensor<9xi1>, ones = dense<true> : tensor<9xi1>,
    complex = dense<[(1.0, 2.0), (3.0, -4.0)]> : tensor<2xcomplex<f32>>, indices = dense<[1, 2]> : tensor<2xindex>,
    strings = dense<["a", "b"]> : tensor<2x!t.string>, same = dense<"a"> : tensor<2x!t.string>,
    sparse = sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32>, corner = sparse<[[1, 1]], [5]> : tensor<2x2xi32>,
    zeros = sparse<> : tensor<4xf32>,
    blob = dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F6061626364"> : tensor<101xi8>,
    mask = dense<"0x0102030405060708090A0B0C0D"> : tensor<101xi1>,
    weights = dense_resource<weights> : tensor<2xi32>, elided = dense_resource<__elided__> : tensor<8xf32>
  } : () -> ()
  "t.others"() <{opaque = 1}> {
    map = affine_map<(d0)[s0] -> (d0 + s0)>, set = affine_set<(d0) : (d0 >= 0)>, first = distinct[0]<1>, again = distinct[0]<1>,
    second = distinct[1]<>, own = #t.attr<"x">
  } : () -> ()
  func.func private @types(
    complex<f64>, tuple<>, tuple<none, index>, () -> (() -> i1), vector<2x[4]xf16>, vector<f32>, tensor<*xi8>, tensor<?x0xf32, "sparse">,
    memref<4x?xf32>, memref<4xf32, strided<[2], offset: ?>, 3>, memref<f32, "shared">, memref<*xf32>, memref<*xf32, 1 : i8>, !t.type<3>)
  func.func @flow(%n: index loc("arg"), %c: i1) -> index attributes {no_inline} {
    cf.br ^define loc("f.py":1:2 to 3:4)
  ^use(%carried: index):
    %sum = arith.addi %late, %carried overflow<nsw> : index loc(callsite("g"("g.py":5:6) at fused<"why">["f.py":7:8 to :9, "f.py":10]))
    %buffer = memref.alloc(%n) {alignment = 16} : memref<?xf32> loc(unknown)
    %flat = affine.linearize_index disjoint [%n, %sum] by (4, 8) : index
    %loose = affine.linearize_index [%n, %sum] by (4, 8) : index
    %picked = scf.if %c -> index {
      scf.yield %flat : index
    } else {
      %twice = arith.addi %loose, %late : index
      scf.yield %twice : index
    }
    return %picked : index
  ^define:
    %late = arith.muli %n, %n : index
    cf.cond_br %c, ^use(%late : index), ^use(%n : index)
  }
  %self = "t.graph"(%self) ({
    "t.inner"(%self) : (i32) -> ()
  }, {}) : (i32) -> i32
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x100000000100000002000000"
    }
  }
#-}
