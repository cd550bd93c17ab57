package functions_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

const subject = `"demo.op"() {
  list = array<i64: 2, 0, 2, -1>, order = [1, 2, 0], splat = dense<3> : tensor<2xi64>, words = ["a"],
  type = tensor<2x?xf32>, kind = #vector.kind<maxsi>,
  map = affine_map<(i, j) -> (j, i - 2 * j, i mod 4, (i * 2) mod 4, i floordiv 3 - j ceildiv 2)>,
  zero = affine_map<(i) -> (i floordiv 0)>
} : () -> ()`

const shorthands = `.include "ir/functions.dl"
#define A(name) @attr_of(op, name)
#define L(name) @ints_of(op, name)
#define TYPE @attr_type(A("type"))
#define E(i) @map_result(A("map"), i)
#define PAIR(a, b) @append(@append(@empty_list(), a), b)
#define LIST(l) @joined(l, " ")
#define N(n) to_string(n)
`

// none is expected of a call that has no value.
const none = "(none)"

// withInternalNames gives the prefix to each call of a function that is not public.
func withInternalNames(t *testing.T, text string) string {
	declarations, err := os.ReadFile("../../ir/functions.dl")
	require.NoError(t, err)
	public := strings.Fields(string(bytes.Join(regexp.MustCompile(`#pragma public.*`).FindAll(declarations, -1), []byte(" "))))
	return regexp.MustCompile(`(?m)(^remark\(op, cat\(".*?", "=")|@\w+`).ReplaceAllStringFunc(text, func(match string) string {
		if match[0] != '@' || slices.Contains(public, match[1:]) {
			return match
		}
		return "@internal." + match[1:]
	})
}

func TestFunctions(t *testing.T) {
	cases := map[string]string{
		`LIST(@sorted(L("list")))`:                       "-1 0 2 2",
		`LIST(@distinct(L("list")))`:                     "2 0 -1",
		`LIST(@pick(L("list"), L("order")))`:             "0 2 2",
		`LIST(@pick(L("order"), L("list")))`:             none,
		`LIST(@omit(L("order"), L("list")))`:             "2",
		`LIST(@slice(L("list"), -5, 2))`:                 "2 0",
		`LIST(@slice(L("list"), 3, 1))`:                  "",
		`LIST(@replaced(L("order"), 1, 9))`:              "1 9 0",
		`LIST(@replaced(L("order"), 3, 9))`:              none,
		`LIST(@iota(3))`:                                 "0 1 2",
		`LIST(@iota(-1))`:                                none,
		`LIST(@repeated(1, 4611686018427387904))`:        none,
		`LIST(L("splat"))`:                               "3 3",
		`LIST(L("words"))`:                               none,
		`LIST(L("absent"))`:                              none,
		`N(@at(L("list"), -1))`:                          none,
		`N(@first_repeat(L("list")))`:                    "2",
		`N(@is_permutation(L("order")))`:                 "1",
		`N(@is_permutation(PAIR(0, -1)))`:                "0",
		`N(@quotient(1, 0))`:                             none,
		`LIST(@shape(TYPE))`:                             "2 ?",
		`LIST(PAIR(@product(@shape(TYPE)), 0))`:          "? 0",
		`N(@compatible(@shape(TYPE), PAIR(2, 5)))`:       "1",
		`N(@compatible(@shape(TYPE), PAIR(3, 5)))`:       "0",
		`N(@rank(@element(TYPE)))`:                       none,
		`@quoted(@with_element(TYPE, @integer_type(1)))`: "'tensor<2x?xi1>'",
		`@word(A("kind"))`:                               "maxsi",
		`LIST(@map_positions(A("map")))`:                 "1 -1 -1 -1 -1",
		`LIST(@map_apply(A("map"), PAIR(-5, 3)))`:        "3 -11 3 2 -4",
		`LIST(@map_apply(A("zero"), PAIR(1, 1)))`:        none,
		`N(@least_divisor(A("zero")))`:                   "0",
		`N(@expr_least(E(1), PAIR(1000000, 5)))`:         "-8",
		`N(@expr_greatest(E(1), PAIR(1000000, 5)))`:      "999999",
		`N(@expr_greatest(E(2), PAIR(6, DYNAMIC)))`:      "3",
		`N(@expr_greatest(E(2), PAIR(1000000002, 1)))`:   "3",
		`N(@expr_greatest(E(3), PAIR(100, 1)))`:          "2",
		`N(@expr_greatest(E(0), PAIR(6, DYNAMIC)))`:      none,
		`@expr_text(@expr_left(E(4)))`:                   "d0 floordiv 3",
	}
	text, got := shorthands, map[string]string{}
	for call := range cases {
		text += fmt.Sprintf("remark(op, cat(%q, \"=\", %s)) :- op(op, \"demo.op\").\n", call, call)
		got[call] = none
	}
	set, err := rules.Compile(t.Context(), []solver.Source{{Name: "calls.dl", Text: withInternalNames(t, text)}}, solver.Options{})
	require.NoError(t, err)
	module, err := asm.Parse(t.Context(), "subject.mlir", subject, asm.ParseOptions{})
	require.NoError(t, err)
	result, err := set.Run(t.Context(), module, rules.Options{})
	require.NoError(t, err)
	for _, d := range result.Diagnostics() {
		call, value, _ := strings.Cut(d.Message, "=")
		got[call] = value
	}
	assert.Equal(t, cases, got)
}
