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
	changed := make(NamedAttrs, 0, len(d)+1)
	for _, entry := range d {
		if entry.Name != name {
			changed = append(changed, entry)
		}
	}
	if value != nil {
		changed = append(changed, NamedAttr{name, value})
	}
	return changed.sorted()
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
