package aliasing_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/aliasing"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "f.mlir", `
		func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
		  %own = memref.alloc() : memref<4xf32>
		  memref.copy %a, %own : memref<4xf32> to memref<4xf32>
		  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
		  return
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	report := solver.Source{Name: "report.dl", Text: `
		warning(op, "these may overlap") :- op(op, "memref.copy"), operand(op, 0, a), operand(op, 1, b), may_alias(a, b).`}
	set, err := rules.Compile(ctx, []solver.Source{aliasing.Source(), report}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Diagnostics())
	// Output: [f.mlir:5:5: warning: these may overlap]
}
