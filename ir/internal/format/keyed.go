package format

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// keyedAttributes reads what releases of MLIR after 22 have moved out of an op's attr-dict,
// to just before it: `offsets = [0], sizes = [2]` or `leadDimension 32 transpose`.
func (r *parsing) keyedAttributes() {
	p := r.p
	for a := r.keyAtToken(); a != nil; a = r.keyAtToken() {
		p.Next()
		value := p.Module.UnitAttr()
		if p.Accept("=") || a.style != unitStyle {
			value = a.parse(p, &element{})
		}
		r.s.Attrs = append(r.s.Attrs, ir.NamedAttr{Name: a.Name, Value: value})
		r.skipCommaBeforeKey()
	}
}

// skipCommaBeforeKey leaves any other comma to the format.
func (r *parsing) skipCommaBeforeKey() {
	r.p.Try(func() {
		r.p.Expect(",")
		if r.keyAtToken() == nil {
			r.p.Failf(r.p.Offset(), "expected the name of an attribute")
		}
	})
}

// keyAtToken gives the attribute that the current token names, unless the token may be meant otherwise.
func (r *parsing) keyAtToken() *attributeSyntax {
	if r.p.Kind() != parser.Keyword {
		return nil
	}
	word := r.p.Token()
	start, end := r.groups(dialect.Attribute)
	i := slices.IndexFunc(r.slots[start:end], func(s slot) bool { return s.Name == word && !s.bound })
	if i < 0 || r.p.MayStartOp() || r.p.AtType() {
		return nil
	}
	isLiteral := false
	walk(r.elements, func(e *element) { isLiteral = isLiteral || e.kind == literal && e.text == word })
	if isLiteral {
		return nil
	}
	return r.slots[start+i].attribute
}
