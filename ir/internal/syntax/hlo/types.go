package hlo

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// The directives in this file shorten an op's types. Their arguments are the
// operands and then the result. Most fall back on `(operands) -> result`.

// assignTypes gives each argument its type from `(operands) -> result`.
func assignTypes(p *parser.Parser, offset int, args arguments, signature *ir.Type) {
	inputs := signature.Inputs()
	results := signature.Results()
	if len(inputs) != len(args)-1 {
		p.Errorf(offset, "%d operands present, but expected %d", len(args)-1, len(inputs))
	}
	if len(results) != 1 {
		p.Errorf(offset, "expected single output")
	}
	for i, t := range inputs {
		addType(args[i:i+1], t)
	}
	addType(args[len(inputs):], results[0])
}

func addType(args arguments, t *ir.Type) {
	for _, arg := range args {
		arg.Types = append(arg.Types, t)
	}
}

func allHaveType(args arguments, t *ir.Type) bool {
	for _, arg := range args {
		if slices.ContainsFunc(arg.Types, func(other *ir.Type) bool { return other != t }) {
			return false
		}
	}
	return t.Kind() != ir.FunctionType
}

func printSignature(p *printer.Printer, op *ir.Operation) {
	p.FunctionType(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results()))
}

func parseSameType(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	if t := p.Type(); t.Kind() == ir.FunctionType {
		assignTypes(p, offset, args, t)
	} else {
		addType(args, t)
	}
}

func printSameType(p *printer.Printer, op *ir.Operation, args arguments) {
	if t := op.Results()[0].Type(); allHaveType(args, t) {
		p.Type(t)
	} else {
		printSignature(p, op)
	}
}

// parseVariadicSameType takes the operands, their types, and the result.
func parseVariadicSameType(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	t := p.Type()
	if t.Kind() != ir.FunctionType {
		args[1].Types = slices.Repeat([]*ir.Type{t}, len(args[0].Operands))
		addType(args[2:], t)
		return
	}
	if len(t.Results()) != 1 {
		p.Errorf(offset, "expected single output")
	}
	args[1].Types = slices.Clip(t.Inputs())
	addType(args[2:], t.Results()[0])
}

// partType gives the tensor of the real parts of a complex tensor, or nil.
func partType(m *ir.Module, t *ir.Type) *ir.Type {
	if !t.IsShaped() || t.Element().Kind() != ir.ComplexType {
		return nil
	}
	return m.WithElement(t, t.Element().Element())
}

func parseComplexType(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	t := p.Type()
	if t.Kind() == ir.FunctionType {
		assignTypes(p, offset, args, t)
		return
	}
	part := partType(p.Module, t)
	if part == nil {
		p.Errorf(offset, "expected tensor with complex element type")
	}
	addType(args[:2], part)
	addType(args[2:], t)
}

func printComplexType(p *printer.Printer, op *ir.Operation, args arguments) {
	if t := args[2].Types[0]; allHaveType(args[:2], partType(p.Module, t)) {
		p.Type(t)
	} else {
		printSignature(p, op)
	}
}

// parseSelectType reads `predicate, result`.
func parseSelectType(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	switch types := p.Types(); {
	case len(types) == 2:
		addType(args[:1], types[0])
		addType(args[1:], types[1])
	case len(types) == 1 && types[0].Kind() == ir.FunctionType:
		assignTypes(p, offset, args, types[0])
	default:
		p.Errorf(offset, "expected functional type or list of two types")
	}
}

func printSelectType(p *printer.Printer, op *ir.Operation, args arguments) {
	if t := args[3].Types[0]; allHaveType(args[1:], t) {
		p.Types([]*ir.Type{args[0].Types[0], t})
	} else {
		printSignature(p, op)
	}
}

func parseTupleType(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	t := p.Type()
	if t.Kind() != ir.TupleType {
		p.Errorf(offset, "expected tuple type")
	}
	args[0].Types = slices.Clip(t.Members())
	addType(args[1:], t)
}

func printTupleType(p *printer.Printer, _ *ir.Operation, args arguments) {
	t := args[1].Types[0]
	p.Require(t.Kind() == ir.TupleType && slices.Equal(t.Members(), args[0].Types))
	p.Type(t)
}

// parsePairwiseTypes reads one list for both the operands and the results.
func parsePairwiseTypes(p *parser.Parser, _ *parser.State, args arguments) {
	args[0].Types = p.Types()
	args[1].Types = args[0].Types
}

func printPairwiseTypes(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Require(slices.Equal(args[0].Types, args[1].Types))
	p.Types(args[0].Types)
}
