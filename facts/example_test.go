package facts_test

import (
	"fmt"

	"github.com/affinity/affinity/facts"
)

func Example() {
	var db facts.Database
	symbol, number := &facts.Type{Name: "symbol", Kind: facts.Symbol}, &facts.Type{Name: "number", Kind: facts.Number}
	cost := db.Declare("cost", []facts.Column{{Name: "op", Type: symbol}, {Name: "cycles", Type: number}})
	cost.Add(db.Symbols.Intern("arith.addi"), 1)
	cost.Add(db.Symbols.Intern("arith.divsi"), 20)

	for row := range cost.Sorted() {
		fmt.Println(db.Symbols.Text(row[0]), int64(row[1]))
	}
	// Output:
	// arith.addi 1
	// arith.divsi 20
}
