package asm_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/asm"
)

// generator builds a random module through the builder, not through text.
type generator struct {
	*rand.Rand
	m *ir.Module
}

func pick[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func some[T any](g generator, most int, item func() T) []T {
	items := make([]T, g.IntN(most+1))
	for i := range items {
		items[i] = item()
	}
	return items
}

func (g generator) name() string { return pick(g, "a", "b.c", "two words", "é\"\\\n", "_$1", "9") }

func (g generator) integerType() *ir.Type {
	return g.m.IntegerTypeOf(pick(g, 1, 8, 64, 100), pick(g, ir.Signless, ir.Signed, ir.Unsigned))
}

func (g generator) floatType() *ir.Type {
	return g.m.FloatType(pick(g, "f16", "bf16", "f32", "f64", "f8E5M2"))
}

func (g generator) typ(depth int) *ir.Type {
	m, scalar := g.m, pick(g, g.integerType(), g.floatType(), g.m.IndexType())
	if depth == 0 {
		return scalar
	}
	inner := func() *ir.Type { return g.typ(depth - 1) }
	shape := some(g, 3, func() int64 { return pick(g, 0, 1, 16, ir.Dynamic) })
	return pick(g, scalar, m.TensorType(shape, scalar, pick(g, nil, g.attr(depth-1))), m.UnrankedMemRefType(scalar, nil),
		m.MemRefType(shape, scalar, m.StridedLayoutAttr(shape, ir.Dynamic), nil), m.VectorType([]int64{2, 4}, scalar, []bool{false, true}),
		m.TupleType(some(g, 2, inner)), m.FunctionType(some(g, 2, inner), some(g, 2, inner)), m.DialectType("demo.box", "<"+scalar.String()+">"))
}

func (g generator) attr(depth int) *ir.Attribute {
	m := g.m
	if depth == 0 {
		return pick(g, m.UnitAttr(), m.StringAttr(g.name()), m.SymbolRefAttr(g.name(), g.name()),
			m.IntegerAttr(g.integerType(), int64(g.Uint64())),
			m.FloatAttr(g.floatType(), math.Ldexp(g.NormFloat64(), g.IntN(60)-30)))
	}
	switch g.IntN(5) {
	case 0:
		return m.ArrayAttr(some(g, 3, func() *ir.Attribute { return g.attr(depth - 1) }))
	case 1:
		return m.DictionaryAttr(g.attrs(depth - 1))
	case 2:
		return m.TypeAttr(g.typ(depth - 1))
	case 3:
		return m.AffineMapAttr(affine.Map{Dims: 2, Symbols: 1, Results: some(g, 2, func() *affine.Expr { return g.expr(3) })})
	default:
		return g.attr(0)
	}
}

func (g generator) expr(depth int) *affine.Expr {
	constant := affine.Constant(int64(g.IntN(9) - 3))
	if depth == 0 {
		return pick(g, affine.Dim(0), affine.Dim(1), affine.Symbol(0), constant)
	}
	if g.IntN(2) == 0 {
		return affine.Add(g.expr(depth-1), g.expr(depth-1))
	}
	return affine.Binary(pick(g, affine.MulExpr, affine.ModExpr, affine.FloorDivExpr, affine.CeilDivExpr), g.expr(depth-1), constant)
}

func (g generator) attrs(depth int) (attrs ir.NamedAttrs) {
	for range g.IntN(3) {
		attrs = attrs.With(g.name(), g.attr(depth))
	}
	return attrs
}

// region draws operands from all values in sight, so that some are forward references.
func (g generator) region(depth int, inSight []*ir.Value) *ir.Region {
	types := func() []*ir.Type { return some(g, 3, func() *ir.Type { return g.typ(2) }) }
	blocks := some(g, 3, func() *ir.Block { return g.m.NewBlock(types()...) })
	inSight = slices.Clone(inSight)
	for _, block := range blocks {
		inSight = append(inSight, block.Arguments()...)
		for range g.IntN(3) {
			parts := ir.Parts{Name: "demo.op" + strconv.Itoa(g.IntN(3)), ResultTypes: types(), Properties: g.attrs(1), Attrs: g.attrs(2)}
			parts.Regions = some(g, depth, func() *ir.Region { return g.region(depth-1, inSight) })
			inSight = append(inSight, block.Append(g.m.NewOp(parts)).Results()...)
		}
		block.Append(g.m.NewOp(ir.Parts{Name: "demo.end", Successors: some(g, 2, func() *ir.Block { return pick(g, blocks...) })}))
	}
	for _, v := range inSight {
		v.SetLabel(pick(g, "", "%x", "%0", "%1", "not a name"), -1)
	}
	for _, block := range blocks {
		for op := range block.Ops() {
			op.SetOperands(some(g, min(len(inSight), 3), func() *ir.Value { return pick(g, inSight...) }))
		}
	}
	return g.m.NewRegion(blocks...)
}

// wiring lists, for each operand in turn, the place of its value among all values.
func wiring(m *ir.Module) (places []int) {
	place := map[*ir.Value]int{}
	for op := range m.Walk() {
		values := slices.Clone(op.Results())
		for _, region := range op.Regions() {
			for _, block := range region.Blocks() {
				values = append(values, block.Arguments()...)
			}
		}
		for _, v := range values {
			place[v] = len(place)
		}
	}
	for op := range m.Walk() {
		for _, v := range op.Operands() {
			places = append(places, place[v])
		}
	}
	return places
}

func TestRandomModulesRoundTrip(t *testing.T) {
	for seed := range uint64(150) {
		g := generator{rand.New(rand.NewPCG(seed, 1)), ir.NewModule(nil)}
		body := g.m.NewBlock()
		body.Append(g.m.NewOp(ir.Parts{Name: "demo.top", Regions: []*ir.Region{g.region(2, nil)}}))
		g.m.Top = g.m.NewOp(ir.Parts{Name: "builtin.module", Regions: []*ir.Region{g.m.NewRegion(body)}})
		require.NoError(t, g.m.Check(), "seed %d", seed)

		options := asm.PrintOptions{Generic: seed%2 == 0}
		text := printed(t, g.m, options)
		parsed := parse(t, text)
		require.Equal(t, text, printed(t, parsed, options), "seed %d", seed)
		require.Equal(t, wiring(g.m), wiring(parsed), "seed %d", seed)
	}
}
