package parser

import (
	"context"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

// LoneAttribute reads a text that is one attribute, into an existing module.
func LoneAttribute(m *ir.Module, text string, dialects *dialect.Registry, syntax Syntax) (a *ir.Attribute, err error) {
	p := &Parser{
		Module: m, Dialects: dialects, ctx: context.Background(), syntax: syntax,
		symbols: newSymbols(), index: m.IndexType(), none: m.NoneType(),
	}
	if failed := p.attempt(func() { a = p.AttributeOf(text) }); failed != nil {
		return nil, failed.diagnostic(diag.NewSource("<attribute>", text))
	}
	return a, nil
}
