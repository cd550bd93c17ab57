package satisfy

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// Transform appends the types that a TypesMatchWith derives from t. It fails if
// the transform does not apply to t, or would repeat a type more than limit times.
func Transform(out []*ir.Type, m *ir.Module, transform string, t *ir.Type, limit int) ([]*ir.Type, bool) {
	switch transform {
	case "same":
		return append(out, t), true
	case "element":
		return append(out, elementOrSelf(t)), true
	case "i1":
		return append(out, m.WithElement(t, m.IntegerType(1))), true
	case "parameter":
		if t.Kind() == ir.DialectType && len(t.Params()) > 0 && t.Params()[0].Type != nil {
			return append(out, t.Params()[0].Type), true
		}
	case "inputs":
		return append(out, t.Inputs()...), t.Kind() == ir.FunctionType
	case "results":
		return append(out, t.Results()...), t.Kind() == ir.FunctionType
	case "elements":
		if count, ok := t.NumElements(); ok && t.HasRank() && count <= int64(limit) {
			return append(out, slices.Repeat([]*ir.Type{t.Element()}, int(count))...), true
		}
	case "tensor":
		if t.HasRank() {
			return append(out, m.TensorType(t.Shape(), t.Element(), nil)), true
		} else if t.IsShaped() {
			return append(out, m.UnrankedTensorType(t.Element())), true
		}
	case "interleave", "deinterleave":
		if t.Kind() == ir.VectorType {
			return append(out, m.VectorType(interleaved(t.Shape(), transform == "interleave"), t.Element(), t.Scalable())), true
		}
	}
	return out, false
}

// IsList reports whether a transform gives one type for each member of a group,
// and not one type for them all.
func IsList(transform string) bool {
	return transform == "inputs" || transform == "results" || transform == "elements"
}

func interleaved(shape []int64, double bool) []int64 {
	if len(shape) == 0 {
		return []int64{2}
	}
	shape = slices.Clone(shape)
	last := &shape[len(shape)-1]
	if double {
		*last *= 2
	} else {
		*last = max(*last/2, 1)
	}
	return shape
}

func elementOrSelf(t *ir.Type) *ir.Type {
	if t.Element() != nil {
		return t.Element()
	}
	return t
}
