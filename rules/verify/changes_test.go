package verify_test

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/dialect"
)

// changer makes one small change to a module: to a type, a size, an attribute, an operand or an op's place.
type changer struct {
	*rand.Rand
	m *ir.Module
}

func oneOf[T any](c changer, choices ...T) T { return choices[c.IntN(len(choices))] }

// change reports whether it found something to change.
func (c changer) change() bool {
	var ops []*ir.Operation
	var values []*ir.Value
	for op := range c.m.Walk() {
		if op != c.m.Top && op.Name() != "func.func" && op.Name() != "func.return" {
			ops = append(ops, op)
		}
		values = append(values, op.Results()...)
		for _, region := range op.Regions() {
			for _, block := range region.Blocks() {
				values = append(values, block.Arguments()...)
			}
		}
	}
	if len(ops) == 0 || len(values) == 0 {
		return false
	}
	defer c.mendSignatures()
	switch op, roll := oneOf(c, ops...), c.IntN(20); {
	case roll < 10:
		v := oneOf(c, values...)
		v.SetType(c.otherType(v.Type()))
		return true
	case roll < 16:
		return c.changeAttribute(op)
	case roll < 19:
		return c.changeOperands(op, oneOf(c, values...))
	case op.Next() != nil:
		op.MoveAfter(op.Next())
		return true
	}
	return false
}

// mendSignatures makes functions agree with their bodies, so that a change shows at the op that it concerns.
func (c changer) mendSignatures() {
	for op := range c.m.Walk() {
		if function := op.Parent(); op.Name() == "func.return" {
			inputs := ir.TypesOf(function.Regions()[0].Entry().Arguments())
			function.SetProperty("function_type", c.m.TypeAttr(c.m.FunctionType(inputs, ir.TypesOf(op.Operands()))))
		}
	}
}

func (c changer) scalar() *ir.Type {
	return oneOf(c, c.m.IntegerType(1), c.m.IntegerType(8), c.m.IntegerType(32), c.m.IntegerType(64), c.m.IndexType(),
		c.m.IntegerTypeOf(32, ir.Unsigned), c.m.FloatType("f16"), c.m.FloatType("f32"), c.m.FloatType("f64"))
}

func (c changer) otherType(t *ir.Type) *ir.Type {
	if !t.HasRank() {
		if c.IntN(4) > 0 {
			return c.m.WithElement(t, c.scalar())
		}
		return c.shaped(oneOf(c, ir.TensorType, ir.VectorType, ir.MemRefType), []int64{4}, c.scalar())
	}
	switch c.IntN(10) {
	case 0, 1:
		return c.m.WithElement(t, c.scalar())
	case 2:
		return c.shaped(oneOf(c, ir.TensorType, ir.VectorType, ir.MemRefType), t.Shape(), t.Element())
	case 3:
		return oneOf(c, t.Element(), c.m.UnrankedTensorType(t.Element()), c.m.UnrankedMemRefType(t.Element(), nil))
	}
	shape := c.otherList(t.Shape(), func(size int64) int64 { return oneOf(c, max(size, 0)+1, max(size, 1)*2, 1, 2, 3, 0, ir.Dynamic) })
	switch {
	case len(shape) == len(t.Shape()) && t.Kind() == ir.MemRefType:
		return c.m.MemRefType(shape, t.Element(), t.Layout(), t.MemorySpace())
	default:
		return c.shaped(t.Kind(), shape, t.Element())
	}
}

func (c changer) shaped(kind ir.TypeKind, shape []int64, element *ir.Type) *ir.Type {
	switch kind {
	case ir.TensorType:
		return c.m.TensorType(shape, element, nil)
	case ir.MemRefType:
		return c.m.MemRefType(shape, element, nil, nil)
	}
	sizes, scalable := make([]int64, len(shape)), make([]bool, len(shape))
	for i, size := range shape {
		sizes[i], scalable[i] = max(size, 1), size == ir.Dynamic
	}
	return c.m.VectorType(sizes, element, scalable)
}

func (c changer) otherList(list []int64, other func(int64) int64) []int64 {
	return changeList(c, list, 1, other)
}

// changeList drops, adds, swaps or changes a member. Spare is what an empty list gets.
func changeList[T any](c changer, list []T, spare T, other func(T) T) []T {
	if len(list) == 0 {
		return []T{spare}
	}
	list = slices.Clone(list)
	switch i, j := c.IntN(len(list)), c.IntN(len(list)); c.IntN(8) {
	case 0:
		list = slices.Delete(list, i, i+1)
	case 1:
		list = slices.Insert(list, i, list[j])
	case 2:
		list[i], list[j] = list[j], list[i]
	default:
		list[i] = other(list[i])
	}
	return list
}

func (c changer) otherNumber(n int64) int64 {
	if n == ir.Dynamic {
		n = 2
	}
	return oneOf(c, n+1, n-1, n*2, 0, 1, -1, 7)
}

func (c changer) changeAttribute(op *ir.Operation) bool {
	attributes := slices.DeleteFunc(slices.Clone(op.Properties()), func(a ir.NamedAttr) bool { return strings.Contains(a.Name, "egment") })
	if len(attributes) == 0 {
		return false
	}
	chosen := oneOf(c, attributes...)
	var other *ir.Attribute
	if c.IntN(10) > 0 {
		other = c.otherAttribute(chosen.Value)
	}
	op.SetProperty(chosen.Name, other)
	return other != chosen.Value
}

func (c changer) otherAttribute(a *ir.Attribute) *ir.Attribute {
	switch a.Kind() {
	case ir.IntegerAttr:
		return c.m.IntegerAttr(a.Type(), c.otherNumber(a.Int()))
	case ir.DenseArrayAttr:
		if a.Type().IsInteger(1) {
			return c.m.DenseArrayAttr(a.Type(), c.otherList(a.Ints(), func(n int64) int64 { return 1 - n&1 }))
		}
		return c.m.DenseArrayAttr(a.Type(), c.otherList(a.Ints(), c.otherNumber))
	case ir.ArrayAttr:
		return c.m.ArrayAttr(changeList(c, a.Elements(), c.m.IntegerAttr(c.m.IntegerType(64), 0), c.otherAttribute))
	case ir.AffineMapAttr:
		return c.m.AffineMapAttr(c.otherMap(a.AffineMap()))
	case ir.TypeAttr:
		return c.m.TypeAttr(c.otherType(a.Type()))
	case ir.SymbolRefAttr:
		return c.m.SymbolRefAttr("other")
	case ir.DialectAttr:
		if definition := dialect.Builtin().Attr(a.Name()); definition != nil && definition.Enum != nil && !definition.Bare {
			return c.m.DialectAttr(a.Name(), "<"+oneOf(c, definition.Enum.Cases...).Name+">", nil)
		}
	}
	return a
}

func (c changer) otherMap(m affine.Map) affine.Map {
	if m.Dims == 0 || c.IntN(8) == 0 {
		m.Dims++
		return m
	}
	dim := affine.Dim(c.IntN(m.Dims))
	m.Results = changeList(c, m.Results, dim, func(e *affine.Expr) *affine.Expr {
		return oneOf(c, dim, dim, affine.Constant(0), affine.Add(e, dim), affine.Add(e, affine.Constant(1)), affine.Neg(e))
	})
	return m
}

// changeOperands keeps the sizes of the groups in step, as a change to the custom form would.
func (c changer) changeOperands(op *ir.Operation, v *ir.Value) bool {
	before := op.Operands()
	if len(before) == 0 {
		return false
	}
	after := changeList(c, before, v, func(*ir.Value) *ir.Value { return v })
	if sizes := slices.Clone(op.Attr(dialect.OperandSegmentSizes).Ints()); len(sizes) > 0 && len(after) != len(before) {
		group := c.IntN(len(sizes))
		if dialect.Builtin().Op(op.Name()).Operands[group].Arity == dialect.Single {
			return false
		}
		sizes[group] += int64(len(after) - len(before))
		op.SetProperty(dialect.OperandSegmentSizes, c.m.DenseArrayAttr(c.m.IntegerType(32), sizes))
	}
	op.SetOperands(after)
	return true
}
