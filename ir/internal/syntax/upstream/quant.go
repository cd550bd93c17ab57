package upstream

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir/internal/parser"
)

// parseQuantized reads the body of a quantized type, such as `<i8<-127:127>:f32:1, {0.5:2, 2.0}>`, and
// spells it as MLIR does: scales in full, and without a zero point of 0 or a range that is the whole storage's.
func parseQuantized(p *parser.Parser) string {
	p.Expect("<")
	text := "<" + parseStorage(p)
	if p.Accept(":") {
		text += ":" + p.Type().String()
	}
	if p.Accept(":") {
		text += ":" + parseQuantizedAxes(p)
	}
	if p.Accept(",") {
		text += ", " + parseScales(p)
	}
	p.Expect(">")
	return text + ">"
}

func parseStorage(p *parser.Parser) string {
	storage := p.Keyword()
	if strings.HasPrefix(storage, "ui") || strings.HasPrefix(storage, "si") {
		storage = strings.TrimPrefix(strings.Replace(storage, "ui", "u", 1), "s")
	}
	if !p.Accept("<") {
		return storage
	}
	least := p.Int()
	p.Expect(":")
	most := p.Int()
	p.Expect(">")
	if width, err := strconv.Atoi(storage[1:]); err == nil && width > 0 && width < 63 {
		whole := least == 0 && storage[0] == 'u' || least == -1<<(width-1) && storage[0] == 'i'
		if whole && most-least == 1<<width-1 {
			return storage
		}
	}
	return fmt.Sprintf("%s<%d:%d>", storage, least, most)
}

// parseQuantizedAxes reads an axis, or `{axis:block, ...}`.
func parseQuantizedAxes(p *parser.Parser) string {
	if !p.At("{") {
		return strconv.FormatInt(p.Int(), 10)
	}
	var blocks []string
	p.List("{", "}", func() {
		axis := p.Int()
		p.Expect(":")
		blocks = append(blocks, fmt.Sprintf("%d:%d", axis, p.Int()))
	})
	return "{" + strings.Join(blocks, ",") + "}"
}

// parseScales reads `scale[:zero_point]`, or nested lists of them in braces.
func parseScales(p *parser.Parser) string {
	if p.At("{") {
		var items []string
		p.Nested(func() { p.List("{", "}", func() { items = append(items, parseScales(p)) }) })
		return "{" + strings.Join(items, ",") + "}"
	}
	text := string(p.AttributeOfType(p.Module.FloatType("f64")).AppendValue(nil))
	if p.Accept(":") {
		if zero := p.Int(); zero != 0 {
			text += ":" + strconv.FormatInt(zero, 10)
		}
	}
	return text
}
