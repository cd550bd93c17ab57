// Package eval computes the least fixed point of a checked program.
//
// Evaluation is semi-naive, in rounds. A round runs each rule that reads a
// relation with new facts, in every stratum whose inputs are complete, so
// independent strata overlap. The rules are cut into tasks that only read, and
// that any thread may take. Their outputs are then merged in a fixed order, so
// the result is the same at any thread count.
//
// A task runs a plan as a pipeline of operators over batches of columns.
//
// Start reading at round.go, for the scheduler, and pipeline.go, for the executor.
// stratum.go has the rewrites that come before a stratum's rounds.
// session.go, query.go and history.go serve proofs.
package eval

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/internal/rowstore"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
)

// Solve takes each relation's first rows from the relation of its name in db,
// and leaves the wanted relations there. After an error, db's relations are as they were.
func (p *Program) Solve(ctx context.Context, db *facts.Database, options Options) error {
	s := p.newSolve(ctx, db, options)
	if err := s.run(); err != nil {
		return err
	}
	s.handOver()
	return nil
}

// handOver leaves the wanted relations in the database.
func (s *solve) handOver() {
	for _, declared := range s.Wanted {
		store := rowstore.Of(s.db.Declare(declared.Name, declared.Columns))
		rules := s.rules[declared.Index]
		if store.Result() != nil && !isResultOf(store, rules) {
			if len(rules) == 0 {
				continue
			}
			store.Flatten()
		}
		s.Relation(declared)
		store.SetResult(result{s.declared[declared.Index].stored, rules})
	}
}

// result is a relation as a solve leaves it in the database.
type result struct {
	*storage.Relation
	rules []*core.Rule
}

// isResultOf reports whether a store shows what these very rules derived. A solve
// derives that afresh. What other rules left is input to it, like any fact.
func isResultOf(store *rowstore.Store, rules []*core.Rule) bool {
	earlier, ok := store.Result().(result)
	return ok && slices.EqualFunc(earlier.rules, rules, func(a, b *core.Rule) bool { return a.Text == b.Text })
}

// solve is the state of one call to Solve.
type solve struct {
	*Program
	Options
	ctx    context.Context
	db     *facts.Database
	census *memory.Census
	catalog
	scheduler
	// strata has the stratum of each relation that is needed, by the relation's index.
	strata []*stratum
	// ready are the strata whose inputs are complete, and that have yet to start.
	ready []*stratum
	// wanted marks the relations to hand back.
	wanted []bool
	// session, if set, is to query the relations, so their rows are kept.
	session *Session
	// readers counts, for each relation, the atoms over it in strata that are not done.
	readers []int
	// queries has the atoms over each relation in the rules of other relations.
	queries [][]*core.Atom
	// derived counts the facts derived so far, and numbers the values of autoinc.
	derived int64
	numbers core.Value
	// given is nil unless the solve is live. It has, by index, the relations that have taken the
	// place of the database's input. Updates counts those so far.
	given   []*relation
	updates int
}

func (p *Program) newSolve(ctx context.Context, db *facts.Database, options Options) *solve {
	if options.Wanted == nil {
		options.Wanted = p.core.Relations
	}
	if options.Threads <= 0 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	count := len(p.core.Relations)
	s := &solve{
		Program: p, Options: options, ctx: ctx, db: db, census: memory.CensusOf(ctx),
		strata: make([]*stratum, count), wanted: make([]bool, count), readers: make([]int, count), queries: make([][]*core.Atom, count),
	}
	s.catalog = catalog{declared: make([]*relation, count), domains: map[int32]*domain{}, records: map[int]*relation{}}
	s.crew = newCrew(s, options.Threads)
	for _, relation := range options.Wanted {
		s.wanted[relation.Index] = true
	}
	return s
}

func (s *solve) run() (err error) {
	defer s.crew.dismiss()
	defer s.reportUnfinished()
	defer catch(&err)
	s.findStrata()
	s.runRounds()
	return nil
}

func (s *solve) runRounds() {
	for s.startReady(); len(s.active) > 0; s.startReady() {
		s.round()
	}
}

// findStrata makes the strata that the wanted relations need, and finds what each waits for.
func (s *solve) findStrata() {
	mayHaveInput := func(relation *core.Relation) bool { return s.isLive() || s.input(relation) != nil }
	rules := s.rulesThatMayHold(mayHaveInput)
	needed := s.needs(s.Wanted, rules)
	for _, members := range s.Program.strata {
		st := &stratum{solve: s}
		for _, index := range members {
			if relation := s.core.Relations[index]; needed[index] && (len(rules[index]) > 0 || mayHaveInput(relation)) {
				st.members = append(st.members, relation)
				st.sources = append(st.sources, rules[index]...)
				s.strata[index] = st
			}
		}
		for _, rule := range st.sources {
			core.EachAtom(rule.Body, func(atom *core.Atom, _ bool) { st.noteRead(atom, rule) })
		}
		if len(st.members) > 0 && st.awaited == 0 {
			s.ready = append(s.ready, st)
		}
	}
}

func (s *solve) startReady() {
	// A stratum that ends at once makes others ready.
	for len(s.ready) > 0 {
		next := s.ready[0]
		s.ready = s.ready[1:]
		next.start()
	}
}

// release frees the memory of a relation that no rule will read again.
func (s *solve) release(index int) {
	r := s.declared[index]
	switch {
	case s.readers[index] > 0 || r == nil || s.isLive():
	case s.wanted[index] || s.session != nil:
		r.stored.DropIndexes()
	default:
		s.declared[index] = nil
		r.free()
	}
}

// input gives the rows that the relation starts with, or nil if there are none.
func (s *solve) input(relation *core.Relation) *rowstore.Store {
	if s.isLive() && s.given[relation.Index] != nil {
		store := new(rowstore.Store)
		store.SetResult(s.given[relation.Index].stored)
		return store
	}
	rows := s.db.Relation(relation.Name)
	if rows == nil {
		return nil
	}
	store := rowstore.Of(rows)
	if isResultOf(store, s.rules[relation.Index]) {
		store = store.Added()
	}
	if store.Len() == 0 {
		return nil
	}
	if have, want := len(rows.Columns()), len(relation.Columns); have != want {
		fail(relation.Position, fmt.Errorf("'%s' has %d columns here, but %d in the database", relation.Name, want, have))
	}
	return store
}

// isLive reports whether the solve keeps all its relations and indexes, for updates.
func (s *solve) isLive() bool { return s.given != nil }

func (s *solve) enabled(o Optimizations) bool { return s.Disabled&o == 0 }
