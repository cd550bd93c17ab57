// Package storage holds relations while they are solved: as rows of 32-bit
// codes, or with one column as a set of bits under the others.
package storage

import (
	"math"
	"slices"

	"github.com/affinity/affinity/internal/memory"
)

// Rows is an array of rows of codes that only grows, so a delta is a range of
// it. It has no pointers for the collector to scan.
type Rows struct {
	width int
	data  []int32
	count int
	// The first settled rows are distinct. The rest are a tail that Settle sifts.
	settled int
	// borrowed says that data is a caller's, and must be copied before a change.
	borrowed bool
	unique   Index
	indexes  []*Index
	samples  []sample
	hashes   []uint64
	// sifts has the columns of each scan that was done in place of building an index.
	sifts [][]int
}

// NewRows gives no rows of that many columns.
func NewRows(width int) *Rows {
	r := &Rows{width: width}
	r.unique = Index{rows: r, columns: make([]int, width), key: make([]int32, width)}
	for i := range width {
		r.unique.columns[i] = i
	}
	return r
}

// Len gives the number of rows.
func (r *Rows) Len() int { return r.count }

// Row gives the codes of a row.
func (r *Rows) Row(row int) []int32 { return r.data[row*r.width : (row+1)*r.width] }

// Code is Row for rows of one column.
func (r *Rows) Code(row int) int32 { return r.data[row] }

// Append adds a row, which the caller must fill in, to the tail.
func (r *Rows) Append() []int32 {
	start := len(r.data)
	if cap(r.data)-start < r.width {
		r.grow()
	}
	r.count++
	r.data = r.data[:start+r.width]
	return r.data[start:]
}

func (r *Rows) grow() {
	r.data = memory.Grow(r.data, 8*r.width)
	r.borrowed = false
}

// Find gives the row that equals key, or -1. It is for rows that Intern added.
func (r *Rows) Find(key []int32) int { return r.unique.Find(key) }

// Intern gives the row that equals key, adding it if there is none.
func (r *Rows) Intern(key []int32) int {
	x := &r.unique
	if x.direct {
		if at := uint32(key[0] - x.base); at < uint32(len(x.slots)) && x.slots[at] != 0 {
			return int(x.slots[at]) - 1
		}
	}
	if !x.hasRoomFor(key) {
		if row := x.Find(key); row >= 0 {
			return row
		}
		copy(r.Append(), key)
		r.settled = r.count
		x.catchUp(r.count)
		return r.count - 1
	}
	slot, tag := x.locate(key)
	if *slot == 0 {
		copy(r.Append(), key)
		*slot, r.settled, x.covered = tag|uint32(r.count), r.count, r.count
	}
	return int(*slot&x.rowMask) - 1
}

// internOne is Intern for rows of one column.
func (r *Rows) internOne(code int32) int { return r.Intern([]int32{code}) }

// Expect makes room to intern about that many rows of one column. Their codes lie in a range.
func (r *Rows) Expect(rows int, low, high int) {
	if x := &r.unique; 4*r.count < rows && cap(r.data) < rows {
		r.data = append(memory.Make[int32](0, rows+rows/4), r.data...)
		if r.count > 0 {
			least, end := r.Bounds(0, 0, r.count)
			low, high = min(low, least), max(high, end)
		}
		x.allocate(rows, low, high)
		x.add(0, x.covered)
	}
}

// LongestTail is the most rows that should wait to be sifted.
const LongestTail = 1 << 20

// Unsettled reports whether the tail has grown enough to be worth sifting.
// Sifting in batches lets the index be sized once, and its cache misses overlap.
func (r *Rows) Unsettled() bool {
	const shortestTail = 16 << 10
	tail := r.count - r.settled
	return tail >= shortestTail && (tail >= r.settled || tail >= LongestTail)
}

// Settled reports whether the rows are known to be distinct.
func (r *Rows) Settled() bool { return r.settled == r.count }

// Vouch is Settle for a tail that the caller knows to have no repeats.
func (r *Rows) Vouch() { r.settled = r.count }

// Settle drops from the tail the rows that came before.
func (r *Rows) Settle() {
	if r.settled == r.count {
		return
	}
	if r.unique.covered == 0 && r.ascending() {
		r.settled = r.count
		return
	}
	index, kept := &r.unique, r.settled
	index.reserve(r.count)
	index.catchUp(kept)
	hashes := r.hashRoom(r.count - kept)
	for row, first := kept, kept; row < r.count; row++ {
		at := (row - first) % Block
		if at == 0 && !index.direct {
			index.hashRows(row, hashes[:min(Block, r.count-row)])
		}
		slot, tag := index.locateRow(row, hashes[at])
		if *slot != 0 {
			continue
		}
		if row != kept {
			if r.borrowed {
				r.data, r.borrowed = slices.Clone(r.data), false
			}
			for i, code := range r.Row(row) {
				r.data[kept*r.width+i] = code
			}
		}
		kept++
		*slot = tag | uint32(kept)
	}
	r.data = r.data[:kept*r.width]
	if r.borrowed {
		r.data = slices.Clip(r.data)
	}
	r.count, r.settled, index.covered = kept, kept, kept
}

// hashRoom gives room for the hashes of a block of that many rows.
func (r *Rows) hashRoom(rows int) []uint64 {
	if rows = min(rows, Block); len(r.hashes) < rows {
		r.hashes = make([]uint64, min(2*rows, Block))
	}
	return r.hashes
}

// ascending reports whether the tail goes on in strict order, which proves it
// free of repeats without an index.
func (r *Rows) ascending() bool {
	data, width := r.data, r.width
	if width == 0 {
		return r.count <= 1
	}
	for start := max(r.settled, 1) * width; start < len(data); start += width {
		at := start
		for at < start+width-1 && data[at] == data[at-width] {
			at++
		}
		if data[at] <= data[at-width] {
			return false
		}
	}
	return true
}

// index gives an index on columns, which ascend, of at least the first rows.
func (r *Rows) index(columns []int, rows int) *Index {
	index := r.findIndex(columns)
	switch {
	case index != nil:
	case len(columns) == r.width && r.settled >= rows:
		index = &r.unique
		r.indexes = append(r.indexes, index)
	default:
		index = &Index{rows: r, columns: slices.Clone(columns)}
		r.indexes = append(r.indexes, index)
	}
	index.catchUp(rows)
	return index
}

func (r *Rows) findIndex(columns []int) *Index {
	for _, index := range r.indexes {
		if slices.Equal(index.columns, columns) {
			return index
		}
	}
	return nil
}

// Bounds gives the range of the codes of some rows, in one column.
func (r *Rows) Bounds(column, from, to int) (low, high int) {
	least, most, data, width := int32(math.MaxInt32), int32(math.MinInt32), r.data, r.width
	for at := from*width + column; at < to*width; at += width {
		least, most = min(least, data[at]), max(most, data[at])
	}
	return int(least), int(most) + 1
}
