package spirv_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir/asm"
)

func reprint(t *testing.T, text string, generic bool) string {
	t.Helper()
	module, err := asm.Parse(t.Context(), "test.mlir", text, asm.ParseOptions{})
	require.NoError(t, err)
	var out strings.Builder
	require.NoError(t, asm.Print(t.Context(), &out, module, asm.PrintOptions{Generic: generic}))
	return out.String()
}

func TestFormsReadBackAndMeanWhatTheyDoInMLIR(t *testing.T) {
	for _, name := range []string{"forms.mlir", "more.mlir"} {
		t.Run(name, func(t *testing.T) { checkFixture(t, "testdata/"+name) })
	}
}

func checkFixture(t *testing.T, path string) {
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	text := strings.ReplaceAll(string(file), "\r", "")
	generic := reprint(t, text, true)
	assert.Equal(t, text, reprint(t, text, false))
	assert.Equal(t, text, reprint(t, generic, false))

	opt := oracle.LLVM(t, "mlir-opt")
	theirs := opt.Run(t, text)
	assert.Equal(t, theirs, opt.Run(t, generic))
	assert.Equal(t, theirs, opt.Run(t, reprint(t, theirs, false)))
}

func TestOpsOfLaterReleasesAreReadInexactly(t *testing.T) {
	assert.Contains(t, reprint(t, "%u = spirv.GMod : i32", true), "spirv.GMod : i32")
}

func TestMistakes(t *testing.T) {
	for text, problem := range map[string]string{
		"%v = spirv.Variable : i32":                                  "expected spirv.ptr type",
		"%m = spirv.CompositeExtract %s[2] : !spirv.struct<(i32)>":   "has no member [2]",
		"%m = spirv.CompositeExtract %s[0] : i32":                    "has no member [0]",
		"%p = spirv.UMulExtended %a, %a : !spirv.struct<identified>": "expected spirv.struct type",
	} {
		_, err := asm.Parse(t.Context(), "test.mlir", text, asm.ParseOptions{})
		assert.ErrorContains(t, err, problem)
	}
}
