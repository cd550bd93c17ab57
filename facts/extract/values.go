package extract

import (
	"strconv"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

var valueFacts = map[string]extractor{
	"shape_operand":  extractShapeOperands,
	"operand":        func(w *writer) { listValues(w, &w.ops, (*ir.Operation).Operands) },
	"result":         func(w *writer) { listValues(w, &w.ops, (*ir.Operation).Results) },
	"argument":       func(w *writer) { listValues(w, &w.blocks, (*ir.Block).Arguments) },
	"operand_count":  func(w *writer) { countValues(w, &w.ops, (*ir.Operation).Operands) },
	"result_count":   func(w *writer) { countValues(w, &w.ops, (*ir.Operation).Results) },
	"argument_count": func(w *writer) { countValues(w, &w.blocks, (*ir.Block).Arguments) },
	"named_operand":  func(w *writer) { nameValues(w, dialect.Operand, (*ir.Operation).Operands) },
	"named_result":   func(w *writer) { nameValues(w, dialect.Result, (*ir.Operation).Results) },
	"value_type": func(w *writer) {
		w.Grow(len(w.values.items) + len(w.cells.items))
		for id, v := range w.values.all {
			w.Add(number(id), number(v.Type().ID()))
		}
		for id, c := range w.cells.all {
			w.Add(number(id), number(c.typ.ID()))
		}
	},
	"value_scope": func(w *writer) {
		w.Grow(len(w.values.items) + len(w.cells.items))
		for id, v := range w.values.all {
			if scope := scopeOf(v); scope != nil {
				w.Add(number(id), w.OpID(scope))
			}
		}
		for id, c := range w.cells.all {
			w.Add(number(id), w.OpID(c.owner))
		}
	},
}

func scopeOf(v *ir.Value) *ir.Operation {
	if op := v.Op(); op != nil {
		return op.Parent()
	}
	return v.Block().Parent()
}

func listValues[Owner *ir.Operation | *ir.Block](w *writer, owners *list[Owner], values func(Owner) []*ir.Value) {
	total := 0
	for _, owner := range owners.items {
		total += len(values(owner))
	}
	w.Grow(total)
	for id, owner := range owners.all {
		for index, v := range values(owner) {
			w.Add(number(id), number(index), w.ValueID(v))
		}
	}
}

func countValues[Owner *ir.Operation | *ir.Block](w *writer, owners *list[Owner], values func(Owner) []*ir.Value) {
	w.Grow(len(owners.items))
	for id, owner := range owners.all {
		w.Add(number(id), number(len(values(owner))))
	}
}

func nameValues(w *writer, kind dialect.Kind, values func(*ir.Operation) []*ir.Value) {
	for op := range w.opsWhere(func(spec *dialect.Op) bool { return len(spec.Groups(kind)) > 0 }) {
		layout := op.layout(kind)
		groups := op.spec.Groups(kind)
		for group := range groups {
			start, end := layout.Span(group)
			for position, v := range values(op.Operation)[start:end] {
				w.Add(op.id, w.symbol(groups[group].Name), number(position), w.ValueID(v))
			}
		}
	}
}

// extractShapeOperands reads the trait ShapeOperand, whose arguments are indices of operands.
func extractShapeOperands(w *writer) {
	const trait = "ShapeOperand"
	for op := range w.opsWhere(func(spec *dialect.Op) bool { return spec.HasTrait(trait) }) {
		for _, argument := range op.spec.Trait(trait).Args {
			if index, err := strconv.Atoi(argument); err == nil && 0 <= index && index < len(op.Operands()) {
				w.Add(op.id, number(index))
			}
		}
	}
}
