// Package core is the checked program: what the front end makes of a source,
// and all that the evaluator knows of it. A program is never changed once it is
// built, so many solves may share it.
package core

import (
	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
)

// Value is a value of any type.
type Value = facts.Value

// Program is well typed, grounded and stratified.
type Program struct {
	Relations []*Relation
	Rules     []*Rule
}

// Relation is a declared relation.
type Relation struct {
	// Index is the relation's place in Program.Relations.
	Index    int
	Name     string
	Columns  []facts.Column
	Position diag.Position
	// Cells are the lattice columns, in ascending order. The other columns are
	// the key: the relation has one row for each key, and none where every
	// cell is at its lattice's bottom.
	Cells []Cell
	// Equivalence closes a binary relation under reflexivity, symmetry and transitivity.
	Equivalence bool
	// Choices are sets of columns. A row is refused if it agrees with an
	// earlier one on all columns of some set.
	Choices [][]int
	// SizeLimit, if not zero, ends the relation's recursion after the round in
	// which it reaches that many rows.
	SizeLimit int
}

// Cell is a lattice column.
type Cell struct {
	Column int
	// Join, if not nil, is the join of Var(0), the cell, and Var(1), a new
	// value; such a lattice has no bottom. Otherwise the column's type has a lattice.
	Join Expr
	// Widen, which may go with Join, widens from Var(0), the cell, to Var(1), the join.
	Widen Expr
	// Unchecked says that rules may use the cell's value in ways that are not monotone.
	Unchecked bool
}

// Rule derives its head wherever its body holds. A fact is a rule with no body.
type Rule struct {
	Head Atom
	// Body is a conjunction, in no significant order.
	Body []Literal
	// DominatedBy makes the rule a subsumption: it removes each row that
	// matches Head, if another row matches this atom of the same relation and
	// the body holds. Both atoms bind variables, and neither is in Body.
	DominatedBy *Atom
	// Variables names each Var, those within aggregates too.
	Variables []string
	Position  diag.Position
	// Text is the rule as its author wrote it.
	Text string
}
