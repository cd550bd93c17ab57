package ir

const chunkSize = 256

// arena hands out items that never move, and finds them again by number.
type arena[T any] struct {
	chunks []*[chunkSize]T
	count  int
}

func (a *arena[T]) add() (*T, uint32) {
	if a.count%chunkSize == 0 {
		a.chunks = append(a.chunks, new([chunkSize]T))
	}
	id := uint32(a.count)
	a.count++
	return a.at(id), id
}

func (a *arena[T]) at(id uint32) *T { return &a.chunks[id/chunkSize][id%chunkSize] }

// slab cuts many short slices from few allocations.
type slab[T any] struct{ free []T }

func (s *slab[T]) take(n int) []T {
	if n == 0 {
		return nil
	}
	if n > len(s.free) {
		s.free = make([]T, max(n, 4*chunkSize))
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
