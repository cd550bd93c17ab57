package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func arithSyntax(name string) hooks.Op {
	if name == "select" {
		return form(parseSelect, printSelect)
	}
	return hooks.Op{}
}

// arith.select %condition, %a, %b : [condition type,] type
func parseSelect(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	uses := p.Operands()
	checkOperandCount(p, offset, uses, 3)
	p.AttrDict(s)
	condition := p.Module.IntegerType(1)
	result := p.ColonType()
	if p.Accept(",") {
		condition = result
		result = p.Type()
	}
	p.AddOperand(s, uses[0], condition)
	p.AddOperandsOf(s, uses[1:], result)
	s.ResultTypes = []*ir.Type{result}
}

func printSelect(p *printer.Printer, op *ir.Operation) {
	condition := op.Operands()[0]
	result := op.Results()[0]
	requireType(p, result.Type(), op.Operands()[1:]...)
	printValues(p, " ", op.Operands(), "")
	p.AttrDict(op)
	if condition.Type().IsInteger(1) {
		printTypes(p, result)
	} else {
		printTypes(p, condition, result)
	}
}
