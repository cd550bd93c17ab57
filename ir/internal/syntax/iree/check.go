package iree

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// isSharedCheck reports whether StableHLO's interpreter, whose dialect is also called check, has an op of this name.
func isSharedCheck(name string) bool {
	switch name {
	case "check.expect_eq", "check.expect_eq_const", "check.expect_almost_eq", "check.expect_almost_eq_const":
		return true
	default:
		return false
	}
}

// sharedCheck reads IREE's form, which is inIREE, or StableHLO's. An op that could be of
// either project is printed in generic form, the only one that both read.
func sharedCheck(inIREE hooks.Op) hooks.Op {
	if inIREE.Parse == nil {
		return inIREE
	}
	return hooks.Op{
		Parse: func(p *parser.Parser, s *parser.State) {
			if p.Kind() == parser.ValueName {
				parseInterpreterCheck(p, s)
			} else {
				inIREE.Parse(p, s)
			}
		},
		Print: func(p *printer.Printer, op *ir.Operation) {
			hasDevice := len(op.Operands()) == len(p.Spec().Operands)
			p.Require(hasDevice || op.Attr("atol") != nil || op.Attr("rtol") != nil)
			inIREE.Print(p, op)
		},
	}
}

// check.expect_almost_eq %a, %b [, tolerance = 0.1] : type
// check.expect_almost_eq_const %a, value [, tolerance = 0.1]
func parseInterpreterCheck(p *parser.Parser, s *parser.State) {
	uses := []parser.Operand{p.Operand()}
	p.Expect(",")
	var t *ir.Type
	if s.Spec.Attribute("value") == nil {
		uses = append(uses, p.Operand())
	} else {
		offset := p.Offset()
		value := p.Attribute()
		t = value.Type()
		if !t.IsShaped() {
			p.Errorf(offset, "invalid kind of attribute specified")
		}
		s.Set("value", value)
	}
	if p.Accept(",") {
		p.Expect("tolerance")
		p.Expect("=")
		s.Set("tolerance", p.AttributeOfType(p.Module.FloatType("f64")))
	}
	p.AttrDict(s)
	if t == nil {
		t = p.ColonType()
	}
	p.AddOperandsOf(s, uses, t)
}
