package solver_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver"
)

// numbered repeats a text, with each ~ as the count so far and each ^ as one more.
func numbered(text string, times int) string {
	var all strings.Builder
	format := strings.NewReplacer("~", "%[1]d", "^", "%[2]d").Replace(text)
	for i := range times {
		fmt.Fprintf(&all, format, i, i+1)
	}
	return all.String()
}

func TestPastALimitAProgramIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("its programs take a gigabyte, and several under the race detector")
	}
	const inline = ".decl i0(x: number) inline\ni0(x) :- b(x).\n"
	repeat := strings.Repeat
	var options solver.Options
	options.IncludeFS = append(options.IncludeFS, fstest.MapFS{"empty.dl": {}, "self.dl": {Data: []byte(`#include "self.dl"`)}})
	for _, c := range []struct{ want, text string }{
		{"larger than 256 MiB", repeat(" ", 256<<20)},
		{"more than 1000000 rules and facts", repeat("a().", 1_000_001)},
		{"more than 10000 columns", ".decl wide(" + numbered("c~: number, ", 10_000) + "last: number)"},
		{"nested more than 2000 deep", "a(" + repeat("(", 100_000)},
		{"nested more than 2000 deep", "a(1" + repeat("+1", 100_000) + ")."},
		{"nested more than 2000 deep", "a(1) :- " + repeat("!", 100_000) + "a(2)."},
		{"nested more than 2000 deep", ".decl c(x: " + repeat("set<", 100_000)},
		{"more than 1000 atoms", "a(1) :- " + repeat("b(1), ", 1000) + "b(1)."},
		{"more than 50000 terms", inline + numbered(".decl i^(x: number) inline\ni^(x) :- i~(x * x).\n", 60) + "a(x) :- b(x), !i60(x)."},
		{"more than 1000000 conditions", "a(1) :- " + repeat("(b(2); b(3)), ", 60) + "b(4)."},
		{"more than 1000000 conditions", inline + numbered(".decl i^(x: number) inline\ni^(x) :- i~(x), i~(x).\n", 60) + "a(x) :- i60(x)."},
		{"grows by more than 2000000 terms", "a(1" + repeat("*1", 1000) + ") :- " + repeat("(b(2); b(3)), ", 11) + "b(4)."},
		{"grows by more than 2000000 terms", repeat("a(1), ", 20_000) + "a(1) :- " + repeat("b(1); ", 20_000) + "b(1)."},
		{"nests more than 100 deep", ".comp C { .init c = C }\n.init c = C"},
		{"more than 1000000 copies", ".comp C0 { a(1" + repeat("*1", 1000) + "). }\n" + numbered(".comp C^ { .init l = C~ .init r = C~ }\n", 40) + ".init c = C40"},
		{"includes are nested more than 200 deep", `#include "self.dl"`},
		{"more than 100000 includes", repeat(".include \"empty.dl\"\n", 100_001)},
		{"conditionals are nested more than 200 deep", repeat("#if 1\n", 201)},
		{"condition is nested more than 200 deep", "#if " + repeat("(", 201)},
		{"macros are nested more than 200 deep", "#define F(x) x\n" + repeat("F(", 201) + repeat(")", 201)},
		{"expands to more than 1048576 tokens", "#define PASTE(x) x##x\n#define F(x) PASTE(x)\n" + repeat("F(", 60) + "1" + repeat(")", 60)},
		{"more than 4194304 tokens in all", "#define LONG " + repeat("x", 1<<20) + "\n" + repeat("#if LONG\n#endif\n", 300)},
	} {
		source := solver.Source{Name: "a.dl", Text: c.text + "\n.decl a(x: number)\n.decl b(x: number)"}
		_, err := solver.Compile(t.Context(), []solver.Source{source}, options)
		require.ErrorContains(t, err, c.want)
		assert.Positive(t, diag.Of(err)[0].Line, c.want)
	}
}

func TestASymbolCannotDoubleForEver(t *testing.T) {
	program := compile(t, ".decl s(x: symbol)\ns(\"a\").\ns(cat(x, x)) :- s(x).", solver.Options{})
	err := program.Solve(t.Context(), program.NewDatabase(), solver.SolveOptions{})
	assert.ErrorContains(t, err, "rules.dl:3:3: error: this makes a symbol longer than the limit of 16 MiB")
}

// The bytes allocated stand in for the cost, since they do not depend on the machine's load.
func TestOddShapesCostInProportion(t *testing.T) {
	for name, shape := range map[string]func(n int) string{
		"facts on one line": func(n int) string { return numbered("r(~). ", n) },
		"a chain of relations": func(n int) string {
			return ".decl c0(x: number)\nc0(0).\n" + numbered(".decl c^(x: number)\nc^(^) :- c~(_).\nr(x) :- c^(x).\n", n)
		},
		"alternatives": func(n int) string { return "r(x) :- " + numbered("x = ^; ", n) + "x = 1." },
		"instances": func(n int) string {
			return ".comp C { .decl own(x: number) own(1). }\n" + numbered(".init c~ = C\nr(~) :- c~.own(1).\n", n)
		},
		"a long body": func(n int) string {
			return fmt.Sprintf(".decl e(x: number, y: number)\ne(x, x) :- x = range(0, %d).\nr(x0) :- %se(x0, _).", n, numbered("e(x~, x^), ", n/2))
		},
	} {
		cost := func(n int) uint64 {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			program := compile(t, ".decl r(x: number)\n"+shape(n), solver.Options{})
			db := program.NewDatabase()
			require.NoError(t, program.Solve(t.Context(), db, solver.SolveOptions{Threads: 1}))
			require.Equal(t, n, db.Relation("r").Len(), name)
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		assert.Less(t, cost(1000), 20*cost(100), name)
	}
}
