affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect gpu

// The buffers of its workgroup and its private ones follow the arguments of the signature.
extend func
  trait ExtraEntryArguments

extend return
  returns operands

// The kernel may be an llvm.func that takes each buffer in pieces, and the token is no result of it.
extend launch_func
  trait ConvertsArguments
  calls kernel with kernelOperands

extend launch
  flow parent -> body
  flow parent -> parent
  flow body -> body
  flow body -> parent

extend terminator
  yields

// Each lane holds a part of the vectors that the region sees whole.
extend warp_execute_on_lane_0
  trait ConvertsAlongEdges
  flow parent -> warpRegion with args as args
  flow warpRegion -> parent as results

extend yield
  yields values
