package functor

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

func (t table) addRanges() {
	addRange(t, facts.Number, func(v Value) int64 { return int64(v) }, func(n int64) Value { return Value(n) })
	addRange(t, facts.Unsigned, func(v Value) uint64 { return v }, func(n uint64) Value { return n })
	addRange(t, facts.Float, float, fromFloat)
}

// addRange enters range(from, to) and range(from, to, step), which leave out to.
func addRange[T int64 | uint64 | float64](t table, kind facts.Kind, decode func(Value) T, encode func(T) Value) {
	generate := func(args []Value, yield func(Value) bool) error {
		from := decode(args[0])
		to := decode(args[1])
		step := T(1)
		rising := from <= to
		if len(args) == 3 {
			step = decode(args[2])
			rising = step > 0
		} else if !rising {
			step = -step
		}
		before := func(a, b T) bool { return rising && a < b || !rising && a > b }
		if step == 0 && from != to {
			yield(args[0])
			return nil
		}
		// A step that wraps around, or is lost in rounding, ends the range.
		for x := from; before(x, to) && yield(encode(x)) && before(x, x+step); {
			x += step
		}
		return nil
	}
	generator := &core.Generator{
		Name: "range",
		Bind: func(*facts.Database) func([]Value, func(Value) bool) error { return generate },
	}
	for _, arity := range []int{2, 3} {
		t["range"] = append(t["range"], Overload{Parameters: slices.Repeat([]facts.Kind{kind}, arity), Result: kind, Generator: generator})
	}
}
