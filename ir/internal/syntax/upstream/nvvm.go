package upstream

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func nvvmDirective(name string) format.Directive {
	if name == "MmaTypes" {
		return directive(parseMMATypes, printMMATypes)
	}
	return format.Directive{}
}

var multiplicandAttrs = [...]string{"multiplicandAPtxType", "multiplicandBPtxType"}

// ptxType gives the kind of element that registers of a type imply, or "". For mma.sync, MLIR
// takes the multiplicands' registers as it takes an accumulator's.
func ptxType(t *ir.Type, asAccumulator bool) string {
	switch text := t.String(); {
	case text == "f64":
		return "f64"
	case text == "f16" || text == "vector<2xf16>":
		return "f16"
	case text == "f32" && asAccumulator:
		return "f32"
	case text == "f32":
		return "tf32"
	case t.Kind() == ir.IntegerType && asAccumulator:
		return "s32"
	case memberAt(t, []int64{0}) != nil:
		return ptxType(memberAt(t, []int64{0}), asAccumulator)
	}
	return ""
}

// type($a), type($b), type($c): one type for each group of registers, from which attributes that were left out follow.
func parseMMATypes(p *parser.Parser, s *parser.State, args arguments) {
	for i, registers := range args {
		if i > 0 {
			p.Expect(",")
		}
		t := p.Type()
		for range registers.Operands {
			registers.Types = append(registers.Types, t)
		}
		if i >= len(multiplicandAttrs) || s.Attrs.Get(multiplicandAttrs[i]) != nil {
			continue
		}
		if kind := ptxType(t, s.Name == "nvvm.mma.sync"); kind != "" {
			addAttr(s, multiplicandAttrs[i], p.AttributeOf("#nvvm.mma_type<"+kind+">"))
		} else if !strings.HasSuffix(s.Name, "block_scale") {
			p.Errorf(s.Offset, "attribute %s is not provided explicitly and cannot be inferred", multiplicandAttrs[i])
		}
	}
	if s.Name == "nvvm.mma.sp.block_scale" {
		s.Set("orderedMetadata", p.Module.UnitAttr())
	}
}

func printMMATypes(p *printer.Printer, op *ir.Operation, args arguments) {
	p.Require(op.Name() != "nvvm.mma.sp.block_scale" || op.Attr("orderedMetadata") != nil)
	p.Commas(len(args), func(i int) {
		p.Require(len(args[i].Types) > 0 && (i >= len(multiplicandAttrs) || op.Attr(multiplicandAttrs[i]) != nil))
		requireType(p, args[i].Types[0], args[i].Values...)
		p.Type(args[i].Types[0])
	})
}
