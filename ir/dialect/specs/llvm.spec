affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect llvm
partial

// Unchecked: llvm.add: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.add: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.add: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.addrspacecast: 'arg' must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.addrspacecast: 'res' must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.and: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.and: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.and: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.ashr: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.ashr: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.ashr: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.atomicrmw: 'res' must be floating point LLVM type or LLVM pointer type or signless integer or LLVM dialect-compatible fixed-length vector type
// Unchecked: llvm.atomicrmw: 'val' must be floating point LLVM type or LLVM pointer type or signless integer or LLVM dialect-compatible fixed-length vector type
// Unchecked: llvm.bitcast: 'arg' must be LLVM-compatible non-aggregate type
// Unchecked: llvm.bitcast: 'res' must be LLVM-compatible non-aggregate type
// Unchecked: llvm.br: 'destOperands' must be LLVM dialect-compatible type
// Unchecked: llvm.call: 'callee_operands' must be LLVM dialect-compatible type
// Unchecked: llvm.call: 'op_bundle_operands' must be LLVM dialect-compatible type
// Unchecked: llvm.call: 'result' must be LLVM dialect-compatible type
// Unchecked: llvm.call: the default of 'CConv'
// Unchecked: llvm.call: the default of 'TailCallKind'
// Unchecked: llvm.call_intrinsic: 'args' must be LLVM dialect-compatible type
// Unchecked: llvm.call_intrinsic: 'op_bundle_operands' must be LLVM dialect-compatible type
// Unchecked: llvm.call_intrinsic: 'results' must be LLVM dialect-compatible type
// Unchecked: llvm.cmpxchg: result #0 has an LLVM struct type consisting of the type of operand #2 and a bool
// Unchecked: llvm.cond_br: 'falseDestOperands' must be LLVM dialect-compatible type
// Unchecked: llvm.cond_br: 'trueDestOperands' must be LLVM dialect-compatible type
// Unchecked: llvm.extractelement: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.extractelement: 'vector' must be LLVM dialect-compatible vector type
// Unchecked: llvm.extractvalue: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.fadd: 'lhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fadd: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fadd: 'rhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fcmp: 'lhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fcmp: 'res' must be 1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.fcmp: 'rhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fdiv: 'lhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fdiv: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fdiv: 'rhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fmul: 'lhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fmul: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fmul: 'rhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fneg: 'operand' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fneg: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fpext: 'arg' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fpext: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fptosi: 'arg' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fptosi: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.fptoui: 'arg' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fptoui: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.fptrunc: 'arg' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fptrunc: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.freeze: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.freeze: 'val' must be LLVM dialect-compatible type
// Unchecked: llvm.frem: 'lhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.frem: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.frem: 'rhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fsub: 'lhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fsub: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.fsub: 'rhs' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.func: the default of 'CConv'
// Unchecked: llvm.func: the default of 'linkage'
// Unchecked: llvm.getelementptr: 'base' must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.getelementptr: 'dynamicIndices' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.getelementptr: 'res' must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.icmp: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer or LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.icmp: 'res' must be 1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.icmp: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer or LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.inline_asm: 'operands' must be LLVM dialect-compatible type
// Unchecked: llvm.inline_asm: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.inline_asm: the default of 'tail_call_kind'
// Unchecked: llvm.insertelement: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.insertelement: 'value' must be primitive LLVM type
// Unchecked: llvm.insertelement: 'vector' must be LLVM dialect-compatible vector type
// Unchecked: llvm.insertvalue: 'value' must be primitive LLVM type
// Unchecked: llvm.intr.abs: 'in' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.abs: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.acos: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.acos: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.asin: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.asin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.assume: 'op_bundle_operands' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.atan2: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.atan2: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.atan2: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.atan: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.atan: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.bitreverse: 'in' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.bitreverse: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.bswap: 'in' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.bswap: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ceil: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.ceil: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.copysign: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.copysign: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.copysign: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.coro.align: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.coro.begin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.coro.end: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.coro.free: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.coro.id: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.coro.save: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.coro.size: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.coro.suspend: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.cos: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.cos: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.cosh: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.cosh: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ctlz: 'in' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ctlz: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ctpop: 'in' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ctpop: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.cttz: 'in' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.cttz: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.dbg.declare: the default of 'locationExpr'
// Unchecked: llvm.intr.dbg.value: 'value' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.dbg.value: the default of 'locationExpr'
// Unchecked: llvm.intr.eh.typeid.for: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.exp10: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.exp10: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.exp2: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.exp2: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.exp: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.exp: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.expect.with.probability: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.expect: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.constrained.fpext: 'arg_0' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.constrained.fpext: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.constrained.fptrunc: 'arg_0' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.constrained.fptrunc: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.constrained.sitofp: 'arg_0' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.constrained.sitofp: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.constrained.uitofp: 'arg_0' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.constrained.uitofp: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.vp.strided.load: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.experimental.vp.strided.load: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.experimental.vp.strided.store: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.experimental.vp.strided.store: 'val' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.fabs: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.fabs: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.floor: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.floor: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.fma: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.fma: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.fma: 'c' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.fma: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.fmuladd: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.fmuladd: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.fmuladd: 'c' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.fmuladd: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.frexp: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.frexp: 'val' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.fshl: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.fshl: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.fshl: 'c' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.fshl: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.fshr: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.fshr: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.fshr: 'c' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.fshr: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.get.active.lane.mask: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.is.constant: 'val' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.is.fpclass: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.is.fpclass: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ldexp: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ldexp: 'val' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.llrint: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.llrint: 'val' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.llround: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.log10: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.log10: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.log2: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.log2: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.log: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.log: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.lrint: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.lrint: 'val' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.lround: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.lround: 'val' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.masked.compressstore: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.masked.compressstore: 'value' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.masked.expandload: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.masked.expandload: 'passthru' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.masked.expandload: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.masked.gather: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.masked.gather: 'pass_thru' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.masked.gather: 'ptrs' must be LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.intr.masked.gather: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.masked.load: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.masked.load: 'pass_thru' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.masked.load: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.masked.scatter: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.masked.scatter: 'ptrs' must be LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.intr.masked.scatter: 'value' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.masked.store: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.masked.store: 'value' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.matrix.column.major.load: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.matrix.column.major.store: 'matrix' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.matrix.multiply: 'lhs' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.matrix.multiply: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.matrix.multiply: 'rhs' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.matrix.transpose: 'matrix' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.matrix.transpose: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.maximum: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.maximum: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.maximum: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.maxnum: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.maxnum: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.maxnum: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.minimum: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.minimum: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.minimum: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.minnum: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.minnum: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.minnum: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.nearbyint: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.nearbyint: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.pow: 'a' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.pow: 'b' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.pow: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.powi: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.powi: 'val' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.ptrmask: 'mask' must be integer or LLVM dialect-compatible vector of integer
// Unchecked: llvm.intr.ptrmask: 'ptr' must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.intr.ptrmask: 'res' must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.intr.rint: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.rint: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.round: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.round: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.roundeven: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.roundeven: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.sadd.sat: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.sadd.sat: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.sadd.sat: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.sadd.with.overflow: 'operand_0' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.sadd.with.overflow: 'operand_1' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.sadd.with.overflow: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.scmp: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.scmp: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.scmp: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.sin: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.sin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.sincos: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.sincos: 'val' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.sinh: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.sinh: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.smax: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.smax: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.smax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.smin: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.smin: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.smin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.smul.with.overflow: 'operand_0' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.smul.with.overflow: 'operand_1' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.smul.with.overflow: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.sqrt: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.sqrt: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ssa.copy: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.sshl.sat: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.sshl.sat: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.sshl.sat: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ssub.sat: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ssub.sat: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ssub.sat: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ssub.with.overflow: 'operand_0' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ssub.with.overflow: 'operand_1' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ssub.with.overflow: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.stacksave: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.stepvector: 'res' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.tan: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.tan: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.tanh: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.tanh: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.threadlocal.address: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.trunc: 'in' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.intr.trunc: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.uadd.sat: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.uadd.sat: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.uadd.sat: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.uadd.with.overflow: 'operand_0' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.uadd.with.overflow: 'operand_1' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.uadd.with.overflow: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ucmp: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ucmp: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ucmp: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.umax: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.umax: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.umax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.umin: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.umin: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.umin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.umul.with.overflow: 'operand_0' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.umul.with.overflow: 'operand_1' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.umul.with.overflow: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.ushl.sat: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ushl.sat: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.ushl.sat: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.usub.sat: 'a' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.usub.sat: 'b' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.usub.sat: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.usub.with.overflow: 'operand_0' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.usub.with.overflow: 'operand_1' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.usub.with.overflow: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.deinterleave2: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.deinterleave2: 'vec' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vector.extract: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vector.extract: 'srcvec' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vector.extract: it is not extracting scalable from fixed-length vectors.
// Unchecked: llvm.intr.vector.extract: vectors are not bigger than 2^17 bits.
// Unchecked: llvm.intr.vector.insert: 'dstvec' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vector.insert: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vector.insert: 'srcvec' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vector.insert: it is not inserting scalable into fixed-length vectors.
// Unchecked: llvm.intr.vector.insert: vectors are not bigger than 2^17 bits.
// Unchecked: llvm.intr.vector.interleave2: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.interleave2: 'vec1' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vector.interleave2: 'vec2' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vector.interleave2: result has twice as many elements as 'vec1'
// Unchecked: llvm.intr.vector.reduce.add: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.add: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.and: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.and: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.fadd: 'input' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vector.reduce.fadd: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.fmax: 'in' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vector.reduce.fmax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.fmaximum: 'in' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vector.reduce.fmaximum: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.fmin: 'in' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vector.reduce.fmin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.fminimum: 'in' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vector.reduce.fminimum: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.fmul: 'input' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vector.reduce.fmul: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.mul: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.mul: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.or: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.or: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.smax: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.smax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.smin: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.smin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.umax: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.umax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.umin: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.umin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vector.reduce.xor: 'in' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vector.reduce.xor: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.add: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.add: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.add: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.add: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.and: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.and: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.and: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.and: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.ashr: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.ashr: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.ashr: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.ashr: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.fadd: 'lhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fadd: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fadd: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fadd: 'rhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fdiv: 'lhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fdiv: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fdiv: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fdiv: 'rhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fma: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fma: 'op1' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fma: 'op2' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fma: 'op3' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fma: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fmul: 'lhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fmul: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fmul: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fmul: 'rhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fmuladd: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fmuladd: 'op1' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fmuladd: 'op2' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fmuladd: 'op3' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fmuladd: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fneg: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fneg: 'op' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fneg: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fpext: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fpext: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fpext: 'src' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fptosi: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fptosi: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fptosi: 'src' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fptoui: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fptoui: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fptoui: 'src' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fptrunc: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fptrunc: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fptrunc: 'src' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.frem: 'lhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.frem: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.frem: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.frem: 'rhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fsub: 'lhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.fsub: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.fsub: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.fsub: 'rhs' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.inttoptr: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.inttoptr: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.inttoptr: 'src' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.load: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.load: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.lshr: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.lshr: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.lshr: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.lshr: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.merge: 'cond' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.merge: 'false_val' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vp.merge: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.merge: 'true_val' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vp.mul: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.mul: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.mul: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.mul: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.or: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.or: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.or: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.or: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.ptrtoint: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.ptrtoint: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.ptrtoint: 'src' must be LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.intr.vp.reduce.add: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.add: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.add: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.reduce.and: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.and: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.and: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.reduce.fadd: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.fadd: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.fadd: 'val' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.reduce.fmax: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.fmax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.fmax: 'val' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.reduce.fmin: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.fmin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.fmin: 'val' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.reduce.fmul: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.fmul: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.fmul: 'val' must be LLVM dialect-compatible vector of floating-point
// Unchecked: llvm.intr.vp.reduce.mul: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.mul: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.mul: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.reduce.or: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.or: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.or: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.reduce.smax: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.smax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.smax: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.reduce.smin: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.smin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.smin: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.reduce.umax: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.umax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.umax: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.reduce.umin: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.umin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.umin: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.reduce.xor: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.reduce.xor: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.reduce.xor: 'val' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.sdiv: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.sdiv: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.sdiv: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.sdiv: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.select: 'cond' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.select: 'false_val' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vp.select: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.select: 'true_val' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vp.sext: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.sext: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.sext: 'src' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.shl: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.shl: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.shl: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.shl: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.sitofp: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.sitofp: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.sitofp: 'src' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.smax: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.smax: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.smax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.smax: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.smin: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.smin: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.smin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.smin: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.srem: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.srem: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.srem: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.srem: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.store: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.store: 'val' must be LLVM dialect-compatible vector type
// Unchecked: llvm.intr.vp.sub: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.sub: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.sub: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.sub: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.trunc: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.trunc: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.trunc: 'src' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.udiv: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.udiv: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.udiv: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.udiv: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.uitofp: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.uitofp: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.uitofp: 'src' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.umax: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.umax: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.umax: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.umax: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.umin: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.umin: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.umin: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.umin: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.urem: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.urem: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.urem: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.urem: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.xor: 'lhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.xor: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.xor: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.xor: 'rhs' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vp.zext: 'mask' must be LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.intr.vp.zext: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.intr.vp.zext: 'src' must be LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.intr.vscale: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.inttoptr: 'arg' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.inttoptr: 'res' must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.invoke: 'callee_operands' must be LLVM dialect-compatible type
// Unchecked: llvm.invoke: 'normalDestOperands' must be LLVM dialect-compatible type
// Unchecked: llvm.invoke: 'op_bundle_operands' must be LLVM dialect-compatible type
// Unchecked: llvm.invoke: 'result' must be LLVM dialect-compatible type
// Unchecked: llvm.invoke: 'unwindDestOperands' must be LLVM dialect-compatible type
// Unchecked: llvm.invoke: the default of 'CConv'
// Unchecked: llvm.landingpad: 'operand_1' must be LLVM dialect-compatible type
// Unchecked: llvm.landingpad: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.load: 'res' must be LLVM type with size
// Unchecked: llvm.lshr: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.lshr: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.lshr: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.mlir.constant: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.mlir.poison: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.mlir.undef: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.mlir.zero: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.mul: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.mul: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.mul: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.or: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.or: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.or: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.ptrtoint: 'arg' must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type
// Unchecked: llvm.ptrtoint: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.resume: 'value' must be LLVM dialect-compatible type
// Unchecked: llvm.return: 'arg' must be LLVM dialect-compatible type
// Unchecked: llvm.sdiv: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.sdiv: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.sdiv: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.select: 'condition' must be 1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer
// Unchecked: llvm.select: 'falseValue' must be LLVM dialect-compatible type
// Unchecked: llvm.select: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.select: 'trueValue' must be LLVM dialect-compatible type
// Unchecked: llvm.sext: 'arg' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.sext: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.shl: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.shl: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.shl: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.shufflevector: 'res' must be LLVM dialect-compatible vector type
// Unchecked: llvm.shufflevector: 'v1' must be LLVM dialect-compatible vector type
// Unchecked: llvm.shufflevector: 'v2' must be LLVM dialect-compatible vector type
// Unchecked: llvm.sitofp: 'arg' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.sitofp: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.srem: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.srem: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.srem: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.store: 'value' must be LLVM type with size
// Unchecked: llvm.sub: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.sub: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.sub: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.trunc: 'arg' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.trunc: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.udiv: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.udiv: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.udiv: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.uitofp: 'arg' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.uitofp: 'res' must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type
// Unchecked: llvm.urem: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.urem: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.urem: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.va_arg: 'res' must be LLVM dialect-compatible type
// Unchecked: llvm.xor: 'lhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.xor: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.xor: 'rhs' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.zext: 'arg' must be signless integer or LLVM dialect-compatible vector of signless integer
// Unchecked: llvm.zext: 'res' must be signless integer or LLVM dialect-compatible vector of signless integer

constraint APIntAttr "arbitrary integer attribute" = int
constraint AnyAttr "any attribute" = any
constraint AnyFloat "floating-point" = float
constraint AnyIntElementsAttr "integer elements attribute" = dense(element(integer | index))
constraint AnyRegion "any region" = any
constraint AnySignlessInteger "signless integer" = signless
constraint AnyType "any type" = any
constraint ArrayAttr "array attribute" = array
enum AsmDialect i64 "ATT (0) or Intel (1) asm dialect" =
  att=0, intel=1
enum AtomicBinOp i64 "llvm.atomicrmw binary operations" =
  xchg=0, add=1, sub=2, _and=3, nand=4, _or=5, _xor=6, max=7, min=8, umax=9, umin=10, fadd=11, fsub=12, fmax=13, fmin=14, uinc_wrap=15, udec_wrap=16, usub_cond=17, usub_sat=18, fmaximum=19, fminimum=20
enum AtomicOrdering i64 "Atomic ordering for LLVM's memory model" =
  not_atomic=0, unordered=1, monotonic=2, acquire=4, release=5, acq_rel=6, seq_cst=7
constraint BoolAttr "bool attribute" = bool
enum CConv i64 "Calling Conventions" =
  ccc=0, fastcc=8, coldcc=9, cc_10=10, cc_11=11, anyregcc=13, preserve_mostcc=14, preserve_allcc=15, swiftcc=16, cxx_fast_tlscc=17, tailcc=18, cfguard_checkcc=19, swifttailcc=20, x86_stdcallcc=64, x86_fastcallcc=65, arm_apcscc=66, arm_aapcscc=67, arm_aapcs_vfpcc=68, msp430_intrcc=69, x86_thiscallcc=70, ptx_kernelcc=71, ptx_devicecc=72, spir_funccc=75, spir_kernelcc=76, intel_ocl_bicc=77, x86_64_sysvcc=78, win64cc=79, x86_vectorcallcc=80, hhvmcc=81, hhvm_ccc=82, x86_intrcc=83, avr_intrcc=84, avr_builtincc=86, amdgpu_vscc=87, amdgpu_gscc=88, amdgpu_cscc=90, amdgpu_kernelcc=91, x86_regcallcc=92, amdgpu_hscc=93, msp430_builtincc=94, amdgpu_lscc=95, amdgpu_escc=96, aarch64_vectorcallcc=97, aarch64_sve_vectorcallcc=98, wasm_emscripten_invokecc=99, amdgpu_gfxcc=100, m68k_intrcc=101
constraint CConv_Constraint "LLVM Calling Convention specification" = #llvm.cconv
enum Comdat i64 "LLVM Comdat Types" =
  any=0, exactmatch=1, largest=2, nodeduplicate=3, samesize=4
enum DIEmissionKind i64 "LLVM debug emission kind" =
  None=0, Full=1, LineTablesOnly=2, DebugDirectivesOnly=3
enum DIFlags i32 bits "|" groups "LLVM DI flags" =
  Zero=0, Bit0=1, Bit1=2, Private=1, Protected=2, Public=3, FwdDecl=4, AppleBlock=8, ReservedBit4=16, Virtual=32, Artificial=64, Explicit=128, Prototyped=256, ObjcClassComplete=512, ObjectPointer=1024, Vector=2048, StaticMember=4096, LValueReference=8192, RValueReference=16384, ExportSymbols=32768, SingleInheritance=65536, MultipleInheritance=65536, VirtualInheritance=65536, IntroducedVirtual=262144, BitField=524288, NoReturn=1048576, TypePassByValue=4194304, TypePassByReference=8388608, EnumClass=16777216, Thunk=33554432, NonTrivial=67108864, BigEndian=134217728, LittleEndian=268435456, AllCallsDescribed=536870912
constraint DIGlobalVariableExpressionArrayAttr "an array of variable expressions" = array(#llvm.di_global_variable_expression)
enum DINameTableKind i64 "LLVM debug name table kind" =
  Default=0, GNU=1, None=2, Apple=3
enum DISubprogramFlags i32 bits "|" groups "LLVM DISubprogram flags" =
  Virtual=1, PureVirtual=2, LocalToUnit=4, Definition=8, Optimized=16, Pure=32, Elemental=64, Recursive=128, MainSubprogram=256, Deleted=512, ObjCDirect=2048
constraint DenseI32ArrayAttr "i32 dense array attribute" = dense_array(i32)
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
constraint F64Attr "64-bit float attribute" = real(f64)
enum FCmpPredicate i64 "llvm.fcmp comparison predicate" =
  _false=0, oeq=1, ogt=2, oge=3, olt=4, ole=5, one=6, ord=7, ueq=8, ugt=9, uge=10, ult=11, ule=12, une=13, uno=14, _true=15
enum FPExceptionBehavior i64 "LLVM Exception Behavior" =
  ignore=0, maytrap=1, strict=2
enum FastmathFlags i32 bits ", " groups "LLVM fastmath flags" =
  none=0, nnan=1, ninf=2, nsz=4, arcp=8, contract=16, afn=32, reassoc=64, fast=127
constraint FlatSymbolRefArrayAttr "flat symbol ref array attribute" = array(flat_symbol)
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
enum FramePointerKind i64 "LLVM FramePointerKind" =
  none=0, "non-leaf"=1, all=2, reserved=3, "non-leaf-no-reserve"=4
constraint FramePointerKindAttr "" = #llvm.framePointerKind
enum GEPNoWrapFlags i32 bits "|" groups "::mlir::LLVM::GEPNoWrapFlags" =
  none=0, inbounds_flag=1, nusw=2, nuw=4, inbounds=3
constraint I1 "1-bit signless integer" = i1
constraint I1Attr "1-bit signless integer attribute" = int(i1)
constraint I32 "32-bit signless integer" = i32
constraint I32ArrayAttr "32-bit integer array attribute" = array(int(i32))
constraint I32Attr "32-bit signless integer attribute" = int(i32)
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint I8 "8-bit signless integer" = i8
constraint I8Attr "8-bit signless integer attribute" = int(i8)
enum ICmpPredicate i64 "llvm.icmp comparison predicate" =
  eq=0, ne=1, slt=2, sle=3, sgt=4, sge=5, ult=6, ule=7, ugt=8, uge=9
enum IntegerOverflowFlags i32 bits ", " groups "LLVM integer overflow flags" =
  none=0, nsw=1, nuw=2
constraint LLVM_AccessGroupArrayAttr "LLVM dialect access group metadata array" = array(#llvm.access_group)
constraint LLVM_AliasScopeArrayAttr "LLVM dialect alias scope array" = array(#llvm.alias_scope)
constraint LLVM_AliasScopeAttr "LLVM dialect alias scope" = #llvm.alias_scope
constraint LLVM_AnyAggregate "LLVM aggregate type" = !llvm.struct | !llvm.array
constraint LLVM_AnyFloat "floating point LLVM type" = float | !llvm.ppc_fp128
constraint LLVM_AnyNonAggregate "LLVM-compatible non-aggregate type" = unchecked & not(index | tensor | memref | complex | tuple | function) & not(!llvm.struct | !llvm.array)
constraint LLVM_AnyPointer "LLVM pointer type" = !llvm.ptr
constraint LLVM_AnyStruct "LLVM structure type" = qualified(!llvm.struct)
constraint LLVM_AnyVector "LLVM dialect-compatible vector type" = vector & rank(1) & unchecked
constraint LLVM_AtomicCmpXchgType "signless integer or LLVM pointer type" = signless | !llvm.ptr
constraint LLVM_AtomicRMWType "floating point LLVM type or LLVM pointer type or signless integer or LLVM dialect-compatible fixed-length vector type" = float | !llvm.ppc_fp128 | !llvm.ptr | signless | unchecked
constraint LLVM_BlockAddressAttr "" = #llvm.blockaddress
constraint LLVM_BlockTagAttr "" = #llvm.blocktag
constraint LLVM_DIExpressionAttr "" = #llvm.di_expression
constraint LLVM_DILabelAttr "" = #llvm.di_label
constraint LLVM_DILocalVariableAttr "" = #llvm.di_local_variable
constraint LLVM_DefaultPointer "LLVM pointer in address space 0" = !llvm.ptr & is("!llvm.ptr")
constraint LLVM_DereferenceableAttr "LLVM dereferenceable attribute" = #llvm.dereferenceable
constraint LLVM_FastmathFlagsAttr "LLVM fastmath flags" = #llvm.fastmath
constraint LLVM_LoadableType "LLVM type with size" = unchecked
constraint LLVM_MemoryEffectsAttr "" = #llvm.memory_effects
constraint LLVM_PrimitiveType "primitive LLVM type" = unchecked & not(index | tensor | memref | complex | tuple | function)
constraint LLVM_TBAATagArrayAttr "LLVM dialect TBAA tag metadata array" = array(#llvm.tbaa_tag)
constraint LLVM_TargetFeaturesAttr "LLVM target features attribute" = #llvm.target_features
constraint LLVM_TokenType "LLVM token type" = qualified(!llvm.token)
constraint LLVM_Type "LLVM dialect-compatible type" = unchecked & not(index | tensor | memref | complex | tuple | function)
constraint LLVM_VScaleRangeAttr "" = #llvm.vscale_range
constraint LLVM_VecTypeHintAttr "Explicit vectorization compiler hint" = #llvm.vec_type_hint
enum Linkage i64 "LLVM linkage types" =
  external=0, available_externally=1, linkonce=2, linkonce_odr=3, weak=4, weak_odr=5, appending=6, internal=7, private=8, extern_weak=9, common=10
constraint Linkage_Constraint "LLVM Linkage specification" = #llvm.linkage
constraint LoopAnnotationAttr "" = #llvm.loop_annotation
enum ModFlagBehavior i64 "LLVM Module Flag Behavior" =
  error=1, warning=2, require=3, override=4, append=5, append_unique=6, max=7, min=8
enum ModRefInfo i64 "LLVM ModRefInfo" =
  none=0, read=1, write=2, readwrite=3
enum ProfileSummaryFormatKind i64 "LLVM ProfileSummary format kinds" =
  SampleProfile=0, InstrProf=1, CSInstrProf=2
enum RoundingMode i64 "LLVM Rounding Mode" =
  towardzero=0, tonearest=1, upward=2, downward=3, tonearestaway=4, dynamic=7, invalid=-1
constraint StrArrayAttr "string array attribute" = array(string)
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name
constraint SymbolRefAttr "symbol reference attribute" = symbol
enum TailCallKind i64 "Tail Call Kind" =
  none=0, notail=3, musttail=2, tail=1
constraint TailCallKind_Constraint "LLVM Calling Convention specification" = #llvm.tailcallkind
constraint TypeAttr "any type attribute" = type(any)
enum UWTableKind i64 "LLVM Unwind Behavior" =
  none=0, sync=1, async=2
constraint UWTableKindAttr "" = #llvm.uwtableKind
constraint UnitAttr "unit attribute" = unit
enum UnnamedAddr i64 "LLVM GlobalValue UnnamedAddr" =
  ""=0, local_unnamed_addr=1, unnamed_addr=2
enum Visibility i64 "LLVM GlobalValue Visibility" =
  ""=0, hidden=1, protected=2

attr access_group
  parameter id: unchecked
  format `<` struct(params) `>`
attr address_space
  parameter addressSpace: integer
  format `<` $addressSpace `>`
attr alias_scope
  parameter id: attribute
  parameter domain: #llvm.alias_scope_domain
  parameter description: optional attribute
  format `<` struct(params) `>`
attr alias_scope_domain
  parameter id: attribute
  parameter description: optional attribute
  format `<` struct(params) `>`
attr blockaddress
  parameter function: attribute
  parameter tag: #llvm.blocktag
  format `<` struct(params) `>`
attr blocktag
  parameter id: integer
  format `<` struct(params) `>`
attr cconv enum CConv
attr cgprofile_entry
  parameter from: optional attribute
  parameter to: optional attribute
  parameter count: integer
  format `<` struct(params) `>`
attr comdat
  parameter comdat: Comdat
  format $comdat
attr constant_range
  parameter lower: unchecked
  parameter upper: unchecked
attr dependent_libraries
  parameter libs: optional list(attribute)
  format `<` $libs `>`
attr dereferenceable
  parameter bytes: integer
  parameter mayBeNull: bool default false
  format `<` struct(params) `>`
attr di_annotation
  parameter name: attribute
  parameter value: attribute
  format `<` struct(params) `>`
attr di_basic_type
  parameter tag: optional unchecked
  parameter name: attribute
  parameter sizeInBits: integer default 0
  parameter encoding: optional unchecked
  format `<` struct(params) `>`
attr di_common_block
  parameter scope: unchecked
  parameter decl: optional #llvm.di_global_variable
  parameter name: attribute
  parameter file: optional #llvm.di_file
  parameter line: integer default 0
  format `<` struct(params) `>`
attr di_compile_unit
  parameter id: unchecked
  parameter sourceLanguage: unchecked
  parameter file: #llvm.di_file
  parameter producer: optional attribute
  parameter isOptimized: bool
  parameter emissionKind: DIEmissionKind
  parameter nameTableKind: optional DINameTableKind
  parameter splitDebugFilename: optional attribute
  format `<` struct(params) `>`
attr di_composite_type
  parameter recId: optional unchecked
  parameter isRecSelf: bool default false
  parameter tag: optional unchecked
  parameter name: optional attribute
  parameter file: optional #llvm.di_file
  parameter line: integer default 0
  parameter scope: optional unchecked
  parameter baseType: optional unchecked
  parameter flags: optional DIFlags
  parameter sizeInBits: integer default 0
  parameter alignInBits: integer default 0
  parameter dataLocation: optional #llvm.di_expression
  parameter rank: optional #llvm.di_expression
  parameter allocated: optional #llvm.di_expression
  parameter associated: optional #llvm.di_expression
  parameter elements: optional list(unchecked)
  format `<` struct(params) `>`
attr di_derived_type
  parameter tag: optional unchecked
  parameter name: optional attribute
  parameter baseType: optional unchecked
  parameter sizeInBits: integer default 0
  parameter alignInBits: integer default 0
  parameter offsetInBits: integer default 0
  parameter dwarfAddressSpace: optional integer
  parameter extraData: optional unchecked
  format `<` struct(params) `>`
attr di_expression
  parameter operations: optional list(#llvm.di_expression_elem)
  format `<` ( `[` $operations^ `]` ) : (``)? `>`
attr di_expression_elem
  parameter opcode: unchecked
  parameter arguments: optional list(integer)
  format `` $opcode ( `(` custom<ExpressionArg>(ref($opcode), $arguments)^ `)` ) : (``)?
attr di_file
  parameter name: attribute
  parameter directory: attribute
  format `<` $name `in` $directory `>`
attr di_generic_subrange
  parameter count: optional attribute
  parameter lowerBound: attribute
  parameter upperBound: optional attribute
  parameter stride: attribute
  format `<` struct(params) `>`
attr di_global_variable
  parameter scope: optional unchecked
  parameter name: optional attribute
  parameter linkageName: optional attribute
  parameter file: #llvm.di_file
  parameter line: integer
  parameter type: unchecked
  parameter isLocalToUnit: bool default false
  parameter isDefined: bool default false
  parameter alignInBits: integer default 0
  format `<` struct(params) `>`
attr di_global_variable_expression
  parameter var: #llvm.di_global_variable
  parameter expr: optional #llvm.di_expression
  format `<` struct(params) `>`
attr di_imported_entity
  parameter tag: optional unchecked
  parameter scope: unchecked
  parameter entity: unchecked
  parameter file: optional #llvm.di_file
  parameter line: integer default 0
  parameter name: optional attribute
  parameter elements: optional list(unchecked)
  format `<` struct(params) `>`
attr di_label
  parameter scope: unchecked
  parameter name: optional attribute
  parameter file: optional #llvm.di_file
  parameter line: integer default 0
  format `<` struct(params) `>`
attr di_lexical_block
  parameter scope: unchecked
  parameter file: optional #llvm.di_file
  parameter line: integer default 0
  parameter column: integer default 0
  format `<` struct(params) `>`
attr di_lexical_block_file
  parameter scope: unchecked
  parameter file: optional #llvm.di_file
  parameter discriminator: integer
  format `<` struct(params) `>`
attr di_local_variable
  parameter scope: unchecked
  parameter name: optional attribute
  parameter file: optional #llvm.di_file
  parameter line: integer default 0
  parameter arg: integer default 0
  parameter alignInBits: integer default 0
  parameter type: optional unchecked
  parameter flags: optional DIFlags
  format `<` struct(params) `>`
attr di_module
  parameter file: optional #llvm.di_file
  parameter scope: optional unchecked
  parameter name: optional attribute
  parameter configMacros: optional attribute
  parameter includePath: optional attribute
  parameter apinotes: optional attribute
  parameter line: integer default 0
  parameter isDecl: bool default false
  format `<` struct(params) `>`
attr di_namespace
  parameter name: optional attribute
  parameter scope: optional unchecked
  parameter exportSymbols: bool
  format `<` struct(params) `>`
attr di_null_type
attr di_string_type
  parameter tag: optional unchecked
  parameter name: attribute
  parameter sizeInBits: integer default 0
  parameter alignInBits: integer default 0
  parameter stringLength: optional unchecked
  parameter stringLengthExp: optional #llvm.di_expression
  parameter stringLocationExp: optional #llvm.di_expression
  parameter encoding: optional unchecked
  format `<` struct(params) `>`
attr di_subprogram
  parameter recId: optional unchecked
  parameter isRecSelf: bool default false
  parameter id: optional unchecked
  parameter compileUnit: optional #llvm.di_compile_unit
  parameter scope: optional unchecked
  parameter name: optional attribute
  parameter linkageName: optional attribute
  parameter file: optional #llvm.di_file
  parameter line: integer default 0
  parameter scopeLine: integer default 0
  parameter subprogramFlags: optional DISubprogramFlags
  parameter type: optional #llvm.di_subroutine_type
  parameter retainedNodes: optional list(unchecked)
  parameter annotations: optional list(unchecked)
  format `<` struct(params) `>`
attr di_subrange
  parameter count: optional attribute
  parameter lowerBound: optional attribute
  parameter upperBound: optional attribute
  parameter stride: optional attribute
  format `<` struct(params) `>`
attr di_subroutine_type
  parameter callingConvention: optional unchecked
  parameter types: optional list(unchecked)
  format `<` struct(params) `>`
attr dso_local_equivalent
  parameter sym: attribute
  format $sym
attr fastmath enum FastmathFlags named LLVM_FastmathFlagsAttr "::mlir::LLVM::FastmathFlags"
attr framePointerKind enum FramePointerKind
attr linkage enum Linkage
attr loop_annotation
  parameter disableNonforced: optional attribute
  parameter vectorize: optional #llvm.loop_vectorize
  parameter interleave: optional #llvm.loop_interleave
  parameter unroll: optional #llvm.loop_unroll
  parameter unrollAndJam: optional #llvm.loop_unroll_and_jam
  parameter licm: optional #llvm.loop_licm
  parameter distribute: optional #llvm.loop_distribute
  parameter pipeline: optional #llvm.loop_pipeline
  parameter peeled: optional #llvm.loop_peeled
  parameter unswitch: optional #llvm.loop_unswitch
  parameter mustProgress: optional attribute
  parameter isVectorized: optional attribute
  parameter startLoc: optional unchecked
  parameter endLoc: optional unchecked
  parameter parallelAccesses: optional list(#llvm.access_group)
  format `<` struct(params) `>`
attr loop_distribute
  parameter disable: optional attribute
  parameter followupCoincident: optional #llvm.loop_annotation
  parameter followupSequential: optional #llvm.loop_annotation
  parameter followupFallback: optional #llvm.loop_annotation
  parameter followupAll: optional #llvm.loop_annotation
  format `<` struct(params) `>`
attr loop_interleave
  parameter count: attribute
  format `<` struct(params) `>`
attr loop_licm
  parameter disable: optional attribute
  parameter versioningDisable: optional attribute
  format `<` struct(params) `>`
attr loop_peeled
  parameter count: optional attribute
  format `<` struct(params) `>`
attr loop_pipeline
  parameter disable: optional attribute
  parameter initiationinterval: optional attribute
  format `<` struct(params) `>`
attr loop_unroll
  parameter disable: optional attribute
  parameter count: optional attribute
  parameter runtimeDisable: optional attribute
  parameter full: optional attribute
  parameter followupUnrolled: optional #llvm.loop_annotation
  parameter followupRemainder: optional #llvm.loop_annotation
  parameter followupAll: optional #llvm.loop_annotation
  format `<` struct(params) `>`
attr loop_unroll_and_jam
  parameter disable: optional attribute
  parameter count: optional attribute
  parameter followupOuter: optional #llvm.loop_annotation
  parameter followupInner: optional #llvm.loop_annotation
  parameter followupRemainderOuter: optional #llvm.loop_annotation
  parameter followupRemainderInner: optional #llvm.loop_annotation
  parameter followupAll: optional #llvm.loop_annotation
  format `<` struct(params) `>`
attr loop_unswitch
  parameter partialDisable: optional attribute
  format `<` struct(params) `>`
attr loop_vectorize
  parameter disable: optional attribute
  parameter predicateEnable: optional attribute
  parameter scalableEnable: optional attribute
  parameter width: optional attribute
  parameter followupVectorized: optional #llvm.loop_annotation
  parameter followupEpilogue: optional #llvm.loop_annotation
  parameter followupAll: optional #llvm.loop_annotation
  format `<` struct(params) `>`
attr memory_effects
  parameter other: ModRefInfo
  parameter argMem: ModRefInfo
  parameter inaccessibleMem: ModRefInfo
  parameter errnoMem: ModRefInfo
  parameter targetMem0: ModRefInfo
  parameter targetMem1: ModRefInfo
  format `<` struct(params) `>`
attr mlir.module_flag
  parameter behavior: ModFlagBehavior
  parameter key: attribute
  parameter value: attribute
  format `<` $behavior `,` $key `,` $value `>`
attr mlir.workgroup_attribution
  parameter num_elements: attribute
  parameter element_type: attribute
  format `<` $num_elements `,` $element_type `>`
attr mmra_tag
  parameter prefix: string
  parameter suffix: string
  format `<` $prefix `` `:` `` $suffix `>`
attr overflow enum IntegerOverflowFlags named LLVM_IntegerOverflowFlagsAttr "::mlir::LLVM::IntegerOverflowFlags"
attr poison
attr profile_summary
  parameter format: ProfileSummaryFormatKind
  parameter total_count: integer
  parameter max_count: integer
  parameter max_internal_count: integer
  parameter max_function_count: integer
  parameter num_counts: integer
  parameter num_functions: integer
  parameter is_partial_profile: optional integer
  parameter partial_profile_ratio: optional attribute
  parameter detailed_summary: list(#llvm.profile_summary_detailed)
  format `<` struct(params) `>`
attr profile_summary_detailed
  parameter cut_off: integer
  parameter min_count: integer
  parameter num_counts: integer
  format `<` struct(params) `>`
attr tailcallkind enum TailCallKind
attr target
  parameter triple: attribute
  parameter chip: attribute
  parameter features: optional #llvm.target_features
  format `<` struct($triple, $chip, $features) `>`
attr target_features
  parameter features: optional list(attribute)
  format `<` `[` (`]`) : ($features^ `]`)? `>`
attr tbaa_member
  parameter typeDesc: unchecked
  parameter offset: integer
  format `<` params `>`
attr tbaa_root
  parameter id: optional attribute
  format (`<` struct(params)^ `>`)?
attr tbaa_tag
  parameter base_type: #llvm.tbaa_type_desc
  parameter access_type: #llvm.tbaa_type_desc
  parameter offset: integer
  parameter constant: bool default false
  format `<` struct(params) `>`
attr tbaa_type_desc
  parameter id: string
  parameter members: unchecked
  format `<` struct(params) `>`
attr undef
attr uwtableKind enum UWTableKind
attr vec_type_hint
  parameter hint: attribute
  parameter is_signed: bool default false
  format `<` struct(params) `>`
attr vscale_range
  parameter minRange: attribute
  parameter maxRange: attribute
  format `<` struct(params) `>`
attr zero
type array
  parameter elementType: type
  parameter numElements: integer
  format `<` $numElements `x` custom<PrettyLLVMType>($elementType) `>`
type func
  parameter returnType: type
  parameter params: list(type)
  parameter varArg: bool
  format `<` custom<PrettyLLVMType>($returnType) ` ` `(`
    custom<FunctionTypes>($params, $varArg) `>`
type ppc_fp128
type ptr
  parameter addressSpace: integer default 0
  format (`<` $addressSpace^ `>`)?
type struct
  parameter name: string default ""
  parameter body: optional list(type)
type target
  parameter extTypeName: string
  parameter typeParams: optional list(type)
  parameter intParams: optional list(integer)
  format `<` $extTypeName (`,` custom<ExtTypeParams>($typeParams, $intParams)^ )? `>`
type x86_amx

op add
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute overflowFlags: IntegerOverflowFlags default 0 : i32
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, IntegerOverflowFlagsInterface, IsCommutative
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  data properties = overflowFlags:i32
  format $lhs `,` $rhs (custom<Keyword>($overflowFlags, "overflow")^)? attr-dict `:` type($res)

op addrspacecast
  operand arg: !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  result res: !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, PromotableOpInterface
  trait ViewLikeOpInterface
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op alloca
  operand arraySize: AnySignlessInteger
  attribute alignment: optional I64Attr
  attribute elem_type: TypeAttr
  attribute inalloca: optional UnitAttr
  result res: LLVM_AnyPointer
  trait PromotableAllocationOpInterface, DestructurableAllocationOpInterface
  allocates res

op and
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op ashr
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute isExact: optional UnitAttr
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, ExactFlagInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  format (`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)

op atomicrmw
  attribute bin_op: AtomicBinOp
  operand ptr: LLVM_AnyPointer
  operand val: LLVM_AtomicRMWType
  attribute ordering: AtomicOrdering
  attribute syncscope: optional StrAttr
  attribute alignment: optional I64Attr
  attribute volatile_: optional UnitAttr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_AtomicRMWType
  trait AccessGroupOpInterface, AliasAnalysisOpInterface
  trait TypesMatchWith(val, res, same) "result #0 and operand #1 have the same type"
  format (`volatile` $volatile_^)? $bin_op $ptr `,` $val
    (`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict `:`
    qualified(type($ptr)) `,` type($val)

op bitcast
  operand arg: LLVM_AnyNonAggregate
  result res: LLVM_AnyNonAggregate
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, PromotableOpInterface
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op blockaddress
  attribute block_addr: LLVM_BlockAddressAttr
  result res: LLVM_AnyPointer
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ConstantLike, SymbolUserOpInterface
  pure
  format $block_addr
    attr-dict `:` qualified(type($res))

op blocktag
  attribute tag: LLVM_BlockTagAttr
  format $tag attr-dict

op br
  operand destOperands: variadic LLVM_Type
  attribute loop_annotation: optional LoopAnnotationAttr
  successor dest
  trait BranchOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  pure
  derived branch dest with destOperands
  format $dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict

op call
  attribute var_callee_type: optional type(!llvm.func) "type attribute of LLVM function type"
  attribute callee: optional FlatSymbolRefAttr
  operand callee_operands: variadic LLVM_Type
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  attribute CConv: optional CConv_Constraint
  attribute TailCallKind: optional TailCallKind_Constraint
  attribute memory_effects: optional LLVM_MemoryEffectsAttr
  attribute convergent: optional UnitAttr
  attribute no_unwind: optional UnitAttr
  attribute will_return: optional UnitAttr
  operand op_bundle_operands: variadic(op_bundle_sizes) LLVM_Type
  attribute op_bundle_sizes: DenseI32ArrayAttr
  attribute op_bundle_tags: optional ArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute no_inline: optional UnitAttr
  attribute always_inline: optional UnitAttr
  attribute inline_hint: optional UnitAttr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result result: optional LLVM_Type
  trait AccessGroupOpInterface, AliasAnalysisOpInterface, AttrSizedOperandSegments
  trait FastmathFlagsInterface, ArgAndResultAttrsOpInterface, CallOpInterface, SymbolUserOpInterface

op call_intrinsic
  attribute intrin: StrAttr
  operand args: variadic LLVM_Type
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  operand op_bundle_operands: variadic(op_bundle_sizes) LLVM_Type
  attribute op_bundle_sizes: DenseI32ArrayAttr
  attribute op_bundle_tags: optional ArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result results: optional LLVM_Type
  trait ArgAndResultAttrsOpInterface, AttrSizedOperandSegments, FastmathFlagsInterface

op cmpxchg
  operand ptr: LLVM_AnyPointer
  operand cmp: LLVM_AtomicCmpXchgType
  operand val: LLVM_AtomicCmpXchgType
  attribute success_ordering: AtomicOrdering
  attribute failure_ordering: AtomicOrdering
  attribute syncscope: optional StrAttr
  attribute alignment: optional I64Attr
  attribute weak: optional UnitAttr
  attribute volatile_: optional UnitAttr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_AnyStruct
  trait AccessGroupOpInterface, AliasAnalysisOpInterface
  trait TypesMatchWith(val, cmp, same) "operand #1 and operand #2 have the same type"
  trait TypesMatchWith(val, res, unchecked) "result #0 has an LLVM struct type consisting of the type of operand #2 and a bool"
  format (`weak` $weak^)? (`volatile` $volatile_^)? $ptr `,` $cmp `,` $val
    (`syncscope` `(` $syncscope^ `)`)? $success_ordering $failure_ordering
    attr-dict `:` qualified(type($ptr)) `,` type($val)

op comdat
  attribute sym_name: SymbolNameAttr
  region body: blocks(1) "region with 1 blocks"
  trait NoTerminator, NoRegionArguments, SymbolTable, SymbolOpInterface
  format $sym_name $body attr-dict

op comdat_selector
  attribute sym_name: SymbolNameAttr
  attribute comdat: Comdat
  trait SymbolOpInterface
  format $sym_name $comdat attr-dict

op cond_br
  operand condition: I1
  operand trueDestOperands: variadic LLVM_Type
  operand falseDestOperands: variadic LLVM_Type
  attribute branch_weights: optional DenseI32ArrayAttr
  attribute loop_annotation: optional LoopAnnotationAttr
  successor trueDest
  successor falseDest
  trait AttrSizedOperandSegments, BranchOpInterface, WeightedBranchOpInterface
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  pure
  derived branch trueDest with trueDestOperands
  derived branch falseDest with falseDestOperands
  format $condition ( `weights` `(` $branch_weights^ `)` )? `,`
    $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)?
    attr-dict

op dso_local_equivalent
  attribute function_name: FlatSymbolRefAttr
  result res: LLVM_AnyPointer
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ConstantLike, SymbolUserOpInterface
  pure
  format $function_name attr-dict `:` qualified(type($res))

op extractelement
  operand vector: LLVM_AnyVector
  operand position: AnySignlessInteger
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(vector, res, element) "result type matches vector element type"
  pure
  format $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)

op extractvalue
  operand container: LLVM_AnyAggregate
  attribute position: DenseI64ArrayAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $container `` $position attr-dict `:` type($container)
    custom<InsertExtractValueElementType>(type($res), ref(type($container)),
    ref($position))

op fadd
  operand lhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand rhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait SameOperandsAndResultType, FastmathFlagsInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op fcmp
  attribute predicate: FCmpPredicate
  operand lhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand rhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: i1 | vector & rank(1) & unchecked & element(i1) "1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, FastmathFlagsInterface
  trait SameTypeOperands
  trait TypesMatchWith(lhs, res, i1) "result type has i1 element type and same shape as operands"
  pure

op fdiv
  operand lhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand rhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait SameOperandsAndResultType, FastmathFlagsInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op fence
  attribute ordering: AtomicOrdering
  attribute syncscope: optional StrAttr
  format (`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict

op fmul
  operand lhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand rhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait SameOperandsAndResultType, FastmathFlagsInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op fneg
  operand operand: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  trait FastmathFlagsInterface
  pure
  format $operand attr-dict `:` type($res)

op fpext
  operand arg: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op fptosi
  operand arg: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op fptoui
  operand arg: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op fptrunc
  operand arg: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op freeze
  operand val: LLVM_Type
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format $val attr-dict `:` type($val)

op frem
  operand lhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand rhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait SameOperandsAndResultType, FastmathFlagsInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op fsub
  operand lhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand rhs: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait SameOperandsAndResultType, FastmathFlagsInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op func
  attribute sym_name: StrAttr
  attribute sym_visibility: optional StrAttr
  attribute function_type: type(!llvm.func) "type attribute of LLVM function type"
  attribute linkage: optional Linkage_Constraint
  attribute dso_local: optional UnitAttr
  attribute CConv: optional CConv_Constraint
  attribute comdat: optional SymbolRefAttr
  attribute convergent: optional UnitAttr
  attribute personality: optional FlatSymbolRefAttr
  attribute garbageCollector: optional StrAttr
  attribute passthrough: optional ArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  attribute function_entry_count: optional I64Attr
  attribute memory_effects: optional LLVM_MemoryEffectsAttr
  attribute visibility_: Visibility default 0 : i64
  attribute arm_streaming: optional UnitAttr
  attribute arm_locally_streaming: optional UnitAttr
  attribute arm_streaming_compatible: optional UnitAttr
  attribute arm_new_za: optional UnitAttr
  attribute arm_in_za: optional UnitAttr
  attribute arm_out_za: optional UnitAttr
  attribute arm_inout_za: optional UnitAttr
  attribute arm_preserves_za: optional UnitAttr
  attribute section: optional StrAttr
  attribute unnamed_addr: optional UnnamedAddr
  attribute alignment: optional I64Attr
  attribute vscale_range: optional LLVM_VScaleRangeAttr
  attribute frame_pointer: optional FramePointerKindAttr
  attribute target_cpu: optional StrAttr
  attribute tune_cpu: optional StrAttr
  attribute reciprocal_estimates: optional StrAttr
  attribute prefer_vector_width: optional StrAttr
  attribute target_features: optional LLVM_TargetFeaturesAttr
  attribute no_infs_fp_math: optional BoolAttr
  attribute no_nans_fp_math: optional BoolAttr
  attribute no_signed_zeros_fp_math: optional BoolAttr
  attribute denormal_fp_math: optional StrAttr
  attribute denormal_fp_math_f32: optional StrAttr
  attribute fp_contract: optional StrAttr
  attribute instrument_function_entry: optional StrAttr
  attribute instrument_function_exit: optional StrAttr
  attribute no_inline: optional UnitAttr
  attribute always_inline: optional UnitAttr
  attribute inline_hint: optional UnitAttr
  attribute no_unwind: optional UnitAttr
  attribute will_return: optional UnitAttr
  attribute optimize_none: optional UnitAttr
  attribute vec_type_hint: optional LLVM_VecTypeHintAttr
  attribute work_group_size_hint: optional DenseI32ArrayAttr
  attribute reqd_work_group_size: optional DenseI32ArrayAttr
  attribute intel_reqd_sub_group_size: optional I32Attr
  attribute uwtable_kind: optional UWTableKindAttr
  region body: AnyRegion
  trait AffineScope, AutomaticAllocationScope, IsIsolatedFromAbove, SymbolOpInterface
  trait ArgAndResultAttrsOpInterface, CallableOpInterface, FunctionOpInterface
  derived callable body

op getelementptr
  operand base: !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  operand dynamicIndices: variadic signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute rawConstantIndices: DenseI32ArrayAttr
  attribute elem_type: TypeAttr
  attribute noWrapFlags: GEPNoWrapFlags default 0 : i32
  result res: !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, PromotableOpInterface
  trait SafeMemorySlotAccessOpInterface, DestructurableAccessorOpInterface, ViewLikeOpInterface
  pure
  data properties = noWrapFlags:i32
  format (custom<Keyword>($noWrapFlags)^)?
    $base `[` custom<GEPIndices>($dynamicIndices, $rawConstantIndices) `]` attr-dict
    `:` functional-type(operands, results) `,` $elem_type

op icmp
  attribute predicate: ICmpPredicate
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) | !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "signless integer or LLVM dialect-compatible vector of signless integer or LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) | !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "signless integer or LLVM dialect-compatible vector of signless integer or LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  result res: i1 | vector & rank(1) & unchecked & element(i1) "1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  trait TypesMatchWith(lhs, res, i1) "result type has i1 element type and same shape as operands"
  pure

op indirectbr
  operand addr: LLVM_AnyPointer
  operand succOperands: variadic(indbr_operand_segments) AnyType
  attribute indbr_operand_segments: DenseI32ArrayAttr
  successor successors: variadic
  trait SameVariadicOperandSize, BranchOpInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait, IsTerminator
  pure
  derived branch successors with succOperands
  format $addr `:` type($addr) `,`
    custom<IndirectBrOpSucessors>(ref(type($addr)),
    $successors,
    $succOperands,
    type($succOperands))
    attr-dict

op inline_asm
  operand operands: variadic LLVM_Type
  attribute asm_string: StrAttr
  attribute constraints: StrAttr
  attribute has_side_effects: optional UnitAttr
  attribute is_align_stack: optional UnitAttr
  attribute tail_call_kind: optional TailCallKind_Constraint
  attribute asm_dialect: optional AsmDialect
  attribute operand_attrs: optional ArrayAttr
  result res: optional LLVM_Type
  trait MemoryEffectOpInterface
  format (`has_side_effects` $has_side_effects^)?
    (`is_align_stack` $is_align_stack^)?
    (`tail_call_kind` `=` $tail_call_kind^)?
    (`asm_dialect` `=` $asm_dialect^)?
    (`operand_attrs` `=` $operand_attrs^)?
    attr-dict
    $asm_string `,` $constraints
    operands `:` functional-type(operands, results)

op insertelement
  operand vector: LLVM_AnyVector
  operand value: LLVM_PrimitiveType
  operand position: AnySignlessInteger
  result res: LLVM_AnyVector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(vector, value, element) "argument type matches vector element type"
  trait AllTypesMatch(res, vector) "all of {res, vector} have same type"
  pure
  format $value `,` $vector `[` $position `:` type($position) `]` attr-dict `:`
    type($vector)

op insertvalue
  operand container: LLVM_AnyAggregate
  operand value: LLVM_PrimitiveType
  attribute position: DenseI64ArrayAttr
  result res: LLVM_AnyAggregate
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(container, res) "all of {container, res} have same type"
  pure
  format $value `,` $container `` $position attr-dict `:` type($container)
    custom<InsertExtractValueElementType>(type($value), ref(type($container)),
    ref($position))

op intr.abs
  operand in: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute is_int_min_poison: I1Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.acos
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.annotation
  operand integer: AnySignlessInteger
  operand annotation: LLVM_AnyPointer
  operand fileName: LLVM_AnyPointer
  operand line: I32
  result res: AnySignlessInteger
  trait AllTypesMatch(res, integer) "all of {res, integer} have same type"
  trait AllTypesMatch(annotation, fileName) "all of {annotation, fileName} have same type"
  trait GenericFormOnly

op intr.asin
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.assume
  operand cond: I1
  operand op_bundle_operands: variadic(op_bundle_sizes) LLVM_Type
  attribute op_bundle_sizes: DenseI32ArrayAttr
  attribute op_bundle_tags: optional ArrayAttr
  format $cond
    ( custom<OpBundles>($op_bundle_operands, type($op_bundle_operands),
    $op_bundle_tags)^ )?
    `:` type($cond) attr-dict

op intr.atan
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.atan2
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.bitreverse
  operand in: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.bswap
  operand in: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.ceil
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.copysign
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.coro.align
  result res: LLVM_Type
  format attr-dict `:` type($res)

op intr.coro.begin
  operand token: LLVM_TokenType
  operand mem: LLVM_AnyPointer
  result res: LLVM_Type
  format $token `,` $mem attr-dict `:` functional-type(operands, results)

op intr.coro.end
  operand handle: LLVM_AnyPointer
  operand unwind: I1
  operand retvals: LLVM_TokenType
  result res: LLVM_Type
  format $handle `,` $unwind `,` $retvals attr-dict `:` functional-type(operands, results)

op intr.coro.free
  operand id: LLVM_TokenType
  operand handle: LLVM_AnyPointer
  result res: LLVM_Type
  format $id `,` $handle attr-dict `:` functional-type(operands, results)

op intr.coro.id
  operand align: I32
  operand promise: LLVM_AnyPointer
  operand coroaddr: LLVM_AnyPointer
  operand fnaddrs: LLVM_AnyPointer
  result res: LLVM_Type
  format $align `,` $promise `,` $coroaddr `,` $fnaddrs attr-dict `:` functional-type(operands, results)

op intr.coro.promise
  operand handle: LLVM_AnyPointer
  operand align: I32
  operand from: I1
  result res: LLVM_AnyPointer
  format $handle `,` $align `,` $from attr-dict `:` functional-type(operands, results)

op intr.coro.resume
  operand handle: LLVM_AnyPointer
  format $handle attr-dict `:` qualified(type($handle))

op intr.coro.save
  operand handle: LLVM_AnyPointer
  result res: LLVM_Type
  format $handle attr-dict `:` functional-type(operands, results)

op intr.coro.size
  result res: LLVM_Type
  format attr-dict `:` type($res)

op intr.coro.suspend
  operand save: LLVM_TokenType
  operand final: I1
  result res: LLVM_Type
  format $save `,` $final attr-dict `:` type($res)

op intr.cos
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.cosh
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.ctlz
  operand in: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute is_zero_poison: I1Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  trait GenericFormOnly

op intr.ctpop
  operand in: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.cttz
  operand in: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute is_zero_poison: I1Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  trait GenericFormOnly

op intr.dbg.declare
  operand addr: LLVM_AnyPointer
  attribute varInfo: LLVM_DILocalVariableAttr
  attribute locationExpr: optional LLVM_DIExpressionAttr
  trait PromotableOpInterface
  format qualified($varInfo) (qualified($locationExpr)^)? `=` $addr `:` qualified(type($addr)) attr-dict

op intr.dbg.label
  attribute label: LLVM_DILabelAttr
  format $label attr-dict

op intr.dbg.value
  operand value: LLVM_Type
  attribute varInfo: LLVM_DILocalVariableAttr
  attribute locationExpr: optional LLVM_DIExpressionAttr
  trait PromotableOpInterface
  format qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` qualified(type($value)) attr-dict

op intr.debugtrap
  format attr-dict

op intr.eh.typeid.for
  operand type_info: LLVM_AnyPointer
  result res: LLVM_Type
  format $type_info attr-dict `:` functional-type(operands, results)

op intr.exp
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.exp10
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.exp2
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.expect
  operand val: AnySignlessInteger
  operand expected: AnySignlessInteger
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format $val `,` $expected attr-dict `:` type($val)

op intr.expect.with.probability
  operand val: AnySignlessInteger
  operand expected: AnySignlessInteger
  attribute prob: F64Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(val, expected, res) "all of {val, expected, res} have same type"
  pure
  format $val `,` $expected `,` $prob attr-dict `:` type($val)

op intr.experimental.constrained.fpext
  operand arg_0: LLVM_Type
  attribute fpExceptionBehavior: FPExceptionBehavior
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, FPExceptionBehaviorOpInterface
  pure
  format $arg_0 $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type(results)

op intr.experimental.constrained.fptrunc
  operand arg_0: LLVM_Type
  attribute roundingmode: RoundingMode
  attribute fpExceptionBehavior: FPExceptionBehavior
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, FPExceptionBehaviorOpInterface
  trait RoundingModeOpInterface
  pure
  format $arg_0 $roundingmode $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type(results)

op intr.experimental.constrained.sitofp
  operand arg_0: LLVM_Type
  attribute roundingmode: RoundingMode
  attribute fpExceptionBehavior: FPExceptionBehavior
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, FPExceptionBehaviorOpInterface
  trait RoundingModeOpInterface
  pure
  format $arg_0 $roundingmode $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type(results)

op intr.experimental.constrained.uitofp
  operand arg_0: LLVM_Type
  attribute roundingmode: RoundingMode
  attribute fpExceptionBehavior: FPExceptionBehavior
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, FPExceptionBehaviorOpInterface
  trait RoundingModeOpInterface
  pure
  format $arg_0 $roundingmode $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type(results)

op intr.experimental.noalias.scope.decl
  attribute scope: LLVM_AliasScopeAttr
  format $scope attr-dict

op intr.experimental.vp.strided.load
  operand ptr: LLVM_AnyPointer
  operand stride: AnySignlessInteger
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait GenericFormOnly

op intr.experimental.vp.strided.store
  operand val: LLVM_AnyVector
  operand ptr: LLVM_AnyPointer
  operand stride: AnySignlessInteger
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  trait GenericFormOnly

op intr.fabs
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.floor
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.fma
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand c: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.fmuladd
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand c: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.frexp
  operand val: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.fshl
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand c: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.fshr
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand c: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.get.active.lane.mask
  operand base: AnySignlessInteger
  operand n: AnySignlessInteger
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)

op intr.invariant.end
  operand start: LLVM_DefaultPointer
  attribute size: I64Attr
  operand ptr: LLVM_AnyPointer
  trait PromotableOpInterface
  format $start `,` $size `,` $ptr attr-dict `:` qualified(type($ptr))

op intr.invariant.start
  attribute size: I64Attr
  operand ptr: LLVM_AnyPointer
  result res: LLVM_DefaultPointer
  trait PromotableOpInterface
  format $size `,` $ptr attr-dict `:` qualified(type($ptr))

op intr.is.constant
  operand val: LLVM_Type
  result res: I1
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.is.fpclass
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute bit: I32Attr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.launder.invariant.group
  operand ptr: LLVM_AnyPointer
  result res: LLVM_AnyPointer
  trait PromotableOpInterface, SameOperandsAndResultType
  format $ptr attr-dict `:` qualified(type($ptr))

op intr.ldexp
  operand val: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand power: AnySignlessInteger
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.lifetime.end
  operand ptr: LLVM_AnyPointer
  trait PromotableOpInterface
  format $ptr attr-dict `:` qualified(type($ptr))

op intr.lifetime.start
  operand ptr: LLVM_AnyPointer
  trait PromotableOpInterface
  format $ptr attr-dict `:` qualified(type($ptr))

op intr.llrint
  operand val: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.llround
  operand val: LLVM_AnyFloat
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.log
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.log10
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.log2
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.lrint
  operand val: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.lround
  operand val: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.masked.compressstore
  operand value: LLVM_AnyVector
  operand ptr: LLVM_AnyPointer
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  trait ArgAndResultAttrsOpInterface
  trait GenericFormOnly

op intr.masked.expandload
  operand ptr: LLVM_AnyPointer
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand passthru: LLVM_AnyVector
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result res: LLVM_Type
  trait ArgAndResultAttrsOpInterface
  trait GenericFormOnly

op intr.masked.gather
  operand ptrs: vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM dialect-compatible vector of LLVM pointer type"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand pass_thru: variadic LLVM_AnyVector
  attribute alignment: I32Attr
  result res: LLVM_AnyVector
  format operands attr-dict `:` functional-type(operands, results)

op intr.masked.load
  operand data: LLVM_AnyPointer
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand pass_thru: optional LLVM_AnyVector
  attribute alignment: I32Attr
  attribute nontemporal: optional UnitAttr
  result res: LLVM_AnyVector
  format operands attr-dict `:` functional-type(operands, results)

op intr.masked.scatter
  operand value: LLVM_AnyVector
  operand ptrs: vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM dialect-compatible vector of LLVM pointer type"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  attribute alignment: I32Attr
  format $value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)

op intr.masked.store
  operand value: LLVM_AnyVector
  operand data: LLVM_AnyPointer
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  attribute alignment: I32Attr
  format $value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` qualified(type($data))

op intr.matrix.column.major.load
  operand data: LLVM_AnyPointer
  operand stride: AnySignlessInteger
  attribute isVolatile: I1Attr
  attribute rows: I32Attr
  attribute columns: I32Attr
  result res: LLVM_AnyVector
  format $data `,` `<` `stride` `=` $stride `>` attr-dict`:` type($res) `from` qualified(type($data)) `stride` type($stride)

op intr.matrix.column.major.store
  operand matrix: LLVM_AnyVector
  operand data: LLVM_AnyPointer
  operand stride: AnySignlessInteger
  attribute isVolatile: I1Attr
  attribute rows: I32Attr
  attribute columns: I32Attr
  format $matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict`:` type($matrix) `to` qualified(type($data)) `stride` type($stride)

op intr.matrix.multiply
  operand lhs: LLVM_AnyVector
  operand rhs: LLVM_AnyVector
  attribute lhs_rows: I32Attr
  attribute lhs_columns: I32Attr
  attribute rhs_columns: I32Attr
  result res: LLVM_AnyVector
  format $lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)

op intr.matrix.transpose
  operand matrix: LLVM_AnyVector
  attribute rows: I32Attr
  attribute columns: I32Attr
  result res: LLVM_AnyVector
  format $matrix attr-dict `:` type($matrix) `into` type($res)

op intr.maximum
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.maxnum
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.memcpy
  operand dst: LLVM_AnyPointer
  operand src: LLVM_AnyPointer
  operand len: AnySignlessInteger
  attribute isVolatile: I1Attr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  trait AccessGroupOpInterface, AliasAnalysisOpInterface, ArgAndResultAttrsOpInterface
  trait PromotableMemOpInterface, DestructurableAccessorOpInterface, SafeMemorySlotAccessOpInterface
  writes dst
  reads src
  trait GenericFormOnly

op intr.memcpy.inline
  operand dst: LLVM_AnyPointer
  operand src: LLVM_AnyPointer
  attribute len: APIntAttr
  attribute isVolatile: I1Attr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  trait AccessGroupOpInterface, AliasAnalysisOpInterface, ArgAndResultAttrsOpInterface
  trait PromotableMemOpInterface, DestructurableAccessorOpInterface, SafeMemorySlotAccessOpInterface
  writes dst
  reads src
  trait GenericFormOnly

op intr.memmove
  operand dst: LLVM_AnyPointer
  operand src: LLVM_AnyPointer
  operand len: AnySignlessInteger
  attribute isVolatile: I1Attr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  trait AccessGroupOpInterface, AliasAnalysisOpInterface, ArgAndResultAttrsOpInterface
  trait PromotableMemOpInterface, DestructurableAccessorOpInterface, SafeMemorySlotAccessOpInterface
  writes dst
  reads src
  trait GenericFormOnly

op intr.memset
  operand dst: LLVM_AnyPointer
  operand val: I8
  operand len: AnySignlessInteger
  attribute isVolatile: I1Attr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  trait AccessGroupOpInterface, AliasAnalysisOpInterface, ArgAndResultAttrsOpInterface
  trait PromotableMemOpInterface, DestructurableAccessorOpInterface, SafeMemorySlotAccessOpInterface
  writes dst
  trait GenericFormOnly

op intr.memset.inline
  operand dst: LLVM_AnyPointer
  operand val: I8
  attribute len: APIntAttr
  attribute isVolatile: I1Attr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  trait AccessGroupOpInterface, AliasAnalysisOpInterface, ArgAndResultAttrsOpInterface
  trait PromotableMemOpInterface, DestructurableAccessorOpInterface, SafeMemorySlotAccessOpInterface
  writes dst
  trait GenericFormOnly

op intr.minimum
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.minnum
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.nearbyint
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.pow
  operand a: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand b: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.powi
  operand val: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  operand power: AnySignlessInteger
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.prefetch
  operand addr: LLVM_AnyPointer
  attribute rw: I32Attr
  attribute hint: I32Attr
  attribute cache: I32Attr
  trait GenericFormOnly

op intr.ptr.annotation
  operand ptr: LLVM_AnyPointer
  operand annotation: LLVM_AnyPointer
  operand fileName: LLVM_AnyPointer
  operand line: I32
  operand attr: LLVM_AnyPointer
  result res: LLVM_AnyPointer
  trait AllTypesMatch(res, ptr) "all of {res, ptr} have same type"
  trait AllTypesMatch(annotation, fileName, attr) "all of {annotation, fileName, attr} have same type"
  trait GenericFormOnly

op intr.ptrmask
  operand ptr: !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  operand mask: integer | vector & rank(1) & unchecked & element(integer) "integer or LLVM dialect-compatible vector of integer"
  result res: !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(ptr, res) "all of {ptr, res} have same type"
  pure
  format $ptr `,` $mask attr-dict `:` functional-type(operands, results)

op intr.rint
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.round
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.roundeven
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.sadd.sat
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.sadd.with.overflow
  operand operand_0: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand operand_1: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsElementType
  pure
  trait GenericFormOnly

op intr.scmp
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.sin
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.sincos
  operand val: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.sinh
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.smax
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.smin
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.smul.with.overflow
  operand operand_0: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand operand_1: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsElementType
  pure
  trait GenericFormOnly

op intr.sqrt
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.ssa.copy
  operand operand: AnyType
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format $operand attr-dict `:` type($operand)

op intr.sshl.sat
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.ssub.sat
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.ssub.with.overflow
  operand operand_0: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand operand_1: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsElementType
  pure
  trait GenericFormOnly

op intr.stackrestore
  operand ptr: LLVM_AnyPointer
  format $ptr attr-dict `:` qualified(type($ptr))

op intr.stacksave
  result res: LLVM_Type
  format attr-dict `:` qualified(type($res))

op intr.stepvector
  result res: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op intr.strip.invariant.group
  operand ptr: LLVM_AnyPointer
  result res: LLVM_AnyPointer
  trait PromotableOpInterface, SameOperandsAndResultType
  format $ptr attr-dict `:` qualified(type($ptr))

op intr.tan
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.tanh
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.threadlocal.address
  operand global: LLVM_AnyPointer
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.trap
  format attr-dict

op intr.trunc
  operand in: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.uadd.sat
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.uadd.with.overflow
  operand operand_0: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand operand_1: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsElementType
  pure
  trait GenericFormOnly

op intr.ubsantrap
  attribute failureKind: I8Attr
  format prop-dict attr-dict

op intr.ucmp
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameTypeOperands
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.umax
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.umin
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.umul.with.overflow
  operand operand_0: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand operand_1: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsElementType
  pure
  trait GenericFormOnly

op intr.ushl.sat
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.usub.sat
  operand a: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand b: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.usub.with.overflow
  operand operand_0: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand operand_1: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsElementType
  pure
  trait GenericFormOnly

op intr.vacopy
  operand dest_list: LLVM_AnyPointer
  operand src_list: LLVM_AnyPointer
  format $src_list `to` $dest_list attr-dict `:` type(operands)

op intr.vaend
  operand arg_list: LLVM_AnyPointer
  format $arg_list attr-dict `:` qualified(type($arg_list))

op intr.var.annotation
  operand val: LLVM_AnyPointer
  operand annotation: LLVM_AnyPointer
  operand fileName: LLVM_AnyPointer
  operand line: I32
  operand attr: LLVM_AnyPointer
  trait AllTypesMatch(annotation, fileName, attr) "all of {annotation, fileName, attr} have same type"
  trait GenericFormOnly

op intr.vastart
  operand arg_list: LLVM_AnyPointer
  format $arg_list attr-dict `:` qualified(type($arg_list))

op intr.vector.deinterleave2
  operand vec: LLVM_AnyVector
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vector.extract
  operand srcvec: LLVM_AnyVector
  attribute pos: I64Attr
  result res: LLVM_AnyVector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "vectors are not bigger than 2^17 bits." = unchecked
  trait PredOpTrait "it is not extracting scalable from fixed-length vectors." = unchecked
  pure
  format $srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)

op intr.vector.insert
  operand dstvec: LLVM_AnyVector
  operand srcvec: LLVM_AnyVector
  attribute pos: I64Attr
  result res: LLVM_AnyVector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(dstvec, res) "all of {dstvec, res} have same type"
  trait PredOpTrait "vectors are not bigger than 2^17 bits." = unchecked
  trait PredOpTrait "it is not inserting scalable into fixed-length vectors." = unchecked
  pure
  format $srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)

op intr.vector.interleave2
  operand vec1: LLVM_AnyVector
  operand vec2: LLVM_AnyVector
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(vec1, vec2) "all of {vec1, vec2} have same type"
  trait PredOpTrait "result has twice as many elements as 'vec1'" = unchecked
  pure
  trait GenericFormOnly

op intr.vector.reduce.add
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.and
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.fadd
  operand start_value: AnyFloat
  operand input: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.fmax
  operand in: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultElementType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.vector.reduce.fmaximum
  operand in: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultElementType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.vector.reduce.fmin
  operand in: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultElementType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.vector.reduce.fminimum
  operand in: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultElementType
  pure
  format `(` operands `)` attr-dict `:` functional-type(operands, results)

op intr.vector.reduce.fmul
  operand start_value: AnyFloat
  operand input: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait FastmathFlagsInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.mul
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.or
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.smax
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.smin
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.umax
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.umin
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vector.reduce.xor
  operand in: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  pure
  trait GenericFormOnly

op intr.vp.add
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.and
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.ashr
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fadd
  operand lhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand rhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fdiv
  operand lhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand rhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fma
  operand op1: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand op2: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand op3: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fmul
  operand lhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand rhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fmuladd
  operand op1: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand op2: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand op3: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fneg
  operand op: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fpext
  operand src: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fptosi
  operand src: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fptoui
  operand src: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fptrunc
  operand src: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.frem
  operand lhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand rhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.fsub
  operand lhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand rhs: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.inttoptr
  operand src: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.load
  operand ptr: LLVM_AnyPointer
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait GenericFormOnly

op intr.vp.lshr
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.merge
  operand cond: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand true_val: LLVM_AnyVector
  operand false_val: LLVM_AnyVector
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.mul
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.or
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.ptrtoint
  operand src: vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM dialect-compatible vector of LLVM pointer type"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.add
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.and
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.fadd
  operand satrt_value: AnyFloat
  operand val: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.fmax
  operand satrt_value: AnyFloat
  operand val: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.fmin
  operand satrt_value: AnyFloat
  operand val: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.fmul
  operand satrt_value: AnyFloat
  operand val: vector & rank(1) & unchecked & element(float) "LLVM dialect-compatible vector of floating-point"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.mul
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.or
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.smax
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.smin
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.umax
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.umin
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.reduce.xor
  operand satrt_value: AnySignlessInteger
  operand val: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.sdiv
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.select
  operand cond: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand true_val: LLVM_AnyVector
  operand false_val: LLVM_AnyVector
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.sext
  operand src: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.shl
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.sitofp
  operand src: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.smax
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.smin
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.srem
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.store
  operand val: LLVM_AnyVector
  operand ptr: LLVM_AnyPointer
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  trait GenericFormOnly

op intr.vp.sub
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.trunc
  operand src: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.udiv
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.uitofp
  operand src: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.umax
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.umin
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.urem
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.xor
  operand lhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand rhs: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vp.zext
  operand src: vector & rank(1) & unchecked & element(signless) "LLVM dialect-compatible vector of signless integer"
  operand mask: vector & rank(1) & unchecked & element(i1) "LLVM dialect-compatible vector of 1-bit signless integer"
  operand evl: I32
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  trait GenericFormOnly

op intr.vscale
  result res: LLVM_Type
  trait GenericFormOnly

op inttoptr
  operand arg: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute dereferenceable: optional LLVM_DereferenceableAttr
  result res: !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, DereferenceableOpInterface
  pure
  format $arg (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($arg) `to` type($res)

op invoke
  attribute var_callee_type: optional type(!llvm.func) "type attribute of LLVM function type"
  attribute callee: optional FlatSymbolRefAttr
  operand callee_operands: variadic LLVM_Type
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  operand normalDestOperands: variadic LLVM_Type
  operand unwindDestOperands: variadic LLVM_Type
  attribute branch_weights: optional DenseI32ArrayAttr
  attribute CConv: optional CConv_Constraint
  operand op_bundle_operands: variadic(op_bundle_sizes) LLVM_Type
  attribute op_bundle_sizes: DenseI32ArrayAttr
  attribute op_bundle_tags: optional ArrayAttr
  result result: optional LLVM_Type
  successor normalDest
  successor unwindDest
  trait AttrSizedOperandSegments, BranchOpInterface, ArgAndResultAttrsOpInterface, CallOpInterface
  trait WeightedBranchOpInterface, IsTerminator

op landingpad
  attribute cleanup: optional UnitAttr
  operand operand_1: variadic LLVM_Type
  result res: LLVM_Type

op linker_options
  attribute options: StrArrayAttr
  format $options attr-dict

op load
  operand addr: LLVM_AnyPointer
  attribute alignment: optional I64Attr
  attribute volatile_: optional UnitAttr
  attribute nontemporal: optional UnitAttr
  attribute invariant: optional UnitAttr
  attribute invariantGroup: optional UnitAttr
  attribute ordering: AtomicOrdering default 0 : i64
  attribute syncscope: optional StrAttr
  attribute dereferenceable: optional LLVM_DereferenceableAttr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  result res: LLVM_LoadableType
  trait AccessGroupOpInterface, AliasAnalysisOpInterface, DestructurableAccessorOpInterface
  trait MemoryEffectOpInterface, PromotableMemOpInterface, SafeMemorySlotAccessOpInterface
  trait DereferenceableOpInterface
  format (`volatile` $volatile_^)? $addr
    (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
    (`invariant` $invariant^)?
    (`invariant_group` $invariantGroup^)?
    (`dereferenceable` `` $dereferenceable^)?
    attr-dict `:` qualified(type($addr)) `->` type($res)

op lshr
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute isExact: optional UnitAttr
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, ExactFlagInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  format (`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)

op mlir.addressof
  attribute global_name: FlatSymbolRefAttr
  result res: LLVM_AnyPointer
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ConstantLike, SymbolUserOpInterface
  pure
  format $global_name attr-dict `:` qualified(type($res))

op mlir.alias
  attribute alias_type: TypeAttr
  attribute sym_name: StrAttr
  attribute linkage: Linkage_Constraint
  attribute dso_local: optional UnitAttr
  attribute thread_local_: optional UnitAttr
  attribute unnamed_addr: optional UnnamedAddr
  attribute visibility_: Visibility default 0 : i64
  region initializer: blocks(1) "region with 1 blocks"
  trait IsIsolatedFromAbove, SingleBlock, SingleBlockImplicitTerminator(llvm.return), SymbolOpInterface

op mlir.constant
  attribute value: AnyAttr
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ConstantLike
  pure
  format `(` $value `)` attr-dict `:` type($res)

op mlir.global
  attribute global_type: TypeAttr
  attribute constant: optional UnitAttr
  attribute sym_name: StrAttr
  attribute linkage: Linkage_Constraint
  attribute dso_local: optional UnitAttr
  attribute thread_local_: optional UnitAttr
  attribute externally_initialized: optional UnitAttr
  attribute value: optional AnyAttr
  attribute alignment: optional I64Attr
  attribute addr_space: int(i32) & min(0) "32-bit signless integer attribute whose value is non-negative" default 0 : i32
  attribute unnamed_addr: optional UnnamedAddr
  attribute section: optional StrAttr
  attribute comdat: optional SymbolRefAttr
  attribute dbg_exprs: optional DIGlobalVariableExpressionArrayAttr
  attribute visibility_: Visibility default 0 : i64
  attribute target_specific_attrs: optional ArrayAttr
  region initializer: AnyRegion
  trait IsIsolatedFromAbove, SingleBlock, SingleBlockImplicitTerminator(llvm.return), SymbolOpInterface

op mlir.global_ctors
  attribute ctors: FlatSymbolRefArrayAttr
  attribute priorities: I32ArrayAttr
  attribute data: ArrayAttr
  trait SymbolUserOpInterface
  format `ctors` `=` $ctors
    `,` `priorities` `=` $priorities
    `,` `data` `=` $data
    attr-dict

op mlir.global_dtors
  attribute dtors: FlatSymbolRefArrayAttr
  attribute priorities: I32ArrayAttr
  attribute data: ArrayAttr
  trait SymbolUserOpInterface
  format `dtors` `=` $dtors
    `,` `priorities` `=` $priorities
    `,` `data` `=` $data
    attr-dict

op mlir.ifunc
  attribute sym_name: SymbolNameAttr
  attribute i_func_type: TypeAttr
  attribute resolver: FlatSymbolRefAttr
  attribute resolver_type: TypeAttr
  attribute linkage: Linkage_Constraint
  attribute dso_local: optional UnitAttr
  attribute address_space: int(i32) & min(0) "32-bit signless integer attribute whose value is non-negative" default 0 : i32
  attribute unnamed_addr: UnnamedAddr default 0 : i64
  attribute visibility_: Visibility default 0 : i64
  trait IsIsolatedFromAbove, SymbolOpInterface, SymbolUserOpInterface
  format custom<LLVMLinkage>($linkage) ($visibility_^)? ($unnamed_addr^)?
    $sym_name `:` $i_func_type `,` $resolver_type $resolver attr-dict

op mlir.none
  result res: LLVM_TokenType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type($res)

op mlir.poison
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ConstantLike
  pure
  format attr-dict `:` type($res)

op mlir.undef
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ConstantLike
  pure
  format attr-dict `:` type($res)

op mlir.zero
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ConstantLike
  pure
  format attr-dict `:` type($res)

op module_flags
  attribute flags: ArrayAttr
  format $flags attr-dict

op mul
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute overflowFlags: IntegerOverflowFlags default 0 : i32
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, IntegerOverflowFlagsInterface, IsCommutative
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  data properties = overflowFlags:i32
  format $lhs `,` $rhs (custom<Keyword>($overflowFlags, "overflow")^)? attr-dict `:` type($res)

op or
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute isDisjoint: optional UnitAttr
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, DisjointFlagInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  format (`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($res)

op ptrtoint
  operand arg: !llvm.ptr | vector & rank(1) & unchecked & element(!llvm.ptr) "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op resume
  operand value: LLVM_Type
  trait IsTerminator
  format $value attr-dict `:` type($value)

op return
  operand arg: optional LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator
  pure
  format attr-dict ($arg^ `:` type($arg))?

op sdiv
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute isExact: optional UnitAttr
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, ExactFlagInterface, ConditionallySpeculatable
  pure
  format (`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)

op select
  operand condition: i1 | vector & rank(1) & unchecked & element(i1) "1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer"
  operand trueValue: LLVM_Type
  operand falseValue: LLVM_Type
  attribute fastmathFlags: LLVM_FastmathFlagsAttr default #llvm.fastmath<none>
  result res: LLVM_Type
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(trueValue, falseValue, res) "all of {trueValue, falseValue, res} have same type"
  trait FastmathFlagsInterface, SelectLikeOpInterface
  pure
  derived chooses trueValue falseValue
  format operands attr-dict `:` type($condition) `,` type($res)

op sext
  operand arg: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op shl
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute overflowFlags: IntegerOverflowFlags default 0 : i32
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, IntegerOverflowFlagsInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  data properties = overflowFlags:i32
  format $lhs `,` $rhs (custom<Keyword>($overflowFlags, "overflow")^)? attr-dict `:` type($res)

op shufflevector
  operand v1: LLVM_AnyVector
  operand v2: LLVM_AnyVector
  attribute mask: DenseI32ArrayAttr
  result res: LLVM_AnyVector
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(v1, v2) "all of {v1, v2} have same type"
  pure
  format $v1 `,` $v2 $mask attr-dict `:` type($v1)
    custom<ShuffleType>(ref(type($v1)), type($res), ref($mask))

op sitofp
  operand arg: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $arg attr-dict `:` type($arg) `to` type($res)

op srem
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op store
  operand value: LLVM_LoadableType
  operand addr: LLVM_AnyPointer
  attribute alignment: optional I64Attr
  attribute volatile_: optional UnitAttr
  attribute nontemporal: optional UnitAttr
  attribute invariantGroup: optional UnitAttr
  attribute ordering: AtomicOrdering default 0 : i64
  attribute syncscope: optional StrAttr
  attribute access_groups: optional LLVM_AccessGroupArrayAttr
  attribute alias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute noalias_scopes: optional LLVM_AliasScopeArrayAttr
  attribute tbaa: optional LLVM_TBAATagArrayAttr
  trait AccessGroupOpInterface, AliasAnalysisOpInterface, DestructurableAccessorOpInterface
  trait MemoryEffectOpInterface, PromotableMemOpInterface, SafeMemorySlotAccessOpInterface
  format (`volatile` $volatile_^)? $value `,` $addr
    (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
    (`invariant_group` $invariantGroup^)?
    attr-dict `:` type($value) `,` qualified(type($addr))

op sub
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute overflowFlags: IntegerOverflowFlags default 0 : i32
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, IntegerOverflowFlagsInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  pure
  data properties = overflowFlags:i32
  format $lhs `,` $rhs (custom<Keyword>($overflowFlags, "overflow")^)? attr-dict `:` type($res)

op switch
  operand value: AnySignlessInteger
  operand defaultOperands: variadic AnyType
  operand caseOperands: variadic(case_operand_segments) AnyType
  attribute case_values: optional AnyIntElementsAttr
  attribute case_operand_segments: DenseI32ArrayAttr
  attribute branch_weights: optional DenseI32ArrayAttr
  successor defaultDestination
  successor caseDestinations: variadic
  trait AttrSizedOperandSegments, BranchOpInterface, WeightedBranchOpInterface
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  pure
  derived branch defaultDestination with defaultOperands
  derived branch caseDestinations with caseOperands
  format $value `:` type($value) `,`
    $defaultDestination (`(` $defaultOperands^ `:` type($defaultOperands) `)`)?
    custom<SwitchOpCases>(ref(type($value)), $case_values, $caseDestinations,
    $caseOperands, type($caseOperands))
    attr-dict

op trunc
  operand arg: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute overflowFlags: IntegerOverflowFlags default 0 : i32
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IntegerOverflowFlagsInterface
  pure
  data properties = overflowFlags:i32
  format $arg (custom<Keyword>($overflowFlags, "overflow")^)? attr-dict `:` type($arg) `to` type($res)

op udiv
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute isExact: optional UnitAttr
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, ExactFlagInterface, ConditionallySpeculatable
  pure
  format (`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)

op uitofp
  operand arg: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute nonNeg: optional UnitAttr
  result res: float | !llvm.ppc_fp128 | vector & rank(1) & unchecked & element(float | !llvm.ppc_fp128) "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, NonNegFlagInterface
  pure
  format (`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)

op unreachable
  trait IsTerminator
  format attr-dict

op urem
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op va_arg
  operand arg: LLVM_AnyPointer
  result res: LLVM_Type
  format $arg attr-dict `:` functional-type($arg, $res)

op xor
  operand lhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  operand rhs: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait SameOperandsAndResultType, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $lhs `,` $rhs attr-dict `:` type($res)

op zext
  operand arg: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  attribute nonNeg: optional UnitAttr
  result res: signless | vector & rank(1) & unchecked & element(signless) "signless integer or LLVM dialect-compatible vector of signless integer"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, NonNegFlagInterface
  pure
  format (`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)
