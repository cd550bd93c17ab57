package lower

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// rewriter carries out a plan. It builds each op's replacement beside the op, and
// erases the originals last. It recurses as deep as regions nest and calls are inlined.
type rewriter struct {
	builder
	*plan
	moduleScope
	frame

	values   map[*ir.Value]*ir.Value // the replacement of each scalar and vector
	views    map[*ir.Value]view      // and of each memref
	castBack map[*ir.Value]*ir.Value // a replacement in the original type, for ops that stay
	replaced []*ir.Operation
}

// frame is the state of the function that is being built.
type frame struct {
	function     *ir.Operation // the original
	entry        *ir.Block
	lastVariable *ir.Operation
	pointers     map[facts.Value]*ir.Value
	usedGlobals  map[*ir.Operation]bool
	scratch      map[*ir.Operation]*ir.Operation // the global in which each reduction works
}

func rewrite(module *ir.Module, decided *plan) {
	r := rewriter{
		builder: builder{module: module, source: module.Top, parsed: map[string]*ir.Attribute{}}, plan: decided,
		values: map[*ir.Value]*ir.Value{}, views: map[*ir.Value]view{}, castBack: map[*ir.Value]*ir.Value{},
	}
	switch {
	case !r.complete:
		r.lowerPartly()
	case r.placedAfter != nil:
		lowered := r.spirvModule()
		lowered.SetProperty("sym_name", module.StringAttr("__spv__"+lowered.Attr("sym_name").Str()))
		lowered.MoveAfter(r.placedAfter)
	default:
		original := module.Top
		module.Top = r.spirvModule()
		original.Erase()
	}
}

// lowerPartly rewrites what can be, inside functions that stay.
func (r *rewriter) lowerPartly() {
	for _, module := range r.modules {
		for op := range module.Regions()[0].Entry().Ops() {
			if r.of(op).rewritableInside {
				r.frame = frame{function: op, entry: op.Regions()[0].Entry()}
				r.lowerWithin(op)
			}
		}
	}
	for _, op := range r.replaced {
		op.Erase()
	}
	for original, replacement := range r.castBack {
		original.ReplaceUses(replacement)
	}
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
		decided := r.of(op)
		switch {
		case decided.form == "":
			r.block.Append(op)
			if decided.rewritableInside {
				r.lowerWithin(op)
			}
		case decided.form == "constant" && r.usedByWhatStays(op.Results()[0]):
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
	case "nothing":
	case "formula":
		r.lowerFormula(op, decided)
	case "constant":
		r.define(op.Results()[0], r.lowerConstant(op))
	case "allocation":
		r.defineView(op.Results()[0], r.allocate(decided.allocation))
	case "same view", "subview", "reinterpret", "collapse", "expand", "transpose":
		r.lowerView(op, decided.form)
	case "size":
		r.define(op.Results()[0], r.materialize(r.viewOf(op.Operands()[0]).sizes[*decided.dimension]))
	case "load":
		r.lowerLoad(op)
	case "store":
		r.lowerStore(op)
	case "atomic":
		r.lowerAtomic(op)
	case "workgroup reduction":
		r.lowerWorkgroupReduction(op)
	case "print":
		r.lowerPrint(op)
	case "call":
		r.lowerCall(op)
	case "terminator":
		r.lowerTerminator(op)
	default:
		r.lowerControl(op, decided)
	}
}

func (r *rewriter) lowerFormula(op *ir.Operation, decided *opPlan) {
	operands := r.useAll(op.Operands())
	if len(op.Results()) == 0 {
		r.perform(decided.formula, r.wordType(), operands...)
		return
	}
	r.defineAll(op.Results(), r.expand(decided.formula, r.typesOf(ir.TypesOf(op.Results())), operands...))
}

func (r *rewriter) lowerConstant(op *ir.Operation) *ir.Value {
	value := op.Attr("value")
	original := op.Results()[0].Type()
	t := r.types[original]
	if laneType(t).Kind() == ir.FloatType {
		if lanes, isDense := value.DenseFloats(); isDense && t.Kind() != ir.VectorType {
			value = r.module.FloatAttr(t, lanes[0])
		}
		return r.constant(t, value)
	}
	lanes, isDense := value.DenseInts()
	if !isDense {
		lanes = []int64{value.Int()}
	}
	if width := laneType(original).Width(); width > 0 && width < laneType(t).Width() { // emulated, so its high bits are zero
		for i := range lanes {
			lanes[i] &= 1<<width - 1
		}
	}
	if t.Kind() == ir.VectorType {
		return r.constant(t, r.denseIntegers(t, lanes))
	}
	return r.integer(t, lanes[0])
}

func (r *rewriter) typesOf(originals []*ir.Type) []*ir.Type {
	types := make([]*ir.Type, len(originals))
	for i, t := range originals {
		types[i] = r.types[t]
	}
	return types
}
