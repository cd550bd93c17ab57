package parser

import (
	"context"
	"errors"
	"slices"

	"github.com/affinity/affinity/ir"
)

// Builder makes ops, types and attributes exactly as the parser would, for a
// reader whose input is not text. Its errors have no position.
type Builder struct{ parser *Parser }

// NewBuilder gives a builder that adds to a module.
func NewBuilder(ctx context.Context, m *ir.Module, options Options) Builder {
	return Builder{&Parser{
		Module: m, Dialects: options.Dialects, ctx: ctx, syntax: options.Syntax,
		symbols: newSymbols(), kinds: map[string]*opKind{}, index: m.IndexType(), none: m.NoneType(),
	}}
}

// Attribute reads a text that is one attribute.
func (b Builder) Attribute(text string) (a *ir.Attribute, err error) {
	err = b.run(func() { a = b.parser.AttributeOf(text) })
	return a, err
}

// Type reads a text that is one type.
func (b Builder) Type(text string) (t *ir.Type, err error) {
	err = b.run(func() { t = b.parser.TypeOf(text) })
	return t, err
}

// Op makes a detached op from the parts of its generic form. Properties is what
// that form has between angle brackets, or nil.
func (b Builder) Op(parts ir.Parts, properties *ir.Attribute) (op *ir.Operation, err error) {
	p := b.parser
	s := &State{
		Name: parts.Name, Operands: parts.Operands, ResultTypes: parts.ResultTypes,
		Attrs: slices.Clone(parts.Attrs), Successors: parts.Successors, Regions: parts.Regions,
	}
	err = b.run(func() {
		p.refreshKind(s)
		if len(s.Successors) > 0 && s.Spec != nil && !s.kind.terminator {
			p.Failf(0, "successors in non-terminator")
		}
		p.addProperties(s, properties)
		op = p.Create(s)
		op.Offset = ir.NoOffset
	})
	return op, err
}

func (b Builder) run(build func()) error {
	if failed := b.parser.attempt(build); failed != nil {
		return errors.New(failed.message)
	}
	return nil
}
