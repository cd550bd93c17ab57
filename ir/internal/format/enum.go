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

// ParseCases reads a case, or several of a bit enum. Class is what MLIR's diagnostics call the enum, or "".
func ParseCases(p *parser.Parser, enum *dialect.Enum, class string) uint64 {
	separator := strings.TrimSpace(enum.Separator)
	offset := p.Offset()
	var all uint64
	for more := true; more; more = separator != "" && p.Accept(separator) {
		value, ok := enum.Value(p.KeywordOrString())
		if !ok {
			p.Errorf(offset, "expected %s to be one of: %s", cmp.Or(class, enum.Name), caseNames(enum))
		}
		all |= value
	}
	return all
}

// casesText spells a value as the parameter of an attribute or a type.
func casesText(enum *dialect.Enum, value uint64) string {
	text, _ := enum.Text(value)
	if enum.Separator == "" && !IsKeyword(text) {
		return `"` + text + `"`
	}
	return text
}

// atCase reports whether a case of the enum is next.
func atCase(p *parser.Parser, enum *dialect.Enum) bool {
	_, isCase := enum.Value(p.Token())
	return isCase && p.Kind() == parser.Keyword || p.Kind() == parser.String
}
