// Every builtin type and attribute, spelled as it is printed.
module @all attributes {demo.unit} {
  %scalars:6 = "demo.types"() : () -> (i1, si8, ui128, index, none, complex<f32>)
  %a, %b = "demo.types"() : () -> (tuple<>, tuple<i32, tuple<f16>>)
  %floats = "demo.types"() : () -> tuple<bf16, tf32, f64, f80, f128, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E3M4, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN>
  %function = "demo.types"(%scalars#3) : (index) -> ((i1) -> (() -> ()))
  %shaped:4 = "demo.types"() : () -> (vector<f32>, vector<2x[4]xi8>, tensor<*xf32>, tensor<0x?x4xi1, "code">)
  %buffers:3 = "demo.types"() : () -> (memref<*xf32, 1>, memref<?x4xf32, strided<[?, -1], offset: ?>, "fast">, memref<4xf32, affine_map<(d0) -> (d0 * 2)>>)
  %own:2 = "demo.types"() : () -> (!demo.token, !demo.grid<[2,?], f32, (i1) -> i1, "a>b">)
  "demo.integers"() {a = true, b = -128 : i8, c = 255 : ui8, d = 7 : index, e = 18446744073709551615 : ui64, f = -170141183460469231731687303715884105728 : i128} : () -> ()
  "demo.floats"() {a = 1.500000e+00 : f32, b = 0.333333343 : f32, c = 9.99999974E-6 : f32, d = 0x7FC00000 : f32, e = 0xFC00 : f16, f = -0.000000e+00 : f64, g = 3.1415926535897931 : f64} : () -> ()
  "demo.names"() {"a key" = "caf\C3\A9\0A\22\\", b = @f, c = @"a b"::@g, d = "typed" : i32, e = f32} : () -> ()
  "demo.groups"() <{inherent = 1 : i64}> {a = [1, 2.500000e+00, [unit], 3 : i32], b = {x = {}, y}, c = array<i64: 1, -2>, d = array<i1: true>, e = array<f32: 1.000000e+00>, f = array<i8>} : () -> ()
  "demo.elements"() {a = dense<1> : tensor<2xi32>, b = dense<[[1.000000e+00], [2.000000e+00]]> : vector<2x1xf32>, c = dense<> : tensor<0xi8>, d = dense<(1,2)> : tensor<complex<i8>>, e = dense<["x", "y"]> : tensor<2x!demo.text>} : () -> ()
  "demo.elements"() {a = sparse<[[0, 1]], 5> : tensor<2x2xi32>, b = dense_resource<blob> : tensor<1xi32>} : () -> ()
  "demo.affine"() {a = affine_map<(d0, d1)[s0] -> (d0 - d1 * 2 + 3, -d0, (d0 + s0) floordiv 4, d1 mod s0, d0 ceildiv 2)>, b = affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 - 1 == 0)>} : () -> ()
  "demo.others"() {a = distinct[0]<1 : i32>, b = distinct[1]<>, c = #demo.mode<fast, n = 2>, d = #demo<kind read>, e = #demo.value<1> : i32} : () -> ()
  "demo.places"() {a = loc(unknown), b = loc(callsite("f"("a.py":1:2) at "b.py":3:4 to 5:6)), c = loc(fused<"why">["a.py":1:2 to :9, "g"])} : () -> ()
  "demo.regions"() ({
  ^bb0(%x: i1):
    "demo.branch"(%x)[^exit, ^loop] : (i1) -> ()
  ^loop:  // 2 preds: ^bb0, ^loop
    "demo.branch"(%x)[^loop] : (i1) -> ()
  ^exit:  // pred: ^bb0
    "demo.use"(%later) : (f32) -> ()
  }, {
  }) : () -> ()
  %later = "demo.define"() <"opaque"> : () -> f32
}

{-#
  dialect_resources: {
    builtin: {
      blob: "0x0400000001000000"
    }
  }
#-}
