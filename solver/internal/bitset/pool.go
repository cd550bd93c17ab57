package bitset

import (
	"math/bits"
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
)

const (
	// Blocks of more words than this are left to the garbage collector.
	largestPooled = 512
	largestChunk  = 256 << 10
	sizeClasses   = 19
)

// Pool owns sets that grow. It cuts them from large chunks and reuses the
// blocks that they outgrow. The zero Pool is ready.
type Pool struct {
	chunk     []uint64
	chunkSize int
	spare     [sizeClasses][]unsafe.Pointer

	sorter Union
	// fresh and thinned hold the latest result of Commit, which may also point into retired.
	fresh, thinned Buffer
	retired        Set
	scratch        Buffer
}

// sizeClass rounds words up to 1, 2, 3, 4, 6, 8, 12, 16 and so on. A block's
// capacity so follows from its set's size, and need not be stored.
func sizeClass(words int) (class, capacity int) {
	if words <= 4 {
		return words, words
	}
	shift := bits.Len(uint(words-1)) - 2
	steps := (words-1)>>shift + 1
	return 2*shift + steps, steps << shift
}

func capacity(words int) int {
	_, rounded := sizeClass(words)
	return rounded
}

func wordsOfList(members int) int { return (members + 1) / 2 }

// footprint gives the number of words that s uses.
func (s Set) footprint() int {
	if s.isList() {
		return wordsOfList(int(s.size))
	}
	return int(s.size)
}

// allocate gives a block that may hold anything.
func (p *Pool) allocate(words int) unsafe.Pointer {
	class, words := sizeClass(words)
	if words > largestPooled {
		return unsafe.Pointer(&make([]uint64, words)[0])
	}
	if spare := p.spare[class]; len(spare) > 0 {
		p.spare[class] = spare[:len(spare)-1]
		return spare[len(spare)-1]
	}
	if len(p.chunk) < words {
		p.chunkSize = min(p.chunkSize+p.chunkSize/2+largestPooled, largestChunk)
		p.chunk = memory.New[uint64](p.chunkSize)
	}
	block := unsafe.Pointer(&p.chunk[0])
	p.chunk = p.chunk[words:]
	return block
}

func (p *Pool) release(s Set) {
	if class, words := sizeClass(s.footprint()); words > 0 && words <= largestPooled {
		p.spare[class] = append(p.spare[class], s.data)
	}
}

func (p *Pool) newWords(low, high int) Set {
	s := Set{p.allocate(high - low), int32(high - low), int32(low)}
	clear(s.words())
	return s
}

func (p *Pool) clone(s Set) Set {
	copied := Set{p.allocate(s.footprint()), s.size, s.first}
	copied.fill(s)
	return copied
}

// fill copies the members of from, which has the shape of s.
func (s Set) fill(from Set) {
	switch {
	case s.size == 1 && s.isList():
		*(*uint32)(s.data) = *(*uint32)(from.data)
	case s.size == 1:
		*(*uint64)(s.data) = *(*uint64)(from.data)
	case s.isList():
		copy(s.list(), from.list())
	default:
		copy(s.words(), from.words())
	}
}

// hasRoom reports whether the list s can take more members where it is.
func (s Set) hasRoom(more int) bool {
	return wordsOfList(int(s.size)+more) <= capacity(s.footprint())
}

// lengthen gives the list s more members, which the caller must fill in.
func (p *Pool) lengthen(s *Set, more int) []uint32 {
	if !s.hasRoom(more) {
		moved := Set{p.allocate(wordsOfList(int(s.size) + more)), s.size, listed}
		copy(moved.list(), s.list())
		p.release(*s)
		*s = moved
	}
	s.size += int32(more)
	return s.list()
}

// widen makes the window of the dense s cover more, and reports true. If the
// two together would be thin, it makes s a list instead.
func (p *Pool) widen(s *Set, more Set) bool {
	low, high := more.span()
	if s.covers(low, high) {
		return true
	}
	old := *s
	first, end := old.span()
	low = min(low, first)
	high = max(high, end)
	if high-low <= capacity(int(old.size)) {
		s.first, s.size = int32(low), int32(high-low)
		if low < first {
			copy(s.window(first, end), old.words())
			clear(s.window(low, first))
		}
		clear(s.window(end, high))
		return true
	}
	if isDense(high-low, old.Len()+more.Len()) {
		*s = p.newWords(low, high)
		copy(s.window(first, end), old.words())
	} else {
		*s = p.clone(OfList(p.scratch.Members(old)))
	}
	p.release(old)
	return !s.isList()
}

// densify turns the list s, whose members lie in the given words, into a window
// that also covers more, if the two together are dense enough.
func (p *Pool) densify(s *Set, low, high int, more Set, members int) bool {
	moreLow, moreHigh := more.span()
	low = min(low, moreLow)
	high = max(high, moreHigh)
	if !isDense(high-low, int(s.size)+members) {
		return false
	}
	dense := p.newWords(low, high)
	dense.setBits(s.list())
	p.release(*s)
	*s = dense
	return true
}
