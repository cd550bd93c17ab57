package explorer_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

func ExampleWriteReport() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "model.mlir", "%x = flow.tensor.constant dense<1.0> : tensor<4xf32>", asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	linter, err := lint.New(ctx)
	if err != nil {
		log.Fatal(err)
	}
	linted, err := linter.Lint(ctx, module, lint.Options{Options: placement.Options{Causes: true}})
	if err != nil {
		log.Fatal(err)
	}
	var page strings.Builder
	if err := explorer.WriteReport(ctx, &page, linted); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(page.String(), "flow.tensor.constant"))
	// Output: true
}
