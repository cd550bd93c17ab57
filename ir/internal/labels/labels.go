// Package labels finds values by names such as "%x" and "%12".
package labels

import (
	"iter"

	"github.com/affinity/affinity/ir"
)

// Table maps labels to values. Compilers number most values in order, and such
// labels index a slice, which is several times cheaper than hashing them.
type Table struct {
	numbered []*ir.Value
	others   map[string]*ir.Value
}

// number gives the number that a label spells in the usual way, or -1.
func number(label string) int {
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

// Get gives the value of a label, or nil.
func (t *Table) Get(label string) *ir.Value {
	if n := number(label); n >= 0 && n < len(t.numbered) && t.numbered[n] != nil {
		return t.numbered[n]
	}
	return t.others[label]
}

// Add gives a value to a label that has none.
func (t *Table) Add(label string, v *ir.Value) {
	const reach = 64 // past the end, so that a stray large number costs no memory
	if n := number(label); n >= 0 && n < len(t.numbered)+reach {
		for n >= len(t.numbered) {
			t.numbered = append(t.numbered, nil)
		}
		t.numbered[n] = v
		return
	}
	if t.others == nil {
		t.others = map[string]*ir.Value{}
	}
	t.others[label] = v
}

// Remove takes a label's value away.
func (t *Table) Remove(label string) {
	if n := number(label); n >= 0 && n < len(t.numbered) && t.numbered[n] != nil {
		t.numbered[n] = nil
	} else {
		delete(t.others, label)
	}
}

// Words visits, in no order, labels that may be more than a number.
func (t *Table) Words() iter.Seq[string] {
	return func(yield func(string) bool) {
		for label := range t.others {
			if !yield(label) {
				return
			}
		}
	}
}
