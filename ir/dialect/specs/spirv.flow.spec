affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect spirv

extend ReturnValue
  returns value

extend Return
  returns operands

extend ARM.GraphOutputs
  returns value

extend mlir.selection mlir.loop
  recursive
  flow parent -> body
  flow body -> parent as results

extend SpecConstantOperation
  flow parent -> body
  flow body -> parent as result

extend mlir.yield
  yields operand

extend GlobalVariable
  global

extend mlir.addressof
  addresses variable

extend Variable
  allocates pointer

extend AccessChain InBoundsPtrAccessChain PtrAccessChain
  views base_ptr

extend Store
  writes ptr

extend Load
  reads ptr
  trait TouchesAnyMemoryIf(memory_access)

extend CopyMemory
  reads source
  writes target

// A Comparison gives a boolean for each lane of its operands.
extend IsNan IsInf IsFinite Ordered Unordered IEqual INotEqual
  trait Comparison

extend SLessThan SLessThanEqual SGreaterThan SGreaterThanEqual ULessThan ULessThanEqual UGreaterThan UGreaterThanEqual
  trait Comparison

extend FOrdEqual FOrdNotEqual FOrdLessThan FOrdLessThanEqual FOrdGreaterThan FOrdGreaterThanEqual
  trait Comparison

extend FUnordEqual FUnordNotEqual FUnordLessThan FUnordLessThanEqual FUnordGreaterThan FUnordGreaterThanEqual
  trait Comparison
