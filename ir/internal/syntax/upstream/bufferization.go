package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func bufferizationSyntax(name string) hooks.Op {
	switch name {
	case "alloc_tensor":
		return form(parseAllocTensor, printAllocTensor)
	case "dealloc":
		return form(parseDealloc, printDealloc)
	}
	return hooks.Op{}
}

// bufferization.alloc_tensor(%sizes) [copy(%tensor)] [size_hint=%count] : type
func parseAllocTensor(p *parser.Parser, s *parser.State) {
	var source, hint []parser.Operand
	p.Expect("(")
	sizes := p.Operands()
	p.Expect(")")
	if p.Accept("copy") {
		p.Expect("(")
		source = append(source, p.Operand())
		p.Expect(")")
	}
	if p.Accept("size_hint") {
		p.Expect("=")
		hint = append(hint, p.Operand())
	}
	p.AttrDict(s)
	p.Expect(":")
	offset := p.Offset()
	t := p.Type()
	if t.Kind() != ir.TensorType {
		p.Errorf(offset, "invalid kind of type specified")
	}
	addIndices(p, s, sizes)
	p.AddOperandsOf(s, source, t)
	addIndices(p, s, hint)
	setSegments(p, s, len(sizes), len(source), len(hint))
	s.ResultTypes = []*ir.Type{t}
}

func printAllocTensor(p *printer.Printer, op *ir.Operation) {
	sizes := operandGroup(p, op, 0)
	source := operandGroup(p, op, 1)
	hint := operandGroup(p, op, 2)
	t := op.Results()[0].Type()
	p.Require(t.Kind() == ir.TensorType)
	requireIndices(p, sizes...)
	requireType(p, t, source...)
	requireIndices(p, hint...)
	printValues(p, "(", sizes, ")")
	if len(source) > 0 {
		printValues(p, " copy(", source, ")")
	}
	printOptional(p, " size_hint=", hint)
	p.AttrDict(op)
	printTypes(p, op.Results()...)
}

// bufferization.dealloc [(%memrefs : types) if (%conditions)] [retain (%memrefs : types)]
func parseDealloc(p *parser.Parser, s *parser.State) {
	var freed, retained typedOperands
	var conditions []parser.Operand
	if p.At("(") {
		freed = parseTypedOperands(p)
		p.Expect("if")
		p.Expect("(")
		conditions = p.Operands()
		p.Expect(")")
	}
	if p.Accept("retain") {
		retained = parseTypedOperands(p)
	}
	p.AttrDict(s)
	i1 := p.Module.IntegerType(1)
	freed.add(p, s)
	p.AddOperandsOf(s, conditions, i1)
	retained.add(p, s)
	setSegments(p, s, len(freed.uses), len(conditions), len(retained.uses))
	s.ResultTypes = slices.Repeat([]*ir.Type{i1}, len(retained.uses))
}

func printDealloc(p *printer.Printer, op *ir.Operation) {
	freed := operandGroup(p, op, 0)
	conditions := operandGroup(p, op, 1)
	retained := operandGroup(p, op, 2)
	p.Require(len(freed) == len(conditions) && len(retained) == len(op.Results()))
	requireType(p, p.Module.IntegerType(1), slices.Concat(conditions, op.Results())...)
	if len(freed) > 0 {
		printTyped(p, " (", freed, ")")
		printValues(p, " if (", conditions, ")")
	}
	printTyped(p, " retain (", retained, ")")
	p.AttrDict(op)
}
