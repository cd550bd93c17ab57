package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// This file has the structured ops whose results are implied by their outputs:
// map, reduce, transpose and broadcast.

// parseDestinations reads `ins(...) outs(...) [list = [0, 1]] {attrs}`. List may be "".
func parseDestinations(p *parser.Parser, s *parser.State, list string) {
	inputs := parseInsAndOuts(p, s)
	s.ResultTypes = tensorTypes(s.Operands[inputs:])
	if list != "" {
		p.Expect(list)
		p.Expect("=")
		s.Set(list, i64Array(p.Module, parseIntList(p)))
	}
	p.AttrDict(s)
}

func printDestinations(p *printer.Printer, op *ir.Operation, inputs int, list string) {
	p.Require(slices.Equal(ir.TypesOf(op.Results()), tensorTypes(op.Operands()[inputs:])))
	printInsAndOuts(p, op, inputs)
	if list != "" {
		p.Text(" " + list + " = [")
		p.Ints(requireI64Array(p, op, list))
		p.Text("]")
	}
	p.AttrDict(op, list)
}

func tensorTypes(values []*ir.Value) []*ir.Type {
	return slices.DeleteFunc(ir.TypesOf(values), func(t *ir.Type) bool { return !isRanked(t, ir.TensorType) })
}

// rearrangement is the syntax of an op that only moves elements, as a list says.
func rearrangement(list string) hooks.Op {
	identity := func(m *ir.Module, operands []*ir.Value) *scalarBody {
		body := newScalarBody(m, operands)
		body.yields = []int{0}[:min(1, len(operands))]
		return body
	}
	return form(
		func(p *parser.Parser, s *parser.State) {
			parseDestinations(p, s, list)
			s.Regions = append(s.Regions, identity(p.Module, s.Operands).build(p))
		},
		func(p *printer.Printer, op *ir.Operation) {
			p.Require(identity(p.Module, op.Operands()).matches(p, op.Regions()[0]))
			printDestinations(p, op, 1, list)
		},
	)
}

// payload is the short form of a body that is one op: `{ arith.addf {attrs} }`.
type payload struct {
	name  string
	attrs ir.NamedAttrs
}

// payloadOrder gives the arguments that a payload takes, out of count.
type payloadOrder func(count int) []int

// inputsOnly is the order of linalg.map.
func inputsOnly(count int) []int {
	order := make([]int, count-1)
	for i := range order {
		order[i] = i
	}
	return order
}

// outputFirst is the order of linalg.reduce.
func outputFirst(count int) []int { return append([]int{count - 1}, inputsOnly(count)...) }

func (l payload) body(m *ir.Module, operands []*ir.Value, order payloadOrder) *scalarBody {
	body := newScalarBody(m, operands)
	result := body.emit(l.name, body.types[len(operands)-1], order(len(operands))...)
	body.steps[0].attrs = l.attrs
	body.yields = []int{result}
	return body
}

// parseWithPayload reads an op with either a payload first or `(%a: type) { ... }` last.
func parseWithPayload(p *parser.Parser, s *parser.State, list string, order payloadOrder) {
	var short payload
	if p.Accept("{") {
		short.name = p.OpName()
		if p.At("{") {
			short.attrs = p.Dictionary()
		}
		p.Expect("}")
	}
	parseDestinations(p, s, list)
	switch {
	case short.name == "":
		var arguments []parser.Argument
		p.ListOf("(", ")", " in argument list", func() { arguments = append(arguments, p.TypedArgument()) })
		s.Regions = append(s.Regions, p.Region(arguments))
	case len(s.Operands) == 0:
		s.Regions = append(s.Regions, p.Module.NewRegion())
	default:
		s.Regions = append(s.Regions, short.body(p.Module, s.Operands, order).build(p))
	}
}

func printWithPayload(p *printer.Printer, op *ir.Operation, inputs int, list string, order payloadOrder) {
	region := op.Regions()[0]
	arguments := requireBody(p, region, linalgYield)
	first := region.Entry().First()
	short := payload{first.Name(), p.Remaining(first)}
	if len(first.Operands()) > 0 && isDeclared(p, first) && short.body(p.Module, op.Operands(), order).matches(p, region) {
		p.Text(" { " + short.name)
		p.Dict(short.attrs)
		p.Text(" }")
		printDestinations(p, op, inputs, list)
		return
	}
	printDestinations(p, op, inputs, list)
	p.Indent()
	p.Newline()
	p.Text("(")
	p.Commas(len(arguments), func(i int) { p.Argument(arguments[i], nil) })
	p.Text(") ")
	p.Region(region, printer.HideArguments)
	p.Dedent()
}

func parseMap(p *parser.Parser, s *parser.State) { parseWithPayload(p, s, "", inputsOnly) }

func printMap(p *printer.Printer, op *ir.Operation) {
	printWithPayload(p, op, len(op.Operands())-1, "", inputsOnly)
}

func parseReduce(p *parser.Parser, s *parser.State) {
	parseWithPayload(p, s, "dimensions", outputFirst)
}

func printReduce(p *printer.Printer, op *ir.Operation) {
	p.Require(len(op.Operands()) > 0 && len(op.Operands())%2 == 0)
	printWithPayload(p, op, len(op.Operands())/2, "dimensions", outputFirst)
}

// isDeclared reports whether a spec has the op and all its properties, as a payload needs.
func isDeclared(p *printer.Printer, op *ir.Operation) bool {
	spec := p.Dialects.Op(op.Name())
	return spec != nil && !slices.ContainsFunc(op.Properties(), func(a ir.NamedAttr) bool { return spec.Attribute(a.Name) == nil })
}
