package verify_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/rulestest"
	"github.com/affinity/affinity/rules/verify"
	"github.com/affinity/affinity/solver"
)

func checkWith(t testing.TB, options verify.Options) rulestest.Check {
	t.Helper()
	verifier, err := verify.New(t.Context())
	require.NoError(t, err)
	return func(ctx context.Context, module *ir.Module) ([]*rules.Diagnostic, error) {
		report, err := verifier.Verify(ctx, module, options)
		if err != nil {
			return nil, err
		}
		return report.Diagnostics, nil
	}
}

// eachFixture runs a subtest for each file in the folders of testdata.
func eachFixture(t *testing.T, test func(t *testing.T, path string), folders ...string) {
	t.Helper()
	for _, folder := range folders {
		paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.mlir"))
		require.NoError(t, err)
		for _, path := range paths {
			t.Run(strings.TrimSuffix(filepath.Base(path), ".mlir"), func(t *testing.T) {
				t.Parallel()
				test(t, path)
			})
		}
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// Each part of a fixture has at most one mistake, so it gets mlir-opt's errors although we do not stop early.
func TestFixtures(t *testing.T) {
	every := checkWith(t, verify.Options{})
	eachFixture(t, func(t *testing.T, path string) {
		rulestest.Run(t, path, asm.ParseOptions{}, every)
	}, ".", "valid", "stricter")
}

func TestFixturesAgreeWithMLIROpt(t *testing.T) {
	opt := oracle.LLVM(t, "mlir-opt")
	eachFixture(t, func(t *testing.T, path string) {
		opt.Run(t, readFile(t, path), "--split-input-file", "--verify-diagnostics", "--allow-unregistered-dialect")
	}, ".", "valid", "first")
}

func TestStopsWhereMLIROptDoes(t *testing.T) {
	rulestest.Run(t, "testdata/first/*.mlir", asm.ParseOptions{}, checkWith(t, verify.Options{StopEarly: true}))
}

func TestReportsEveryFaultyOp(t *testing.T) {
	rulestest.Run(t, "testdata/every/*.mlir", asm.ParseOptions{}, checkWith(t, verify.Options{}))
}

// Modules choose any subset of the files, so each must compile alone, and all together.
func TestEachFileCompilesWithoutWarnings(t *testing.T) {
	paths, err := filepath.Glob("*.dl")
	require.NoError(t, err)
	var all []solver.Source
	for _, path := range paths {
		all = append(all, rules.Shipped("internal/verify/"+path))
		_, err := rules.Compile(t.Context(), all[len(all)-1:], solver.Options{})
		require.NoError(t, err, path)
	}
	set, err := rules.Compile(t.Context(), all, solver.Options{})
	require.NoError(t, err)
	for _, warning := range set.Program().Warnings() {
		assert.Fail(t, warning.Error())
	}
}

func TestVerifyDLIncludesEveryFileOfChecks(t *testing.T) {
	paths, err := filepath.Glob("*.dl")
	require.NoError(t, err)
	for _, path := range paths {
		if line := `.include "verify/` + path + `"`; strings.HasPrefix(readFile(t, path), "// For:") {
			assert.True(t, strings.Contains(readFile(t, "verify.dl"), line), "verify.dl lacks the line %s", line)
		}
	}
}
