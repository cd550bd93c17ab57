package compare_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/explorer/compare"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
)

var linter = sync.OnceValues(func() (*lint.Linter, error) { return lint.New(context.Background()) })

func lintText(text string) *lint.Report {
	ctx := context.Background()
	module, err := asm.Parse(ctx, "model.mlir", text, asm.ParseOptions{})
	if err != nil {
		log.Fatal(err)
	}
	l, err := linter()
	if err != nil {
		log.Fatal(err)
	}
	report, err := l.Lint(ctx, module, lint.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return report
}

func ExampleReports() {
	const model = `func.func @f(%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@a>}) {
	  %0 = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@b>
	  return
	}`
	before := lintText(model)
	after := lintText(strings.ReplaceAll(model, "4xf32", "8xf32"))

	change, err := compare.Reports(before, after)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(change.IsWorse(compare.Traffic), change.Worse[0].Text)
	// Output: true bytes moved grow from 16 to 32
}

func changeOf(t *testing.T, before, after string) *compare.Change {
	change, err := compare.Reports(lintText(before), lintText(after))
	require.NoError(t, err)
	return change
}

// layers numbers its values as an exporter does, and has a needless transfer in some layers.
func layers(count int, needless ...int) string {
	text := "func.func @f(%0: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@a>}) {\n"
	last := 0
	add := func(format string) {
		text += fmt.Sprintf("%%%d = "+format+"\n", last+1, last)
		last++
	}
	for layer := range count {
		add(fmt.Sprintf("flow.dispatch @k::@layer%d(%%%%%%d) : (tensor<4xf32>) -> tensor<4xf32>", layer))
		for _, chosen := range needless {
			if chosen == layer {
				add("flow.tensor.transfer %%%d : tensor<4xf32> to #hal.device.promise<@a>")
			}
		}
	}
	return text + "return\n}"
}

func TestTheNewOneOfManyAlikeFindingsIsTheOneAtTheEdit(t *testing.T) {
	change := changeOf(t, layers(6, 0, 2, 4, 5), layers(6, 0, 1, 2, 4, 5))
	require.Len(t, change.Added, 1)
	assert.Equal(t, 5, change.Added[0].Line)
	assert.Empty(t, change.Resolved)
	assert.True(t, change.IsWorse(compare.Findings))
	assert.False(t, change.IsWorse(compare.Traffic))

	change = changeOf(t, layers(6, 0, 2, 4, 5), layers(6, 0, 4, 5))
	require.Len(t, change.Resolved, 1)
	assert.Equal(t, 6, change.Resolved[0].Line)
	assert.Empty(t, change.Worse)
}

func TestTrafficThatCannotBeCountedInBytesStillCounts(t *testing.T) {
	model := func(typ, body string) string {
		return strings.ReplaceAll("func.func @f(%x: TYPE {iree.abi.affinity = #hal.device.promise<@a>}, %n: index) {\n"+body+"\nreturn }", "TYPE", typ)
	}
	const (
		static  = "%0 = flow.tensor.transfer %x : TYPE to #hal.device.promise<@b>"
		dynamic = "%0 = flow.tensor.transfer %x : TYPE{%n} to #hal.device.promise<@b>"
	)
	for name, versions := range map[string][2]string{
		"a dynamic transfer is added": {model("tensor<?xf32>", ""), model("tensor<?xf32>", dynamic)},
		"a dynamic transfer is wider": {model("tensor<?x4xf32>", dynamic), model("tensor<?x8xf32>", dynamic)},
		"a transfer enters a loop":    {model("tensor<4xf32>", static), model("tensor<4xf32>", "scf.for %i = %n to %n step %n {\n"+static+"\n}")},
	} {
		assert.True(t, changeOf(t, versions[0], versions[1]).IsWorse(compare.Traffic), name)
		assert.False(t, changeOf(t, versions[1], versions[0]).IsWorse(compare.Traffic), name)
	}
}

func TestAShardingThatNeedsOtherCollectives(t *testing.T) {
	text, err := os.ReadFile("../../examples/sharded_mlp.mlir")
	require.NoError(t, err)
	gathered := string(text)
	split := strings.Replace(gathered, `%1 <@mesh, [{"data"}, {}]>`, `%1 <@mesh, [{"data"}, {"model"}]>`, 1)

	change := changeOf(t, split, gathered)
	assert.True(t, change.IsWorse(compare.Traffic))
	assert.True(t, change.IsWorse(compare.Memory))
	assert.Equal(t, "all-gather {model}", change.Routes[0].Name)
	assert.Zero(t, change.Routes[0].Before)
	assert.NotEmpty(t, change.Routes[0].Lines)

	assert.Empty(t, changeOf(t, gathered, split).Worse)
	assert.Empty(t, changeOf(t, gathered, gathered).Routes)
}
