package parser

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
)

// mayBeSame reports whether two texts may spell one type. Where only a dialect's C++ can read the body of
// its type or attribute, spacing and default values may differ, and the parser cannot tell.
func (p *Parser) mayBeSame(a, b *ir.Type) bool {
	switch {
	case a == b:
		return true
	case a.Kind() != b.Kind() || a.Name() != b.Name():
		return false
	case a.Kind() == ir.DialectType:
		return p.isKeptAsWritten("!" + a.Name())
	}
	sameShape := a.IsShaped() && a.HasRank() == b.HasRank() && slices.Equal(a.Shape(), b.Shape()) && slices.Equal(a.Scalable(), b.Scalable())
	return sameShape && p.mayBeSame(a.Element(), b.Element()) && p.mayBeSameAttr(a.Encoding(), b.Encoding()) &&
		p.mayBeSameAttr(a.Layout(), b.Layout()) && p.mayBeSameAttr(a.MemorySpace(), b.MemorySpace())
}

func (p *Parser) mayBeSameAttr(a, b *ir.Attribute) bool {
	return a == b || a.Kind() == ir.DialectAttr && b.Kind() == ir.DialectAttr && a.Name() == b.Name() && p.isKeptAsWritten("#"+a.Name())
}

// isKeptAsWritten reports whether a name with its sigil is of an imported dialect, and has no syntax that we can run.
func (p *Parser) isKeptAsWritten(name string) bool {
	prefix, _, _ := strings.Cut(name[1:], ".")
	return p.isImported(prefix) && p.syntax.Body(name) == nil
}

// isImported reports whether a dialect's spec is one that a user has imported, and so may lack ops and syntax.
func (p *Parser) isImported(name string) bool {
	owner := p.Dialects.Dialect(name)
	return owner != nil && owner.IsPartial() && slices.Contains(p.Dialects.Loaded(), owner)
}
