package iree

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// encodedSide is the operands or the results of a dispatch on tensors. Each is
// `tensor{%dims} in resource{%size}`, or a plain type, whose encoding is !util.unused.
type encodedSide struct {
	values, sizes, encodings, dims *format.Arg
}

// encodedSidesOf splits the arguments: the operands again, two sides, tied_operands.
func encodedSidesOf(args arguments) (operands, results encodedSide, ties *format.Arg) {
	return encodedSide{args[1], args[2], args[3], args[4]}, encodedSide{args[5], args[6], args[7], args[8]}, args[9]
}

// parse reads the members that list finds. Storage reads a type after `in`, or one that stands alone.
func (s encodedSide) parse(p *parser.Parser, list func(item func()), storage func(*parser.Parser) *ir.Type) {
	var encodings []*ir.Attribute
	list(func() {
		start := p.Offset()
		encoding := p.DialectType(unusedName, "")
		if p.AtType() {
			t := p.Type()
			if dims := readDynamicSizes(p, t); p.Accept("in") {
				encoding = t
				s.dims.Operands = append(s.dims.Operands, dims...)
			} else {
				p.Reset(start)
			}
		}
		encodings = append(encodings, p.Module.TypeAttr(encoding))
		addSized(p, storage(p), s.values, s.sizes)
	})
	s.encodings.Attr = p.Module.ArrayAttr(encodings)
}

func (s encodedSide) print(p *printer.Printer, parenthesised bool, storage func(i int, t *ir.Type)) {
	types := s.values.Types
	encodings := elementsOf(p, s.encodings.Attr, len(s.values.Types))
	sizes, dims := sizeQueue(s.sizes.Values), sizeQueue(s.dims.Values)
	printResults(p, types, parenthesised, func(i int) {
		if encoding := typeIn(p, encodings[i]); encoding.Name() != unusedName {
			dims.printSized(p, encoding)
			p.Text(" in ")
		}
		storage(i, types[i])
		sizes.printNext(p, types[i])
	})
	sizes.requireEmpty(p)
	dims.requireEmpty(p)
}

func parseEncodedFunctionType(p *parser.Parser, _ *parser.State, args arguments) {
	operands, results, ties := encodedSidesOf(args)
	operands.parse(p, func(item func()) { p.List("(", ")", item) }, (*parser.Parser).Type)
	p.Expect("->")
	reader := tieReader{operands: operands.values.Operands, types: operands.values.Types}
	results.parse(p, func(item func()) { readResults(p, item) }, reader.result)
	ties.Attr = reader.attribute(p)
}

func printEncodedFunctionType(p *printer.Printer, _ *ir.Operation, args arguments) {
	operands, results, ties := encodedSidesOf(args)
	operands.print(p, true, func(_ int, t *ir.Type) { p.Type(t) })
	p.Text(" -> ")
	writer := newTieWriter(p, operands.values.Values, operands.values.Types, ties.Attr, len(results.values.Types))
	results.print(p, false, func(i int, t *ir.Type) { writer.result(p, i, t) })
}
