package bitset

import "slices"

// Lists up to this long are sorted by insertion.
const shortList = 12

// spanOf gives the range of words that holds members, which are in any order.
func spanOf(members []uint32) (low, high int) {
	least, most := members[0], members[0]
	for _, member := range members {
		least, most = min(least, member), max(most, member)
	}
	return int(least / 64), int(most/64) + 1
}

// sort sorts members in place, and drops the repeats. The union must be empty.
func (u *Union) sort(members []uint32) []uint32 {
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
	u.cover(low, high, len(members))
	u.mark(members)
	return u.drain(members[:0])
}
