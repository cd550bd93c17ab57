package plan

import (
	"fmt"
	"slices"

	"github.com/affinity/affinity/solver/internal/storage"
)

// Split evaluates a chain of three or more large binary relations a pair at a
// time. Each pair's middle variable is then projected away before the next join
// multiplies it. It gives the rules that replace r; all but the last fill new relations.
func (r *Rule) Split(store *storage.Store) []*Rule {
	var rules []*Rule
	for r.isLongChain() {
		pair, middle := r.pairToJoin()
		if pair == nil {
			break
		}
		var ends []Slot
		var domains []*storage.Domain
		for _, atom := range pair {
			column := 1 - slices.Index(atom.Args, middle)
			ends, domains = append(ends, atom.Args[column]), append(domains, atom.Relation.Domains[column])
		}
		if len(r.HeadArgs) > 0 && ends[0] == r.HeadArgs[len(r.HeadArgs)-1] {
			slices.Reverse(ends)
			slices.Reverse(domains)
		}
		joined := store.NewRelation(fmt.Sprintf("(%s*%s)", pair[0].Relation.Name, pair[1].Relation.Name), domains, nil)
		part, rest := *r, *r
		part.Head, part.HeadArgs, part.Goals, part.Scalar = joined, ends, pair, false
		rest.replace(pair, part.reader(false))
		rules, r = append(rules, &part), &rest
	}
	return append(rules, r)
}

// isLongChain reports whether the body has three or more atoms, of which some
// grow and none would narrow the search.
func (r *Rule) isLongChain() bool {
	atoms := 0
	for _, goal := range r.Goals {
		if !goal.isPositiveAtom() {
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
	relation := atom.Relation
	if len(atom.Args) != 2 || atom.Args[0] == atom.Args[1] || !relation.CanView() ||
		slices.ContainsFunc(atom.Args, func(arg Slot) bool { return arg == Any || r.Constant[arg] }) {
		return false
	}
	return relation.Growing || min(relation.Width(0), relation.Width(1)) >= worthwhileWidth
}

// pairToJoin finds two atoms that share a variable which nothing else reads,
// and whose other ends no third atom ties together.
func (r *Rule) pairToJoin() (pair []*Goal, middle Slot) {
	for slot := range Slot(len(r.Frame)) {
		var users []*Goal
		for _, goal := range r.Goals {
			if goal.mentions(slot) {
				users = append(users, goal)
			}
		}
		if len(users) != 2 || !users[0].isPositiveAtom() || !users[1].isPositiveAtom() || slices.Contains(r.HeadArgs, slot) ||
			!users[0].Relation.Growing && !users[1].Relation.Growing {
			continue
		}
		a, b := users[0].Args[0]+users[0].Args[1]-slot, users[1].Args[0]+users[1].Args[1]-slot
		if a == b || slices.ContainsFunc(r.Goals, func(g *Goal) bool { return g.isPositiveAtom() && g.mentions(a) && g.mentions(b) }) {
			continue
		}
		// The pair with the head's last variable is best: its sets then pass straight on.
		if last := len(r.HeadArgs) - 1; pair == nil || last >= 0 && (a == r.HeadArgs[last] || b == r.HeadArgs[last]) {
			pair, middle = users, slot
		}
	}
	return pair, middle
}
