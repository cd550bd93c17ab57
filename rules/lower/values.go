package lower

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// use gives what stands for an original value in SPIR-V ops.
func (r *rewriter) use(original *ir.Value) *ir.Value {
	switch {
	case r.spilled[original]:
		return r.loadValue(original)
	case r.values[original] != nil:
		return r.values[original]
	default: // it is defined by what stays, or further down in a region that does
		return r.cast(original, r.types[original.Type()])
	}
}

func (r *rewriter) useAll(originals []*ir.Value) []*ir.Value {
	values := make([]*ir.Value, len(originals))
	for i, original := range originals {
		values[i] = r.use(original)
	}
	return values
}

// define makes a value stand for an original one.
func (r *rewriter) define(original, value *ir.Value) {
	r.values[original] = value
	if r.spilled[original] {
		r.store(r.pointerTo(original), value)
	}
	label, member := original.Label()
	isOurs := value.Op() == nil || value.Op().Dialect() == "spirv"
	if isOurs && value.Name() == "" && member < 0 {
		value.SetLabel(label, member)
	}
	if r.usedByWhatStays(original) {
		r.castBack[original] = r.cast(value, original.Type())
	}
}

func (r *rewriter) defineAll(originals, values []*ir.Value) {
	for i, original := range originals {
		r.define(original, values[i])
	}
}

// usedByWhatStays reports whether a value has a use in an op that is not replaced.
func (r *rewriter) usedByWhatStays(original *ir.Value) bool {
	return !r.complete && slices.ContainsFunc(original.Uses(), func(use ir.Use) bool { return r.of(use.Op).form == "" })
}

// loadAll defines values by what their variables hold.
func (r *rewriter) loadAll(originals []*ir.Value) {
	for _, original := range originals {
		if !r.spilled[original] && original.NumUses() > 0 {
			r.define(original, r.loadValue(original))
		}
	}
}

func (r *rewriter) loadValue(original *ir.Value) *ir.Value {
	return r.compute("Load", r.types[original.Type()], r.pointerTo(original))
}

// storeOperands stores an op's operands to their variables. All are read before any is
// stored, since one may be what another's variable holds.
func (r *rewriter) storeOperands(op *ir.Operation, stores []store) {
	values := make([]*ir.Value, len(stores))
	for i, s := range stores {
		values[i] = r.use(op.Operands()[s.operand])
	}
	for i, s := range stores {
		r.store(r.pointer(s.variable), values[i])
	}
}

func (r *rewriter) pointerTo(original *ir.Value) *ir.Value {
	return r.pointer(r.variables[r.index.ValueID(original)])
}

// pointer gives one of the plan's variables.
func (r *rewriter) pointer(variable facts.Value) *ir.Value {
	if r.pointers[variable] == nil {
		put(&r.pointers, variable, r.newVariable(r.types[r.index.ValueType(variable)]))
	}
	return r.pointers[variable]
}

func (r *rewriter) newVariable(t *ir.Type) *ir.Value {
	return r.declareVariable(r.pointerType(t, "Function"))
}

// declareVariable adds a variable at the start of the function, where SPIR-V wants them.
func (r *rewriter) declareVariable(pointerType *ir.Type) *ir.Value {
	pointer := with(r.compute("Variable", pointerType), "storage_class", r.attr("#spirv.storage_class<Function>"))
	if r.lastVariable == nil {
		pointer.Op().MoveBefore(r.entry.First())
	} else {
		pointer.Op().MoveAfter(r.lastVariable)
	}
	r.lastVariable = pointer.Op()
	return pointer
}
