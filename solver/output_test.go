package solver_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/solver"
)

const chainLength = 300

// writeChain solves for the labels that flow down a chain, and gives the file of the result.
func writeChain(t *testing.T, columns string, label func(int) string, threads int) (string, error) {
	t.Helper()
	atom := func(node string) string { return "at(" + strings.ReplaceAll(columns, "n", node) + ")" }
	declared := strings.NewReplacer("n", "n: number", "l", "l: symbol", "-1", "c: number").Replace(columns)
	text := fmt.Sprintf(".decl at(%s)\n.decl e(a: number, b: number)\n%s :- %s, e(v, w).\n", declared, atom("w"), atom("v"))
	for node := range chainLength {
		text += fmt.Sprintf("e(%d, %d).\n%s :- l = %q.\n", node-1, node, atom(fmt.Sprint(node)), label(node))
	}
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: "chain.dl", Text: text}}, solver.Options{})
	require.NoError(t, err)
	db, dir := program.NewDatabase(), t.TempDir()
	require.NoError(t, program.Solve(t.Context(), db, solver.SolveOptions{Threads: threads}))
	file, err := factfile.Output(db.Relation("at"), dir, nil)
	require.NoError(t, err)
	if err := factfile.Write(t.Context(), db, []*factfile.File{file}, factfile.Options{Threads: threads}); err != nil {
		assert.NoFileExists(t, filepath.Join(dir, "at.csv"))
		return "", err
	}
	written, err := os.ReadFile(filepath.Join(dir, "at.csv"))
	return string(written), err
}

func TestLargeSetsAreWrittenWholeAndAlikeOnAnyThreads(t *testing.T) {
	label := func(node int) string { return strings.Repeat("x", node%20) + fmt.Sprint(node) }
	for _, columns := range []string{"n, l", "l, n", "n, l, -1"} {
		var expected []string
		for node := range chainLength {
			for source := range node + 1 {
				expected = append(expected, strings.NewReplacer("n", fmt.Sprint(node), "l", label(source), ", ", "\t").Replace(columns)+"\n")
			}
		}
		slices.Sort(expected)
		alone, err := writeChain(t, columns, label, 1)
		require.NoError(t, err)
		assert.True(t, slices.Equal(expected, slices.Sorted(strings.Lines(alone))), columns)
		together, err := writeChain(t, columns, label, 3)
		require.NoError(t, err)
		assert.Zero(t, strings.Compare(alone, together), columns)
	}
}

func TestAMemberOfALargeSetThatWouldNotReadBackIsRefused(t *testing.T) {
	_, err := writeChain(t, "n, l", func(node int) string { return strings.Repeat("\t", node/299) + fmt.Sprint(node) }, 2)
	assert.ErrorContains(t, err, `the value "\t299" of column 'l' holds the delimiter`)
}
