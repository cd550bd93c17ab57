package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func amdgpuDirective(name string) format.Directive {
	if name == "MNKDimensionList" {
		return directive(parseMatrixSizes, printMatrixSizes)
	}
	return format.Directive{}
}

// $m, $n, $k
func parseMatrixSizes(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	sizes := parseSizes(p)
	if len(sizes) != len(args) {
		p.Errorf(offset, "expected %d dimensions in MNK dimension list", len(args))
	}
	for i, size := range sizes {
		args[i].Attr = p.Module.IntegerAttr(p.Module.IntegerType(32), size)
	}
}

func printMatrixSizes(p *printer.Printer, op *ir.Operation, args arguments) {
	sizes := make([]int64, len(args))
	for i, size := range args {
		sizes[i] = requireInt(p, op, size.Name, p.Module.IntegerType(32))
	}
	printSizes(p, sizes)
}
