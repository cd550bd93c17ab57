package functions

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
)

// maxIntegerWidth is that of MLIR.
const maxIntegerWidth = 1<<24 - 1

var kindNames = [...]string{
	ir.IntegerType: "integer", ir.IndexType: "index", ir.FloatType: "float", ir.NoneType: "none",
	ir.ComplexType: "complex", ir.TupleType: "tuple", ir.FunctionType: "function", ir.VectorType: "vector",
	ir.TensorType: "tensor", ir.MemRefType: "memref", ir.DialectType: "dialect",
}

var typeFunctions = map[string]function{
	"kind":    onType(func(c call, t *ir.Type) (facts.Value, bool) { return c.symbol(kindNames[t.Kind()]) }),
	"type_is": onType(func(c call, t *ir.Type) (facts.Value, bool) { return truth(satisfy.Type(c.text(1), t)) }),
	"meeting": func(c call) (facts.Value, bool) {
		constraint := satisfy.Expr(c.text(1))
		return c.filtered(func(id facts.Value) bool {
			t := c.index.Type(id)
			return t != nil && satisfy.TypeExpr(constraint, t)
		})
	},
	"is_ranked": onType(func(_ call, t *ir.Type) (facts.Value, bool) { return truth(t.HasRank()) }),
	"rank":      onRanked(func(_ call, t *ir.Type) (facts.Value, bool) { return number(len(t.Shape())) }),
	"shape":     onRanked(func(c call, t *ir.Type) (facts.Value, bool) { return c.packInts(t.Shape()) }),
	"dim": onRanked(func(c call, t *ir.Type) (facts.Value, bool) {
		size, ok := nth(t.Shape(), c.arg(1))
		return facts.Value(size), ok
	}),
	"scalable": onRanked(func(c call, t *ir.Type) (facts.Value, bool) {
		flags := make([]facts.Value, len(t.Shape()))
		for i, scalable := range t.Scalable() {
			flags[i], _ = truth(scalable)
		}
		return c.pack(flags)
	}),
	"element": onType(func(_ call, t *ir.Type) (facts.Value, bool) {
		if t.IsShaped() {
			return typeID(t.Element())
		}
		return typeID(t)
	}),
	"width": onType(func(_ call, t *ir.Type) (facts.Value, bool) {
		return facts.Value(t.Width()), t.Kind() == ir.IntegerType || t.Kind() == ir.FloatType
	}),
	"encoding":     optionalPart((*ir.Type).Encoding),
	"layout":       optionalPart((*ir.Type).Layout),
	"memory_space": optionalPart((*ir.Type).MemorySpace),
	"compatible": func(c call) (facts.Value, bool) {
		return truth(slices.EqualFunc(c.list(0), c.list(1), func(a, b facts.Value) bool {
			return a == b || int64(a) == ir.Dynamic || int64(b) == ir.Dynamic
		}))
	},
	"function_inputs":  signaturePart((*ir.Type).Inputs),
	"function_results": signaturePart((*ir.Type).Results),

	"tensor_type": func(c call) (facts.Value, bool) {
		if c.typ(1) == nil {
			return 0, false
		}
		return typeID(c.index.Module().TensorType(c.ints(0), c.typ(1), c.optionalAttr(2)))
	},
	"memref_type": func(c call) (facts.Value, bool) {
		if c.typ(1) == nil {
			return 0, false
		}
		return typeID(c.index.Module().MemRefType(c.ints(0), c.typ(1), c.optionalAttr(2), c.optionalAttr(3)))
	},
	"vector_type": func(c call) (facts.Value, bool) {
		shape := c.ints(0)
		if c.typ(2) == nil || len(c.list(1)) != len(shape) {
			return 0, false
		}
		scalable := make([]bool, len(shape))
		for i, flag := range c.list(1) {
			scalable[i] = flag != 0
		}
		return typeID(c.index.Module().VectorType(shape, c.typ(2), scalable))
	},
	"integer_type": func(c call) (facts.Value, bool) {
		if c.arg(0) > maxIntegerWidth {
			return 0, false
		}
		return typeID(c.index.Module().IntegerType(int(c.int(0))))
	},
	"with_element": onType(func(c call, t *ir.Type) (facts.Value, bool) {
		if c.typ(1) == nil {
			return 0, false
		}
		return typeID(c.index.Module().WithElement(t, c.typ(1)))
	}),
}

func onRanked(f func(call, *ir.Type) (facts.Value, bool)) function {
	return onType(func(c call, t *ir.Type) (facts.Value, bool) {
		if !t.HasRank() {
			return 0, false
		}
		return f(c, t)
	})
}

func signaturePart(part func(*ir.Type) []*ir.Type) function {
	return onType(func(c call, t *ir.Type) (facts.Value, bool) {
		if t.Kind() != ir.FunctionType {
			return 0, false
		}
		return c.packTypes(part(t))
	})
}

// optionalPart gives `unit` for a part that is absent, so that rules can compare parts.
func optionalPart(part func(*ir.Type) *ir.Attribute) function {
	return onType(func(c call, t *ir.Type) (facts.Value, bool) {
		if a := part(t); a != nil {
			return attrID(a)
		}
		return attrID(c.index.Module().UnitAttr())
	})
}

// optionalAttr reads `unit` as nil.
func (c call) optionalAttr(i int) *ir.Attribute {
	if a := c.attr(i); a.Kind() != ir.UnitAttr {
		return a
	}
	return nil
}
