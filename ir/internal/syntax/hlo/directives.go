package hlo

import (
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseLeadingOperands reads `%a, %b,`, with a comma after each.
func parseLeadingOperands(p *parser.Parser, _ *parser.State, args arguments) {
	for p.Kind() == parser.ValueName {
		args[0].Operands = append(args[0].Operands, p.Operand())
		p.Expect(",")
	}
}

func printLeadingOperands(p *printer.Printer, _ *ir.Operation, args arguments) {
	if len(args[0].Values) > 0 {
		p.Values(args[0].Values)
		p.Text(",")
	}
}

func parseCallTarget(p *parser.Parser, _ *parser.State, args arguments) {
	args[0].Attr = p.Module.StringAttr(p.Symbol())
}

func printCallTarget(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Require(args[0].Attr.Kind() == ir.StringAttr && args[0].Attr.Type() == nil)
	p.Symbol(args[0].Attr.Str())
}

// parseFloatFormat reads `e8m23`: the bits of the exponent, and those of the mantissa.
func parseFloatFormat(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	word := p.Keyword()
	var exponent, mantissa int32
	if _, err := fmt.Sscanf(word+" .", "e%dm%d .", &exponent, &mantissa); err != nil {
		p.Errorf(offset, "expected exponent mantissa in format e#m#, saw %s", word)
	}
	i32 := p.Module.IntegerType(32)
	args[0].Attr = p.Module.IntegerAttr(i32, int64(exponent))
	args[1].Attr = p.Module.IntegerAttr(i32, int64(mantissa))
}

func printFloatFormat(p *printer.Printer, _ *ir.Operation, args arguments) {
	for i, letter := range []string{"e", "m"} {
		bits := args[i].Attr
		p.Require(bits.Kind() == ir.IntegerAttr && bits.Type().IsInteger(32) && bits.Int() >= 0)
		p.Text(letter)
		p.Int(bits.Int())
	}
}

// parseSliceRanges reads `[start:limit, start:limit:stride]`: the starts, the limits, the strides.
func parseSliceRanges(p *parser.Parser, _ *parser.State, args arguments) {
	var starts, limits, strides []int64
	p.List("[", "]", func() {
		starts = append(starts, p.Int())
		p.Expect(":")
		limits = append(limits, p.Int())
		stride := int64(1)
		if p.Accept(":") {
			stride = p.Int()
		}
		strides = append(strides, stride)
	})
	for i, list := range [][]int64{starts, limits, strides} {
		args[i].Attr = i64Array(p.Module, list)
	}
}

func printSliceRanges(p *printer.Printer, _ *ir.Operation, args arguments) {
	starts, limits, strides := i64sOf(p, args[0].Attr), i64sOf(p, args[1].Attr), i64sOf(p, args[2].Attr)
	p.Require(len(limits) == len(starts) && len(strides) == len(starts))
	p.Text("[")
	p.Commas(len(starts), func(i int) {
		p.Int(starts[i])
		p.Text(":")
		p.Int(limits[i])
		if strides[i] != 1 {
			p.Text(":")
			p.Int(strides[i])
		}
	})
	p.Text("]")
}

func i64sOf(p *printer.Printer, a *ir.Attribute) []int64 {
	p.Require(a.Kind() == ir.DenseArrayAttr && a.Type().IsInteger(64))
	return a.Ints()
}

// parseDotDimensions reads `batching_dims = [0] x [0], contracting_dims = [2] x [1]`.
func parseDotDimensions(p *parser.Parser, s *parser.State, args arguments) {
	values := make([]*ir.Attribute, len(dotFields))
	readPair := func(lhs int) {
		p.Expect("=")
		values[lhs] = dimensionList(p)
		p.Expect("x")
		values[lhs+1] = dimensionList(p)
	}
	if p.Accept("batching_dims") {
		readPair(0)
		p.Expect(",")
	}
	p.Expect("contracting_dims")
	readPair(2)
	args[0].Attr = dotFields.build(p.Module, dialectOf(s.Name)+".dot", values)
}

func printDotDimensions(p *printer.Printer, op *ir.Operation, args arguments) {
	p.Require(args[0].Attr.Name() == dialectOf(op.Name())+".dot")
	lists := args[0].Attr.Params()
	pair := func(lhs int) string {
		return listText(lists[lhs].Attr.Ints()) + " x " + listText(lists[lhs+1].Attr.Ints())
	}
	if len(lists[0].Attr.Ints())+len(lists[1].Attr.Ints()) > 0 {
		p.Text("batching_dims = " + pair(0) + ", ")
	}
	p.Text("contracting_dims = " + pair(2))
}

var precisions = []string{"DEFAULT", "HIGH", "HIGHEST"}

// parsePrecision reads `, precision = [HIGH, HIGH]` and, given a second argument,
// `, algorithm = <...>`. Each may be absent.
func parsePrecision(p *parser.Parser, s *parser.State, args arguments) {
	owner := dialectOf(s.Name)
	if !p.Accept(",") {
		return
	}
	if len(args) == 1 || !p.At("algorithm") {
		p.Expect("precision")
		p.Expect("=")
		var list []*ir.Attribute
		p.List("[", "]", func() {
			if !slices.Contains(precisions, p.Token()) {
				p.Errorf(p.Offset(), "expected a precision, one of: %s", strings.Join(precisions, ", "))
			}
			list = append(list, p.AttributeOf("#"+owner+"<precision "+p.Keyword()+">"))
		})
		args[0].Attr = p.Module.ArrayAttr(list)
		if len(args) == 1 || !p.Accept(",") {
			return
		}
	}
	p.Expect("algorithm")
	p.Expect("=")
	args[1].Attr = p.StrippedAttr(owner + ".dot_algorithm")
}

func printPrecision(p *printer.Printer, op *ir.Operation, args arguments) {
	owner := dialectOf(op.Name())
	if config := args[0].Attr; config != nil {
		p.Require(config.Kind() == ir.ArrayAttr)
		p.Text(", precision = [")
		p.Commas(len(config.Elements()), func(i int) {
			word := strings.TrimSuffix(strings.TrimPrefix(config.Elements()[i].String(), "#"+owner+"<precision "), ">")
			p.Require(slices.Contains(precisions, word))
			p.Text(word)
		})
		p.Text("]")
	}
	if len(args) > 1 && args[1].Attr != nil {
		p.Require(args[1].Attr.Name() == owner+".dot_algorithm")
		p.Text(", algorithm = ")
		p.StrippedAttr(args[1].Attr)
	}
}
