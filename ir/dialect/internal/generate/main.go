// Generate writes the specs of MLIR's own dialects into ./specs, from the ODS
// files of an installed MLIR 22.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/affinity/affinity/ir/dialect/ods"
)

var sources = []string{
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

func main() {
	tblgen := flag.String("tblgen", "llvm-tblgen-22", "the TableGen program")
	include := flag.String("include", "/usr/lib/llvm-22/include", "the folder that holds mlir/IR/OpBase.td")
	flag.Parse()
	if err := generate(context.Background(), *tblgen, *include); err != nil {
		log.Fatal(err)
	}
}

func generate(ctx context.Context, tblgen, include string) error {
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
		if err := os.WriteFile(filepath.Join("specs", spec.Dialect+".spec"), []byte(ods.Text(spec)), 0o600); err != nil {
			return err
		}
	}
	return nil
}
