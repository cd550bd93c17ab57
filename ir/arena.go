package ir

import (
	"slices"
	"sort"

	"github.com/affinity/affinity/internal/memory"
)

const (
	chunkSize = 256
	// mostChunks bounds one allocation. A small module gets small ones, and a
	// large module ones that are worth huge pages.
	mostChunks = 64
)

// arena hands out items that never move, and finds them again by number.
type arena[T any] struct {
	chunks []chunk[T]
	spare  [][chunkSize]T
	count  int
	joined bool // so chunks are of several lengths
}

// chunk holds items from a number on. It is full unless it was the last of an arena when another was joined to that.
type chunk[T any] struct {
	first uint32
	items *[chunkSize]T
}

func (a *arena[T]) add() (*T, uint32) {
	id := uint32(a.count)
	if len(a.chunks) == 0 || id-a.chunks[len(a.chunks)-1].first == chunkSize {
		if len(a.spare) == 0 {
			a.spare = memory.New[[chunkSize]T](min(len(a.chunks)/8+1, mostChunks))
		}
		a.chunks = append(a.chunks, chunk[T]{id, &a.spare[0]})
		a.spare = a.spare[1:]
	}
	a.count++
	last := a.chunks[len(a.chunks)-1]
	return &last.items[id-last.first], id
}

func (a *arena[T]) at(id uint32) *T {
	c := a.chunks[id/chunkSize]
	if a.joined {
		after := sort.Search(len(a.chunks), func(i int) bool { return a.chunks[i].first > id })
		c = a.chunks[after-1]
	}
	return &c.items[id-c.first]
}

// all visits the items in the order of their numbers.
func (a *arena[T]) all(yield func(*T) bool) {
	for i, c := range a.chunks {
		end := uint32(a.count)
		if i+1 < len(a.chunks) {
			end = a.chunks[i+1].first
		}
		for j := range end - c.first {
			if !yield(&c.items[j]) {
				return
			}
		}
	}
}

// join takes over the items of another arena, which are numbered after a's own.
func (a *arena[T]) join(other *arena[T]) {
	for _, c := range other.chunks {
		a.chunks = append(a.chunks, chunk[T]{c.first + uint32(a.count), c.items})
	}
	a.count += other.count
	a.joined = true
}

// slab cuts many short slices from few allocations.
type slab[T any] struct {
	free []T
	made int
}

func (s *slab[T]) take(n int) []T {
	if n == 0 {
		return nil
	}
	if n > len(s.free) {
		s.free = memory.New[T](max(n, 4*chunkSize, min(s.made/8, 4*chunkSize*mostChunks)))
		s.made += len(s.free)
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

// attrLists stores the attributes of ops. Most ops have the same as one shortly before them, and share its list.
type attrLists struct {
	slab[NamedAttr]
	recent [256]NamedAttrs // by a hash of their values
}

// share gives a sorted copy of a list, which nothing may change.
func (l *attrLists) share(list NamedAttrs) NamedAttrs {
	if len(list) == 0 {
		return nil
	}
	hash := uint32(len(list))
	for _, entry := range list {
		if entry.Value != nil {
			hash += entry.Value.id * 0x9e3779b1
		}
	}
	recent := &l.recent[hash>>24]
	if !slices.Equal(*recent, list) {
		*recent = NamedAttrs(append(l.take(len(list))[:0], list...)).sorted()
	}
	return *recent
}
