package check

import (
	"strings"

	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// drift is how a value may change as the recursion that it is read in goes on.
// A rule is monotone if such a change never takes back what the rule derived.
type drift struct {
	course course
	// read is the lattice column that the change comes from, and atom its atom.
	read, atom *Node
}

// course is ordered so that, of two from erratic on, the later one prevails.
type course uint8

const (
	steady    course = iota
	rising           // as numbers, as sets, or towards top
	falling          // as numbers or as sets
	erratic          // either way
	unordered        // up, in an order that only its author knows
	trusted          // as a user's function has it
)

func courseOf(column *types.Type) course {
	switch {
	case column.Order == types.NotLattice:
		return steady
	case isSouffleLattice(column):
		return trusted
	case column.Order == types.Declared, column.Kinds == types.Foreign:
		return unordered
	case column.Order == types.Least, column.Kinds == types.MustSet:
		return falling
	}
	return rising
}

func (d drift) along(trend builtin.Trend) drift {
	switch {
	case d.course != rising && d.course != falling:
	case trend == builtin.Falls:
		d.course = rising + falling - d.course
	case trend != builtin.Rises:
		d.course = erratic
	}
	return d
}

func (d drift) with(other drift) drift {
	if d.course == rising && other.course == falling || d.course == falling && other.course == rising {
		d.course = erratic
	}
	if other.course > d.course {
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
		variable.drift = driftOf(variable.Definition)
	}
	for _, literal := range c.Body {
		c.checkCondition(literal, true)
	}
	for i, arg := range c.Head.Args {
		column := c.Head.Relation.Types[i]
		switch d, wanted := driftOf(arg), courseOf(column); {
		case d.course == steady:
		case wanted == steady:
			c.notMonotone(arg, d, "storing it in a plain column would keep each value that it passes through", "make this column a lattice too, or store it from a relation outside the recursion")
		case d.course == trusted, wanted >= unordered && d.course != erratic:
		case d.course != wanted || column.Order == types.Flat && !arg.Flat:
			c.notMonotone(arg, d, "this value does not move the way that its "+column.Name+" column does", laterHint)
		}
	}
}

const laterHint = "do this in a relation outside the recursion, which sees the final value"

func (c *checker) notMonotone(at *Node, d drift, why, hint string) {
	verb := "changing"
	switch courseOf(d.read.Variable.Column) {
	case rising:
		verb = "growing"
	case falling:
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
			switch course, arg := courseOf(atom.Relation.Types[i]), arg.Bare(); {
			case course == steady, arg.Kind == syntax.Wildcard, isTop(arg):
			case arg.Kind == syntax.Variable:
				found = true
				if arg.Variable.drift.course == steady {
					arg.Variable.drift = drift{course, arg, atom}
				}
			case course != trusted:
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

func driftOf(n *Node) drift {
	var total drift
	switch n.Kind {
	case syntax.Variable:
		return n.Variable.drift
	case syntax.Aggregate, syntax.Fold:
		for _, outer := range n.Scope.Outer {
			total = total.with(outer.drift.along(builtin.Unknown))
		}
		return total
	default:
	}
	for i, arg := range n.Args {
		total = total.with(driftOf(arg).along(trendOf(n, i)))
	}
	if n.Kind == syntax.UserCall && total.course != steady && !n.Flat {
		total.course = trusted
	}
	return total
}

// trendOf says how a value follows one of its arguments.
func trendOf(n *Node, i int) builtin.Trend {
	switch {
	case n.Flat && n.Args[i].Flat, n.Kind == syntax.Cast && !n.Flat && n.Kinds()&types.Numeric == n.Args[0].Kinds()&types.Numeric:
		return builtin.Rises
	case n.Flat, n.Overload == nil:
		return builtin.Unknown
	case n.Kinds()&types.Numeric != 0 && (n.Text == "*" || n.Text == "/" && i == 0):
		// A constant factor's sign decides.
		factor := n.Args[1-i]
		if factor.Kind >= syntax.Integer && factor.Kind <= syntax.Float && strings.HasPrefix(factor.Text, "-") {
			return builtin.Falls
		}
		if factor.Kind >= syntax.Integer && factor.Kind <= syntax.Float || n.Kinds() == types.Unsigned {
			return builtin.Rises
		}
	}
	return n.Overload.Trend(i)
}

// checkCondition makes sure that a literal, once it holds, holds for good.
func (c *checker) checkCondition(n *Node, holds bool) {
	if n.Kind == syntax.Not {
		c.checkCondition(n.Args[0], false)
		return
	}
	for i, arg := range n.Args {
		d := driftOf(arg)
		if d.course == steady || d.course == trusted || bindsGrowing(n, i) {
			continue
		}
		trend := truthTrend(n, i)
		if !holds {
			trend = -trend
		}
		if d.along(trend).course != rising {
			c.notMonotone(arg, d, "this condition could hold now and fail later", laterHint)
		}
	}
}

// bindsGrowing reports whether an argument is where a variable gets its value,
// or is that value.
func bindsGrowing(n *Node, i int) bool {
	if arg := n.Args[i].Bare(); n.Kind == syntax.Atom {
		return arg.Kind == syntax.Variable && arg.Variable.drift.read == arg
	}
	return n.Defines()
}

// truthTrend says how a condition's truth follows one of its arguments.
func truthTrend(n *Node, i int) builtin.Trend {
	left := builtin.Rises
	if i == 1 {
		left = builtin.Falls
	}
	switch {
	case n.Kind == syntax.Atom:
	case n.Kind == syntax.Call && n.Args[0].Flat && i == 0:
		return builtin.Rises
	case n.Kind == syntax.Call && n.Overload != nil:
		return n.Overload.Trend(i)
	case n.Kind == syntax.Member && i == 1 && !n.Args[1].Flat:
		return builtin.Rises
	case n.Text == ">", n.Text == ">=":
		return left
	case n.Text == "<", n.Text == "<=":
		return -left
	case n.Text == "=" && isTop(n.Args[1-i]), n.Text == "!=" && isEmptySet(n.Args[1-i]):
		return builtin.Rises
	case n.Text == "=" && isEmptySet(n.Args[1-i]):
		return builtin.Falls
	}
	return builtin.Unknown
}
