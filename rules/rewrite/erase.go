package rewrite

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

// erase removes ops, and the operands and values that the others lose.
func (a *applier) erase() error {
	for id := range a.index.NumOps() {
		if op := a.index.Op(facts.Value(id)); a.isGone(op) && !op.Erased() {
			op.Erase()
		}
	}
	for _, op := range a.changing {
		a.shrink(op)
	}
	return nil
}

func (a *applier) isDropped(v *ir.Value) bool {
	return int(v.ID()) < len(a.dropped) && a.dropped[v.ID()] != nil
}

// shrink removes an op's erased operands, results and arguments, and their entries in the attributes that describe them.
func (a *applier) shrink(op *ir.Operation) {
	operandGoes := func(i int) bool {
		e := a.operands[operand{op, i}]
		return e != nil && e.kind == eraseOperand
	}
	if spec := a.specOf(op); spec != nil {
		a.shrinkAttributes(op, spec, operandGoes)
	}
	op.SetOperands(withoutIndices(op.Operands(), operandGoes))
	op.EraseResults(a.isDropped)
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			block.EraseArguments(a.isDropped)
		}
	}
}

func (a *applier) shrinkAttributes(op *ir.Operation, spec *dialect.Op, operandGoes func(int) bool) {
	resultGoes := func(i int) bool { return i < len(op.Results()) && a.isDropped(op.Results()[i]) }
	layout := spec.OperandLayout(len(op.Operands()), op.Attr(dialect.OperandSegmentSizes).Ints())
	for i := range spec.Operands {
		start, _ := layout.Span(i)
		shrinkSizes(op, spec.Operands[i].SizesAttribute, start, operandGoes)
	}
	shrinkSizes(op, dialect.OperandSegmentSizes, 0, operandGoes)
	shrinkSizes(op, dialect.ResultSegmentSizes, 0, resultGoes)

	if spec.Flow.Callee.IsSet() {
		start, _ := layout.Select(spec.Flow.Arguments)
		shrinkDictionaries(op, "arg_attrs", func(i int) bool { return operandGoes(start + i) })
		shrinkDictionaries(op, "res_attrs", resultGoes)
	}
	if signature := op.Attr("function_type").Type(); spec.Flow.IsCallable && signature.Kind() == ir.FunctionType {
		var arguments []*ir.Value
		if len(op.Regions()) > 0 && op.Regions()[0].Entry() != nil {
			arguments = op.Regions()[0].Entry().Arguments()
		}
		inputGoes := func(i int) bool { return i < len(arguments) && a.isDropped(arguments[i]) }
		outputGoes := func(i int) bool { return a.droppedFunctionTypes[operand{op, i}] }
		shrunk := a.module.FunctionType(withoutIndices(signature.Inputs(), inputGoes), withoutIndices(signature.Results(), outputGoes))
		op.SetProperty("function_type", a.module.TypeAttr(shrunk))
		shrinkDictionaries(op, "arg_attrs", inputGoes)
		shrinkDictionaries(op, "res_attrs", outputGoes)
	}
}

// shrinkSizes updates an attribute that divides the indices from start on into runs.
func shrinkSizes(op *ir.Operation, name string, start int, goes func(int) bool) {
	old := op.Properties().Get(name)
	if old.Kind() != ir.DenseArrayAttr {
		return
	}
	sizes := slices.Clone(old.Ints())
	for run, size := range old.Ints() {
		for range min(size, int64(len(op.Operands())+len(op.Results()))) {
			if goes(start) {
				sizes[run]--
			}
			start++
		}
	}
	op.SetProperty(name, op.Module().DenseArrayAttr(old.Type(), sizes))
}

// shrinkDictionaries updates the attributes of arguments or results. As in MLIR, the list goes if all are empty.
func shrinkDictionaries(op *ir.Operation, name string, goes func(int) bool) {
	old := op.Properties().Get(name)
	kept := withoutIndices(old.Elements(), goes)
	switch {
	case len(kept) == len(old.Elements()):
	case slices.ContainsFunc(kept, func(d *ir.Attribute) bool { return len(d.Entries()) > 0 }):
		op.SetProperty(name, op.Module().ArrayAttr(kept))
	default:
		op.SetProperty(name, nil)
	}
}

func withoutIndices[T any](all []T, goes func(int) bool) (kept []T) {
	for i, member := range all {
		if !goes(i) {
			kept = append(kept, member)
		}
	}
	return kept
}

// checkUses finds an op that still names a value or a block that is gone.
func (a *applier) checkUses() error {
	for op := range a.module.Walk() {
		for _, v := range op.Operands() {
			if a.isValueGone(v) {
				eraser := cmp.Or(a.dropped[v.ID()], a.erasedBlocks[v.Block()], a.eraserOf(ownerOf(v)))
				return a.stillUsed(op, cmp.Or(v.Name(), "a value"), eraser)
			}
		}
		for _, block := range op.Successors() {
			if eraser := a.erasedBlocks[block]; eraser != nil {
				return a.stillUsed(op, block.Name, eraser)
			}
		}
	}
	return nil
}

func (a *applier) stillUsed(user *ir.Operation, name string, eraser *edit) error {
	d := a.diagnostic(user, fmt.Sprintf("%s is erased, and '%s' still uses it", name, user.Name()))
	return &fault{d, append([]*edit{eraser}, a.editsAt(func(op *ir.Operation) bool { return op == user })...)}
}
