package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Link says that facts flow from the values in one column of a finished
// relation to those in another.
type Link struct {
	Relation *Relation
	From, To int
}

// Flow is the graph that a recursion's facts travel along, such as a control-flow graph.
type Flow struct {
	Links []Link
	// Nodes has, for some of the growing relations, the key column that names a node.
	Nodes map[*Relation]int
}

// FindFlow looks for rules that pass facts from a key of a growing relation to a key
// of their head, through one or two finished atoms. It gives nil if there are none,
// or if facts also move between those keys in some other way.
func FindFlow(rules []*Rule) *Flow {
	flow := &Flow{Nodes: map[*Relation]int{}}
	eachPair := func(visit func(rule *Rule, atom *Goal)) {
		for _, rule := range rules {
			for _, atom := range rule.Recursive() {
				visit(rule, atom)
			}
		}
	}
	eachPair(flow.addLinks)
	// A key that a rule merely hands on names the same node on both sides.
	for known := 0; known < len(flow.Nodes); {
		known = len(flow.Nodes)
		eachPair(func(rule *Rule, atom *Goal) {
			flow.handOn(atom.Relation, atom.Args, rule.Head, rule.HeadArgs)
			flow.handOn(rule.Head, rule.HeadArgs, atom.Relation, atom.Args)
		})
	}
	explained := len(flow.Links) > 0
	eachPair(func(rule *Rule, atom *Goal) {
		from, hasFrom := flow.Nodes[atom.Relation]
		to, hasTo := flow.Nodes[rule.Head]
		if hasFrom && hasTo && atom.Args[from] != rule.HeadArgs[to] && rule.path(atom.Args[from], rule.HeadArgs[to]) == nil {
			explained = false
		}
	})
	if !explained {
		return nil
	}
	return flow
}

func (r *Relation) ownKeys() core.Columns { return r.keyColumns(r.SetColumn()) }

func (f *Flow) addLinks(rule *Rule, atom *Goal) {
	for fromColumn := range atom.Relation.ownKeys().Each {
		for toColumn := range rule.Head.ownKeys().Each {
			from, to := atom.Args[fromColumn], rule.HeadArgs[toColumn]
			if slices.Contains(atom.Args, to) || !f.allows(atom.Relation, fromColumn) || !f.allows(rule.Head, toColumn) {
				continue
			}
			for _, link := range rule.path(from, to) {
				f.Nodes[atom.Relation] = fromColumn
				f.Nodes[rule.Head] = toColumn
				if !slices.Contains(f.Links, link) {
					f.Links = append(f.Links, link)
				}
			}
		}
	}
}

func (f *Flow) allows(relation *Relation, column int) bool {
	known, ok := f.Nodes[relation]
	return !ok || known == column
}

func (f *Flow) handOn(from *Relation, fromArgs []Slot, to *Relation, toArgs []Slot) {
	column, known := f.Nodes[from]
	if _, done := f.Nodes[to]; !known || done || fromArgs[column] == Any {
		return
	}
	if at := slices.Index(toArgs, fromArgs[column]); to.ownKeys().Has(at) {
		f.Nodes[to] = at
	}
}

// path gives the links by which finished atoms lead from one variable to another.
func (r *Rule) path(from, to Slot) []Link {
	link := func(from, to Slot) []Link {
		for _, goal := range r.Goals {
			if goal.IsPositiveAtom() && !goal.Relation.Growing && from != to && from != Any {
				a := slices.Index(goal.Args, from)
				b := slices.Index(goal.Args, to)
				keys := goal.Relation.ownKeys()
				if keys.Has(a) && keys.Has(b) {
					return []Link{{goal.Relation, a, b}}
				}
			}
		}
		return nil
	}
	if direct := link(from, to); direct != nil {
		return direct
	}
	for middle := range Slot(len(r.Values)) {
		if first, second := link(from, middle), link(middle, to); first != nil && second != nil {
			return append(first, second...)
		}
	}
	return nil
}
