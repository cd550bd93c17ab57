!p = !tt.ptr<f32, 1>
!ps = tensor<4x!tt.ptr<f32>>
!v = tensor<4xf32>
!ix = tensor<4xi32>
!b = tensor<4xi1>
!m = tensor<4x4xf32>
!desc = !tt.tensordesc<4x4xf32>
tt.func public @memory(%p: !p {tt.divisibility = 16 : i32}, %mask: !b, %v: !v) attributes {noinline = false} {
  %id = tt.get_program_id y : i32
  %range = tt.make_range {start = 0 : i32, end = 4 : i32} : !ix
  %base = tt.splat %p : !p -> !ps
  %ps = tt.addptr %base, %range : !ps, !ix
  %loaded = tt.load %ps, %mask, %v evictionPolicy = evict_last cacheModifier = ca : !ps
  %one = tt.load %p : !p
  tt.store %ps, %loaded, %mask : !ps
  %old = tt.atomic_rmw fadd, acq_rel, gpu, %ps, %v, %mask : (!ps, !v, !b) -> !v
  %seen = tt.atomic_cas relaxed, sys, %p, %one, %one : (!p, f32, f32) -> f32
  %result = tt.call @math(%v, %range) : (!v, !ix) -> !v
  tt.print "value" {hex = false, isSigned = array<i32: 0>} : %result : !v
  tt.assert %mask, "out of range" : !b
  tt.return
}
tt.func private @math(%v: !v, %ix: !ix) -> !v {
  %half = tt.fp_to_fp %v, rounding = rtne : !v -> tensor<4xf16>
  %root = tt.precise_sqrt %v : !v
  %ratio = tt.precise_divf %v, %root : !v
  %held = tt.clampf %v, %root, %ratio, propagateNan = all : !v
  %sine = tt.extern_elementwise %v {libname = "", libpath = "", pure = true, symbol = "sinf"} : (!v) -> !v
  %moved = tt.elementwise_inline_asm "mov.b32 $0, $1;" {constraints = "=r,r", packed_element = 1 : i32, pure = true} %v : !v -> !v
  %pairs = tt.join %v, %v : !v -> tensor<4x2xf32>
  %left, %right = tt.split %pairs : tensor<4x2xf32> -> !v
  %flat = tt.reshape %pairs allow_reorder : tensor<4x2xf32> -> tensor<8xf32>
  %picked = tt.gather %v[%ix] {axis = 0 : i32} : (!v, !ix) -> !v
  %counts = tt.histogram %ix : !ix -> !ix
  %total = "tt.reduce"(%v) <{axis = 0 : i32}> ({
  ^bb0(%x: f32, %y: f32):
    tt.reduce.return %x {stage = 1} : f32
  }) : (!v) -> f32
  tt.return %held : !v
}
tt.func @blocks(%p: !p, %n: i32, %stride: i64, %ix: !ix, %one: tensor<1xf32>, %scale: tensor<4x1xi8>) {
  %scalar = tt.unsplat %one : tensor<1xf32>
  %desc = tt.make_tensor_descriptor %p, [%n, %n], [%stride, %stride] : <f32>, <4x4xf32>
  %m = tt.descriptor_load %desc[%n, %n] : !desc -> !m
  %product = tt.dot %m, %m, %m, inputPrecision = tf32 : !m * !m -> !m
  %scaled = tt.dot_scaled %m scale %scale, %m, %m lhs = e4m3 rhs = bf16 {fastMath = false} : !m, tensor<4x1xi8> * !m -> !m
  tt.descriptor_store %desc[%n, %n], %product : !desc, !m
  tt.descriptor_reduce max, %desc[%n, %n], %product : !desc, !m
  %rows = tt.descriptor_gather %desc[%ix, %n] : (!desc, !ix, i32) -> !m
  tt.descriptor_scatter %desc[%ix, %n], %rows : !desc, !ix, i32, !m
  %block = tt.make_tensor_ptr %p, [%stride], [%stride], [%n] {order = array<i32: 0>} : <tensor<4xf32>>
  %next = tt.advance %block, [%n] : <tensor<4xf32>>
  %v = tt.load %next {boundaryCheck = array<i32: 0>} : !tt.ptr<tensor<4xf32>>
  tt.return
}
