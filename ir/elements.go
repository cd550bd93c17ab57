package ir

import (
	"encoding/hex"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir/internal/floats"
)

// IsSplat reports whether dense elements were written as one value for all.
func (a *Attribute) IsSplat() bool {
	body := a.as(DenseElementsAttr).text
	if digits, isHex := a.hexDigits(); isHex {
		return len(digits) == 2*a.elementBytes()
	}
	return body != "" && body[0] != '['
}

// DenseInts decodes dense integers in row-major order, to their low 64 bits. A
// splat gives one. Each call decodes afresh.
func (a *Attribute) DenseInts() ([]int64, bool) {
	element := a.denseElement()
	if kind := element.Kind(); kind != IntegerType && kind != IndexType {
		return nil, false
	}
	fromBits := func(bits *big.Int) int64 {
		return wrap(element, int64(bits.And(bits, new(big.Int).SetUint64(1<<64-1)).Uint64()))
	}
	return decodeDense(a, fromBits, func(literal string) int64 {
		if value, ok := new(big.Int).SetString(literal, 10); ok {
			return fromBits(value)
		}
		if value, ok := new(big.Int).SetString(literal, 0); ok {
			return fromBits(value)
		}
		return boolToInt(literal == "true")
	})
}

// DenseFloats is DenseInts for floats.
func (a *Attribute) DenseFloats() ([]float64, bool) {
	element := a.denseElement()
	if element.Kind() != FloatType {
		return nil, false
	}
	format, _ := floats.Named(element.name)
	fromBits := func(bits *big.Int) float64 {
		value, _ := format.Decode(bits)
		return value
	}
	return decodeDense(a, fromBits, func(literal string) float64 {
		if bits, ok := new(big.Int).SetString(literal, 0); ok {
			return fromBits(bits)
		}
		value, _ := strconv.ParseFloat(literal, 64)
		return format.Round(value)
	})
}

func (a *Attribute) denseElement() *Type {
	if a.Kind() != DenseElementsAttr {
		return nil
	}
	return a.typ.element
}

// hexDigits gives the digits of dense numbers that were written as one blob.
func (a *Attribute) hexDigits() (string, bool) {
	digits, isHex := strings.CutPrefix(a.as(DenseElementsAttr).text, `"0x`)
	return strings.TrimSuffix(digits, `"`), isHex && a.elementBytes() > 0
}

func (a *Attribute) elementBytes() int {
	switch element := a.typ.element; element.Kind() {
	case IndexType:
		return 8
	case ComplexType:
		return 2 * ((element.element.Width() + 7) / 8)
	default:
		return (element.Width() + 7) / 8
	}
}

func decodeDense[T any](a *Attribute, fromBits func(*big.Int) T, fromLiteral func(string) T) ([]T, bool) {
	var values []T
	digits, isHex := a.hexDigits()
	if !isHex {
		for line := range strings.Lines(a.text) {
			code, _, _ := strings.Cut(line, "//")
			for literal := range strings.FieldsFuncSeq(code, func(c rune) bool { return c <= ' ' || c == ',' || c == '[' || c == ']' }) {
				values = append(values, fromLiteral(literal))
			}
		}
		return values, true
	}
	blob, err := hex.DecodeString(digits)
	if err != nil {
		return nil, false
	}
	bits := new(big.Int)
	if count, _ := a.typ.NumElements(); a.typ.element.Width() == 1 && int64(len(blob)) == (count+7)/8 {
		for i := range count { // eight to a byte
			values = append(values, fromBits(bits.SetInt64(int64(blob[i/8]>>(i%8)&1))))
		}
		return values, true
	}
	for littleEndian := range slices.Chunk(blob, a.elementBytes()) {
		slices.Reverse(littleEndian)
		values = append(values, fromBits(bits.SetBytes(littleEndian)))
	}
	return values, true
}
