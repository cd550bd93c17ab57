package solver_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/affinity/affinity/solver"
)

const outlined = `.include "lib.dl"
// Adds one.
#define NEXT(x) (x + 1)
.type Id <: number
.type Tree = Leaf {} | Fork {left: Tree, right: Tree}
.functor hash(id: Id): number
// An edge.
.decl edge(from: Id, to: Id)
edge(x, y) :- broken(x, ,
    y).
.decl half(a: Id,
// After the errors.
.decl late(tree: Tree, ids: set<Id>)
late($Leaf(), {as(NEXT(n), Id)}) :- edge(n, _), @hash(n) > 0, offered(n), hidden(n), internal.hidden(n), given(n).
.comp Base<T> {
    .decl edge(of: T)
    edge(1) :- .
    .decl inherited(of: T)
}
.comp Heir : Base<Id> { inherited(v) :- edge(v). }
.init heir = Heir
.output heir.inherited
.comp Loop : Loop { edge(2, 2). }
`

var outlinedLibrary = solver.Library{
	Prelude: solver.Source{Name: "<prelude>", Text: ".decl given(n: number)\n"},
	Files:   fstest.MapFS{"lib.dl": {Data: []byte("// A library.\n#pragma public offered\n.decl offered(n: number)\n.decl hidden(n: number)\n")}},
}

func outlineOf(t *testing.T, text string) *solver.Outline {
	outline, err := outlinedLibrary.Outline(t.Context(), []solver.Source{{Name: "a.dl", Text: text}}, solver.Options{})
	require.NoError(t, err)
	return outline
}

func TestOutlineResolvesNamesDespiteErrors(t *testing.T) {
	for _, text := range []string{outlined, strings.ReplaceAll(outlined, "\n", "\r\n")} {
		outline := outlineOf(t, text)
		// The key is the text from the name on.
		for place, want := range map[string]string{
			"lib.dl":          "file lib.dl:1:1 A library.",
			"NEXT(n)":         "macro a.dl:3:9 Adds one.",
			"edge(x, y)":      "relation a.dl:8:7 An edge.",
			"late($":          "relation a.dl:13:7 After the errors.",
			"Leaf()":          "branch a.dl:5:14",
			"Id)})":           "type a.dl:4:7",
			"Id>)":            "type a.dl:4:7",
			"hash(n)":         "functor a.dl:6:10",
			"n), Id":          "variable a.dl:14:42",
			"offered(n)":      "relation lib.dl:3:7",
			"hidden(n), int":  "",
			"hidden(n), give": "relation lib.dl:4:7",
			"given(n)":        "relation <prelude>:1:7",
			"edge(v)":         "relation a.dl:16:11",
			"inherited(v)":    "relation a.dl:18:11",
			"heir.inh":        "instance a.dl:21:7",
			"edge(2":          "relation a.dl:8:7 An edge.",
			"broken":          "",
		} {
			got := ""
			if mention, found := outline.At("a.dl", strings.Index(text, place)); found {
				start, _ := mention.Of.Range.Positions()
				got = strings.TrimSpace(fmt.Sprint(mention.Of.Kind, " ", start, " ", mention.Of.Doc))
			}
			assert.Equal(t, want, got, place)
		}
		inherited, _ := outline.At("a.dl", strings.LastIndex(text, "inherited"))
		assert.Len(t, outline.References(inherited.Of), 3)
		assert.Equal(t, ".decl inherited(of: T)", inherited.Of.Text)
	}
}

func TestOutlineListsWhatIsVisible(t *testing.T) {
	outline := outlineOf(t, outlined)
	relations := func(place, qualifier string) (names []string) {
		for _, d := range outline.Visible("a.dl", strings.Index(outlined, place), qualifier) {
			if d.Kind == solver.RelationName {
				names = append(names, d.Name)
			}
		}
		return names
	}
	assert.ElementsMatch(t, []string{"given", "offered", "edge", "half", "late"}, relations(".output", ""))
	assert.ElementsMatch(t, []string{"given", "offered", "edge", "half", "late", "inherited"}, relations("edge(v)", ""))
	assert.ElementsMatch(t, []string{"edge", "inherited"}, relations(".output", "heir"))
}

func TestOutlineOfAnyDamagedTextStaysInIt(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		start := rapid.IntRange(0, len(outlined)).Draw(r, "start")
		end := rapid.IntRange(start, len(outlined)).Draw(r, "end")
		text := outlined[:start] + rapid.StringMatching(`[ \n.,(){}"@$é<a]{0,4}`).Draw(r, "typed") + outlined[end:]
		outline, err := outlinedLibrary.Outline(t.Context(), []solver.Source{{Name: "a.dl", Text: text}}, solver.Options{})
		if err != nil {
			return // the preprocessor's
		}
		for _, d := range outline.Declarations {
			require.Contains(r, d.Extent.Text(), d.Range.Text())
		}
	})
}

func TestUnsavedTextStandsInForAnIncludedFile(t *testing.T) {
	folder := t.TempDir()
	main, part := filepath.Join(folder, "main.dl"), filepath.Join(folder, "part.dl")
	require.NoError(t, os.WriteFile(main, nil, 0o644))
	require.NoError(t, os.WriteFile(part, []byte(".decl saved()"), 0o644))
	options := solver.Options{Unsaved: map[string]string{part: ".decl typed()"}}
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: main, Text: `.include "part.dl"`}}, options)
	require.NoError(t, err)
	assert.NotNil(t, program.Relation("typed"))
	assert.Nil(t, program.Relation("saved"))
}
