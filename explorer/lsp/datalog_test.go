package lsp

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const paths = `// An edge, *not* [a link](x).
.decl edge(from: symbol, to: symbol)
.decl path(from: symbol, to: symbol)
.output path
edge("é😀", "b"). path(x, y) :- edge(x, y).
path(x, z) :- path(x, y), edge(y, z).
`

func TestRulesHaveDiagnosticsAndNavigation(t *testing.T) {
	e := start(t, nil)
	for name, text := range savedAs(paths) {
		b := e.open(name+".dl", text)
		b.expect()
		assert.Equal(t, "```datalog\n.decl edge(from: symbol, to: symbol)\n```\n\n```text\nAn edge, *not* [a link](x).\n```", b.hover(":- e|dge"))
		assert.Contains(t, b.hover("path(x, |z)"), "z: symbol // column to of edge")
		b.replace("edge(x, y).", "edgy(x, y).")
		b.expect(`^5:edgy \[datalog\] undefined relation 'edgy'; did you mean 'edge'`)
		b.replace("edgy(x, y).", "edge(x, ")
		b.expect(`^6:.* \[datalog\] expected`)
		assert.Equal(t, []string{"2:edge"}, b.places("definition", "edge(y"), name)
		assert.Equal(t, []string{"2:edge", "5:edge", "5:edge", "6:edge"}, b.places("references", "edge(y"), name)
	}
}

func TestShippedNamesHaveDocs(t *testing.T) {
	b := start(t, nil).open("a.dl", `.include "verify/checks.dl"`+"\n"+`REJECT(op, "no") :- op(op, "a.b").`+"\n"+`warning(op, "") :- op(op, "a.c").`)
	b.expect()
	assert.Contains(t, b.hover("warning"), "A warning at an operation.")
	assert.Regexp(t, `(?s)#define REJECT.*From the shipped verify/checks.dl`, b.hover("REJECT"))
	assert.Contains(t, b.hover("checks.dl"), "How a check is stated")
	assert.Empty(t, b.places("definition", "warning"))
}

func TestALintNeedsNoInclude(t *testing.T) {
	b := start(t, nil).open("a.dl", `lint("a", "note", "b").`+"\n")
	b.expect()
	b.edit(len(b.text), len(b.text), "fla")
	assert.Contains(t, b.completions("\nfla|"), "flagged")
}

func TestAnIncludedFileIsCheckedInItsProgram(t *testing.T) {
	const main, declarations, rules = ".include \"parts/decls.dl\"\n#include \"parts/rules.dl\"\n.output n\n", "/* é😀 */ .decl n(x: number)\n", "n(1).\n"
	e := start(t, map[string]string{"main.dl": main, "parts/decls.dl": declarations, "parts/rules.dl": rules})
	b := e.open("parts/rules.dl", rules)
	b.expect()
	assert.Equal(t, []string{"main.dl:3:9", "decls.dl:1:17", "1:n"}, b.places("references", "n"))
	assert.Equal(t, []string{"rules.dl:1:1"}, e.open("main.dl", main).places("definition", "rules.dl"))

	// What is typed in one file counts for the others before it is saved.
	other := e.open("parts/decls.dl", declarations)
	other.replace("n(x", "m(x")
	b.expect(`main.dl:3:9: undefined relation 'n'`)
	e.notify("textDocument/didClose", other.params(""))
	b.expect()
}

func (b *buffer) completions(piece string) (labels []string) {
	var list struct {
		Items []struct {
			Label    string
			TextEdit textEdit
		}
	}
	b.ask("completion", piece, &list)
	for _, item := range list.Items {
		_, typed, _ := strings.Cut(b.show(item.TextEdit.Range), ":")
		if strings.HasPrefix(item.Label, typed) {
			labels = append(labels, item.Label)
		}
	}
	return labels
}

func TestCompletion(t *testing.T) {
	const known = `.include "verify/checks.dl"
.type Zid <: number
.type Tree = Zleaf {} | Zfork {left: Tree}
.functor zhash(id: Zid): number
.decl zedge(from: Zid)
.comp Zcomp { .decl inner(id: Zid) }
.init zone = Zcomp
`
	b := start(t, map[string]string{"zother.dl": ""}).open("a.dl", known)
	b.expect()
	for typed, want := range map[string]string{
		`a("é😀") :- z`:             "zedge zone",
		"a(x) :- zone.":            "inner",
		"a(x) :- zedge(x), @z":     "zhash",
		"a($Z":                     "Zleaf Zfork",
		".decl a(x: Z":             "Zid",
		".decl a(x: Zid,\n  y: sy": "symbol",
		".decl z":                  "",
		".output z":                "zedge zone",
		".init two = Zc":           "Zcomp",
		".pri":                     ".printsize",
		`.include "z`:              "zother.dl",
		`.include "lint/`:          "lint/lint.dl",
		"REJ":                      "REJECT",
		"REJECT(op, strl":          "strlen",
		"a(x) :- set_attr":         "set_attribute",
		"a(1).":                    "",
		"// z":                     "",
		`a("z`:                     "",
	} {
		b.edit(len(known), len(b.text), typed+"\n")
		assert.ElementsMatch(t, strings.Fields(want), b.completions("= Zcomp\n"+typed+"|"), typed)
	}
}
