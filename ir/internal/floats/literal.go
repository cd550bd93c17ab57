package floats

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// Literal spells a number of the format: in six digits if they identify it, else
// in as many as the format may need, and in hexadecimal if it is not finite.
func (f Format) Literal(value float64) string {
	if math.IsInf(value, 0) || math.IsNaN(value) {
		return Hex(f.specialBits(value))
	}
	sign := ""
	if math.Signbit(value) {
		sign = "-"
		value = -value
	}
	digits, exponent := decimal(value, 6)
	if short := digits[:1] + "." + (digits + "000000")[1:7] + exponentSuffix(exponent); f.readsAs(short, value) {
		return sign + short
	}
	const mostDigits = 17 // those of a float64
	digits, exponent = decimal(value, min(2+digitsIn(f.fraction+1), mostDigits))
	if !f.readsAs("0."+digits+exponentSuffix(exponent+1), value) {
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

// digitsIn and bitsFor convert lengths, with 59/196 for log10(2). That is the ratio
// that LLVM takes, and another would move the last digit of some numbers.
func digitsIn(bits int) int { return bits * 59 / 196 }

func bitsFor(digits int) int { return (digits*196 + 58) / 59 }

// exponentSuffix spells a power of ten with its sign and at least two digits.
func exponentSuffix(exponent int) string {
	prefix := "e+"
	if exponent < 0 {
		prefix = "e-"
		exponent = -exponent
	}
	if exponent < 10 {
		return prefix + "0" + strconv.Itoa(exponent)
	}
	return prefix + strconv.Itoa(exponent)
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
	precision := 17 // the most that strconv gives quickly
	if count > 9 {
		precision = 40
	}
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(value, 'e', precision, 64), "e")
	exponent, _ = strconv.Atoi(power)
	// The exact expansion is the integer odd * 5^places, with the point moved by places.
	fraction, binaryExponent := math.Frexp(value)
	places := max(53-bits.TrailingZeros64(uint64(math.Ldexp(fraction, 53)))-binaryExponent, 0)
	length := int(math.Log2(fraction)+float64(binaryExponent+places)+float64(places)*math.Log2(5)) + 1
	kept := exponent + 1 + places - digitsIn(max(length-bitsFor(count), 0))
	all := []byte(mantissa[:1] + mantissa[2:])
	roundUp := kept > count && all[count] >= '5'
	all = all[:max(min(kept, count), 1)]
	if roundUp {
		if all = bytes.TrimRight(all, "9"); len(all) == 0 {
			return "1", exponent + 1
		}
		all[len(all)-1]++
	}
	return string(bytes.TrimRight(all, "0")), exponent
}

// specialBits gives the pattern of an infinity or a NaN.
func (f Format) specialBits(value float64) *big.Int {
	pattern := new(big.Int)
	if f.specials == negativeZeroNaN {
		return pattern.SetBit(pattern, f.Width-1, 1)
	}
	lowest := f.fraction
	if f.specials != ieee {
		lowest = 0
	} else if math.IsNaN(value) {
		lowest--
	}
	for bit := lowest; bit < f.Width-1; bit++ {
		pattern.SetBit(pattern, bit, 1)
	}
	if value < 0 || f.fraction == 0 {
		pattern.SetBit(pattern, f.Width-1, 1)
	}
	return pattern
}

// Hex spells a bit pattern.
func Hex(pattern *big.Int) string { return fmt.Sprintf("0x%X", pattern) }
