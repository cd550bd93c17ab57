package patch

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// Differences gives the ops of a that b does not have alike. There are none if the two are the same but for names and locations.
func Differences(a, b *ir.Module) []*ir.Operation {
	c := comparison{
		values: make([]*ir.Value, a.NumValues()), types: make([]*ir.Type, a.NumTypes()), attrs: make([]*ir.Attribute, a.NumAttributes()),
	}
	c.op(a.Top, b.Top)
	if c.different != nil {
		return c.different // their values may have no partners
	}
	for _, pair := range c.pairs {
		if !slices.EqualFunc(pair[0].Operands(), pair[1].Operands(), func(v, w *ir.Value) bool { return c.values[v.ID()] == w }) {
			c.different = append(c.different, pair[0])
		}
	}
	return c.different
}

// comparison has, by the ids of one module, what each part is in the other.
type comparison struct {
	values []*ir.Value
	types  []*ir.Type
	attrs  []*ir.Attribute
	// pairs are the ops whose operands are compared last, since a use may come before its definition.
	pairs     [][2]*ir.Operation
	different []*ir.Operation
}

func (c *comparison) op(a, b *ir.Operation) {
	sameBlock := func(x, y *ir.Block) bool { return x.Index() == y.Index() }
	if a.Name() == b.Name() && c.define(a.Results(), b.Results(), a) &&
		slices.EqualFunc(a.Properties(), b.Properties(), c.sameEntry) && slices.EqualFunc(a.Attrs(), b.Attrs(), c.sameEntry) &&
		slices.EqualFunc(a.Successors(), b.Successors(), sameBlock) && slices.EqualFunc(a.Regions(), b.Regions(), c.region) {
		c.pairs = append(c.pairs, [2]*ir.Operation{a, b})
	} else {
		c.different = append(c.different, a)
	}
}

// region and block compare the ops inside, and report whether there are as many, with the same arguments.
func (c *comparison) region(a, b *ir.Region) bool {
	return slices.EqualFunc(a.Blocks(), b.Blocks(), c.block)
}

func (c *comparison) block(a, b *ir.Block) bool {
	if !c.define(a.Arguments(), b.Arguments(), a.Parent()) {
		return false
	}
	x := a.First()
	y := b.First()
	for ; x != nil && y != nil; x, y = x.Next(), y.Next() {
		c.op(x, y)
	}
	return x == nil && y == nil
}

// define pairs the values of an op. The types that an inexact op gives are guessed from their uses, so they may differ.
func (c *comparison) define(a, b []*ir.Value, owner *ir.Operation) bool {
	return slices.EqualFunc(a, b, func(v, w *ir.Value) bool {
		c.values[v.ID()] = w
		return owner.Inexact() || c.sameType(v.Type(), w.Type())
	})
}

func (c *comparison) sameType(a, b *ir.Type) bool {
	if c.types[a.ID()] == nil && a.String() == b.String() {
		c.types[a.ID()] = b
	}
	return c.types[a.ID()] == b
}

func (c *comparison) sameEntry(a, b ir.NamedAttr) bool {
	x, y := a.Value, b.Value
	if c.attrs[x.ID()] == nil && c.sameAttr(x, y) {
		c.attrs[x.ID()] = y
	}
	return a.Name == b.Name && c.attrs[x.ID()] == y
}

func (c *comparison) sameAttr(a, b *ir.Attribute) bool {
	if a.Kind() == ir.DenseElementsAttr && b.Kind() == ir.DenseElementsAttr { // their text is too long to copy
		return a.Body() == b.Body() && c.sameType(a.Type(), b.Type())
	}
	return a.String() == b.String()
}
