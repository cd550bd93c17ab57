package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// callAttributes are those that the form of every call states in its own way.
var callAttributes = []string{"op_bundle_sizes", "op_bundle_tags", "arg_attrs", "res_attrs"}

// bundles is `["tag"(%a : type), ...]`, the operand bundles of a call.
type bundles struct {
	typedOperands
	sizes []int64
	tags  *ir.Attribute // nil if there are none
}

func parseBundles(p *parser.Parser) (b bundles) {
	var tags []*ir.Attribute
	p.OptionalList("[", "]", func() {
		if p.Kind() != parser.String {
			p.Errorf(p.Offset(), "expect operand bundle tag")
		}
		tags = append(tags, p.Module.StringAttr(p.Str()))
		b.sizes = append(b.sizes, b.parseMore(p))
	})
	if len(tags) > 0 {
		b.tags = p.Module.ArrayAttr(tags)
	}
	return b
}

func printBundles(p *printer.Printer, op *ir.Operation, before string, values []*ir.Value) {
	lists := sublists(p, op, "op_bundle_sizes", values)
	tags := op.Attr("op_bundle_tags")
	p.Require(len(tags.Elements()) == len(lists) && (tags == nil || len(lists) > 0))
	if len(lists) == 0 {
		return
	}
	p.Text(before + "[")
	p.Commas(len(lists), func(i int) {
		p.Require(tags.Elements()[i].Kind() == ir.StringAttr)
		p.Quoted(tags.Elements()[i].Str())
		p.Text("(")
		printTyped(p, "", lists[i], "")
		p.Text(")")
	})
	p.Text("]")
}

// $operands, type($operands), $tags
func parseBundlesDirective(p *parser.Parser, _ *parser.State, args arguments) {
	b := parseBundles(p)
	b.fill(args[0], b.sizes)
	args[2].Attr = b.tags
}

func printBundlesDirective(p *printer.Printer, op *ir.Operation, args arguments) {
	printBundles(p, op, "", args[0].Values)
}

// parseCallee reads `@name(%a, %b)` or `%pointer(%a, %b)`, and gives the operands.
func parseCallee(p *parser.Parser, s *parser.State) (uses []parser.Operand, indirect bool) {
	indirect = p.Kind() == parser.ValueName
	if indirect {
		uses = append(uses, p.Operand())
	} else {
		addAttr(s, "callee", attributeOfKind(p, ir.SymbolRefAttr, nil))
	}
	return append(uses, p.OperandsIn("(", ")")...), indirect
}

// printCallee gives the pointer of an indirect call, or nothing, and the arguments.
func printCallee(p *printer.Printer, op *ir.Operation) (pointer, passed []*ir.Value) {
	passed = operandGroup(p, op, 0)
	p.Text(" ")
	if op.Attr("callee") != nil {
		p.Attr(requireAttr(p, op, "callee", ir.SymbolRefAttr))
	} else {
		p.Require(len(passed) > 0)
		pointer = passed[:1]
		passed = passed[1:]
		p.Values(pointer)
	}
	printValues(p, "(", passed, ")")
	return pointer, passed
}

func parseVararg(p *parser.Parser, s *parser.State) {
	if p.Accept("vararg") {
		p.Expect("(")
		addAttr(s, "var_callee_type", p.Module.TypeAttr(p.Type()))
		p.Expect(")")
	}
}

func printVararg(p *printer.Printer, op *ir.Operation) {
	if op.Attr("var_callee_type") != nil {
		p.Text(" vararg(")
		p.Attr(requireAttr(p, op, "var_callee_type", ir.TypeAttr))
		p.Text(")")
	}
}

// finishCall reads `[bundles] {...} : [pointer,] (inputs) -> result`. It adds the call's operands,
// then those that it forwards to successors, then those of the bundles.
func finishCall(p *parser.Parser, s *parser.State, uses []parser.Operand, indirect bool, forwarded ...[]*ir.Value) {
	b := parseBundles(p)
	p.AttrDict(s)
	offset := p.Offset()
	p.Expect(":")
	var types []*ir.Type
	if indirect {
		types = append(types, p.Type())
		if !p.Accept(",") {
			p.Errorf(offset, "expected indirect call to have 2 trailing types")
		}
	}
	signature := p.Signature()
	switch {
	case len(signature.Results) > 1:
		p.Errorf(offset, "expected function with 0 or 1 result")
	case len(withoutVoid(signature.Results)) < len(signature.Results):
		p.Errorf(offset, "expected a non-void result type")
	}
	s.ResultTypes = signature.Results
	setSignatureAttrs(p, s, signature)
	addOperandsAt(p, s, s.Offset, uses, append(types, argumentTypes(signature.Arguments)...))
	segments := []int{len(uses)}
	for _, values := range forwarded {
		s.Operands = append(s.Operands, values...)
		segments = append(segments, len(values))
	}
	b.add(p, s)
	setSegments(p, s, append(segments, len(b.uses))...)
	addAttr(s, "op_bundle_sizes", i32Array(p.Module, b.sizes))
	if b.tags != nil {
		addAttr(s, "op_bundle_tags", b.tags)
	}
}

// printCallEnd prints what finishCall reads.
func printCallEnd(p *printer.Printer, op *ir.Operation, pointer, passed []*ir.Value, elided ...string) {
	printBundles(p, op, " ", operandGroup(p, op, len(p.Spec().Operands)-1))
	p.AttrDict(op, append(elided, callAttributes...)...)
	p.Text(" : ")
	if len(pointer) > 0 {
		p.TypesOf(pointer)
		p.Text(", ")
	}
	p.Text("(")
	printAnnotatedTypes(p, op, ir.TypesOf(passed), "arg_attrs")
	p.Text(")")
	results := ir.TypesOf(op.Results())
	p.Require(len(withoutVoid(results)) == len(results))
	printAnnotatedResults(p, op, results)
}

// llvm.call [convention] [tail] CALLEE [vararg(type)] ...
func parseLLVMCall(p *parser.Parser, s *parser.State) {
	parseQualifiers(p, s, "CConv", "TailCallKind")
	uses, indirect := parseCallee(p, s)
	parseVararg(p, s)
	finishCall(p, s, uses, indirect)
}

func printLLVMCall(p *printer.Printer, op *ir.Operation) {
	printQualifiers(p, op, "CConv", "TailCallKind")
	pointer, passed := printCallee(p, op)
	printVararg(p, op)
	printCallEnd(p, op, pointer, passed, "CConv", "TailCallKind", "callee", "var_callee_type")
}

// llvm.invoke [convention] CALLEE to ^normal unwind ^handler [vararg(type)] ...
func parseInvoke(p *parser.Parser, s *parser.State) {
	parseQualifiers(p, s, "CConv")
	uses, indirect := parseCallee(p, s)
	var forwarded [][]*ir.Value
	for _, word := range [...]string{"to", "unwind"} {
		p.Expect(word)
		block, values := p.SuccessorAndOperands()
		s.Successors = append(s.Successors, block)
		forwarded = append(forwarded, values)
	}
	parseVararg(p, s)
	finishCall(p, s, uses, indirect, forwarded...)
}

func printInvoke(p *printer.Printer, op *ir.Operation) {
	printQualifiers(p, op, "CConv")
	pointer, passed := printCallee(p, op)
	for i, word := range [...]string{" to ", " unwind "} {
		p.Text(word)
		p.SuccessorAndOperands(op.Successors()[i], operandGroup(p, op, i+1))
	}
	printVararg(p, op)
	printCallEnd(p, op, pointer, passed, "CConv", "callee", "var_callee_type")
}

// llvm.call_intrinsic "name"(%a, %b) ...
func parseIntrinsicCall(p *parser.Parser, s *parser.State) {
	addAttr(s, "intrin", p.Module.StringAttr(p.Str()))
	finishCall(p, s, p.OperandsIn("(", ")"), false)
}

func printIntrinsicCall(p *printer.Printer, op *ir.Operation) {
	p.Text(" ")
	p.Quoted(requireString(p, op, "intrin"))
	passed := operandGroup(p, op, 0)
	printValues(p, "(", passed, ")")
	printCallEnd(p, op, nil, passed, "intrin")
}
