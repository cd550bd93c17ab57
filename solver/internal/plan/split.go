package plan

import (
	"fmt"
	"slices"
)

// Split evaluates a chain of three or more large binary relations a pair at a
// time. Each pair's middle variable is then projected away before the next join
// multiplies it. It shortens r, and gives the rules of the new relations that r now reads.
func (r *Rule) Split(catalog Catalog) []*Rule {
	var rules []*Rule
	for r.isLongChain() {
		pair, middle := r.pairToJoin()
		if pair == nil {
			break
		}
		var ends []Slot
		var classes []int32
		for _, atom := range pair {
			column := 1 - slices.Index(atom.Args, middle)
			ends = append(ends, atom.Args[column])
			classes = append(classes, atom.Relation.Classes[column])
		}
		if len(r.HeadArgs) > 0 && ends[0] == r.HeadArgs[len(r.HeadArgs)-1] {
			slices.Reverse(ends)
			slices.Reverse(classes)
		}
		joined := catalog.Auxiliary(fmt.Sprintf("(%s*%s)", pair[0].Relation.Name, pair[1].Relation.Name), classes)
		part := r.with(joined, ends, pair)
		rules = append(rules, part)
		r.replace(pair, part.reader(false))
	}
	return rules
}

// isLongChain reports whether the body has three or more atoms, of which some
// grow and none would narrow the search.
func (r *Rule) isLongChain() bool {
	atoms := 0
	for _, goal := range r.Goals {
		if !goal.IsPositiveAtom() {
			continue
		}
		if !r.isLargeBinary(goal) {
			return false
		}
		atoms++
	}
	return atoms >= 3 && !r.Removes && !r.Numbers() && len(r.Recursive()) > 0
}

func (r *Rule) isLargeBinary(atom *Goal) bool {
	const leastWidth = 4
	relation := atom.Relation
	if len(atom.Args) != 2 || atom.Args[0] == atom.Args[1] || relation.RowsOnly ||
		slices.ContainsFunc(atom.Args, func(arg Slot) bool { return arg == Any || r.Constant[arg] }) {
		return false
	}
	return relation.Growing || min(relation.width(0), relation.width(1)) >= leastWidth
}

// pairToJoin finds two atoms that share a variable which nothing else reads,
// and whose other ends no third atom ties together.
func (r *Rule) pairToJoin() (pair []*Goal, middle Slot) {
	for slot := range Slot(len(r.Values)) {
		var users []*Goal
		for _, goal := range r.Goals {
			if goal.mentions(slot) {
				users = append(users, goal)
			}
		}
		if len(users) != 2 || !users[0].IsPositiveAtom() || !users[1].IsPositiveAtom() || slices.Contains(r.HeadArgs, slot) ||
			!users[0].Relation.Growing && !users[1].Relation.Growing {
			continue
		}
		a, b := users[0].Args[0]+users[0].Args[1]-slot, users[1].Args[0]+users[1].Args[1]-slot
		if a == b || slices.ContainsFunc(r.Goals, func(g *Goal) bool { return g.IsPositiveAtom() && g.mentions(a) && g.mentions(b) }) {
			continue
		}
		// The pair with the head's last variable is best: its sets then pass straight on.
		if last := len(r.HeadArgs) - 1; pair == nil || last >= 0 && (a == r.HeadArgs[last] || b == r.HeadArgs[last]) {
			pair, middle = users, slot
		}
	}
	return pair, middle
}
