// Package torch holds the syntax of torch-mlir's dialects that assembly formats
// cannot state: the types, which nest without their dialect's name, and three
// custom directives. What the ops are is in their specs.
package torch

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const (
	valueTensorName   = "torch.vtensor"
	mutableTensorName = "torch.tensor"
)

// Table gives the types.
func Table() hooks.Table {
	return hooks.Table{
		Body:     func(name string, _ *dialect.Registry) parser.BodyFunc { return bodyOf(name) },
		Contents: contentsOf,
	}
}

// Extension gives the custom directives.
func Extension() format.Extension {
	return format.Extension{Directive: func(name string, spec *dialect.Op) format.Directive {
		if spec.Dialect.Name != "torch" {
			return format.Directive{}
		}
		return directives[name]
	}}
}

var directives = map[string]format.Directive{
	"ResultList":     {Parse: parseResultList, Print: printResultList},
	"SlotValues":     {Parse: parseSlotValues, Print: printSlotValues},
	"TensorCopyType": {Parse: parseCopyType, Print: printCopyType},
}

// parseResultList reads `(type, ...)`, or one type alone.
func parseResultList(p *parser.Parser, _ *parser.State, args []*format.Arg) {
	args[0].Types = p.ResultTypes()
}

func printResultList(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
	p.Text("(")
	p.Types(args[0].Types)
	p.Text(")")
}

// parseSlotValues reads `[@slot(%value : type) ...]`: the slots, the values.
func parseSlotValues(p *parser.Parser, _ *parser.State, args []*format.Arg) {
	var slots []*ir.Attribute
	values := args[1]
	p.Expect("[")
	for !p.Accept("]") {
		slots = append(slots, p.Module.SymbolRefAttr(p.Symbol()))
		p.Expect("(")
		values.Operands = append(values.Operands, p.Operand())
		values.Types = append(values.Types, p.ColonType())
		p.Expect(")")
	}
	args[0].Attr = p.Module.ArrayAttr(slots)
}

func printSlotValues(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
	slots := args[0].Attr.Elements()
	values := args[1].Values
	p.Require(args[0].Attr.Kind() == ir.ArrayAttr && len(slots) == len(values))
	p.Text("[")
	for i, slot := range slots {
		p.Require(len(slot.Symbols()) == 1)
		p.Newline()
		p.Text("  " + slot.String() + "(")
		p.Value(values[i])
		p.Text(" : ")
		p.Type(values[i].Type())
		p.Text(")")
	}
	p.Newline()
	p.Text("]")
}

// counterpart names the tensor type that has the other semantics, or gives "".
func counterpart(t *ir.Type) string {
	switch t.Name() {
	case valueTensorName:
		return mutableTensorName
	case mutableTensorName:
		return valueTensorName
	default:
		return ""
	}
}

// parseCopyType reads the result's type. The operand has the same sizes and the other semantics.
func parseCopyType(p *parser.Parser, _ *parser.State, args []*format.Arg) {
	offset := p.Offset()
	result := p.Type()
	if counterpart(result) == "" {
		p.Errorf(offset, "expected a !torch.tensor or a !torch.vtensor, but found '%s'", result)
	}
	args[0].Types = append(args[0].Types, p.DialectType(counterpart(result), result.Body()))
	args[1].Types = append(args[1].Types, result)
}

func printCopyType(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
	operand, result := args[0].Types[0], args[1].Types[0]
	p.Require(operand.Name() == counterpart(result) && operand.Body() == result.Body())
	p.Type(result)
}
