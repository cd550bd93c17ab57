// Package storage holds relations while they are solved.
//
// A [Table] is an array of rows that only grows, with indexes on it. One of a
// relation's columns may be kept apart, as a set of bits for each row of the
// others. Everything is read and written a batch at a time, as columns.
//
// A [Relation] changes in three steps. While rules run it is only read, and
// each task offers its matches to an [Output]. The outputs are then absorbed, in
// a fixed order, by the relation's merge policy. A commit makes the new facts
// visible, as the relation's delta. So tasks need no locks to read, and the
// order of rows does not depend on which thread ran which task.
//
// Start reading at relation.go.
package storage

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
)

// Value is a value of any type.
type Value = facts.Value

// BatchSize is the most rows that are handled at once. Loops over a batch are
// short and make no calls, so the processor overlaps the cache misses of many rows.
const BatchSize = 512

// Rows is an array of rows with no pointers for the collector to scan. Values
// take 32 bits each, until one needs more.
type Rows struct {
	width, count int
	narrow       []int32
	// wide takes the place of narrow, unless it is nil.
	wide []Value
	// unique is the index on all columns, once something has needed it.
	unique *Index
	// steady says that the rows are nearly all there, as in a relation that only updates change.
	steady bool
}

// grown makes room in an array that has some entries for each of the rows.
func grown[T any](r *Rows, array []T, more int) []T {
	if r.steady {
		return slices.Grow(array, more)
	}
	return memory.Grow(array, more)
}

// NewRows gives no rows of that many columns.
func NewRows(width int) *Rows { return &Rows{width: width} }

// Len gives the number of rows.
func (r *Rows) Len() int { return r.count }

// At gives one value.
func (r *Rows) At(row, column int) Value {
	if r.wide != nil {
		return r.wide[row*r.width+column]
	}
	return Value(r.narrow[row*r.width+column])
}

// Gather fills values with one column of the chosen rows.
func (r *Rows) Gather(column int, rows []int32, values []Value) {
	switch {
	case len(rows) == 0:
	case r.wide != nil:
		gather(r.wide[column:], r.width, rows, values)
	default:
		gather(r.narrow[column:], r.width, rows, values)
	}
}

func gather[T int32 | Value](data []T, width int, rows []int32, values []Value) {
	values = values[:len(rows)]
	for i, row := range rows {
		values[i] = Value(data[int(row)*width])
	}
}

// Read fills values with one column of consecutive rows.
func (r *Rows) Read(column, first int, values []Value) {
	switch start := first*r.width + column; {
	case len(values) == 0:
	case r.wide != nil:
		read(r.wide[start:], r.width, values)
	default:
		read(r.narrow[start:], r.width, values)
	}
}

func read[T int32 | Value](data []T, width int, values []Value) {
	for i := range values {
		values[i] = Value(data[i*width])
	}
}

// Seek appends to found the rows from first up to end that have value in a column.
// Found must have room for all of those rows.
func (r *Rows) Seek(column int, value Value, first, end int, found []int32) []int32 {
	if r.wide != nil {
		return seek(r.wide[column:], r.width, value, first, end, found)
	}
	return seek(r.narrow[column:], r.width, value, first, end, found)
}

func seek[T int32 | Value](data []T, width int, value Value, first, end int, found []int32) []int32 {
	for row := first; row < end; row++ {
		if Value(data[row*width]) == value {
			found = append(found, int32(row))
		}
	}
	return found
}

// Append adds the first count rows of columns.
func (r *Rows) Append(columns [][]Value, count int) {
	r.reserve(columns, count)
	start := r.count * r.width
	r.resize(r.count + count)
	for at, column := range columns {
		if r.wide != nil {
			write(r.wide[min(start+at, len(r.wide)):], r.width, column[:count])
		} else {
			write(r.narrow[min(start+at, len(r.narrow)):], r.width, column[:count])
		}
	}
}

func write[T int32 | Value](data []T, width int, values []Value) {
	for i, value := range values {
		data[i*width] = T(value)
	}
}

// appendOne adds one row of a batch that reserve has made room for.
func (r *Rows) appendOne(columns [][]Value, i int) {
	r.count++
	if r.wide != nil {
		for _, column := range columns {
			r.wide = append(r.wide, column[i])
		}
		return
	}
	for _, column := range columns {
		r.narrow = append(r.narrow, int32(column[i]))
	}
}

// reserve makes room for a batch, and widens the rows if it has a value that needs that.
func (r *Rows) reserve(columns [][]Value, count int) {
	var excess Value
	for _, column := range columns {
		for _, value := range column[:count] {
			excess |= (value + 1<<31) >> 32
		}
	}
	if excess != 0 && r.wide == nil {
		wide := memory.Make[Value](len(r.narrow), len(r.narrow)+count*r.width)
		read(r.narrow, 1, wide)
		r.narrow, r.wide = nil, wide
	}
	r.Grow(count)
}

// Grow makes room for that many more rows.
func (r *Rows) Grow(rows int) {
	if r.wide != nil {
		r.wide = grown(r, r.wide, rows*r.width)
	} else {
		r.narrow = grown(r, r.narrow, rows*r.width)
	}
}

func (r *Rows) resize(rows int) {
	r.count = rows
	if r.wide != nil {
		r.wide = r.wide[:rows*r.width]
	} else {
		r.narrow = r.narrow[:rows*r.width]
	}
}

// Reset drops all rows, and keeps their memory for rows of a new width.
func (r *Rows) Reset(width int) { *r = Rows{width: width, narrow: r.narrow[:0]} }

// EachBatch visits the rows from first up to end, as columns.
func (r *Rows) EachBatch(first, end int, scratch *Scratch, visit func(columns [][]Value, count int)) {
	mark := scratch.Mark()
	columns := scratch.Columns(r.width)
	for ; first < end; first += BatchSize {
		count := min(BatchSize, end-first)
		for at, column := range columns {
			r.Read(at, first, column[:count])
		}
		visit(columns, count)
	}
	scratch.Release(mark)
}

// Unique gives the index on all columns, up to date. The rows must be distinct.
func (r *Rows) Unique() *Index {
	r.uniqueIndex().extend(r.count)
	return r.unique
}

func (r *Rows) uniqueIndex() *Index {
	if r.unique == nil {
		r.unique = &Index{rows: r, columns: make([]int, r.width), distinct: true}
		for at := range r.width {
			r.unique.columns[at] = at
		}
	}
	return r.unique
}

// expect makes room to intern so many more rows.
func (r *Rows) expect(rows int) {
	if r.width > 1 && rows > BatchSize {
		r.uniqueIndex().reserve(r.count+rows, r.count+rows, emptySpan)
	}
}

// ExpectFrom makes room to intern about so many rows, made of some columns of source.
func (r *Rows) ExpectFrom(rows int, source *Rows, columns []int) {
	if rows <= max(r.count, BatchSize) {
		return
	}
	incoming := emptySpan
	if len(columns) == 1 {
		incoming = source.span(columns[0], 0, source.count)
	}
	r.Grow(rows - r.count)
	r.Unique().reserve(rows, rows, incoming)
}

// isIndexed reports whether Unique would change nothing.
func (r *Rows) isIndexed() bool { return r.unique != nil && r.unique.covered == r.count }

// Intern gives in rows the place of each row of a batch, and adds those that are missing.
func (r *Rows) Intern(columns [][]Value, rows []int32) {
	index := r.Unique()
	r.reserve(columns, len(rows))
	index.intern(columns, rows)
}

// dropRepeats keeps the first of each row. The rows must not be indexed.
func (r *Rows) dropRepeats(scratch *Scratch) {
	if r.ascends(1) {
		return
	}
	all := *r
	*r = Rows{width: r.width}
	r.internAll(&all, scratch)
}

// internAll adds the rows of other that are missing.
func (r *Rows) internAll(other *Rows, scratch *Scratch) {
	mark := scratch.Mark()
	rows := scratch.Numbers()
	other.EachBatch(0, other.count, scratch, func(columns [][]Value, count int) { r.Intern(columns, rows[:count]) })
	scratch.Release(mark)
}

// ascends reports whether each row from first on is greater than the one before
// it. That proves them distinct without an index.
func (r *Rows) ascends(first int) bool {
	if r.wide != nil || r.width == 0 {
		return r.count <= 1
	}
	data, width := r.narrow, r.width
	for start := max(first, 1) * width; start < len(data); start += width {
		at := start
		for at < start+width-1 && data[at] == data[at-width] {
			at++
		}
		if data[at] <= data[at-width] {
			return false
		}
	}
	return true
}

// appendAll adds the rows of other.
func (r *Rows) appendAll(other *Rows, scratch *Scratch) {
	if r.wide != nil || other.wide != nil {
		other.EachBatch(0, other.count, scratch, r.Append)
		return
	}
	r.narrow = append(memory.Grow(r.narrow, len(other.narrow)), other.narrow...)
	r.count += other.count
}

// borrow makes another's array the rows. Any growth copies it first.
func (r *Rows) borrow(narrow []int32, count int) {
	*r = Rows{width: r.width, count: count, narrow: slices.Clip(narrow)}
}

// span is a range of signed values. It is empty if low is above high.
type span struct{ low, high int64 }

var emptySpan = span{math.MaxInt64, math.MinInt64}

func (s span) with(values []Value) span {
	for _, value := range values {
		s.low = min(s.low, int64(value))
		s.high = max(s.high, int64(value))
	}
	return s
}

// span gives the range of one column's values in the rows from first up to end.
func (r *Rows) span(column, first, end int) span {
	s := emptySpan
	for row := first; row < end; row++ {
		value := int64(r.At(row, column))
		s.low = min(s.low, value)
		s.high = max(s.high, value)
	}
	return s
}

// flag is 1 for true. A loop that advances by it has no branch to mispredict.
func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}
