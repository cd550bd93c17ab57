package lattice

import (
	"math"
	"math/bits"
	"slices"

	"github.com/RoaringBitmap/roaring/v2"
)

// A set is scattered, and kept as a Roaring bitmap, when it spans more than shortSpan words, and more words
// than it has members.
const shortSpan = 32

// bitset is an immutable set of bits: the dense words from index first on, or
// a Roaring bitmap.
type bitset struct {
	first     int
	words     []uint64
	scattered *roaring.Bitmap
}

func bitsetOf(members []uint32) bitset {
	if len(members) == 1 {
		return bitset{first: int(members[0] / 64), words: []uint64{1 << (members[0] % 64)}}
	}
	return bitset{scattered: roaring.BitmapOf(members...)}
}

// span gives the range of words that hold b's members.
func (b bitset) span() (first, end int) {
	if b.scattered == nil || b.scattered.IsEmpty() {
		return b.first, b.first + len(b.words)
	}
	return int(b.scattered.Minimum() / 64), int(b.scattered.Maximum()/64) + 1
}

func isScattered(span, members int) bool { return span > shortSpan && span > members }

func (b bitset) count() int {
	if b.scattered != nil {
		return int(b.scattered.GetCardinality())
	}
	total := 0
	for _, word := range b.words {
		total += bits.OnesCount64(word)
	}
	return total
}

func (b bitset) word(index int) uint64 {
	index -= b.first
	if index >= 0 && index < len(b.words) {
		return b.words[index]
	}
	return 0
}

func (b bitset) contains(bit uint32) bool {
	if b.scattered != nil {
		return b.scattered.Contains(bit)
	}
	return b.word(int(bit/64))>>(bit%64)&1 != 0
}

func (b bitset) each(yield func(uint32) bool) {
	if b.scattered != nil {
		b.scattered.Iterate(yield)
		return
	}
	for i, word := range b.words {
		for ; word != 0; word &= word - 1 {
			if !yield(uint32((b.first+i)*64 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

func (b bitset) roaring() *roaring.Bitmap {
	if b.scattered != nil {
		return b.scattered
	}
	bitmap := roaring.New()
	b.each(func(bit uint32) bool { bitmap.Add(bit); return true })
	return bitmap
}

// union gives the union of parts, in the form that suits their sizes.
func union(parts []bitset) bitset {
	first := math.MaxInt
	end := 0
	members := 0
	for _, part := range parts {
		if from, to := part.span(); from < to {
			first = min(first, from)
			end = max(end, to)
			members = members + part.count()
		}
	}
	if members == 0 {
		return bitset{}
	}
	if isScattered(end-first, members) {
		bitmap := roaring.New()
		for _, part := range parts {
			bitmap.Or(part.roaring())
		}
		return bitset{scattered: bitmap}
	}
	words := make([]uint64, end-first)
	for _, part := range parts {
		if part.scattered != nil {
			part.each(func(bit uint32) bool { words[int(bit/64)-first] |= 1 << (bit % 64); return true })
		}
		for i, word := range part.words {
			words[part.first-first+i] |= word
		}
	}
	return bitset{first: first, words: words}
}

// filter gives the members of b that are in other, or those that are not.
func (b bitset) filter(other bitset, inside bool) bitset {
	if b.scattered != nil || other.scattered != nil {
		if inside {
			return bitset{scattered: roaring.And(b.roaring(), other.roaring())}
		}
		return bitset{scattered: roaring.AndNot(b.roaring(), other.roaring())}
	}
	words := slices.Clone(b.words)
	for i := range words {
		if inside {
			words[i] &= other.word(b.first + i)
		} else {
			words[i] &^= other.word(b.first + i)
		}
	}
	return bitset{first: b.first, words: words}
}

func (b bitset) within(other bitset) bool {
	inside := true
	if b.scattered != nil || other.scattered != nil {
		b.each(func(bit uint32) bool { inside = other.contains(bit); return inside })
		return inside
	}
	for i, word := range b.words {
		if word&^other.word(b.first+i) != 0 {
			return false
		}
	}
	return true
}

func (b bitset) trimmed() bitset {
	for len(b.words) > 0 && b.words[len(b.words)-1] == 0 {
		b.words = b.words[:len(b.words)-1]
	}
	if len(b.words) == 0 {
		return bitset{scattered: b.scattered}
	}
	for b.words[0] == 0 {
		b.first = b.first + 1
		b.words = b.words[1:]
	}
	return b
}

// canonical gives b in the one form that its members decide.
func (b bitset) canonical() bitset {
	b = b.trimmed()
	first, end := b.span()
	switch {
	case isScattered(end-first, b.count()):
		return bitset{scattered: b.roaring()}
	case b.scattered != nil:
		return union([]bitset{b})
	}
	return b
}

func (b bitset) hash() uint64 {
	hash := uint64(b.first)
	mix := func(word uint64) { hash = bits.RotateLeft64((hash^word)*0x9e3779b97f4a7c15, 29) }
	if b.scattered != nil {
		b.each(func(bit uint32) bool { mix(uint64(bit)); return true })
	}
	for _, word := range b.words {
		mix(word)
	}
	return hash
}

func (b bitset) equal(other bitset) bool {
	if b.scattered != nil && other.scattered != nil {
		return b.scattered.Equals(other.scattered)
	}
	return b.first == other.first && slices.Equal(b.words, other.words)
}
