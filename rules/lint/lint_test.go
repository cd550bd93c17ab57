package lint_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/rulestest"
	"github.com/affinity/affinity/solver"
)

var compiled = sync.OnceValues(func() (*lint.Linter, error) { return lint.New(context.Background()) })

func linter(t *testing.T) *lint.Linter {
	t.Helper()
	l, err := compiled()
	require.NoError(t, err)
	return l
}

func lintText(t *testing.T, text string, options lint.Options) *lint.Report {
	t.Helper()
	module, err := asm.Parse(t.Context(), "test.mlir", text, asm.ParseOptions{})
	require.NoError(t, err)
	report, err := linter(t).Lint(t.Context(), module, options)
	require.NoError(t, err)
	return report
}

func lintFile(t *testing.T, path string, options lint.Options) *lint.Report {
	t.Helper()
	text, err := os.ReadFile(filepath.FromSlash(path))
	require.NoError(t, err)
	return lintText(t, string(text), options)
}

func TestEachLintFiresAndSparesItsNearMisses(t *testing.T) {
	l, fired := linter(t), map[string]bool{}
	assert.Empty(t, l.Set().Program().Warnings())
	rulestest.Run(t, "testdata/*.mlir", asm.ParseOptions{}, func(ctx context.Context, module *ir.Module) ([]*rules.Diagnostic, error) {
		report, err := l.Lint(ctx, module, lint.Options{})
		if err != nil {
			return nil, err
		}
		var found []*rules.Diagnostic
		for _, f := range report.Findings {
			assert.NotEmpty(t, f.Hint, "%s has no fix", f.Name)
			found, fired[f.Name] = append(found, f.Named()), true
		}
		return found, nil
	})
	kinds, err := l.Kinds(t.Context())
	require.NoError(t, err)
	assert.Len(t, kinds, len(fired))
	for _, kind := range kinds {
		assert.True(t, fired[kind.Name], "no case fires %s", kind.Name)
	}
}

func TestTrafficAndWeights(t *testing.T) {
	report := lintFile(t, "testdata/traffic.mlir", lint.Options{})
	assert.Equal(t, []lint.Route{
		{From: "gpu0", To: "gpu1", Amount: lint.Amount{Count: 5, Bytes: 16 + 16 + 100 + 100, Dynamic: 1}, InLoops: 1},
		{From: "gpu0", To: lint.Several, Amount: lint.Amount{Count: 1, Bytes: 16}},
		{From: "gpu1", To: "gpu0", Amount: lint.Amount{Count: 1, Bytes: 16}},
		{From: lint.Several, To: "gpu0", Amount: lint.Amount{Count: 1, Bytes: 16}},
		{From: lint.Unknown, To: "gpu0", Amount: lint.Amount{Count: 1, Bytes: 16}},
		{From: lint.Unplaced, To: "gpu1", Amount: lint.Amount{Count: 1, Bytes: 32}},
	}, report.Traffic)
	assert.Equal(t, []lint.Weight{
		{On: "gpu0", Amount: lint.Amount{Count: 3, Bytes: 16 + 16, Dynamic: 1}},
		{On: "gpu1", Amount: lint.Amount{Count: 1, Bytes: 32}},
		{On: lint.Unplaced, Amount: lint.Amount{Count: 1, Bytes: 4}},
	}, report.Weights)
	between, apart := report.Moved()
	assert.Equal(t, lint.Amount{Count: 6, Bytes: 248, Dynamic: 1}, between)
	assert.Equal(t, lint.Amount{Count: 4, Bytes: 80}, apart)
}

func TestDisablingLeavesTheOthers(t *testing.T) {
	report := lintFile(t, "../../examples/pipeline.mlir", lint.Options{Disabled: []string{"needless-transfer", "shared-unplaced"}})
	assert.Equal(t, map[string]int{"loop-invariant-transfer": 1, "mixed-devices": 1}, report.Counts())
}

// shardedLayers gives the lines of a model whose two shards exchange their sums in each layer.
func shardedLayers(layers int) []string {
	const tensor = "tensor<4xf32>"
	device := func(n int) string { return fmt.Sprintf("#hal.device.promise<@gpu%d>", n) }
	lines := []string{fmt.Sprintf("func.func @main(%%x0_0: %s {iree.abi.affinity = %s}, %%x0_1: %[1]s {iree.abi.affinity = %[3]s}) {", tensor, device(0), device(1))}
	for layer := range layers {
		for shard := range 2 {
			lines = append(lines,
				fmt.Sprintf("%%t%d_%d = flow.tensor.transfer %%x%[1]d_%[3]d : %s to %s", layer, shard, 1-shard, tensor, device(shard)),
				fmt.Sprintf("%%x%d_%d = arith.addf %%x%d_%[2]d, %%t%[3]d_%[2]d : %[4]s", layer+1, shard, layer, tensor))
		}
	}
	return append(lines, "return }")
}

func TestEachMissingTransferGivesOneFindingWhereTheDevicesMeet(t *testing.T) {
	lines := shardedLayers(4)
	require.Empty(t, lintText(t, strings.Join(lines, "\n"), lint.Options{}).Findings)
	for i := 1; i < len(lines)-1; i += 2 {
		words := strings.Fields(lines[i])
		text := strings.ReplaceAll(strings.Replace(strings.Join(lines, "\n"), lines[i], "", 1), words[0], words[3])
		findings := lintText(t, text, lint.Options{}).Findings
		require.Len(t, findings, 1, "without %s", lines[i])
		assert.Equal(t, "mixed-devices", findings[0].Name)
		assert.Equal(t, i+2, findings[0].Line)
	}
}

func TestWorkGrowsInStepWithTheModel(t *testing.T) {
	matches := func(layers int) (total float64) {
		var options lint.Options
		options.Threads = 1
		options.Stats = func(cost solver.RuleStats) { total += float64(cost.Matches) }
		// With a meeting in the first layer, all that follows it is looked at again.
		text := strings.Replace(strings.Join(shardedLayers(layers), "\n"), "%x0_0, %t0_0", "%x0_0, %x0_1", 1)
		require.Len(t, lintText(t, text, options).Findings, 1)
		return total
	}
	assert.Less(t, matches(400), 4.5*matches(100))
}
