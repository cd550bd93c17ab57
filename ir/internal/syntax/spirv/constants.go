package spirv

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// spirv.Constant 1 : i32, with a second type for an array.
func parseConstant(p *parser.Parser, s *parser.State) {
	value := p.Attribute()
	s.Set("value", value)
	t := value.Type()
	if !impliesType(value) || p.At(":") {
		t = p.ColonType()
	}
	s.ResultTypes = append(s.ResultTypes, t)
}

func impliesType(value *ir.Attribute) bool {
	return value.Type() != nil && value.Type().Kind() != ir.TensorType && value.Type().Kind() != ir.NoneType
}

func printConstant(p *printer.Printer, op *ir.Operation) {
	value := op.Attr("value")
	t := op.Results()[0].Type()
	p.Text(" ")
	p.Attr(value)
	if value.Type() == t && impliesType(value) {
		return
	}
	p.Require(value.Kind() == ir.ArrayAttr || value.Type().Kind() == ir.TensorType || value.Type().Name() == "spirv.arm.tensor")
	p.Text(" : ")
	p.Type(t)
}

// spirv.SpecConstant @name [spec_id(1)] = value
func parseSpecConstant(p *parser.Parser, s *parser.State) {
	s.Set("sym_name", p.Module.StringAttr(p.Symbol()))
	if p.Accept("spec_id") {
		p.Expect("(")
		s.Set("spec_id", p.Attribute())
		p.Expect(")")
	}
	p.Expect("=")
	s.Set("default_value", p.Attribute())
}

func printSpecConstant(p *printer.Printer, op *ir.Operation) {
	printName(p, op)
	if id := op.Attr("spec_id"); id != nil {
		p.Require(id.Kind() == ir.IntegerAttr)
		p.Text(" spec_id(" + string(id.AppendShort(nil)) + ")")
	}
	p.Text(" = ")
	p.Attr(op.Attr("default_value"))
	p.Require(len(p.Remaining(op, "sym_name", "spec_id", "default_value")) == 0)
}

// spirv.SpecConstantComposite @name (@a, @b) : type, or with one constituent that is replicated
func parseSpecComposite(p *parser.Parser, s *parser.State) {
	s.Set("sym_name", p.Module.StringAttr(p.Symbol()))
	var constituents []*ir.Attribute
	offset := p.Offset()
	p.List("(", ")", func() { constituents = append(constituents, p.Module.SymbolRefAttr(p.Symbol())) })
	switch {
	case s.Spec.Attribute("constituents") != nil:
		s.Set("constituents", p.Module.ArrayAttr(constituents))
	case len(constituents) == 1:
		s.Set("constituent", constituents[0])
	default:
		p.Errorf(offset, "expected one constituent")
	}
	s.Set("type", p.Module.TypeAttr(p.ColonType()))
}

func printSpecComposite(p *printer.Printer, op *ir.Operation) {
	constituents := op.Attr("constituents").Elements()
	if p.Spec().Attribute("constituents") == nil {
		constituents = []*ir.Attribute{op.Attr("constituent")}
	}
	p.Require(len(constituents) > 0 && op.Attr("type").Kind() == ir.TypeAttr)
	printName(p, op)
	p.Text(" (")
	p.Commas(len(constituents), func(i int) { printReference(p, "", constituents[i]) })
	p.Text(") : ")
	p.Attr(op.Attr("type"))
}

const yieldName = "spirv.mlir.yield"

// spirv.SpecConstantOperation wraps "op"(%a) : (type) -> type
func parseSpecOperation(p *parser.Parser, s *parser.State) {
	p.Expect("wraps")
	offset := p.Offset()
	if p.Kind() != parser.String {
		p.Errorf(offset, "expected operation name in quotes")
	}
	body := p.Module.NewRegion()
	p.EnsureBlock(body)
	p.Nested(func() { p.Operation(body.Entry()) })
	results := body.Entry().Last().Results()
	if len(results) == 0 {
		p.Errorf(offset, "expected an operation with a result")
	}
	body.Entry().Append(p.Create(&parser.State{Name: yieldName, Operands: results[:1]}))
	s.Regions = append(s.Regions, body)
	s.ResultTypes = append(s.ResultTypes, results[0].Type())
	p.AttrDict(s)
}

func printSpecOperation(p *printer.Printer, op *ir.Operation) {
	p.Require(len(op.Regions()[0].Blocks()) == 1)
	body := op.Regions()[0].Entry()
	wrapped := body.First()
	yield := body.Last()
	p.Require(len(body.Arguments()) == 0 && wrapped.Next() == yield && len(wrapped.Regions())+len(wrapped.Successors()) == 0)
	p.Require(yield.Name() == yieldName && len(yield.Attrs()) == 0 && len(yield.Operands()) == 1 && len(wrapped.Results()) == 1)
	p.Require(yield.Operands()[0] == wrapped.Results()[0] && wrapped.Results()[0].Type() == op.Results()[0].Type())
	p.Text(" wraps ")
	p.InlineGeneric(wrapped)
	p.AttrDict(op)
}
