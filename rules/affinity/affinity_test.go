package affinity_test

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/affinity"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

var shorthand = strings.NewReplacer(
	"!t", "tensor<4xf32>", "$a", "#hal.device.promise<@dev_a>", "$b", "#hal.device.promise<@dev_b>", "$c", "#hal.device.promise<@dev_c>")

var deviceName = regexp.MustCompile(`#hal\.device\.promise<@(\w+)>`)

// place gives each tensor's devices, by its name.
func place(t *testing.T, text string) map[string]string {
	t.Helper()
	analysis, err := affinity.New(t.Context())
	require.NoError(t, err)
	result, err := analysis.Analyze(t.Context(), testkit.Parse(t, shorthand.Replace(text)), rules.Options{})
	require.NoError(t, err)
	placed := map[string]string{}
	for id, placement := range result.All() {
		entity, _ := result.Index.Describe(extract.ValueKind, id)
		placed[entity.Name] = deviceName.ReplaceAllString(fmt.Sprint(placement.Devices), "$1")
		if placement.Unknown {
			placed[entity.Name] = "unknown"
		}
	}
	return placed
}

// IREE's bug 24787: the condition forwards only the second of two carried tensors.
const whileLoop = `
util.func private @f(%go: i1) -> !t {
  %first = flow.tensor.constant {stream.affinity = $a} dense<1.0> : !t
  %second = flow.tensor.constant {stream.affinity = $c} dense<2.0> : !t
  %result = scf.while (%x = %first, %y = %second) : (!t, !t) -> !t {
    scf.condition(%go) %y : !t
  } do {
  ^bb0(%z: !t):
    scf.yield %first, %z : !t, !t
  }
  util.return %result : !t
}`

func TestAWhileLoopsResultComesFromItsCondition(t *testing.T) {
	assert.Equal(t, "[dev_c]", place(t, whileLoop)["%result"])
}

func TestWithoutTheParentFilterTheYieldLeaksIntoTheResult(t *testing.T) {
	const path, filter = "controlflow/controlflow.dl", ", region_successor(parent, from, PARENT)."
	text, err := fs.ReadFile(os.DirFS(".."), path)
	require.NoError(t, err)
	require.Equal(t, 1, strings.Count(string(text), filter))
	faulty := fstest.MapFS{path: {Data: []byte(strings.Replace(string(text), filter, ".", 1))}}

	set, err := rules.Compile(t.Context(), []solver.Source{rules.Shipped("affinity/affinity.dl")}, solver.Options{IncludeFS: []fs.FS{faulty, os.DirFS("..")}})
	require.NoError(t, err)
	result, err := set.Run(t.Context(), testkit.Parse(t, shorthand.Replace(whileLoop)), rules.Options{})
	require.NoError(t, err)
	assert.Contains(t, testkit.Rows(result, "affinity"), shorthand.Replace("%result {$a, $c}"))
}

func TestAChainOfInPlaceUpdatesHasNoLimit(t *testing.T) {
	length := 100_000
	if testing.Short() {
		length = 2_000
	}
	var text strings.Builder
	text.WriteString("util.func private @f(%i: index) {\n%u = flow.tensor.constant dense<0.0> : !t\n")
	text.WriteString("%t0 = flow.tensor.transfer %u : !t to $b\n")
	for i := range length {
		fmt.Fprintf(&text, "%%t%d = flow.tensor.update %%u, %%t%d[%%i] : !t -> %%t%d as !t\n", i+1, i, i)
	}
	text.WriteString("util.return\n}")

	placed := place(t, text.String())
	require.Len(t, placed, length+2)
	for name, devices := range placed {
		require.Equal(t, "[dev_b]", devices, name)
	}
}

func TestPlacement(t *testing.T) {
	for name, test := range map[string]struct {
		module string
		want   map[string]string
	}{
		"a forall's shared output is tied": {`
			util.func private @f(%v: f32) {
			  %init = flow.tensor.constant {stream.affinity = $b} dense<0.0> : !t
			  %all = scf.forall (%i) in (4) shared_outs(%out = %init) -> !t {
			    %one = flow.tensor.splat %v : tensor<1xf32> attributes {stream.affinity = $a}
			    scf.forall.in_parallel { tensor.parallel_insert_slice %one into %out[%i] [1] [1] : tensor<1xf32> into !t }
			  }
			  util.return
			}`, map[string]string{"%out": "[dev_b]", "%all": "[dev_b]", "%one": "[dev_a]"}},
		"a constant goes to each of its consumers": {`
			util.func private @f() {
			  %k = flow.tensor.constant dense<0.0> : !t
			  %x = flow.tensor.transfer %k : !t to $a
			  %y = flow.tensor.transfer %k : !t to $b
			  util.return
			}`, map[string]string{"%k": "[dev_a dev_b]", "%x": "[dev_a]"}},
		"unknown is not nowhere": {`
			util.func public @f(%input: !t) {
			  %copy = flow.tensor.clone %input : !t
			  %moved = flow.tensor.transfer %copy : !t to $a
			  %alone = flow.tensor.constant dense<0.0> : !t
			  util.return
			}`, map[string]string{"%input": "unknown", "%copy": "unknown", "%moved": "[dev_a]", "%alone": "[]"}},
		"the default catches what nothing places": {`
			module attributes {stream.affinity.default = $c} {
			  util.func public @f(%input: !t) {
			    %alone = flow.tensor.constant dense<0.0> : !t
			    util.return
			  }
			}`, map[string]string{"%input": "unknown", "%alone": "[dev_c]"}},
		"a for loop's result comes from its body alone": {`
			util.func private @f(%n: index) {
			  %init = flow.tensor.constant {stream.affinity = $a} dense<0.0> : !t
			  %r = scf.for %i = %n to %n step %n iter_args(%x = %init) -> !t {
			    %moved = flow.tensor.transfer %x : !t to $b
			    scf.yield %moved : !t
			  }
			  util.return
			}`, map[string]string{"%x": "[dev_a dev_b]", "%r": "[dev_b]"}},
		"a global goes where its loads are wanted, else where its stores come from": {`
			util.global private mutable @read : !t
			util.global private mutable @written : !t
			util.func private @f() {
			  %k = flow.tensor.constant {stream.affinity = $a} dense<0.0> : !t
			  util.global.store %k, @read : !t
			  util.global.store %k, @written : !t
			  %loaded = util.global.load @read : !t
			  %moved = flow.tensor.transfer %loaded : !t to $b
			  util.return
			}`, map[string]string{"@read": "[dev_b]", "%loaded": "[dev_b]", "@written": "[dev_a]"}},
		"a global whose address is taken is unknown": {`
			util.global private mutable @g : !t
			util.func private @f() {
			  %address = util.global.address @g : !util.ptr<!t>
			  %loaded = util.global.load @g : !t
			  util.return
			}`, map[string]string{"%loaded": "unknown"}},
		"a pin follows every use, and holds its operand": {`
			util.func private @f(%view: !hal.buffer_view) {
			  %in = hal.tensor.import on($a) %view : !hal.buffer_view -> !t
			  %one = flow.dispatch @e::@k(%in) {stream.affinity = $b} : (!t) -> %in
			  %two = flow.dispatch @e::@k(%in) {stream.affinity = $b} : (!t) -> %in
			  %fresh = flow.dispatch @e::@k(%one, %two) {stream.affinity = $b} : (!t, !t) -> !t
			  %out = hal.tensor.export on($c) %fresh : !t -> !hal.buffer_view
			  util.return
			}`, map[string]string{"%one": "[dev_a]", "%two": "[dev_a]", "%fresh": "[dev_c]"}},
		"calls share their callee": {`
			util.func private @id(%x: !t) -> !t { util.return %x : !t }
			util.func private @f() {
			  %a = flow.tensor.constant {stream.affinity = $a} dense<0.0> : !t
			  %b = flow.tensor.constant {stream.affinity = $b} dense<0.0> : !t
			  %p = util.call @id(%a) : (!t) -> !t
			  %q = util.call @id(%b) : (!t) -> !t
			  util.return
			}`, map[string]string{"%p": "[dev_a dev_b]", "@id result 0": "[dev_a dev_b]"}},
		"an op runs where its ancestor says": {`
			util.func private @f() attributes {stream.affinity = $b} {
			  %k = flow.tensor.constant dense<0.0> : !t
			  %own = flow.tensor.constant {stream.affinity = $a} dense<0.0> : !t
			  util.return
			}`, map[string]string{"%k": "[dev_b]", "%own": "[dev_a]"}},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Subset(t, place(t, test.module), test.want)
		})
	}
}
