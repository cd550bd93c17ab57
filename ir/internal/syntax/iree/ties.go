package iree

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// untied is the entry of tied_operands for a result with storage of its own.
const untied = -1

// firstIndices finds where a key first occurs, in time that is linear for all
// of an op's results together. It costs nothing until it is asked.
type firstIndices[K comparable] map[K]int

func (f *firstIndices[K]) find(key K, count int, keyAt func(int) K) (int, bool) {
	if *f == nil {
		*f = make(firstIndices[K], count)
		for i := count - 1; i >= 0; i-- {
			(*f)[keyAt(i)] = i
		}
	}
	place, found := (*f)[key]
	return place, found
}

// nameOf leaves of an operand what tells values apart.
func nameOf(operand parser.Operand) parser.Operand {
	return parser.Operand{Name: operand.Name, Number: max(operand.Number, 0)}
}

// tieReader reads result types, each of which may name the operand that it is tied to.
type tieReader struct {
	operands []parser.Operand
	types    []*ir.Type
	places   firstIndices[parser.Operand]
	indices  []int64
}

// result reads `type`, `%operand` or `%operand as type`.
func (r *tieReader) result(p *parser.Parser) *ir.Type {
	if p.Kind() != parser.ValueName {
		r.indices = append(r.indices, untied)
		return p.Type()
	}
	tied := p.Operand()
	place, found := r.places.find(nameOf(tied), len(r.operands), func(i int) parser.Operand { return nameOf(r.operands[i]) })
	if !found || place >= len(r.types) {
		p.Errorf(tied.Offset, "tied operand not found for result reference %s", tied.Name)
	}
	r.indices = append(r.indices, int64(place))
	if p.Accept("as") {
		return p.Type()
	}
	return r.types[place]
}

// attribute gives tied_operands, which an op without results lacks.
func (r *tieReader) attribute(p *parser.Parser) *ir.Attribute {
	if len(r.indices) == 0 {
		return nil
	}
	return p.Module.IntegerArrayAttr(p.Module.IndexType(), r.indices)
}

// readResults reads a list that may do without its parentheses.
func readResults(p *parser.Parser, item func()) {
	if !p.OptionalList("(", ")", item) {
		p.Commas(item)
	}
}

// printResults prints a list of results, in parentheses if they are wanted or needed.
func printResults(p *printer.Printer, types []*ir.Type, wanted bool, item func(i int)) {
	if !wanted && len(types) == 1 && types[0].Kind() != ir.FunctionType {
		item(0)
		return
	}
	p.Text("(")
	p.Commas(len(types), item)
	p.Text(")")
}

// tieWriter is the inverse of tieReader.
type tieWriter struct {
	operands []*ir.Value // nil for a function without a body
	types    []*ir.Type
	places   firstIndices[*ir.Value]
	indices  []int64
}

func newTieWriter(p *printer.Printer, operands []*ir.Value, types []*ir.Type, ties *ir.Attribute, results int) tieWriter {
	indices := ties.Ints()
	p.Require(ties == nil || ties.Kind() == ir.ArrayAttr && len(indices) == len(ties.Elements()))
	p.Require(len(indices) == 0 || len(indices) == results)
	return tieWriter{operands: operands, types: types, indices: indices}
}

func (w *tieWriter) result(p *printer.Printer, index int, t *ir.Type) {
	if len(w.indices) == 0 || w.indices[index] == untied {
		p.Type(t)
		return
	}
	place := int(w.indices[index])
	p.Require(0 <= place && place < len(w.types))
	if w.operands == nil {
		printPlaceholder(p, place)
	} else {
		// The name of a repeated operand means its first use, so no later one can be spelled.
		first, _ := w.places.find(w.operands[place], len(w.operands), func(i int) *ir.Value { return w.operands[i] })
		p.Require(first == place)
		p.Value(w.operands[place])
	}
	if w.types[place] != t {
		p.Text(" as ")
		p.Type(t)
	}
}

func requireSame(p *printer.Printer, a, b []*ir.Type) { p.Require(slices.Equal(a, b)) }

// parseCallResults reads what follows a call's arrow: operands (twice), results, tied_operands.
func parseCallResults(p *parser.Parser, _ *parser.State, args arguments) {
	operands, results := args[0], args[2]
	reader := tieReader{operands: operands.Operands, types: operands.Types}
	readResults(p, func() { results.Types = append(results.Types, reader.result(p)) })
	args[3].Attr = reader.attribute(p)
}

func printCallResults(p *printer.Printer, _ *ir.Operation, args arguments) {
	operands, results := args[0], args[2].Types
	writer := newTieWriter(p, operands.Values, operands.Types, args[3].Attr, len(results))
	printResults(p, results, false, func(i int) { writer.result(p, i, results[i]) })
}

// sizedSignature names the arguments that several directives begin with.
type sizedSignature struct {
	operands, operandSizes, results, resultSizes, ties *format.Arg
}

func sizedSignatureOf(args arguments) sizedSignature {
	return sizedSignature{operands: args[0], operandSizes: args[2], results: args[3], resultSizes: args[4], ties: args[5]}
}

func (s sizedSignature) parseResults(p *parser.Parser) {
	reader := tieReader{operands: s.operands.Operands, types: s.operands.Types}
	readResults(p, func() { addSized(p, reader.result(p), s.results, s.resultSizes) })
	s.ties.Attr = reader.attribute(p)
}

func (s sizedSignature) printResults(p *printer.Printer) {
	results := s.results.Types
	sizes := sizeQueue(s.resultSizes.Values)
	writer := newTieWriter(p, s.operands.Values, s.operands.Types, s.ties.Attr, len(results))
	printResults(p, results, false, func(i int) {
		writer.result(p, i, results[i])
		sizes.printNext(p, results[i])
	})
	sizes.requireEmpty(p)
}

// parseShapedFunctionType reads `(type{%size}, ...) -> (%operand{%size}, ...)`: a sizedSignature.
func parseShapedFunctionType(p *parser.Parser, _ *parser.State, args arguments) {
	signature := sizedSignatureOf(args)
	p.List("(", ")", func() { addSized(p, p.Type(), signature.operands, signature.operandSizes) })
	p.Expect("->")
	signature.parseResults(p)
}

func printShapedFunctionType(p *printer.Printer, _ *ir.Operation, args arguments) {
	signature := sizedSignatureOf(args)
	p.Text("(")
	printSizedTypes(p, signature.operands.Types, signature.operandSizes.Values)
	p.Text(") -> ")
	signature.printResults(p)
}

// tiedResultDirective is `%operand as type{%size}`, for an op whose spec fixes
// the tie: the group that has the type, its sizes, and perhaps tied_operands,
// which then records only whether the operand was named.
func tiedResultDirective(spec *dialect.Op) format.Directive {
	if len(spec.Flow.Ties) == 0 {
		return format.Directive{}
	}
	const recorded = 2
	return format.Directive{
		Parse: func(p *parser.Parser, _ *parser.State, args arguments) {
			index := int64(untied)
			if p.Kind() == parser.ValueName {
				p.Operand()
				p.Expect("as")
				index = 0
			}
			addSized(p, p.Type(), args[0], args[1])
			if len(args) > recorded {
				args[recorded].Attr = p.Module.IntegerArrayAttr(p.Module.IndexType(), []int64{index})
			}
		},
		Print: func(p *printer.Printer, op *ir.Operation, args arguments) {
			named := true
			if len(args) > recorded && args[recorded].Attr != nil {
				indices := args[recorded].Attr.Ints()
				named = slices.Equal(indices, []int64{0})
				p.Require(named || slices.Equal(indices, []int64{untied}))
			}
			if named {
				layout := spec.OperandLayout(len(op.Operands()), op.Attr("operandSegmentSizes").Ints())
				start, _ := layout.Select(spec.Flow.Ties[0].Operands)
				p.Value(op.Operands()[start])
				p.Text(" as ")
			}
			printSizedTypes(p, args[0].Types, args[1].Values)
		},
	}
}
