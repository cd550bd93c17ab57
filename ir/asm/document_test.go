package asm_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unsafe"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/edittest"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

var edits = flag.Int("edits", 5, "how many random edits each document gets")

func document(t testing.TB, text string) *asm.Document {
	t.Helper()
	d := asm.NewDocument("in.mlir", text, asm.ParseOptions{})
	require.NoError(t, d.Update(t.Context()))
	return d
}

func edit(t testing.TB, d *asm.Document, text string) {
	t.Helper()
	d.SetText(text)
	require.NoError(t, d.Update(t.Context()))
}

// dump spells all that a module holds, with its offsets.
func dump(m *ir.Module) string {
	var out strings.Builder
	values := func(list []*ir.Value) {
		for _, v := range list {
			fmt.Fprint(&out, " ", v.Name(), "@", v.Offset, ":", v.Type())
		}
		out.WriteString(";")
	}
	for op := range m.Walk() {
		fmt.Fprint(&out, op.Name(), " ", op.Offset, "-", op.End, op.Inexact(), op.Broken(), op.Properties(), op.Attrs(), op.Loc != nil, op.Next() == nil)
		values(op.Operands())
		values(op.Results())
		for _, successor := range op.Successors() {
			fmt.Fprint(&out, " to ", successor.Offset)
		}
		for _, region := range op.Regions() {
			for _, block := range region.Blocks() {
				fmt.Fprint(&out, " block ", block.Name, block.Offset, block.First() == nil)
				values(block.Arguments())
			}
		}
		out.WriteString("\n")
	}
	return out.String() + strings.Join(m.Metadata, "\n")
}

func errorsOf(d *asm.Document) (all []string) {
	for _, problem := range d.Diagnostics() {
		all = append(all, fmt.Sprintf("%d:%d: %s", problem.Line, problem.Column, problem.Message))
	}
	return all
}

// nesting names the ops by their results, or else their names. A broken one has a "!".
func nesting(op *ir.Operation) string {
	text := op.Name()
	if len(op.Results()) > 0 {
		text = op.Results()[0].Name()
	}
	if op.Broken() {
		text += "!"
	}
	for _, region := range op.Regions() {
		var inner []string
		for _, block := range region.Blocks() {
			for child := range block.Ops() {
				inner = append(inner, nesting(child))
			}
		}
		text += "{" + strings.Join(inner, " ") + "}"
	}
	return text
}

const twoFunctions = `func.func @f(%a: i32, %c: i1) -> i32 {
  %x = arith.addi %a, %a : i32
  %y = arith.muli %x, %a : i32
  return %y : i32
}
func.func @g(%a: i32) {
  return
}
`

func TestADocumentGoesOnAfterAnError(t *testing.T) {
	const first = "  %x = arith.addi %a, %a : i32\n"
	for name, test := range map[string]struct {
		old, new, outline string
		errors            []string
	}{
		"no type":        {first, "  %x = arith.addi %a,\n", "func.func{%x! %y func.return}", []string{"2:22: expected ':'"}},
		"no name":        {first, "  %x =\n", "func.func{%x! %y func.return}", []string{"2:7: expected operation name in quotes"}},
		"no token":       {first, first + "  %\n", "func.func{%x ?! %y func.return}", []string{"3:3: invalid SSA name"}},
		"open string":    {first, first + "  \"demo.\n", "func.func{%x ?! %y func.return}", []string{`3:9: expected '"' in string literal`}},
		"open bracket":   {first, "  %x = demo.op(%a,\n", "func.func{%x! %y func.return}", []string{"2:19: expected ')' in 'demo.op'"}},
		"undeclared":     {first, "", "func.func{%y! func.return}", []string{"2:19: use of undeclared SSA value name"}},
		"defined twice":  {first, first + first, "func.func{%x ! %y func.return}", []string{"3:3: redefinition of SSA value '%x'"}},
		"no such block":  {"return %y : i32", "cf.br ^end", "func.func{%x %y cf.br!}", []string{"4:9: reference to an undefined block"}},
		"header":         {"%c: i1) -> i32", "%c: ", "func.func!{%x %y func.return}", []string{"1:26: expected non-function type"}},
		"block's header": {first, first + "^next(%b: i32\n", "func.func{%x %y func.return}", []string{"3:14: expected ')'"}},
		"open region": {
			first, first + "  scf.if %c {\n", "func.func{%x scf.if{scf.yield}{} %y func.return}",
			[]string{"3:13: expected '}' to end the region that starts here"},
		},
		"stray brace": {first, first + "  }\n", "func.func{%x %y func.return}", []string{"3:3: this '}' closes no region"}},
		"alias":       {"func.func @f", "#map = affine_map<(d0\nfunc.func @f", "func.func{%x %y func.return}", []string{"1:22: expected ')' in dimensional identifier list"}},
		"two errors": {
			"%a : i32\n  %y = arith.muli", "%a\n  %y = arith.mul", "func.func{%x! %y! func.return}",
			[]string{"2:25: expected ':'", "3:8: custom op 'arith.mul' is unknown"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := document(t, strings.Replace(twoFunctions, test.old, test.new, 1))
			assert.Equal(t, test.errors, errorsOf(d))
			assert.Equal(t, "builtin.module{"+test.outline+" func.func{func.return}}", nesting(d.Modules()[0].Top))
			require.NoError(t, d.Modules()[0].Check())
		})
	}
}

func TestABrokenOpIsNotPrinted(t *testing.T) {
	m := document(t, "%x = arith.addi").Modules()[0]
	assert.ErrorContains(t, asm.Print(t.Context(), &strings.Builder{}, m, asm.PrintOptions{}), "syntax error")
}

func TestNestedErrorsTakeNoExponentialTime(t *testing.T) {
	const depth = 60
	d := document(t, strings.Repeat("\"demo.op\"() ({\n", depth)+strings.Repeat("}) : oops\n", depth))
	assert.Len(t, d.Diagnostics(), depth)
}

func TestPartsAndOffsetsAreThoseOfTheWholeText(t *testing.T) {
	d := document(t, "\ufeff%x = arith.constant 1 : i32\r\n// -----\r\n%x = arith.constant\r\n")
	require.Len(t, d.Modules(), 2)
	assert.Equal(t, []string{"3:20: expected attribute value"}, errorsOf(d))
	assert.EqualValues(t, strings.Index(d.Text(), "arith"), d.Modules()[0].Top.Regions()[0].Entry().First().Offset)
}

func longFunction(ops int) string {
	var text strings.Builder
	text.WriteString("#one = 1 : i32\nfunc.func @f(%0: i32) {\n")
	for i := range ops {
		fmt.Fprintf(&text, "  %%%d = arith.addi %%%d, %%0 {n = #one} : i32\n", i+1, i)
	}
	return text.String() + "  return\n}\n" + strings.ReplaceAll(twoFunctions, "@f", "@h")
}

func TestAnEditReadsLittle(t *testing.T) {
	text := longFunction(500)
	d := document(t, text)
	m := d.Modules()[0]
	for _, line := range []string{"%250 = arith.muli %3,", "%250 = arith.addi %", "%renamed = arith.addi %249,", "%250 = demo.op(%249,"} {
		before := m.NumOps()
		edit(t, d, strings.Replace(text, "%250 = arith.addi %249,", line, 1))
		require.Same(t, m, d.Modules()[0], line)
		assert.Less(t, m.NumOps()-before, 10, line)
	}
}

func TestACancelledUpdateIsMadeUp(t *testing.T) {
	d := document(t, twoFunctions)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	d.SetText(twoFunctions + "oops\n")
	require.ErrorIs(t, d.Update(ctx), context.Canceled)
	assert.Empty(t, d.Diagnostics())
	require.NoError(t, d.Update(t.Context()))
	assert.Len(t, d.Diagnostics(), 1)
}

func TestOldTextsAreReleased(t *testing.T) {
	d := document(t, "")
	var versions []weak.Pointer[byte]
	for _, file := range fixtures(t) {
		text := string(readFixture(t, file))
		versions = append(versions, weak.Make(unsafe.StringData(text)))
		edit(t, d, text)
		edit(t, d, text+"\n")
		runtime.GC()
		require.Nil(t, versions[len(versions)-1].Value(), file)
	}
}

func fixtures(t *testing.T) (files []string) {
	for _, pattern := range []string{"testdata/*.mlir", "../internal/syntax/*/testdata/*.mlir", "../internal/syntax/upstream/testdata/dialects/*.mlir"} {
		found, err := filepath.Glob(pattern)
		require.NoError(t, err)
		files = append(files, found...)
	}
	if testing.Short() {
		return files[:4]
	}
	return files
}

func readFixture(t *testing.T, file string) []byte {
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	return data
}

// After any edits a document is what a new one would be, and it agrees with Parse on whether the text has an error.
func TestRandomEditsEqualAFreshReading(t *testing.T) {
	for seed, file := range fixtures(t) {
		text := string(readFixture(t, file))
		d, editor := document(t, text), edittest.NewEditor(text, uint64(seed))
		for step := range *edits {
			edit(t, d, editor.Next())
			where := fmt.Sprint(file, ", edit ", step, ":\n", d.Text())
			fresh := document(t, d.Text())
			require.Equal(t, errorsOf(fresh), errorsOf(d), where)
			require.Len(t, d.Modules(), len(fresh.Modules()), where)
			for i, m := range d.Modules() {
				require.Equal(t, dump(fresh.Modules()[i]), dump(m), where)
				require.NoError(t, m.Check(), where)
			}
			require.NotContains(t, strings.Join(errorsOf(d), "\n"), "internal error", where)
			// Parse lets an op without a spec run on into the next op's line.
			if len(d.Modules()) > 1 || strings.Contains(strings.Join(errorsOf(d), "\n"), "expected more of") {
				continue
			}
			strict, err := asm.Parse(t.Context(), "in.mlir", d.Text(), asm.ParseOptions{})
			require.Equal(t, err == nil, errorsOf(d) == nil, "%s: %v, %v", where, err, errorsOf(d))
			if err == nil {
				require.Equal(t, dump(strict), dump(d.Modules()[0]), where)
			}
		}
	}
}
