affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect func

extend func
  callable body

extend return
  returns operands

extend call
  calls callee with operands

extend call_indirect
  calls callee with callee_operands
