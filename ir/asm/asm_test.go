package asm_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := asm.Parse(t.Context(), "in.mlir", text, asm.ParseOptions{})
	require.NoError(t, err, text)
	require.NoError(t, m.Check())
	return m
}

func printed(t testing.TB, m *ir.Module, options asm.PrintOptions) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, asm.Print(t.Context(), &out, m, options))
	return out.String()
}

func reprint(t testing.TB, text string) string {
	t.Helper()
	return printed(t, parse(t, text), asm.PrintOptions{})
}

// fixture gives a file of testdata without its opening comment.
func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	_, text, _ := strings.Cut(string(data), "\n")
	return text
}

func attribute(t testing.TB, text string) *ir.Attribute {
	t.Helper()
	return parse(t, "module attributes {demo.a = "+text+"} {}").Top.Attr("demo.a")
}

func TestFixturesPrintAsWritten(t *testing.T) {
	for _, name := range []string{"builtin.mlir", "inexact.mlir"} {
		text := fixture(t, name)
		assert.Equal(t, text, reprint(t, text), name)
		assert.Equal(t, text, reprint(t, "\xef\xbb\xbf"+strings.ReplaceAll(text, "\n", "\r\n")), name+" from Windows")
	}
}

func TestGenericFormMeansTheSameToMLIR(t *testing.T) {
	opt, text := oracle.LLVM(t, "mlir-opt"), fixture(t, "builtin.mlir")
	ours := printed(t, parse(t, text), asm.PrintOptions{Generic: true})
	assert.Equal(t, opt.Run(t, text, "--allow-unregistered-dialect"), opt.Run(t, ours, "--allow-unregistered-dialect"))
}

var respellings = map[string]string{
	"255 : i8":                      "-1 : i8",
	"0x10":                          "16 : i64",
	"1 : i1":                        "true",
	"0.1 : f16":                     "9.997550e-02 : f16",
	"0x3F800000 : f32":              "1.000000e+00 : f32",
	"1.0e39 : f32":                  "0x7F800000 : f32",
	"0x80 : f8E4M3FNUZ":             "0x80 : f8E4M3FNUZ",
	"0x38 : f8E4M3FN":               "1.000000e+00 : f8E4M3FN",
	`"\t"`:                          `"\09"`,
	"{b, a = unit}":                 "{a, b}",
	"dense<[2,2]> : tensor<2xi8>":   "dense<2> : tensor<2xi8>",
	"dense<[1,0]> : tensor<2xi1>":   "dense<[true, false]> : tensor<2xi1>",
	"#demo<mode<x>>":                "#demo.mode<x>",
	"tensor< 4 x ? x f32 >":         "tensor<4x?xf32>",
	"memref<4xi8, 0>":               "memref<4xi8>",
	"strided<[1], offset: 0>":       "strided<[1]>",
	"distinct[0]<unit>":             "distinct[0]<>",
	"affine_set<(i) : (i <= 4)>":    "affine_set<(d0) : (-d0 + 4 >= 0)>",
	"affine_set<(i) : ()>":          "affine_set<(d0) : (0 == 0)>",
	"affine_map<(i, j) -> (j + i)>": "affine_map<(d0, d1) -> (d0 + d1)>",

	"memref<4xi8, affine_map<(i) -> (i)>>":                        "memref<4xi8>",
	"affine_map<(i)[n] -> (2 + 3 * i + n + 1, i + i, i - i)>":     "affine_map<(d0)[s0] -> (d0 * 3 + s0 + 3, d0 * 2, 0)>",
	"affine_map<() -> (-7 floordiv 2, -7 ceildiv 2, -7 mod 2)>":   "affine_map<() -> (-4, -3, 1)>",
	"affine_map<(i, j) -> ((4 * i + j) mod 2, 8 * i floordiv 4)>": "affine_map<(d0, d1) -> (d1 mod 2, d0 * 2)>",
	"affine_map<(i) -> (i - (i floordiv 4) * 4, i floordiv 0)>":   "affine_map<(d0) -> (d0 mod 4, d0 floordiv 0)>",
}

func TestAttributesAreRespelt(t *testing.T) {
	for written, want := range respellings {
		assert.Equal(t, want, attribute(t, written).String(), written)
	}
}

func TestMLIRRespellsAlike(t *testing.T) {
	var in, want strings.Builder
	for written, respelt := range respellings {
		in.WriteString(`"demo.op"() {a = ` + written + "} : () -> ()\n")
		want.WriteString(`  "demo.op"() {a = ` + respelt + "} : () -> ()\n")
	}
	got := oracle.LLVM(t, "mlir-opt").Run(t, in.String(), "--allow-unregistered-dialect", "--mlir-print-local-scope")
	assert.Contains(t, got, want.String())
}

func TestTopLevel(t *testing.T) {
	assert.Equal(t, "module {\n}\n", reprint(t, ""))
	assert.Equal(t, "module {\n}\n", reprint(t, "// only a comment"))
	assert.Equal(t, "module {\n  module @a {\n  }\n  module {\n  }\n}\n", reprint(t, "module @a {} module {}"))
}

func TestAliasesAreExpandedEverywhere(t *testing.T) {
	got := reprint(t, `
#size = 4 : i32
!cell = tuple<i1>
"demo.a"() {a = #demo.box<#size, !cell, "#size">} : () -> ()
demo.b #size : !cell`)
	assert.Contains(t, got, `#demo.box<4 : i32, tuple<i1>, "#size">`)
	assert.Contains(t, got, "demo.b 4 : i32 : tuple<i1>")
}

func TestLocations(t *testing.T) {
	m := parse(t, `
"demo.a"() ({ ^bb0(%x: i1 loc("x")): }) : () -> () loc(#late)
#place = loc("model.py":12:3)
#late = loc(callsite("layer"(#place) at unknown))`)
	stacks := m.Top.Regions()[0].Entry().First().Loc.CallStacks()
	assert.Equal(t, [][]ir.Frame{{{Name: "layer", File: "model.py", Line: 12, Column: 3}}}, stacks)
	assert.NotContains(t, printed(t, m, asm.PrintOptions{}), "loc(")
	got := printed(t, m, asm.PrintOptions{Locations: true})
	assert.Contains(t, got, `%x: i1 loc("x")`)
	assert.Contains(t, got, `loc(callsite("layer"("model.py":12:3) at unknown))`)
}

func TestParamsOfAnyDialect(t *testing.T) {
	for text, want := range map[string][]string{
		"!demo.tensor<[2,3],f32>":              {"attr [2, 3]", "type f32"},
		"!demo.tensor<[?,3], constant>":        {"text [?,3]", "text constant"},
		"#demo.on<@a, queue = 2, f(x, y)>":     {"attr @a", "queue attr 2 : i64", "text f(x, y)"},
		"!demo.view<readonly:tensor<4xf32>>":   {"readonly type tensor<4xf32>"},
		"#demo.odd<a; b>":                      {"text a; b"},
		`tensor<?x4xi8, "code">`:               {"dim text ?", "dim text 4", "element type i8", `encoding attr "code"`},
		"affine_map<(i, j) -> (j, i mod 2)>":   {"result text d1", "result text d0 mod 2"},
		"dense<[1, 2]> : tensor<2xi8>":         nil,
		"{key = @a::@b}":                       {"key attr @a::@b"},
		"strided<[?, 1], offset: 2>":           {"stride text ?", "stride text 1", "offset text 2"},
		"(i1) -> index":                        {"input type i1", "result type index"},
		"!demo.list<!demo.list<(i1) -> (i1)>>": {"type !demo.list<(i1) -> (i1)>"},
	} {
		a := attribute(t, text)
		params := a.Params()
		if a.Kind() == ir.TypeAttr {
			params = a.Type().Params()
		}
		var got []string
		for _, param := range params {
			sort := "text"
			if param.Type != nil {
				sort = "type"
			} else if param.Attr != nil {
				sort = "attr"
			}
			got = append(got, strings.TrimSpace(param.Name+" "+sort+" "+param.String()))
		}
		assert.Equal(t, want, got, text)
	}
}

func TestDenseElementsDecodeOnRequest(t *testing.T) {
	for text, want := range map[string][]int64{
		"dense<[[1, -2], [0x10, 255]]> : tensor<2x2xi8>": {1, -2, 16, -1},
		`dense<"0x0100FFFF"> : tensor<2xi16>`:            {1, -1},
		`dense<"0x05"> : tensor<3xi1>`:                   {1, 0, 1},
		"dense<true> : vector<4xi1>":                     {1},
	} {
		got, ok := attribute(t, text).DenseInts()
		assert.True(t, ok, text)
		assert.Equal(t, want, got, text)
	}
	blob := attribute(t, `dense<"0x0000C03F"> : tensor<9xf32>`)
	floats, _ := blob.DenseFloats()
	assert.Equal(t, []float64{1.5}, floats)
	assert.True(t, blob.IsSplat())
	_, ok := blob.DenseInts()
	assert.False(t, ok)
}

func TestLargeConstantsKeepTheirText(t *testing.T) {
	constant := `dense<"0x` + strings.Repeat("0aF1", 100_000) + `"> : tensor<100000xi16>`
	text := "module {\n  %0 = arith.constant " + constant + "\n  \"demo.a\"() {a = " + constant + ", b} : () -> ()\n}\n"
	assert.True(t, text == reprint(t, text))
}

func TestInvalidOpsFallBackToGenericForm(t *testing.T) {
	for _, op := range []string{
		`"builtin.module"() <{sym_name = 1 : i64}> ({`,
		`%1 = "arith.addi"(%0) <{overflowFlags = #arith.overflow<none>}> : (i32) -> i32`,
		`%1 = "memref.alloc"() : () -> memref<4xi8>`,
		`"func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({`,
	} {
		text := `%0 = "demo.a"() : () -> i32 ` + op
		if strings.HasSuffix(op, "{") {
			text += `"demo.b"() : () -> () }) : () -> ()`
		}
		assert.Contains(t, reprint(t, text), op)
	}
}

func TestOpsThatLeaveOutTheirOperandsReadBack(t *testing.T) {
	for _, text := range []string{
		`func.func @f() { "func.return"() : () -> () %0 = arith.constant 1 : i32 }`,
		`"vector.print"() : () -> () %0 = arith.constant 1 : i32`,
		`affine.for %i = 0 to 1 { "affine.yield"() : () -> () "affine.yield"() : () -> () }`,
	} {
		generic := asm.PrintOptions{Generic: true}
		assert.Equal(t, printed(t, parse(t, text), generic), printed(t, parse(t, printed(t, parse(t, text), asm.PrintOptions{})), generic))
	}
}

func TestPrintedNamesAreUnique(t *testing.T) {
	m := parse(t, `%x:2 = "demo.a"() : () -> (i1, i1)  %0 = "demo.b"(%x#1) : (i1) -> i1`)
	block := m.Top.Regions()[0].Entry()
	first := block.First()
	block.Append(first.Clone(nil))
	block.Append(m.NewOp(ir.Parts{Name: "demo.c", Operands: block.Last().Results(), ResultTypes: []*ir.Type{m.IndexType()}}))
	assert.Equal(t, `module {
  %x:2 = "demo.a"() : () -> (i1, i1)
  %0 = "demo.b"(%x#1) : (i1) -> i1
  %1:2 = "demo.a"() : () -> (i1, i1)
  %2 = "demo.c"(%1#0, %1#1) : (i1, i1) -> index
}
`, printed(t, m, asm.PrintOptions{}))
	assert.Equal(t, "%x#1", first.Results()[1].Name())
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := asm.Parse(ctx, "in.mlir", "module {}", asm.ParseOptions{})
	assert.ErrorIs(t, err, context.Canceled)
}

type fullDisk struct{}

var errFull = errors.New("disk full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestPrintReportsAFailedWrite(t *testing.T) {
	assert.ErrorIs(t, asm.Print(t.Context(), fullDisk{}, parse(t, ""), asm.PrintOptions{}), errFull)
}
