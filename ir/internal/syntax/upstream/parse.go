package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
)

// addAttr differs from State.Set in that a second value for the name is an error.
func addAttr(s *parser.State, name string, value *ir.Attribute) {
	s.Attrs = append(s.Attrs, ir.NamedAttr{Name: name, Value: value})
}

// acceptFlag reads an optional keyword that stands for a unit attribute.
func acceptFlag(p *parser.Parser, s *parser.State, keyword, name string) {
	if p.Accept(keyword) {
		addAttr(s, name, p.Module.UnitAttr())
	}
}

func setSegments(p *parser.Parser, s *parser.State, sizes ...int) {
	values := make([]int64, len(sizes))
	for i, size := range sizes {
		values[i] = int64(size)
	}
	addAttr(s, dialect.OperandSegmentSizes, i32Array(p.Module, values))
}

func i32Array(m *ir.Module, values []int64) *ir.Attribute {
	return m.DenseArrayAttr(m.IntegerType(32), values)
}

func i64Array(m *ir.Module, values []int64) *ir.Attribute {
	return m.DenseArrayAttr(m.IntegerType(64), values)
}

func addIndices(p *parser.Parser, s *parser.State, uses []parser.Operand) {
	p.AddOperandsOf(s, uses, p.Module.IndexType())
}

// addOperandsAt is Parser.AddOperands with a place for the error about their number.
func addOperandsAt(p *parser.Parser, s *parser.State, offset int, uses []parser.Operand, types []*ir.Type) {
	if len(uses) != len(types) {
		p.Errorf(offset, "number of operands and types do not match: got %d operands and %d types", len(uses), len(types))
	}
	p.AddOperands(s, uses, types)
}

func checkOperandCount(p *parser.Parser, offset int, uses []parser.Operand, count int) {
	if len(uses) != count {
		p.Errorf(offset, "expected %d operands", count)
	}
}

// trailingOperands reads `, %a, %b` if a comma is next.
func trailingOperands(p *parser.Parser) []parser.Operand {
	if !p.Accept(",") {
		return nil
	}
	return p.Operands()
}

// optionalOperand reads `, %a` if a comma is next.
func optionalOperand(p *parser.Parser) []parser.Operand {
	if !p.Accept(",") {
		return nil
	}
	return []parser.Operand{p.Operand()}
}

func attributeOfKind(p *parser.Parser, kind ir.AttrKind, t *ir.Type) *ir.Attribute {
	offset := p.Offset()
	a := p.AttributeOfType(t)
	if a.Kind() != kind {
		p.Errorf(offset, "invalid kind of attribute specified")
	}
	return a
}

func isRanked(t *ir.Type, kind ir.TypeKind) bool { return t.Kind() == kind && t.HasRank() }

// rankedType reads a type of one shaped kind with read, which may take a colon first.
func rankedType(p *parser.Parser, kind ir.TypeKind, read func() *ir.Type) *ir.Type {
	offset := p.Offset()
	t := read()
	if !isRanked(t, kind) {
		name := "memref"
		if kind == ir.VectorType {
			name = "vector"
		}
		p.Errorf(offset, "invalid kind of type specified: expected builtin.%s, but found '%s'", name, t)
	}
	return t
}

// inductionVariables reads `(%i, %j)`.
func inductionVariables(p *parser.Parser) []parser.Argument {
	var variables []parser.Argument
	p.ListOf("(", ")", " in argument list", func() {
		variable := p.Argument()
		variable.Type = p.Module.IndexType()
		variables = append(variables, variable)
	})
	return variables
}

// carried is the values that a loop hands from one iteration to the next.
type carried struct {
	arguments []parser.Argument
	initial   []parser.Operand
}

func parseCarried(p *parser.Parser) carried {
	arguments, initial := p.Assignments()
	return carried{arguments, initial}
}

// parseIterArgs reads an optional `iter_args(%a = %b) -> (types)`.
func parseIterArgs(p *parser.Parser, s *parser.State) carried {
	if !p.Accept("iter_args") {
		return carried{}
	}
	values := parseCarried(p)
	p.Expect("->")
	s.ResultTypes = p.ResultTypes()
	return values
}

// after gives the leading arguments and then the carried ones, which take the types.
func (c carried) after(types []*ir.Type, leading ...parser.Argument) []parser.Argument {
	for i := range c.arguments {
		c.arguments[i].Type = types[i]
	}
	return append(leading, c.arguments...)
}

// addBody reads a region whose terminator may be left out.
func addBody(p *parser.Parser, s *parser.State, arguments []parser.Argument, terminator string) {
	body := p.Region(arguments)
	p.EnsureTerminator(body, terminator)
	s.Regions = append(s.Regions, body)
}

// parseBranches reads what follows the condition of an `if`.
func parseBranches(p *parser.Parser, s *parser.State, terminator string) {
	s.ResultTypes = p.OptionalArrowTypes()
	addBody(p, s, nil, terminator)
	if p.Accept("else") {
		addBody(p, s, nil, terminator)
	} else {
		s.Regions = append(s.Regions, p.Module.NewRegion())
	}
	p.AttrDict(s)
}

// typedOperands is `(%a, %b : type, type)`, before it is resolved.
type typedOperands struct {
	offset int
	uses   []parser.Operand
	types  []*ir.Type
}

func parseTypedOperands(p *parser.Parser) typedOperands {
	p.Expect("(")
	list := typedOperands{offset: p.Offset(), uses: p.Operands(), types: p.ColonTypes()}
	p.Expect(")")
	return list
}

func (l typedOperands) add(p *parser.Parser, s *parser.State) {
	addOperandsAt(p, s, l.offset, l.uses, l.types)
}

// parseIntList reads `[1, 2]`.
func parseIntList(p *parser.Parser) (values []int64) {
	p.List("[", "]", func() { values = append(values, p.Int()) })
	return values
}

// parseMore reads `(%a, %b : type, type)` or `()`, appends it to the list, and gives its length.
func (l *typedOperands) parseMore(p *parser.Parser) int64 {
	p.Expect("(")
	if p.Accept(")") {
		return 0
	}
	offset := p.Offset()
	uses := p.Operands()
	types := p.ColonTypes()
	if len(uses) != len(types) {
		p.Errorf(offset, "number of operands and types do not match: got %d operands and %d types", len(uses), len(types))
	}
	p.Expect(")")
	l.uses = append(l.uses, uses...)
	l.types = append(l.types, types...)
	return int64(len(uses))
}

// fill makes the list the members of a variadic of variadics.
func (l typedOperands) fill(group *format.Arg, sizes []int64) {
	group.Operands = l.uses
	group.Types = l.types
	group.Sizes = sizes
}

// acceptReference reads `name(@symbol)` into the attribute of that name, if it is next.
func acceptReference(p *parser.Parser, s *parser.State, name string) {
	if p.Accept(name) {
		p.Expect("(")
		addAttr(s, name, attributeOfKind(p, ir.SymbolRefAttr, nil))
		p.Expect(")")
	}
}

// optionalRegion gives an empty region if none is next.
func optionalRegion(p *parser.Parser) *ir.Region {
	if p.At("{") {
		return p.Region(nil)
	}
	return p.Module.NewRegion()
}
