package memory_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/memory"
	"github.com/affinity/affinity/rules/testkit"
)

func peaks(t *testing.T, text string) (all []string) {
	t.Helper()
	result := testkit.Run(t, rules.Shipped("memory/memory.dl"), text, library.Wanted(nil, memory.OfPlacement.Relations()...)...)
	for _, usage := range memory.OfPlacement.Read(result) {
		require.NotEmpty(t, usage.Largest)
		all = append(all, fmt.Sprintf("%s: %d at %d, most in %s, %d dynamic", usage.Device, usage.PeakBytes, usage.Line, usage.Largest[0].Name, usage.Dynamic))
	}
	return all
}

func TestGlobalsStayAndTemporariesDie(t *testing.T) {
	assert.Equal(t, []string{"a: 1200 at 5, most in @w, 0 dynamic", "b: 200 at 8, most in %moved, 1 dynamic"}, peaks(t,
		`util.global private @w {stream.affinity = #hal.device.promise<@a>} : tensor<1000xi8>
		util.func public @main(%n: index) -> tensor<100xi8> {
		  %w = util.global.load @w : tensor<1000xi8>
		  %x = flow.dispatch @e::@f(%w) : (tensor<1000xi8>) -> tensor<100xi8>
		  %y = flow.dispatch @e::@f(%x) : (tensor<100xi8>) -> tensor<100xi8>
		  %z = flow.dispatch @e::@f(%y) : (tensor<100xi8>) -> %y
		  %moved = flow.tensor.transfer %z : tensor<100xi8> to #hal.device.promise<@b>
		  %r = flow.dispatch @e::@f(%moved) : (tensor<100xi8>) -> tensor<100xi8>
		  %some = flow.dispatch @e::@f(%r) : (tensor<100xi8>) -> tensor<?xi8>{%n}
		  util.return %r : tensor<100xi8>
		}`))
}

func TestCallsShareStorageAndLoopsKeepWhatTheyUse(t *testing.T) {
	assert.Equal(t, []string{"a: 1110 at 2, most in %large, 0 dynamic"}, peaks(t,
		`util.func private @work(%t: tensor<10xi8>) {
		  %large = flow.dispatch @e::@f(%t) : (tensor<10xi8>) -> tensor<1000xi8>
		  util.return
		}
		util.func public @main(%n: index) attributes {stream.affinity = #hal.device.promise<@a>} {
		  %kept = flow.tensor.empty : tensor<100xi8>
		  scf.for %i = %n to %n step %n {
		    %small = flow.dispatch @e::@f(%kept) : (tensor<100xi8>) -> tensor<10xi8>
		    util.call @work(%small) : (tensor<10xi8>) -> ()
		  }
		  util.return
		}`))
}

func TestAnArgumentThatStoresAResultIsNotCountedTwice(t *testing.T) {
	assert.Equal(t, []string{"a: 1010 at 3, most in %storage, 0 dynamic"}, peaks(t,
		`util.func public @main(%x: tensor<10xi8>, %storage: tensor<1000xi8> {iree.abi.output = 0 : index}) -> tensor<1000xi8>
		    attributes {iree.abi.affinity = #hal.device.promise<@a>} {
		  %r = flow.dispatch @e::@f(%x) : (tensor<10xi8>) -> tensor<1000xi8>
		  util.return %r : tensor<1000xi8>
		}`))
}
