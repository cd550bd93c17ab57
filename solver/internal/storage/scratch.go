package storage

import "github.com/affinity/affinity/solver/internal/bitset"

// Scratch is one thread's working memory: stacks of columns for batches, and the
// pool from which it grows sets. The zero Scratch is ready.
type Scratch struct {
	Pool   bitset.Pool
	Buffer bitset.Buffer
	Union  bitset.Union
	// Arena holds the sets in batches.
	Arena bitset.Arena

	values  stack[Value]
	numbers stack[int32]
	sets    stack[bitset.Set]
	lists   [][]Value
}

// stack hands out arrays of BatchSize elements, which hold anything.
type stack[T any] struct {
	arrays []*[BatchSize]T
	used   int
}

func (s *stack[T]) push() []T {
	if s.used == len(s.arrays) {
		s.arrays = append(s.arrays, new([BatchSize]T))
	}
	s.used++
	return s.arrays[s.used-1][:]
}

// Mark is the extent of a Scratch's stacks. The compiler keeps a struct of up to four fields in registers.
type Mark struct {
	heights
	arena bitset.Mark
}

type heights struct{ values, numbers, sets, lists int32 }

// Mark gives the point to which Release goes back.
func (s *Scratch) Mark() Mark {
	return Mark{heights{int32(s.values.used), int32(s.numbers.used), int32(s.sets.used), int32(len(s.lists))}, s.Arena.Mark()}
}

// Release frees what was taken since mark. The zero Mark frees all.
func (s *Scratch) Release(mark Mark) {
	s.values.used = int(mark.values)
	s.numbers.used = int(mark.numbers)
	s.sets.used = int(mark.sets)
	s.lists = s.lists[:mark.lists]
	s.Arena.Reset(mark.arena)
}

// Values gives a column of values.
func (s *Scratch) Values() []Value { return s.values.push() }

// Numbers gives a column of row numbers, or of positions in a batch.
func (s *Scratch) Numbers() []int32 { return s.numbers.push() }

// Sets gives a column of sets.
func (s *Scratch) Sets() []bitset.Set { return s.sets.push() }

// List gives room for that many columns, which the caller must supply.
func (s *Scratch) List(count int) [][]Value {
	start := len(s.lists)
	if start+count > cap(s.lists) {
		s.lists = make([][]Value, start, 2*(start+count))
	}
	s.lists = s.lists[:start+count]
	return s.lists[start : start+count : start+count]
}

// Columns gives that many columns of values.
func (s *Scratch) Columns(count int) [][]Value {
	columns := s.List(count)
	for at := range columns {
		columns[at] = s.Values()
	}
	return columns
}

// Pick gives the chosen rows of each column, in new columns.
func (s *Scratch) Pick(columns [][]Value, chosen []int32) [][]Value {
	picked := s.Columns(len(columns))
	for at, column := range columns {
		Pick(picked[at], column, chosen)
	}
	return picked
}

// Pick fills to with the chosen elements of from. The two may be the same if chosen ascends.
func Pick[T any](to, from []T, chosen []int32) {
	to = to[:len(chosen)]
	for i, at := range chosen {
		to[i] = from[at]
	}
}

// only gives some of columns.
func (s *Scratch) only(columns [][]Value, which []int) [][]Value {
	list := s.List(len(which))
	for at, column := range which {
		list[at] = columns[column]
	}
	return list
}
