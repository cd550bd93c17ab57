func.func @f(%n: index, %i: i32) {
  %b, %host = hal_inline.buffer.allocate alignment(%n) : !hal.buffer{%n} in !util.buffer
  %copy, %storage = hal_inline.buffer.allocate.initialized source(%host : !util.buffer)[%n, %n] alignment(%n) : !hal.buffer{%n} in !util.buffer
  %wrapped = hal_inline.buffer.wrap source(%host : !util.buffer)[%n, %n] : !hal.buffer
  %part = hal_inline.buffer.subspan<%b : !hal.buffer>[%n, %n] : !hal.buffer
  %length = hal_inline.buffer.length<%b : !hal.buffer> : index
  %view = hal_inline.buffer_view.create buffer(%b : !hal.buffer)[%n, %n] shape([%n]) type(%i) encoding(%i) : !hal.buffer_view
  hal_inline.buffer_view.assert<%view : !hal.buffer_view> message("input") shape([%n]) type(%i) encoding(%i)
  %rank = hal_inline.buffer_view.rank<%view : !hal.buffer_view> : index
  %size = hal_inline.buffer_view.dim<%view : !hal.buffer_view>[0] : index
  hal_inline.buffer_view.trace "input" = %view : !hal.buffer_view
  %ok, %value = hal_inline.device.query key("sys" :: "cores") : i1, i32 = 1 : i32
  return
}
