package iree

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// These three read an attribute of one kind. Any other makes the op print generically.

func stringIn(p *printer.Printer, a *ir.Attribute) string {
	p.Require(a.Kind() == ir.StringAttr)
	return a.Str()
}

func typeIn(p *printer.Printer, a *ir.Attribute) *ir.Type {
	p.Require(a.Kind() == ir.TypeAttr)
	return a.Type()
}

func elementsOf(p *printer.Printer, a *ir.Attribute, count int) []*ir.Attribute {
	p.Require(a.Kind() == ir.ArrayAttr && len(a.Elements()) == count)
	return a.Elements()
}

// typeOfValue gives the type of a typed attribute, or nil.
func typeOfValue(m *ir.Module, a *ir.Attribute) *ir.Type {
	switch {
	case a.Kind() == ir.TypeAttr || a.Kind() == ir.DenseArrayAttr:
		return nil
	case a.Kind() == ir.StringAttr && a.Type() == nil:
		return m.NoneType()
	default:
		return a.Type()
	}
}

var visibilities = []string{"public", "private", "nested"}

func readVisibility(p *parser.Parser) *ir.Attribute {
	if !slices.ContainsFunc(visibilities, p.At) {
		return nil
	}
	return p.Module.StringAttr(p.Keyword())
}

// visibilityOf spells a visibility, which IREE never leaves out.
func visibilityOf(p *printer.Printer, a *ir.Attribute) string {
	if a == nil {
		return "public"
	}
	p.Require(slices.Contains(visibilities, stringIn(p, a)))
	return a.Str()
}

func parseVisibility(p *parser.Parser, _ *parser.State, args arguments) {
	args[0].Attr = readVisibility(p)
}

func printVisibility(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Text(visibilityOf(p, args[0].Attr))
}

// parseSymbolAlias reads `@function` or `@function as("name")`: the name, the function.
func parseSymbolAlias(p *parser.Parser, _ *parser.State, args arguments) {
	function := p.Symbol()
	name := function
	if p.Accept("as") {
		p.Expect("(")
		name = p.Str()
		p.Expect(")")
	}
	args[0].Attr = p.Module.StringAttr(name)
	args[1].Attr = p.Module.SymbolRefAttr(function)
}

func printSymbolAlias(p *printer.Printer, _ *ir.Operation, args arguments) {
	name := stringIn(p, args[0].Attr)
	function := args[1].Attr
	p.Require(function.Kind() == ir.SymbolRefAttr && len(function.Symbols()) == 1)
	p.Attr(function)
	if name != function.Str() {
		p.Text(" as(")
		p.Quoted(name)
		p.Text(")")
	}
}

// parseEntryPoints reads `@a::@b`, or several in braces.
func parseEntryPoints(p *parser.Parser, _ *parser.State, args arguments) {
	var entries []*ir.Attribute
	entry := func() {
		if p.Kind() != parser.SymbolName {
			p.Errorf(p.Offset(), "expected an entry point, such as @executable::@export")
		}
		entries = append(entries, p.Attribute())
	}
	if !p.OptionalList("{", "}", entry) {
		entry()
	}
	args[0].Attr = p.Module.ArrayAttr(entries)
}

func printEntryPoints(p *printer.Printer, _ *ir.Operation, args arguments) {
	entries := args[0].Attr.Elements()
	entry := func(i int) {
		p.Require(entries[i].Kind() == ir.SymbolRefAttr)
		p.Attr(entries[i])
	}
	p.Require(args[0].Attr.Kind() == ir.ArrayAttr)
	if len(entries) == 1 {
		entry(0)
		return
	}
	p.Text("{")
	p.Commas(len(entries), entry)
	p.Text("}")
}

// parseTypeOrValue reads a global's `: type`, `= value` or both: the type, the value.
func parseTypeOrValue(p *parser.Parser, _ *parser.State, args arguments) {
	var t *ir.Type
	if !p.At("=") {
		t = p.ColonType()
	}
	offset := p.Offset()
	if p.Accept("=") {
		args[1].Attr = p.Attribute()
	}
	if t == nil {
		t = typeOfValue(p.Module, args[1].Attr)
	}
	if t == nil {
		p.Errorf(offset, "expected ': type' before a value that has no type")
	}
	args[0].Attr = p.Module.TypeAttr(t)
}

func printTypeOrValue(p *printer.Printer, _ *ir.Operation, args arguments) {
	t := typeIn(p, args[0].Attr)
	value := args[1].Attr
	equals := "= "
	if typeOfValue(p.Module, value) != t {
		p.Text(": ")
		p.Type(t)
		equals = " = "
	}
	if value != nil {
		p.Text(equals)
		p.Attr(value)
	}
}
