package format

import (
	"cmp"
	"math/bits"
	"strings"

	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseEnum reads a case as a keyword, or any value of the enum as a string.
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

// printEnum writes what parseEnum reads. Of a bit enum, only a single bit is a keyword.
func printEnum(p *printer.Printer, enum *dialect.Enum, value uint64) {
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

// enumAttr reads the parameter of a dialect's enum attribute.
type enumAttr struct {
	*dialect.Definition
	explanation string // MLIR's second error for a bad case, if the spec has the names for it
}

func newEnumAttr(definition *dialect.Definition) *enumAttr {
	if definition == nil || definition.Enum == nil {
		return nil
	}
	a := &enumAttr{Definition: definition}
	if a.Record != "" {
		a.explanation = "failed to parse " + a.Record + " parameter 'value' which is to be a `" + a.Class + "`"
	}
	return a
}

// parseBody reads `<cases>`, and gives its canonical text.
func (a *enumAttr) parseBody(p *parser.Parser) string {
	p.Expect("<")
	text := a.parseValue(p)
	p.Expect(">")
	return "<" + text + ">"
}

func (a *enumAttr) parseValue(p *parser.Parser) (text string) {
	if a.explanation == "" {
		return a.parseCases(p)
	}
	p.Explaining(a.explanation, func() { text = a.parseCases(p) })
	return text
}

func (a *enumAttr) parseCases(p *parser.Parser) string {
	separator := strings.TrimSpace(a.Enum.Separator)
	offset := p.Offset()
	var all uint64
	for more := true; more; more = separator != "" && p.Accept(separator) {
		value, ok := a.Enum.Value(p.KeywordOrString())
		if !ok {
			p.Errorf(offset, "expected %s to be one of: %s", cmp.Or(a.Class, a.Enum.Name), caseNames(a.Enum))
		}
		all |= value
	}
	text, _ := a.Enum.Text(all)
	if separator == "" && !isKeyword(text) {
		return `"` + text + `"`
	}
	return text
}

// enumBody gives the parser of an enum attribute, such as "#arith.fastmath".
func enumBody(name string, dialects *dialect.Registry) parser.BodyFunc {
	if a := newEnumAttr(dialects.Attr(name[1:])); name[0] == '#' && a != nil && !a.Bare {
		return a.parseBody
	}
	return nil
}
