package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const (
	permutationMap = "permutation_map"
	inBounds       = "in_bounds"
)

// transfer is what the types of a vector.transfer_read or transfer_write imply.
type transfer struct {
	source, vector *ir.Type
	permutation    affine.Map
	offset         int // of the types
}

// vector.transfer_read %source[indices], %padding [, %mask] : type, vector type
func parseTransferRead(p *parser.Parser, s *parser.State) {
	place := parseSubscripts(p)
	p.Expect(",")
	padding := p.Operand()
	mask := optionalOperand(p)
	t := parseTransferTypes(p, s, 0)
	place.add(p, s, t.source)
	p.AddOperand(s, padding, t.source.Element())
	t.addMask(p, s, mask)
	setSegments(p, s, 1, len(place.indices), 1, len(mask))
	s.ResultTypes = []*ir.Type{t.vector}
}

// vector.transfer_write %vector, %source[indices] [, %mask] : vector type, type
func parseTransferWrite(p *parser.Parser, s *parser.State) {
	value := p.Operand()
	p.Expect(",")
	place := parseSubscripts(p)
	mask := optionalOperand(p)
	t := parseTransferTypes(p, s, 1)
	p.AddOperand(s, value, t.vector)
	place.add(p, s, t.source)
	t.addMask(p, s, mask)
	setSegments(p, s, 1, 1, len(place.indices), len(mask))
	if t.source.Kind() == ir.TensorType {
		s.ResultTypes = []*ir.Type{t.source}
	}
}

// parseTransferTypes reads the attributes and the two types, of which the one at
// sourceAt is the source's, and fills in the attributes that were left out.
func parseTransferTypes(p *parser.Parser, s *parser.State, sourceAt int) transfer {
	p.AttrDict(s)
	t := transfer{offset: p.Offset()}
	types := p.ColonTypes()
	if len(types) != 2 {
		p.Errorf(t.offset, "requires two types")
	}
	for i, written := range types {
		if i == sourceAt && !isRankedBuffer(written) {
			p.Errorf(t.offset, "requires memref or ranked tensor type")
		}
		if i != sourceAt && written.Kind() != ir.VectorType {
			p.Errorf(t.offset, "requires vector type")
		}
	}
	t.source = types[sourceAt]
	t.vector = types[1-sourceAt]
	switch given := s.Attrs.Get(permutationMap); {
	case given == nil:
		var ok bool
		if t.permutation, ok = t.impliedPermutation(); !ok {
			p.Errorf(t.offset, "expected a custom permutation_map when rank(source) != rank(destination)")
		}
		addAttr(s, permutationMap, p.Module.AffineMapAttr(t.permutation))
	case given.Kind() != ir.AffineMapAttr:
		p.Errorf(t.offset, "expected permutation_map to be an affine map")
	default:
		t.permutation = given.AffineMap()
	}
	if s.Attrs.Get(inBounds) == nil {
		addAttr(s, inBounds, t.impliedInBounds(p.Module))
	}
	return t
}

// isRankedBuffer reports whether t is a ranked tensor or memref.
func isRankedBuffer(t *ir.Type) bool { return isRanked(t, ir.TensorType) || isRanked(t, ir.MemRefType) }

// impliedPermutation maps the source's last dimensions to the vector's, apart from
// those that the source's elements have.
func (t transfer) impliedPermutation() (m affine.Map, ok bool) {
	rank := len(t.source.Shape())
	moved := len(t.vector.Shape())
	if element := t.source.Element(); element.Kind() == ir.VectorType {
		moved -= len(element.Shape())
	}
	if moved < 0 || moved > rank {
		return m, false
	}
	m = affine.Identity(rank)
	m.Results = m.Results[rank-moved:]
	return m, true
}

func (t transfer) impliedInBounds(m *ir.Module) *ir.Attribute {
	return m.ArrayAttr(slices.Repeat([]*ir.Attribute{m.BoolAttr(false)}, len(t.permutation.Results)))
}

func (t transfer) addMask(p *parser.Parser, s *parser.State, mask []parser.Operand) {
	switch {
	case len(mask) == 0:
		return
	case t.source.Element().Kind() == ir.VectorType:
		p.Errorf(mask[0].Offset, "does not support masks with vector element type")
	case len(t.vector.Shape()) != len(t.permutation.Results):
		p.Errorf(t.offset, "expected the same rank for the vector and the results of the permutation map")
	}
	p.AddOperand(s, mask[0], t.maskType(p.Module))
}

// maskType has the vector's dimensions in the source's order, less those that are broadcast.
func (t transfer) maskType(m *ir.Module) *ir.Type {
	vectorDims := slices.Repeat([]int{-1}, t.permutation.Dims)
	for i, result := range slices.Backward(t.permutation.Results) {
		if result.Kind == affine.DimExpr {
			vectorDims[result.Value] = i
		}
	}
	var shape []int64
	var scalable []bool
	for _, dim := range vectorDims {
		if dim >= 0 {
			shape = append(shape, t.vector.Shape()[dim])
			scalable = append(scalable, isScalable(t.vector, dim))
		}
	}
	if len(shape) == 0 {
		shape = []int64{1}
	}
	return m.VectorType(shape, m.IntegerType(1), scalable)
}

func printTransferRead(p *printer.Printer, op *ir.Operation) {
	source := op.Operands()[0]
	padding := operandGroup(p, op, 2)
	vector := op.Results()[0]
	requireType(p, source.Type().Element(), padding...)
	printSubscripted(p, " ", source, operandGroup(p, op, 1))
	printValues(p, ", ", padding, "")
	printTransferOptions(p, op, source, vector)
	printTypes(p, source, vector)
}

func printTransferWrite(p *printer.Printer, op *ir.Operation) {
	vector := op.Operands()[0]
	source := op.Operands()[1]
	p.Require((source.Type().Kind() == ir.TensorType) == (len(op.Results()) == 1))
	requireType(p, source.Type(), op.Results()...)
	printValues(p, " ", op.Operands()[:1], "")
	printSubscripted(p, ", ", source, operandGroup(p, op, 2))
	printTransferOptions(p, op, source, vector)
	printTypes(p, vector, source)
}

// printTransferOptions prints the mask, and the attributes that the types do not imply.
func printTransferOptions(p *printer.Printer, op *ir.Operation, source, vector *ir.Value) {
	permutation := requireAttr(p, op, permutationMap, ir.AffineMapAttr)
	t := transfer{source: source.Type(), vector: vector.Type(), permutation: permutation.AffineMap()}
	p.Require(isRankedBuffer(t.source) && t.vector.Kind() == ir.VectorType)
	if mask := operandGroup(p, op, 3); len(mask) > 0 {
		p.Require(t.source.Element().Kind() != ir.VectorType && len(t.vector.Shape()) == len(t.permutation.Results))
		requireType(p, t.maskType(p.Module), mask...)
		printValues(p, ", ", mask, "")
	}
	elided := make([]string, 0, 2)
	if implied, ok := t.impliedPermutation(); ok && permutation == p.Module.AffineMapAttr(implied) {
		elided = append(elided, permutationMap)
	}
	if requireAttr(p, op, inBounds, ir.ArrayAttr) == t.impliedInBounds(p.Module) {
		elided = append(elided, inBounds)
	}
	p.AttrDict(op, elided...)
}
