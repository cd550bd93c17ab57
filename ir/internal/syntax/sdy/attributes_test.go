package sdy_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

func attribute(t *testing.T, text string) *ir.Attribute {
	t.Helper()
	a, err := asm.ParseAttribute(ir.NewModule(nil), text)
	require.NoError(t, err)
	return a
}

func TestShardingHasParameters(t *testing.T) {
	sharding := attribute(t, `#sdy.sharding<@mesh, [{"x", "y":(2)4, ?}p1, {}], unreduced=max{"z"}>`)
	assert.Equal(t, "mesh", sharding.Param("mesh").Str())
	assert.Equal(t, "max", sharding.Param("reduction_op").Str())
	assert.Empty(t, sharding.Param("replicated_axes").Elements())

	open, closed := sharding.Param("dim_shardings").Elements()[0], sharding.Param("dim_shardings").Elements()[1]
	assert.EqualValues(t, 0, open.Param("is_closed").Int())
	assert.EqualValues(t, 1, open.Param("priority").Int())
	assert.EqualValues(t, 1, closed.Param("is_closed").Int())
	assert.Nil(t, closed.Param("priority"))

	part := open.Param("axes").Elements()[1]
	assert.Equal(t, "y", part.Param("name").Str())
	assert.EqualValues(t, 2, part.Param("pre_size").Int())
	assert.EqualValues(t, 4, part.Param("size").Int())
}

func TestRuleHasFactors(t *testing.T) {
	rule := attribute(t, `#sdy.op_sharding_rule<([i, jz_2], [])->([j]) {i=8, j=2} reduction={i}, custom>`)
	assert.Equal(t, "[[array<i64: 0>, array<i64: 1, 19>], []]", rule.Param("operand_mappings").String())
	assert.Equal(t, []int64{8, 2}, rule.Param("factor_sizes").Ints())
	assert.Equal(t, []int64{0}, rule.Param("reduction_factors").Ints())
	assert.EqualValues(t, 1, rule.Param("is_custom_rule").Int())
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		`#sdy.sharding<@mesh, [{"x"}p01]>`:               "expecting priority in format 'p<number>', got: p01",
		`#sdy.sharding<@mesh, [{?, "x"}]>`:               "expected '}'",
		`#sdy.sharding<@mesh, [], manual={"x"}>`:         "expected 'replicated' or 'unreduced'",
		`#sdy.op_sharding_rule<([a])->([a])>`:            "expecting symbol from 'i' to 'z'",
		`#sdy.op_sharding_rule<([z_])->([i])>`:           "expecting a positive integer",
		`#sdy.op_sharding_rule<([i])->([i]) {j=2, i=2}>`: "with 'i' next",
	} {
		_, err := asm.ParseAttribute(ir.NewModule(nil), text)
		assert.ErrorContains(t, err, want, text)
	}
}
