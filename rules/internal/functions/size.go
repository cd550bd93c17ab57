package functions

import (
	"math"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

const (
	bitsPerByte = 8
	indexBits   = 64
)

var sizeFunctions = map[string]function{
	"element_count": func(c call) (facts.Value, bool) {
		t := c.typ(0).Contents()
		if !t.HasRank() {
			return 0, false
		}
		count, ok := t.NumElements()
		return facts.Value(count), ok
	},
	"byte_size": func(c call) (facts.Value, bool) {
		bits, ok := bitSize(c.typ(0))
		return facts.Value((bits + bitsPerByte - 1) / bitsPerByte), ok
	},
}

// bitSize packs narrow elements, but gives each boolean a byte, as IREE stores them.
func bitSize(t *ir.Type) (int64, bool) {
	var count int64
	t = t.Contents()
	switch t.Kind() {
	case ir.IndexType:
		return indexBits, true
	case ir.IntegerType, ir.FloatType:
		if t.Width() == 1 {
			return bitsPerByte, true
		}
		return int64(t.Width()), true
	case ir.ComplexType:
		count = 2
	case ir.TensorType, ir.MemRefType, ir.VectorType:
		var static bool
		if count, static = t.NumElements(); !static || !t.HasRank() {
			return 0, false
		}
	default:
		return 0, false
	}
	bits, ok := bitSize(t.Element())
	if !ok || bits > 0 && count > (math.MaxInt64-bitsPerByte)/bits {
		return 0, false
	}
	return count * bits, true
}
