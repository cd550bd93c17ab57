package parser

import (
	"math"
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
)

// SSAIds gathers the values that affine expressions use as dimensions and symbols.
type SSAIds struct {
	Dims, Symbols []Operand

	leaves map[Operand]*affine.Expr // by name and number
}

// maxAffineOperators bounds the depth of a tree that no parenthesis shows.
const maxAffineOperators = 10_000

// affineParser reads expressions over either declared names or SSA values.
type affineParser struct {
	*Parser
	declared  map[string]*affine.Expr
	ids       *SSAIds
	operators int
}

func (p *Parser) affineAttr() (a *ir.Attribute) {
	if p.take() == "affine_map" {
		p.expect("<", " in affine map")
		a = p.Module.AffineMapAttr(p.AffineMap())
		p.expect(">", " in affine map")
	} else {
		p.expect("<", " in integer set")
		a = p.Module.IntegerSetAttr(p.IntegerSet())
		p.expect(">", " in integer set")
	}
	return a
}

// AffineMap reads `(dims)[symbols] -> (results)`.
func (p *Parser) AffineMap() affine.Map {
	a, dims, symbols := p.affineInputs("->", ":", "expected AffineMap, but got IntegerSet")
	m := affine.Map{Dims: dims, Symbols: symbols}
	p.list("(", ")", " in affine map range", func() { m.Results = append(m.Results, a.expr()) })
	return m
}

// IntegerSet reads `(dims)[symbols] : (constraints)`.
func (p *Parser) IntegerSet() affine.Set {
	a, dims, symbols := p.affineInputs(":", "->", "expected IntegerSet, but got AffineMap")
	set := affine.Set{Dims: dims, Symbols: symbols}
	p.list("(", ")", " in integer set constraint list", func() { set.Constraints = append(set.Constraints, a.constraint()) })
	if len(set.Constraints) == 0 {
		set.Constraints = []affine.Constraint{{Expr: affine.Constant(0), Equality: true}}
	}
	return set
}

func (p *Parser) affineInputs(separator, other, mixedUp string) (a *affineParser, dims, symbols int) {
	offset := p.start
	a = &affineParser{Parser: p, declared: map[string]*affine.Expr{}}
	p.list("(", ")", " in dimensional identifier list", func() { a.declare(affine.Dim(dims)); dims++ })
	if p.At("[") {
		p.list("[", "]", " in symbol list", func() { a.declare(affine.Symbol(symbols)); symbols++ })
	}
	if p.At(other) {
		p.Failf(offset, "%s", mixedUp)
	}
	p.expectOr(separator, "expected '->' or ':'")
	return a, dims, symbols
}

// AffineMapOfSSA reads expressions over values, between brackets. It gives the
// dimensions and then the symbols as the operands.
func (p *Parser) AffineMapOfSSA(opening, closing string) (affine.Map, []Operand) {
	var ids SSAIds
	var results []*affine.Expr
	p.list(opening, closing, " in affine map", func() { results = append(results, p.AffineExprOfSSA(&ids)) })
	return affine.Map{Dims: len(ids.Dims), Symbols: len(ids.Symbols), Results: results}, slices.Concat(ids.Dims, ids.Symbols)
}

// AffineExprOfSSA reads one expression over values, and adds new ones to ids.
func (p *Parser) AffineExprOfSSA(ids *SSAIds) *affine.Expr {
	return (&affineParser{Parser: p, ids: ids}).expr()
}

func (a *affineParser) declare(leaf *affine.Expr) {
	if a.kind != Keyword {
		a.wrongToken("expected bare identifier")
	}
	if a.declared[a.Token()] != nil {
		a.Failf(a.start, "redefinition of identifier '%s'", a.Token())
	}
	a.declared[a.take()] = leaf
}

func (a *affineParser) constraint() affine.Constraint {
	left := a.expr()
	relation := a.Token()
	if known := a.Accept(">") || a.Accept("<") || a.Accept("="); !known || !a.Accept("=") {
		a.Failf(a.start, "expected '== affine-expr' or '>= affine-expr' at end of affine constraint")
	}
	right := a.expr()
	if relation == "<" {
		left, right = right, left
	}
	return affine.Constraint{Expr: affine.Add(left, affine.Neg(right)), Equality: relation == "="}
}

func (a *affineParser) expr() *affine.Expr {
	a.operators = 0
	return a.sum()
}

func (a *affineParser) sum() *affine.Expr {
	sum := a.product(false)
	for a.At("+") || a.At("-") {
		subtract := a.operator() == "-"
		term := a.product(true)
		if subtract {
			term = affine.Neg(term)
		}
		sum = affine.Add(sum, term)
	}
	return sum
}

func (a *affineParser) operator() string {
	a.operators++
	if a.operators > maxAffineOperators {
		a.Failf(a.start, "an affine expression is limited to %d operators", maxAffineOperators)
	}
	return a.take()
}

var productOperators = map[string]affine.Kind{
	"*": affine.MulExpr, "mod": affine.ModExpr, "floordiv": affine.FloorDivExpr, "ceildiv": affine.CeilDivExpr,
}

func (a *affineParser) product(afterOperator bool) *affine.Expr {
	product := a.factor(afterOperator)
	for {
		kind, ok := productOperators[a.Token()]
		if !ok {
			return product
		}
		offset := a.start
		operator := a.operator()
		right := a.factor(true)
		switch {
		case !right.HasDims():
		case kind != affine.MulExpr:
			a.Failf(offset, "non-affine expression: right operand of %s has to be either a constant or symbolic", operator)
		case product.HasDims():
			a.Failf(offset, "non-affine expression: at least one of the multiply operands has to be either a constant or symbolic")
		}
		product = affine.Binary(kind, product, right)
	}
}

func (a *affineParser) factor(afterOperator bool) (e *affine.Expr) {
	a.nest()
	switch {
	case a.kind == Integer:
		value, ok := parseUint(a.Token())
		if !ok || value > math.MaxInt64 {
			a.Failf(a.start, "constant too large for index")
		}
		a.Next()
		e = affine.Constant(int64(value))
	case a.kind == ValueName:
		e = a.value(false)
	case a.At("symbol") && a.ids != nil:
		a.Next()
		a.expect("(", " at start of SSA symbol")
		e = a.value(true)
		a.expect(")", " at end of SSA symbol")
	case a.Accept("("):
		if a.At(")") {
			a.Failf(a.start, "no expression inside parentheses")
		}
		e = a.sum()
		a.Expect(")")
	case a.Accept("-"):
		e = affine.Neg(a.factor(afterOperator))
	case a.kind == Keyword:
		if e = a.declared[a.Token()]; e == nil {
			a.wrongToken("use of undeclared identifier")
		}
		a.Next()
	case afterOperator:
		a.Failf(a.start, "missing right operand of binary operator")
	case a.At("*") || a.At("+"):
		a.Failf(a.start, "missing left operand of binary operator")
	default:
		a.Failf(a.start, "expected affine expression")
	}
	a.depth--
	return e
}

func (a *affineParser) value(isSymbol bool) *affine.Expr {
	if a.ids == nil {
		a.wrongToken("unexpected ssa identifier")
	}
	if a.kind != ValueName {
		a.wrongToken("expected ssa identifier")
	}
	use := a.Operand()
	ids := a.ids
	key := Operand{Name: use.Name, Number: use.Number}
	if leaf := ids.leaves[key]; leaf != nil {
		return leaf
	}
	if ids.leaves == nil {
		ids.leaves = map[Operand]*affine.Expr{}
	}
	if isSymbol {
		ids.leaves[key] = affine.Symbol(len(ids.Symbols))
		ids.Symbols = append(ids.Symbols, use)
	} else {
		ids.leaves[key] = affine.Dim(len(ids.Dims))
		ids.Dims = append(ids.Dims, use)
	}
	return ids.leaves[key]
}
