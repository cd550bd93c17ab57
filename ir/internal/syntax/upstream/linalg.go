package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const linalgYield = "linalg.yield"

func linalgSyntax(name string, spec *dialect.Op) hooks.Op {
	switch name {
	case "generic":
		return form(parseGeneric, printGeneric)
	case "yield":
		return form(parseLinalgYield, printLinalgYield)
	case "map":
		return form(parseMap, printMap)
	case "reduce":
		return form(parseReduce, printReduce)
	case "transpose":
		return rearrangement("permutation")
	case "broadcast":
		return rearrangement("dimensions")
	case "elementwise":
		return form(parseElementwise, printElementwise)
	}
	if spec.Data["body"] != "" {
		return namedSyntax(spec)
	}
	return hooks.Op{}
}

// parseInsAndOuts reads what all structured ops share, and counts the inputs:
//
//	[<{properties}>] [{attrs}] [ins(%a : type)] [outs(%b : type)]
func parseInsAndOuts(p *parser.Parser, s *parser.State) (inputs int) {
	var properties *ir.Attribute
	if p.Accept("<") {
		properties = attributeOfKind(p, ir.DictionaryAttr, nil)
		p.Expect(">")
	}
	offset := p.Offset()
	p.AttrDict(s)
	var ins, outs typedOperands
	if p.Accept("ins") {
		ins = parseTypedOperands(p)
	}
	if p.Accept("outs") {
		parenthesis := p.Offset()
		outs = parseTypedOperands(p)
		outs.offset = parenthesis
	}
	ins.add(p, s)
	outs.add(p, s)
	if s.Spec.HasOperandSegments() {
		setSegments(p, s, len(ins.uses), len(outs.uses))
	}
	if properties == nil {
		p.CheckInherentAttrs(s, s.Attrs, offset)
	} else {
		addProperties(p, s, properties.Entries())
	}
	return len(ins.uses)
}

// addProperties refuses only a window attribute of a kind that the op cannot store.
// Unlike those in a dictionary, the constraints of properties are for the verifier.
func addProperties(p *parser.Parser, s *parser.State, properties ir.NamedAttrs) {
	for _, name := range [...]string{"dilations", "strides"} {
		a := properties.Get(name)
		if a != nil && s.Spec.Attribute(name) != nil && !satisfy.Attribute("dense(element(integer | index))", a) {
			all := properties.With(dialect.OperandSegmentSizes, s.Attrs.Get(dialect.OperandSegmentSizes))
			p.Failf(s.Offset, "invalid properties %s for op %s: Invalid attribute `%s` in property conversion: %s", all.Append(nil), s.Name, name, a)
		}
	}
	s.Attrs = append(s.Attrs, properties...)
}

func printInsAndOuts(p *printer.Printer, op *ir.Operation, inputs int) {
	p.RequireSoundProperties(op)
	printTyped(p, " ins(", op.Operands()[:inputs], ")")
	printTyped(p, " outs(", op.Operands()[inputs:], ")")
}

// linalg.generic {traits} ins(...) outs(...) [attrs = {...}] { ... } [-> types]
func parseGeneric(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	s.Attrs = append(s.Attrs, attributeOfKind(p, ir.DictionaryAttr, nil).Entries()...)
	readIteratorNames(p, s, "linalg", offset, p.Offset())
	parseInsAndOuts(p, s)
	if p.Accept("attrs") {
		p.Expect("=")
		p.AttrDict(s)
	}
	s.Regions = append(s.Regions, p.Region(nil))
	s.ResultTypes = p.OptionalArrowTypes()
}

func printGeneric(p *printer.Printer, op *ir.Operation) {
	traits := []string{"doc", indexingMaps, iteratorTypes, "library_call"}
	p.Require(len(op.Operands()) > 0) // or the region would be read as attributes
	printTraits(p, op, "linalg", traits)
	printInsAndOuts(p, op, len(operandGroup(p, op, 0)))
	if others := p.Remaining(op, traits...); len(others) > 0 {
		p.Text(" attrs = ")
		p.Dict(others)
	}
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
}

// linalg.yield [%a, %b : types]
func parseLinalgYield(p *parser.Parser, s *parser.State) {
	uses := p.Operands()
	p.AttrDict(s)
	if len(uses) > 0 {
		p.AddOperands(s, uses, p.ColonTypes())
	}
}

func printLinalgYield(p *printer.Printer, op *ir.Operation) {
	printOptional(p, " ", op.Operands())
	p.AttrDict(op)
	if len(op.Operands()) > 0 {
		printTypes(p, op.Operands()...)
	}
}
