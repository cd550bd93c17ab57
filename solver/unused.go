package solver

import "github.com/affinity/affinity/solver/internal/core"

// UnusedByLibrary gives the program's own relations that have rules or facts, and on
// which no relation of its Library depends. They have no effect on a solve that
// wants only the library's relations.
func (p *Program) UnusedByLibrary() (unused []*Relation) {
	roots := []*core.Relation{}
	for index, relation := range p.relations {
		if relation != nil && relation.Library {
			roots = append(roots, p.core.Relations[index])
		}
	}
	for index, needed := range p.prepared.Needs(roots) {
		if relation := p.relations[index]; !needed && relation != nil && relation.Derived {
			unused = append(unused, relation)
		}
	}
	return unused
}
