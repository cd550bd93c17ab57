package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Slot is a variable, a constant, or the value of a part of an expression. While
// a rule runs, each is a column of a batch.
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
	// Old says that an atom reads the facts from before the update under way.
	Old    bool
	Args   []Slot
	Result Slot

	Relation   *Relation
	Comparison *core.Compare
	Call       *core.Call
	Generator  *core.Generator
	Member     *core.Member
	// Lookup, for a record that matters only if some relation has it, is the same
	// condition as an atom. It finds records by their fields, and makes none.
	Lookup *Goal

	Aggregate           *core.Aggregate
	Body                []*Goal
	Target, Initial     Slot
	Distinct, Witnesses []Slot
}

// Rule is a rule as goals over slots.
type Rule struct {
	Source *core.Rule
	// Head is nil for a query.
	Head     *Relation
	HeadArgs []Slot
	// Removes says that HeadArgs is just the number of a row to take out of Head.
	Removes bool
	// Scalar says that Head takes a fact at a time, however it is stored.
	Scalar bool
	Goals  []*Goal
	// Values has an element for each slot, which is its value where Constant is true.
	Values   []core.Value
	Constant []bool
	// written has, by slot, the constants of the source.
	written []core.Expr
}

// IsPositiveAtom reports whether the goal is an atom that is not negated.
func (g *Goal) IsPositiveAtom() bool { return g.Kind == Atom && !g.Negated }

func (g *Goal) mentions(slot Slot) bool {
	return g.Result == slot || slices.Contains(g.Args, slot) || slices.Contains(g.Witnesses, slot)
}

// slots yields the slots that the goal mentions, once for each place.
func (g *Goal) slots(yield func(Slot) bool) {
	for _, slot := range g.Args {
		if slot != Any && !yield(slot) {
			return
		}
	}
	for _, slot := range g.Witnesses {
		if !yield(slot) {
			return
		}
	}
	if g.Result != Any {
		yield(g.Result)
	}
}

// contains reports whether other is the goal, or within its body.
func (g *Goal) contains(other *Goal) bool {
	return g == other || slices.ContainsFunc(g.Body, func(inner *Goal) bool { return inner.contains(other) })
}

// excludes reports whether the goal only says that slot differs from another, and gives that one.
func (g *Goal) excludes(slot Slot) (other Slot, ok bool) {
	if g.Kind != Compare || g.Comparison.Op != core.NotEqual || occurrences(g.Args, slot) != 1 {
		return Any, false
	}
	return g.Args[0] + g.Args[1] - slot, true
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
		if goal.IsPositiveAtom() && goal.Relation.Growing {
			atoms = append(atoms, goal)
		}
	}
	return atoms
}

// MayGiveSets reports whether the rule is a join, or reads sets. One that only copies rows is neither.
func (r *Rule) MayGiveSets() bool {
	return len(r.Goals) > 1 || len(r.Goals) == 1 && r.Goals[0].Kind == Atom && r.Goals[0].Relation.SetColumn() != core.NoColumn
}

// Largest gives the size of the largest relation that the body joins.
func (r *Rule) Largest() (facts int) {
	for _, goal := range r.Goals {
		if goal.IsPositiveAtom() {
			facts = max(facts, goal.Relation.Len())
		}
	}
	return facts
}

// with gives a rule over the same slots that has another head and body.
func (r *Rule) with(head *Relation, args []Slot, goals []*Goal) *Rule {
	return &Rule{Source: r.Source, Head: head, HeadArgs: args, Goals: goals, Values: r.Values, Constant: r.Constant, written: r.written}
}

// reader gives the atom that reads what the rule derives.
func (r *Rule) reader(negated bool) *Goal {
	return &Goal{Kind: Atom, Relation: r.Head, Args: r.HeadArgs, Result: Any, Negated: negated}
}

// replace puts one goal in the place of others.
func (r *Rule) replace(goals []*Goal, by *Goal) {
	r.Goals = append(slices.DeleteFunc(slices.Clone(r.Goals), func(g *Goal) bool { return slices.Contains(goals, g) }), by)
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
