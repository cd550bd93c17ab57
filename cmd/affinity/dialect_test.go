package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
)

const exampleDialect = "../../examples/dialect/"

func outputOf(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	a := &app{stdin: strings.NewReader(""), stdout: &stdout, stderr: &stderr}
	require.Zero(t, a.execute(t.Context(), args), stderr.String())
	assert.Empty(t, stderr.String())
	return stdout.String()
}

// The loop carries the device of its initial value, since the op in it is tied to that.
func assertFlowsThroughPipe(t *testing.T, spec string) {
	t.Helper()
	args := []string{"analyze", exampleDialect + "pipe.mlir", "--dialect", spec}
	withFlow := outputOf(t, append(args, "--dialect", exampleDialect+"pipe.flow.spec")...)
	for value, device := range map[string]string{"%step": "cpu", "%partial": "gpu", "%sum": "gpu", "%total": "gpu"} {
		assert.Regexp(t, `(?m)`+value+` +tensor<4xf32> +`+device+`$`, withFlow)
	}
	assert.Regexp(t, `%partial +tensor<4xf32> +unknown`, outputOf(t, args...))
}

func TestAffinitiesFlowThroughAUsersSpec(t *testing.T) {
	assertFlowsThroughPipe(t, exampleDialect+"pipe.spec")
}

func TestAffinitiesFlowThroughAnImportedDialect(t *testing.T) {
	tblgen := string(oracle.LLVM(t, "llvm-tblgen"))
	if len(installedIncludes(tblgen)) == 0 {
		oracle.Missing(t, "MLIR's ODS files")
	}
	spec := filepath.Join(t.TempDir(), "pipe.spec")
	outputOf(t, "dialect", "import", "--tblgen", tblgen, exampleDialect+"PipeOps.td", "-o", spec)
	assertFlowsThroughPipe(t, spec)
}
