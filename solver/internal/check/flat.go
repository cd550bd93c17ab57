package check

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// findFlatValues marks the values that come from a flat column. They have the
// type of its constants, and a function of them is flat in turn.
func (c *checker) findFlatValues() {
	if !c.hasLattices {
		return
	}
	all := slices.Concat([]*Node{c.Head}, c.Body)
	noteColumns := func(literals []*Node) {
		for _, atom := range literals {
			for i, arg := range atom.Args {
				arg = arg.Bare()
				if atom.Kind == syntax.Atom && arg.Kind == syntax.Variable && atom.Relation.Types[i].Order != types.NotLattice {
					c.noteColumn(arg, atom.Relation.Types[i])
				}
			}
		}
	}
	noteColumns(c.Body)
	walkAll(all, func(n *Node) bool {
		if n.isAggregate() {
			noteColumns(n.Args[0].Args)
		}
		return true
	})
	for _, variable := range c.defined {
		variable.flat = markFlat(variable.Definition)
	}
	for _, n := range all {
		markFlat(n)
	}
	walkAll(all, func(n *Node) bool {
		for i, arg := range n.Args {
			if arg.Flat && !takesFlat(n, i) || arg.Bare().isCompound() && meetsFlat(n, i) && n != c.Head {
				c.report.Errorf(arg.Pos, "%s belongs to a flat lattice and may be top, so it cannot stand here", arg.describe()).
					WithHint("take out its constant first, as in 'n in value'")
			}
		}
		return true
	})
}

func (c *checker) noteColumn(use *Node, column *types.Type) {
	if variable := use.Variable; variable.Column == nil {
		variable.Column = column
		variable.flat = column.Order == types.Flat
	}
}

// IsSouffleLattice reports whether a type is a lattice as Soufflé declares them, whose uses are not checked.
func IsSouffleLattice(column *types.Type) bool {
	return column.Order == types.Declared && column.Lattice.Carrier == nil
}

func markFlat(n *Node) bool {
	anyFlat := false
	for _, arg := range n.Args {
		anyFlat = markFlat(arg) || anyFlat
	}
	switch {
	case n.Kind == syntax.Variable:
		n.Flat = n.Variable.flat
	case n.Kind == syntax.Call && n.Text == "top":
		n.Flat = true
	default:
		n.Flat = anyFlat && liftsToFlat(n)
	}
	return n.Flat
}

func liftsToFlat(n *Node) bool {
	switch n.Kind {
	case syntax.Operator, syntax.UserCall, syntax.Cast:
		return true
	case syntax.Call:
		return n.Text != "range" && !builtin.IsTest(n.Text)
	default:
		return false
	}
}

// takesFlat reports whether an argument of n may be flat.
func takesFlat(n *Node, i int) bool {
	switch n.Kind {
	case syntax.Atom:
		return n.Relation.Types[i].Order == types.Flat
	case syntax.Compare:
		return n.Text == "=" || n.Text == "!="
	case syntax.Member:
		return i == 1
	default:
		return n.Flat || n.Kind == syntax.Call && n.Text == "may_be" && i == 0
	}
}

// meetsFlat reports whether an argument of n is matched against a flat value.
func meetsFlat(n *Node, i int) bool {
	return n.Kind == syntax.Atom && takesFlat(n, i) || n.isEquality() && n.Args[1-i].Flat
}
