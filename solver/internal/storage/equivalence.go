package storage

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
)

// Equivalence fills a binary relation through a union-find, whose elements are
// the rows of the relation's table.
type Equivalence struct {
	relation *Relation
	// wake, in a recursion, is told of each row that comes to need a Commit.
	// Otherwise no pair is spelled out: the rows of a class share one set.
	wake          func(row int)
	parent, sizes []int32
	// ring links the elements of each class in a circle.
	ring []int32
}

// NewEquivalence takes over an empty relation, whose two columns share a domain.
func NewEquivalence(relation *Relation, wake func(row int)) *Equivalence {
	relation.KeepAsSets(1)
	return &Equivalence{relation: relation, wake: wake}
}

// Union makes the codes a and b equivalent.
func (e *Equivalence) Union(a, b int32) {
	x, y := e.leader(e.element(a)), e.leader(e.element(b))
	if x == y {
		return
	}
	if e.wake != nil {
		e.pair(x, y)
		e.pair(y, x)
	}
	if e.sizes[x] < e.sizes[y] {
		x, y = y, x
	}
	e.parent[y] = x
	e.sizes[x] += e.sizes[y]
	e.ring[x], e.ring[y] = e.ring[y], e.ring[x]
}

func (e *Equivalence) element(code int32) int32 {
	row := int32(e.relation.Main.Intern([]int32{code}))
	if int(row) == len(e.parent) {
		e.parent, e.sizes, e.ring = append(e.parent, row), append(e.sizes, 1), append(e.ring, row)
		if e.wake != nil {
			e.pair(row, row)
		}
	}
	return row
}

func (e *Equivalence) leader(x int32) int32 {
	for e.parent[x] != x {
		e.parent[x] = e.parent[e.parent[x]]
		x = e.parent[x]
	}
	return x
}

func (e *Equivalence) member(row int) uint32 {
	return e.relation.Main.Domain.Member(e.relation.Main.Row(row)[0])
}

// pair stages the class of y under each element of the class of x.
func (e *Equivalence) pair(x, y int32) {
	members := make([]uint32, e.sizes[y])
	for i := range members {
		members[i], y = e.member(int(y)), e.ring[y]
	}
	slices.Sort(members)
	for range e.sizes[x] {
		if e.relation.Stage(int(x), bitset.OfList(members)) {
			e.wake(int(x))
		}
		x = e.ring[x]
	}
}

// Finish gives each row the set of its class. It comes before the relation's own Finish.
func (e *Equivalence) Finish() {
	r := e.relation
	r.symmetric = true
	if e.wake != nil {
		return
	}
	members := make([]int32, len(e.parent))
	for row := range e.parent {
		e.parent[row], members[row] = e.leader(int32(row)), int32(e.member(row))
	}
	classes := r.store.Collect(len(e.parent), e.parent, members)
	for row, leader := range e.parent {
		*r.Main.sets.at(row) = classes[leader]
		r.size += int(e.sizes[leader])
	}
	r.Main.Reveal()
}
