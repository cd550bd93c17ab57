package upstream

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// indexList is a list of integers and values, such as `[0, %i, 4]`.
type indexList struct {
	static  []int64 // ir.Dynamic where the next of dynamic belongs
	dynamic []parser.Operand
}

func parseIndexList(p *parser.Parser, opening, closing string) (list indexList) {
	item := func() {
		if p.Kind() == parser.ValueName {
			list.static, list.dynamic = append(list.static, ir.Dynamic), append(list.dynamic, p.Operand())
		} else {
			list.static = append(list.static, p.Int())
		}
	}
	p.ListOf(opening, closing, " in dynamic index list", item)
	return list
}

func printIndexList(p *printer.Printer, opening, closing string, static []int64, dynamic []*ir.Value) {
	requireIndices(p, dynamic...)
	printMixedList(p, opening, closing, static, dynamic)
}

// printMixedList is printIndexList for values of any type.
func printMixedList(p *printer.Printer, opening, closing string, static []int64, dynamic []*ir.Value) {
	p.Text(opening)
	p.Commas(len(static), func(i int) {
		if static[i] != ir.Dynamic {
			p.Int(static[i])
			return
		}
		p.Require(len(dynamic) > 0)
		p.Value(dynamic[0])
		dynamic = dynamic[1:]
	})
	p.Require(len(dynamic) == 0)
	p.Text(closing)
}

// indexListDirective is custom<DynamicIndexList>($values, $integers). A last
// argument that ends in "Paren" asks for parentheses in place of square brackets.
func indexListDirective() format.Directive {
	brackets := func(args []*format.Arg) (opening, closing string) {
		if len(args) > 2 && strings.HasSuffix(args[len(args)-1].Name, "Paren") {
			return "(", ")"
		}
		return "[", "]"
	}
	return format.Directive{
		Parse: func(p *parser.Parser, s *parser.State, args []*format.Arg) {
			if len(args) < 2 {
				p.Errorf(s.Offset, "needs two arguments for custom<DynamicIndexList> in its spec")
			}
			opening, closing := brackets(args)
			list := parseIndexList(p, opening, closing)
			args[0].Operands, args[1].Attr = append(args[0].Operands, list.dynamic...), i64Array(p.Module, list.static)
		},
		Print: func(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
			p.Require(args[1].Attr.Kind() == ir.DenseArrayAttr && args[1].Attr.Type().IsInteger(64))
			opening, closing := brackets(args)
			printMixedList(p, opening, closing, args[1].Attr.Ints(), args[0].Values)
		},
	}
}
