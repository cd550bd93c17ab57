package core

import "math/bits"

// Columns is a set of a relation's columns. It can hold only the first
// MaxColumns of them, so later ones are never used as keys of an index.
type Columns uint64

// MaxColumns is the number of columns that Columns can hold.
const MaxColumns = 64

// NoColumn stands for a column where there is none.
const NoColumn = -1

// Column gives the set of one column. It is empty for NoColumn, and from MaxColumns on.
func Column(column int) Columns { return 1 << uint(column) }

// AllColumns gives the columns of a relation that has so many.
func AllColumns(arity int) Columns { return Column(arity) - 1 }

// Has reports whether column is in the set.
func (c Columns) Has(column int) bool { return c&Column(column) != 0 }

// Len gives the number of columns.
func (c Columns) Len() int { return bits.OnesCount64(uint64(c)) }

// Each yields the columns in ascending order.
func (c Columns) Each(yield func(int) bool) {
	for c != 0 && yield(bits.TrailingZeros64(uint64(c))) {
		c &= c - 1
	}
}
