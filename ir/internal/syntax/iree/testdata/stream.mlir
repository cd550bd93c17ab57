!any = !stream.resource<*>
!host = !stream.resource<staging>
#gpu = #hal.device.affinity<@gpu>
util.global private @ready = #stream.timepoint<immediate> : !stream.timepoint
stream.executable private @kernels {
  stream.executable.export public @scale workgroups(%n: index) -> (index, index, index) {
    stream.return %n, %n, %n : index, index, index
  }
  builtin.module {
    util.func public @scale(%binding: !stream.binding, %n: index) {
      %id = stream.dispatch.workgroup.id[0] : index
      %count = stream.dispatch.workgroup.count[0] : index
      %size = stream.dispatch.workgroup.size[0] : index
      %data = stream.binding.subspan %binding[%id] : !stream.binding -> memref<?xf32>{%n}
      util.return
    }
  }
}
stream.async.func private @async_external(%arg0: !any, %arg1: i32) -> %arg0
stream.cmd.func private @cmd_external(%arg0[%arg1 for %arg2]: !any {note = "kept"}, %arg3: i32) -> i32
util.func public @resources(%bytes: !util.buffer, %staged: !host, %at: index, %n: index, %far: i64) {
  %device:2 = stream.context.resolve on(#gpu) : !hal.device, i64
  %r = stream.resource.alloc uninitialized on(#gpu) : !any{%n}
  %fresh, %made = stream.resource.alloca uninitialized : !any{%n} => !stream.timepoint
  %later, %remade = stream.resource.alloca uninitialized indeterminate await(%made) => !any{%n} => !stream.timepoint
  %freed = stream.resource.dealloca origin await(%remade) => %fresh : !any{%n} => !stream.timepoint
  stream.resource.retain %r : !any{%n}
  %last = stream.resource.release %r : !any{%n}
  %only = stream.resource.is_terminal %r : !any{%n}
  %size = stream.resource.size %r : !any
  %ok, %mapped = stream.resource.try_map %bytes[%at] : !util.buffer -> i1, !stream.resource<constant>{%n}
  %word = stream.resource.load %staged[%at] : !host{%n} -> i32
  stream.resource.store %word, %staged[%at] : i32 -> !host{%n}
  %packed:3 = stream.resource.pack offset(%at) slices({[0, 3] = %n, [2, 9] = %size}) : index
  %nothing = stream.resource.pack slices({}) : index
  %constants:3 = stream.resource.constants : !stream.resource<constant>{%n} = dense<1> : tensor<4xi32>, !stream.resource<constant>{%size} = #stream.parameter.named<"w", {b = 2, a = 1}> : tensor<4xi32> => !stream.timepoint
  %view = stream.resource.subview %r[%at] : !any{%size} -> !any{%n}
  %backed, %placed = stream.resource.transients on(#gpu) await(%freed) => %view : !any{%n} from %later : !any{%size} => !stream.timepoint
  %file = stream.file.constant %bytes[%at for %n] : !util.buffer{%size} -> !stream.file
  %read = stream.file.read await(%placed) => %file[%far], %r[%at], %n : !stream.file -> !any{%size} => !stream.timepoint
  %written = stream.file.write : %r[%at], %file[%far], %n : !any{%size} -> !stream.file => !stream.timepoint
  util.return
}
util.func public @timepoints(%r: !any, %n: index, %fence: !hal.fence, %mock: !stream.test.fence) {
  %now = stream.timepoint.immediate => !stream.timepoint
  %imported = stream.timepoint.import %fence : (!hal.fence) => !stream.timepoint
  %both = stream.timepoint.join max(%now, %imported) => !stream.timepoint
  %exported = stream.timepoint.export %both => (!hal.fence)
  stream.timepoint.chain_external %both => (%fence : !hal.fence)
  %held, %reached = stream.timepoint.barrier %r : !any{%n} => !stream.timepoint
  %ready:2 = stream.timepoint.await sync %reached => %r, %held : !any{%n}, !any{%n}
  %older = stream.timepoint.await on(#gpu) %reached => %r : !any{%n}
  %work:2 = stream.test.timeline_op await_limit(2) await(%now, %both) => with(%r) : (!any{%n}) -> !any{%n} => !stream.timepoint
  %aware = stream.test.timeline_aware(%n) waits(%mock) signals(%mock) : (index) -> index
  util.return
}
util.func public @tensors(%view: !hal.buffer_view, %staged: !host, %key: !util.buffer, %d: index, %x: f32, %far: i64) {
  %n = stream.tensor.sizeof on(#gpu) tensor<?xf32>{%d} : index
  %t = stream.tensor.import on(#gpu) consume %view : !hal.buffer_view -> tensor<?xf32>{%d} in !any{%n}
  %out = stream.tensor.export %t : tensor<?xf32>{%d} in !any{%n} -> !hal.buffer_view
  %empty = stream.tensor.empty : tensor<0xf32> in !any{%n}
  %constant = stream.tensor.constant : tensor<4xf32> in !stream.resource<constant> = dense<1.0> : tensor<4xf32>
  %splat = stream.tensor.splat %x : f32 -> tensor<?xf32>{%d} in !any{%n}
  %clone = stream.tensor.clone %t : tensor<?xf32>{%d} in !any{%n} -> tensor<4xf32> in !any{%n}
  %encoded = stream.tensor.encode %clone : tensor<4xf32> in !any{%n} -> tensor<4xf32, #iree_encoding.identity> in !any{%n}
  %slice = stream.tensor.slice %t[%d for %d] : tensor<?xf32>{%d} in !any{%n} -> tensor<2xf32> in !any{%n}
  %filled = stream.tensor.fill %x, %t[%d for %d] : f32 -> tensor<?xf32>{%d} in %t as !any{%n}
  %updated = stream.tensor.update %slice, %t[%d] : tensor<2xf32> in !any{%n} -> tensor<?xf32>{%d} in %t as !any{%n}
  %element = stream.tensor.load %staged[%d] : tensor<4xf32> in !host{%n} -> f32
  %stored = stream.tensor.store %x, %staged[%d] : f32 -> tensor<4xf32> in %staged as !host{%n}
  stream.tensor.trace "both" = [%staged : tensor<4xf32> in !host{%n}, %stored : tensor<?xf32>{%d} in !host{%n}]
  %scaled:2 = stream.tensor.dispatch @kernels::@scale[%d](%x, %t) : (f32, tensor<?xf32>{%d} in !any{%n}) -> (tensor<4xf32> in !any{%n}, tensor<?xf32>{%d} in %t{%n})
  %loaded = stream.tensor.parameter.load %key[%far] : tensor<4xf32> in !any{%n}
  %saved = stream.tensor.parameter.write %loaded -> %key::%key[%far] : tensor<4xf32> in !any{%n}
  util.return
}
util.func public @async(%a: index, %z: index, %n: index, %x: i32, %ready: !stream.timepoint, %id: !util.buffer) {
  %world = stream.channel.create on(#gpu) id(%id) group("world") rank(%a) count(%z) : !stream.channel
  %rank = stream.channel.rank %world : index
  %count = stream.channel.count %world : index
  %half = stream.channel.split %world, %a, %rank : !stream.channel -> !stream.channel
  %r = stream.async.alloca : !any{%n}
  %constant = stream.async.constant on(#gpu) await(%ready) : !stream.resource<constant>{%n} = dense<3> : tensor<8xi32>
  %s = stream.async.splat %x : i32 -> !any{%n}
  %clone = stream.async.clone %s : !any{%n} -> !any{%n}
  %slice = stream.async.slice %s[%a to %z] : !any{%n} -> !any{%z}
  %filled = stream.async.fill %x, %r[%a to %z for %n] : i32 -> %r as !any{%n}
  %updated = stream.async.update %slice, %r[%a to %z] : !any{%z} -> %r as !any{%n}
  %copied = stream.async.copy %s[%a to %z], %r[%a to %z], %n : !any{%n} -> %r as !any{%n}
  %summed = stream.async.collective<all_reduce with sum : f32>[%n] channel(%half) %s[%a to %z for %n], %r[%a to %z for %n] : !any{%n} -> %r as !any{%n}
  %told = stream.async.collective<broadcast : si8>[%n] on(#gpu) channel(%half) source(%x) %s[%a to %z for %n], %r[%a to %z for %n] : !any{%n} -> %r as !any{%n}
  %held = stream.async.barrier %s : !any{%n}
  %cast = stream.async.cast %s : !any{%n} -> !stream.resource<external>{%n}
  %staged = stream.async.transfer %s : !any{%n} from(#gpu) -> to(#hal.device.affinity<@cpu>) !host{%n}
  %word = stream.async.load %staged[%a] : !host{%n} -> i32
  %stored = stream.async.store %word, %staged[%a] : i32 -> %staged as !host{%n}
  %called = stream.async.call @async_external(%s[%a to %z for %n], %x) : (!any{%n}, i32) -> %s{%n}
  %results:2, %done = stream.async.execute on(#gpu) await(%ready) => with(%r as %r_in: !any{%n}, %s as %s_in: !any{%z}) -> (!any{%n}, %s{%z}) {
    %both = stream.async.concurrent with(%r_in as %inner: !any{%n}) -> %r_in as !any{%n} {
      %scaled = stream.async.dispatch @kernels::@scale[%n](%x, %inner[%a to %z for %n]) : (i32, !any{%n}) -> %inner{%n}
      stream.yield %scaled : !any{%n}
    }
    stream.yield %both, %s_in : !any{%n}, !any{%z}
  } => !stream.timepoint
  util.return
}
util.func public @commands(%r: !any, %a: index, %n: index, %x: i32, %channel: !stream.channel) {
  %done = stream.cmd.execute once with(%r as %in: !any{%n}) {
    stream.cmd.serial {
      stream.cmd.flush to(#gpu) %in[%a for %n] : !any{%n}
      stream.cmd.invalidate from(#gpu) %in[%a for %n] : !any{%n}
      stream.cmd.discard %in[%a for %n] : !any{%n}
    }
    stream.cmd.concurrent {
      stream.cmd.fill %x, %in[%a for %n] : i32 -> !any{%n}
      stream.cmd.copy %in[%a], %in[%n], %n : !any{%n} -> !any{%n}
    }
    stream.cmd.collective<send : f16>[%n] channel(%channel) param(%x : i32) {
      ro %in[%a for %n] : !any{%n}
    }
    stream.cmd.dispatch @kernels::@scale[%n](%x : i32) {
      rw %in[%a for %n] : !any{%n},
      wo %in[%n for %a] : !any{%n}
    }
    %code = stream.cmd.call @cmd_external(ro %in[%a for %n], %x) : (!any{%n}, i32) -> i32
  } => !stream.timepoint
  util.return
}
util.func public @parameters(%scope: !util.buffer, %k: !util.buffer, %l: !util.buffer, %far: i64, %a: index, %z: index, %n: index) {
  %r, %t0 = stream.async.parameter.load %scope::%k[%far] : !any{%n} => !stream.timepoint
  %read, %t1 = stream.async.parameter.read await(%t0) %k[%far] -> %r[%a to %z for %n] : !any{%n} => !stream.timepoint
  %written, %t2 = stream.async.parameter.write %r[%a to %z for %n] -> %k[%far] : !any{%n} => !stream.timepoint
  %gathered, %t3 = stream.async.parameter.gather {
    %scope::%k[%far] -> %r[%a to %z for %n] : !any{%n},
    %scope::%l[%far] -> %r[%z to %n for %a] : !any{%n}
  } : !any => !stream.timepoint
  %scattered, %t4 = stream.async.parameter.scatter {
    %r[%a to %z for %n] : !any{%n} -> %k[%far],
    %r[%z to %n for %a] : !any{%n} -> %l[%far]
  } : !any => !stream.timepoint
  %loaded:2, %t5 = stream.cmd.parameter.load await(%t4) => {
    %scope::%k[%far] : !any{%n},
    %scope::%l[%far] : !any{%z}
  } => !stream.timepoint
  %t6 = stream.cmd.parameter.read %k[%far] -> %r[%a for %z] : !any{%n} => !stream.timepoint
  %t7 = stream.cmd.parameter.write %r[%a for %z] : !any{%n} -> %scope::%k[%far] => !stream.timepoint
  %t8 = stream.cmd.parameter.gather {
    %k[%far] -> %r[%a for %z] : !any{%n}
  } => !stream.timepoint
  %t9 = stream.cmd.parameter.scatter {
    %r[%a for %z] : !any{%n} -> %scope::%k[%far]
  } => !stream.timepoint
  util.return
}
