package dominance_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/dominance"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "f.mlir", `
		func.func @f(%c: i1) {
		  cf.cond_br %c, ^detour, ^end
		^detour:
		  cf.br ^end
		^end:
		  return
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	report := solver.Source{Name: "report.dl", Text: `
		remark(op, "every run ends here") :- returns(op), op_block(op, last, _), block_successor(entry, _), immediate_post_dominator(entry, last).`}
	set, err := rules.Compile(ctx, []solver.Source{dominance.Source(), report}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Diagnostics())
	// Output: [f.mlir:7:5: remark: every run ends here]
}
