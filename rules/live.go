package rules

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/solver"
)

// Live runs a set on one version of a module after another. It is not safe for concurrent use.
type Live struct {
	set     *Set
	options Options
}

// Live prepares runs with these options, in a Session of their own. It solves nothing until the first Update.
func (s *Set) Live(options Options) *Live {
	options.Session = &Session{}
	return &Live{set: s, options: options}
}

// Update gives what Run would for the module as it is now. The result is valid until the next Update.
func (l *Live) Update(ctx context.Context, module *ir.Module) (*Result, error) {
	return l.set.Run(ctx, module, l.options)
}

// Close drops what the runs have kept.
func (l *Live) Close() { l.options.Session.Close() }

// Session keeps the last run of each set, for any analysis that takes Options. If the next run is of the
// same module, which an asm.Document may have changed since, only the facts that differ are solved for.
// With another module, or other Wanted or Facts, it starts afresh. The other options stay those of that start.
//
// A result is valid until the next run of its set. Its ids keep the order of the text, but have gaps, so
// a function of the caller's cannot look them up in an index of its own. Options.Facts is read and not changed.
// A run that is cancelled is made up by the next.
//
// The zero Session is ready. It is not safe for concurrent use.
type Session struct {
	runs map[*Set]*liveRun
}

// Sweep drops the runs of the sets that have not been used since the last Sweep.
func (s *Session) Sweep() {
	for set, run := range s.runs {
		if !run.used {
			s.drop(set)
		}
		run.used = false
	}
}

// Close drops all runs.
func (s *Session) Close() {
	for set := range s.runs {
		s.drop(set)
	}
}

func (s *Session) drop(set *Set) {
	if run := s.runs[set]; run != nil {
		run.solved.Close()
		delete(s.runs, set)
	}
}

func (s *Session) run(ctx context.Context, set *Set, module *ir.Module, options Options) (*Result, error) {
	given := digest(options.Facts)
	if run := s.runs[set]; run != nil && run.follows(module, options.Wanted, given) {
		run.used = true
		err := run.update(ctx)
		switch {
		case err == nil:
			return run.result(set), nil
		case errors.Is(err, extract.ErrStartOver):
		case ctx.Err() != nil:
			return nil, err
		default:
			s.drop(set)
			return nil, err
		}
	}
	s.drop(set)
	run, err := set.open(ctx, module, options)
	if err != nil {
		return nil, err
	}
	run.given = given
	if s.runs == nil {
		s.runs = map[*Set]*liveRun{}
	}
	s.runs[set] = run
	return run.result(set), nil
}

// liveRun is a solved database that follows a module.
type liveRun struct {
	wanted []string
	// given is the digest of the caller's facts.
	given uint64
	used  bool

	db     *facts.Database
	stated *extract.Live
	calls  *callLog
	solved *solver.Live
	// firstSize is size as it was after the first solve.
	firstSize int
}

func (s *Set) open(ctx context.Context, module *ir.Module, options Options) (run *liveRun, err error) {
	run = &liveRun{wanted: options.Wanted, used: true, db: s.program.NewDatabase()}
	if err := copyFacts(run.db, options.Facts); err != nil {
		return nil, err
	}
	needs, err := s.liveNeeds(options.Wanted)
	if err != nil {
		return nil, err
	}
	// To give an edited op a new id costs less than to change a function's answer about it.
	needs.IsWatched = func(op facts.Value) bool { return run.calls.hasAsked(subject{extract.OpKind, op}) }
	done := phase.Start(ctx, "extract")
	run.stated, err = extract.NewLive(ctx, module, run.db, needs)
	done()
	if err != nil {
		return nil, err
	}

	defer phase.Start(ctx, "solve")()
	run.calls = newCallLog(s, run.stated.Index(), needs.ConsecutiveIDs)
	bound := run.calls.functions()
	maps.Copy(bound, options.Functions)
	options.Functions = bound
	if run.solved, err = s.program.Open(ctx, run.db, options.SolveOptions); err != nil {
		return nil, err
	}
	run.firstSize = run.size()
	return run, nil
}

// liveNeeds asks for what is dear to keep current only if the rules could tell.
func (s *Set) liveNeeds(wanted []string) (needs extract.LiveOptions, err error) {
	if needs.Relations, err = s.extracted(wanted); err != nil {
		return needs, err
	}
	uses, err := s.program.Uses(wanted)
	if err != nil {
		return needs, err
	}
	needs.BlockPositions = uses.Reads(library.Prefix+"op_block", 2)
	needs.ConsecutiveIDs = uses.ComputesWith(s.isPlace)
	return needs, nil
}

// isPlace reports whether a type's values are ops, values, blocks or regions.
func (s *Set) isPlace(t *facts.Type) bool {
	kind := s.partOfIR(t)
	return kind != "" && kind != extract.TypeKind && kind != extract.AttrKind
}

// size counts what a run keeps even when no fact has it any more.
func (r *liveRun) size() int { return r.db.Symbols.Len() + r.db.Records.Len() + r.calls.len() }

// follows reports whether an update will do. To start afresh now and then bounds the memory that a run holds.
func (r *liveRun) follows(module *ir.Module, wanted []string, given uint64) bool {
	const slack = 1 << 12
	return r.stated.Index().Module() == module && slices.Equal(r.wanted, wanted) && r.given == given && r.size() <= r.firstSize*3/2+slack
}

func (r *liveRun) update(ctx context.Context) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	done := phase.Start(ctx, "extract")
	change, err := r.stated.Update(r.solved)
	done()
	if err != nil {
		return fmt.Errorf("%w: %w", extract.ErrStartOver, err)
	}
	defer phase.Start(ctx, "solve")()
	for _, function := range r.calls.recheck(r.stated.Index(), change) {
		r.solved.Invalidate(function)
	}
	if _, err := r.solved.Update(ctx); err != nil {
		return err
	}
	r.calls.forgetRemoved()
	return nil
}

func (r *liveRun) result(set *Set) *Result {
	return &Result{Facts: r.db, Index: r.stated.Index(), set: set}
}
