package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/internal/record"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

// declaration is a relation, a functor, a type or a macro of a rule file.
type declaration struct {
	kind, name, signature, doc, heading string
}

var (
	declarationLine = regexp.MustCompile(`(?m)^// # (.*)|((?:^//.*\n)*)^(?:\.(decl|functor) (\w+)(\([^)]*\)(?:: \w+| inline)?)|\.(type) (\w+)(.*)|#(define) (\w+)(.*))`)
	publicLine      = regexp.MustCompile(`(?m)^#pragma public(.*)`)
	internalLine    = regexp.MustCompile(`(?m)^#pragma internal.*`)
	includeLine     = regexp.MustCompile(`(?m)^\.include "(.*)"`)
)

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func declarations(text string) (found []declaration) {
	heading := ""
	for _, m := range declarationLine.FindAllStringSubmatch(text, -1) {
		if m[1] != "" {
			heading = m[1]
			continue
		}
		name := m[4] + m[7] + m[10]
		found = append(found, declaration{
			kind: m[3] + m[6] + m[9], name: name, signature: oneLine(name + m[5] + m[8] + m[11]),
			doc: oneLine(strings.ReplaceAll("\n"+m[2], "\n//", " ")), heading: heading,
		})
	}
	return found
}

func readRules(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r", "")
}

func prelude(t *testing.T) (all []declaration) {
	paths, err := filepath.Glob("../facts/extract/*.dl")
	require.NoError(t, err)
	for _, path := range append(paths, "prelude.dl") {
		text := readRules(t, path)
		internal := strings.Fields(strings.Join(internalLine.FindAllString(text, -1), " "))
		all = append(all, slices.DeleteFunc(declarations(text), func(d declaration) bool { return slices.Contains(internal, d.name) })...)
	}
	return all
}

// publicFile is a shipped file that users may include.
type publicFile struct {
	path     string
	offers   []declaration
	includes []string // the other public files that come with it
}

func publicFiles(t *testing.T) (files []publicFile) {
	paths, err := filepath.Glob("*/*.dl")
	require.NoError(t, err)
	for _, path := range paths {
		lines := publicLine.FindAllStringSubmatch(readRules(t, path), -1)
		if lines == nil {
			continue
		}
		file := publicFile{path: filepath.ToSlash(path)}
		var declared []declaration
		for _, included := range withIncludes(t, file.path) {
			text := readRules(t, included)
			declared = append(declared, declarations(text)...)
			if included != file.path && publicLine.MatchString(text) {
				file.includes = append(file.includes, included)
			}
		}
		for _, line := range lines {
			for name := range strings.FieldsSeq(line[1]) {
				file.offers = append(file.offers, file.find(t, name, declared)...)
			}
		}
		slices.Sort(file.includes)
		files = append(files, file)
	}
	return files
}

func withIncludes(t *testing.T, path string) []string {
	paths := []string{path}
	for i := 0; i < len(paths); i++ {
		for _, match := range includeLine.FindAllStringSubmatch(readRules(t, paths[i]), -1) {
			if !slices.Contains(paths, match[1]) {
				paths = append(paths, match[1])
			}
		}
	}
	return paths
}

// find gives what a public name stands for: a relation and a functor may share one.
func (f publicFile) find(t *testing.T, name string, declared []declaration) []declaration {
	if strings.Contains(name, ".") { // of an instance, so that only the compiler knows its columns
		set, err := rules.Compile(t.Context(), []solver.Source{rules.Shipped(f.path)}, solver.Options{})
		require.NoError(t, err)
		relation := set.Program().Relation(name)
		require.NotNil(t, relation, name)
		return []declaration{{kind: "decl", name: name, signature: relation.Signature(), doc: oneLine(relation.Doc)}}
	}
	found := slices.DeleteFunc(slices.Clone(declared), func(d declaration) bool { return d.name != name })
	isBranch := func(d declaration) bool { return d.kind == "type" && strings.Contains(d.signature, " "+name+" {") }
	assert.True(t, len(found) > 0 || slices.ContainsFunc(declared, isBranch), "%s offers '%s', which nothing declares", f.path, name)
	for i := range found {
		found[i].heading = ""
		assert.NotEmpty(t, found[i].doc, "'%s' is public, so it needs a comment", name)
	}
	return found
}

func TestPublicNamesAreOnRecord(t *testing.T) {
	var promises []string
	promise := func(path string, declared []declaration) {
		for _, d := range declared {
			promises = append(promises, fmt.Sprintf("%s: %s %s", path, d.kind, d.signature))
		}
	}
	promise("(prelude)", prelude(t))
	for _, file := range publicFiles(t) {
		set, err := rules.Compile(t.Context(), []solver.Source{rules.Shipped(file.path)}, solver.Options{})
		require.NoError(t, err)
		for _, relation := range set.Program().Relations() {
			if relation.Include != "" {
				assert.NotContains(t, relation.Signature(), library.Prefix, "a public relation has a private type")
			}
		}
		promises = append(promises, file.path)
		promise(file.path, file.offers)
		for _, included := range file.includes {
			promises = append(promises, file.path+": include "+included)
		}
	}
	record.Check(t, "rules.txt", promises)
}

const relationsIntroduction = `# Relations

<!-- Generated from the declarations by "go test ./rules -run RelationsPage -update". -->

Every rule file over MLIR can use the relations and functions of the first part without declaring
them. Those of a later part come with an 'include' of the file that it names. This is all that is
[public](language.md#shipped-rules).

'Op', 'Value', 'Block', 'Region', 'Type' and 'Attr' are subtypes of number. Operations are numbered
in the order of the text. A 'Value' is a result, a block argument, the content of a global or a
result of a function. Indices and positions count from 0. A function that has no value for its
arguments makes its rule derive nothing there, and one that asks a question gives 1 or 0.
`

func writeTables(page *strings.Builder, declared []declaration) {
	for i, d := range declared {
		if i == 0 || d.heading != declared[i-1].heading {
			if d.heading != "" {
				fmt.Fprintf(page, "\n### %s\n", d.heading)
			}
			page.WriteString("\n| Name | Meaning |\n|---|---|\n")
		}
		shown := map[string]string{"functor": "@", "type": ".type "}[d.kind] + d.signature
		if d.kind == "define" {
			shown = regexp.MustCompile(`^\w+(\([^)]*\))?`).FindString(shown)
		}
		escape := strings.NewReplacer("|", `\|`).Replace
		fmt.Fprintf(page, "| `%s` | %s |\n", escape(shown), strings.ReplaceAll(escape(d.doc), "<", "&lt;"))
	}
}

func TestRelationsPageIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString(strings.NewReplacer("'include'", "`.include`", "'", "`").Replace(relationsIntroduction) + "\n## In every rule file\n")
	writeTables(&page, slices.DeleteFunc(prelude(t), func(d declaration) bool { return d.kind == "type" }))
	for _, file := range publicFiles(t) {
		fmt.Fprintf(&page, "\n## %s\n", file.path)
		if file.includes != nil {
			fmt.Fprintf(&page, "\nIt includes `%s`.\n", strings.Join(file.includes, "`, `"))
		}
		writeTables(&page, file.offers)
	}
	record.Generated(t, "docs/relations.md", page.String())
}

// usurp declares anew, in a user's file, every name that shipped rules declare or use.
func usurp(t *testing.T) string {
	declared := append(prelude(t), declaration{kind: "type", name: "interval"}, declaration{kind: "decl", name: "may_be"}, declaration{kind: "decl", name: "subset"})
	paths, err := filepath.Glob("*/*.dl")
	require.NoError(t, err)
	for _, path := range paths {
		declared = append(declared, declarations(readRules(t, path))...)
	}
	forms := map[string]string{
		"decl": ".decl %s(own: symbol)\n%[1]s(\"own\").", "functor": ".functor %s(): symbol", "type": ".type %s <: symbol", "define": "#define %s own",
	}
	lines := make([]string, len(declared))
	for i, d := range declared {
		lines[i] = fmt.Sprintf(forms[d.kind], d.name)
	}
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(lines))), "\n")
}

func TestNoNameOfAUserChangesWhatShippedRulesDerive(t *testing.T) {
	own := solver.Source{Name: "own.dl", Text: usurp(t)}
	var shipped []solver.Source
	for _, name := range rules.Names() {
		shipped = append(shipped, rules.Shipped(name+"/"+name+".dl"))
	}
	alone, err := rules.Compile(t.Context(), shipped, solver.Options{})
	require.NoError(t, err)
	beside, err := rules.Compile(t.Context(), append([]solver.Source{own}, shipped...), solver.Options{})
	require.NoError(t, err)

	for _, example := range []string{"analyses", "pipeline"} {
		text := readRules(t, "../examples/"+example+".mlir")
		want, err := alone.Run(t.Context(), testkit.Parse(t, text), rules.Options{})
		require.NoError(t, err)
		got, err := beside.Run(t.Context(), testkit.Parse(t, text), rules.Options{})
		require.NoError(t, err)
		assert.Equal(t, 1, got.Facts.Relation("flow").Len(), "the user's own")
		for _, relation := range alone.Program().Relations() {
			name := library.Bare(relation.Name)
			assert.Equal(t, library.Relation(want.Facts, name).Len(), library.Relation(got.Facts, name).Len(), name)
		}
	}
}
