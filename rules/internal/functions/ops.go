package functions

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
)

var opFunctions = map[string]function{
	"op_name":    onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.symbol(op.Name()) }),
	"op_prefix":  onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.symbol("'" + op.Name() + "' op ") }),
	"op_dialect": onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.symbol(op.Dialect()) }),
	"parent_op":  onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.opID(op.Parent()) }),
	"has_trait":  onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return truth(c.hasTrait(op, c.text(1))) }),
	"is_pure": onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		spec := c.spec(op)
		if spec == nil {
			return 0, false
		}
		return truth(spec.Effects.Known && len(spec.Effects.List) == 0)
	}),
	"trait_holds": onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		spec := c.spec(op)
		if spec == nil || c.arg(1) >= facts.Value(len(spec.Traits)) {
			return 0, false
		}
		return truth(satisfy.Trait(spec, &spec.Traits[c.arg(1)], op))
	}),

	"type_of": onGroup(func(_ call, g group) (facts.Value, bool) {
		if len(g.values) == 0 {
			return 0, false
		}
		return typeID(g.values[0].Type())
	}),
	"types_of":    onGroup(groupTypes),
	"value_of":    onGroup(func(c call, g group) (facts.Value, bool) { return c.nthValue(g.values, c.arg(2)) }),
	"count_of":    onGroup(func(_ call, g group) (facts.Value, bool) { return number(g.end - g.start) }),
	"start_of":    onGroup(groupStart),
	"group_types": onGroupAt(groupTypes),
	"group_start": onGroupAt(groupStart),

	"operand_types": onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.packTypesOf(op.Operands()) }),
	"result_types":  onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.packTypesOf(op.Results()) }),
	"operand_at":    onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.nthValue(op.Operands(), c.arg(1)) }),
	"result_at":     onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.nthValue(op.Results(), c.arg(1)) }),

	"has_attr": onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return truth(op.Attr(c.text(1)) != nil) }),
	"attr_of":  onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return attrID(op.Attr(c.text(1))) }),
	"int_of":   onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return intOf(c, op.Attr(c.text(1))) }),
	"ints_of":  onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return intsOf(c, op.Attr(c.text(1))) }),
	"resolve": onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		return c.opID(c.index.Resolve(op, op.Attr(c.text(1))))
	}),
	"discardable": onOp(func(_ call, op *ir.Operation) (facts.Value, bool) {
		return attrID(op.Module().DictionaryAttr(op.Attrs()))
	}),
}

func (c call) hasTrait(op *ir.Operation, trait string) bool {
	spec := c.spec(op)
	return spec != nil && spec.HasTrait(trait)
}

// group is the members of one named group of an op. Regions have no values.
type group struct {
	start, end int
	values     []*ir.Value
}

// onGroup reads an op and the name of one of its groups.
func onGroup(f func(call, group) (facts.Value, bool)) function {
	return onReference(f, func(c call, spec *dialect.Op) dialect.Ref {
		ref, _ := spec.Find(c.text(1))
		return ref
	})
}

// onGroupAt reads an op, "operand" or "result", and the position of such a group.
func onGroupAt(f func(call, group) (facts.Value, bool)) function {
	return onReference(f, func(c call, spec *dialect.Op) dialect.Ref {
		for _, kind := range [...]dialect.Kind{dialect.Operand, dialect.Result} {
			if c.text(1) == kind.String() && c.arg(2) < facts.Value(len(spec.Groups(kind))) {
				return dialect.Ref{Kind: kind, Group: int(c.int(2))}
			}
		}
		return dialect.Ref{}
	})
}

func onReference(f func(call, group) (facts.Value, bool), find func(call, *dialect.Op) dialect.Ref) function {
	return onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		spec := c.spec(op)
		if spec == nil {
			return 0, false
		}
		var g group
		switch ref := find(c, spec); ref.Kind {
		case dialect.Operand:
			g.start, g.end = spec.OperandLayout(len(op.Operands()), op.Attr(dialect.OperandSegmentSizes).Ints()).Select(ref)
			g.values = op.Operands()[g.start:g.end]
		case dialect.Result:
			g.start, g.end = spec.ResultLayout(len(op.Results()), op.Attr(dialect.ResultSegmentSizes).Ints()).Select(ref)
			g.values = op.Results()[g.start:g.end]
		case dialect.Region:
			g.start, g.end = spec.RegionLayout(len(op.Regions())).Select(ref)
		default:
			return 0, false
		}
		return f(c, g)
	})
}

func groupTypes(c call, g group) (facts.Value, bool) { return c.packTypesOf(g.values) }

func groupStart(_ call, g group) (facts.Value, bool) { return number(g.start) }
