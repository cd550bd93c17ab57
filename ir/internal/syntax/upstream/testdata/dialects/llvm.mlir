module {
  llvm.comdat @groups {
    llvm.comdat_selector @once any
  }
  llvm.mlir.global private unnamed_addr constant @greeting("hi\00") {addr_space = 0 : i32}
  llvm.mlir.global internal hidden thread_local @pair() comdat(@groups::@once) {addr_space = 0 : i32} : !llvm.struct<"pair", packed (i32, array<2 x ptr>)> {
    %none = llvm.mlir.zero : !llvm.struct<"pair", packed (i32, array<2 x ptr>)>
    llvm.return %none : !llvm.struct<"pair", packed (i32, array<2 x ptr>)>
  }
  llvm.mlir.alias weak @other : !llvm.array<3 x i8> {
    %text = llvm.mlir.addressof @greeting : !llvm.ptr
    llvm.return %text : !llvm.ptr
  }
  llvm.func @format(!llvm.ptr {llvm.nonnull}, ...) -> (i32 {llvm.noundef})
  llvm.func @handler(...) -> i32
  llvm.func @choose() -> !llvm.ptr {
    %found = llvm.mlir.addressof @handler : !llvm.ptr
    llvm.return %found : !llvm.ptr
  }
  llvm.mlir.ifunc internal @chosen : !llvm.func<void (target<"image", i32, 1>)>, !llvm.ptr @choose
  llvm.func internal fastcc @work(%n: i32, %p: !llvm.ptr, %v: vector<4xf32>) -> i32 vscale_range(1, 4) attributes {personality = @handler} {
    %null = llvm.mlir.zero : !llvm.ptr
    %twice = llvm.add %n, %n overflow<nsw, nuw> : i32
    %less = llvm.icmp "slt" %n, %twice : i32
    %equal = llvm.fcmp "oeq" %v, %v {fastmathFlags = #llvm.fastmath<nnan>} : vector<4xf32>
    %slot = llvm.alloca inalloca %n x !llvm.struct<(i32, f32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %field = llvm.getelementptr inbounds|nuw %slot[%n, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f32)>
    %swapped = llvm.cmpxchg %p, %n, %twice acq_rel monotonic : !llvm.ptr, i32
    %old = llvm.extractvalue %swapped[0] : !llvm.struct<(i32, i1)> 
    %new = llvm.insertvalue %less, %swapped[1] : !llvm.struct<(i32, i1)> 
    %half = llvm.shufflevector %v, %v [0, 5] : vector<4xf32> 
    llvm.intr.assume %less ["align"(%p, %n : !llvm.ptr, i32), "cold"()] : i1
    %wrote = llvm.call tail @format(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"(%n : i32)] : (!llvm.ptr {llvm.nonnull}, i32) -> i32
    llvm.call fastcc %p(%n) : !llvm.ptr, (i32) -> ()
    %rounded = llvm.call_intrinsic "llvm.round"(%v) : (vector<4xf32>) -> vector<4xf32>
    %tried = llvm.invoke @choose() to ^next(%n : i32) unwind ^failed : () -> !llvm.ptr
  ^next(%carried: i32):  // pred: ^bb0
    llvm.switch %carried : i32, ^done(%n : i32) [
      -1: ^done(%old : i32),
      7: ^jump
    ]
  ^jump:  // pred: ^next
    llvm.indirectbr %p : !llvm.ptr, [
      ^done(%n : i32)
    ]
  ^failed:  // pred: ^bb0
    %caught = llvm.landingpad cleanup (catch %null : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    llvm.resume %caught : !llvm.struct<(ptr, i32)>
  ^done(%result: i32):  // 3 preds: ^next, ^next, ^jump
    llvm.return %result : i32
  }
}
