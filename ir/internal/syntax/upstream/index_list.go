package upstream

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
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
			list.static = append(list.static, ir.Dynamic)
			list.dynamic = append(list.dynamic, p.Operand())
		} else {
			list.static = append(list.static, p.Int())
		}
	}
	p.ListOf(opening, closing, " in dynamic index list", item)
	return list
}

func printIndexList(p *printer.Printer, opening, closing string, static []int64, dynamic []*ir.Value) {
	requireIndices(p, dynamic...)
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

// mixedList is custom<DynamicIndexList>($values, $integers, ...). Further arguments add to it: an attribute
// marks the scalable members, as `[4]`; type($values) gives each value its type; and a string that ends
// in "Paren" asks for parentheses in place of square brackets.
type mixedList struct {
	values, integers *format.Arg
	scalable         *format.Arg // or nil
	typed            bool
	opening, closing string
}

func mixedListOf(spec *dialect.Op, args arguments) mixedList {
	list := mixedList{values: args[0], integers: args[1], opening: "[", closing: "]"}
	for _, arg := range args[2:] {
		switch {
		case arg == list.values:
			list.typed = true
		case spec.Attribute(arg.Name) != nil:
			list.scalable = arg
		case strings.HasSuffix(arg.Name, "Paren"):
			list.opening, list.closing = "(", ")"
		}
	}
	return list
}

func parseMixedList(p *parser.Parser, s *parser.State, args arguments) {
	if len(args) < 2 {
		p.Errorf(s.Offset, "needs two arguments for custom<DynamicIndexList> in its spec")
	}
	list := mixedListOf(s.Spec, args)
	var integers, scalable []int64
	p.ListOf(list.opening, list.closing, " in dynamic index list", func() {
		scalable = append(scalable, 0)
		if list.scalable != nil && p.Accept("[") {
			scalable[len(integers)] = 1
		}
		if p.Kind() != parser.ValueName {
			integers = append(integers, p.Int())
		} else {
			integers = append(integers, ir.Dynamic)
			list.values.Operands = append(list.values.Operands, p.Operand())
			if list.typed {
				list.values.Types = append(list.values.Types, p.ColonType())
			}
		}
		if scalable[len(scalable)-1] != 0 {
			p.Expect("]")
		}
	})
	list.integers.Attr = i64Array(p.Module, integers)
	if list.scalable != nil {
		list.scalable.Attr = p.Module.DenseArrayAttr(p.Module.IntegerType(1), scalable)
	}
}

func printMixedList(p *printer.Printer, op *ir.Operation, args arguments) {
	list := mixedListOf(p.Spec(), args)
	integers := requireI64Array(p, op, list.integers.Name)
	var scalable []int64
	if list.scalable != nil {
		scalable = list.scalable.Attr.Ints()
		p.Require(len(scalable) == len(integers) && list.scalable.Attr.Type().IsInteger(1))
	}
	values := list.values.Values
	p.Text(list.opening)
	p.Commas(len(integers), func(i int) {
		opening, closing := "", ""
		if scalable != nil && scalable[i] != 0 {
			opening, closing = "[", "]"
		}
		switch {
		case integers[i] != ir.Dynamic:
			p.Text(opening)
			p.Int(integers[i])
			p.Text(closing)
			return
		case list.typed:
			printTyped(p, opening, values[:1], closing)
		default:
			printValues(p, opening, values[:1], closing)
		}
		values = values[1:]
	})
	p.Require(len(values) == 0)
	p.Text(list.closing)
}
