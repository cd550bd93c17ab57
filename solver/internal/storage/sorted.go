package storage

import (
	"cmp"
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
)

// Sorted finds the rows that have given values in some columns, and a number
// within bounds in one more. It may also find a few rows with other keys.
//
// New rows form a run of their own, and runs of like length are merged, so a
// table that grows is never sorted from the start for a few rows.
type Sorted struct {
	rows    *Rows
	columns []int
	ordered int
	kind    facts.Kind
	entries []entry
	// Rows has the row of each entry, and Ends the end of each run of entries.
	Rows []int32
	Ends []int
}

type entry struct {
	number uint64
	hash   uint32
	row    int32
}

func (a entry) compare(b entry) int {
	if a.hash != b.hash {
		return cmp.Compare(a.hash, b.hash)
	}
	if a.number != b.number {
		return cmp.Compare(a.number, b.number)
	}
	return int(a.row - b.row)
}

// Ordinal maps numbers of a kind to unsigned ones in the same order.
func Ordinal(kind facts.Kind, value Value) uint64 {
	const sign = 1 << 63
	switch {
	case kind == facts.Unsigned:
		return value
	case kind == facts.Float && value > sign:
		return ^value
	case kind == facts.Float:
		return value | sign
	}
	return value ^ sign
}

// extend makes the index cover the first rows.
func (s *Sorted) extend(rows int) {
	start := len(s.entries)
	if start == rows {
		return
	}
	s.entries = slices.Grow(s.entries, rows-start)
	for row := start; row < rows; row++ {
		e := entry{number: Ordinal(s.kind, s.rows.At(row, s.ordered)), row: int32(row)}
		for _, column := range s.columns {
			e.hash = mix(e.hash, s.rows.At(row, column))
		}
		s.entries = append(s.entries, e)
	}
	for last := len(s.Ends) - 1; last >= 0 && s.Ends[last]-s.Start(last) <= 2*(rows-start); last-- {
		start = s.Start(last)
		s.Ends = s.Ends[:last]
	}
	s.Ends = append(s.Ends, rows)
	slices.SortFunc(s.entries[start:], entry.compare)
	s.Rows = s.Rows[:start]
	for _, e := range s.entries[start:] {
		s.Rows = append(s.Rows, e.row)
	}
}

// Start gives the first entry of a run.
func (s *Sorted) Start(run int) int {
	if run == 0 {
		return 0
	}
	return s.Ends[run-1]
}

// Find gives, for each key of a batch, the range of a run's entries whose numbers
// are from that in lows to that in highs, inclusive. Either of those may be nil.
func (s *Sorted) Find(run int, keys [][]Value, lows, highs []Value, starts, ends []int32) {
	hashAll(keys, starts)
	for i, hash := range starts {
		low, high := uint64(0), uint64(math.MaxUint64)
		if lows != nil {
			low = Ordinal(s.kind, lows[i])
		}
		if highs != nil {
			high = Ordinal(s.kind, highs[i])
		}
		start := s.search(s.Start(run), s.Ends[run], entry{low, uint32(hash), -1})
		starts[i] = int32(start)
		ends[i] = int32(s.search(start, s.Ends[run], entry{high, uint32(hash), math.MaxInt32 - 1}))
	}
}

// search gives the first entry from low up to high that is not less than wanted.
func (s *Sorted) search(low, high int, wanted entry) int {
	for low < high {
		if middle := int(uint(low+high) >> 1); s.entries[middle].compare(wanted) < 0 {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
