package affinity_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const modulePath = "github.com/affinity/affinity/"

// mayImport is the table of docs/architecture.md. Any layer may also import internal, and all but internal may import diag.
var mayImport = map[string][]string{
	"internal":      {},
	"diag":          {},
	"ir":            {},
	"lattice":       {},
	"facts":         {"lattice"},
	"facts/extract": {"ir", "facts"},
	"solver":        {"facts", "lattice"},
	"rules":         {"ir", "lattice", "facts", "facts/extract", "solver"},
	"explorer":      {"ir", "lattice", "facts", "facts/extract", "solver", "rules"},
}

func layerOf(folder string) string {
	if strings.HasPrefix(folder, "facts/extract") {
		return "facts/extract"
	}
	layer, _, _ := strings.Cut(folder, "/")
	return layer
}

func TestImportsPointOneWay(t *testing.T) {
	checked := 0
	require.NoError(t, filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		require.NoError(t, err)
		from := layerOf(path.Dir(filepath.ToSlash(name)))
		for _, spec := range file.Imports {
			assert.NotEqual(t, `"C"`, spec.Path.Value, "%s uses cgo", name)
			folder, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), modulePath)
			allowed, limited := mayImport[from]
			to := layerOf(folder)
			isShared := to == "internal" || to == "diag" && from != "internal"
			if ours && limited && to != from && !isShared {
				assert.True(t, slices.Contains(allowed, to), "%s imports %s", name, folder)
				checked++
			}
		}
		return nil
	}))
	assert.Positive(t, checked)
}
