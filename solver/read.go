package solver

import (
	"context"
	"maps"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/components"
	"github.com/affinity/affinity/solver/internal/preprocess"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// parsed is the sources, and what they use of a library, as one block without components.
type parsed struct {
	tree   *syntax.Block
	report *syntax.Reporter
	// offeredBy gives the library's file for each public name.
	offeredBy map[string]string
	includes  []string
}

func read(ctx context.Context, sources []Source, library Library, options Options) (parsed, error) {
	expanded, err := expand(ctx, sources, library, options, nil)
	if err != nil {
		return parsed{}, err
	}
	report := syntax.NewReporter(expanded.Locate)
	report.Adopt(expanded.Warnings)
	report.PreludeEnd, report.LibraryEnd = syntax.Pos(expanded.PreludeEnd), syntax.Pos(expanded.LibraryEnd)
	shipped := syntax.Parse(expanded.Text[:report.LibraryEnd], 0, report)
	program := syntax.Parse(expanded.Text, report.LibraryEnd, report)
	if report.ErrorCount() == 0 {
		components.Instantiate(shipped, report)
		components.Instantiate(program, report)
	}
	if report.LibraryEnd > 0 {
		program = components.WithLibrary(program, shipped, expanded.Public, slices.Collect(maps.Keys(options.Lattices)), report)
	}
	return parsed{program, report, expanded.Public, expanded.Files}, report.List(diag.Error).Err()
}

// expand runs the preprocessor.
func expand(ctx context.Context, sources []Source, library Library, options Options, trace *preprocess.Trace) (*preprocess.Result, error) {
	roots := make([]preprocess.Source, len(sources))
	for i, source := range sources {
		roots[i] = preprocess.Source(source)
	}
	return preprocess.Run(ctx, roots, preprocess.Options{
		IncludeDirs: options.IncludeDirs, IncludeFS: options.IncludeFS, Unsaved: options.Unsaved, Macros: options.Macros,
		Prelude: preprocess.Source(library.Prelude), Library: library.Files, Trace: trace,
	})
}
