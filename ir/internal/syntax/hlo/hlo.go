// Package hlo holds the syntax of stablehlo, chlo and mhlo that assembly formats
// cannot state. The three dialects share it, so most functions take the dialect's
// name from the op at hand. What the ops are, and how values flow through them, is
// in their specs.
//
// Start at Table and Extension, which list everything here.
package hlo

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
)

// Table gives the ops and attributes whose syntax is written in Go.
func Table() hooks.Table {
	return hooks.Table{Op: opOf, Upgrade: upgradeOf, Attr: attrOf, Partial: isHLO}
}

// Extension gives the custom directives, under the names that they have in ODS.
func Extension() format.Extension {
	return format.Extension{Directive: func(name string, _ *dialect.Op) format.Directive { return directives[name] }}
}

func isHLO(name string) bool { return name == "stablehlo" || name == "chlo" || name == "mhlo" }

func dialectOf(name string) string {
	owner, _, _ := strings.Cut(name, ".")
	return owner
}

func opOf(name string, _ *dialect.Op) hooks.Op {
	switch name {
	case "stablehlo.constant", "mhlo.constant", "sdy.constant":
		return hooks.Op{Parse: parseConstant, Print: printConstant}
	case "stablehlo.reduce", "mhlo.reduce":
		return hooks.Op{Parse: parseReduce, Print: printReduce}
	case "stablehlo.while", "mhlo.while":
		return hooks.Op{Parse: parseWhile, Print: printWhile}
	case "chlo.scan", "mhlo.scan":
		return hooks.Op{Parse: parseScan, Print: printScan}
	default:
		return hooks.Op{}
	}
}

// arguments are those of a directive, in the order of the spec.
type arguments = []*format.Arg

var directives = map[string]format.Directive{
	"ComplexOpType":                     {Parse: parseComplexType, Print: printComplexType},
	"ConvolutionDimensions":             {Parse: parseConvolutionLayouts, Print: printConvolutionLayouts},
	"CustomCallTarget":                  {Parse: parseCallTarget, Print: printCallTarget},
	"DotDimensionNumbers":               {Parse: parseDotDimensions, Print: printDotDimensions},
	"ExponentMantissa":                  {Parse: parseFloatFormat, Print: printFloatFormat},
	"PairwiseOpType":                    {Parse: parsePairwiseTypes, Print: printPairwiseTypes},
	"PrecisionConfig":                   {Parse: parsePrecision, Print: printPrecision},
	"PrecisionConfigAndAlgorithm":       {Parse: parsePrecision, Print: printPrecision},
	"SameOperandsAndResultType":         {Parse: parseSameType, Print: printSameType},
	"SelectOpType":                      {Parse: parseSelectType, Print: printSelectType},
	"SliceRanges":                       {Parse: parseSliceRanges, Print: printSliceRanges},
	"TupleOpType":                       {Parse: parseTupleType, Print: printTupleType},
	"VariadicOperandWithAttribute":      {Parse: parseLeadingOperands, Print: printLeadingOperands},
	"VariadicSameOperandsAndResultType": {Parse: parseVariadicSameType, Print: printSameType},
	"WindowAttributes":                  {Parse: parseWindow, Print: printWindow},
}

// upgradeOf converts the lists that StableHLO wrote as dense elements before
// version 0.17, such as `dense<[0, 1]> : tensor<2xi64>`, to dense arrays.
func upgradeOf(name string, spec *dialect.Op) parser.OpFunc {
	if spec == nil || !isHLO(dialectOf(name)) {
		return nil
	}
	var lists []string
	for _, group := range spec.Attributes {
		if strings.HasPrefix(group.Constraint.Expr, "dense_array") {
			lists = append(lists, group.Name)
		}
	}
	if len(lists) == 0 {
		return nil
	}
	return func(p *parser.Parser, s *parser.State) {
		for _, list := range lists {
			old := s.Attrs.Get(list)
			if values, ok := denseInts(old); ok {
				s.Set(list, p.Module.DenseArrayAttr(old.Type().Element(), values))
			}
		}
	}
}

// maxListLength keeps a splat with a huge shape from being spelled out. No list of dimensions is that long.
const maxListLength = 1 << 10

// denseInts gives every member of dense integer elements, also of a splat.
func denseInts(a *ir.Attribute) ([]int64, bool) {
	if a.Kind() != ir.DenseElementsAttr {
		return nil, false
	}
	count, _ := a.Type().NumElements()
	if element := a.Type().Element(); count > maxListLength || !element.IsInteger(64) && !element.IsInteger(1) {
		return nil, false
	}
	values, ok := a.DenseInts()
	for len(values) > 0 && int64(len(values)) < count {
		values = append(values, values[0])
	}
	return values[:min(int64(len(values)), count)], ok
}

func i64Array(m *ir.Module, values []int64) *ir.Attribute {
	return m.DenseArrayAttr(m.IntegerType(64), values)
}
