package storage

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
)

// MemberKeys are keys that differ in one place, where each has the code of a member of a set.
type MemberKeys struct {
	Key     []int32
	Varying int
	Domain  *Domain

	columns [][]int32
	rows    []int32
}

// Fewer keys than this are sought in a hash table one by one.
const fewKeys = 8

// Find gives a row for each of at most Block members, or -1. They are valid until the next call.
func (k *MemberKeys) Find(x *Index, members []uint32) []int32 {
	if len(k.rows) < len(members) {
		k.rows = make([]int32, min(2*len(members), Block))
	}
	rows, codes := k.rows[:len(members)], k.Domain.codes.data
	switch {
	case x.direct:
		base, slots := x.base, x.slots
		for i, member := range members {
			slot := uint32(0)
			if at := uint32(codes[member] - base); at < uint32(len(slots)) {
				slot = slots[at]
			}
			rows[i] = int32(slot) - 1
		}
	case len(members) < fewKeys:
		for i, member := range members {
			k.Key[k.Varying] = codes[member]
			rows[i] = int32(x.Find(k.Key))
		}
	default:
		if k.columns == nil {
			k.columns = NewColumns(len(k.Key))
		}
		for at, column := range k.columns {
			for i, member := range members {
				if column[i] = k.Key[at]; at == k.Varying {
					column[i] = codes[member]
				}
			}
		}
		x.FindAll(k.columns, rows)
	}
	return rows
}

// Intern is Find, but adds the keys that table lacks.
func (k *MemberKeys) Intern(table *Table, members []uint32) []int32 {
	rows := k.Find(&table.unique, members)
	for i, row := range rows {
		if row < 0 {
			k.Key[k.Varying] = k.Domain.Code(members[i])
			row = int32(table.Intern(k.Key))
			rows[i] = row
			table.sets.at(int(row))
		}
	}
	return rows
}

// AppendSets appends the sets, if not empty, of the visible ones among rows and of those with their keys in x.
func (t *Table) AppendSets(sets []bitset.Set, x *Index, rows []int32) []bitset.Set {
	visible := uint(t.Visible)
	for _, first := range rows {
		for row := int(first); uint(row) < visible; row = x.Next(row) {
			if set := t.Set(row); !set.Empty() {
				sets = append(sets, set)
			}
		}
	}
	return sets
}

// PrefetchAll prepares to read the sets of rows, if the table is large.
func (t *Table) PrefetchAll(rows []int32) {
	if t.count <= CachedRows || len(rows) == 1 || t.Domain == nil {
		return
	}
	// Fetching all of the sets first lets those misses overlap too.
	var room [Batch]bitset.Set
	for batch := range slices.Chunk(rows, Batch) {
		for i, row := range batch {
			room[i] = t.Set(int(max(row, 0)))
		}
		bitset.PrefetchAll(room[:len(batch)])
	}
}

// NumberInOrder makes members of the codes in a column of plain rows, from the
// least up, if rows that lie together mostly have codes that do. Such ids follow
// the order of a program, so related ones then share the words of a set.
func (r *Relation) NumberInOrder(column int) {
	const near = 64
	t := r.Main
	codes, nearby := memory.New[int32](t.Visible), 0
	t.ColumnFrom(column, 0, codes)
	for i := 1; i < len(codes); i++ {
		nearby += flag(uint32(codes[i]-codes[i-1]+near) <= 2*near)
	}
	low, high := t.Bounds(column, 0, t.Visible)
	if 2*nearby < len(codes) || high-low > near*len(codes) {
		return
	}
	offsets := memory.New[uint32](len(codes))
	for i, code := range codes {
		offsets[i] = uint32(code - int32(low))
	}
	for _, offset := range new(bitset.Buffer).Members(new(bitset.Union).Sort(offsets)) {
		r.Domains[column].Member(int32(offset) + int32(low))
	}
}
