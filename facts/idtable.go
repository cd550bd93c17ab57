package facts

import "github.com/affinity/affinity/internal/memory"

// idTable finds ids, which count up from zero, by the hash of what they stand
// for. A slot holds the upper half of the hash above the id plus one.
type idTable struct {
	slots []uint64
	count uint32
}

func (t *idTable) find(hash uint64, matches func(id Value) bool) (Value, bool) {
	if t.count == 0 {
		return 0, false
	}
	mask := uint64(len(t.slots) - 1)
	for i := hash >> 32 & mask; t.slots[i] != 0; i = (i + 1) & mask {
		if slot := t.slots[i]; slot>>32 == hash>>32 && matches(Value(uint32(slot)-1)) {
			return Value(uint32(slot) - 1), true
		}
	}
	return 0, false
}

// add files the next id under hash, and gives it.
func (t *idTable) add(hash uint64) Value {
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
	return Value(t.count - 1)
}

func (t *idTable) place(slot uint64) {
	mask := uint64(len(t.slots) - 1)
	i := slot >> 32 & mask
	for t.slots[i] != 0 {
		i = (i + 1) & mask
	}
	t.slots[i] = slot
}
