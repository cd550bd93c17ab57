package lower

import "github.com/affinity/affinity/ir"

// The structured constructs of SPIR-V. Each takes functions that fill its blocks, and
// leaves the builder after the construct.

// construct appends a spirv.mlir.selection or spirv.mlir.loop. Fill starts in the first
// block, and is given the last.
func (b *builder) construct(kind string, fill func(merge *ir.Block)) {
	outer := b.block
	source := b.source
	first, merge := b.module.NewBlock(), b.module.NewBlock()
	b.add(ir.Parts{
		Name:       "spirv.mlir." + kind,
		Properties: ir.NamedAttrs{{Name: kind + "_control", Value: b.attr("#spirv.%s_control<None>", kind)}},
		Regions:    []*ir.Region{b.module.NewRegion(first)},
	})
	b.block = first
	fill(merge)
	b.source = source
	b.enter(merge)
	b.add(ir.Parts{Name: "spirv.mlir.merge"})
	b.block = outer
}

// enter puts a block at the end of the current region, and goes on in it.
func (b *builder) enter(block *ir.Block) {
	b.block.Region().Append(block)
	b.block = block
}

func (b *builder) branch(target *ir.Block) {
	b.add(ir.Parts{Name: "spirv.Branch", Successors: []*ir.Block{target}})
}

// branchOn appends a terminator that chooses among blocks, and passes them nothing.
func (b *builder) branchOn(name string, selector *ir.Value, targets ...*ir.Block) *ir.Operation {
	segments := b.module.DenseArrayAttr(b.wordType(), []int64{1, 0, 0})
	return b.add(ir.Parts{
		Name: name, Operands: []*ir.Value{selector}, Successors: targets,
		Properties: ir.NamedAttrs{{Name: "operandSegmentSizes", Value: segments}},
	})
}

// selection appends a construct of n arms, among which the terminator that choose appends chooses.
func (b *builder) selection(n int, choose func(arms []*ir.Block, merge *ir.Block), fill func(arm int)) {
	b.construct("selection", func(merge *ir.Block) {
		arms := make([]*ir.Block, n)
		for i := range arms {
			arms[i] = b.module.NewBlock()
		}
		choose(arms, merge)
		for i, arm := range arms {
			b.enter(arm)
			fill(i)
			b.branch(merge)
		}
	})
}

// ifElse runs arm 0 if the condition holds, and otherwise arm 1 if there are two.
func (b *builder) ifElse(condition *ir.Value, n int, fill func(arm int)) {
	b.selection(n, func(arms []*ir.Block, merge *ir.Block) {
		b.branchOn("spirv.BranchConditional", condition, append(arms[:n:n], merge)[:2]...)
	}, fill)
}

// switchOn runs arm i+1 if the selector is case i, and otherwise arm 0.
func (b *builder) switchOn(selector *ir.Value, cases []int64, fill func(arm int)) {
	if selector.Type() != b.wordType() {
		selector, cases = b.caseNumber(selector, cases)
	}
	b.selection(1+len(cases), func(arms []*ir.Block, _ *ir.Block) {
		op := b.branchOn("spirv.Switch", selector, arms...)
		op.SetProperty("case_operand_segments", b.module.DenseArrayAttr(b.wordType(), make([]int64, len(cases))))
		if len(cases) > 0 {
			op.SetProperty("literals", b.denseIntegers(b.module.VectorType([]int64{int64(len(cases))}, b.wordType(), nil), cases))
		}
	}, fill)
}

// caseNumber turns a switch into one on 32 bits, since MLIR serializes each case as one word.
func (b *builder) caseNumber(selector *ir.Value, cases []int64) (*ir.Value, []int64) {
	equal := "IEqual"
	if selector.Type().IsInteger(1) {
		equal = "LogicalEqual"
	}
	number := b.integer(b.wordType(), -1)
	numbers := make([]int64, len(cases))
	for i := len(cases) - 1; i >= 0; i-- {
		numbers[i] = int64(i)
		matches := b.compute(equal, b.boolType(), selector, b.integer(selector.Type(), cases[i]))
		number = b.compute("Select", b.wordType(), matches, b.integer(b.wordType(), int64(i)), number)
	}
	return number, numbers
}

// loop appends `while test() { body(); step() }`. Step may be nil.
func (b *builder) loop(test func() *ir.Value, body, step func()) {
	b.construct("loop", func(merge *ir.Block) {
		// The test has a block of its own, since a header cannot hold a construct.
		header, tested, entered, continued := b.module.NewBlock(), b.module.NewBlock(), b.module.NewBlock(), b.module.NewBlock()
		b.branch(header)
		b.enter(header)
		b.branch(tested)
		b.enter(tested)
		b.branchOn("spirv.BranchConditional", test(), entered, merge)
		b.enter(entered)
		body()
		b.branch(continued)
		b.enter(continued)
		if step != nil {
			step()
		}
		b.branch(header)
	})
}
