package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// affine.parallel (%i) = (lower) to (upper) [step (2)] [reduce ("addf")] [-> types] { ... }
func parseAffineParallel(p *parser.Parser, s *parser.State) {
	variables := inductionVariables(p)
	p.Expect("=")
	lowerBound.parseGroups(p, s)
	p.Expect("to")
	upperBound.parseGroups(p, s)
	steps := slices.Repeat([]int64{1}, len(variables))
	if p.Accept("step") {
		m, _ := p.AffineMapOfSSA("(", ")")
		steps = steps[:0]
		for _, step := range m.Results {
			if step.Kind != affine.ConstantExpr {
				p.Errorf(s.Offset, "steps must be constant integers")
			}
			steps = append(steps, step.Value)
		}
	}
	var reductions []int64
	if p.Accept("reduce") {
		p.Expect("(")
		p.Commas(func() { reductions = append(reductions, parseReduction(p)) })
		p.Expect(")")
	}
	i64 := p.Module.IntegerType(64)
	addAttr(s, "steps", p.Module.IntegerArrayAttr(i64, steps))
	addAttr(s, "reductions", p.Module.IntegerArrayAttr(i64, reductions))
	s.ResultTypes = p.OptionalArrowTypes()
	addBody(p, s, variables, affineYield)
	p.AttrDict(s)
}

// reductionKinds gives the enum that affine.parallel shares with memref.atomic_rmw.
func reductionKinds(dialects *dialect.Registry) *dialect.Enum {
	return dialects.Op("memref.atomic_rmw").Attribute("kind").Constraint.Enum
}

func parseReduction(p *parser.Parser) int64 {
	offset := p.Offset()
	name := attributeOfKind(p, ir.StringAttr, p.Module.NoneType())
	kind, ok := reductionKinds(dialect.Builtin()).Value(name.Str())
	if !ok {
		p.Errorf(offset, "invalid reduction value: %s", name)
	}
	return int64(kind)
}

func printAffineParallel(p *printer.Printer, op *ir.Operation) {
	variables := requireBody(p, op.Regions()[0], affineYield)
	requireIndices(p, variables...)
	printValues(p, " (", variables, ") = ")
	rest := lowerBound.printGroups(p, op, op.Operands())
	p.Text(" to ")
	p.Require(len(upperBound.printGroups(p, op, rest)) == 0)
	if steps := requireI64List(p, op, "steps"); len(steps) != len(variables) || !allEqual(steps, 1) {
		p.Text(" step (")
		p.Ints(steps)
		p.Text(")")
	}
	if reductions := requireI64List(p, op, "reductions"); len(reductions) > 0 {
		p.Text(" reduce (")
		p.Commas(len(reductions), func(i int) {
			name, ok := reductionKinds(dialect.Builtin()).Text(uint64(reductions[i]))
			p.Require(ok)
			p.Quoted(name)
		})
		p.Text(")")
	}
	printResultList(p, op)
	printBody(p, op.Regions()[0])
	p.AttrDict(op, "lowerBoundsMap", "lowerBoundsGroups", "upperBoundsMap", "upperBoundsGroups", "steps", "reductions")
}

func requireI64List(p *printer.Printer, op *ir.Operation, name string) []int64 {
	values := op.Attr(name).Ints()
	p.Require(op.Attr(name) == p.Module.IntegerArrayAttr(p.Module.IntegerType(64), values))
	return values
}

// inputList numbers the distinct values that serve as a map's dimensions, or as its symbols.
type inputList struct {
	uses      []parser.Operand
	positions map[parser.Operand]int // by name and number
}

// merge gives the position in the list of each use, and adds those that are new.
func (l *inputList) merge(uses []parser.Operand) []int {
	if l.positions == nil {
		l.positions = map[parser.Operand]int{}
	}
	positions := make([]int, len(uses))
	for i, use := range uses {
		key := parser.Operand{Name: use.Name, Number: use.Number}
		if _, met := l.positions[key]; !met {
			l.positions[key] = len(l.uses)
			l.uses = append(l.uses, use)
		}
		positions[i] = l.positions[key]
	}
	return positions
}

// parseGroups reads one bound for each loop, such as `(0, max(%i, %j))`. All their
// expressions go in one map, and the size of each group in an attribute beside it.
func (b loopBound) parseGroups(p *parser.Parser, s *parser.State) {
	var dims, symbols inputList
	var results []*affine.Expr
	var sizes []int64
	p.List("(", ")", func() {
		var ids parser.SSAIds
		var group []*affine.Expr
		item := func() { group = append(group, p.AffineExprOfSSA(&ids)) }
		if p.Accept(b.combiner) {
			p.ListOf("(", ")", " in affine map", item)
		} else {
			item()
		}
		dimAt := dims.merge(ids.Dims)
		symbolAt := symbols.merge(ids.Symbols)
		for _, e := range group {
			results = append(results, e.Replace(func(leaf *affine.Expr) *affine.Expr {
				switch leaf.Kind {
				case affine.DimExpr:
					return affine.Dim(dimAt[leaf.Value])
				case affine.SymbolExpr:
					return affine.Symbol(symbolAt[leaf.Value])
				default:
					return leaf
				}
			}))
		}
		sizes = append(sizes, int64(len(group)))
	})
	addIndices(p, s, dims.uses)
	addIndices(p, s, symbols.uses)
	addAttr(s, b.side+"BoundsMap", p.Module.AffineMapAttr(affine.Map{Dims: len(dims.uses), Symbols: len(symbols.uses), Results: results}))
	addAttr(s, b.side+"BoundsGroups", denseIntsAttr(p.Module, groupsType(p.Module, sizes), sizes))
}

func groupsType(m *ir.Module, sizes []int64) *ir.Type {
	return m.TensorType([]int64{int64(len(sizes))}, m.IntegerType(32), nil)
}

// printGroups prints the bounds over the first operands, and gives the rest.
func (b loopBound) printGroups(p *printer.Printer, op *ir.Operation, operands []*ir.Value) []*ir.Value {
	m := requireAttr(p, op, b.side+"BoundsMap", ir.AffineMapAttr).AffineMap()
	groups := op.Attr(b.side + "BoundsGroups")
	sizes, ok := denseInts(groups, len(m.Results))
	end := m.Dims + m.Symbols
	p.Require(ok && groups.Type() == groupsType(p.Module, sizes) && len(operands) >= end)
	requireInlinable(p, m, operands[:end])
	left := m.Results
	p.Text("(")
	p.Commas(len(sizes), func(i int) {
		p.Require(0 < sizes[i] && sizes[i] <= int64(len(left)))
		m.Results = left[:sizes[i]]
		left = left[sizes[i]:]
		if sizes[i] == 1 {
			p.AffineMapOfSSA(m, operands[:end])
			return
		}
		p.Text(b.combiner + "(")
		p.AffineMapOfSSA(m, operands[:end])
		p.Text(")")
	})
	p.Text(")")
	p.Require(len(left) == 0)
	return operands[end:]
}
