package upstream

import (
	"math"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func llvmSyntax(name string) hooks.Op {
	switch name {
	case "alloca":
		return form(parseLLVMAlloca, printLLVMAlloca)
	case "call":
		return form(parseLLVMCall, printLLVMCall)
	case "call_intrinsic":
		return form(parseIntrinsicCall, printIntrinsicCall)
	case "fcmp", "icmp":
		return form(parseLLVMCompare, printLLVMCompare)
	case "func":
		return form(parseLLVMFunc, printLLVMFunc)
	case "invoke":
		return form(parseInvoke, printInvoke)
	case "landingpad":
		return form(parseLandingPad, printLandingPad)
	case "mlir.alias":
		return form(parseLLVMAlias, printLLVMAlias)
	case "mlir.global":
		return form(parseLLVMGlobal, printLLVMGlobal)
	}
	return hooks.Op{}
}

func llvmDirective(name string) format.Directive {
	switch name {
	case "GEPIndices":
		return directive(parseGEPIndices, printGEPIndices)
	case "IndirectBrOpSucessors": // so spelled in ODS
		return directive(parseIndirectTargets, printIndirectTargets)
	case "InsertExtractValueElementType":
		return directive(inferMemberType, requireMemberType)
	case "LLVMLinkage":
		return directive(parseLinkageDirective, printKeywordDirective)
	case "OpBundles":
		return directive(parseBundlesDirective, printBundlesDirective)
	case "ShuffleType":
		return directive(inferShuffleType, requireShuffleType)
	case "SwitchOpCases":
		return directive(parseLLVMCases, printLLVMCases)
	}
	return format.Directive{}
}

// $linkage
func parseLinkageDirective(p *parser.Parser, s *parser.State, args arguments) {
	parseQualifiers(p, s, args[0].Name)
}

// llvm.icmp "slt" %a, %b {...} : type
func parseLLVMCompare(p *parser.Parser, s *parser.State) {
	enum := enumOf(s.Spec, "predicate")
	offset := p.Offset()
	word := p.Str()
	value, known := enum.Value(word)
	if !known {
		p.Errorf(offset, "'%s' is an incorrect value of the 'predicate' attribute", word)
	}
	addAttr(s, "predicate", enum.attribute(p, value))
	uses := p.Operands()
	checkOperandCount(p, offset, uses, 2)
	p.AttrDict(s)
	t := p.ColonType()
	p.AddOperandsOf(s, uses, t)
	s.ResultTypes = append(s.ResultTypes, p.Module.WithElement(t, p.Module.IntegerType(1)))
}

func printLLVMCompare(p *printer.Printer, op *ir.Operation) {
	t := op.Operands()[0].Type()
	requireType(p, t, op.Operands()...)
	requireType(p, p.Module.WithElement(t, p.Module.IntegerType(1)), op.Results()...)
	p.Text(" ")
	p.Quoted(enumOf(p.Spec(), "predicate").text(p, op.Attr("predicate")))
	printValues(p, " ", op.Operands(), "")
	p.AttrDict(op, "predicate")
	printTypes(p, op.Operands()[0])
}

func isZero(a *ir.Attribute) bool { return a.Kind() == ir.IntegerAttr && a.Int() == 0 }

// llvm.alloca [inalloca] %count x type {...} : (type) -> type
func parseLLVMAlloca(p *parser.Parser, s *parser.State) {
	acceptFlag(p, s, "inalloca", "inalloca")
	count := p.Operand()
	p.Expect("x")
	addAttr(s, "elem_type", p.Module.TypeAttr(p.Type()))
	p.AttrDict(s)
	if isZero(s.Attrs.Get("alignment")) {
		s.Set("alignment", nil)
	}
	p.Expect(":")
	offset := p.Offset()
	signature := p.Type()
	if signature.Kind() != ir.FunctionType || len(signature.Inputs()) != 1 || len(signature.Results()) != 1 {
		p.Errorf(offset, "expected trailing function type with one argument and one result")
	}
	p.AddOperand(s, count, signature.Inputs()[0])
	s.ResultTypes = signature.Results()
}

func printLLVMAlloca(p *printer.Printer, op *ir.Operation) {
	p.Require(!isZero(op.Attr("alignment")))
	printFlag(p, op, "inalloca", "inalloca")
	printValues(p, " ", op.Operands(), " x ")
	p.Attr(requireAttr(p, op, "elem_type", ir.TypeAttr))
	p.AttrDict(op, "inalloca", "elem_type")
	printFunctionalType(p, op)
}

// llvm.landingpad [cleanup] (catch %a : type) (filter %b : type) : type
func parseLandingPad(p *parser.Parser, s *parser.State) {
	acceptFlag(p, s, "cleanup", "cleanup")
	for p.Accept("(") {
		if !p.Accept("filter") {
			p.Expect("catch")
		}
		p.AddOperand(s, p.Operand(), p.ColonType())
		p.Expect(")")
	}
	s.ResultTypes = append(s.ResultTypes, p.ColonType())
}

func printLandingPad(p *printer.Printer, op *ir.Operation) {
	printFlag(p, op, "cleanup", "cleanup")
	for i, clause := range op.Operands() {
		opening := " (catch "
		if clause.Type().Name() == llvmArray {
			opening = " (filter "
		}
		printTyped(p, opening, op.Operands()[i:i+1], ")")
	}
	printTypes(p, op.Results()...)
}

// dynamicGEPIndex stands among the constant indices for the next operand.
const dynamicGEPIndex = math.MinInt32

// $dynamic, $constant
func parseGEPIndices(p *parser.Parser, _ *parser.State, args arguments) {
	var indices []int64
	p.Commas(func() {
		if !p.AtInt() {
			args[0].Operands = append(args[0].Operands, p.Operand())
			indices = append(indices, dynamicGEPIndex)
			return
		}
		offset := p.Offset()
		index := p.Int()
		if index < math.MinInt32 || index > math.MaxUint32 {
			p.Errorf(offset, "integer value too large")
		}
		indices = append(indices, int64(int32(index)))
	})
	args[1].Attr = i32Array(p.Module, indices)
}

func printGEPIndices(p *printer.Printer, _ *ir.Operation, args arguments) {
	dynamic := args[0].Values
	indices := args[1].Attr.Ints()
	p.Require(args[1].Attr.Kind() == ir.DenseArrayAttr && args[1].Attr.Type().IsInteger(32) && len(indices) > 0)
	p.Commas(len(indices), func(i int) {
		if indices[i] != dynamicGEPIndex {
			p.Int(indices[i])
			return
		}
		p.Require(len(dynamic) > 0)
		p.Value(dynamic[0])
		dynamic = dynamic[1:]
	})
	p.Require(len(dynamic) == 0)
}

// type($member), type($container), $position
func inferMemberType(p *parser.Parser, s *parser.State, args arguments) {
	member := memberAt(args[1].Types[0], args[2].Attr.Ints())
	if member == nil {
		p.Errorf(s.Offset, "'%s' has no member at position %v", args[1].Types[0], args[2].Attr.Ints())
	}
	args[0].Types = append(args[0].Types, member)
}

func requireMemberType(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Require(args[0].Types[0] == memberAt(args[1].Types[0], args[2].Attr.Ints()))
}

// shuffledType gives a vector with as many elements as the mask, or nil.
func shuffledType(m *ir.Module, vector *ir.Type, mask *ir.Attribute) *ir.Type {
	if vector.Kind() != ir.VectorType || len(vector.Shape()) != 1 || len(mask.Ints()) == 0 {
		return nil
	}
	return m.VectorType([]int64{int64(len(mask.Ints()))}, vector.Element(), vector.Scalable())
}

// type($vector), type($result), $mask
func inferShuffleType(p *parser.Parser, s *parser.State, args arguments) {
	t := shuffledType(p.Module, args[0].Types[0], args[2].Attr)
	if t == nil {
		p.Errorf(s.Offset, "expected an LLVM compatible vector type")
	}
	args[1].Types = append(args[1].Types, t)
}

func requireShuffleType(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Require(args[1].Types[0] == shuffledType(p.Module, args[0].Types[0], args[2].Attr))
}

// parseTargets reads `[^a(%x : type), ...]` into a group of successors and one of operands. Label reads what comes before each.
func parseTargets(p *parser.Parser, successors, operands *format.Arg, label func()) {
	var list typedOperands
	var sizes []int64
	p.List("[", "]", func() {
		label()
		successors.Successors = append(successors.Successors, p.Successor())
		if p.At("(") {
			sizes = append(sizes, list.parseMore(p))
		} else {
			sizes = append(sizes, 0)
		}
	})
	list.fill(operands, sizes)
}

func printTargets(p *printer.Printer, successors, operands *format.Arg, label func(i int)) {
	p.Require(len(operands.Sizes) == len(successors.Successors))
	rest := operands.Values
	p.Text("[")
	p.Indent()
	for i, block := range successors.Successors {
		if i > 0 {
			p.Text(",")
		}
		p.Newline()
		label(i)
		p.SuccessorAndOperands(block, rest[:operands.Sizes[i]])
		rest = rest[operands.Sizes[i]:]
	}
	p.Dedent()
	p.Newline()
	p.Text("]")
}

// type($address), $successors, $operands, type($operands)
func parseIndirectTargets(p *parser.Parser, _ *parser.State, args arguments) {
	parseTargets(p, args[1], args[2], func() {})
}

func printIndirectTargets(p *printer.Printer, _ *ir.Operation, args arguments) {
	printTargets(p, args[1], args[2], func(int) {})
}

// type($flag), $values, $successors, $operands, type($operands)
func parseLLVMCases(p *parser.Parser, _ *parser.State, args arguments) {
	var values []int64
	parseTargets(p, args[2], args[3], func() {
		values = append(values, p.Int())
		p.Expect(":")
	})
	if len(values) > 0 {
		args[1].Attr = denseIntsAttr(p.Module, p.Module.VectorType([]int64{int64(len(values))}, args[0].Types[0], nil), values)
	}
}

func printLLVMCases(p *printer.Printer, _ *ir.Operation, args arguments) {
	values := requireCaseValues(p, args[1].Attr, args[0].Types[0], len(args[2].Successors))
	printTargets(p, args[2], args[3], func(i int) {
		p.Int(values[i])
		p.Text(": ")
	})
}
