package iree

import (
	"cmp"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseTypeAlias reads `type` or `encoding as type`: the encoding, the value that has the type.
func parseTypeAlias(p *parser.Parser, _ *parser.State, args arguments) {
	t := p.Type()
	args[0].Attr = p.Module.TypeAttr(t)
	if p.Accept("as") {
		t = p.Type()
	}
	args[1].Types = append(args[1].Types, t)
}

func printTypeAlias(p *printer.Printer, _ *ir.Operation, args arguments) {
	if encoding := typeIn(p, args[0].Attr); encoding != args[1].Types[0] {
		p.Type(encoding)
		p.Text(" as ")
	}
	p.Types(args[1].Types)
}

const defaultEncoding = "dense_row_major"

// parseEncodingType reads an attribute, or the word for having none.
func parseEncodingType(p *parser.Parser, _ *parser.State, args arguments) {
	if !p.Accept(defaultEncoding) {
		args[0].Attr = p.Attribute()
	}
}

func printEncodingType(p *printer.Printer, _ *ir.Operation, args arguments) {
	if args[0].Attr == nil {
		p.Text(defaultEncoding)
	} else {
		p.Attr(args[0].Attr)
	}
}

// listElement gives what a !util.list holds, or nil for any other type.
func listElement(m *ir.Module, list *ir.Type) *ir.Type {
	params := list.Params()
	switch {
	case list.Name() != listName || len(params) != 1:
		return nil
	case params[0].Type == nil:
		return m.DialectType(variantName, "")
	default:
		return params[0].Type
	}
}

func readListType(p *parser.Parser) (list, element *ir.Type) {
	offset := p.Offset()
	list = p.Type()
	if element = listElement(p.Module, list); element == nil {
		p.Errorf(offset, "expected a !util.list<T>, but got '%s'", list)
	}
	return list, element
}

// differsFromElement reports whether an access to a list must state its own type.
func differsFromElement(p *printer.Printer, args arguments) bool {
	element := listElement(p.Module, args[0].Types[0])
	p.Require(element != nil)
	return element != args[1].Types[0]
}

// parseListGet reads `list` or `list -> element`: the list, the element.
func parseListGet(p *parser.Parser, _ *parser.State, args arguments) {
	list, element := readListType(p)
	if p.Accept("->") {
		element = p.Type()
	}
	args[0].Types = append(args[0].Types, list)
	args[1].Types = append(args[1].Types, element)
}

func printListGet(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Types(args[0].Types)
	if differsFromElement(p, args) {
		p.Text(" -> ")
		p.Types(args[1].Types)
	}
}

// parseListSet reads `list` or `element -> list`: the list, the element.
func parseListSet(p *parser.Parser, _ *parser.State, args arguments) {
	start := p.Offset()
	stated := p.Type()
	if !p.Accept("->") {
		p.Reset(start)
		stated = nil
	}
	list, element := readListType(p)
	args[0].Types = append(args[0].Types, list)
	args[1].Types = append(args[1].Types, cmp.Or(stated, element))
}

func printListSet(p *printer.Printer, _ *ir.Operation, args arguments) {
	if differsFromElement(p, args) {
		p.Types(args[1].Types)
		p.Text(" -> ")
	}
	p.Types(args[0].Types)
}
