package ir

import "github.com/affinity/affinity/internal/memory"

const (
	chunkSize = 256
	// mostChunks bounds one allocation. A small module gets small ones, and a
	// large module ones that are worth huge pages.
	mostChunks = 64
)

// arena hands out items that never move, and finds them again by number.
type arena[T any] struct {
	chunks []*[chunkSize]T
	spare  [][chunkSize]T
	count  int
}

func (a *arena[T]) add() (*T, uint32) {
	if a.count%chunkSize == 0 {
		if len(a.spare) == 0 {
			a.spare = memory.New[[chunkSize]T](min(len(a.chunks)/8+1, mostChunks))
		}
		a.chunks, a.spare = append(a.chunks, &a.spare[0]), a.spare[1:]
	}
	id := uint32(a.count)
	a.count++
	return a.at(id), id
}

func (a *arena[T]) at(id uint32) *T { return &a.chunks[id/chunkSize][id%chunkSize] }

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

func (s *slab[T]) clone(items []T) []T {
	taken := s.take(len(items))
	copy(taken, items)
	return taken
}
