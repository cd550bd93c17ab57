package storage

import (
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
)

// A lookup in a large table is a chain of cache misses, each of which takes ten
// times longer alone than among others. Callers with many lookups to do take
// each link for a whole batch, through the methods here, before the lookups proper.
const (
	// Batch is the number of lookups that are prepared together.
	Batch = 32
	// CachedRows is the most rows that a table can have and stay in the cache.
	CachedRows  = 8 << 10
	cachedSlots = 64 << 10
)

// Unique gives the index on all columns of rows that Intern added.
func (r *Rows) Unique() *Index { return &r.unique }

// Near reports whether the index has the slots of two codes close together.
func (x *Index) Near(a, b int32) bool { return x.direct && uint32(a-b+2048) < 4096 }

// home gives the first slot where key could be, and the tag that it would have.
func (x *Index) home(key []int32) (at int, tag uint32) {
	if x.direct {
		return int(uint32(key[0] - x.base)), 0
	}
	h := hash(key)
	return int(uint32(h) & x.rowMask), uint32(h>>32) &^ x.rowMask
}

// Prefetch prepares for Guess.
func (x *Index) Prefetch(key []int32) {
	if at, _ := x.home(key); at < len(x.slots) {
		memory.Prefetch(unsafe.Pointer(&x.slots[at]))
	}
}

// Guess gives the row that Find most likely would, or -1, and prepares to read it.
func (x *Index) Guess(key []int32) int {
	for at, tag := x.home(key); at < len(x.slots) && x.slots[at] != 0; at++ {
		if slot := x.slots[at]; slot&^x.rowMask == tag {
			row := int(slot&x.rowMask) - 1
			memory.Prefetch(unsafe.Pointer(&x.rows.data[row*x.rows.width]))
			if row < len(x.next) {
				memory.Prefetch(unsafe.Pointer(&x.next[row]))
			}
			return row
		}
	}
	return -1
}

// PrefetchRow prepares to read a row's key and cells, and for PrefetchSets.
func (t *Table) PrefetchRow(row int) {
	if t.width > 0 {
		memory.Prefetch(unsafe.Pointer(&t.data[row*t.width]))
	}
	if cell := row * len(t.CellColumns); cell < len(t.Cells) {
		memory.Prefetch(unsafe.Pointer(&t.Cells[cell]))
	}
	if t.sets.has(row) {
		memory.Prefetch(unsafe.Pointer(t.sets.full(row)))
	}
}

// PrefetchSets prepares to read a row's members.
func (t *Table) PrefetchSets(row int) {
	if t.sets.has(row) {
		if t.sets.full(row).Prefetch(); t.sets.paired != 0 {
			t.sets.pending(row).Prefetch()
		}
	}
}
