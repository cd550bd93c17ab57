// Package explain proves the facts of a solved program, and says why others are missing.
//
// The evaluator keeps no record of how it found a fact, so proofs are found again
// from its results, one stratum at a time and only where they are needed. A search
// backwards from the fact is tried first, and if it spreads too wide, the order of a
// second solve guides it. Where that cannot work or is slow, the stratum is replayed
// forwards, held to the results, until the fact appears. In each case a fact rests
// only on facts that were proved before it.
package explain

import (
	"context"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// Value is a value of any type.
type Value = facts.Value

// Names are what people call the numbers that stand for something else.
type Names interface {
	// Name spells a value, or gives false for a plain number.
	Name(t *facts.Type, v facts.Value) (text string, ok bool)
	// Lookup gives the one value that text names, or an error that says why not.
	Lookup(t *facts.Type, text string) (facts.Value, error)
}

// Solved is a program with its results.
type Solved struct {
	Program *core.Program
	// Database has every relation that the question's relation depends on.
	Database *facts.Database
	// Given has, by index, the rows that each relation started with.
	Given []facts.Relation
	// Names may be nil.
	Names Names
}

// explainer is the state of one answer.
type explainer struct {
	Solved
	speller
	ctx    context.Context
	answer *Explanation
	tables []*table
	// work counts the rows and rules that searches have looked at.
	work, nextCheck int
	// derivations are referred to by their places, of which the first two are reserved.
	derivations []derivation
	arena       []Value

	cellProofs map[subject]*Proof
	// rows numbers the lattice values in subjects.
	rows facts.Records
	// jobs stand in for recursion.
	jobs []job
}

// cancelled unwinds a search whose context has ended.
type cancelled struct{}

// Answer proves at most limit of the facts that fit the question, or shows why none does.
func Answer(ctx context.Context, solved Solved, question *Question, limit int) (answer *Explanation, err error) {
	defer func() {
		if problem := recover(); problem == (cancelled{}) {
			answer, err = nil, context.Cause(ctx)
		} else if problem != nil {
			panic(problem)
		}
	}()
	e := &explainer{
		Solved: solved, speller: speller{solved.Database, solved.Names}, ctx: ctx, answer: &Explanation{},
		derivations: make([]derivation, firstDerived), cellProofs: map[subject]*Proof{},
	}
	asked, err := question.resolve(e.speller)
	if err != nil {
		return nil, err
	}
	e.makeTables()
	t := e.tables[question.Relation.Index]
	for _, row := range e.matches(t, asked, limit) {
		e.answer.Proofs = append(e.answer.Proofs, e.proofOf(fact{t, row}, e.partAsked(t, row, asked)))
	}
	if e.answer.Matches == 0 {
		e.answer.Proofs = []*Proof{e.refute(t, asked)}
	}
	for batch := []job(nil); len(e.jobs) > 0; {
		batch, e.jobs = e.jobs, batch[:0]
		for _, j := range batch {
			e.spend()
			e.finish(j)
		}
	}
	return e.answer, nil
}

func (e *explainer) spend() {
	const period = 1 << 12
	if e.work++; e.work >= e.nextCheck {
		e.nextCheck = e.work + period
		if e.ctx.Err() != nil {
			panic(cancelled{})
		}
	}
}

func (e *explainer) makeTables() {
	e.tables = make([]*table, len(e.Program.Relations))
	for _, members := range e.Program.Strata() {
		s := &stratum{explainer: e}
		for _, index := range members {
			e.tables[index] = &table{Relation: e.Program.Relations[index], stratum: s}
			s.tables = append(s.tables, e.tables[index])
		}
	}
	for _, source := range e.Program.Rules {
		t := e.tables[source.Head.Relation.Index]
		t.sources = append(t.sources, source)
	}
}

// matches counts the rows that fit, and gives the least of them.
func (e *explainer) matches(t *table, asked []*pattern, limit int) (least []int) {
	t.load()
	var columns []int
	key := make([]Value, len(asked))
	for _, column := range t.keys {
		if asked[column].exact {
			columns, key[column] = append(columns, column), asked[column].value
		}
	}
	if len(columns) < len(t.keys) && !t.Equivalence {
		columns = nil // one scan costs less than an index
	}
	order := func(a, b int) int { return e.compareRows(t, t.row(a), t.row(b)) }
	t.finder(columns)(key, func(row int) bool {
		if row < t.final && e.fitsAll(asked, t.row(row)) {
			e.answer.Matches++
			if len(least) < limit || order(row, least[limit-1]) < 0 {
				at, _ := slices.BinarySearchFunc(least, row, order)
				least = slices.Insert(least[:min(len(least), limit-1)], at, row)
			}
		}
		return true
	})
	return least
}

func (e *explainer) compareRows(t *table, a, b []Value) int {
	for _, column := range t.keys {
		if order, _ := e.compare(t.Columns[column].Type.Kind, a[column], b[column]); order != 0 {
			return order
		}
	}
	return 0
}

// partAsked narrows a row's set to the members that the question lists.
func (e *explainer) partAsked(t *table, row int, asked []*pattern) []Value {
	part := slices.Clone(t.row(row))
	if t.sets == nil || len(asked[t.Cells[0].Column].parts) == 0 {
		return part
	}
	column := t.Cells[0].Column
	var members []Value
	for member := range t.sets.Members(part[column]) {
		if slices.ContainsFunc(asked[column].parts, func(p *pattern) bool { return e.fits(p, member) }) {
			members = append(members, member)
		}
	}
	part[column] = t.sets.Of(members...)
	return part
}

// keep copies values to memory that is allocated in bulk.
func (e *explainer) keep(values []Value) []Value {
	const chunk = 1 << 13
	if cap(e.arena)-len(e.arena) < len(values) {
		e.arena = make([]Value, 0, max(chunk, len(values)))
	}
	e.arena = append(e.arena, values...)
	return slices.Clip(e.arena[len(e.arena)-len(values):])
}
