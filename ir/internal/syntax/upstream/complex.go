package upstream

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
)

// parseComplexNumber reads the body of `#complex.number<:f64 1.0, -2.0>`.
func parseComplexNumber(p *parser.Parser) string {
	p.Expect("<")
	offset := p.Offset()
	part := p.ColonType()
	if part.Kind() != ir.FloatType {
		p.Failf(offset, "element type of the complex attribute must be float like type")
	}
	number := func() string {
		if p.Kind() != parser.Float && !p.AtInt() {
			p.Failf(p.Offset(), "expected floating point literal")
		}
		written := p.AttributeOfType(p.Module.FloatType("f64"))
		value := p.Module.FloatAttr(part, written.Float()).AppendValue(nil)
		if strings.HasPrefix(string(value), "0x") { // bits are read as those of an f64
			value = written.AppendValue(nil)
		}
		return string(value)
	}
	re := number()
	p.Expect(",")
	im := number()
	p.Expect(">")
	p.ImplyType(p.Module.ComplexType(part))
	return "<:" + part.String() + " " + re + ", " + im + ">"
}
