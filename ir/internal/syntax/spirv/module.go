package spirv

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
	"github.com/affinity/affinity/ir/internal/syntax/upstream"
)

// spirv.module @name Logical GLSL450 requires #spirv.vce<...> attributes {...} {...}
func parseModule(p *parser.Parser, s *parser.State) {
	if p.Kind() == parser.SymbolName {
		s.Set("sym_name", p.Module.StringAttr(p.Symbol()))
	}
	setCase(p, s, "addressing_model", p.Keyword())
	setCase(p, s, "memory_model", p.Keyword())
	if p.Accept("requires") {
		s.Set("vce_triple", p.Attribute())
	}
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(nil))
	p.EnsureBlock(s.Regions[0])
}

func printModule(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Regions()[0].Entry() != nil)
	if op.Attr("sym_name") != nil {
		printName(p, op)
	}
	p.Text(" " + caseOf(p, op, "addressing_model") + " " + caseOf(p, op, "memory_model"))
	if needs := op.Attr("vce_triple"); needs != nil {
		p.Text(" requires ")
		p.Attr(needs)
	}
	p.AttrDictWithKeyword(op, "sym_name", "addressing_model", "memory_model", "vce_triple")
	p.Text(" ")
	p.Region(op.Regions()[0], 0)
}

func printName(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Attr("sym_name").Kind() == ir.StringAttr)
	p.Text(" ")
	p.Symbol(op.Attr("sym_name").Str())
}

// spirv.func @name(%a: type) -> type "None" attributes {...} {...}
func parseFunction(p *parser.Parser, s *parser.State) {
	entry := upstream.ParseFunctionHead(p, s)
	setCase(p, s, "function_control", p.Str())
	upstream.ParseFunctionTail(p, s, entry)
}

func printFunction(p *printer.Printer, op *ir.Operation) {
	p.Require(len(upstream.PrintFunctionHead(p, op)) == 0)
	printCase(p, op, "function_control")
	upstream.PrintFunctionTail(p, op, "function_control")
}

// spirv.ARM.Graph @name(%a: type) -> type attributes {...} {...}
func parseGraph(p *parser.Parser, s *parser.State) {
	upstream.ParseFunctionTail(p, s, upstream.ParseFunctionHead(p, s))
}

func printGraph(p *printer.Printer, op *ir.Operation) {
	p.Require(len(upstream.PrintFunctionHead(p, op)) == 0)
	upstream.PrintFunctionTail(p, op)
}

func printCase(p *printer.Printer, op *ir.Operation, name string) {
	p.Text(" ")
	p.Quoted(caseOf(p, op, name))
}

func printReference(p *printer.Printer, before string, reference *ir.Attribute) {
	p.Require(reference.Kind() == ir.SymbolRefAttr && len(reference.Symbols()) == 1)
	p.Text(before)
	p.Attr(reference)
}

// spirv.EntryPoint "GLCompute" @function, @variable, ...
func parseEntryPoint(p *parser.Parser, s *parser.State) {
	setCase(p, s, "execution_model", p.Str())
	parseInterface(p, s)
}

// parseInterface reads `@function, @variable, ...`.
func parseInterface(p *parser.Parser, s *parser.State) {
	s.Set("fn", p.Module.SymbolRefAttr(p.Symbol()))
	var variables []*ir.Attribute
	for p.Accept(",") {
		variables = append(variables, p.Module.SymbolRefAttr(p.Symbol()))
	}
	s.Set("interface", p.Module.ArrayAttr(variables))
}

func printEntryPoint(p *printer.Printer, op *ir.Operation) {
	printCase(p, op, "execution_model")
	printInterface(p, op)
}

func printInterface(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Attr("interface").Kind() == ir.ArrayAttr)
	printReference(p, " ", op.Attr("fn"))
	for _, variable := range op.Attr("interface").Elements() {
		printReference(p, ", ", variable)
	}
}

// spirv.ExecutionMode @function "LocalSize", 1, 1, 1
func parseExecutionMode(p *parser.Parser, s *parser.State) {
	s.Set("fn", p.Module.SymbolRefAttr(p.Symbol()))
	setCase(p, s, "execution_mode", p.Str())
	var values []int64
	for p.Accept(",") {
		values = append(values, p.Int())
	}
	s.Set("values", p.Module.IntegerArrayAttr(p.Module.IntegerType(32), values))
}

func printExecutionMode(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Attr("values").Kind() == ir.ArrayAttr)
	printReference(p, " ", op.Attr("fn"))
	printCase(p, op, "execution_mode")
	for _, value := range op.Attr("values").Elements() {
		p.Text(", ")
		printWord(p, value)
	}
}

func printWord(p *printer.Printer, a *ir.Attribute) {
	p.Require(a.Kind() == ir.IntegerAttr && a.Type().IsInteger(32))
	p.Int(a.Int())
}
