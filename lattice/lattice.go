// Package lattice defines the values that a relation's lattice columns hold,
// and how two of them are joined. It knows nothing of rules or propagation.
//
// Start with [Lattice], which is all that a lattice of your own must implement. Each
// other file is a built-in one: [Sets] under union, [DualSets] under intersection,
// [Flat] for constant propagation, and [Intervals]. An element is one word, and equal
// elements are equal words, so the solver sees a change with one comparison. A large
// element is therefore interned, and its word is an index into a table.
package lattice

// Value is an element of a lattice, or a member of a set, as one word. An
// element too large for a word is a handle into its lattice's own table.
type Value = uint64

// Lattice is a join-semilattice. Equal elements must be equal Values.
//
// Each database makes its own instance and calls it from one goroutine at a
// time, so an instance may keep tables without locks.
type Lattice interface {
	// Bottom is the least element. A cell that holds it is absent.
	Bottom() Value
	// Join gives the least element that is at or above both a and b.
	Join(a, b Value) Value
	// Format spells v. A lattice over another type spells its members with member.
	Format(v Value, member func(Value) string) string
}

// Widener is a Lattice with infinite ascending chains. Once a cell has grown
// several times within a recursion, the solver widens it instead.
type Widener interface {
	Lattice
	// Widen gives an element at or above next, which is above previous, such
	// that any sequence of widenings ends.
	Widen(previous, next Value) Value
}

// Table gives handles to elements that do not fit in a word. Handles count up
// from zero, so a lattice that adds its bottom first can use 0 for it. The
// zero Table is empty and ready.
type Table[T comparable] struct {
	handles  map[T]Value
	elements []T
}

// Handle gives the one handle of element.
func (t *Table[T]) Handle(element T) Value {
	handle, ok := t.handles[element]
	if !ok {
		if t.handles == nil {
			t.handles = map[T]Value{}
		}
		handle = Value(len(t.elements))
		t.handles[element] = handle
		t.elements = append(t.elements, element)
	}
	return handle
}

// Element gives the element that handle stands for.
func (t *Table[T]) Element(handle Value) T { return t.elements[handle] }
