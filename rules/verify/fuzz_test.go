package verify_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/rules/verify"
)

// The generic form lets an op have any parts at all, so the seeds use it.
var malformed = []string{
	`%r = "scf.for"() ({}) : () -> i32`,
	`%c = "arith.constant"() <{value = 1 : index}> : () -> index
"scf.while"(%c) ({ ^bb0: "scf.yield"(%c, %c) : (index, index) -> () }, {}) : (index) -> ()`,
	`func.func @f(%t: tensor<9223372036854775807x0xf32>) {
  %s = "tensor.collapse_shape"(%t) <{reassociation = [[1, -1], []]}> : (tensor<9223372036854775807x0xf32>) -> tensor<f32>
  "cf.br"(%s)[^next] : (tensor<f32>) -> ()
^next:
  return
}`,
}

// FuzzVerify holds that any module gets a report, whose errors are located, and
// that to stop early never changes whether there is one.
func FuzzVerify(f *testing.F) {
	verifier, err := verify.New(f.Context())
	require.NoError(f, err)
	testkit.Fuzz(f, malformed, func(t *testing.T, module *ir.Module) {
		isValid := func(options verify.Options) bool {
			report, err := verifier.Verify(t.Context(), module, options)
			require.NoError(t, err)
			for _, d := range report.Diagnostics {
				require.True(t, d.Line > 0 || d.Severity != diag.Error, "no place in: %v", d)
			}
			return diag.List(report.Diagnostics).Err() == nil
		}
		require.Equal(t, isValid(verify.Options{}), isValid(verify.Options{StopEarly: true}))
	})
}
