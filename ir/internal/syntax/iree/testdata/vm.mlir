vm.module public @symbols attributes {version = 2 : i32} {
  vm.global.i32 private mutable @count = 1 : i32
  vm.rodata private @bytes {alignment = 8 : i64} dense<1> : vector<4xi8>
  vm.import private optional @log(%level : i32, %pairs : tuple<i32, i64> ..., i32 ...) -> i32 attributes {minimum_version = 1 : i32}
  vm.export @main as("run")
  vm.initializer {
    vm.return
  }
}
vm.func @main(%i: i32, %l: i64) -> i32 {
  %has = vm.import.resolved @log : i32
  %logged = vm.call.variadic @log(%i, [(%i, %l), (%i, %l)], []) : (i32, tuple<i32, i64> ..., i32 ...) -> i32
  %again = vm.call @main(%i, %l) : (i32, i64) -> i32
  vm.cond_fail %i, "failed"
  vm.cond_fail %has, %i
  vm.check.eq %i, %has, "differ" : i32
  vm.check.nz %i : i32
  vm.print "value"(%i) : i32
  vm.trace "event"(%i) : i32
  vm.br_table %i { default: ^next(%i : i32), 0: ^fail, 1: ^next(%has : i32) }
^next(%x: i32):
  vm.cond_br %x, ^pause, ^next(%again : i32)
^pause:
  vm.cond_break %i, ^wait
^wait:
  vm.call.yieldable @main(%i, %l) : (i32, i64) -> ^resumed(i32)
^resumed(%result: i32):
  vm.br ^fail
^fail:
  vm.fail %i, "gave up"
}
vm.func @numbers() {
  %one = vm.const.i32 1
  %zero = vm.const.i32.zero
  %count = vm.global.load.i32 @count : i32
  vm.global.store.i32 %one, @count : i32
  %p = vm.global.address @count : !util.ptr<i32>
  %far = vm.global.load.indirect.i32 %p : !util.ptr<i32> -> i32
  vm.global.store.indirect.i32 %far, %p : i32 -> !util.ptr<i32>
  %not = vm.not.i32 %one : i32
  %sum = vm.add.i32 %one, %zero : i32
  %set = vm.cmp.nz.i32 %sum : i32
  %less = vm.cmp.lt.i32.s %one, %sum : i32
  %long = vm.ext.i32.i64.s %sum : i32 -> i64
  %twice = vm.shl.i64 %long, %one : i64
  %fused = vm.fma.i32 %one, %one, %one : i32
  %least = vm.select.i32 %less, %one, %sum : i32
  %picked = vm.switch.i32 %one[%zero, %sum] else %not : i32
  %opaque = vm.optimization_barrier %picked : i32
  vm.return
}
vm.func @references(%i: i32, %l: i64) {
  %null = vm.const.ref.zero : !vm.buffer
  %bytes = vm.const.ref.rodata @bytes : !vm.buffer
  %text = vm.rodata.inline "name" : !vm.buffer = "text"
  %table, %data = vm.rodata.table.inline i32 : !vm.buffer, !vm.buffer = ["a", "b"]
  %b = vm.buffer.alloc %l, %i : !vm.buffer
  %hash = vm.buffer.hash %b, %l, %l : !vm.buffer -> i64
  %length = vm.buffer.length %b : !vm.buffer -> i64
  %same = vm.buffer.compare %b, %l, %text, %l, %l : !vm.buffer, !vm.buffer
  vm.buffer.copy %text, %l, %b, %l, %l : !vm.buffer -> !vm.buffer
  vm.buffer.fill.i8 %b, %l, %l, %i : i32 -> !vm.buffer
  %byte = vm.buffer.load.i8.u %b[%l] : !vm.buffer -> i32
  vm.buffer.store.i8 %byte, %b[%l] : i32 -> !vm.buffer
  %list = vm.list.alloc %i : (i32) -> !vm.list<i32>
  vm.list.set.i32 %list, %i, %i : (!vm.list<i32>, i32, i32)
  vm.discard.refs %b, %list : !vm.buffer, !vm.list<i32>
  vm.return
}
