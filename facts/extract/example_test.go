package extract_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir/asm"
)

func Example() {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "f.mlir", "%one = arith.constant 1 : i32\n%two = arith.addi %one, %one : i32", asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	var db facts.Database
	number := &facts.Type{Name: "number", Kind: facts.Number}
	operand := db.Declare("operand", []facts.Column{{Name: "op", Type: number}, {Name: "index", Type: number}, {Name: "value", Type: number}})
	index := extract.NewIndex(module)
	if err := index.Fill(ctx, &db, "operand"); err != nil {
		log.Fatal(err)
	}
	for row := range operand.Rows() {
		value, _ := index.Describe(extract.ValueKind, row[2])
		fmt.Println(index.Op(row[0]).Name(), row[1], value)
	}
	// Output:
	// arith.addi 0 %one (1:1)
	// arith.addi 1 %one (1:1)
}
