affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect shard

attr axisarray
  parameter axes: optional list(array(integer))
  format `[` $axes `]`
