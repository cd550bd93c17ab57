package functions_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

const oddModule = `func.func @f(%t: tensor<*xf32>, %m: memref<0x?xi1, strided<[?, 1]>>, %v: vector<[2]xindex>) {
  %r = "scf.for"(%t) ({}, { ^bb0: }) {a = affine_map<(d0)[s0] -> (d0 mod s0, 4)>, b = dense<1> : tensor<2xi8>, c = [@f, i1]} : (tensor<*xf32>) -> none
  return
}`

// oddValues has a relation of values for each type: every id of oddModule, and some that are no id.
const oddValues = `.include "ir/functions.dl"
.decl odd_number(x: number)
odd_number(x) :- x = -1; x = 0; x = 1; x = 2; x = 9223372036854775807; x = -9223372036854775807 - 1.
.decl odd_id(x: number)
odd_id(x) :- x = range(-1, 16); x = 4294967296.
.decl odd_symbol(x: symbol)
odd_symbol(x) :- x = ""; x = "a"; x = "b"; x = "operand"; x = "region"; x = "lowerBound"; x = "tensor("; x = "tensor(float)".
.decl odd_List(x: number)
odd_List(x) :- x = -1; x = @empty_list(); x = @iota(3); odd_number(n), x = @repeated(n, 2).
`

// oddCalls gives, for each function that a file declares, a relation of its values for all odd arguments.
func oddCalls(t *testing.T, path string) (text string) {
	t.Helper()
	declarations, err := os.ReadFile(path)
	require.NoError(t, err)
	for _, f := range regexp.MustCompile(`(?m)^\.functor (\w+)\((.+)\): (\w+)`).FindAllStringSubmatch(string(declarations), -1) {
		var body, arguments []string
		for i, parameter := range strings.Split(f[2], ", ") {
			_, typ, _ := strings.Cut(parameter, ": ")
			source := "id"
			if typ == "number" || typ == "symbol" || typ == "List" {
				source = typ
			}
			body, arguments = append(body, fmt.Sprintf("odd_%s(x%d)", source, i)), append(arguments, fmt.Sprintf("as(x%d, %s)", i, typ))
		}
		text += fmt.Sprintf(".decl of_%[1]s(x: %s)\nof_%[1]s(@%[1]s(%[3]s)) :- %s.\n", f[1], f[3], strings.Join(arguments, ", "), strings.Join(body, ", "))
	}
	return text
}

// A rule can cast any number to any id, so no function may trust its arguments.
func TestFunctionsStandAnyArguments(t *testing.T) {
	text := withInternalNames(t, oddValues+oddCalls(t, "../../ir/functions.dl")) + oddCalls(t, "../../prelude.dl")
	set, err := rules.Compile(t.Context(), []solver.Source{{Name: "odd.dl", Text: text}}, solver.Options{})
	require.NoError(t, err)
	called := 0
	for _, relation := range set.Program().Relations() {
		if !strings.HasPrefix(relation.Name, "of_") {
			continue
		}
		var options rules.Options
		options.Wanted, called = []string{relation.Name}, called+1
		assert.NotPanics(t, func() {
			_, err := set.Run(t.Context(), testkit.Parse(t, oddModule), options)
			assert.NoError(t, err, relation.Name)
		}, relation.Name)
	}
	assert.Greater(t, called, 100)
}
