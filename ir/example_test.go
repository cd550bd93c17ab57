package ir_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// This replaces a product by two with a sum.
func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "double.mlir", `
		func.func @double(%x: f32) -> f32 {
		  %two = arith.constant 2.0 : f32
		  %y = arith.mulf %x, %two : f32
		  return %y : f32
		}`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for op := range module.Walk() {
		if op.Name() != "arith.mulf" {
			continue
		}
		x, two := op.Operands()[0], op.Operands()[1].Op()
		sum := module.NewOp(ir.Parts{
			Name: "arith.addf", Operands: []*ir.Value{x, x}, ResultTypes: []*ir.Type{x.Type()}, Properties: op.Properties(),
		})
		sum.MoveBefore(op)
		op.Results()[0].ReplaceUses(sum.Results()[0])
		op.Erase()
		two.Erase()
	}
	if err := asm.Print(ctx, os.Stdout, module, asm.PrintOptions{}); err != nil {
		fmt.Println(err)
	}
	// Output:
	// module {
	//   func.func @double(%x: f32) -> f32 {
	//     %0 = arith.addf %x, %x : f32
	//     return %0 : f32
	//   }
	// }
}
