package runner_test

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/solver"
	"github.com/affinity/affinity/solver/runner"
)

func ExampleRun() {
	ctx := context.Background()
	program, err := solver.Compile(ctx, []solver.Source{{Name: "paths.dl", Text: `
		.decl edge, path(from: number, to: number)
		.input edge(IO=stdin)
		.printsize path
		path(a, b) :- edge(a, b).
		path(a, c) :- path(a, b), edge(b, c).`}}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := runner.Run(ctx, program, runner.Options{Stdin: strings.NewReader("1\t2\n2\t3\n"), Stdout: os.Stdout}); err != nil {
		log.Fatal(err)
	}
	// Output: path	3
}

// folder runs programs on its files.
type folder struct {
	*testing.T
	dir      string
	warnings []string
}

func newFolder(t *testing.T) *folder { return &folder{T: t, dir: t.TempDir()} }

func (f *folder) write(name, text string) {
	require.NoError(f, os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o600))
}

func (f *folder) read(name string) string {
	text, err := os.ReadFile(filepath.Join(f.dir, name))
	require.NoError(f, err)
	return string(text)
}

func (f *folder) run(rules string) error {
	program, err := solver.Compile(f.Context(), []solver.Source{{Name: "rules.dl", Text: rules}}, solver.Options{})
	require.NoError(f, err)
	warn := func(warning error) { f.warnings = append(f.warnings, warning.Error()) }
	_, err = runner.Run(f.Context(), program, runner.Options{FactDir: f.dir, OutputDir: f.dir, Warn: warn})
	return err
}

func TestAnOutputReplacesAnInputOnlyWithTheSameRelation(t *testing.T) {
	f := newFolder(t)
	f.write("r.csv", "1\t2\n3\t4\n")
	for _, rules := range []string{
		`.decl s(a: number, b: number) .input s(filename="r.csv") .decl r(a: number) .output r r(a) :- s(a, _).`,
		`.decl unread(a: number, b: number) .input unread(filename="./r.csv") .decl r(a: number) .output r r(1).`,
		`.decl r(a: number) .input r(filename="r.csv", columns="1") .output r`,
		`.decl r(a: number) .input r(filename="r.csv") .output r`,
		`.decl r(a: number, b: number) .input r(filename="r.csv") .output r(delimiter=",")`,
	} {
		assert.ErrorContains(t, f.run(rules), "would replace", rules)
		assert.Equal(t, "1\t2\n3\t4\n", f.read("r.csv"))
	}
	require.NoError(t, f.run(`.decl r(a: number, b: number) .input r(filename="r.csv") .output r .output r r(5, 6).`))
	assert.Equal(t, "1\t2\n3\t4\n5\t6\n", f.read("r.csv"))
}

func TestParametersWithNoEffectAreNamed(t *testing.T) {
	f := newFolder(t)
	assert.ErrorContains(t, f.run(`.decl r(a: number) .input r(header=true) .output r`), "rules.dl:1:27: error: there is no parameter 'header'; did you mean 'headers'?")
	require.NoError(t, f.run(`.decl r(a: number) .output r(name="other", dbname="x", columns="0") r(1).`))
	assert.Equal(t, "1\n", f.read("other.csv"))
	require.Len(t, f.warnings, 2)
	assert.Contains(t, f.warnings[0], "the parameter 'columns' has no effect")
	assert.Contains(t, f.warnings[1], "it needs IO=sqlite")
}

func TestEveryTypeSurvivesSQLiteBesideOtherTables(t *testing.T) {
	const declarations = ".type R = [s: symbol] .decl r, copy(n: number, u: unsigned, f: float, s: symbol, r: R)\n"
	const rows = "-9223372036854775808\t18446744073709551615\tnan\t007\t[\"a,b\"]\n1\t2\t0.10000000000000001\tit's\tnil\n2\t3\t-0\t\tnil\n3\t4\t-inf\té\tnil\n"
	f := newFolder(t)
	f.write("r.facts", rows)
	require.NoError(t, f.run(declarations+`.input r .output r(IO=sqlite, dbname="all.db")`))
	copies := declarations + `.input r(IO=sqlite, dbname="all.db") .output copy(IO=sqlite, dbname="all.db") copy(a, b, c, d, e) :- r(a, b, c, d, e).`
	require.NoError(t, f.run(copies))
	require.NoError(t, f.run(copies))
	require.NoError(t, f.run(declarations+`.input r, copy(IO=sqlite, dbname="all.db") .output r, copy`))
	assert.Equal(t, rows, f.read("r.csv"))
	assert.Equal(t, rows, f.read("copy.csv"))

	before := f.read("all.db")
	assert.ErrorContains(t, f.run(declarations+`.input r(IO=sqlite, dbname="all.db") .output copy(IO=sqlite, dbname="all.db", name="R")`), "would replace")
	assert.ErrorContains(t, f.run(declarations+`.input r(IO=sqlite, dbname="all.db", name="none") .output r`), "no such table")
	assert.ErrorContains(t, f.run(declarations+`.output r(IO=sqlite, dbname="all.db") .output copy(filename="r.csv/below")`), "r.csv")
	assert.True(t, before == f.read("all.db"))
	assert.ErrorContains(t, f.run(declarations+`.output r(IO=sqlite, dbname="r.facts")`), "not a database")
	assert.Equal(t, rows, f.read("r.facts"))
}

func TestExplainReadsOnlyWhatTheFactNeeds(t *testing.T) {
	f := newFolder(t)
	f.write("edge.facts", "1\t2\n")
	rules := ".decl edge, path, missing(a: number, b: number) .input edge, missing .output missing path(a, b) :- edge(a, b)."
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: "rules.dl", Text: rules}}, solver.Options{})
	require.NoError(t, err)
	answer, err := runner.Explain(t.Context(), program, "path(1, _)", runner.Options{FactDir: f.dir})
	require.NoError(t, err)
	assert.Equal(t, 1, answer.Matches)
}
