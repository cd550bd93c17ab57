package solver_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
)

var graphLibrary = solver.Library{
	Prelude: solver.Source{Name: "prelude.dl", Text: `
		.type Node <: number
		.decl edge(from: Node, to: Node)
		edge(1, 2). edge(2, 3).
		.functor limit(): number
		#pragma internal scratch
		.decl scratch()`},
	Files: fstest.MapFS{
		"graph.dl": {Data: []byte(`.once
			#pragma public far START
			.include "steps.dl"
			.decl far(n: Node)
			far(n) :- walk.seen(n, _), n != START, n < @limit() + @slack(), subset({n}, {2, 3}).`)},
		"steps.dl": {Data: []byte(`
			#define START 1
			#define STEP 1
			.type Mark = Seen {}
			.functor slack(): number
			.comp Walk {
				.decl seen(n: Node, steps: interval)
				seen(START, interval(0, 0)).
				seen(b, interval(0, STEP)) :- seen(a, _), edge(a, b), helper($Seen()).
			}
			.init walk = Walk
			.decl helper(m: Mark)
			helper($Seen()).`)},
	},
}

func constant(n facts.Value) solver.Function {
	return func(solver.Call) (facts.Value, error) { return n, nil }
}

func compileWithLibrary(t *testing.T, text string) (*solver.Program, error) {
	return graphLibrary.Compile(t.Context(), []solver.Source{{Name: "own.dl", Text: text}}, solver.Options{
		Functions: map[string]solver.Function{"internal.limit": constant(9), "internal.slack": constant(0), "limit": constant(0), "slack": constant(7)},
	})
}

func solveWithLibrary(t *testing.T, text string) (*solver.Program, *facts.Database) {
	program, err := compileWithLibrary(t, text)
	require.NoError(t, err)
	db := program.NewDatabase()
	require.NoError(t, program.Solve(t.Context(), db, solver.SolveOptions{}))
	return program, db
}

func TestAProgramUsesAndAddsToPublicNames(t *testing.T) {
	program, db := solveWithLibrary(t, `.include "graph.dl"
		.decl own(n: number)
		own(n + START + @limit()) :- far(n).
		far(5).`)
	assert.Empty(t, program.Warnings())
	assert.Equal(t, "12 | 13 | 15", rows(db, "own"))
	assert.Equal(t, "graph.dl", program.Relation("far").Include)
	assert.Same(t, program.Relation("far"), program.Relation("internal.far"))
	assert.Nil(t, program.Relation("internal.own"))
}

func TestAProgramMayHaveEveryNameOfTheLibrary(t *testing.T) {
	program, db := solveWithLibrary(t, `
		#define START 40
		#define seen nonsense
		.include "graph.dl"
		.type Node <: symbol
		.type interval <: symbol
		.type Mark = Seen {n: number}
		.functor slack(): number
		.functor limit(): number
		.comp Walk { .decl at(n: Node) at("here"). }
		.init walk = Walk
		.decl edge, helper, subset, far(n: number)
		edge(START). subset(1).
		helper(STEP + @slack() + @limit()) :- edge(STEP), subset(_).
		far(n) :- helper(n), $Seen(n) = $Seen(47).`)
	assert.Equal(t, "47", rows(db, "far"))
	assert.Equal(t, "2 | 3", rows(db, "internal.far"))
	require.Len(t, program.Warnings(), 1)
	assert.Contains(t, program.Warnings()[0].Message, "the shipped rules have their own 'far'")
}

func TestHelpersAreReachedOnlyOnPurpose(t *testing.T) {
	const start = ".include \"graph.dl\"\n.decl own(n: number)\n"
	for text, want := range map[string]string{
		start + `own(1) :- helper(_).`:        "undefined relation 'helper'; the shipped rules have one that is not public",
		start + `own(@slack()).`:              "undefined functor 'slack'; the shipped rules have one that is not public",
		start + `.decl marks(m: Mark)`:        "undefined type 'Mark'",
		start + `own(STEP) :- far(_).`:        "variable 'STEP'",
		start + `.init mine = Walk`:           "undefined component 'Walk'",
		start + `own(1) :- scratch().`:        "undefined relation 'scratch'",
		`.include "steps.dl"`:                 "'steps.dl' is not a public file",
		`.comp Mine {} .init internal = Mine`: "the name 'internal' is kept",
	} {
		_, err := compileWithLibrary(t, text)
		assert.ErrorContains(t, err, want)
	}

	_, db := solveWithLibrary(t, `.include "internal/steps.dl"
		.decl own(n: number)
		own(n + @internal.slack()) :- internal.walk.seen(n, _).`)
	assert.Equal(t, "1 | 2 | 3", rows(db, "own"))
}

func TestWithoutALibraryNoNameIsSpecial(t *testing.T) {
	program := compile(t, "#pragma public n\n.comp C { .decl n(x: number) n(1). } .init internal = C", solver.Options{})
	assert.False(t, program.Relation("internal.n").Library)
}
