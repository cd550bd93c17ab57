package bytecode_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
)

// Each testdata/NAME.mlirbc was written from NAME.mlir: hlo by jaxlib, and the others by
// mlir-opt --allow-unregistered-dialect --emit-bytecode.
var fixtures = []string{"builtin", "quant", "llvm", "hlo"}

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func read(t testing.TB, data string) *ir.Module {
	t.Helper()
	m, err := asm.Parse(t.Context(), "in.mlirbc", data, asm.ParseOptions{})
	require.NoError(t, err)
	require.NoError(t, m.Check())
	return m
}

func printed(t testing.TB, m *ir.Module, options asm.PrintOptions) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, asm.Print(t.Context(), &out, m, options))
	return out.String()
}

func written(t testing.TB, text string, flags ...string) string {
	t.Helper()
	return oracle.LLVM(t, "mlir-opt").Run(t, text, append(flags, "--allow-unregistered-dialect", "--emit-bytecode")...)
}

// normalized is what mlir-opt makes of text or bytecode, with its locations and resources.
func normalized(t testing.TB, data string) string {
	t.Helper()
	return oracle.LLVM(t, "mlir-opt").Run(t, data, "--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-debuginfo")
}

func requireSameAsMLIR(t *testing.T, data string) {
	t.Helper()
	require.Equal(t, normalized(t, data), normalized(t, printed(t, read(t, data), asm.PrintOptions{Generic: true, Locations: true})))
}

func TestEachVersionReadsAsInMLIR(t *testing.T) {
	for version := range 7 {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			text := fixture(t, "builtin.mlir")
			if version < 5 { // which cannot hold these properties
				text = strings.NewReplacer("<{opaque = 1}>", "", " disjoint ", " ").Replace(text)
			}
			requireSameAsMLIR(t, written(t, text, fmt.Sprint("--emit-bytecode-version=", version)))
		})
	}
}

func TestDialectEncodingsReadAsInMLIR(t *testing.T) {
	requireSameAsMLIR(t, fixture(t, "quant.mlirbc"))
	requireSameAsMLIR(t, fixture(t, "llvm.mlirbc"))
}

func TestAttributesAreThoseOfTheText(t *testing.T) {
	for name, count := range map[string]int{"hlo": 3, "builtin": 2} {
		text, binary := read(t, fixture(t, name+".mlir")), read(t, fixture(t, name+".mlirbc"))
		want, got := text.Top.Regions()[0].Entry().First(), binary.Top.Regions()[0].Entry().First()
		for range count {
			require.NotEmpty(t, want.Attrs())
			assert.Equal(t, string(want.Attrs().Append(nil)), string(got.Attrs().Append(nil)))
			want, got = want.Next(), got.Next()
		}
	}
}

func TestPlacesAreThoseOfThePrintedModule(t *testing.T) {
	m := read(t, fixture(t, "builtin.mlirbc"))
	require.True(t, m.FromBytecode)
	text := printed(t, m, asm.PrintOptions{})
	require.True(t, strings.HasPrefix(text, m.Source.Text))
	for op := range m.Walk() {
		_, short, _ := strings.Cut(op.Name(), ".")
		assert.Regexp(t, `^("?\w+\.)?`+short, text[op.Offset:])
		values := op.Results()
		for _, region := range op.Regions() {
			for _, block := range region.Blocks() {
				values = append(values[:len(values):len(values)], block.Arguments()...)
			}
		}
		for _, v := range values {
			assert.Regexp(t, "^"+v.Name()+`( =|:)`, text[v.Offset:])
		}
	}
}

func TestListingCutsLargeConstants(t *testing.T) {
	digits := strings.Repeat("0123456789ABCDEF", 1<<13)
	m := read(t, written(t, `%0 = arith.constant dense<"0x`+digits+`"> : tensor<65536xi8>`))
	assert.Less(t, len(m.Source.Text), 200)
	assert.Contains(t, printed(t, m, asm.PrintOptions{}), digits)
}

// watched counts the bytes that are read of a file.
type watched struct {
	io.ReaderAt
	count int
}

func (w *watched) ReadAt(into []byte, offset int64) (int, error) {
	count, err := w.ReaderAt.ReadAt(into, offset)
	w.count += count
	return count, err
}

func TestResourcesAreNotReadUntilAskedFor(t *testing.T) {
	const size = 1 << 18
	digits := "08000000" + strings.Repeat("01FE", size/2)
	data := written(t, fmt.Sprintf(`%%0 = arith.constant dense_resource<w> : tensor<%dxi8>
{-# dialect_resources: {builtin: {w: "0x%s"}} #-}`, size, digits))
	file := &watched{ReaderAt: strings.NewReader(data)}
	part, isBytecode := asm.OpenBytecode("in.mlirbc", file, int64(len(data)))
	require.True(t, isBytecode)
	m, err := part.Parse(t.Context(), asm.ParseOptions{})
	require.NoError(t, err)
	assert.Less(t, file.count, 8<<10)

	require.Len(t, m.Resources, 1)
	blob, err := io.ReadAll(m.Resources[0].Blob)
	require.NoError(t, err)
	assert.Equal(t, strings.Repeat("\x01\xfe", size/2), string(blob))
	assert.Contains(t, printed(t, m, asm.PrintOptions{}), `w: "0x`+digits+`"`)
}

func TestResourcesOfEachKindArePrinted(t *testing.T) {
	m := ir.NewModule(nil)
	m.Top = m.NewOp(ir.Parts{Name: "builtin.module", Regions: []*ir.Region{m.NewRegion(m.NewBlock())}})
	m.Resources = []ir.Resource{
		{Owner: "tool", External: true, Key: "on", Value: m.BoolAttr(true)},
		{Owner: "other", External: true, Key: "a b", Value: m.StringAttr("text")},
		{Owner: "builtin", Key: "x", Alignment: 1, Blob: io.NewSectionReader(strings.NewReader("\xab"), 0, 1)},
		{Owner: "builtin", Key: "y", Alignment: 2, Blob: io.NewSectionReader(strings.NewReader(""), 0, 0)},
	}
	metadata := read(t, printed(t, m, asm.PrintOptions{})).Metadata
	assert.Equal(t, `external_resources: { tool: { on: true }, other: { "a b": "text" } }, `+
		`dialect_resources: { builtin: { x: "0x01000000AB", y: "0x02000000" } }`, strings.Join(strings.Fields(metadata[0]), " "))
}

// readWithSpec reads the builtin fixture as if memref.alloc had other attributes than the writer's one, alignment.
func readWithSpec(t *testing.T, attributes string) (*ir.Module, error) {
	t.Helper()
	specs, err := dialect.Builtin().Load("other.spec", "affinity-spec 1\ndialect memref\nop alloc\n"+
		"  operand sizes: variadic\n  operand symbols: variadic\n  result memref\n  trait AttrSizedOperandSegments\n"+attributes)
	require.NoError(t, err)
	return asm.Parse(t.Context(), "in.mlirbc", fixture(t, "builtin.mlirbc"), asm.ParseOptions{Dialects: specs})
}

func TestPropertiesOfAnotherRelease(t *testing.T) {
	m, err := readWithSpec(t, "  attribute added: optional UnitAttr\n  attribute alignment: optional I64Attr\n  attribute last: optional StrAttr\n")
	require.NoError(t, err)
	assert.Contains(t, printed(t, m, asm.PrintOptions{Generic: true}), "<{alignment = 16 : i64, operandSegmentSizes = array<i32: 1, 0>}>")

	for why, attributes := range map[string]string{
		"the value would be lost":     "",
		"the value is of another use": "  attribute alignment: optional StrAttr\n",
		"it could be either's":        "  attribute alignment: optional I64Attr\n  attribute bytes: optional I64Attr\n",
	} {
		_, err = readWithSpec(t, attributes)
		assert.ErrorContains(t, err, "the properties of 'memref.alloc'", why)
	}
}

func TestAnAttributeThatWasAddedLater(t *testing.T) {
	m, err := readWithSpec(t, "  attribute alignment: optional I64Attr\n  attribute bytes: optional I64Attr\n  data added_later = bytes\n")
	require.NoError(t, err)
	assert.Contains(t, printed(t, m, asm.PrintOptions{Generic: true}), "<{alignment = 16 : i64, operandSegmentSizes")
}

func TestAnAttributeThatIsAlwaysStored(t *testing.T) {
	const spec = "affinity-spec 1\ndialect func\nextend func\n  attribute sym_name: optional StrAttr\n  data always_stored = sym_name\n"
	specs, err := dialect.Builtin().Load("lenient.spec", spec)
	require.NoError(t, err)
	m, err := asm.Parse(t.Context(), "in.mlirbc", fixture(t, "quant.mlirbc"), asm.ParseOptions{Dialects: specs})
	require.NoError(t, err)
	assert.Contains(t, m.Source.Text, "func.func private @types(")
}

func TestRefusals(t *testing.T) {
	for message, data := range map[string]string{
		"the bytecode is of version 7":                                    "ML\xefR\x0fnext\x00",
		"the quark dialect stores its types in an encoding of its own":    strings.Replace(fixture(t, "quant.mlirbc"), "quant\x00", "quark\x00", 1),
		"the sdx dialect stores its attributes in an encoding of its own": strings.Replace(fixture(t, "hlo.mlirbc"), "sdy\x00", "sdx\x00", 1),
		"'fund.fund' has no spec":                                         strings.Replace(fixture(t, "quant.mlirbc"), "func\x00", "fund\x00", 1),
	} {
		_, err := asm.Parse(t.Context(), "in.mlirbc", data, asm.ParseOptions{})
		assert.ErrorContains(t, err, "in.mlirbc: error: "+message)
	}
}

func TestATruncatedFileIsAnError(t *testing.T) {
	data := fixture(t, "builtin.mlirbc")
	for size := len("ML\xefR"); size < len(data); size += 3 {
		_, err := asm.Parse(t.Context(), "in.mlirbc", data[:size], asm.ParseOptions{})
		require.ErrorContains(t, err, "invalid bytecode at byte", size)
	}
}

func TestLimits(t *testing.T) {
	doubling := "#a0 = [0]\n"
	for i := range 30 {
		doubling += fmt.Sprintf("#a%d = [#a%d, #a%[2]d]\n", i+1, i)
	}
	for message, text := range map[string]string{
		"expands to more than the limit":   doubling + `"t.op"() {a = #a30} : () -> ()`,
		"nesting is deeper than the limit": `"t.op"() {a = ` + strings.Repeat("[", 1100) + strings.Repeat("]", 1100) + "} : () -> ()",
	} {
		_, err := asm.Parse(t.Context(), "in.mlirbc", written(t, text), asm.ParseOptions{})
		assert.ErrorContains(t, err, message)
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := asm.Parse(ctx, "in.mlirbc", fixture(t, "builtin.mlirbc"), asm.ParseOptions{})
	assert.ErrorIs(t, err, context.Canceled)
}

// FuzzRead holds that any bytes give a diagnostic or a sound module, which can be printed.
func FuzzRead(f *testing.F) {
	for _, name := range fixtures {
		f.Add([]byte(fixture(f, name+".mlirbc")[len("ML\xefR"):]))
	}
	f.Fuzz(func(t *testing.T, data []byte) { requireErrorOrSound(t, "ML\xefR"+string(data)) })
}

func TestAChangedBitIsAnErrorOrSound(t *testing.T) {
	step := 5
	if testing.Short() {
		step = 23
	}
	for _, name := range fixtures {
		data := []byte(fixture(t, name+".mlirbc"))
		for i := len("ML\xefR"); i < len(data); i += step {
			flipped := byte(1) << (i % 7)
			data[i] ^= flipped
			requireErrorOrSound(t, string(data))
			data[i] ^= flipped
		}
	}
}

func requireErrorOrSound(t *testing.T, data string) {
	m, err := asm.Parse(t.Context(), "in.mlirbc", data, asm.ParseOptions{})
	if err != nil {
		var problem *asm.Diagnostic
		require.ErrorAs(t, err, &problem)
		require.NotContains(t, problem.Message, "internal error")
		return
	}
	require.NoError(t, m.Check())
	printed(t, m, asm.PrintOptions{Generic: true})
}
