package eval

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// plansOf solves text on what fill adds, and requires the result that rounds give.
func plansOf(t *testing.T, text string, fill func(add func(name string, row ...core.Value))) string {
	t.Helper()
	s, db := parse(text), &facts.Database{}
	fill(func(name string, row ...core.Value) { s.input(db, name).Add(row...) })
	restore, plans := inputs(db), &strings.Builder{}
	expected := solveAll(t, &s.Program, db, Options{Disabled: Graphs})
	restore()
	require.True(t, sameRows(expected, solveAll(t, &s.Program, db, Options{Plan: plans})))
	return plans.String()
}

func TestAKeyThatNoFinishedAtomBindsIsFollowed(t *testing.T) {
	plans := plansOf(t, "at(c, v, d) :- g(c, v, d).\nat(c, w, d) :- at(c, v, d), e(v, w), !k(w, d).", func(add func(string, ...core.Value)) {
		for v := range core.Value(1000) {
			add("e", v, v+1)
		}
		add("g", 1, 990, 7)
		add("g", 1, 990, 8)
		add("k", 995, 7)
	})
	assert.Contains(t, plans, "a graph of 11 keys and 10 edges")
}

func TestRoundsAreUsedWhereEdgesWouldBeTooMany(t *testing.T) {
	plans := plansOf(t, "at(v, d) :- g(v, d).\nat(w, d) :- at(v, d), e(op, v), f(op, w).", func(add func(string, ...core.Value)) {
		for v := range core.Value(200) {
			add("e", 0, v)
			add("f", 0, v)
			add("g", v, v%3)
		}
	})
	assert.Contains(t, plans, "too many for a graph")
}

func TestAGraphIsStoppedAtTheLimitOfFacts(t *testing.T) {
	for _, gate := range []string{"", ", !k(w, d)"} {
		s, db := parse("at(v, v) :- e(v, _).\nat(w, d) :- at(v, d), e(v, w)"+gate+"."), &facts.Database{}
		for v := range core.Value(20_000) {
			s.input(db, "e").Add(v, v+1)
		}
		var stopped *Stopped
		require.ErrorAs(t, Prepare(&s.Program).Solve(t.Context(), db, Options{MaxFacts: 100_000}), &stopped)
		assert.Same(t, s.Rules[1], stopped.Rule)
		assert.Less(t, stopped.Size, 5_000_000, "of 200 million")
	}
}
