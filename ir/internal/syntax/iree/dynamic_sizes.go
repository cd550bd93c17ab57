package iree

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// extentCount says how many values follow a type in braces: one for each
// dynamic dimension, or the size of a buffer or a resource.
func extentCount(t *ir.Type) int {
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

// readExtents reads the `{%a, %b}` of a type that has any.
func readExtents(p *parser.Parser, t *ir.Type) []parser.Operand {
	count, offset := extentCount(t), p.Offset()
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

// addSized adds a type to one group, and the extents that follow it to another.
func addSized(p *parser.Parser, t *ir.Type, typed, sizes *format.Arg) {
	typed.Types = append(typed.Types, t)
	sizes.Operands = append(sizes.Operands, readExtents(p, t)...)
}

// extents holds the sizes that a list of types has yet to print.
type extents []*ir.Value

func (e *extents) printNext(p *printer.Printer, t *ir.Type) {
	if count := extentCount(t); count > 0 {
		p.Require(count <= len(*e))
		p.Text("{")
		p.Values((*e)[:count])
		p.Text("}")
		*e = (*e)[count:]
	}
}

func (e *extents) printSized(p *printer.Printer, t *ir.Type) {
	p.Type(t)
	e.printNext(p, t)
}

func (e *extents) requireSpent(p *printer.Printer) { p.Require(len(*e) == 0) }

func printSizedTypes(p *printer.Printer, types []*ir.Type, sizes extents) {
	p.Commas(len(types), func(i int) { sizes.printSized(p, types[i]) })
	sizes.requireSpent(p)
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
