package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const vectorYield = "vector.yield"

func vectorSyntax(name string) hooks.Op {
	switch name {
	case "contract":
		return form(parseContraction, printContraction)
	case "mask":
		return form(parseMask, printMask)
	case "outerproduct":
		return form(parseOuterProduct, printOuterProduct)
	case "shuffle":
		return form(parseShuffle, printShuffle)
	case "transfer_read":
		return form(parseTransferRead, printTransferRead)
	case "transfer_write":
		return form(parseTransferWrite, printTransferWrite)
	}
	return hooks.Op{}
}

// vector.contract {traits} %lhs, %rhs, %acc : type, type into type
func parseContraction(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	traits := attributeOfKind(p, ir.DictionaryAttr, nil)
	uses := []parser.Operand{p.Operand()}
	for range 2 {
		p.Expect(",")
		uses = append(uses, p.Operand())
	}
	masks := trailingOperands(p)
	p.AttrDict(s)
	types := p.ColonTypes()
	p.Expect("into")
	s.ResultTypes = []*ir.Type{p.Type()}
	if len(types) < 2 {
		p.Errorf(s.Offset, "expected a type for each of the first two operands")
	}
	p.AddOperands(s, uses, []*ir.Type{types[0], types[1], s.ResultTypes[0]})
	s.Attrs = append(s.Attrs, traits.Entries()...)
	readIteratorNames(p, s, "vector", offset, offset)
	if len(masks) != 0 && len(masks) != 2 {
		p.Errorf(s.Offset, "expected zero or exactly 2 vector mask operands")
	}
	for i, mask := range masks {
		p.AddOperand(s, mask, p.Module.WithElement(types[i], p.Module.IntegerType(1)))
	}
}

func printContraction(p *printer.Printer, op *ir.Operation) {
	traits := []string{"indexing_maps", iteratorTypes, "kind"}
	operands := op.Operands()
	requireType(p, operands[2].Type(), op.Results()...)
	printTraits(p, op, "vector", traits)
	printValues(p, " ", operands, "")
	p.AttrDict(op, traits...)
	printTypes(p, operands[:2]...)
	p.Text(" into ")
	p.TypesOf(op.Results())
}

// vector.outerproduct %lhs, %rhs [, %acc] : type, type
func parseOuterProduct(p *parser.Parser, s *parser.State) {
	uses := p.Operands()
	p.AttrDict(s)
	lhs := p.ColonType()
	p.Expect(",")
	rhs := p.Type()
	switch {
	case len(uses) < 2:
		p.Errorf(s.Offset, "expected at least 2 operands")
	case len(uses) > 3:
		p.Errorf(s.Offset, "expected at most 3 operands")
	case lhs.Kind() != ir.VectorType:
		p.Errorf(s.Offset, "expected vector type for operand #1")
	}
	s.ResultTypes = []*ir.Type{outerProductType(p.Module, lhs, rhs)}
	p.AddOperands(s, uses, []*ir.Type{lhs, rhs, s.ResultTypes[0]}[:len(uses)])
}

// outerProductType has the first dimension of each factor that is a vector.
func outerProductType(m *ir.Module, lhs, rhs *ir.Type) *ir.Type {
	var shape []int64
	var scalable []bool
	for _, factor := range []*ir.Type{lhs, rhs} {
		if factor.Kind() == ir.VectorType && len(factor.Shape()) > 0 {
			shape = append(shape, factor.Shape()[0])
			scalable = append(scalable, isScalable(factor, 0))
		}
	}
	return m.VectorType(shape, lhs.Element(), scalable)
}

func isScalable(vector *ir.Type, dim int) bool {
	return vector.Scalable() != nil && vector.Scalable()[dim]
}

func printOuterProduct(p *printer.Printer, op *ir.Operation) {
	factors := op.Operands()[:2]
	accumulator := op.Operands()[2:]
	p.Require(factors[0].Type().Kind() == ir.VectorType)
	requireType(p, outerProductType(p.Module, factors[0].Type(), factors[1].Type()), slices.Concat(accumulator, op.Results())...)
	printValues(p, " ", op.Operands(), "")
	if len(accumulator) > 0 {
		p.Dict(everyAttr(op))
	} else {
		p.AttrDict(op)
	}
	printTypes(p, factors...)
}

// vector.shuffle %a, %b [positions] : type, type
func parseShuffle(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	uses := p.Operands()
	positions := parseIntList(p)
	addAttr(s, "mask", i64Array(p.Module, positions))
	p.AttrDict(s)
	types := p.ColonTypes()
	addOperandsAt(p, s, offset, uses, types)
	if types[0].Kind() != ir.VectorType {
		p.Errorf(s.Offset, "expected vector type for operand #1")
	}
	s.ResultTypes = []*ir.Type{shuffleType(p.Module, types[0], len(positions))}
}

func shuffleType(m *ir.Module, source *ir.Type, count int) *ir.Type {
	inner := source.Shape()[min(1, len(source.Shape())):]
	return m.VectorType(append([]int64{int64(max(1, count))}, inner...), source.Element(), nil)
}

func printShuffle(p *printer.Printer, op *ir.Operation) {
	positions := requireI64Array(p, op, "mask")
	source := op.Operands()[0].Type()
	p.Require(source.Kind() == ir.VectorType)
	requireType(p, shuffleType(p.Module, source, len(positions)), op.Results()...)
	printValues(p, " ", op.Operands(), " [")
	p.Ints(positions)
	p.Text("]")
	p.AttrDict(op, "mask")
	printTypes(p, op.Operands()...)
}

// vector.mask %mask [, %passthru] { op } : type [-> types]
func parseMask(p *parser.Parser, s *parser.State) {
	mask := p.Operand()
	passthru := optionalOperand(p)
	body := p.Region(nil)
	p.EnsureBlock(body)
	block := body.Entry()
	if masked := block.First(); masked != nil && masked.Next() == nil && masked.Name() != vectorYield {
		block.Append(p.Create(&parser.State{Name: vectorYield, Operands: masked.Results()}))
	} else {
		p.EnsureTerminator(body, vectorYield)
	}
	s.Regions = append(s.Regions, body)
	p.AttrDict(s)
	maskType := p.ColonType()
	s.ResultTypes = p.OptionalArrowTypes()
	p.AddOperand(s, mask, maskType)
	if len(passthru) > 0 {
		if len(s.ResultTypes) == 0 {
			p.Errorf(s.Offset, "expects a result if passthru operand is provided")
		}
		p.AddOperandsOf(s, passthru, s.ResultTypes[0])
	}
}

func printMask(p *printer.Printer, op *ir.Operation) {
	body := op.Regions()[0]
	p.Require(len(requireBody(p, body, vectorYield)) == 0)
	masked := body.Entry().First()
	yield := body.Entry().Last()
	p.Require(masked == yield || masked.Next() == yield && masked.Name() != vectorYield && isPlainYield(yield, masked.Results()...))
	if passthru := op.Operands()[1:]; len(passthru) > 0 {
		requireType(p, op.Results()[0].Type(), passthru...)
	}
	printValues(p, " ", op.Operands(), " { ")
	p.InlineOp(masked)
	p.Text(" }")
	p.AttrDict(op)
	printTypes(p, op.Operands()[0])
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
}
