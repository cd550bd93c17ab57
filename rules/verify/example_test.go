package verify_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/verify"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "a.mlir", "%0 = arith.constant 1 : ui8", asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	verifier, err := verify.New(ctx)
	if err != nil {
		log.Fatal(err)
	}
	report, err := verifier.Verify(ctx, module, verify.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range report.Diagnostics {
		fmt.Println(d)
	}
	// Output: a.mlir:1:6: error: 'arith.constant' op integer return type must be signless
}
