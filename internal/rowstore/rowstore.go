// Package rowstore holds the rows behind a facts.Relation. The solver and the
// fact files reach them through [Of], so that their forms are no promise.
package rowstore

import (
	"fmt"
	"iter"
	"slices"

	"github.com/affinity/affinity/internal/memory"
)

// Value is facts.Value.
type Value = uint64

// Store is the rows of one relation.
type Store struct {
	name  string
	width int
	// The rows that were added are in narrow, until a value needs more than 32
	// bits, and from then on in wide.
	narrow []int32
	wide   []Value
	count  int
	// result, if set, is what a solve made of the first solved of those rows, and
	// is shown in their place. They are kept for the next solve to start from.
	result Source
	solved int
}

// Source is rows in some other form, such as the solver's sets of bits.
type Source interface {
	Len() int
	// Rows yields each row in a buffer that it may reuse.
	Rows() iter.Seq[[]Value]
}

// Handle lets a public type embed a Store without getting its methods.
type Handle struct{ rows Store }

// New gives an empty store for a relation with so many columns.
func New(name string, width int) Handle { return Handle{Store{name: name, width: width}} }

func (h *Handle) store() *Store { return &h.rows }

// In is Of for package facts itself, and cheap enough to be inlined into its callers.
func In(h *Handle) *Store { return &h.rows }

// Of gives the store of a *facts.Relation.
func Of(relation interface{ store() *Store }) *Store { return relation.store() }

// Len gives the number of rows.
func (r *Store) Len() int {
	if r.result != nil {
		return r.result.Len() + r.count - r.solved
	}
	return r.count
}

// Grow makes room for that many more rows.
func (r *Store) Grow(rows int) {
	if r.wide != nil {
		r.wide = memory.Grow(r.wide, rows*r.width)
	} else {
		r.narrow = memory.Grow(r.narrow, rows*r.width)
	}
}

// Add appends a copy of row. It panics unless row has a value for each column.
func (r *Store) Add(row ...Value) {
	if len(row) != r.width {
		panic(fmt.Sprintf("facts: a row of %d values for %s, which has %d columns", len(row), r.name, r.width))
	}
	r.count++
	if r.wide == nil {
		start := len(r.narrow)
		if cap(r.narrow)-start < len(row) {
			r.narrow = memory.Grow(r.narrow, 4*len(row))
		}
		r.narrow = r.narrow[:start+len(row)]
		var lost Value
		for i, v := range row {
			r.narrow[start+i] = int32(v)
			lost |= v ^ Value(int32(v))
		}
		if lost == 0 {
			return
		}
		r.wide = make([]Value, start, cap(r.narrow))
		for i := range r.wide {
			r.wide[i] = Value(r.narrow[i])
		}
		r.narrow = nil
	}
	r.wide = append(r.wide, row...)
}

// Rows yields each row in a buffer that it reuses. The order is not sorted,
// but the same input always gives the same order.
func (r *Store) Rows() iter.Seq[[]Value] {
	return func(yield func([]Value) bool) {
		if r.result != nil {
			for row := range r.result.Rows() {
				if !yield(row) {
					return
				}
			}
		}
		row := make([]Value, r.width)
		for i, end := r.solved, r.count; i < end; i++ {
			if !yield(r.Read(i, row)) {
				return
			}
		}
	}
}

// Packed gives all rows end to end, without a copy, if they are held as 32-bit
// values. The caller must not change them.
func (r *Store) Packed() ([]int32, bool) {
	return slices.Clip(r.narrow), r.result == nil && r.wide == nil
}

// Clear drops all rows.
func (r *Store) Clear() { *r = Store{name: r.name, width: r.width} }

// Result gives what the last solve left, or nil.
func (r *Store) Result() Source { return r.result }

// SetResult shows result in place of the rows so far.
func (r *Store) SetResult(result Source) { r.result, r.solved = result, r.count }

// Added gives the rows that were added, without any result.
func (r *Store) Added() *Store {
	added := *r
	added.result, added.solved = nil, 0
	return &added
}

// Flatten makes the rows of a result added ones, which Read can reach.
func (r *Store) Flatten() {
	if r.result == nil {
		return
	}
	all := *r
	r.Clear()
	r.Grow(all.Len())
	for row := range all.Rows() {
		r.Add(row...)
	}
}

// Read fills row with the row at an index of a flat store.
func (r *Store) Read(index int, row []Value) []Value {
	if r.wide != nil {
		copy(row, r.wide[index*len(row):])
		return row
	}
	for i := range row {
		row[i] = Value(r.narrow[index*len(row)+i])
	}
	return row
}

// AddPacked appends rows given end to end as 32-bit values, as Packed gives
// them. An empty relation keeps the slice, so the caller must not change it.
// It panics if the relation has no columns.
func (r *Store) AddPacked(values []int32) {
	added := Store{name: r.name, width: r.width, narrow: values, count: len(values) / r.width}
	if r.count == 0 && r.result == nil {
		*r = added
		return
	}
	r.Grow(added.count)
	for row := range added.Rows() {
		r.Add(row...)
	}
}
