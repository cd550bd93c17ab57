package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/storage"
)

// Link says that facts flow from the values in one column of a finished
// relation to those in another.
type Link struct {
	Relation *storage.Relation
	From, To int
}

// Flow is the graph that a recursion's facts travel along.
type Flow struct {
	Links []Link
	// Nodes has, for some of the growing relations, the key column that names a node.
	Nodes map[*storage.Relation]int
}

// FindFlow looks for rules that pass facts from a key of a growing relation to
// a key of their head, through one or two atoms that are finished.
func FindFlow(rules []*Rule) Flow {
	flow := Flow{Nodes: map[*storage.Relation]int{}}
	for _, rule := range rules {
		for _, atom := range rule.Recursive() {
			flow.addLinks(rule, atom)
		}
	}
	// A key that a rule merely hands on names the same node on both sides.
	for known := 0; known < len(flow.Nodes); {
		known = len(flow.Nodes)
		for _, rule := range rules {
			for _, atom := range rule.Recursive() {
				flow.handOn(atom.Relation, atom.Args, rule.Head, rule.HeadArgs)
				flow.handOn(rule.Head, rule.HeadArgs, atom.Relation, atom.Args)
			}
		}
	}
	return flow
}

func (f *Flow) addLinks(rule *Rule, atom *Goal) {
	for _, fromColumn := range atom.Relation.Main.Columns {
		for _, toColumn := range rule.Head.Main.Columns {
			from, to := atom.Args[fromColumn], rule.HeadArgs[toColumn]
			if from == Any || slices.Contains(atom.Args, to) || !f.allows(atom.Relation, fromColumn) || !f.allows(rule.Head, toColumn) {
				continue
			}
			for _, link := range rule.path(from, to) {
				f.Nodes[atom.Relation], f.Nodes[rule.Head] = fromColumn, toColumn
				if !slices.Contains(f.Links, link) {
					f.Links = append(f.Links, link)
				}
			}
		}
	}
}

func (f *Flow) allows(relation *storage.Relation, column int) bool {
	known, ok := f.Nodes[relation]
	return !ok || known == column
}

func (f *Flow) handOn(from *storage.Relation, fromArgs []Slot, to *storage.Relation, toArgs []Slot) {
	column, known := f.Nodes[from]
	if _, done := f.Nodes[to]; !known || done || fromArgs[column] == Any {
		return
	}
	if at := slices.Index(toArgs, fromArgs[column]); slices.Contains(to.Main.Columns, at) {
		f.Nodes[to] = at
	}
}

// path gives the links by which finished atoms lead from one variable to another.
func (r *Rule) path(from, to Slot) []Link {
	link := func(from, to Slot) []Link {
		for _, goal := range r.Goals {
			if goal.isPositiveAtom() && !goal.Relation.Growing && from != to {
				a, b, keys := slices.Index(goal.Args, from), slices.Index(goal.Args, to), goal.Relation.Main.Columns
				if slices.Contains(keys, a) && slices.Contains(keys, b) {
					return []Link{{goal.Relation, a, b}}
				}
			}
		}
		return nil
	}
	if direct := link(from, to); direct != nil {
		return direct
	}
	for middle := range Slot(len(r.Frame)) {
		if first, second := link(from, middle), link(middle, to); first != nil && second != nil {
			return append(first, second...)
		}
	}
	return nil
}
