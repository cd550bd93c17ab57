package affine_test

import (
	"flag"
	"math"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/affinity/affinity/ir/affine"
)

func apply(kind affine.Kind, left, right float64) float64 {
	switch kind {
	case affine.AddExpr:
		return left + right
	case affine.MulExpr:
		return left * right
	case affine.ModExpr:
		return left - right*math.Floor(left/right)
	case affine.FloorDivExpr:
		return math.Floor(left / right)
	default:
		return math.Ceil(left / right)
	}
}

var dims, symbols = []float64{-17, 23}, []float64{5}

func evaluate(e *affine.Expr) float64 {
	switch e.Kind {
	case affine.ConstantExpr:
		return float64(e.Value)
	case affine.DimExpr:
		return dims[e.Value]
	case affine.SymbolExpr:
		return symbols[e.Value]
	default:
		return apply(e.Kind, evaluate(e.Left), evaluate(e.Right))
	}
}

// random gives a simplified expression, and the value of the one it was built as.
func random(t *rapid.T, depth int) (*affine.Expr, float64) {
	constant := affine.Constant(rapid.SampledFrom([]int64{1, 2, -1, 3, 4, -4, 8}).Draw(t, "constant"))
	if depth == 0 {
		leaf := rapid.SampledFrom([]*affine.Expr{affine.Dim(0), affine.Dim(1), affine.Symbol(0), constant}).Draw(t, "leaf")
		return leaf, evaluate(leaf)
	}
	less := rapid.IntRange(0, depth-1)
	left, value := random(t, less.Draw(t, "depth"))
	if rapid.Bool().Draw(t, "sum") {
		right, other := random(t, less.Draw(t, "depth"))
		return affine.Add(left, right), value + other
	}
	kind := rapid.SampledFrom([]affine.Kind{affine.MulExpr, affine.ModExpr, affine.FloorDivExpr, affine.CeilDivExpr}).Draw(t, "kind")
	return affine.Binary(kind, left, constant), apply(kind, value, evaluate(constant))
}

func TestSimplifyingKeepsTheValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 200 { // most rewrites apply to few expressions
			e, want := random(t, 8)
			require.InDelta(t, want, evaluate(e), 0, "%s", e)
		}
	})
}

// The same cases run each time, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }
