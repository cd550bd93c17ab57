package rules

import (
	"context"
	"maps"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/internal/functions"
	"github.com/affinity/affinity/solver"
)

// Options steer one run.
type Options struct {
	// SolveOptions go to the solver. A nil Wanted means every relation that
	// rules fill or that is an output. What rules report is always computed.
	solver.SolveOptions
	// Facts, if set, is a database from the set's Program with facts of the
	// caller's. The run adds to it.
	Facts *facts.Database
	// Session, if set, keeps the run, so that the next can start from it.
	Session *Session
}

// Result is a module with the facts that rules derived from it.
type Result struct {
	// Facts has the wanted relations.
	Facts *facts.Database
	// Index maps the ids in Facts to the module.
	Index *extract.Index

	set *Set
}

// Run extracts from a module the facts that the wanted relations need, and solves.
// Runs on different modules may overlap.
func (s *Set) Run(ctx context.Context, module *ir.Module, options Options) (*Result, error) {
	options.Wanted = s.wanted(options.Wanted)
	if options.Session != nil {
		return options.Session.run(ctx, s, module, options)
	}
	result, err := s.prepare(ctx, module, &options)
	if err != nil {
		return nil, err
	}
	defer phase.Start(ctx, "solve")()
	if err := s.program.Solve(ctx, options.Facts, options.SolveOptions); err != nil {
		return nil, err
	}
	return result, nil
}

// prepare extracts the facts for a solve, and completes its options.
func (s *Set) prepare(ctx context.Context, module *ir.Module, options *Options) (*Result, error) {
	if options.Facts == nil {
		options.Facts = s.program.NewDatabase()
	}
	index, err := s.extract(ctx, module, *options)
	if err != nil {
		return nil, err
	}
	bound := functions.Bind(index)
	maps.Copy(bound, options.Functions)
	options.Functions = bound
	return &Result{Facts: options.Facts, Index: index, set: s}, nil
}

func (s *Set) wanted(asked []string) []string {
	wanted := append([]string{}, asked...)
	for _, relation := range s.program.Relations() {
		isReport := relation.Prelude && relation.Derived && !extract.Extracts(relation.Name)
		if (isReport || asked == nil && (relation.Derived || relation.Output)) && !slices.Contains(asked, relation.Name) {
			wanted = append(wanted, relation.Name)
		}
	}
	return wanted
}

func (s *Set) extract(ctx context.Context, module *ir.Module, options Options) (*extract.Index, error) {
	defer phase.Start(ctx, "extract")()
	names, err := s.extracted(options.Wanted)
	if err != nil {
		return nil, err
	}
	index := extract.NewIndex(module)
	return index, index.Fill(ctx, options.Facts, names...)
}

// extracted names the relations of the IR that the wanted ones need.
func (s *Set) extracted(wanted []string) (names []string, err error) {
	needed, err := s.program.Needs(wanted)
	for _, relation := range needed {
		if relation.Prelude && extract.Extracts(relation.Name) {
			names = append(names, relation.Name)
		}
	}
	return names, err
}

// Name is Describe as text with a line and a column. It suits factfile.Names.
func (r *Result) Name(t *facts.Type, v facts.Value) (string, bool) {
	entity, ok := r.Describe(t, v)
	return entity.String(), ok
}

// Describe names a value of a column's type, if that type is a part of the IR:
// Op, Value, Block, Region, Type, Attr, or a subtype of one.
func (r *Result) Describe(t *facts.Type, v facts.Value) (extract.Entity, bool) {
	return r.Index.Describe(r.set.partOfIR(t), v)
}

// partOfIR gives the name of the prelude's type that t is or refines, or "".
func (s *Set) partOfIR(t *facts.Type) extract.Kind {
	for ; t != nil && t.Kind == facts.Number; t = t.Base {
		if s.parts()[t] {
			return extract.Kind(library.Bare(t.Name))
		}
	}
	return ""
}
