package eval

import "github.com/affinity/affinity/solver/internal/core"

// classes groups the columns that variables join to one another. A class shares
// one numbering of its values, so that its sets combine word by word.
type classes struct {
	// This is a union-find over all columns, then all variables. first has the
	// number of each relation's first column.
	first  []int32
	parent []int32
	// inspected marks the classes whose values some rule computes, or computes
	// with. Those of the others are only ever told apart.
	inspected []bool
}

func newClasses(program *core.Program) *classes {
	c := &classes{first: make([]int32, len(program.Relations))}
	for _, relation := range program.Relations {
		first := c.add(len(relation.Columns))
		c.first[relation.Index] = first
		for _, cell := range relation.Cells {
			c.inspected[int(first)+cell.Column] = true
		}
		if relation.Equivalence {
			c.unite(first, first+1)
		}
	}
	for _, rule := range program.Rules {
		variables := c.add(len(rule.Variables))
		c.body([]core.Literal{&rule.Head}, variables)
		if c.body(rule.Body, variables); rule.DominatedBy != nil {
			c.body([]core.Literal{rule.DominatedBy}, variables)
		}
	}
	for node := range c.parent {
		leader := c.leader(int32(node))
		c.parent[node], c.inspected[leader] = leader, c.inspected[leader] || c.inspected[node]
	}
	return c
}

// add makes that many classes, and gives the first.
func (c *classes) add(count int) int32 {
	first := int32(len(c.parent))
	for i := range int32(count) {
		c.parent, c.inspected = append(c.parent, first+i), append(c.inspected, false)
	}
	return first
}

// body takes in literals whose variables are numbered from variables.
func (c *classes) body(literals []core.Literal, variables int32) {
	inspect := func(exprs ...core.Expr) {
		for _, expr := range exprs {
			core.EachPart(expr, func(part core.Expr) {
				if v, ok := part.(core.Var); ok {
					c.inspected[variables+int32(v)] = true
				}
			})
		}
	}
	for _, literal := range literals {
		switch literal := literal.(type) {
		case *core.Atom:
			for i, arg := range literal.Args {
				switch column := c.first[literal.Relation.Index] + int32(i); arg := arg.(type) {
				case core.Var:
					c.unite(column, variables+int32(arg))
				case core.Wildcard, core.Constant, core.Symbol:
				default:
					c.inspected[column] = true
					inspect(arg)
				}
			}
		case *core.Compare:
			left, leftIsVar := literal.Left.(core.Var)
			right, rightIsVar := literal.Right.(core.Var)
			if leftIsVar && rightIsVar && (literal.Op == core.Equal || literal.Op == core.NotEqual) {
				c.unite(variables+int32(left), variables+int32(right))
			} else {
				inspect(literal.Left, literal.Right)
			}
		case *core.Generate:
			inspect(literal.Args...)
			inspect(literal.Result)
		case *core.Member:
			inspect(literal.Element, literal.Set)
		case *core.Aggregate:
			inspect(literal.Target, literal.Initial, literal.Result)
			c.body(literal.Body, variables)
		}
	}
}

func (c *classes) unite(a, b int32) {
	a, b = c.leader(a), c.leader(b)
	c.parent[max(a, b)] = min(a, b)
}

func (c *classes) leader(node int32) int32 {
	for c.parent[node] != node {
		c.parent[node] = c.parent[c.parent[node]]
		node = c.parent[node]
	}
	return node
}

func (c *classes) of(relation *core.Relation, column int) int32 {
	return c.parent[int(c.first[relation.Index])+column]
}
