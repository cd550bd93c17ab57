package spirv

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// constructSyntax is `control(Unroll) -> type, ... {...}`, where only the region must be there.
func constructSyntax(control string) hooks.Op {
	parse := func(p *parser.Parser, s *parser.State) {
		setCase(p, s, control, "None")
		if p.Accept("control") {
			p.Expect("(")
			setCase(p, s, control, p.Keyword())
			p.Expect(")")
		}
		if p.Accept("->") {
			s.ResultTypes = append(s.ResultTypes, p.Types()...)
		}
		s.Regions = append(s.Regions, p.Region(nil))
	}
	write := func(p *printer.Printer, op *ir.Operation) {
		if word := caseOf(p, op, control); word != "None" {
			p.Text(" control(" + word + ")")
		}
		if len(op.Results()) > 0 {
			p.Text(" -> ")
			p.TypesOf(op.Results())
		}
		p.Text(" ")
		p.Region(op.Regions()[0], printer.ShowEmptyBlock)
	}
	return hooks.Op{Parse: parse, Print: write}
}

// spirv.BranchConditional %condition [1, 9], ^then(...), ^else(...)
func parseBranch(p *parser.Parser, s *parser.State) {
	word := p.Module.IntegerType(32)
	p.AddOperand(s, p.Operand(), p.Module.IntegerType(1))
	var weights []int64
	if p.OptionalList("[", "]", func() { weights = append(weights, p.Int()) }) {
		s.Set("branch_weights", p.Module.IntegerArrayAttr(word, weights))
	}
	segments := []int64{1}
	for range 2 {
		p.Expect(",")
		block, operands := p.SuccessorAndOperands()
		s.Successors = append(s.Successors, block)
		s.Operands = append(s.Operands, operands...)
		segments = append(segments, int64(len(operands)))
	}
	s.Set(dialect.OperandSegmentSizes, p.Module.DenseArrayAttr(word, segments))
}

func printBranch(p *printer.Printer, op *ir.Operation) {
	condition := op.Operands()[0]
	passed := op.Operands()[1:]
	p.Require(condition.Type().IsInteger(1))
	p.Text(" ")
	p.Value(condition)
	if weights := op.Attr("branch_weights"); weights != nil {
		p.Require(weights.Kind() == ir.ArrayAttr)
		p.Text(" [")
		p.Commas(len(weights.Elements()), func(i int) { printWord(p, weights.Elements()[i]) })
		p.Text("]")
	}
	for i, count := range op.Attr(dialect.OperandSegmentSizes).Ints()[1:] {
		p.Text(", ")
		p.SuccessorAndOperands(op.Successors()[i], passed[:count])
		passed = passed[count:]
	}
}
