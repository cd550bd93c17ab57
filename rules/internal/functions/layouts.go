package functions

import (
	"cmp"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
)

var layoutFunctions = map[string]function{
	"strides": onStrided(func(c call, _ *ir.Type, l layout) (facts.Value, bool) { return c.packInts(l.strides) }),
	"offset":  onStrided(func(_ call, _ *ir.Type, l layout) (facts.Value, bool) { return number(l.offset) }),
	"strided_layout": func(c call) (facts.Value, bool) {
		return attrID(c.index.Module().StridedLayoutAttr(c.ints(0), c.int(1)))
	},
	"layout_symbols": onRanked(func(_ call, t *ir.Type) (facts.Value, bool) { return number(layoutMap(t).Symbols) }),
	"has_identity_layout": onType(func(_ call, t *ir.Type) (facts.Value, bool) {
		return truth(t.Layout() == nil || layoutMap(t).IsIdentity())
	}),
	"with_simplest_layout": onStrided(func(c call, t *ir.Type, l layout) (facts.Value, bool) {
		module := c.index.Module()
		var simplest *ir.Attribute
		// With two unknown strides, nothing says that one is a multiple of the other.
		if m := l.affineMap(); t.Layout() != nil && (l.offset != 0 || m.Symbols > 1 || !slices.Equal(l.strides, rowMajor(t.Shape()))) {
			simplest = module.AffineMapAttr(m)
		}
		return typeID(module.MemRefType(t.Shape(), t.Element(), simplest, t.MemorySpace()))
	}),
	"expanded_strides": func(c call) (facts.Value, bool) {
		outer, shape := c.ints(0), c.ints(1)
		strides := slices.Repeat([]int64{1}, len(shape))
		groups, ok := groupsOf(c.attr(2), len(shape))
		if !ok || len(groups) != len(outer) {
			return 0, false
		}
		for g, group := range groups {
			stride := outer[g]
			for _, dim := range slices.Backward(group) {
				strides[dim] = stride
				stride = multiplySizes(stride, shape[dim])
			}
		}
		return c.packInts(strides)
	},
	"collapsed_strides": func(c call) (facts.Value, bool) {
		inner, shape := c.ints(0), c.ints(1)
		groups, ok := groupsOf(c.attr(2), min(len(shape), len(inner)))
		if !ok {
			return 0, false
		}
		return packEach(c, groups, func(group []int64) facts.Value {
			return facts.Value(collapsedStride(group, shape, inner))
		})
	},
}

// collapsedStride gives the stride of the innermost dimension of a group whose size is not 1.
func collapsedStride(group, shape, strides []int64) int64 {
	last := len(group) - 1
	for last > 0 && shape[group[last]] == 1 {
		last--
	}
	if last < 0 || last > 0 && shape[group[last]] == ir.Dynamic { // a dynamic size may turn out to be 1
		return ir.Dynamic
	}
	return strides[group[last]]
}

// groupsOf reads a reassociation, if no group names a dimension past the rank.
func groupsOf(reassociation *ir.Attribute, rank int) (groups [][]int64, ok bool) {
	for _, member := range reassociation.Elements() {
		group := member.Ints()
		if len(group) > 0 && (slices.Min(group) < 0 || slices.Max(group) >= int64(rank)) {
			return nil, false
		}
		groups = append(groups, group)
	}
	return groups, true
}

// layout places an element at the offset plus the sum of each index times its stride.
type layout struct {
	strides []int64
	offset  int64
}

func onStrided(f func(call, *ir.Type, layout) (facts.Value, bool)) function {
	return onRanked(func(c call, t *ir.Type) (facts.Value, bool) {
		l, ok := layoutOf(t)
		if !ok {
			return 0, false
		}
		return f(c, t, l)
	})
}

func layoutOf(t *ir.Type) (l layout, ok bool) {
	if a := t.Layout(); a.Kind() == ir.StridedLayoutAttr {
		return layout{a.Ints(), a.LayoutOffset()}, true
	}
	m := layoutMap(t)
	if t.Layout() == nil || m.IsIdentity() {
		return layout{strides: rowMajor(t.Shape())}, t.Kind() == ir.MemRefType
	}
	l.strides = make([]int64, m.Dims)
	ok = len(m.Results) == 1 && l.add(m.Results[0], 1)
	return l, ok
}

// add adds a multiple of an expression, if that is linear. It recurses as deep as the parser lets one be.
func (l *layout) add(e *affine.Expr, factor int64) bool {
	switch e.Kind {
	case affine.DimExpr:
		l.strides[e.Value] = addSizes(l.strides[e.Value], factor)
	case affine.ConstantExpr, affine.SymbolExpr:
		l.offset = addSizes(l.offset, multiplySizes(factor, constantOrDynamic(e)))
	case affine.AddExpr:
		return l.add(e.Left, factor) && l.add(e.Right, factor)
	case affine.MulExpr:
		term, scale := e.Left, e.Right
		if scale.HasDims() {
			term, scale = scale, term
		}
		return l.add(term, multiplySizes(factor, constantOrDynamic(scale)))
	default:
		return false
	}
	return true
}

func constantOrDynamic(e *affine.Expr) int64 {
	if e.Kind == affine.ConstantExpr {
		return e.Value
	}
	return ir.Dynamic
}

// rowMajor takes the strides outside a dynamic or empty dimension to be unknown.
func rowMajor(shape []int64) []int64 {
	strides := make([]int64, len(shape))
	stride := int64(1)
	for i, size := range slices.Backward(shape) {
		strides[i] = stride
		stride = multiplySizes(stride, cmp.Or(size, ir.Dynamic))
	}
	return strides
}

// layoutMap gives the empty map for a type that has no layout, or one of a dialect.
func layoutMap(t *ir.Type) affine.Map {
	switch a := t.Layout(); a.Kind() {
	case ir.StridedLayoutAttr:
		return layout{a.Ints(), a.LayoutOffset()}.affineMap()
	case ir.AffineMapAttr:
		return a.AffineMap()
	default:
		return affine.Map{}
	}
}

// affineMap has a symbol for each unknown. As MLIR prints such a sum, the offset's symbol
// follows the first dimension, and a constant offset comes last.
func (l layout) affineMap() affine.Map {
	m := affine.Map{Dims: len(l.strides)}
	operand := func(n int64) *affine.Expr {
		if n != ir.Dynamic {
			return affine.Constant(n)
		}
		m.Symbols++
		return affine.Symbol(m.Symbols - 1)
	}
	offset := operand(l.offset)
	sum := affine.Constant(0)
	for dim, stride := range l.strides {
		sum = affine.Add(sum, affine.Mul(affine.Dim(dim), operand(stride)))
		if offset.Kind == affine.SymbolExpr {
			sum = affine.Add(sum, offset)
			offset = affine.Constant(0)
		}
	}
	m.Results = []*affine.Expr{affine.Add(sum, offset)}
	return m
}
