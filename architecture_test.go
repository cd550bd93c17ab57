package affinity_test

import (
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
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

// processCalls matches the calls that change the state of a process, or that use its streams.
var processCalls = regexp.MustCompile(`\b(` +
	`os\.(Exit|Setenv|Unsetenv|Chdir|Stdout|Stderr|Stdin)|log\.(Fatal|Print|Panic)\w*|fmt\.Print\w*|signal\.\w+|` +
	`debug\.(Set\w+|FreeOSMemory)|runtime\.(GC|GOMAXPROCS\([^0])|memory\.SetHooks|Madvise|SYS_MADVISE)\b`)

func TestOnlyMainPackagesTouchTheProcess(t *testing.T) {
	inMain := 0
	eachSource(t, func(name string, file *ast.File) {
		var code strings.Builder
		require.NoError(t, printer.Fprint(&code, token.NewFileSet(), file))
		calls := processCalls.FindAllString(code.String(), -1)
		if file.Name.Name == "main" {
			inMain += len(calls)
		} else {
			assert.Empty(t, calls, name)
		}
	})
	assert.Positive(t, inMain)
}

// eachSource visits the Go files that are not tests, without their comments.
func eachSource(t *testing.T, visit func(name string, file *ast.File)) {
	require.NoError(t, filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(name, file)
		}
		return err
	}))
}

func TestImportsPointOneWay(t *testing.T) {
	checked := 0
	eachSource(t, func(name string, file *ast.File) {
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
	})
	assert.Positive(t, checked)
}
