package iree

import (
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseImport reads `private optional @name(%a : i32, %rest : i32 ...) -> i32 attributes {...}`.
func parseImport(p *parser.Parser, s *parser.State) {
	m := p.Module
	s.Set("sym_visibility", readVisibility(p))
	if p.Accept("optional") {
		s.Set("is_optional", m.UnitAttr())
	}
	s.Set("sym_name", m.StringAttr(p.Symbol()))
	var inputs []*ir.Type
	var dictionaries []ir.NamedAttrs
	p.Expect("(")
	for more := true; more && !p.At(")"); more = p.Accept(",") {
		var attrs ir.NamedAttrs
		if p.Kind() == parser.ValueName {
			attrs = attrs.With("vm.name", m.StringAttr(p.Argument().Name[1:]))
			p.Expect(":")
		}
		inputs = append(inputs, p.Type())
		if p.Accept("...") {
			attrs = attrs.With("vm.variadic", m.UnitAttr())
		}
		dictionaries = append(dictionaries, attrs)
	}
	p.Expect(")")
	s.Set("function_type", m.TypeAttr(m.FunctionType(inputs, p.OptionalArrowTypes())))
	p.SetArgumentAttrs(s, "arg_attrs", dictionaries)
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, m.NewRegion())
}

func printImport(p *printer.Printer, op *ir.Operation) {
	function := typeIn(p, op.Attr("function_type"))
	p.Require(function.Kind() == ir.FunctionType && op.Regions()[0].Entry() == nil)
	p.Text(" " + visibilityOf(p, op.Attr("sym_visibility")) + " ")
	if optional := op.Attr("is_optional"); optional != nil {
		p.Require(optional.Kind() == ir.UnitAttr)
		p.Text("optional ")
	}
	p.Symbol(stringIn(p, op.Attr("sym_name")))
	dictionaries := p.Dictionaries(op.Attr("arg_attrs"), len(function.Inputs()))
	p.Text("(")
	p.Commas(len(dictionaries), func(i int) {
		name, variadic := dictionaries[i].Get("vm.name"), dictionaries[i].Get("vm.variadic")
		p.Require(len(dictionaries[i].With("vm.name", nil).With("vm.variadic", nil)) == 0)
		if name != nil {
			p.Text("%" + stringIn(p, name) + " : ")
		}
		p.Type(function.Inputs()[i])
		if variadic != nil {
			p.Text(" ...")
		}
	})
	p.Text(")")
	p.OptionalArrowTypes(function.Results())
	p.AttrDictWithKeyword(op, "sym_visibility", "is_optional", "sym_name", "function_type", "arg_attrs")
}

// notVariadic is the size of a segment that is one plain operand.
const notVariadic = -1

// rowTypes gives the types of one item of a variadic segment: a tuple's members, or else the type.
func rowTypes(segment *ir.Type) []*ir.Type {
	if len(segment.Members()) > 0 {
		return segment.Members()
	}
	return []*ir.Type{segment}
}

// readSegment reads `%a`, `[%a, %b]` or `[(%a, %b), (%c, %d)]`.
func readSegment(p *parser.Parser) (operands []parser.Operand) {
	one := func() { operands = append(operands, p.Operand()) }
	isList := p.OptionalList("[", "]", func() {
		if !p.OptionalList("(", ")", one) {
			one()
		}
	})
	if !isList {
		one()
	}
	return operands
}

// parseVariadicCall reads `@callee(%a, [%b, %c]) {...} : (i32, i64 ...) -> i32`.
func parseVariadicCall(p *parser.Parser, s *parser.State) {
	m := p.Module
	s.Set("callee", m.SymbolRefAttr(p.Symbol()))
	var segments [][]parser.Operand
	p.List("(", ")", func() { segments = append(segments, readSegment(p)) })
	p.AttrDict(s)
	p.Expect(":")
	var sizes []string
	var types []*ir.Attribute
	readEach(p, len(segments), func(i int) {
		t := p.Type()
		size, operandTypes := notVariadic, []*ir.Type{t}
		if p.Accept("...") {
			size = len(segments[i]) / len(rowTypes(t))
			operandTypes = slices.Repeat(rowTypes(t), size)
		}
		p.AddOperands(s, segments[i], operandTypes)
		sizes = append(sizes, fmt.Sprint(size))
		types = append(types, m.TypeAttr(t))
	})
	if len(sizes) == 0 {
		p.Errorf(s.Offset, "expected at least one operand or list of operands")
	}
	s.Set("segment_sizes", p.AttributeOf(fmt.Sprintf("dense<[%s]> : vector<%dxi16>", strings.Join(sizes, ", "), len(sizes))))
	s.Set("segment_types", m.ArrayAttr(types))
	s.ResultTypes = p.OptionalArrowTypes()
}

func printVariadicCall(p *printer.Printer, op *ir.Operation) {
	types := op.Attr("segment_types").Elements()
	stated := op.Attr("segment_sizes")
	sizes, ok := stated.DenseInts()
	p.Require(ok && stated.Type().String() == fmt.Sprintf("vector<%dxi16>", len(types)) && len(op.Attr("callee").Symbols()) == 1)
	if stated.IsSplat() {
		sizes = slices.Repeat(sizes, len(types))
	}
	rest := op.Operands()
	printRow := func(row []*ir.Type) {
		requireSame(p, row, ir.TypesOf(rest[:len(row)]))
		p.Values(rest[:len(row)])
		rest = rest[len(row):]
	}
	p.Text(" ")
	p.Attr(op.Attr("callee"))
	p.Text("(")
	p.Commas(len(types), func(i int) {
		segment := typeIn(p, types[i])
		p.Require(sizes[i] >= notVariadic)
		if sizes[i] == notVariadic {
			printRow([]*ir.Type{segment})
			return
		}
		opening, closing := "", ""
		if len(segment.Members()) > 0 {
			opening = "("
			closing = ")"
		}
		p.Text("[")
		p.Commas(int(sizes[i]), func(int) {
			p.Text(opening)
			printRow(rowTypes(segment))
			p.Text(closing)
		})
		p.Text("]")
	})
	p.Text(")")
	p.Require(len(rest) == 0)
	p.AttrDict(op, "callee", "segment_sizes", "segment_types")
	p.Text(" : (")
	p.Commas(len(types), func(i int) {
		p.Attr(types[i])
		if sizes[i] != notVariadic {
			p.Text(" ...")
		}
	})
	p.Text(")")
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
}

// parseBranchTable reads `%index { default: ^a(%x : i32), 0: ^b, 1: ^c }`.
func parseBranchTable(p *parser.Parser, s *parser.State) {
	i32 := p.Module.IntegerType(32)
	p.AddOperand(s, p.Operand(), i32)
	var counts []int64
	p.List("{", "}", func() {
		if len(counts) == 0 {
			p.Expect("default")
		} else if offset := p.Offset(); p.Int() != int64(len(counts)-1) {
			p.Errorf(offset, "expected case %d", len(counts)-1)
		}
		p.Expect(":")
		block, forwarded := p.SuccessorAndOperands()
		s.Successors = append(s.Successors, block)
		s.Operands = append(s.Operands, forwarded...)
		counts = append(counts, int64(len(forwarded)))
	})
	if len(counts) == 0 {
		p.Errorf(s.Offset, "expected a default destination")
	}
	s.Set("case_operand_segments", p.Module.DenseArrayAttr(i32, counts[1:]))
	s.Set(dialect.OperandSegmentSizes, p.Module.DenseArrayAttr(i32, []int64{1, counts[0], int64(len(s.Operands)) - 1 - counts[0]}))
	p.AttrDict(s)
}

func printBranchTable(p *printer.Printer, op *ir.Operation) {
	cases := op.Attr("case_operand_segments")
	rest := op.Operands()[1:]
	counts := append([]int64{op.Attr(dialect.OperandSegmentSizes).Ints()[1]}, cases.Ints()...)
	p.Require(op.Operands()[0].Type().IsInteger(32) && cases.Kind() == ir.DenseArrayAttr && cases.Type().IsInteger(32) && len(counts) == len(op.Successors()))
	p.Text(" ")
	p.Value(op.Operands()[0])
	p.Text(" {")
	printLines(p, len(counts), func(i int) {
		if i == 0 {
			p.Text("default")
		} else {
			p.Int(int64(i - 1))
		}
		p.Text(": ")
		p.SuccessorAndOperands(op.Successors()[i], rest[:counts[i]])
		rest = rest[counts[i]:]
	})
	p.Require(len(rest) == 0)
	p.Newline()
	p.Text("}")
	p.AttrDict(op, "case_operand_segments")
}

// parseFailureOperands reads `%condition, %status, "message"`, in which the
// status may stand for the condition too, and the message may be absent.
func parseFailureOperands(p *parser.Parser, _ *parser.State, args arguments) {
	condition := p.Operand()
	status := condition
	more := p.Accept(",")
	if more && p.Kind() == parser.ValueName {
		status = p.Operand()
		more = p.Accept(",")
	}
	if more {
		args[2].Attr = p.Module.StringAttr(p.Str())
	}
	args[0].Operands = append(args[0].Operands, condition)
	args[1].Operands = append(args[1].Operands, status)
}

func printFailureOperands(p *printer.Printer, op *ir.Operation, args arguments) {
	p.Values(slices.Compact(slices.Clone(op.Operands())))
	if message := args[2].Attr; message != nil {
		p.Text(", ")
		p.Quoted(stringIn(p, message))
	}
}

// parseTypeList reads `(i32, i64)` as an array of types.
func parseTypeList(p *parser.Parser, _ *parser.State, args arguments) {
	var types []*ir.Attribute
	p.List("(", ")", func() { types = append(types, p.Module.TypeAttr(p.Type())) })
	args[0].Attr = p.Module.ArrayAttr(types)
}

func printTypeList(p *printer.Printer, _ *ir.Operation, args arguments) {
	types := args[0].Attr.Elements()
	p.Require(args[0].Attr.Kind() == ir.ArrayAttr)
	p.Text("(")
	p.Commas(len(types), func(i int) { p.Type(typeIn(p, types[i])) })
	p.Text(")")
}
