package affine_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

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
func random(r *rand.Rand, depth int) (*affine.Expr, float64) {
	constant := affine.Constant([]int64{-4, -1, 1, 2, 3, 4, 8}[r.IntN(7)])
	if depth == 0 {
		leaf := []*affine.Expr{affine.Dim(0), affine.Dim(1), affine.Symbol(0), constant}[r.IntN(4)]
		return leaf, evaluate(leaf)
	}
	left, value := random(r, r.IntN(depth))
	if r.IntN(2) == 0 {
		right, other := random(r, r.IntN(depth))
		return affine.Add(left, right), value + other
	}
	kind := affine.MulExpr + affine.Kind(r.IntN(4))
	return affine.Binary(kind, left, constant), apply(kind, value, evaluate(constant))
}

func TestSimplifyingKeepsTheValue(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		e, want := random(r, 8)
		require.InDelta(t, want, evaluate(e), 0, "%s", e)
	}
}
