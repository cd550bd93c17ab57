package storage

import (
	"cmp"
	"slices"
	"sort"
)

// Ordered finds the rows of a finished table that have given codes in some
// columns, and a number within bounds in one more.
type Ordered struct {
	table *Table
	// columns are those of the key, then that of the number.
	columns []int
	entries []Entry
}

// Entry is a row, and its number.
type Entry struct {
	Row    int32
	number int64
}

// Ordered gives the index by the key columns, then by the number in column.
func (r *Relation) Ordered(key []int, column int) *Ordered {
	t, columns := r.Main, append(slices.Clone(key), column)
	for _, o := range r.ordered {
		if slices.Equal(o.columns, columns) {
			return o
		}
	}
	o := &Ordered{table: t, columns: columns, entries: make([]Entry, t.Visible)}
	for row := range o.entries {
		o.entries[row] = Entry{int32(row), int64(r.store.Codes.Decode(t.Row(row)[column]))}
	}
	slices.SortFunc(o.entries, func(a, b Entry) int {
		for _, column := range key {
			if order := cmp.Compare(t.Row(int(a.Row))[column], t.Row(int(b.Row))[column]); order != 0 {
				return order
			}
		}
		return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.Row, b.Row))
	})
	r.ordered = append(r.ordered, o)
	return o
}

// Between gives the entries that have key, and a number from low to high inclusive.
func (o *Ordered) Between(key []int32, low, high int64) []Entry {
	compare := func(entry Entry, number int64) int {
		for i, code := range key {
			if order := cmp.Compare(o.table.Row(int(entry.Row))[o.columns[i]], code); order != 0 {
				return order
			}
		}
		return cmp.Compare(entry.number, number)
	}
	first, _ := slices.BinarySearchFunc(o.entries, low, compare)
	rest := o.entries[first:]
	return rest[:sort.Search(len(rest), func(i int) bool { return compare(rest[i], high) > 0 })]
}
