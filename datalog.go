package affinity

import (
	"context"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/structs"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// rulesName is what diagnostics call the text that Run or Solve was given.
const rulesName = "<rules>"

// Input adds facts to a database before it is solved.
type Input func(*facts.Database) error

// Facts gives the input that adds rows to a relation. Package structs says which Go types a row may have.
func Facts[Row any](relation string, rows ...Row) Input {
	return func(db *facts.Database) error { return structs.Add(db, relation, rows) }
}

// Rows gives the rows of a relation as Go values, in the same way.
func Rows[Row any](db *facts.Database, relation string) ([]Row, error) {
	return structs.Read[Row](db, relation)
}

// RuleOptions steer Run and Solve. The zero value computes every relation that the rules fill.
type RuleOptions struct {
	// Inputs supply the facts. Neither call reads or writes the files that .input and .output name.
	Inputs []Input
	// Wanted names the relations to compute. Only the rules that they depend on run.
	Wanted []string
	// Functions are the Go functions of the rules' .functor declarations.
	Functions map[string]solver.Function
	// Threads bounds the goroutines at work; zero means one for each core.
	Threads int
	// MaxFacts, if not zero, stops a solve that has derived more facts.
	MaxFacts int64
}

func (o RuleOptions) forSolving() solver.SolveOptions {
	return solver.SolveOptions{Wanted: o.Wanted, Threads: o.Threads, MaxFacts: o.MaxFacts}
}

func (o RuleOptions) database(program *solver.Program) (*facts.Database, error) {
	db := program.NewDatabase()
	for _, add := range o.Inputs {
		if err := add(db); err != nil {
			return nil, err
		}
	}
	return db, nil
}

// Run solves rules over a module. They can read its facts, include the shipped
// rules, and report diagnostics, which are in the result and are no error.
func Run(ctx context.Context, text string, module *ir.Module, options RuleOptions) (*rules.Result, error) {
	set, err := rules.Compile(ctx, []solver.Source{{Name: rulesName, Text: text}}, solver.Options{Functions: options.Functions})
	if err != nil {
		return nil, err
	}
	db, err := options.database(set.Program())
	if err != nil {
		return nil, err
	}
	return set.Run(ctx, module, rules.Options{SolveOptions: options.forSolving(), Facts: db})
}

// Solve solves rules over the facts of options.Inputs, and gives all relations.
func Solve(ctx context.Context, text string, options RuleOptions) (*facts.Database, error) {
	program, err := solver.Compile(ctx, []solver.Source{{Name: rulesName, Text: text}}, solver.Options{Functions: options.Functions})
	if err != nil {
		return nil, err
	}
	db, err := options.database(program)
	if err != nil {
		return nil, err
	}
	if err := program.Solve(ctx, db, options.forSolving()); err != nil {
		return nil, err
	}
	return db, nil
}
