package iree

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// signature is a function's type, with the attributes of its arguments and results.
type signature struct {
	inputs, results         []*ir.Type
	inputAttrs, resultAttrs []ir.NamedAttrs
	ties                    *ir.Attribute
}

// readSignature reads the results that follow a function's arguments. They may
// be tied to these, and have attributes if they are in parentheses.
func readSignature(p *parser.Parser, arguments []parser.Argument) signature {
	var s signature
	names := make([]parser.Operand, len(arguments))
	for i, argument := range arguments {
		names[i] = argument.Operand
		s.inputs = append(s.inputs, argument.Type)
		s.inputAttrs = append(s.inputAttrs, argument.Attrs)
	}
	if !p.Accept("->") {
		return s
	}
	reader := tieReader{operands: names, types: s.inputs}
	parenthesised := p.At("(")
	readResults(p, func() {
		s.results = append(s.results, reader.result(p))
		var attrs ir.NamedAttrs
		if parenthesised && p.At("{") {
			attrs = p.Dictionary()
		}
		s.resultAttrs = append(s.resultAttrs, attrs)
	})
	s.ties = reader.attribute(p)
	return s
}

func (s signature) typeAttr(m *ir.Module) *ir.Attribute {
	return m.TypeAttr(m.FunctionType(s.inputs, s.results))
}

// arrayOfDictionaries keeps empty dictionaries, as functions do in flow and stream.
func arrayOfDictionaries(m *ir.Module, dictionaries []ir.NamedAttrs) *ir.Attribute {
	if len(dictionaries) == 0 {
		return nil
	}
	elements := make([]*ir.Attribute, len(dictionaries))
	for i, d := range dictionaries {
		elements[i] = m.DictionaryAttr(d)
	}
	return m.ArrayAttr(elements)
}

// signatureOf is the inverse of readSignature.
func signatureOf(p *printer.Printer, function, ties, inputAttrs, resultAttrs *ir.Attribute) signature {
	t := typeIn(p, function)
	p.Require(t.Kind() == ir.FunctionType)
	return signature{
		inputs: t.Inputs(), inputAttrs: p.Dictionaries(inputAttrs, len(t.Inputs())),
		results: t.Results(), resultAttrs: p.Dictionaries(resultAttrs, len(t.Results())),
		ties: ties,
	}
}

// printPlaceholder names an argument of a function that has no body.
func printPlaceholder(p *printer.Printer, index int) {
	p.Text("%arg")
	p.Int(int64(index))
}

func (s signature) printInputType(p *printer.Printer, index int) {
	p.Text(": ")
	p.Type(s.inputs[index])
	p.Dict(s.inputAttrs[index])
}

// print prints the signature, with placeholders if there are no named arguments.
func (s signature) print(p *printer.Printer, named []*ir.Value) {
	p.Text("(")
	p.Commas(len(s.inputs), func(i int) {
		if named != nil {
			p.Argument(named[i], s.inputAttrs[i])
		} else {
			printPlaceholder(p, i)
			s.printInputType(p, i)
		}
	})
	p.Text(")")
	s.printResults(p, named)
}

func (s signature) printResults(p *printer.Printer, named []*ir.Value) {
	writer := newTieWriter(p, named, s.inputs, s.ties, len(s.results))
	if len(s.results) == 0 {
		return
	}
	p.Text(" -> ")
	hasAttrs := slices.ContainsFunc(s.resultAttrs, func(d ir.NamedAttrs) bool { return len(d) > 0 })
	printResults(p, s.results, hasAttrs, func(i int) {
		writer.result(p, i, s.results[i])
		p.Dict(s.resultAttrs[i])
	})
}

// parseTiedSignature reads the signature of an external function: function_type, tied_operands, arg_attrs, res_attrs.
func parseTiedSignature(p *parser.Parser, _ *parser.State, args arguments) {
	s := readSignature(p, p.FunctionArguments())
	args[0].Attr = s.typeAttr(p.Module)
	args[1].Attr = s.ties
	args[2].Attr = arrayOfDictionaries(p.Module, s.inputAttrs)
	args[3].Attr = arrayOfDictionaries(p.Module, s.resultAttrs)
}

func printTiedSignature(p *printer.Printer, _ *ir.Operation, args arguments) {
	signatureOf(p, args[0].Attr, args[1].Attr, args[2].Attr, args[3].Attr).print(p, nil)
}

// parseCmdSignature reads a signature in which `%r[%offset for %length]: type`
// stands for three arguments: function_type, arg_attrs, res_attrs.
func parseCmdSignature(p *parser.Parser, _ *parser.State, args arguments) {
	var inputs []parser.Argument
	p.List("(", ")", func() {
		p.Operand()
		ranged := p.At("[")
		if ranged {
			readRange(p, "for")
		}
		input := parser.Argument{Type: p.ColonType()}
		if p.At("{") {
			input.Attrs = p.Dictionary()
		}
		inputs = append(inputs, input)
		if index := (parser.Argument{Type: p.Module.IndexType()}); ranged {
			inputs = append(inputs, index, index)
		}
	})
	s := readSignature(p, inputs)
	args[0].Attr = s.typeAttr(p.Module)
	args[1].Attr = arrayOfDictionaries(p.Module, s.inputAttrs)
	args[2].Attr = arrayOfDictionaries(p.Module, s.resultAttrs)
}

func printCmdSignature(p *printer.Printer, _ *ir.Operation, args arguments) {
	s := signatureOf(p, args[0].Attr, nil, args[1].Attr, args[2].Attr)
	isPlainIndex := func(i int) bool {
		return i < len(s.inputs) && s.inputs[i].Kind() == ir.IndexType && len(s.inputAttrs[i]) == 0
	}
	p.Text("(")
	for i, next := 0, 1; i < len(s.inputs); i, next = next, next+1 {
		if i > 0 {
			p.Text(", ")
		}
		printPlaceholder(p, i)
		if s.inputs[i].Name() == resourceName && isPlainIndex(i+1) && isPlainIndex(i+2) {
			p.Text("[")
			printPlaceholder(p, i+1)
			p.Text(" for ")
			printPlaceholder(p, i+2)
			p.Text("]")
			next += 2
		}
		s.printInputType(p, i)
	}
	p.Text(")")
	s.printResults(p, nil)
}

func parseFunc(p *parser.Parser, s *parser.State) {
	visibility := readVisibility(p)
	name := p.Symbol()
	arguments := p.FunctionArguments()
	signature := readSignature(p, arguments)
	if visibility != nil {
		s.Set("sym_visibility", visibility)
	}
	s.Set("tied_operands", signature.ties)
	p.FinishFunction(s, name, parser.Signature{Arguments: arguments, Results: signature.results, ResultAttrs: signature.resultAttrs})
}

func printFunc(p *printer.Printer, op *ir.Operation) {
	s := signatureOf(p, op.Attr("function_type"), op.Attr("tied_operands"), op.Attr("arg_attrs"), op.Attr("res_attrs"))
	body := op.Regions()[0]
	var named []*ir.Value
	if body.Entry() != nil {
		named = body.Entry().Arguments()
		requireSame(p, s.inputs, ir.TypesOf(named))
		p.Require(body.Entry().First() != nil || len(body.Blocks()) == 1)
	}
	p.Text(" " + visibilityOf(p, op.Attr("sym_visibility")) + " ")
	p.Symbol(stringIn(p, op.Attr("sym_name")))
	s.print(p, named)
	p.AttrDictWithKeyword(op, "sym_name", "sym_visibility", "function_type", "tied_operands", "arg_attrs", "res_attrs")
	if body.Entry() != nil {
		p.Text(" ")
		p.Region(body, printer.HideArguments|printer.ShowEmptyBlock)
	}
}

func parseInitializer(p *parser.Parser, s *parser.State) {
	p.AttrDictWithKeyword(s)
	s.Set("function_type", signature{}.typeAttr(p.Module))
	s.Regions = append(s.Regions, p.Region(nil))
}

func printInitializer(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Attr("function_type") == signature{}.typeAttr(p.Module))
	p.AttrDictWithKeyword(op, "function_type")
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
}
