package main

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The compiled program here is a script that writes fixed rows.
func testRealAnalyses(t *testing.T, binary string) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for Soufflé is a shell script")
	}
	entry := func(name, step, compare string) string {
		return `{"name": "` + name + `", "programs": ["declarations.dl", "rules.dl"], "facts": "facts", "compiled": "compiled",
			"macros": ["STEP=` + step + `"], "compare": "` + compare + `"}`
	}
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"declarations.dl": {Data: []byte(".decl a, b(x: number)\n.input a\n.output b")},
		"rules.dl":        {Data: []byte("b(x + STEP) :- a(x).")},
		"facts/a.facts":   {Data: []byte("1\n2\n")},
		"compiled":        {Mode: 0o777, Data: []byte("#!/bin/sh\nprintf '3\\n2\\n' >b.csv\n")},
		"all.json":        {Data: []byte("[" + entry("same", "1", "rows") + "," + entry("allowed", "5", "sizes") + "," + entry("wrong", "5", "rows") + "]")},
	}))
	table, found, err := runBench(t, "--binary", binary, "--suites", "real", "--real", filepath.Join(dir, "all.json"), "--runs", "1")
	assert.ErrorContains(t, err, "1 comparisons failed")
	assert.Contains(t, table, "Failed: real, real/wrong: 1 of 2 outputs have the same size but other rows: b.csv")
	assert.Contains(t, table, "Differs: real/allowed:")
	assert.Contains(t, table, "| real/same | souffle compiled -j2 | 1 |")
	assert.Len(t, found.measure(realSpeedUp(1)).ByWorkload, 2)
	assert.Len(t, found.measure(realPrefix+threadGain(1, 2)).ByWorkload, 2)
}
