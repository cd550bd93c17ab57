affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect ptr

extend ptr_add
  views base

extend to_ptr from_ptr
  views ptr

extend load masked_load
  reads ptr

extend store masked_store
  writes ptr

extend gather
  reads ptrs

extend scatter
  writes ptrs

extend load store
  trait TouchesAnyMemoryIf(volatile_, ordering)
