package extract

import (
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
		forms := w.forms()
		for id, op := range w.ops.all {
			if first, ok := forms.first(op); ok && first == id {
				w.Add(number(id), w.symbol(op.Name()))
			}
		}
	},
	"same_form": func(w *writer) {
		forms := w.forms()
		for id, op := range w.ops.all {
			if first, ok := forms.first(op); ok && first != id {
				w.Add(number(id), number(first))
			}
		}
	},
	"outer_use": func(w *writer) {
		for _, use := range w.farUses().outer {
			w.Add(use[:]...)
		}
	},
	"distant_operand": func(w *writer) {
		for _, use := range w.farUses().distant {
			w.Add(use[:]...)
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

// farUses holds the rows about operands that are not defined above in their own block.
type farUses struct {
	outer   [][2]facts.Value
	distant [][3]facts.Value
}

func (x *Index) findFarUses(s *scope) *farUses {
	far := &farUses{}
	for id, op := range s.ops.all {
		last := op
		for index, v := range op.Operands() {
			switch holder := x.holderBelow(v, op); holder {
			case nil:
				far.distant = append(far.distant, [...]facts.Value{number(id), number(index), x.ValueID(v)})
			case op, last:
			default:
				far.outer = append(far.outer, [...]facts.Value{number(id), x.OpID(holder)})
				last = holder
			}
		}
	}
	return far
}

// holderBelow gives the op that is or holds user, and that follows v's definition in its block, or nil.
func (x *Index) holderBelow(v *ir.Value, user *ir.Operation) *ir.Operation {
	definition := v.Op()
	defBlock := v.Block()
	if definition != nil {
		defBlock = definition.Block()
	}
	for user != nil && user.Block() != defBlock {
		user = user.Parent()
	}
	if user != nil && definition != nil && x.OpID(definition) >= x.OpID(user) {
		return nil
	}
	return user
}
