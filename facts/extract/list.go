package extract

import (
	"slices"

	"github.com/affinity/affinity/facts"
)

// list has some parts of one kind in the order of the text, and their ids, which ascend.
type list[T comparable] struct {
	items []T
	// ids is nil if they are consecutive, from first on.
	ids   []uint32
	first int
	// added has the places of the items that the list before a renumbering lacked.
	added []int
}

func (l *list[T]) add(item T) (id uint32) {
	l.items = append(l.items, item)
	return uint32(len(l.items) - 1)
}

// put appends a part that has an id.
func (l *list[T]) put(id int, item T) {
	l.items = append(l.items, item)
	l.ids = append(l.ids, uint32(id))
}

func (l *list[T]) id(place int) int {
	if l.ids == nil {
		return l.first + place
	}
	return int(l.ids[place])
}

// all visits each part after its id.
func (l *list[T]) all(yield func(int, T) bool) {
	for place, item := range l.items {
		if !yield(l.id(place), item) {
			return
		}
	}
}

// bound is more than any id.
func (l *list[T]) bound() int {
	if len(l.items) == 0 {
		return l.first
	}
	return l.id(len(l.items)-1) + 1
}

// at tolerates any id, since a rule can compute one.
func (l *list[T]) at(id facts.Value) (found T) {
	place := id - facts.Value(l.first)
	if l.ids != nil {
		i, ok := slices.BinarySearch(l.ids, uint32(id))
		if !ok || facts.Value(l.ids[i]) != id {
			return found
		}
		place = facts.Value(i)
	}
	if place < facts.Value(len(l.items)) {
		return l.items[place]
	}
	return found
}
