package parser

import (
	"math"
	"math/big"
	"strconv"

	"github.com/affinity/affinity/ir"
)

// literal is a number whose type is not known yet.
type literal struct {
	text     string
	kind     Kind
	offset   int
	negative bool
}

func (p *Parser) literal() literal {
	negative := p.Accept("-")
	return literal{offset: p.start, kind: p.kind, negative: negative, text: p.Token()}
}

func (p *Parser) numberAttr(t *ir.Type) *ir.Attribute {
	number := p.literal()
	if number.kind != Integer && number.kind != Float {
		p.wrongToken("expected constant integer or floating point value")
	}
	p.Next()
	t = p.typeSuffix(t)
	switch {
	case t == nil && number.kind == Float:
		t = p.TypeOf("f64")
	case t == nil:
		t = p.TypeOf("i64")
	}
	switch kind := t.Kind(); {
	case kind == ir.FloatType:
		return p.floatAttr(number, t)
	case number.kind == Float:
		p.Failf(p.start, "floating point value not valid for specified type")
	case kind != ir.IntegerType && kind != ir.IndexType:
		p.Failf(number.offset, "integer literal not valid for specified type")
	case number.negative && t.Signedness() == ir.Unsigned:
		p.Failf(number.offset, "negative integer literal not valid for unsigned integer type")
	case !number.fits(t):
		p.Failf(number.offset, "integer constant out of range for attribute")
	}
	return p.integerAttr(number, t)
}

func (n literal) big() *big.Int {
	value, _ := new(big.Int).SetString(digitsOf(n.text))
	return value
}

// fits reports whether an integer literal is in the range of a type. A signless
// type takes the numbers of both its signed and its unsigned reading.
func (n literal) fits(t *ir.Type) bool {
	width := t.Width()
	signed := t.Signedness() == ir.Signed
	if t.Kind() == ir.IndexType {
		width = 64
		signed = true
	}
	if n.negative || signed {
		width--
	}
	if small, ok := parseUint(n.text); ok {
		if small == 0 {
			return !n.negative
		}
		if n.negative {
			small--
		}
		return width >= 64 || width >= 0 && small>>width == 0
	}
	magnitude := n.big()
	if n.negative {
		magnitude.Sub(magnitude, big.NewInt(1))
	}
	return magnitude.BitLen() <= width
}

func (p *Parser) integerAttr(n literal, t *ir.Type) *ir.Attribute {
	if small, ok := parseUint(n.text); ok && small <= math.MaxInt64 {
		if n.negative {
			small = -small
		}
		return p.Module.IntegerAttr(t, int64(small))
	}
	value := n.big()
	if n.negative {
		value.Neg(value)
	}
	return p.Module.BigIntegerAttr(t, value)
}

// checkFloat fails unless a literal may stand for a number of a float type.
func (p *Parser) checkFloat(n literal, t *ir.Type) {
	if n.kind == Float {
		return
	}
	switch _, base := digitsOf(n.text); {
	case n.kind != Integer:
		p.Failf(n.offset, "expected floating point literal")
	case base == 10:
		panic(failureAt(n.offset, "unexpected decimal integer literal for a floating point value").
			withNote(n.offset, "add a trailing dot to make the literal a float"))
	case n.negative:
		p.Failf(n.offset, "hexadecimal float literal should not have a leading minus")
	case n.big().BitLen() > t.Width():
		p.Failf(n.offset, "hexadecimal float constant out of range for type")
	}
}

type typedFloat struct {
	t    *ir.Type
	bits uint64
}

func (p *Parser) floatAttr(n literal, t *ir.Type) *ir.Attribute {
	p.checkFloat(n, t)
	if n.kind == Integer {
		return p.Module.FloatAttrOfBits(t, n.big())
	}
	value, _ := strconv.ParseFloat(n.text, 64) // too large a number is an infinity
	if n.negative {
		value = -value
	}
	// Spelling a float is slow, and models repeat a few.
	key := typedFloat{t, math.Float64bits(value)}
	a := p.floats[key]
	if a == nil {
		a = p.Module.FloatAttr(t, value)
		p.floats[key] = a
	}
	return a
}

func (p *Parser) denseArray() *ir.Attribute {
	p.Next()
	p.expect("<", " after 'array'")
	offset := p.start
	t := p.Type()
	if t.Kind() != ir.IntegerType && t.Kind() != ir.FloatType {
		p.Failf(offset, "expected integer or float type, got: '%s'", t)
	}
	if t.Width()%8 != 0 && t.Width() != 1 {
		p.Failf(offset, "element type bitwidth must be a multiple of 8")
	}
	var elements []*ir.Attribute
	if !p.Accept(">") {
		p.expect(":", " after dense array type")
		p.Commas(func() { elements = append(elements, p.denseArrayElement(t)) })
		p.expect(">", " to close an array attribute")
	}
	if t.Kind() == ir.FloatType || t.Width() > 64 {
		return p.Module.DenseArrayAttrOf(t, elements)
	}
	ints := make([]int64, len(elements))
	for i, element := range elements {
		ints[i] = element.Int()
	}
	return p.Module.DenseArrayAttr(t, ints)
}

func (p *Parser) denseArrayElement(t *ir.Type) *ir.Attribute {
	n := p.literal()
	switch isBool := p.At("true") || p.At("false"); {
	case t.Kind() == ir.FloatType:
		a := p.floatAttr(n, t)
		p.Next()
		return a
	case isBool && t.Width() != 1:
		p.Failf(p.start, "expected i1 type for 'true' or 'false' values")
	case isBool:
		return p.Module.BoolAttr(p.take() == "true")
	case n.kind != Integer:
		p.Failf(p.start, "expected integer literal")
	case t.Width() == 1:
		p.Next()
		p.Failf(p.start, "expected 'true' or 'false' values for i1 type")
	case !n.fits(t):
		p.Failf(p.start, "integer constant out of range")
	}
	p.Next()
	return p.integerAttr(n, t)
}
