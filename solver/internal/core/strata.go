package core

import "slices"

// EachAtom visits the atoms of body, those within aggregates too.
func EachAtom(body []Literal, visit func(atom *Atom, aggregated bool)) {
	for _, literal := range body {
		switch literal := literal.(type) {
		case *Atom:
			visit(literal, false)
		case *Aggregate:
			EachAtom(literal.Body, func(atom *Atom, _ bool) { visit(atom, true) })
		}
	}
}

// Reads gives, for each relation's index, the indexes of those that its rules read.
func (p *Program) Reads() [][]int {
	reads := make([][]int, len(p.Relations))
	for _, rule := range p.Rules {
		head := rule.Head.Relation.Index
		EachAtom(rule.Body, func(atom *Atom, _ bool) { reads[head] = append(reads[head], atom.Relation.Index) })
	}
	return reads
}

// Strata groups the indexes of the relations that depend on one another, and
// puts each group after those that it reads. It accepts any program, so a
// checker can use it to find a cycle through negation.
func (p *Program) Strata() [][]int {
	reads := p.Reads()
	// This is Tarjan's algorithm, with a stack of its own for long chains.
	type visit struct{ node, edge, number int }
	var (
		strata [][]int
		path   []visit
		open   []int
	)
	const unseen = 0
	closed := len(reads) + 1
	low := make([]int, len(reads))
	enter := func(node int) {
		open = append(open, node)
		low[node] = len(open)
		path = append(path, visit{node: node, number: len(open)})
	}
	for root := range reads {
		if low[root] == unseen {
			enter(root)
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			if top.edge < len(reads[top.node]) {
				if next := reads[top.node][top.edge]; low[next] == unseen {
					enter(next)
				} else {
					low[top.node] = min(low[top.node], low[next])
					top.edge++
				}
				continue
			}
			if low[top.node] == top.number {
				stratum := slices.Sorted(slices.Values(open[top.number-1:]))
				open = open[:top.number-1]
				for _, node := range stratum {
					low[node] = closed
				}
				strata = append(strata, stratum)
			}
			path = path[:len(path)-1]
		}
	}
	return strata
}
