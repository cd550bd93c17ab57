package extract

import (
	"encoding/binary"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

var specFacts = map[string]extractor{
	"op_trait_position": func(w *writer) {
		for spec := range w.usedSpecs {
			for position, trait := range spec.Traits {
				w.Add(w.symbol(spec.Name), number(position), w.symbol(trait.Name), w.symbol(trait.Summary))
			}
		}
	},
	"op_group": eachGroup(func(w *writer, name, kind, position facts.Value, g *dialect.Group) {
		w.Add(name, kind, position, w.symbol(g.Name), w.symbol(arityName(g)))
	}),
	"op_constraint": eachGroup(func(w *writer, name, kind, position facts.Value, g *dialect.Group) {
		if g.Constraint.Expr != "any" {
			w.Add(name, kind, position, w.symbol(g.Constraint.Expr), w.symbol(g.Summary()))
		}
	}),
	"op_group_sizes": eachGroup(func(w *writer, name, _, _ facts.Value, g *dialect.Group) {
		if g.SizesAttribute != "" {
			w.Add(name, w.symbol(g.Name), w.symbol(g.SizesAttribute))
		}
	}),

	"first_of_form": func(w *writer) {
		for id, first := range w.firstsOfForm() {
			if op := w.ops[id]; int(first) == id && w.Spec(op) != nil {
				w.Add(number(id), w.symbol(op.Name()))
			}
		}
	},
	"same_form": func(w *writer) {
		for id, first := range w.firstsOfForm() {
			if int(first) != id {
				w.Add(number(id), number(first))
			}
		}
	},
	"distant_operand": func(w *writer) {
		for id, op := range w.ops {
			for index, v := range op.Operands() {
				if !w.definedJustAbove(v, op) {
					w.Add(number(id), number(index), w.ValueID(v))
				}
			}
		}
	},
}

func eachGroup(add func(w *writer, name, kind, position facts.Value, g *dialect.Group)) extractor {
	return func(w *writer) {
		for spec := range w.usedSpecs {
			for _, kind := range []dialect.Kind{dialect.Operand, dialect.Result, dialect.Region, dialect.Successor, dialect.Attribute} {
				groups := spec.Groups(kind)
				for position := range groups {
					add(w, w.symbol(spec.Name), w.symbol(kind.String()), number(position), &groups[position])
				}
			}
		}
	}
}

func arityName(g *dialect.Group) string {
	switch {
	case g.Arity == dialect.Optional || g.Default != "":
		return "optional"
	case g.Arity == dialect.Single:
		return "single"
	default:
		return "variadic"
	}
}

func (x *Index) definedJustAbove(v *ir.Value, user *ir.Operation) bool {
	if op := v.Op(); op != nil {
		return op.Block() == user.Block() && x.OpID(op) < x.OpID(user)
	}
	return v.Block() == user.Block()
}

// firstsOfForm gives, for each op, the first of its form. One without a spec is its own.
func (x *Index) firstsOfForm() []uint32 {
	if x.forms != nil {
		return x.forms
	}
	x.forms = make([]uint32, len(x.ops))
	firsts := map[string]uint32{}
	var key []byte
	for id, op := range x.ops {
		key = appendForm(key[:0], op)
		first, known := firsts[string(key)]
		switch {
		case x.Spec(op) == nil:
			first = uint32(id)
		case !known:
			first = uint32(id)
			firsts[string(key)] = first
		}
		x.forms[id] = first
	}
	return x.forms
}

func appendForm(key []byte, op *ir.Operation) []byte {
	for _, n := range [...]int{int(op.NameID()), len(op.Operands()), len(op.Results()), len(op.Regions()), len(op.Successors())} {
		key = binary.AppendUvarint(key, uint64(n))
	}
	for _, values := range [...][]*ir.Value{op.Operands(), op.Results()} {
		for _, v := range values {
			key = binary.AppendUvarint(key, uint64(v.Type().ID()))
		}
	}
	for entry := range attributesOf(op) {
		key = append(binary.AppendUvarint(key, uint64(len(entry.Name))), entry.Name...)
		key = binary.AppendUvarint(key, uint64(entry.Value.ID()))
	}
	return key
}
