package lower

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// lowerControl builds an op with regions: it stores what the op carries in, runs
// the regions, and loads the results.
func (r *rewriter) lowerControl(op *ir.Operation, decided *opPlan) {
	r.storeOperands(op, decided.stores)
	regions := op.Regions()
	inlineArm := func(arm int) { r.inline(regions[arm].Entry()) }
	switch decided.form {
	case "selection":
		r.ifElse(r.use(op.Operands()[0]), 1+len(regions[1].Blocks()), inlineArm)
	case "switch":
		r.switchOn(r.use(op.Operands()[0]), op.Attr("cases").Ints(), inlineArm)
	case "counted loop":
		r.countedLoop(op, decided, 0)
	case "loop":
		r.loop(func() *ir.Value {
			condition := regions[0].Entry().Last().Operands()[0]
			inlineArm(0)
			return r.use(condition)
		}, func() { inlineArm(1) }, nil)
	case "inline":
		r.inlineRegion(regions[0])
	}
	r.loadAll(op.Results())
}

// inline appends a block's ops, after loading its arguments.
func (r *rewriter) inline(block *ir.Block) {
	r.loadAll(block.Arguments())
	r.lowerOps(block)
}

// countedLoop builds the loops from one dimension inwards.
func (r *rewriter) countedLoop(op *ir.Operation, decided *opPlan, dimension int) {
	c := decided.counters[dimension]
	if c == nil {
		body := op.Regions()[0].Entry()
		r.loadAll(body.Arguments()[dimension:])
		r.lowerOps(body)
		return
	}
	operands := op.Operands()
	pointer := r.pointerTo(c.value)
	r.store(pointer, r.use(operands[c.first]))
	limit, step := r.use(operands[c.limit]), r.use(operands[c.step])
	var current *ir.Value
	r.loop(func() *ir.Value {
		current = r.loadValue(c.value)
		return r.expandOne(decided.formula, r.boolType(), current, limit)
	}, func() {
		r.define(c.value, current)
		r.countedLoop(op, decided, dimension+1)
	}, func() {
		r.store(pointer, r.expandOne(c.next, current.Type(), current, limit, step))
	})
}

// lowerTerminator builds what a terminator does with its operands. Where control goes
// next is built by its parent.
func (r *rewriter) lowerTerminator(op *ir.Operation) {
	if len(op.Successors()) > 0 {
		return
	}
	for i, reduction := range op.Regions() {
		combine := reduction.Entry()
		r.defineAll(combine.Arguments(), []*ir.Value{r.loadValue(op.Parent().Results()[i]), r.use(op.Operands()[i])})
		r.lowerOps(combine)
	}
	r.storeOperands(op, r.of(op).stores)
}

// finished is the number of the next block once a region has been left.
const finished = -1

// inlineRegion appends a region whose entry block's arguments are defined. Several
// blocks become a loop around a switch on the number of the block to run.
func (r *rewriter) inlineRegion(region *ir.Region) {
	if len(region.Blocks()) == 1 {
		r.lowerOps(region.Entry())
		return
	}
	blocks := slices.DeleteFunc(slices.Clone(region.Blocks()), func(b *ir.Block) bool { return !r.dispatched[b] })
	var cases []int64
	for _, block := range blocks[1:] {
		cases = append(cases, int64(block.Index()))
	}
	word := r.wordType()
	next := r.newVariable(word)
	r.store(next, r.integer(word, 0))
	var current *ir.Value
	r.loop(func() *ir.Value {
		current = r.compute("Load", word, next)
		return r.compute("INotEqual", r.boolType(), current, r.integer(word, finished))
	}, func() {
		r.switchOn(current, cases, func(arm int) {
			if arm > 0 {
				r.loadAll(blocks[arm].Arguments())
			}
			r.lowerOps(blocks[arm])
			r.chooseBlock(blocks[arm].Last(), next)
		})
	}, nil)
}

// chooseBlock stores the number of the block that follows a terminator, and that block's arguments.
func (r *rewriter) chooseBlock(last *ir.Operation, next *ir.Value) {
	follow := func(edge int) {
		r.storeOperands(last, r.of(last).edgeStores[edge])
		r.store(next, r.integer(r.wordType(), int64(last.Successors()[edge].Index())))
	}
	switch edges := len(last.Successors()); {
	case edges == 0:
		r.store(next, r.integer(r.wordType(), finished))
	case edges == 1:
		follow(0)
	case last.Attr("case_values") == nil:
		r.ifElse(r.use(last.Operands()[0]), edges, follow)
	default:
		cases, _ := last.Attr("case_values").DenseInts()
		r.switchOn(r.use(last.Operands()[0]), slices.Repeat(cases, (edges-1)/len(cases)), follow)
	}
}
