package eval

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// shapes are the kinds of program that the optimizations are for. Relations with
// one-letter names are inputs.
var shapes = map[string]string{
	"left closure": `
		path(x, y) :- e(x, y).
		path(x, z) :- path(x, y), e(y, z).
		cyclic(x) :- path(x, x).
		into(x, y) :- path(x, y), f(y, _), !f(x, y).`,
	"double closure": `
		path(x, y) :- e(x, y).
		path(x, z) :- path(x, y), path(y, z).`,
	"same generation": `
		peers(x, y) :- e(p, x), e(p, y), x != y.
		peers(x, y) :- peers(a, b), e(a, x), e(b, y).`,
	"in and out": `
		out(p, d) :- g(p, d).
		out(p, d) :- in(p, d), !k(p, d).
		in(q, d) :- out(p, d), e(p, q).`,
	"kills by attribute": `
		assigns(p, p/65536) :- g(p, _).
		assigns(p, p/65536) :- e(_, p).
		assigns(p, p/65536) :- e(p, _).
		assigns(p, p/65536) :- g(_, p).
		reach(d, d) :- assigns(d, _).
		reach(d, q) :- reach(d, p), e(p, q), assigns(d, v), !assigns(q, v).
		again(d, d) :- g(d, _).
		again(d, q) :- again(d, p), e(p, q), g(d, v), !g(q, v).`,
	"dominators": `
		node(x) :- e(x, _).
		past(p, d) :- g(p, _), node(d), d != p.
		past(n, d) :- past(p, d), e(p, n), n != d, d != 65536.
		over(n, d) :- node(n), node(d), !past(n, d).`,
	"several gates": `
		reach(v, d) :- g(v, d).
		reach(w, d) :- reach(v, d), e(v, w), !k(v, d), !k(w, d), some(d).
		reach(w, d) :- reach(v, d), f(w, v), a(w, d).
		some(d) :- f(d, _).`,
	"typed objects": `
		to(p, o) :- a(p, o).
		to(p, o) :- c(p, q), to(q, o), t(o, type), s(type, p), !k(p, _, o).`,
	"two hops": `
		reach(v, d) :- g(v, d).
		reach(w, d) :- reach(v, d), e(op, v), f(op, w).`,
	"set lattice": `
		reach(v, {d}) :- g(v, d).
		reach(w, D) :- reach(v, D), e(v, w).
		met(w, D) :- reach(v, D), f(v, w).
		reach(v, D) :- met(v, D).`,
	"points to": `
		to(p, o) :- a(p, o).
		to(p, o) :- c(p, q), to(q, o).
		to(p, o) :- l(p, q), to(q, cell), to(cell, o).
		to(cell, o) :- s(p, q), to(p, cell), to(q, o).`,
	"alias": `
		flow(x, y) :- a(x, y).
		flow(x, z) :- a(x, y), memory(y, z).
		flow(x, z) :- flow(x, y), flow(y, z).
		memory(x, y) :- value(u, v), d(u, x), d(v, y).
		value(x, y) :- flow(u, x), flow(u, y).
		value(x, y) :- flow(u, x), memory(u, v), flow(v, y).`,
	"subsets at points": `
		within(p, a, b) :- o(a, b, p).
		within(p, a, c) :- within(p, a, b), within(p, b, c).
		within(q, a, b) :- within(p, a, b), e(p, q), !k(q, a), k(p, b).`,
	"intervals": `
		near(x, y) :- e(x, _), f(y, _), y >= x, y < x+200000.
		group(x, x/5000000) :- e(x, _).
		after(x, y) :- group(x, g), group(y, g), x+1000000 >= y, x < y.
		next(x, y) :- e(x, _), f(x+65536, y).`,
	"cycles": `
		three(a, b, c) :- e(a, b), e(b, c), e(a, c).
		four(a, c) :- e(a, b), e(b, c), f(a, d), f(d, c).`,
}

// nearbyRows fills the inputs with rows of nearby values, which makes long paths.
func nearbyRows(s *sketch, random *rand.Rand, nodes int) *facts.Database {
	db := &facts.Database{}
	names := random.Perm(nodes)
	for _, relation := range s.Relations {
		if len(relation.Name) > 1 {
			continue
		}
		row := make([]core.Value, len(relation.Columns))
		for range nodes * (1 + random.IntN(4)) / 2 {
			node := random.IntN(nodes)
			for i := range row {
				row[i] = core.Value(names[(node+random.IntN(3*i+1)+i*nodes-i*random.IntN(2))%nodes] << 16)
			}
			s.input(db, relation.Name).Add(row...)
		}
	}
	return db
}

func solveAll(t *testing.T, program *core.Program, db *facts.Database, options Options) (results [][][]core.Value) {
	t.Helper()
	require.NoError(t, eager(program).Solve(t.Context(), db, options))
	for _, relation := range program.Relations {
		results = append(results, sortedRows(db.Relation(relation.Name)))
	}
	return results
}

func sameRows(a, b [][][]core.Value) bool {
	return slices.EqualFunc(a, b, func(a, b [][]core.Value) bool { return slices.EqualFunc(a, b, slices.Equal) })
}

func TestThreadsGiveTheSameRowsInTheSameOrder(t *testing.T) {
	for name, text := range shapes {
		var orders [2][][]core.Value
		for i, threads := range []int{1, 3} {
			s := parse(text)
			db := nearbyRows(s, rand.New(rand.NewPCG(1, 3)), 30)
			solveAll(t, &s.Program, db, Options{Threads: threads, Disabled: SetColumns * Optimizations(len(name)%2)})
			for _, relation := range db.Relations() {
				for row := range relation.Rows() {
					orders[i] = append(orders[i], slices.Clone(row))
				}
			}
		}
		assert.True(t, slices.EqualFunc(orders[0], orders[1], slices.Equal), name)
	}
}

func TestConstantsNarrowARecursion(t *testing.T) {
	const queries = "\nfirst(y) :- path(0, y).\nlast(x) :- e(x, _), !path(65536, x)."
	for _, text := range []string{
		shapes["double closure"],
		"path(x, y) :- e(x, y).\npath(x, z) :- e(x, y), path(y, z).",
		"path(x, x) :- e(_, x).\npath(x, y) :- e(x, a), path(a, b), e(y, b).",
	} {
		var results [2][][][]core.Value
		var matches [2]int64
		for i, disabled := range []Optimizations{0, Demand} {
			s := parse(text + queries)
			db := nearbyRows(s, rand.New(rand.NewPCG(4, 4)), 60)
			wanted := []*core.Relation{s.named["first"], s.named["last"]}
			count := func(stats RuleStats) { matches[i] += stats.Matches }
			require.NoError(t, Prepare(&s.Program).Solve(t.Context(), db, Options{Wanted: wanted, Disabled: disabled, Stats: count}))
			results[i] = [][][]core.Value{sortedRows(db.Relation("first")), sortedRows(db.Relation("last"))}
		}
		assert.NotEmpty(t, results[1][0], text)
		assert.Equal(t, results[1], results[0], text)
		// In the double closure, a value's demand depends on the relation itself.
		assert.Equal(t, text != shapes["double closure"], matches[0] < matches[1], text)
	}
}

// The naive evaluator judges the small inputs. The large ones, which it is too
// slow for, are judged by the evaluator with no optimization.
func TestOptimizationsChangeNoResult(t *testing.T) {
	var plans strings.Builder
	sizes := []int{8, 14, 150}
	if testing.Short() {
		sizes = sizes[:1]
	}
	for name, text := range shapes {
		for seed, nodes := range sizes {
			s := parse(text)
			db := nearbyRows(s, rand.New(rand.NewPCG(uint64(seed), 2)), nodes)
			restore := inputs(db)
			expected := solveAll(t, &s.Program, db, Options{Disabled: ^Optimizations(0)})
			if restore(); nodes < 20 {
				naively, done := solveNaively(&s.Program, db, 1<<30)
				require.True(t, done && sameRows(naively, expected), "%s, %d nodes", name, nodes)
			}
			for _, disabled := range []Optimizations{0, JoinOrder, SplitBodies, Graphs, Graphs | Masks, Graphs | FlowOrder, Graphs | SetColumns} {
				restore()
				actual := solveAll(t, &s.Program, db, Options{Disabled: disabled, Plan: &plans})
				require.True(t, sameRows(expected, actual), "%s, %d nodes, disabled %b", name, nodes, disabled)
			}
		}
	}
	for _, path := range []string{"as sets", "intersect", "subtract", "(memory*flow)", "between", "in the order of", "the union of", "mask of assigns", "solved as a graph", ", less ", ", where "} {
		assert.True(t, testing.Short() || strings.Contains(plans.String(), path), "no plan has %q", path)
	}
}
