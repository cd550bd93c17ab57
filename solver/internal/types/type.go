// Package types resolves type declarations, and relates the types to one another.
//
// Subtypes form a tree under each primitive type, in which siblings share no
// value. A union is a set of nodes of one such tree.
package types

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// Kinds is a set of the kinds of value, between which no value can pass.
type Kinds uint16

// The kinds. The first six are in the order of facts.Kind.
const (
	Number Kinds = 1 << iota
	Unsigned
	Float
	Symbol
	Record
	Variant
	Set
	MustSet
	Interval
	Foreign // an element of a lattice written in Go

	Numeric = Number | Unsigned | Float
	Ordered = Numeric | Symbol
	Sets    = Set | MustSet
	Opaque  = Sets | Interval | Foreign
	Any     = Foreign<<1 - 1
)

var kindNames = [...]string{
	"a number", "an unsigned", "a float", "a symbol", "a record", "a branch",
	"a set", "a must_set", "an interval", "a lattice element",
}

// KindOf gives the kind of a representation other than facts.Lattice.
func KindOf(kind facts.Kind) Kinds { return 1 << kind }

// First gives the first kind of the set, which is the default among them.
func (k Kinds) First() Kinds { return k & -k }

// Stored gives the representation of the set's first kind.
func (k Kinds) Stored() facts.Kind {
	return min(facts.Kind(bits.TrailingZeros16(uint16(k))), facts.Lattice)
}

func (k Kinds) String() string {
	if k == Numeric {
		return "a number"
	}
	var names []string
	for i, name := range kindNames {
		if k&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

// Order says how the values that meet in a column are joined.
type Order uint8

// The orders.
const (
	NotLattice Order = iota
	Own              // by the lattice that the values belong to: sets, intervals, Go's
	Flat             // different values give top
	Least            // min<T>
	Greatest         // max<T>
	Declared         // by a .lattice
)

// Type is a resolved type. An alias is the same Type under another name.
type Type struct {
	facts.Type
	Kinds Kinds // exactly one
	Order Order
	// Element is what a lattice is over.
	Element *Type
	// Lattice goes with the order Declared.
	Lattice *syntax.LatticeDecl
	// FieldTypes are a record's.
	FieldTypes []*Type

	parent  *Type
	members []*Type // a union's, none of them a union; otherwise the type itself
}

// Branch is a constructor of an algebraic type.
type Branch struct {
	Of         *Type
	Index      int
	FieldTypes []*Type
	pos        syntax.Pos
}

func newType(name string, kind Kinds) *Type {
	t := &Type{Type: facts.Type{Name: name, Kind: kind.Stored()}, Kinds: kind}
	t.members = []*Type{t}
	return t
}

// Value gives the type that a rule sees in a column of type t.
func (t *Type) Value() *Type {
	if t.Order > Own {
		return t.Element
	}
	return t
}

// Stored gives the type of what a column of type t holds.
func (t *Type) Stored() *facts.Type {
	if t.Order == Flat {
		return &t.Type
	}
	return &t.Value().Type
}

// Root gives the primitive or other type that t refines, at the top of its tree.
func (t *Type) Root() *Type {
	root := t.members[0]
	for root.parent != nil {
		root = root.parent
	}
	return root
}

// Within reports whether every value of t is one of other.
func (t *Type) Within(other *Type) bool {
	return t == other || !slices.ContainsFunc(t.members, func(member *Type) bool { return !member.under(other) })
}

func (t *Type) under(other *Type) bool {
	for ; t != nil; t = t.parent {
		if slices.Contains(other.members, t) {
			return true
		}
	}
	return false
}

// Meet gives the type of the values that a and b share, or nil if there are none.
func Meet(a, b *Type) *Type {
	switch {
	case a.Within(b):
		return a
	case b.Within(a):
		return b
	}
	var shared []*Type
	var names []string
	for _, member := range slices.Concat(a.members, b.members) {
		if member.under(a) && member.under(b) && !slices.Contains(shared, member) {
			shared = append(shared, member)
			names = append(names, member.Name)
		}
	}
	switch len(shared) {
	case 0:
		return nil
	case 1:
		return shared[0]
	}
	return newUnion(strings.Join(names, " | "), shared)
}

func newUnion(name string, members []*Type) *Type {
	union := newType(name, members[0].Kinds)
	union.members = members
	union.Base = &union.Root().Type
	return union
}
