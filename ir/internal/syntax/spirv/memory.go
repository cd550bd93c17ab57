package spirv

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// pointerParts gives the texts of what a pointer points to, and of its storage class.
func pointerParts(t *ir.Type) (pointee, class string, ok bool) {
	parts := parameters(t, "spirv.ptr")
	if len(parts) != 2 {
		return "", "", false
	}
	return parts[0], parts[1], true
}

// spirv.GlobalVariable @name initializer(@other) bind(0, 1) built_in("Name") {...} : type
func parseGlobal(p *parser.Parser, s *parser.State) {
	s.Set("sym_name", p.Module.StringAttr(p.Symbol()))
	if p.Accept("initializer") {
		p.Expect("(")
		s.Set("initializer", p.Module.SymbolRefAttr(p.Symbol()))
		p.Expect(")")
	}
	parseDecorations(p, s)
	s.Set("type", p.Module.TypeAttr(p.ColonType()))
}

func printGlobal(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Attr("type").Kind() == ir.TypeAttr)
	printName(p, op)
	if initializer := op.Attr("initializer"); initializer != nil {
		printReference(p, " initializer(", initializer)
		p.Text(")")
	}
	printDecorations(p, op, "sym_name", "type", "initializer")
	p.Text(" : ")
	p.Type(op.Attr("type").Type())
}

func parseDecorations(p *parser.Parser, s *parser.State) {
	word := p.Module.IntegerType(32)
	if p.Accept("bind") {
		p.Expect("(")
		s.Set("descriptor_set", p.Module.IntegerAttr(word, p.Int()))
		p.Expect(",")
		s.Set("binding", p.Module.IntegerAttr(word, p.Int()))
		p.Expect(")")
	} else if p.Accept("built_in") {
		p.Expect("(")
		s.Set("built_in", p.Module.StringAttr(p.Str()))
		p.Expect(")")
	}
	p.AttrDict(s)
}

func printDecorations(p *printer.Printer, op *ir.Operation, elided ...string) {
	if set, binding := op.Attr("descriptor_set"), op.Attr("binding"); set != nil && binding != nil {
		p.Text(" bind(")
		printWord(p, set)
		p.Text(", ")
		printWord(p, binding)
		p.Text(")")
		elided = append(elided, "descriptor_set", "binding")
	} else if name := op.Attr("built_in"); name.Kind() == ir.StringAttr {
		p.Text(" built_in(")
		p.Quoted(name.Str())
		p.Text(")")
		elided = append(elided, "built_in")
	}
	p.AttrDict(op, elided...)
}

// spirv.Variable init(%value) {...} : type
func parseVariable(p *parser.Parser, s *parser.State) {
	var initial []parser.Operand
	if p.Accept("init") {
		initial = p.OperandsIn("(", ")")
	}
	parseDecorations(p, s)
	offset := p.Offset()
	t := p.ColonType()
	pointee, class, ok := pointerParts(t)
	if !ok {
		p.Errorf(offset, "expected spirv.ptr type")
	}
	if len(initial) > 0 {
		p.AddOperandsOf(s, initial, p.TypeOf(pointee))
	}
	setCase(p, s, "storage_class", class)
	s.ResultTypes = append(s.ResultTypes, t)
}

func printVariable(p *printer.Printer, op *ir.Operation) {
	pointee, class, ok := pointerParts(op.Results()[0].Type())
	p.Require(ok && class == caseOf(p, op, "storage_class"))
	for _, initial := range op.Operands() {
		p.Require(initial.Type().String() == pointee)
		p.Text(" init(")
		p.Value(initial)
		p.Text(")")
	}
	printDecorations(p, op, "storage_class")
	p.Text(" : ")
	p.TypesOf(op.Results())
}

// access is `"Class" %pointer`, whose type follows from that of what it points to.
type access struct {
	class   string
	pointer parser.Operand
}

func parseAccess(p *parser.Parser) access {
	class := p.Str()
	caseAttr(p, "storage_class", class)
	return access{class: class, pointer: p.Operand()}
}

func (a access) add(p *parser.Parser, s *parser.State, pointee *ir.Type) {
	p.AddOperand(s, a.pointer, p.DialectType("spirv.ptr", "<"+pointee.String()+", "+a.class+">"))
}

func printAccess(p *printer.Printer, pointer *ir.Value, pointee string) {
	target, class, ok := pointerParts(pointer.Type())
	p.Require(ok && target == pointee)
	p.Text(" ")
	p.Quoted(class)
	p.Text(" ")
	p.Value(pointer)
}

// parseAccessFlags reads `["Aligned", 4]`, if it is next, into the attributes whose names have a prefix.
func parseAccessFlags(p *parser.Parser, s *parser.State, prefix string) {
	if !p.Accept("[") {
		return
	}
	flags := p.Str()
	setCase(p, s, prefix+"memory_access", flags)
	if isAligned(flags) {
		p.Expect(",")
		s.Set(prefix+"alignment", p.Module.IntegerAttr(p.Module.IntegerType(32), p.Int()))
	}
	p.Expect("]")
}

func isAligned(flags string) bool { return strings.Contains(flags, "Aligned") }

func printAccessFlags(p *printer.Printer, op *ir.Operation, prefix string) {
	alignment := op.Attr(prefix + "alignment")
	if op.Attr(prefix+"memory_access") == nil {
		p.Require(alignment == nil)
		return
	}
	flags := caseOf(p, op, prefix+"memory_access")
	p.Require(isAligned(flags) == (alignment != nil))
	p.Text(" [")
	p.Quoted(flags)
	if alignment != nil {
		p.Text(", ")
		printWord(p, alignment)
	}
	p.Text("]")
}

// spirv.Load "Function" %pointer ["Aligned", 4] {...} : type
func parseLoad(p *parser.Parser, s *parser.State) {
	source := parseAccess(p)
	parseAccessFlags(p, s, "")
	p.AttrDict(s)
	s.ResultTypes = append(s.ResultTypes, p.ColonType())
	source.add(p, s, s.ResultTypes[0])
}

func printLoad(p *printer.Printer, op *ir.Operation) {
	printAccess(p, op.Operands()[0], op.Results()[0].Type().String())
	printAccessFlags(p, op, "")
	p.Dict(op.Attrs())
	p.Text(" : ")
	p.TypesOf(op.Results())
}

// spirv.Store "Function" %pointer, %value ["Aligned", 4] : type
func parseStore(p *parser.Parser, s *parser.State) {
	target := parseAccess(p)
	p.Expect(",")
	value := p.Operand()
	parseAccessFlags(p, s, "")
	t := p.ColonType()
	p.AttrDict(s) // MLIR prints one here, but cannot read it back
	target.add(p, s, t)
	p.AddOperand(s, value, t)
}

func printStore(p *printer.Printer, op *ir.Operation) {
	value := op.Operands()[1]
	printAccess(p, op.Operands()[0], value.Type().String())
	p.Text(", ")
	p.Value(value)
	printAccessFlags(p, op, "")
	p.Text(" : ")
	p.Type(value.Type())
}

// spirv.CopyMemory "Function" %target, "Function" %source [flags], [flags of the source] : type {...}
func parseCopy(p *parser.Parser, s *parser.State) {
	target := parseAccess(p)
	p.Expect(",")
	source := parseAccess(p)
	parseAccessFlags(p, s, "")
	if p.Accept(",") {
		parseAccessFlags(p, s, "source_")
	}
	t := p.ColonType()
	p.AttrDict(s)
	target.add(p, s, t)
	source.add(p, s, t)
}

func printCopy(p *printer.Printer, op *ir.Operation) {
	pointee, _, _ := pointerParts(op.Operands()[0].Type())
	printAccess(p, op.Operands()[0], pointee)
	p.Text(",")
	printAccess(p, op.Operands()[1], pointee)
	printAccessFlags(p, op, "")
	if op.Attr("source_memory_access") != nil {
		p.Text(",")
	}
	printAccessFlags(p, op, "source_")
	p.Text(" : " + pointee)
	p.Dict(op.Attrs())
}

func scalarOf(t *ir.Type) *ir.Type {
	if t.Kind() == ir.VectorType {
		return t.Element()
	}
	return t
}

// spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %pointer, %value : type
func parseBlockWrite(p *parser.Parser, s *parser.State) {
	if p.Kind() != parser.String { // as MLIR prints it, though it cannot read that back
		p.AddOperand(s, p.Operand(), nil)
		p.Expect(",")
		p.AddOperand(s, p.Operand(), p.ColonType())
		return
	}
	target := parseAccess(p)
	p.Expect(",")
	value := p.Operand()
	t := p.ColonType()
	target.add(p, s, scalarOf(t))
	p.AddOperand(s, value, t)
}

func printBlockWrite(p *printer.Printer, op *ir.Operation) {
	value := op.Operands()[1]
	printAccess(p, op.Operands()[0], scalarOf(value.Type()).String())
	p.Text(", ")
	p.Value(value)
	p.Text(" : ")
	p.Type(value.Type())
}

// custom<ImageOperands>($flags) is `["Lod|Bias"]`, or nothing.
func parseImageOperands(p *parser.Parser, _ *parser.State, args []*format.Arg) {
	if p.Accept("[") {
		args[0].Attr = caseAttr(p, "image_operands", p.Str())
		p.Expect("]")
	}
}

func printImageOperands(p *printer.Printer, op *ir.Operation, args []*format.Arg) {
	if args[0].Attr != nil {
		p.Text("[")
		p.Quoted(caseOf(p, op, "image_operands"))
		p.Text("]")
	}
}
