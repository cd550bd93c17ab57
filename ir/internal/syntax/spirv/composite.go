package spirv

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// spirv.Constant 1 : i32, with a second type for an array.
func parseConstant(p *parser.Parser, s *parser.State) {
	value := p.Attribute()
	s.Set("value", value)
	t := value.Type()
	if !impliesType(value) {
		t = p.ColonType()
	}
	s.ResultTypes = append(s.ResultTypes, t)
}

func impliesType(value *ir.Attribute) bool {
	return value.Type() != nil && value.Type().Kind() != ir.TensorType && value.Type().Kind() != ir.NoneType
}

func printConstant(p *printer.Printer, op *ir.Operation) {
	value, t := op.Attr("value"), op.Results()[0].Type()
	p.Require(value != nil && (value.Type() == t || value.Kind() == ir.ArrayAttr || value.Type().Kind() == ir.TensorType))
	p.Text(" ")
	p.Attr(value)
	if !impliesType(value) {
		p.Text(" : ")
		p.Type(t)
	}
}

// memberText gives the text of the type of a composite's member, or "" if it has none there.
func memberText(composite string, index int64) string {
	name, body, _ := strings.Cut(composite, "<")
	parts := split(strings.TrimSuffix(body, ">"))
	if len(parts) == 0 || index < 0 {
		return ""
	}
	switch name {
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
	composite, offset := p.Operand(), p.Offset()
	indices, t := p.Attribute(), p.ColonType()
	member := nestedMemberText(t, indices.Ints())
	if indices.Kind() != ir.ArrayAttr || member == "" {
		p.Errorf(offset, "'%s' has no member %s", t, indices)
	}
	s.Set("indices", indices)
	p.AddOperand(s, composite, t)
	s.ResultTypes = append(s.ResultTypes, p.TypeOf(member))
}

func printExtract(p *printer.Printer, op *ir.Operation) {
	composite, indices := op.Operands()[0], op.Attr("indices")
	p.Require(indices.Kind() == ir.ArrayAttr && nestedMemberText(composite.Type(), indices.Ints()) == op.Results()[0].Type().String())
	p.Text(" ")
	p.Value(composite)
	p.Attr(indices)
	p.Text(" : ")
	p.Type(composite.Type())
}

// spirv.UMulExtended %a, %b : !spirv.struct<(type, type)>
func parseExtended(p *parser.Parser, s *parser.State) {
	p.AttrDict(s)
	operands := p.Operands()
	offset, t := p.Offset(), p.ColonType()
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
