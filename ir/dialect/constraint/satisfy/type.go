package satisfy

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/dialect/constraint"
)

func judgeType(e *constraint.Expr, t *ir.Type) verdict {
	if t == nil {
		return no
	}
	return judge(e, t, typeAtom)
}

// ofType applies a word's optional argument to a type, if the word itself holds.
func ofType(holds bool, e *constraint.Expr, t *ir.Type) verdict {
	if !holds || len(e.Args) == 0 {
		return when(holds)
	}
	return judgeType(e.Args[0], t)
}

// shapeWords ask about a shape and elements, which a dialect's type may have without showing them.
var shapeWords = []string{"element", "ranked", "static", "rank", "min_rank", "size", "shape"}

func typeAtom(e *constraint.Expr, t *ir.Type) verdict {
	kind := t.Kind()
	if e.Kind != constraint.Word {
		return when(e.Kind == constraint.DialectType && kind == ir.DialectType && isNamed(t.Name(), t.Body(), e.Name))
	}
	if kind == ir.DialectType && slices.Contains(shapeWords, e.Name) {
		return maybe
	}
	switch e.Name {
	case "tensor", "vector", "memref", "complex":
		return ofType(kind != ir.DialectType && t.Name() == e.Name, e, t.Element())
	case "shaped":
		return ofType(t.IsShaped(), e, t.Element())
	case "element":
		return ofType(t.Element() != nil, e, t.Element())
	case "integer":
		return when(kind == ir.IntegerType && hasWidth(e, t))
	case "float":
		return when(kind == ir.FloatType && hasWidth(e, t))
	case "signless":
		return when(kind == ir.IntegerType && t.Signedness() == ir.Signless)
	case "signed":
		return when(kind == ir.IntegerType && t.Signedness() == ir.Signed)
	case "unsigned":
		return when(kind == ir.IntegerType && t.Signedness() == ir.Unsigned)
	case "function":
		return when(kind == ir.FunctionType)
	case "tuple":
		return when(kind == ir.TupleType)
	case "opaque":
		return when(kind == ir.DialectType)
	case "is":
		return when(t.String() == e.Args[0].Name)
	}
	if t.IsShaped() {
		return when(hasShape(e, t))
	}
	return when(kind <= ir.NoneType && t.String() == e.Name)
}

func hasWidth(e *constraint.Expr, t *ir.Type) bool {
	return len(e.Args) == 0 || int64(t.Width()) == e.Args[0].Number
}

func hasShape(e *constraint.Expr, t *ir.Type) bool {
	if !t.HasRank() {
		return false
	}
	switch rank := int64(len(t.Shape())); e.Name {
	case "ranked":
		return true
	case "static":
		return !slices.Contains(t.Shape(), ir.Dynamic)
	case "scalable":
		return t.Scalable() != nil
	case "strided":
		return t.Kind() == ir.MemRefType && isStrided(t.Layout())
	case "rank":
		return rank == e.Args[0].Number
	case "min_rank":
		return rank >= e.Args[0].Number
	case "size":
		count, static := t.NumElements()
		return static && count == e.Args[0].Number
	case "shape":
		return slices.Equal(t.Shape(), numbers(e))
	}
	return false
}

func isStrided(layout *ir.Attribute) bool {
	if layout.Kind() != ir.AffineMapAttr {
		return true
	}
	m := layout.AffineMap()
	return m.IsIdentity() || len(m.Results) == 1 && isLinear(m.Results[0])
}

func isLinear(e *affine.Expr) bool {
	switch e.Kind {
	case affine.AddExpr:
		return isLinear(e.Left) && isLinear(e.Right)
	case affine.MulExpr:
		return (!e.Left.HasDims() || isLinear(e.Left)) && (!e.Right.HasDims() || isLinear(e.Right))
	default:
		return e.Left == nil
	}
}
