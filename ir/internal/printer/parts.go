package printer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// Text prints text as it is.
func (p *Printer) Text(text string) { p.out = append(p.out, text...) }

// Int prints a number.
func (p *Printer) Int(n int64) { p.out = strconv.AppendInt(p.out, n, 10) }

// Ints prints numbers with commas between them.
func (p *Printer) Ints(ints []int64) { p.Commas(len(ints), func(i int) { p.Int(ints[i]) }) }

// Quoted prints a string literal.
func (p *Printer) Quoted(text string) { p.out = spelling.AppendString(p.out, text) }

// KeywordOrString prints a name, in quotes if it needs them.
func (p *Printer) KeywordOrString(name string) { p.out = spelling.AppendName(p.out, name) }

// Symbol prints `@name`.
func (p *Printer) Symbol(name string) {
	start := len(p.out)
	p.out = spelling.AppendName(append(p.out, '@'), name)
	if symbol := p.recording.symbol.Value; symbol != nil && symbol.Str() == name {
		p.noteSymbol(start, symbolAsName)
	}
}

// Commas prints count items with commas between them.
func (p *Printer) Commas(count int, item func(i int)) {
	for i := range count {
		if i > 0 {
			p.Text(", ")
		}
		item(i)
	}
}

// Newline starts an indented line.
func (p *Printer) Newline() {
	p.out = append(p.out, '\n')
	for range p.indent {
		p.out = append(p.out, ' ', ' ')
	}
}

// Indent deepens the lines that follow.
func (p *Printer) Indent() { p.indent++ }

// Dedent undoes Indent.
func (p *Printer) Dedent() { p.indent-- }

// Value prints a value's name.
func (p *Printer) Value(v *ir.Value) {
	start := len(p.out)
	p.out = p.names.appendValue(p.out, v)
	if p.recording.op != nil {
		p.noteValue(start, v)
	}
}

// Values prints names with commas between them.
func (p *Printer) Values(values []*ir.Value) {
	p.Commas(len(values), func(i int) { p.Value(values[i]) })
}

// Argument prints `%x: type {attrs}`.
func (p *Printer) Argument(v *ir.Value, attrs ir.NamedAttrs) {
	p.Value(v)
	p.Text(": ")
	p.Type(v.Type())
	p.dict(attrs)
	p.location(v.Loc)
}

// Type prints a type.
func (p *Printer) Type(t *ir.Type) {
	p.Require(t != nil)
	p.out = t.Append(p.out)
}

// Types prints types with commas between them.
func (p *Printer) Types(types []*ir.Type) { p.Commas(len(types), func(i int) { p.Type(types[i]) }) }

// TypesOf prints the types of values with commas between them.
func (p *Printer) TypesOf(values []*ir.Value) {
	p.Commas(len(values), func(i int) { p.Type(values[i].Type()) })
}

// ResultTypes prints `type` or `(type, ...)`.
func (p *Printer) ResultTypes(types []*ir.Type) {
	if len(types) == 1 && types[0].Kind() != ir.FunctionType {
		p.Type(types[0])
		return
	}
	p.Text("(")
	p.Types(types)
	p.Text(")")
}

// OptionalArrowTypes prints ` -> ` and ResultTypes, unless there are none.
func (p *Printer) OptionalArrowTypes(types []*ir.Type) {
	if len(types) > 0 {
		p.Text(" -> ")
		p.ResultTypes(types)
	}
}

// FunctionType prints `(inputs) -> results`.
func (p *Printer) FunctionType(inputs, results []*ir.Type) {
	p.Text("(")
	p.Types(inputs)
	p.Text(") -> ")
	p.ResultTypes(results)
}

// StrippedType prints a dialect's type without its name, if it has a body.
func (p *Printer) StrippedType(t *ir.Type) {
	if t.Body() != "" {
		p.Text(t.Body())
	} else {
		p.Type(t)
	}
}

// Attr prints an attribute.
func (p *Printer) Attr(a *ir.Attribute) {
	p.Require(a != nil)
	if !isLarge(a) {
		start := len(p.out)
		p.out = a.Append(p.out)
		if a == p.recording.symbol.Value {
			p.noteSymbol(start, symbolAsAttr)
		}
		return
	}
	p.Text("dense<")
	p.stream(a.Body())
	p.Text("> : ")
	p.Type(a.Type())
}

// isLarge finds the constants that are written straight from the source.
func isLarge(a *ir.Attribute) bool {
	return a.Kind() == ir.DenseElementsAttr && len(a.Body()) > flushSize
}

// AttrValue prints an attribute without its type.
func (p *Printer) AttrValue(a *ir.Attribute) { p.out = a.AppendValue(p.out) }

// StrippedAttr prints a dialect's attribute without its name, if it has a body.
func (p *Printer) StrippedAttr(a *ir.Attribute) {
	if a.Kind() == ir.DialectAttr && a.Body() != "" && a.Type() == nil {
		p.Text(a.Body())
	} else {
		p.Attr(a)
	}
}

// Dict prints ` {...}`, or nothing if there are no attributes.
func (p *Printer) Dict(attrs ir.NamedAttrs) {
	p.wroteAttrs = true
	p.dict(attrs)
}

func (p *Printer) dict(attrs ir.NamedAttrs) {
	if len(attrs) > 0 {
		p.Text(" ")
		p.entries(attrs)
	}
}

func (p *Printer) entries(attrs ir.NamedAttrs) {
	p.Text("{")
	p.Commas(len(attrs), func(i int) {
		if p.KeywordOrString(attrs[i].Name); attrs[i].Value.Kind() != ir.UnitAttr {
			p.Text(" = ")
			p.Attr(attrs[i].Value)
		}
	})
	p.Text("}")
}

// AttrDict prints the Remaining attributes as Dict does.
func (p *Printer) AttrDict(op *ir.Operation, elided ...string) {
	p.remaining = p.appendRemaining(p.remaining[:0], op, elided)
	p.Dict(p.remaining)
}

// AttrDictWithKeyword is AttrDict for ` attributes {...}`.
func (p *Printer) AttrDictWithKeyword(op *ir.Operation, elided ...string) {
	if p.remaining = p.appendRemaining(p.remaining[:0], op, elided); len(p.remaining) > 0 {
		p.Text(" attributes")
	}
	p.Dict(p.remaining)
}

// Remaining gives the op's attributes, inherent or not, except the elided ones,
// the sizes of segments and those that have their default value.
func (p *Printer) Remaining(op *ir.Operation, elided ...string) ir.NamedAttrs {
	p.wroteAttrs = true
	return p.appendRemaining(nil, op, elided)
}

func (p *Printer) appendRemaining(attrs ir.NamedAttrs, op *ir.Operation, elided []string) ir.NamedAttrs {
	for _, a := range op.Properties() {
		if !slices.Contains(elided, a.Name) && !p.isImplied(op, a) {
			attrs = append(attrs, a)
		}
	}
	inherent := len(attrs)
	for _, a := range op.Attrs() {
		if !slices.Contains(elided, a.Name) {
			attrs = append(attrs, a)
		}
	}
	if inherent > 0 && inherent < len(attrs) {
		slices.SortFunc(attrs, func(a, b ir.NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	}
	return attrs
}

func (p *Printer) isImplied(op *ir.Operation, a ir.NamedAttr) bool {
	if a.Name == dialect.OperandSegmentSizes || a.Name == dialect.ResultSegmentSizes {
		return true
	}
	spec := p.kindOf(op).spec
	if spec == nil {
		return false
	}
	group := spec.Attribute(a.Name)
	return group != nil && group.Arity != dialect.Optional && group.Default != "" && group.Default == a.Value.String()
}

// AffineExprOfSSA prints an expression with values for its dimensions and symbols.
func (p *Printer) AffineExprOfSSA(e *affine.Expr, dims, symbols []*ir.Value) {
	p.stopRecording()
	p.Text(e.Format(func(leaf *affine.Expr) string {
		if leaf.Kind == affine.DimExpr {
			return string(p.names.appendValue(nil, dims[leaf.Value]))
		}
		return "symbol(" + string(p.names.appendValue(nil, symbols[leaf.Value])) + ")"
	}))
}

// AffineMapOfSSA prints the results of a map that is applied to operands.
func (p *Printer) AffineMapOfSSA(m affine.Map, operands []*ir.Value) {
	p.Require(len(operands) == m.Dims+m.Symbols)
	p.Commas(len(m.Results), func(i int) { p.AffineExprOfSSA(m.Results[i], operands[:m.Dims], operands[m.Dims:]) })
}

// InlineGeneric prints an op that has no regions on the current line, in generic form and without its results' names.
func (p *Printer) InlineGeneric(op *ir.Operation) {
	p.Require(len(op.Regions()) == 0 && !op.Inexact())
	p.generic(op)
}
