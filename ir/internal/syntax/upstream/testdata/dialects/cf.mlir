module {
  func.func @dispatch(%key: i8, %x: f32, %flag: i1) {
    cf.switch %key : i8, [
      default: ^bb1(%x : f32),
      3: ^bb2,
      -4: ^bb3(%x, %key : f32, i8)
    ] {demo.note}
  ^bb1(%y: f32):  // 2 preds: ^bb0, ^bb2
    cf.switch %key : i8, [
      default: ^bb2
    ]
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.assert %flag, "must hold"
    cf.cond_br %flag weights([9, 1]), ^bb1(%x : f32), ^bb3(%x, %key : f32, i8)
  ^bb3(%z: f32, %k: i8):  // 2 preds: ^bb0, ^bb2
    return
  }
}
