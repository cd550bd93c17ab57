package bitset

import "github.com/affinity/affinity/internal/memory"

// Lists has a short list for each member of some other sets, end to end. Uniting
// those of a set's members reads two arrays in order, and no Set. The zero Lists has none.
type Lists struct {
	starts  []int32
	members []uint32
	joined  []uint32
	sorter  Union
}

// Len gives the number of lists.
func (l *Lists) Len() int { return max(len(l.starts)-1, 0) }

// Add appends a list with the members of parts.
func (l *Lists) Add(parts []Set) {
	if l.starts == nil {
		l.starts = []int32{0}
	}
	for _, part := range parts {
		l.members = part.appendTo(memory.Grow(l.members, part.Len()))
	}
	l.starts = append(memory.Grow(l.starts, 1), int32(len(l.members)))
}

// Unite gives the union of the chosen lists, which is valid until the next call.
func (l *Lists) Unite(chosen []uint32) Set {
	joined, starts, members := l.joined[:0], l.starts, l.members
	for _, list := range chosen {
		for at, end := starts[list], starts[list+1]; at < end; at++ {
			joined = append(joined, members[at])
		}
	}
	l.joined = joined
	return l.sorter.Sort(joined)
}
