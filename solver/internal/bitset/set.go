// Package bitset holds the sets that the solver keeps a column in. A set is a
// sorted list while it is thin, and a window of words once that is short, or
// no larger than about twice the list.
package bitset

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
)

// Set is a view of members that a Pool or a Buffer owns. It is two words, so
// that it travels in registers and a million of them stay small. The zero Set
// is empty.
type Set struct {
	data unsafe.Pointer
	// size counts the words or the listed members, and is zero only if the set is empty.
	size int32
	// first is the index of the first word, or listed.
	first int32
}

const listed = -1

// isDense says whether members that span so many words should be kept as words.
// A short window may be thinner, since it takes little room and is quicker to change.
func isDense(span, members int) bool {
	const shortWindow = 48
	return span <= max(members+1, min(2*members+2, shortWindow))
}

// OfList views members, which must ascend.
func OfList(members []uint32) Set {
	if len(members) == 0 {
		return Set{}
	}
	return Set{unsafe.Pointer(&members[0]), int32(len(members)), listed}
}

// ofWords views words, without the zeros at either end.
func ofWords(first int, words []uint64) Set {
	end := len(words)
	for end > 0 && words[end-1] == 0 {
		end--
	}
	if end == 0 {
		return Set{}
	}
	start := 0
	for words[start] == 0 {
		start++
	}
	return Set{unsafe.Pointer(&words[start]), int32(end - start), int32(first + start)}
}

// Empty reports whether s has no members.
func (s Set) Empty() bool { return s.size == 0 }

// Prefetch starts to bring the first members into the cache.
func (s Set) Prefetch() {
	if s.size > 0 {
		memory.PrefetchBoth(s.data, min(4*uintptr(s.size)-1, 64))
	}
}

// PrefetchAll is Prefetch for sets that were just copied from where they were scattered.
func PrefetchAll(sets []Set) {
	for _, s := range sets {
		s.Prefetch()
	}
}

func (s Set) isList() bool    { return s.first == listed }
func (s Set) list() []uint32  { return unsafe.Slice((*uint32)(s.data), s.size) }
func (s Set) words() []uint64 { return unsafe.Slice((*uint64)(s.data), s.size) }

// window gives the words from index low up to high, which a dense s must cover.
func (s Set) window(low, high int) []uint64 {
	return s.words()[low-int(s.first) : high-int(s.first)]
}

// span gives the range of words that holds the members.
func (s Set) span() (low, high int) {
	if s.isList() {
		members := s.list()
		return int(members[0] / 64), int(members[len(members)-1]/64) + 1
	}
	return int(s.first), int(s.first + s.size)
}

// Has reports whether member is in s.
func (s Set) Has(member uint32) bool {
	if s.isList() {
		_, found := slices.BinarySearch(s.list(), member)
		return found
	}
	return s.bit(member) != 0
}

// bit is Has, as 0 or 1, for a dense s.
func (s Set) bit(member uint32) int {
	index := member/64 - uint32(s.first)
	if index >= uint32(s.size) {
		return 0
	}
	return int(*(*uint64)(unsafe.Add(s.data, 8*uintptr(index))) >> (member % 64) & 1)
}

// Len gives the number of members.
func (s Set) Len() int {
	if s.isList() {
		return int(s.size)
	}
	if s.size == 1 {
		return bits.OnesCount64(*(*uint64)(s.data))
	}
	return count(s.words())
}

// appendTo appends the members to list, in order.
func (s Set) appendTo(list []uint32) []uint32 {
	if s.isList() {
		return append(list, s.list()...)
	}
	base := uint32(s.first) * 64
	for _, word := range s.words() {
		for ; word != 0; word &= word - 1 {
			list = append(list, base+uint32(bits.TrailingZeros64(word)))
		}
		base += 64
	}
	return list
}

// setBits adds members to a dense s that covers them.
func (s Set) setBits(members []uint32) {
	words := s.words()
	for _, member := range members {
		words[member/64-uint32(s.first)] |= 1 << (member % 64)
	}
}

// absorb adds more to a dense s that covers it.
func (s Set) absorb(more Set) {
	if more.isList() {
		s.setBits(more.list())
	} else {
		or(s.window(more.span()), more.words())
	}
}

// covers reports whether s is dense and its window includes the given words.
func (s Set) covers(low, high int) bool {
	return !s.isList() && int(s.first) <= low && high <= int(s.first+s.size)
}
