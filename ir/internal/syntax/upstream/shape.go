package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const (
	witnessType   = "!shape.witness"
	assumingYield = "shape.assuming_yield"
)

func shapeSyntax(name string) hooks.Op {
	switch name {
	case "assuming":
		return form(parseAssuming, printAssuming)
	case "const_shape":
		return form(parseConstShape, printConstShape)
	case "function_library":
		return form(parseFunctionLibrary, printFunctionLibrary)
	case "reduce":
		return form(parseShapeReduce, printShapeReduce)
	}
	return hooks.Op{}
}

// shape.assuming %witness [-> (types)] { ... }
func parseAssuming(p *parser.Parser, s *parser.State) {
	p.AddOperand(s, p.Operand(), p.TypeOf(witnessType))
	s.ResultTypes = p.OptionalArrowTypes()
	addBody(p, s, nil, assumingYield)
	p.AttrDict(s)
}

func printAssuming(p *printer.Printer, op *ir.Operation) {
	requireTypeText(p, witnessType, op.Operands()...)
	p.Require(len(requireBody(p, op.Regions()[0], assumingYield)) == 0)
	printValues(p, " ", op.Operands(), "")
	printResultList(p, op)
	printBody(p, op.Regions()[0])
	p.AttrDict(op)
}

// shape.const_shape {...} [1, 2] : type
func parseConstShape(p *parser.Parser, s *parser.State) {
	p.AttrDict(s)
	var extents []int64
	p.List("[", "]", func() { extents = append(extents, attributeOfKind(p, ir.IntegerAttr, nil).Int()) })
	addAttr(s, "shape", indexTensor(p.Module, extents))
	s.ResultTypes = append(s.ResultTypes, p.ColonType())
}

func printConstShape(p *printer.Printer, op *ir.Operation) {
	p.AttrDict(op, "shape")
	p.Text(" [")
	p.Ints(requireIndexTensor(p, op.Attr("shape")))
	p.Text("]")
	printTypes(p, op.Results()...)
}

// shape.function_library @name [attributes {...}] { ... } mapping {...}
func parseFunctionLibrary(p *parser.Parser, s *parser.State) {
	addAttr(s, "sym_name", p.Module.StringAttr(p.Symbol()))
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(nil))
	p.Expect("mapping")
	addAttr(s, "mapping", attributeOfKind(p, ir.DictionaryAttr, nil))
}

func printFunctionLibrary(p *printer.Printer, op *ir.Operation) {
	printName(p, op)
	p.AttrDictWithKeyword(op, "sym_name", "mapping")
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
	p.Text(" mapping ")
	p.Attr(requireAttr(p, op, "mapping", ir.DictionaryAttr))
}

// shape.reduce(%shape, %initial) : type [-> types] { ... }
func parseShapeReduce(p *parser.Parser, s *parser.State) {
	uses := p.OperandsIn("(", ")")
	t := p.ColonType()
	s.ResultTypes = p.OptionalArrowTypes()
	addOperandsAt(p, s, s.Offset, uses, append([]*ir.Type{t}, s.ResultTypes...))
	s.Regions = append(s.Regions, p.Region(nil))
	p.AttrDict(s)
}

func printShapeReduce(p *printer.Printer, op *ir.Operation) {
	p.Require(sameTypes(op.Operands()[1:], op.Results()))
	printValues(p, "(", op.Operands(), ")")
	printTypes(p, op.Operands()[0])
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
	p.AttrDict(op)
}
