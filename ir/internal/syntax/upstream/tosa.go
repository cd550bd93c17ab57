package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func tosaSyntax(name string) hooks.Op {
	switch name {
	case "cond_if":
		return form(parseTosaIf, printTosaIf)
	case "while_loop":
		return form(parseWhile, printWhile)
	}
	return hooks.Op{}
}

func tosaDirective(name string) format.Directive {
	switch name {
	case "DictWithKeywords":
		return directive(parseKeywordDict, printKeywordDict)
	case "VariableOpTypeOrInitialValue":
		return directive(parseVariableType, printVariableType)
	}
	return format.Directive{}
}

// attr-dict, in which an enum may be a bare case: {mode = BILINEAR}
func parseKeywordDict(p *parser.Parser, s *parser.State, _ arguments) {
	p.OptionalList("{", "}", func() {
		name := p.KeywordOrString()
		switch enum := enumOf(s.Spec, name); {
		case !p.Accept("="):
			addAttr(s, name, p.Module.UnitAttr())
		case enum.Enum != nil && p.Kind() == parser.Keyword:
			addAttr(s, name, enum.parse(p))
		default:
			addAttr(s, name, p.Attribute())
		}
	})
}

func printKeywordDict(p *printer.Printer, op *ir.Operation, _ arguments) {
	attrs := p.Remaining(op)
	if len(attrs) == 0 {
		return
	}
	p.Text(" {")
	p.Commas(len(attrs), func(i int) {
		p.Require(format.IsKeyword(attrs[i].Name))
		p.Text(attrs[i].Name + " = ")
		if enum := enumOf(p.Spec(), attrs[i].Name); enum.Enum != nil {
			p.Text(enum.text(p, attrs[i].Value))
		} else {
			p.Attr(attrs[i].Value)
		}
	})
	p.Text("}")
}

// tosa writes a size that is not known as -1.
const tosaDynamic = -1

func replaced(sizes []int64, from, to int64) []int64 {
	sizes = slices.Clone(sizes)
	for i, size := range sizes {
		if size == from {
			sizes[i] = to
		}
	}
	return sizes
}

// $shape, $element_type, $value, as `= value` or `: type`
func parseVariableType(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	var t *ir.Type
	if p.Accept("=") {
		args[2].Attr = p.Attribute()
		t = args[2].Attr.Type()
	} else {
		t = p.ColonType()
	}
	if !t.HasRank() {
		p.Errorf(offset, "expected ranked type")
	}
	args[0].Attr = indexTensor(p.Module, replaced(t.Shape(), ir.Dynamic, tosaDynamic))
	args[1].Attr = p.Module.TypeAttr(t.Element())
}

func printVariableType(p *printer.Printer, op *ir.Operation, args arguments) {
	shape := requireIndexTensor(p, args[0].Attr)
	p.Require(!slices.ContainsFunc(shape, func(size int64) bool { return size < tosaDynamic }))
	shape = replaced(shape, tosaDynamic, ir.Dynamic)
	element := requireAttr(p, op, args[1].Name, ir.TypeAttr).Type()
	value := args[2].Attr
	if value == nil {
		p.Text(": ")
		p.Type(p.Module.TensorType(shape, element, nil))
		return
	}
	p.Require(value.Type().HasRank() && slices.Equal(value.Type().Shape(), shape) && value.Type().Element() == element)
	p.Text("= ")
	p.Attr(value)
}

// tosa.cond_if %condition [(%a = %b)] : type [(types)] [-> types] { ... } [else { ... }]
//
// Each region names its arguments again, so the names before the colon bind nothing.
func parseTosaIf(p *parser.Parser, s *parser.State) {
	condition := p.Operand()
	hasInputs := p.At("(")
	var inputs []parser.Operand
	if hasInputs {
		_, inputs = p.Assignments()
	}
	p.AddOperand(s, condition, p.ColonType())
	if hasInputs {
		signature := p.FunctionalType()
		p.AddOperands(s, inputs, signature.Inputs())
		s.ResultTypes = signature.Results()
	} else {
		s.ResultTypes = p.OptionalArrowTypes()
	}
	s.Regions = append(s.Regions, p.Region(nil), p.Module.NewRegion())
	if p.Accept("else") {
		s.Regions[1] = p.Region(nil)
	}
	p.AttrDict(s)
}

func printTosaIf(p *printer.Printer, op *ir.Operation) {
	inputs := op.Operands()[1:]
	printValues(p, " ", op.Operands()[:1], "")
	if len(inputs) > 0 {
		names := op.Regions()[0].Entry().Arguments()
		p.Require(len(names) == len(inputs))
		printBindings(p, " ", names, inputs)
	}
	printTypes(p, op.Operands()[0])
	if len(inputs) > 0 {
		p.Text(" ")
		p.FunctionType(ir.TypesOf(inputs), ir.TypesOf(op.Results()))
	} else {
		p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	}
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
	if op.Regions()[1].Entry() != nil {
		p.Text(" else ")
		p.Region(op.Regions()[1], printer.ShowEmptyBlock)
	}
	p.AttrDict(op)
}
