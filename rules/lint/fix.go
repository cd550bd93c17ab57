package lint

import (
	"context"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/rewrite"
	"github.com/affinity/affinity/rules/sharding"
	"github.com/affinity/affinity/solver"
)

const (
	// mostPasses bounds how often placing and cleaning take turns. One of each is the rule.
	mostPasses = 8
	// mostCleanings bounds the rounds of one cleaning. A transfer takes a round for each loop that it leaves.
	mostCleanings = 1000
)

// Repair is a module's text without the mistakes and the waste that can be mended. Lint it to see what is left.
type Repair struct {
	// Text is the part's text after the edits.
	Text string
	// Edits turn the part's source into that text. They are in order, and do not overlap.
	// For bytecode they are edits of the module's printed text.
	Edits []diag.Edit
}

// Fix inserts the transfers that a part lacks, at the least cost in bytes, and removes or hoists the wasteful ones.
// It leaves alone what a disabled lint would find, and does not use options.Facts or options.Wanted.
// It is an error if there is something to fix in a module that does not verify.
func (l *Linter) Fix(ctx context.Context, part asm.Part, options Options) (*Repair, error) {
	f, err := l.newFixer(ctx, options)
	if err != nil {
		return nil, err
	}
	start, err := f.start(ctx, part)
	if err != nil {
		return nil, err
	}
	fixed, err := f.fix(ctx, start)
	if err != nil {
		return nil, err
	}
	return &Repair{Text: fixed.Text, Edits: fixed.Edits}, nil
}

// fixer runs the rounds of fix.dl.
type fixer struct {
	rewriter *rewrite.Rewriter
	options  Options
}

func (l *Linter) newFixer(ctx context.Context, options Options) (*fixer, error) {
	if err := l.CheckNames(ctx, options.Disabled); err != nil {
		return nil, err
	}
	rewriter, err := l.fixes.get(func() (*rewrite.Rewriter, error) {
		return rewrite.New(ctx, append([]solver.Source{rules.Shipped(library.PathPrefix + "lint/fix.dl")}, l.extra...)...)
	})
	return &fixer{rewriter, options}, err
}

// draft is a text on the way, and what is wrong with it.
type draft struct {
	*rewrite.Result
	// unsound counts the places that faults affect, and problem has the facts from which their devices are chosen.
	unsound int
	problem *facts.Database
	// cheapest is the answer to that problem, once it has been asked for.
	cheapest []choice
	// isWasteful says that there is something to clean up.
	isWasteful bool
}

func (d *draft) choose(ctx context.Context, uniform bool) (_ []choice, err error) {
	if uniform {
		return choose(ctx, d.problem, true)
	}
	if d.cheapest == nil {
		d.cheapest, err = choose(ctx, d.problem, false)
	}
	return d.cheapest, err
}

func (f *fixer) start(ctx context.Context, part asm.Part) (*draft, error) {
	result, err := rewrite.Unchanged(ctx, part, rewrite.Options{Dialects: f.options.Dialects})
	if err != nil {
		return nil, err
	}
	if sharding.IsSharded(result.Module) && !namesDevices(result.Module) {
		return &draft{Result: result}, nil
	}
	return f.survey(ctx, result)
}

// fix ends with a text that a pass does not change, so a second fix changes nothing.
func (f *fixer) fix(ctx context.Context, d *draft) (*draft, error) {
	for range mostPasses {
		before := d.Text
		placed, err := f.place(ctx, d)
		if err != nil {
			return nil, err
		}
		d, err = f.clean(ctx, placed)
		if err != nil || d.Text == before {
			return d, err
		}
	}
	return d, nil
}

// place applies the cheapest assignment for as long as that leaves less to repair. A transfer can make devices
// known that were not, and so show faults that only the next round can see. If the calls of a function need
// edits that differ, the last resort is to put them all on the same devices.
func (f *fixer) place(ctx context.Context, d *draft) (*draft, error) {
	var tried []choice
	for uniform := false; d.unsound > 0; {
		choices, err := d.choose(ctx, uniform)
		if err != nil || slices.EqualFunc(choices, tried, choice.equal) {
			return d, err
		}
		next, err := f.rewrite(ctx, d, 0, func(db *facts.Database) { addChoices(db, choices) })
		if err != nil {
			return nil, err
		}
		uniform = next.unsound >= d.unsound
		tried = choices
		if !uniform {
			d = next
			tried = nil
		}
	}
	return d, nil
}

func (f *fixer) clean(ctx context.Context, d *draft) (*draft, error) {
	if !d.isWasteful {
		return d, nil
	}
	return f.rewrite(ctx, d, mostCleanings, func(db *facts.Database) { library.Relation(db, "cleaning").Add() })
}

func (f *fixer) rewrite(ctx context.Context, d *draft, rounds int, add func(*facts.Database)) (*draft, error) {
	options := rewrite.Options{SolveOptions: f.options.SolveOptions, Dialects: f.options.Dialects, MaxRounds: rounds}
	options.AddFacts = func(_ *ir.Module, db *facts.Database) error {
		f.addOptions(db)
		add(db)
		return nil
	}
	result, err := f.rewriter.Continue(ctx, d.Result, options)
	if err != nil {
		return nil, err
	}
	return f.survey(ctx, result)
}

func (f *fixer) addOptions(db *facts.Database) {
	f.options.Targets.AddFacts(db)
	turnOff(db, f.options.Disabled)
}

func (f *fixer) solve(ctx context.Context, module *ir.Module, choices []choice, wanted ...string) (*rules.Result, error) {
	set := f.rewriter.Set()
	options := rules.Options{SolveOptions: f.options.SolveOptions, Facts: set.Program().NewDatabase()}
	options.Wanted = library.Wanted(nil, wanted...)
	f.addOptions(options.Facts)
	addChoices(options.Facts, choices)
	return set.Run(ctx, module, options)
}

func (f *fixer) survey(ctx context.Context, result *rewrite.Result) (*draft, error) {
	solved, err := f.solve(ctx, result.Module, nil, append([]string{"unsound", "cleanable"}, problemRelations...)...)
	if err != nil {
		return nil, err
	}
	return &draft{
		Result: result, problem: solved.Facts,
		unsound:    library.Relation(solved.Facts, "unsound").Len(),
		isWasteful: library.Relation(solved.Facts, "cleanable").Len() > 0,
	}, nil
}
