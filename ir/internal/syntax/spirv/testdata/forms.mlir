module {
  spirv.module @forms Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> attributes {demo.note} {
    spirv.GlobalVariable @bound bind(0, 1) : !spirv.ptr<!spirv.struct<(f32 [0]), Block>, StorageBuffer>
    spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
    spirv.GlobalVariable @placed {location = 2 : i32} : !spirv.ptr<f32, Input>
    spirv.func @imported(i32) -> i32 "Inline" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "imported", linkage_type = <Import>>}
    spirv.func @forms(%n: i32, %c: i1, %nested: !spirv.struct<(i32 [0], !spirv.array<2 x vector<3xf32>, stride=16> [16])>) -> f32 "None" {
      %one = spirv.Constant 1 : i32
      %variable = spirv.Variable init(%one) : !spirv.ptr<i32, Function>
      %array = spirv.Constant dense<1> : tensor<2xi32> : !spirv.array<2 x i32>
      %list = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>
      %loaded = spirv.Load "Function" %variable ["Aligned", 4] : i32
      spirv.Store "Function" %variable, %loaded ["Volatile"] : i32
      %product = spirv.SMulExtended %n, %n : !spirv.struct<(i32, i32)>
      %chosen = spirv.mlir.selection control(Flatten) -> i32 {
        spirv.Switch %n : i32, [
          default: ^other(%n : i32),
          3: ^merge
        ]
      ^other(%passed: i32):  // pred: ^bb0
        spirv.Branch ^merge
      ^merge:  // 2 preds: ^bb0, ^other
        spirv.mlir.merge %n : i32
      }
      spirv.mlir.loop control(Unroll) {
        spirv.Branch ^header
      ^header:  // 2 preds: ^bb0, ^continue
        spirv.BranchConditional %c [1, 9], ^continue, ^merge
      ^continue:  // pred: ^header
        spirv.Branch ^header
      ^merge:  // pred: ^header
        spirv.mlir.merge
      }
      %lane = spirv.CompositeExtract %nested[1 : i32, 0 : i32, 2 : i32] : !spirv.struct<(i32 [0], !spirv.array<2 x vector<3xf32>, stride=16> [16])>
      spirv.ReturnValue %lane : f32
    }
    spirv.func @main() "None" {
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main, @id
    spirv.ExecutionMode @main "LocalSize", 8, 1, 1
  }
}
