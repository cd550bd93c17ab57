package bitset

import "slices"

// Searching a list for each member of another beats merging the two, once it
// is this many times longer.
const searchRatio = 12

// Buffer owns the result of one operation, until the next. A result may also
// be one of the operands.
type Buffer struct {
	words []uint64
	list  []uint32
}

func resized[T any](buffer *[]T, size int) []T {
	if cap(*buffer) < size {
		*buffer = make([]T, size+size/2)
	}
	return (*buffer)[:size]
}

// Members gives the members of s, in order.
func (b *Buffer) Members(s Set) []uint32 {
	if s.isList() {
		return s.list()
	}
	b.list = s.appendTo(b.list[:0])
	return b.list
}

// And gives the members that are in both x and y.
func (b *Buffer) And(x, y Set) Set {
	switch {
	case x.Empty() || y.Empty():
		return Set{}
	case x.isList() && (!y.isList() || x.size <= y.size):
		return b.filter(x.list(), y, 1)
	case y.isList():
		return b.filter(y.list(), x, 1)
	}
	low, high := overlap(x, y)
	if low >= high {
		return Set{}
	}
	words := resized(&b.words, high-low)
	and(words, x.window(low, high), y.window(low, high))
	return ofWords(low, words)
}

// AndNot gives the members of x that are not in y.
func (b *Buffer) AndNot(x, y Set) Set {
	if x.Empty() || y.Empty() {
		return x
	}
	low, high := overlap(x, y)
	if low >= high {
		return x
	}
	if x.isList() {
		return b.filter(x.list(), y, 0)
	}
	words := resized(&b.words, int(x.size))
	first := int(x.first)
	if y.isList() {
		copy(words, x.words())
		members := y.list()
		start, _ := slices.BinarySearch(members, uint32(low)*64)
		for _, member := range members[start:] {
			if int(member/64) >= high {
				break
			}
			words[int(member/64)-first] &^= 1 << (member % 64)
		}
		return ofWords(first, words)
	}
	copy(words, x.window(first, low))
	andNot(words[low-first:high-first], x.window(low, high), y.window(low, high))
	copy(words[high-first:], x.words()[high-first:])
	return ofWords(first, words)
}

func overlap(x, y Set) (low, high int) {
	xLow, xHigh := x.span()
	yLow, yHigh := y.span()
	return max(xLow, yLow), min(xHigh, yHigh)
}

// filter keeps the members whose presence in other, as 0 or 1, is wanted. Its
// loops store always and advance by a flag, since a branch would be unpredictable.
func (b *Buffer) filter(members []uint32, other Set, wanted int) Set {
	kept := resized(&b.list, len(members)+1)
	n := 0
	switch {
	case !other.isList():
		for _, member := range members {
			kept[n] = member
			n += other.bit(member) ^ wanted ^ 1
		}
	case int(other.size) > searchRatio*len(members):
		rest := other.list()
		for _, member := range members {
			at, found := slices.BinarySearch(rest, member)
			rest = rest[at:]
			kept[n] = member
			n += flag(found) ^ wanted ^ 1
		}
	default:
		others := other.list()
		i := 0
		j := 0
		for i < len(members) && j < len(others) {
			member, against := members[i], others[j]
			kept[n] = member
			n += flag(member <= against) & (flag(member == against) ^ wanted ^ 1)
			i += flag(member <= against)
			j += flag(member >= against)
		}
		if wanted == 0 {
			n += copy(kept[n:], members[i:])
		}
	}
	return OfList(kept[:n])
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}
