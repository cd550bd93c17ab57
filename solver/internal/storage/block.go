package storage

import "github.com/affinity/affinity/internal/memory"

// Block is the most keys that the methods here take at once. They take them as
// a column of codes for each part of the key. Their loops are short and have
// no call in them, so the processor overlaps the cache misses of many keys.
const Block = 256

// NewColumns gives room for a block of keys with that many parts.
func NewColumns(count int) [][]int32 {
	columns, room := make([][]int32, count), make([]int32, count*Block)
	for i := range columns {
		columns[i] = room[i*Block:][:Block]
	}
	return columns
}

// Column fills codes with those of some rows, in one column.
func (r *Rows) Column(column int, rows, codes []int32) {
	data, width := r.data[min(column, len(r.data)):], r.width
	codes = codes[:len(rows)]
	for i, row := range rows {
		codes[i] = data[int(row)*width]
	}
}

// ColumnFrom is Column for consecutive rows.
func (r *Rows) ColumnFrom(column, first int, codes []int32) {
	data, width := r.data[first*r.width+column:], r.width
	for i := range codes {
		codes[i] = data[i*width]
	}
}

// AppendAll adds that many rows to the tail.
func (r *Rows) AppendAll(columns [][]int32, count int) {
	start, width := len(r.data), r.width
	if cap(r.data)-start < count*width {
		r.data, r.borrowed = memory.Grow(r.data, count*width), false
	}
	r.data, r.count = r.data[:start+count*width], r.count+count
	for at, column := range columns {
		data := r.data[start+at:]
		for i, code := range column[:count] {
			data[i*width] = code
		}
	}
}

// FindAll is Find for each of len(rows) keys.
func (x *Index) FindAll(keys [][]int32, rows []int32) {
	switch {
	case x.direct:
		base, slots := x.base, x.slots
		for i, code := range keys[0][:len(rows)] {
			slot := uint32(0)
			if at := uint32(code - base); at < uint32(len(slots)) {
				slot = slots[at]
			}
			rows[i] = int32(slot) - 1
		}
	case len(x.slots) == 0:
		for i := range rows {
			rows[i] = -1
		}
	default:
		x.guessAll(keys, rows)
		x.checkAll(keys, rows)
	}
}

// guessAll gives the first row with each key's tag, which nearly always has the key.
func (x *Index) guessAll(keys [][]int32, rows []int32) {
	var room [Block]uint64
	hashes, slots, mask := room[:len(rows)], x.slots, x.rowMask
	for _, column := range keys {
		for i, code := range column[:len(hashes)] {
			hashes[i] = mix(hashes[i], code)
		}
	}
	for i, h := range hashes {
		rows[i] = int32(slots[uint32(h)&mask])
	}
	for i, h := range hashes {
		slot, tag := uint32(rows[i]), uint32(h>>32)&^mask
		for at := uint32(h); slot != 0 && slot&^mask != tag; {
			at++
			slot = slots[at&mask]
		}
		rows[i] = int32(slot&mask) - 1
	}
}

// checkAll seeks again the keys whose guessed rows have others.
func (x *Index) checkAll(keys [][]int32, rows []int32) {
	if x.rows.count == 0 {
		return
	}
	var room [Block]int32
	differences, width, differ := room[:len(rows)], x.rows.width, int32(0)
	for at, column := range keys {
		data, column := x.rows.data[x.columns[at]:], column[:len(rows)]
		for i, row := range rows {
			missing := row >> 31
			differences[i] |= (data[int(row&^missing)*width] ^ column[i]) &^ missing
			differ |= differences[i]
		}
	}
	if differ == 0 {
		return
	}
	key := make([]int32, len(keys))
	for i, difference := range differences {
		if difference != 0 {
			rows[i] = int32(x.Find(keyAt(keys, i, key)))
		}
	}
}

func keyAt(keys [][]int32, i int, key []int32) []int32 {
	for at, column := range keys {
		key[at] = column[i]
	}
	return key
}

// InternAll is Intern for each of len(rows) keys.
func (r *Rows) InternAll(keys [][]int32, rows []int32) {
	x := &r.unique
	x.FindAll(keys, rows)
	for i, row := range rows {
		if row >= 0 {
			continue
		}
		if !x.direct || uint32(keys[0][i]-x.base) >= uint32(len(x.slots)) || len(r.data) == cap(r.data) {
			rows[i] = int32(r.Intern(keyAt(keys, i, x.key)))
			continue
		}
		slot := &x.slots[keys[0][i]-x.base]
		if *slot == 0 {
			r.data = append(r.data, keys[0][i])
			r.count++
			*slot, r.settled, x.covered = uint32(r.count), r.count, r.count
		}
		rows[i] = int32(*slot) - 1
	}
}

// internColumns interns some columns of each of a table's visible rows, and gives their rows here.
func (r *Rows) internColumns(source *Table, columns []int) []int32 {
	found, keys := memory.New[int32](source.Visible), NewColumns(len(columns))
	for first := 0; first < len(found); first += Block {
		rows := found[first:min(first+Block, len(found))]
		for at, column := range columns {
			source.ColumnFrom(column, first, keys[at][:len(rows)])
		}
		r.InternAll(keys, rows)
	}
	return found
}

// hashRows gives the hashes of the keys of consecutive rows, and starts to fetch their slots.
func (x *Index) hashRows(first int, hashes []uint64) {
	clear(hashes)
	for _, column := range x.columns {
		data, width := x.rows.data[first*x.rows.width+column:], x.rows.width
		for i := range hashes {
			hashes[i] = mix(hashes[i], data[i*width])
		}
	}
	if len(x.slots) <= cachedSlots || len(hashes) == 1 {
		return
	}
	// A key that is there already is compared with its row, which is a second miss.
	var room [Block]uint32
	homes, slots, mask := room[:len(hashes)], x.slots, x.rowMask
	for i, h := range hashes {
		homes[i] = slots[uint32(h)&mask]
	}
	for i, h := range hashes {
		row := (homes[i]&mask - 1) * uint32(flag(homes[i] != 0)&flag(homes[i]&^mask == uint32(h>>32)&^mask))
		x.touched += x.rows.data[int(row)*x.rows.width]
	}
}

// Members is Member for each of len(members) codes.
func (d *Domain) Members(codes, members []int32) { d.codes.InternAll([][]int32{codes}, members) }

// PrefetchChains prepares, in a large index, to go from each of rows to the next few with its key.
func (x *Index) PrefetchChains(rows []int32) {
	const mostLinks = 6
	if len(x.next) <= cachedSlots {
		return
	}
	var room [Block]int32
	ends := room[:copy(room[:], rows)]
	for range mostLinks {
		going := 0
		for _, row := range ends {
			next := x.next[min(int(max(row, 0)), len(x.next)-1)] - 1
			ends[going] = next
			going += flag(next|row >= 0)
		}
		ends = ends[:going]
	}
}
