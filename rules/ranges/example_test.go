package ranges_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/ranges"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "f.mlir", `
		func.func @f(%byte: i8) {
		  %word = arith.extui %byte : i8 to i32
		  return
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	report := solver.Source{Name: "report.dl", Text: `
		remark(op, cat("at most ", to_string(upper(r)))) :- op(op, "arith.extui"), result(op, _, value), value_range(value, r).`}
	set, err := rules.Compile(ctx, []solver.Source{ranges.Source(), report}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Diagnostics())
	// Output: [f.mlir:3:13: remark: at most 255]
}
