module {
  func.func @shapes(%a: vector<4xf32>, %b: vector<[2]xf32>, %c: vector<4x[2]xf32>, %x: f32, %i: index) {
    %outer = vector.outerproduct %a, %b, %c {kind = #vector.kind<maximumf>} : vector<4xf32>, vector<[2]xf32>
    %scaled = vector.outerproduct %a, %x : vector<4xf32>, f32
    %dot = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %a, %a, %x {demo.note} : vector<4xf32>, vector<4xf32> into f32
    %picked = vector.extract %c[%i, 0] : f32 from vector<4x[2]xf32>
    %placed = vector.insert %x, %a [3] : f32 into vector<4xf32>
    %mixed = vector.shuffle %a, %a [0, 7, 2] : vector<4xf32>, vector<4xf32>
    %woven = vector.interleave %b, %b : vector<[2]xf32> -> vector<[4]xf32>
    %even, %odd = vector.deinterleave %a : vector<4xf32> -> vector<2xf32>
    %p, %q = vector.to_elements %even : vector<2xf32>
    %pair = vector.from_elements %q, %p : vector<2xf32>
    vector.print punctuation <comma>
    return
  }
  func.func @transfers(%m: memref<?x?xf32>, %t: tensor<?x?xf32>, %i: index, %x: f32, %mask: vector<2x4xi1>, %row: vector<4xi1>) {
    %line = vector.transfer_read %m[%i, %i], %x, %row : memref<?x?xf32>, vector<4xf32>
    %turned = vector.transfer_read %t[%i, %i], %x, %mask {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<?x?xf32>, vector<4x2xf32>
    %spread = vector.transfer_read %t[%i, %i], %x, %row {permutation_map = affine_map<(d0, d1) -> (0, d0)>} : tensor<?x?xf32>, vector<3x4xf32>
    vector.transfer_write %line, %m[%i, %i], %row : vector<4xf32>, memref<?x?xf32>
    %written = vector.transfer_write %turned, %t[%i, %i] : vector<4x2xf32>, tensor<?x?xf32>
    %sum = vector.mask %row { vector.reduction <add>, %line : vector<4xf32> into f32 } : vector<4xi1> -> f32
    vector.mask %row { vector.transfer_write %line, %m[%i, %i] : vector<4xf32>, memref<?x?xf32> } : vector<4xi1>
    %same = vector.mask %row, %line { vector.yield %line : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    return
  }
}
