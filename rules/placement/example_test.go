package placement_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/placement"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "model.mlir", `
		func.func @main(%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu>}) -> tensor<4xf32> {
		  %y = stablehlo.negate %x : tensor<4xf32>
		  return %y : tensor<4xf32>
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := placement.New(ctx)
	if err != nil {
		log.Fatal(err)
	}
	result, err := analysis.Analyze(ctx, module, placement.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for id := range result.Values() {
		if value := result.Index.Value(id); value != nil {
			fmt.Println(value.Name(), result.Variants(id)[0].Devices)
		}
	}
	// Output:
	// %x [gpu]
	// %y [gpu]
}
