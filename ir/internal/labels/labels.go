// Package labels is the symbol table of SSA values, for the parser and the printer.
// A label is a value's name in the text, such as "%x" or "%12". [Table] is all there is to read.
package labels

import (
	"iter"

	"github.com/affinity/affinity/ir"
)

// Table maps labels to values. Compilers number most values in order, and such
// labels index a slice, which is several times cheaper than hashing them.
type Table struct {
	pages []*[pageSize]Cell // of the numbers from firstPage*pageSize up
	// firstPage is that of the first number to come, since a part of a text may start at any.
	firstPage int
	others    map[string]*Cell
	// hasSparseNumbers says that others has a numbered label, which was far past the pages when it came.
	hasSparseNumbers bool
	// spare holds cells that were allocated together, and are not yet in use.
	spare []Cell
}

const pageSize = 64

// Cell holds the value of one label, or nil. It outlives scopes, so that ending
// one takes no look-up.
type Cell struct{ Value *ir.Value }

// Number gives the number that a label spells in the usual way, or -1.
func Number(label string) int {
	if len(label) < 2 || len(label) > 9 || label[1] == '0' && len(label) > 2 {
		return -1
	}
	n := 0
	for i := 1; i < len(label); i++ {
		digit := label[i] - '0'
		if digit > 9 {
			return -1
		}
		n = n*10 + int(digit)
	}
	return n
}

func (t *Table) find(label string) *Cell {
	n := Number(label)
	if n < 0 || t.hasSparseNumbers {
		if cell := t.others[label]; cell != nil || n < 0 {
			return cell
		}
	}
	page := n/pageSize - t.firstPage
	if page < 0 || page >= len(t.pages) {
		return nil
	}
	return &t.pages[page][n%pageSize]
}

// Get gives the value of a label, or nil.
func (t *Table) Get(label string) *ir.Value {
	if cell := t.find(label); cell != nil {
		return cell.Value
	}
	return nil
}

// Cell gives the cell of a label, which it makes if need be.
func (t *Table) Cell(label string) *Cell {
	cell := t.find(label)
	if cell != nil {
		return cell
	}
	n := Number(label)
	if n >= 0 && len(t.pages) == 0 {
		t.firstPage = n / pageSize
	}
	if n >= 0 && n/pageSize == t.firstPage+len(t.pages) { // no further, so that a stray large number costs no memory
		t.pages = append(t.pages, new([pageSize]Cell))
		return &t.pages[len(t.pages)-1][n%pageSize]
	}
	if len(t.spare) == 0 {
		t.spare = make([]Cell, pageSize)
	}
	cell = &t.spare[0]
	t.spare = t.spare[1:]
	t.hasSparseNumbers = t.hasSparseNumbers || n >= 0
	if t.others == nil {
		t.others = map[string]*Cell{}
	}
	t.others[label] = cell
	return cell
}

// Words visits, in no order, the labels with values that may be more than a number.
func (t *Table) Words() iter.Seq[string] {
	return func(yield func(string) bool) {
		for label, cell := range t.others {
			if cell.Value != nil && !yield(label) {
				return
			}
		}
	}
}
