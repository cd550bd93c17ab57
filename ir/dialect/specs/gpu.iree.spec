affinity-spec 1
// IREE follows MLIR's main branch, and its dumps place constants in an address space that MLIR 22 lacks.
dialect gpu

enum LaterAddressSpace i32 "GPU address space" = global=1, workgroup=2, private=3, constant=4
attr address_space enum LaterAddressSpace named GPU_AddressSpaceAttr "::mlir::gpu::AddressSpace"
