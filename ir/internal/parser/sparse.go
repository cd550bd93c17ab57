package parser

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

func (p *Parser) sparseElements(t *ir.Type) *ir.Attribute {
	offset := p.start
	p.Next()
	p.expectOr("<", "Expected '<' after 'sparse'")
	var indices, values elements
	body := ""
	if !p.At(">") {
		indices = p.scanElements("")
		p.Expect(",")
		values = p.scanElements("")
		body = withoutReturns(p.text[indices.start:indices.end] + ", " + p.text[values.start:values.end])
	}
	p.Expect(">")
	t = p.elementsType(offset, t)
	if body != "" {
		p.checkSparse(offset, indices, values, t)
	}
	return p.Module.ElementsAttr(ir.SparseElementsAttr, t, body)
}

func (p *Parser) checkSparse(offset int, indices, values elements, t *ir.Type) {
	shape := t.Shape()
	var coordinates []int64
	if !indices.hex {
		i64 := p.TypeOf("i64")
		p.eachNumber(indices, func(n literal) {
			p.checkElement(n, i64)
			coordinates = append(coordinates, p.integerAttr(n, i64).Int())
		})
	}
	if scalar := scalarOf(t); !values.hex && scalar.Kind() <= ir.FloatType {
		p.eachNumber(values, func(n literal) { p.checkElement(n, scalar) })
	}
	if len(values.shape) > 1 {
		p.Failf(offset, "expected 1-d tensor for sparse element values")
	}
	if indices.shape == nil {
		coordinates = slices.Repeat(coordinates, len(shape))
	}
	for i, coordinate := range coordinates[:len(coordinates)-len(coordinates)%max(len(shape), 1)] {
		if rank := len(shape); rank > 0 && (coordinate < 0 || coordinate >= shape[i%rank]) {
			p.Failf(offset, "sparse index #%d is not contained within the value shape, with index=[%s], and type='%s'",
				i/rank, joinInts(coordinates[i-i%rank:][:rank]), t)
		}
	}
}
