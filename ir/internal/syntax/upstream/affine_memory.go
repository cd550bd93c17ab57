package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// subscripted is `%memref[indices]`, before its type is known.
type subscripted struct {
	base    parser.Operand
	indices []parser.Operand
}

func (a subscripted) add(p *parser.Parser, s *parser.State, t *ir.Type) {
	p.AddOperand(s, a.base, t)
	addIndices(p, s, a.indices)
}

// parseAffineSubscripts reads `%memref[expressions]`, whose map becomes an attribute.
func parseAffineSubscripts(p *parser.Parser, s *parser.State, name string) subscripted {
	base := p.Operand()
	m, indices := p.AffineMapOfSSA("[", "]")
	addAttr(s, name, p.Module.AffineMapAttr(m))
	return subscripted{base, indices}
}

// printAffineSubscripts prints the first operands as `%memref[expressions]`, and gives the rest.
func printAffineSubscripts(p *printer.Printer, op *ir.Operation, before, name string, operands []*ir.Value) []*ir.Value {
	m := requireAttr(p, op, name, ir.AffineMapAttr).AffineMap()
	end := 1 + m.Dims + m.Symbols
	p.Require(len(operands) >= end && isRanked(operands[0].Type(), ir.MemRefType))
	requireInlinable(p, m, operands[1:end])
	printValues(p, before, operands[:1], "[")
	p.AffineMapOfSSA(m, operands[1:end])
	p.Text("]")
	return operands[end:]
}

// requireInlinable requires that a map can be written with values for its inputs.
// The parser numbers each distinct value as it first meets it, so an input that is
// unused, repeated or out of order would be lost.
func requireInlinable(p *printer.Printer, m affine.Map, operands []*ir.Value) {
	requireIndices(p, operands...)
	distinct := make(map[*ir.Value]struct{}, len(operands))
	for _, v := range operands {
		distinct[v] = struct{}{}
	}
	var dims, symbols int64
	meet := func(position int64, count *int64) {
		p.Require(position <= *count)
		*count = max(*count, position+1)
	}
	var visit func(e *affine.Expr)
	visit = func(e *affine.Expr) {
		switch e.Kind {
		case affine.ConstantExpr:
		case affine.DimExpr:
			meet(e.Value, &dims)
		case affine.SymbolExpr:
			meet(e.Value, &symbols)
		default:
			visit(e.Left)
			visit(e.Right)
		}
	}
	for _, result := range m.Results {
		visit(result)
	}
	p.Require(int(dims) == m.Dims && int(symbols) == m.Symbols && len(distinct) == len(operands))
}

// affineAccess is the syntax of a load or a store:
//
//	[%value,] %memref[expressions] : memref type [, vector type]
type affineAccess struct{ stores, ofVector bool }

func (a affineAccess) parse(p *parser.Parser, s *parser.State) {
	var value parser.Operand
	if a.stores {
		value = p.Operand()
		p.Expect(",")
	}
	place := parseAffineSubscripts(p, s, "map")
	p.AttrDict(s)
	memref := rankedType(p, ir.MemRefType, p.ColonType)
	t := memref.Element()
	if a.ofVector {
		p.Expect(",")
		t = rankedType(p, ir.VectorType, p.Type)
	}
	if a.stores {
		p.AddOperand(s, value, t)
	} else {
		s.ResultTypes = []*ir.Type{t}
	}
	place.add(p, s, memref)
}

func (a affineAccess) print(p *printer.Printer, op *ir.Operation) {
	var value *ir.Value
	operands := op.Operands()
	if a.stores {
		printValues(p, " ", operands[:1], ",")
		value = operands[0]
		operands = operands[1:]
	} else {
		value = op.Results()[0]
	}
	p.Require(len(printAffineSubscripts(p, op, " ", "map", operands)) == 0)
	p.AttrDict(op, "map")
	if a.ofVector {
		p.Require(value.Type().Kind() == ir.VectorType)
		printTypes(p, operands[0], value)
	} else {
		requireType(p, operands[0].Type().Element(), value)
		printTypes(p, operands[0])
	}
}

func parseAffinePrefetch(p *parser.Parser, s *parser.State) {
	parsePrefetchHints(p, s, parseAffineSubscripts(p, s, "map"))
}

func printAffinePrefetch(p *printer.Printer, op *ir.Operation) {
	p.Require(len(printAffineSubscripts(p, op, " ", "map", op.Operands())) == 0)
	printPrefetchHints(p, op, "map")
}

var dmaMaps = [...]string{"src_map", "dst_map", "tag_map"}

// affine.dma_start %source[...], %target[...], %tag[...], %count [, %stride, %each] : types
func parseAffineDMAStart(p *parser.Parser, s *parser.State) {
	var places [3]subscripted
	for i, name := range dmaMaps {
		places[i] = parseAffineSubscripts(p, s, name)
		p.Expect(",")
	}
	count := p.Operand()
	strides := parseDMAStrides(p, s)
	types := p.ColonTypes()
	if len(types) != len(places) {
		p.Errorf(s.Offset, "expected three types")
	}
	for i, place := range places {
		place.add(p, s, types[i])
	}
	p.AddOperand(s, count, p.Module.IndexType())
	addIndices(p, s, strides)
}

func printAffineDMAStart(p *printer.Printer, op *ir.Operation) {
	var memrefs [3]*ir.Value
	rest := op.Operands()
	for i, name := range dmaMaps {
		memrefs[i] = rest[0]
		rest = printAffineSubscripts(p, op, " ", name, rest)
		p.Text(",")
	}
	p.Require((len(rest) == 1 || len(rest) == 3) && len(p.Remaining(op, dmaMaps[:]...)) == 0)
	requireIndices(p, rest...)
	printValues(p, " ", rest, "")
	printTypes(p, memrefs[:]...)
}

// affine.dma_wait %tag[...], %count : type
func parseAffineDMAWait(p *parser.Parser, s *parser.State) {
	tag := parseAffineSubscripts(p, s, "tag_map")
	p.Expect(",")
	count := p.Operand()
	t := p.ColonType()
	tag.add(p, s, t)
	p.AddOperand(s, count, p.Module.IndexType())
	if !isRanked(t, ir.MemRefType) {
		p.Errorf(s.Offset, "expected tag to be of memref type")
	}
}

func printAffineDMAWait(p *printer.Printer, op *ir.Operation) {
	count := printAffineSubscripts(p, op, " ", "tag_map", op.Operands())
	p.Require(len(count) == 1 && len(p.Remaining(op, "tag_map")) == 0)
	requireIndices(p, count...)
	printValues(p, ", ", count, "")
	printTypes(p, op.Operands()[0])
}
