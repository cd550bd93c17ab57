package ir

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir/internal/spelling"
)

// Texts longer than this are written afresh each time, not held twice.
const maxCachedText = 1 << 12

// String gives the type as MLIR prints it.
func (t *Type) String() string {
	if t == nil {
		return "<<NULL TYPE>>"
	}
	return t.cache.get(t.appendText)
}

// Append adds the type's text to out.
func (t *Type) Append(out []byte) []byte {
	if t.TextSize() > maxCachedText {
		return t.appendText(out)
	}
	return append(out, t.String()...)
}

func (t *Type) appendText(out []byte) []byte {
	switch t.kind {
	case IntegerType:
		out = append(out, [...]string{Signless: "i", Signed: "si", Unsigned: "ui"}[t.sign]...)
		return strconv.AppendInt(out, int64(t.number), 10)
	case ComplexType:
		return append(t.element.Append(append(out, "complex<"...)), '>')
	case TupleType:
		return append(appendTypes(append(out, "tuple<"...), t.members), '>')
	case FunctionType:
		out = append(appendTypes(append(out, '('), t.Inputs()), ") -> "...)
		if results := t.Results(); len(results) == 1 && results[0].kind != FunctionType {
			return results[0].Append(out)
		}
		return append(appendTypes(append(out, '('), t.Results()), ')')
	case VectorType, TensorType, MemRefType:
		return t.appendShaped(out)
	case DialectType:
		return appendDialectSymbol(append(out, '!'), t.name, t.body)
	default:
		return append(out, t.name...)
	}
}

func (t *Type) appendShaped(out []byte) []byte {
	out = append(append(out, t.name...), '<')
	if t.number == unranked {
		out = append(out, "*x"...)
	}
	for i, size := range t.shape {
		if i < len(t.scalable) && t.scalable[i] {
			out = append(appendSize(append(out, '['), size), "]x"...)
		} else {
			out = append(appendSize(out, size), 'x')
		}
	}
	out = t.element.Append(out)
	if t.layout != nil {
		out = t.layout.Append(append(out, ", "...))
	}
	if t.space != nil {
		out = t.space.AppendShort(append(out, ", "...))
	}
	return append(out, '>')
}

func appendTypes(out []byte, types []*Type) []byte {
	for i, t := range types {
		out = t.Append(appendComma(out, i))
	}
	return out
}

func appendSize(out []byte, size int64) []byte {
	if size == Dynamic {
		return append(out, '?')
	}
	return strconv.AppendInt(out, size, 10)
}

// String gives the attribute as MLIR prints it, with its type.
func (a *Attribute) String() string {
	if a == nil {
		return "<<NULL ATTRIBUTE>>"
	}
	return a.cache.get(a.appendText)
}

// Append adds the attribute's text to out.
func (a *Attribute) Append(out []byte) []byte {
	if kind := a.Kind(); kind == StringAttr || kind == SymbolRefAttr || a.TextSize() > maxCachedText {
		return a.appendText(out)
	}
	return append(out, a.String()...)
}

// AppendShort is Append without the type of an i64 or f64 number, as in an array.
func (a *Attribute) AppendShort(out []byte) []byte {
	if a.kind == IntegerAttr && a.typ.IsInteger(64) ||
		a.kind == FloatAttr && a.typ.name == "f64" && !strings.HasPrefix(a.text, "0x") {
		return a.AppendValue(out)
	}
	return a.Append(out)
}

func (a *Attribute) appendText(out []byte) []byte {
	out = a.AppendValue(out)
	if a.typ == nil || a.kind == TypeAttr || a.kind == DenseArrayAttr || a.kind == IntegerAttr && a.typ.IsInteger(1) {
		return out
	}
	return a.typ.Append(append(out, " : "...))
}

// AppendValue is Append without the trailing `: type`.
func (a *Attribute) AppendValue(out []byte) []byte {
	switch a.kind {
	case IntegerAttr:
		if a.text != "" {
			return append(out, a.text...)
		}
		return appendInteger(out, a.typ, a.number)
	case FloatAttr:
		return append(out, a.text...)
	case StringAttr:
		return spelling.AppendString(out, a.text)
	case TypeAttr:
		return a.typ.Append(out)
	case SymbolRefAttr:
		out = spelling.AppendName(append(out, '@'), a.text)
		for _, nested := range a.elements {
			out = nested.Append(append(out, "::"...))
		}
		return out
	case ArrayAttr:
		out = append(out, '[')
		for i, element := range a.elements {
			out = element.AppendShort(appendComma(out, i))
		}
		return append(out, ']')
	case DictionaryAttr:
		return a.entries.Append(out)
	case DenseArrayAttr:
		return a.appendDenseArray(out)
	case DenseElementsAttr, SparseElementsAttr, DenseResourceAttr, AffineMapAttr, IntegerSetAttr:
		return append(append(append(append(out, a.Name()...), '<'), a.text...), '>')
	case StridedLayoutAttr:
		return a.appendStrided(out)
	case DistinctAttr:
		out = append(strconv.AppendUint(append(out, "distinct["...), uint64(a.number), 10), "]<"...)
		if a.elements[0].kind != UnitAttr {
			out = a.elements[0].Append(out)
		}
		return append(out, '>')
	case LocationAttr:
		return append(a.appendLocation(append(out, "loc("...)), ')')
	case DialectAttr:
		return appendDialectSymbol(append(out, '#'), a.name, a.text)
	default:
		return append(out, "unit"...)
	}
}

// appendDialectSymbol writes `dialect.name<body>`. A body without angle brackets
// needs the long form, `dialect<name{body}>`.
func appendDialectSymbol(out []byte, name, body string) []byte {
	if body == "" || body[0] == '<' {
		return append(append(out, name...), body...)
	}
	owner, mnemonic, _ := strings.Cut(name, ".")
	out = append(append(out, owner...), '<')
	return append(append(append(out, mnemonic...), body...), '>')
}

func appendInteger(out []byte, t *Type, value int64) []byte {
	switch {
	case t.IsInteger(1):
		return strconv.AppendBool(out, value != 0)
	case t.sign == Unsigned:
		return strconv.AppendUint(out, uint64(value), 10)
	default:
		return strconv.AppendInt(out, value, 10)
	}
}

func (a *Attribute) appendDenseArray(out []byte) []byte {
	out = a.typ.Append(append(out, "array<"...))
	if len(a.ints)+len(a.elements) > 0 {
		out = append(out, ": "...)
	}
	for i, value := range a.ints {
		out = appendInteger(appendComma(out, i), a.typ, value)
	}
	for i, element := range a.elements {
		out = element.AppendValue(appendComma(out, i))
	}
	return append(out, '>')
}

func (a *Attribute) appendStrided(out []byte) []byte {
	out = append(out, "strided<["...)
	for i, stride := range a.ints {
		out = appendSize(appendComma(out, i), stride)
	}
	out = append(out, ']')
	if a.number != 0 {
		out = appendSize(append(out, ", offset: "...), a.number)
	}
	return append(out, '>')
}
