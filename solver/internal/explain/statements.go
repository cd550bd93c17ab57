package explain

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// isStated reports whether a rule just states a fact.
func isStated(source *core.Rule) bool {
	return len(source.Body) == 0 && source.DominatedBy == nil && !source.Uses(core.Counter{}) && !source.Uses(core.Round{})
}

// Statements are facts that a program states, which have been made input so that they
// can be retracted. A proof still shows where they stand. The zero Statements has none.
type Statements struct {
	// ids numbers rows, each followed by the index of its relation.
	ids     facts.Records
	sources map[Value]*core.Rule
}

// Take adds the fact that a rule states to db. It reports false for any other rule.
func (s *Statements) Take(source *core.Rule, db *facts.Database) bool {
	if !isStated(source) {
		return false
	}
	row, ok := speller{db: db}.evaluators(source.Head.Args).row(nil)
	if !ok {
		return false
	}
	relation := source.Head.Relation
	db.Declare(relation.Name, relation.Columns).Add(row...)
	if s.sources == nil {
		s.sources = map[Value]*core.Rule{}
	}
	if id := s.ids.Pack(tagged(relation, row)...); s.sources[id] == nil {
		s.sources[id] = source
	}
	return true
}

// Forget is for a fact that has been retracted.
func (s *Statements) Forget(relation *core.Relation, row []Value) {
	delete(s.sources, s.ids.Find(tagged(relation, row)...))
}

func (s *Statements) find(relation *core.Relation, row []Value) *core.Rule {
	if s == nil {
		return nil
	}
	return s.sources[s.ids.Find(tagged(relation, row)...)]
}

func tagged(relation *core.Relation, row []Value) []Value {
	return append(slices.Clip(row), Value(relation.Index))
}
