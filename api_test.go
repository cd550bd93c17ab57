package affinity_test

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// exportData opens a package as the compiler has built it.
func exportData(t *testing.T) importer.Lookup {
	// go test caches a result by the files that the test itself looks at, and not by those that go list does.
	require.NoError(t, filepath.WalkDir(".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	}))
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}", "./...").Output()
	require.NoError(t, err)
	files := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[path] = file
	}
	return func(path string) (io.ReadCloser, error) { return os.Open(files[path]) }
}

// The examples hold these names to their types and their behaviour.
func TestTheGoNamesThatAReleaseShowedStillExist(t *testing.T) {
	promised, err := os.ReadFile("api/go.txt")
	require.NoError(t, err)
	require.NotEmpty(t, promised)
	packages := importer.ForCompiler(token.NewFileSet(), "gc", exportData(t))
	for promise := range strings.FieldsSeq(string(promised)) {
		path, rest, _ := strings.Cut(promise, ".")
		name, member, hasMember := strings.Cut(rest, ".")
		imported, err := packages.Import(modulePath + path)
		require.NoError(t, err, promise)
		object := imported.Scope().Lookup(name)
		if object != nil && hasMember {
			object, _, _ = types.LookupFieldOrMethod(object.Type(), true, imported, member)
		}
		assert.NotNil(t, object, "%s is gone, and programs may rely on it", promise)
	}
}
