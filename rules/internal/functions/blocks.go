package functions

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
)

var blockFunctions = map[string]function{
	"region_count":    onOp(func(_ call, op *ir.Operation) (facts.Value, bool) { return number(len(op.Regions())) }),
	"successor_count": onOp(func(_ call, op *ir.Operation) (facts.Value, bool) { return number(len(op.Successors())) }),
	"block_of":        onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.blockID(op.Block()) }),
	"enclosing": onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		return c.opID(enclosing(op, c.index.Region(c.arg(1))))
	}),
	"is_within": onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		return truth(enclosing(op, c.index.Region(c.arg(1))) != nil)
	}),
	"following": onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.opID(op.Next()) }),
	"last_inside": onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		for inner := op; inner != nil; inner = lastChild(inner) {
			op = inner
		}
		return c.opID(op)
	}),

	"block_count": onRegion(func(_ call, r *ir.Region) (facts.Value, bool) { return number(len(r.Blocks())) }),
	"entry_block": onRegion(func(c call, r *ir.Region) (facts.Value, bool) { return c.blockID(r.Entry()) }),
	"block_at": onRegion(func(c call, r *ir.Region) (facts.Value, bool) {
		block, _ := nth(r.Blocks(), c.arg(2))
		return c.blockID(block)
	}),
	"region_is": onRegion(func(c call, r *ir.Region) (facts.Value, bool) { return truth(satisfy.Region(c.text(2), r)) }),

	"block_owner":    onBlock(func(c call, b *ir.Block) (facts.Value, bool) { return c.opID(b.Parent()) }),
	"block_index":    onBlock(func(_ call, b *ir.Block) (facts.Value, bool) { return number(b.Index()) }),
	"region_index":   onBlock(func(_ call, b *ir.Block) (facts.Value, bool) { return number(b.Region().Index()) }),
	"region_of":      onBlock(func(c call, b *ir.Block) (facts.Value, bool) { return c.index.RegionID(b.Region()), true }),
	"is_empty":       onBlock(func(_ call, b *ir.Block) (facts.Value, bool) { return truth(b.Last() == nil) }),
	"last_op":        onBlock(func(c call, b *ir.Block) (facts.Value, bool) { return c.opID(b.Last()) }),
	"argument_types": onBlock(func(c call, b *ir.Block) (facts.Value, bool) { return c.packTypesOf(b.Arguments()) }),
	"argument_at":    onBlock(func(c call, b *ir.Block) (facts.Value, bool) { return c.nthValue(b.Arguments(), c.arg(1)) }),
	"op_count": onBlock(func(_ call, b *ir.Block) (n facts.Value, _ bool) {
		for range b.Ops() {
			n++
		}
		return n, true
	}),
	"op_at": onBlock(func(c call, b *ir.Block) (facts.Value, bool) {
		op := b.First()
		for n := c.arg(1); n > 0 && op != nil; n-- {
			op = op.Next()
		}
		return c.opID(op)
	}),

	"value_type":  func(c call) (facts.Value, bool) { return typeID(c.index.ValueType(c.arg(0))) },
	"use_count":   onValue(func(_ call, v *ir.Value) (facts.Value, bool) { return number(v.NumUses()) }),
	"is_argument": onValue(func(_ call, v *ir.Value) (facts.Value, bool) { return truth(v.Op() == nil) }),
	"defining_op": onValue(func(c call, v *ir.Value) (facts.Value, bool) { return c.opID(v.Op()) }),
	"defining_block": onValue(func(c call, v *ir.Value) (facts.Value, bool) {
		if op := v.Op(); op != nil {
			return c.blockID(op.Block())
		}
		return c.blockID(v.Block())
	}),
	"constant_of": onValue(func(c call, v *ir.Value) (facts.Value, bool) {
		if op := v.Op(); op != nil && c.hasTrait(op, "ConstantLike") {
			return attrID(op.Attr("value"))
		}
		return 0, false
	}),
}

func enclosing(op *ir.Operation, region *ir.Region) *ir.Operation {
	for ; op != nil && op.Block() != nil; op = op.Parent() {
		if op.Block().Region() == region {
			return op
		}
	}
	return nil
}

func lastChild(op *ir.Operation) *ir.Operation {
	for _, region := range slices.Backward(op.Regions()) {
		for _, block := range slices.Backward(region.Blocks()) {
			if block.Last() != nil {
				return block.Last()
			}
		}
	}
	return nil
}

// onRegion reads an op and the index of one of its regions.
func onRegion(f func(call, *ir.Region) (facts.Value, bool)) function {
	return onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		region, _ := nth(op.Regions(), c.arg(1))
		return apply(c, region, f)
	})
}
