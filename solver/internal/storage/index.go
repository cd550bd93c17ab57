package storage

import (
	"math"
	"math/bits"

	"github.com/affinity/affinity/internal/memory"
)

// Index finds the rows that have given codes in some columns. It is an array
// by code where one column's codes are compact, and a hash table otherwise.
type Index struct {
	rows    *Rows
	columns []int
	// A slot holds a row plus one. In a hash table, the bits that a row cannot
	// need hold part of the hash, which saves looking at most wrong rows.
	slots   []uint32
	rowMask uint32
	// direct says that the slot of a code is at its distance from base.
	direct bool
	base   int32
	// next links the rows of one key, each plus one.
	next    []int32
	covered int
	// key is room for a key, and touched keeps the reads that only fill the cache from being optimised away.
	key     []int32
	touched int32
}

// Repeats reports whether some key may have several rows.
func (x *Index) Repeats() bool { return len(x.next) > 0 }

// Find gives a row that has key, or -1.
func (x *Index) Find(key []int32) int {
	if x.direct {
		if at := uint32(key[0] - x.base); at < uint32(len(x.slots)) {
			return int(x.slots[at]) - 1
		}
		return -1
	}
	if len(x.slots) == 0 {
		return -1
	}
	slot, _ := x.locate(key)
	return int(*slot&x.rowMask) - 1
}

// FindValue is Find for an index on one column. It reports false if only Find can tell.
func (x *Index) FindValue(value Value) (row int, known bool) {
	if at := value - Value(x.base); x.direct && at < Value(len(x.slots)) && x.base >= leastPlain {
		return int(x.slots[at]) - 1, true
	}
	return -1, false
}

// Next gives another row with the key of row, or -1 after the last.
func (x *Index) Next(row int) int {
	if row < len(x.next) {
		return int(x.next[row]) - 1
	}
	return -1
}

func hash(key []int32) uint64 {
	var h uint64
	for _, code := range key {
		h = mix(h, code)
	}
	return h
}

func mix(h uint64, code int32) uint64 {
	high, low := bits.Mul64(h^uint64(uint32(code))^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return high ^ low
}

// locate gives the slot that has key, or the empty one where it belongs, and
// the part of the hash that goes with a row there.
func (x *Index) locate(key []int32) (slot *uint32, tag uint32) {
	if x.direct {
		return &x.slots[uint32(key[0]-x.base)], 0
	}
	if len(key) == 2 {
		return x.locatePair(key[0], key[1])
	}
	h, mask := hash(key), x.rowMask
	tag = uint32(h>>32) &^ mask
probing:
	for at := uint32(h) & mask; ; at = (at + 1) & mask {
		slot = &x.slots[at]
		if *slot == 0 {
			return slot, tag
		}
		if *slot&^mask != tag {
			continue
		}
		fields := x.rows.data[int(*slot&mask-1)*x.rows.width:]
		for i, column := range x.columns {
			if fields[column] != key[i] {
				continue probing
			}
		}
		return slot, tag
	}
}

// locatePair is locate for the commonest hashed key, without its loops.
func (x *Index) locatePair(first, second int32) (slot *uint32, tag uint32) {
	h, mask := mix(mix(0, first), second), x.rowMask
	tag = uint32(h>>32) &^ mask
	for at := uint32(h); ; at++ {
		if slot = &x.slots[at&mask]; *slot == 0 {
			return slot, tag
		}
		if *slot&^mask == tag {
			if fields := x.rows.data[int(*slot&mask-1)*x.rows.width:]; fields[x.columns[0]] == first && fields[x.columns[1]] == second {
				return slot, tag
			}
		}
	}
}

// catchUp makes the index cover the first rows.
func (x *Index) catchUp(rows int) {
	if x.covered < rows {
		x.reserve(rows)
		x.add(x.covered, rows)
		x.covered = rows
	}
}

// locateRow is locate for the key of a row, whose hash is given unless the index is direct.
func (x *Index) locateRow(row int, h uint64) (slot *uint32, tag uint32) {
	data, width, mask := x.rows.data, x.rows.width, x.rowMask
	if x.direct {
		return &x.slots[uint32(data[row*width+x.columns[0]]-x.base)], 0
	}
	tag = uint32(h>>32) &^ mask
probing:
	for at := uint32(h); ; at++ {
		if slot = &x.slots[at&mask]; *slot == 0 {
			return slot, tag
		}
		if *slot&^mask != tag {
			continue
		}
		other := int(*slot&mask - 1)
		for _, column := range x.columns {
			if data[other*width+column] != data[row*width+column] {
				continue probing
			}
		}
		return slot, tag
	}
}

// add goes backwards, so that the rows of one batch are found in their order.
func (x *Index) add(from, to int) {
	switch {
	case x.direct:
		data, width, slots, base := x.rows.data[min(x.columns[0], len(x.rows.data)):], x.rows.width, x.slots, x.base
		for row := to - 1; row >= from; row-- {
			x.link(&slots[uint32(data[row*width]-base)], 0, row, to)
		}
	case to-from == 1:
		var hashes [1]uint64
		x.addBlock(from, hashes[:], to)
	default:
		var hashes [Block]uint64
		for end := to; end > from; end -= Block {
			first := max(end-Block, from)
			x.addBlock(first, hashes[:end-first], to)
		}
	}
}

func (x *Index) addBlock(first int, hashes []uint64, rows int) {
	x.hashRows(first, hashes)
	for i := len(hashes) - 1; i >= 0; i-- {
		slot, tag := x.locateRow(first+i, hashes[i])
		x.link(slot, tag, first+i, rows)
	}
}

// link puts row, one of so many, before those that its slot has.
func (x *Index) link(slot *uint32, tag uint32, row, rows int) {
	if *slot != 0 {
		x.setNext(row, *slot, rows)
	}
	*slot = tag | uint32(row+1)
}

// setNext makes the links only once some key has a second row.
func (x *Index) setNext(row int, slot uint32, rows int) {
	if len(x.next) < rows {
		x.next = memory.Grow(x.next, rows-len(x.next))
		x.next = x.next[:cap(x.next)]
	}
	x.next[row] = int32(slot & x.rowMask)
}

// capacity gives the number of rows that a hash table has room for.
func (x *Index) capacity() int { return len(x.slots) / 4 * 3 }

// hasRoomFor reports whether a row with key could be added as the index is.
func (x *Index) hasRoomFor(key []int32) bool {
	if x.direct {
		return uint32(key[0]-x.base) < uint32(len(x.slots))
	}
	return x.covered < x.capacity()
}

// reserve makes room for the first rows, in the form that suits them.
func (x *Index) reserve(rows int) {
	if x.direct {
		if low, high := x.rows.Bounds(x.columns[0], x.covered, rows); low >= int(x.base) && high <= int(x.base)+len(x.slots) {
			return
		}
	} else if rows <= x.capacity() {
		return
	}
	low, high := 0, 0
	if len(x.columns) == 1 {
		low, high = x.rows.Bounds(x.columns[0], 0, rows)
	}
	if x.covered > 0 && x.suitsArray(rows, low, high) {
		// Codes are mostly ids, so there is seldom a need for room below zero.
		floor, span := math.MinInt32*flag(low < 0), high-low
		x.allocateArray(max(low-span/2, floor), min(high+span+8, math.MaxInt32+1))
	} else {
		x.allocate(rows, low, high)
	}
	clear(x.next)
	x.add(0, x.covered)
}

func (x *Index) suitsArray(rows, low, high int) bool {
	return len(x.columns) == 1 && high-low <= 8*rows+256
}

// allocate empties the index, with room for that many rows whose codes are in a range.
func (x *Index) allocate(rows, low, high int) {
	if x.suitsArray(rows, low, high) {
		x.allocateArray(low, high)
		return
	}
	size := 1 << bits.Len(uint(rows+rows/2+4))
	x.direct, x.slots, x.rowMask = false, memory.New[uint32](size), uint32(size-1)
}

func (x *Index) allocateArray(low, high int) {
	x.direct, x.base, x.slots, x.rowMask = true, int32(low), memory.New[uint32](high-low), math.MaxUint32
}
