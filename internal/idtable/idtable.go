// Package idtable is the hash table behind interning: of symbols, records and attributes.
// It uses open addressing with linear probing, and stores only ids: the caller
// keeps what they stand for, and compares that.
package idtable

import (
	"github.com/affinity/affinity/internal/memory"
)

// Table finds ids, which count up from zero, by the hash of what they stand
// for. A slot holds the upper half of the hash above the id plus one.
type Table struct {
	slots []uint64
	count uint32
}

// Find gives the id under a hash that matches.
func (t *Table) Find(hash uint64, matches func(id uint64) bool) (uint64, bool) {
	if t.count == 0 {
		return 0, false
	}
	mask := uint64(len(t.slots) - 1)
	for i := hash >> 32 & mask; t.slots[i] != 0; i = (i + 1) & mask {
		if slot := t.slots[i]; slot>>32 == hash>>32 && matches(uint64(uint32(slot)-1)) {
			return uint64(uint32(slot) - 1), true
		}
	}
	return 0, false
}

// Add files the next id under hash, and gives it.
func (t *Table) Add(hash uint64) uint64 {
	if int(t.count) >= len(t.slots)/8*5 {
		old := t.slots
		t.slots = memory.New[uint64](max(64, 2*len(old)))
		for _, slot := range old {
			if slot != 0 {
				t.place(slot)
			}
		}
	}
	t.count++
	t.place(hash>>32<<32 | uint64(t.count))
	return uint64(t.count - 1)
}

func (t *Table) place(slot uint64) {
	mask := uint64(len(t.slots) - 1)
	i := slot >> 32 & mask
	for t.slots[i] != 0 {
		i = (i + 1) & mask
	}
	t.slots[i] = slot
}
