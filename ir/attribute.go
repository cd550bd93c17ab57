package ir

import (
	"math"
	"math/big"

	"github.com/affinity/affinity/ir/affine"
)

// AttrKind tells the builtin attributes apart.
type AttrKind uint8

// The kinds of attribute. The zero kind is that of a nil attribute.
const (
	UnitAttr    AttrKind = iota + 1
	IntegerAttr          // true and false too, of type i1
	FloatAttr
	StringAttr
	TypeAttr
	SymbolRefAttr
	ArrayAttr
	DictionaryAttr
	DenseArrayAttr
	DenseElementsAttr
	SparseElementsAttr
	DenseResourceAttr
	AffineMapAttr
	IntegerSetAttr
	StridedLayoutAttr
	DistinctAttr
	LocationAttr
	DialectAttr
)

var attrKindNames = [...]string{
	UnitAttr: "unit", IntegerAttr: "integer", FloatAttr: "float", StringAttr: "string",
	TypeAttr: "type", SymbolRefAttr: "symbol_ref", ArrayAttr: "array", DictionaryAttr: "dictionary",
	DenseArrayAttr: "dense_array", DenseElementsAttr: "dense", SparseElementsAttr: "sparse",
	DenseResourceAttr: "dense_resource", AffineMapAttr: "affine_map", IntegerSetAttr: "affine_set",
	StridedLayoutAttr: "strided", DistinctAttr: "distinct", LocationAttr: "loc",
}

// Attribute is an interned attribute. A method that does not apply to the
// attribute's kind gives a zero value, and those that read a value accept nil.
type Attribute struct {
	kind AttrKind
	id   uint32
	// number is an integer's low bits, a float's as a float64, a layout's
	// offset, a distinct attribute's id or the form of a location.
	number int64
	// text is a string, a root symbol, a body, or the literal of a float or a wide integer.
	text string
	typ  *Type
	*attrParts
	size  int64
	cache textCache
}

// attrParts is what scalars and plain symbols lack. A model has many of those.
type attrParts struct {
	name     string
	ints     []int64
	elements []*Attribute
	entries  NamedAttrs
	params   []Param
	affine   *affineData
}

// attrData describes an attribute to intern, in the terms of Attribute.
type attrData struct {
	kind   AttrKind
	number int64
	text   string
	typ    *Type
	parts  attrParts
}

type affineData struct {
	asMap affine.Map
	asSet affine.Set
}

var blankAttr = Attribute{attrParts: &attrParts{}}

// as gives the attribute if it is of a kind, and a blank one otherwise.
func (a *Attribute) as(kind AttrKind) *Attribute {
	if a.Kind() != kind {
		return &blankAttr
	}
	return a
}

// ID numbers the attribute within its module.
func (a *Attribute) ID() uint32 { return a.id }

// Kind gives the attribute's kind, or 0 if a is nil.
func (a *Attribute) Kind() AttrKind {
	if a == nil {
		return 0
	}
	return a.kind
}

// Name gives the attribute without its parameters: "integer", "array",
// "affine_map", "hal.device.promise".
func (a *Attribute) Name() string {
	if a.kind == DialectAttr {
		return a.name
	}
	return attrKindNames[a.kind]
}

// Type gives the type of a typed attribute, the value of a type attribute, or
// the element type of a dense array. Otherwise it is nil.
func (a *Attribute) Type() *Type {
	if a == nil {
		return nil
	}
	return a.typ
}

// Int gives an integer's value, or its low 64 bits. True is 1.
func (a *Attribute) Int() int64 { return a.as(IntegerAttr).number }

// BigInt gives an integer's value at any width.
func (a *Attribute) BigInt() *big.Int {
	if wide, ok := new(big.Int).SetString(a.as(IntegerAttr).text, 10); ok {
		return wide
	}
	return big.NewInt(a.Int())
}

// Float gives a float's value, to the precision of a float64.
func (a *Attribute) Float() float64 { return math.Float64frombits(uint64(a.as(FloatAttr).number)) }

// Str gives a string's value without quotes or escapes, or the root name of a
// symbol reference.
func (a *Attribute) Str() string {
	if a.Kind() == SymbolRefAttr {
		return a.text
	}
	return a.as(StringAttr).text
}

// Symbols gives the names of a symbol reference: a and b for `@a::@b`.
func (a *Attribute) Symbols() []string {
	if a.Kind() != SymbolRefAttr {
		return nil
	}
	names := []string{a.text}
	for _, nested := range a.elements {
		names = append(names, nested.text)
	}
	return names
}

// Elements gives the members of an array or of a dense array of floats.
func (a *Attribute) Elements() []*Attribute {
	if a.Kind() == DenseArrayAttr {
		return a.elements
	}
	return a.as(ArrayAttr).elements
}

// Ints gives the members of a dense array of integers or of an array of
// integers, or the strides of a layout.
func (a *Attribute) Ints() []int64 {
	switch a.Kind() {
	case DenseArrayAttr, StridedLayoutAttr:
		return a.ints
	case ArrayAttr:
		ints := make([]int64, len(a.elements))
		for i, element := range a.elements {
			if element.kind != IntegerAttr {
				return nil
			}
			ints[i] = element.number
		}
		return ints
	default:
		return nil
	}
}

// LayoutOffset gives the offset of a strided layout.
func (a *Attribute) LayoutOffset() int64 { return a.as(StridedLayoutAttr).number }

// Entries gives the members of a dictionary.
func (a *Attribute) Entries() NamedAttrs { return a.as(DictionaryAttr).entries }

// AffineMap gives the value of an affine map.
func (a *Attribute) AffineMap() affine.Map {
	if a.Kind() != AffineMapAttr {
		return affine.Map{}
	}
	return a.affine.asMap
}

// IntegerSet gives the value of an integer set.
func (a *Attribute) IntegerSet() affine.Set {
	if a.Kind() != IntegerSetAttr {
		return affine.Set{}
	}
	return a.affine.asSet
}

// Body gives what follows the name of a dialect attribute, such as "<@a>"; or,
// undecoded, what is between the angle brackets of dense, sparse or resource elements.
func (a *Attribute) Body() string {
	switch a.Kind() {
	case DialectAttr, DenseElementsAttr, SparseElementsAttr, DenseResourceAttr:
		return a.text
	default:
		return ""
	}
}
