package check

import (
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// inlineDefinitions gives the rules of the inline relations, and reports the
// uses of them that cannot be unfolded.
func (s *Schema) inlineDefinitions(dependencies []dependency) map[string][]expand.Definition {
	definitions := map[string][]expand.Definition{}
	for _, relation := range s.Relations {
		if relation.Inline {
			definitions[relation.Name] = nil
		}
	}
	if len(definitions) == 0 {
		return nil
	}
	for _, rule := range s.program.Rules {
		for _, head := range rule.Heads {
			if relation := s.relations[head.Text]; relation != nil && relation.Inline {
				definition := expand.Definition{Head: head, Body: rule.Body}
				for _, column := range relation.Types {
					definition.Types = append(definition.Types, s.castName(column))
				}
				definitions[head.Text] = append(definitions[head.Text], definition)
				s.refuseCounters(head)
				s.refuseCounters(rule.Body)
			}
		}
	}
	var amongInline []dependency
	for _, d := range dependencies {
		if d.read.Inline {
			s.checkInlineUse(d, definitions[d.read.Name])
			if d.head.Inline {
				amongInline = append(amongInline, d)
			}
		}
	}
	groups := s.group(amongInline)
	for _, d := range amongInline {
		if groups[d.head.Index] == groups[d.read.Index] {
			s.report.Errorf(d.head.Decl.Pos, "'%s' cannot be inline: unfolding it would never end", d.head.Name).
				WithNote(s.report.Notef(d.atom.Pos, "it leads back to itself through '%s'", d.read.Name))
		}
	}
	return definitions
}

// castName gives the name by which an argument is cast to its column's type, or "" for no cast.
func (s *Schema) castName(column *types.Type) string {
	_, isTaken := s.Types.Declared(column.Name)
	switch {
	case column.Kinds&types.Sets != 0:
		return "" // a cast between sets would copy them, and bind nothing
	case isTaken && column == s.Types.Builtin(types.Interval):
		return library.Prefix + column.Name
	default:
		return column.Name
	}
}

func (s *Schema) refuseCounters(root *syntax.Term) {
	root.Walk(func(term *syntax.Term) bool {
		if term.Kind == syntax.Call && term.Text == "autoinc" {
			s.report.Errorf(term.Pos, "autoinc() cannot be used with an inline relation")
		}
		return true
	})
}

func (s *Schema) checkInlineUse(d dependency, definitions []expand.Definition) {
	s.refuseCounters(d.atom)
	hint := "remove 'inline' from its declaration"
	switch d.use {
	case aggregated:
		s.report.Errorf(d.atom.Pos, "inline relation '%s' cannot be read inside an aggregate", d.read.Name).WithHint(hint)
	case negated:
		d.atom.Walk(func(term *syntax.Term) bool {
			if term.Kind == syntax.Wildcard {
				s.report.Errorf(term.Pos, "inline relation '%s' cannot be negated with '_'", d.read.Name).WithHint(hint)
			}
			return !term.IsAggregate()
		})
		for _, definition := range definitions {
			if own := ownVariable(definition); own != nil {
				s.report.Errorf(d.atom.Pos, "inline relation '%s' cannot be negated", d.read.Name).WithHint(hint).
					WithNote(s.report.Notef(own.Pos, "its rule has the variable '%s', which is not in the head", own.Text))
			}
		}
	default:
	}
}

// ownVariable gives a variable of the body that the head lacks, or nil.
func ownVariable(definition expand.Definition) *syntax.Term {
	inHead := map[string]bool{}
	definition.Head.Walk(func(term *syntax.Term) bool {
		if term.Kind == syntax.Variable {
			inHead[term.Text] = true
		}
		return true
	})
	var own *syntax.Term
	definition.Body.Walk(func(term *syntax.Term) bool {
		if own == nil && term.Kind == syntax.Variable && !inHead[term.Text] {
			own = term
		}
		return own == nil
	})
	return own
}
