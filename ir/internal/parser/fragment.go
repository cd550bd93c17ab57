package parser

import (
	"context"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
)

// Fragments reads short texts of ops into an existing module. After an error it must not be used again.
type Fragments struct{ parser *Parser }

// NewFragments makes a reader for a module.
func NewFragments(ctx context.Context, m *ir.Module, options Options) *Fragments {
	return &Fragments{&Parser{
		Module: m, Dialects: options.Dialects, ctx: ctx, syntax: options.Syntax, symbols: newSymbols(),
		kinds: map[string]*opKind{}, defaultDialect: "builtin", index: m.IndexType(), none: m.NoneType(),
	}}
}

// Parse gives the ops of a text, in a detached block. They may use the values in outer and branch to the blocks, by those names.
// They have no place in the module's source.
func (f *Fragments) Parse(name, text string, outer map[string]*ir.Value, blocks map[string]*ir.Block) (*ir.Block, error) {
	p := f.parser
	block := p.Module.NewBlock()
	firstOp := p.Module.NumOps()
	for label, v := range outer {
		p.values.Cell(label).Value = v
	}
	failed := p.attempt(func() {
		p.lexer = lexer{text: text}
		p.Reset(0)
		scope := p.openRegion()
		p.region.blocks = blocks
		for p.kind != EOF {
			p.Operation(block)
		}
		p.checkForwardValues()
		p.closeRegion(scope)
		p.resolveLocations()
	})
	if failed != nil {
		return nil, failed.diagnostic(diag.NewSource(name, text))
	}
	p.replacePlaceholders()
	p.unresolved = nil
	p.hints = 0
	for label := range outer {
		p.values.Cell(label).Value = nil
	}
	for id := firstOp; id < p.Module.NumOps(); id++ {
		op := p.Module.Op(uint32(id))
		op.Offset = ir.NoOffset
		op.End = 0
	}
	return block, nil
}
