package extract

import (
	"iter"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

var callFacts = map[string]extractor{
	"function": marking(isCallable),
	"function_body": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return spec.Flow.Body.IsSet() }) {
			for _, index := range op.positions(op.spec.Flow.Body) {
				if body := op.Regions()[index]; body.Entry() != nil {
					w.Add(op.id, w.RegionID(body))
				}
			}
		}
	},
	"function_result": func(w *writer) {
		for id, c := range w.cells.all {
			if c.position >= 0 {
				w.Add(w.OpID(c.owner), number(c.position), number(id))
			}
		}
	},
	"returns":        marking(func(spec *dialect.Op) bool { return spec.Flow.Returns.IsSet() }),
	"return_operand": forwarding(func(flow *dialect.Flow) dialect.Ref { return flow.Returns }),
	"call":           marking(func(spec *dialect.Op) bool { return spec.Flow.Callee.IsSet() }),
	"call_operand":   forwarding(func(flow *dialect.Flow) dialect.Ref { return flow.Arguments }),
	"callee":         func(w *writer) { addTargets(w, calleeOf, isCallable) },
	"call_position": func(w *writer) {
		calls := map[facts.Value]int{}
		for call, function := range targets(w, calleeOf, isCallable) {
			w.Add(call, function, number(calls[function]))
			calls[function]++
		}
	},

	"global": func(w *writer) {
		for id, c := range w.cells.all {
			if c.position < 0 {
				w.Add(w.OpID(c.owner), number(id))
			}
		}
	},
	"global_load": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return spec.Flow.Loads.IsSet() }) {
			if loaded := firstResult(op.Operation); loaded != nil {
				w.Add(op.id, w.ValueID(loaded))
			}
		}
	},
	"global_store": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return spec.Flow.Stores.IsSet() }) {
			for _, index := range op.positions(op.spec.Flow.Stores) {
				w.Add(op.id, number(index))
			}
		}
	},
	"global_address": marking(func(spec *dialect.Op) bool { return spec.Flow.Addresses.IsSet() }),
	"accessed_global": func(w *writer) {
		addTargets(w, globalOf, func(spec *dialect.Op) bool { return spec.HasTrait("global") })
	},
}

// globalOf gives the part of an op that names the global which it accesses.
func globalOf(flow *dialect.Flow) dialect.Ref {
	switch {
	case flow.Loads.IsSet():
		return flow.Loads
	case flow.StoresTo.IsSet():
		return flow.StoresTo
	default:
		return flow.Addresses
	}
}

func calleeOf(flow *dialect.Flow) dialect.Ref { return flow.Callee }

func isCallable(spec *dialect.Op) bool { return spec.Flow.IsCallable }

func addTargets(w *writer, name func(*dialect.Flow) dialect.Ref, fits func(*dialect.Op) bool) {
	for op, target := range targets(w, name, fits) {
		w.Add(op, target)
	}
}

// targets pairs ops with the symbols that they name, if those are of the right sort.
func targets(w *writer, name func(*dialect.Flow) dialect.Ref, fits func(*dialect.Op) bool) iter.Seq2[facts.Value, facts.Value] {
	return func(yield func(op, target facts.Value) bool) {
		fitting, _ := w.namesWhere(fits)
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return name(&spec.Flow).Kind == dialect.Attribute }) {
			target := w.Resolve(op.Operation, op.Attr(name(&op.spec.Flow).Name))
			if target != nil && fitting[target.NameID()] && !target.Inexact() && !yield(op.id, w.OpID(target)) {
				return
			}
		}
	}
}

func firstResult(op *ir.Operation) *ir.Value {
	if len(op.Results()) == 0 {
		return nil
	}
	return op.Results()[0]
}
