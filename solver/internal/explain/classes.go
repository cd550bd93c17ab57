package explain

import "slices"

// classes are those of an eqrel. The pairs that merged them form a forest, whose
// one path between two elements is the proof that they are equivalent.
type classes struct {
	table    *table
	elements map[Value]*element
	order    []*element
}

type element struct {
	value Value
	class *class
	// first is the row of the pair that brought the element in.
	first int
	// parent is nearer the root of the element's tree, by the pair in the row via.
	parent *element
	via    int
	depth  int
	links  []link
}

type link struct {
	to  *element
	row int
}

type class struct{ members []*element }

func (c *classes) same(a, b Value) bool {
	first, second := c.elements[a], c.elements[b]
	return first != nil && second != nil && first.class == second.class
}

func (c *classes) finder(columns []int) finder {
	return func(key []Value, visit func(int) bool) bool {
		if len(columns) == len(key) {
			return !c.same(key[0], key[1]) || visit(c.table.intern(key))
		}
		starts, known := c.order, 0
		if len(columns) > 0 {
			known = columns[0]
			if starts = []*element{c.elements[key[known]]}; starts[0] == nil {
				return true
			}
		}
		var pair [2]Value
		for _, start := range starts {
			for _, other := range start.class.members {
				c.table.stratum.spend()
				if pair[known], pair[1-known] = start.value, other.value; !visit(c.table.intern(pair[:])) {
					return false
				}
			}
		}
		return true
	}
}

// merge takes in a stated pair, and tells of each pair that is new, if anyone listens.
func (c *classes) merge(row int, tell func(a, b Value)) {
	var ends [2]*element
	for i, value := range c.table.row(row) {
		if ends[i] = c.elements[value]; ends[i] == nil {
			ends[i] = &element{value: value, first: row}
			ends[i].class = &class{[]*element{ends[i]}}
			c.elements[value], c.order = ends[i], append(c.order, ends[i])
			if tell != nil {
				tell(value, value)
			}
		}
	}
	large, small := ends[0], ends[1]
	if large.class == small.class {
		return
	}
	if len(large.class.members) < len(small.class.members) {
		large, small = small, large
	}
	for i := 0; tell != nil && i < len(large.class.members); i++ {
		for _, member := range small.class.members {
			tell(large.class.members[i].value, member.value)
			tell(member.value, large.class.members[i].value)
		}
	}
	large.links, small.links = append(large.links, link{small, row}), append(small.links, link{large, row})
	large.adopt(link{small, row})
}

// adopt hangs the tree at the far end of a link below e.
func (e *element) adopt(first link) {
	class := e.class
	attach := func(parent *element, l link) {
		l.to.class, l.to.parent, l.to.via, l.to.depth = class, parent, l.row, parent.depth+1
		class.members = append(class.members, l.to)
	}
	done := len(class.members)
	for attach(e, first); done < len(class.members); done++ {
		for _, l := range class.members[done].links {
			if l.to.class != class {
				attach(class.members[done], l)
			}
		}
	}
}

// path gives the rows of the stated pairs that lead from a to b.
func (c *classes) path(a, b Value) []int {
	from, to := c.elements[a], c.elements[b]
	if from == to {
		return []int{from.first}
	}
	var up, down []int
	for from != to {
		if from.depth >= to.depth {
			up, from = append(up, from.via), from.parent
		} else {
			down, to = append(down, to.via), to.parent
		}
	}
	slices.Reverse(down)
	return append(up, down...)
}
