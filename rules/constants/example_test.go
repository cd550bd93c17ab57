package constants_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/constants"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "f.mlir", `
		%big = arith.constant 100 : i8
		%sum = arith.addi %big, %big : i8`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	report := solver.Source{Name: "report.dl", Text: `
		remark(op, to_string(n)) :- op(op, "arith.addi"), result(op, _, value), constant(value, n).`}
	set, err := rules.Compile(ctx, []solver.Source{constants.Source(), report}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Diagnostics())
	// Output: [f.mlir:3:10: remark: -56]
}
