package traffic_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/explorer/traffic"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/testkit"
)

func TestWhatEachLayerRepeatsIsOneGroup(t *testing.T) {
	text := "func.func @f(%x0: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@a>}) {\n"
	for i := range 5 {
		text += fmt.Sprintf(`%%up%[1]d = flow.dispatch @k::@up_%[1]d(%%x%[1]d) : (tensor<4xf32>) -> tensor<8xf32>
			%%there%[1]d = flow.tensor.transfer %%up%[1]d : tensor<8xf32> to #hal.device.promise<@b>
			%%down%[1]d = flow.dispatch @k::@down2(%%there%[1]d) : (tensor<8xf32>) -> tensor<4xf32>
			%%x%[2]d = flow.tensor.transfer %%down%[1]d : tensor<4xf32> to #hal.device.promise<@a>
			`, i, i+1)
	}
	linter, err := lint.New(t.Context())
	require.NoError(t, err)
	report, err := linter.Lint(t.Context(), testkit.Parse(t, text+"return }"), lint.Options{})
	require.NoError(t, err)

	var groups []string
	for _, group := range traffic.ByCause(traffic.Moves(report)) {
		groups = append(groups, fmt.Sprintf("%s: %d in %d", group.Cause, group.Amount.Bytes, len(group.Members)))
	}
	assert.Equal(t, []string{
		"@k::@up_* feeds @k::@down2: 160 in 5",
		"@k::@down2 feeds @k::@up_*: 64 in 4",
		"@k::@down2 feeds nothing: 16 in 1",
	}, groups)
}

func TestGeneralKeepsDevicesAndShardings(t *testing.T) {
	assert.Equal(t, `%* is on gpu1, as [{"x":(1)2}], in @blk.*.q.`, traffic.General(`%12#1 is on gpu1, as [{"x":(1)2}], in @blk.12.q.`))
}

func TestAnAmountNeverWrapsRound(t *testing.T) {
	amount := traffic.Amount{Bytes: math.MaxInt64 - 1}
	amount.Add(traffic.Amount{Bytes: 5})
	assert.EqualValues(t, math.MaxInt64, amount.Bytes)
}
