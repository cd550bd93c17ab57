package affinity_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/affinity"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "model.mlir", `
		util.func public @main(%input: tensor<4xf32>) {
		  %moved = flow.tensor.transfer %input : tensor<4xf32> to #hal.device.promise<@gpu>
		  util.return
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := affinity.New(ctx)
	if err != nil {
		log.Fatal(err)
	}
	result, err := analysis.Analyze(ctx, module, rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for id, placement := range result.All() {
		value, _ := result.Index.Describe(extract.ValueKind, id)
		fmt.Println(value.Name, placement.Devices, placement.Unknown)
	}
	// Output:
	// %input [] true
	// %moved [#hal.device.promise<@gpu>] false
}
