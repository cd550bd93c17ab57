package upstream

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const (
	indexingMaps = "indexing_maps"
	// memoizedMaps holds the maps of an op that has them from its spec. As in
	// mlir-opt's output, the generic form shows it and the custom form does not.
	memoizedMaps = "linalg.memoized_indexing_maps"
)

// computation is what a named op does to the elements of its operands.
type computation struct {
	arity   int // with the output
	formula *formula
}

// namedOp is the syntax of the ops whose spec has a body:
//
//	[indexing_maps = [...]] [{attrs}] ins(...) outs(...) [-> types]
type namedOp struct {
	computation
	takesMaps   bool
	defaultMaps string // "" if they must be given, or follow from the ranks
	window      int
	// boundMaps caches the maps for each pair of strides and dilations.
	boundMaps map[[2]*ir.Attribute]*ir.Attribute
}

func namedSyntax(spec *dialect.Op) hooks.Op {
	arity, arityErr := strconv.Atoi(spec.Data["arity"])
	body, bodyErr := parseFormula(spec.Data["body"], arity)
	if err := errors.Join(arityErr, bodyErr); err != nil {
		return form(func(p *parser.Parser, s *parser.State) {
			p.Errorf(s.Offset, "has a wrong arity or body in its spec: %v", err)
		}, nil)
	}
	named := &namedOp{
		computation: computation{arity, body}, takesMaps: spec.Attribute(indexingMaps) != nil,
		defaultMaps: spec.Data["maps"], boundMaps: map[[2]*ir.Attribute]*ir.Attribute{},
	}
	if window, err := strconv.ParseUint(spec.Data["window"], 10, 8); err == nil {
		named.window = int(window)
	}
	return form(named.parse, named.print)
}

func (n *namedOp) parse(p *parser.Parser, s *parser.State) {
	if n.takesMaps {
		maps := parseIndexingMaps(p, s)
		if maps == nil && n.defaultMaps == "" {
			p.Errorf(p.Offset(), "expected 'indexing_maps' attribute")
		}
		if maps == nil {
			maps = p.AttributeOf(n.defaultMaps)
		}
		addAttr(s, indexingMaps, maps)
	}
	n.parseOperands(p, s)
	if !n.takesMaps && n.defaultMaps != "" && s.Attrs.Get(memoizedMaps) == nil {
		window := [2]*ir.Attribute{s.Attrs.Get("strides"), s.Attrs.Get("dilations")}
		if n.boundMaps[window] == nil {
			n.boundMaps[window] = n.bindMaps(p, window)
		}
		s.Set(memoizedMaps, n.boundMaps[window])
	}
}

// bindMaps gives the spec's maps with the strides and dilations in place of their
// symbols, or nil if those are not valid.
func (n *namedOp) bindMaps(p *parser.Parser, window [2]*ir.Attribute) *ir.Attribute {
	var symbols []int64
	for _, a := range window {
		values, ok := denseInts(a, n.window)
		if a == nil {
			values = slices.Repeat([]int64{1}, n.window)
			ok = true
		}
		if !ok || len(values) != n.window {
			return nil
		}
		symbols = append(symbols, values...)
	}
	maps := slices.Clone(p.AttributeOf(n.defaultMaps).Elements())
	for i, a := range maps {
		m := a.AffineMap()
		if m.Symbols != len(symbols) {
			return nil
		}
		maps[i] = p.Module.AffineMapAttr(m.BindSymbols(symbols))
	}
	return p.Module.ArrayAttr(maps)
}

func (n *namedOp) print(p *printer.Printer, op *ir.Operation) {
	if !n.takesMaps {
		n.printOperands(p, op, memoizedMaps)
		return
	}
	maps := requireAttr(p, op, indexingMaps, ir.ArrayAttr)
	if !sameButForSpaces(maps.String(), n.defaultMaps) {
		printIndexingMaps(p, maps)
	}
	n.printOperands(p, op, memoizedMaps, indexingMaps)
}

func sameButForSpaces(a, b string) bool {
	return strings.Join(strings.Fields(a), "") == strings.Join(strings.Fields(b), "")
}

// parseIndexingMaps reads `indexing_maps = [...]`, or gives nil.
func parseIndexingMaps(p *parser.Parser, s *parser.State) *ir.Attribute {
	if !p.Accept(indexingMaps) {
		return nil
	}
	p.Expect("=")
	// mlir-opt has two wordings, each with its own place.
	if s.Name == "linalg.matmul" || s.Name == "linalg.contract" || !p.At("[") {
		maps := attributeOfKind(p, ir.ArrayAttr, nil)
		if slices.ContainsFunc(maps.Elements(), func(a *ir.Attribute) bool { return a.Kind() != ir.AffineMapAttr }) {
			p.Errorf(p.Offset(), "element of indexing_maps array is not an affine_map")
		}
		return maps
	}
	var maps []*ir.Attribute
	p.Expect("[")
	p.Commas(func() {
		m := p.Attribute()
		if m.Kind() != ir.AffineMapAttr {
			p.Errorf(p.Offset(), "expected affine map attribute")
		}
		maps = append(maps, m)
	})
	p.Expect("]")
	return p.Module.ArrayAttr(maps)
}

func printIndexingMaps(p *printer.Printer, maps *ir.Attribute) {
	p.Require(len(maps.Elements()) > 0)
	p.Text(" indexing_maps = ")
	p.Attr(maps)
}

// parseOperands reads the operands, attributes and results, and builds the body.
func (c computation) parseOperands(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	if p.At("(") && (s.Name == "linalg.fill" || s.Name == "linalg.copy") {
		parseOlderCall(p, s)
	} else {
		parseInsAndOuts(p, s)
	}
	p.AttrDict(s)
	s.ResultTypes = p.OptionalArrowTypes()
	if len(s.Operands) != c.arity {
		p.Errorf(p.Offset(), "[parseNamedStructuredOpRegion] ods-gen generated region expects %d args, got %d", c.arity, len(s.Operands))
	}
	body := c.body(p.Module, s.Spec, s.Operands, s.Attrs)
	if body.problem != "" {
		p.Warning(body.failedCast, func() { p.Errorf(offset, "%s", body.problem) })
	}
	s.Regions = append(s.Regions, body.build(p))
}

func (c computation) printOperands(p *printer.Printer, op *ir.Operation, elided ...string) {
	p.Require(len(op.Operands()) == c.arity && c.body(p.Module, p.Spec(), op.Operands(), op.Properties()).matches(p, op.Regions()[0]))
	p.Dict(everyAttr(op, elided...))
	printInsAndOuts(p, op, len(operandGroup(p, op, 0)))
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
}

func (c computation) body(m *ir.Module, spec *dialect.Op, operands []*ir.Value, attrs ir.NamedAttrs) *scalarBody {
	body := newScalarBody(m, operands)
	cast := attrs.Get("cast")
	unsigned := cast.Kind() == ir.DialectAttr && spec.Attribute("cast") != nil && enumCase(cast) == "cast_unsigned"
	body.yields = []int{c.formula.emit(body, unsigned)}
	return body
}

// elementwiseComputation applies the function that a kind names to all inputs.
func elementwiseComputation(kind *ir.Attribute) (c computation, ok bool) {
	if kind.Kind() != ir.DialectAttr || kind.Name() != "linalg.elementwise_kind" {
		return c, false
	}
	call := &formula{function: enumCase(kind)}
	for i := range scalarArity(call.function) {
		call.arguments = append(call.arguments, &formula{operand: i})
	}
	return computation{len(call.arguments) + 1, call}, len(call.arguments) > 0
}

// linalg.elementwise kind=#linalg.elementwise_kind<add> [indexing_maps = [...]] ins(...) outs(...)
func parseElementwise(p *parser.Parser, s *parser.State) {
	p.Expect("kind")
	p.Expect("=")
	var kind *ir.Attribute
	p.Explaining("expected operation 'kind' attribute", func() { kind = p.Attribute() })
	c, ok := elementwiseComputation(kind)
	if !ok {
		p.Errorf(p.Offset(), "expected ElementwiseKind attribute")
	}
	addAttr(s, "kind", kind)
	maps := parseIndexingMaps(p, s)
	p.Explaining("unable to parse elemwise op", func() { c.parseOperands(p, s) })
	if maps == nil {
		if maps = identityMaps(p.Module, s.Operands); maps == nil {
			p.Errorf(p.Offset(), "return type needs to be shaped type")
		}
	}
	addAttr(s, indexingMaps, maps)
}

// identityMaps gives each operand the identity of the last one's rank, or nil if it has none.
func identityMaps(m *ir.Module, operands []*ir.Value) *ir.Attribute {
	output := operands[len(operands)-1].Type()
	if !output.HasRank() {
		return nil
	}
	return m.ArrayAttr(slices.Repeat([]*ir.Attribute{m.AffineMapAttr(affine.Identity(len(output.Shape())))}, len(operands)))
}

func printElementwise(p *printer.Printer, op *ir.Operation) {
	c, ok := elementwiseComputation(op.Attr("kind"))
	p.Require(ok)
	p.Text(" kind=")
	p.Attr(op.Attr("kind"))
	if maps := requireAttr(p, op, indexingMaps, ir.ArrayAttr); maps != identityMaps(p.Module, op.Operands()) {
		printIndexingMaps(p, maps)
	}
	c.printOperands(p, op, "kind", indexingMaps)
}
