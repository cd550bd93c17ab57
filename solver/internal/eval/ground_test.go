package eval

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// plansOf solves text on what fill adds, and requires the result that turns give.
func plansOf(t *testing.T, text string, fill func(add func(name string, row ...core.Value))) string {
	t.Helper()
	s, db := parse(text), &facts.Database{}
	fill(func(name string, row ...core.Value) { s.input(db, name).Add(row...) })
	restore, plans := inputs(db), &strings.Builder{}
	expected := solveAll(t, &s.Program, db, Options{Disabled: Grounding})
	restore()
	require.True(t, sameRows(expected, solveAll(t, &s.Program, db, Options{Plan: plans})))
	return plans.String()
}

func TestOnlyTheLinksThatAreReachedAreStored(t *testing.T) {
	const text = "at(v, d) :- g(v, d).\nat(w, d) :- at(v, d), e(v, w), !k(w, d)."
	from := func(start core.Value) string {
		return plansOf(t, text, func(add func(string, ...core.Value)) {
			for v := range core.Value(1000) {
				add("e", v, v+1)
			}
			add("g", start, 7)
			add("g", start, 8)
			add("k", 995, 7)
		})
	}
	assert.Contains(t, from(990), "a graph of 11 keys and 10 links")
	// Once many have been followed, the rest are found at once.
	assert.Contains(t, from(500), "a graph of 1001 keys and 1000 links")
}

func TestKeysTakeTurnsWhereLinksWouldBeTooMany(t *testing.T) {
	plans := plansOf(t, "at(v, d) :- g(v, d).\nat(w, d) :- at(v, d), e(op, v), f(op, w).", func(add func(string, ...core.Value)) {
		for v := range core.Value(200) {
			add("e", 0, v)
			add("f", 0, v)
			add("g", v, v%3)
		}
	})
	assert.Contains(t, plans, "keys take turns instead")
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
