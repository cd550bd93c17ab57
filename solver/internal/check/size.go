package check

import (
	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// The limits, past which a program is refused. A term is a condition, or a value or operator in one.
const (
	maxColumns = 10_000
	// maxAtoms and maxTerms bound one body. Planning it costs more than its length.
	maxAtoms = 1000
	maxTerms = 50_000
	// maxGrowth bounds the terms that heads, alternatives and inline relations add to a program.
	maxGrowth = 2_000_000
)

const splitHint = "give a part of it a relation of its own, without 'inline'"

// fits reports whether the clauses that a rule multiplies out to are within the limits.
func (c *checker) fits(rule *syntax.Rule, alternatives []expand.Conjunction) bool {
	written := 0
	for _, head := range rule.Heads {
		written += head.Size()
	}
	headTerms, total := written, 0
	written += rule.Body.Size()
	for _, body := range alternatives {
		atoms, terms := measure(body)
		total += terms*len(rule.Heads) + headTerms
		switch {
		case atoms > maxAtoms:
			c.report.Errorf(rule.Pos, "the body of this rule has more than %d atoms", maxAtoms).WithHint(splitHint)
		case terms > maxTerms:
			c.report.Errorf(rule.Pos, "the body of this rule has more than %d terms", maxTerms).WithHint(splitHint)
		case c.growth+total-written > maxGrowth:
			c.growth += total
			c.refuseGrowth(rule)
		default:
			continue
		}
		return false
	}
	c.growth += max(total-written, 0)
	return true
}

// headsFit is the part of fits that cannot wait, since even to find what the
// rules read costs a body for each head.
func (s *Schema) headsFit() bool {
	growth := 0
	for _, rule := range s.program.Rules {
		if len(rule.Heads) < 2 {
			continue
		}
		growth += (len(rule.Heads) - 1) * rule.Body.Size()
		if growth > maxGrowth {
			s.refuseGrowth(rule)
			return false
		}
	}
	return true
}

func (s *Schema) refuseGrowth(rule *syntax.Rule) {
	s.report.Errorf(rule.Pos, "with this rule, the program grows by more than %d terms once heads and alternatives are multiplied out", maxGrowth).
		WithHint(splitHint)
}

// exhausted says that to check more rules would be of no use.
func (c *checker) exhausted() bool { return c.report.Full() || c.growth > maxGrowth }

// measure stops just past maxTerms: an unfolded body shares its parts, and can be huge in full.
func measure(body expand.Conjunction) (atoms, terms int) {
	for _, literal := range body {
		literal.Walk(func(term *syntax.Term) bool {
			terms++
			if term.Kind == syntax.Atom {
				atoms++
			}
			return terms <= maxTerms
		})
	}
	return atoms, terms
}
