package lastwrite_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lastwrite"
	"github.com/affinity/affinity/solver"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "f.mlir", `
		%cell = memref.alloc() : memref<f32>
		%x = memref.load %cell[] : memref<f32>`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	report := solver.Source{Name: "report.dl", Text: `
		warning(read, "this may be unset") :- last_write(read, _, writes), write in writes, effect(write, "allocates", _).`}
	set, err := rules.Compile(ctx, []solver.Source{lastwrite.Source(), report}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := set.Run(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Diagnostics())
	// Output: [f.mlir:3:8: warning: this may be unset]
}
