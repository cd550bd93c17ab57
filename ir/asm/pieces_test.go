package asm

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// parseInPieces reads a text in pieces of a size, or on one goroutine if that is 0.
func parseInPieces(t *testing.T, text string, size int) (*ir.Module, error) {
	newSyntax := func() parser.Syntax { return syntaxOf(dialect.Builtin()) }
	options := parser.Options{Dialects: dialect.Builtin(), Syntax: newSyntax(), PieceSize: size}
	if size > 0 {
		options.NewSyntax = newSyntax
	}
	return parser.Parse(t.Context(), diag.NewSource("test.mlir", text), 0, len(text), options)
}

// describe gives all that a reading came to: its error, or else the module and the place of each op.
func describe(t *testing.T, m *ir.Module, err error) string {
	if err != nil {
		return err.Error()
	}
	require.NoError(t, m.Check())
	var text strings.Builder
	require.NoError(t, Print(t.Context(), &text, m, PrintOptions{Generic: true, Locations: true}))
	for op := range m.Walk() {
		fmt.Fprintln(&text, op.ID(), op.Offset, op.Inexact(), op == m.Op(op.ID()), op.Module() == m)
		for _, v := range op.Results() {
			fmt.Fprintln(&text, v.ID(), v.Type() == m.Type(v.Type().ID()))
		}
		for _, a := range op.Properties() {
			fmt.Fprintln(&text, a.Value == m.Attribute(a.Value.ID()))
		}
	}
	return text.String()
}

// In these lines R is a new value, V an earlier one, and N the line's number.
var (
	plainLines = []string{
		"R = arith.addi V, V : i32",
		"R = arith.constant {note = [#note, @symbolN]} N : !word loc(#early)",
		`R = "test.op"(V) <{kind = !test.box<!word>}> : (i32) -> i32 loc(#late)`,
		"R = scf.execute_region -> i32 {\n    %inner = arith.muli V, V : i32\n    scf.yield %inner : i32\n  }",
		"R = arith.subi V,\n    V : i32 // on two lines",
		"R = arith.xori %pair#1, %pair#0 : i32",
	}
	awkwardLines = []string{
		"R = arith.subi V,\n  V : i32",
		"R = other.guessed V : i32",
		"R = arith.addi %last, V : i32",
		"R = arith.constant {id = distinct[N]<>} 0 : i32",
		"R = arith.constant 0 : i32\n  cf.br ^nextN\n  ^nextN:",
		"R = scf.execute_region -> i32 {\n    %v0 = arith.constant 0 : i32\n    scf.yield %v0 : i32\n  }",
		"R = arith.addi %pair, %pair#1 : i32",
		"R = flow.dispatch.workgroups() : () -> i32 = () {\n    %sum = arith.addi V, V : i32\n    flow.return\n  }",
		"R = arith.trunci V : i64 to i32",
		"R = arith.addi %v0#1, V : i32",
		"%v0 = arith.constant 0 : i32",
		"R = arith.addi V V : i32",
	}
)

func longFunction(count int, pick func(line int) (form string, earlier int)) string {
	var text strings.Builder
	text.WriteString("!word = i32\n#note = {a = 1.5}\n#early = loc(\"a.py\":1:2)\nfunc.func @f(%v0: i32) {\n")
	text.WriteString("  %pair:2 = arith.mulsi_extended %v0, %v0 : i32\n")
	for line := 1; line <= count; line++ {
		form, earlier := pick(line)
		names := strings.NewReplacer("R", "%v"+fmt.Sprint(line), "V", "%v"+fmt.Sprint(earlier), "N", fmt.Sprint(line))
		text.WriteString("  " + names.Replace(form) + "\n")
	}
	return text.String() + "  %last = arith.constant 0 : i32\n  return\n}\n#late = loc(callsite(#early at #early))\n"
}

func TestPiecesChangeNothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		const lines = 30
		awkward := rapid.IntRange(1, lines).Draw(r, "awkward")
		text := longFunction(lines, func(line int) (string, int) {
			forms := plainLines
			if line == awkward {
				forms = awkwardLines
			}
			return rapid.SampledFrom(forms).Draw(r, "form"), rapid.IntRange(0, line-1).Draw(r, "earlier")
		})
		whole, err := parseInPieces(t, text, 0)
		want := describe(t, whole, err)
		cut, err := parseInPieces(t, text, rapid.IntRange(100, 600).Draw(r, "size"))
		require.Equal(r, want, describe(t, cut, err), text)
	})
}

func TestPiecesAreNumberedAlikeOnAnyNumberOfCores(t *testing.T) {
	text := longFunction(300, func(line int) (string, int) { return plainLines[line%len(plainLines)], line / 2 })
	whole, err := parseInPieces(t, text, 0)
	require.NoError(t, err)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var numberings [][]string
	for _, cores := range []int{1, 8} {
		runtime.GOMAXPROCS(cores)
		m, err := parseInPieces(t, text, 1000)
		require.NoError(t, err)
		assert.Greater(t, m.NumBlocks(), whole.NumBlocks()+10, "each piece that is taken leaves a block")
		var attrs []string
		for id := range m.NumAttributes() {
			attrs = append(attrs, m.Attribute(uint32(id)).String())
		}
		numberings = append(numberings, attrs)
	}
	assert.Equal(t, numberings[0], numberings[1])
}
