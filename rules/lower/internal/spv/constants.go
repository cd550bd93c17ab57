package spv

import (
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
)

func (e *encoder) wordConstant(n uint32) uint32 { return e.scalar(e.module.IntegerType(32), uint64(n)) }

// scalar declares the constant that has some bits.
func (e *encoder) scalar(t *ir.Type, bits uint64) uint32 {
	resultType := []uint32{e.typ(t)}
	switch {
	case !t.IsInteger(1):
		return e.declareOnce("Constant", resultType, numberWords(t, bits)...)
	case bits&1 != 0:
		return e.declareOnce("ConstantTrue", resultType)
	default:
		return e.declareOnce("ConstantFalse", resultType)
	}
}

// numberWords gives the literal of a number. A narrow one has zeros above it.
func numberWords(t *ir.Type, bits uint64) []uint32 {
	if t.Width() > 32 {
		return []uint32{uint32(bits), uint32(bits >> 32)}
	}
	return []uint32{uint32(bits & (1<<t.Width() - 1))}
}

// constant declares the value of a spirv.Constant.
func (e *encoder) constant(t *ir.Type, value *ir.Attribute) uint32 {
	switch {
	case value.Kind() == ir.IntegerAttr:
		return e.scalar(t, uint64(value.Int()))
	case value.Kind() == ir.FloatAttr:
		return e.scalar(t, e.floatBits(t, string(value.AppendValue(nil))))
	case value.Kind() != ir.DenseElementsAttr || t.Kind() != ir.VectorType:
		e.failf("the constant %s is not supported", value)
	}
	var lanes []uint32
	for _, bits := range e.laneBits(value) {
		lanes = append(lanes, e.scalar(t.Element(), bits))
	}
	if isSplat := len(lanes) == 1; isSplat {
		lanes = slices.Repeat(lanes, int(t.Shape()[0]))
	}
	return e.declareOnce("ConstantComposite", []uint32{e.typ(t)}, lanes...)
}

// laneBits gives the bits of each of some dense elements. It reads floats from their
// text, since a float64 would not keep the payload of a NaN.
func (e *encoder) laneBits(dense *ir.Attribute) (all []uint64) {
	if ints, ok := dense.DenseInts(); ok {
		for _, n := range ints {
			all = append(all, uint64(n))
		}
		return all
	}
	t := dense.Type().Element()
	if digits, isBlob := strings.CutPrefix(dense.Body(), `"0x`); isBlob {
		blob, _ := hex.DecodeString(strings.TrimSuffix(digits, `"`)) // the parser has checked one so short
		for bytes := range slices.Chunk(blob, t.Width()/8) {
			slices.Reverse(bytes)
			all = append(all, e.floatBits(t, "0x"+hex.EncodeToString(bytes)))
		}
		return all
	}
	for literal := range strings.FieldsFuncSeq(dense.Body(), func(r rune) bool { return r <= ' ' || strings.ContainsRune("[],", r) }) {
		all = append(all, e.floatBits(t, literal))
	}
	return all
}

// floatBits gives the bits of a float that is written in decimal, or as those bits in hexadecimal.
func (e *encoder) floatBits(t *ir.Type, literal string) uint64 {
	if digits, isBits := strings.CutPrefix(literal, "0x"); isBits {
		bits, _ := strconv.ParseUint(digits, 16, 64)
		return bits
	}
	number, err := strconv.ParseFloat(literal, 64)
	if err != nil {
		e.failf("%q is no number", literal)
	}
	number = e.module.FloatAttr(t, number).Float()
	switch t.Width() {
	case 64:
		return math.Float64bits(number)
	case 32:
		return uint64(math.Float32bits(float32(number)))
	default:
		return halfBits(number)
	}
}

// halfBits encodes a number that an f16 holds exactly.
func halfBits(number float64) uint64 {
	const leastNormal, infinity = 0x1p-14, 0x7c00
	sign := math.Float64bits(number) >> 63 << 15
	size := math.Abs(number)
	switch {
	case math.IsInf(size, 0):
		return sign | infinity
	case size < leastNormal:
		return sign | uint64(size*0x1p24)
	}
	fraction, exponent := math.Frexp(size)
	return sign | uint64(exponent+14)<<10 | uint64(fraction*0x1p11)&0x3ff
}
