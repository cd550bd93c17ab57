package lint_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

func TestTransfersAreListedForEachCallInTheOrderOfTheSchedule(t *testing.T) {
	report := lintText(t, `util.func private @send(%t: tensor<4xf32>) -> tensor<4xf32> {
  %sent = flow.tensor.transfer %t : tensor<4xf32> to #hal.device.promise<@c>
  util.return %sent : tensor<4xf32>
}
util.func public @main(%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@a>},
                       %rows: tensor<?x3xf16> {iree.abi.affinity = #hal.device.promise<@b>}, %n: index) {
  %0 = util.call @send(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@b>
  %2 = util.call @send(%1) : (tensor<4xf32>) -> tensor<4xf32>
  scf.for %i = %n to %n step %n {
    %3 = flow.tensor.transfer %rows : tensor<?x3xf16>{%n} to #hal.device.promise<@a>
  }
  util.return
}`, lint.Options{Options: placement.Options{Causes: true}})

	schedule := report.Schedule()
	var listed []string
	for _, transfer := range report.Transfers {
		moment := schedule[transfer.Moment]
		assert.Equal(t, transfer.Op, moment.Op)
		assert.Equal(t, []string{string(transfer.To)}, moment.Devices)
		listed = append(listed, fmt.Sprintf("%s to %s: %d, dynamic %t, loop %t, depth %d",
			transfer.From, transfer.To, transfer.Bytes, transfer.Dynamic, transfer.InLoop, moment.Depth))
	}
	assert.Equal(t, []string{
		"a to c: 16, dynamic false, loop false, depth 1",
		"a to b: 16, dynamic false, loop false, depth 0",
		"b to c: 16, dynamic false, loop false, depth 1",
		"b to a: 6, dynamic true, loop true, depth 0",
	}, listed)
}

func TestTransfersAddUpToTheTraffic(t *testing.T) {
	routes := 0
	for _, path := range []string{"../../examples/pipeline.mlir", "../../examples/sharded_torch.mlir"} {
		report := lintFile(t, path, lint.Options{})
		for _, route := range report.Traffic {
			sum := lint.Route{From: route.From, To: route.To}
			for _, transfer := range report.Transfers {
				if transfer.From != route.From || transfer.To != route.To {
					continue
				}
				sum.Count += int(transfer.Times)
				if transfer.InLoop {
					sum.InLoops += int(transfer.Times)
				}
				if transfer.Dynamic {
					sum.Dynamic += int(transfer.Times)
				} else {
					sum.Bytes += transfer.Bytes * transfer.Times
				}
			}
			assert.Equal(t, route, sum, path)
			routes++
		}
	}
	assert.Positive(t, routes)
}
