package asm_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/affinity/affinity/ir/asm"
)

func ExampleParse() {
	m, err := asm.Parse(context.Background(), "in.mlir", `
%x = "demo.load"() {device = #hal.device.promise<@gpu>} : () -> tensor<4x?xf32>`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for op := range m.Walk() {
		for _, result := range op.Results() {
			fmt.Println(m.Source.Position(int(op.Offset)), result.Name(), result.Type().Element(), op.Attr("device").Params()[0])
		}
	}
	// Output: in.mlir:2:6 %x f32 @gpu
}

func ExampleParse_error() {
	_, err := asm.Parse(context.Background(), "in.mlir", `%size = "demo.a"() : () -> index
"demo.b"(%siez) : (index) -> ()`, asm.ParseOptions{})
	fmt.Println(err)
	// Output: in.mlir:2:10: error: use of undeclared SSA value name; did you mean '%size'?
}

// This erases the copies in a module, and prints what is left.
func ExamplePrint() {
	m, err := asm.Parse(context.Background(), "in.mlir", `
%x = "demo.load"() : () -> f32
%y = "demo.copy"(%x) : (f32) -> f32
"demo.store"(%y) : (f32) -> ()`, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for op := range m.Walk() {
		if op.Name() == "demo.copy" {
			op.Results()[0].ReplaceUses(op.Operands()[0])
			op.Erase()
		}
	}
	if err := asm.Print(context.Background(), os.Stdout, m, asm.PrintOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// module {
	//   %x = "demo.load"() : () -> f32
	//   "demo.store"(%x) : (f32) -> ()
	// }
}
