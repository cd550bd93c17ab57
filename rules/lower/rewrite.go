package lower

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// rewriter carries out a plan. It builds each op's replacement beside the op, and
// erases the originals last. It recurses as deep as regions nest, which the parser limits.
type rewriter struct {
	builder
	*plan

	values   map[*ir.Value]*ir.Value // the replacement of each value
	outer    map[*ir.Value]*ir.Value // the same in the original type, for ops that stay
	replaced []*ir.Operation

	frame
}

// frame is the variables of the current function.
type frame struct {
	entry        *ir.Block
	lastVariable *ir.Operation
	pointers     map[facts.Value]*ir.Value
}

func rewrite(module *ir.Module, decided *plan) {
	r := rewriter{
		builder: builder{module: module, source: module.Top, parsed: map[string]*ir.Attribute{}}, plan: decided,
		values: map[*ir.Value]*ir.Value{}, outer: map[*ir.Value]*ir.Value{},
	}
	if r.complete {
		original := module.Top
		module.Top = r.spirvModule(original)
		original.Erase()
		return
	}
	for op := range module.Top.Regions()[0].Entry().Ops() {
		if r.of(op).open {
			r.frame = frame{entry: op.Regions()[0].Entry()}
			r.lowerWithin(op)
		}
	}
	r.eraseReplaced()
}

// lowerWithin rewrites what an op holds, and leaves the op and its blocks as they are.
func (r *rewriter) lowerWithin(op *ir.Operation) {
	outer := r.block
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			r.block = block
			r.lowerOps(block)
		}
	}
	r.block = outer
}

// lowerOps appends each op of a block, or its replacement, to the current block.
func (r *rewriter) lowerOps(block *ir.Block) {
	outer := r.source
	for _, op := range slices.Collect(block.Ops()) {
		r.source = op
		switch decided := r.of(op); {
		case decided.form == "":
			r.block.Append(op)
			if decided.open {
				r.lowerWithin(op)
			}
		case decided.form == "constant" && r.neededOutside(op.Results()[0]):
			// Ops that stay may insist on a constant, which a cast would hide.
			r.values[op.Results()[0]] = r.lowerConstant(r.block.Append(op))
		default:
			r.lowerOp(op, decided)
			r.replaced = append(r.replaced, op)
		}
	}
	r.source = outer
}

func (r *rewriter) lowerOp(op *ir.Operation, decided *opPlan) {
	switch decided.form {
	case "formula":
		r.defineAll(op.Results(), r.expand(decided.formula, r.typesOf(ir.TypesOf(op.Results())), r.useAll(op.Operands())...))
	case "constant":
		r.define(op.Results()[0], r.lowerConstant(op))
	case "load":
		r.lowerLoad(op)
	case "store":
		r.lowerStore(op)
	case "call":
		r.lowerCall(op)
	case "terminator":
		r.lowerTerminator(op)
	default:
		r.lowerControl(op, decided)
	}
}

func (r *rewriter) lowerConstant(op *ir.Operation) *ir.Value {
	value, original := op.Attr("value"), op.Results()[0].Type()
	t := r.types[original]
	if lanes, isVector := value.DenseInts(); isVector {
		value = r.denseIntegers(t, lanes)
	} else if t != original {
		value = r.module.IntegerAttr(t, value.Int())
	}
	return r.constant(t, value)
}

func (r *rewriter) eraseReplaced() {
	for _, op := range r.replaced {
		op.Erase()
	}
	for original, replacement := range r.outer {
		original.ReplaceUses(replacement)
	}
}

func (r *rewriter) typesOf(originals []*ir.Type) []*ir.Type {
	types := make([]*ir.Type, len(originals))
	for i, t := range originals {
		types[i] = r.types[t]
	}
	return types
}
