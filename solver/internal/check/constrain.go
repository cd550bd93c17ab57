package check

import (
	"github.com/affinity/affinity/solver/internal/regex"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// inferTypes gives each value of the clause a type. Atoms go first and the head
// last, so that a fault is reported where a value is used, not where it is bound.
func (c *checker) inferTypes() {
	if c.Dominating != nil {
		c.constrainBody([]*Node{c.Head, c.Dominating})
	}
	c.constrainBody(c.Body)
	if c.Dominating == nil {
		c.constrainAtom(c.Head, c.expect)
	}
	c.solveTypes()
}

func (c *checker) constrainBody(literals []*Node) {
	for _, literal := range literals {
		if literal.Kind == syntax.Atom {
			c.constrainAtom(literal, c.narrow)
		}
	}
	for _, literal := range literals {
		switch {
		case literal.Kind == syntax.Atom, literal.Kind == syntax.Or:
		case literal.Kind != syntax.Not:
			c.constrainCondition(literal)
		case literal.Args[0].Kind == syntax.Atom:
			c.constrainAtom(literal.Args[0], func(arg *Node, column *types.Type) { c.fit(arg, column) })
		default:
			literal.Args[0].Text = negatedText(literal.Args[0])
			c.constrainCondition(literal.Args[0])
		}
	}
}

// notIn is the Text of a Member under a Not, which says nothing of subtypes.
const notIn = "not in"

func negatedText(condition *Node) string {
	if condition.Kind == syntax.Member {
		return notIn
	}
	return condition.Text
}

func (c *checker) constrainAtom(atom *Node, relate func(*Node, *types.Type)) {
	for i, arg := range atom.Args {
		c.constrainValue(arg)
		relate(arg, atom.Relation.Types[i].Value())
	}
}

func (c *checker) constrainCondition(n *Node) {
	left, right := n.Args[0], n.Args[1]
	c.constrainValue(left)
	c.constrainValue(right)
	switch {
	case n.Kind == syntax.Compare:
		if n.Text != "=" && n.Text != "!=" {
			c.restrict(left, types.Ordered)
		}
		c.unify(right, left)
	case n.Kind == syntax.Call && left.Flat, n.Kind == syntax.Member && right.Flat:
		c.unify(right, left)
	case n.Text == "match" && left.Kind == syntax.String:
		if err := regex.Check(left.Text); err != nil {
			c.report.Warnf(left.Pos, "this pattern matches nothing: %v", err)
		}
		c.waiting = append(c.waiting, n)
	case n.Kind == syntax.Member:
		c.restrict(right, types.Sets)
		if right.Kind == syntax.Set {
			for _, member := range right.Args {
				c.unify(member, left)
			}
		}
		fallthrough
	default:
		c.waiting = append(c.waiting, n)
	}
}

func (c *checker) constrainValue(n *Node) {
	if n.isAggregate() {
		c.constrainAggregate(n)
		return
	}
	for _, arg := range n.Args {
		c.constrainValue(arg)
	}
	if n.Kind == syntax.Variable {
		c.unify(n, n.Variable.first)
	}
	c.values = append(c.values, n)
	if kinds := writtenKinds[n.Kind]; kinds != 0 {
		c.restrict(n, kinds)
	}
	switch n.Kind {
	case syntax.Record, syntax.Set, syntax.Operator, syntax.Call:
		c.waiting = append(c.waiting, n)
	case syntax.Construct:
		c.constrainCall(n, n.Branch.FieldTypes, n.Branch.Of)
	case syntax.UserCall:
		c.constrainCall(n, n.Functor.Parameters, n.Functor.Result)
	case syntax.Cast:
		if operand := n.Args[0]; operand.Kind >= syntax.Integer && operand.Kind <= syntax.Record && n.Kinds() != types.Foreign {
			c.fit(operand, n.Type())
		} else if n.Kinds()&types.Sets != 0 {
			c.restrict(operand, types.Sets)
		}
	default:
	}
}

// writtenKinds gives the kinds that the spelling of a value allows.
var writtenKinds = [syntax.Or + 1]types.Kinds{
	syntax.Integer: types.Numeric, syntax.Unsigned: types.Unsigned, syntax.Float: types.Float, syntax.String: types.Symbol,
	syntax.Nil: types.Record, syntax.Record: types.Record, syntax.Set: types.Sets,
}

func (c *checker) constrainCall(n *Node, parameters []*types.Type, result *types.Type) {
	for i, arg := range n.Args {
		c.narrow(arg, parameters[i])
	}
	c.narrow(n, result)
}

func (c *checker) constrainAggregate(n *Node) {
	c.constrainBody(n.Args[0].Args)
	c.values = append(c.values, n)
	if n.Text == "count" {
		c.restrict(n, types.Number)
		return
	}
	target := n.Args[1]
	c.constrainValue(target)
	if n.Kind == syntax.Fold {
		initial := n.Args[2]
		c.constrainValue(initial)
		c.narrow(target, n.Functor.Parameters[1])
		c.narrow(initial, n.Functor.Parameters[0])
		c.narrow(n, n.Functor.Result)
		c.expect(n, n.Functor.Parameters[0])
		return
	}
	if n.Text == "mean" {
		c.restrict(target, types.Float)
	}
	c.restrict(target, types.Numeric)
	c.unify(n, target)
}
