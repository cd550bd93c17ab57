package functions

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
)

var exprKindNames = [...]string{
	affine.ConstantExpr: "constant", affine.DimExpr: "dim", affine.SymbolExpr: "symbol", affine.AddExpr: "+",
	affine.MulExpr: "*", affine.ModExpr: "mod", affine.FloorDivExpr: "floordiv", affine.CeilDivExpr: "ceildiv",
}

var affineFunctions = map[string]function{
	"map_dims":      onInputs(func(dims, _ int) int { return dims }),
	"map_symbols":   onInputs(func(_, symbols int) int { return symbols }),
	"map_results":   onMap(func(_ call, m affine.Map) (facts.Value, bool) { return number(len(m.Results)) }),
	"map_used_dims": onMap(func(c call, m affine.Map) (facts.Value, bool) { return c.packInts(usedDims(m.Results...)) }),
	"map_positions": onMap(func(c call, m affine.Map) (facts.Value, bool) {
		return packEach(c, m.Results, func(e *affine.Expr) facts.Value {
			if e.Kind != affine.DimExpr {
				return ^facts.Value(0)
			}
			return facts.Value(e.Value)
		})
	}),
	"map_result": onMap(func(c call, m affine.Map) (facts.Value, bool) {
		e, _ := nth(m.Results, c.arg(1))
		return c.exprID(m, e)
	}),
	"least_divisor": onMap(func(_ call, m affine.Map) (facts.Value, bool) {
		var divisors []int64
		eachExpr(m.Results, func(e *affine.Expr) {
			if divides(e) && e.Right.Kind == affine.ConstantExpr {
				divisors = append(divisors, e.Right.Value)
			}
		})
		if len(divisors) == 0 {
			return 0, false
		}
		return number(slices.Min(divisors))
	}),
	"map_apply": onMap(func(c call, m affine.Map) (_ facts.Value, ok bool) {
		point := c.ints(1)
		results := make([]int64, len(m.Results))
		for i, e := range m.Results {
			if results[i], ok = evaluate(e, point); !ok {
				return 0, false
			}
		}
		return c.packInts(results)
	}),

	"expr_kind": onExpr(func(c call, _ affine.Map, e *affine.Expr) (facts.Value, bool) { return c.symbol(exprKindNames[e.Kind]) }),
	"expr_value": onExpr(func(_ call, _ affine.Map, e *affine.Expr) (facts.Value, bool) {
		return facts.Value(e.Value), e.Left == nil
	}),
	"expr_left":  onExpr(func(c call, m affine.Map, e *affine.Expr) (facts.Value, bool) { return c.exprID(m, e.Left) }),
	"expr_right": onExpr(func(c call, m affine.Map, e *affine.Expr) (facts.Value, bool) { return c.exprID(m, e.Right) }),
	"expr_least": onExpr(func(c call, _ affine.Map, e *affine.Expr) (facts.Value, bool) {
		least, _, ok := extremes(e, c.ints(1))
		return facts.Value(least), ok
	}),
	"expr_greatest": onExpr(func(c call, _ affine.Map, e *affine.Expr) (facts.Value, bool) {
		_, greatest, ok := extremes(e, c.ints(1))
		return facts.Value(greatest), ok
	}),
}

func onMap(f func(call, affine.Map) (facts.Value, bool)) function {
	return onAttr(func(c call, a *ir.Attribute) (facts.Value, bool) {
		if a.Kind() != ir.AffineMapAttr {
			return 0, false
		}
		return f(c, a.AffineMap())
	})
}

// onInputs reads the numbers of dimensions and symbols of a map or of an integer set.
func onInputs(choose func(dims, symbols int) int) function {
	return onAttr(func(_ call, a *ir.Attribute) (facts.Value, bool) {
		switch a.Kind() {
		case ir.AffineMapAttr:
			return number(choose(a.AffineMap().Dims, a.AffineMap().Symbols))
		case ir.IntegerSetAttr:
			return number(choose(a.IntegerSet().Dims, a.IntegerSet().Symbols))
		default:
			return 0, false
		}
	})
}

func onExpr(f func(call, affine.Map, *affine.Expr) (facts.Value, bool)) function {
	return onMap(func(c call, m affine.Map) (facts.Value, bool) {
		if len(m.Results) != 1 {
			return 0, false
		}
		return f(c, m, m.Results[0])
	})
}

// exprID gives the map that has the inputs of m, and e as its one result.
func (c call) exprID(m affine.Map, e *affine.Expr) (facts.Value, bool) {
	if e == nil {
		return 0, false
	}
	m.Results = []*affine.Expr{e}
	return attrID(c.index.Module().AffineMapAttr(m))
}

func divides(e *affine.Expr) bool {
	return e.Kind == affine.ModExpr || e.Kind == affine.FloorDivExpr || e.Kind == affine.CeilDivExpr
}

func eachExpr(roots []*affine.Expr, visit func(*affine.Expr)) {
	for pending := slices.Clone(roots); len(pending) > 0; {
		e := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if visit(e); e.Left != nil {
			pending = append(pending, e.Left, e.Right)
		}
	}
}

func usedDims(roots ...*affine.Expr) []int64 {
	var dims []int64
	eachExpr(roots, func(e *affine.Expr) {
		if e.Kind == affine.DimExpr {
			dims = append(dims, e.Value)
		}
	})
	slices.Sort(dims)
	return slices.Compact(dims)
}
