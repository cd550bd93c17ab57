package eval

import (
	"math/bits"

	"github.com/affinity/affinity/internal/memory"
)

// buckets is a priority queue of turns, for ranks that count up from zero. The
// turns of one rank leave in the order that they came.
type buckets struct {
	// Each rank's turns are a ring of entries, and last has its latest. Entry 0
	// is none; those not in use are chained from unused.
	last    []int32
	entries []entry
	unused  int32
	// occupied has a bit for each rank with turns, and groups one for each word of that.
	occupied, groups []uint64
	// No rank below least has turns.
	least int32
	count int
}

type entry struct {
	turn turn
	next int32
}

func newBuckets(ranks int) buckets {
	return buckets{
		last: memory.New[int32](ranks), entries: make([]entry, 1),
		occupied: make([]uint64, ranks/64+1), groups: make([]uint64, ranks/4096+1),
	}
}

func (b *buckets) push(rank int32, turn turn) {
	at := b.unused
	if at != 0 {
		b.unused = b.entries[at].next
	} else {
		at, b.entries = int32(len(b.entries)), append(memory.Grow(b.entries, 1), entry{})
	}
	b.entries[at] = entry{turn, at}
	if last := b.last[rank]; last != 0 {
		b.entries[at].next, b.entries[last].next = b.entries[last].next, at
	}
	b.last[rank] = at
	b.occupied[rank>>6] |= 1 << (rank & 63)
	b.groups[rank>>12] |= 1 << (rank >> 6 & 63)
	if b.count++; b.count == 1 || rank < b.least {
		b.least = rank
	}
}

// first gives the least rank that has turns. There must be one.
func (b *buckets) first() int32 {
	if ranks := b.occupied[b.least>>6]; ranks != 0 {
		b.least = b.least&^63 + int32(bits.TrailingZeros64(ranks))
		return b.least
	}
	group := int(b.least >> 12)
	for b.groups[group] == 0 {
		group++
	}
	word := group*64 + bits.TrailingZeros64(b.groups[group])
	b.least = int32(word*64 + bits.TrailingZeros64(b.occupied[word]))
	return b.least
}

// pop takes the earliest turn of a rank that has some.
func (b *buckets) pop(rank int32) turn {
	last := b.last[rank]
	at := b.entries[last].next
	if b.entries[last].next = b.entries[at].next; at == last {
		b.last[rank] = 0
		if b.occupied[rank>>6] &^= 1 << (rank & 63); b.occupied[rank>>6] == 0 {
			b.groups[rank>>12] &^= 1 << (rank >> 6 & 63)
		}
	}
	b.entries[at].next, b.unused = b.unused, at
	b.count--
	return b.entries[at].turn
}

// peek fills turns, up to its capacity, with one from each of the first ranks
// nearby. It also gives the last of those ranks.
func (b *buckets) peek(turns []turn) ([]turn, int32) {
	const nearbyWords = 64
	rank := b.first()
	for word, end := int(rank>>6), min(int(rank>>6)+nearbyWords, len(b.occupied)); word < end; word++ {
		for ranks := b.occupied[word]; ranks != 0; ranks &= ranks - 1 {
			if len(turns) == cap(turns) {
				return turns, rank
			}
			rank = int32(word*64 + bits.TrailingZeros64(ranks))
			turns = append(turns, b.entries[b.last[rank]].turn)
		}
	}
	return turns, rank
}
