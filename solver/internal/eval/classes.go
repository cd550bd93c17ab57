package eval

import "github.com/affinity/affinity/solver/internal/core"

// classes groups the columns that variables join to one another. A class shares
// one numbering of its values, so that its sets combine word by word.
type classes struct {
	// This is a union-find over all columns, then all variables. first has the
	// number of each relation's first column.
	first  []int32
	parent []int32
}

func newClasses(program *core.Program) *classes {
	c := &classes{first: make([]int32, len(program.Relations))}
	for _, relation := range program.Relations {
		first := c.add(len(relation.Columns))
		c.first[relation.Index] = first
		if relation.Equivalence {
			c.unite(first, first+1)
		}
	}
	for _, rule := range program.Rules {
		variables := c.add(len(rule.Variables))
		c.body([]core.Literal{&rule.Head}, variables)
		c.body(rule.Body, variables)
		if rule.DominatedBy != nil {
			c.body([]core.Literal{rule.DominatedBy}, variables)
		}
	}
	for node := range c.parent {
		c.parent[node] = c.leader(int32(node))
	}
	return c
}

// add makes that many classes, and gives the first.
func (c *classes) add(count int) int32 {
	first := int32(len(c.parent))
	for i := range int32(count) {
		c.parent = append(c.parent, first+i)
	}
	return first
}

// body takes in literals whose variables are numbered from variables.
func (c *classes) body(literals []core.Literal, variables int32) {
	for _, literal := range literals {
		switch literal := literal.(type) {
		case *core.Atom:
			for column, arg := range literal.Args {
				if v, ok := arg.(core.Var); ok {
					c.unite(c.first[literal.Relation.Index]+int32(column), variables+int32(v))
				}
			}
		case *core.Compare:
			left, leftIsVar := literal.Left.(core.Var)
			right, rightIsVar := literal.Right.(core.Var)
			if leftIsVar && rightIsVar && literal.Op == core.Equal {
				c.unite(variables+int32(left), variables+int32(right))
			}
		case *core.Aggregate:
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

// of gives the class of each of a relation's columns.
func (c *classes) of(relation *core.Relation) []int32 {
	return c.parent[c.first[relation.Index]:][:len(relation.Columns)]
}
