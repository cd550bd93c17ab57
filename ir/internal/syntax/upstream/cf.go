package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func cfSyntax(name string) hooks.Op {
	if name == "switch" {
		return Switch("case_values")
	}
	return hooks.Op{}
}

// Switch is the syntax of an op like cf.switch, which keeps its cases in the named attribute.
func Switch(cases string) hooks.Op {
	return form(
		func(p *parser.Parser, s *parser.State) { parseSwitch(p, s, cases) },
		func(p *printer.Printer, op *ir.Operation) { printSwitch(p, op, cases) },
	)
}

// cf.switch %flag : type, [default: ^a(...), 1: ^b(...)]
func parseSwitch(p *parser.Parser, s *parser.State, attribute string) {
	flag := p.Operand()
	p.Expect(":")
	offset := p.Offset()
	flagType := p.Type()
	if flagType.Kind() != ir.IntegerType {
		p.Errorf(offset, "invalid kind of type specified: expected builtin.integer, but found '%s'", flagType)
	}
	p.AddOperand(s, flag, flagType)
	p.Expect(",")
	p.Expect("[")
	p.Expect("default")
	defaults := parseSwitchTarget(p, s)
	var values, sizes []int64
	for p.Accept(",") {
		values = append(values, p.Int())
		sizes = append(sizes, int64(parseSwitchTarget(p, s)))
	}
	p.Expect("]")
	p.AttrDict(s)
	if len(values) > 0 {
		t := p.Module.VectorType([]int64{int64(len(values))}, flagType, nil)
		addAttr(s, attribute, denseIntsAttr(p.Module, t, values))
	}
	addAttr(s, "case_operand_segments", i32Array(p.Module, sizes))
	setSegments(p, s, 1, defaults, len(s.Operands)-1-defaults)
}

// parseSwitchTarget reads `: ^block(operands)`, and counts the operands.
func parseSwitchTarget(p *parser.Parser, s *parser.State) int {
	p.Expect(":")
	block, operands := p.SuccessorAndOperands()
	s.Successors = append(s.Successors, block)
	s.Operands = append(s.Operands, operands...)
	return len(operands)
}

func printSwitch(p *printer.Printer, op *ir.Operation, attribute string) {
	flag := op.Operands()[:1]
	cases := op.Successors()[1:]
	forwarded := operandGroup(p, op, 2)
	p.Require(flag[0].Type().Kind() == ir.IntegerType)
	values := requireCaseValues(p, op.Attr(attribute), flag[0].Type(), len(cases))
	lists := sublists(p, op, "case_operand_segments", forwarded)
	p.Require(len(lists) == len(cases))
	printTyped(p, " ", flag, ", [")
	p.Indent()
	p.Newline()
	p.Text("default: ")
	p.SuccessorAndOperands(op.Successors()[0], operandGroup(p, op, 1))
	for i, block := range cases {
		p.Text(",")
		p.Newline()
		p.Int(values[i])
		p.Text(": ")
		p.SuccessorAndOperands(block, lists[i])
	}
	p.Dedent()
	p.Newline()
	p.Text("]")
	p.AttrDict(op, attribute, "case_operand_segments")
}
