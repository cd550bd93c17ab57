package structs_test

import (
	"flag"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/structs"
	"github.com/affinity/affinity/solver"
)

const rules = `
	.type List = [head: number, tail: List]
	.decl all(n: number, u: unsigned, f: float, s: symbol, l: List)
	.decl signed(n: number)
	.decl natural(n: unsigned)
	.decl list(l: List)
	.decl summary(key: symbol, least: min<number>)
	.decl members(key: symbol, members: set<number>)
	summary("k", n), members("k", {n}) :- signed(n).`

type list struct {
	Head int8
	Tail *list
}

func compile(t *testing.T) *solver.Program {
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: "test.dl", Text: rules}}, solver.Options{})
	require.NoError(t, err)
	return program
}

func TestWhatIsAddedIsReadBack(t *testing.T) {
	type row struct {
		N int64
		U uint64
		F float64
		S string
		L *list
	}
	program := compile(t)
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.Make[row](), 0, 5).Draw(t, "rows")
		db := program.NewDatabase()
		require.NoError(t, structs.Add(db, "all", rows))
		read, err := structs.Read[row](db, "all")
		require.NoError(t, err)
		assert.ElementsMatch(t, rows, read)
	})
}

func TestLatticeColumns(t *testing.T) {
	program := compile(t)
	db := program.NewDatabase()
	require.NoError(t, structs.Add(db, "signed", []int{7, -2}))
	require.NoError(t, program.Solve(t.Context(), db, solver.SolveOptions{}))

	type keyed[T any] struct {
		Key   string
		Value T
	}
	least, err := structs.Read[keyed[int]](db, "summary")
	require.NoError(t, err)
	assert.Equal(t, []keyed[int]{{"k", -2}}, least)
	members, err := structs.Read[keyed[[]int]](db, "members")
	require.NoError(t, err)
	assert.ElementsMatch(t, []int{7, -2}, members[0].Value)
	text, err := structs.Read[[2]string](db, "summary")
	require.NoError(t, err)
	assert.Equal(t, [][2]string{{"k", "-2"}}, text)
}

func TestNoValueIsChangedToFit(t *testing.T) {
	db := compile(t).NewDatabase()
	endless := &list{}
	endless.Tail = endless
	assert.EqualError(t, structs.Add(db, "natural", []int{1, -1}), "cannot add row 1 to 'natural': column 'n': -1 does not fit in unsigned")
	assert.Zero(t, db.Relation("natural").Len())
	assert.ErrorContains(t, structs.Add(db, "signed", []uint64{math.MaxUint64}), "does not fit in number")
	assert.ErrorContains(t, structs.Add(db, "signed", []string{"1"}), "number does not match the Go type string")
	assert.ErrorContains(t, structs.Add(db, "signed", []struct{ n int }{{1}}), "it needs 1 exported field")
	assert.ErrorContains(t, structs.Add(db, "singed", []int{1}), "did you mean 'signed'?")
	assert.ErrorContains(t, structs.Add(db, "list", []*list{endless}), "holds itself")

	require.NoError(t, structs.Add(db, "signed", []int{-300}))
	db.Relation("list").Add(facts.Nil)
	_, err := structs.Read[int8](db, "signed")
	assert.ErrorContains(t, err, "-300 does not fit in int8")
	_, err = structs.Read[uint64](db, "signed")
	assert.ErrorContains(t, err, "-300 does not fit in uint64")
	_, err = structs.Read[struct{ L list }](db, "list")
	assert.ErrorContains(t, err, "use a pointer")
}

// The same cases run each time, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }
