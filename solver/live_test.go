package solver_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
)

func open(t *testing.T, text string, options solver.SolveOptions) (*solver.Live, *facts.Database) {
	t.Helper()
	program := compile(t, text, solver.Options{})
	db := program.NewDatabase()
	live, err := program.Open(t.Context(), db, options)
	require.NoError(t, err)
	return live, db
}

func update(t *testing.T, live *solver.Live) []solver.Change {
	t.Helper()
	changes, err := live.Update(t.Context())
	require.NoError(t, err)
	return changes
}

func TestUpdatesFollowWhatDependsOnOrder(t *testing.T) {
	live, db := open(t, `
		.decl e(a: number, b: number)
		.input e
		.decl chosen(a: number, b: number) choice-domain a
		chosen(a, b) :- e(a, b).
		.decl grows(a: number, r: interval)
		grows(a, interval(0, 0)) :- e(a, _).
		grows(b, r + interval(1, 1)) :- grows(a, r), e(a, b).
		.decl endless(a: number)
		endless(a) :- grows(a, r), upper(r) > 1000.
		.decl middle(m: float)
		middle(m) :- m = mean to_float(b) : { e(_, b) }.`, solver.SolveOptions{})
	require.NoError(t, live.Add("e", 1, 2))
	require.NoError(t, live.Add("e", 2, 1))
	update(t, live)
	assert.Equal(t, "1 | 2", rows(db, "endless"))
	require.NoError(t, live.Retract("e", 2, 1))
	require.NoError(t, live.Add("e", 2, 4))
	update(t, live)
	assert.Empty(t, rows(db, "endless"))
	assert.Equal(t, "1 2 | 2 4", rows(db, "chosen"))
	assert.Equal(t, "3", rows(db, "middle"))
}

func TestAFailedUpdateChangesNothing(t *testing.T) {
	live, db := open(t, ".decl n, share(x: number)\n.input n\nn(5).\nshare(10 / x) :- n(x).", solver.SolveOptions{})
	require.NoError(t, live.Add("n", 2))
	require.NoError(t, live.Add("n", 0))
	_, err := live.Update(t.Context())
	require.ErrorContains(t, err, "division by zero")
	assert.Equal(t, "5", rows(db, "n"))
	assert.Equal(t, "2", rows(db, "share"))

	live.Discard()
	assert.Empty(t, update(t, live))
	require.NoError(t, live.Add("n", 10))
	update(t, live)
	assert.Equal(t, "1 | 2", rows(db, "share"))
}

func TestAnEndlessUpdateIsStopped(t *testing.T) {
	live, db := open(t, ".decl n(x: number)\n.input n\nn(x + 1) :- n(x).", solver.SolveOptions{MaxFacts: 1000})
	require.NoError(t, live.Add("n", 0))
	_, err := live.Update(t.Context())
	require.ErrorIs(t, err, solver.ErrTooManyFacts)
	assert.Zero(t, db.Relation("n").Len())
}

func TestAnInvalidatedFunctionIsAskedAgain(t *testing.T) {
	factor := facts.Value(2)
	scale := func(call solver.Call) (facts.Value, error) { return factor * call.Args[0], nil }
	live, _ := open(t, ".functor scale(x: number): number\n.decl n, scaled(x: number)\nn(3).\nscaled(@scale(x)) :- n(x).",
		solver.SolveOptions{Functions: map[string]solver.Function{"scale": scale}})
	factor = 5
	assert.Empty(t, update(t, live))
	live.Invalidate("scale")
	assert.Equal(t, []solver.Change{{Relation: "scaled", Added: [][]facts.Value{{15}}, Removed: [][]facts.Value{{6}}}}, update(t, live))
}

func TestABadEditIsRefused(t *testing.T) {
	live, _ := open(t, ".decl edge(a: number, b: number)\n.input edge", solver.SolveOptions{})
	require.ErrorContains(t, live.Add("egde", 1, 2), "edge")
	require.ErrorContains(t, live.Retract("edge", 1), "has 2 columns")
	live.Close()
	require.ErrorContains(t, live.Add("edge", 1, 2), "closed")
}
