// Package explain proves the facts of a solved program, and says why others are missing.
//
// It evaluates no rule itself. A fact's derivation is a match of a rule's body for
// that head, which is a query that the evaluator plans and runs on the solved relations.
// In a recursion, not every derivation will do, since a proof must not rest on itself.
// A search backwards from the fact is tried first. If that spreads, the recursion's
// history gives each fact a round, and the query asks for premises of earlier rounds.
//
// Start reading at prove.go, which builds the steps of a proof, and derive.go, which
// finds their derivations. cells.go does that for lattices, and refute.go answers why not.
package explain

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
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

// explainer is the state of one answer.
type explainer struct {
	speller
	session    *eval.Session
	answer     *Explanation
	relations  map[*core.Relation]*relation
	searches   map[*eval.History]*backwardSearch
	statements *Statements

	cellProofs map[subject]*Proof
	// rows numbers the lattice values in subjects.
	rows facts.Records
	// jobs stand in for recursion.
	jobs []job
}

// Answer proves at most limit of the facts that fit the question, or shows why none does. Statements may be nil.
func (a *Resolved) Answer(session *eval.Session, limit int, statements *Statements) *Explanation {
	e := &explainer{
		speller: a.speller, session: session, answer: &Explanation{}, statements: statements,
		relations: map[*core.Relation]*relation{}, searches: map[*eval.History]*backwardSearch{}, cellProofs: map[subject]*Proof{},
	}
	t := e.relation(a.relation)
	var rows [][]Value
	rows, e.answer.Matches = a.Least(t.rowsOf(t.Relation, a.columns), limit)
	for _, row := range rows {
		e.answer.Proofs = append(e.answer.Proofs, e.proofOf(t.fact(row), e.partAsked(t, row, a.columns)))
	}
	if e.answer.Matches == 0 {
		e.answer.Proofs = []*Proof{e.refute(t, a.columns)}
	}
	for batch := []job(nil); len(e.jobs) > 0; {
		batch, e.jobs = e.jobs, batch[:0]
		for _, j := range batch {
			session.Poll()
			e.finish(j)
		}
	}
	return e.answer
}

// partAsked narrows a row's set to the members that the question lists.
func (e *explainer) partAsked(t *relation, row []Value, asked []*pattern) []Value {
	if t.sets == nil || len(asked[t.Cells[0].Column].parts) == 0 {
		return row
	}
	column := t.Cells[0].Column
	var members []Value
	for member := range t.sets.Members(row[column]) {
		if slices.ContainsFunc(asked[column].parts, func(p *pattern) bool { return e.fits(p, member) }) {
			members = append(members, member)
		}
	}
	return t.withSet(row, t.sets.Of(members...))
}
