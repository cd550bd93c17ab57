package overview_test

import (
	"bufio"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/explorer/overview"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/testkit"
)

func text(t *testing.T, devices []string, all bool) string {
	var source, out strings.Builder
	source.WriteString("util.func public @f(%input: tensor<4xf32>) attributes {iree.abi.stub} {\n")
	for i, device := range devices {
		fmt.Fprintf(&source, "%%t%d = flow.tensor.transfer %%input : tensor<4xf32> to #hal.device.%s\n", i, device)
	}
	analysis, err := placement.New(t.Context())
	require.NoError(t, err)
	result, err := analysis.Analyze(t.Context(), testkit.Parse(t, source.String()+"util.return }"), placement.Options{})
	require.NoError(t, err)
	w := bufio.NewWriter(&out)
	overview.WriteText(w, []*overview.Module{overview.Of(result)}, all)
	require.NoError(t, w.Flush())
	return out.String()
}

func TestALargeModelGetsASummaryUnlessAllIsAskedFor(t *testing.T) {
	devices := strings.Fields(strings.Repeat("promise<@gpu> ", 500))
	short := text(t, devices, false)
	assert.Contains(t, short, "%input")
	assert.NotContains(t, short, "%t0")
	assert.Contains(t, short, "501 tensors\n  500  gpu\n    1  unknown")
	assert.Contains(t, text(t, devices, true), "%t499")
}

func TestPromisesAndQueuesCountUnderTheirDevice(t *testing.T) {
	assert.Contains(t, text(t, []string{"promise<@gpu>", "affinity<@gpu>", "affinity<@gpu, [1]>"}, false), "  3  gpu\n")
}
