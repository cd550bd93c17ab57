package parser

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/floats"
)

const maxIntegerWidth = 1<<24 - 1

// AtType reports whether a type may start here.
func (p *Parser) AtType() bool {
	return p.kind == BangName || p.At("(") || p.kind == Keyword && isTypeKeyword(p.Token())
}

func isTypeKeyword(word string) bool {
	switch word {
	case "tensor", "memref", "vector", "complex", "tuple", "index", "none":
		return true
	}
	if isIntegerKeyword(word) {
		return true
	}
	_, isFloat := floats.Named(word)
	return isFloat
}

func isIntegerKeyword(word string) bool {
	_, _, ok := integerKeyword(word)
	return ok
}

func integerKeyword(word string) (digits string, sign ir.Signedness, ok bool) {
	switch word[0] {
	case 's':
		word = word[1:]
		sign = ir.Signed
	case 'u':
		word = word[1:]
		sign = ir.Unsigned
	}
	return strings.TrimPrefix(word, "i"), sign, len(word) > 1 && word[0] == 'i' && skip(word, 1, digit) == len(word)
}

// Type reads any type.
func (p *Parser) Type() *ir.Type {
	if !p.At("(") {
		return p.nonFunctionType()
	}
	p.nest()
	var buffer [8]*ir.Type
	inputs := p.appendTypeList(buffer[:0])
	p.expect("->", " in function type")
	all := p.appendResultTypes(inputs)
	p.depth--
	return p.Module.FunctionType(all[:len(inputs)], all[len(inputs):])
}

// Types reads one or more types with commas between them.
func (p *Parser) Types() []*ir.Type { return p.appendTypes(nil) }

func (p *Parser) appendTypes(types []*ir.Type) []*ir.Type {
	for types = append(types, p.Type()); p.Accept(","); {
		types = append(types, p.Type())
	}
	return types
}

func (p *Parser) appendTypeList(types []*ir.Type) []*ir.Type {
	p.Expect("(")
	if !p.At(")") {
		types = p.appendTypes(types)
	}
	p.Expect(")")
	return types
}

func (p *Parser) appendResultTypes(types []*ir.Type) []*ir.Type {
	if p.At("(") {
		return p.appendTypeList(types)
	}
	return append(types, p.nonFunctionType())
}

// ColonType reads `: type`.
func (p *Parser) ColonType() *ir.Type {
	p.Expect(":")
	return p.Type()
}

// ColonTypes reads `: type, ...`.
func (p *Parser) ColonTypes() []*ir.Type {
	p.Expect(":")
	return p.Types()
}

// ResultTypes reads `type` or `(type, ...)`.
func (p *Parser) ResultTypes() []*ir.Type { return p.appendResultTypes(nil) }

// OptionalArrowTypes reads `->` and ResultTypes, if the arrow is next.
func (p *Parser) OptionalArrowTypes() []*ir.Type {
	if !p.Accept("->") {
		return nil
	}
	return p.ResultTypes()
}

// TypeOf gives the type that a text spells.
func (p *Parser) TypeOf(text string) *ir.Type {
	t := p.typeTexts[text]
	if t == nil {
		p.within(text, func() { t = p.Type() })
		p.typeTexts[text] = t
	}
	return t
}

// nonFunctionType looks the text up before it parses it: a file repeats few types.
func (p *Parser) nonFunctionType() *ir.Type {
	start := p.start
	end := p.likelyEnd()
	if t := p.typeTexts[p.text[start:end]]; t != nil {
		p.Reset(end)
		return t
	}
	p.nest()
	t := p.newType()
	p.checkExpansion(start, t.TextSize())
	p.depth--
	if p.previousEnd == end && (end > start && p.text[end-1] == '>' || t.Kind() <= ir.NoneType || t.Kind() == ir.DialectType) {
		p.typeTexts[p.text[start:end]] = t
	}
	return t
}

func (p *Parser) newType() *ir.Type {
	if p.kind == BangName {
		return p.extendedType()
	}
	if p.kind != Keyword || !isTypeKeyword(p.Token()) {
		p.wrongToken("expected non-function type")
	}
	offset := p.start
	switch word := p.take(); word {
	case "index":
		return p.index
	case "none":
		return p.none
	case "tensor":
		return p.tensorType()
	case "memref":
		return p.memRefType(offset)
	case "vector":
		return p.vectorType(offset)
	case "complex":
		return p.complexType()
	case "tuple":
		var members []*ir.Type
		p.list("<", ">", " in tuple type", func() { members = append(members, p.Type()) })
		return p.Module.TupleType(members)
	default:
		return p.scalarType(offset, word)
	}
}

func (p *Parser) scalarType(offset int, word string) *ir.Type {
	digits, sign, isInteger := integerKeyword(word)
	if !isInteger {
		return p.Module.FloatType(word)
	}
	width, err := strconv.ParseUint(digits, 10, 32)
	if err != nil {
		p.Failf(offset, "invalid integer width")
	}
	if width > maxIntegerWidth {
		p.Failf(offset, "integer bitwidth is limited to %d bits", maxIntegerWidth)
	}
	return p.Module.IntegerTypeOf(int(width), sign)
}

func (p *Parser) complexType() *ir.Type {
	p.expect("<", " in complex type")
	offset := p.start
	element := p.Type()
	p.expect(">", " in complex type")
	if kind := element.Kind(); kind != ir.IntegerType && kind != ir.FloatType {
		p.Failf(offset, "invalid element type for complex")
	}
	return p.Module.ComplexType(element)
}

// Dimensions reads sizes such as `4x?x`, up to the element type.
func (p *Parser) Dimensions() []int64 {
	var shape []int64
	for p.kind == Integer || p.At("?") {
		if p.Accept("?") {
			shape = append(shape, ir.Dynamic)
		} else {
			shape = append(shape, p.dimension())
		}
		p.Cross()
	}
	return shape
}

func (p *Parser) dimension() int64 {
	// The size 0 and its x look like the start of a hexadecimal number.
	if strings.HasPrefix(p.Token(), "0x") {
		p.Reset(p.start + 1)
		return 0
	}
	size, ok := parseUint(p.Token())
	if p.kind != Integer || !ok || size > math.MaxInt64 {
		p.Failf(p.start, "invalid dimension")
	}
	// Stop before the x: lexing all of `x2x3x...` for each size would be quadratic.
	if p.byteAt(p.end) == 'x' {
		p.kind = Keyword
		p.previousEnd = p.end
		p.start = p.end
		p.end = p.end + 1
	} else {
		p.Next()
	}
	return int64(size)
}

// Cross reads the x after a size, which may be the start of a longer token.
func (p *Parser) Cross() {
	if p.kind != Keyword || p.text[p.start] != 'x' {
		p.wrongToken("expected 'x' in dimension list")
	}
	p.Reset(p.start + 1)
}

// shapedPrefix reads `<`, the sizes or `*x`, and the element type.
func (p *Parser) shapedPrefix(sort string) (shape []int64, ranked bool, element *ir.Type, elementOffset int) {
	p.expect("<", " in "+sort+" type")
	if ranked = !p.Accept("*"); ranked {
		shape = p.Dimensions()
	} else {
		p.Cross()
	}
	elementOffset = p.start
	return shape, ranked, p.Type(), elementOffset
}

func (p *Parser) tensorType() *ir.Type {
	shape, ranked, element, offset := p.shapedPrefix("tensor")
	var encoding *ir.Attribute
	if p.Accept(",") && p.AtAttribute() {
		encoding = p.Attribute()
	}
	p.expect(">", " in tensor type")
	if slices.Contains([]ir.TypeKind{ir.NoneType, ir.TupleType, ir.FunctionType, ir.TensorType, ir.MemRefType}, element.Kind()) {
		p.Failf(offset, "invalid tensor element type")
	}
	if ranked {
		return p.Module.TensorType(shape, element, encoding)
	}
	if encoding != nil {
		p.Failf(p.start, "cannot apply encoding to unranked tensor")
	}
	return p.Module.UnrankedTensorType(element)
}

func (p *Parser) memRefType(start int) *ir.Type {
	shape, ranked, element, offset := p.shapedPrefix("memref")
	if slices.Contains([]ir.TypeKind{ir.NoneType, ir.TupleType, ir.FunctionType, ir.TensorType}, element.Kind()) {
		p.Failf(offset, "invalid memref element type")
	}
	var layout, space *ir.Attribute
	for !p.Accept(">") {
		p.expectOr(",", "expected ',' or '>' in memref type")
		if p.At(">") && layout == nil && space == nil {
			p.wrongToken("expected list element")
		}
		switch a := p.Attribute(); {
		case a.Kind() == ir.DialectAttr && space != nil && layout == nil && space.Kind() == ir.DialectAttr,
			a.Kind() == ir.IntegerAttr && layout == nil && space.Kind() == ir.DialectAttr:
			layout, space = space, a // a dialect's own layout
		case a.Kind() != ir.AffineMapAttr && a.Kind() != ir.StridedLayoutAttr:
			if space != nil {
				p.Failf(p.start, "multiple memory spaces specified in memref type")
			}
			space = a
		case !ranked:
			p.Failf(p.start, "cannot have affine map for unranked memref type")
		case space != nil:
			p.Failf(p.start, "expected memory space to be last in memref type")
		default:
			layout = a
		}
	}
	p.checkMemRef(start, len(shape), layout, space)
	if !ranked {
		return p.Module.UnrankedMemRefType(element, space)
	}
	return p.Module.MemRefType(shape, element, layout, space)
}

func (p *Parser) checkMemRef(offset, rank int, layout, space *ir.Attribute) {
	if dims := layout.AffineMap().Dims; layout.Kind() == ir.AffineMapAttr && dims != rank {
		p.Failf(offset, "memref layout mismatch between rank and affine map: %d != %d", rank, dims)
	}
	if layout.Kind() == ir.StridedLayoutAttr && len(layout.Ints()) != rank {
		p.Failf(offset, "expected the number of strides to match the rank")
	}
	if space != nil && !slices.Contains([]ir.AttrKind{ir.IntegerAttr, ir.StringAttr, ir.DictionaryAttr, ir.DialectAttr}, space.Kind()) {
		p.Failf(offset, "unsupported memory space Attribute")
	}
}

func (p *Parser) vectorType(offset int) *ir.Type {
	p.expect("<", " in vector type")
	var shape []int64
	var scalable []bool
	for p.kind == Integer || p.At("[") {
		bracketed := p.Accept("[")
		shape, scalable = append(shape, p.dimension()), append(scalable, bracketed)
		if bracketed {
			p.expectOr("]", "missing ']' closing scalable dimension")
		}
		p.Cross()
	}
	element := p.Type()
	p.expect(">", " in vector type")
	if kind := element.Kind(); kind > ir.FloatType && kind != ir.DialectType {
		p.Failf(offset, "failed to verify 'elementType': VectorElementTypeInterface instance")
	}
	if slices.Contains(shape, 0) {
		sizes := make([]string, len(shape))
		for i, size := range shape {
			sizes[i] = strconv.FormatInt(size, 10)
		}
		p.Failf(offset, "vector types must have positive constant sizes but got %s", strings.Join(sizes, ", "))
	}
	return p.Module.VectorType(shape, element, scalable)
}
