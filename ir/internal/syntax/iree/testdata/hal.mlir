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
