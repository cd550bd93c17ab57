package upstream

import (
	"slices"
	"strconv"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const emitcYield = "emitc.yield"

func emitcSyntax(name string) hooks.Op {
	switch name {
	case "do":
		return form(parseDo, printDo)
	case "expression":
		return form(parseExpression, printExpression)
	case "for":
		return form(parseCFor, printCFor)
	case "if":
		return form(parseCIf, printCIf)
	case "include":
		return form(parseInclude, printInclude)
	case "switch":
		return form(parseCSwitch, printCSwitch)
	}
	return hooks.Op{}
}

func emitcDirective(name string) format.Directive {
	if name == "EmitCGlobalOpTypeAndInitialValue" || name == "EmitCFieldOpTypeAndInitialValue" {
		return directive(parseInitialized, printInitialized)
	}
	return format.Directive{}
}

// <4x8xtype>
func parseCArray(p *parser.Parser) string {
	p.Expect("<")
	var params []ir.Param
	text := "<"
	for _, size := range p.Dimensions() {
		if size == ir.Dynamic {
			p.Errorf(p.Offset(), "expected static shape")
		}
		params = append(params, ir.Param{Name: "dim", Text: strconv.FormatInt(size, 10)})
		text += strconv.FormatInt(size, 10) + "x"
	}
	element := p.Type()
	p.Expect(">")
	return p.Module.DialectType("emitc.array", text+element.String()+">", append(params, ir.Param{Name: "element", Type: element})...).Body()
}

// initializerType gives the type of the attribute that initializes a variable: a tensor for an array.
func initializerType(m *ir.Module, t *ir.Type) *ir.Type {
	if t.Name() != "emitc.array" || len(t.Params()) == 0 {
		return t
	}
	params := t.Params()
	shape := make([]int64, len(params)-1)
	for i := range shape {
		shape[i], _ = params[i].Int()
	}
	return m.TensorType(shape, params[len(shape)].Type, nil)
}

// $type, $value
func parseInitialized(p *parser.Parser, _ *parser.State, args arguments) {
	t := p.Type()
	args[0].Attr = p.Module.TypeAttr(t)
	if p.Accept("=") {
		args[1].Attr = p.AttributeOfType(initializerType(p.Module, t))
	}
}

func printInitialized(p *printer.Printer, op *ir.Operation, args arguments) {
	t := requireAttr(p, op, args[0].Name, ir.TypeAttr).Type()
	p.Type(t)
	if value := args[1].Attr; value != nil {
		p.Require(value.Type() == initializerType(p.Module, t) || value.Kind() == ir.DialectAttr && value.Type() == nil)
		p.Text(" = ")
		p.AttrValue(value)
	}
}

// emitc.include <"header"> or emitc.include "header"
func parseInclude(p *parser.Parser, s *parser.State) {
	standard := p.Accept("<")
	addAttr(s, "include", p.Module.StringAttr(p.Str()))
	if standard {
		p.Expect(">")
		addAttr(s, "is_standard_include", p.Module.UnitAttr())
	}
}

func printInclude(p *printer.Printer, op *ir.Operation) {
	opening, closing := " ", ""
	if op.Attr("is_standard_include") != nil {
		requireAttr(p, op, "is_standard_include", ir.UnitAttr)
		opening, closing = " <", ">"
	}
	p.Text(opening)
	p.Quoted(requireString(p, op, "include"))
	p.Text(closing)
}

// emitc.do { ... } while { ... } [attributes {...}]
func parseDo(p *parser.Parser, s *parser.State) {
	body := p.Region(nil)
	p.EnsureBlock(body)
	p.Expect("while")
	s.Regions = append(s.Regions, body, p.Region(nil))
	p.AttrDictWithKeyword(s)
}

func printDo(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Regions()[0].Entry() != nil)
	p.Text(" ")
	p.Region(op.Regions()[0], 0)
	p.Text(" while ")
	p.Region(op.Regions()[1], printer.ShowEmptyBlock)
	p.AttrDictWithKeyword(op)
}

// emitc.expression %a, %b [noinline] : (types) -> type { ... }
//
// The arguments of the region have the names of the operands.
func parseExpression(p *parser.Parser, s *parser.State) {
	uses := p.Operands()
	acceptFlag(p, s, "noinline", "do_not_inline")
	p.Expect(":")
	signature := p.FunctionalType()
	p.AddOperands(s, uses, signature.Inputs())
	s.ResultTypes = signature.Results()
	s.Regions = append(s.Regions, p.ShadowingRegion(uses, signature.Inputs()))
}

func printExpression(p *printer.Printer, op *ir.Operation) {
	shadows := requireBody(p, op.Regions()[0], emitcYield)
	p.Require(sameTypes(shadows, op.Operands()) && len(op.Attrs()) == 0)
	for i, operand := range op.Operands() {
		p.Require(!slices.Contains(op.Operands()[:i], operand))
	}
	printOptional(p, " ", op.Operands())
	printFlag(p, op, "noinline", "do_not_inline")
	printFunctionalType(p, op)
	p.Text(" ")
	p.Region(op.Regions()[0], printer.HideArguments)
	p.Shadow(shadows, op.Operands())
}

// emitc.for %i = %lower to %upper step %step [: type] { ... }
func parseCFor(p *parser.Parser, s *parser.State) { parseCountedLoop(p, s, emitcYield) }

func printCFor(p *printer.Printer, op *ir.Operation) {
	printCountedLoop(p, op, emitcYield)
	p.AttrDict(op)
}

// emitc.if %condition { ... } [else { ... }]
func parseCIf(p *parser.Parser, s *parser.State) {
	p.AddOperand(s, p.Operand(), p.Module.IntegerType(1))
	parseBranches(p, s, emitcYield)
}

func printCIf(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Operands()[0].Type().IsInteger(1))
	printValues(p, " ", op.Operands(), "")
	printBranches(p, op, emitcYield)
	p.AttrDict(op)
}

// emitc.switch %value : type {...} case 1 { ... } default { ... }
func parseCSwitch(p *parser.Parser, s *parser.State) {
	p.AddOperand(s, p.Operand(), p.ColonType())
	p.AttrDict(s)
	parseCaseRegions(p, s, emitcYield)
}

func printCSwitch(p *printer.Printer, op *ir.Operation) {
	printTyped(p, " ", op.Operands(), "")
	p.AttrDict(op, "cases")
	printCaseRegions(p, op, emitcYield)
}

// rewrapped gives !to<T> for !from<T>, or nil.
func rewrapped(m *ir.Module, t *ir.Type, from, to string) *ir.Type {
	inner := wrappedType(t, from)
	if inner == nil {
		return nil
	}
	return m.DialectType(to, t.Body(), ir.Param{Type: inner})
}
