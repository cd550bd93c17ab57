package storage

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
)

// cachedSlots is the size from which a table's slots are fetched ahead of their use.
const cachedSlots = 16 << 10

// Index finds the rows that have given values in some columns. It is an array
// by value where one column's values are compact, and a hash table otherwise.
// The rows of one key form a chain.
type Index struct {
	rows    *Rows
	columns []int
	// distinct says that no two rows have the same key.
	distinct bool
	// A slot holds the first row of a key, plus one. In a hash table, the bits outside
	// rowMask hold a tag from the hash, which saves looking at most wrong rows.
	slots   []uint32
	rowMask uint32
	// keys counts the slots in use.
	keys int
	// direct says that the slot of a value is at its distance from base.
	direct bool
	base   Value
	// next has the row after each in its chain, plus one. It is empty until some key has two rows.
	next    []int32
	covered int
	// oldestFirst makes chains ascend. Otherwise they descend, so that a delta's rows come first.
	oldestFirst bool
	// removed marks rows that chains may skip.
	removed *[]bool
}

// Next gives the links of the chains: the row after each, plus one. It is empty if no key has two rows.
func (x *Index) Next() []int32 { return x.next }

// Find gives in rows the first row of each key of a batch, or -1.
func (x *Index) Find(keys [][]Value, rows []int32) {
	switch {
	case x.direct:
		base, slots := x.base, x.slots
		for i, value := range keys[0][:len(rows)] {
			slot := uint32(0)
			if at := value - base; at < Value(len(slots)) {
				slot = slots[at]
			}
			rows[i] = int32(slot) - 1
		}
	case x.covered == 0:
		for i := range rows {
			rows[i] = -1
		}
	case len(rows) <= 4:
		for i := range rows {
			rows[i] = x.findOne(keys, i)
		}
	default:
		hashAll(keys, rows)
		x.fetchSlots(rows)
		if x.guess(rows) {
			x.verify(keys, rows)
		}
	}
}

func mix(hash uint32, value Value) uint32 {
	high, low := bits.Mul64(value^Value(hash)<<32^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return uint32(high ^ low>>32)
}

func hashAll(keys [][]Value, hashes []int32) {
	clear(hashes)
	for _, column := range keys {
		for i, value := range column[:len(hashes)] {
			hashes[i] = int32(mix(uint32(hashes[i]), value))
		}
	}
}

// slotMask turns a hash into the first slot where its key may be.
func (x *Index) slotMask() uint32 {
	if x.direct {
		return math.MaxUint32
	}
	return uint32(len(x.slots) - 1)
}

// fetchSlots starts to bring the slots of hashes into the cache.
func (x *Index) fetchSlots(hashes []int32) {
	if len(x.slots) > cachedSlots {
		memory.PrefetchEach(unsafe.Pointer(&x.slots[0]), hashes, x.slotMask())
	}
}

// fetchRows brings into the cache the rows that hashes most likely lead to. No load waits for another, so their misses overlap.
func (x *Index) fetchRows(hashes []int32) {
	if x.covered <= cachedSlots || x.direct || len(hashes) < 8 {
		return
	}
	var rows [BatchSize]int32
	var values [BatchSize]Value
	slots := x.slots
	slotMask := x.slotMask()
	rowMask := x.rowMask
	count := 0
	for _, hash := range hashes {
		slot := slots[uint32(hash)&slotMask]
		rows[count] = int32(slot&rowMask) - 1
		count += flag(slot != 0) & flag((slot^uint32(hash))&^rowMask == 0)
	}
	x.rows.Gather(x.columns[0], rows[:count], values[:])
}

// guess replaces each hash by the first row with its tag, which nearly always has the key.
// It reports whether there was any.
func (x *Index) guess(hashes []int32) bool {
	slots := x.slots
	slotMask := x.slotMask()
	rowMask := x.rowMask
	var found uint32
	for i, hash := range hashes {
		at := uint32(hash)
		slot := slots[at&slotMask]
		// The product is zero for an empty slot and for the right tag alike, so one branch does for both.
		for uint64(slot)*uint64((slot^uint32(hash))&^rowMask) != 0 {
			at++
			slot = slots[at&slotMask]
		}
		hashes[i] = int32(slot&rowMask) - 1
		found |= slot
	}
	return found != 0
}

// verify seeks again each key that its guessed row does not have.
func (x *Index) verify(keys [][]Value, rows []int32) {
	for at, column := range x.columns {
		var wrong bool
		if r := x.rows; r.wide != nil {
			wrong = r.wide.anyDiffers(r.width, column, rows, keys[at])
		} else {
			wrong = r.narrow.anyDiffers(r.width, column, rows, keys[at])
		}
		for i := 0; wrong && i < len(rows); i++ {
			if rows[i] >= 0 && x.rows.At(int(rows[i]), column) != keys[at][i] {
				rows[i] = x.findOne(keys, i)
			}
		}
	}
}

func (x *Index) findOne(keys [][]Value, i int) int32 {
	var hash uint32
	for _, column := range keys {
		hash = mix(hash, column[i])
	}
	return int32(*x.locate(hash, keys, i)&x.rowMask) - 1
}

// probe gives the first slot from at on that is empty or has the tag of hash, and its place.
func (x *Index) probe(hash, at uint32) (*uint32, uint32) {
	for slots, mask := x.slots, uint32(len(x.slots)-1); ; at++ {
		if slot := &slots[at&mask]; uint64(*slot)*uint64((*slot^hash)&^x.rowMask) == 0 {
			return slot, at
		}
	}
}

// locate gives the slot of a hash table that has one key of a batch, or the empty one where it belongs.
func (x *Index) locate(hash uint32, keys [][]Value, i int) *uint32 {
	for slot, at := x.probe(hash, hash); ; slot, at = x.probe(hash, at+1) {
		if *slot == 0 || x.hasKey(int(*slot&x.rowMask)-1, keys, i) {
			return slot
		}
	}
}

func (x *Index) hasKey(row int, keys [][]Value, i int) bool {
	if r := x.rows; r.wide != nil {
		return r.wide.equals(row, r.width, x.columns, keys, i)
	}
	return len(x.columns) == 0 || x.rows.narrow.equals(row, x.rows.width, x.columns, keys, i)
}

// locateRow is locate for the key of a row.
func (x *Index) locateRow(hash uint32, row int) *uint32 {
	for slot, at := x.probe(hash, hash); ; slot, at = x.probe(hash, at+1) {
		if *slot == 0 || !x.distinct && x.agree(int(*slot&x.rowMask)-1, row) {
			return slot
		}
	}
}

func (x *Index) agree(a, b int) bool {
	for _, column := range x.columns {
		if x.rows.At(a, column) != x.rows.At(b, column) {
			return false
		}
	}
	return true
}

// intern is Rows.Intern, for the index on all columns.
func (x *Index) intern(keys [][]Value, rows []int32) {
	r := x.rows
	incoming := emptySpan
	if len(keys) == 1 {
		incoming = incoming.with(keys[0][:len(rows)])
	}
	x.reserve(r.count+len(rows), r.count+len(rows), incoming)
	if x.direct {
		base, slots := x.base, x.slots
		for i, value := range keys[0][:len(rows)] {
			slot := &slots[value-base]
			if *slot == 0 {
				r.appendOne(keys, i)
				*slot = uint32(r.count)
			}
			rows[i] = int32(*slot) - 1
		}
	} else {
		hashAll(keys, rows)
		x.fetchSlots(rows)
		x.fetchRows(rows)
		for i, hash := range rows {
			slot, _ := x.probe(uint32(hash), uint32(hash))
			if *slot != 0 {
				slot = x.locate(uint32(hash), keys, i)
			}
			if *slot == 0 {
				r.appendOne(keys, i)
				*slot = uint32(hash)&^x.rowMask | uint32(r.count)
			}
			rows[i] = int32(*slot&x.rowMask) - 1
		}
	}
	x.covered, x.keys = r.count, r.count
}
