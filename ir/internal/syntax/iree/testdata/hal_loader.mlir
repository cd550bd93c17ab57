func.func @f(%host: !util.buffer, %n: index, %i: i32) {
  %ok = hal_loader.executable.query_support format("elf") : i1
  %e = hal_loader.executable.load format("elf") data(%host) constants([%i]) : !hal.executable
  %found = hal_loader.executable.lookup executable(@kernels) : !hal.executable
  %entry = hal_loader.executable.lookup.function target(%e : !hal.executable) function(@kernels::@cpu::@add) : i64
  %ordinal = hal_loader.executable.export.ordinal target(@kernels::@cpu::@add) : index
  hal_loader.executable.dispatch executable(%e : !hal.executable)[%entry] workgroups([%n, %n, %n]) bindings([(%host : !util.buffer)[%n, %n]])
  return
}
