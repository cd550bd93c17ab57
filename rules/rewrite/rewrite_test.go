package rewrite_test

import (
	"context"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/rewrite"
	"github.com/affinity/affinity/solver"
)

func compile(t *testing.T, source solver.Source) *rewrite.Rewriter {
	t.Helper()
	rewriter, err := rewrite.New(t.Context(), source)
	require.NoError(t, err)
	require.Empty(t, rewriter.Warnings())
	return rewriter
}

func open(t *testing.T, text string) asm.Part {
	t.Helper()
	part, err := asm.Open("input.mlir", text)
	require.NoError(t, err)
	return part
}

// run also checks that the edits give the text.
func run(t *testing.T, rewriter *rewrite.Rewriter, text string, options rewrite.Options) *rewrite.Result {
	t.Helper()
	part := open(t, text)
	result, err := rewriter.Rewrite(t.Context(), part, options)
	require.NoError(t, err, text)
	edited, err := part.Source.Apply(result.Edits)
	require.NoError(t, err)
	require.Equal(t, result.Text, edited)
	return result
}

// Each archive has rules, or the name of a shipped rewrite, and then inputs, each followed by its output or its error.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		var rewriter *rewrite.Rewriter
		var input txtar.File
		for _, file := range archive.Files {
			switch text := string(file.Data); file.Name {
			case "shipped":
				rewriter = compile(t, rewrite.Shipped(strings.TrimSpace(text)))
			case "rules.dl":
				rewriter = compile(t, solver.Source{Name: file.Name, Text: text})
			case "output":
				assert.Equal(t, text, run(t, rewriter, string(input.Data), rewrite.Options{}).Text, "%s: %s", path, input.Name)
				if !testing.Short() {
					windows := strings.NewReplacer("\n", "\r\n")
					got := run(t, rewriter, windows.Replace(string(input.Data)), rewrite.Options{}).Text
					assert.Equal(t, windows.Replace(text), got, "%s: %s", path, input.Name)
				}
			case "error":
				_, err := rewriter.Rewrite(t.Context(), open(t, string(input.Data)), rewrite.Options{MaxRounds: 3})
				assert.Equal(t, text, summary(err), "%s: %s", path, input.Name)
			default:
				input = file
			}
		}
	}
}

func summary(err error) (text string) {
	for _, d := range diag.Of(err) {
		for _, line := range append([]*diag.Diagnostic{d}, d.Notes...) {
			text += line.Position.String() + ": " + line.Message + "\n"
		}
	}
	return text
}

const halving = `
.include "ir/functions.dl"
replace_op(op, cat("%half = arith.constant ", to_string(n / 2), " : i32\narith.addi %half, %half : i32")) :-
    op(op, "arith.constant"), n = @int_of(op, "value"), n > 1.`

func TestRoundsComposeIntoEditsOfTheInput(t *testing.T) {
	const text = "// first\n%a = arith.constant 4 : i32 // four\n%b = arith.constant 1 : i32\n%c = arith.constant 2 : i32\n"
	result := run(t, compile(t, solver.Source{Name: "rules.dl", Text: halving}), text, rewrite.Options{MaxRounds: 2})
	assert.Equal(t, 2, result.Rounds)
	assert.Len(t, result.Edits, 2)
	assert.Equal(t, 3, strings.Count(result.Text, "arith.addi"))
	diff, err := rewrite.Diff(result.Edits)
	require.NoError(t, err)
	assert.Contains(t, diff, "\n // first\n-%a = arith.constant 4 : i32 // four\n+")
	assert.Contains(t, diff, "\n %b = arith.constant 1 : i32\n")
}

func TestCallersFactsChooseTheEdits(t *testing.T) {
	rewriter := compile(t, solver.Source{Name: "rules.dl", Text: `
		.decl chosen(line: number)
		.input chosen
		erase(op) :- chosen(line), op_position(op, line, _).`})
	choose := func(_ *ir.Module, db *facts.Database) error {
		db.Relation("chosen").Add(2)
		return nil
	}
	result := run(t, rewriter, "\"t.a\"() : () -> ()\n\"t.b\"() : () -> ()\n", rewrite.Options{AddFacts: choose, Explain: true})
	assert.Equal(t, "\"t.a\"() : () -> ()\n", result.Text)
	require.Len(t, result.Diagnostics, 1)
	assert.Equal(t, "erase(t.b (2:1))", result.Diagnostics[0].Message)
	assert.Equal(t, "rules.dl:4:3", result.Diagnostics[0].Notes[0].Position.String())
}

func TestRulesThatCannotEditAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`remark(op, "seen") :- op(op, _).`:                      "derive no edit",
		".decl erase(op: Op)\nerase(op) :- op(op, \"t.gone\").": "hides the edit",
	} {
		_, err := rewrite.New(t.Context(), solver.Source{Name: "rules.dl", Text: text})
		assert.ErrorContains(t, err, want)
	}
}

func TestRewriteHonoursItsContext(t *testing.T) {
	rewriter := compile(t, rewrite.Shipped("hoist"))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := rewriter.Rewrite(ctx, open(t, generate(0)), rewrite.Options{})
	assert.ErrorIs(t, err, context.Canceled)
}
