package preprocess

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var options = Options{
	Macros: map[string]string{"GIVEN": "7"},
	IncludeFS: []fs.FS{fstest.MapFS{
		"lib/a.dl": {Data: []byte("#pragma once\n#include \"b.dl\"\na")},
		"lib/b.dl": {Data: []byte(".once\nb")},
		"loop.dl":  {Data: []byte(`#include "loop.dl"`)},
	}},
}

var expansions = map[string]string{
	"a(1). // GIVEN\n\"GIVEN\" GIVEN __LINE__ __FILE__":                      `a(1). // GIVEN "GIVEN" 7 2 "main.dl"`,
	"\xef\xbb\xbf#define F(x) x + \\\r\n 1 // why\r\nF(\r\n2) F":             "2 + 1 F",
	"#define S(x) #x\n#define T(x) S(x)\nS(GIVEN  \"q\") T(GIVEN)":           `"GIVEN \"q\"" "7"`,
	"#define P(a,b,c) a##b ## c\nP(x,1,y) P(,,z) P(GIV,,EN) P(,,) P(a,.,b)":  "x1y z 7 a.b",
	"#define V(f,...) f(0, ##__VA_ARGS__)\nV(g) V(g,(1,2),3)":                "g(0) g(0,(1,2),3)",
	"#define V(x, rest...) [x __VA_OPT__(; rest)]\nV(1) V(1,2,3)":            "[1] [1; 2,3]",
	"#define A A B\n#define B A\nA":                                          "A A",
	"#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)":                           "2*9*g",
	"#define I(x) x\nI(I(a))I(b)c":                                           "a b c",
	"#if GIVEN > 2*3 && !defined(X)\nyes\n#else\nno\n#endif":                 "yes",
	"#if 0\n#if 1/0\n#else\nno\n#endif\n#elif 0 && 1/0 ? 0 : 1\nyes\n#endif": "yes",
	"#undef GIVEN\n#ifndef GIVEN\nGIVEN\n#endif":                             "GIVEN",
	"#include <lib/a.dl>\n.include \"lib/a.dl\" c.once":                      "b a c.once",
	"/*\n#error no\n*/ a \\\n b":                                             "/* #error no */ a b",
}

func TestExpansion(t *testing.T) {
	for text, want := range expansions {
		result, err := Run(t.Context(), []Source{{"main.dl", text}}, options)
		require.NoError(t, err, text)
		assert.Equal(t, want, strings.Join(strings.Fields(result.Text), " "), text)
	}
}

func TestErrors(t *testing.T) {
	doubling := "#define M0 x\n"
	for i := range 40 {
		doubling += fmt.Sprintf("#define M%d M%d M%[2]d\n", i+1, i)
	}
	for text, want := range map[string]string{
		"\n#include \"none.dl\"": "main.dl:2:10: error: cannot find the included file 'none.dl'",
		`#include "loop.dl"`:     "loop.dl:1:10: error: includes are nested more than 200 deep",
		"#if 1\n":                "main.dl:1:1: error: this conditional has no #endif",
		"#endif":                 "#endif without #if",
		"#if (1\n#endif":         "expected ')'",
		"#error too  old":        "#error too old",
		"# a remark":             "a comment begins with '//'",
		"#define F(a,a) a":       "bad parameters of macro 'F'",
		"#define F(a) a\nF(1,2)": "it takes 1, and is given 2",
		"#define F(a) a\nF(1":    "no closing bracket",
		"a /* b":                 "main.dl:1:3: error: this comment has no end",
		doubling + "M40":         "main.dl:42:1: error: this macro expands to more than",
		"#define F(a) a\n" + strings.Repeat("F(", 300) + strings.Repeat(")", 300): "macros are nested more than",
	} {
		_, err := Run(t.Context(), []Source{{"main.dl", text}}, options)
		assert.ErrorContains(t, err, want)
	}
}

func TestLocateFollowsIncludesAndMacros(t *testing.T) {
	dir := t.TempDir()
	main := Source{filepath.Join(dir, "main.dl"), "#include \"part.dl\"\n  F(\n argument) after"}
	require.NoError(t, os.WriteFile(main.Name, []byte(main.Text), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "part.dl"), []byte("#define F(x) body x\n included"), 0o600))
	result, err := Run(t.Context(), []Source{main}, Options{})
	require.NoError(t, err)
	for word, want := range map[string]string{"included": "part.dl:2:2", "body": "main.dl:2:3", "argument": "main.dl:3:2", "after": "main.dl:3:12"} {
		source, offset := result.Locate(strings.Index(result.Text, word))
		assert.Equal(t, filepath.Join(dir, want), source.Position(offset).String())
	}
}

func TestAnIncludeIsFoundBesideTheTargetOfALink(t *testing.T) {
	dir := t.TempDir()
	link := Source{filepath.Join(t.TempDir(), "link.dl"), `#include "a part é.dl"`}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "main.dl"), []byte(link.Text), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "a part é.dl"), []byte("included"), 0o600))
	if err := os.Symlink(filepath.Join(dir, "main.dl"), link.Name); err != nil {
		t.Skip("cannot make a link here:", err)
	}
	result, err := Run(t.Context(), []Source{link}, Options{})
	require.NoError(t, err)
	assert.Contains(t, result.Text, "included")
}

func FuzzRun(f *testing.F) {
	for text := range expansions {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if result, err := Run(t.Context(), []Source{{"main.dl", text}}, options); err == nil && result.Text != "" {
			source, offset := result.Locate(len(result.Text) - 1)
			assert.LessOrEqual(t, offset, len(source.Text))
		}
	})
}
