package upstream

import (
	"math/bits"
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const (
	sparseYield = "sparse_tensor.yield"
	usedLevels  = "crdUsedLvls"
	maxLevels   = 64 // a set of them is one integer
)

func sparseSyntax(name string) hooks.Op {
	switch name {
	case "coiterate":
		return form(parseCoiterate, printCoiterate)
	case "iterate":
		return form(parseIterate, printIterate)
	}
	return hooks.Op{}
}

// iteratorType gives the type of an iterator over a space, or nil.
func iteratorType(m *ir.Module, space *ir.Type) *ir.Type {
	if space.Kind() != ir.DialectType || space.Name() != "sparse_tensor.iter_space" {
		return nil
	}
	return m.DialectType("sparse_tensor.iterator", space.Body(), space.Params()...)
}

// parseChosen reads `%a, _, %b`. It gives the names, and their positions as a set of bits.
func parseChosen(p *parser.Parser) (names []parser.Argument, set uint64) {
	position := 0
	p.Commas(func() {
		if position == maxLevels {
			p.Errorf(p.Offset(), "parsed more value than expected.")
		}
		if !p.Accept("_") {
			names = append(names, p.Argument())
			set |= 1 << position
		}
		position++
	})
	return names, set
}

// printChosen prints what parseChosen reads, for at least count positions.
func printChosen(p *printer.Printer, names []*ir.Value, set uint64, count int) {
	p.Commas(max(count, bits.Len64(set)), func(i int) {
		if set>>i&1 == 0 {
			p.Text("_")
			return
		}
		p.Value(names[0])
		names = names[1:]
	})
}

// parseSparseHead reads `[at(%x, _)] [iter_args(%a = %b)] : SPACES [-> types]`, and adds the operands.
// It gives the arguments that every body starts with, and the types of the iterators.
func parseSparseHead(p *parser.Parser, s *parser.State, spaces []parser.Operand, readSpaceTypes func() []*ir.Type) ([]parser.Argument, []*ir.Type) {
	var coordinates []parser.Argument
	var used uint64
	if p.Accept("at") {
		p.Expect("(")
		coordinates, used = parseChosen(p)
		p.Expect(")")
	}
	for i := range coordinates {
		coordinates[i].Type = p.Module.IndexType()
	}
	addAttr(s, usedLevels, p.Module.IntegerAttr(p.Module.IntegerType(64), int64(used)))
	var values carried
	carries := p.Accept("iter_args")
	if carries {
		values = parseCarried(p)
	}
	p.Expect(":")
	types := readSpaceTypes()
	if carries {
		p.Expect("->")
		s.ResultTypes = p.ResultTypes()
	}
	if len(values.initial) != len(s.ResultTypes) {
		p.Errorf(s.Offset, "mismatch in number of iteration arguments and return values")
	}
	p.AddOperands(s, spaces, types)
	p.AddOperands(s, values.initial, s.ResultTypes)
	iterators := make([]*ir.Type, len(types))
	for i, t := range types {
		iterators[i] = iteratorType(p.Module, t)
		if iterators[i] == nil {
			p.Errorf(s.Offset, "expected sparse_tensor.iter_space type for iteration space operands")
		}
	}
	return append(values.after(s.ResultTypes), coordinates...), iterators
}

// printSparseHead prints up to the colon, with the names that a body has. It gives how many arguments those are.
func printSparseHead(p *printer.Printer, op *ir.Operation, entry []*ir.Value) int {
	used := uint64(requireInt(p, op, usedLevels, p.Module.IntegerType(64)))
	initial := op.Operands()[len(op.Operands())-len(op.Results()):]
	count := len(initial) + bits.OnesCount64(used)
	p.Require(len(entry) >= count && sameTypes(initial, op.Results()))
	if used != 0 {
		requireIndices(p, entry[len(initial):count]...)
		p.Text(" at(")
		printChosen(p, entry[len(initial):count], used, 0)
		p.Text(")")
	}
	printAssignments(p, " iter_args", entry[:len(initial)], initial)
	return count
}

// sparse_tensor.iterate %iterator in %space HEAD { ... }
func parseIterate(p *parser.Parser, s *parser.State) {
	iterator := p.Argument()
	p.Expect("in")
	entry, iterators := parseSparseHead(p, s, []parser.Operand{p.Operand()}, p.Types)
	iterator.Type = iterators[0]
	addBody(p, s, append(entry, iterator), sparseYield)
	p.AttrDict(s)
}

func printIterate(p *printer.Printer, op *ir.Operation) {
	entry := requireBody(p, op.Regions()[0], sparseYield)
	space := op.Operands()[0]
	p.Require(len(entry) > 0 && len(op.Operands()) == 1+len(op.Results()))
	iterator := entry[len(entry)-1:]
	requireType(p, iteratorType(p.Module, space.Type()), iterator...)
	printValues(p, " ", iterator, " in ")
	p.Value(space)
	p.Require(printSparseHead(p, op, entry) == len(entry)-1)
	printTypes(p, space)
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	printBody(p, op.Regions()[0])
	p.AttrDict(op, usedLevels)
}

// sparse_tensor.coiterate (%a, %b) HEAD case %i, _ { ... } case %i, %j { ... }
func parseCoiterate(p *parser.Parser, s *parser.State) {
	spaces := p.OperandsIn("(", ")")
	common, iterators := parseSparseHead(p, s, spaces, func() (types []*ir.Type) {
		p.List("(", ")", func() { types = append(types, p.Type()) })
		return types
	})
	setSegments(p, s, len(spaces), len(s.ResultTypes))
	var cases []int64
	for p.Accept("case") {
		names, set := parseChosen(p)
		if bits.Len64(set) > len(spaces) {
			p.Errorf(s.Offset, "parsed more value than expected.")
		}
		for i, t := range chosenOf(iterators, set) {
			names[i].Type = t
		}
		cases = append(cases, int64(set))
		addBody(p, s, slices.Concat(common, names), sparseYield)
	}
	addAttr(s, "cases", p.Module.IntegerArrayAttr(p.Module.IntegerType(64), cases))
	p.AttrDict(s)
}

func chosenOf(types []*ir.Type, set uint64) (chosen []*ir.Type) {
	for i, t := range types {
		if set>>i&1 != 0 {
			chosen = append(chosen, t)
		}
	}
	return chosen
}

func printCoiterate(p *printer.Printer, op *ir.Operation) {
	spaces := operandGroup(p, op, 0)
	cases := op.Attr("cases").Ints()
	p.Require(len(cases) > 0 && len(cases) == len(op.Regions()) && len(operandGroup(p, op, 1)) == len(op.Results()))
	p.Require(op.Attr("cases") == p.Module.IntegerArrayAttr(p.Module.IntegerType(64), cases))
	printValues(p, " (", spaces, ")")
	first := requireBody(p, op.Regions()[0], sparseYield)
	common := first[:printSparseHead(p, op, first)]
	p.Text(" : (")
	p.TypesOf(spaces)
	p.Text(")")
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	iterators := make([]*ir.Type, len(spaces))
	for i, space := range spaces {
		iterators[i] = iteratorType(p.Module, space.Type())
		p.Require(iterators[i] != nil)
	}
	for i, region := range op.Regions() {
		entry := requireBody(p, region, sparseYield)
		set := uint64(cases[i])
		p.Require(bits.Len64(set) <= len(spaces) && slices.Equal(ir.TypesOf(entry), append(ir.TypesOf(common), chosenOf(iterators, set)...)))
		p.Newline()
		p.Text("case ")
		printChosen(p, entry[len(common):], set, len(spaces))
		printBody(p, region)
	}
	p.AttrDict(op, usedLevels, "cases")
	for _, region := range op.Regions()[1:] {
		p.Shadow(region.Entry().Arguments()[:len(common)], common)
	}
}
