package upstream

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// enumAttribute is an attribute of an op that holds an enum, as an integer or as a dialect's attribute.
type enumAttribute struct {
	*dialect.Enum
	definition *dialect.Definition // nil for an integer
}

// enumOf describes an op's attribute. Its Enum is nil if the attribute holds none.
func enumOf(spec *dialect.Op, name string) enumAttribute {
	group := spec.Attribute(name)
	if group == nil {
		return enumAttribute{}
	}
	if definition := spec.Dialect.Registry().Attr(strings.TrimPrefix(group.Constraint.Expr, "#")); definition != nil {
		return enumAttribute{Enum: definition.Enum, definition: definition}
	}
	return enumAttribute{Enum: group.Constraint.Enum}
}

// attribute makes the attribute that holds a value.
func (e enumAttribute) attribute(p *parser.Parser, value uint64) *ir.Attribute {
	if e.definition == nil {
		return p.Module.IntegerAttr(p.TypeOf(e.Type), int64(value))
	}
	text, _ := e.Text(value)
	if owner, short, _ := strings.Cut(e.definition.Name, "."); e.definition.Bare {
		return p.DialectAttr(owner, "<"+short+" "+text+">", nil)
	}
	return p.DialectAttr(e.definition.Name, "<"+text+">", nil)
}

// accept is parse if a case is next, and otherwise gives nil.
func (e enumAttribute) accept(p *parser.Parser) *ir.Attribute {
	if _, isCase := e.Value(p.Token()); !isCase || p.Kind() != parser.Keyword {
		return nil
	}
	return e.parse(p)
}

func (e enumAttribute) parse(p *parser.Parser) *ir.Attribute {
	return e.attribute(p, format.ParseCases(p, e.Enum, ""))
}

// text gives the cases that an attribute holds.
func (e enumAttribute) text(p *printer.Printer, a *ir.Attribute) string {
	if e.definition == nil {
		p.Require(a.Kind() == ir.IntegerAttr && a.Type().String() == e.Type)
		text, known := e.Text(uint64(a.Int()))
		p.Require(known)
		return text
	}
	owner, short, _ := strings.Cut(e.definition.Name, ".")
	text := strings.TrimSuffix(strings.TrimPrefix(a.Body(), "<"), ">")
	if e.definition.Bare {
		p.Require(a.Name() == owner && strings.HasPrefix(text, short+" "))
		text = text[len(short)+1:]
	} else {
		p.Require(a.Name() == e.definition.Name)
	}
	_, known := e.Value(text)
	p.Require(known)
	return text
}
