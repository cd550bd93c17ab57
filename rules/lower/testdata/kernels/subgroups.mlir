// A workgroup of 4 is part of one subgroup on any device. An invalid shuffle gives -1.
gpu.module @kernels {
  func.func private @record(%out: memref<8x4xi32>, %row: index, %value: i32, %valid: i1) {
    %none = arith.constant -1 : i32
    %lane = gpu.lane_id
    %seen = arith.select %valid, %value, %none : i32
    memref.store %seen, %out[%row, %lane] : memref<8x4xi32>
    return
  }
  gpu.func @exchange(%in: memref<4xi32>, %out: memref<8x4xi32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %rows = arith.constant dense<[0, 1, 2, 3]> : vector<4xindex>
    %more = arith.constant dense<[4, 5, 6, 7]> : vector<4xindex>
    %r:4 = vector.to_elements %rows : vector<4xindex>
    %s:4 = vector.to_elements %more : vector<4xindex>
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %width = arith.constant 4 : i32
    %true = arith.constant true
    %lane = gpu.lane_id
    %x = memref.load %in[%lane] : memref<4xi32>
    %xor:2 = gpu.shuffle xor %x, %one, %width : i32
    func.call @record(%out, %r#0, %xor#0, %xor#1) : (memref<8x4xi32>, index, i32, i1) -> ()
    %up:2 = gpu.shuffle up %x, %one, %width : i32
    func.call @record(%out, %r#1, %up#0, %up#1) : (memref<8x4xi32>, index, i32, i1) -> ()
    %down:2 = gpu.shuffle down %x, %two, %width : i32
    func.call @record(%out, %r#2, %down#0, %down#1) : (memref<8x4xi32>, index, i32, i1) -> ()
    %idx:2 = gpu.shuffle idx %x, %two, %width : i32
    func.call @record(%out, %r#3, %idx#0, %idx#1) : (memref<8x4xi32>, index, i32, i1) -> ()
    %rotated:2 = gpu.rotate %x, 1, 4 : i32
    func.call @record(%out, %s#0, %rotated#0, %rotated#1) : (memref<8x4xi32>, index, i32, i1) -> ()
    %sum = gpu.subgroup_reduce add %x : (i32) -> i32
    func.call @record(%out, %s#1, %sum, %true) : (memref<8x4xi32>, index, i32, i1) -> ()
    %float = arith.sitofp %x : i32 to f32
    %least = gpu.subgroup_reduce minimumf %float : (f32) -> f32
    %whole = arith.fptosi %least : f32 to i32
    func.call @record(%out, %s#2, %whole, %true) : (memref<8x4xi32>, index, i32, i1) -> ()
    %first = gpu.subgroup_broadcast %x, first_active_lane : i32
    func.call @record(%out, %s#3, %first, %true) : (memref<8x4xi32>, index, i32, i1) -> ()
    gpu.return
  }
}
