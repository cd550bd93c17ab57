package format

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// attributeStyle is how much of an attribute its constraint lets a format leave out.
type attributeStyle uint8

const (
	plainStyle      attributeStyle = iota
	unitStyle                      // nothing, as an anchor
	untypedStyle                   // 1 for 1 : i32
	symbolNameStyle                // @a for "a"
	enumStyle                      // a case for its number
	listStyle                      // [1, 2] for array<i64: 1, 2>
	strippedStyle                  // <a> for #dialect.name<a>, and a for #dialect<name a>
)

// attributeSyntax parses and prints one attribute of an op.
type attributeSyntax struct {
	dialect.Group
	style attributeStyle
	kind  *constraint.Expr // what any value must be, or nil
	text  string           // the type that is left out, or the dialect attribute's name
	enum  *dialect.Enum
	// definition is set for a dialect attribute that has a format.
	definition *definitionSyntax

	fixed       *ir.Type
	last        *ir.Attribute // that isStated saw
	lastDefault bool
}

var attributeKinds = []string{
	"unit", "bool", "string", "symbol_name", "symbol", "flat_symbol", "int", "real", "type", "typed", "array",
	"dense_array", "dense", "elements", "dictionary", "affine_map", "integer_set", "location",
}

func newAttributeSyntax(defined definitions, group dialect.Group) *attributeSyntax {
	a := &attributeSyntax{Group: group, enum: group.Constraint.Enum}
	e := satisfy.Expr(group.Constraint.Expr)
	first := e.Conjuncts()[0]
	if first.Kind == constraint.Word && slices.Contains(attributeKinds, first.Name) {
		a.kind = &constraint.Expr{Name: first.Name}
	}
	if len(first.Args) == 1 {
		a.text = fixedType(first.Args[0])
	}
	switch {
	case a.enum != nil:
		a.style = enumStyle
		a.kind = e
	case first.Kind == constraint.DialectAttr:
		a.style = strippedStyle
		a.kind = first
		a.text = first.Name
		a.definition = defined.find('#', first.Name)
	case first.Is("unit"), e.Kind == constraint.Either && e.Args[0].Is("unit"):
		a.style = unitStyle
	case first.Is("symbol_name"):
		a.style = symbolNameStyle
	case first.Is("string"):
		a.style = untypedStyle
		a.text = "none"
	case first.Is("dense_array") && a.text != "":
		a.style = listStyle
		a.kind = first
	case (first.Is("int") || first.Is("real")) && a.text != "":
		a.style = untypedStyle
	}
	return a
}

// styleOf gives the style at one use: qualified(…) asks for the attribute in full.
func (a *attributeSyntax) styleOf(use *element) attributeStyle {
	if use.qualified && a.style >= listStyle {
		return plainStyle
	}
	return a.style
}

func (a *attributeSyntax) fixedType(p *parser.Parser) *ir.Type {
	if a.fixed == nil {
		a.fixed = p.TypeOf(a.text)
	}
	return a.fixed
}

// isNext reports whether the attribute, which starts an optional group, is there.
func (a *attributeSyntax) isNext(p *parser.Parser, use *element) bool {
	style := a.styleOf(use)
	switch {
	case startsGenericOp(p):
		return false
	case style == enumStyle:
		return atCase(p, a.enum)
	case style == symbolNameStyle:
		return p.Kind() == parser.SymbolName
	case p.Kind() == parser.HashName:
		return true
	case style == strippedStyle:
		return a.definition.isNext(p)
	case style == listStyle:
		return p.At("[")
	case a.kind == nil:
		return p.AtAttribute()
	}
	// Only what can start this kind of attribute: the rest belongs to what follows.
	switch a.kind.Name {
	case "int", "real", "bool":
		return p.AtInt() || p.Kind() == parser.Float || p.At("true") || p.At("false")
	case "string":
		return p.Kind() == parser.String
	case "symbol", "flat_symbol":
		return p.Kind() == parser.SymbolName
	case "array":
		return p.At("[")
	case "dictionary":
		return p.At("{")
	case "type":
		return p.AtType()
	default:
		return a.kind.Kind == constraint.Word && !p.At("{") && p.AtAttribute()
	}
}

// startsGenericOp tells the name of the next op from a string that ends this one.
func startsGenericOp(p *parser.Parser) bool {
	if p.Kind() != parser.String {
		return false
	}
	text := p.Module.Source.Text
	offset := p.Offset()
	return strings.HasPrefix(text[offset+len(p.Token()):], "(") && strings.HasSuffix(strings.TrimRight(text[:offset], " \t"), "\n")
}

func (a *attributeSyntax) parse(p *parser.Parser, use *element) *ir.Attribute {
	offset := p.Offset()
	var value *ir.Attribute
	switch style := a.styleOf(use); {
	case style == symbolNameStyle:
		return p.Module.StringAttr(p.Symbol())
	case style == enumStyle:
		return p.Module.IntegerAttr(a.fixedType(p), int64(parseEnum(p, a.enum, a.Name)))
	case style == untypedStyle && p.Kind() == parser.String:
		value = p.Module.StringAttr(p.Str())
	case style == untypedStyle:
		value = p.AttributeOfType(a.fixedType(p))
	case style == listStyle && p.Kind() != parser.HashName:
		return parseList(p, a.fixedType(p))
	case style == strippedStyle:
		value = a.definition.strippedAttr(p, a.text)
	default:
		value = p.Attribute()
	}
	if a.kind != nil && !satisfy.AttributeExpr(a.kind, value) {
		p.Errorf(offset, "invalid kind of attribute specified")
	}
	return value
}

func parseList(p *parser.Parser, element *ir.Type) *ir.Attribute {
	var ints []int64
	var floats []*ir.Attribute
	p.List("[", "]", func() {
		switch {
		case element.Kind() == ir.FloatType:
			floats = append(floats, p.AttributeOfType(element))
		case p.At("true") || p.At("false"):
			ints = append(ints, p.Attribute().Int())
		default:
			offset := p.Offset()
			value := p.Int()
			if width := element.Width(); width < 64 && (value >= 1<<width || value < -1<<max(width-1, 0)) {
				p.Errorf(offset, "integer value too large")
			}
			ints = append(ints, value)
		}
	})
	if element.Kind() == ir.FloatType {
		return p.Module.DenseArrayAttrOf(element, floats)
	}
	return p.Module.DenseArrayAttr(element, ints)
}

func (a *attributeSyntax) print(p *printer.Printer, use *element, value *ir.Attribute) {
	p.Require(a.kind == nil || satisfy.AttributeExpr(a.kind, value))
	switch a.styleOf(use) {
	case symbolNameStyle:
		p.Symbol(value.Str())
	case enumStyle:
		printEnum(p, a.enum, uint64(value.Int()))
	case untypedStyle:
		if t := value.Type(); t != nil && t != a.fixed {
			p.Require(t.String() == a.text)
			a.fixed = t
		}
		p.AttrValue(value)
	case listStyle:
		_, list, _ := strings.Cut(value.String(), ": ")
		p.Text("[" + strings.TrimSuffix(list, ">") + "]")
	case strippedStyle:
		if text := strippedText(a.text, value.Name(), value.Body()); text != "" && value.Type() == nil {
			p.Require(value.Name() == a.text || a.definition.canStrip(text))
			p.Text(text)
		} else {
			p.Attr(value)
		}
	case plainStyle, unitStyle:
		p.Attr(value)
	}
}

// isStated reports whether a value is there, and is not one that the parser would fill in.
func (a *attributeSyntax) isStated(value *ir.Attribute) bool {
	if value == nil || a.Default == "" || a.Arity == dialect.Optional {
		return value != nil
	}
	if value != a.last {
		a.last = value
		a.lastDefault = value.String() == a.Default
	}
	return !a.lastDefault
}
