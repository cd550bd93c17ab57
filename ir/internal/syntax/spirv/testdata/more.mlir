module {
  spirv.module Logical GLSL450 {
    spirv.SpecConstant @size spec_id(3) = 4 : i32
    spirv.SpecConstantComposite @sizes (@size, @size) : vector<2xi32>
    spirv.EXT.SpecConstantCompositeReplicate @same (@size) : !spirv.array<2 x i32, stride=4>
    spirv.func @rest(%x: f32, %n: i32, %p: !spirv.ptr<i32, StorageBuffer>, %image: !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>) "Inline|Pure" {
      %one = spirv.Constant 1 : i32
      %two = spirv.SpecConstantOperation wraps "spirv.IAdd"(%one, %one) : (i32, i32) -> i32
      %pair = spirv.IAddCarry %n, %n : !spirv.struct<(i32, i32)>
      %changed = spirv.CompositeInsert %two, %pair[1 : i32] : i32 into !spirv.struct<(i32, i32)>
      %kept = spirv.GL.FClamp %x, %x, %x : f32
      %tile = spirv.Constant dense<0.0> : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
      %first = spirv.CompositeExtract %tile[0 : i32] : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
      %weights = spirv.Undef : !spirv.arm.tensor<2x3xf32>
      %texel = spirv.ImageSampleExplicitLod %image, %x ["Lod"], %x : !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, f32, f32 -> vector<4xf32>
      %before = spirv.AtomicIAdd <Device> <None> %p, %n : !spirv.ptr<i32, StorageBuffer>
      spirv.CopyMemory "StorageBuffer" %p, "StorageBuffer" %p ["Aligned", 4], ["Volatile"] : i32
      spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %n : i32
      spirv.Return
    }
  }
}
