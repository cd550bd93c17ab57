affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect vector

extend mask
  flow parent -> maskRegion
  flow maskRegion -> parent as results

extend yield
  yields operands

extend transfer_read
  reads base

extend transfer_write
  writes base

extend type_cast
  views memref
