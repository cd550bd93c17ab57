package bitset

import (
	"math"
	"math/bits"
)

// Union gathers many sets into one, in a bitmap of all possible members. A
// second bitmap marks the words in use, so that reading the result back costs
// as much as its members and not their span. The zero Union is empty.
type Union struct {
	marks, used []uint64
	// The words from low up to high have had that many additions.
	low, high, additions int
	result               Buffer
}

// cover notes additions to a range of words.
func (u *Union) cover(low, high, additions int) {
	if u.additions == 0 {
		u.low, u.high = math.MaxInt, 0
	}
	u.low, u.high, u.additions = min(u.low, low), max(u.high, high), u.additions+additions
	if len(u.marks) < high {
		u.marks = append(u.marks, make([]uint64, 2*high-len(u.marks))...)
		u.used = append(u.used, make([]uint64, high/32+1-len(u.used))...)
	}
}

func (u *Union) mark(members []uint32) {
	marks, used := u.marks, u.used
	for _, member := range members {
		marks[member/64] |= 1 << (member % 64)
		used[member/4096] |= 1 << (member / 64 % 64)
	}
}

// Add takes in the members of s.
func (u *Union) Add(s Set) {
	if s.Empty() {
		return
	}
	low, high := s.span()
	if u.cover(low, high, int(s.size)); s.isList() {
		u.mark(s.list())
		return
	}
	or(u.marks[low:high], s.words())
	for ; low < high; low = (low | 63) + 1 {
		u.used[low/64] |= (1<<min(high-low, 64) - 1) << (low % 64)
	}
}

// Take empties u, and gives what it had, which is valid until the next Take.
func (u *Union) Take() Set {
	if u.additions == 0 {
		return Set{}
	}
	if !isDense(u.high-u.low, u.additions) {
		u.result.list = u.drain(u.result.list[:0])
		return OfList(u.result.list)
	}
	words := resized(&u.result.words, u.high-u.low)
	copy(words, u.marks[u.low:])
	clear(u.marks[u.low:u.high])
	clear(u.used[u.low/64 : (u.high-1)/64+1])
	u.additions = 0
	return ofWords(u.low, words)
}

// drain empties u onto list, in order.
func (u *Union) drain(list []uint32) []uint32 {
	marks, used := u.marks, u.used
	for group := u.low / 64; group <= (u.high-1)/64; group++ {
		for inUse := used[group]; inUse != 0; inUse &= inUse - 1 {
			index := group*64 + bits.TrailingZeros64(inUse)
			for word := marks[index]; word != 0; word &= word - 1 {
				list = append(list, uint32(index*64+bits.TrailingZeros64(word)))
			}
			marks[index] = 0
		}
		used[group] = 0
	}
	u.additions = 0
	return list
}

// Sieve holds a list as bits too, to intersect it with many other lists. Testing
// a bit is several times quicker than a step of a merge. The zero Sieve is ready.
type Sieve struct {
	marks   []uint64
	members []uint32
}

// Load makes the sieve hold s.
func (v *Sieve) Load(s Set) {
	for _, member := range v.members {
		v.marks[member/64] = 0
	}
	if v.members = v.members[:0]; !s.isList() {
		return
	}
	v.members = s.appendTo(v.members)
	if _, high := s.span(); len(v.marks) < high {
		v.marks = make([]uint64, 2*high)
	}
	for _, member := range v.members {
		v.marks[member/64] |= 1 << (member % 64)
	}
}

// And is buffer.And, where x is what the sieve holds.
func (v *Sieve) And(buffer *Buffer, x, y Set) Set {
	if !x.isList() || !y.isList() || y.size > searchRatio*x.size {
		return buffer.And(x, y)
	}
	kept, n, marks := resized(&buffer.list, int(y.size)+1), 0, v.marks
	for _, member := range y.list() {
		if int(member/64) >= len(marks) {
			break
		}
		kept[n] = member
		n += int(marks[member/64] >> (member % 64) & 1)
	}
	return OfList(kept[:n])
}
