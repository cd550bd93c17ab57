package functions

import (
	"math"

	"github.com/affinity/affinity/ir/affine"
)

// maxPoints bounds the points at which one expression is evaluated.
const maxPoints = 1 << 14

// evaluate recurses as deep as the parser lets an expression be.
func evaluate(e *affine.Expr, point []int64) (int64, bool) {
	switch {
	case e.Kind == affine.ConstantExpr:
		return e.Value, true
	case e.Kind == affine.DimExpr && e.Value < int64(len(point)):
		return point[e.Value], true
	case e.Left == nil:
		return 0, false
	}
	a, leftOK := evaluate(e.Left, point)
	b, rightOK := evaluate(e.Right, point)
	if !leftOK || !rightOK || divides(e) && b == 0 {
		return 0, false
	}
	switch e.Kind {
	case affine.AddExpr:
		return a + b, true
	case affine.MulExpr:
		return a * b, true
	case affine.CeilDivExpr:
		return ceilQuotient(a, b), true
	case affine.FloorDivExpr:
		return -ceilQuotient(-a, b), true
	default:
		return a + ceilQuotient(-a, b)*b, true
	}
}

// extremes gives values that e does take, while each dimension stays below its size.
func extremes(e *affine.Expr, sizes []int64) (least, greatest int64, ok bool) {
	dims := usedDims(e)
	for _, d := range dims {
		if d >= int64(len(sizes)) || sizes[d] < 1 {
			return 0, 0, false
		}
	}
	linear := true
	eachExpr([]*affine.Expr{e}, func(part *affine.Expr) { linear = linear && !divides(part) })
	s := search{expr: e, sizes: sizes, point: make([]int64, len(sizes)), least: math.MaxInt64, greatest: math.MinInt64}
	s.corners(dims)
	if !linear {
		s.grid(dims, maxPoints)
	}
	return s.least, s.greatest, s.least <= s.greatest
}

type search struct {
	expr            *affine.Expr
	sizes, point    []int64
	least, greatest int64
}

func (s *search) try() int64 {
	value, ok := evaluate(s.expr, s.point)
	if ok {
		s.least, s.greatest = min(s.least, value), max(s.greatest, value)
	}
	return value
}

// corners moves each dimension to the end that raises the value, and then all to the other end.
func (s *search) corners(dims []int64) {
	best := s.try()
	for _, d := range dims {
		s.point[d] = s.sizes[d] - 1
		if value := s.try(); value > best {
			best = value
		} else {
			s.point[d] = 0
		}
	}
	for _, d := range dims {
		s.point[d] = s.sizes[d] - 1 - s.point[d]
	}
	s.try()
}

// grid tries every point if the budget allows, and else those near the ends of each dimension.
func (s *search) grid(dims []int64, budget int64) {
	if len(dims) == 0 {
		s.try()
		return
	}
	rest := int64(1)
	for _, d := range dims[1:] {
		rest = min(rest*min(s.sizes[d], budget), budget)
	}
	size := s.sizes[dims[0]]
	fairShare := int64(math.Pow(float64(budget), 1/float64(len(dims))))
	tries := min(size, max(budget/rest, fairShare))
	for i := range tries {
		if s.point[dims[0]] = i; 2*i >= tries {
			s.point[dims[0]] += size - tries
		}
		s.grid(dims[1:], budget/tries)
	}
}
