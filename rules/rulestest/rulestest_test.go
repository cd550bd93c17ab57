package rulestest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/rulestest"
	"github.com/affinity/affinity/solver"
)

// recorder keeps the failures of a test that is meant to fail.
type recorder struct {
	*testing.T
	failures []string
}

func (r *recorder) Error(args ...any) { r.failures = append(r.failures, fmt.Sprint(args...)) }

func TestRunFailsOnlyForMismatches(t *testing.T) {
	set, err := rules.Compile(t.Context(), []solver.Source{{Name: "a.dl", Text: `remark(op, "seen") :- op(op, "demo.a").`}}, solver.Options{})
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "cases.mlir")
	require.NoError(t, os.WriteFile(path, []byte(`"demo.a"() : () -> () // expected-remark {{seen}}
// -----
"demo.b"(%x) : (i1) -> () // expected-error {{undeclared}}
// -----
"demo.a"() : () -> ()
"demo.b"() : () -> () // expected-remark {{seen}}
`), 0o600))
	r := &recorder{T: t}
	rulestest.Run(r, path, asm.ParseOptions{}, rulestest.Reports(set, rules.Options{}))
	require.Len(t, r.failures, 2)
	assert.Contains(t, r.failures[0], ":5:1: error: unexpected remark: seen")
	assert.Contains(t, r.failures[1], `:6:26: error: expected remark "seen" was not produced`)
}
