package solver

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
)

// Program is a set of checked rules. It is safe for concurrent use.
type Program struct {
	core      *core.Program
	prepared  *eval.Program
	relations []*Relation // in the order of core.Relations; nil for an inline one
	indexes   map[string]int
	warnings  []*Diagnostic
	origins   origins

	functors  []*functor
	functions map[string]Function
	// solving maps the database of each running solve to that solve's functions.
	solving sync.Map
}

// Warnings gives what is allowed in the rules, but is likely a mistake.
func (p *Program) Warnings() []*Diagnostic { return slices.Clone(p.warnings) }

// Relations gives the relations in the order of their declaration.
func (p *Program) Relations() []*Relation {
	return slices.DeleteFunc(slices.Clone(p.relations), func(relation *Relation) bool { return relation == nil })
}

// Relation gives the relation of that name, or nil.
func (p *Program) Relation(name string) *Relation {
	if index, ok := p.index(name); ok {
		return p.relations[index]
	}
	return nil
}

// index finds a relation. One of a library also answers to its internal name.
func (p *Program) index(name string) (int, bool) {
	if index, ok := p.indexes[name]; ok {
		return index, true
	}
	index, ok := p.indexes[library.Bare(name)]
	return index, ok && p.relations[index].Library
}

// Needs gives the relations whose facts a solve for wanted takes from the
// database: those that it reads and that are inputs, are of a prelude, or that
// no rule fills. A nil wanted means every relation.
func (p *Program) Needs(wanted []string) ([]*Relation, error) {
	roots, err := p.find(wanted)
	if err != nil {
		return nil, err
	}
	var needs []*Relation
	for index, needed := range p.prepared.Needs(roots) {
		if relation := p.relations[index]; needed && relation != nil && (relation.Input || relation.Prelude || !relation.Derived) {
			needs = append(needs, relation)
		}
	}
	return needs, nil
}

// NewDatabase gives a database that has each of the program's relations, empty.
func (p *Program) NewDatabase() *facts.Database {
	db := &facts.Database{}
	for _, relation := range p.Relations() {
		db.Declare(relation.Name, relation.Columns)
	}
	return db
}

func (p *Program) find(names []string) ([]*core.Relation, error) {
	if names == nil {
		return nil, nil
	}
	relations := make([]*core.Relation, len(names))
	for i, name := range names {
		index, ok := p.index(name)
		if !ok {
			if hint := diag.DidYouMean(name, maps.Keys(p.indexes)); hint != "" {
				return nil, fmt.Errorf("there is no relation '%s'; %s", name, hint)
			}
			return nil, fmt.Errorf("there is no relation '%s'", name)
		}
		relations[i] = p.core.Relations[index]
	}
	return relations, nil
}
