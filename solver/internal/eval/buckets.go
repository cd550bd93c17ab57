package eval

import (
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
)

// buckets is a priority queue of turns, for ranks that count up from zero. The
// turns of one rank leave in the order that they came.
type buckets struct {
	// Each rank's turns are a ring of entries, and last has its latest. Entry 0
	// is none; those not in use are chained from unused.
	last     []int32
	entries  []entry
	unused   int32
	occupied bitset.Queue
	count    int
}

type entry struct {
	turn turn
	next int32
}

func newBuckets(ranks int) buckets {
	return buckets{
		last: memory.New[int32](ranks), entries: make([]entry, 1),
		occupied: bitset.NewQueue(ranks),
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
	b.occupied.Add(rank)
	b.count++
}

// first gives the least rank that has turns. There must be one.
func (b *buckets) first() int32 { return b.occupied.Least() }

// pop takes the earliest turn of a rank that has some.
func (b *buckets) pop(rank int32) turn {
	last := b.last[rank]
	at := b.entries[last].next
	if b.entries[last].next = b.entries[at].next; at == last {
		b.last[rank] = 0
		b.occupied.Remove(rank)
	}
	b.entries[at].next, b.unused = b.unused, at
	b.count--
	return b.entries[at].turn
}

// peek fills turns, up to its capacity, with one from each of the first ranks
// nearby. It also gives the last of those ranks.
func (b *buckets) peek(turns []turn) ([]turn, int32) {
	rank := b.first()
	for next := range b.occupied.Nearby() {
		if len(turns) == cap(turns) {
			break
		}
		rank, turns = next, append(turns, b.entries[b.last[next]].turn)
	}
	return turns, rank
}
