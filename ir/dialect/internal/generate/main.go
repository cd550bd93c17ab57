// Generate writes the specs of MLIR's own dialects into ./specs, from the ODS
// files of an installed MLIR 22.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/affinity/affinity/ir/dialect/ods"
)

// coreSources are the dialects in which an unknown op is taken for a mistake.
var coreSources = []string{
	"IR/BuiltinOps.td",
	"Dialect/Affine/IR/AffineOps.td",
	"Dialect/Arith/IR/ArithOps.td",
	"Dialect/Bufferization/IR/BufferizationOps.td",
	"Dialect/Complex/IR/ComplexOps.td",
	"Dialect/ControlFlow/IR/ControlFlowOps.td",
	"Dialect/Func/IR/FuncOps.td",
	"Dialect/Index/IR/IndexOps.td",
	"Dialect/Linalg/IR/LinalgOps.td",
	"Dialect/Linalg/IR/LinalgRelayoutOps.td",
	"Dialect/Linalg/IR/LinalgStructuredOps.td",
	"Dialect/Math/IR/MathOps.td",
	"Dialect/MemRef/IR/MemRefOps.td",
	"Dialect/SCF/IR/SCFOps.td",
	"Dialect/Tensor/IR/TensorOps.td",
	"Dialect/UB/IR/UBOps.td",
	"Dialect/Vector/IR/VectorOps.td",
}

// otherSources are the dialects that gain many ops with each release of MLIR, so their specs are partial.
var otherSources = []string{
	"Dialect/AMDGPU/IR/AMDGPU.td",
	"Dialect/Async/IR/AsyncOps.td",
	"Dialect/EmitC/IR/EmitC.td",
	"Dialect/GPU/IR/GPUOps.td",
	"Dialect/LLVMIR/LLVMIntrinsicOps.td",
	"Dialect/LLVMIR/LLVMOps.td",
	"Dialect/LLVMIR/NVVMOps.td",
	"Dialect/LLVMIR/ROCDLOps.td",
	"Dialect/MLProgram/IR/MLProgramOps.td",
	"Dialect/MPI/IR/MPIOps.td",
	"Dialect/NVGPU/IR/NVGPUOps.td",
	"Dialect/Ptr/IR/PtrOps.td",
	"Dialect/Quant/IR/QuantOps.td",
	"Dialect/SPIRV/IR/SPIRVOps.td",
	"Dialect/Shape/IR/ShapeOps.td",
	"Dialect/Shard/IR/ShardOps.td",
	"Dialect/SparseTensor/IR/SparseTensorOps.td",
	"Dialect/Tosa/IR/TosaOps.td",
}

// oplessSources are imported apart, since a dialect with no ops is otherwise taken to be merely included.
var oplessSources = []string{"Dialect/DLTI/DLTIAttrs.td"}

func main() {
	tblgen := flag.String("tblgen", "llvm-tblgen-22", "the TableGen program")
	include := flag.String("include", "/usr/lib/llvm-22/include", "the folder that holds mlir/IR/OpBase.td")
	flag.Parse()
	ctx := context.Background()
	err := errors.Join(
		generate(ctx, *tblgen, *include, coreSources, true),
		generate(ctx, *tblgen, *include, otherSources, false),
		generate(ctx, *tblgen, *include, oplessSources, false),
	)
	if err != nil {
		log.Fatal(err)
	}
}

func generate(ctx context.Context, tblgen, include string, sources []string, complete bool) error {
	var dumps [][]byte
	for _, source := range sources {
		dump, err := ods.Dump(ctx, tblgen, filepath.Join(include, "mlir", source), []string{include})
		if err != nil {
			return err
		}
		dumps = append(dumps, dump)
	}
	specs, err := ods.Import(dumps...)
	if err != nil {
		return err
	}
	for _, spec := range specs {
		spec.Complete = complete
		if err := os.WriteFile(filepath.Join("specs", spec.Dialect+".spec"), []byte(ods.Text(spec)), 0o600); err != nil {
			return err
		}
	}
	return nil
}
