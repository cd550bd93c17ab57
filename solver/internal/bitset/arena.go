package bitset

import "unsafe"

// Arena holds copies of sets that do not grow and are freed together. The zero
// Arena is ready.
type Arena struct {
	chunk []uint64
	used  int
}

// Mark is a point to which an Arena can be reset.
type Mark struct{ size, used int }

// Copy gives a copy of s that lasts until the arena is reset to an earlier mark.
func (a *Arena) Copy(s Set) Set {
	if s.Empty() {
		return s
	}
	words := s.footprint()
	if a.used+words > len(a.chunk) {
		// Sets in the old chunk keep it alive for as long as they are used.
		a.chunk = make([]uint64, 2*len(a.chunk)+words)
		a.used = 0
	}
	copied := Set{unsafe.Pointer(&a.chunk[a.used]), s.size, s.first}
	a.used += words
	copied.fill(s)
	return copied
}

// Mark gives the arena's present extent.
func (a *Arena) Mark() Mark { return Mark{len(a.chunk), a.used} }

// Reset frees the copies made since mark. The zero Mark frees all.
func (a *Arena) Reset(mark Mark) {
	a.used = 0
	if mark.size == len(a.chunk) {
		a.used = mark.used
	}
}
