package solver_test

import (
	"context"
	"fmt"
	"log"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver"
)

func Example() {
	const rules = `
		.decl edge(from: symbol, to: symbol)
		.input edge
		.decl distance(node: symbol, hops: min<number>)
		distance("entry", 0).
		distance(to, hops + 1) :- edge(from, to), distance(from, hops).`
	ctx := context.Background()
	program, err := solver.Compile(ctx, []solver.Source{{Name: "distance.dl", Text: rules}}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}

	db := program.NewDatabase()
	for _, edge := range [][2]string{{"entry", "loop"}, {"loop", "loop"}, {"loop", "exit"}} {
		db.Relation("edge").Add(db.Symbols.Intern(edge[0]), db.Symbols.Intern(edge[1]))
	}
	if err := program.Solve(ctx, db, solver.SolveOptions{}); err != nil {
		log.Fatal(err)
	}
	for row := range db.Relation("distance").Sorted() {
		fmt.Println(db.Symbols.Text(row[0]), row[1])
	}
	// Output:
	// entry 0
	// loop 1
	// exit 2
}

func ExampleCompile_errors() {
	const rules = `.decl edge(from: number, to: number)
edge(b, a) :- egde(a, b).`
	_, err := solver.Compile(context.Background(), []solver.Source{{Name: "graph.dl", Text: rules}}, solver.Options{})
	fmt.Println(err)
	// Output: graph.dl:2:15: error: undefined relation 'egde'; did you mean 'edge'?
}

func ExampleFunction() {
	const rules = `
		.functor dialect(name: symbol): symbol
		.decl op, used(name: symbol)
		op("arith.addi"). op("scf.for"). op("module").
		used(@dialect(name)) :- op(name).`
	dialect := func(call solver.Call) (facts.Value, error) {
		symbols := &call.Database.Symbols
		prefix, _, found := strings.Cut(symbols.Text(call.Args[0]), ".")
		if !found {
			return 0, solver.ErrNoValue
		}
		return symbols.Intern(prefix), nil
	}
	ctx := context.Background()
	options := solver.Options{Functions: map[string]solver.Function{"dialect": dialect}}
	program, err := solver.Compile(ctx, []solver.Source{{Name: "dialects.dl", Text: rules}}, options)
	if err != nil {
		log.Fatal(err)
	}
	db := program.NewDatabase()
	if err := program.Solve(ctx, db, solver.SolveOptions{Wanted: []string{"used"}}); err != nil {
		log.Fatal(err)
	}
	for row := range db.Relation("used").Sorted() {
		fmt.Println(db.Symbols.Text(row[0]))
	}
	// Unordered output:
	// arith
	// scf
}

// flags is a lattice of bit masks.
type flags struct{}

func (flags) Bottom() lattice.Value                 { return 0 }
func (flags) Join(a, b lattice.Value) lattice.Value { return a | b }
func (flags) Format(v lattice.Value, _ func(lattice.Value) string) string {
	return strconv.FormatUint(v, 2)
}

func ExampleOptions_lattices() {
	const rules = `
		.decl calls(caller: symbol, callee: symbol)
		calls("main", "load"). calls("main", "store").
		.decl effects(function: symbol, mask: Flags)
		effects("load", as(0b01, Flags)).
		effects("store", as(0b10, Flags)).
		effects(caller, mask) :- calls(caller, callee), effects(callee, mask).`
	ctx := context.Background()
	options := solver.Options{Lattices: map[string]func() lattice.Lattice{"Flags": func() lattice.Lattice { return flags{} }}}
	program, err := solver.Compile(ctx, []solver.Source{{Name: "effects.dl", Text: rules}}, options)
	if err != nil {
		log.Fatal(err)
	}
	db := program.NewDatabase()
	if err := program.Solve(ctx, db, solver.SolveOptions{}); err != nil {
		log.Fatal(err)
	}
	for row := range db.Relation("effects").Sorted() {
		fmt.Printf("%s %02b\n", db.Symbols.Text(row[0]), row[1])
	}
	// Unordered output:
	// load 01
	// main 11
	// store 10
}
