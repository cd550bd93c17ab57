package ir

import (
	"math"
	"math/big"
	"slices"

	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/internal/floats"
)

// UnitAttr gives `unit`.
func (m *Module) UnitAttr() *Attribute { return m.internAttr(attrData{kind: UnitAttr}) }

// BoolAttr gives `true` or `false`.
func (m *Module) BoolAttr(value bool) *Attribute {
	return m.IntegerAttr(m.IntegerType(1), boolToInt(value))
}

// IntegerAttr gives an integer of an integer or index type, wrapped to its width.
func (m *Module) IntegerAttr(t *Type, value int64) *Attribute {
	if t.sign == Unsigned && t.number >= 64 && value < 0 {
		return m.BigIntegerAttr(t, big.NewInt(value))
	}
	return m.internAttr(attrData{kind: IntegerAttr, typ: t, number: wrap(t, value)})
}

func wrap(t *Type, value int64) int64 {
	if t.kind != IntegerType || t.number >= 64 {
		return value
	}
	spare := 64 - t.number
	if t.sign == Unsigned || t.IsInteger(1) {
		return int64(uint64(value) << spare >> spare)
	}
	if t.number == 0 {
		return 0
	}
	return value << spare >> spare
}

// BigIntegerAttr is IntegerAttr for values of any size.
func (m *Module) BigIntegerAttr(t *Type, value *big.Int) *Attribute {
	width := 64
	if t.kind == IntegerType {
		width = t.number
	}
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(width))
	wrapped := new(big.Int).Mod(value, modulus)
	low := new(big.Int).And(wrapped, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
	if t.sign != Unsigned && wrapped.BitLen() == width {
		wrapped.Sub(wrapped, modulus)
	}
	if wrapped.IsInt64() {
		return m.IntegerAttr(t, wrapped.Int64())
	}
	return m.internAttr(attrData{kind: IntegerAttr, typ: t, number: int64(low), text: wrapped.String()})
}

// FloatAttr gives a number of a float type, rounded to it.
func (m *Module) FloatAttr(t *Type, value float64) *Attribute {
	format, _ := floats.Named(t.name)
	value = format.Round(value)
	return m.floatAttr(t, value, format.Literal(value))
}

// FloatAttrOfBits gives the number of a float type that has a bit pattern.
func (m *Module) FloatAttrOfBits(t *Type, bits *big.Int) *Attribute {
	format, _ := floats.Named(t.name)
	value, exact := format.Decode(bits)
	if exact {
		return m.floatAttr(t, value, format.Literal(value))
	}
	return m.floatAttr(t, value, floats.Hex(bits))
}

func (m *Module) floatAttr(t *Type, value float64, literal string) *Attribute {
	return m.internAttr(attrData{kind: FloatAttr, typ: t, number: int64(math.Float64bits(value)), text: literal})
}

// StringAttr gives a string.
func (m *Module) StringAttr(value string) *Attribute { return m.TypedStringAttr(value, nil) }

// TypedStringAttr gives `"value" : t`.
func (m *Module) TypedStringAttr(value string, t *Type) *Attribute {
	return m.internAttr(attrData{kind: StringAttr, text: value, typ: unlessNone(t)})
}

func unlessNone(t *Type) *Type {
	if t.Kind() == NoneType {
		return nil
	}
	return t
}

// TypeAttr gives a type as an attribute.
func (m *Module) TypeAttr(t *Type) *Attribute { return m.internAttr(attrData{kind: TypeAttr, typ: t}) }

// SymbolRefAttr gives `@root::@nested`.
func (m *Module) SymbolRefAttr(root string, nested ...string) *Attribute {
	var elements []*Attribute
	for _, name := range nested {
		elements = append(elements, m.SymbolRefAttr(name))
	}
	return m.internAttr(attrData{kind: SymbolRefAttr, text: root, parts: attrParts{elements: elements}})
}

// ArrayAttr gives `[elements]`.
func (m *Module) ArrayAttr(elements []*Attribute) *Attribute {
	return m.internAttr(attrData{kind: ArrayAttr, parts: attrParts{elements: elements}})
}

// IntegerArrayAttr gives `[values]`, each of type t.
func (m *Module) IntegerArrayAttr(t *Type, values []int64) *Attribute {
	elements := make([]*Attribute, len(values))
	for i, value := range values {
		elements[i] = m.IntegerAttr(t, value)
	}
	return m.ArrayAttr(elements)
}

// DictionaryAttr gives `{entries}`, which may be in any order.
func (m *Module) DictionaryAttr(entries NamedAttrs) *Attribute {
	return m.internAttr(attrData{kind: DictionaryAttr, parts: attrParts{entries: slices.Clone(entries).sorted()}})
}

// DenseArrayAttr gives `array<element: values>` for an integer type of at most 64 bits.
func (m *Module) DenseArrayAttr(element *Type, values []int64) *Attribute {
	return m.internAttr(attrData{kind: DenseArrayAttr, typ: element, parts: attrParts{ints: values}})
}

// DenseArrayAttrOf gives `array<element: values>` for floats or wider integers.
func (m *Module) DenseArrayAttrOf(element *Type, values []*Attribute) *Attribute {
	return m.internAttr(attrData{kind: DenseArrayAttr, typ: element, parts: attrParts{elements: values}})
}

// ElementsAttr gives `dense<body> : t`, or the like for the kinds
// SparseElementsAttr and DenseResourceAttr. The body is kept as it is.
func (m *Module) ElementsAttr(kind AttrKind, t *Type, body string) *Attribute {
	return m.internAttr(attrData{kind: kind, typ: t, text: body})
}

// AffineMapAttr gives `affine_map<value>`.
func (m *Module) AffineMapAttr(value affine.Map) *Attribute {
	value.Results = slices.Clone(value.Results)
	return m.internAttr(attrData{kind: AffineMapAttr, text: value.String(), parts: attrParts{affine: &affineData{asMap: value}}})
}

// IntegerSetAttr gives `affine_set<value>`.
func (m *Module) IntegerSetAttr(value affine.Set) *Attribute {
	value.Constraints = slices.Clone(value.Constraints)
	return m.internAttr(attrData{kind: IntegerSetAttr, text: value.String(), parts: attrParts{affine: &affineData{asSet: value}}})
}

// StridedLayoutAttr gives `strided<[strides], offset: offset>`.
func (m *Module) StridedLayoutAttr(strides []int64, offset int64) *Attribute {
	return m.internAttr(attrData{kind: StridedLayoutAttr, number: offset, parts: attrParts{ints: strides}})
}

// DistinctAttr gives `distinct[id]<value>`.
func (m *Module) DistinctAttr(id int64, value *Attribute) *Attribute {
	return m.internAttr(attrData{kind: DistinctAttr, number: id, parts: attrParts{elements: []*Attribute{value}}})
}

// DialectAttr gives `#name` followed by body, which as a rule is "" or in angle brackets,
// and by `: t` unless t is nil. Name, body and t identify the attribute; params
// describe the body to readers.
func (m *Module) DialectAttr(name, body string, t *Type, params ...Param) *Attribute {
	return m.internAttr(attrData{kind: DialectAttr, text: body, typ: unlessNone(t), parts: attrParts{name: name, params: params}})
}
