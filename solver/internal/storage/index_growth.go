package storage

import (
	"math"
	"math/bits"

	"github.com/affinity/affinity/internal/memory"
)

// extend makes the index cover the first rows.
func (x *Index) extend(rows int) {
	const few = 8
	switch first := x.covered; {
	case first >= rows:
	case rows-first <= few:
		var hashes [few]int32
		var values [few]Value
		x.addAll(rows, hashes[:], values[:])
	default:
		var hashes [BatchSize]int32
		var values [BatchSize]Value
		x.addAll(rows, hashes[:], values[:])
	}
}

// addAll is extend, with room for the hashes and one column of a batch.
func (x *Index) addAll(rows int, hashes []int32, values []Value) {
	first, incoming := x.covered, emptySpan
	if len(x.columns) == 1 {
		incoming = x.rows.span(x.columns[0], first, rows)
	}
	if len(x.next) > 0 {
		x.growLinks(rows)
	}
	if x.distinct {
		x.reserve(rows, rows, incoming)
	}
	for done := 0; done < rows-first; done += len(hashes) {
		count := min(len(hashes), rows-first-done)
		x.reserve(x.keys+count, rows, incoming)
		if x.oldestFirst {
			x.addBatch(rows-done-count, hashes[:count], values, rows)
		} else {
			x.addBatch(first+done, hashes[:count], values, rows)
		}
		x.covered += count
	}
}

// reserve makes room for so many keys and rows in all, in the form that suits them.
// Incoming is the range of the new keys, if there is one column.
func (x *Index) reserve(keys, rows int, incoming span) {
	size := Value(len(x.slots))
	switch {
	case x.direct && Value(incoming.low)-x.base < size && Value(incoming.high)-x.base < size:
	case !x.direct && x.hasRoom(keys):
		x.widenRows(rows)
	default:
		x.rebuild(keys, rows, incoming)
	}
}

// hasRoom reports whether a hash table stays quick with so many keys.
func (x *Index) hasRoom(keys int) bool { return keys <= len(x.slots)/4*3 }

// widenRows takes bits from the tags until a slot can hold the number of any of so many rows.
func (x *Index) widenRows(rows int) {
	if uint32(rows) <= x.rowMask {
		return
	}
	wider := rowMaskFor(rows)
	for at := range x.slots {
		x.slots[at] &^= wider &^ x.rowMask
	}
	x.rowMask = wider
}

func rowMaskFor(rows int) uint32 { return 1<<bits.Len(uint(rows)) - 1 }

// rebuild moves the first row of each key to new slots. The chains stay as they are.
func (x *Index) rebuild(keys, rows int, incoming span) {
	old, oldMask := x.slots, x.rowMask
	all := incoming
	if len(x.columns) == 1 {
		x.eachHead(old, oldMask, func(heads []int32) {
			var values [BatchSize]Value
			x.rows.Gather(x.columns[0], heads, values[:])
			all = all.with(values[:len(heads)])
		})
	}
	const sparsest, shortArray = 4, 1024
	extent := uint64(all.high - all.low)
	x.direct = all.low <= all.high && extent < uint64(sparsest*rows+shortArray)
	if x.direct {
		// An array that has been outgrown once is likely to be so again.
		spare := extent / 4 * uint64(flag(x.keys > 0))
		below := min(spare, Value(all.low))
		x.base = Value(all.low) - below
		x.slots = memory.New[uint32](int(below + extent + 1 + spare))
		x.rowMask = math.MaxUint32
	} else {
		// Growing a small table fourfold costs little room, and saves a move.
		const small = 4 << 10
		x.slots = memory.New[uint32](1 << bits.Len(uint(max(keys*4/3, min(4*x.keys, small), 15))))
		x.rowMask = max(rowMaskFor(rows), x.slotMask())
	}
	x.eachHead(old, oldMask, x.place)
}

// eachHead visits the first row of each key in some slots, a batch at a time.
func (x *Index) eachHead(slots []uint32, rowMask uint32, visit func(rows []int32)) {
	if x.keys == 0 {
		return
	}
	heads := make([]int32, min(x.keys+1, BatchSize))
	if x.distinct && !x.oldestFirst {
		// Going through the rows reads memory in order.
		for first := 0; first < x.covered; first += len(heads) {
			count := min(len(heads), x.covered-first)
			for i := range count {
				heads[i] = int32(first + i)
			}
			visit(heads[:count])
		}
		return
	}
	count := 0
	for _, slot := range slots {
		heads[count] = int32(slot&rowMask) - 1
		count += flag(slot != 0)
		if count == len(heads) {
			visit(heads)
			count = 0
		}
	}
	visit(heads[:count])
}

// place gives rows, whose keys are all new, their slots.
func (x *Index) place(rows []int32) {
	var room [BatchSize]int32
	hashes := room[:len(rows)]
	var values [BatchSize]Value
	for _, column := range x.columns {
		x.rows.Gather(column, rows, values[:])
		x.hashOn(hashes, values[:])
	}
	x.fetchSlots(hashes)
	slots := x.slots
	mask := x.slotMask()
	for i, hash := range hashes {
		at := uint32(hash)
		for slots[at&mask] != 0 {
			at++
		}
		slots[at&mask] = uint32(hash)&^x.rowMask | uint32(rows[i]+1)
	}
}

// hashOn takes one more value of each key into its hash. That of an array is its slot.
func (x *Index) hashOn(hashes []int32, values []Value) {
	for i, value := range values[:len(hashes)] {
		if x.direct {
			hashes[i] = int32(value - x.base)
		} else {
			hashes[i] = int32(mix(uint32(hashes[i]), value))
		}
	}
}

// addBatch enters a row for each of hashes, which it overwrites. The index is to cover so many rows.
func (x *Index) addBatch(first int, hashes []int32, values []Value, rows int) {
	clear(hashes)
	for _, column := range x.columns {
		x.rows.Read(column, first, values[:len(hashes)])
		x.hashOn(hashes, values)
	}
	x.fetchSlots(hashes)
	if !x.distinct {
		x.fetchRows(hashes)
	}
	i := 0
	step := 1
	mask := x.slotMask()
	if x.oldestFirst {
		i = len(hashes) - 1
		step = -1
	}
	for range hashes {
		row := first + i
		hash := uint32(hashes[i])
		slot := &x.slots[hash&mask]
		if !x.direct && *slot != 0 {
			slot = x.locateRow(hash, row)
		}
		if *slot != 0 {
			x.link(row, int32(*slot&x.rowMask), rows)
		} else {
			x.keys++
		}
		*slot = hash&^x.rowMask | uint32(row+1)
		i += step
	}
}

// link puts row before the chain that starts at head, which is a row plus one.
func (x *Index) link(row int, head int32, rows int) {
	if len(x.next) < rows {
		x.growLinks(rows)
	}
	x.next[row] = head
	if x.removed != nil {
		x.skipRemoved(row)
	}
}

func (x *Index) growLinks(rows int) {
	if len(x.next) < rows {
		x.next = grown(x.rows, x.next, rows-len(x.next))
		x.next = x.next[:cap(x.next)]
	}
}

// skipRemoved unlinks the removed rows near the start of a chain. A key whose
// row is replaced again and again so keeps a short one.
func (x *Index) skipRemoved(row int) {
	const mostKept = 4
	removed := *x.removed
	for kept := 0; kept < mostKept && x.next[row] != 0; {
		if after := int(x.next[row]) - 1; after < len(removed) && removed[after] {
			x.next[row] = x.next[after]
		} else {
			row = after
			kept++
		}
	}
}
