affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect llvm

extend return
  returns arg

// Only a direct call names its callee. A variadic callee takes more arguments than it declares.
extend call invoke
  trait ConvertsArguments
  calls callee with callee_operands

extend invoke
  branch normalDest with normalDestOperands
  branch unwindDest with unwindDestOperands

extend mlir.global
  global

extend mlir.addressof
  addresses global_name

extend getelementptr
  views base

extend addrspacecast
  views arg

extend load
  reads addr

extend store
  writes addr

extend load store
  trait TouchesAnyMemoryIf(volatile_, ordering)

extend inline_asm
  pure
  trait TouchesAnyMemoryIf(has_side_effects)
