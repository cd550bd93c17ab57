package check

import (
	"strings"

	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// change is how a value may change as the recursion that it is read in goes on.
// A rule is monotone if such a change never takes back what the rule derived.
type change struct {
	direction direction
	// read is the lattice column that the change comes from, and atom its atom.
	read, atom *Node
}

// direction is ordered so that, of two from nonMonotone on, the later one prevails.
type direction uint8

const (
	unchanging  direction = iota
	increasing            // as numbers, as sets, or towards top
	decreasing            // as numbers or as sets
	nonMonotone           // either way
	unordered             // up, in an order that only its author knows
	trusted               // as a user's function has it
)

func directionOf(column *types.Type) direction {
	switch {
	case column.Order == types.NotLattice:
		return unchanging
	case IsSouffleLattice(column):
		return trusted
	case column.Order == types.Declared, column.Kinds == types.Foreign:
		return unordered
	case column.Order == types.Least, column.Kinds == types.MustSet:
		return decreasing
	}
	return increasing
}

func (d change) along(monotonicity builtin.Monotonicity) change {
	switch {
	case d.direction != increasing && d.direction != decreasing:
	case monotonicity == builtin.Decreasing:
		d.direction = increasing + decreasing - d.direction
	case monotonicity != builtin.Increasing:
		d.direction = nonMonotone
	}
	return d
}

func (d change) with(other change) change {
	if d.direction == increasing && other.direction == decreasing || d.direction == decreasing && other.direction == increasing {
		d.direction = nonMonotone
	}
	if other.direction > d.direction {
		return other
	}
	return d
}

// checkMonotone looks at the reads of lattice cells that are still growing.
func (c *checker) checkMonotone() {
	if !c.hasLattices || !c.noteGrowingReads() {
		return
	}
	for _, variable := range c.defined {
		variable.change = changeOf(variable.Definition)
	}
	for _, literal := range c.Body {
		c.checkCondition(literal, true)
	}
	for i, arg := range c.Head.Args {
		column := c.Head.Relation.Types[i]
		switch d, wanted := changeOf(arg), directionOf(column); {
		case d.direction == unchanging:
		case wanted == unchanging:
			c.notMonotone(arg, d, "storing it in a plain column would keep each value that it passes through", "make this column a lattice too, or store it from a relation outside the recursion")
		case d.direction == trusted, wanted >= unordered && d.direction != nonMonotone:
		case d.direction != wanted || column.Order == types.Flat && !arg.Flat:
			c.notMonotone(arg, d, "this value does not move the way that its "+column.Name+" column does", laterHint)
		}
	}
}

const laterHint = "do this in a relation outside the recursion, which sees the final value"

func (c *checker) notMonotone(at *Node, d change, why, hint string) {
	verb := "changing"
	switch directionOf(d.read.Variable.Column) {
	case increasing:
		verb = "growing"
	case decreasing:
		verb = "shrinking"
	default:
	}
	c.report.Errorf(at.Pos, "this rule is not monotone: %s is still %s, and %s", d.read.describe(), verb, why).WithHint(hint).
		WithNote(c.report.Notef(d.read.Pos, "it is read from '%s', which is in the same recursion as '%s'", d.atom.Text, c.Head.Text))
}

// noteGrowingReads reports whether there are any.
func (c *checker) noteGrowingReads() bool {
	found := false
	for _, atom := range c.Body {
		if !c.isRecursive(atom) {
			continue
		}
		for i, arg := range atom.Args {
			switch direction, arg := directionOf(atom.Relation.Types[i]), arg.Bare(); {
			case direction == unchanging, arg.Kind == syntax.Wildcard, isTop(arg):
			case arg.Kind == syntax.Variable:
				found = true
				if arg.Variable.change.direction == unchanging {
					arg.Variable.change = change{direction, arg, atom}
				}
			case direction != trusted:
				c.report.Errorf(arg.Pos, "this rule is not monotone: the cell of '%s' is still changing, and may not keep this value", atom.Text).
					WithHint("bind it to a variable, and test that with 'in', subset, may_be or '<'")
			}
		}
	}
	return found
}

func isTop(n *Node) bool {
	return n.Kind == syntax.Call && (n.Text == "top" || n.Text == "unbounded")
}

func isEmptySet(n *Node) bool { return n.Kind == syntax.Set && len(n.Args) == 0 }

func changeOf(n *Node) change {
	var total change
	switch n.Kind {
	case syntax.Variable:
		return n.Variable.change
	case syntax.Aggregate, syntax.Fold:
		for _, outer := range n.Scope.Outer {
			total = total.with(outer.change.along(builtin.Unknown))
		}
		return total
	default:
	}
	for i, arg := range n.Args {
		total = total.with(changeOf(arg).along(monotonicityOf(n, i)))
	}
	if n.Kind == syntax.UserCall && total.direction != unchanging && !n.Flat {
		total.direction = trusted
	}
	return total
}

// monotonicityOf says how a value follows one of its arguments.
func monotonicityOf(n *Node, i int) builtin.Monotonicity {
	switch {
	case n.Flat && n.Args[i].Flat, n.Kind == syntax.Cast && !n.Flat && n.Kinds()&types.Numeric == n.Args[0].Kinds()&types.Numeric:
		return builtin.Increasing
	case n.Flat, n.Overload == nil:
		return builtin.Unknown
	case n.Kinds()&types.Numeric != 0 && (n.Text == "*" || n.Text == "/" && i == 0):
		// A constant factor's sign decides.
		factor := n.Args[1-i]
		if factor.Kind >= syntax.Integer && factor.Kind <= syntax.Float && strings.HasPrefix(factor.Text, "-") {
			return builtin.Decreasing
		}
		if factor.Kind >= syntax.Integer && factor.Kind <= syntax.Float || n.Kinds() == types.Unsigned {
			return builtin.Increasing
		}
	}
	return n.Overload.Monotonicity(i)
}

// checkCondition makes sure that a literal, once it holds, holds for good.
func (c *checker) checkCondition(n *Node, holds bool) {
	if n.Kind == syntax.Not {
		c.checkCondition(n.Args[0], false)
		return
	}
	for i, arg := range n.Args {
		d := changeOf(arg)
		if d.direction == unchanging || d.direction == trusted || bindsGrowing(n, i) {
			continue
		}
		monotonicity := truthMonotonicity(n, i)
		if !holds {
			monotonicity = -monotonicity
		}
		if d.along(monotonicity).direction != increasing {
			c.notMonotone(arg, d, "this condition could hold now and fail later", laterHint)
		}
	}
}

// bindsGrowing reports whether an argument is where a variable gets its value,
// or is that value.
func bindsGrowing(n *Node, i int) bool {
	if arg := n.Args[i].Bare(); n.Kind == syntax.Atom {
		return arg.Kind == syntax.Variable && arg.Variable.change.read == arg
	}
	return n.Defines()
}

// truthMonotonicity says how a condition's truth follows one of its arguments.
func truthMonotonicity(n *Node, i int) builtin.Monotonicity {
	left := builtin.Increasing
	if i == 1 {
		left = builtin.Decreasing
	}
	switch {
	case n.Kind == syntax.Atom:
	case n.Kind == syntax.Call && n.Args[0].Flat && i == 0:
		return builtin.Increasing
	case n.Kind == syntax.Call && n.Overload != nil:
		return n.Overload.Monotonicity(i)
	case n.Kind == syntax.Member && i == 1 && !n.Args[1].Flat:
		return builtin.Increasing
	case n.Text == ">", n.Text == ">=":
		return left
	case n.Text == "<", n.Text == "<=":
		return -left
	case n.Text == "=" && isTop(n.Args[1-i]), n.Text == "!=" && isEmptySet(n.Args[1-i]):
		return builtin.Increasing
	case n.Text == "=" && isEmptySet(n.Args[1-i]):
		return builtin.Decreasing
	}
	return builtin.Unknown
}
