package parser

import (
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
)

// elements is a tensor literal that has been scanned but not decoded.
type elements struct {
	start, end int
	shape      []int64 // nil for a splat
	count      int
	hex        bool
}

// Literals longer than this keep their text, whatever their spelling.
const maxRespelt = 1 << 10

func (p *Parser) denseElements(t *ir.Type) *ir.Attribute {
	offset := p.start
	p.Next()
	p.expect("<", " after 'dense'")
	literal := p.scanElements(">")
	p.Expect(">")
	t = p.elementsType(offset, t)
	if literal.shape != nil && !slices.Equal(literal.shape, t.Shape()) {
		p.Failf(offset, "inferred shape of elements literal ([%s]) does not match type ([%s])", joinInts(literal.shape), joinInts(t.Shape()))
	}
	if count, _ := t.NumElements(); literal.count == 0 && count != 0 {
		p.Failf(offset, "parsed zero elements, but type ('%s') expected at least 1", t)
	}
	return p.Module.ElementsAttr(ir.DenseElementsAttr, t, p.elementsText(offset, literal, t))
}

func joinInts(ints []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(ints), "[]"), " ", ", ")
}

func (p *Parser) sparseElements(t *ir.Type) *ir.Attribute {
	offset := p.start
	p.Next()
	p.expectOr("<", "Expected '<' after 'sparse'")
	body := ""
	if !p.At(">") {
		indices := p.scanElements("")
		p.Expect(",")
		values := p.scanElements("")
		body = withoutReturns(p.text[indices.start:indices.end] + ", " + p.text[values.start:values.end])
	}
	p.Expect(">")
	return p.Module.ElementsAttr(ir.SparseElementsAttr, p.elementsType(offset, t), body)
}

func (p *Parser) denseResource(t *ir.Type) *ir.Attribute {
	p.Next()
	p.expect("<", " after 'dense_resource'")
	key := p.resourceKey()
	p.Expect(">")
	offset := p.start
	if t == nil {
		t = p.ColonType()
	}
	if !t.IsShaped() && t.Kind() != ir.DialectType {
		p.Failf(offset, "`dense_resource` expected a shaped type")
	}
	return p.Module.ElementsAttr(ir.DenseResourceAttr, t, key)
}

func (p *Parser) elementsType(offset int, t *ir.Type) *ir.Type {
	if t == nil {
		t = p.ColonType()
	}
	if !t.IsShaped() {
		p.Failf(offset, "elements literal must be a shaped type")
	}
	if !t.HasRank() || slices.Contains(t.Shape(), ir.Dynamic) {
		p.Failf(offset, "elements literal type must have static shape")
	}
	return t
}

// scanElements finds the extent and shape of a literal, which is empty if the
// token `empty` is next.
func (p *Parser) scanElements(empty string) elements {
	literal := elements{start: p.start, end: p.start}
	switch {
	case empty != "" && p.At(empty):
		return literal
	case p.At("["):
		p.scanList(&literal, 0, new(-1))
	default:
		literal.hex = p.kind == String
		p.scanElement(&literal)
	}
	literal.end = p.previousEnd
	return literal
}

// scanList reads a list at a depth. All elements must be at one depth, the rank.
func (p *Parser) scanList(literal *elements, depth int, rank *int) {
	const inconsistent = "tensor literal is invalid; ranks are not consistent between elements"
	p.nest()
	if depth == len(literal.shape) {
		literal.shape = append(literal.shape, -1)
	}
	var size int64
	p.List("[", "]", func() {
		size++
		if p.At("[") {
			p.scanList(literal, depth+1, rank)
			return
		}
		if p.scanElement(literal); *rank < 0 {
			*rank = depth + 1
		}
		if *rank != depth+1 || *rank != len(literal.shape) {
			p.Failf(p.start, inconsistent)
		}
	})
	if known := literal.shape[depth]; known >= 0 && known != size {
		p.Failf(p.start, inconsistent)
	}
	literal.shape[depth] = size
	p.depth--
}

func (p *Parser) scanElement(literal *elements) {
	literal.count++
	if !p.Accept("(") {
		p.scanScalar()
		return
	}
	p.scanScalar()
	p.expect(",", " between complex elements")
	p.scanScalar()
	p.expect(")", " after complex elements")
}

func (p *Parser) scanScalar() {
	negative := p.Accept("-")
	switch {
	case p.kind == Integer || p.kind == Float:
	case negative:
		p.Failf(p.start, "expected integer or floating point literal")
	case p.kind != String && !p.At("true") && !p.At("false"):
		p.Failf(p.start, "expected element literal of primitive type")
	}
	p.Next()
}

// elementsText checks a literal against its element type, and gives its text. A
// short one is respelt as MLIR would, so that equal values are one attribute.
func (p *Parser) elementsText(offset int, literal elements, t *ir.Type) string {
	text, scalar := p.text[literal.start:literal.end], t.Element()
	if scalar.Kind() == ir.ComplexType {
		scalar = scalar.Element()
	}
	switch {
	case scalar.Kind() > ir.FloatType:
		return withoutReturns(text)
	case literal.hex:
		p.checkHex(offset, literal, t)
		return text
	case literal.count == 0:
		return ""
	}
	respell := len(text) <= maxRespelt
	var out []byte
	var scalars []*ir.Attribute
	saved := p.lexer
	for p.Reset(literal.start); p.start < literal.end; p.Next() {
		if p.kind != Punctuation || p.At("-") {
			n := p.literal()
			if p.checkElement(n, scalar); respell {
				scalars = append(scalars, p.elementAttr(n, scalar))
				out = scalars[len(scalars)-1].AppendValue(out)
			}
		} else if respell {
			if out = append(out, p.Token()...); p.At(",") && (scalar == t.Element() || len(scalars)%2 == 0) {
				out = append(out, ' ')
			}
		}
	}
	p.lexer = saved
	switch {
	case !respell:
		return withoutReturns(text)
	case scalar == t.Element() && len(slices.Compact(scalars)) == 1:
		return string(scalars[0].AppendValue(nil))
	default:
		return string(out)
	}
}

func (p *Parser) checkElement(n literal, t *ir.Type) {
	switch {
	case t.Kind() == ir.FloatType:
		p.checkFloat(n, t)
	case n.negative && t.Signedness() == ir.Unsigned:
		p.Failf(n.offset, "expected unsigned integer elements, but parsed negative value")
	case n.kind == Float:
		p.Failf(n.offset, "expected integer elements, but parsed floating-point")
	case n.kind == String:
		p.Failf(n.offset, "expected integer elements, but parsed a string")
	case n.kind == Keyword && t.Width() != 1:
		p.Failf(n.offset, "expected i1 type for 'true' or 'false' values")
	case n.kind == Integer && !n.fits(t):
		p.Failf(n.offset, "integer constant out of range for type")
	}
}

func (p *Parser) elementAttr(n literal, t *ir.Type) *ir.Attribute {
	switch {
	case t.Kind() == ir.FloatType:
		return p.floatAttr(n, t)
	case n.kind == Keyword:
		return p.Module.BoolAttr(n.text == "true")
	default:
		return p.integerAttr(n, t)
	}
}

// checkHex checks the size of a blob, and leaves its digits unread.
func (p *Parser) checkHex(offset int, literal elements, t *ir.Type) {
	digits, ok := strings.CutPrefix(p.text[literal.start+1:literal.end-1], "0x")
	if !ok || len(digits)%2 != 0 || len(digits) <= maxRespelt && skip(digits, 0, hexDigit) != len(digits) {
		p.Failf(literal.start, "expected string containing hex digits starting with `0x`")
	}
	scalar, parts := t.Element(), int64(1)
	if scalar.Kind() == ir.ComplexType {
		scalar, parts = scalar.Element(), 2
	}
	width := int64(scalar.Width())
	if scalar.Kind() == ir.IndexType {
		width = 64
	}
	count, _ := t.NumElements()
	size, each := int64(len(digits)/2), parts*((width+7)/8)
	if size != each && size != each*count && (width != 1 || size != (count+7)/8) {
		p.Failf(offset, "elements hex data size is invalid for provided type: '%s'", t)
	}
}
