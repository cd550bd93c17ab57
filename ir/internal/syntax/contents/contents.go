// Package contents says what the types of dialects hold, as builtin types, for those
// whose text shows it in one of a few common ways. From that follow their dimensions,
// element types and sizes in bytes: see ir.Type.Contents.
package contents

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
)

// Table gives the readers.
func Table() hooks.Table { return hooks.Table{Contents: readerOf} }

func readerOf(name string) parser.ContentsFunc {
	switch name {
	case "tt.tensordesc", "ttg.memdesc", "gpu.mma_matrix", "llvm.array", "emitc.array",
		"spirv.array", "spirv.arm.tensor", "spirv.coopmatrix", "spirv.matrix", "pcf.sref", "amx.tile":
		return shaped
	case "iree_tensor_ext.dispatch.tensor", "flow.dispatch.tensor":
		return afterAccess
	case "quant.uniform", "quant.any", "quant.quantile":
		return storageInteger
	case "tt.ptr":
		return func(p *parser.Parser) *ir.Type { return p.Module.IntegerType(64) }
	default:
		return nil
	}
}

// shaped reads `<4x8xf32`, or `<tensor<4x8xf32>`.
func shaped(p *parser.Parser) *ir.Type {
	p.Expect("<")
	shape := p.Dimensions()
	element := p.Type()
	if shape == nil && element.IsShaped() {
		return element
	}
	return p.Module.TensorType(shape, element, nil)
}

// afterAccess reads `<readonly:tensor<4xf32>`.
func afterAccess(p *parser.Parser) *ir.Type {
	p.Expect("<")
	p.Keyword()
	return p.ColonType()
}

// storageInteger reads `<i8` or `<u4`, the integer in which a quantized value is stored.
func storageInteger(p *parser.Parser) *ir.Type {
	p.Expect("<")
	if digits, unsigned := strings.CutPrefix(p.Token(), "u"); unsigned {
		if width, err := strconv.ParseUint(digits, 10, 8); err == nil {
			return p.Module.IntegerTypeOf(int(width), ir.Unsigned)
		}
	}
	return p.Type()
}
