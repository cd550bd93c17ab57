#target = #hal.executable.target<"llvm-cpu", "elf", {width = 16, cpu = "generic"}>
util.global private @cpu = #hal.device.target<"local", {}, [#target]> : !hal.device
util.global private @gpu = #hal.device.select<[#hal.device.alias<"hip"[1]> : !hal.device, #hal.device.fallback<@cpu> : !hal.device]> : !hal.device
util.func public @tensors(%view: !hal.buffer_view, %buffer: !hal.buffer, %ready: !hal.fence, %n: index) {
  %t = hal.tensor.import on(#hal.device.affinity<@gpu, [2, 0]>) wait(%ready) => consume %view "input" : !hal.buffer_view -> tensor<?xui8> as tensor<?xi8>{%n}
  %part = hal.tensor.import %buffer offset(%n) : !hal.buffer -> tensor<4xf32>
  %aliased = hal.tensor.alias on(#hal.device.promise<@gpu>) wait(%ready) => %t : tensor<?xi8>{%n} to %buffer : !hal.buffer
  %backed = hal.tensor.transients %aliased : tensor<?xi8>{%n} from %buffer : !hal.buffer
  %done:2 = hal.tensor.barrier join(%backed, %part : tensor<?xi8>, tensor<4xf32>) => %ready : !hal.fence
  %out = hal.tensor.export on(#hal.device.optimal<[#hal.device.affinity<@cpu>, #hal.device.affinity<@gpu>]>) %done#0 "output" : tensor<?xui8> as tensor<?xi8>{%n} -> !hal.buffer_view
  util.return
}
util.func public @views(%buffer: !hal.buffer, %n: index) {
  %type = hal.element_type<f32> : i32
  %dense = hal.encoding_type<dense_row_major> : i32
  %tiled = hal.encoding_type<#iree_encoding.identity> : i32
  %view = hal.buffer_view.create buffer(%buffer : !hal.buffer)[%n, %n] shape([%n, %n]) type(%type) encoding(%dense) : !hal.buffer_view
  hal.buffer_view.assert<%view : !hal.buffer_view> message("input") shape([]) type(%type) encoding(%dense)
  %storage = hal.buffer_view.buffer<%view : !hal.buffer_view> : !hal.buffer
  %element = hal.buffer_view.element_type<%view : !hal.buffer_view> : i32
  %encoding = hal.buffer_view.encoding_type<%view : !hal.buffer_view> : i32
  %rank = hal.buffer_view.rank<%view : !hal.buffer_view> : index
  %dim = hal.buffer_view.dim<%view : !hal.buffer_view>[1] : index
  hal.buffer_view.trace "view" = %view : !hal.buffer_view
  util.return
}
util.func public @buffers(%buffer: !hal.buffer, %allocator: !hal.allocator, %n: index) {
  %memory = hal.memory_type<"DeviceLocal|HostVisible"> : i32
  %usage = hal.buffer_usage<Transfer> : i32
  hal.buffer.assert<%buffer : !hal.buffer> message("input") allocator(%allocator : !hal.allocator) minimum_length(%n) type(DeviceVisible) usage("TransferSource|DispatchStorageRead")
  %length = hal.buffer.length<%buffer : !hal.buffer> : index
  %part = hal.buffer.subspan<%buffer : !hal.buffer>[%n, %length] : !hal.buffer
  %word = hal.buffer.load<%part : !hal.buffer>[%n] : i32
  hal.buffer.store<%part : !hal.buffer>[%n] value(%word : i32)
  util.return
}
util.func public @fences(%timeout: i32) {
  %count = hal.devices.count : index
  %device = hal.devices.get %count : !hal.device
  %resolved:2 = hal.device.resolve on(#hal.device.affinity<@gpu>) : !hal.device, i64
  %allocator = hal.device.allocator<%device : !hal.device> : !hal.allocator
  %known, %cores = hal.device.query<%device : !hal.device> key("hal.device" :: "concurrency") : i1, i32 = 1 : i32
  %fence = hal.fence.create device(%device : !hal.device) flags("None") : !hal.fence
  %both = hal.fence.join at([%fence, %fence]) flags("None") -> !hal.fence
  %older = hal.fence.join at([%fence]) -> !hal.fence
  %status = hal.fence.await until([%both]) timeout_millis(%timeout) flags("None") : i32
  %now = hal.fence.query<%fence : !hal.fence> : i32
  hal.fence.signal<%fence : !hal.fence>
  hal.fence.fail<%both : !hal.fence> status(%status)
  util.return
}
util.func public @allocators(%d: !hal.device, %q: i64, %f: !hal.fence, %b: !hal.buffer, %host: !util.buffer, %n: index, %i: i32, %a: !hal.allocator) {
  %types, %usage = hal.allocator.resolve_memory_properties for(#hal.device.affinity<@gpu>) lifetime(transient) : i32, i32
  %device, %queue = hal.allocator.select from([(%d, %q : !hal.device, i64), (%d, %q : !hal.device, i64)]) type(%i) usage(%i) : !hal.device, i64
  %new = hal.allocator.allocate<%a : !hal.allocator> affinity(%q) type(%i) usage(%i) : !hal.buffer{%n}
  %ok, %mapped = hal.allocator.import<%a : !hal.allocator> source(%host : !util.buffer)[%n, %n] affinity(%q) type(%i) usage(%i) : i1, !hal.buffer
  hal.buffer.allocation.preserve<%new : !hal.buffer>
  %channel = hal.channel.create device(%d : !hal.device) affinity(%q) flags("None") id(%host) group(%host) rank(%i) count(%i) : !hal.channel
  %half = hal.channel.split<%channel : !hal.channel> color(%i) key(%i) flags("None") : !hal.channel
  %rank, %count = hal.channel.rank_and_count<%half : !hal.channel> : i32, i32
  util.return
}
util.func public @queues(%d: !hal.device, %q: i64, %f: !hal.fence, %b: !hal.buffer, %host: !util.buffer, %n: index, %i: i32, %c: !hal.command_buffer) {
  %new = hal.device.queue.alloca<%d : !hal.device> affinity(%q) wait(%f) signal(%f) pool(%q) type(%i) usage(%i) flags(IndeterminateLifetime) : !hal.buffer{%n}
  hal.device.queue.dealloca<%d : !hal.device> affinity(%q) wait(%f) signal(%f) buffer(%new : !hal.buffer) flags("None")
  hal.device.queue.fill<%d : !hal.device> affinity(%q) wait(%f) signal(%f) target(%b : !hal.buffer)[%n] length(%n) pattern(%i : i32) flags("None")
  hal.device.queue.copy<%d : !hal.device> affinity(%q) wait(%f) signal(%f) source(%b : !hal.buffer)[%n] target(%b : !hal.buffer)[%n] length(%n) flags("None")
  %file = hal.ex.file.from_memory device(%d : !hal.device) affinity(%q) access(Read) buffer(%host : !util.buffer)[%n for %n] flags(%i) : !hal.file
  hal.device.queue.read<%d : !hal.device> affinity(%q) wait(%f) signal(%f) source(%file : !hal.file)[%q] target(%b : !hal.buffer)[%n] length(%n) flags("None")
  hal.device.queue.write<%d : !hal.device> affinity(%q) wait(%f) signal(%f) source(%b : !hal.buffer)[%n] target(%file : !hal.file)[%q] length(%n) flags("None")
  hal.device.queue.barrier<%d : !hal.device> affinity(%q) wait(%f) signal(%f) flags("None")
  hal.device.queue.execute<%d : !hal.device> affinity(%q) wait(%f) signal(%f) commands(%c) flags("None")
  hal.device.queue.execute.indirect<%d : !hal.device> affinity(%q) wait(%f) signal(%f) commands(%c) bindings([(%b : !hal.buffer)[%n, %n]]) flags("None")
  hal.device.queue.flush<%d : !hal.device> affinity(%q)
  %once = hal.device.memoize<%d : !hal.device> affinity(%q) -> index {
    hal.return %n : index
  }
  util.return
}
util.func public @commands(%d: !hal.device, %q: i64, %f: !hal.fence, %b: !hal.buffer, %host: !util.buffer, %n: index, %i: i32, %e: !hal.executable, %channel: !hal.channel) {
  %c = hal.command_buffer.create device(%d : !hal.device) mode(OneShot) categories("Transfer|Dispatch") affinity(%q) bindings(%n) : !hal.command_buffer
  %owner = hal.command_buffer.device<%c : !hal.command_buffer> : !hal.device
  hal.command_buffer.begin_debug_group<%c : !hal.command_buffer> label("step")
  hal.command_buffer.execution_barrier<%c : !hal.command_buffer> source("Dispatch|Transfer") target(CommandIssue) flags("None")
  hal.command_buffer.fill_buffer<%c : !hal.command_buffer> target(%b : !hal.buffer)[%n, %n] pattern(%i : i32) flags("None")
  hal.command_buffer.update_buffer<%c : !hal.command_buffer> source(%host : !util.buffer{%n})[%n] target(%b : !hal.buffer)[%n] length(%n) flags("None")
  hal.command_buffer.copy_buffer<%c : !hal.command_buffer> source(%b : !hal.buffer)[%n] target(%b : !hal.buffer)[%n] length(%n) flags("None")
  hal.command_buffer.collective<%c : !hal.command_buffer> channel(%channel : !hal.channel) op(<send : f32>) param(%i : i32) send(%b : !hal.buffer)[%n, %n] count(%n)
  hal.command_buffer.dispatch<%c : !hal.command_buffer> target(%e : !hal.executable)[%q] workgroups([%n, %n, %n]) constants([%i]) bindings([(%b : !hal.buffer)[%n, %n], (%n : index)[%n, %n]]) flags("None")
  hal.command_buffer.dispatch.indirect<%c : !hal.command_buffer> target(%e : !hal.executable)[%q] workgroups(%b : !hal.buffer)[%n] bindings([(%b : !hal.buffer)[%n, %n], (%n : index)[%n, %n]]) flags("None")
  hal.command_buffer.finalize<%c : !hal.command_buffer>
  util.return
}
#layout = #hal.pipeline.layout<constants = 1, bindings = [#hal.pipeline.binding<storage_buffer>]>
hal.executable.source private @source attributes {note} {
}
hal.executable private lazy @kernels {
  hal.executable.binary public @elf attributes {data = dense<1> : vector<4xi8>, format = "elf"}
  hal.executable.variant public @cpu target(#target) objects([]) {
    hal.executable.condition(%d: !hal.device) -> i1 {
      %yes = arith.constant true
      hal.return %yes : i1
    }
    hal.executable.constant.block(%d: !hal.device) -> i32 as "width" {
      %four = arith.constant 4 : i32
      hal.return %four : i32
    }
    hal.executable.export public @add ordinal(0) layout(#layout) condition(%d: !hal.device) -> i1 {
      %no = arith.constant false
      hal.return %no : i1
    } fallback(@other) count(%d: !hal.device, %n: index) -> (index, index, index) {
      hal.return %n, %n, %n : index, index, index
    } attributes {subgroup_size = 64 : index}
  }
}
util.func public @loading(%d: !hal.device, %q: i64, %n: index, %t: tensor<?xf32>) {
  %made = hal.executable.create device(%d : !hal.device) affinity(%q) target(@kernels::@cpu) : !hal.executable
  %found = hal.executable.lookup device(%d : !hal.device) executable(@kernels) : !hal.executable
  %entry = hal.executable.lookup.function target(%found : !hal.executable) function(@kernels::@cpu::@add) : i64
  %ordinal = hal.executable.export.ordinal target(@kernels::@cpu::@add) : index
  %x, %y, %z = hal.executable.calculate_workgroups device(%d : !hal.device) target(@kernels::@cpu::@add) workload([%n]) : index, index, index
  %out = hal.dispatch.extern "main"[%n](%t) : (tensor<?xf32>{%n}) -> %t{%n}
    count(%on: !hal.device, %work: index) -> (index, index, index) {
      hal.return %work, %work, %work : index, index, index
    } layout(#layout) objects({#target if(%on: !hal.device) -> i1 {
      %yes = arith.constant true
      hal.return %yes : i1
    } ordinal(2) = [], #target ordinal(3) = []})
  util.return
}
util.func public @kernel(%log: memref<64xi8>) {
  %width = hal.executable.constant.load "width" : i32
  %id = hal.interface.workgroup.id[1] upper_bound 8 : index
  %n = hal.interface.constant.load layout(#layout) ordinal(0) alignment(4) values([4 : index]) : index
  %in = hal.interface.binding.subspan layout(#layout) binding(0) alignment(64) offset(%id) flags("ReadOnly|Indirect") : memref<?xi32>{%n}
  %key = hal.instrument.workgroup[%log : memref<64xi8>] dispatch(%width) : index
  hal.instrument.print[%log : memref<64xi8> for %key] "%d" * (%width : i32)
  %same = hal.instrument.value[%log : memref<64xi8> for %key] 1 : i8 = %n : index
  %read = hal.instrument.memory.load[%log : memref<64xi8> for %key] %in[%id], %width : memref<?xi32>, i32
  util.return
}
