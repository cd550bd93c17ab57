package bitset

import "slices"

// Up to this many lists are united by merging, and more through a bitmap.
const mostMerged = 4

// mergeAll starts with the shortest lists, so that the long ones are copied least.
func (u *Union) mergeAll(lists []Set) []uint32 {
	for i := 1; i < len(lists); i++ {
		for j := i; j > 0 && lists[j].size < lists[j-1].size; j-- {
			lists[j], lists[j-1] = lists[j-1], lists[j]
		}
	}
	merged := lists[0].list()
	into := &u.result.list
	other := &u.spare.list
	for _, list := range lists[1:] {
		merged = merge(resized(into, len(merged)+int(list.size)), merged, list.list())
		into, other = other, into
	}
	return merged
}

// merge writes the members of two ascending lists to into, once each.
func merge(into, x, y []uint32) []uint32 {
	if len(x) > len(y) {
		x, y = y, x
	}
	n := 0
	if len(y) > searchRatio*len(x) {
		for _, member := range x {
			at, found := slices.BinarySearch(y, member)
			n += copy(into[n:], y[:at])
			into[n] = member
			y = y[at+flag(found):]
			n++
		}
		return into[:n+copy(into[n:], y)]
	}
	i, j := 0, 0
	for ; i < len(x) && j < len(y); n++ {
		a, b := x[i], y[j]
		into[n] = min(a, b)
		i, j = i+flag(a <= b), j+flag(a >= b)
	}
	if i == len(x) {
		x, i = y, j
	}
	return into[:n+copy(into[n:], x[i:])]
}
