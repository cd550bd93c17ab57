package check

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// operationNames gives the operations that a form of .lattice may define. The
// first is the join, which it must.
func operationNames(decl *syntax.LatticeDecl) []string {
	if decl.Carrier == nil {
		return []string{"Lub", "Glb", "Bottom", "Top"}
	}
	return []string{"join", "widen"}
}

func (s *Schema) checkLattice(decl *syntax.LatticeDecl) {
	allowed := operationNames(decl)
	seen := map[string]syntax.Pos{}
	for _, operation := range decl.Operations {
		first, repeated := seen[operation.Text]
		seen[operation.Text] = operation.Pos
		switch parameters := operation.Parameters; {
		case repeated:
			s.report.Redefined("operation", operation.Name, first)
		case !slices.Contains(allowed, operation.Text):
			s.report.Errorf(operation.Pos, "unknown lattice operation '%s'", operation.Text).WithHint("this form has " + strings.Join(allowed, ", "))
		case decl.Carrier != nil && (len(parameters) != 2 || parameters[0].Text == parameters[1].Text):
			s.report.Errorf(operation.Pos, "'%s' needs two parameters", operation.Text).WithHint("write '" + operation.Text + "(a, b) = ...'")
		case operation.Text == "Lub" && operation.Value.Kind != syntax.UserCall:
			s.report.Errorf(operation.Pos, "Lub must be a functor").WithHint("write 'Lub -> @name(_, _)'")
		}
	}
	if _, ok := seen[allowed[0]]; !ok {
		s.report.Errorf(decl.Pos, "lattice '%s' does not define %s", decl.Text, allowed[0])
	}
}

// Join checks the join and the widening of a column's type, where they are
// expressions, and gives them over variables 0 and 1. Either may be nil.
func (s *Schema) Join(column *types.Type, pos syntax.Pos) (join, widen *Node) {
	parameters := []syntax.Name{{Text: "a", Pos: pos}, {Text: "b", Pos: pos}}
	both := []*syntax.Term{{Kind: syntax.Variable, Pos: pos, Text: "a"}, {Kind: syntax.Variable, Pos: pos, Text: "b"}}
	switch column.Order {
	case types.Least:
		join = s.operation(column, parameters, &syntax.Term{Kind: syntax.Call, Pos: pos, Text: "min", Args: both})
	case types.Greatest:
		join = s.operation(column, parameters, &syntax.Term{Kind: syntax.Call, Pos: pos, Text: "max", Args: both})
	case types.Declared:
		for _, operation := range column.Lattice.Operations {
			switch operation.Text {
			case "join":
				join = s.operation(column, operation.Parameters, operation.Value)
			case "widen":
				widen = s.operation(column, operation.Parameters, operation.Value)
			case "Lub":
				join = s.operation(column, parameters, operation.Value.WithArgs(both...))
			}
		}
	default:
	}
	return join, widen
}

// operation gives nil if the expression has a fault.
func (s *Schema) operation(column *types.Type, parameters []syntax.Name, value *syntax.Term) *Node {
	c := s.newChecker()
	c.reset()
	for _, parameter := range parameters {
		c.narrow(c.build(&syntax.Term{Kind: syntax.Variable, Pos: parameter.Pos, Text: parameter.Text}), column.Element)
	}
	root := c.build(value)
	root.walk(func(n *Node) bool {
		switch {
		case n.Kind == syntax.Wildcard, n.Kind == syntax.Variable && n.Variable.Index >= len(parameters):
			c.report.Errorf(n.Pos, "'%s' is not a parameter of the operation", n.Text)
		case n.isAggregate(), n.Kind == syntax.Call && slices.Contains([]string{"range", "autoinc", "top", iterationCounter}, n.Text):
			c.report.Errorf(n.Pos, "a lattice's operation cannot use '%s'", n.Text)
		}
		return !n.isAggregate()
	})
	if c.failed() {
		return nil
	}
	c.constrainValue(root)
	c.expect(root, column.Element)
	c.solveTypes()
	if c.failed() {
		return nil
	}
	return root
}
