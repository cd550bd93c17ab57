package lint_test

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/rewrite"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/rules/verify"
)

var (
	updateDiffs = flag.Bool("update", false, "rewrite the diffs in testdata/fix")
	programs    = flag.Uint64("programs", 3, "how many random programs each test of Fix tries")
)

var verifier = sync.OnceValues(func() (*verify.Verifier, error) { return verify.New(context.Background()) })

func seeds() uint64 {
	if testing.Short() {
		return 1
	}
	return *programs
}

func openText(t *testing.T, text string) asm.Part {
	t.Helper()
	part, err := asm.Open("test.mlir", text)
	require.NoError(t, err)
	return part
}

// fixText also checks that the edits give the text.
func fixText(t *testing.T, text string, options lint.Options) *lint.Repair {
	t.Helper()
	part := openText(t, text)
	repair, err := linter(t).Fix(t.Context(), part, options)
	require.NoError(t, err, text)
	edited, err := part.Source.Apply(repair.Edits)
	require.NoError(t, err)
	require.Equal(t, repair.Text, edited)
	return repair
}

func requireValid(t *testing.T, text string) {
	t.Helper()
	v, err := verifier()
	require.NoError(t, err)
	report, err := v.Verify(t.Context(), testkit.Parse(t, text), verify.Options{})
	require.NoError(t, err)
	require.NoError(t, diag.List(report.Diagnostics).Err(), text)
}

func suggested(t *testing.T, text string) (asm.Part, *lint.Report) {
	t.Helper()
	part := openText(t, text)
	report := lintText(t, text, lint.Options{})
	require.NoError(t, linter(t).SuggestFixes(t.Context(), part, report, lint.Options{}))
	return part, report
}

// requireFixesAddUp checks that each finding's fix is valid alone, and that all together give the fixed text.
func requireFixesAddUp(t *testing.T, text, fixed string) {
	t.Helper()
	part, report := suggested(t, text)
	var all []diag.Edit
	for _, f := range report.Findings {
		for _, fix := range f.Fixes {
			alone, err := part.Source.Apply(fix.Edits)
			require.NoError(t, err)
			requireValid(t, alone)
			all = append(all, fix.Edits...)
		}
	}
	together, err := part.Source.Apply(all)
	require.NoError(t, err)
	require.Equal(t, fixed, together)
}

func TestFixesMatchTheirDiffs(t *testing.T) {
	paths, err := filepath.Glob("testdata/fix/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		repair := fixText(t, string(text), lint.Options{})
		diff, err := rewrite.Diff(repair.Edits)
		require.NoError(t, err)
		diffPath := strings.TrimSuffix(path, ".mlir") + ".diff"
		if *updateDiffs {
			require.NoError(t, os.WriteFile(diffPath, []byte(diff), 0o600))
		}
		want, err := os.ReadFile(diffPath)
		require.NoError(t, err)
		assert.Equal(t, string(want), diff, path)
		if !testing.Short() {
			assert.Empty(t, fixText(t, repair.Text, lint.Options{}).Edits, path)
			requireFixesAddUp(t, string(text), repair.Text)
		}
	}
}

func TestFixLeavesNoDevicesMixedAndIsIdempotent(t *testing.T) {
	for seed := range seeds() {
		text, _ := testkit.PlacedProgram(seed)
		fixed := fixText(t, text, lint.Options{}).Text
		requireValid(t, fixed)
		for name := range lintText(t, fixed, lint.Options{}).Counts() {
			assert.Contains(t, []string{"default-device", "unjudged"}, name, "seed %d:\n%s", seed, fixed)
		}
		assert.Empty(t, fixText(t, fixed, lint.Options{}).Edits, "seed %d", seed)
		if seed%4 == 0 {
			requireFixesAddUp(t, text, fixed)
		}
	}
}

const twoMistakes = `#a = #hal.device.promise<@a>
#b = #hal.device.promise<@b>
func.func @f(%x: tensor<4xf32> {iree.abi.affinity = #a}, %y: tensor<8xf32> {iree.abi.affinity = #b}) -> (tensor<4xf32>, tensor<8xf32>) {
  %wide = flow.dispatch @k::@k(%x) : (tensor<4xf32>) -> tensor<64xf32>
  %same = flow.tensor.transfer %y : tensor<8xf32> to #b
  %sum = flow.dispatch @k::@k(%wide) {stream.affinity = #b} : (tensor<64xf32>) -> tensor<4xf32>
  return %sum, %same : tensor<4xf32>, tensor<8xf32>
}
`

func TestEachFixResolvesItsOwnFinding(t *testing.T) {
	part, report := suggested(t, twoMistakes)
	require.Len(t, report.Findings, 2)
	for i, f := range report.Findings {
		require.Len(t, f.Fixes, 1)
		text, err := part.Source.Apply(f.Fixes[0].Edits)
		require.NoError(t, err)
		assert.Equal(t, map[string]int{report.Findings[1-i].Name: 1}, lintText(t, text, lint.Options{}).Counts())
	}
}

func TestAFindingThatARemovalResolvesHasThatFix(t *testing.T) {
	part, report := suggested(t, `
		func.func @f(%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@a>}) {
		  %w = flow.dispatch @k::@k(%x) : (tensor<4xf32>) -> tensor<4xf32>
		  %same = flow.tensor.transfer %w : tensor<4xf32> to #hal.device.promise<@a>
		  // Edits that touch would be one.
		  %y = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@b>
		  %z = flow.dispatch @k::@k(%y) {stream.affinity = #hal.device.promise<@a>} : (tensor<4xf32>) -> tensor<4xf32>
		  return
		}`)
	mixed := report.Findings[len(report.Findings)-1]
	require.Len(t, mixed.Fixes, 1)
	text, err := part.Source.Apply(mixed.Fixes[0].Edits)
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"needless-transfer": 1}, lintText(t, text, lint.Options{}).Counts())
}

func TestFixLeavesWhatIsDisabledOrMisnamed(t *testing.T) {
	text := fixText(t, twoMistakes, lint.Options{Disabled: []string{"needless-transfer"}}).Text
	assert.Equal(t, map[string]int{"needless-transfer": 1}, lintText(t, text, lint.Options{}).Counts())
	text = fixText(t, twoMistakes, lint.Options{Disabled: []string{"mixed-devices"}}).Text
	assert.Equal(t, map[string]int{"mixed-devices": 1}, lintText(t, text, lint.Options{}).Counts())

	var misnamed lint.Options
	misnamed.Targets = placement.Targets{Names: []string{"a", "c"}}
	assert.NotContains(t, fixText(t, twoMistakes, misnamed).Text, "%x_b")
}

func TestFixSparesDevicesThatShareMemory(t *testing.T) {
	aliases, function, _ := strings.Cut(twoMistakes, "func.func")
	const topology = "module attributes {stream.topology = #hal.device.topology<links = [(@a -> @b = {unified_memory = true})]>} {\n"
	assert.NotContains(t, fixText(t, aliases+topology+"func.func"+function+"}\n", lint.Options{}).Text, "flow.tensor.transfer")
}

func TestFixKeepsWindowsLineEndings(t *testing.T) {
	windows := strings.NewReplacer("\n", "\r\n")
	assert.Equal(t, windows.Replace(fixText(t, twoMistakes, lint.Options{}).Text), fixText(t, windows.Replace(twoMistakes), lint.Options{}).Text)
}

func TestAnInvalidModuleGetsNoFixes(t *testing.T) {
	invalid := strings.Replace(twoMistakes, "-> (tensor<4xf32>, tensor<8xf32>)", "-> tensor<4xf32>", 1)
	_, err := linter(t).Fix(t.Context(), openText(t, invalid), lint.Options{})
	require.ErrorContains(t, err, "func.return")
	_, report := suggested(t, invalid)
	require.NotEmpty(t, report.Findings)
	assert.False(t, slices.ContainsFunc(report.Findings, func(f lint.Finding) bool { return f.Fixes != nil }))
}
