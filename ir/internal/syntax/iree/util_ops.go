package iree

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseAssume reads `%a<umin = 1>, %b[<umax = 2>, <udiv = 4>] : types {attrs}`.
func parseAssume(p *parser.Parser, s *parser.State) {
	var operands []parser.Operand
	var rows []*ir.Attribute
	p.Commas(func() {
		operands = append(operands, p.Operand())
		var row []*ir.Attribute
		assumption := func() { row = append(row, p.StrippedAttr(assumptionName)) }
		if !p.OptionalList("[", "]", assumption) {
			assumption()
		}
		rows = append(rows, p.Module.ArrayAttr(row))
	})
	types := p.ColonTypes()
	p.AddOperands(s, operands, types)
	s.ResultTypes = append(s.ResultTypes, types...)
	p.AttrDict(s)
	s.Set("assumptions", p.Module.ArrayAttr(rows))
}

func printAssume(p *printer.Printer, op *ir.Operation) {
	operands := op.Operands()
	rows := elementsOf(p, op.Attr("assumptions"), len(operands))
	p.Require(len(operands) > 0)
	requireSame(p, ir.TypesOf(operands), ir.TypesOf(op.Results()))
	operand := func(i int) {
		p.Value(operands[i])
		printAssumptions(p, rows[i])
	}
	if len(operands) == 1 {
		p.Text(" ")
		operand(0)
		p.Text(" ")
	} else {
		p.Indent()
		printLines(p, len(operands), operand)
		p.Newline()
		p.Dedent()
	}
	p.Text(": ")
	p.TypesOf(operands)
	p.AttrDict(op, "assumptions")
}

func printAssumptions(p *printer.Printer, row *ir.Attribute) {
	p.Require(row.Kind() == ir.ArrayAttr)
	members := row.Elements()
	assumption := func(i int) {
		p.Require(members[i].Name() == assumptionName)
		p.StrippedAttr(members[i])
	}
	if len(members) == 1 {
		assumption(0)
		return
	}
	p.Text("[")
	p.Commas(len(members), assumption)
	p.Text("]")
}

// parseConversion reads `"tag" inverts("tag") (%a = %b) : (types) -> types {...} {attrs}`.
func parseConversion(p *parser.Parser, s *parser.State) {
	s.Set("tag", p.Module.StringAttr(p.Str()))
	p.Expect("inverts")
	p.Expect("(")
	s.Set("inverseTag", p.Module.StringAttr(p.Str()))
	p.Expect(")")
	inner, operands := p.Assignments()
	offset := p.Offset()
	t := p.ColonType()
	if t.Kind() != ir.FunctionType {
		p.Errorf(offset, "expected a function type")
	}
	p.AddOperands(s, operands, t.Inputs())
	for i := range inner {
		inner[i].Type = t.Inputs()[i]
	}
	s.ResultTypes = append(s.ResultTypes, t.Results()...)
	s.Regions = append(s.Regions, p.Region(inner))
	p.AttrDict(s)
}

func printConversion(p *printer.Printer, op *ir.Operation) {
	body := op.Regions()[0]
	inputs := ir.TypesOf(op.Operands())
	inner := entryOf(p, body).Arguments()
	requireSame(p, inputs, ir.TypesOf(inner))
	p.Text(" ")
	p.Quoted(stringIn(p, op.Attr("tag")))
	p.Text(" inverts(")
	p.Quoted(stringIn(p, op.Attr("inverseTag")))
	p.Text(") (")
	p.Commas(len(inner), func(i int) {
		p.Value(inner[i])
		p.Text(" = ")
		p.Value(op.Operands()[i])
	})
	p.Text(") : ")
	p.FunctionType(inputs, ir.TypesOf(op.Results()))
	p.Text(" ")
	p.Region(body, printer.HideArguments)
	p.AttrDict(op, "tag", "inverseTag")
}

// parseUnfoldable reads `{attrs} value`, and `: type` after a symbol.
func parseUnfoldable(p *parser.Parser, s *parser.State) {
	p.AttrDict(s)
	offset := p.Offset()
	value := p.Attribute()
	t := typeOfValue(p.Module, value)
	if value.Kind() == ir.SymbolRefAttr {
		t = p.ColonType()
	}
	if t == nil {
		p.Errorf(offset, "expected a value that has a type")
	}
	s.Set("value", value)
	s.ResultTypes = append(s.ResultTypes, t)
}

func printUnfoldable(p *printer.Printer, op *ir.Operation) {
	value := op.Attr("value")
	t := op.Results()[0].Type()
	p.AttrDict(op, "value")
	p.Text(" ")
	p.Attr(value)
	if value.Kind() == ir.SymbolRefAttr {
		p.Text(" : ")
		p.Type(t)
	} else {
		p.Require(typeOfValue(p.Module, value) == t)
	}
}
