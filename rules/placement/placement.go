// Package placement finds where each tensor of a module will live, as users ask
// it: before IREE has lowered the model, with each call followed separately, and
// with devices by name. docs/placement.md describes it.
//
// The analysis is the .dl files here, and placement.dl says in which order to read
// them. The Go code only passes in the target devices and reads the answers.
package placement

import (
	"context"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Analyzer is the compiled placement rules. It is safe for concurrent use.
type Analyzer struct {
	set *rules.Set
}

// New compiles the placement rules, with any that the caller adds to them.
func New(ctx context.Context, extra ...solver.Source) (*Analyzer, error) {
	set, err := rules.Compile(ctx, append([]solver.Source{rules.Shipped("placement/placement.dl")}, extra...), solver.Options{})
	if err != nil {
		return nil, err
	}
	return &Analyzer{set}, nil
}

// Set gives the rules, for asking about any of their relations.
func (a *Analyzer) Set() *rules.Set { return a.set }

// Options steer one analysis.
type Options struct {
	rules.Options
	// Targets are the devices that the model will be compiled for.
	Targets Targets
	// Causes also derives why each tensor is where it is, for package explorer.
	Causes bool
	// Missed, with Causes, names a device for which to derive where its flow stops.
	Missed string
}

// Analyze places the tensors of a module. It adds to options.Wanted what it needs.
func (a *Analyzer) Analyze(ctx context.Context, module *ir.Module, options Options) (*Result, error) {
	options.Wanted = library.Wanted(options.Wanted,
		"placed.tracked", "placed.affinity", "placed.affinity_unknown", "placed.defaulted",
		"predicted", "unknown_because", "inlines", "known_device",
	)
	if options.Facts == nil {
		options.Facts = a.set.Program().NewDatabase()
	}
	db := options.Facts
	options.Targets.AddFacts(db)
	if options.Causes {
		options.Wanted = library.Wanted(options.Wanted,
			"first_cause", "cause", "node_parts", "tensor_node", "placed.pinned", "lacks_transfer", "default_cause", "will_state",
		)
	}
	if options.Causes && options.Missed != "" {
		options.Wanted = library.Wanted(options.Wanted, "miss")
		library.Relation(db, "missed_device").Add(db.Symbols.Intern(options.Missed))
	}
	solved, err := a.set.Run(ctx, module, options.Options)
	if err != nil {
		return nil, err
	}
	result := newResult(solved)
	result.Options = options
	result.Options.Session = nil // a further analysis with these must leave this result valid
	return result, nil
}

// AddFacts tells the placement rules of the targets. Analyze does so itself; this is for other solves that include those rules.
func (t Targets) AddFacts(db *facts.Database) {
	for rank, name := range t.Names {
		library.Relation(db, "target_flag").Add(facts.Value(rank), db.Symbols.Intern(name))
	}
	if name := t.Default; name != "" {
		library.Relation(db, "default_flag").Add(db.Symbols.Intern(name))
	}
}
