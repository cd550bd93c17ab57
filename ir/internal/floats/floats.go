// Package floats rounds, decodes and spells the numbers of MLIR's float types.
//
// A number is held as a float64, and a [Format] gives the layout of its type.
// floats.go goes between numbers and bit patterns, and literal.go spells a number
// with the digits that MLIR would print.
package floats

import (
	"math"
	"math/big"
)

// Format is the layout of one float type.
type Format struct {
	Width    int
	fraction int // stored bits after the point
	exponent int // bits
	bias     int
	specials specials
}

// specials says which bit patterns are not finite numbers.
type specials uint8

const (
	ieee            specials = iota // the top exponent is for infinities and NaNs
	allOnesNaN                      // no infinity
	negativeZeroNaN                 // no infinity, one zero
	finiteOnly
)

var formats = map[string]Format{
	"f16": {16, 10, 5, 15, ieee}, "bf16": {16, 7, 8, 127, ieee}, "tf32": {19, 10, 8, 127, ieee},
	"f32": {32, 23, 8, 127, ieee}, "f64": {64, 52, 11, 1023, ieee},
	"f80": {80, 63, 15, 16383, ieee}, "f128": {128, 112, 15, 16383, ieee},
	"f8E5M2": {8, 2, 5, 15, ieee}, "f8E4M3": {8, 3, 4, 7, ieee}, "f8E3M4": {8, 4, 3, 3, ieee},
	"f8E4M3FN": {8, 3, 4, 7, allOnesNaN}, "f8E8M0FNU": {8, 0, 8, 127, allOnesNaN},
	"f8E5M2FNUZ": {8, 2, 5, 16, negativeZeroNaN}, "f8E4M3FNUZ": {8, 3, 4, 8, negativeZeroNaN},
	"f8E4M3B11FNUZ": {8, 3, 4, 11, negativeZeroNaN},
	"f6E2M3FN":      {6, 3, 2, 1, finiteOnly}, "f6E3M2FN": {6, 2, 3, 3, finiteOnly}, "f4E2M1FN": {4, 1, 2, 1, finiteOnly},
}

// Named gives the format of a type such as "bf16".
func Named(name string) (Format, bool) {
	format, ok := formats[name]
	return format, ok
}

// Round gives the nearest number of the format. A number too large for a format
// without infinities keeps its magnitude.
func (f Format) Round(value float64) float64 {
	if f.Width >= 64 || f.fraction == 0 || math.IsInf(value, 0) || math.IsNaN(value) {
		return value
	}
	_, exponent := math.Frexp(value)
	unit := max(exponent-1, 1-f.bias) - f.fraction
	rounded := math.Ldexp(math.RoundToEven(math.Ldexp(value, -unit)), unit)
	if f.specials == ieee && math.Abs(rounded) >= math.Ldexp(1, f.bias+1) {
		return math.Copysign(math.Inf(1), value)
	}
	if rounded == 0 && f.specials == negativeZeroNaN {
		return 0
	}
	return rounded
}

// Decode gives the number that a bit pattern stands for, and whether a decimal
// literal can stand for it in turn.
func (f Format) Decode(bits *big.Int) (value float64, exact bool) {
	field := func(from, width int) *big.Int {
		mask := new(big.Int).Lsh(big.NewInt(1), uint(width))
		return mask.Mod(new(big.Int).Rsh(bits, uint(from)), mask)
	}
	signed := f.fraction > 0
	exponentAt := f.Width - f.exponent
	if signed {
		exponentAt--
	}
	exponent, top := int(field(exponentAt, f.exponent).Int64()), 1<<f.exponent-1
	whole, _ := field(0, f.fraction).Float64()
	one := math.Ldexp(1, f.fraction)
	negative := signed && bits.Bit(f.Width-1) == 1
	switch {
	case f.specials == ieee && exponent == top && whole == 0:
		value = math.Inf(1)
	case f.specials == ieee && exponent == top,
		f.specials == allOnesNaN && exponent == top && whole == one-1,
		f.specials == negativeZeroNaN && negative && exponent == 0 && whole == 0:
		return math.NaN(), false
	case exponent == 0 && signed:
		value = math.Ldexp(whole, 1-f.bias-f.fraction)
		exact = f.Width <= 64
	default:
		value = math.Ldexp(one+whole, exponent-f.bias-f.fraction)
		exact = f.Width <= 64
	}
	if negative {
		value = -value
	}
	return value, exact
}
