package lattice

import (
	"math"
	"math/bits"
)

const wordBits = 64

// And covers the bitwise conjunctions.
func (l *Intervals) And(a, b Value) Value {
	return l.bySign(a, b, func(x, y bounds) Value {
		xLeast, xMost := x.bitBounds()
		yLeast, yMost := y.bitBounds()
		return l.Of(int64(xLeast&yLeast), int64(min(xMost&yMost, uint64(x.high), uint64(y.high))))
	})
}

// Or covers the bitwise disjunctions.
func (l *Intervals) Or(a, b Value) Value { return l.not(l.And(l.not(a), l.not(b))) }

// Xor covers the bitwise differences.
func (l *Intervals) Xor(a, b Value) Value {
	return l.bySign(a, b, func(x, y bounds) Value {
		xLeast, xMost := x.bitBounds()
		yLeast, yMost := y.bitBounds()
		varying := (xLeast ^ xMost) | (yLeast ^ yMost)
		byPrefix := l.Of(int64((xLeast^yLeast)&^varying), int64(xLeast^yLeast|varying))
		left, right := l.Of(x.low, x.high), l.Of(y.low, y.high)
		return l.Meet(byPrefix, l.Or(l.And(left, l.not(right)), l.And(l.not(left), right)))
	})
}

// ShiftLeft covers the members of a, shifted left by those of b modulo 64.
func (l *Intervals) ShiftLeft(a, b Value) Value {
	return l.corners(a, l.counts(b), func(x, n int64) (int64, bool) { return x << n, x<<n>>n == x })
}

// ShiftRight covers the shifts to the right that keep the sign.
func (l *Intervals) ShiftRight(a, b Value) Value {
	return l.corners(a, l.counts(b), func(x, n int64) (int64, bool) { return x >> n, true })
}

// ShiftRightUnsigned covers the shifts to the right that bring in zeros.
func (l *Intervals) ShiftRightUnsigned(a, b Value) Value {
	shift := func(x, n int64) (int64, bool) { return int64(uint64(x) >> n), true }
	// Only a count of zero leaves a number negative.
	none, some := l.Meet(l.counts(b), l.Of(0, 0)), l.Meet(l.counts(b), l.Of(1, wordBits-1))
	negative, rest := l.signs(a)
	return l.Join(l.corners(a, none, shift), l.Join(l.corners(negative, some, shift), l.corners(rest, some, shift)))
}

// DivUnsigned covers the quotients of members that are read as unsigned. A divisor of zero gives none.
func (l *Intervals) DivUnsigned(a, b Value) Value {
	return l.bySign(a, b, func(x, y bounds) Value {
		if y.high == 0 {
			return 0
		}
		least := uint64(x.low) / uint64(y.high)
		quotients := l.ofUnsigned(least, uint64(x.high)/max(uint64(y.low), 2))
		if uint64(y.low) <= 1 {
			return l.Join(l.Of(x.low, x.high), quotients)
		}
		return quotients
	})
}

// RemUnsigned covers the remainders of DivUnsigned.
func (l *Intervals) RemUnsigned(a, b Value) Value {
	return l.bySign(a, b, func(x, y bounds) Value {
		low, high, divisor := uint64(x.low), uint64(x.high), uint64(y.high)
		switch {
		case divisor == 0:
			return 0
		case high < uint64(y.low):
			return l.Of(x.low, x.high)
		case y.low == y.high && low/divisor == high/divisor:
			return l.ofUnsigned(low%divisor, high%divisor)
		}
		return l.ofUnsigned(0, min(high, divisor-1))
	})
}

// ofUnsigned covers a range of unsigned numbers, which is the top if it crosses the sign bit.
func (l *Intervals) ofUnsigned(low, high uint64) Value {
	switch {
	case low > high:
		return 0
	case int64(low) > int64(high):
		return l.Top()
	}
	return l.Of(int64(low), int64(high))
}

// Wrap covers the members of within that a member of a becomes when it is cut
// to a signed integer of the given width, from 1 to 64.
func (l *Intervals) Wrap(a Value, width int64, within Value) Value {
	low, high, ok := l.Bounds(a)
	if !ok || width < 1 || width > wordBits {
		return 0
	}
	spare := wordBits - width
	least, greatest := int64(math.MinInt64)>>spare, int64(math.MaxInt64)>>spare
	if uint64(high-low) >= uint64(greatest-least) {
		return l.Meet(within, l.Of(least, greatest))
	}
	// Shifting up and back keeps the low bits, and extends their sign.
	low = low << spare >> spare
	high = high << spare >> spare
	if low <= high {
		return l.Meet(within, l.Of(low, high))
	}
	return l.Join(l.Meet(within, l.Of(low, greatest)), l.Meet(within, l.Of(least, high)))
}

func (l *Intervals) not(a Value) Value { return l.Sub(l.Of(-1, -1), a) }

// counts covers the shift counts that b stands for, which are taken modulo 64.
func (l *Intervals) counts(b Value) Value {
	if all := l.Of(0, wordBits-1); l.Join(b, all) != all {
		return all
	}
	return b
}

// signs splits an interval at zero.
func (l *Intervals) signs(a Value) (negative, rest Value) {
	return l.Meet(a, l.Of(math.MinInt64, -1)), l.Meet(a, l.Of(0, math.MaxInt64))
}

// bySign joins f of each two parts of a and b that have one sign throughout.
func (l *Intervals) bySign(a, b Value, f func(x, y bounds) Value) (joined Value) {
	var left, right [2]Value
	left[0], left[1] = l.signs(a)
	right[0], right[1] = l.signs(b)
	for _, x := range left {
		for _, y := range right {
			joined = l.Join(joined, l.combine(x, y, f))
		}
	}
	return joined
}

// bitBounds gives the leading bits that all members share, followed by zeros and by ones.
func (b bounds) bitBounds() (least, most uint64) {
	varying := uint64(1)<<bits.Len64(uint64(b.low^b.high)) - 1
	return uint64(b.low) &^ varying, uint64(b.low) | varying
}
