package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules"
)

const relationsIntroduction = `# Relations

<!-- Generated from the declarations by "go test ./cmd/affinity -run RelationsPage -update". -->

Every rule file over MLIR can use the relations and functions of the first part without declaring
them. Those of a later part come with an ` + "`.include`" + ` of the file that it names.

` + "`Op`, `Value`, `Block`, `Region`, `Type` and `Attr`" + ` are subtypes of number. Operations are numbered
in the order of the text. A ` + "`Value`" + ` is a result, a block argument, the content of a global or a
result of a function. Indices and positions count from 0. A function that has no value for its
arguments makes its rule derive nothing there.
`

// documentedFiles are the shipped rules that others build on.
var documentedFiles = []string{
	"controlflow/*.dl", "affinity/*.dl", "placement/*.dl", "lint/findings.dl", "lint/traffic.dl",
	"liveness/*.dl", "dominance/*.dl", "reachability/*.dl", "callgraph/*.dl", "constants/*.dl", "ranges/*.dl", "aliasing/*.dl", "lastwrite/*.dl",
}

var declaration = regexp.MustCompile(`(?m)^// # (.*)|((?:^//.*\n)+)\.(decl|functor) (\w+\([^)]*\)(?:: \w+)?)`)

func writeDeclarations(page *strings.Builder, text string) {
	const tableStart = "\n| Name | Meaning |\n|---|---|\n"
	pending := tableStart
	for _, match := range declaration.FindAllStringSubmatch(strings.ReplaceAll(text, "\r", ""), -1) {
		if heading := match[1]; heading != "" {
			pending = "\n### " + heading + "\n" + tableStart
			continue
		}
		doc := strings.Join(strings.Fields(strings.ReplaceAll("\n"+match[2], "\n//", " ")), " ")
		doc = strings.NewReplacer("<", "&lt;", "|", `\|`).Replace(doc)
		fmt.Fprintf(page, "%s| `%s%s` | %s |\n", pending, map[string]string{"functor": "@"}[match[3]], strings.Join(strings.Fields(match[4]), " "), doc)
		pending = ""
	}
}

func TestRelationsPageIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString(relationsIntroduction + "\n## In every rule file\n")
	writeDeclarations(&page, rules.Prelude())
	for _, pattern := range documentedFiles {
		paths, err := fs.Glob(rules.Files(), pattern)
		require.NoError(t, err)
		for _, path := range paths {
			text, err := fs.ReadFile(rules.Files(), path)
			require.NoError(t, err)
			fmt.Fprintf(&page, "\n## %s\n", path)
			writeDeclarations(&page, string(text))
		}
	}

	path := filepath.Join(repositoryRoot, "docs", "relations.md")
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(page.String()), 0o644))
	}
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, page.String(), strings.ReplaceAll(string(saved), "\r", ""), "run this test with -update")
}
