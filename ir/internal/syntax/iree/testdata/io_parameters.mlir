func.func @f(%d: !hal.device, %q: i64, %f: !hal.fence, %b: !hal.buffer, %host: !util.buffer, %n: index, %i: i32) {
  %loaded = io_parameters.load<%d : !hal.device> affinity(%q) wait(%f) signal(%f) type(%i) usage(%i) {%host::%host[%q] : !hal.buffer{%n}}
  io_parameters.gather<%d : !hal.device> affinity(%q) wait(%f) signal(%f) {%host[%q] -> %b[%n for %n] : !hal.buffer, %host[%q] -> %b[%n for %n] : !hal.buffer}
  io_parameters.scatter<%d : !hal.device> affinity(%q) wait(%f) signal(%f) {%b[%n for %n] : !hal.buffer -> %host::%host[%q]}
  return
}
