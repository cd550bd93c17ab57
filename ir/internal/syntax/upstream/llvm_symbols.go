package upstream

import (
	"fmt"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseQualifiers reads optional keywords, each a case of the named attribute's enum.
// Where one is left out, the attribute gets the enum's zero.
func parseQualifiers(p *parser.Parser, s *parser.State, names ...string) {
	for _, name := range names {
		enum := enumOf(s.Spec, name)
		a := enum.accept(p)
		if a == nil {
			a = enum.attribute(p, 0)
		}
		addAttr(s, name, a)
	}
}

func printQualifiers(p *printer.Printer, op *ir.Operation, names ...string) {
	for _, name := range names {
		enum := enumOf(p.Spec(), name)
		text := enum.text(p, op.Attr(name))
		if value, _ := enum.Value(text); value != 0 {
			p.Text(" " + text)
		}
	}
}

// llvm.func [linkage] [visibility] [unnamed_addr] [convention] @name(arguments) [-> result]
// [vscale_range(1, 2)] [comdat(@a::@b)] [attributes {...}] [{ ... }]
func parseLLVMFunc(p *parser.Parser, s *parser.State) {
	parseQualifiers(p, s, "linkage", "visibility_", "unnamed_addr", "CConv")
	offset := p.Offset()
	addAttr(s, "sym_name", p.Module.StringAttr(p.Symbol()))
	signature, variadic := p.VariadicSignature()
	if len(signature.Results) > 1 {
		p.Errorf(offset, "failed to construct function type: expected zero or one function result")
	}
	function := llvmFunctionType(p.Module, argumentTypes(signature.Arguments), variadic, withoutVoid(signature.Results))
	addAttr(s, "function_type", p.Module.TypeAttr(function))
	setSignatureAttrs(p, s, signature)
	if p.Accept("vscale_range") {
		p.Expect("(")
		least := p.Int()
		p.Expect(",")
		addAttr(s, "vscale_range", p.AttributeOf(vscaleRangeText(least, p.Int())))
		p.Expect(")")
	}
	acceptReference(p, s, "comdat")
	ParseFunctionTail(p, s, signature.Arguments)
}

func vscaleRangeText(least, most int64) string {
	return fmt.Sprintf("#llvm.vscale_range<minRange = %d : i32, maxRange = %d : i32>", least, most)
}

func printLLVMFunc(p *printer.Printer, op *ir.Operation) {
	printQualifiers(p, op, "linkage", "visibility_", "unnamed_addr", "CConv")
	printName(p, op)
	function := requireAttr(p, op, "function_type", ir.TypeAttr).Type()
	p.Require(function == llvmFunctionType(p.Module, function.Inputs(), isVariadic(function), function.Results()))
	p.Require(len(printSignature(p, op, function.Inputs(), isVariadic(function), function.Results())) == 0)
	if vscale := op.Attr("vscale_range"); vscale != nil {
		bounds := []int64{vscale.Param("minRange").Int(), vscale.Param("maxRange").Int()}
		p.Require(vscale.String() == vscaleRangeText(bounds[0], bounds[1]))
		p.Text(" vscale_range(")
		p.Ints(bounds)
		p.Text(")")
	}
	printReference(p, op, "comdat")
	PrintFunctionTail(p, op, "linkage", "visibility_", "unnamed_addr", "CConv", "vscale_range", "comdat")
}

// parseLinkage reads how a global and an alias start: [linkage] [visibility] [thread_local] [unnamed_addr]
func parseLinkage(p *parser.Parser, s *parser.State) {
	parseQualifiers(p, s, "linkage", "visibility_")
	acceptFlag(p, s, "thread_local", "thread_local_")
	parseQualifiers(p, s, "unnamed_addr")
}

// printLinkage gives the attributes that it has printed.
func printLinkage(p *printer.Printer, op *ir.Operation) []string {
	p.Text(" " + enumOf(p.Spec(), "linkage").text(p, op.Attr("linkage")))
	printQualifiers(p, op, "visibility_")
	printFlag(p, op, "thread_local", "thread_local_")
	printQualifiers(p, op, "unnamed_addr")
	return []string{"linkage", "visibility_", "thread_local_", "unnamed_addr"}
}

func stringType(m *ir.Module, value *ir.Attribute) *ir.Type {
	return llvmArrayType(m, int64(len(value.Str())), m.IntegerType(8))
}

// llvm.mlir.global LINKAGE [constant] @name([value]) [comdat(@a::@b)] {...} [: type [{ ... }]]
func parseLLVMGlobal(p *parser.Parser, s *parser.State) {
	parseLinkage(p, s)
	acceptFlag(p, s, "constant", "constant")
	addAttr(s, "sym_name", p.Module.StringAttr(p.Symbol()))
	var value *ir.Attribute
	p.Expect("(")
	if !p.At(")") {
		value = p.Attribute()
		addAttr(s, "value", value)
	}
	p.Expect(")")
	acceptReference(p, s, "comdat")
	p.AttrDict(s)
	if !p.At(":") {
		if value.Kind() != ir.StringAttr {
			p.Errorf(s.Offset, "type can only be omitted for string globals")
		}
		addAttr(s, "global_type", p.Module.TypeAttr(stringType(p.Module, value)))
		s.Regions = append(s.Regions, p.Module.NewRegion())
		return
	}
	addAttr(s, "global_type", p.Module.TypeAttr(p.ColonType()))
	s.Regions = append(s.Regions, optionalRegion(p))
}

func printLLVMGlobal(p *printer.Printer, op *ir.Operation) {
	elided := printLinkage(p, op)
	printFlag(p, op, "constant", "constant")
	printName(p, op)
	value := op.Attr("value")
	p.Text("(")
	if value != nil {
		p.Attr(value)
	}
	p.Text(")")
	printReference(p, op, "comdat")
	p.Dict(everyAttr(op, append(elided, "constant", "sym_name", "value", "comdat", "global_type")...))
	t := requireAttr(p, op, "global_type", ir.TypeAttr).Type()
	initializer := op.Regions()[0]
	if value.Kind() == ir.StringAttr && t == stringType(p.Module, value) && initializer.Entry() == nil {
		return
	}
	p.Text(" : ")
	p.Type(t)
	if initializer.Entry() != nil {
		p.Text(" ")
		p.Region(initializer, printer.ShowEmptyBlock)
	}
}

// llvm.mlir.alias LINKAGE @name {...} : type { ... }
func parseLLVMAlias(p *parser.Parser, s *parser.State) {
	parseLinkage(p, s)
	addAttr(s, "sym_name", p.Module.StringAttr(p.Symbol()))
	p.AttrDict(s)
	addAttr(s, "alias_type", p.Module.TypeAttr(p.ColonType()))
	s.Regions = append(s.Regions, p.Region(nil))
}

func printLLVMAlias(p *printer.Printer, op *ir.Operation) {
	elided := printLinkage(p, op)
	printName(p, op)
	p.AttrDict(op, append(elided, "sym_name", "alias_type")...)
	p.Text(" : ")
	p.Type(requireAttr(p, op, "alias_type", ir.TypeAttr).Type())
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
}
