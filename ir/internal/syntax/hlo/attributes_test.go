package hlo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/internal/syntax/syntaxtest"
)

func TestDimensionNumbersHaveAllTheirParameters(t *testing.T) {
	m := ir.NewModule(nil)
	conv, err := asm.ParseAttribute(m, `#stablehlo.conv<[f, 1, 0, b]x[o, i, 0, 1]->[b, 0, 1, f]>`)
	require.NoError(t, err)
	assert.EqualValues(t, 3, conv.Param("input_batch_dimension").Int())
	assert.Equal(t, []int64{2, 1}, conv.Param("input_spatial_dimensions").Ints())
	assert.EqualValues(t, 1, conv.Param("kernel_input_feature_dimension").Int())

	gather, err := asm.ParseAttribute(m, `#stablehlo.gather<index_vector_dim = 0, offset_dims = [1]>`)
	require.NoError(t, err)
	assert.Equal(t, "#stablehlo.gather<offset_dims = [1]>", gather.String())
	assert.Equal(t, "0 : i64", gather.Param("index_vector_dim").String())
	assert.Equal(t, "array<i64>", gather.Param("start_index_map").String())
}

func TestOlderListsBecomeDenseArrays(t *testing.T) {
	m := syntaxtest.Parse(t, `func.func @f(%m: tensor<4x4xf32>) {
	  %0 = "stablehlo.slice"(%m) {start_indices = dense<0> : tensor<2xi64>, limit_indices = dense<[4, 2]> : tensor<2xi64>,
	    strides = dense<1> : tensor<2xi64>} : (tensor<4x4xf32>) -> tensor<4x2xf32>
	  return
	}`)
	assert.Contains(t, syntaxtest.Printed(t, m, false), "stablehlo.slice %m [0:4, 0:2] :")
}

// The custom form has one name for the arguments of both regions.
func TestLoopRegionsShareTheirNames(t *testing.T) {
	m := syntaxtest.Parse(t, `func.func @f(%go: tensor<i1>) {
	  %0 = "stablehlo.while"(%go) ({
	  ^bb0(%a: tensor<i1>):
	    stablehlo.return %a : tensor<i1>
	  }, {
	  ^bb0(%b: tensor<i1>):
	    %a = stablehlo.not %b : tensor<i1>
	    stablehlo.return %a : tensor<i1>
	  }) : (tensor<i1>) -> tensor<i1>
	  return
	}`)
	custom := syntaxtest.Printed(t, m, false)
	assert.Contains(t, custom, "stablehlo.while(%a = %go)")
	assert.Contains(t, custom, "%1 = stablehlo.not %a :")
	syntaxtest.Parse(t, custom)
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		`#stablehlo.conv<[b, 1, f]x[0, i, o]->[b, 0, f]>`:        "expected dimension 0 in this layout",
		`#stablehlo.conv<[b, b]x[i, o]->[b, f]>`:                 "dimension b is listed twice",
		`#stablehlo.dot<lhs = [0]>`:                              "expected one of: `lhs_batching_dimensions`",
		`#stablehlo.gather<offset_dims = [], offset_dims = [1]>`: "duplicated `offset_dims` entry",
	} {
		_, err := asm.ParseAttribute(ir.NewModule(nil), text)
		assert.ErrorContains(t, err, want, text)
	}
}
