package affinity_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/affinity"
	"github.com/affinity/affinity/rules/testkit"
)

func TestAStreamTransferRunsAtTheEndThatItsLifetimesChoose(t *testing.T) {
	const transfer = `
		%%%[1]s_in = stream.async.alloca on($c) : !stream.resource<%[2]s>{%%n}
		%%%[1]s = stream.async.transfer %[4]s %%%[1]s_in : !stream.resource<%[2]s>{%%n} %[5]s -> to($b) !stream.resource<%[3]s>{%%n}`
	text := "util.func private @f(%n: index) {" +
		fmt.Sprintf(transfer, "plain", "transient", "transient", "", "from($a)") +
		fmt.Sprintf(transfer, "external", "external", "transient", "", "from($a)") +
		fmt.Sprintf(transfer, "upload", "staging", "transient", "", "from($a)") +
		fmt.Sprintf(transfer, "staged", "staging", "staging", "", "from($a)") +
		fmt.Sprintf(transfer, "stated", "external", "transient", "on($a)", "from($c)") +
		fmt.Sprintf(transfer, "no_source", "transient", "transient", "", "") + `
		%drawn = stream.async.alloca : !stream.resource<*>{%n}
		%sent = stream.async.transfer %drawn : !stream.resource<*>{%n} from($a) -> to($b) !stream.resource<*>{%n}
		util.return }`
	assert.Subset(t, place(t, text), map[string]string{
		"%plain": "[dev_a]", "%external": "[dev_b]", "%upload": "[dev_b]", "%staged": "[dev_a]",
		"%stated": "[dev_a]", "%no_source": "[dev_c]", "%drawn": "[dev_a dev_b]",
	})
}

func TestWhatIREEDoesNotSee(t *testing.T) {
	assert.Subset(t, place(t, `
		util.global private @g {stream.affinity = $b} : !t
		util.func private @f() {
		  %x = flow.tensor.constant {stream.affinity = $a} dense<1.0> : !t
		  %string = flow.tensor.transfer %x : !t to "dev_b"
		  %attribute = flow.tensor.clone %x : !t attributes {stream.affinity = "dev_b"}
		  %structured = linalg.exp ins(%x : !t) outs(%x : !t) -> !t
		  %softmax = linalg.softmax dimension(0) ins(%x : !t) outs(%x : !t) -> !t
		  %address = util.global.address @g : !util.ptr<!t>
		  %indirect = util.global.load.indirect %address : !util.ptr<!t> -> !t
		  util.return
		}`), map[string]string{"%string": "[dev_a]", "%attribute": "[dev_a]", "%structured": "[dev_a]", "%softmax": "[]", "%indirect": "[]"})
}

func TestOnlyAGlobalOfTensorsShowsItsDevices(t *testing.T) {
	module := testkit.Parse(t, shorthand.Replace(`
		util.global private @tensor {stream.affinity = $a} : !t
		util.global private @resource {stream.affinity = $a} : !stream.resource<*>`))
	analysis, err := affinity.New(t.Context())
	require.NoError(t, err)
	_, err = analysis.Annotate(t.Context(), module, rules.Options{})
	require.NoError(t, err)
	var shown []string
	for op := range module.Walk() {
		if op.Attr("stream.affinities") != nil {
			shown = append(shown, op.Attr("sym_name").Str())
		}
	}
	assert.Equal(t, []string{"tensor"}, shown)
}
