package lower_test

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lower"
	"github.com/affinity/affinity/rules/testkit"
)

var compiled = sync.OnceValues(func() (*lower.Lowerer, error) { return lower.New(context.Background()) })

func lowering(t testing.TB) *lower.Lowerer {
	t.Helper()
	l, err := compiled()
	require.NoError(t, err)
	require.Empty(t, l.Set().Program().Warnings())
	return l
}

func printed(t testing.TB, module *ir.Module) string {
	t.Helper()
	require.NoError(t, module.Check())
	var text strings.Builder
	require.NoError(t, asm.Print(t.Context(), &text, module, asm.PrintOptions{}))
	return text.String()
}

func lowered(t testing.TB, text string, options lower.Options) string {
	t.Helper()
	module := testkit.Parse(t, text)
	_, err := lowering(t).Lower(t.Context(), module, options)
	require.NoError(t, err)
	return printed(t, module)
}

// validated gives the binary that MLIR makes of a spirv.module, which spirv-val accepts for an environment.
func validated(t testing.TB, text, environment string) string {
	t.Helper()
	binary := oracle.LLVM(t, "mlir-translate").Run(t, text, "--no-implicit-module", "--serialize-spirv")
	oracle.Find(t, "spirv-val").Run(t, binary, "--target-env", environment, "-")
	return binary
}

// binaryOf gives our own binary of a program, which spirv-val accepts for an environment.
// So it does MLIR's binary of our text.
func binaryOf(t testing.TB, text, environment string, options lower.Options) string {
	t.Helper()
	module := testkit.Parse(t, text)
	_, err := lowering(t).Lower(t.Context(), module, options)
	require.NoError(t, err)
	var binary strings.Builder
	require.NoError(t, lower.WriteBinary(&binary, module))
	oracle.Find(t, "spirv-val").Run(t, binary.String(), "--target-env", environment, "-")
	validated(t, printed(t, module), environment)
	return binary.String()
}

// forTarget gives the text of a program in a module with a spirv.target_env.
func forTarget(version, capabilities, extensions, text string) string {
	return fmt.Sprintf("module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<%s, [%s], [%s]>, #spirv.resource_limits<>>} {\n%s\n}",
		version, capabilities, extensions, text)
}

// pair is a program, and what its lowering reads back as.
type pair struct {
	source, shader machine
	text           string // of the lowering
}

func newPair(t testing.TB, text string, indexBits int) pair {
	t.Helper()
	result := lowered(t, text, lower.Options{IndexBits: indexBits})
	require.NotContains(t, result, `"spirv.`, "an op is in generic form")
	readBack := testkit.Parse(t, result)
	require.Empty(t, readBack.InexactDialects())
	return pair{newMachine(testkit.Parse(t, text), indexBits), newMachine(readBack, indexBits), result}
}

// same reports whether two values of a type are the same. Floats may differ by a relative
// tolerance, and any NaN is as good as another.
func (m machine) same(t *ir.Type, want, got value, tolerance float64) bool {
	for i, bits := range want.lanes {
		a, b := lane{bits, m.width(t)}, lane{got.lanes[i], m.width(t)}
		near := math.IsNaN(a.f()) && math.IsNaN(b.f()) || math.Abs(a.f()-b.f()) < tolerance*math.Abs(a.f())
		if a != b && (laneType(t).Kind() != ir.FloatType || !near) {
			return false
		}
	}
	return true
}
