package bitset

import (
	"math"
	"slices"
)

// Up to this many lists are united by merging, and more through a bitmap.
const mostMerged = 6

// Unite gives the union of parts, none of which is empty, and may reorder them.
// The result is one of the parts if that has all the members, so none may change again.
func (p *Pool) Unite(parts []Set) Set {
	low, high, weight, lists, largest := math.MaxInt, 0, 0, 0, &parts[0]
	for i, part := range parts {
		first, end := part.span()
		low, high, weight, lists = min(low, first), max(high, end), weight+int(part.size), lists+flag(part.isList())
		if part.size > largest.size {
			largest = &parts[i]
		}
	}
	var union Set
	widest := *largest
	switch {
	case isDense(high-low, weight):
		words := resized(&p.fresh.words, high-low)
		clear(words)
		union = ofAllWords(low, words)
		for _, part := range parts {
			union.absorb(part)
		}
	case lists == len(parts) && lists <= mostMerged:
		union = p.mergeAll(parts)
	default:
		for _, part := range parts {
			p.sorter.Add(part)
		}
		union = p.sorter.Take()
	}
	members := union.Len()
	if members == widest.Len() {
		return widest
	}
	if !union.isList() && !isDense(int(union.size), members) {
		union = OfList(p.thinned.Members(union))
	}
	return p.Keep(union)
}

// mergeAll starts with the shortest lists, so that the long ones are copied least.
func (p *Pool) mergeAll(lists []Set) Set {
	for i := 1; i < len(lists); i++ {
		for j := i; j > 0 && lists[j].size < lists[j-1].size; j-- {
			lists[j], lists[j-1] = lists[j-1], lists[j]
		}
	}
	merged, into, other := lists[0].list(), &p.fresh.list, &p.scratch.list
	for _, list := range lists[1:] {
		merged = merge(resized(into, len(merged)+int(list.size)), merged, list.list())
		into, other = other, into
	}
	return OfList(merged)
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
			into[n], y = member, y[at+flag(found):]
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
