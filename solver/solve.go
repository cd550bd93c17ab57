package solver

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/eval"
)

// SolveOptions steer one solve.
type SolveOptions struct {
	// Wanted names the relations to compute; nil means all. Only the rules that
	// they depend on run.
	Wanted []string
	// Threads bounds the goroutines at work; zero means one for each core.
	Threads int
	// MaxFacts, if not zero, stops the solve once it has derived more facts.
	MaxFacts int64
	// DropsInput lets the solve empty the relations that are not wanted, once it has
	// read them. That saves their memory, if the database will not be solved again.
	DropsInput bool
	// Functions add to, or replace, those of Options, for this solve alone.
	Functions map[string]Function
	// Stats, if set, is told what each rule cost, once its stratum is done.
	Stats func(RuleStats)
	// Plan, if set, receives the plan of each rule that runs, as text for people.
	Plan io.Writer
	// Progress, if set, is called many times a second with the relation being
	// computed and the number of facts derived so far.
	Progress func(relation string, derived int64)
}

// RuleStats is the cost of one rule. A rule with several heads or alternatives
// is reported once for each.
type RuleStats struct {
	Relation string
	Position Position
	Text     string
	Time     time.Duration
	// Matches counts the rows that the rule gave its head, repeats included.
	Matches int64
}

// ErrTooManyFacts is the cause of a stop at SolveOptions.MaxFacts.
var ErrTooManyFacts = eval.ErrTooManyFacts

// Solve derives the wanted relations from the facts in db, and leaves them there.
//
// When the context ends, or at MaxFacts, the error wraps that cause and names
// the rule and the relation that were growing.
func (p *Program) Solve(ctx context.Context, db *facts.Database, options SolveOptions) error {
	return p.withSettings(db, options, func(settings eval.Options) error { return p.prepared.Solve(ctx, db, settings) })
}

// withFunctions binds functions for what run does with db.
func (p *Program) withFunctions(db *facts.Database, functions map[string]Function, run func() error) error {
	if _, busy := p.solving.LoadOrStore(db, functions); busy {
		return errors.New("the database is already being solved; give each solve its own")
	}
	defer p.solving.Delete(db)
	return run()
}

// withSettings checks the options of a solve of db, and runs it.
func (p *Program) withSettings(db *facts.Database, options SolveOptions, run func(eval.Options) error) error {
	wanted, err := p.find(options.Wanted)
	if err != nil {
		return err
	}
	settings := eval.Options{Wanted: wanted, Threads: options.Threads, MaxFacts: options.MaxFacts, Plan: options.Plan, DropsInput: options.DropsInput}
	if options.Stats != nil {
		settings.Stats = func(stats eval.RuleStats) {
			rule := stats.Rule
			options.Stats(RuleStats{rule.Head.Relation.Name, rule.Position, rule.Text, stats.Time, stats.Matches})
		}
	}
	if options.Progress != nil {
		settings.Progress = func(progress eval.Progress) { options.Progress(progress.Relation.Name, progress.Facts) }
	}
	return p.withFunctions(db, options.Functions, func() error {
		if err := p.checkBound(db, wanted); err != nil {
			return err
		}
		return run(settings)
	})
}
