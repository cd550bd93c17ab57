package check

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// The evaluator joins and casts by stored bits. This file rewrites a checked clause
// in the places where Soufflé means something else.

// matchFloatsByValue makes a float constant or expression in a positive atom match
// each float that is equal to it, so that 0.0 finds minus zero. The atom can still
// be looked up by an index. Variables and negated atoms go by bits, as in Soufflé.
func (c *checker) matchFloatsByValue(literals []*Node) {
	for _, literal := range literals {
		if literal.Kind == syntax.Atom {
			for i := range literal.Args {
				if literal.Relation.Types[i].Order == types.NotLattice {
					matchByValue(&literal.Args[i])
				}
			}
		}
	}
	if c.hasAggregates {
		for _, aggregate := range (scope{literals: literals}).aggregates() {
			// Soufflé looks up the lone atom of an aggregate by its bits.
			body := aggregate.Args[0].Args
			if first := slices.IndexFunc(body, isAtom); slices.ContainsFunc(body[first+1:], isAtom) {
				c.matchFloatsByValue(body)
			}
		}
	}
}

func isAtom(n *Node) bool { return n.Kind == syntax.Atom }

func matchByValue(place **Node) {
	switch n := (*place).Bare(); {
	case n.isCompound():
		for i := range n.Args {
			matchByValue(&n.Args[i])
		}
	case (*place).Kinds() != types.Float, n.Kind == syntax.Variable, n.Kind == syntax.Wildcard:
	case (n.Kind == syntax.Integer || n.Kind == syntax.Float) && math.Float64frombits(n.Number) != 0:
	default:
		*place = &Node{Name: n.Name, Kind: syntax.Call, Args: []*Node{n}, Overload: builtin.EqualFloats(), class: class{kinds: types.Float}}
		(*place).Text = "float"
	}
}

// numberEnumerations makes ord, and casts to and from integers, use the numbers
// that Soufflé gives to the branches of an enumeration.
func (c *checker) numberEnumerations() {
	const integers = types.Number | types.Unsigned
	for _, n := range c.values {
		isOrd := n.Kind == syntax.Call && n.Text == "ord"
		if !isOrd && n.Kind != syntax.Cast {
			continue
		}
		switch operand := n.Args[0]; {
		case n.Flat:
			continue
		case n.Kinds()&integers != 0 && operand.isEnumeration():
			n.Overload = builtin.RankOfBranch(operand.Type())
		case operand.Kinds()&integers != 0 && n.isEnumeration():
			n.Overload = builtin.BranchOfRank(n.Type())
		default:
			continue
		}
		// A cast in a pattern binds its operand, which a function cannot.
		if isOrd || !c.binds(n) {
			n.Kind = syntax.Call
			n.Text = n.Overload.Function.Name
		} else {
			n.Overload = nil
		}
	}
}

func (n *Node) isEnumeration() bool { return n.Type() != nil && builtin.IsEnumeration(&n.Type().Type) }

// binds reports whether the clause needs a cast as a pattern, to bind a variable.
func (c *checker) binds(cast *Node) bool {
	countBound := func() int {
		count := 0
		note := func(literals []*Node, given []*Variable) {
			b := binder{bound: c.setOf(given), ready: func(*Node) bool { return true }}
			b.bindAll(literals)
			count += b.count()
		}
		note(c.Body, nil)
		walkAll(c.Body, func(n *Node) bool {
			if n.isAggregate() {
				note(n.Args[0].Args, n.Scope.Outer)
			}
			return true
		})
		return count
	}
	asPattern := countBound()
	cast.Kind = syntax.Call
	asFunction := countBound()
	cast.Kind = syntax.Cast
	return asFunction < asPattern
}
