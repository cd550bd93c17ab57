package iree

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseNestedIndices reads `[[2, %n], [3]]`: the values, then an array of lists in which they are dynamic.
func parseNestedIndices(p *parser.Parser, _ *parser.State, args arguments) {
	var lists []*ir.Attribute
	p.List("[", "]", func() {
		var sizes []int64
		p.List("[", "]", func() {
			if p.Kind() != parser.ValueName {
				sizes = append(sizes, p.Int())
				return
			}
			sizes = append(sizes, ir.Dynamic)
			args[0].Operands = append(args[0].Operands, p.Operand())
		})
		lists = append(lists, p.Module.DenseArrayAttr(p.Module.IntegerType(64), sizes))
	})
	args[1].Attr = p.Module.ArrayAttr(lists)
}

func printNestedIndices(p *printer.Printer, _ *ir.Operation, args arguments) {
	values := args[0].Values
	lists := args[1].Attr.Elements()
	p.Require(args[1].Attr.Kind() == ir.ArrayAttr)
	p.Text("[")
	p.Commas(len(lists), func(i int) {
		p.Require(lists[i].Kind() == ir.DenseArrayAttr && lists[i].Type().IsInteger(64))
		sizes := lists[i].Ints()
		p.Text("[")
		p.Commas(len(sizes), func(j int) {
			if sizes[j] != ir.Dynamic {
				p.Int(sizes[j])
				return
			}
			p.Value(values[0])
			values = values[1:]
		})
		p.Text("]")
	})
	p.Text("]")
	p.Require(len(values) == 0)
}

// parseIndexTypes reads the types of a group in square brackets, which are left out if all are index.
func parseIndexTypes(p *parser.Parser, _ *parser.State, args arguments) {
	if !p.OptionalList("[", "]", func() { args[1].Types = append(args[1].Types, p.Type()) }) {
		args[1].Types = slices.Repeat([]*ir.Type{p.Module.IndexType()}, len(args[0].Operands))
	}
}

func printIndexTypes(p *printer.Printer, _ *ir.Operation, args arguments) {
	if types := args[1].Types; slices.ContainsFunc(types, func(t *ir.Type) bool { return t.Kind() != ir.IndexType }) {
		p.Text(" [")
		p.Types(types)
		p.Text("]")
	}
}

// parseParallelBody reads
//
//	-> (%leading: type) execute(%ref = %init, %fresh)[%id: index] : (reference types) -> (result types) {...}
//
// Its arguments are the initial values (twice), the dynamic sizes of the fresh results, the
// results, which of those have an initial value, the body and, if it may have any, the number
// of leading arguments.
func parseParallelBody(p *parser.Parser, _ *parser.State, args arguments) {
	m := p.Module
	inits := args[0]
	sizes := args[2]
	results := args[3]
	var leading, references, indices []parser.Argument
	if len(args) > 6 {
		if p.Accept("->") {
			leading = readRegionArguments(p)
		}
		args[6].Attr = m.IntegerAttr(m.IntegerType(64), int64(len(leading)))
	}
	var tied []*ir.Attribute
	p.Expect("execute")
	p.OptionalList("(", ")", func() {
		references = append(references, p.Argument())
		isTied := p.Accept("=")
		if isTied {
			inits.Operands = append(inits.Operands, p.Operand())
		}
		tied = append(tied, m.BoolAttr(isTied))
	})
	p.List("[", "]", func() { indices = append(indices, p.TypedArgument()) })
	if len(references) > 0 {
		p.Expect(":")
		readEach(p, len(references), func(i int) { references[i].Type = p.Type() })
		p.Expect("->")
		readEach(p, len(references), func(i int) {
			if t := p.Type(); tied[i].Int() == 0 {
				addSized(p, t, results, sizes)
			} else {
				inits.Types = append(inits.Types, t)
				results.Types = append(results.Types, t)
			}
		})
	}
	args[4].Attr = m.ArrayAttr(tied)
	args[5].Regions = append(args[5].Regions, p.Region(slices.Concat(leading, references, indices)))
}

// readEach reads a list of a known length in parentheses.
func readEach(p *parser.Parser, count int, item func(i int)) {
	p.Expect("(")
	for i := range count {
		if i > 0 {
			p.Expect(",")
		}
		item(i)
	}
	p.Expect(")")
}

func printParallelBody(p *printer.Printer, _ *ir.Operation, args arguments) {
	inits := args[0].Values
	sizes := sizeQueue(args[2].Values)
	results := args[3].Types
	body := args[5].Regions[0]
	tied := elementsOf(p, args[4].Attr, len(results))
	named := entryOf(p, body).Arguments()
	if len(args) > 6 {
		count := args[6].Attr.Int()
		p.Require(args[6].Attr == p.Module.IntegerAttr(p.Module.IntegerType(64), count))
		if count > 0 {
			p.Text(" -> (")
			p.Commas(int(count), func(i int) { p.Argument(named[i], nil) })
			p.Text(")")
		}
		named = named[count:]
	}
	references, indices := named[:len(results)], named[len(results):]
	p.Newline()
	p.Text("  execute")
	if len(references) > 0 {
		p.Text("(")
		p.Commas(len(references), func(i int) {
			p.Value(references[i])
			p.Require(tied[i].Type().IsInteger(1))
			if tied[i].Int() != 0 {
				p.Require(inits[0].Type() == results[i])
				p.Text(" = ")
				p.Value(inits[0])
				inits = inits[1:]
			}
		})
		p.Text(")")
	}
	p.Text("[")
	p.Commas(len(indices), func(i int) { p.Argument(indices[i], nil) })
	p.Text("]")
	if len(references) > 0 {
		p.Text(" : (")
		p.TypesOf(references)
		p.Text(") -> (")
		p.Commas(len(results), func(i int) {
			p.Type(results[i])
			if tied[i].Int() == 0 {
				sizes.printNext(p, results[i])
			}
		})
		p.Text(")")
	}
	p.Require(len(inits) == 0)
	sizes.requireEmpty(p)
	p.Text(" ")
	p.Region(body, printer.HideArguments)
}
