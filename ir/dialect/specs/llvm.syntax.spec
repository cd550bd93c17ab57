affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect llvm

type label
type metadata
type token
type void

extend call invoke func
  attribute CConv: #llvm.cconv "LLVM Calling Convention specification" default #llvm.cconv<ccc>

extend call
  attribute TailCallKind: #llvm.tailcallkind "LLVM Calling Convention specification" default #llvm.tailcallkind<none>

extend func
  attribute linkage: #llvm.linkage "LLVM Linkage specification" default #llvm.linkage<external>

extend inline_asm
  attribute tail_call_kind: #llvm.tailcallkind "LLVM Calling Convention specification" default #llvm.tailcallkind<none>

extend intr.dbg.declare intr.dbg.value
  attribute locationExpr: LLVM_DIExpressionAttr default #llvm.di_expression<>
