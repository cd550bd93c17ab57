package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	launchIfAsked()
	os.Exit(m.Run())
}

func TestRewrites(t *testing.T) {
	assert.Equal(t, `a(x) :- n = count : { d(x), e(x) }, !c.r(x, 1.5), b(x, "),. ") ; g(x), f(x).  `+"\nb(1).",
		reversed(`a(x) :- b(x, "),. "), !c.r(x, 1.5), n = count : { d(x), e(x) }; f(x), g(x). // :- p, q.`+"\nb(1)."))
	assert.Equal(t, ".decl a(x: number) brie\n.decl b(x: number, y: number) eqrel\n.decl c()\n.output a",
		withOutputs(withBrie(".decl a(x: number)\n.decl b(x: number, y: number) eqrel\n.decl c()\n.printsize a")))
}

func TestAnswersAreEqualInAnyOrderOnly(t *testing.T) {
	digestOf := func(text string) digests {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "r.csv"), []byte(text), 0o600))
		all, err := digestFolder(dir)
		require.NoError(t, err)
		return all
	}
	agreed := &answer{digestOf("1\t2\n3\t4\n")}
	assert.NoError(t, agreed.check(digestOf("3\t4\n1\t2\n")))
	assert.ErrorContains(t, agreed.check(digestOf("1\t4\n3\t2\n")), "differ in r.csv")
	assert.ErrorContains(t, agreed.check(digests{}), "differ in r.csv")
}

func TestGeometricMean(t *testing.T) {
	var r report
	r.add("speed", "a", 4, 2)
	r.add("speed", "b", 8, 1)
	r.add("speed", "unmeasured", 0, 1)
	assert.InDelta(t, 4, r.Measures[0].GeometricMean, 1e-9)
}

// runBench gives the table that the harness prints, and the report that it saves.
func runBench(t *testing.T, args ...string) (table string, found report, err error) {
	var out bytes.Buffer
	results := filepath.Join(t.TempDir(), "results.json")
	command := newCommand()
	command.SetOut(&out)
	command.SetErr(io.Discard)
	command.SetArgs(append(args, "--json", results))
	err = command.Execute()
	require.NoError(t, found.load(results), err)
	return out.String(), found, err
}

func TestWithTheCommand(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the command")
	}
	binary := filepath.Join(t.TempDir(), "affinity.exe")
	_, err := output(t.Context(), "go", "build", "-o", binary, "../cmd/affinity")
	require.NoError(t, err)
	t.Run("a tiny run without peers", func(t *testing.T) { testTinyRun(t, binary) })
	t.Run("the corpus", func(t *testing.T) { testCorpus(t, binary) })
	t.Run("real analyses", func(t *testing.T) { testRealAnalyses(t, binary) })
	t.Run("the editing trace", func(t *testing.T) { testEditingTrace(t, binary) })
}

// With no peer on PATH, every generated workload still runs, and the peers are named.
func testTinyRun(t *testing.T, binary string) {
	t.Setenv("PATH", t.TempDir())
	table, found, err := runBench(t, "--binary", binary, "--scale", "0.001", "--runs", "1", "--threads", "2")
	require.NoError(t, err, table)
	assert.Subset(t, found.Skipped, []string{"souffle is not on PATH", "mlir-opt is not on PATH"})
	assert.Len(t, found.measure(tenfoldTime).ByWorkload, len(generators))
	assert.Contains(t, table, "| seeded/sharded | affinity annotate | 1 |")
}

// The peer here is a script that runs our own binary, and fails on one program.
func testCorpus(t *testing.T, binary string) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for Soufflé is a shell script")
	}
	const copies = ".decl a, b(x: number)\n.input a\n.output b\nb(x) :- a(x)."
	dir := t.TempDir()
	files := fstest.MapFS{"bin/souffle": {Mode: 0o777, Data: []byte("#!/bin/sh\ncase $1 in *refused.dl) exit 1;; esac\nexec '" + binary + "' run \"$@\"\n")}}
	for name, text := range map[string]string{
		"x/one/one.dl": copies, "x/one/facts/a.facts": "1\n2\n", "x/one/b.csv": "2\n1\n", "x/one/included.dl": "",
		"two/two.dl": copies, "two/a.facts": "3\n", "two/b.csv": "3\n",
		"wrong/wrong.dl": copies, "wrong/a.facts": "3\n", "wrong/b.csv": "4\n",
		"refused/refused.dl": copies, "refused/a.facts": "",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	require.NoError(t, os.CopyFS(dir, files))
	t.Setenv("PATH", filepath.Join(dir, "bin"))

	table, found, err := runBench(t, "--binary", binary, "--suites", "corpus", "--corpus", dir, "--runs", "2")
	assert.ErrorContains(t, err, "1 comparisons failed")
	assert.Contains(t, table, "Failed: corpus, corpus/wrong: the answers differ in b.csv")
	assert.Contains(t, table, "Skipped: corpus/refused")
	assert.Contains(t, table, "| corpus/total of 2 programs | souffle interpreted -j1 | 2 |")
	assert.Len(t, found.measure(corpusSpeedUp).ByWorkload, 1)
	assert.NotNil(t, found.Results[0].Spread)
}

// The rules must arrive at the text that the editor had.
func testEditingTrace(t *testing.T, binary string) {
	var text []character
	b := &bench{scratch: t.TempDir(), seed: 1, binary: binary}
	w, err := b.generate(generator{editingTrace, "crdt.dl", func(t *tables, scale float64) { text = editDocument(t, scale) }}, 0.02)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(w.path, []byte(withOutputs(w.program)), 0o666))
	_, err = output(t.Context(), b.ours(w, 1, nil).args...)
	require.NoError(t, err)

	var want digest
	for i, c := range text[1:] {
		want.Lines++
		want.Sum += hashLine(fmt.Appendf(nil, "[%d, %d]\t[%d, %d]", text[i].clock, text[i].author, c.clock, c.author))
	}
	got, err := digestFile(filepath.Join(b.resultDir(), "adjacent.csv"))
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.Greater(t, got.Lines, 1000)
}
