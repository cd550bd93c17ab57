package assign

import (
	"math/bits"
	"slices"
)

// Cost is compared by its first part, then by the next. A maximum flow only adds, subtracts and
// compares, so it works on these as on numbers, and no part has to be scaled to outweigh another.
type Cost [5]int64

// The parts of a cost.
const (
	impossible = iota
	bytesMoved
	transfers
	guessedBytes
	displaced
)

// mostBytes bounds the bytes of one net at 16 TiB, so that half a million such nets add up without overflow.
const mostBytes = 1 << 44

// Impossible is the cost of a transfer that cannot be made.
func Impossible() Cost { return Cost{impossible: 1} }

// Transfer is the cost of moving some bytes a number of times. Reluctance decides between equal totals.
func Transfer(bytes, times, reluctance int64) Cost {
	high, low := bits.Mul64(uint64(bytes), uint64(times))
	if high > 0 || low > mostBytes {
		low = mostBytes
	}
	return Cost{bytesMoved: int64(low), transfers: reluctance}
}

// Guessed gives the cost with its bytes only deciding between equal totals.
func (c Cost) Guessed() Cost {
	c[guessedBytes] = c[bytesMoved]
	c[bytesMoved] = 0
	return c
}

func (c Cost) plus(d Cost) Cost {
	for i := range c {
		c[i] += d[i]
	}
	return c
}

func (c Cost) minus(d Cost) Cost {
	for i := range c {
		c[i] -= d[i]
	}
	return c
}

func (c Cost) less(d Cost) bool { return slices.Compare(c[:], d[:]) < 0 }

// Max gives the greater of two costs.
func Max(c, d Cost) Cost {
	if c.less(d) {
		return d
	}
	return c
}
