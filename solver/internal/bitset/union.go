package bitset

import (
	"math"
	"math/bits"
)

// Union unites many sets at once. The zero Union is ready.
type Union struct {
	// marks has a bit for each possible member, and used one for each word of
	// that, so that reading them back costs as much as the members and not
	// their span. Both are clear between calls.
	marks, used   []uint64
	result, spare Buffer
	runs          []Set
}

// Of gives the union of parts, none of which is empty, and may reorder them.
// The result is one of them, or valid until the next call.
func (u *Union) Of(parts []Set) Set {
	switch len(parts) {
	case 0:
		return Set{}
	case 1:
		return parts[0]
	}
	low := math.MaxInt
	high := 0
	weight := 0
	lists := 0
	for _, part := range parts {
		first, end := part.span()
		low = min(low, first)
		high = max(high, end)
		weight = weight + int(part.size)
		lists = lists + flag(part.isList())
	}
	switch {
	case isDense(high-low, weight):
		words := resized(&u.result.words, high-low)
		clear(words)
		union := ofAllWords(low, words)
		for _, part := range parts {
			union.absorb(part)
		}
		return union
	case lists == len(parts) && lists <= mostMerged:
		return OfList(u.mergeAll(parts))
	}
	u.cover(high)
	marks, used := u.marks, u.used
	for _, part := range parts {
		if part.isList() {
			mark(marks, used, part.list())
			continue
		}
		first, end := part.span()
		or(marks[first:end], part.words())
		for ; first < end; first = (first | 63) + 1 {
			used[first/64] |= (1<<min(end-first, 64) - 1) << (first % 64)
		}
	}
	u.result.list = u.drain(u.result.list[:0], low, high)
	return OfList(u.result.list)
}

// cover makes room for the members in so many words.
func (u *Union) cover(words int) {
	if len(u.marks) < words {
		u.marks, u.used = make([]uint64, 2*words), make([]uint64, words/32+1)
	}
}

func mark(marks, used []uint64, members []uint32) {
	for _, member := range members {
		marks[member/64] |= 1 << (member % 64)
		used[member/4096] |= 1 << (member / 64 % 64)
	}
}

// drain moves the marks, which are in a range of words, onto list, in order.
func (u *Union) drain(list []uint32, low, high int) []uint32 {
	marks, used := u.marks, u.used
	for group := low / 64; group <= (high-1)/64; group++ {
		for inUse := used[group]; inUse != 0; inUse &= inUse - 1 {
			index := group*64 + bits.TrailingZeros64(inUse)
			for word := marks[index]; word != 0; word &= word - 1 {
				list = append(list, uint32(index*64+bits.TrailingZeros64(word)))
			}
			marks[index] = 0
		}
		used[group] = 0
	}
	return list
}
