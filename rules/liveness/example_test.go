package liveness_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/liveness"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "f.mlir", `
		func.func @f(%x: i32) {
		  %twice = arith.addi %x, %x : i32
		  %square = arith.muli %x, %x : i32
		  return
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	report := solver.Source{Name: "report.dl", Text: `
		remark(op, cat(@value_name(value), " dies here")) :- last_use(op, value).`}
	set, err := rules.Compile(ctx, []solver.Source{liveness.Source(), report}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Diagnostics())
	// Output: [f.mlir:4:15: remark: %x dies here]
}
