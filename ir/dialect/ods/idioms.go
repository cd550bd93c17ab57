package ods

import (
	"regexp"
	"strings"
	"sync"
)

// builtinClasses gives the constraint for each of MLIR's C++ classes.
var builtinClasses = map[string]string{
	"Type": "any", "Attribute": "any", "IndexType": "index", "NoneType": "none", "IntegerType": "integer", "FloatType": "float",
	"BFloat16Type": "bf16", "Float16Type": "f16", "Float32Type": "f32", "Float64Type": "f64",
	"ComplexType": "complex", "FunctionType": "function", "TupleType": "tuple", "ShapedType": "shaped",
	"TensorType": "tensor", "RankedTensorType": "tensor & ranked", "UnrankedTensorType": "tensor & not(ranked)",
	"BaseMemRefType": "memref", "MemRefType": "memref & ranked", "UnrankedMemRefType": "memref & not(ranked)",
	"VectorType": "vector", "FixedVectorType": "vector & not(scalable)", "ScalableVectorType": "vector & scalable",

	"UnitAttr": "unit", "BoolAttr": "bool", "StringAttr": "string", "IntegerAttr": "int", "FloatAttr": "real",
	"SymbolRefAttr": "symbol", "FlatSymbolRefAttr": "flat_symbol", "TypeAttr": "type", "TypedAttr": "typed",
	"ArrayAttr": "array", "DictionaryAttr": "dictionary", "LocationAttr": "location",
	"AffineMapAttr": "affine_map", "IntegerSetAttr": "integer_set",
	"ElementsAttr": "elements", "DenseElementsAttr": "dense", "DenseIntOrFPElementsAttr": "dense",
	"DenseIntElementsAttr": "dense(element(integer | index))", "DenseFPElementsAttr": "dense(element(float))",
	"DenseBoolArrayAttr": "dense_array(i1)", "DenseI8ArrayAttr": "dense_array(i8)", "DenseI16ArrayAttr": "dense_array(i16)",
	"DenseI32ArrayAttr": "dense_array(i32)", "DenseI64ArrayAttr": "dense_array(i64)",
	"DenseF32ArrayAttr": "dense_array(f32)", "DenseF64ArrayAttr": "dense_array(f64)",

	// Any dialect may implement an interface.
	"bufferization::TensorLikeType": "tensor | opaque", "bufferization::BufferLikeType": "memref | opaque",
	"DeviceMappingAttrInterface": "opaque", "DeviceMaskingAttrInterface": "opaque", "ub::PoisonAttrInterface": "opaque",
}

// handwrittenClasses names the types and attributes of MLIR's dialects that ODS does not define.
var handwrittenClasses = map[string]string{
	"gpu::AsyncTokenType": "!gpu.async.token", "gpu::MMAMatrixType": "!gpu.mma_matrix",
	"gpu::SparseDnTensorHandleType": "!gpu.sparse.dntensor_handle", "gpu::SparseSpMatHandleType": "!gpu.sparse.spmat_handle",
	"gpu::SparseSpGEMMOpHandleType": "!gpu.sparse.spgemmop_handle",

	"LLVM::LLVMTokenType": "!llvm.token", "LLVM::LLVMVoidType": "!llvm.void",

	"spirv::PointerType": "!spirv.ptr", "spirv::ArrayType": "!spirv.array", "spirv::RuntimeArrayType": "!spirv.rtarray",
	"spirv::StructType": "!spirv.struct", "spirv::MatrixType": "!spirv.matrix", "spirv::CooperativeMatrixType": "!spirv.coopmatrix",
	"spirv::ImageType": "!spirv.image", "spirv::SampledImageType": "!spirv.sampled_image", "spirv::TensorArmType": "!spirv.arm.tensor",
	"spirv::VerCapExtAttr": "#spirv.vce",
}

// oftenOmittedClasses names types that ODS defines in a file which those of ops do not include.
var oftenOmittedClasses = map[string]string{
	"LLVM::LLVMPointerType": "!llvm.ptr", "LLVM::LLVMStructType": "!llvm.struct",
	"LLVM::LLVMArrayType": "!llvm.array", "LLVM::LLVMFunctionType": "!llvm.func",
}

// lazyPattern compiles a pattern when it is first used, which keeps it out of start-up.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// idioms translates normalized C++ by the first pattern that matches it whole.
type idioms []idiom

type idiom struct {
	pattern     *regexp.Regexp
	replacement string
}

// compileIdioms takes C++ and its translation in turn. In the C++, «N» is a
// number, «W» a word, «L» a list of numbers and «*» anything.
func compileIdioms(pairs ...string) idioms {
	holes := strings.NewReplacer("«N»", `(-?\d+)`, "«W»", `(\w+)`, "«L»", `([\d,]+)`, `«\*»`, `.*`)
	var all idioms
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, idiom{regexp.MustCompile("^" + holes.Replace(regexp.QuoteMeta(pairs[i])) + "$"), pairs[i+1]})
	}
	return all
}

func (all idioms) apply(code string) (string, bool) {
	for _, i := range all {
		if i.pattern.MatchString(code) {
			return i.pattern.ReplaceAllString(code, i.replacement), true
		}
	}
	return "", false
}

var conditions = sync.OnceValue(func() idioms {
	return compileIdioms(
		"true", "any",
		"$_self.isIndex()", "index",
		"$_self.isInteger(«N»)", "integer($1)",
		"$_self.isSignlessInteger()", "signless",
		"$_self.isSignedInteger()", "signed",
		"$_self.isUnsignedInteger()", "unsigned",
		"$_self.isSignlessInteger(«N»)", "i$1",
		"$_self.isSignedInteger(«N»)", "si$1",
		"$_self.isUnsignedInteger(«N»)", "ui$1",
		"$_self.isSignlessIntOrIndex()", "signless | index",
		"$_self.isSignlessIntOrFloat()", "signless | float",
		"$_self.isSignlessIntOrIndexOrFloat()", "signless | index | float",
		"$_self.isIntOrIndexOrFloat()", "integer | index | float",
		"$_self.isF«N»()", "f$1",
		"$_self.isBF16()", "bf16",
		"$_self.isTF32()", "tf32",
		"isa<Float«N»E«W»Type>($_self)", "f${1}E$2",
		"$_self.hasTrait<ValueSemantics>()", "tensor | vector",
		"cast<«W»>($_self).hasRank()", "ranked",
		"cast<«W»>($_self).hasStaticShape()", "static",
		"cast<«W»>($_self).isStrided()", "strided",
		"cast<«W»>($_self).isScalable()", "scalable",
		"cast<«W»>($_self).getNumElements()==«N»", "size($2)",
		"cast<«W»>($_self).getRank()==«N»", "rank($2)",
		"cast<«W»>($_self).getRank()>=«N»", "min_rank($2)",
		"cast<«W»>($_self).getRank()>0", "min_rank(1)",
		"cast<«W»>($_self).getRank()>«N»", "min_rank($2) & not(rank($2))",
		"cast<«W»>($_self).getShape()==ArrayRef<int64_t>({«L»})", "shape($2)",

		"LLVM::isCompatibleOuterType($_self)", "unchecked & not(index | tensor | memref | complex | tuple | function)",
		"LLVM::isCompatibleFloatingPointType($_self)", "float | !llvm.ppc_fp128",
		"LLVM::isCompatibleVectorType($_self)", "vector & rank(1) & unchecked",
		"cast<LLVM::LLVMPointerType>($_self).getAddressSpace()==0", `is("!llvm.ptr")`,
		"cast<LLVM::LLVMPointerType>($_self).getAddressSpace()==«N»", `is("!llvm.ptr<$1>")`,

		"isa<IndexType>(cast<IntegerAttr>($_self).getType())", "int(index)",
		"cast<IntegerAttr>($_self).getType().isInteger(«N»)", "int(integer($1))",
		"cast<IntegerAttr>($_self).getType().isSignlessInteger(«N»)", "int(i$1)",
		"cast<IntegerAttr>($_self).getType().isSignedInteger(«N»)", "int(si$1)",
		"cast<IntegerAttr>($_self).getType().isUnsignedInteger(«N»)", "int(ui$1)",
		"cast<FloatAttr>($_self).getType().isF«N»()", "real(f$1)",
		"cast<IntegerAttr>($_self).getInt()>=«N»", "min($1)",
		"cast<IntegerAttr>($_self).getInt()<=«N»", "max($1)",
		"cast<IntegerAttr>($_self).getInt()==«N»", "one_of($1)",
		"cast<IntegerAttr>($_self).getValue().isPowerOf2()", "power_of_two",
		"cast<IntegerAttr>($_self).getValue().isStrictlyPositive()", "min(1)",
		"!cast<IntegerAttr>($_self).getValue().isNegative()", "min(0)",
		"cast<«W»>($_self).size()==«N»", "count($2)",
		"cast<«W»>($_self).size()>=«N»", "min_count($2)",
		"is_sorted(cast<«W»>($_self).asArrayRef())", "sorted",
		"[](ArrayRef<«W»>a){returnstd::adjacent_find(std::begin(a),std::end(a))==std::end(a);}«*»", "strictly_sorted",
		"cast<«W»>($_self).getType().getElementType().isSignlessInteger(«N»)", "dense(element(i$2))",
		"cast<«W»>($_self).getType().getElementType().isIndex()", "dense(element(index))",
		"cast<«W»>($_self).getType().getShape()==ArrayRef<int64_t>({«L»})", "dense(shape($2))",

		"hasNItems($_self,«N»)", "blocks($1)",
		"hasNItemsOrLess($_self,«N»)", "max_blocks($1)",

		"$_op.getNumOperands()>«N»", "present(operand($1))",
		"$_op.getNumResults()>«N»", "present(result($1))",
	)
})

// terms are the C++ expressions that an op's predicate compares.
var terms = sync.OnceValue(func() idioms {
	return compileIdioms(
		"$«W».getType()", "$$$1",
		"$_op.getOperand(«N»).getType()", "operand($1)",
		"$_op.getResult(«N»).getType()", "result($1)",
		"getElementTypeOrSelf($«W»)", "element($$$1)",
		"getElementTypeOrSelf($_op.getOperand(«N»))", "element(operand($1))",
		"getElementTypeOrSelf($_op.getResult(«N»))", "element(result($1))",
		"cast<ShapedType>($«W».getType()).getShape()", "shape_of($$$1)",
		"isa<TensorType>($«W».getType())?cast<TensorType>($«W».getType()).getShape():ArrayRef<int64_t>{}", "tensor_shape_of($$$1)",
		"cast<ShapedType>($«W».getType()).getRank()", "rank_of($$$1)",
		"cast<ShapedType>($«W».getType()).getNumElements()", "size_of($$$1)",
	)
})
