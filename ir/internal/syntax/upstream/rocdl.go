package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func rocdlSyntax(name string) hooks.Op {
	switch name {
	case "raw.buffer.load", "raw.buffer.store",
		"raw.buffer.atomic.fadd", "raw.buffer.atomic.fmax", "raw.buffer.atomic.smax", "raw.buffer.atomic.umin":
		return form(parseRawBuffer, printRawBuffer)
	}
	return hooks.Op{}
}

// bufferAddress is the types of the operands that end each raw buffer op.
var bufferAddress = [...]string{"vector<4xi32>", "i32", "i32", "i32"}

// rocdl.raw.buffer.store [%data,] %resource, %offset, %scalar_offset, %flags : type of the data
func parseRawBuffer(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	uses := p.Operands()
	checkOperandCount(p, offset, uses, len(s.Spec.Operands))
	data := len(uses) - len(bufferAddress)
	t := p.ColonType()
	p.AddOperandsOf(s, uses[:data], t)
	for i, text := range bufferAddress {
		p.AddOperand(s, uses[data+i], p.TypeOf(text))
	}
	if data == 0 {
		s.ResultTypes = append(s.ResultTypes, t)
	}
}

func printRawBuffer(p *printer.Printer, op *ir.Operation) {
	data := len(op.Operands()) - len(bufferAddress)
	for i, text := range bufferAddress {
		requireTypeText(p, text, op.Operands()[data+i])
	}
	printValues(p, " ", op.Operands(), " : ")
	p.TypesOf(op.Operands()[:data])
	p.TypesOf(op.Results())
}
