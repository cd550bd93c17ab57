// Package iree holds the syntax of IREE's dialects that assembly formats cannot
// state: custom directives, a few whole ops, and the bodies of attributes and
// types. What the ops are, and how values flow through them, is in their specs.
//
// Start with iree.go, which maps each name in a spec to a pair of functions, parseX
// and printX. A printer calls Require for whatever its custom form cannot show, and
// the op is then printed in generic form. Most directives share two pieces of syntax:
// the dynamic sizes after a type, as in tensor<?xf32>{%n} (dynamic_sizes.go), and a
// result that is tied to an operand's storage, as in `-> %x` (ties.go).
package iree

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// The types and attributes on which the syntax of ops depends.
const (
	assumptionName = "util.int.assumption"
	bufferName     = "util.buffer"
	listName       = "util.list"
	resourceName   = "stream.resource"
	unusedName     = "util.unused"
	variantName    = "util.variant"
)

// Table gives the ops, attributes and types whose syntax is written in Go. Formats is the table of assembly formats.
func Table(formats hooks.Table) hooks.Table {
	op := func(name string, spec *dialect.Op) hooks.Op {
		if isSharedCheck(name) {
			return sharedCheck(formats.Op(name, spec))
		}
		return opOf(name)
	}
	return hooks.Table{
		Op:      op,
		Upgrade: func(name string, _ *dialect.Op) parser.OpFunc { return upgradeOf(name) },
		Body:    func(name string, _ *dialect.Registry) parser.BodyFunc { return bodyOf(name) },
		Partial: isPartial,
		Varies:  varies,
	}
}

// isPartial reports whether an op may be missing from a dialect's spec. IREE's gain and lose ops with each release.
// Unlike the specs that say `partial`, these dialects are also written by hand, so a likely misspelling is still refused.
func isPartial(name string) bool {
	switch name {
	case "flow", "hal", "iree_encoding", "iree_tensor_ext", "stream", "util":
		return true
	default:
		return false
	}
}

// internalPrefixes start the names of the ops that only IREE's compiler writes. Their syntax changes between releases.
var internalPrefixes = []string{
	"hal.allocator.", "hal.channel.", "hal.command_buffer.", "hal.device.queue.", "hal.dispatch.", "hal.ex", "hal.interface.",
	"hal_inline.", "hal_loader.", "io_parameters.", "iree_codegen.", "iree_gpu.", "iree_linalg_ext.", "iree_vector_ext.",
	"pcf.", "vm.", "vmvx.",
}

func varies(op string) bool {
	return slices.ContainsFunc(internalPrefixes, func(prefix string) bool { return strings.HasPrefix(op, prefix) })
}

// Extension gives the custom directives.
func Extension() format.Extension { return format.Extension{Directive: directiveOf} }

func opOf(name string) hooks.Op {
	switch name {
	case "util.func":
		return hooks.Op{Parse: parseFunc, Print: printFunc}
	case "util.initializer", "vm.initializer":
		return hooks.Op{Parse: parseInitializer, Print: printInitializer}
	case "vm.func":
		return hooks.Op{Parse: (*parser.Parser).Function, Print: func(p *printer.Printer, op *ir.Operation) { p.Function(op) }}
	case "vm.import":
		return hooks.Op{Parse: parseImport, Print: printImport}
	case "vm.call.variadic":
		return hooks.Op{Parse: parseVariadicCall, Print: printVariadicCall}
	case "vm.br_table":
		return hooks.Op{Parse: parseBranchTable, Print: printBranchTable}
	case "hal.executable.condition":
		return hooks.Op{Parse: parseCondition, Print: printCondition}
	case "hal.executable.constant.block":
		return hooks.Op{Parse: parseConstantBlock, Print: printConstantBlock}
	case "util.assume.int":
		return hooks.Op{Parse: parseAssume, Print: printAssume}
	case "util.hoistable_conversion":
		return hooks.Op{Parse: parseConversion, Print: printConversion}
	case "util.unfoldable_constant":
		return hooks.Op{Parse: parseUnfoldable, Print: printUnfoldable}
	default:
		return hooks.Op{}
	}
}

// upgradeOf renames the attributes of an op's older generic form.
func upgradeOf(name string) parser.OpFunc {
	if name != "stream.async.transfer" {
		return nil
	}
	return func(_ *parser.Parser, s *parser.State) {
		if target := s.Attrs.Get("result_affinity"); target != nil && s.Attrs.Get("target_affinity") == nil {
			s.Set("result_affinity", nil)
			s.Set("target_affinity", target)
		}
	}
}

// arguments are those of a directive, in the order of the spec. Each parser's
// comment lists them; `$x` and `type($x)` are the same one.
type arguments = []*format.Arg

var directives = map[string]format.Directive{
	"BareWorkload":              {Parse: parseWorkload, Print: printBareWorkload},
	"CmdCallOperands":           {Parse: parseCmdCallOperands, Print: printCmdCallOperands},
	"CollectiveParam":           {Parse: parseCollectiveParam, Print: printCollectiveParam},
	"ConditionRegion":           {Parse: parseConditionRegion, Print: printConditionRegion},
	"DispatchEntryPoints":       {Parse: parseEntryPoints, Print: printEntryPoints},
	"DispatchFunctionSignature": {Parse: parseCmdSignature, Print: printCmdSignature},
	"DispatchOperands":          {Parse: parseDispatchOperands, Print: printDispatchOperands},
	"DispatchRegionResults":     {Parse: parseRegionResults, Print: printRegionResults},
	"DispatchWorkgroupBody":     {Parse: parseWorkgroupBody, Print: printWorkgroupBody},
	"EncodedShapedFunctionType": {Parse: parseEncodedFunctionType, Print: printEncodedFunctionType},
	"EncodingType":              {Parse: parseEncodingType, Print: printEncodingType},
	"ExplicitResourceRegion":    {Parse: parseCommandRegion, Print: printCommandRegion},
	"FailureOperands":           {Parse: parseFailureOperands, Print: printFailureOperands},
	"IndexTypes":                {Parse: parseIndexTypes, Print: printIndexTypes},
	"ListTypeGet":               {Parse: parseListGet, Print: printListGet},
	"ListTypeSet":               {Parse: parseListSet, Print: printListSet},
	"NestedDynamicIndexList":    {Parse: parseNestedIndices, Print: printNestedIndices},
	"PackSliceRanges":           {Parse: parseSlices, Print: printSlices},
	"ParallelBody":              {Parse: parseParallelBody, Print: printParallelBody},
	"ParameterReference":        {Parse: parseParameter, Print: printParameter},
	"RepeatedSize":              {Parse: parseRepeatedSize, Print: printRepeatedSize},
	"ResourceRegion":            {Parse: parseResourceRegion, Print: printResourceRegion},
	"ShapedFunctionSignature":   {Parse: parseTiedSignature, Print: printTiedSignature},
	"ShapedFunctionType":        {Parse: parseShapedFunctionType, Print: printShapedFunctionType},
	"ShapedTypeList":            {Parse: parseShapedTypes, Print: printShapedTypes},
	"SymbolAlias":               {Parse: parseSymbolAlias, Print: printSymbolAlias},
	"SymbolVisibility":          {Parse: parseVisibility, Print: printVisibility},
	"TargetObjects":             {Parse: parseTargetObjects, Print: printTargetObjects},
	"TiedFunctionResultList":    {Parse: parseCallResults, Print: printCallResults},
	"TypeAlias":                 {Parse: parseTypeAlias, Print: printTypeAlias},
	"TypeList":                  {Parse: parseTypeList, Print: printTypeList},
	"TypeOrAttr":                {Parse: parseTypeOrValue, Print: printTypeOrValue},
	"TypedValueList":            {Parse: parseTypedValues, Print: printTypedValues},
	"Workload":                  {Parse: parseWorkload, Print: printWorkload},
}

func directiveOf(name string, spec *dialect.Op) format.Directive {
	switch name {
	case "Rows", "InlineRows":
		return rowsDirective(spec, name == "Rows")
	case "ShapedTiedResult":
		return tiedResultDirective(spec)
	case "WorkgroupCountRegion":
		return countRegionDirective("workgroups")
	case "DispatchWorkgroupsCountRegion":
		return countRegionDirective("count")
	default:
		return directives[name]
	}
}
