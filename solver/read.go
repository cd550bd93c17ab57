package solver

import (
	"context"

	"github.com/affinity/affinity/internal/diag"
	"github.com/affinity/affinity/solver/internal/components"
	"github.com/affinity/affinity/solver/internal/preprocess"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// read gives the prelude and the sources as one block without components.
func read(ctx context.Context, sources []Source, options Options) (*syntax.Block, *syntax.Reporter, error) {
	roots := []preprocess.Source{preprocess.Source(options.Prelude)}
	for _, source := range sources {
		roots = append(roots, preprocess.Source(source))
	}
	expanded, err := preprocess.Run(ctx, roots, preprocess.Options{
		IncludeDirs: options.IncludeDirs, IncludeFS: options.IncludeFS, Macros: options.Macros,
	})
	if err != nil {
		return nil, nil, err
	}
	report := syntax.NewReporter(expanded.Locate)
	report.Adopt(expanded.Warnings)
	report.PreludeEnd = syntax.Pos(len(expanded.Text))
	if len(sources) > 0 {
		report.PreludeEnd = syntax.Pos(expanded.Starts[1])
	}
	prelude := syntax.Parse(expanded.Text[:report.PreludeEnd], 0, report)
	program := syntax.Parse(expanded.Text, report.PreludeEnd, report)
	if report.ErrorCount() == 0 {
		components.Instantiate(prelude, report)
		components.Instantiate(program, report)
	}
	return components.WithPrelude(program, prelude), report, report.List(diag.Error).Err()
}
