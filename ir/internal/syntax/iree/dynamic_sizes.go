package iree

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// dynamicSizeCount says how many values follow a type in braces: one for each
// dynamic dimension, or the size of a buffer or a resource.
func dynamicSizeCount(t *ir.Type) int {
	if t.Kind() == ir.DialectType && (t.Name() == resourceName || t.Name() == bufferName) {
		return 1
	}
	count := 0
	for _, size := range t.Shape() {
		if size == ir.Dynamic {
			count++
		}
	}
	return count
}

// readDynamicSizes reads the `{%a, %b}` of a type that has any.
func readDynamicSizes(p *parser.Parser, t *ir.Type) []parser.Operand {
	count := dynamicSizeCount(t)
	offset := p.Offset()
	if count == 0 {
		return nil
	}
	var read []parser.Operand
	if p.At("{") {
		read = p.OperandsIn("{", "}")
	}
	if len(read) != count {
		p.Errorf(offset, "expected %d dynamic sizes in braces after '%s', but got %d", count, t, len(read))
	}
	return read
}

// addSized adds a type to one group, and the dynamic sizes that follow it to another.
func addSized(p *parser.Parser, t *ir.Type, typed, sizes *format.Arg) {
	typed.Types = append(typed.Types, t)
	sizes.Operands = append(sizes.Operands, readDynamicSizes(p, t)...)
}

// sizeQueue holds the sizes that a list of types has yet to print.
type sizeQueue []*ir.Value

func (q *sizeQueue) printNext(p *printer.Printer, t *ir.Type) {
	if count := dynamicSizeCount(t); count > 0 {
		p.Require(count <= len(*q))
		p.Text("{")
		p.Values((*q)[:count])
		p.Text("}")
		*q = (*q)[count:]
	}
}

func (q *sizeQueue) printSized(p *printer.Printer, t *ir.Type) {
	p.Type(t)
	q.printNext(p, t)
}

// requireEmpty falls back on the generic form if sizes are left over.
func (q *sizeQueue) requireEmpty(p *printer.Printer) { p.Require(len(*q) == 0) }

func printSizedTypes(p *printer.Printer, types []*ir.Type, sizes sizeQueue) {
	p.Commas(len(types), func(i int) { sizes.printSized(p, types[i]) })
	sizes.requireEmpty(p)
}

// parseShapedTypes reads `type{%size}, ...`: one or more groups that all have
// these types, then the sizes.
func parseShapedTypes(p *parser.Parser, _ *parser.State, args arguments) {
	last := len(args) - 1
	p.Commas(func() { addSized(p, p.Type(), args[0], args[last]) })
	for _, same := range args[1:last] {
		same.Types = append(same.Types, args[0].Types...)
	}
}

func printShapedTypes(p *printer.Printer, _ *ir.Operation, args arguments) {
	last := len(args) - 1
	p.Require(len(args[0].Types) > 0)
	for _, same := range args[1:last] {
		requireSame(p, same.Types, args[0].Types)
	}
	printSizedTypes(p, args[0].Types, args[last].Values)
}

// parseRegionResults reads ` -> (type{%size}, ...)`, if it is there: results, their sizes.
func parseRegionResults(p *parser.Parser, _ *parser.State, args arguments) {
	if p.Accept("->") {
		p.List("(", ")", func() { addSized(p, p.Type(), args[0], args[1]) })
	}
}

func printRegionResults(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Text(" -> (")
	printSizedTypes(p, args[0].Types, args[1].Values)
	p.Text(")")
}
