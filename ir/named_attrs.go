package ir

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir/internal/spelling"
)

// NamedAttr is one entry of a dictionary.
type NamedAttr struct {
	Name  string
	Value *Attribute
}

// NamedAttrs is a dictionary. Those that ops and attributes hold are sorted by name.
type NamedAttrs []NamedAttr

// Get gives the value of a name, or nil.
func (d NamedAttrs) Get(name string) *Attribute {
	for _, entry := range d {
		if entry.Name == name {
			return entry.Value
		}
	}
	return nil
}

// With gives a sorted copy in which name has the value, or is absent if that is nil.
func (d NamedAttrs) With(name string, value *Attribute) NamedAttrs {
	return d.merge(make(NamedAttrs, 0, len(d)+1), NamedAttr{name, value})
}

// merge appends to an empty list the entries of d, changed as With says.
func (d NamedAttrs) merge(into NamedAttrs, changes ...NamedAttr) NamedAttrs {
	for _, old := range d {
		if !slices.ContainsFunc(changes, func(change NamedAttr) bool { return change.Name == old.Name }) {
			into = append(into, old)
		}
	}
	for _, change := range changes {
		if change.Value != nil {
			into = append(into, change)
		}
	}
	return into.sorted()
}

// Append adds the dictionary's text, with its braces, to out.
func (d NamedAttrs) Append(out []byte) []byte {
	out = append(out, '{')
	for i, entry := range d {
		out = spelling.AppendName(appendComma(out, i), entry.Name)
		if entry.Value.kind != UnitAttr {
			out = entry.Value.Append(append(out, " = "...))
		}
	}
	return append(out, '}')
}

func (d NamedAttrs) sorted() NamedAttrs {
	if len(d) > 1 {
		slices.SortStableFunc(d, func(a, b NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	}
	return d
}

func appendComma(out []byte, index int) []byte {
	if index > 0 {
		return append(out, ", "...)
	}
	return out
}
