package functions

import (
	"golang.org/x/exp/constraints"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// The on… adapters give a function its first argument, and no value if that is not in the module.

func onOp(f func(call, *ir.Operation) (facts.Value, bool)) function {
	return func(c call) (facts.Value, bool) { return apply(c, c.index.Op(c.arg(0)), f) }
}

func onBlock(f func(call, *ir.Block) (facts.Value, bool)) function {
	return func(c call) (facts.Value, bool) { return apply(c, c.index.Block(c.arg(0)), f) }
}

func onValue(f func(call, *ir.Value) (facts.Value, bool)) function {
	return func(c call) (facts.Value, bool) { return apply(c, c.index.Value(c.arg(0)), f) }
}

func onType(f func(call, *ir.Type) (facts.Value, bool)) function {
	return func(c call) (facts.Value, bool) { return apply(c, c.typ(0), f) }
}

func onAttr(f func(call, *ir.Attribute) (facts.Value, bool)) function {
	return func(c call) (facts.Value, bool) { return apply(c, c.attr(0), f) }
}

func apply[T any](c call, subject *T, f func(call, *T) (facts.Value, bool)) (facts.Value, bool) {
	if subject == nil {
		return 0, false
	}
	return f(c, subject)
}

func (c call) int(i int) int64 { return int64(c.arg(i)) }

func (c call) text(i int) string {
	if c.arg(i) >= facts.Value(c.Database.Symbols.Len()) {
		return ""
	}
	return c.Database.Symbols.Text(c.arg(i))
}

func nth[T any](all []T, index facts.Value) (found T, ok bool) {
	if index >= facts.Value(len(all)) {
		return found, false
	}
	return all[index], true
}

func number[T constraints.Integer](n T) (facts.Value, bool) { return facts.Value(n), true }

func truth(holds bool) (facts.Value, bool) {
	if holds {
		return 1, true
	}
	return 0, true
}

// The …ID functions have no value for nil.

func typeID(t *ir.Type) (facts.Value, bool) {
	if t == nil {
		return 0, false
	}
	return facts.Value(t.ID()), true
}

func attrID(a *ir.Attribute) (facts.Value, bool) {
	if a == nil {
		return 0, false
	}
	return facts.Value(a.ID()), true
}

func (c call) opID(op *ir.Operation) (facts.Value, bool) {
	if op == nil {
		return 0, false
	}
	return c.index.OpID(op), true
}

func (c call) blockID(b *ir.Block) (facts.Value, bool) {
	if b == nil {
		return 0, false
	}
	return c.index.BlockID(b), true
}

func (c call) nthValue(values []*ir.Value, index facts.Value) (facts.Value, bool) {
	v, ok := nth(values, index)
	if !ok {
		return 0, false
	}
	return c.index.ValueID(v), true
}
