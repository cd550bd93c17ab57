package upstream_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/expect"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", path))
	require.NoError(t, err)
	return string(text)
}

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := asm.Parse(t.Context(), "input.mlir", text, asm.ParseOptions{})
	require.NoError(t, err, text)
	require.NoError(t, m.Check())
	return m
}

func printed(t *testing.T, m *ir.Module, generic bool) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, asm.Print(t.Context(), &out, m, asm.PrintOptions{Generic: generic}))
	return out.String()
}

// normalized gives what a text means to mlir-opt.
func normalized(t *testing.T, text string, passes ...string) string {
	t.Helper()
	flags := []string{"--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-local-scope"}
	return oracle.LLVM(t, "mlir-opt").Run(t, text, append(flags, passes...)...)
}

func forEachDialect(t *testing.T, test func(t *testing.T, text string)) {
	entries, err := os.ReadDir("testdata/dialects")
	require.NoError(t, err)
	require.NotEmpty(t, entries)
	for _, entry := range entries {
		t.Run(strings.TrimSuffix(entry.Name(), ".mlir"), func(t *testing.T) {
			t.Parallel()
			test(t, read(t, filepath.Join("dialects", entry.Name())))
		})
	}
}

func TestFixturesPrintAsWrittenThroughBothForms(t *testing.T) {
	forEachDialect(t, func(t *testing.T, text string) {
		m := parse(t, text)
		assert.Empty(t, m.InexactDialects())
		assert.Equal(t, text, printed(t, m, false))
		assert.Equal(t, text, printed(t, parse(t, printed(t, m, true)), false))
	})
}

func TestFixturesMeanTheSameToMLIR(t *testing.T) {
	forEachDialect(t, func(t *testing.T, text string) {
		assert.Equal(t, normalized(t, text), normalized(t, printed(t, parse(t, text), true)))
	})
}

func TestOlderSpellings(t *testing.T) {
	want := read(t, "older.printed.mlir")
	assert.Equal(t, want, printed(t, parse(t, read(t, "older.mlir")), false))
	t.Run("valid today", func(t *testing.T) { assert.Contains(t, normalized(t, want), `"tensor.empty"`) })
}

func TestOlderFilesGetTheirOwnIteratorError(t *testing.T) {
	_, err := asm.Parse(t.Context(), "old.mlir", "func @f() {\n  linalg.generic {iterator_types = [\"sideways\"]}\n}", asm.ParseOptions{})
	assert.ErrorContains(t, err, "old.mlir:2:3: error: 'linalg.generic' op unexpected iterator_type (sideways)")
}

func TestParseErrors(t *testing.T) {
	text := read(t, "errors.mlir")
	file, err := asm.Open("errors.mlir", text)
	require.NoError(t, err)
	for _, part := range file.Split() {
		_, err := part.Parse(t.Context(), asm.ParseOptions{})
		require.Error(t, err, part.Text())
		assert.NoError(t, expect.Check(part.Source, part.Start, part.End, diag.Of(err)).Err())
	}
	t.Run("as in mlir-opt", func(t *testing.T) {
		_, stderr, err := oracle.LLVM(t, "mlir-opt").Try(t, text, "--split-input-file", "--verify-diagnostics")
		assert.NoError(t, err, stderr)
	})
}

func TestOpsThatDoNotFitTheirFormStayGeneric(t *testing.T) {
	lines := strings.Split(printed(t, parse(t, read(t, "unfit.mlir")), false), "\n")
	var generic []string
	for _, line := range lines {
		if found := regexp.MustCompile(`^ {4}(?:%\w+ = )?"([\w.]+)"`).FindStringSubmatch(line); found != nil {
			generic = append(generic, found[1])
		}
	}
	assert.Equal(t, []string{
		"scf.for", "scf.if", "arith.select", "affine.load", "vector.shuffle", "memref.subview", "memref.dma_start", "linalg.add",
	}, generic)
}

var (
	token     = regexp.MustCompile(`[%^#@]?[\w.]+|"[^"]*"|->|\S`)
	localName = regexp.MustCompile(`[%^][\w.]+(#\d+|:\d+)?`)
)

// damaged gives a text with one token removed, or replaced by another of the text.
func damaged(random *rand.Rand, text string, tokens [][]int) string {
	at, other := tokens[random.IntN(len(tokens))], tokens[random.IntN(len(tokens))]
	if random.IntN(4) == 0 {
		return text[:at[0]] + text[at[1]:]
	}
	// A token that starts alike is likely to parse, and so to reach the printer.
	for tries := 0; tries < 50 && text[other[0]] != text[at[0]]; tries++ {
		other = tokens[random.IntN(len(tokens))]
	}
	return text[:at[0]] + text[other[0]:other[1]] + text[at[1]:]
}

// usesALaterArgument reports what only the generic form's block headers can say.
func usesALaterArgument(m *ir.Module) bool {
	for op := range m.Walk() {
		for _, operand := range op.Operands() {
			if operand.Block() != nil && operand.Offset > op.Offset {
				return true
			}
		}
	}
	return false
}

func TestDamagedTextIsRefusedOrSurvivesPrinting(t *testing.T) {
	rounds := 60
	if testing.Short() {
		rounds = 10
	}
	forEachDialect(t, func(t *testing.T, custom string) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, text := range []string{custom, printed(t, parse(t, custom), true)} {
			tokens := token.FindAllStringIndex(text, -1)
			for range rounds {
				m, err := asm.Parse(t.Context(), "input.mlir", damaged(random, text, tokens), asm.ParseOptions{})
				if err != nil || len(m.InexactDialects()) > 0 || usesALaterArgument(m) {
					continue
				}
				// A custom form need not keep the names of the values and blocks that it implies.
				want, got := printed(t, m, true), printed(t, parse(t, printed(t, m, false)), true)
				require.Equal(t, localName.ReplaceAllString(want, "%"), localName.ReplaceAllString(got, "%"))
			}
		}
	})
}

// Where two spellings were two types, a value defined with one could not be used with the other.
func TestSpellingsOfOneTypeAreOneType(t *testing.T) {
	const encoding = "tensor<4xf32, #sparse_tensor.encoding<{"
	for written, canonical := range map[string]string{
		`!llvm.ptr<0>`: `!llvm.ptr`,
		`!llvm.struct<( !llvm.ptr<0>,!llvm.array<2 x i8> )>`: `!llvm.struct<(ptr, array<2 x i8>)>`,
		`!llvm.func<!llvm.void(!llvm.ptr,...)>`:              `!llvm.func<void (ptr, ...)>`,
		`!spirv.array<4xf32, stride = 4>`:                    `!spirv.array<4 x f32, stride=4>`,
		`!spirv.struct<(f32[0,NonWritable]),Block>`:          `!spirv.struct<(f32 [0, NonWritable]), Block>`,
		`!gpu.mma_matrix<16 x 16 x f16,"AOp">`:               `!gpu.mma_matrix<16x16xf16, "AOp">`,
		`!emitc.array<2 x 3 x i8>`:                           `!emitc.array<2x3xi8>`,
		`!quant.uniform<u8<0:255>:f32, 0.5:0>`:               `!quant.uniform<u8:f32, 5.000000e-01>`,
		`!quant.uniform<i8<-7:7>:f32:1, {2.0:1, 4.0}>`:       `!quant.uniform<i8<-7:7>:f32:1, {2.000000e+00:1,4.000000e+00}>`,
		encoding + `crdWidth = 0, posWidth = 8, map = (i)->(i floordiv 2:compressed,i mod 2:dense)}>>`: encoding +
			` map = (d0) -> (d0 floordiv 2 : compressed, d0 mod 2 : dense), posWidth = 8 }>>`,
	} {
		text := `"t.op"() {a = ` + written + `} : () -> ()`
		assert.Contains(t, printed(t, parse(t, text), true), "{a = "+canonical+"}")
	}
}

func TestGenericPrintKeepsAnOpFromBecomingAnAttribute(t *testing.T) {
	const text = "func.func @f() {\n  later.barrier\n  return\n}"
	assert.Contains(t, printed(t, parse(t, text), true), "later.barrier\n    func.return\n")
}

func TestOpsThatOnlyResembleAPartialSpecsAreRead(t *testing.T) {
	assert.Equal(t, []string{"emit", "llvm"}, parse(t, "emit.verbatim \"x\"\nllvm.fences\n").InexactDialects())
}
