package facts

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/affinity/affinity/internal/memory"
)

// Relation is a named table of rows. It keeps rows as they were added; solving
// drops the repeats from the relations that it is asked for.
type Relation struct {
	name    string
	columns []Column
	// The rows are those of source, if there is one. Otherwise they are in
	// narrow, until a value needs more than 32 bits, and from then on in wide.
	source Source
	narrow []int32
	wide   []Value
	count  int
}

// Source is rows in some other form, such as the solver's sets of bits.
type Source interface {
	Len() int
	// Rows yields each row in a buffer that it may reuse.
	Rows() iter.Seq[[]Value]
}

// Name gives the relation's name.
func (r *Relation) Name() string { return r.name }

// Columns gives the relation's columns, which the caller must not change.
func (r *Relation) Columns() []Column { return r.columns }

// Len gives the number of rows.
func (r *Relation) Len() int {
	if r.source != nil {
		return r.source.Len()
	}
	return r.count
}

// Grow makes room for that many more rows.
func (r *Relation) Grow(rows int) {
	if r.wide != nil {
		r.wide = memory.Grow(r.wide, rows*len(r.columns))
	} else {
		r.narrow = memory.Grow(r.narrow, rows*len(r.columns))
	}
}

// Add appends a copy of row. It panics unless row has a value for each column.
func (r *Relation) Add(row ...Value) {
	if len(row) != len(r.columns) {
		panic(fmt.Sprintf("facts: a row of %d values for %s, which has %d columns", len(row), r.name, len(r.columns)))
	}
	if r.source != nil {
		r.copySource()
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
func (r *Relation) Rows() iter.Seq[[]Value] {
	if r.source != nil {
		return r.source.Rows()
	}
	return func(yield func([]Value) bool) {
		row := make([]Value, len(r.columns))
		for i := range r.count {
			if !yield(r.read(i, row)) {
				return
			}
		}
	}
}

// Sorted is Rows in ascending order: numbers by value, symbols and the rest by id.
func (r *Relation) Sorted() iter.Seq[[]Value] {
	return func(yield func([]Value) bool) {
		flat := *r
		if flat.source != nil {
			flat.copySource()
		}
		order := make([]int32, flat.count)
		for i := range order {
			order[i] = int32(i)
		}
		a, b := make([]Value, len(r.columns)), make([]Value, len(r.columns))
		slices.SortFunc(order, func(i, j int32) int { return r.compare(flat.read(int(i), a), flat.read(int(j), b)) })
		for _, i := range order {
			if !yield(flat.read(int(i), a)) {
				return
			}
		}
	}
}

// Packed gives all rows end to end, without a copy, if they are held as 32-bit
// values. The caller must not change them.
func (r *Relation) Packed() ([]int32, bool) {
	return slices.Clip(r.narrow), r.source == nil && r.wide == nil
}

// Replace drops the relation's rows for those of source, or for none if it is nil.
func (r *Relation) Replace(source Source) {
	*r = Relation{name: r.name, columns: r.columns, source: source}
}

func (r *Relation) copySource() {
	source := r.source
	r.Replace(nil)
	r.Grow(source.Len())
	for row := range source.Rows() {
		r.Add(row...)
	}
}

func (r *Relation) read(index int, row []Value) []Value {
	if r.wide != nil {
		copy(row, r.wide[index*len(row):])
		return row
	}
	for i := range row {
		row[i] = Value(r.narrow[index*len(row)+i])
	}
	return row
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
