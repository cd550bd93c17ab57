// Package eval computes the least fixed point of a checked program. It solves
// one stratum at a time, and runs each rule's plan as a chain of closures.
package eval

import (
	"context"
	"fmt"
	"runtime"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/internal/rowstore"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// Solve takes each relation's first rows from the relation of its name in db,
// and leaves the wanted relations there. After an error, db's relations are as they were.
func (p *Program) Solve(ctx context.Context, db *facts.Database, options Options) (err error) {
	if options.Wanted == nil {
		options.Wanted = p.core.Relations
	}
	if options.Threads <= 0 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	s := &solve{
		Program: p, Options: options, ctx: ctx, db: db, store: storage.NewStore(),
		relations: make([]*storage.Relation, len(p.core.Relations)), domains: map[int32]*storage.Domain{},
	}
	s.census = memory.CensusOf(ctx)
	s.store.Threads = options.Threads
	defer catch(&err)
	s.run()
	for _, relation := range options.Wanted {
		var result rowstore.Source
		if stored := s.relations[relation.Index]; stored != nil {
			result = stored
		}
		rowstore.Of(db.Declare(relation.Name, relation.Columns)).Replace(result)
	}
	return nil
}

// solve is the state of one call to Solve.
type solve struct {
	*Program
	Options
	ctx    context.Context
	db     *facts.Database
	store  *storage.Store
	census *memory.Census
	// relations has, by index, those that are in use.
	relations []*storage.Relation
	domains   map[int32]*storage.Domain
	wanted    []bool
	// queries has the atoms over each relation in the rules of other relations.
	queries [][]*core.Atom
	// derived counts the facts of the finished strata, and numbers the values of autoinc.
	derived int64
	numbers core.Value
}

func (s *solve) run() {
	s.wanted = make([]bool, len(s.relations))
	for _, relation := range s.Wanted {
		s.wanted[relation.Index] = true
	}
	rules := s.liveRules(func(relation *core.Relation) bool { return s.input(relation) != nil })
	needed := s.needs(s.Wanted, rules)
	if s.enabled(Renumbering) {
		s.renumber(needed, rules)
	}
	// readers counts the atoms over each relation that have yet to run.
	readers := make([]int, len(s.relations))
	s.queries = make([][]*core.Atom, len(s.relations))
	for index, isNeeded := range needed {
		for i := 0; isNeeded && i < len(rules[index]); i++ {
			core.EachAtom(rules[index][i].Body, func(atom *core.Atom, _ bool) {
				read := atom.Relation.Index
				if readers[read]++; read != index {
					s.queries[read] = append(s.queries[read], atom)
				}
			})
		}
	}
	for _, members := range s.strata {
		var declared []*core.Relation
		var sources []*core.Rule
		for _, index := range members {
			if relation := s.core.Relations[index]; needed[index] && (len(rules[index]) > 0 || s.input(relation) != nil) {
				declared, sources = append(declared, relation), append(sources, rules[index]...)
			}
		}
		if len(declared) == 0 {
			continue
		}
		newStratum(s, declared, sources).run()
		eachRead(sources, func(read int) {
			readers[read]--
			s.releaseIf(readers[read] == 0, read)
		})
		for _, index := range members {
			s.releaseIf(readers[index] == 0, index)
		}
	}
}

// releaseIf frees the memory of a relation that no rule will read again.
func (s *solve) releaseIf(unread bool, index int) {
	switch {
	case !unread || s.relations[index] == nil:
	case s.wanted[index]:
		s.relations[index].DropIndexes()
	default:
		s.relations[index] = nil
	}
}

// input gives the rows that the relation starts with, or nil if there are none.
func (s *solve) input(relation *core.Relation) *facts.Relation {
	rows := s.db.Relation(relation.Name)
	if rows == nil || rows.Len() == 0 {
		return nil
	}
	if have, want := len(rows.Columns()), len(relation.Columns); have != want {
		fail(relation.Position, fmt.Errorf("'%s' has %d columns here, but %d in the database", relation.Name, want, have))
	}
	return rows
}

func (s *solve) domain(class int32) *storage.Domain {
	if s.domains[class] == nil {
		s.domains[class] = storage.NewDomain()
	}
	return s.domains[class]
}

func (s *solve) create(relation *core.Relation) *storage.Relation {
	domains := make([]*storage.Domain, len(relation.Columns))
	for column := range domains {
		domains[column] = s.domain(s.classes.of(relation, column))
	}
	cells, types := make([]int, len(relation.Cells)), make([]*facts.Type, len(relation.Cells))
	for i, cell := range relation.Cells {
		cells[i], types[i] = cell.Column, relation.Columns[cell.Column].Type
	}
	stored := s.store.NewRelation(relation.Name, domains, cells)
	stored.CellTypes, s.relations[relation.Index] = types, stored
	return stored
}

// scope resolves names for the planner. A relation that was never created is empty.
func (s *solve) scope() plan.Scope {
	return plan.Scope{Database: s.db, Relation: func(relation *core.Relation) *storage.Relation {
		if s.relations[relation.Index] == nil {
			s.create(relation).Finish()
		}
		return s.relations[relation.Index]
	}}
}

func (s *solve) enabled(path FastPaths) bool { return s.Disabled&path == 0 }
