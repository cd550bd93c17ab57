package ir

import (
	"strconv"

	"github.com/affinity/affinity/ir/internal/spelling"
)

// The forms of location.
const (
	unknownLoc = iota
	fileLoc
	nameLoc
	callSiteLoc
	fusedLoc
)

// UnknownLoc gives `loc(unknown)`.
func (m *Module) UnknownLoc() *Attribute { return m.internAttr(attrData{kind: LocationAttr}) }

// FileLoc gives a place in a file. The numbers are a line; a line and a column;
// those and an end column; or a line, a column, an end line and an end column.
func (m *Module) FileLoc(file string, numbers ...int64) *Attribute {
	return m.internAttr(attrData{kind: LocationAttr, number: fileLoc, text: file, parts: attrParts{ints: numbers}})
}

// NameLoc gives `loc("name"(child))`. The child may be nil.
func (m *Module) NameLoc(name string, child *Attribute) *Attribute {
	data := attrData{kind: LocationAttr, number: nameLoc, text: name}
	if child != nil && child != m.UnknownLoc() {
		data.parts.elements = []*Attribute{child}
	}
	return m.internAttr(data)
}

// CallSiteLoc gives `loc(callsite(callee at caller))`.
func (m *Module) CallSiteLoc(callee, caller *Attribute) *Attribute {
	return m.internAttr(attrData{kind: LocationAttr, number: callSiteLoc, parts: attrParts{elements: []*Attribute{callee, caller}}})
}

// FusedLoc gives `loc(fused<metadata>[parts])`. The metadata may be nil.
func (m *Module) FusedLoc(metadata *Attribute, parts []*Attribute) *Attribute {
	data := attrData{kind: LocationAttr, number: fusedLoc, parts: attrParts{elements: parts}}
	if metadata != nil {
		data.parts.entries = NamedAttrs{{"metadata", metadata}}
	}
	return m.internAttr(data)
}

// appendLocation adds what is inside `loc(...)`.
func (a *Attribute) appendLocation(out []byte) []byte {
	if a.kind != LocationAttr {
		return a.Append(out)
	}
	switch a.number {
	case fileLoc:
		out = spelling.AppendString(out, a.text)
		for i, number := range a.ints {
			if i == 2 {
				out = append(out, " to "...)
			}
			if i != 2 || len(a.ints) == 3 {
				out = append(out, ':')
			}
			out = strconv.AppendInt(out, number, 10)
		}
		return out
	case nameLoc:
		out = spelling.AppendString(out, a.text)
		if len(a.elements) > 0 {
			out = append(a.elements[0].appendLocation(append(out, '(')), ')')
		}
		return out
	case callSiteLoc:
		out = a.elements[0].appendLocation(append(out, "callsite("...))
		return append(a.elements[1].appendLocation(append(out, " at "...)), ')')
	case fusedLoc:
		out = append(out, "fused"...)
		if len(a.entries) > 0 {
			out = append(a.entries[0].Value.Append(append(out, '<')), '>')
		}
		out = append(out, '[')
		for i, part := range a.elements {
			out = part.appendLocation(appendComma(out, i))
		}
		return append(out, ']')
	default:
		return append(out, "unknown"...)
	}
}
