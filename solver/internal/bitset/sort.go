package bitset

import "slices"

// Lists up to this long are sorted by insertion.
const shortList = 12

// spanOf gives the range of words that holds members, which are in any order.
func spanOf(members []uint32) (low, high int) {
	least, most := members[0], members[0]
	for _, member := range members {
		least = min(least, member)
		most = max(most, member)
	}
	return int(least / 64), int(most/64) + 1
}

// Sorted sorts members in place, and drops the repeats. They are mostly a few ascending runs.
func (u *Union) Sorted(members []uint32) []uint32 {
	runs, start := u.runs[:0], 0
	for i := 1; i < len(members) && len(runs) < mostMerged; i++ {
		if members[i] <= members[i-1] {
			if len(members) <= shortList {
				return insertionSort(members)
			}
			runs = append(runs, OfList(members[start:i]))
			start = i
		}
	}
	if len(runs) == 0 {
		return members
	}
	u.runs = append(runs, OfList(members[start:]))
	if len(u.runs) <= mostMerged {
		return members[:copy(members, u.mergeAll(u.runs))]
	}
	low, high := spanOf(members)
	if (high-low)/64 > 16*len(members) {
		slices.Sort(members)
		return slices.Compact(members)
	}
	u.cover(high)
	mark(u.marks, u.used, members)
	return u.drain(members[:0], low, high)
}

func insertionSort(members []uint32) []uint32 {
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
