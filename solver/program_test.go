package solver_test

import (
	"context"
	"errors"
	"io/fs"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
)

func TestRelationsDescribeTheirDeclarations(t *testing.T) {
	program := compile(t, `
.type Node <: number
.type Entry <: Node // not a doc comment
.decl first(n: Entry)

// A heading.

// An edge,
// on two lines.
.decl edge(from: Node, to: set<Node>)
.input edge(delimiter=",")
/**
 * Where edges start.
 */
.decl source(n: Node)
.output source
source(n) :- edge(n, _).
.decl hidden(n: Node) inline`, solver.Options{})

	require.Len(t, program.Relations(), 3)
	first, edge, source := program.Relation("first"), program.Relation("edge"), program.Relation("source")
	assert.Equal(t, []string{"", "An edge,\non two lines.", "Where edges start."}, []string{first.Doc, edge.Doc, source.Doc})
	assert.Same(t, edge.Columns[0].Type, first.Columns[0].Type.Base)
	assert.Equal(t, "set<Node>", edge.Columns[1].Type.Name)
	assert.Equal(t, map[string]string{"delimiter": ","}, edge.Directives[0].Parameters)
	assert.Equal(t, "rules.dl:10:7", edge.Position.String())
	assert.True(t, edge.Input && !edge.Derived && !edge.Output)
	assert.True(t, source.Output && source.Derived && !source.Input)
}

func TestNeedsGivesOnlyTheFactsThatAreRead(t *testing.T) {
	program := compile(t, `
		.decl left, right, middle, wanted, other(n: number)
		.input left, right
		middle(n) :- left(n).
		wanted(n) :- middle(n).
		other(n) :- right(n).`, solver.Options{})
	needs, err := program.Needs([]string{"wanted"})
	require.NoError(t, err)
	assert.Equal(t, []*solver.Relation{program.Relation("left")}, needs)

	_, err = program.Needs([]string{"wantd"})
	assert.EqualError(t, err, "there is no relation 'wantd'; did you mean 'wanted'?")
}

func TestIncludesAndMacrosComeFromOptions(t *testing.T) {
	library := fstest.MapFS{"library.dl": {Data: []byte(".decl n(x: number)\nn(START).")}}
	program := compile(t, `.include "library.dl"`, solver.Options{IncludeFS: []fs.FS{library}, Macros: map[string]string{"START": "7"}})
	db := program.NewDatabase()
	require.NoError(t, program.Solve(t.Context(), db, solver.SolveOptions{}))
	assert.Equal(t, "7", rows(db, "n"))
}

const callsFunctor = `.functor seed(): number
.decl seeded, plain(n: number)
seeded(@seed()).
plain(1).`

func TestConcurrentSolvesBindTheirOwnFunctions(t *testing.T) {
	program := compile(t, callsFunctor, solver.Options{})
	var group errgroup.Group
	for seed := range 8 {
		group.Go(func() error {
			db := program.NewDatabase()
			functions := map[string]solver.Function{"seed": func(solver.Call) (facts.Value, error) { return facts.Value(seed), nil }}
			err := program.Solve(t.Context(), db, solver.SolveOptions{Functions: functions})
			assert.Equal(t, strconv.Itoa(seed), rows(db, "seeded"))
			return err
		})
	}
	require.NoError(t, group.Wait())
}

func TestUnboundFunctorFailsOnlySolvesThatNeedIt(t *testing.T) {
	program := compile(t, callsFunctor, solver.Options{})
	require.NoError(t, program.Solve(t.Context(), program.NewDatabase(), solver.SolveOptions{Wanted: []string{"plain"}}))
	err := program.Solve(t.Context(), program.NewDatabase(), solver.SolveOptions{})
	assert.ErrorContains(t, err, "rules.dl:1:10: error: no Go function is bound to functor 'seed'; load its library with -L")
}

func TestFunctionErrorStopsTheSolveAtItsCall(t *testing.T) {
	failing := func(solver.Call) (facts.Value, error) { return 0, errors.New("out of seeds") }
	program := compile(t, callsFunctor, solver.Options{Functions: map[string]solver.Function{"seed": failing}})
	err := program.Solve(t.Context(), program.NewDatabase(), solver.SolveOptions{})
	require.ErrorContains(t, err, "out of seeds")
	assert.ErrorContains(t, err, "rules.dl:3:8")
}

func TestSouffleLatticesAndFoldsCallGoFunctions(t *testing.T) {
	either := func(call solver.Call) (facts.Value, error) { return call.Args[0] | call.Args[1], nil }
	program := compile(t, `
		.type Mask <: number
		.functor either(a: Mask, b: Mask): Mask stateful
		.lattice Mask<> { Bottom -> 0, Lub -> @either(_, _) }
		.decl cell(key: number, mask: Mask<>)
		cell(1, 1). cell(1, 4). cell(2, 8).
		.decl all(mask: Mask)
		all(m) :- m = @@either x : 16, { cell(_, x) }.`, solver.Options{Functions: map[string]solver.Function{"either": either}})
	db := program.NewDatabase()
	require.NoError(t, program.Solve(t.Context(), db, solver.SolveOptions{}))
	assert.Equal(t, "1 5 | 2 8", rows(db, "cell"))
	assert.Equal(t, "29", rows(db, "all"))
}

func TestEndlessProgramsAreStopped(t *testing.T) {
	const endless = ".decl n(x: number)\nn(0).\nn(x + 1) :- n(x)."
	program := compile(t, endless, solver.Options{})
	err := program.Solve(t.Context(), program.NewDatabase(), solver.SolveOptions{MaxFacts: 100})
	require.ErrorIs(t, err, solver.ErrTooManyFacts)
	require.ErrorContains(t, err, "rules.dl:3:1")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, program.Solve(ctx, program.NewDatabase(), solver.SolveOptions{}), context.Canceled)
	_, err = solver.Compile(ctx, []solver.Source{{Name: "a.dl", Text: endless}}, solver.Options{})
	require.ErrorIs(t, err, context.Canceled)
}

func TestAFaultOfOneInstanceNamesIt(t *testing.T) {
	text := ".comp Doubler<T> { .decl given, doubled(x: T) doubled(x * 2) :- given(x). }\n" +
		".comp Outer<T> { .init inner = Doubler<T> }\n.init counts = Outer<number>\n.init labels = Outer<symbol>\n"
	_, err := solver.Compile(t.Context(), []solver.Source{{Name: "rules.dl", Text: text}}, solver.Options{})
	var fault *solver.Diagnostic
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, "rules.dl:4:7: note: in the instance 'labels.inner'", fault.Notes[0].Error())
}

// The lattice is that of bit masks, whose meet is AND.
func TestSouffleLatticesMatchCellsByTheirMeet(t *testing.T) {
	const text = `
		.type Mask <: number
		.functor lub(Mask, Mask): Mask
		.functor glb(Mask, Mask): Mask
		.lattice Mask<> { Bottom -> 0, Lub -> @lub(_, _), Glb -> @glb(_, _) }
		.decl a, b, both(k: number, m: Mask<>)
		.decl above, apart(k: number)
		a(1, 1). a(1, 2). a(2, 4). b(1, 6). b(2, 1).
		both(k, m) :- a(k, m), b(k, m).
		above(k) :- a(k, m), m = 2.
		apart(k) :- k = range(1, 4), !a(k, 2).`
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: "rules.dl", Text: text}}, solver.Options{Functions: map[string]solver.Function{
		"lub": func(c solver.Call) (facts.Value, error) { return c.Args[0] | c.Args[1], nil },
		"glb": func(c solver.Call) (facts.Value, error) { return c.Args[0] & c.Args[1], nil },
	}})
	require.NoError(t, err)
	db := program.NewDatabase()
	require.NoError(t, program.Solve(t.Context(), db, solver.SolveOptions{}))
	for name, want := range map[string][]facts.Value{"both": {1, 2}, "above": {1}, "apart": {2, 3}} {
		var got []facts.Value
		for row := range db.Relation(name).Sorted() {
			got = append(got, row...)
		}
		assert.Equal(t, want, got, name)
	}
}
