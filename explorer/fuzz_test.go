package explorer_test

import (
	"bufio"
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/explorer/overview"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/testkit"
)

var oddModels = []string{
	`util.global private @g {stream.affinity = #hal.device.promise<@a>} : tensor<?xf32>
util.func public @again(%x: tensor<?xf32>) -> tensor<?xf32> {
  %y = util.call @again(%x) : (tensor<?xf32>) -> tensor<?xf32>
  util.global.store %y, @g : tensor<?xf32>
  %z = util.global.load @missing : tensor<?xf32>
  util.return %z : tensor<?xf32>
}`,
	`%a = flow.tensor.transfer %b : tensor<4xi0> to #hal.device.promise<@a>
%b = flow.tensor.transfer %a : tensor<4xi0> to #hal.device.promise<@b>
%r = "scf.for"(%a) ({}) {stream.affinity = 1} : (tensor<4xi0>) -> tensor<*xf32>`,
}

// FuzzAnalyze holds that analyze, lint, why and report have an answer for any
// module. None of them runs the verifier first.
func FuzzAnalyze(f *testing.F) {
	linter, err := lint.New(f.Context())
	require.NoError(f, err)
	var options lint.Options
	options.Causes = true
	testkit.Fuzz(f, oddModels, func(t *testing.T, module *ir.Module) {
		linted, err := linter.Lint(t.Context(), module, options)
		require.NoError(t, err)
		overview.WriteText(bufio.NewWriter(io.Discard), []*overview.Module{overview.Of(linted.Placement)}, true)
		causes, err := explorer.NewCauses(linted.Placement)
		require.NoError(t, err)
		for value := range linted.Placement.Values() {
			for _, answer := range causes.Why(value) {
				require.NotEmpty(t, answer.Text(module, explorer.TextOptions{}))
			}
		}
		require.NoError(t, explorer.WriteReport(t.Context(), io.Discard, linted))
	})
}
