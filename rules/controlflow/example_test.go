package controlflow_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/controlflow"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	set, err := rules.Compile(ctx, []solver.Source{controlflow.Source()}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	module, err := asm.Parse(ctx, "f.mlir", `
		%one = arith.constant 1 : i32
		%out = scf.execute_region -> i32 { scf.yield %one : i32 }`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for row := range result.Facts.Relation("flow").Rows() {
		fmt.Println(result.Index.Value(row[0]).Name(), result.Facts.Symbols.Text(row[2]), result.Index.Value(row[1]).Name())
	}
	// Output: %one exit %out
}
