package format

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// nestedSyntax gives the syntax of a parameter that is a dialect's attribute or type, or nil.
// It is compiled when first needed, since definitions may name one another.
func (d *definitionSyntax) nestedSyntax(syntax *dialect.ParameterSyntax) *definitionSyntax {
	found, asked := d.nested[syntax]
	if !asked {
		if d.nested == nil {
			d.nested = map[*dialect.ParameterSyntax]*definitionSyntax{}
		}
		found = d.inner.find(syntax.Kind[0], syntax.Name)
		d.nested[syntax] = found
	}
	return found
}

// atParameter reports whether a parameter may start at the current token.
func (d *definitionSyntax) atParameter(p *parser.Parser, syntax *dialect.ParameterSyntax) bool {
	switch syntax.Kind {
	case dialect.IntegerParameter:
		return p.AtInt()
	case dialect.FloatParameter:
		return p.AtInt() || p.Kind() == parser.Float
	case dialect.BoolParameter:
		return p.AtInt() || p.At("true") || p.At("false")
	case dialect.StringParameter:
		return p.Kind() == parser.String
	case dialect.KeywordParameter:
		return p.Kind() == parser.String || p.Kind() == parser.Keyword
	case dialect.SizeParameter, dialect.ShapeParameter:
		return p.AtInt() || p.At("?")
	case dialect.TypeParameter:
		return p.AtType()
	case dialect.AttributeParameter:
		return p.AtAttribute()
	case dialect.ListParameter:
		return d.atParameter(p, syntax.Item)
	case dialect.ArrayParameter:
		return p.At("[")
	case dialect.EnumParameter:
		return atCase(p, syntax.Enum)
	default:
		return strings.HasPrefix(p.Token(), string(syntax.Kind)) || d.nestedSyntax(syntax).isNext(p)
	}
}

// parameter reads one parameter, and gives its canonical text.
func (d *definitionSyntax) parameter(p *parser.Parser, syntax *dialect.ParameterSyntax, qualified bool) string {
	switch syntax.Kind {
	case dialect.IntegerParameter:
		return parseInteger(p)
	case dialect.FloatParameter:
		return string(p.AttributeOfType(p.Module.FloatType("f64")).AppendValue(nil))
	case dialect.BoolParameter:
		if p.At("true") || p.At("false") {
			return p.Keyword()
		}
		return strconv.FormatBool(p.Int() != 0)
	case dialect.StringParameter:
		return string(spelling.AppendString(nil, p.Str()))
	case dialect.KeywordParameter:
		return string(spelling.AppendName(nil, p.KeywordOrString()))
	case dialect.SizeParameter:
		return parseSize(p)
	case dialect.ShapeParameter:
		return ParseShape(p)
	case dialect.TypeParameter:
		return p.Type().String()
	case dialect.AttributeParameter:
		return p.Attribute().String()
	case dialect.ListParameter:
		return d.list(p, syntax.Item, qualified)
	case dialect.ArrayParameter:
		var items []string
		p.List("[", "]", func() { items = append(items, d.parameter(p, syntax.Item, qualified)) })
		return "[" + strings.Join(items, ", ") + "]"
	case dialect.EnumParameter:
		return casesText(syntax.Enum, ParseCases(p, syntax.Enum, d.Class))
	default:
		return d.nestedParameter(p, syntax, qualified)
	}
}

// list reads items up to a comma that no item follows, which belongs to the enclosing format.
func (d *definitionSyntax) list(p *parser.Parser, item *dialect.ParameterSyntax, qualified bool) string {
	items := []string{d.parameter(p, item, qualified)}
	for p.At(",") {
		comma := p.Offset()
		p.Next()
		if !d.atParameter(p, item) {
			p.Reset(comma)
			break
		}
		items = append(items, d.parameter(p, item, qualified))
	}
	return strings.Join(items, ", ")
}

func (d *definitionSyntax) nestedParameter(p *parser.Parser, syntax *dialect.ParameterSyntax, qualified bool) string {
	nested := d.nestedSyntax(syntax)
	var value interface {
		Name() string
		Body() string
		String() string
	}
	if syntax.Kind == dialect.DialectAttrParameter {
		value = nested.strippedAttr(p, syntax.Name)
	} else {
		value = nested.strippedType(p, syntax.Name)
	}
	owner, _, _ := strings.Cut(syntax.Name, ".")
	isNamed := value.Name() == syntax.Name || value.Name() == owner
	if text := strippedText(syntax.Name, value.Name(), value.Body()); isNamed && !qualified && text != "" && nested.canStrip(text) {
		return text
	}
	return value.String()
}

// parseInteger reads an integer of 64 bits, signed or not.
func parseInteger(p *parser.Parser) string {
	if p.At("-") {
		return strconv.FormatInt(p.Int(), 10)
	}
	return strconv.FormatUint(uint64(p.Int()), 10)
}

func parseSize(p *parser.Parser) string {
	if p.Accept("?") {
		return "?"
	}
	return parseInteger(p)
}

// ParseShape reads sizes such as `4x?x8`, and gives their canonical text. It leaves an x that no size follows.
func ParseShape(p *parser.Parser) string {
	var sizes []string
	for {
		if strings.HasPrefix(p.Token(), "0x") {
			p.Reset(p.Offset() + 1)
			sizes = append(sizes, "0")
		} else {
			sizes = append(sizes, parseSize(p))
		}
		cross := p.Offset()
		if !strings.HasPrefix(p.Token(), "x") {
			return strings.Join(sizes, "x")
		}
		p.Reset(cross + 1)
		if p.Kind() != parser.Integer && !p.At("?") {
			p.Reset(cross)
			return strings.Join(sizes, "x")
		}
	}
}
