// Package lint finds placement mistakes and waste, and measures the traffic
// between devices. docs/placement.md describes the lints.
//
// They are the .dl files here, which read the graph that package placement solves; start
// with findings.dl. The Go code gathers their rows in a [Report], and compares those of a log.
//
// [Linter.Fix] repairs what they find, by the edits that fix.dl derives. fix.go runs its rounds, and
// suggest.go shares the edits out among the findings.
package lint

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/memory"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/rewrite"
	"github.com/affinity/affinity/rules/sharding"
	"github.com/affinity/affinity/solver"
)

// Linter is the compiled lints. It is safe for concurrent use.
type Linter struct {
	analysis *placement.Analyzer
	sharded  lazily[sharding.Analyzer]
	fixes    lazily[rewrite.Rewriter]
	// extra are the rules that the caller added.
	extra []solver.Source
}

// New compiles the lints, with any that the caller adds to them.
func New(ctx context.Context, extra ...solver.Source) (*Linter, error) {
	analysis, err := placement.New(ctx, append([]solver.Source{rules.Shipped("lint/lint.dl")}, extra...)...)
	if err != nil {
		return nil, err
	}
	return &Linter{analysis: analysis, extra: slices.Clone(extra)}, nil
}

// lazily holds rules that are compiled for the first module that needs them.
type lazily[T any] struct {
	mutex sync.Mutex
	value *T
}

func (l *lazily[T]) get(compile func() (*T, error)) (*T, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.value != nil {
		return l.value, nil
	}
	value, err := compile()
	if err == nil {
		l.value = value
	}
	return value, err
}

// Set gives the rules, for asking about any of their relations.
func (l *Linter) Set() *rules.Set { return l.analysis.Set() }

// Kind describes one lint.
type Kind struct {
	Name string `json:"name"`
	// Severity is a warning or a note.
	Severity diag.Severity `json:"severity"`
	Summary  string        `json:"summary"`
}

// Kinds lists the lints, sorted by name.
func (l *Linter) Kinds(ctx context.Context) ([]Kind, error) {
	empty, err := asm.Parse(ctx, "", "", asm.ParseOptions{})
	if err != nil {
		return nil, err
	}
	var options rules.Options
	options.Wanted = library.Wanted(nil, "lint")
	result, err := l.Set().Run(ctx, empty, options)
	if err != nil {
		return nil, err
	}
	var kinds []Kind
	text := result.Facts.Symbols.Text
	for row := range library.Relation(result.Facts, "lint").Rows() {
		kinds = append(kinds, Kind{Name: text(row[0]), Severity: diag.Severity(text(row[1])), Summary: text(row[2])})
	}
	slices.SortFunc(kinds, func(a, b Kind) int { return cmp.Compare(a.Name, b.Name) })
	return kinds, nil
}

// UnknownNameError is a name in Options.Disabled that would turn nothing off.
type UnknownNameError struct {
	Name string
	// Hint suggests a name that is close, if there is one.
	Hint string
}

func (e *UnknownNameError) Error() string {
	return fmt.Sprintf("there is no lint '%s'; %s", e.Name, cmp.Or(e.Hint, "'affinity lint --list' has the names"))
}

// CheckNames gives an [UnknownNameError] for the first name that is no lint's.
func (l *Linter) CheckNames(ctx context.Context, names []string) error {
	if len(names) == 0 {
		return nil
	}
	kinds, err := l.Kinds(ctx)
	if err != nil {
		return err
	}
	known := make([]string, len(kinds))
	for i, kind := range kinds {
		known[i] = kind.Name
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return &UnknownNameError{name, diag.DidYouMean(name, slices.Values(known))}
		}
	}
	return nil
}

// Options steer one run.
type Options struct {
	placement.Options
	// Disabled names the lints to turn off. A name that is no lint's is an error.
	Disabled []string
	// Dialects holds the specs with which Fix parses. Nil means the built-in ones.
	Dialects *dialect.Registry

	// findingsOnly leaves out the measures of a model's traffic and memory.
	findingsOnly bool
}

// Lint checks a module. It adds to options.Wanted what it needs.
func (l *Linter) Lint(ctx context.Context, module *ir.Module, options Options) (*Report, error) {
	if err := l.CheckNames(ctx, options.Disabled); err != nil {
		return nil, err
	}
	return l.lint(ctx, module, options)
}

func (l *Linter) lint(ctx context.Context, module *ir.Module, options Options) (*Report, error) {
	if sharding.IsSharded(module) {
		return l.lintSharded(ctx, module, options)
	}
	return l.lintPlacement(ctx, module, options, false)
}

func (l *Linter) lintPlacement(ctx context.Context, module *ir.Module, options Options, isSharded bool) (*Report, error) {
	options.Wanted = library.Wanted(options.Wanted, "finding", "flagged_note", "lint_predicted")
	if !options.findingsOnly {
		options.Wanted = library.Wanted(options.Wanted, "traffic", "weights")
		options.Wanted = library.Wanted(options.Wanted, memory.OfPlacement.Relations()...)
		options.Wanted = library.Wanted(options.Wanted, listingRelations(options)...)
	}
	if options.Facts == nil {
		options.Facts = l.Set().Program().NewDatabase()
	}
	turnOff(options.Facts, options.Disabled)
	if isSharded {
		library.Relation(options.Facts, "sharded_model").Add()
	}
	result, err := l.analysis.Analyze(ctx, module, options.Options)
	if err != nil {
		return nil, err
	}
	report := collect(result)
	report.Collectives = []sharding.Collective{}
	report.Memory = memory.OfPlacement.Read(result.Result)
	return report, nil
}

func turnOff(db *facts.Database, names []string) {
	for _, name := range names {
		library.Relation(db, "turned_off").Add(db.Symbols.Intern(name))
	}
}
