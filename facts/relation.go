package facts

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/affinity/affinity/internal/rowstore"
)

// Relation is a named table of rows. It keeps rows as they were added; solving
// drops the repeats from the relations that it is asked for.
type Relation struct {
	rows
	name    string
	columns []Column
}

type rows = rowstore.Handle

// Name gives the relation's name.
func (r *Relation) Name() string { return r.name }

// Columns gives the relation's columns, which the caller must not change.
func (r *Relation) Columns() []Column { return r.columns }

// Len gives the number of rows.
func (r *Relation) Len() int { return rowstore.In(&r.rows).Len() }

// Grow makes room for that many more rows.
func (r *Relation) Grow(rows int) { rowstore.Of(r).Grow(rows) }

// Add appends a copy of row. It panics unless row has a value for each column.
func (r *Relation) Add(row ...Value) { rowstore.In(&r.rows).Add(row...) }

// Clear drops all rows.
func (r *Relation) Clear() { rowstore.Of(r).Clear() }

// Rows yields each row in a buffer that it reuses. The order is not sorted,
// but the same input always gives the same order.
func (r *Relation) Rows() iter.Seq[[]Value] { return rowstore.Of(r).Rows() }

// Sorted is Rows in ascending order: numbers by value, symbols and the rest by id.
func (r *Relation) Sorted() iter.Seq[[]Value] {
	return func(yield func([]Value) bool) {
		flat := *rowstore.Of(r)
		flat.Flatten()
		order := make([]int32, flat.Len())
		for i := range order {
			order[i] = int32(i)
		}
		a, b := make([]Value, len(r.columns)), make([]Value, len(r.columns))
		slices.SortFunc(order, func(i, j int32) int { return r.compare(flat.Read(int(i), a), flat.Read(int(j), b)) })
		for _, i := range order {
			if !yield(flat.Read(int(i), a)) {
				return
			}
		}
	}
}

func (r *Relation) compare(a, b []Value) int {
	for i, column := range r.columns {
		if a[i] == b[i] {
			continue
		}
		switch column.Type.Kind {
		case Number:
			return cmp.Compare(int64(a[i]), int64(b[i]))
		case Float:
			return cmp.Or(cmp.Compare(math.Float64frombits(a[i]), math.Float64frombits(b[i])), cmp.Compare(a[i], b[i]))
		default:
			return cmp.Compare(a[i], b[i])
		}
	}
	return 0
}
