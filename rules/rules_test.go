package rules_test

import (
	"context"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

const sum = `func.func @f(%x: tensor<2x?xf32>, %y: !other.box<3, i8, wide>) {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  return
}`

func source(text string) solver.Source { return solver.Source{Name: "test.dl", Text: text} }

func compile(t *testing.T, text string) (*rules.Set, error) {
	return rules.Compile(t.Context(), []solver.Source{source(text)}, solver.Options{})
}

func TestEveryShippedFileCompilesAloneWithoutWarnings(t *testing.T) {
	require.Contains(t, rules.Names(), "affinity")
	for _, name := range rules.Names() {
		path := name + "/" + name + ".dl"
		set, err := rules.Compile(t.Context(), []solver.Source{rules.Shipped(path)}, solver.Options{})
		require.NoError(t, err, path)
		assert.Empty(t, set.Program().Warnings(), path)
	}
}

func TestEveryRelationOfThePreludeIsDocumentedAndFilled(t *testing.T) {
	set, err := compile(t, "")
	require.NoError(t, err)
	var extracted []string
	for _, relation := range set.Program().Relations() {
		assert.NotEmpty(t, relation.Doc, relation.Name)
		if strings.Contains(extract.Declarations(), ".decl "+library.Bare(relation.Name)+"(") {
			assert.True(t, extract.Extracts(relation.Name), relation.Name)
			extracted = append(extracted, relation.Name)
		}
	}
	result := testkit.Run(t, source(""), sum, extracted...)
	assert.Equal(t, []string{"arith.addi 0 %one", "arith.addi 1 %one"}, testkit.Rows(result, "operand"))
}

func TestOnlyWhatIsReadIsExtracted(t *testing.T) {
	result := testkit.Run(t, source(`.decl used(v: Value) used(v) :- operand(_, _, v).`), sum)
	assert.Equal(t, []string{"%one"}, testkit.Rows(result, "used"))
	assert.Zero(t, result.Facts.Relation("result").Len())
}

func TestRulesAddToTheExtractedFacts(t *testing.T) {
	result := testkit.Run(t, source(`operand(op, 5, v) :- result(op, 0, v), op(op, "arith.addi").`), sum, "operand")
	assert.Equal(t, []string{"arith.addi 0 %one", "arith.addi 1 %one", "arith.addi 5 %two"}, testkit.Rows(result, "operand"))
}

func TestRulesReadTheParametersOfAnyType(t *testing.T) {
	result := testkit.Run(t, source(`
		.decl box(n: number, element: Type, word: symbol)
		box(n, element, word) :- type_kind(t, "other.box"),
		    type_parameter(t, 0, _, a), attr_number(a, n),
		    type_parameter(t, 1, _, b), attr_type(b, element),
		    type_parameter(t, 2, _, c), attr_string(c, word).`), sum, "box", "type_dimension")
	assert.Equal(t, []string{"3 i8 wide"}, testkit.Rows(result, "box"))
	assert.Equal(t, []string{"tensor<2x?xf32> 0 2", "tensor<2x?xf32> 1 -1"}, testkit.Rows(result, "type_dimension"))
}

func TestSizes(t *testing.T) {
	result := testkit.Run(t, source(`.decl bytes(v: Value, n: number) bytes(v, @byte_size(t)) :- value_type(v, t).`),
		`func.func @f(%a: tensor<3x5xf16>, %b: tensor<?xf32>, %c: tensor<3xi4>, %d: tensor<3xi1>, %e: complex<f32>,
		              %huge: tensor<4611686018427387904xf32>) { return }`)
	assert.Equal(t, []string{"%a 30", "%c 2", "%d 3", "%e 8"}, testkit.Rows(result, "bytes"))
}

func TestDiagnosticsComeInTextOrderWithNotes(t *testing.T) {
	result := testkit.Run(t, source(`
		error(o, "sum") :- op(o, "arith.addi").
		note(o, "sum", d, "from here") :- operand(o, 0, v), result(d, _, v).
		remark(o, "function") :- function(o).`), sum)
	diagnostics := result.Diagnostics()
	require.Len(t, diagnostics, 2)
	assert.Equal(t, "test.mlir:1:1: remark: function", diagnostics[0].Error())
	assert.Equal(t, "test.mlir:3:10: error: sum", diagnostics[1].Error())
	require.Len(t, diagnostics[1].Notes, 1)
	assert.Equal(t, "test.mlir:2:10: note: from here", diagnostics[1].Notes[0].Error())
}

func TestSetAttributes(t *testing.T) {
	const onSum = `) :- op(o, "arith.addi").`
	result := testkit.Run(t, source(`set_attribute(o, "my.cost", "3 : i32"`+onSum), sum)
	require.NoError(t, result.SetAttributes())
	assert.Equal(t, "3 : i32", result.Index.Op(3).Attr("my.cost").String())

	result = testkit.Run(t, source(`set_attribute(o, "a", "1"`+onSum+` set_attribute(o, "b", "not one"`+onSum), sum)
	require.ErrorContains(t, result.SetAttributes(), `test.mlir:3:10: error: cannot set 'b': "not one" is not an attribute`)
	assert.Nil(t, result.Index.Op(3).Attr("a"))

	result = testkit.Run(t, source(`set_attribute(o, "a", "1"`+onSum+` set_attribute(o, "a", "2"`+onSum), sum)
	assert.ErrorContains(t, result.SetAttributes(), "rules set 'a' to both")
}

func TestAUsersNamesDoNotDisturbShippedRules(t *testing.T) {
	result := testkit.Run(t, source(`.decl call(n: number) call(7). .decl error(s: symbol) error("mine").`), sum)
	assert.Equal(t, []string{"7"}, testkit.Rows(result, "call"))
	assert.Empty(t, result.Diagnostics())

	result = testkit.Run(t, source(`.include "liveness/liveness.dl"
		.type Value <: number
		.decl operand, used_in(n: Value)
		operand(0). used_in(n) :- operand(n).`), sum)
	assert.Equal(t, []string{"0"}, testkit.Rows(result, "used_in"))
	assert.Equal(t, []string{"arith.addi %one"}, testkit.Rows(result, "last_use"))
}

func TestAUsersFunctionMayHaveTheNameOfAShippedOne(t *testing.T) {
	set, err := rules.Compile(t.Context(), []solver.Source{source(`.functor rank(): number .decl n(x: number) n(@rank()).`)}, solver.Options{
		Functions: map[string]solver.Function{"rank": func(solver.Call) (uint64, error) { return 7, nil }},
	})
	require.NoError(t, err)
	result, err := set.Run(t.Context(), testkit.Parse(t, sum), rules.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"7"}, testkit.Rows(result, "n"))
}

func TestOneSetRunsConcurrentlyAndStopsWhenCancelled(t *testing.T) {
	set, err := compile(t, `remark(o, @type_text(t)) :- result(o, _, v), value_type(v, t).`)
	require.NoError(t, err)
	var runs sync.WaitGroup
	for range 4 {
		module := testkit.Parse(t, sum)
		runs.Go(func() {
			if result, err := set.Run(t.Context(), module, rules.Options{}); assert.NoError(t, err) {
				assert.Len(t, result.Diagnostics(), 2)
			}
		})
	}
	runs.Wait()

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = set.Run(cancelled, testkit.Parse(t, sum), rules.Options{})
	assert.ErrorIs(t, err, context.Canceled)
}
