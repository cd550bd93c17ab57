package core

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/graph"
)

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
	var from, to []int32
	for reader, reads := range p.Reads() {
		for _, read := range reads {
			from, to = append(from, int32(reader)), append(to, int32(read))
		}
	}
	nodes, ends := graph.New(len(p.Relations), from, to).Components()
	indexes := make([]int, len(nodes))
	strata := make([][]int, len(ends))
	start := int32(0)
	for i, node := range nodes {
		indexes[i] = int(node)
	}
	for i, end := range ends {
		strata[i] = indexes[start:end:end]
		start = end
		slices.Sort(strata[i])
	}
	return strata
}
