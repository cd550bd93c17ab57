package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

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

// With no peer on PATH, every generated workload still runs, and the peers are named.
func TestTinyRunWithoutPeers(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the command")
	}
	dir := t.TempDir()
	binary, results := filepath.Join(dir, "affinity.exe"), filepath.Join(dir, "results.json")
	_, err := output(t.Context(), "go", "build", "-o", binary, "../cmd/affinity")
	require.NoError(t, err)
	t.Setenv("PATH", dir)
	var table bytes.Buffer
	command := newCommand()
	command.SetOut(&table)
	command.SetErr(io.Discard)
	command.SetArgs([]string{"--binary", binary, "--json", results, "--scale", "0.001", "--runs", "1", "--threads", "2"})
	require.NoError(t, command.Execute(), table.String())

	var found report
	text, err := os.ReadFile(results)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &found))
	assert.Equal(t, []string{"souffle is not on PATH", "mlir-opt is not on PATH"}, found.Skipped)
	assert.Len(t, found.Measures[0].ByWorkload, len(generators))
	assert.Contains(t, table.String(), "| seeded/sharded | affinity annotate | 1 |")
}
