package eval

import (
	"context"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
)

// Session is a finished solve that has kept its relations, so that a [Query] can read them.
// It is for one goroutine. Its methods return no errors: one ends the call of Inspect.
type Session struct {
	solve *solve
	// histories has those of the relations that have one, by index.
	histories []*History
	task      task
	// arena has room for the next frames.
	arena []core.Value
}

// Inspect solves a relation and what it reads, and calls inspect on the result. It leaves
// the relations of db as they were. Options.Wanted is not used.
func (p *Program) Inspect(ctx context.Context, db *facts.Database, options Options, root *core.Relation, inspect func(*Session)) (err error) {
	options.Wanted = []*core.Relation{root}
	s := p.newSolve(ctx, db, options)
	session := &Session{solve: s, histories: make([]*History, len(p.core.Relations))}
	s.session = session
	s.wantReadsOf(root)
	if err := s.run(); err != nil {
		return err
	}
	defer s.crew.dismiss()
	defer catch(&err)
	// The limit and the reports are about the solve, of which a history is a repeat.
	s.MaxFacts = 0
	s.Stats = nil
	s.Plan = nil
	s.Progress = nil
	inspect(session)
	return nil
}

// wantReadsOf lets a query follow any rule of a relation as far as it holds. A solve
// skips what only a rule that cannot hold reads, and may leave repeats in an input.
func (s *solve) wantReadsOf(root *core.Relation) {
	mayHold := map[*core.Rule]bool{}
	for _, rule := range s.rulesThatMayHold(func(r *core.Relation) bool { return s.input(r) != nil })[root.Index] {
		mayHold[rule] = true
	}
	for _, rule := range s.rules[root.Index] {
		core.EachAtom(rule.Body, func(atom *core.Atom, _ bool) {
			if read := atom.Relation.Index; !s.wanted[read] && (!mayHold[rule] || len(s.rules[read]) == 0) {
				s.wanted[read] = true
				s.Wanted = append(s.Wanted, atom.Relation)
			}
		})
	}
}

// Poll ends the session if its context has ended.
func (x *Session) Poll() {
	if ctx := x.solve.ctx; ctx.Err() != nil {
		panic(abort{context.Cause(ctx)})
	}
}

// Keep copies values to memory that is allocated in bulk.
func (x *Session) Keep(values []core.Value) []core.Value {
	const chunk = 4 << 10
	if x.arena == nil || len(x.arena) < len(values) {
		x.arena = make([]core.Value, max(chunk, len(values)))
	}
	kept := x.arena[:len(values):len(values)]
	x.arena = x.arena[copy(kept, values):]
	return kept
}

// Rules gives the rules of a relation.
func (x *Session) Rules(r *core.Relation) []*core.Rule { return x.solve.rules[r.Index] }

// Cells gives the operations of a relation's lattice columns.
func (x *Session) Cells(r *core.Relation) []storage.Cell { return x.relation(r).stored.Cells }

// Input gives a new relation with the rows that r started with, or nil if there are none.
func (x *Session) Input(r *core.Relation) *core.Relation {
	s := x.solve
	input := s.input(r)
	if input == nil {
		return nil
	}
	declared, rows := x.declare("input of "+r.Name, s.classes.of(r))
	if packed, ok := input.Packed(); ok {
		rows.stored.Adopt(packed, input.Len(), s.scratch())
	} else {
		s.addRows(rows, input)
		rows.stored.EndCommit()
	}
	return declared
}

func (x *Session) relation(declared *core.Relation) *relation {
	return x.solve.of(x.solve.Relation(declared))
}

// declare makes a relation that only queries read. It keeps any repeats, and has no
// views, so rows can be added to it between two runs of a query.
func (x *Session) declare(name string, classes []int32) (*core.Relation, *relation) {
	s := x.solve
	r := s.addPlain(name, slices.Clip(classes), storage.Policy{})
	s.declared = append(s.declared, r)
	return &core.Relation{Index: len(s.declared) - 1, Name: r.Name}, r
}
