func.func @carried(%n: index) {
  %c1 = arith.constant 1 : index
  // expected-error @+1 {{no SPIR-V type for 'f80': floats are f16, f32 or f64}}
  %wide = arith.constant 1.0 : f80
  // expected-note @+1 {{first needed by 'scf.for'}}
  %r = scf.for %i = %c1 to %n step %c1 iter_args(%x = %wide) -> f80 {
    %y = arith.addf %x, %x : f80
    scf.yield %y : f80
  }
  return
}

// -----

func.func @made_inside(%c: i1) -> f80 {
  %r = scf.if %c -> f80 {
    // expected-error @+1 {{no SPIR-V type for 'f80': floats are f16, f32 or f64}}
    %x = arith.uitofp %c : i1 to f80
    // expected-note @+1 {{first needed by 'scf.yield'}}
    scf.yield %x : f80
  } else {
    // expected-error @+1 {{no SPIR-V type for 'f80': floats are f16, f32 or f64}}
    %y = arith.sitofp %c : i1 to f80
    // expected-note @+1 {{first needed by 'scf.yield'}}
    scf.yield %y : f80
  }
  return %r : f80
}
func.func @caller(%c: i1) {
  %r = call @made_inside(%c) : (i1) -> f80
  return
}

// -----

// expected-error @+1 {{no SPIR-V type for 'tensor<4xf32>': bufferize tensors first}}
func.func @tensor(%t: tensor<4xf32>) -> tensor<4xf32> {
  // expected-note @+1 {{first needed by 'arith.addf'}}
  %u = arith.addf %t, %t : tensor<4xf32>
  return %u : tensor<4xf32>
}
// expected-error @+1 {{no SPIR-V type for 'i24': integers are signless, of 1, 8, 16, 32 or 64 bits}}
func.func private @odd(i24)
// expected-error @+1 {{no SPIR-V type for 'si32': integers are signless, of 1, 8, 16, 32 or 64 bits}}
func.func private @signed(si32)
// expected-error @+1 {{no SPIR-V type for 'vector<8xf32>': a vector is one row of at most 4 scalars that SPIR-V has}}
func.func private @long(vector<8xf32>)
// expected-error @+1 {{no SPIR-V type for 'vector<[4]xf32>': a vector is one row of at most 4 scalars that SPIR-V has}}
func.func private @scalable(vector<[4]xf32>)
// expected-error @+1 {{no SPIR-V type for 'vector<2x2xf32>': a vector is one row of at most 4 scalars that SPIR-V has}}
func.func private @square(vector<2x2xf32>)
// expected-error @+1 {{no SPIR-V type for 'bf16': floats are f16, f32 or f64}}
func.func private @brain() -> bf16
// expected-error @+1 {{no SPIR-V type for 'complex<f32>': only scalars, vectors and buffers are lowered}}
func.func private @complex(complex<f32>)

// -----

func.func @outside(%n: i32) -> i32 {
  %r = call @even(%n) : (i32) -> i32
  return %r : i32
}
func.func @even(%n: i32) -> i32 {
  call @leaf() : () -> ()
  // expected-error @+1 {{SPIR-V has no recursion, and this call leads back to @even}}
  %r = call @odd(%n) : (i32) -> i32
  return %r : i32
}
func.func @odd(%n: i32) -> i32 {
  // expected-error @+1 {{SPIR-V has no recursion, and this call leads back to @odd}}
  %r = call @even(%n) : (i32) -> i32
  return %r : i32
}
func.func @leaf() {
  return
}
func.func @itself() {
  // expected-error @+1 {{SPIR-V has no recursion, and this call leads back to @itself}}
  call @itself() : () -> ()
  return
}

// -----

func.func @unknown(%x: f64, %n: i64) {
  // expected-error @+1 {{no lowering to SPIR-V for 'demo.op'}}
  %a = "demo.op"(%x) : (f64) -> f64
  // expected-error @+1 {{'math.erf' is lowered only for f16 or f32, and not for 'f64'}}
  %b = math.erf %a : f64
  // expected-error @+1 {{'math.sin' is lowered only for f16 or f32, and not for 'f64'}}
  %c = math.sin %b : f64
  // expected-error @+1 {{'math.ctpop' is lowered only for i32, and not for 'i64'}}
  %d = math.ctpop %n : i64
  // expected-error @+1 {{a shader cannot choose the rounding mode of 'arith.truncf'}}
  %e = arith.truncf %c downward : f64 to f32
  // expected-error @+1 {{'gpu.thread_id' is lowered only in a module with an entry point}}
  %id = gpu.thread_id x
  // expected-error @+1 {{a vector constant must be written as dense<...>}}
  %blob = arith.constant dense_resource<blob> : vector<2xi32>
  // expected-error @+1 {{a region that ends with 'demo.leave' cannot be inlined}}
  scf.execute_region {
    // expected-error @+1 {{no lowering to SPIR-V for 'demo.leave'}}
    "demo.leave"() : () -> ()
  }
  return
}
// expected-error @+1 {{no lowering to SPIR-V for 'builtin.module' outside a function}}
module @inner {
}

// -----

func.func @indices(%i: index) {
  // expected-error @+1 {{make the body of 'gpu.launch' a kernel first, with mlir-opt --gpu-kernel-outlining}}
  gpu.launch blocks(%a, %b, %c) in (%d = %i, %e = %i, %f = %i) threads(%x, %y, %z) in (%u = %i, %v = %i, %w = %i) {
    gpu.terminator
  }
  %fits = arith.constant 4294967295 : index
  // expected-error @+1 {{4294967296 does not fit in an index of 32 bits; pass --index-bits 64}}
  %large = arith.constant 4294967296 : index
  // expected-error @+1 {{-2147483649 does not fit in an index of 32 bits; pass --index-bits 64}}
  %small = index.constant -2147483649
  // expected-error @+1 {{8589934592 does not fit in an index of 32 bits; pass --index-bits 64}}
  %lanes = arith.constant dense<[0, 8589934592]> : vector<2xindex>
  // expected-error @+1 {{4294967295 does not fit in an index of 32 bits; pass --index-bits 64}}
  scf.index_switch %i
  case 4294967295 {
    scf.yield
  }
  default {
  }
  return
}

// -----

// expected-error @+1 {{no SPIR-V type for 'memref<4xf32, 9>': its memory space is no storage class that the target has}}
func.func private @elsewhere(memref<4xf32, 9>)
// expected-error @+1 {{no SPIR-V type for 'memref<4x?xf32>': only the first size of a buffer may be dynamic}}
func.func private @dynamic(memref<4x?xf32>)
// expected-error @+1 {{no SPIR-V type for 'memref<?xf32, 3>': a Workgroup buffer needs a static shape}}
func.func private @shared(memref<?xf32, 3>)
// expected-error @+1 {{no SPIR-V type for 'memref<*xf32>': a buffer needs a rank}}
func.func private @unranked(memref<*xf32>)
// expected-error @+1 {{no SPIR-V type for 'memref<4xf80, #spirv.storage_class<StorageBuffer>>': a buffer holds scalars that SPIR-V has, or vectors of at most 4 numbers}}
func.func private @wide(memref<4xf80, #spirv.storage_class<StorageBuffer>>)
// expected-error @+1 {{no SPIR-V type for 'memref<0xf32, #spirv.storage_class<StorageBuffer>>': a buffer cannot be empty}}
func.func private @empty(memref<0xf32, #spirv.storage_class<StorageBuffer>>)
// expected-error @+1 {{no SPIR-V type for 'memref<4294967296x4294967296xf32, #spirv.storage_class<StorageBuffer>>': a buffer holds at most 2147483647 elements}}
func.func private @huge(memref<4294967296x4294967296xf32, #spirv.storage_class<StorageBuffer>>)
// expected-error @+1 {{no SPIR-V type for 'memref<4xf32, strided<[1], offset: ?>, #spirv.storage_class<StorageBuffer>>': a buffer's strides and offset must be static, and not negative}}
func.func private @shifted(memref<4xf32, strided<[1], offset: ?>, #spirv.storage_class<StorageBuffer>>)
// expected-error @+1 {{no SPIR-V type for 'memref<4xf32, strided<[?]>, #spirv.storage_class<StorageBuffer>>': a buffer's strides and offset must be static, and not negative}}
func.func private @spread(memref<4xf32, strided<[?]>, #spirv.storage_class<StorageBuffer>>)
// expected-error @+1 {{no SPIR-V type for 'memref<4x4xf32, affine_map<(d0, d1) -> (d1, d0)>, #spirv.storage_class<StorageBuffer>>': a buffer's layout must be strides and an offset}}
func.func private @mapped(memref<4x4xf32, affine_map<(i, j) -> (j, i)>, #spirv.storage_class<StorageBuffer>>)
// expected-error @+1 {{no SPIR-V type for 'memref<4xf32, #spirv.storage_class<Uniform>>': the elements of a Uniform buffer must take a multiple of 16 bytes; use StorageBuffer}}
func.func private @packed(memref<4xf32, #spirv.storage_class<Uniform>>)

// -----

!buffer = memref<4xf32, #spirv.storage_class<StorageBuffer>>
!constants = memref<4xf32, #spirv.storage_class<PushConstant>>
func.func private @reader(!constants)
func.func @pointers(%c: i1, %a: !buffer, %b: !buffer, %k: !constants, %i: index, %x: f32) -> !buffer {
  // expected-error @+1 {{a buffer cannot be chosen at run time, or returned: 'arith.select' carries 'memref<4xf32, #spirv.storage_class<StorageBuffer>>'}}
  %chosen = arith.select %c, %a, %b : !buffer
  // expected-error @+1 {{a buffer cannot be chosen at run time, or returned: 'scf.execute_region' carries 'memref<4xf32, #spirv.storage_class<StorageBuffer>>'}}
  %yielded = scf.execute_region -> !buffer {
    scf.yield %a : !buffer
  }
  // expected-error @+1 {{a PushConstant buffer cannot be written}}
  memref.store %x, %k[%i] : !constants
  // expected-error @+1 {{a PushConstant buffer cannot be passed to a function}}
  call @reader(%k) : (!constants) -> ()
  // expected-error @+1 {{a buffer cannot be chosen at run time, or returned: 'func.return' carries 'memref<4xf32, #spirv.storage_class<StorageBuffer>>'}}
  return %a : !buffer
}

// -----

#abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>
// expected-error @+1 {{an entry point cannot return values; store them to a buffer}}
func.func @gives(%x: i32) -> i32 attributes {spirv.entry_point_abi = #abi} {
  return %x : i32
}
// expected-error @+1 {{an entry point cannot take 'vector<2xi1>'}}
func.func @flags(%c: vector<2xi1>) attributes {spirv.entry_point_abi = #abi} {
  return
}
// expected-error @+1 {{a workgroup's size is at most three numbers, each from 1 to 2147483647}}
func.func @idle() attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [0, 1, 1]>} {
  return
}
// expected-error @+1 {{argument 1 would get binding 1, which another states; give each a spirv.interface_var_abi}}
func.func @same_place(%a: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}, %b: i32) attributes {spirv.entry_point_abi = #abi} {
  return
}
func.func @kernel() attributes {spirv.entry_point_abi = #abi} {
  return
}
// expected-error @+1 {{a module with an entry point cannot import a function; give it a body}}
func.func private @imported()
func.func @caller() {
  // expected-error @+1 {{an entry point cannot be called}}
  call @kernel() : () -> ()
  return
}

// -----

func.func @invalid(%x: i32) -> i64 {
  // expected-error @+1 {{type of return operand 0 ('i32') doesn't match function result type ('i64') in function @invalid}}
  return %x : i32
}

// -----

!tile = memref<64x65xf32, #gpu.address_space<workgroup>>
#abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Float16, GroupNonUniformShuffle], []>,
                                                        #spirv.resource_limits<max_compute_workgroup_size = [16, 16, 2]>>} {
  gpu.module @beyond_the_target {
    // expected-error @+1 {{no SPIR-V type for 'memref<4xf32>': spirv.target_env lacks SPV_KHR_storage_buffer_storage_class}}
    gpu.func @buffer(%data: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #abi} {
      gpu.return
    }
    gpu.func @features() kernel attributes {spirv.entry_point_abi = #abi} {
      %x = arith.constant 1.0 : f32
      %n = arith.constant 1 : i32
      // expected-error @+1 {{no SPIR-V type for 'f64': spirv.target_env lacks Float64}}
      %double = arith.extf %x : f32 to f64
      %half = arith.truncf %x : f32 to f16
      // expected-error @+1 {{'math.copysign' needs Int16, which spirv.target_env lacks}}
      %signed = math.copysign %half, %half : f16
      %byte = arith.trunci %n : i32 to i8
      // expected-error @+1 {{'arith.mului_extended' needs Int8, which spirv.target_env lacks}}
      %low, %high = arith.mului_extended %byte, %byte : i8
      // expected-error @+1 {{'gpu.subgroup_broadcast' needs v1.3, which spirv.target_env lacks}}
      %theirs = gpu.subgroup_broadcast %x, specific_lane %n : f32
      // expected-error @+1 {{only an OpenCL kernel can print}}
      gpu.printf "hello"
      gpu.return
    }
    // expected-error @+1 {{it takes 16640 bytes of workgroup memory, and the target's max_compute_shared_memory_size is 16384}}
    gpu.func @memory() workgroup(%tile: !tile) kernel attributes {spirv.entry_point_abi = #abi} {
      gpu.return
    }
    // expected-error @+1 {{its workgroups have 256 invocations, and the target's max_compute_workgroup_invocations is 128}}
    gpu.func @many() kernel attributes {known_block_size = array<i32: 16, 16, 1>} {
      gpu.return
    }
    // expected-error @+1 {{its workgroups are larger than the target's max_compute_workgroup_size, [16, 16, 2]}}
    gpu.func @deep() kernel attributes {known_block_size = array<i32: 1, 1, 3>} {
      gpu.return
    }
    // expected-error @+1 {{the size of the workgroups is not known; state it in spirv.entry_point_abi}}
    gpu.func @unsized() kernel {
      gpu.return
    }
  }
  // expected-error @+1 {{this gpu.module has another target than the first; lower one at a time, with --gpu-module NAME}}
  gpu.module @other [#spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses], []>, #spirv.resource_limits<>>] {
  }
}

// -----

gpu.module @inexact_otherwise {
  memref.global "private" constant @table : memref<2xi32, 5> = dense<[1, 2]>
  gpu.func @k(%data: memref<?xf32>, %bytes: memref<4xi8>, %i: index, %x: f32, %byte: i8, %c: i1) kernel
      attributes {known_block_size = array<i32: 8, 1, 1>} {
    %c0 = arith.constant 0 : index
    // expected-error @+1 {{a kernel cannot ask for the dynamic size of its argument; pass the size as another}}
    %n = memref.dim %data, %c0 : memref<?xf32>
    // expected-error @+1 {{a transfer must be in bounds, have no mask, and run along a dimension of a buffer of scalars}}
    %lanes = vector.transfer_read %data[%i], %x : memref<?xf32>, vector<4xf32>
    // expected-error @+1 {{an atomic update takes a number of 32 or 64 bits}}
    %old = memref.atomic_rmw addi %byte, %bytes[%i] : (i8, memref<4xi8>) -> i8
    // expected-error @+1 {{a global must be uninitialized, in Workgroup or Private memory; pass any other as an argument}}
    %table = memref.get_global @table : memref<2xi32, 5>
    // expected-error @+1 {{a kernel cannot allocate StorageBuffer memory; pass the buffer as an argument}}
    %more = memref.alloc() : memref<2xf32, #gpu.address_space<global>>
    // expected-error @+1 {{the lanes of a cluster must be adjacent}}
    %sum = gpu.subgroup_reduce add %x cluster(size = 2, stride = 2) : (f32) -> f32
    scf.if %c {
      // expected-error @+1 {{'gpu.all_reduce' must be marked uniform here, since all invocations have to reach it together}}
      %all = gpu.all_reduce add %x {} : (f32) -> f32
    }
    gpu.return
  }
}
