package parser

import (
	"strings"

	"github.com/affinity/affinity/ir"
)

// acceptStructuredAttr reads what follows a name such as `#sdy.mesh`, or `#sdy` in
// `#sdy<manual_axes{...}>`, if the attribute has an AttrFunc. Otherwise it reads nothing.
func (p *Parser) acceptStructuredAttr(name string, hasBody bool) *ir.Attribute {
	name, isAttr := strings.CutPrefix(name, "#")
	if !isAttr || !hasBody {
		return nil
	}
	if parse := p.syntax.Attr(name); parse != nil {
		return p.structuredAttr(parse)
	}
	if strings.Contains(name, ".") {
		return nil
	}
	mnemonic := p.peek()
	parse := p.syntax.Attr(name + "." + mnemonic.Token())
	if parse == nil {
		return nil
	}
	p.Reset(mnemonic.end)
	a := p.structuredAttr(parse)
	p.Expect(">")
	return a
}

func (p *Parser) structuredAttr(parse AttrFunc) *ir.Attribute {
	op := p.current
	p.current = nil // errors in here are not the op's
	defer func() { p.current = op }()
	return parse(p)
}

// IntList reads `[1, 2]`.
func (p *Parser) IntList() []int64 {
	var values []int64
	p.List("[", "]", func() { values = append(values, p.Int()) })
	return values
}

// FunctionalType reads `(inputs) -> results`.
func (p *Parser) FunctionalType() *ir.Type {
	offset := p.start
	t := p.Type()
	if t.Kind() != ir.FunctionType {
		p.Errorf(offset, "invalid kind of type specified: expected builtin.function, but found '%s'", t)
	}
	return t
}
