package upstream

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const affineYield = "affine.yield"

func affineSyntax(name string) hooks.Op {
	switch name {
	case "apply":
		return form(parseAffineApply, printAffineApply)
	case "min", "max":
		return form(parseAffineMinMax, printAffineApply)
	case "for":
		return form(parseAffineFor, printAffineFor)
	case "if":
		return form(parseAffineIf, printAffineIf)
	case "parallel":
		return form(parseAffineParallel, printAffineParallel)
	case "load", "store", "vector_load", "vector_store":
		access := affineAccess{stores: strings.HasSuffix(name, "store"), ofVector: strings.HasPrefix(name, "vector")}
		return form(access.parse, access.print)
	case "prefetch":
		return form(parseAffinePrefetch, printAffinePrefetch)
	case "dma_start":
		return form(parseAffineDMAStart, printAffineDMAStart)
	case "dma_wait":
		return form(parseAffineDMAWait, printAffineDMAWait)
	}
	return hooks.Op{}
}

// parseDimsAndSymbols reads `(%dims)[%symbols]`, and counts each.
func parseDimsAndSymbols(p *parser.Parser, s *parser.State) (dims, symbols int) {
	dimUses := p.OperandsIn("(", ")")
	var symbolUses []parser.Operand
	if p.At("[") {
		symbolUses = p.OperandsIn("[", "]")
	}
	addIndices(p, s, dimUses)
	addIndices(p, s, symbolUses)
	return len(dimUses), len(symbolUses)
}

// printApplied prints a map or a set, and `(%dims)[%symbols]`.
func printApplied(p *printer.Printer, a *ir.Attribute, dims, symbols int, operands []*ir.Value) {
	p.Require(len(operands) == dims+symbols)
	requireIndices(p, operands...)
	p.Attr(a)
	printValues(p, "(", operands[:dims], ")")
	if symbols > 0 {
		printValues(p, "[", operands[dims:], "]")
	}
}

// parseAppliedMap reads `map(%dims)[%symbols] {attrs}`, and reports whether the operands fit the map.
func parseAppliedMap(p *parser.Parser, s *parser.State) (m affine.Map, fits bool) {
	a := attributeOfKind(p, ir.AffineMapAttr, nil)
	addAttr(s, "map", a)
	dims, symbols := parseDimsAndSymbols(p, s)
	p.AttrDict(s)
	m = a.AffineMap()
	return m, dims == m.Dims && symbols == m.Symbols
}

func parseAffineApply(p *parser.Parser, s *parser.State) {
	m, fits := parseAppliedMap(p, s)
	if !fits {
		p.Errorf(s.Offset, "dimension or symbol index mismatch")
	}
	s.ResultTypes = slices.Repeat([]*ir.Type{p.Module.IndexType()}, len(m.Results))
}

func parseAffineMinMax(p *parser.Parser, s *parser.State) {
	parseAppliedMap(p, s)
	s.ResultTypes = []*ir.Type{p.Module.IndexType()}
}

func printAffineApply(p *printer.Printer, op *ir.Operation) {
	a := requireAttr(p, op, "map", ir.AffineMapAttr)
	m := a.AffineMap()
	p.Require(len(m.Results) == 1 || op.Name() != "affine.apply")
	requireIndices(p, op.Results()...)
	p.Text(" ")
	printApplied(p, a, m.Dims, m.Symbols, op.Operands())
	p.AttrDict(op, "map")
}

// loopBound is one end of an affine loop.
type loopBound struct {
	side string
	// combiner is the word before a bound that has several expressions.
	combiner string
}

var (
	lowerBound = loopBound{side: "lower", combiner: "max"}
	upperBound = loopBound{side: "upper", combiner: "min"}
)

// parse reads a number, a value or an applied map, and counts its operands.
func (b loopBound) parse(p *parser.Parser, s *parser.State, name string) int {
	combined := p.Accept(b.combiner)
	if uses := p.Operands(); len(uses) > 0 {
		if len(uses) > 1 {
			p.Errorf(s.Offset, "expected only one loop bound operand")
		}
		addIndices(p, s, uses)
		addAttr(s, name, p.Module.AffineMapAttr(affine.Map{Symbols: 1, Results: []*affine.Expr{affine.Symbol(0)}}))
		return 1
	}
	offset := p.Offset()
	a := p.AttributeOfType(p.Module.IndexType())
	if a.Kind() == ir.IntegerAttr {
		addAttr(s, name, p.Module.AffineMapAttr(affine.Map{Results: []*affine.Expr{affine.Constant(a.Int())}}))
		return 0
	}
	if a.Kind() != ir.AffineMapAttr {
		p.Errorf(s.Offset, "expected valid affine map representation for loop bounds")
	}
	addAttr(s, name, a)
	dims, symbols := parseDimsAndSymbols(p, s)
	switch m := a.AffineMap(); {
	case dims != m.Dims:
		p.Errorf(s.Offset, "dim operand count and affine map dim count must match")
	case symbols != m.Symbols:
		p.Errorf(s.Offset, "symbol operand count and affine map symbol count must match")
	case len(m.Results) > 1 && !combined:
		p.Errorf(offset, "%s loop bound affine map with multiple results requires '%s' prefix", b.side, b.combiner)
	}
	return dims + symbols
}

func (b loopBound) print(p *printer.Printer, a *ir.Attribute, operands []*ir.Value) {
	m := a.AffineMap()
	p.Require(len(operands) == m.Dims+m.Symbols)
	switch {
	case len(m.Results) != 1:
		p.Text(b.combiner + " ")
	case len(operands) == 0 && m.Results[0].Kind == affine.ConstantExpr:
		p.Int(m.Results[0].Value)
		return
	case len(operands) == 1 && m.Results[0].Kind == affine.SymbolExpr:
		requireIndices(p, operands...)
		p.Value(operands[0])
		return
	}
	printApplied(p, a, m.Dims, m.Symbols, operands)
}

// affine.for %i = lower to upper [step 2] [iter_args(...) -> types] { ... }
func parseAffineFor(p *parser.Parser, s *parser.State) {
	index := p.Module.IndexType()
	variable := p.Argument()
	variable.Type = index
	p.Expect("=")
	lower := lowerBound.parse(p, s, "lowerBoundMap")
	if !p.Accept("to") {
		p.Errorf(p.Offset(), "expected 'to' between bounds")
	}
	upper := upperBound.parse(p, s, "upperBoundMap")
	step := p.Module.IntegerAttr(index, 1)
	if p.Accept("step") {
		offset := p.Offset()
		if step = attributeOfKind(p, ir.IntegerAttr, index); step.Int() < 0 {
			p.Errorf(offset, "expected step to be representable as a positive signed integer")
		}
	}
	addAttr(s, "step", step)
	values := parseIterArgs(p, s)
	paired := min(len(values.initial), len(s.ResultTypes))
	p.AddOperands(s, values.initial[:paired], s.ResultTypes[:paired])
	if len(values.initial) != len(s.ResultTypes) {
		p.Errorf(s.Offset, "mismatch between the number of loop-carried values and results")
	}
	setSegments(p, s, lower, upper, paired)
	addBody(p, s, values.after(s.ResultTypes, variable), affineYield)
	p.AttrDict(s)
}

func printAffineFor(p *printer.Printer, op *ir.Operation) {
	arguments := requireBody(p, op.Regions()[0], affineYield)
	requireIndices(p, arguments[0])
	printValues(p, " ", arguments[:1], " = ")
	lowerBound.print(p, requireAttr(p, op, "lowerBoundMap", ir.AffineMapAttr), operandGroup(p, op, 0))
	p.Text(" to ")
	upperBound.print(p, requireAttr(p, op, "upperBoundMap", ir.AffineMapAttr), operandGroup(p, op, 1))
	if step := requireInt(p, op, "step", p.Module.IndexType()); step != 1 {
		p.Require(step >= 0)
		p.Text(" step ")
		p.Int(step)
	}
	printCarried(p, op, " iter_args", arguments[1:], operandGroup(p, op, 2))
	printBody(p, op.Regions()[0])
	p.AttrDict(op, "lowerBoundMap", "upperBoundMap", "step")
}

// affine.if set(%dims)[%symbols] [-> types] { ... } [else { ... }]
func parseAffineIf(p *parser.Parser, s *parser.State) {
	condition := attributeOfKind(p, ir.IntegerSetAttr, nil)
	addAttr(s, "condition", condition)
	dims, symbols := parseDimsAndSymbols(p, s)
	switch set := condition.IntegerSet(); {
	case dims != set.Dims:
		p.Errorf(s.Offset, "dim operand count and integer set dim count must match")
	case symbols != set.Symbols:
		p.Errorf(s.Offset, "symbol operand count and integer set symbol count must match")
	}
	parseBranches(p, s, affineYield)
}

func printAffineIf(p *printer.Printer, op *ir.Operation) {
	condition := requireAttr(p, op, "condition", ir.IntegerSetAttr)
	set := condition.IntegerSet()
	p.Text(" ")
	printApplied(p, condition, set.Dims, set.Symbols, op.Operands())
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	printBranches(p, op, affineYield)
	p.AttrDict(op, "condition")
}
