package eval

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// impatient is a context that ends once it has been asked so often.
type impatient struct {
	context.Context
	cancel  context.CancelFunc
	allowed int
}

func (c *impatient) Err() error {
	if c.allowed--; c.allowed < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func (g *generator) edits(given []table) (edits []Edit) {
	for range pick(g, 1, 1, 2, 5, 20) {
		relation := g.program.Relations[min(g.IntN(len(given)), g.IntN(len(given)))]
		rows := given[relation.Index]
		edit := Edit{Relation: relation, Row: g.row(relation), Retracts: g.oneIn(2)}
		if len(rows) > 0 && edit.Retracts {
			edit.Row = pick(g, rows...)
		}
		rows = slices.DeleteFunc(rows, func(row []core.Value) bool { return slices.Equal(row, edit.Row) })
		if !edit.Retracts {
			rows = append(rows, edit.Row)
		}
		given[relation.Index] = rows
		edits = append(edits, edit)
	}
	return edits
}

func (g *generator) snapshot() (all []table) {
	for _, relation := range g.program.Relations {
		all = append(all, sortedRows(g.db.Declare(relation.Name, relation.Columns)))
	}
	return all
}

// solveFrom solves other facts over the same tables, and leaves the database as it was.
func (g *generator) solveFrom(t *testing.T, given []table) ([]table, error) {
	t.Helper()
	for _, declared := range g.program.Relations {
		relation := g.db.Relation(declared.Name)
		defer func(saved facts.Relation) { *relation = saved }(*relation)
		relation.Clear()
		for _, row := range given[declared.Index] {
			relation.Add(row...)
		}
	}
	err := Prepare(g.program).Solve(t.Context(), g.db, Options{Threads: 1, MaxFacts: 3000})
	return g.snapshot(), err
}

func without(rows, others table) (left table) {
	for _, row := range rows {
		if _, found := slices.BinarySearchFunc(others, row, slices.Compare); !found {
			left = append(left, row)
		}
	}
	return left
}

func sorted(rows table) table { return slices.SortedFunc(slices.Values(rows), slices.Compare) }

func TestAnyUpdatesEqualAFreshSolve(t *testing.T) {
	count := *programs / 2
	if testing.Short() {
		count /= 10
	}
	var allPlans strings.Builder
	cancelled := 0
	for seed := range count {
		g := generate(seed)
		given := g.snapshot()
		before, err := g.solveFrom(t, given)
		if err != nil {
			continue
		}
		p := eager(g.shuffled())
		p.sizes.updated = pick(g, 0, 300, 1<<30, 1<<30)
		var plans strings.Builder
		threads := pick(g, 1, 1, 2, 8)
		live, err := p.Open(t.Context(), g.db, Options{Threads: threads, Plan: &plans})
		require.NoError(t, err)
		for step := range 6 {
			where := fmt.Sprintf("seed %d, step %d", seed, step)
			edits := g.edits(given)
			after, err := g.solveFrom(t, given)
			if err != nil {
				break
			}
			ctx := t.Context()
			if threads == 1 && g.oneIn(2) {
				inner, cancel := context.WithCancel(ctx)
				ctx = &impatient{inner, cancel, g.IntN(40)}
			}
			changes, err := live.Update(ctx, edits, nil)
			if err != nil {
				require.ErrorIs(t, err, context.Canceled, where)
				require.Equal(t, before, g.snapshot(), where)
				cancelled++
				changes, err = live.Update(t.Context(), edits, nil)
			}
			require.NoError(t, err, where)
			now := g.snapshot()
			for i, relation := range g.program.Relations {
				require.Equal(t, after[i], now[i], "%s, %s:\n%s", where, relation.Name, &plans)
				require.Len(t, after[i], g.db.Relation(relation.Name).Len(), where)
				var change Change
				if at := slices.IndexFunc(changes, func(c Change) bool { return c.Relation == relation }); at >= 0 {
					change = changes[at]
				}
				require.Equal(t, without(after[i], before[i]), sorted(change.Added), where)
				require.Equal(t, without(before[i], after[i]), sorted(change.Removed), where)
			}
			before = after
		}
		require.NoError(t, Prepare(g.program).Solve(t.Context(), g.db, Options{}))
		require.Equal(t, before, g.snapshot(), "seed %d: the database has other given facts", seed)
		if seed < 300 {
			allPlans.WriteString(plans.String())
		}
	}
	assert.Positive(t, cancelled)
	for _, path := range []string{"new in (suspect", "new in (changed groups", " old "} {
		assert.True(t, testing.Short() || strings.Contains(allPlans.String(), path), "no plan has %q", path)
	}
}

func TestAnUpdateCostsWhatItChanges(t *testing.T) {
	const chains, length = 1000, 20
	s := parse("at(v, {7}) :- start(v).\nat(w, D) :- at(v, D), e(v, w).\nmissed(w) :- e(_, w), !at(w, _).")
	db, work := &facts.Database{}, 0
	for v := range core.Value(chains * length) {
		if v%length == 0 {
			s.input(db, "start").Add(v)
		} else {
			s.input(db, "e").Add(v-1, v)
		}
	}
	live, err := Prepare(&s.Program).Open(t.Context(), db, Options{Stats: func(r RuleStats) { work += r.Work }})
	require.NoError(t, err)
	fresh := work
	for _, retracts := range []bool{true, false} {
		work = 0
		_, err := live.Update(t.Context(), []Edit{{s.named["e"], []core.Value{9, 10}, retracts}}, nil)
		require.NoError(t, err)
		assert.Equal(t, 9*oneIf(retracts), db.Relation("missed").Len())
		assert.Less(t, work, fresh/50)
	}
}
