package bitset

import (
	"math/bits"
	"slices"
)

// Lists up to this long are sorted by insertion.
const shortList = 12

// sorter sorts by marking members in a bitmap and reading them back. A second
// bitmap marks the words in use, so that the cost follows the members and not
// their span. Both are all zeros between calls.
type sorter struct{ marks, used []uint64 }

// spanOf gives the range of words that holds members, which are in any order.
func spanOf(members []uint32) (low, high int) {
	least, most := members[0], members[0]
	for _, member := range members {
		least, most = min(least, member), max(most, member)
	}
	return int(least / 64), int(most/64) + 1
}

// sort sorts members in place, and drops the repeats.
func (s *sorter) sort(members []uint32) []uint32 {
	if len(members) <= shortList {
		for i := 1; i < len(members); i++ {
			// Each step keeps the larger and carries the smaller down, without a branch.
			carried := members[i]
			for j := i; j > 0; j-- {
				members[j], carried = max(members[j-1], carried), min(members[j-1], carried)
			}
			members[0] = carried
		}
		return slices.Compact(members)
	}
	low, high := spanOf(members)
	if (high-low)/64 > 16*len(members) {
		slices.Sort(members)
		return slices.Compact(members)
	}
	if len(s.marks) < high {
		s.marks, s.used = make([]uint64, 2*high), make([]uint64, high/32+1)
	}
	marks, used := s.marks, s.used
	for _, member := range members {
		marks[member/64] |= 1 << (member % 64)
		used[member/4096] |= 1 << (member / 64 % 64)
	}
	n := 0
	for group := low / 64; group <= (high-1)/64; group++ {
		for inUse := used[group]; inUse != 0; inUse &= inUse - 1 {
			index := group*64 + bits.TrailingZeros64(inUse)
			for word := marks[index]; word != 0; word &= word - 1 {
				members[n] = uint32(index*64 + bits.TrailingZeros64(word))
				n++
			}
			marks[index] = 0
		}
		used[group] = 0
	}
	return members[:n]
}
