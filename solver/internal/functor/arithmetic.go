package functor

import (
	"errors"
	"math"
	"math/bits"

	"github.com/affinity/affinity/facts"
)

// shiftMask keeps the bits of a shift's count that matter.
const shiftMask = 63

var errDivisionByZero = errors.New("division by zero")

func float(v Value) float64     { return math.Float64frombits(v) }
func fromFloat(f float64) Value { return math.Float64bits(f) }

func (t table) addArithmetic() {
	t.addWrapping(facts.Number)
	t.addWrapping(facts.Unsigned)
	t.addSigned()
	t.addUnsigned()
	t.addFloat()
}

func (t table) addBinary(name string, kind facts.Kind, f call) *Overload {
	return t.addPure(name, f, kind, kind, kind)
}

// addWrapping enters the operators whose bits do not depend on the sign.
func (t table) addWrapping(kind facts.Kind) {
	sum := t.addBinary("+", kind, func(a []Value) (Value, error) { return a[0] + a[1], nil })
	sum.Function.Inverse = func(_ int, result, other Value) Value { return result - other }
	difference := t.addBinary("-", kind, func(a []Value) (Value, error) { return a[0] - a[1], nil })
	difference.Function.Inverse = func(index int, result, other Value) Value {
		if index == 0 {
			return result + other
		}
		return other - result
	}
	t.addBinary("*", kind, func(a []Value) (Value, error) { return a[0] * a[1], nil })
	t.addBinary("band", kind, func(a []Value) (Value, error) { return a[0] & a[1], nil })
	t.addBinary("bor", kind, func(a []Value) (Value, error) { return a[0] | a[1], nil })
	t.addBinary("bxor", kind, func(a []Value) (Value, error) { return a[0] ^ a[1], nil })
	t.addBinary("bshl", kind, func(a []Value) (Value, error) { return a[0] << (a[1] & shiftMask), nil })
	t.addBinary("bshru", kind, shiftRight)
	t.addBinary("land", kind, func(a []Value) (Value, error) { return truth(a[0] != 0 && a[1] != 0), nil })
	t.addBinary("lor", kind, func(a []Value) (Value, error) { return truth(a[0]|a[1] != 0), nil })
	t.addBinary("lxor", kind, func(a []Value) (Value, error) { return truth((a[0] == 0) != (a[1] == 0)), nil })
	t.addPure("bnot", func(a []Value) (Value, error) { return ^a[0], nil }, kind, kind)
	t.addPure("lnot", func(a []Value) (Value, error) { return truth(a[0] == 0), nil }, kind, kind)
}

func shiftRight(a []Value) (Value, error) { return a[0] >> (a[1] & shiftMask), nil }

func (t table) addSigned() {
	const kind = facts.Number
	t.addPure("-", func(a []Value) (Value, error) { return -a[0], nil }, kind, kind)
	t.addBinary("bshr", kind, func(a []Value) (Value, error) { return Value(int64(a[0]) >> (a[1] & shiftMask)), nil })
	t.addBinary("^", kind, func(a []Value) (Value, error) { return floatToNumber(signedPower(int64(a[0]), int64(a[1]))), nil })
	addDivision[int64](t, kind)
	t.addExtremes(kind, func(a, b Value) bool { return int64(a) < int64(b) })
}

func (t table) addUnsigned() {
	const kind = facts.Unsigned
	t.addBinary("bshr", kind, shiftRight)
	t.addBinary("^", kind, func(a []Value) (Value, error) { return floatToUnsigned(power(a[0], a[1])), nil })
	addDivision[uint64](t, kind)
	t.addExtremes(kind, func(a, b Value) bool { return a < b })
}

func (t table) addFloat() {
	const kind = facts.Float
	t.addPure("-", func(a []Value) (Value, error) { return fromFloat(-float(a[0])), nil }, kind, kind)
	t.addBinary("+", kind, func(a []Value) (Value, error) { return fromFloat(float(a[0]) + float(a[1])), nil })
	t.addBinary("-", kind, func(a []Value) (Value, error) { return fromFloat(float(a[0]) - float(a[1])), nil })
	t.addBinary("*", kind, func(a []Value) (Value, error) { return fromFloat(float(a[0]) * float(a[1])), nil })
	t.addBinary("/", kind, func(a []Value) (Value, error) { return fromFloat(float(a[0]) / float(a[1])), nil })
	t.addBinary("^", kind, func(a []Value) (Value, error) { return fromFloat(math.Pow(float(a[0]), float(a[1]))), nil })
	t.addExtremes(kind, func(a, b Value) bool { return float(a) < float(b) })
}

func addDivision[T int64 | uint64](t table, kind facts.Kind) {
	t.addBinary("/", kind, func(a []Value) (Value, error) {
		if a[1] == 0 {
			return 0, errDivisionByZero
		}
		return Value(T(a[0]) / T(a[1])), nil
	}).Function.MayFail = true
	t.addBinary("%", kind, func(a []Value) (Value, error) {
		if a[1] == 0 {
			return 0, errDivisionByZero
		}
		return Value(T(a[0]) % T(a[1])), nil
	}).Function.MayFail = true
}

func (t table) addExtremes(kind facts.Kind, less func(a, b Value) bool) {
	t.addPure("min", first(less), kind, kind).Variadic = true
	t.addPure("max", first(func(a, b Value) bool { return less(b, a) }), kind, kind).Variadic = true
}

// first gives the function that picks the argument which none comes before.
func first(before func(a, b Value) bool) call {
	return func(args []Value) (Value, error) {
		best := args[0]
		for _, other := range args[1:] {
			if before(other, best) {
				best = other
			}
		}
		return best, nil
	}
}

// power is a float because Soufflé raises integers in floating point. It
// rounds once, as C does and math.Pow does not.
func power(base, exponent uint64) float64 {
	if base < 2 || exponent > 64 {
		return math.Pow(float64(base), float64(exponent))
	}
	result := uint64(1)
	for range exponent {
		var overflow uint64
		overflow, result = bits.Mul64(result, base)
		if overflow != 0 {
			return math.Inf(1)
		}
	}
	return float64(result)
}

func signedPower(base, exponent int64) float64 {
	switch {
	case exponent < 0:
		return math.Pow(float64(base), float64(exponent))
	case base >= 0:
		return power(uint64(base), uint64(exponent))
	case exponent%2 == 0:
		return power(uint64(-base), uint64(exponent))
	default:
		return -power(uint64(-base), uint64(exponent))
	}
}
