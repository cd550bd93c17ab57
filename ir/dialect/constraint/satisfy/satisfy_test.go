package satisfy_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
)

func lastOp(t *testing.T, text string) *ir.Operation {
	t.Helper()
	m, err := asm.Parse(t.Context(), "test.mlir", text, asm.ParseOptions{})
	require.NoError(t, err)
	return m.Top.Regions()[0].Entry().Last()
}

func attribute(t *testing.T, text string) *ir.Attribute {
	t.Helper()
	return lastOp(t, `"x.y"() {a = `+text+`} : () -> ()`).Attr("a")
}

// Each constraint comes with something that meets it, and something that does not.
func TestTypes(t *testing.T) {
	for expr, pair := range map[string][2]string{
		"i32 | index":                      {"index", "si32"},
		"integer(8) & unsigned":            {"ui8", "ui16"},
		"signless | signed":                {"si8", "ui8"},
		"float(16)":                        {"bf16", "f32"},
		"tensor(complex(f32))":             {"tensor<*xcomplex<f32>>", "vector<2xf32>"},
		"shaped & not(ranked)":             {"memref<*xf32>", "f32"},
		"static & min_rank(2)":             {"tensor<1x2xf32>", "tensor<1x?xf32>"},
		"rank(1) & element(i1)":            {"vector<4xi1>", "vector<i1>"},
		"shape(2, 3) & size(6)":            {"vector<2x3xi1>", "vector<3x2xi1>"},
		"scalable":                         {"vector<[4]xi1>", "vector<4xi1>"},
		"strided":                          {"memref<4xf32, affine_map<(i)[s] -> (i * s + 1)>>", "memref<4xf32, affine_map<(i) -> (i mod 2)>>"},
		"function | tuple":                 {"tuple<>", "none"},
		"!x.box & opaque":                  {"!x.box<1>", "!x.bag"},
		`is("!x.box<1>")`:                  {"!x.box<1>", "!x.box<2>"},
		"tensor & not(element(unchecked))": {"tensor<f32>", "f32"},
	} {
		assert.True(t, satisfy.Type(expr, attribute(t, pair[0]).Type()), expr)
		assert.False(t, satisfy.Type(expr, attribute(t, pair[1]).Type()), expr)
	}
}

func TestAttributes(t *testing.T) {
	for expr, pair := range map[string][2]string{
		"int(i64) & min(1) & power_of_two": {"8", "6"},
		"max(3) & one_of(2, 4)":            {"2", "4"},
		"bits(5)":                          {"4", "2"},
		"real(f32) | bool":                 {"true", "1.0"},
		"flat_symbol":                      {"@a", "@a::@b"},
		"type(function)":                   {"() -> ()", "i1"},
		"typed":                            {`"text"`, "[1]"},
		"array(string) & count(1)":         {`["a"]`, "[1]"},
		"dense_array(i64) & sorted":        {"array<i64: 1, 1>", "array<i64: 2, 1>"},
		"strictly_sorted & min_count(2)":   {"[1, 2]", "[1, 1]"},
		"elements & dense(shape(2))":       {"dense<1> : tensor<2xi8>", "dense<1> : tensor<3xi8>"},
		"#index.cmp_predicate":             {"#index<cmp_predicate eq>", "#index<cmp_predicates eq>"},
	} {
		assert.True(t, satisfy.Attribute(expr, attribute(t, pair[0])), expr)
		assert.False(t, satisfy.Attribute(expr, attribute(t, pair[1])), expr)
	}
}

func TestRegions(t *testing.T) {
	regions := lastOp(t, `"x.y"() ({}, {^a: "x.z"() : () -> ()}) : () -> ()`).Regions()
	assert.False(t, satisfy.Region("blocks(1)", regions[0]))
	assert.True(t, satisfy.Region("blocks(1)", regions[1]))
	assert.False(t, satisfy.Region("max_blocks(0)", regions[1]))
}

func TestTraits(t *testing.T) {
	const values = `%f, %v, %t, %m = "x.y"() : () -> (f32, vector<3xf32>, tensor<2xf32>, memref<2xf32>)` + "\n"
	for text, want := range map[string]string{
		`"memref.store"(%f, %m) : (f32, memref<2xf32>) -> ()`:     "",
		`"memref.load"(%m) : (memref<2xf32>) -> i8`:               "result type matches element type of 'memref'",
		`"arith.constant"() <{value = 1}> : () -> i8`:             "all of {value, result} have same type",
		`"arith.extf"(%t) : (tensor<2xf32>) -> tensor<3xf64>`:     "input and output have the same tensor dimensions",
		`"tensor.from_elements"(%f) : (f32) -> tensor<1xf32>`:     "",
		`"tensor.from_elements"(%f) : (f32) -> tensor<99999xf32>`: "operand types match result element type",
		`"vector.broadcast"(%f) : (f32) -> vector<2xi8>`:          "source operand and result have same element type",
		`"vector.broadcast"() : () -> ()`:                         "",

		`"vector.interleave"(%v, %v) : (vector<3xf32>, vector<3xf32>) -> vector<6xf32>`: "",
		`"vector.deinterleave"(%v) : (vector<3xf32>) -> (vector<1xf32>, vector<1xf32>)`: "the trailing dimension " +
			"of the source vector has an even number of elements",
		`"vector.print"(%f) <{stringLiteral = "a"}> : (f32) -> ()`: "`source` or `punctuation` are not set when printing strings",
	} {
		op := lastOp(t, values+text)
		spec, violated := dialect.Builtin().Op(op.Name()), ""
		for i := range spec.Traits {
			if violated == "" && !satisfy.Trait(spec, &spec.Traits[i], op) {
				violated = spec.Traits[i].Summary
			}
		}
		assert.Equal(t, want, violated, text)
	}
}
