package bitset

import (
	"math/bits"
	"slices"
	"unsafe"
)

// Word gives the members from 64*index on, up to 64 of them, as bits.
func (s Set) Word(index int32) (word uint64) {
	if !s.isList() {
		if at := uint32(index - s.first); at < uint32(s.size) {
			return s.words()[at]
		}
		return 0
	}
	members := s.list()
	if len(members) > shortList {
		at, _ := slices.BinarySearch(members, uint32(index)*64)
		members = members[at:]
	}
	for _, member := range members {
		if int32(member/64) > index {
			break
		}
		word |= uint64(flag(int32(member/64) == index)) << (member % 64)
	}
	return word
}

// EachWord visits the words that have members, in order.
func (s Set) EachWord(visit func(index int32, word uint64)) {
	if !s.isList() {
		for at, word := range s.words() {
			if word != 0 {
				visit(s.first+int32(at), word)
			}
		}
		return
	}
	members := s.list()
	word := uint64(0)
	for i, member := range members {
		if word |= 1 << (member % 64); i+1 == len(members) || members[i+1]/64 != member/64 {
			visit(int32(member/64), word)
			word = 0
		}
	}
}

// Blank gives a set that Put is to fill with that many members, in the words from low up to high.
func (p *Pool) Blank(low, high, members int) Set {
	if isDense(high-low, members) {
		return p.newWords(low, high)
	}
	return Set{p.allocate(wordsOfList(members)), 0, listed}
}

// Put adds to a Blank set the members of a word, which comes after all that it has.
func (s *Set) Put(index int32, word uint64) {
	if !s.isList() {
		s.words()[index-s.first] = word
		return
	}
	for ; word != 0; word &= word - 1 {
		*(*uint32)(unsafe.Add(s.data, 4*int(s.size))) = uint32(index)*64 + uint32(bits.TrailingZeros64(word))
		s.size++
	}
}

func ofAllWords(first int, words []uint64) Set {
	return Set{unsafe.Pointer(&words[0]), int32(len(words)), int32(first)}
}
