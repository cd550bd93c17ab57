// Package plan decides how a stratum is stored and in which order each body is
// searched. It plans against the relations as they are, just before a rule runs.
package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
)

// Slot is a place in a rule's frame: a variable, a constant, or the value of a
// part of an expression.
type Slot int32

// Any matches every value, and binds nothing.
const Any Slot = -1

// Kind says what a Goal is.
type Kind uint8

// The kinds of goal.
const (
	Atom      Kind = iota // Args are a row of Relation; Result, if any, is that row's number
	Compare               // Args are two values that Comparison relates
	Call                  // Result is Call's function of Args
	Record                // Result is the record of Args
	Generate              // Result is one of the values that Generator yields from Args
	Member                // Result is in the set Args[0]
	Aggregate             // Result folds Target over Body, which reads Args
	Counter               // Result is a new number
	Round                 // Result is the number of the round
)

// Goal is a condition with no expression nested in it. A Result that is already
// bound is compared instead.
type Goal struct {
	Kind    Kind
	Negated bool
	Args    []Slot
	Result  Slot

	Relation   *storage.Relation
	Comparison *core.Compare
	Call       *core.Call
	Generator  *core.Generator
	Member     *core.Member

	Aggregate           *core.Aggregate
	Body                []*Goal
	Target, Initial     Slot
	Distinct, Witnesses []Slot
}

// Rule is a rule as goals over slots.
type Rule struct {
	Source   *core.Rule
	Head     *storage.Relation
	HeadArgs []Slot
	// Removes says that HeadArgs is just the number of a row to take out of Head.
	Removes bool
	// Scalar says that Head takes a fact at a time, however it is stored.
	Scalar bool
	Goals  []*Goal
	// Frame has a value for each slot, which matters where Constant is true.
	Frame    []core.Value
	Constant []bool
	// written has, by slot, the constants of the source.
	written []core.Expr
}

func (g *Goal) isPositiveAtom() bool { return g.Kind == Atom && !g.Negated }

func (g *Goal) mentions(slot Slot) bool {
	return g.Result == slot || slices.Contains(g.Args, slot) || slices.Contains(g.Witnesses, slot)
}

// eachSlot visits the slots that the goal mentions, once for each place.
func (g *Goal) eachSlot(visit func(Slot)) {
	for _, slots := range [][]Slot{g.Args, g.Witnesses, {g.Result}} {
		for _, slot := range slots {
			if slot != Any {
				visit(slot)
			}
		}
	}
}

// mayFail reports whether the goal can stop the solve with an error.
func (g *Goal) mayFail() bool {
	return g.Kind == Call && g.Call.Function.MayFail || slices.ContainsFunc(g.Body, (*Goal).mayFail)
}

// counts reports whether each way to satisfy an aggregate's body matters.
func counts(a *core.Aggregate) bool {
	return a.Fold != core.Min && a.Fold != core.Max && a.Distinct == nil
}

// Numbers reports whether the rule draws a new number for each match.
func (r *Rule) Numbers() bool {
	return slices.ContainsFunc(r.Goals, func(g *Goal) bool { return g.Kind == Counter })
}

// Recursive gives the atoms over relations that are still growing.
func (r *Rule) Recursive() []*Goal {
	var atoms []*Goal
	for _, goal := range r.Goals {
		if goal.isPositiveAtom() && goal.Relation.Growing {
			atoms = append(atoms, goal)
		}
	}
	return atoms
}

// Largest gives the size of the largest relation that the body joins.
func (r *Rule) Largest() (facts int) {
	for _, goal := range r.Goals {
		if goal.isPositiveAtom() {
			facts = max(facts, goal.Relation.Len())
		}
	}
	return facts
}

// Idle reports whether the body reads a relation that is empty so far.
func (r *Rule) Idle() bool {
	return slices.ContainsFunc(r.Goals, func(g *Goal) bool { return g.isPositiveAtom() && g.Relation.Main.Visible == 0 })
}

func occurrences(slots []Slot, slot Slot) int {
	n := 0
	for _, s := range slots {
		if s == slot {
			n++
		}
	}
	return n
}
