// Package sdy holds the syntax of Shardy's dialect that assembly formats cannot
// state, which is mostly that of its attributes.
//
// Each attribute is read into a tree of attributes with named parameters, so that
// rules can take a sharding apart, and gets the text that Shardy prints, so that
// equal shardings are one attribute. Start at attrOf, which lists them.
package sdy

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// Table gives the attributes.
func Table() hooks.Table {
	return hooks.Table{Attr: attrOf, Partial: func(name string) bool { return name == "sdy" }}
}

// Extension gives the custom directives, under the names that they have in ODS.
func Extension() format.Extension {
	return format.Extension{Directive: func(name string, _ *dialect.Op) format.Directive {
		switch name {
		case "SingleBlockRegionNoBlockId":
			return format.Directive{Parse: parseBody, Print: printBody}
		case "StrippedTensorShardingPerValueAttr":
			return format.Directive{Parse: parseShardings, Print: printShardings}
		default:
			return format.Directive{}
		}
	}}
}

func attrOf(name string) parser.AttrFunc {
	switch name {
	case "sdy.mesh":
		return mesh
	case "sdy.sharding":
		return sharding
	case "sdy.sharding_per_value":
		return shardingPerValue
	case "sdy.dimension_sharding":
		return dimensionSharding
	case "sdy.axis_ref":
		return axisRef
	case "sdy.axis_ref_list":
		return axisRefList
	case "sdy.list_of_axis_ref_lists":
		return axisRefLists
	case "sdy.manual_axes":
		return manualAxes
	case "sdy.all_to_all_param_list":
		return allToAllParams
	case "sdy.op_sharding_rule":
		return shardingRule
	default:
		return nil
	}
}

// parseBody reads `(%a: type, ...) {...}`.
func parseBody(p *parser.Parser, _ *parser.State, args []*format.Arg) {
	var arguments []parser.Argument
	p.List("(", ")", func() { arguments = append(arguments, p.TypedArgument()) })
	args[0].Regions = append(args[0].Regions, p.Region(arguments))
}

func printBody(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
	body := args[0].Regions[0]
	arguments := body.Entry().Arguments()
	p.Text("(")
	p.Commas(len(arguments), func(i int) { p.Argument(arguments[i], nil) })
	p.Text(") ")
	p.Region(body, printer.HideArguments|printer.ShowEmptyBlock)
}

// parseShardings reads the list of a #sdy.sharding_per_value, without its angle brackets.
func parseShardings(p *parser.Parser, _ *parser.State, args []*format.Arg) {
	args[0].Attr = shardingList(p)
}

func printShardings(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
	p.Require(args[0].Attr.Name() == "sdy.sharding_per_value")
	p.Text(strings.TrimSuffix(strings.TrimPrefix(args[0].Attr.Body(), "<"), ">"))
}

// attr makes #sdy.mnemonic. Its parameters are those that have a value.
func attr(p *parser.Parser, mnemonic, body string, params ...ir.Param) *ir.Attribute {
	var stated []ir.Param
	for _, param := range params {
		if param.Attr != nil {
			stated = append(stated, param)
		}
	}
	return p.Module.DialectAttr("sdy."+mnemonic, body, nil, stated...)
}

func param(name string, value *ir.Attribute) ir.Param { return ir.Param{Name: name, Attr: value} }

func number(p *parser.Parser, value int64) *ir.Attribute {
	return p.Module.IntegerAttr(p.Module.IntegerType(64), value)
}

func numbers(p *parser.Parser, values []int64) *ir.Attribute {
	return p.Module.DenseArrayAttr(p.Module.IntegerType(64), values)
}

// list reads attributes between brackets, and gives them as an array.
func list(p *parser.Parser, opening, closing string, item parser.AttrFunc) *ir.Attribute {
	var items []*ir.Attribute
	p.List(opening, closing, func() { items = append(items, item(p)) })
	return p.Module.ArrayAttr(items)
}

// joined gives the members of an array without their names, and with commas between them.
func joined(array *ir.Attribute) string {
	items := make([]string, len(array.Elements()))
	for i, item := range array.Elements() {
		items[i] = item.Body()
	}
	return strings.Join(items, ", ")
}
