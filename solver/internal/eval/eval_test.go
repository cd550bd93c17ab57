package eval

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
)

type table = [][]core.Value

func (s *sketch) solve(t *testing.T, db *facts.Database, name string) table {
	t.Helper()
	return solveAll(t, &s.Program, db, Options{})[s.named[name].Index]
}

func TestALongChainCostsOneMatchForEachFact(t *testing.T) {
	const length = 100_000
	for _, text := range []string{
		"at(0) :- e(0, _).\nat(w) :- at(v), e(v, w).",
		"at(0, 7) :- e(0, _).\nat(w, d) :- at(v, d), e(v, w).",
		"at(0, {7}) :- e(0, _).\nat(w, D) :- at(v, D), e(v, w).",
	} {
		s, db, matches := parse(text), &facts.Database{}, int64(0)
		for v := range core.Value(length) {
			s.input(db, "e").Add(v, v+1)
		}
		require.NoError(t, Prepare(&s.Program).Solve(t.Context(), db, Options{Stats: func(r RuleStats) { matches += r.Matches }}))
		assert.Equal(t, length+1, db.Relation("at").Len())
		assert.EqualValues(t, length+1, matches)
	}
}

func TestOnlyLiveRulesOfWantedRelationsArePlanned(t *testing.T) {
	s := parse(`
		wanted(x) :- a(x).
		wanted(x) :- costly(x), empty(x).
		costly(x) :- a(x).
		other(x) :- a(x).`)
	db, plans := &facts.Database{}, &strings.Builder{}
	s.input(db, "a").Add(1)
	require.NoError(t, Prepare(&s.Program).Solve(t.Context(), db, Options{Wanted: s.Relations[:1], Plan: plans}))
	assert.Equal(t, "wanted: plain rows\n  : wanted(x) :- a(x).\n    scan a(x)\n    add wanted(x)\n", plans.String())
	assert.Nil(t, db.Relation("other"))
}

func TestARelationHasAMostRows(t *testing.T) {
	p := Prepare(&parse("n(0).\nn(x+1) :- n(x).").Program)
	p.sizes.rows = 1000
	err := p.Solve(t.Context(), &facts.Database{}, Options{})
	assert.ErrorContains(t, err, "a relation has at most 1000 rows")
}

func TestEndlessProgramsAreStopped(t *testing.T) {
	for _, text := range []string{"n(0).\nn(x+1) :- n(x).", "n(0, 0).\nn(x+1, y) :- n(x, y)."} {
		s := parse(text)
		var stopped *Stopped
		db := &facts.Database{}
		err := Prepare(&s.Program).Solve(t.Context(), db, Options{MaxFacts: 1000})
		require.ErrorAs(t, err, &stopped)
		assert.ErrorIs(t, err, ErrTooManyFacts)
		assert.Same(t, s.Rules[1], stopped.Rule)
		assert.GreaterOrEqual(t, stopped.Size, 1000)
		assert.Empty(t, db.Relations())

		ctx, cancel := context.WithCancel(t.Context())
		err = Prepare(&s.Program).Solve(ctx, db, Options{Progress: func(p Progress) {
			if p.Facts > 5000 {
				cancel()
			}
		}})
		cancel()
		assert.ErrorIs(t, err, context.Canceled)
		assert.ErrorContains(t, err, "growing 'n'")
	}
}

func TestAFailureCountsOnlyIfTheOtherConditionsHold(t *testing.T) {
	const inputs = "a(0).\na(5).\nb(2).\nallowed(5, 1).\nallowed(6, 1).\n"
	assert.Equal(t, table{{5}}, parse(inputs+"r(x) :- b(10/x), a(x), allowed(x, _).").solve(t, &facts.Database{}, "r"))
	unguarded := parse(inputs + "r(10/x) :- a(x).")
	assert.ErrorContains(t, Prepare(&unguarded.Program).Solve(t.Context(), &facts.Database{}, Options{}), "division by zero")
}

func TestChoiceKeepsOneRowForEachKey(t *testing.T) {
	s := parse("e(1, 2).\ne(1, 3).\ne(2, 3).\ne(3, 4).\ne(4, 2).\ntree(0, 1).\ntree(v, w) :- tree(_, v), e(v, w).")
	s.named["tree"].Choices = [][]int{{1}}
	assert.Equal(t, table{{0, 1}, {1, 2}, {1, 3}, {3, 4}}, s.solve(t, &facts.Database{}, "tree"))
}

func TestSizeLimitAndRoundNumbers(t *testing.T) {
	s := parse("n(10, 0).\nn(x+1, 0) :- n(x, _).")
	s.named["n"].SizeLimit, s.Rules[1].Head.Args[1] = 3, core.Round{}
	assert.Equal(t, table{{10, 0}, {11, 1}, {12, 2}}, s.solve(t, &facts.Database{}, "n"))
}

func TestCounterNumbersEachDistinctMatch(t *testing.T) {
	s, db := parse("id(0) :- a(_)."), &facts.Database{}
	s.Rules[0].Head.Args[0] = core.Counter{}
	for v := range core.Value(2 * smallInput) {
		s.input(db, "a").Add(v % 3)
	}
	assert.Equal(t, table{{0}, {1}, {2}}, s.solve(t, db, "id"))
}

func TestSubsumptionEndsARecursionRoundACycle(t *testing.T) {
	s := parse("e(1, 2, 9).\ne(1, 3, 1).\ne(3, 2, 1).\ne(2, 1, 1).\nfar(1, 0).\nfar(w, d+n) :- far(v, d), e(v, w, n).\nfar(v, a) :- far(v, b).")
	last := s.Rules[len(s.Rules)-1]
	last.DominatedBy, last.Body = last.Body[0].(*core.Atom), []core.Literal{&core.Compare{Op: core.Less, Left: core.Var(2), Right: core.Var(1)}}
	assert.Equal(t, table{{1, 0}, {2, 2}, {3, 1}}, s.solve(t, &facts.Database{}, "far"))
}

func TestWideningEndsAnAscendingChain(t *testing.T) {
	s, db := parse("r(0, R).\nr(k, R) :- r(k, R)."), &facts.Database{}
	widening := latticeType("interval", func() lattice.Lattice { return new(lattice.Intervals) })
	intervals := db.Lattice(widening).(*lattice.Intervals)
	s.named["r"].Columns[1].Type, s.Rules[0].Head.Args[1] = widening, core.Constant(intervals.Of(0, 0))
	s.Rules[1].Head.Args[1] = call(function("next", func(_ *facts.Database, args []core.Value) (core.Value, error) {
		_, high, _ := intervals.Bounds(args[0])
		return intervals.Of(0, max(high, high+1)), nil
	}), core.Var(1))
	assert.Equal(t, table{{0, intervals.Of(0, 1<<63-1)}}, s.solve(t, db, "r"))
}

func TestALargeEquivalenceClassIsNotSpelledOut(t *testing.T) {
	const size = 200_000
	s, db := parse("same(x, y) :- e(x, y).\nlast(x) :- same(x, 0), !e(x, _)."), &facts.Database{}
	s.named["same"].Equivalence = true
	for v := range core.Value(size - 1) {
		s.input(db, "e").Add(v, v+1)
	}
	require.NoError(t, Prepare(&s.Program).Solve(t.Context(), db, Options{}))
	assert.Equal(t, size*size, db.Relation("same").Len())
	assert.Equal(t, table{{size - 1}}, sortedRows(db.Relation("last")))
}

// work gives the work of solving, in the units of a plan's cost.
func (s *sketch) work(t *testing.T, db *facts.Database) (work int) {
	t.Helper()
	require.NoError(t, Prepare(&s.Program).Solve(t.Context(), db, Options{Stats: func(r RuleStats) { work += r.Work }}))
	return work
}

func TestSkewedInputsStayLinear(t *testing.T) {
	const size = 4000
	for name, text := range map[string]string{
		"one operand of every op": `
			known(0) :- op(1, _, _).
			known(v) :- defined(v), op(v, left, right), known(left), known(right).
			defined(1) :- op(1, _, _).
			defined(w) :- known(v), op(w, v, _).`,
		"a narrow carried column": `
			misses(k, 0) :- case(k, 0, _).
			misses(k, w+1) :- misses(k, w), case(k, w, v), differs(v, n), op(n, _, _).
			differs(v, v+1) :- op(_, v, _).
			case(0, v, v) :- op(_, v, _).`,
		"a computed key": `
			hub(h, v) :- op(v, _, h).
			hub(h, w) :- hub(h, v), op(w, v, _).
			next(v, u) :- hub(0, v), op(v+1, u, _), op(u, _, _).`,
	} {
		s, db := parse(text), &facts.Database{}
		for v := range core.Value(size) {
			s.input(db, "op").Add(v+1, v, 0)
		}
		assert.Less(t, s.work(t, db), 400*size, name)
		assert.GreaterOrEqual(t, db.Relation(s.Relations[0].Name).Len(), size, name)
	}
}

func TestNeighboursAreFoundWithoutAScan(t *testing.T) {
	const size = 5000
	for fold, comparison := range map[core.Fold]string{core.Min: "x < y", core.Max: "y < x"} {
		s, db := parse("next(x, n) :- a(x), a(y), !b(y), "+comparison), &facts.Database{}
		rule := s.Rules[0]
		neighbour := &core.Aggregate{Fold: fold, Target: core.Var(2), Body: rule.Body[1:], Result: 1, Outer: []core.Var{0}}
		rule.Body = []core.Literal{rule.Body[0], neighbour}
		for v := range core.Value(size) {
			s.input(db, "a").Add(v * 7 % size)
		}
		s.input(db, "b").Add(11)
		assert.Less(t, s.work(t, db), 40*size)
		rows := sortedRows(db.Relation("next"))
		assert.Len(t, rows, size-1)
		assert.Contains(t, rows, map[core.Fold][]core.Value{core.Min: {10, 12}, core.Max: {12, 10}}[fold])
	}
}

func TestASuddenLargeDeltaGetsItsOwnPlan(t *testing.T) {
	const wide = 20_000
	s := parse("at(0).\nat(w) :- at(v), e(v, w).")
	db, work := &facts.Database{}, 0
	for v := range core.Value(wide) {
		s.input(db, "e").Add(0, v+1)
		s.input(db, "e").Add(v+1, wide+v+1)
	}
	require.NoError(t, Prepare(&s.Program).Solve(t.Context(), db, Options{Stats: func(r RuleStats) { work += r.Work }}))
	assert.Equal(t, 2*wide+1, db.Relation("at").Len())
	assert.Less(t, work, 100*wide)
}
