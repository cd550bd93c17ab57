package builtin

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/types"
)

type intervals = lattice.Intervals

func (t table) addIntervals() {
	const interval, number = types.Interval, types.Number
	rises := []Monotonicity{Increasing}
	for name, method := range map[string]func(*intervals, core.Value, core.Value) core.Value{
		"+": (*intervals).Add, "-": (*intervals).Sub, "*": (*intervals).Mul, "/": (*intervals).Div, "%": (*intervals).Rem,
		"min": (*intervals).Min, "max": (*intervals).Max, "union": (*intervals).Join, "intersection": (*intervals).Meet,
		"unsigned_div": (*intervals).DivUnsigned, "unsigned_rem": (*intervals).RemUnsigned,
		"band": (*intervals).And, "bor": (*intervals).Or, "bxor": (*intervals).Xor,
		"bshl": (*intervals).ShiftLeft, "bshr": (*intervals).ShiftRight, "bshru": (*intervals).ShiftRightUnsigned,
	} {
		addOver(t, name, signature(interval, rises, interval, interval), binary(method))
	}
	addOver(t, "-", signature(interval, rises, interval), func(l *intervals, args []core.Value) core.Value { return l.Neg(args[0]) })
	addOver(t, "unbounded", signature(interval, nil), func(l *intervals, _ []core.Value) core.Value { return l.Top() })
	addOver(t, "interval", signature(interval, []Monotonicity{Decreasing, Increasing}, number, number), func(l *intervals, args []core.Value) core.Value {
		return l.Of(int64(args[0]), int64(args[1]))
	})
	addOver(t, "may_be", signature(number, []Monotonicity{Increasing, Unknown}, interval, number), func(l *intervals, args []core.Value) core.Value {
		return truth(l.Contains(args[0], int64(args[1])))
	})
	addOver(t, "subset", signature(number, []Monotonicity{Decreasing, Increasing}, interval, interval), func(l *intervals, args []core.Value) core.Value {
		return truth(l.Join(args[0], args[1]) == args[1])
	})
	addOver(t, "wrap", signature(interval, []Monotonicity{Increasing, Unknown, Increasing}, interval, number, interval), func(l *intervals, args []core.Value) core.Value {
		return l.Wrap(args[0], int64(args[1]), args[2])
	})
	t.addBound("lower", Decreasing)
	t.addBound("upper", Increasing)
}

// addBound adds the function that gives the bound which moves that way. The
// empty interval has neither.
func (t table) addBound(name string, monotonicity Monotonicity) {
	overload := signature(types.Number, []Monotonicity{monotonicity}, types.Interval)
	overload.Over = func(of *types.Type) *core.Function {
		return &core.Function{Name: name, Bind: func(db *facts.Database) code {
			instance := instanceOf[*intervals](db, of)
			return func(args []core.Value) (core.Value, error) {
				lower, upper, ok := instance.Bounds(args[0])
				switch {
				case !ok:
					return 0, core.ErrNoValue
				case monotonicity == Decreasing:
					return core.Value(lower), nil
				}
				return core.Value(upper), nil
			}
		}}
	}
	t.add(name, overload)
}
