affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect rocdl
partial

// Unchecked: rocdl.ballot: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cluster.id.x: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cluster.id.y: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cluster.id.z: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.f32.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.f32.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.pk.bf8.f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.pk.f32.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.pk.f32.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.pk.fp8.f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.pkrtz: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.sr.bf8.f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.cvt.sr.fp8.f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.ds.load.tr16.b128: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.ds.load.tr4.b64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.ds.load.tr6.b96: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.ds.load.tr8.b64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.ds.read.tr16.b64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.ds.read.tr4.b64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.ds.read.tr6.b96: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.ds.read.tr8.b64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.fmed3: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: rocdl.fmed3: 'src0' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: rocdl.fmed3: 'src1' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: rocdl.fmed3: 'src2' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: rocdl.global.load.tr.b128: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.global.load.tr.b64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.global.load.tr4.b64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.global.load.tr6.b96: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.grid.dim.x: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.grid.dim.y: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.grid.dim.z: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x16bf16.1k: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x16bf16.1k: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x16f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x16f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x1f32: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x1f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x2bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x2bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.bf8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.bf8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.bf8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.bf8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.fp8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.fp8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.fp8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x32.fp8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x4bf16.1k: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x4bf16.1k: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x4f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x4f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x4f32: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x4f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x8.xf32: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x8.xf32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x8bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.16x16x8bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.bf8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.bf8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.bf8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.bf8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.fp8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.fp8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.fp8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x16.fp8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x1f32: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x1f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x2bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x2bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x2f32: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x2f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x4.xf32: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x4.xf32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x4bf16.1k: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x4bf16.1k: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x4bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x4bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x4f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x4f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x8bf16.1k: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x8bf16.1k: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x8f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.32x32x8f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.4x4x1f32: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.4x4x1f32: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.4x4x2bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.4x4x2bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.4x4x4bf16.1k: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.4x4x4bf16.1k: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.4x4x4f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f32.4x4x4f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f64.16x16x4f64: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f64.16x16x4f64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f64.4x4x4f64: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.f64.4x4x4f64: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.16x16x16i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.16x16x16i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.16x16x32.i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.16x16x32.i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.16x16x4i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.16x16x4i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.16x16x64.i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.16x16x64.i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.32x32x16.i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.32x32x16.i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.32x32x32.i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.32x32x32.i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.32x32x4i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.32x32x4i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.32x32x8i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.32x32x8i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.4x4x4i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.i32.4x4x4i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.scale.f32.16x16x128.f8f6f4: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.scale.f32.16x16x128.f8f6f4: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.scale.f32.32x32x64.f8f6f4: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.mfma.scale.f32.32x32x64.f8f6f4: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.permlane16.swap: 'res' must be LLVM dialect-compatible struct of 32-bit signless integerand32-bit signless integer
// Unchecked: rocdl.permlane32.swap: 'res' must be LLVM dialect-compatible struct of 32-bit signless integerand32-bit signless integer
// Unchecked: rocdl.permlanex16: 'old' must be LLVM dialect-compatible type
// Unchecked: rocdl.permlanex16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.permlanex16: 'src0' must be LLVM dialect-compatible type
// Unchecked: rocdl.permlanex16: 'src1' must be LLVM dialect-compatible type
// Unchecked: rocdl.permlanex16: 'src2' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.cmpswap: 'cmp' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.cmpswap: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.cmpswap: 'rsrc' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.cmpswap: 'src' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fadd: 'aux' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fadd: 'offset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fadd: 'rsrc' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fadd: 'soffset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fadd: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fmax: 'aux' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fmax: 'offset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fmax: 'rsrc' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fmax: 'soffset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.fmax: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.smax: 'aux' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.smax: 'offset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.smax: 'rsrc' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.smax: 'soffset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.smax: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.umin: 'aux' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.umin: 'offset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.umin: 'rsrc' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.umin: 'soffset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.atomic.umin: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.load: 'aux' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.load: 'offset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.load: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.load: 'rsrc' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.load: 'soffset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.store: 'aux' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.store: 'offset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.store: 'rsrc' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.store: 'soffset' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.buffer.store: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.atomic.cmpswap: 'cmp' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.atomic.cmpswap: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.atomic.cmpswap: 'src' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.atomic.fadd: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.atomic.fmax: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.atomic.smax: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.atomic.umin: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.load: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.raw.ptr.buffer.store: 'vdata' must be LLVM dialect-compatible type
// Unchecked: rocdl.readfirstlane: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.readfirstlane: 'src' must be LLVM dialect-compatible type
// Unchecked: rocdl.readlane: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.readlane: 'src0' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x128.bf8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x128.bf8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x128.bf8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x128.bf8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x128.fp8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x128.fp8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x128.fp8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x128.fp8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x32.bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x32.bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x32.f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x32.f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.bf8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.bf8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.bf8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.bf8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.fp8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.fp8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.fp8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.16x16x64.fp8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x16.bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x16.bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x16.f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x16.f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.bf16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.bf16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.bf8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.bf8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.bf8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.bf8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.f16: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.f16: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.fp8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.fp8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.fp8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x32.fp8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x64.bf8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x64.bf8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x64.bf8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x64.bf8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x64.fp8.bf8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x64.fp8.bf8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x64.fp8.fp8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.f32.32x32x64.fp8.fp8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.i32.16x16x128.i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.i32.16x16x128.i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.i32.16x16x64.i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.i32.16x16x64.i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.i32.32x32x32.i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.i32.32x32x32.i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.i32.32x32x64.i8: 'args' must be LLVM dialect-compatible type
// Unchecked: rocdl.smfmac.i32.32x32x64.i8: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.update.dpp: 'old' must be LLVM dialect-compatible type
// Unchecked: rocdl.update.dpp: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.update.dpp: 'src' must be LLVM dialect-compatible type
// Unchecked: rocdl.wavefrontsize: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.wmma.bf16.16x16x16.bf16: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.bf16.16x16x16.bf16: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.bf16.16x16x16.bf16: 'c' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.bf16.16x16x16.bf16: 'res' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.bf16.16x16x32.bf16: 'a' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.bf16.16x16x32.bf16: 'b' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.bf16.16x16x32.bf16: 'c' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.bf16.16x16x32.bf16: 'res' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.bf16f32.16x16x32.bf16: 'a' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.bf16f32.16x16x32.bf16: 'b' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.bf16f32.16x16x32.bf16: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.bf16f32.16x16x32.bf16: 'res' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.f16.16x16x128.bf8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x128.bf8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x128.bf8_bf8: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x128.bf8_bf8: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x128.bf8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x128.bf8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x128.bf8_fp8: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x128.bf8_fp8: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x128.fp8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x128.fp8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x128.fp8_bf8: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x128.fp8_bf8: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x128.fp8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x128.fp8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x128.fp8_fp8: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x128.fp8_fp8: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x16.f16: 'a' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x16.f16: 'b' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x16.f16: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x16.f16: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x32.f16: 'a' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x32.f16: 'b' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x32.f16: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x32.f16: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x64.bf8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x64.bf8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x64.bf8_bf8: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x64.bf8_bf8: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x64.bf8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x64.bf8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x64.bf8_fp8: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x64.bf8_fp8: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x64.fp8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x64.fp8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x64.fp8_bf8: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x64.fp8_bf8: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x64.fp8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x64.fp8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f16.16x16x64.fp8_fp8: 'c' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f16.16x16x64.fp8_fp8: 'res' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f32.16x16x128.bf8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x128.bf8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x128.bf8_bf8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x128.bf8_bf8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x128.bf8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x128.bf8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x128.bf8_fp8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x128.bf8_fp8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x128.fp8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x128.fp8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x128.fp8_bf8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x128.fp8_bf8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x128.fp8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x128.fp8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x128.fp8_fp8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x128.fp8_fp8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.bf16: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.bf16: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.bf16: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.bf16: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.bf8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.bf8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.bf8_bf8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.bf8_bf8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.bf8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.bf8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.bf8_fp8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.bf8_fp8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.f16: 'a' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.f16: 'b' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.f16: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.f16: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.fp8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.fp8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.fp8_bf8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.fp8_bf8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.fp8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.fp8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x16.fp8_fp8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x16.fp8_fp8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x32.bf16: 'a' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.f32.16x16x32.bf16: 'b' must be bfloat16 type or LLVM dialect-compatible vector of bfloat16 type
// Unchecked: rocdl.wmma.f32.16x16x32.bf16: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x32.bf16: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x32.f16: 'a' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f32.16x16x32.f16: 'b' must be 16-bit float or LLVM dialect-compatible vector of 16-bit float
// Unchecked: rocdl.wmma.f32.16x16x32.f16: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x32.f16: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x4.f32: 'a' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x4.f32: 'b' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x4.f32: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x4.f32: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x64.bf8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x64.bf8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x64.bf8_bf8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x64.bf8_bf8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x64.bf8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x64.bf8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x64.bf8_fp8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x64.bf8_fp8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x64.fp8_bf8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x64.fp8_bf8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x64.fp8_bf8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x64.fp8_bf8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x64.fp8_fp8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x64.fp8_fp8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.f32.16x16x64.fp8_fp8: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.f32.16x16x64.fp8_fp8: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.i32.16x16x16.iu4: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x16.iu4: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x16.iu4: 'c' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x16.iu4: 'res' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x16.iu8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x16.iu8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x16.iu8: 'c' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x16.iu8: 'res' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x32.iu4: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x32.iu4: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x32.iu4: 'c' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x32.iu4: 'res' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x64.iu8: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x64.iu8: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x64.iu8: 'c' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.i32.16x16x64.iu8: 'res' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale.f32.16x16x128.f8f6f4: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale.f32.16x16x128.f8f6f4: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale.f32.16x16x128.f8f6f4: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.scale.f32.16x16x128.f8f6f4: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.scale.f32.32x16x128.f4: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale.f32.32x16x128.f4: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale.f32.32x16x128.f4: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.scale.f32.32x16x128.f4: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.scale16.f32.16x16x128.f8f6f4: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale16.f32.16x16x128.f8f6f4: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale16.f32.16x16x128.f8f6f4: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.scale16.f32.16x16x128.f8f6f4: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.scale16.f32.32x16x128.f4: 'a' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale16.f32.32x16x128.f4: 'b' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: rocdl.wmma.scale16.f32.32x16x128.f4: 'c' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.wmma.scale16.f32.32x16x128.f4: 'res' must be 32-bit float or LLVM dialect-compatible vector of 32-bit float
// Unchecked: rocdl.workgroup.dim.x: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.workgroup.dim.y: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.workgroup.dim.z: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.workgroup.id.x: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.workgroup.id.y: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.workgroup.id.z: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.workitem.id.x: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.workitem.id.y: 'res' must be LLVM dialect-compatible type
// Unchecked: rocdl.workitem.id.z: 'res' must be LLVM dialect-compatible type

constraint BF16 "bfloat16 type" = bf16
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
constraint F16 "16-bit float" = f16
constraint F32 "32-bit float" = f32
constraint I1 "1-bit signless integer" = i1
constraint I16 "16-bit signless integer" = i16
constraint I16Attr "16-bit signless integer attribute" = int(i16)
constraint I1Attr "1-bit signless integer attribute" = int(i1)
constraint I32 "32-bit signless integer" = i32
constraint I32Attr "32-bit signless integer attribute" = int(i32)
constraint I64 "64-bit signless integer" = i64
constraint LLVM_AliasScopeArrayAttr "LLVM dialect alias scope array" = array(#llvm.alias_scope)
constraint LLVM_AnyFloat "floating point LLVM type" = float | !llvm.ppc_fp128
constraint LLVM_AnyPointer "LLVM pointer type" = !llvm.ptr
constraint LLVM_ConstantRangeAttr "A range of two integers, corresponding to LLVM's ConstantRange" = #llvm.constant_range
constraint LLVM_TBAATagArrayAttr "LLVM dialect TBAA tag metadata array" = array(#llvm.tbaa_tag)
constraint LLVM_Type "LLVM dialect-compatible type" = unchecked & not(index | tensor | memref | complex | tuple | function)
constraint ROCDLBufferLDS "LLVM pointer in address space 3" = !llvm.ptr & is("!llvm.ptr<3>")
constraint ROCDLBufferRsrc "LLVM pointer in address space 8" = !llvm.ptr & is("!llvm.ptr<8>")
constraint ROCDLGlobalBuffer "LLVM pointer in address space 1" = !llvm.ptr & is("!llvm.ptr<1>")
constraint ROCDL_V16BF16Type "fixed-length vector of bfloat16 type values of length 16" = vector & not(scalable) & element(bf16) & size(16) & is("vector<16xbf16>")
constraint ROCDL_V16F16Type "fixed-length vector of 16-bit float values of length 16" = vector & not(scalable) & element(f16) & size(16) & is("vector<16xf16>")
constraint ROCDL_V16F32Type "fixed-length vector of 32-bit float values of length 16" = vector & not(scalable) & element(f32) & size(16) & is("vector<16xf32>")
constraint ROCDL_V2BF16Type "fixed-length vector of bfloat16 type values of length 2" = vector & not(scalable) & element(bf16) & size(2) & is("vector<2xbf16>")
constraint ROCDL_V2F16Type "fixed-length vector of 16-bit float values of length 2" = vector & not(scalable) & element(f16) & size(2) & is("vector<2xf16>")
constraint ROCDL_V2F32Type "fixed-length vector of 32-bit float values of length 2" = vector & not(scalable) & element(f32) & size(2) & is("vector<2xf32>")
constraint ROCDL_V2I16Type "fixed-length vector of 16-bit signless integer values of length 2" = vector & not(scalable) & element(i16) & size(2) & is("vector<2xi16>")
constraint ROCDL_V2I32Type "fixed-length vector of 32-bit signless integer values of length 2" = vector & not(scalable) & element(i32) & size(2) & is("vector<2xi32>")
constraint ROCDL_V32BF16Type "fixed-length vector of bfloat16 type values of length 32" = vector & not(scalable) & element(bf16) & size(32) & is("vector<32xbf16>")
constraint ROCDL_V32F16Type "fixed-length vector of 16-bit float values of length 32" = vector & not(scalable) & element(f16) & size(32) & is("vector<32xf16>")
constraint ROCDL_V32F32Type "fixed-length vector of 32-bit float values of length 32" = vector & not(scalable) & element(f32) & size(32) & is("vector<32xf32>")
constraint ROCDL_V3I32Type "fixed-length vector of 32-bit signless integer values of length 3" = vector & not(scalable) & element(i32) & size(3) & is("vector<3xi32>")
constraint ROCDL_V4I32Type "fixed-length vector of 32-bit signless integer values of length 4" = vector & not(scalable) & element(i32) & size(4) & is("vector<4xi32>")
constraint ROCDL_V6I32Type "fixed-length vector of 32-bit signless integer values of length 6" = vector & not(scalable) & element(i32) & size(6) & is("vector<6xi32>")
constraint ROCDL_V8BF16Type "fixed-length vector of bfloat16 type values of length 8" = vector & not(scalable) & element(bf16) & size(8) & is("vector<8xbf16>")
constraint ROCDL_V8F16Type "fixed-length vector of 16-bit float values of length 8" = vector & not(scalable) & element(f16) & size(8) & is("vector<8xf16>")
constraint ROCDL_V8F32Type "fixed-length vector of 32-bit float values of length 8" = vector & not(scalable) & element(f32) & size(8) & is("vector<8xf32>")
constraint ROCDL_V8I32Type "fixed-length vector of 32-bit signless integer values of length 8" = vector & not(scalable) & element(i32) & size(8) & is("vector<8xi32>")

attr target
  parameter O: integer default 2
  parameter triple: string default "amdgcn-amd-amdhsa"
  parameter chip: string default "gfx900"
  parameter features: string default ""
  parameter abi: string default "600"
  parameter flags: optional attribute
  parameter link: optional attribute
  format (`<` struct($O, $triple, $chip, $features, $abi, $flags, $link)^ `>`)?

op ballot
  operand pred: I1
  result res: LLVM_Type
  format $pred attr-dict `:` type($res)

op barrier
  format attr-dict

op cluster.id.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op cluster.id.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op cluster.id.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op cluster.load.async.to.lds.b128
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute offset: I32Attr
  attribute cpol: I32Attr
  operand mask: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $offset `,` $cpol `,` $mask
    attr-dict `:` qualified(type($globalPtr)) `,` qualified(type($ldsPtr))

op cluster.load.async.to.lds.b32
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute offset: I32Attr
  attribute cpol: I32Attr
  operand mask: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $offset `,` $cpol `,` $mask
    attr-dict `:` qualified(type($globalPtr)) `,` qualified(type($ldsPtr))

op cluster.load.async.to.lds.b64
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute offset: I32Attr
  attribute cpol: I32Attr
  operand mask: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $offset `,` $cpol `,` $mask
    attr-dict `:` qualified(type($globalPtr)) `,` qualified(type($ldsPtr))

op cluster.load.async.to.lds.b8
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute offset: I32Attr
  attribute cpol: I32Attr
  operand mask: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $offset `,` $cpol `,` $mask
    attr-dict `:` qualified(type($globalPtr)) `,` qualified(type($ldsPtr))

op cos
  operand arg: LLVM_AnyFloat
  result res: LLVM_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg qualified(type($arg)) attr-dict `->` qualified(type($res))

op cvt.f32.bf8
  operand srcA: I32
  attribute byteSel: I32Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $srcA `[` $byteSel `]` `:` type($res)

op cvt.f32.fp8
  operand srcA: I32
  attribute byteSel: I32Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $srcA `[` $byteSel `]` `:` type($res)

op cvt.pk.bf8.f32
  operand srcA: F32
  operand srcB: F32
  operand old: I32
  attribute wordSel: I1Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $srcA `,` $srcB `->` $old `[` $wordSel `]` `:` type($res)

op cvt.pk.f32.bf8
  operand src: I32
  attribute wordSel: I1Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $wordSel `]` `:` type($res)

op cvt.pk.f32.fp8
  operand src: I32
  attribute wordSel: I1Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $wordSel `]` `:` type($res)

op cvt.pk.fp8.f32
  operand srcA: F32
  operand srcB: F32
  operand old: I32
  attribute wordSel: I1Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $srcA `,` $srcB `->` $old `[` $wordSel `]` `:` type($res)

op cvt.pkrtz
  operand srcA: F32
  operand srcB: F32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $srcA `,` $srcB `:` type($res)

op cvt.scale.pk16.bf16.bf6
  operand src: ROCDL_V3I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V16BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk16.bf16.fp6
  operand src: ROCDL_V3I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V16BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk16.f16.bf6
  operand src: ROCDL_V3I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V16F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk16.f16.fp6
  operand src: ROCDL_V3I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V16F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk16.f32.bf6
  operand src: ROCDL_V3I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V16F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk16.f32.fp6
  operand src: ROCDL_V3I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V16F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.bf16.bf8
  operand src: ROCDL_V2I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.bf16.fp4
  operand src: I32
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.bf16.fp8
  operand src: ROCDL_V2I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.f16.bf8
  operand src: ROCDL_V2I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.f16.fp4
  operand src: I32
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.f16.fp8
  operand src: ROCDL_V2I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.f32.bf8
  operand src: ROCDL_V2I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.f32.fp4
  operand src: I32
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scale.pk8.f32.fp8
  operand src: ROCDL_V2I32Type
  operand scale: I32
  attribute scaleSel: I32Attr
  result res: ROCDL_V8F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `[` $scaleSel `]` `:` type($res)

op cvt.scalef32.2xpk16.bf6.f32
  operand src0: ROCDL_V16F32Type
  operand src1: ROCDL_V16F32Type
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $src1 `,` $scale `:` type($res)

op cvt.scalef32.2xpk16.fp6.f32
  operand src0: ROCDL_V16F32Type
  operand src1: ROCDL_V16F32Type
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $src1 `,` $scale `:` type($res)

op cvt.scalef32.f16.bf8
  operand oldVdst: ROCDL_V2F16Type
  operand src: I32
  operand scale: F32
  attribute srcSelIndex: I32Attr
  attribute dstLoHiSel: I1Attr
  result res: ROCDL_V2F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcSelIndex `]` `,` $scale `->` $oldVdst `[` $dstLoHiSel `]` `:` type($res)

op cvt.scalef32.f16.fp8
  operand oldVdst: ROCDL_V2F16Type
  operand src: I32
  operand scale: F32
  attribute srcSelIndex: I32Attr
  attribute dstLoHiSel: I1Attr
  result res: ROCDL_V2F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcSelIndex `]` `,` $scale `->` $oldVdst `[` $dstLoHiSel `]` `:` type($res)

op cvt.scalef32.f32.bf8
  operand src: I32
  operand scale: F32
  attribute srcSelIndex: I32Attr
  result res: F32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcSelIndex `]` `,` $scale `:` type($res)

op cvt.scalef32.f32.fp8
  operand src: I32
  operand scale: F32
  attribute srcSelIndex: I32Attr
  result res: F32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcSelIndex `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.bf16.bf8
  operand src: I32
  operand scale: F32
  attribute srcLoHiSel: I1Attr
  result res: ROCDL_V2BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcLoHiSel `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.bf16.fp4
  operand src: I32
  operand scale: F32
  attribute srcSelIndex: I32Attr
  result res: ROCDL_V2BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcSelIndex `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.bf16.fp8
  operand src: I32
  operand scale: F32
  attribute srcLoHiSel: I1Attr
  result res: ROCDL_V2BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcLoHiSel `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.bf8.bf16
  operand oldVdst: ROCDL_V2I16Type
  operand src0: ROCDL_V2BF16Type
  operand scale: F32
  attribute dstLoHiSel: I1Attr
  result res: ROCDL_V2I16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $scale `->` $oldVdst `[` $dstLoHiSel `]` `:` type($res)

op cvt.scalef32.pk.bf8.f16
  operand oldVdst: ROCDL_V2I16Type
  operand src0: ROCDL_V2F16Type
  operand scale: F32
  attribute dstLoHiSel: I1Attr
  result res: ROCDL_V2I16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $scale `->` $oldVdst `[` $dstLoHiSel `]` `:` type($res)

op cvt.scalef32.pk.bf8.f32
  operand oldVdst: ROCDL_V2I16Type
  operand src0: F32
  operand src1: F32
  operand scale: F32
  attribute dstLoHiSel: I1Attr
  result res: ROCDL_V2I16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict  $src0 `,` $src1 `,` $scale `->` $oldVdst `[` $dstLoHiSel `]` `:` type($res)

op cvt.scalef32.pk.f16.bf8
  operand src: I32
  operand scale: F32
  attribute srcLoHiSel: I1Attr
  result res: ROCDL_V2F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcLoHiSel `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.f16.fp4
  operand src: I32
  operand scale: F32
  attribute srcSelIndex: I32Attr
  result res: ROCDL_V2F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcSelIndex `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.f16.fp8
  operand src: I32
  operand scale: F32
  attribute srcLoHiSel: I1Attr
  result res: ROCDL_V2F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcLoHiSel `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.f32.bf8
  operand src: I32
  operand scale: F32
  attribute srcLoHiSel: I1Attr
  result res: ROCDL_V2F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcLoHiSel `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.f32.fp4
  operand src: I32
  operand scale: F32
  attribute srcSelIndex: I32Attr
  result res: ROCDL_V2F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcSelIndex `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.f32.fp8
  operand src: I32
  operand scale: F32
  attribute srcLoHiSel: I1Attr
  result res: ROCDL_V2F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `[` $srcLoHiSel `]` `,` $scale `:` type($res)

op cvt.scalef32.pk.fp4.bf16
  operand oldVdst: I32
  operand src: ROCDL_V2BF16Type
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.pk.fp4.f16
  operand oldVdst: I32
  operand src: ROCDL_V2F16Type
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.pk.fp4.f32
  operand oldVdst: I32
  operand src0: F32
  operand src1: F32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $src1 `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.pk.fp8.bf16
  operand oldVdst: ROCDL_V2I16Type
  operand src0: ROCDL_V2BF16Type
  operand scale: F32
  attribute dstLoHiSel: I1Attr
  result res: ROCDL_V2I16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $scale `->` $oldVdst `[` $dstLoHiSel `]` `:` type($res)

op cvt.scalef32.pk.fp8.f16
  operand oldVdst: ROCDL_V2I16Type
  operand src0: ROCDL_V2F16Type
  operand scale: F32
  attribute dstLoHiSel: I1Attr
  result res: ROCDL_V2I16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $scale `->` $oldVdst `[` $dstLoHiSel `]` `:` type($res)

op cvt.scalef32.pk.fp8.f32
  operand oldVdst: ROCDL_V2I16Type
  operand src0: F32
  operand src1: F32
  operand scale: F32
  attribute dstLoHiSel: I1Attr
  result res: ROCDL_V2I16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict  $src0 `,` $src1 `,` $scale `->` $oldVdst `[` $dstLoHiSel `]` `:` type($res)

op cvt.scalef32.pk16.bf6.bf16
  operand src: ROCDL_V16BF16Type
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk16.bf6.f16
  operand src: ROCDL_V16F16Type
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk16.bf6.f32
  operand src: ROCDL_V16F32Type
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk16.fp6.bf16
  operand src: ROCDL_V16BF16Type
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk16.fp6.f16
  operand src: ROCDL_V16F16Type
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk16.fp6.f32
  operand src: ROCDL_V16F32Type
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.bf16.bf6
  operand src: ROCDL_V6I32Type
  operand scale: F32
  result res: ROCDL_V32BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.bf16.fp6
  operand src: ROCDL_V6I32Type
  operand scale: F32
  result res: ROCDL_V32BF16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.bf6.bf16
  operand src: ROCDL_V32BF16Type
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.bf6.f16
  operand src: ROCDL_V32F16Type
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.f16.bf6
  operand src: ROCDL_V6I32Type
  operand scale: F32
  result res: ROCDL_V32F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.f16.fp6
  operand src: ROCDL_V6I32Type
  operand scale: F32
  result res: ROCDL_V32F16Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.f32.bf6
  operand src: ROCDL_V6I32Type
  operand scale: F32
  result res: ROCDL_V32F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.f32.fp6
  operand src: ROCDL_V6I32Type
  operand scale: F32
  result res: ROCDL_V32F32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.fp6.bf16
  operand src: ROCDL_V32BF16Type
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk32.fp6.f16
  operand src: ROCDL_V32F16Type
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.bf8.bf16
  operand src: ROCDL_V8BF16Type
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.bf8.f16
  operand src: ROCDL_V8F16Type
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.bf8.f32
  operand src: ROCDL_V8F32Type
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.fp4.bf16
  operand src: ROCDL_V8BF16Type
  operand scale: F32
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.fp4.f16
  operand src: ROCDL_V8F16Type
  operand scale: F32
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.fp4.f32
  operand src: ROCDL_V8F32Type
  operand scale: F32
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.fp8.bf16
  operand src: ROCDL_V8BF16Type
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.fp8.f16
  operand src: ROCDL_V8F16Type
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.pk8.fp8.f32
  operand src: ROCDL_V8F32Type
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $scale `:` type($res)

op cvt.scalef32.sr.bf8.bf16
  operand oldVdst: I32
  operand src0: BF16
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.bf8.f16
  operand oldVdst: I32
  operand src0: F16
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.bf8.f32
  operand oldVdst: I32
  operand src0: F32
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.fp8.bf16
  operand oldVdst: I32
  operand src0: BF16
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.fp8.f16
  operand oldVdst: I32
  operand src0: F16
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.fp8.f32
  operand oldVdst: I32
  operand src0: F32
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src0 `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.pk.fp4.bf16
  operand oldVdst: I32
  operand src: ROCDL_V2BF16Type
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.pk.fp4.f16
  operand oldVdst: I32
  operand src: ROCDL_V2F16Type
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.pk.fp4.f32
  operand oldVdst: I32
  operand src: ROCDL_V2F32Type
  operand seed: I32
  operand scale: F32
  attribute dstSelIndex: I32Attr
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `->` $oldVdst `[` $dstSelIndex `]` `:` type($res)

op cvt.scalef32.sr.pk16.bf6.bf16
  operand src: ROCDL_V16BF16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk16.bf6.f16
  operand src: ROCDL_V16F16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk16.bf6.f32
  operand src: ROCDL_V16F32Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk16.fp6.bf16
  operand src: ROCDL_V16BF16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk16.fp6.f16
  operand src: ROCDL_V16F16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk16.fp6.f32
  operand src: ROCDL_V16F32Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V3I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk32.bf6.bf16
  operand src: ROCDL_V32BF16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk32.bf6.f16
  operand src: ROCDL_V32F16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk32.bf6.f32
  operand src: ROCDL_V32F32Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk32.fp6.bf16
  operand src: ROCDL_V32BF16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk32.fp6.f16
  operand src: ROCDL_V32F16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk32.fp6.f32
  operand src: ROCDL_V32F32Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V6I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.bf8.bf16
  operand src: ROCDL_V8BF16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.bf8.f16
  operand src: ROCDL_V8F16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.bf8.f32
  operand src: ROCDL_V8F32Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.fp4.bf16
  operand src: ROCDL_V8BF16Type
  operand seed: I32
  operand scale: F32
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.fp4.f16
  operand src: ROCDL_V8F16Type
  operand seed: I32
  operand scale: F32
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.fp4.f32
  operand src: ROCDL_V8F32Type
  operand seed: I32
  operand scale: F32
  result res: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.fp8.bf16
  operand src: ROCDL_V8BF16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.fp8.f16
  operand src: ROCDL_V8F16Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.scalef32.sr.pk8.fp8.f32
  operand src: ROCDL_V8F32Type
  operand seed: I32
  operand scale: F32
  result res: ROCDL_V2I32Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $src `,` $seed `,` $scale `:` type($res)

op cvt.sr.bf8.f32
  operand srcA: F32
  operand srcB: I32
  operand old: I32
  attribute byteSel: I32Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $srcA `,` $srcB `->` $old `[` $byteSel `]` `:` type($res)

op cvt.sr.fp8.f32
  operand srcA: F32
  operand srcB: I32
  operand old: I32
  attribute byteSel: I32Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict $srcA `,` $srcB `->` $old `[` $byteSel `]` `:` type($res)

op ds.atomic.async.barrier.arrive.b64
  operand barrierPtr: ROCDLBufferLDS
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  writes barrierPtr
  format $barrierPtr attr-dict `:` qualified(type($barrierPtr))

op ds.atomic.barrier.arrive.rtn.b64
  operand barrierPtr: ROCDLBufferLDS
  operand val: I64
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: I64
  trait AliasAnalysisOpInterface
  reads barrierPtr
  writes barrierPtr
  format $barrierPtr `,` $val attr-dict `:` qualified(type($barrierPtr)) `,` type($val) `->` type($res)

op ds.load.tr16.b128
  operand ptr: !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 3"
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op ds.load.tr4.b64
  operand ptr: !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 3"
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op ds.load.tr6.b96
  operand ptr: !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 3"
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op ds.load.tr8.b64
  operand ptr: !llvm.ptr & is("!llvm.ptr<3>") "LLVM pointer in address space 3"
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op ds.read.tr16.b64
  operand ptr: ROCDLBufferLDS
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` type($ptr) `->` type($res)

op ds.read.tr4.b64
  operand ptr: ROCDLBufferLDS
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` type($ptr) `->` type($res)

op ds.read.tr6.b96
  operand ptr: ROCDLBufferLDS
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` type($ptr) `->` type($res)

op ds.read.tr8.b64
  operand ptr: ROCDLBufferLDS
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` type($ptr) `->` type($res)

op ds_bpermute
  operand index: I32
  operand src: I32
  result res: I32
  format $index `,` $src  attr-dict `:` `(` type($index) `,` type($src) `)` `->` type($res)

op ds_swizzle
  operand src: I32
  operand offset: I32
  result res: I32
  format $src `,` $offset  attr-dict `:` `(` type($src) `,` type($offset) `)` `->` type($res)

op exp
  operand arg: LLVM_AnyFloat
  result res: LLVM_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg qualified(type($arg)) attr-dict `->` qualified(type($res))

op exp2
  operand arg: LLVM_AnyFloat
  result res: LLVM_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg qualified(type($arg)) attr-dict `->` qualified(type($res))

op flat.prefetch
  operand ptr: !llvm.ptr & is("!llvm.ptr") "LLVM pointer in address space 0"
  attribute scope: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr `,` `scope` $scope attr-dict `:` qualified(type($ptr))

op fmed3
  operand src0: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand src1: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand src2: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(res, src0, src1, src2) "all of {res, src0, src1, src2} have same type"
  pure
  format $src0 `,` $src1 `,` $src2 attr-dict `:` type($res)

op global.load.async.to.lds.b128
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute offset: I32Attr
  attribute aux: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $offset `,` $aux
    attr-dict `:` qualified(type($globalPtr)) `,` qualified(type($ldsPtr))

op global.load.async.to.lds.b32
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute offset: I32Attr
  attribute aux: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $offset `,` $aux
    attr-dict `:` qualified(type($globalPtr)) `,` qualified(type($ldsPtr))

op global.load.async.to.lds.b64
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute offset: I32Attr
  attribute aux: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $offset `,` $aux
    attr-dict `:` qualified(type($globalPtr)) `,` qualified(type($ldsPtr))

op global.load.async.to.lds.b8
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute offset: I32Attr
  attribute aux: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $offset `,` $aux
    attr-dict `:` qualified(type($globalPtr)) `,` qualified(type($ldsPtr))

op global.load.lds
  operand globalPtr: ROCDLGlobalBuffer
  operand ldsPtr: ROCDLBufferLDS
  attribute size: I32Attr
  attribute offset: I32Attr
  attribute aux: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $size `,` $offset `,` $aux
    attr-dict

op global.load.tr.b128
  operand ptr: !llvm.ptr & is("!llvm.ptr<1>") "LLVM pointer in address space 1"
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op global.load.tr.b64
  operand ptr: !llvm.ptr & is("!llvm.ptr<1>") "LLVM pointer in address space 1"
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op global.load.tr4.b64
  operand ptr: !llvm.ptr & is("!llvm.ptr<1>") "LLVM pointer in address space 1"
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op global.load.tr6.b96
  operand ptr: !llvm.ptr & is("!llvm.ptr<1>") "LLVM pointer in address space 1"
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op global.prefetch
  operand ptr: !llvm.ptr & is("!llvm.ptr<1>") "LLVM pointer in address space 1"
  attribute scope: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads ptr
  format $ptr `,` `scope` $scope attr-dict `:` qualified(type($ptr))

op grid.dim.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op grid.dim.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op grid.dim.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op iglp.opt
  attribute variant: I32Attr
  format $variant attr-dict

op load.to.lds
  operand globalPtr: LLVM_AnyPointer
  operand ldsPtr: ROCDLBufferLDS
  attribute size: I32Attr
  attribute offset: I32Attr
  attribute aux: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads globalPtr
  writes ldsPtr
  format $globalPtr `,`  $ldsPtr `,` $size `,` $offset `,` $aux
    attr-dict `:` type($globalPtr)

op log
  operand arg: LLVM_AnyFloat
  result res: LLVM_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg qualified(type($arg)) attr-dict `->` qualified(type($res))

op make.buffer.rsrc
  operand base: LLVM_AnyPointer
  operand stride: I16
  operand numRecords: I64
  operand flags: I32
  result res: LLVM_AnyPointer
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format operands attr-dict `:` type($base) `to` type($res)

op mbcnt.hi
  operand in0: I32
  operand in1: I32
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result res: I32
  trait ArgAndResultAttrsOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $in0 `,` $in1  attr-dict `:` `(` type($in0) `,` type($in1) `)` `->` type($res)

op mbcnt.lo
  operand in0: I32
  operand in1: I32
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result res: I32
  trait ArgAndResultAttrsOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $in0 `,` $in1  attr-dict `:` `(` type($in0) `,` type($in1) `)` `->` type($res)

op mfma.f32.16x16x16bf16.1k
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x16f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x1f32
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x2bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x32.bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x32.bf8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x32.bf8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x32.f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x32.fp8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x32.fp8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x4bf16.1k
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x4f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x4f32
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x8.xf32
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.16x16x8bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x16.bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x16.bf8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x16.bf8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x16.f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x16.fp8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x16.fp8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x1f32
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x2bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x2f32
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x4.xf32
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x4bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x4bf16.1k
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x4f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x8bf16.1k
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.32x32x8f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.4x4x1f32
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.4x4x2bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.4x4x4bf16.1k
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f32.4x4x4f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f64.16x16x4f64
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.f64.4x4x4f64
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.16x16x16i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.16x16x32.i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.16x16x4i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.16x16x64.i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.32x32x16.i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.32x32x32.i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.32x32x4i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.32x32x8i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.i32.4x4x4i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.scale.f32.16x16x128.f8f6f4
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op mfma.scale.f32.32x32x64.f8f6f4
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op permlane16.swap
  operand old: I32
  operand src: I32
  attribute fi: I1Attr
  attribute boundControl: I1Attr
  result res: !llvm.struct & unchecked "LLVM dialect-compatible struct of 32-bit signless integerand32-bit signless integer"
  format attr-dict $old `,` $src `,` $fi `,` $boundControl `:` `(` type($old) `,` type($src) `)` `->` type($res)

op permlane32.swap
  operand old: I32
  operand src: I32
  attribute fi: I1Attr
  attribute boundControl: I1Attr
  result res: !llvm.struct & unchecked "LLVM dialect-compatible struct of 32-bit signless integerand32-bit signless integer"
  format attr-dict $old `,` $src `,` $fi `,` $boundControl `:` `(` type($old) `,` type($src) `)` `->` type($res)

op permlanex16
  operand old: LLVM_Type
  operand src0: LLVM_Type
  operand src1: LLVM_Type
  operand src2: LLVM_Type
  attribute fi: I1Attr
  attribute boundControl: I1Attr
  result res: LLVM_Type
  trait AllTypesMatch(res, old, src0) "all of {res, old, src0} have same type"
  trait AllTypesMatch(src1, src2) "all of {src1, src2} have same type"
  format attr-dict $old `,` $src0 `,` $src1 `,` $src2 `,` $fi `,` $boundControl `:` type($src0) `,` type($src1)

op raw.buffer.atomic.cmpswap
  operand src: LLVM_Type
  operand cmp: LLVM_Type
  operand rsrc: LLVM_Type
  operand offset: I32
  operand soffset: I32
  operand aux: I32
  result res: LLVM_Type
  trait AllTypesMatch(res, src, cmp) "all of {res, src, cmp} have same type"
  format attr-dict `(` operands `)` `:` type($res) `,` type($rsrc)

op raw.buffer.atomic.fadd
  operand vdata: LLVM_Type
  operand rsrc: LLVM_Type
  operand offset: LLVM_Type
  operand soffset: LLVM_Type
  operand aux: LLVM_Type

op raw.buffer.atomic.fmax
  operand vdata: LLVM_Type
  operand rsrc: LLVM_Type
  operand offset: LLVM_Type
  operand soffset: LLVM_Type
  operand aux: LLVM_Type

op raw.buffer.atomic.smax
  operand vdata: LLVM_Type
  operand rsrc: LLVM_Type
  operand offset: LLVM_Type
  operand soffset: LLVM_Type
  operand aux: LLVM_Type

op raw.buffer.atomic.umin
  operand vdata: LLVM_Type
  operand rsrc: LLVM_Type
  operand offset: LLVM_Type
  operand soffset: LLVM_Type
  operand aux: LLVM_Type

op raw.buffer.load
  operand rsrc: LLVM_Type
  operand offset: LLVM_Type
  operand soffset: LLVM_Type
  operand aux: LLVM_Type
  result res: LLVM_Type

op raw.buffer.store
  operand vdata: LLVM_Type
  operand rsrc: LLVM_Type
  operand offset: LLVM_Type
  operand soffset: LLVM_Type
  operand aux: LLVM_Type

op raw.ptr.buffer.atomic.cmpswap
  operand src: LLVM_Type
  operand cmp: LLVM_Type
  operand rsrc: ROCDLBufferRsrc
  operand offset: I32
  operand soffset: I32
  operand aux: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  trait AllTypesMatch(res, src, cmp) "all of {res, src, cmp} have same type"
  reads rsrc
  writes rsrc
  format operands attr-dict `:` type($res)

op raw.ptr.buffer.atomic.fadd
  operand vdata: LLVM_Type
  operand rsrc: ROCDLBufferRsrc
  operand offset: I32
  operand soffset: I32
  operand aux: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads rsrc
  writes rsrc
  format operands attr-dict `:` type($vdata)

op raw.ptr.buffer.atomic.fmax
  operand vdata: LLVM_Type
  operand rsrc: ROCDLBufferRsrc
  operand offset: I32
  operand soffset: I32
  operand aux: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads rsrc
  writes rsrc
  format operands attr-dict `:` type($vdata)

op raw.ptr.buffer.atomic.smax
  operand vdata: LLVM_Type
  operand rsrc: ROCDLBufferRsrc
  operand offset: I32
  operand soffset: I32
  operand aux: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads rsrc
  writes rsrc
  format operands attr-dict `:` type($vdata)

op raw.ptr.buffer.atomic.umin
  operand vdata: LLVM_Type
  operand rsrc: ROCDLBufferRsrc
  operand offset: I32
  operand soffset: I32
  operand aux: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads rsrc
  writes rsrc
  format operands attr-dict `:` type($vdata)

op raw.ptr.buffer.load
  operand rsrc: ROCDLBufferRsrc
  operand offset: I32
  operand soffset: I32
  operand aux: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_Type
  trait AliasAnalysisOpInterface
  reads rsrc
  format operands attr-dict `:` type($res)

op raw.ptr.buffer.load.lds
  operand rsrc: ROCDLBufferRsrc
  operand ldsPtr: ROCDLBufferLDS
  operand size: I32
  operand voffset: I32
  operand soffset: I32
  operand offset: I32
  operand aux: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  reads rsrc
  writes ldsPtr
  format operands attr-dict

op raw.ptr.buffer.store
  operand vdata: LLVM_Type
  operand rsrc: ROCDLBufferRsrc
  operand offset: I32
  operand soffset: I32
  operand aux: I32
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  writes rsrc
  format operands attr-dict `:` type($vdata)

op rcp
  operand arg: LLVM_AnyFloat
  result res: LLVM_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg qualified(type($arg)) attr-dict `->` qualified(type($res))

op readfirstlane
  operand src: LLVM_Type
  result res: LLVM_Type
  trait AllTypesMatch(res, src) "all of {res, src} have same type"
  format $src attr-dict `:` type($res)

op readlane
  operand src0: LLVM_Type
  operand src1: I32
  result res: LLVM_Type
  trait AllTypesMatch(res, src0) "all of {res, src0} have same type"
  format $src0 `,` $src1  attr-dict `:` `(` type($src0) `,` type($src1) `)` `->` type($res)

op s.barrier
  format attr-dict

op s.barrier.init
  operand ptr: ROCDLBufferLDS
  attribute memberCnt: I32Attr
  format $ptr `member_cnt` `=` $memberCnt attr-dict `:` qualified(type($ptr))

op s.barrier.join
  operand ptr: ROCDLBufferLDS
  format $ptr attr-dict `:` qualified(type($ptr))

op s.barrier.leave
  attribute id: I16Attr
  format `id` `=` $id attr-dict

op s.barrier.signal
  attribute id: I32Attr
  format `id` `=` $id attr-dict

op s.barrier.signal.isfirst
  attribute id: I32Attr
  result res: I1
  format `id` `=` $id attr-dict `->` type($res)

op s.barrier.signal.var
  operand ptr: ROCDLBufferLDS
  attribute memberCnt: I32Attr
  format $ptr `member_cnt` `=` $memberCnt attr-dict `:` qualified(type($ptr))

op s.barrier.wait
  attribute id: I16Attr
  format `id` `=` $id attr-dict

op s.get.barrier.state
  attribute id: I32Attr
  result res: I32
  format `id` `=` $id attr-dict `->` type($res)

op s.get.named.barrier.state
  operand ptr: ROCDLBufferLDS
  result res: I32
  format $ptr attr-dict `:` qualified(type($ptr)) `->` type($res)

op s.nop
  attribute count: I16Attr
  format attr-dict $count

op s.setprio
  attribute priority: I16Attr
  format $priority attr-dict

op s.sleep
  attribute count: I32Attr
  format attr-dict $count

op s.wait.asynccnt
  attribute count: I16Attr
  format $count attr-dict

op s.wait.dscnt
  attribute count: I16Attr
  format $count attr-dict

op s.wait.expcnt
  attribute count: I16Attr
  format $count attr-dict

op s.wait.loadcnt
  attribute count: I16Attr
  format $count attr-dict

op s.wait.storecnt
  attribute count: I16Attr
  format $count attr-dict

op s.wait.tensorcnt
  attribute count: I16Attr
  format $count attr-dict

op s.waitcnt
  attribute bitfield: I32Attr
  format attr-dict $bitfield

op s.wakeup.barrier
  operand ptr: ROCDLBufferLDS
  format $ptr attr-dict `:` qualified(type($ptr))

op sched.barrier
  attribute mask: I32Attr
  format $mask attr-dict

op sched.group.barrier
  attribute mask: I32Attr
  attribute size: I32Attr
  attribute groupId: I32Attr
  format $mask `,` $size `,` $groupId attr-dict

op sin
  operand arg: LLVM_AnyFloat
  result res: LLVM_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg qualified(type($arg)) attr-dict `->` qualified(type($res))

op smfmac.f32.16x16x128.bf8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x128.bf8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x128.fp8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x128.fp8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x32.bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x32.f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x64.bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x64.bf8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x64.bf8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x64.f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x64.fp8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.16x16x64.fp8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x16.bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x16.f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x32.bf16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x32.bf8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x32.bf8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x32.f16
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x32.fp8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x32.fp8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x64.bf8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x64.bf8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x64.fp8.bf8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.f32.32x32x64.fp8.fp8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.i32.16x16x128.i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.i32.16x16x64.i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.i32.32x32x32.i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op smfmac.i32.32x32x64.i8
  operand args: variadic LLVM_Type
  result res: LLVM_Type
  format $args attr-dict `:` functional-type($args, $res)

op sqrt
  operand arg: LLVM_AnyFloat
  result res: LLVM_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg qualified(type($arg)) attr-dict `->` qualified(type($res))

op tanh
  operand arg: LLVM_AnyFloat
  result res: LLVM_AnyFloat
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg qualified(type($arg)) attr-dict `->` qualified(type($res))

op tensor.load.to.lds
  operand dgroup0: ROCDL_V4I32Type
  operand dgroup1: ROCDL_V8I32Type
  operand dgroup2: ROCDL_V4I32Type
  operand dgroup3: ROCDL_V4I32Type
  attribute cachePolicy: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  format attr-dict operands `cachepolicy` $cachePolicy `:` type($dgroup0) `,` type($dgroup1)

op tensor.load.to.lds.d2
  operand dgroup0: ROCDL_V4I32Type
  operand dgroup1: ROCDL_V8I32Type
  attribute cachePolicy: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  format attr-dict operands `cachepolicy` $cachePolicy `:` type($dgroup0) `,` type($dgroup1)

op tensor.store.from.lds
  operand dgroup0: ROCDL_V4I32Type
  operand dgroup1: ROCDL_V8I32Type
  operand dgroup2: ROCDL_V4I32Type
  operand dgroup3: ROCDL_V4I32Type
  attribute cachePolicy: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  format attr-dict operands `cachepolicy` $cachePolicy `:` type($dgroup0) `,` type($dgroup1)

op tensor.store.from.lds.d2
  operand dgroup0: ROCDL_V4I32Type
  operand dgroup1: ROCDL_V8I32Type
  attribute cachePolicy: I32Attr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AliasAnalysisOpInterface
  format attr-dict operands `cachepolicy` $cachePolicy `:` type($dgroup0) `,` type($dgroup1)

op update.dpp
  operand old: LLVM_Type
  operand src: LLVM_Type
  attribute dppCtrl: I32Attr
  attribute rowMask: I32Attr
  attribute bankMask: I32Attr
  attribute boundCtrl: I1Attr
  result res: LLVM_Type
  trait AllTypesMatch(res, src, old) "all of {res, src, old} have same type"
  format attr-dict $old `,` $src `with` $dppCtrl `,` $rowMask `,` $bankMask `,` $boundCtrl `:` type($src)

op wavefrontsize
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op wmma.bf16.16x16x16.bf16
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute opsel: I1Attr default 0 : i1
  result res: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.bf16.16x16x32.bf16
  attribute signA: I1Attr default 0 : i1
  operand a: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  attribute signB: I1Attr default 0 : i1
  operand b: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  attribute modC: I16Attr default 0 : i16
  operand c: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.bf16f32.16x16x32.bf16
  attribute signA: I1Attr default 0 : i1
  operand a: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  attribute signB: I1Attr default 0 : i1
  operand b: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x128.bf8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x128.bf8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x128.fp8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x128.fp8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x16.f16
  operand a: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  operand b: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute opsel: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x32.f16
  attribute signA: I1Attr default 0 : i1
  operand a: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute signB: I1Attr default 0 : i1
  operand b: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x64.bf8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x64.bf8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x64.fp8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f16.16x16x64.fp8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x128.bf8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x128.bf8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x128.fp8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x128.fp8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x16.bf16
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x16.bf8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x16.bf8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x16.f16
  operand a: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  operand b: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x16.fp8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x16.fp8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x32.bf16
  attribute signA: I1Attr default 0 : i1
  operand a: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  attribute signB: I1Attr default 0 : i1
  operand b: bf16 | vector & rank(1) & unchecked & element(bf16) "bfloat16 type or LLVM dialect-compatible vector of bfloat16 type"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x32.f16
  attribute signA: I1Attr default 0 : i1
  operand a: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute signB: I1Attr default 0 : i1
  operand b: f16 | vector & rank(1) & unchecked & element(f16) "16-bit float or LLVM dialect-compatible vector of 16-bit float"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x4.f32
  attribute signA: I1Attr default 0 : i1
  operand a: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute signB: I1Attr default 0 : i1
  operand b: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x64.bf8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x64.bf8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x64.fp8_bf8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.f32.16x16x64.fp8_fp8
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.i32.16x16x16.iu4
  attribute signA: I1Attr default 0 : i1
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute signB: I1Attr default 0 : i1
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute clamp: I1Attr default 0 : i1
  result res: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.i32.16x16x16.iu8
  attribute signA: I1Attr default 0 : i1
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute signB: I1Attr default 0 : i1
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute clamp: I1Attr default 0 : i1
  result res: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.i32.16x16x32.iu4
  attribute signA: I1Attr default 0 : i1
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute signB: I1Attr default 0 : i1
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute clamp: I1Attr default 0 : i1
  result res: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.i32.16x16x64.iu8
  attribute signA: I1Attr default 0 : i1
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute signB: I1Attr default 0 : i1
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand c: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  attribute clamp: I1Attr default 0 : i1
  result res: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  format $a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)

op wmma.scale.f32.16x16x128.f8f6f4
  attribute fmtA: I32Attr default 0 : i32
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute fmtB: I32Attr default 0 : i32
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute scaleAType: I32Attr default 0 : i32
  attribute fmtScaleA: I32Attr default 0 : i32
  operand scaleA: I32
  attribute scaleBType: I32Attr default 0 : i32
  attribute fmtScaleB: I32Attr default 0 : i32
  operand scaleB: I32
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c `,` $scaleA `,` $scaleB attr-dict `:` functional-type(operands, $res)

op wmma.scale.f32.32x16x128.f4
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute scaleAType: I32Attr default 0 : i32
  attribute fmtScaleA: I32Attr default 0 : i32
  operand scaleA: I32
  attribute scaleBType: I32Attr default 0 : i32
  attribute fmtScaleB: I32Attr default 0 : i32
  operand scaleB: I32
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c `,` $scaleA `,` $scaleB attr-dict `:` functional-type(operands, $res)

op wmma.scale16.f32.16x16x128.f8f6f4
  attribute fmtA: I32Attr default 0 : i32
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute fmtB: I32Attr default 0 : i32
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute scaleAType: I32Attr default 0 : i32
  attribute fmtScaleA: I32Attr default 0 : i32
  operand scaleA: I64
  attribute scaleBType: I32Attr default 0 : i32
  attribute fmtScaleB: I32Attr default 0 : i32
  operand scaleB: I64
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c `,` $scaleA `,` $scaleB attr-dict `:` functional-type(operands, $res)

op wmma.scale16.f32.32x16x128.f4
  operand a: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  operand b: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  attribute modC: I16Attr default 0 : i16
  operand c: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  attribute scaleAType: I32Attr default 0 : i32
  attribute fmtScaleA: I32Attr default 0 : i32
  operand scaleA: I64
  attribute scaleBType: I32Attr default 0 : i32
  attribute fmtScaleB: I32Attr default 0 : i32
  operand scaleB: I64
  attribute reuseA: I1Attr default 0 : i1
  attribute reuseB: I1Attr default 0 : i1
  result res: f32 | vector & rank(1) & unchecked & element(f32) "32-bit float or LLVM dialect-compatible vector of 32-bit float"
  format $a `,` $b `,` $c `,` $scaleA `,` $scaleB attr-dict `:` functional-type(operands, $res)

op workgroup.dim.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op workgroup.dim.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op workgroup.dim.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op workgroup.id.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op workgroup.id.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op workgroup.id.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op workitem.id.x
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op workitem.id.y
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)

op workitem.id.z
  attribute range: optional LLVM_ConstantRangeAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format (`range` $range^)? attr-dict `:` type($res)
