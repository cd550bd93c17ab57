package bytecode

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// The codes of the builtin attributes.
const (
	arrayCode = iota
	dictionaryCode
	stringCode
	typedStringCode
	flatSymbolCode
	symbolCode
	typeCode
	unitCode
	integerCode
	floatCode
	callSiteLocCode
	fileLocCode
	fusedLocCode
	fusedLocWithMetadataCode
	nameLocCode
	unknownLocCode
	denseResourceCode
	denseArrayCode
	denseNumbersCode
	denseStringsCode
	sparseCode
	distinctCode
	rangeLocCode
)

func (d decoder) builtinAttr() *ir.Attribute {
	m := d.module
	switch code := d.uint(); code {
	case arrayCode:
		return m.ArrayAttr(list(d.cursor, d.attr))
	case dictionaryCode:
		return d.dictionary()
	case stringCode:
		return m.StringAttr(d.ownString())
	case typedStringCode:
		return m.TypedStringAttr(d.ownString(), d.typ())
	case flatSymbolCode:
		return m.SymbolRefAttr(d.name())
	case symbolCode:
		return m.SymbolRefAttr(d.name(), list(d.cursor, d.nestedSymbol)...)
	case typeCode:
		return m.TypeAttr(d.typ())
	case unitCode:
		return m.UnitAttr()
	case integerCode, floatCode:
		t := d.typ()
		return d.number(t, d.bitPattern(d.widthOf(t)))
	case callSiteLocCode:
		return m.CallSiteLoc(d.location(), d.location())
	case fileLocCode:
		return m.FileLoc(d.name(), d.coordinate(), d.coordinate())
	case fusedLocCode:
		return m.FusedLoc(nil, list(d.cursor, d.location))
	case fusedLocWithMetadataCode:
		parts := list(d.cursor, d.location)
		return m.FusedLoc(d.attr(), parts)
	case nameLocCode:
		return m.NameLoc(d.name(), d.location())
	case unknownLocCode:
		return m.UnknownLoc()
	case rangeLocCode:
		return d.rangeLoc()
	case denseResourceCode:
		t := d.typeText()
		key := *item(d.cursor, d.resourceKeys, d.uint(), "resource")
		d.charge(int64(len(key)))
		return d.parseAttr("dense_resource<" + string(spelling.AppendName(nil, key)) + "> : " + t)
	case denseArrayCode:
		return d.denseArray()
	case denseNumbersCode:
		return d.denseNumbers()
	case denseStringsCode:
		return d.denseStrings()
	case sparseCode:
		return d.sparse()
	case distinctCode:
		return m.DistinctAttr(d.nextDistinct(), d.attr())
	default:
		panic(d.unknownCode("builtin", "attribute", code))
	}
}

// ownString reads a string for an attribute to hold.
func (d decoder) ownString() string {
	text := d.string()
	d.charge(int64(len(text)))
	return text
}

// name reads a reference to a string attribute.
func (d decoder) name() string {
	text := d.attrOf(ir.StringAttr, "a name").Str()
	d.charge(int64(len(text)))
	return text
}

func (d decoder) nestedSymbol() string {
	text := d.attrOf(ir.SymbolRefAttr, "a symbol").Str()
	d.charge(int64(len(text)))
	return text
}

func (d decoder) location() *ir.Attribute {
	a := d.attr()
	if kind := a.Kind(); kind != ir.LocationAttr && kind != ir.DialectAttr {
		d.failf("found a %s attribute where a location belongs", a.Name())
	}
	return a
}

func (d decoder) coordinate() int64 { return int64(uint32(d.uint())) }

func (d decoder) rangeLoc() *ir.Attribute {
	file := d.name()
	numbers := list(d.cursor, d.coordinate)
	if len(numbers) > 4 {
		d.failf("a location has %d numbers", len(numbers))
	}
	if len(numbers) == 0 {
		numbers = []int64{0, 0}
	}
	return d.module.FileLoc(file, numbers...)
}

func (d decoder) dictionary() *ir.Attribute {
	dictionary := d.module.DictionaryAttr(list(d.cursor, func() ir.NamedAttr {
		return ir.NamedAttr{Name: d.name(), Value: d.attr()}
	}))
	previous := ""
	for _, entry := range dictionary.Entries() {
		if entry.Name == previous {
			d.failf("the key %q of a dictionary is empty or occurs twice", entry.Name)
		}
		previous = entry.Name
	}
	return dictionary
}

// widthOf gives the bits that a number of a type is stored in.
func (d decoder) widthOf(t *ir.Type) int {
	switch t.Kind() {
	case ir.IndexType:
		return 64
	case ir.IntegerType, ir.FloatType:
		return t.Width()
	default:
		d.failf("found a number whose type is a %s", t.Name())
		return 0
	}
}

// number gives the integer or float of a type that has a bit pattern.
func (d decoder) number(t *ir.Type, pattern *big.Int) *ir.Attribute {
	width := d.widthOf(t)
	if pattern.BitLen() > width {
		pattern.Mod(pattern, new(big.Int).Lsh(big.NewInt(1), uint(width)))
	}
	switch {
	case t.Kind() == ir.FloatType:
		return d.module.FloatAttrOfBits(t, pattern)
	case width <= 64:
		return d.module.IntegerAttr(t, int64(pattern.Uint64()))
	default:
		d.charge(int64(width))
		return d.module.BigIntegerAttr(t, pattern)
	}
}

// The codes of the builtin types.
const (
	integerTypeCode = iota
	indexTypeCode
	functionTypeCode
	bf16Code
	f16Code
	f32Code
	f64Code
	f80Code
	f128Code
	complexCode
	memrefCode
	memrefWithSpaceCode
	noneCode
	tensorCode
	tensorWithEncodingCode
	tupleCode
	unrankedMemrefCode
	unrankedMemrefWithSpaceCode
	unrankedTensorCode
	vectorCode
	scalableVectorCode
	firstNarrowFloatCode
)

// narrowFloats have codes since MLIR 23, in this order. Before, they were stored as text.
var narrowFloats = [...]string{
	"tf32", "f8E5M2", "f8E4M3", "f8E4M3FN", "f8E5M2FNUZ", "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f8E3M4",
	"f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E8M0FNU",
}

func (d decoder) builtinType() string {
	switch code := d.uint(); code {
	case integerTypeCode:
		widthAndSign := d.uint()
		return *item(d.cursor, []string{"i", "si", "ui"}, widthAndSign&3, "signedness") + strconv.FormatUint(widthAndSign>>2, 10)
	case indexTypeCode:
		return "index"
	case functionTypeCode:
		return "(" + d.listText(d.typeText) + ") -> (" + d.listText(d.typeText) + ")"
	case bf16Code, f16Code, f32Code, f64Code, f80Code, f128Code:
		return []string{"bf16", "f16", "f32", "f64", "f80", "f128"}[code-bf16Code]
	case complexCode:
		return "complex<" + d.typeText() + ">"
	case memrefCode:
		return "memref<" + d.shapeText(nil) + d.typeText() + ", " + d.attrText() + ">"
	case memrefWithSpaceCode:
		space := d.attrText()
		return "memref<" + d.shapeText(nil) + d.typeText() + ", " + d.attrText() + ", " + space + ">"
	case noneCode:
		return "none"
	case tensorCode:
		return "tensor<" + d.shapeText(nil) + d.typeText() + ">"
	case tensorWithEncodingCode:
		encoding := d.attrText()
		return "tensor<" + d.shapeText(nil) + d.typeText() + ", " + encoding + ">"
	case tupleCode:
		return "tuple<" + d.listText(d.typeText) + ">"
	case unrankedMemrefCode:
		return "memref<*x" + d.typeText() + ">"
	case unrankedMemrefWithSpaceCode:
		space := d.attrText()
		return "memref<*x" + d.typeText() + ", " + space + ">"
	case unrankedTensorCode:
		return "tensor<*x" + d.typeText() + ">"
	case vectorCode:
		return "vector<" + d.shapeText(nil) + d.typeText() + ">"
	case scalableVectorCode:
		return "vector<" + d.shapeText(list(d.cursor, d.bool)) + d.typeText() + ">"
	default:
		if index := code - firstNarrowFloatCode; index < uint64(len(narrowFloats)) {
			return narrowFloats[index]
		}
		panic(d.unknownCode("builtin", "type", code))
	}
}

// shapeText reads sizes, and spells each with its "x".
func (d decoder) shapeText(scalable []bool) string {
	var text strings.Builder
	for i, size := range d.ints() {
		if i < len(scalable) && scalable[i] {
			text.WriteString("[" + sizeText(size) + "]x")
		} else {
			text.WriteString(sizeText(size) + "x")
		}
	}
	return text.String()
}

func sizeText(size int64) string {
	if size == ir.Dynamic {
		return "?"
	}
	return strconv.FormatInt(size, 10)
}
