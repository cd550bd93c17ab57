// Package expand turns a rule's body into plain conjunctions: it multiplies out
// disjunctions, moves negations inwards, and unfolds inline relations.
package expand

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/syntax"
)

// MaxLiterals bounds what one rule may grow to, since each disjunction can
// double it.
const MaxLiterals = 1_000_000

// Conjunction is a list of literals. Each is an Atom, a Compare, a Member, a
// Not of one of those, or an empty Or, which is false.
type Conjunction []*syntax.Term

// Expander expands bodies. The zero value unfolds no relation.
type Expander struct {
	// Inline gives the rules of the relations to unfold. They have no cycle.
	Inline map[string][]Definition

	budget int
	depth  int
	copies int
}

// Alternatives gives conjunctions of which one holds just when the body does.
// It fails if they are too large.
func (e *Expander) Alternatives(body *syntax.Term) ([]Conjunction, bool) {
	if body == nil {
		return []Conjunction{nil}, true
	}
	e.budget = MaxLiterals
	alternatives := e.conjoin([]Conjunction{make(Conjunction, 0, len(body.Args))}, body, true)
	return alternatives, e.budget >= 0
}

// conjoin extends each of the conjunctions by a condition, or by its negation.
func (e *Expander) conjoin(prefixes []Conjunction, condition *syntax.Term, holds bool) []Conjunction {
	e.budget--
	if e.budget < 0 {
		return nil
	}
	switch condition.Kind {
	case syntax.Not:
		return e.conjoin(prefixes, condition.Args[0], !holds)
	case syntax.And, syntax.Or:
		if (condition.Kind == syntax.And) != holds {
			return e.branch(prefixes, condition, holds)
		}
		for _, part := range condition.Args {
			prefixes = e.conjoin(prefixes, part, holds)
		}
		return prefixes
	case syntax.Atom:
		if definitions, inline := e.Inline[condition.Text]; inline {
			return e.unfold(prefixes, condition, definitions, holds)
		}
	case syntax.Compare:
		if fields := byField(condition); fields != nil {
			return e.conjoin(prefixes, fields, holds == (condition.Text == "="))
		}
	default:
	}
	if !holds {
		condition = negate(condition)
	}
	return e.extend(prefixes, condition)
}

func (e *Expander) extend(prefixes []Conjunction, literal *syntax.Term) []Conjunction {
	e.budget -= len(prefixes)
	for i := range prefixes {
		prefixes[i] = append(prefixes[i], literal)
	}
	return prefixes
}

func (e *Expander) branch(prefixes []Conjunction, choice *syntax.Term, holds bool) []Conjunction {
	if len(choice.Args) == 0 {
		return e.extend(prefixes, &syntax.Term{Kind: syntax.Or, Pos: choice.Pos})
	}
	var all []Conjunction
	for _, part := range choice.Args {
		copies := make([]Conjunction, len(prefixes))
		for i, prefix := range prefixes {
			e.budget -= len(prefix) + 1
			if e.budget < 0 {
				return nil
			}
			copies[i] = slices.Clone(prefix)
		}
		all = append(all, e.conjoin(copies, part, holds)...)
	}
	return all
}

var opposites = map[string]string{"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}

func negate(literal *syntax.Term) *syntax.Term {
	if opposite, ok := opposites[literal.Text]; ok && literal.Kind == syntax.Compare {
		return literal.WithText(opposite)
	}
	return &syntax.Term{Kind: syntax.Not, Pos: literal.Pos, Args: []*syntax.Term{literal}}
}

// byField gives the equality of two written-out records as that of their fields,
// so that they need no declared type. It gives nil for any other comparison.
func byField(comparison *syntax.Term) *syntax.Term {
	left, right := comparison.Args[0], comparison.Args[1]
	if left.Kind != syntax.Record || right.Kind != syntax.Record || len(left.Args) != len(right.Args) ||
		comparison.Text != "=" && comparison.Text != "!=" {
		return nil
	}
	fields := &syntax.Term{Kind: syntax.And, Pos: comparison.Pos}
	for i, field := range left.Args {
		if field.Kind != syntax.Wildcard && right.Args[i].Kind != syntax.Wildcard {
			fields.Args = append(fields.Args, equality(field, right.Args[i]))
		}
	}
	return fields
}

func equality(left, right *syntax.Term) *syntax.Term {
	return &syntax.Term{Kind: syntax.Compare, Pos: left.Pos, Text: "=", Args: []*syntax.Term{left, right}}
}
