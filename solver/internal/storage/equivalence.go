package storage

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
)

// unionFind fills an equivalence relation. Its elements are the rows of a table of sets.
type unionFind struct {
	table *Table
	// spellsPairs says that a recursion reads the pairs as they come. Otherwise
	// none is spelled out: in the end the rows of a class share one set.
	spellsPairs bool
	// members has each element as a member of the table's domain.
	parent, sizes, members []int32
	// ring links the elements of each class in a circle.
	ring []int32
	// linked, if set, is told of each pair that brings in an element or joins two classes.
	linked func(a, b Value)
}

// OnLink has a function told of the pairs from which an equivalence relation's others follow.
func (r *Relation) OnLink(linked func(a, b Value)) { r.classes.linked = linked }

func (u *unionFind) add(columns [][]Value, count int, scratch *Scratch) {
	known := len(u.parent)
	left, right := u.elements(columns[:1], count, scratch), u.elements(columns[1:], count, scratch)
	for i := range count {
		x, y := u.leader(left[i]), u.leader(right[i])
		if u.linked != nil && (x != y || int(x) >= known && u.sizes[x] == 1) {
			u.linked(columns[0][i], columns[1][i])
		}
		if x != y {
			u.unite(x, y, scratch)
		}
	}
}

func (u *unionFind) elements(values [][]Value, count int, scratch *Scratch) []int32 {
	rows, members := scratch.Numbers()[:count], scratch.Numbers()[:count]
	u.table.internKeys(values, rows)
	u.table.Domain.Intern(values, members)
	for i, row := range rows {
		if int(row) < len(u.parent) {
			continue
		}
		u.parent = append(u.parent, row)
		u.sizes = append(u.sizes, 1)
		u.members = append(u.members, members[i])
		u.ring = append(u.ring, row)
		u.pair(row, row, scratch)
	}
	return rows
}

func (u *unionFind) leader(x int32) int32 {
	for u.parent[x] != x {
		u.parent[x] = u.parent[u.parent[x]]
		x = u.parent[x]
	}
	return x
}

func (u *unionFind) unite(x, y int32, scratch *Scratch) {
	u.pair(x, y, scratch)
	u.pair(y, x, scratch)
	if u.sizes[x] < u.sizes[y] {
		x, y = y, x
	}
	u.parent[y] = x
	u.sizes[x] += u.sizes[y]
	u.ring[x], u.ring[y] = u.ring[y], u.ring[x]
}

// pair stages the class of the leader y under each element of the class of the leader x.
func (u *unionFind) pair(x, y int32, scratch *Scratch) {
	if !u.spellsPairs {
		return
	}
	members := make([]uint32, u.sizes[y])
	for i := range members {
		members[i] = uint32(u.members[y])
		y = u.ring[y]
	}
	slices.Sort(members)
	s := u.table.soleStager(scratch)
	for range u.sizes[x] {
		s.set(x, bitset.OfList(members))
		x = u.ring[x]
	}
}

// sets gives each element the set of its class.
func (u *unionFind) sets(scratch *Scratch) []bitset.Set {
	for element := range u.parent {
		u.parent[element] = u.leader(int32(element))
	}
	sets := Collect(len(u.parent), u.parent, u.members, 1, scratch)
	for element, leader := range u.parent {
		sets[element] = sets[leader]
	}
	return sets
}
