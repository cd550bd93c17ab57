util.global private mutable @count = 0 : i32
util.global private @table {stream.affinity = #hal.device.promise<@gpu>} : tensor<4xf32>
util.global public mutable @grown : tensor<?xf32> = dense<1.0> : tensor<2xf32>
util.global private @blank = #util.uninitialized : tensor<8xi8>
util.global private @filled = #util.byte_pattern<255> : tensor<8xi8>
util.initializer attributes {note = "first"} {
  %zeros = util.unfoldable_constant dense<0.0> : tensor<4xf32>
  util.global.store %zeros, @table : tensor<4xf32>
  util.return
}
util.initializer {
  util.initializer.return
}
util.func private @in_place(%arg0: tensor<4xf32> {note = "kept"}, %arg1: index) -> (%arg0, i32 {note = "code"})
util.func private @retyped(%arg0: tensor<4xf32>) -> %arg0 as tensor<4xi32> attributes {inlining_policy = #util.inline.never}
util.func public @calls(%t: tensor<4xf32>, %n: index) -> tensor<4xi32> {
  %same:2 = util.call @in_place(%t, %n) : (tensor<4xf32>, index) -> (%t, i32)
  %bits = util.call @retyped(%same#0) : (tensor<4xf32>) -> %same#0 as tensor<4xi32>
  util.status.check_ok %same#1, "in_place failed"
  util.call @never() : () -> ()
  util.return %bits : tensor<4xi32>
}
util.func private @never() {
  util.scf.unreachable
  util.unreachable "no caller gets here"
}
util.func public @globals() {
  %address = util.global.address @count : !util.ptr<i32>
  %old = util.global.load.indirect %address : !util.ptr<i32> -> i32
  util.global.store.indirect %old, %address : i32 -> !util.ptr<i32>
  %table = util.global.load immutable @table : tensor<4xf32>
  util.return
}
util.func public @values(%n: index, %k: i64, %object: !util.object, %v: vector<4xf32>) {
  %null = util.null : !util.buffer
  %cast = util.cast %object : !util.object to !util.buffer
  %eq = util.cmp.eq %null, %cast : !util.buffer
  %ne = util.cmp.ne %null, %cast : !util.buffer
  %picked = util.switch i64 from [%k, %k] at %n else %k : i64
  %held:2 = util.optimization_barrier %n, %k : index, i64
  %one = util.assume.int %n<udiv = 4, umin = 4> : index
  %two:2 = util.assume.int %n[<umax = 8>, <umin = 16, umax = 0x20>], %k[<>, <udiv = 2>] : index, i64
  %narrow = util.numeric.optional_narrow %k : i64 as ui7 {max_value = 127 : ui7, min_value = 0 : ui7}
  %aligned = util.align %n, %one : index
  %size = util.sizeof f16
  %low = util.range.min %n, %size : index
  %high = util.range.max %n, %size : index
  %from, %to = util.range.extents [%low for %n], [%high for %size] : index
  %square = util.hoistable_conversion "fold" inverts("unfold") (%flat = %v) : (vector<4xf32>) -> vector<2x2xf32> {
    %folded = vector.shape_cast %flat : vector<4xf32> to vector<2x2xf32>
    util.return %folded : vector<2x2xf32>
  }
  util.return
}
util.func public @lists(%n: index, %x: i32) {
  %ints = util.list.create %n : !util.list<i32>
  %mixed = util.list.construct [%n : index, %x : i32] : !util.list<?>
  %size = util.list.size %ints : !util.list<i32>
  util.list.resize %ints, %size : !util.list<i32>
  %first = util.list.get %ints[%n] : !util.list<i32>
  %second = util.list.get %mixed[%n] : !util.list<?> -> i32
  util.list.set %ints[%n], %second : !util.list<i32>
  util.list.set %mixed[%n], %first : i32 -> !util.list<?>
  util.return
}
util.func public @buffers(%at: index, %n: index, %byte: i8) {
  %text = util.buffer.constant "greeting" {alignment = 16 : index} : !util.buffer = "hello"
  %packed = util.buffer.constant : !util.buffer = #util.composite<3xi8, [dense<1> : vector<2xi8>, dense<2> : vector<1xi8>]>
  %size = util.buffer.size %text : !util.buffer
  %new = util.buffer.alloc uninitialized : !util.buffer{%size}
  %copy = util.buffer.slice %text[%at] : !util.buffer{%size} -> !util.buffer{%n}
  %view = util.buffer.subspan %text[%at] : !util.buffer{%size} -> !util.buffer{%n}
  %memory, %offset = util.buffer.storage %new : !util.buffer{%size} -> (memref<?xi8>, index)
  util.buffer.copy %text[%at], %new[%offset], %n : !util.buffer{%size} -> !util.buffer{%size}
  %same = util.buffer.compare %copy[%at], %view[%at], %n : !util.buffer{%n}, !util.buffer{%n}
  util.buffer.fill %byte, %new[%at for %n] : i8 -> !util.buffer{%size}
  %loaded = util.buffer.load %new[%at for %n] : !util.buffer{%size} -> i32
  util.buffer.store %loaded, %new[%at for %n] : i32 -> !util.buffer{%size}
  %hash = util.buffer.hash %new[%at for %n] : !util.buffer{%size} -> i64
  util.buffer.dealloc %new : !util.buffer{%size}
  %digits = util.string.itoa %n : index -> !util.buffer
  %key = util.string.format "layer.{}.{}"(%n, %text) : (index, !util.buffer) -> !util.buffer
  util.return
}
