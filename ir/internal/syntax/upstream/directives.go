package upstream

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// arguments are those of a directive, in the order of the spec. Each parser's
// comment lists them; `$x` and `type($x)` are the same one.
type arguments = []*format.Arg

func directive(parse func(*parser.Parser, *parser.State, arguments), write func(*printer.Printer, *ir.Operation, arguments)) format.Directive {
	return format.Directive{Parse: parse, Print: write}
}

// commonDirective gives the directives that any spec may use.
func commonDirective(name string) format.Directive {
	switch name {
	case "DimensionList":
		return directive(parseDimensionList, printDimensionList)
	case "DynamicIndexList":
		return directive(parseMixedList, printMixedList)
	case "Function":
		return directive(parseFunctionDirective, func(p *printer.Printer, op *ir.Operation, _ arguments) { p.Function(op) })
	case "Integers":
		return directive(parseIntegers, printIntegers)
	case "Keyword":
		return directive(parseKeywordDirective, printKeywordDirective)
	}
	return format.Directive{}
}

// custom<Function>($body, attr-dict) is all that follows the name of an op like func.func.
func parseFunctionDirective(p *parser.Parser, s *parser.State, args arguments) {
	p.Function(s)
	args[0].Regions = slices.Clone(s.Regions)
	s.Regions = nil
}

// parseSizes reads `4x?x8`.
func parseSizes(p *parser.Parser) []int64 {
	var sizes []int64
	for text := range strings.SplitSeq(format.ParseShape(p), "x") {
		if text == "?" {
			sizes = append(sizes, ir.Dynamic)
		} else {
			sizes = append(sizes, p.AttributeOf(text).Int())
		}
	}
	return sizes
}

func printSizes(p *printer.Printer, sizes []int64) {
	for i, size := range sizes {
		if i > 0 {
			p.Text("x")
		}
		if size == ir.Dynamic {
			p.Text("?")
		} else {
			p.Require(size >= 0)
			p.Int(size)
		}
	}
}

// custom<DimensionList>($sizes) is `4x?x8`, or `[]`.
func parseDimensionList(p *parser.Parser, _ *parser.State, args arguments) {
	var sizes []int64
	if p.Accept("[") {
		p.Expect("]")
	} else {
		sizes = parseSizes(p)
	}
	args[0].Attr = i64Array(p.Module, sizes)
}

func printDimensionList(p *printer.Printer, op *ir.Operation, args arguments) {
	sizes := requireI64Array(p, op, args[0].Name)
	if len(sizes) == 0 {
		p.Text("[]")
	}
	printSizes(p, sizes)
}

// custom<Integers>($array) is `1, 2` for [1, 2], and `none` for [].
func parseIntegers(p *parser.Parser, _ *parser.State, args arguments) {
	var values []int64
	if !p.Accept("none") {
		p.Commas(func() { values = append(values, p.Int()) })
	}
	args[0].Attr = p.Module.IntegerArrayAttr(p.Module.IntegerType(64), values)
}

func printIntegers(p *printer.Printer, op *ir.Operation, args arguments) {
	members := requireAttr(p, op, args[0].Name, ir.ArrayAttr).Elements()
	if len(members) == 0 {
		p.Text("none")
	}
	p.Commas(len(members), func(i int) {
		p.Require(members[i].Kind() == ir.IntegerAttr && members[i].Type().IsInteger(64))
		p.Int(members[i].Int())
	})
}

// custom<Keyword>($enum[, "prefix"]) is `a|b`, or `prefix<a, b>`. It reads nothing if no case is next.
func parseKeywordDirective(p *parser.Parser, s *parser.State, args arguments) {
	enum := enumOf(s.Spec, args[0].Name)
	if len(args) == 1 {
		args[0].Attr = enum.accept(p)
		return
	}
	if p.Accept(args[1].Name) {
		p.Expect("<")
		args[0].Attr = enum.parse(p)
		p.Expect(">")
	}
}

func printKeywordDirective(p *printer.Printer, _ *ir.Operation, args arguments) {
	if args[0].Attr == nil {
		return
	}
	text := enumOf(p.Spec(), args[0].Name).text(p, args[0].Attr)
	if len(args) > 1 {
		text = args[1].Name + "<" + text + ">"
	}
	p.Text(text)
}
