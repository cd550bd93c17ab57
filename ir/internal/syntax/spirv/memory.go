package spirv

import (
	"github.com/affinity/affinity/ir"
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
	offset, t := p.Offset(), p.ColonType()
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

// spirv.Load "Function" %pointer ["Aligned", 4] {...} : type
func parseLoad(p *parser.Parser, s *parser.State) {
	class, pointer := p.Str(), p.Operand()
	s.ResultTypes = append(s.ResultTypes, parseAccess(p, s, class, pointer))
}

func printLoad(p *printer.Printer, op *ir.Operation) { printAccess(p, op, op.Results()[0].Type()) }

// spirv.Store "Function" %pointer, %value ["Aligned", 4] {...} : type
func parseStore(p *parser.Parser, s *parser.State) {
	class, pointer := p.Str(), p.Operand()
	p.Expect(",")
	value := p.Operand()
	p.AddOperand(s, value, parseAccess(p, s, class, pointer))
}

func printStore(p *printer.Printer, op *ir.Operation) { printAccess(p, op, op.Operands()[1].Type()) }

// parseAccess reads what follows the operands, adds the pointer, and gives the value's type.
func parseAccess(p *parser.Parser, s *parser.State, class string, pointer parser.Operand) *ir.Type {
	if p.Accept("[") {
		setCase(p, s, "memory_access", p.Str())
		if p.Accept(",") {
			s.Set("alignment", p.Module.IntegerAttr(p.Module.IntegerType(32), p.Int()))
		}
		p.Expect("]")
	}
	p.AttrDict(s)
	t := p.ColonType()
	p.AddOperand(s, pointer, p.DialectType("spirv.ptr", "<"+t.String()+", "+class+">"))
	return t
}

func printAccess(p *printer.Printer, op *ir.Operation, t *ir.Type) {
	pointer := op.Operands()[0].Type()
	_, class, ok := pointerParts(pointer)
	p.Require(ok && pointer.Body() == "<"+t.String()+", "+class+">" && len(op.Attrs()) == 0)
	p.Require(op.Attr("memory_access") != nil || op.Attr("alignment") == nil)
	p.Text(" ")
	p.Quoted(class)
	p.Text(" ")
	p.Values(op.Operands())
	if op.Attr("memory_access") != nil {
		p.Text(" [")
		p.Quoted(caseOf(p, op, "memory_access"))
		if alignment := op.Attr("alignment"); alignment != nil {
			p.Text(", ")
			printWord(p, alignment)
		}
		p.Text("]")
	}
	p.Text(" : ")
	p.Type(t)
}
