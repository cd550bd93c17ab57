affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect ml_program

extend func subgraph
  format `` custom<Function>($body, attr-dict)

extend global
  format custom<RequiredVisibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name ``
    custom<TypedInitialValue>($type, $value) attr-dict
