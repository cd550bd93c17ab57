package agreement

import (
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

var programCount = flag.Int("programs", 24, "how many programs each test generates")

const separator = "// -----\n"

func programsToRun() int {
	if testing.Short() {
		return *programCount / 4
	}
	return *programCount
}

func programs(buffers bool) []string {
	texts := make([]string, programsToRun())
	for seed := range texts {
		texts[seed] = generate(seed, buffers)
	}
	return texts
}

// solverOf compiles rules once, and gives the function that runs them on a module.
func solverOf(t *testing.T, source solver.Source, wanted ...string) func(text string) *rules.Result {
	t.Helper()
	set, err := rules.Compile(t.Context(), []solver.Source{source}, solver.Options{})
	require.NoError(t, err)
	require.Empty(t, set.Program().Warnings())
	return func(text string) *rules.Result {
		result, err := set.Run(t.Context(), testkit.Parse(t, text), rules.Options{SolveOptions: solver.SolveOptions{Wanted: wanted}})
		require.NoError(t, err)
		return result
	}
}

// mlirOpt runs passes on each of the texts, all in one process.
func mlirOpt(t *testing.T, texts []string, flags ...string) (stdout, stderr string) {
	t.Helper()
	flags = append(flags, "--split-input-file", "--allow-unregistered-dialect", "--mlir-disable-threading")
	stdout, stderr, err := oracle.LLVM(t, "mlir-opt").Try(t, strings.Join(texts, separator), flags...)
	require.NoError(t, err, stderr)
	return stdout, stderr
}
