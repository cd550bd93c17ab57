package spirv

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// The spec has the formats of the other types.
func bodySyntax(name string, _ *dialect.Registry) parser.BodyFunc {
	switch name {
	case "!spirv.struct":
		return parseStruct
	case "!spirv.arm.tensor":
		return parseTensor
	}
	return nil
}

// <[name,] (type [offset, Decoration=1], ...) [, Decoration]>, or <name> inside itself
func parseStruct(p *parser.Parser) string {
	p.Expect("<")
	var parts []string
	if p.Kind() == parser.Keyword {
		parts = append(parts, p.Keyword())
		if p.Accept(">") {
			return "<" + parts[0] + ">"
		}
		p.Expect(",")
	}
	var members []string
	p.List("(", ")", func() {
		member := p.Type().String()
		var decorations []string
		p.OptionalList("[", "]", func() { decorations = append(decorations, parseDecoration(p)) })
		if len(decorations) > 0 {
			member += " [" + strings.Join(decorations, ", ") + "]"
		}
		members = append(members, member)
	})
	parts = append(parts, "("+strings.Join(members, ", ")+")")
	for p.Accept(",") {
		parts = append(parts, parseDecoration(p))
	}
	p.Expect(">")
	return "<" + strings.Join(parts, ", ") + ">"
}

// parseDecoration reads an offset, `Name` or `Name=value`.
func parseDecoration(p *parser.Parser) string {
	if p.AtInt() {
		return strconv.FormatInt(p.Int(), 10)
	}
	name := p.Keyword()
	if p.Accept("=") {
		return name + "=" + string(p.Attribute().AppendShort(nil))
	}
	return name
}

// <2x?xtype> or <*xtype>
func parseTensor(p *parser.Parser) string {
	p.Expect("<")
	text := "<"
	if p.Accept("*") {
		p.Cross()
		text += "*x"
	}
	for _, size := range p.Dimensions() {
		if size < 0 {
			text += "?x"
		} else {
			text += strconv.FormatInt(size, 10) + "x"
		}
	}
	text += p.Type().String()
	p.Expect(">")
	return text + ">"
}
