package lattice

import (
	"flag"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func requireJoinLaws(t require.TestingT, l Lattice, elements ...Value) {
	elements = append(elements, l.Bottom())
	for _, a := range elements {
		require.Equal(t, a, l.Join(a, a), "idempotent")
		require.Equal(t, a, l.Join(a, l.Bottom()), "bottom is neutral")
		for _, b := range elements {
			require.Equal(t, l.Join(a, b), l.Join(b, a), "commutative")
			for _, c := range elements {
				require.Equal(t, l.Join(l.Join(a, b), c), l.Join(a, l.Join(b, c)), "associative")
			}
		}
	}
}

func decimal(v Value) string { return strconv.FormatUint(v, 10) }

func TestDualSetsObeyTheLaws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := new(DualSets)
		sets := []Value{d.Bottom()}
		for _, least := range []int{0, 3, 150} {
			sets = append(sets, d.Of(rapid.SliceOfN(rapid.Uint64Range(0, 200), least, 300).Draw(t, "members")...))
		}
		requireJoinLaws(t, d, sets...)
		for _, a := range sets {
			for _, b := range sets {
				require.Equal(t, a, d.Join(a, d.Union(a, b)), "absorption")
				member := rapid.Uint64Range(0, 200).Draw(t, "member")
				inA, inB := d.Contains(a, member), d.Contains(b, member)
				require.Equal(t, inA && inB, d.Contains(d.Join(a, b), member))
				require.Equal(t, d.IsUniverse(a) || inA && !inB, d.Contains(d.Subtract(a, b), member))
			}
		}
	})
	d := new(DualSets)
	assert.Equal(t, "all", d.Format(d.Bottom(), decimal))
	assert.Equal(t, "{2}", d.Format(d.Join(d.Of(1, 2), d.Of(2, 3)), decimal))
}

func TestFlatObeysTheLaws(t *testing.T) {
	f := new(Flat)
	requireJoinLaws(t, f, f.Top(), f.Of(0), f.Of(1), f.Of(math.MaxUint64))
	assert.Equal(t, "0", f.Format(f.Join(f.Of(0), f.Of(0)), decimal))
	assert.Equal(t, "top", f.Format(f.Join(f.Of(0), f.Of(1)), decimal))
}

var edgeNumbers = []int64{math.MinInt64, math.MinInt64 + 1, -1 << 32, -7, -2, -1, 0, 1, 2, 5, 6, 1 << 32, math.MaxInt64}

func TestIntervalsObeyTheLaws(t *testing.T) {
	l := new(Intervals)
	requireJoinLaws(t, l, l.Top(), l.Of(0, 0), l.Of(-3, 4), l.Of(4, 9), l.Of(20, math.MaxInt64))
	assert.Equal(t, "[-8, 12]", l.Format(l.Mul(l.Of(-2, 3), l.Of(1, 4)), nil))
	assert.Equal(t, "[-9, 9]", l.Format(l.Div(l.Of(4, 9), l.Of(-1, 2)), nil))
	assert.Equal(t, "[0, 7]", l.Format(l.Rem(l.Of(3, 100), l.Of(8, 8)), nil))
	assert.Equal(t, "[]", l.Format(l.Meet(l.Of(0, 1), l.Of(2, 3)), nil))
	assert.Equal(t, l.Of(0, math.MaxInt64), l.Widen(l.Of(0, 1), l.Of(0, 2)))
	assert.Equal(t, l.Top(), l.Widen(l.Of(0, math.MaxInt64), l.Of(-1, math.MaxInt64)))
}

func TestIntervalArithmeticIsSoundAndMonotone(t *testing.T) {
	l := new(Intervals)
	// nested gives a number, an interval around it, and one around that.
	nested := func(t *rapid.T) (n int64, inner, outer Value) {
		ends := rapid.SliceOfN(rapid.SampledFrom(edgeNumbers), 5, 5).Draw(t, "ends")
		slices.Sort(ends)
		return ends[2], l.Of(ends[1], ends[3]), l.Of(ends[0], ends[4])
	}
	operations := map[string]func(a, b Value) Value{
		"+": l.Add, "-": l.Sub, "*": l.Mul, "/": l.Div, "%": l.Rem, "min": l.Min, "max": l.Max,
		"&": l.And, "|": l.Or, "^": l.Xor, "<<": l.ShiftLeft, ">>": l.ShiftRight, ">>>": l.ShiftRightUnsigned,
		"u/": l.DivUnsigned, "u%": l.RemUnsigned, "wrap": func(a, _ Value) Value { return l.Wrap(a, 3, l.Top()) },
	}
	soundAndMonotone := func(t *rapid.T) {
		x, a, widerA := nested(t)
		y, b, widerB := nested(t)
		results := map[string]int64{
			"+": x + y, "-": x - y, "*": x * y, "min": min(x, y), "max": max(x, y), "wrap": x << 61 >> 61,
			"&": x & y, "|": x | y, "^": x ^ y, "<<": x << (y & 63), ">>": x >> (y & 63), ">>>": int64(uint64(x) >> (y & 63)),
		}
		if y != 0 {
			results["/"], results["%"] = x/y, x%y
			results["u/"], results["u%"] = int64(uint64(x)/uint64(y)), int64(uint64(x)%uint64(y))
		}
		for name, result := range results {
			narrow, wide := operations[name](a, b), operations[name](widerA, widerB)
			require.True(t, l.Contains(narrow, result), "%d %s %d", x, name, y)
			require.Equal(t, wide, l.Join(narrow, wide), "%d %s %d", x, name, y)
		}
	}
	rapid.Check(t, func(t *rapid.T) { t.Repeat(map[string]func(*rapid.T){"operands": soundAndMonotone}) })
}

// The same cases run each time, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }
