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
	count      int     // of numbers: a complex element has two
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
	if t == nil {
		t = p.ColonType()
	}
	if t.Kind() == ir.DialectType { // such as !spirv.coopmatrix, whose shape only its dialect knows
		return p.Module.ElementsAttr(ir.DenseElementsAttr, t, withoutReturns(p.text[literal.start:literal.end]))
	}
	t = p.elementsType(offset, t)
	if literal.shape != nil && !slices.Equal(literal.shape, t.Shape()) {
		p.Failf(offset, "inferred shape of elements literal ([%s]) does not match type ([%s])", joinInts(literal.shape), joinInts(t.Shape()))
	}
	if count, _ := t.NumElements(); literal.count == 0 && count != 0 {
		p.Failf(offset, "parsed zero elements, but type ('%s') expected at least 1", t)
	}
	if t.Element().Kind() == ir.ComplexType && !literal.hex {
		p.checkComplex(offset, literal, t)
	}
	return p.Module.ElementsAttr(ir.DenseElementsAttr, t, p.elementsText(offset, literal, t))
}

func (p *Parser) checkComplex(offset int, literal elements, t *ir.Type) {
	switch count, _ := t.NumElements(); {
	case literal.shape == nil && literal.count == 1:
		p.Failf(offset, "parsed 1 elements, but type ('%s') expected 2 elements", t.Element())
	case literal.shape != nil && int64(literal.count) != 2*count:
		p.Failf(offset, "parsed %d elements, but type ('%s') expected %d elements", literal.count, t, 2*count)
	}
}

func joinInts(ints []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(ints), "[]"), " ", ", ")
}

// scalarOf gives the type of the numbers in a literal of a shaped type.
func scalarOf(t *ir.Type) *ir.Type {
	if t.Element().Kind() == ir.ComplexType {
		return t.Element().Element()
	}
	return t.Element()
}

// eachNumber reads a scanned literal again, now that its type is known.
func (p *Parser) eachNumber(scanned elements, visit func(literal)) {
	saved := p.lexer
	for p.Reset(scanned.start); p.start < scanned.end; p.Next() {
		if p.kind != Punctuation || p.At("-") {
			visit(p.literal())
		}
	}
	p.lexer = saved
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
	literal.count++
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
func (p *Parser) elementsText(offset int, scanned elements, t *ir.Type) string {
	text := p.text[scanned.start:scanned.end]
	scalar := scalarOf(t)
	switch {
	case scanned.count == 0:
		return ""
	case scanned.hex && scalar.Kind() <= ir.FloatType:
		p.checkHex(offset, scanned, t)
		return text
	case len(text) > maxRespelt || scalar.Kind() > ir.FloatType:
		p.eachNumber(scanned, func(n literal) { p.checkElement(n, scalar) })
		return withoutReturns(text)
	}
	var texts []string
	p.eachNumber(scanned, func(n literal) {
		p.checkElement(n, scalar)
		texts = append(texts, string(p.elementAttr(n, scalar).AppendValue(nil)))
	})
	if scalar != t.Element() {
		texts = grouped(texts, 2, "(", ",", ")")
	} else if count, _ := t.NumElements(); len(texts) > 1 && (scanned.shape == nil || int64(len(texts)) != count) {
		p.Failf(offset, "parsed complex elements, but type ('%s') has none", t)
	}
	if !slices.ContainsFunc(texts, func(other string) bool { return other != texts[0] }) {
		return texts[0]
	}
	for _, size := range slices.Backward(scanned.shape) {
		texts = grouped(texts, int(size), "[", ", ", "]")
	}
	return texts[0]
}

func grouped(texts []string, size int, opening, separator, closing string) (groups []string) {
	for group := range slices.Chunk(texts, max(size, 1)) {
		groups = append(groups, opening+strings.Join(group, separator)+closing)
	}
	return groups
}

func (p *Parser) checkElement(n literal, t *ir.Type) {
	switch {
	case t.Kind() > ir.FloatType:
		if n.kind != String {
			p.Failf(n.offset, "expected string token, got %s", n.text)
		}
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
	scalar := scalarOf(t)
	parts := int64(1)
	if scalar != t.Element() {
		parts = 2
	}
	width := int64(scalar.Width())
	if scalar.Kind() == ir.IndexType {
		width = 64
	}
	count, _ := t.NumElements()
	size := int64(len(digits) / 2)
	each := parts * ((width + 7) / 8)
	if size != each && size != each*count && (width != 1 || size != (count+7)/8) {
		p.Failf(offset, "elements hex data size is invalid for provided type: '%s'", t)
	}
}
