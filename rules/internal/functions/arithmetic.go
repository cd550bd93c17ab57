package functions

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// largestExact bounds the whole numbers that a float64 holds without gaps.
const largestExact = 1 << 53

// arithmeticFunctions are the primitives of constant folding that the rule language lacks.
var arithmeticFunctions = map[string]function{
	"bit_length":     func(c call) (facts.Value, bool) { return number(bits.Len64(uint64(c.int(0)))) },
	"trailing_zeros": func(c call) (facts.Value, bool) { return number(bits.TrailingZeros64(uint64(c.int(0)))) },
	"ones":           func(c call) (facts.Value, bool) { return number(bits.OnesCount64(uint64(c.int(0)))) },

	"float_value": onAttr(func(_ call, a *ir.Attribute) (facts.Value, bool) {
		return floatValue(a.Float()), a.Kind() == ir.FloatAttr && !math.IsNaN(a.Float())
	}),
	"nearest_float": onType(func(c call, t *ir.Type) (facts.Value, bool) {
		// The small formats differ in what an overflow or a zero becomes.
		isIEEE := t.Name() == "f16" || t.Name() == "bf16" || t.Name() == "f32" || t.Name() == "f64"
		if !isIEEE || math.IsNaN(c.float(1)) {
			return 0, false
		}
		return attrID(c.index.Module().FloatAttr(t, c.float(1)))
	}),
	"float_order": func(c call) (facts.Value, bool) { return number(cmp.Compare(c.float(0), c.float(1))) },
	"exact_float": func(c call) (facts.Value, bool) {
		return floatValue(float64(c.int(0))), -largestExact <= c.int(0) && c.int(0) <= largestExact
	},
	"whole_part": func(c call) (facts.Value, bool) {
		x := c.float(0)
		if math.IsNaN(x) || x < math.MinInt64 || x >= math.MaxInt64 {
			return 0, false
		}
		whole := int64(x)
		return facts.Value(whole), c.int(1) <= whole && whole <= c.int(2)
	},
}

func (c call) float(i int) float64 { return math.Float64frombits(c.arg(i)) }

func floatValue(x float64) facts.Value { return math.Float64bits(x) }
