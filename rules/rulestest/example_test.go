package rulestest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/rulestest"
	"github.com/affinity/affinity/solver"
)

// In a test, give the check to Run:
//
//	rulestest.Run(t, "testdata/*.mlir", asm.ParseOptions{}, check)
func ExampleReports() {
	ctx := context.Background()
	set, err := rules.Compile(ctx, []solver.Source{{Name: "own.dl", Text: `error(op, "no spec") :- unspecified(op).`}}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	check := rulestest.Reports(set, rules.Options{})

	module, err := asm.Parse(ctx, "f.mlir", `"my.op"() : () -> ()`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(check(ctx, module))
	// Output: [f.mlir:1:1: error: no spec] <nil>
}
