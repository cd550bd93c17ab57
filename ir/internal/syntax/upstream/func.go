package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func funcSyntax(name string) hooks.Op {
	if name == "func" {
		return form((*parser.Parser).Function, func(p *printer.Printer, op *ir.Operation) { p.Function(op) })
	}
	return hooks.Op{}
}

// requireShownDictionaries refuses a list of empty dictionaries, since a signature cannot show that one is there.
func requireShownDictionaries(p *printer.Printer, op *ir.Operation, names ...string) {
	for _, name := range names {
		list := op.Attr(name)
		p.Require(list == nil || slices.ContainsFunc(list.Elements(), func(d *ir.Attribute) bool { return len(d.Entries()) > 0 }))
	}
}

// The rest of this file serves functions that add to func.func's syntax.

func argumentTypes(list []parser.Argument) []*ir.Type {
	types := make([]*ir.Type, len(list))
	for i, argument := range list {
		types[i] = argument.Type
	}
	return types
}

func setArgumentAttrs(p *parser.Parser, s *parser.State, name string, list []parser.Argument) {
	dictionaries := make([]ir.NamedAttrs, len(list))
	for i, argument := range list {
		dictionaries[i] = argument.Attrs
	}
	p.SetArgumentAttrs(s, name, dictionaries)
}

func setSignatureAttrs(p *parser.Parser, s *parser.State, signature parser.Signature) {
	setArgumentAttrs(p, s, "arg_attrs", signature.Arguments)
	p.SetArgumentAttrs(s, "res_attrs", signature.ResultAttrs)
}

// ParseFunctionHead reads `@name(arguments) -> results`, and gives the arguments.
func ParseFunctionHead(p *parser.Parser, s *parser.State) []parser.Argument {
	addAttr(s, "sym_name", p.Module.StringAttr(p.Symbol()))
	signature := p.Signature()
	addAttr(s, "function_type", p.Module.TypeAttr(p.Module.FunctionType(argumentTypes(signature.Arguments), signature.Results)))
	setSignatureAttrs(p, s, signature)
	return signature.Arguments
}

// ParseFunctionTail reads `attributes {...}` and the body, where each may be left out.
func ParseFunctionTail(p *parser.Parser, s *parser.State, entry []parser.Argument) {
	p.AttrDictWithKeyword(s)
	if p.At("{") {
		s.Regions = append(s.Regions, p.Region(entry))
	} else {
		s.Regions = append(s.Regions, p.Module.NewRegion())
	}
}

// PrintFunctionHead prints what ParseFunctionHead reads. It gives the entry arguments that follow those of the signature.
func PrintFunctionHead(p *printer.Printer, op *ir.Operation) []*ir.Value {
	printName(p, op)
	function := requireAttr(p, op, "function_type", ir.TypeAttr).Type()
	p.Require(function.Kind() == ir.FunctionType)
	return printSignature(p, op, function.Inputs(), false, function.Results())
}

// PrintFunctionTail prints what ParseFunctionTail reads.
func PrintFunctionTail(p *printer.Printer, op *ir.Operation, elided ...string) {
	p.AttrDictWithKeyword(op, append(elided, "sym_name", "function_type", "arg_attrs", "res_attrs")...)
	if body := op.Regions()[0]; body.Entry() != nil {
		p.Require(body.Entry().First() != nil || len(body.Blocks()) == 1)
		p.Text(" ")
		p.Region(body, printer.HideArguments|printer.ShowEmptyBlock)
	}
}

func printName(p *printer.Printer, op *ir.Operation) {
	p.Text(" ")
	p.Symbol(requireString(p, op, "sym_name"))
}

// printSignature prints `(%a: type {attrs}, ...) -> results`, and gives the entry arguments that it has not named.
func printSignature(p *printer.Printer, op *ir.Operation, inputs []*ir.Type, variadic bool, results []*ir.Type) []*ir.Value {
	var named []*ir.Value
	p.Text("(")
	if entry := op.Regions()[0].Entry(); entry != nil {
		named = entry.Arguments()
		p.Require(len(named) >= len(inputs) && slices.Equal(inputs, ir.TypesOf(named[:len(inputs)])))
		printArguments(p, op, named[:len(inputs)], "arg_attrs")
		named = named[len(inputs):]
	} else {
		printAnnotatedTypes(p, op, inputs, "arg_attrs")
	}
	if variadic && len(inputs) > 0 {
		p.Text(", ")
	}
	if variadic {
		p.Text("...")
	}
	p.Text(")")
	if len(results) > 0 || op.Attr("res_attrs") != nil {
		printAnnotatedResults(p, op, results)
	}
	return named
}

// printArguments prints `%a: type {attrs}, ...`, with the dictionaries of the named attribute.
func printArguments(p *printer.Printer, op *ir.Operation, values []*ir.Value, attribute string) {
	requireShownDictionaries(p, op, attribute)
	dictionaries := p.Dictionaries(op.Attr(attribute), len(values))
	p.Commas(len(values), func(i int) { p.Argument(values[i], dictionaries[i]) })
}

// printAnnotatedTypes is printArguments without names.
func printAnnotatedTypes(p *printer.Printer, op *ir.Operation, types []*ir.Type, attribute string) {
	requireShownDictionaries(p, op, attribute)
	dictionaries := p.Dictionaries(op.Attr(attribute), len(types))
	p.Commas(len(types), func(i int) {
		p.Type(types[i])
		p.Dict(dictionaries[i])
	})
}

func printAnnotatedResults(p *printer.Printer, op *ir.Operation, results []*ir.Type) {
	p.Text(" -> ")
	if op.Attr("res_attrs") == nil {
		p.ResultTypes(results)
		return
	}
	p.Text("(")
	printAnnotatedTypes(p, op, results, "res_attrs")
	p.Text(")")
}
