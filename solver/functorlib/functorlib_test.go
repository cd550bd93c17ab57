//go:build linux && (amd64 || arm64) && !static

package functorlib_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/solver"
	"github.com/affinity/affinity/solver/functorlib"
)

const declarations = `
.type List = [head: number, tail: List]
.type Shape = Line {length: number} | Dot {} | Box {width: number, height: number}
.functor minus(number, number): number
.functor scale(number, float): float
.functor greet(symbol, number): symbol
.functor absent(number): number
.functor shout(symbol): symbol stateful
.functor append(List, number): List stateful
.functor widen(Shape): Shape stateful
.functor invent(number): List stateful
.functor walk(number): number stateful
`

// evaluate gives the text of an expression's value, or else the error, and any warnings.
func evaluate(t *testing.T, options functorlib.Options, typeName, expression string) string {
	text := declarations + ".decl r(x: " + typeName + ")\nr(x) :- x = " + expression + "."
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: "rules.dl", Text: text}}, solver.Options{})
	require.NoError(t, err)
	var said []string
	options.Warn = func(warning error) { said = append(said, warning.Error()) }
	libraries, err := functorlib.Load(program, options)
	if err != nil {
		return err.Error()
	}
	defer func() { require.NoError(t, libraries.Close()) }()
	db := program.NewDatabase()
	if err := program.Solve(t.Context(), db, solver.SolveOptions{Functions: libraries.Functions}); err != nil {
		said = append(said, err.Error())
	}
	for row := range db.Relation("r").Rows() {
		said = append(said, factfile.Text(db, db.Relation("r").Columns()[0].Type, row[0], nil))
	}
	return strings.Join(said, "\n")
}

func build(t *testing.T, word, real string) []string {
	dir := t.TempDir()
	oracle.Find(t, "g++").Run(t, "", "-shared", "-fPIC", "-DWORD="+word, "-DREAL="+real, "-o", filepath.Join(dir, "libfunctors.so"), "testdata/functors.cpp")
	return []string{dir}
}

func TestFunctorsOfBothWordSizes(t *testing.T) {
	wide, narrow := build(t, "int64_t", "double"), build(t, "int32_t", "float")
	for _, options := range []functorlib.Options{{Dirs: wide}, {Dirs: narrow, WordSize: 32}, {Dirs: narrow}} {
		check := func(want, typeName, expression string) {
			assert.Equal(t, want, evaluate(t, options, typeName, expression), "%s with %v", expression, options)
		}
		check("4", "number", "@minus(7, 3)")
		check("2 times a b", "symbol", `@greet("a b", 2)`)
		check("a name that is too long for a small string!", "symbol", `@shout("a name that is too long for a small string")`)
		check("[-1, [2, [-3, nil]]]", "List", "@append([-1, [2, nil]], -3)")
		check("$Box(5, -1)", "Shape", "@widen($Line(5))")
		check("$Dot", "Shape", "@widen($Dot())")
		if options.Dirs[0] == wide[0] || options.WordSize == 32 {
			check("[1, [2, nil]]", "List", "@append(@append(nil, 1), 2)")
			check("-4", "number", "@minus(3, 7)")
			check("-1.5", "float", "@scale(-3, 0.5)")
		}
	}
	assert.Equal(t, "-5000000000", evaluate(t, functorlib.Options{Dirs: wide}, "number", "@minus(0, 5000000000)"))
	assert.Contains(t, evaluate(t, functorlib.Options{Dirs: narrow}, "number", "@minus(3, 7)"), "gave 4294967292, which is -4 if")
	assert.Contains(t, evaluate(t, functorlib.Options{Dirs: narrow, WordSize: 32}, "number", "@minus(0, 5000000000)"), "does not fit")
	assert.Contains(t, evaluate(t, functorlib.Options{Dirs: narrow, WordSize: 64}, "List", "@append([1, nil], 1)"), "words of 32 bits")

	options := functorlib.Options{Dirs: wide}
	assert.Contains(t, evaluate(t, options, "symbol", `@greet("a", -1)`), "null pointer")
	assert.Contains(t, evaluate(t, options, "List", "@invent(77)"), "used 77 as a record")
	assert.Contains(t, evaluate(t, options, "number", "@walk(1)"), "@walk calls SymbolTable::begin")
	assert.Contains(t, evaluate(t, options, "number", "@absent(1)"), "functor 'absent'")
}

func TestALibraryThatCannotBeLoadedIsNamed(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "libbroken.so"), []byte("text"), 0o600))
	assert.Contains(t, evaluate(t, functorlib.Options{Dirs: []string{dir}, Names: []string{"broken"}}, "number", "@absent(1)"), "cannot load "+dir)
	assert.Contains(t, evaluate(t, functorlib.Options{Dirs: []string{dir}, Names: []string{"none"}}, "number", "@absent(1)"), "libnone.so is not in "+dir)
}
