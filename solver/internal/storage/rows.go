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

// Rows is an array of rows. Values
// take 32 bits each, until one needs more.
type Rows struct {
	width, count int
	// room is the number of rows that the pages can hold.
	room   int
	narrow pages[int32]
	// wide takes the place of narrow, unless it is nil.
	wide pages[Value]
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
		return r.wide.at(row, r.width, column)
	}
	return r.narrow.at(row, r.width, column)
}

// Gather fills values with one column of the chosen rows.
func (r *Rows) Gather(column int, rows []int32, values []Value) {
	switch {
	case len(rows) == 0:
	case r.wide != nil:
		r.wide.gather(r.width, column, rows, values)
	default:
		r.narrow.gather(r.width, column, rows, values)
	}
}

// Read fills values with one column of consecutive rows.
func (r *Rows) Read(column, first int, values []Value) {
	if r.wide != nil {
		r.wide.read(r.width, column, first, values)
	} else {
		r.narrow.read(r.width, column, first, values)
	}
}

// Seek appends to found the rows from first up to end that have value in a column.
// Found must have room for all of those rows.
func (r *Rows) Seek(column int, value Value, first, end int, found []int32) []int32 {
	if r.wide != nil {
		return r.wide.seek(r.width, column, value, first, end, found)
	}
	return r.narrow.seek(r.width, column, value, first, end, found)
}

// Append adds the first count rows of columns.
func (r *Rows) Append(columns [][]Value, count int) {
	r.reserve(columns, count)
	for at, column := range columns {
		if r.wide != nil {
			r.wide.write(r.width, at, r.count, column[:count])
		} else {
			r.narrow.write(r.width, at, r.count, column[:count])
		}
	}
	r.count += count
}

// appendOne adds one row of a batch that reserve has made room for.
func (r *Rows) appendOne(columns [][]Value, i int) {
	if r.wide != nil {
		r.wide.writeOne(r.count, columns, i)
	} else if r.width > 0 {
		r.narrow.writeOne(r.count, columns, i)
	}
	r.count++
}

// reserve makes room for a batch, and widens the rows if it has a value that needs that.
func (r *Rows) reserve(columns [][]Value, count int) {
	var excess Value
	for _, column := range columns {
		for _, value := range column[:count] {
			excess |= value + 1<<31
		}
	}
	if excess>>32 != 0 && r.wide == nil {
		r.widen()
	}
	r.Grow(count)
}

func (r *Rows) widen() {
	r.wide, r.room = r.wide.grown(r.count, r.room, r.width)
	for page := 0; page*pageRows < r.count; page++ {
		for at, value := range r.narrow[page][:min(pageRows, r.count-page*pageRows)*r.width] {
			r.wide[page][at] = Value(value)
		}
	}
	r.narrow = nil
}

// Grow makes room for that many more rows.
func (r *Rows) Grow(rows int) {
	switch {
	case r.count+rows <= r.room || r.width == 0:
	case r.wide != nil:
		r.wide, r.room = r.wide.grown(r.count+rows, r.nextRoom(), r.width)
	default:
		r.narrow, r.room = r.narrow.grown(r.count+rows, r.nextRoom(), r.width)
	}
}

// nextRoom gives the rows that the last page should have room for when it is outgrown.
func (r *Rows) nextRoom() int {
	const least, quadrupled = 4, 2 << 10
	if r.steady {
		return r.room%pageRows*9/8 + least
	}
	return max(2*r.room, min(4*r.room, quadrupled), least)
}

// growToward makes room for about that many more rows, as far as that saves copying the first page.
func (r *Rows) growToward(rows int) { r.Grow(min(rows, pageRows-r.count)) }

// Reset drops all rows, and keeps their first page for rows of a new width.
func (r *Rows) Reset(width int) {
	kept := r.narrow[:min(len(r.narrow), max(width, 0), 1)]
	clear(r.narrow[len(kept):])
	*r = Rows{width: width}
	if len(kept) > 0 {
		r.usePage(kept, kept[0])
	}
}

// usePage makes an array the only page of the rows, in a list that has room for it.
func (r *Rows) usePage(list pages[int32], page []int32) {
	r.room = min(cap(page)/r.width, pageRows)
	r.narrow = append(list[:0], page[:r.room*r.width])
}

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
	r.growToward(rows - r.count)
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
	return r.narrow.ascends(r.width, first, r.count)
}

// appendAll adds the rows of other.
func (r *Rows) appendAll(other *Rows, scratch *Scratch) {
	if r.wide != nil || other.wide != nil {
		other.EachBatch(0, other.count, scratch, r.Append)
		return
	}
	if r.width > 0 {
		r.Grow(other.count)
		r.narrow.copyFrom(other.narrow, r.width, r.count, other.count)
	}
	r.count += other.count
}

// borrow makes another's array the rows. Any growth copies it first.
func (r *Rows) borrow(narrow []int32, count int) {
	*r = Rows{width: r.width, count: count, room: count, narrow: pagesOf(narrow, r.width)}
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

func (s span) union(other span) span { return span{min(s.low, other.low), max(s.high, other.high)} }

// span gives the range of one column's values in the rows from first up to end.
func (r *Rows) span(column, first, end int) span {
	s := emptySpan
	var values [64]Value
	for ; first < end; first += len(values) {
		part := values[:min(len(values), end-first)]
		r.Read(column, first, part)
		s = s.with(part)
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
