package lint_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "model.mlir", `
		func.func @main(%x: tensor<8xf32> {iree.abi.affinity = #hal.device.promise<@gpu0>}) {
		  %same = flow.tensor.transfer %x : tensor<8xf32> to #hal.device.promise<@gpu0>
		  %other = flow.tensor.transfer %x : tensor<8xf32> to #hal.device.promise<@gpu1>
		  return
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	linter, err := lint.New(ctx)
	if err != nil {
		log.Fatal(err)
	}
	report, err := linter.Lint(ctx, module, lint.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range report.Findings {
		fmt.Println(finding.Line, finding.Name, finding.Message)
	}
	for _, route := range report.Traffic {
		fmt.Println(route.From, route.To, route.Bytes)
	}
	// Output:
	// 3 needless-transfer %x is already on gpu0
	// gpu0 gpu1 32
}
