// Package rules runs Datalog over MLIR modules.
//
// A rule file can use the relations of package extract without declaring them,
// include any shipped rule set, report diagnostics and set attributes. The
// packages below this one are the shipped rule sets, each with a small Go API.
//
// [Compile] puts a prelude, which declares those relations, before the rules.
// [Set.Run] then asks the solver which facts the wanted relations need, extracts
// only those, and solves. Start with set.go and run.go; report.go turns rows into
// diagnostics and attributes. live.go keeps a run current while a module is edited.
package rules

import (
	"context"
	"sync"

	_ "embed" // for the prelude

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/solver"
)

//go:embed prelude.dl
var reportDeclarations string

// preludeName is how diagnostics refer to the declarations that every rule file has.
const preludeName = "<prelude>"

// Set is a compiled set of rules. It is safe for concurrent use.
type Set struct {
	program *solver.Program
	// parts gives the types that stand for parts of the IR, such as Op. A user's own may have their names.
	parts func() map[*facts.Type]bool
}

// Compile checks the sources as one rule set. They may include the shipped
// rules, as in `.include "controlflow/controlflow.dl"`, which are a [solver.Library].
func Compile(ctx context.Context, sources []solver.Source, options solver.Options) (*Set, error) {
	defer phase.Start(ctx, "compile")()
	program, err := shippedLibrary().Compile(ctx, sources, options)
	if err != nil {
		return nil, withIncludeHints(err)
	}
	return &Set{program, sync.OnceValue(func() map[*facts.Type]bool { return preludeTypes(program) })}, nil
}

// Outline says what the names in the sources stand for, as [solver.Library.Outline] does.
func Outline(ctx context.Context, sources []solver.Source, options solver.Options) (*solver.Outline, error) {
	return shippedLibrary().Outline(ctx, sources, options)
}

func shippedLibrary() solver.Library {
	return solver.Library{Prelude: solver.Source{Name: preludeName, Text: extract.Declarations() + reportDeclarations}, Files: shipped}
}

func preludeTypes(program *solver.Program) map[*facts.Type]bool {
	types := map[*facts.Type]bool{}
	for _, relation := range program.Relations() {
		for _, column := range relation.Columns {
			if relation.Prelude && column.Type.Base != nil {
				types[column.Type] = true
			}
		}
	}
	return types
}

// Program gives the rules as the solver has them: their relations and warnings.
func (s *Set) Program() *solver.Program { return s.program }
