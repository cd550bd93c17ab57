// Package floats rounds, decodes and spells the numbers of MLIR's float types.
package floats

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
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
	if f.Width >= 64 || f.fraction == 0 || value == 0 || math.IsInf(value, 0) || math.IsNaN(value) {
		return value
	}
	_, exponent := math.Frexp(value)
	unit := max(exponent-1, 1-f.bias) - f.fraction
	rounded := math.Ldexp(math.RoundToEven(math.Ldexp(value, -unit)), unit)
	if f.specials == ieee && math.Abs(rounded) >= math.Ldexp(1, f.bias+1) {
		return math.Copysign(math.Inf(1), value)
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
		value, exact = math.Ldexp(whole, 1-f.bias-f.fraction), f.Width <= 64
	default:
		value, exact = math.Ldexp(one+whole, exponent-f.bias-f.fraction), f.Width <= 64
	}
	if negative {
		value = -value
	}
	return value, exact
}

// Literal spells a number of the format: in six digits if they identify it, else
// in as many as the format may need, and in hexadecimal if it is not finite.
func (f Format) Literal(value float64) string {
	if math.IsInf(value, 0) || math.IsNaN(value) {
		return Hex(f.specialBits(value))
	}
	sign := ""
	if math.Signbit(value) {
		sign, value = "-", -value
	}
	digits, exponent := decimal(value, 6)
	short := fmt.Sprintf("%s.%se%+03d", digits[:1], (digits + "000000")[1:7], exponent)
	if f.readsAs(short, value) {
		return sign + short
	}
	digits, exponent = decimal(value, min(2+(f.fraction+1)*59/196, 17))
	if !f.readsAs(fmt.Sprintf("0.%se%d", digits, exponent+1), value) {
		digits, exponent = decimal(value, 25)
	}
	switch {
	case exponent >= 0 && exponent < len(digits)-1:
		return sign + digits[:exponent+1] + "." + digits[exponent+1:]
	case exponent < 0 && exponent >= -3:
		return sign + "0." + strings.Repeat("0", -exponent-1) + digits
	default:
		return fmt.Sprintf("%s%s.%sE%+d", sign, digits[:1], cmp.Or(digits[1:], "0"), exponent)
	}
}

func (f Format) readsAs(literal string, value float64) bool {
	parsed, _ := strconv.ParseFloat(literal, 64)
	return f.Round(parsed) == value
}

// decimal gives at most count digits of a number that is not negative, and the
// power of ten of the first. Like MLIR, it first cuts the exact expansion to about
// that length, and so sometimes ends a digit lower than rounding alone would.
func decimal(value float64, count int) (digits string, exponent int) {
	if value == 0 {
		return "0", 0
	}
	exact := new(big.Rat).SetFloat64(value)
	places := exact.Denom().BitLen() - 1
	whole := new(big.Int).Mul(exact.Num(), new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(places)), nil))
	digits = whole.String()
	exponent = len(digits) - 1 - places
	spareBits := whole.BitLen() - (count*196+58)/59
	digits = digits[:len(digits)-max(spareBits, 0)*59/196]
	if len(digits) > count {
		roundUp := digits[count] >= '5'
		if digits = digits[:count]; roundUp {
			whole.SetString(digits, 10)
			digits = whole.Add(whole, big.NewInt(1)).String()
			exponent += len(digits) - count
		}
	}
	return strings.TrimRight(digits, "0"), exponent
}

func (f Format) specialBits(value float64) *big.Int {
	bits := new(big.Int)
	if f.specials == negativeZeroNaN {
		return bits.SetBit(bits, f.Width-1, 1)
	}
	lowest := f.fraction
	if f.specials != ieee {
		lowest = 0
	} else if math.IsNaN(value) {
		lowest--
	}
	for bit := lowest; bit < f.Width-1; bit++ {
		bits.SetBit(bits, bit, 1)
	}
	if value < 0 || f.fraction == 0 {
		bits.SetBit(bits, f.Width-1, 1)
	}
	return bits
}

// Hex spells a bit pattern.
func Hex(bits *big.Int) string { return fmt.Sprintf("0x%X", bits) }
