affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect async

type value
  parameter valueType: type
  format `<` $valueType `>`

extend func
  format `` custom<Function>($body, attr-dict)
