// Package rules runs Datalog over MLIR modules.
//
// A rule file can use the relations of package extract without declaring them,
// include any shipped rule set, report diagnostics and set attributes. The
// packages below this one are the shipped rule sets, each with a typed face.
package rules

import (
	"context"
	"io/fs"
	"slices"

	_ "embed" // for the prelude

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/solver"
)

//go:embed prelude.dl
var reportDeclarations string

// preludeName is how diagnostics refer to the declarations that every rule file has.
const preludeName = "<prelude>"

// Prelude gives the types, relations and functions that rules need not declare.
func Prelude() string { return extract.Declarations() + reportDeclarations }

// Set is a compiled set of rules. It is safe for concurrent use.
type Set struct {
	program *solver.Program
}

// Compile checks the sources as one rule set. They may include the shipped
// rules, as in `.include "controlflow/controlflow.dl"`. The text of
// options.Prelude, if any, is added to that of Prelude.
func Compile(ctx context.Context, sources []solver.Source, options solver.Options) (*Set, error) {
	defer phase.Start(ctx, "compile")()
	included := &watchedFiles{}
	options.Prelude = solver.Source{Name: preludeName, Text: Prelude() + options.Prelude.Text}
	options.IncludeFS = append(slices.Clip(options.IncludeFS), fs.FS(included))
	program, err := solver.Compile(ctx, sources, options)
	if err != nil {
		return nil, err
	}
	if err := included.checkShadowing(program); err != nil {
		return nil, err
	}
	return &Set{program}, nil
}

// Program gives the rules as the solver has them: their relations and warnings.
func (s *Set) Program() *solver.Program { return s.program }
