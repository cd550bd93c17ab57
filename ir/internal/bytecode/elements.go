package bytecode

import (
	"math/big"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// maxSpelt is how many dense elements are spelt as numbers. More stay a blob, as when MLIR prints them.
const maxSpelt = 100

// numberIn gives the number whose bytes are in little-endian order.
func (d decoder) numberIn(t *ir.Type, data string) *ir.Attribute {
	bytes := []byte(data)
	slices.Reverse(bytes)
	return d.number(t, new(big.Int).SetBytes(bytes))
}

func (d decoder) bytesOf(t *ir.Type) int { return (d.widthOf(t) + 7) / 8 }

func (d decoder) denseArray() *ir.Attribute {
	t := d.typ()
	count := d.count()
	data := d.blob().data
	size := d.bytesOf(t)
	if size == 0 || count*size != len(data) {
		d.failf("an array of %d numbers of %d bytes has %d bytes", count, size, len(data))
	}
	if t.Kind() == ir.FloatType || size > 8 {
		numbers := make([]*ir.Attribute, count)
		for i := range numbers {
			numbers[i] = d.numberIn(t, data[i*size:][:size])
		}
		return d.module.DenseArrayAttrOf(t, numbers)
	}
	ints := make([]int64, count)
	for i := range ints {
		ints[i] = d.module.IntegerAttr(t, int64(littleEndian(data[i*size:][:size]))).Int()
	}
	return d.module.DenseArrayAttr(t, ints)
}

// staticShape reads the type of some elements, and gives their number too.
func (d decoder) staticShape() (*ir.Type, int64) {
	t := d.typ()
	count, ok := t.NumElements()
	if !ok {
		d.failf("found elements whose type has no static shape")
	}
	return t, count
}

func (d decoder) denseNumbers() *ir.Attribute {
	t, count := d.staticShape()
	return d.module.ElementsAttr(ir.DenseElementsAttr, t, d.numbersText(t, count, d.blob().data))
}

// numbersText spells the bytes of dense elements. Those of a splat are one element's.
func (d decoder) numbersText(t *ir.Type, count int64, data string) string {
	if count == 0 {
		return ""
	}
	if t.Element().Kind() == ir.IntegerType && t.Element().Width() == 1 {
		data = unpackBits(data, count)
	}
	scalar := t.Element()
	parts := 1
	if scalar.Kind() == ir.ComplexType {
		scalar = scalar.Element()
		parts = 2
	}
	size := d.bytesOf(scalar)
	spell := func(index int) string { return string(d.numberIn(scalar, data[index*size:][:size]).AppendValue(nil)) }
	element := spell
	if parts == 2 {
		element = func(index int) string { return "(" + spell(2*index) + "," + spell(2*index+1) + ")" }
	}
	switch each := size * parts; {
	case len(data) == each:
		return element(0)
	case each == 0 || len(data)%each != 0 || int64(len(data)/each) != count:
		d.failf("%d elements of %d bytes are stored in %d bytes", count, each, len(data))
	case count > maxSpelt:
		if scalar.Width() == 1 && parts == 1 {
			data = packBits(data)
		}
		text := append(make([]byte, 0, 2*len(data)+len(`"0x"`)), `"0x`...)
		return string(append(spelling.AppendHex(text, data), '"'))
	}
	texts := make([]string, count)
	for i := range texts {
		texts[i] = element(i)
	}
	return d.nested(texts, t.Shape(), "[", "]")
}

// unpackBits gives a byte for each of count booleans that are stored eight to a byte.
// A single byte of equal bits is a splat, and stays one byte.
func unpackBits(data string, count int64) string {
	if data == "\x00" || data == "\xff" || int64(len(data)) != (count-1)/8+1 {
		return data
	}
	bytes := make([]byte, count)
	for i := range bytes {
		bytes[i] = data[i/8] >> (i % 8) & 1
	}
	return string(bytes)
}

func packBits(data string) string {
	bytes := make([]byte, (len(data)+7)/8)
	for i := range len(data) {
		bytes[i/8] |= data[i] & 1 << (i % 8)
	}
	return string(bytes)
}

// nested brackets the texts of one or more elements by their shape.
func (d decoder) nested(texts []string, shape []int64, opening, closing string) string {
	for _, size := range slices.Backward(shape) {
		var rows []string
		for row := range slices.Chunk(texts, int(size)) {
			rows = append(rows, opening+strings.Join(row, ", ")+closing)
			d.charge(int64(len(rows[len(rows)-1])))
		}
		texts = rows
	}
	return texts[0]
}

func (d decoder) denseStrings() *ir.Attribute {
	t, count := d.staticShape()
	text := ""
	if isSplat := d.uint() != 0; isSplat {
		text = d.stringText()
	} else if count > 0 {
		texts := make([]string, d.plausible(uint64(count)))
		for i := range texts {
			texts[i] = d.stringText()
		}
		text = d.nested(texts, t.Shape(), "[", "]")
	}
	d.charge(t.TextSize())
	return d.parseAttr("dense<" + text + "> : " + t.String())
}

func (d decoder) sparse() *ir.Attribute {
	t := d.typeText()
	indices := d.attrOf(ir.DenseElementsAttr, "the indices of sparse elements")
	values := d.attrOf(ir.DenseElementsAttr, "the values of sparse elements")
	d.charge(indices.TextSize() + values.TextSize())
	count, _ := indices.Type().NumElements()
	if count == 0 {
		return d.parseAttr("sparse<> : " + t)
	}
	// The text has no type for the indices, so it must show their shape.
	var texts []string
	for _, index := range expanded(d, indices, (*ir.Attribute).DenseInts) {
		texts = append(texts, sizeText(index))
	}
	return d.parseAttr("sparse<" + d.nested(texts, indices.Type().Shape(), "[", "]") + ", " + values.Body() + "> : " + t)
}

// expanded gives each of one or more dense elements, even those of a splat.
func expanded[T any](d decoder, dense *ir.Attribute, decode func(*ir.Attribute) ([]T, bool)) []T {
	const textPerElement = 24
	count, _ := dense.Type().NumElements()
	d.charge(min(count, maxText) * textPerElement)
	elements, _ := decode(dense)
	if len(elements) == 1 {
		elements = slices.Repeat(elements, int(count))
	}
	if count == 0 || int64(len(elements)) != count {
		d.failf("found dense elements of the wrong type")
	}
	return elements
}
