// Package oracle lets tests ask the real tools: MLIR's, LLVM's and SPIR-V's.
package oracle

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// llvmVersion is the release whose behaviour we match.
const llvmVersion = "22"

// requireVariable is set in CI, where a skipped comparison would hide a fault.
const requireVariable = "AFFINITY_REQUIRE_ORACLES"

// Tool is the path of an installed program.
type Tool string

// LLVM finds a tool of the matching LLVM release, such as mlir-opt, or skips the test.
func LLVM(t testing.TB, name string) Tool {
	t.Helper()
	return Find(t, name+"-"+llvmVersion)
}

// Find finds a program on PATH, or skips the test.
func Find(t testing.TB, name string) Tool {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name)
	}
	return Tool(path)
}

// Missing skips a test for want of something that CI installs, and fails it in CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv(requireVariable) != "" {
		t.Fatalf("%s is not installed, and %s is set", what, requireVariable)
	}
	t.Skipf("%s is not installed; .ci/run names the packages", what)
}

// Try runs the tool, and gives its output whether or not it succeeds.
func (tool Tool) Try(t testing.TB, stdin string, args ...string) (stdout, stderr string, err error) {
	var out, errOut strings.Builder
	command := exec.CommandContext(t.Context(), string(tool), args...)
	command.Stdin = strings.NewReader(stdin)
	command.Stdout = &out
	command.Stderr = &errOut
	err = command.Run()
	return out.String(), errOut.String(), err
}

// Run gives the tool's standard output, and fails the test if the tool fails.
func (tool Tool) Run(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	stdout, stderr, err := tool.Try(t, stdin, args...)
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", tool, strings.Join(args, " "), err, stderr)
	}
	return stdout
}
