package affinity_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// In another module the compiler refuses our internal packages, so this shows
// that the exported names are enough.
func TestAnotherModuleRunsItsOwnRulesAndLattice(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	root, err := os.Getwd()
	require.NoError(t, err)
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("examples/library")))
	ours := strings.TrimSuffix(modulePath, "/")
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		text := string(data)
		if name == "go.mod" {
			text = strings.Replace(text, ours, "example.com/user", 1) +
				"\nrequire " + ours + " v0.0.0\nreplace " + ours + " => " + strconv.Quote(root) + "\n"
		}
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}

	command := exec.CommandContext(t.Context(), "go", "run", ".", "flags.mlir")
	command.Dir = folder
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Equal(t, "%read 0b1\n%write 0b10\n%log 0b1000\n%both 0b11\n%flags 0b1011\n", string(output))
}
