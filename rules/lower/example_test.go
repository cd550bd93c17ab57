package lower_test

import (
	"context"
	"log"
	"os"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lower"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "least.mlir", `
func.func private @least(%a: index, %b: index) -> index {
  %least = index.minu %a, %b
  return %least : index
}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	lowering, err := lower.New(ctx)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := lowering.Lower(ctx, module, lower.Options{IndexBits: 64}); err != nil {
		log.Fatal(err)
	}
	if err := asm.Print(ctx, os.Stdout, module, asm.PrintOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Int64, Linkage, Shader], []> {
	//   spirv.func @least(%a: i64, %b: i64) -> i64 "None" {
	//     %0 = spirv.ULessThan %a, %b : i64
	//     %least = spirv.Select %0, %a, %b : i1, i64
	//     spirv.ReturnValue %least : i64
	//   }
	// }
}
