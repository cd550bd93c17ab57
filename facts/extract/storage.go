package extract

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

var storageFacts = map[string]extractor{
	"tied": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return len(spec.Flow.Ties) > 0 }) {
			for _, tie := range op.spec.Flow.Ties {
				addTies(w, op, tie)
			}
		}
	},
	"choice": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return len(spec.Flow.Chooses) > 0 }) {
			for _, choices := range op.spec.Flow.Chooses {
				relateToFirstResult(w, op, choices)
			}
		}
	},
	"view": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return spec.Flow.Views.IsSet() }) {
			relateToFirstResult(w, op, op.spec.Flow.Views)
		}
	},
	"passed": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return spec.Flow.Passes.IsSet() }) {
			for position, index := range op.positions(op.spec.Flow.Passes) {
				if position < len(op.Results()) {
					w.Add(op.id, number(index), w.ValueID(op.Results()[position]))
				}
			}
		}
	},
	"device_attribute": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return len(spec.Flow.Devices) > 0 }) {
			for _, name := range op.spec.Flow.Devices {
				if device := op.Attr(name); device != nil {
					w.Add(op.id, number(device.ID()))
					break
				}
			}
		}
	},

	"effects_known":     marking(func(spec *dialect.Op) bool { return spec.Effects.Known }),
	"effects_recursive": marking(func(spec *dialect.Op) bool { return spec.Effects.Recursive }),
	"effect": func(w *writer) {
		for op := range w.opsWhere(hasEffects) {
			for _, effect := range op.spec.Effects.List {
				values := op.Operands()
				if effect.On.Kind == dialect.Result {
					values = op.Results()
				}
				for _, index := range op.positions(effect.On) {
					if hasEffectOn(op, effect.Action, values[index], index) {
						w.Add(op.id, w.symbol(string(effect.Action)), w.ValueID(values[index]))
					}
				}
			}
		}
	},
	"effect_anywhere": func(w *writer) {
		for op := range w.opsWhere(hasEffects) {
			for _, effect := range op.spec.Effects.List {
				if effect.On.Kind != dialect.Operand && effect.On.Kind != dialect.Result {
					w.Add(op.id, w.symbol(string(effect.Action)))
				}
			}
		}
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return spec.HasTrait(touchesAnyMemoryIf) }) {
			if slices.ContainsFunc(op.spec.Trait(touchesAnyMemoryIf).Args, op.states) {
				w.Add(op.id, w.symbol(string(dialect.Reads)))
				w.Add(op.id, w.symbol(string(dialect.Writes)))
			}
		}
	},
}

// touchesAnyMemoryIf names the attributes, such as that of a volatile load, which order an op with all other accesses.
const touchesAnyMemoryIf = "TouchesAnyMemoryIf"

// states reports whether the op has an attribute, with another value than its default.
func (op specified) states(name string) bool {
	group := op.spec.Attribute(name)
	return op.Attr(name) != nil && (group == nil || op.Attr(name).String() != group.Default)
}

func hasEffects(spec *dialect.Op) bool { return len(spec.Effects.List) > 0 }

// hasEffectOn says whether an effect that a spec states of a group holds for the member at an index.
// A tensor is not read or written, but an op that allocates or frees one is not pure.
func hasEffectOn(op specified, action dialect.Action, v *ir.Value, index int) bool {
	switch {
	case action == dialect.Allocates || action == dialect.Frees:
		return true
	case !mayBeBuffer(v.Type()):
		return false
	default:
		return action != dialect.Reads || !isIgnoredOutput(op, index)
	}
}

// isIgnoredOutput is true of an operand that the op writes, and whose old elements its body does not use.
func isIgnoredOutput(op specified, index int) bool {
	if !op.spec.HasTrait("ReadsOutputsIfUsed") || len(op.Regions()) != 1 {
		return false
	}
	body := op.Regions()[0].Entry()
	if body == nil || len(body.Arguments()) != len(op.Operands()) {
		return false
	}
	for inner := range op.Walk() {
		if slices.Contains(inner.Operands(), body.Arguments()[index]) {
			return false
		}
	}
	return slices.ContainsFunc(op.spec.Effects.List, func(effect dialect.Effect) bool {
		start, end := op.span(effect.On)
		return effect.Action == dialect.Writes && start <= index && index < end
	})
}

// mayBeBuffer is false of the builtin types that are plain values, tensors among them, unless they hold pointers.
func mayBeBuffer(t *ir.Type) bool {
	return t.Kind() == ir.MemRefType || t.Kind() == ir.DialectType || t.IsShaped() && strings.HasSuffix(t.Element().Name(), ".ptr")
}

func relateToFirstResult(w *writer, op specified, operands dialect.Ref) {
	if result := firstResult(op.Operation); result != nil {
		for _, index := range op.positions(operands) {
			w.Add(op.id, number(index), w.ValueID(result))
		}
	}
}

func addTies(w *writer, op specified, tie dialect.Tie) {
	results := op.Results()
	if tie.Results.IsSet() {
		start, end := op.span(tie.Results)
		results = results[start:end]
	}
	start, end := op.span(tie.Operands)
	if tie.By != "" {
		for i, offset := range op.Attr(tie.By).Ints() {
			if i < len(results) && offset >= 0 && offset < int64(end-start) {
				w.Add(op.id, number(start+int(offset)), w.ValueID(results[i]))
			}
		}
		return
	}
	for index := start; index < end && len(results) > 0; index++ {
		if !tie.TensorsOnly || op.Operands()[index].Type().Kind() == ir.TensorType {
			w.Add(op.id, number(index), w.ValueID(results[0]))
			results = results[1:]
		}
	}
}
