affinity-spec 1
// IREE follows MLIR's main branch, and its dumps have what MLIR 22 lacks: an address
// space for constants, and barriers that name the memory that they order.
dialect gpu

enum LaterAddressSpace i32 "GPU address space" = global=1, workgroup=2, private=3, constant=4
attr address_space enum LaterAddressSpace named GPU_AddressSpaceAttr "::mlir::gpu::AddressSpace"

extend barrier
  attribute address_spaces: optional array(#gpu.address_space)
  format (`memfence` $address_spaces^)? attr-dict
