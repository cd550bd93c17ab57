package rules_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	set, err := rules.Compile(ctx, []solver.Source{{Name: "unused.dl", Text: `
		warning(op, cat(@value_name(value), " is never used")) :-
		    result(op, _, value), !operand(_, _, value).`}}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	module, err := asm.Parse(ctx, "f.mlir", "%one = arith.constant 1 : i32\n%two = arith.addi %one, %one : i32", asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, diagnostic := range result.Diagnostics() {
		fmt.Println(diagnostic)
	}
	// Output: f.mlir:2:8: warning: %two is never used
}
