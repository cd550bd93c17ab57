package format

import (
	"math/bits"
	"strings"

	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// ParseEnum reads a case as a keyword, or any value of the enum as a string.
func ParseEnum(p *parser.Parser, enum *dialect.Enum) uint64 { return parseEnum(p, enum, enum.Name) }

func parseEnum(p *parser.Parser, enum *dialect.Enum, attribute string) uint64 {
	offset := p.Offset()
	if p.Kind() == parser.String {
		text := p.Str()
		value, ok := enum.Value(text)
		if !ok {
			p.Errorf(offset, "invalid %s attribute specification: %q", attribute, text)
		}
		return value
	}
	value, ok := enum.Value(p.Token())
	if !ok {
		p.Errorf(offset, "expected string or keyword containing one of the following enum values for attribute '%s' [%s]",
			attribute, caseNames(enum))
	}
	p.Next()
	return value
}

// PrintEnum writes what ParseEnum reads. Of a bit enum, only a single bit is a keyword.
func PrintEnum(p *printer.Printer, enum *dialect.Enum, value uint64) {
	text, ok := enum.Text(value)
	p.Require(ok)
	if enum.Separator != "" && bits.OnesCount64(value) != 1 {
		p.Quoted(text)
	} else {
		p.KeywordOrString(text)
	}
}

func caseNames(enum *dialect.Enum) string {
	names := make([]string, len(enum.Cases))
	for i, c := range enum.Cases {
		names[i] = c.Name
	}
	return strings.Join(names, ", ")
}

// parseCases reads the parameter of an enum attribute, and gives its canonical text.
func parseCases(p *parser.Parser, enum *dialect.Enum) string {
	separator := strings.TrimSpace(enum.Separator)
	var all uint64
	for more := true; more; more = separator != "" && p.Accept(separator) {
		offset := p.Offset()
		value, ok := enum.Value(p.KeywordOrString())
		if !ok {
			p.Errorf(offset, "expected %s to be one of: %s", enum.Name, caseNames(enum))
		}
		all |= value
	}
	text, _ := enum.Text(all)
	if separator == "" && !isKeyword(text) {
		return `"` + text + `"`
	}
	return text
}

// enumBody gives the parser of an enum attribute, such as "#arith.fastmath".
func enumBody(name string, dialects *dialect.Registry) parser.BodyFunc {
	definition := dialects.Attr(name[1:])
	if name[0] != '#' || definition == nil || definition.Enum == nil || definition.Bare {
		return nil
	}
	return func(p *parser.Parser) string {
		p.Expect("<")
		text := parseCases(p, definition.Enum)
		p.Expect(">")
		return "<" + text + ">"
	}
}
