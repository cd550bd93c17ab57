package solver_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
)

func usesOf(t *testing.T, rules string) *solver.Uses {
	const declarations = `
		.type ID <: number
		.type Pair = [a: number, b: number]
		.decl given(id: ID, n: number)
		.input given
		.decl plain, unwanted, out(n: number)
		.decl paired(p: Pair)
	`
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: "test.dl", Text: declarations + rules}}, solver.Options{})
	require.NoError(t, err)
	uses, err := program.Uses([]string{"out"})
	require.NoError(t, err)
	return uses
}

func TestUsesKnowsWhichColumnsAreRead(t *testing.T) {
	uses := usesOf(t, "out(n) :- n = max m : { given(_, m) }. unwanted(id) :- given(id, _).")
	assert.False(t, uses.Reads("given", 0))
	assert.True(t, uses.Reads("given", 1))
	assert.True(t, uses.Reads("out", 0))
}

func TestUsesFollowsIDsToArithmetic(t *testing.T) {
	for rules, want := range map[string]bool{
		"out(n + 1) :- given(id, n), given(other, _), id < other.":                     false,
		"out(min(id, other)) :- given(id, _), given(other, _).":                        false,
		"out(1) :- given(_, _). unwanted(id + 1) :- given(id, _).":                     false,
		"paired([id, n]) :- given(id, n). out(b + 1) :- paired([_, b]).":               false,
		"out(id + 1) :- given(id, _).":                                                 true,
		"out(sum id : { given(id, _) }).":                                              true,
		"out(range(0, id)) :- given(id, _).":                                           true,
		"out(last + 1) :- last = max id : { given(id, _) }.":                           true,
		"out(n * 2) :- plain(n). plain(id) :- given(id, _).":                           true,
		"out(a + 1) :- paired(p), p = [a, _]. paired(p) :- given(id, n), p = [id, n].": true,
	} {
		assert.Equal(t, want, usesOf(t, rules).ComputesWith(func(t *facts.Type) bool { return t.Name == "ID" }), rules)
	}
}
