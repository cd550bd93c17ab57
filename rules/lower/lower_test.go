package lower_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lower"
	"github.com/affinity/affinity/rules/rulestest"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestRefusalsNameTheRootCauseAndChangeNothing(t *testing.T) {
	rulestest.Run(t, "testdata/refused.mlir", asm.ParseOptions{}, func(ctx context.Context, module *ir.Module) ([]*rules.Diagnostic, error) {
		before := printed(t, module)
		_, err := lowering(t).Lower(ctx, module, lower.Options{})
		require.Error(t, err)
		assert.Equal(t, before, printed(t, module))
		return diag.Of(err), nil
	})
}

func TestPartialLoweringGivesEachReason(t *testing.T) {
	var results []string
	rulestest.Run(t, "testdata/partial.mlir", asm.ParseOptions{}, func(ctx context.Context, module *ir.Module) ([]*rules.Diagnostic, error) {
		report, err := lowering(t).Lower(ctx, module, lower.Options{Partial: true})
		require.NoError(t, err)
		results = append(results, printed(t, module))
		return report.Diagnostics, nil
	})
	assert.Contains(t, results[0], `
    %kept = scf.for %i = %c1 to %n step %c1 iter_args(%w = %wide) -> (f80) {
      scf.yield %w : f80
    }`)
	assert.Equal(t, 1, strings.Count(results[0], "scf.for"))
	assert.Equal(t, 1, strings.Count(results[0], "spirv.mlir.loop"))
	oracle.LLVM(t, "mlir-opt").Run(t, strings.Join(results, "// -----\n"), "--split-input-file")
}

func TestPartialLoweringOfAllIsComplete(t *testing.T) {
	text := readFile(t, "../../examples/kernel.mlir")
	assert.Equal(t, lowered(t, text, lower.Options{}), lowered(t, text, lower.Options{Partial: true}))
}

func TestCornersOfControlFlow(t *testing.T) {
	p := newPair(t, readFile(t, "testdata/library.mlir"), 32)
	for _, name := range []string{"swap", "byte_counters", "bit_counter", "blocks out of order"} {
		p.compareOnCorners(t, name)
	}
	assert.Contains(t, p.text, `linkage_name = "swap", linkage_type = <Export>`)
	assert.Contains(t, p.text, `linkage_name = "imported", linkage_type = <Import>`)
	assert.NotContains(t, p.text, `linkage_name = "endless"`)
	binaryOf(t, readFile(t, "testdata/library.mlir"), "spv1.0", lower.Options{})
}

func TestInterfaces(t *testing.T) {
	text := lowered(t, readFile(t, "testdata/interfaces.mlir"), lower.Options{})
	for _, line := range []string{
		"[Float16, Int16, Int8, Shader, StorageBuffer16BitAccess, StorageBuffer8BitAccess, StoragePushConstant16]",
		"@k_arg_0 bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i8, stride=1> [0]), Block>, StorageBuffer>",
		"@k_arg_1 : !spirv.ptr<!spirv.struct<(!spirv.array<16 x i32>)>, Workgroup>",
		"@k_arg_2 bind(0, 1) : !spirv.ptr<!spirv.struct<(i32 [0]), Block>, StorageBuffer>",
		"@k_arg_4 bind(0, 2) :",
		"@k_arg_6 bind(1, 7) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.array<4 x vector<3xf16>, stride=8> [0]), Block>, StorageBuffer>",
		`spirv.ExecutionMode @k "LocalSize", 8, 2, 1`,
	} {
		assert.Contains(t, text, line)
	}
	binaryOf(t, readFile(t, "testdata/interfaces.mlir"), "vulkan1.1", lower.Options{})
}

func TestOnlyTerminatorsThatReturnFillResults(t *testing.T) {
	result := testkit.Run(t, rules.Shipped("lower/lower.dl"), `func.func @f(%go: i1, %start: i32) -> i1 {
  %last = scf.while (%before = %start) : (i32) -> i1 {
    scf.condition(%go) %go : i1
  } do {
  ^body(%after: i1):
    scf.yield %start : i32
  }
  return %last : i1
}`, "stored_to")
	stores := strings.Join(testkit.Rows(result, "stored_to"), "\n")
	assert.Regexp(t, `^scf.condition.* 1 %after.*\nscf.while.* 0 %before.*\nscf.yield.* 0 %before.*$`, stores)
}

func TestMistakesInAddedRecipes(t *testing.T) {
	const text = "func.func @f(%x: f32) -> f32 {\n  %y = math.erf %x : f32\n  %z = arith.negf %y : f32\n  return %z : f32\n}"
	for recipe, problem := range map[string]string{
		`recipe("math.erf", "float", "GL.Tanh(a").`:                             `expected ")"`,
		`recipe("math.erf", "float", "GL.Tanh(x)").`:                            `found "x"`,
		`recipe("math.erf", "float", "FAdd(a, b)").`:                            "does not fit an op of 1 operands",
		`recipe("math.erf", "float", "GL.Erf(a)").`:                             "there is no op spirv.GL.Erf",
		`recipe("math.erf", "float", "GroupFAdd<Anywhere, Reduce>(a)").`:        "Anywhere is no execution_scope",
		`recipe("math.erf", "float", "FAbs(a):real").`:                          "one of the types",
		`recipe("math.erf", "float", "a"). recipe("arith.negf", "float", "a").`: "more than one formula",
	} {
		l, err := lower.New(t.Context(), solver.Source{Name: "extra.dl", Text: recipe})
		require.NoError(t, err)
		_, err = l.Lower(t.Context(), testkit.Parse(t, text), lower.Options{})
		assert.ErrorContains(t, err, problem)
	}
}

func TestIndexHasTwoWidths(t *testing.T) {
	_, err := lowering(t).Lower(t.Context(), testkit.Parse(t, ""), lower.Options{IndexBits: 16})
	assert.ErrorContains(t, err, "32 or 64 bits")
}
