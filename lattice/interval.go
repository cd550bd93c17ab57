package lattice

import (
	"fmt"
	"math"
)

type bounds struct{ low, high int64 }

// Intervals is the lattice of ranges of int64, both ends included; the empty
// one is 0. Its arithmetic covers every result of wrapping arithmetic on the
// members, so one that may overflow is the top. The zero Intervals is ready.
type Intervals struct{ table Table[bounds] }

// Bottom gives the empty interval.
func (*Intervals) Bottom() Value { return 0 }

// Top gives the interval of all numbers.
func (l *Intervals) Top() Value { return l.Of(math.MinInt64, math.MaxInt64) }

// Of gives the interval from low to high, which is empty if low is greater.
func (l *Intervals) Of(low, high int64) Value {
	if low > high {
		return 0
	}
	return 1 + l.table.Handle(bounds{low, high})
}

// Bounds gives the ends of v, unless it is empty.
func (l *Intervals) Bounds(v Value) (low, high int64, ok bool) {
	if v == 0 {
		return 0, 0, false
	}
	b := l.table.Element(v - 1)
	return b.low, b.high, true
}

// Contains reports whether n is in v.
func (l *Intervals) Contains(v Value, n int64) bool {
	low, high, ok := l.Bounds(v)
	return ok && low <= n && n <= high
}

// Join gives the least interval that covers a and b.
func (l *Intervals) Join(a, b Value) Value {
	if a == 0 || b == 0 || a == b {
		return a | b
	}
	return l.combine(a, b, func(x, y bounds) Value { return l.Of(min(x.low, y.low), max(x.high, y.high)) })
}

// Meet gives the numbers that are in both a and b.
func (l *Intervals) Meet(a, b Value) Value {
	return l.combine(a, b, func(x, y bounds) Value { return l.Of(max(x.low, y.low), min(x.high, y.high)) })
}

// Widen moves each end that has moved as far as it can go.
func (l *Intervals) Widen(previous, next Value) Value {
	if previous == 0 {
		return next
	}
	return l.combine(previous, next, func(x, y bounds) Value {
		if y.low < x.low {
			x.low = math.MinInt64
		}
		if y.high > x.high {
			x.high = math.MaxInt64
		}
		return l.Of(x.low, x.high)
	})
}

// Format spells v as [low, high], or as [] if it is empty.
func (l *Intervals) Format(v Value, _ func(Value) string) string {
	low, high, ok := l.Bounds(v)
	if !ok {
		return "[]"
	}
	return fmt.Sprintf("[%d, %d]", low, high)
}

// Add covers the sums of a member of a and a member of b.
func (l *Intervals) Add(a, b Value) Value {
	return l.corners(a, b, func(x, y int64) (int64, bool) { return x + y, (x+y < x) == (y < 0) })
}

// Sub covers the differences.
func (l *Intervals) Sub(a, b Value) Value {
	return l.corners(a, b, func(x, y int64) (int64, bool) { return x - y, (x-y > x) == (y < 0) })
}

// Neg covers the negations.
func (l *Intervals) Neg(a Value) Value { return l.Sub(l.Of(0, 0), a) }

// Mul covers the products.
func (l *Intervals) Mul(a, b Value) Value {
	return l.corners(a, b, func(x, y int64) (int64, bool) { return x * y, y == 0 || x*y/y == x && negatable(x, y) })
}

// Div covers the quotients, rounded towards zero. A divisor of zero gives none.
func (l *Intervals) Div(a, b Value) Value {
	quotient := func(x, y int64) (int64, bool) { return x / y, negatable(x, y) }
	negative, positive := l.Meet(b, l.Of(math.MinInt64, -1)), l.Meet(b, l.Of(1, math.MaxInt64))
	return l.Join(l.corners(a, negative, quotient), l.corners(a, positive, quotient))
}

// Rem covers the remainders of Div, which have the sign of a.
func (l *Intervals) Rem(a, b Value) Value {
	return l.combine(a, b, func(x, y bounds) Value {
		switch {
		case y == bounds{}:
			return 0
		case y.low == y.high && x.low/y.low == x.high/y.low:
			return l.Of(x.low%y.low, x.high%y.low)
		}
		largest := max(^y.low, max(y.high, 0)-1) // one less than the divisor's greatest magnitude
		return l.Of(max(min(x.low, 0), -largest), min(max(x.high, 0), largest))
	})
}

// Min covers the lesser of each two members.
func (l *Intervals) Min(a, b Value) Value {
	return l.corners(a, b, func(x, y int64) (int64, bool) { return min(x, y), true })
}

// Max covers the greater of each two members.
func (l *Intervals) Max(a, b Value) Value {
	return l.corners(a, b, func(x, y int64) (int64, bool) { return max(x, y), true })
}

// negatable is false for the one product or quotient whose overflow division hides.
func negatable(x, y int64) bool { return x != math.MinInt64 || y != -1 }

// combine gives f of the bounds of a and b, or the empty interval if either is.
func (l *Intervals) combine(a, b Value, f func(x, y bounds) Value) Value {
	if a == 0 || b == 0 {
		return 0
	}
	return f(l.table.Element(a-1), l.table.Element(b-1))
}

// corners lifts an operation that is at its extremes at the ends of its operands.
func (l *Intervals) corners(a, b Value, operation func(x, y int64) (result int64, fits bool)) Value {
	return l.combine(a, b, func(x, y bounds) Value {
		low, high := int64(math.MaxInt64), int64(math.MinInt64)
		for _, corner := range [...][2]int64{{x.low, y.low}, {x.low, y.high}, {x.high, y.low}, {x.high, y.high}} {
			result, fits := operation(corner[0], corner[1])
			if !fits {
				return l.Top()
			}
			low = min(low, result)
			high = max(high, result)
		}
		return l.Of(low, high)
	})
}
