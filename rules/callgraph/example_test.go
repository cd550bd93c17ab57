package callgraph_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/callgraph"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "f.mlir", `
		func.func @again() {
		  func.call @again() : () -> ()
		  return
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	report := solver.Source{Name: "report.dl", Text: `
		error(function, "this target has no recursion") :- may_recurse(function).`}
	set, err := rules.Compile(ctx, []solver.Source{callgraph.Source(), report}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Diagnostics())
	// Output: [f.mlir:2:3: error: this target has no recursion]
}
