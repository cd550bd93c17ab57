// Package record holds what the product promises to the files in the folder api,
// one promise a line. It is for tests.
package record

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Update says that tests rewrite the files that they would compare.
var Update = flag.Bool("update", false, "rewrite expected outputs, and add to the records in api/")

// Root gives the path of the repository.
func Root() string {
	root := "."
	for range 10 {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		root = filepath.Join(root, "..")
	}
	return root
}

// Check compares today's promises with those on record. An addition passes, and
// -update records it. A line that is gone or changed fails, with -update too:
// a deliberate break deletes the line by hand.
func Check(t testing.TB, name string, promises []string) {
	t.Helper()
	check(t, filepath.Join(Root(), "api", name), promises, *Update)
}

func check(t testing.TB, path string, promises []string, update bool) {
	t.Helper()
	promises = slices.Compact(slices.Sorted(slices.Values(promises)))
	recorded := strings.FieldsFunc(read(t, path), func(r rune) bool { return r == '\n' })
	if gone := missing(recorded, promises); len(gone) > 0 {
		t.Errorf("BREAK: these lines of %s no longer hold, and programs may rely on them:\n%s\n\nNew lines:\n%s",
			path, strings.Join(gone, "\n"), strings.Join(missing(promises, recorded), "\n"))
		return
	}
	if update {
		require.NoError(t, os.WriteFile(path, []byte(strings.Join(promises, "\n")+"\n"), 0o644))
	}
}

// Generated compares a file of the repository with the text that it should have.
func Generated(t testing.TB, path, text string) {
	t.Helper()
	path = filepath.Join(Root(), path)
	if *Update {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	assert.Equal(t, text, read(t, path), "run this test with -update")
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r", "")
}

// missing gives the lines that others lacks.
func missing(lines, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		_, found := slices.BinarySearch(others, line)
		return found
	})
}
