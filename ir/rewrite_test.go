package ir_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
)

func emptyModule() (*ir.Module, *ir.Block) {
	m := ir.NewModule(nil)
	body := m.NewBlock()
	m.Top = m.NewOp(ir.Parts{Name: "builtin.module", Regions: []*ir.Region{m.NewRegion(body)}})
	return m, body
}

func newOp(m *ir.Module, name string, operands ...*ir.Value) *ir.Operation {
	return m.NewOp(ir.Parts{Name: name, Operands: operands, ResultTypes: []*ir.Type{m.IndexType()}})
}

func TestRandomRewritesKeepOrderAndUses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	m, body := emptyModule()
	ops := []*ir.Operation{body.Append(newOp(m, "demo.first"))}
	for range 1000 {
		i := random.IntN(len(ops))
		op, other := ops[i], ops[random.IntN(len(ops))]
		switch choice := random.IntN(4); {
		case choice < 2 || op == other:
			added := newOp(m, "demo.add", op.Results()[0], other.Results()[0])
			added.MoveAfter(op)
			ops = slices.Insert(ops, i+1, added)
		case choice == 2:
			op.MoveBefore(other)
			ops = slices.Delete(ops, i, i+1)
			ops = slices.Insert(ops, slices.Index(ops, other), op)
		default:
			op.Results()[0].ReplaceUses(other.Results()[0])
			op.Erase()
			ops = slices.Delete(ops, i, i+1)
		}
	}
	require.NoError(t, m.Check())
	require.True(t, slices.Equal(ops, slices.Collect(body.Ops())))
	counts := map[*ir.Value]int{}
	for _, op := range ops {
		assert.Same(t, op, m.Op(op.ID()))
		for _, v := range op.Operands() {
			counts[v]++
		}
	}
	for _, op := range ops {
		assert.Equal(t, counts[op.Results()[0]], op.Results()[0].NumUses())
	}
}

func TestCheckFindsAUseOfAnErasedOp(t *testing.T) {
	m, body := emptyModule()
	source := body.Append(newOp(m, "demo.source"))
	body.Append(newOp(m, "demo.user", source.Results()[0]))
	source.Erase()
	assert.ErrorContains(t, m.Check(), "'demo.user' has an operand #0 that the module does not define")
}

func TestCloneMapsInnerValuesAndBlocks(t *testing.T) {
	m, body := emptyModule()
	outer, replacement := body.Append(newOp(m, "demo.a")).Results()[0], body.Append(newOp(m, "demo.b")).Results()[0]
	entry, loop := m.NewBlock(), m.NewBlock(m.IndexType())
	entry.Append(m.NewOp(ir.Parts{Name: "demo.jump", Operands: []*ir.Value{outer, loop.Arguments()[0]}, Successors: []*ir.Block{loop}}))
	original := body.Append(m.NewOp(ir.Parts{Name: "demo.holder", Regions: []*ir.Region{m.NewRegion(entry, loop)}}))

	blocks := body.Append(original.Clone(map[*ir.Value]*ir.Value{outer: replacement})).Regions()[0].Blocks()
	require.NoError(t, m.Check())
	jump := blocks[0].First()
	assert.Same(t, replacement, jump.Operands()[0])
	assert.Same(t, blocks[1].Arguments()[0], jump.Operands()[1])
	assert.Same(t, blocks[1], jump.Successors()[0])
	assert.Equal(t, 1, outer.NumUses())
}

func TestAttributesOfAnOp(t *testing.T) {
	m, _ := emptyModule()
	op, one, two := newOp(m, "demo.a"), m.StringAttr("one"), m.StringAttr("two")
	op.SetAttr("z", one)
	op.SetAttr("a", one)
	op.SetProperty("a", two)
	assert.Equal(t, `{a = "one", z = "one"}`, string(op.Attrs().Append(nil)))
	assert.Same(t, two, op.Attr("a"))
	op.SetAttr("z", nil)
	assert.Nil(t, op.Attr("z"))
}

func TestInterning(t *testing.T) {
	m := ir.NewModule(nil)
	i8, shape := m.IntegerType(8), []int64{2, ir.Dynamic}
	tensor := m.TensorType(shape, i8, nil)
	shape[0] = 3
	assert.Equal(t, "tensor<2x?xi8>", tensor.String())
	assert.Same(t, tensor, m.WithElement(m.TensorType([]int64{2, ir.Dynamic}, m.IndexType(), nil), i8))
	assert.Same(t, tensor, m.Type(tensor.ID()))
	assert.NotSame(t, m.FunctionType([]*ir.Type{i8}, nil), m.FunctionType(nil, []*ir.Type{i8}))
	assert.Same(t, m.IntegerAttr(i8, -1), m.BigIntegerAttr(i8, big.NewInt(255)))
	assert.NotSame(t, m.StringAttr("a"), m.SymbolRefAttr("a"))
}
