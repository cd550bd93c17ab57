package iree

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// readPredicate reads `(%device: !hal.device) -> i1 {...}`.
func readPredicate(p *parser.Parser) *ir.Region {
	named := readRegionArguments(p)
	offset := p.Offset()
	if results := p.OptionalArrowTypes(); len(results) != 1 || !results[0].IsInteger(1) {
		p.Errorf(offset, "expected '-> i1', the type of a condition")
	}
	return p.Region(named)
}

func printPredicate(p *printer.Printer, region *ir.Region) {
	printRegionWithArguments(p, region, " -> i1 ")
}

// readOptionalPredicate reads a keyword and a predicate, or gives an empty region.
func readOptionalPredicate(p *parser.Parser, keyword string) *ir.Region {
	if !p.Accept(keyword) {
		return p.Module.NewRegion()
	}
	return readPredicate(p)
}

func printOptionalPredicate(p *printer.Printer, keyword string, region *ir.Region) {
	if region.Entry() != nil {
		p.Text(" " + keyword)
		printPredicate(p, region)
	}
}

func parseConditionRegion(p *parser.Parser, _ *parser.State, args arguments) {
	args[0].Regions = append(args[0].Regions, readOptionalPredicate(p, "condition"))
}

func printConditionRegion(p *printer.Printer, _ *ir.Operation, args arguments) {
	printOptionalPredicate(p, "condition", args[0].Regions[0])
}

func conditionType(m *ir.Module) *ir.Attribute {
	return m.TypeAttr(m.FunctionType([]*ir.Type{m.DialectType("hal.device", "")}, []*ir.Type{m.IntegerType(1)}))
}

func parseCondition(p *parser.Parser, s *parser.State) {
	s.Regions = append(s.Regions, readPredicate(p))
	s.Set("function_type", conditionType(p.Module))
	p.AttrDictWithKeyword(s)
}

func printCondition(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Attr("function_type") == conditionType(p.Module))
	printPredicate(p, op.Regions()[0])
	p.AttrDictWithKeyword(op, "function_type")
}

// parseConstantBlock reads `(%device: !hal.device) -> (i32, i32) as ("a", "b") {...}`.
func parseConstantBlock(p *parser.Parser, s *parser.State) {
	m := p.Module
	declared := p.Signature()
	var keys []*ir.Attribute
	key := func() { keys = append(keys, m.StringAttr(p.Str())) }
	p.Expect("as")
	if !p.OptionalList("(", ")", key) {
		key()
	}
	var inputs []*ir.Type
	var inputAttrs []ir.NamedAttrs
	for _, argument := range declared.Arguments {
		inputs = append(inputs, argument.Type)
		inputAttrs = append(inputAttrs, argument.Attrs)
	}
	s.Set("keys", m.ArrayAttr(keys))
	s.Set("function_type", m.TypeAttr(m.FunctionType(inputs, declared.Results)))
	p.SetArgumentAttrs(s, "arg_attrs", inputAttrs)
	p.SetArgumentAttrs(s, "res_attrs", declared.ResultAttrs)
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(declared.Arguments))
}

func printConstantBlock(p *printer.Printer, op *ir.Operation) {
	function := typeIn(p, op.Attr("function_type"))
	body := op.Regions()[0]
	entryOf(p, body)
	p.Signature(function, body, op.Attr("arg_attrs"), op.Attr("res_attrs"))
	keys := elementsOf(p, op.Attr("keys"), len(function.Results()))
	p.Text(" as ")
	if len(keys) != 1 {
		p.Text("(")
	}
	p.Commas(len(keys), func(i int) { p.Quoted(stringIn(p, keys[i])) })
	if len(keys) != 1 {
		p.Text(")")
	}
	p.AttrDictWithKeyword(op, "function_type", "keys", "arg_attrs", "res_attrs")
	p.Text(" ")
	p.Region(body, printer.HideArguments)
}

// parseTargetObjects reads `#target if(...) -> i1 {...} ordinal(0) = [objects], ...`:
// the targets, the ordinals, the objects, the conditions.
func parseTargetObjects(p *parser.Parser, _ *parser.State, args arguments) {
	var targets, objects []*ir.Attribute
	var ordinals []int64
	p.Commas(func() {
		targets = append(targets, p.Attribute())
		args[3].Regions = append(args[3].Regions, readOptionalPredicate(p, "if"))
		p.Expect("ordinal")
		p.Expect("(")
		ordinals = append(ordinals, p.Int())
		p.Expect(")")
		p.Expect("=")
		objects = append(objects, p.Attribute())
	})
	args[0].Attr = p.Module.ArrayAttr(targets)
	args[1].Attr = p.Module.IntegerArrayAttr(p.Module.IndexType(), ordinals)
	args[2].Attr = p.Module.ArrayAttr(objects)
}

func printTargetObjects(p *printer.Printer, _ *ir.Operation, args arguments) {
	conditions := args[3].Regions
	ordinals := args[1].Attr.Ints()
	targets, objects := elementsOf(p, args[0].Attr, len(conditions)), elementsOf(p, args[2].Attr, len(conditions))
	p.Require(len(conditions) > 0 && len(ordinals) == len(conditions) && args[1].Attr == p.Module.IntegerArrayAttr(p.Module.IndexType(), ordinals))
	printLines(p, len(conditions), func(i int) {
		p.Attr(targets[i])
		printOptionalPredicate(p, "if", conditions[i])
		p.Text(" ordinal(")
		p.Int(ordinals[i])
		p.Text(") = ")
		p.Attr(objects[i])
	})
}

// parseRepeatedSize reads `{%length}`, which names an operand that was read before.
func parseRepeatedSize(p *parser.Parser, _ *parser.State, args arguments) {
	offset := p.Offset()
	if !slices.EqualFunc(p.OperandsIn("{", "}"), args[0].Operands, isSameOperand) {
		p.Errorf(offset, "expected the size to be '%s'", args[0].Name)
	}
}

func printRepeatedSize(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Text("{")
	p.Values(args[0].Values)
	p.Text("}")
}
