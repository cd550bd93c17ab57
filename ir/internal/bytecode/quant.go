package bytecode

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
)

// The codes of the quantized types.
const (
	anyQuantized = iota + 1
	anyQuantizedExpressed
	calibratedQuantized
	uniformQuantized
	perAxisQuantized
	subChannelQuantized
)

func (d decoder) quantType() symbol {
	switch code := d.uint(); code {
	case anyQuantized:
		stored := d.storage()
		return symbol{"any", "<" + stored.within(d.int(), d.int()) + ">"}
	case anyQuantizedExpressed:
		stored := d.storage()
		expressed := d.typeText()
		return symbol{"any", "<" + stored.within(d.int(), d.int()) + ":" + expressed + ">"}
	case calibratedQuantized:
		return symbol{"calibrated", "<" + d.typeText() + "<" + d.doubleText() + ":" + d.doubleText() + ">>"}
	case uniformQuantized:
		stored := d.storage()
		expressed := d.typeText()
		scale := withZeroPoint(d.doubleText(), d.int())
		return symbol{"uniform", "<" + stored.within(d.int(), d.int()) + ":" + expressed + ", " + scale + ">"}
	case perAxisQuantized:
		stored := d.storage()
		expressed := d.typeText() + ":" + d.uintText()
		head := stored.within(d.int(), d.int()) + ":" + expressed
		scales := d.withZeroPoints(list(d.cursor, d.doubleText), d.ints())
		return symbol{"uniform", "<" + head + ", {" + strings.Join(scales, ",") + "}>"}
	case subChannelQuantized:
		return d.subChannelType()
	default:
		panic(d.unknownCode("quant", "type", code))
	}
}

func (d decoder) subChannelType() symbol {
	stored := d.storage()
	expressed := d.typeText()
	head := stored.within(d.int(), d.int()) + ":" + expressed
	blocks := list(d.cursor, d.intText)
	sizes := list(d.cursor, d.intText)
	if len(sizes) != len(blocks) {
		d.failf("a quantized type has %d axes and %d block sizes", len(blocks), len(sizes))
	}
	for i, size := range sizes {
		blocks[i] += ":" + size
	}
	scales := d.attrOf(ir.DenseElementsAttr, "the scales of a quantized type")
	zeroPoints := d.attrOf(ir.DenseElementsAttr, "the zero points of a quantized type")
	var texts []string
	for _, scale := range expanded(d, scales, (*ir.Attribute).DenseFloats) {
		texts = append(texts, string(d.module.FloatAttr(scales.Type().Element(), scale).AppendValue(nil)))
	}
	texts = d.withZeroPoints(texts, expanded(d, zeroPoints, (*ir.Attribute).DenseInts))
	return symbol{"uniform", "<" + head + ":{" + strings.Join(blocks, ", ") + "}, " + d.nested(texts, scales.Type().Shape(), "{", "}") + ">"}
}

// storage is the integer that holds a quantized value.
type storage struct {
	signed bool
	width  int
}

func (d decoder) storage() storage {
	flags := d.uint()
	t := d.typ()
	if t.Kind() != ir.IntegerType || t.Width() == 0 {
		panic(d.unknownEncoding("quant", "a type that is not stored in an integer"))
	}
	return storage{signed: flags&1 != 0, width: t.Width()}
}

// within spells the storage, with its bounds unless they are those of the integer.
func (s storage) within(low, high int64) string {
	text := "u" + strconv.Itoa(s.width)
	lowest := int64(0)
	highest := int64(1)<<s.width - 1
	if s.signed {
		text = "i" + strconv.Itoa(s.width)
		lowest, highest = -1<<(s.width-1), 1<<(s.width-1)-1
	}
	if low == lowest && high == highest {
		return text
	}
	return fmt.Sprintf("%s<%d:%d>", text, low, high)
}

func withZeroPoint(scale string, zeroPoint int64) string {
	if zeroPoint == 0 {
		return scale
	}
	return scale + ":" + strconv.FormatInt(zeroPoint, 10)
}

func (d decoder) withZeroPoints(scales []string, zeroPoints []int64) []string {
	if len(scales) != len(zeroPoints) {
		d.failf("a quantized type has %d scales and %d zero points", len(scales), len(zeroPoints))
	}
	for i, zeroPoint := range zeroPoints {
		scales[i] = withZeroPoint(scales[i], zeroPoint)
	}
	return scales
}
