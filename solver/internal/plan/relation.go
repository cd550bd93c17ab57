// Package plan decides how rules are evaluated. It is pure: rules and statistics
// go in, and plans come out, as data.
//
// [Flatten] turns a rule into goals over numbered slots. Some rewrites work on
// those: [Restrict], [Rule.ExtractMask], [Rule.Split] and [FindPropagation].
// [SetColumn] picks the column that a relation keeps as sets. [Rule.Plan] then
// orders a body and picks the table and index for each atom.
//
// A variable is open while it stands for a whole set of values, and not yet for
// one. That is how one step does the work of many facts.
//
// Start reading at step.go, for what a plan is, and then search.go.
package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Relation is what the planner knows of a relation.
type Relation struct {
	Statistics
	// ID is the caller's number for it.
	ID   int
	Name string
	// Classes has a number for each column. Sets of two columns can be combined if those are equal.
	Classes []int32
	// Cells are the lattice columns.
	Cells []int
	// Growing says that the relation is in the recursion being solved.
	Growing bool
	// RowsOnly says that no column can be read as sets.
	RowsOnly bool
}

// Statistics describe a relation's facts, and the tables and indexes that hold them.
type Statistics interface {
	// Len gives the number of facts, and ScanLength the rows that a scan of the main table visits.
	Len() int
	ScanLength() int
	// IsDistinct reports whether no fact is there twice.
	IsDistinct() bool
	// IsKey reports whether it is certain that no two facts agree on column.
	IsKey(column int) bool
	// Combinations estimates how many combinations of values some columns have.
	Combinations(columns core.Columns) float64
	// Fanout estimates how many facts agree with a random fact on some columns.
	Fanout(columns core.Columns) float64
	// Share estimates the part of the facts that have, in some columns, the values at those places.
	Share(columns core.Columns, values []core.Value) float64

	// SetColumn gives the column that the main table has as sets, or core.NoColumn.
	// Each table of a relation is known by that column.
	SetColumn() int
	HasLayout(setColumn int) bool
	// Indexes appends the keys of the indexes that a table has, or would have from the start.
	Indexes(setColumn int, keys []core.Columns) []core.Columns
	HasSorted(setColumn int, key core.Columns, column int) bool
	// Scanned gives the rows that have been scanned for want of an index on key.
	Scanned(key core.Columns) int
}

// Catalog gives meaning to the names in rules, and makes the relations that rewrites need.
type Catalog interface {
	Relation(declared *core.Relation) *Relation
	// Records gives the relation of all records with that many fields: each record, and then its fields.
	Records(fields int) *Relation
	// Auxiliary makes an empty, growing relation.
	Auxiliary(name string, classes []int32) *Relation
}

// keyColumns gives the columns that the rows hold, in the table that has setColumn as sets.
func (r *Relation) keyColumns(setColumn int) core.Columns {
	columns := core.AllColumns(len(r.Classes)) &^ core.Column(setColumn)
	for _, cell := range r.Cells {
		columns &^= core.Column(cell)
	}
	return columns
}

func (r *Relation) isCell(column int) bool { return slices.Contains(r.Cells, column) }

// width estimates the mean size of the sets that column would make.
func (r *Relation) width(column int) float64 {
	return max(float64(r.Len())/r.Combinations(r.keyColumns(column)), 1)
}
