package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/storage"
)

// Restrict is for a recursive relation of which only the facts with certain
// values in column will be read. It adds to each of the relation's rules the
// condition that the head has one of those values there, or one that they
// depend on. This is the magic-set rewrite, on one column, so that the demand
// is never larger than the column.
//
// It gives the relation of the demanded values, which is to be seeded with the
// first ones, and the rules that find the rest. If some recursive atom's value
// does not follow from its head's, it changes nothing and gives nil.
func Restrict(store *storage.Store, rules []*Rule, column int) (*storage.Relation, []*Rule) {
	head := rules[0].Head
	demand := store.NewRelation("(demand for "+head.Name+")", head.Domains[column:column+1], nil)
	demanded := func(rule *Rule) *Goal {
		return &Goal{Kind: Atom, Relation: demand, Args: rule.HeadArgs[column : column+1], Result: Any}
	}
	var finders []*Rule
	for _, rule := range rules {
		if rule.Numbers() {
			return nil, nil
		}
		for _, atom := range rule.Recursive() {
			from, to := rule.HeadArgs[column], atom.Args[column]
			if from == to {
				continue
			}
			links, ok := rule.connect(from, to)
			if !ok {
				return nil, nil
			}
			finder := *rule
			finder.Head, finder.HeadArgs, finder.Goals = demand, []Slot{to}, append(links, demanded(rule))
			finders = append(finders, &finder)
		}
	}
	for _, rule := range rules {
		rule.replace(nil, demanded(rule))
	}
	return demand, finders
}

// connect gives finished atoms that lead from the value of one slot to those of another.
func (r *Rule) connect(from, to Slot) (links []*Goal, ok bool) {
	if to == Any || r.Constant[to] {
		return nil, to != Any
	}
	reached := []Slot{from}
	for next := 0; next < len(reached) && !slices.Contains(reached, to); next++ {
		for _, goal := range r.Goals {
			if slot := reached[next]; slot != Any && goal.isPositiveAtom() && !goal.Relation.Growing &&
				slices.Contains(goal.Args, slot) && !slices.Contains(links, goal) {
				links, reached = append(links, goal), append(reached, goal.Args...)
			}
		}
	}
	return links, slices.Contains(reached, to)
}
