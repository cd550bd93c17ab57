package spirv

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// memberText gives the text of the type of a composite's member, or "" if it has none there.
func memberText(composite string, index int64) string {
	name, body, _ := strings.Cut(composite, "<")
	parts := split(strings.TrimSuffix(body, ">"))
	if len(parts) == 0 || index < 0 {
		return ""
	}
	switch name {
	case "!spirv.coopmatrix":
		sizesAndElement := strings.SplitN(parts[0], "x", 3)
		return sizesAndElement[len(sizesAndElement)-1]
	case "!spirv.arm.tensor":
		return strings.TrimLeft(parts[0], "0123456789?*x")
	case "vector", "!spirv.array", "!spirv.matrix":
		_, element, _ := strings.Cut(parts[0], "x")
		return strings.TrimSpace(element)
	case "!spirv.rtarray":
		return parts[0]
	case "!spirv.struct":
		list := slices.IndexFunc(parts, func(part string) bool { return strings.HasPrefix(part, "(") })
		if list < 0 {
			return ""
		}
		members := split(strings.TrimSuffix(parts[list][1:], ")"))
		if index >= int64(len(members)) {
			return ""
		}
		member := members[index]
		if strings.HasSuffix(member, "]") { // its offset and decorations
			member = member[:max(strings.LastIndex(member, "["), 0)]
		}
		return strings.TrimSpace(member)
	default:
		return ""
	}
}

func nestedMemberText(composite *ir.Type, indices []int64) string {
	text := composite.String()
	for _, index := range indices {
		text = memberText(text, index)
	}
	return text
}

// spirv.CompositeExtract %composite[0 : i32, ...] : type
func parseExtract(p *parser.Parser, s *parser.State) {
	composite := p.Operand()
	offset := p.Offset()
	indices := p.Attribute()
	t := p.ColonType()
	member := nestedMemberText(t, indices.Ints())
	if indices.Kind() != ir.ArrayAttr || member == "" {
		p.Errorf(offset, "'%s' has no member %s", t, indices)
	}
	s.Set("indices", indices)
	p.AddOperand(s, composite, t)
	s.ResultTypes = append(s.ResultTypes, p.TypeOf(member))
}

func printExtract(p *printer.Printer, op *ir.Operation) {
	composite := op.Operands()[0]
	indices := op.Attr("indices")
	p.Require(indices.Kind() == ir.ArrayAttr && nestedMemberText(composite.Type(), indices.Ints()) == op.Results()[0].Type().String())
	p.Text(" ")
	p.Value(composite)
	p.Attr(indices)
	p.Text(" : ")
	p.Type(composite.Type())
}

// spirv.CompositeInsert %object, %composite[0 : i32, ...] : type into type
func parseInsert(p *parser.Parser, s *parser.State) {
	object := p.Operand()
	p.Expect(",")
	composite := p.Operand()
	s.Set("indices", p.Attribute())
	p.AddOperand(s, object, p.ColonType())
	p.Expect("into")
	s.ResultTypes = append(s.ResultTypes, p.Type())
	p.AddOperand(s, composite, s.ResultTypes[0])
}

func printInsert(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Attr("indices").Kind() == ir.ArrayAttr && op.Operands()[1].Type() == op.Results()[0].Type())
	p.Text(" ")
	p.Values(op.Operands())
	p.Attr(op.Attr("indices"))
	p.Text(" : ")
	p.TypesOf(op.Operands()[:1])
	p.Text(" into ")
	p.TypesOf(op.Results())
}

// spirv.GL.Fma %a, %b, %c : type, or with (%a, %b, %c) and a function type
func parseTernary(p *parser.Parser, s *parser.State) {
	if p.At("(") {
		operands := p.OperandsIn("(", ")")
		p.AttrDict(s)
		p.Expect(":")
		signature := p.FunctionalType()
		p.AddOperands(s, operands, signature.Inputs())
		s.ResultTypes = signature.Results()
		return
	}
	operands := p.Operands()
	p.AttrDict(s)
	s.ResultTypes = append(s.ResultTypes, p.ColonType())
	p.AddOperandsOf(s, operands, s.ResultTypes[0])
}

func printTernary(p *printer.Printer, op *ir.Operation) {
	for _, operand := range op.Operands() {
		p.Require(operand.Type() == op.Results()[0].Type())
	}
	p.Text(" ")
	p.Values(op.Operands())
	p.AttrDict(op)
	p.Text(" : ")
	p.TypesOf(op.Results())
}

// spirv.UMulExtended %a, %b : !spirv.struct<(type, type)>
func parseExtended(p *parser.Parser, s *parser.State) {
	p.AttrDict(s)
	operands := p.Operands()
	offset := p.Offset()
	t := p.ColonType()
	member := memberText(t.String(), 0)
	if member == "" {
		p.Errorf(offset, "expected spirv.struct type with two members")
	}
	p.AddOperandsOf(s, operands, p.TypeOf(member))
	s.ResultTypes = append(s.ResultTypes, t)
}

func printExtended(p *printer.Printer, op *ir.Operation) {
	t := op.Results()[0].Type()
	for _, operand := range op.Operands() {
		p.Require(operand.Type().String() == memberText(t.String(), 0))
	}
	p.AttrDict(op)
	p.Text(" ")
	p.Values(op.Operands())
	p.Text(" : ")
	p.Type(t)
}
