package asm

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// reading gives all that a parse and a print of a text come to, or its error.
func reading(t *testing.T, text string, noCache bool) (all string, err error) {
	t.Helper()
	syntax := syntaxOf(dialect.Builtin())
	m, err := parser.Parse(t.Context(), diag.NewSource("in.mlir", text), 0, len(text),
		parser.Options{Dialects: syntax.Dialects, Syntax: syntax, NoCache: noCache})
	if err != nil {
		return err.Error(), err
	}
	var out strings.Builder
	for _, generic := range []bool{false, true} {
		require.NoError(t, printer.Print(&out, m, printer.Options{
			Dialects: syntax.Dialects, Generic: generic, Locations: true, NoCache: noCache,
			NewSyntax: func() printer.Syntax { return syntaxOf(dialect.Builtin()).Printer },
		}))
	}
	for op := range m.Walk() {
		fmt.Fprintln(&out, op.ID(), op.Offset)
	}
	return out.String(), nil
}

// In these lines, R is a new name, T a tensor, I an index and S a symbol.
var nearRepeats = []string{
	"R = arith.addi I, I : index",
	"R = arith.addi I, I : index loc(\"a\":1:2)",
	"R = arith.addi I, I\n : index",
	"R = arith.addi I, I {note = \"%i0 @a }\"} : index // I",
	"R = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(I, I)",
	"R = affine.load %m[I + I * 2] : memref<4xf32>",
	"R = \"test.op\"(I, T) {to = @S} : (index, tensor<4xf32>) -> index",
	"\"test.op\"() <{sym_name = \"S\", other = \"a\"}> : () -> ()",
	"\"test.op\"(I) {body = #test.raw<%i0>} : (index) -> ()",
	"R = flow.dispatch @S(T, T) : (tensor<4xf32>, tensor<4xf32>) -> %t0",
	"R = flow.dispatch @S::@S(T, %t0) : (tensor<4xf32>, tensor<4xf32>) -> %t0",
	"R = flow.tensor.transfer T : tensor<4xf32> to #hal.device.promise<@S>",
	"R = util.global.load @S : tensor<4xf32>",
	"util.global private @S {name = \"a\", to = @b} : tensor<4xf32>",
	"util.global.store T, @S : tensor<4xf32>",
	"flow.executable.export public @S as(\"S\")",
	"flow.executable.export public @S",
	"R = func.call @S(I) {also = @a} : (index) -> index",
	"func.func private @S(index)",
	"R:2 = func.call @S() : () -> (index, index)",
	"scf.execute_region { scf.yield }",
	"scf.execute_region {\n R = arith.addi I, I : index\n scf.yield }",
	"test.unknown I, T",
}

func TestTheOpCachesChangeNothing(t *testing.T) {
	sound := 0
	rapid.Check(t, func(r *rapid.T) {
		choices := map[rune][]string{
			'T': {"%t0", "%t0", "%t0", "%t0#0"},
			'I': {"%i0", "%i1", "%pair#0", "%pair#1", "%pair", "%pair #1", "%later"},
			'S': {"a", "b", "private", "public"},
		}
		if rapid.Bool().Draw(r, "two tensors") {
			choices['T'] = append(choices['T'], "%t1")
		}
		var text strings.Builder
		text.WriteString("func.func @f(%t0: tensor<4xf32>, %t1: tensor<4xf32>, %i0: index, %i1: index, %m: memref<4xf32>) {\n")
		text.WriteString("%pair:2 = \"test.pair\"() : () -> (index, index)\n")
		some := rapid.SliceOfN(rapid.SampledFrom(nearRepeats), 3, 6).Draw(r, "forms")
		// Mistakes come late, once the lines that they are like have been cached.
		firstMistake := rapid.SampledFrom([]int{-1, -1, 75}).Draw(r, "first mistake")
		for line := range 80 {
			if line == firstMistake {
				choices['I'] = []string{"%i0", "%t0", "%pair#2", "%none"}
				choices['T'] = []string{"%t0", "%i0"}
			}
			for _, c := range rapid.SampledFrom(some).Draw(r, "form") + "\n" {
				switch names := choices[c]; {
				case c == 'R':
					fmt.Fprint(&text, "%", line)
				case names != nil:
					text.WriteString(rapid.SampledFrom(names).Draw(r, "name"))
				default:
					text.WriteRune(c)
				}
			}
		}
		text.WriteString("\"test.end\"() : () -> ()\n%later = arith.constant 0 : index\nreturn\n}\n")
		want, err := reading(t, text.String(), true)
		got, _ := reading(t, text.String(), false)
		require.Equal(r, want, got, text.String())
		if err == nil {
			sound++
		}
	})
	require.Positive(t, sound)
}

// The same cases run each time, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }
