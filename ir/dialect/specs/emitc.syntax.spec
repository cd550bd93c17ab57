affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect emitc

extend func
  format `` custom<Function>($body, attr-dict)
