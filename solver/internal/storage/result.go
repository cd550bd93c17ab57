package storage

import (
	"iter"

	"github.com/affinity/affinity/internal/rowstore"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
)

// A finished relation is handed to the database as it is.
var _ rowstore.Runs = (*Relation)(nil)

// Rows yields the facts.
func (r *Relation) Rows() iter.Seq[[]Value] {
	return func(yield func([]Value) bool) {
		column := r.Main.SetColumn
		var values []Value
		for fact, members := range r.Between(0, r.Main.Visible) {
			if column == core.NoColumn && !yield(fact) {
				return
			}
			// Looking up all of the values first lets their cache misses overlap.
			values = values[:0]
			for _, member := range members {
				values = append(values, r.Member(member))
			}
			for _, value := range values {
				fact[column] = value
				if !yield(fact) {
					return
				}
			}
		}
	}
}

// Varying gives the column of sets, and the size of its domain.
func (r *Relation) Varying() (column, members int) {
	if !r.Main.HasSets() {
		return core.NoColumn, 0
	}
	return r.Main.SetColumn, r.Main.Domain.Len()
}

// Member gives the value that a member of the sets stands for.
func (r *Relation) Member(member uint32) Value { return r.Main.Domain.At(int(member), 0) }

// Cut gives the ends of ranges of rows that have about that many facts each.
func (r *Relation) Cut(facts int) (ends []int) {
	t, count := r.Main, 0
	for row := range t.Visible {
		count++
		if t.HasSets() {
			count += t.Sets[row].Len()
		}
		if count >= facts || row+1 == t.Visible {
			ends = append(ends, row+1)
			count = 0
		}
	}
	return ends
}

// Between yields the keys and cells of a range of rows, and their members if they have sets.
func (r *Relation) Between(from, to int) iter.Seq2[[]Value, []uint32] {
	return func(yield func([]Value, []uint32) bool) {
		const ahead = 8
		t := r.Main
		fact := make([]Value, r.arity)
		var buffer bitset.Buffer
		for row := from; row < to; row++ {
			if t.IsRemoved(int32(row)) {
				continue
			}
			var members []uint32
			if t.HasSets() {
				if row+ahead < to {
					t.Sets[row+ahead].Prefetch()
				}
				if members = buffer.Members(t.Sets[row]); len(members) == 0 {
					continue
				}
			}
			for place, column := range t.KeyColumns {
				fact[column] = t.At(row, place)
			}
			for place, column := range t.CellColumns {
				fact[column] = t.Cells[row*len(t.CellColumns)+place]
			}
			if !yield(fact, members) {
				return
			}
		}
	}
}
