package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Restrict is for a recursive relation of which only the facts with certain
// values in column will be read. It adds to each of the relation's rules the
// condition that the head has one of those values there, or one that they
// depend on. This is the magic-set rewrite, on one column, so that the demand
// is never larger than the column.
//
// It gives the rules that find the demanded values. If some recursive atom's value
// does not follow from its head's, it changes nothing and gives nil.
func Restrict(rules []*Rule, column int, values []core.Value, catalog Catalog) []*Rule {
	var finders []*Rule
	var origins []Slot
	for _, rule := range rules {
		if rule.Numbers() {
			return nil
		}
		for _, atom := range rule.Recursive() {
			from, to := rule.HeadArgs[column], atom.Args[column]
			if from == to {
				continue
			}
			links, ok := rule.connect(from, to)
			if !ok {
				return nil
			}
			finders = append(finders, rule.with(nil, []Slot{to}, links))
			origins = append(origins, from)
		}
	}
	head := rules[0].Head
	demand := catalog.Auxiliary("(demand for "+head.Name+")", head.Classes[column:column+1])
	demanded := func(slot Slot) *Goal { return &Goal{Kind: Atom, Relation: demand, Args: []Slot{slot}, Result: Any} }
	for i, finder := range finders {
		finder.Head = demand
		finder.replace(nil, demanded(origins[i]))
	}
	for _, rule := range rules {
		rule.replace(nil, demanded(rule.HeadArgs[column]))
	}
	for _, value := range values {
		finders = append(finders, &Rule{
			Source: rules[0].Source, Head: demand, HeadArgs: []Slot{0},
			Values: []core.Value{value}, Constant: []bool{true}, written: []core.Expr{core.Constant(value)},
		})
	}
	return finders
}

// connect gives finished atoms that lead from the value of one slot to those of another.
func (r *Rule) connect(from, to Slot) (links []*Goal, ok bool) {
	if to == Any || r.Constant[to] {
		return nil, to != Any
	}
	reached := []Slot{from}
	for next := 0; next < len(reached) && !slices.Contains(reached, to); next++ {
		for _, goal := range r.Goals {
			if slot := reached[next]; slot != Any && goal.IsPositiveAtom() && !goal.Relation.Growing &&
				slices.Contains(goal.Args, slot) && !slices.Contains(links, goal) {
				links = append(links, goal)
				reached = append(reached, goal.Args...)
			}
		}
	}
	return links, slices.Contains(reached, to)
}
