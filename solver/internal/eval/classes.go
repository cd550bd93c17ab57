package eval

import "github.com/affinity/affinity/solver/internal/core"

// classes groups the columns that some variable joins. A class shares one
// numbering of its values, so that its sets combine word by word.
type classes struct {
	// first has the number of each relation's first column.
	first  []int32
	parent []int32
}

func newClasses(program *core.Program) classes {
	c := classes{first: make([]int32, len(program.Relations))}
	for _, relation := range program.Relations {
		first := int32(len(c.parent))
		c.first[relation.Index] = first
		for column := range relation.Columns {
			c.parent = append(c.parent, first+int32(column))
		}
		if relation.Equivalence {
			c.parent[first+1] = first
		}
	}
	// seen has, for each variable, a column where it occurs, plus one.
	var seen []int32
	var aliases []core.Var
	join := func(atom *core.Atom, _ bool) {
		for i, arg := range atom.Args {
			if v, ok := arg.(core.Var); ok {
				column := c.first[atom.Relation.Index] + int32(i)
				if v = aliases[v]; seen[v] != 0 {
					c.parent[c.leader(column)] = c.leader(seen[v] - 1)
				}
				seen[v] = column + 1
			}
		}
	}
	for _, rule := range program.Rules {
		seen, aliases = append(seen[:0], make([]int32, len(rule.Variables))...), rule.Aliases()
		core.EachAtom(rule.Body, join)
		if join(&rule.Head, false); rule.DominatedBy != nil {
			join(rule.DominatedBy, false)
		}
	}
	for column := range c.parent {
		c.parent[column] = c.leader(int32(column))
	}
	return c
}

func (c classes) leader(column int32) int32 {
	for c.parent[column] != column {
		c.parent[column] = c.parent[c.parent[column]]
		column = c.parent[column]
	}
	return column
}

func (c classes) of(relation *core.Relation, column int) int32 {
	return c.parent[int(c.first[relation.Index])+column]
}
