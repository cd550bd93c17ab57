package facts

import "github.com/affinity/affinity/lattice"

// Value is one field of a row. Its column's Kind says how to read it.
type Value = uint64

// Kind is the representation of a type's values.
type Kind uint8

// The kinds of value.
const (
	Number   Kind = iota // an int64
	Unsigned             // a uint64
	Float                // the bits of a float64
	Symbol               // an id from the database's Symbols
	Record               // an id from the database's Records, or Nil
	Variant              // a record of a branch's index, then that branch's fields
	Lattice              // an element of the database's instance of the type's lattice
)

// Type is a declared type. Types are compared by address, and a record or a
// variant may refer to itself.
type Type struct {
	Name string
	Kind Kind
	// Base is the type that this one is a subtype of, if any.
	Base *Type
	// Fields are a Record's.
	Fields []Column
	// Branches are a Variant's.
	Branches []Branch
	// Member is the type that a Lattice is over, if any.
	Member *Type
	// NewLattice makes a database's instance of a Lattice.
	NewLattice func() lattice.Lattice
}

// Column is a column of a relation, or a field of a record or a branch.
type Column struct {
	Name string
	Type *Type
}

// Branch is one alternative of an algebraic type.
type Branch struct {
	Name   string
	Fields []Column
}
