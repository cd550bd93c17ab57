package hlo

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseConstant reads `{attrs} dense<...> : type`. A quantized constant, whose
// type is not that of its value, is `() <{value = ...}> {attrs} : () -> type`.
func parseConstant(p *parser.Parser, s *parser.State) {
	if p.Accept("(") {
		p.Expect(")")
		if p.Accept("<") {
			p.AttrDict(s)
			p.Expect(">")
		}
		p.AttrDict(s)
		p.Expect(":")
		addSignature(p, s, nil)
		return
	}
	p.AttrDict(s)
	offset := p.Offset()
	value := p.Attribute()
	if !isElements(value) {
		p.Errorf(offset, "invalid kind of attribute specified")
	}
	s.Attrs = append(s.Attrs, ir.NamedAttr{Name: "value", Value: value})
	s.ResultTypes = []*ir.Type{value.Type()}
}

// isElements admits a dialect's attribute of a shaped type, such as a named parameter.
func isElements(a *ir.Attribute) bool {
	return a.Kind() >= ir.DenseElementsAttr && a.Type().IsShaped()
}

func printConstant(p *printer.Printer, op *ir.Operation) {
	value := op.Attr("value")
	p.Require(isElements(value) && value.Type() == op.Results()[0].Type())
	p.AttrDict(op, "value")
	p.Text(" ")
	p.Attr(value)
}

// addSignature reads `(inputs) -> results` as the types of the operands and the results.
func addSignature(p *parser.Parser, s *parser.State, operands []parser.Operand) *ir.Type {
	signature := p.FunctionalType()
	p.AddOperands(s, operands, signature.Inputs())
	s.ResultTypes = slices.Clip(signature.Results())
	return signature
}

// parseWhile reads `(%i = %init) : types attributes {...} cond {...} do {...}`.
func parseWhile(p *parser.Parser, s *parser.State) {
	arguments, operands := p.Assignments()
	if len(operands) > 0 {
		p.Expect(":")
		s.ResultTypes = p.Types()
	}
	p.AddOperands(s, operands, s.ResultTypes)
	for i := range arguments {
		arguments[i].Type = s.ResultTypes[i]
	}
	p.AttrDictWithKeyword(s)
	for _, keyword := range []string{"cond", "do"} {
		p.Expect(keyword)
		s.Regions = append(s.Regions, p.Region(arguments))
	}
}

func printWhile(p *printer.Printer, op *ir.Operation) {
	types := ir.TypesOf(op.Operands())
	p.Require(slices.Equal(types, ir.TypesOf(op.Results())))
	for _, region := range op.Regions() {
		p.Require(region.Entry() != nil && slices.Equal(types, ir.TypesOf(region.Entry().Arguments())))
	}
	p.Text("(")
	p.Commas(len(types), func(i int) {
		p.Value(op.Regions()[0].Entry().Arguments()[i])
		p.Text(" = ")
		p.Value(op.Operands()[i])
	})
	p.Text(")")
	if len(types) > 0 {
		p.Text(" : ")
		p.Types(types)
	}
	p.AttrDictWithKeyword(op)
	p.Newline()
	p.Text("cond ")
	p.Region(op.Regions()[0], printer.HideArguments|printer.ShowEmptyBlock)
	p.Text(" do ")
	p.Region(op.Regions()[1], printer.HideArguments|printer.ShowEmptyBlock)
}

// parseScan reads `(%inputs) inits (%inits) dimension=0 attributes {...} {...} : type`.
func parseScan(p *parser.Parser, s *parser.State) {
	m := p.Module
	inputs := p.OperandsIn("(", ")")
	p.Expect("inits")
	inits := p.OperandsIn("(", ")")
	p.Expect("dimension")
	p.Expect("=")
	s.Set("dimension", m.IntegerAttr(m.IntegerType(64), p.Int()))
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(nil))
	p.Expect(":")
	addSignature(p, s, slices.Concat(inputs, inits))
	outputs := len(s.ResultTypes) - len(inits)
	if outputs < 0 {
		p.Errorf(s.Offset, "not enough result types to cover the required carries")
	}
	s.Set(dialect.OperandSegmentSizes, m.DenseArrayAttr(m.IntegerType(32), []int64{int64(len(inputs)), int64(len(inits))}))
	s.Set(dialect.ResultSegmentSizes, m.DenseArrayAttr(m.IntegerType(32), []int64{int64(outputs), int64(len(inits))}))
}

func printScan(p *printer.Printer, op *ir.Operation) {
	sizes := op.Attr(dialect.OperandSegmentSizes).Ints()
	dimension := op.Attr("dimension")
	p.Require(sizes[1] == op.Attr(dialect.ResultSegmentSizes).Ints()[1])
	p.Require(dimension.Kind() == ir.IntegerAttr && dimension.Type().IsInteger(64))
	p.Text("(")
	p.Values(op.Operands()[:sizes[0]])
	p.Text(") inits (")
	p.Values(op.Operands()[sizes[0]:])
	p.Text(") dimension=")
	p.Int(dimension.Int())
	p.AttrDictWithKeyword(op, "dimension")
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
	p.Text(" : ")
	printSignature(p, op)
}
