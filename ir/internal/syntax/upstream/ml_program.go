package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func mlProgramDirective(name string) format.Directive {
	switch name {
	case "RequiredVisibility":
		return directive(parseRequiredVisibility, printRequiredVisibility)
	case "TokenOrdering":
		return directive(parseOrdering, printOrdering)
	case "TypedInitialValue":
		return directive(parseInitialValue, printInitialValue)
	}
	return format.Directive{}
}

func isVisibility(word string) bool { return word == "public" || word == "private" || word == "nested" }

// $visibility
func parseRequiredVisibility(p *parser.Parser, _ *parser.State, args arguments) {
	if !isVisibility(p.Token()) {
		p.Errorf(p.Offset(), "expected 'public', 'private', or 'nested'")
	}
	args[0].Attr = p.Module.StringAttr(p.Keyword())
}

func printRequiredVisibility(p *printer.Printer, op *ir.Operation, args arguments) {
	word := requireString(p, op, args[0].Name)
	p.Require(isVisibility(word))
	p.Text(word)
}

// $consumed, type($produced), as `ordering(%a, %b -> type)` or `ordering(() -> type)`
func parseOrdering(p *parser.Parser, _ *parser.State, args arguments) {
	p.Expect("ordering")
	p.Expect("(")
	if p.Accept("(") {
		p.Expect(")")
	} else {
		args[0].Operands = p.Operands()
	}
	p.Expect("->")
	args[1].Types = append(args[1].Types, p.Type())
	p.Expect(")")
}

func printOrdering(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Text(" ordering(")
	if len(args[0].Values) == 0 {
		p.Text("()")
	}
	printValues(p, "", args[0].Values, " -> ")
	p.Types(args[1].Types)
	p.Text(")")
}

// $type, $value, as `[(value)] : type`
func parseInitialValue(p *parser.Parser, _ *parser.State, args arguments) {
	if p.Accept("(") {
		args[1].Attr = p.Attribute()
		p.Expect(")")
	}
	args[0].Attr = p.Module.TypeAttr(p.ColonType())
}

func printInitialValue(p *printer.Printer, op *ir.Operation, args arguments) {
	if args[1].Attr != nil {
		p.Text("(")
		p.Attr(args[1].Attr)
		p.Text(")")
	}
	p.Text(" : ")
	p.Attr(requireAttr(p, op, args[0].Name, ir.TypeAttr))
}
