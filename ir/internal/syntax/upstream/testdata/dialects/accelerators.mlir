module {
  func.func @nvidia(%h: vector<2xf16>, %word: i32, %short: i16, %x: f32) {
    %dense = nvvm.mma.sync A[%h, %h] B[%h] C[%h, %h] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<f16>, multiplicandBPtxType = #nvvm.mma_type<f16>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
    %sparse = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%h, %h] sparseMetadata[%word] selector[%word] {multiplicandAPtxType = #nvvm.mma_type<f16>, multiplicandBPtxType = #nvvm.mma_type<f16>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
    %id = nvvm.read.ptx.sreg.tid.x : i32
    %group = nvgpu.mbarrier.create -> <memorySpace = #gpu.address_space<workgroup>>
    return
  }
  func.func @amd(%resource: vector<4xi32>, %word: i32, %a: vector<4xf16>, %c: vector<4xf32>) {
    %read = rocdl.raw.buffer.load %resource, %word, %word, %word : f32
    rocdl.raw.buffer.store %read, %resource, %word, %word, %word : f32
    %d = amdgpu.mfma 16x16x16 %a * %a + %c blgp =  none : vector<4xf16>, vector<4xf16>, vector<4xf32>
    return
  }
}
