// Command library shows the Go library: rules with a lattice and a function of
// their own, run over an MLIR file. It prints the bits that each integer may have set.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

const source = `
.include "controlflow/controlflow.dl"
.functor mask(n: number): Bits

.decl may_set(value: Value, bits: Bits)
may_set(value, @mask(n)) :-
    op(op, "arith.constant"), attribute(op, "value", attr), attr_number(attr, n), result(op, 0, value).
may_set(to, bits) :- may_set(from, bits), flow(from, to, _, _, _).
may_set(to, bits) :- may_set(from, bits), op(op, "arith.ori"), operand(op, _, from), result(op, 0, to).
`

// bits is the lattice of 64-bit masks under OR.
type bits struct{}

func (bits) Bottom() lattice.Value { return 0 }

func (bits) Join(a, b lattice.Value) lattice.Value { return a | b }

func (bits) Format(v lattice.Value, _ func(lattice.Value) string) string {
	return fmt.Sprintf("%#b", v)
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: library FILE.mlir")
	}
	if err := run(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, path string) error {
	set, err := rules.Compile(ctx, []solver.Source{{Name: "bits.dl", Text: source}}, solver.Options{
		Lattices: map[string]func() lattice.Lattice{"Bits": func() lattice.Lattice { return bits{} }},
		Functions: map[string]solver.Function{
			"mask": func(call solver.Call) (facts.Value, error) { return call.Args[0], nil },
		},
	})
	if err != nil {
		return err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	module, err := asm.Parse(ctx, path, string(text), asm.ParseOptions{})
	if err != nil {
		return err
	}
	result, err := set.Run(ctx, module, rules.Options{SolveOptions: solver.SolveOptions{Wanted: []string{"may_set"}}})
	if err != nil {
		return err
	}
	for row := range result.Facts.Relation("may_set").Sorted() {
		value, _ := result.Index.Describe(extract.ValueKind, row[0])
		fmt.Println(value.Name, bits{}.Format(row[1], nil))
	}
	return nil
}
