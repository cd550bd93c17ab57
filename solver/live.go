package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
)

// Live is a solved database that follows changes to its given facts. It is for one goroutine at a time.
//
// While it is open, change the database's relations only through it. Functions must
// give the same result for the same arguments, unless [Live.Invalidate] is told.
type Live struct {
	program   *Program
	db        *facts.Database
	functions map[string]Function
	solved    *eval.Live
	// edits and stale wait for an update. The latter are indexes of relations.
	edits []eval.Edit
	stale []int
}

// Change is what an update did to one relation. A lattice cell that has a new value is a row in each list.
type Change struct {
	Relation       string
	Added, Removed [][]facts.Value
}

var errClosed = errors.New("the live database is closed")

// Open is Solve, and keeps the relations and indexes that updates need. The
// options hold for each update too, where MaxFacts counts from zero.
func (p *Program) Open(ctx context.Context, db *facts.Database, options SolveOptions) (*Live, error) {
	l := &Live{program: p, db: db, functions: options.Functions}
	err := p.withSettings(db, options, func(settings eval.Options) (err error) {
		l.solved, err = p.prepared.Open(ctx, db, settings)
		return err
	})
	if err != nil {
		return nil, err
	}
	return l, nil
}

// Add gives a fact to the next update. Given facts are a set, so adding one twice is adding it once.
func (l *Live) Add(relation string, row ...facts.Value) error { return l.edit(relation, row, false) }

// Retract takes a given fact back in the next update. It still holds then if rules derive it.
func (l *Live) Retract(relation string, row ...facts.Value) error { return l.edit(relation, row, true) }

func (l *Live) edit(name string, row []facts.Value, retracts bool) error {
	if l.solved == nil {
		return errClosed
	}
	relation, err := l.program.named(name)
	if err != nil {
		return err
	}
	if len(row) != len(relation.Columns) {
		return fmt.Errorf("'%s' has %d columns, but the fact has %d values", name, len(relation.Columns), len(row))
	}
	l.edits = append(l.edits, eval.Edit{Relation: relation, Row: slices.Clone(row), Retracts: retracts})
	return nil
}

// Invalidate says that a function, named as in Functions, now gives other results.
// The next update solves again each stratum that calls it.
func (l *Live) Invalidate(function string) {
	for _, f := range l.program.functors {
		if f.key == function {
			l.stale = append(l.stale, f.users...)
		}
	}
}

// Discard forgets the facts that were added and retracted since the last update that succeeded.
func (l *Live) Discard() { l.edits = nil }

// Update leaves the database as a solve of its present facts would, and gives the changes to the wanted relations.
//
// After an error, such as the end of the context, the database is as it was
// before. The edits then wait for the next update, unless they are discarded.
func (l *Live) Update(ctx context.Context) (changes []Change, err error) {
	if l.solved == nil {
		return nil, errClosed
	}
	err = l.program.withFunctions(l.db, l.functions, func() error {
		made, err := l.solved.Update(ctx, l.edits, l.stale)
		for _, change := range made {
			changes = append(changes, Change{change.Relation.Name, change.Added, change.Removed})
		}
		return err
	})
	if err == nil {
		l.edits, l.stale = nil, nil
	}
	return changes, err
}

// Close frees what only updates need. The database keeps its facts.
func (l *Live) Close() { *l = Live{program: l.program} }

func (p *Program) named(name string) (*core.Relation, error) {
	found, err := p.find([]string{name})
	if err != nil {
		return nil, err
	}
	return found[0], nil
}
