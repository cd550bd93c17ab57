// Each storage class, and each way to pass something to a shader.
!bytes = memref<4xi1, #spirv.storage_class<StorageBuffer>>
!halves = memref<4xvector<3xf16>, #spirv.storage_class<StorageBuffer>>
!table = memref<4xvector<4xf32>, #spirv.storage_class<Uniform>>
!constants = memref<4xi16, #spirv.storage_class<PushConstant>>
!tile = memref<4x4xindex, #spirv.storage_class<Workgroup>>
!scratch = memref<i1, #spirv.storage_class<Private>>

func.func @k_arg_0(%tile: !tile, %scratch: !scratch, %i: index) {
  memref.store %i, %tile[%i, %i] : !tile
  %flag = memref.load %scratch[] : !scratch
  return
}

func.func @k(%bytes: !bytes, %tile: !tile, %i: index, %constants: !constants, %table: !table, %scratch: !scratch,
             %halves: !halves {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 7)>})
    attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 2]>} {
  %flag = memref.load %bytes[%i] : !bytes
  memref.store %flag, %scratch[] : !scratch
  %short = memref.load %constants[%i] : !constants
  %row = memref.load %table[%i] : !table
  %x = vector.extract %row[%i] : f32 from vector<4xf32>
  %half = arith.truncf %x : f32 to f16
  %old = memref.load %halves[%i] : !halves
  %new = vector.insert %half, %old[%i] : f16 into vector<3xf16>
  memref.store %new, %halves[%i] : !halves
  call @k_arg_0(%tile, %scratch, %i) : (!tile, !scratch, index) -> ()
  return
}
