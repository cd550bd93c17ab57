package sharding_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/sharding"
	"github.com/affinity/affinity/rules/testkit"
)

var (
	annotator = sync.OnceValues(func() (*sharding.Annotator, error) { return sharding.NewAnnotator(context.Background()) })
	analyzer  = sync.OnceValues(func() (*sharding.Analyzer, error) { return sharding.New(context.Background()) })
)

func annotate(t *testing.T, module *ir.Module) error {
	t.Helper()
	a, err := annotator()
	require.NoError(t, err)
	require.Empty(t, a.Set().Program().Warnings())
	_, err = a.Annotate(t.Context(), module, rules.Options{})
	return err
}

func analyze(t *testing.T, text string, options sharding.Options) *sharding.Result {
	t.Helper()
	a, err := analyzer()
	require.NoError(t, err)
	require.Empty(t, a.Set().Program().Warnings())
	result, err := a.Analyze(t.Context(), testkit.Parse(t, text), options)
	require.NoError(t, err)
	return result
}

// checkWants annotates a module, and compares each op that has a `want` with it.
func checkWants(t *testing.T, module *ir.Module) {
	t.Helper()
	require.True(t, sharding.IsSharded(module))
	require.NoError(t, annotate(t, module))
	checked := 0
	for op := range module.Walk() {
		if want := op.Attr("want"); want != nil {
			got := ""
			if attr := op.Attr("sdy.sharding"); attr != nil {
				text := attr.Param("shardings").Elements()[0].Body()
				got = strings.ReplaceAll(text[strings.Index(text, "[{"):len(text)-1], `"`, "")
			}
			assert.Equal(t, want.Str(), got, op.Results()[0].Name())
			checked++
		}
	}
	assert.Positive(t, checked)
}

func TestPropagationGivesShardysAnswers(t *testing.T) {
	text, err := os.ReadFile("testdata/propagation.mlir")
	require.NoError(t, err)
	for i, part := range strings.Split(string(text), asm.Separator) {
		t.Run(fmt.Sprint(i), func(t *testing.T) { checkWants(t, testkit.Parse(t, part)) })
	}
}

func TestOlderShardingStrings(t *testing.T) {
	checkWants(t, testkit.Parse(t, `
		func.func @main(%a: tensor<8x8xf32> {mhlo.sharding = "{devices=[2,1,4]<=[8] last_tile_dim_replicate}"},
		                %b: tensor<8x8xf32> {mhlo.sharding = "{devices=[1,4,2]<=[2,4]T(1,0) last_tile_dim_replicate}"},
		                %c: tensor<8x8xf32> {mhlo.sharding = "{replicated}"}) {
		  %p = stablehlo.dot %a, %b {want = "[{_axis_0}, {_axis_1}]"} : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>
		  %n = stablehlo.negate %c {want = "[{_axis_1}, {_axis_0}]"} : tensor<8x8xf32>
		  %listed = stablehlo.custom_call @Sharding(%n) {mhlo.sharding = "{devices=[4,2]0,4,1,5,2,6,3,7}"} : (tensor<8x8xf32>) -> tensor<8x8xf32>
		  %open = stablehlo.custom_call @Sharding(%p) {want = "[{_axis_0}, {_axis_1}]", backend_config = "unspecified_dims=[1]",
		    mhlo.sharding = "{devices=[2,1,4]<=[8] last_tile_dim_replicate}"} : (tensor<8x8xf32>) -> tensor<8x8xf32>
		  return
		}`))
}

func TestAnUnreducedResultStaysSo(t *testing.T) {
	checkWants(t, testkit.Parse(t, `sdy.mesh @m = <["x"=2, "y"=2]>
		func.func @main(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {"y"}]>}, %b: tensor<8x8xf32>) {
		  %p = stablehlo.dot %a, %b {want = "[{x}, {}], unreduced={y}", sdy.sharding = #sdy.sharding_per_value<[<@m, [{?}, {?}], unreduced={"y"}>]>}
		    : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>
		  return
		}`))
}

func TestOnlyACompilationShardsThroughCHLO(t *testing.T) {
	const text = `sdy.mesh @m = <["x"=2]>
		func.func @main(%a: tensor<8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) {
		  %e = chlo.erf %a {want = ""} : tensor<8xf32> -> tensor<8xf32>
		  return
		}`
	checkWants(t, testkit.Parse(t, text))
	tensors := analyze(t, text, sharding.Options{Tensors: true}).Tensors
	require.Len(t, tensors, 2)
	assert.Equal(t, [][]string{{"x"}}, tensors[1].Dimensions)
}

func TestAnOpIsAnEntryInASpec(t *testing.T) {
	dialects, err := dialect.Builtin().Load("my.spec", `affinity-spec 1
dialect my

op flip
  operand input
  attribute order
  result output
  trait TransposeFactors(order)
`)
	require.NoError(t, err)
	module, err := asm.Parse(t.Context(), "test.mlir", `
		sdy.mesh @m = <["x"=2]>
		func.func @main(%a: tensor<8x4xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}) {
		  %f = "my.flip"(%a) {order = array<i64: 1, 0>, want = "[{}, {x}]"} : (tensor<8x4xf32>) -> tensor<4x8xf32>
		  return
		}`, asm.ParseOptions{Dialects: dialects})
	require.NoError(t, err)
	checkWants(t, module)
}

func TestAnnotationsThatMakeNoSenseAreErrors(t *testing.T) {
	for attribute, message := range map[string]string{
		`sdy.sharding = #sdy.sharding<@other, [{"x"}, {}]>`: "no mesh is named @other",
		`sdy.sharding = #sdy.sharding<@m, [{"y"}, {}]>`:     "has no axis",
		`sdy.sharding = #sdy.sharding<@m, [{"x"}]>`:         "a sharding of rank 1",
		`sdy.sharding = #sdy.sharding<@m, [{"x"}, {"x"}]>`:  "names an axis twice",
		`mhlo.sharding = "{devices=[2,2]3,0,1,2}"`:          "cannot read the sharding",
		`mhlo.sharding = "{devices=[2,2]<=[99999999999]}"`:  "cannot read the sharding",
	} {
		module := testkit.Parse(t, `sdy.mesh @m = <["x"=2]>
			func.func @main(%a: tensor<8x8xf32> {`+attribute+`}) { return }`)
		assert.ErrorContains(t, annotate(t, module), message, attribute)
	}
	recursive := testkit.Parse(t, `sdy.mesh @m = <["x"=2]>
		func.func @main() { call @main() : () -> ()
		return }`)
	assert.ErrorContains(t, annotate(t, recursive), "recursive")
}

func collectives(result *sharding.Result) (all []string) {
	for _, c := range result.Collectives {
		times := "?"
		if c.Times != nil {
			times = fmt.Sprint(*c.Times)
		}
		all = append(all, fmt.Sprintf("%d: %s %v %d x%s", c.Line, c.Kind, c.Axes, c.Bytes, times))
	}
	return all
}

const twoProducts = `sdy.mesh @m = <["x"=2, "y"=4]>
	func.func @main(%a: tensor<8x16xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}, %up: tensor<16x32xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {"y"}]>}, %down: tensor<32x16xf32>) -> tensor<8x16xf32> {
	  %h = stablehlo.dot %a, %up : (tensor<8x16xf32>, tensor<16x32xf32>) -> tensor<8x32xf32>
	  %g = stablehlo.tanh %h : tensor<8x32xf32>
	  %o = stablehlo.dot %g, %down : (tensor<8x32xf32>, tensor<32x16xf32>) -> tensor<8x16xf32>
	  return %o : tensor<8x16xf32>
	}`

func TestCollectivesOfProducts(t *testing.T) {
	result := analyze(t, twoProducts, sharding.Options{Costs: true})
	assert.Equal(t, []string{"3: all-gather [x] 512 x1", "5: all-reduce [y] 256 x1"}, collectives(result))
}

func TestCollectivesOfReshards(t *testing.T) {
	result := analyze(t, `sdy.mesh @m = <["x"=2, "y"=2]>
		func.func @main(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}) {
		  %moved = sdy.reshard %a <@m, [{}, {"x"}]> : tensor<8x8xf32>
		  %swapped = sdy.reshard %a <@m, [{"y"}, {}]> : tensor<8x8xf32>
		  %sliced = sdy.reshard %a <@m, [{"x", "y"}, {}]> : tensor<8x8xf32>
		  %unknown = stablehlo.custom_call @kernel(%a) : (tensor<8x8xf32>) -> tensor<8x8xf32>
		  %again = sdy.reshard %a <@m, [{}, {}]> : tensor<8x8xf32>
		  return
		}`, sharding.Options{Costs: true})
	assert.Equal(t, []string{"3: all-to-all [x] 128 x1", "4: collective-permute [x] 128 x1", "6: all-gather [x] 256 x1"}, collectives(result))
}

func TestCollectivesAlongASplitDimension(t *testing.T) {
	for name, c := range map[string]struct {
		ops  string
		want []string
	}{
		"a roll passes one row on": {
			`%end = stablehlo.slice %a [0:8, 15:16] : (tensor<8x16xf32>) -> tensor<8x1xf32>
			%start = stablehlo.slice %a [0:8, 0:15] : (tensor<8x16xf32>) -> tensor<8x15xf32>
			%r = stablehlo.concatenate %end, %start, dim = 1 : (tensor<8x1xf32>, tensor<8x15xf32>) -> tensor<8x16xf32>`,
			[]string{"5: collective-permute [y] 16 x1"},
		},
		"a concatenation moves the axis aside": {
			`%r = stablehlo.concatenate %a, %a, dim = 1 : (tensor<8x16xf32>, tensor<8x16xf32>) -> tensor<8x32xf32>`,
			[]string{"3: all-to-all [y] 64 x1", "3: all-to-all [y] 128 x1"},
		},
		"a cumulative sum needs the whole dimension": {
			`%zero = stablehlo.constant dense<0.0> : tensor<f32>
			%r = "stablehlo.reduce_window"(%a, %zero) <{padding = dense<[[0, 0], [15, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 1, 16>}> ({
			^bb0(%l: tensor<f32>, %h: tensor<f32>):
			  stablehlo.return %l : tensor<f32>
			}) : (tensor<8x16xf32>, tensor<f32>) -> tensor<8x16xf32>`,
			[]string{"4: all-gather [y] 256 x1"},
		},
		"a joint reduction gathers its partial results": {
			`%zero = stablehlo.constant dense<0.0> : tensor<f32>
			%r:2 = "stablehlo.reduce"(%a, %a, %zero, %zero) <{dimensions = array<i64: 1>}> ({
			^bb0(%p: tensor<f32>, %q: tensor<f32>, %s: tensor<f32>, %t: tensor<f32>):
			  stablehlo.return %p, %t : tensor<f32>, tensor<f32>
			}) : (tensor<8x16xf32>, tensor<8x16xf32>, tensor<f32>, tensor<f32>) -> (tensor<8xf32>, tensor<8xf32>)`,
			[]string{"4: all-gather [y] 64 x1", "4: all-gather [y] 64 x1"},
		},
		"top_k is computed whole": {
			`%values, %indices = chlo.top_k(%a, k = 2) : tensor<8x16xf32> -> (tensor<8x2xf32>, tensor<8x2xi32>)`,
			[]string{"3: all-gather [y] 256 x1", "3: all-gather [x] 512 x1"},
		},
	} {
		result := analyze(t, `sdy.mesh @m = <["x"=2, "y"=4]>
			func.func @main(%a: tensor<8x16xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {"y"}]>}) {
			`+c.ops+`
			return }`, sharding.Options{Costs: true})
		assert.ElementsMatch(t, c.want, collectives(result), name)
	}
}

func TestWrittenCollectivesInLoops(t *testing.T) {
	result := analyze(t, `sdy.mesh @m = <["x"=2, "y"=2]>
		func.func private @shift(%a: tensor<8xf32>) -> tensor<8xf32> {
		  %r = sdy.manual_computation(%a) in_shardings=[<@m, [{"x"}]>] out_shardings=[<@m, [{"x"}]>] manual_axes={"x", "y"} (%tile: tensor<4xf32>) {
		    %p = "stablehlo.collective_permute"(%tile) {source_target_pairs = dense<[[0, 2], [2, 0], [1, 3], [3, 1]]> : tensor<4x2xi64>} : (tensor<4xf32>) -> tensor<4xf32>
		    sdy.return %p : tensor<4xf32>
		  } : (tensor<8xf32>) -> tensor<8xf32>
		  return %r : tensor<8xf32>
		}
		func.func @main(%a: tensor<8xf32>, %n: tensor<i32>) {
		  %two = stablehlo.constant dense<2> : tensor<i32>
		  %nine = stablehlo.constant dense<9> : tensor<i32>
		  %known:2 = stablehlo.while(%i = %two, %t = %a) : tensor<i32>, tensor<8xf32> cond {
		    %go = stablehlo.compare LT, %i, %nine : (tensor<i32>, tensor<i32>) -> tensor<i1>
		    stablehlo.return %go : tensor<i1>
		  } do {
		    %j = stablehlo.add %i, %two : tensor<i32>
		    %u = func.call @shift(%t) : (tensor<8xf32>) -> tensor<8xf32>
		    stablehlo.return %j, %u : tensor<i32>, tensor<8xf32>
		  }
		  %unknown:2 = stablehlo.while(%i = %two, %t = %a) : tensor<i32>, tensor<8xf32> cond {
		    %go = stablehlo.compare LT, %i, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
		    stablehlo.return %go : tensor<i1>
		  } do {
		    %j = stablehlo.add %i, %two : tensor<i32>
		    %u = func.call @shift(%t) : (tensor<8xf32>) -> tensor<8xf32>
		    stablehlo.return %j, %u : tensor<i32>, tensor<8xf32>
		  }
		  return
		}`, sharding.Options{Costs: true})
	assert.Equal(t, []string{"4: collective-permute [x] 16 x4", "4: collective-permute [x] 16 x?"}, collectives(result))
}

func TestMemoryCountsShardsAndGatheredCopies(t *testing.T) {
	usages := analyze(t, twoProducts, sharding.Options{Costs: true}).Memory
	require.Len(t, usages, 1)
	const arguments, gathered, hidden = 256 + 256 + 512, 512, 128
	assert.Equal(t, "each of 8", usages[0].Device)
	assert.EqualValues(t, arguments+gathered+hidden, usages[0].PeakBytes)
	assert.Equal(t, 3, usages[0].Line)
	var along []int64
	for _, point := range usages[0].Timeline {
		along = append(along, point.Bytes)
	}
	assert.Equal(t, []int64{arguments + gathered + hidden, arguments + 2*hidden, arguments + hidden + 256, arguments + 256}, along)
}

func TestACollectiveLeadsBackToItsAnnotation(t *testing.T) {
	result := analyze(t, twoProducts, sharding.Options{Causes: true})
	because := result.WhyCollective(result.Collectives[1])
	require.Len(t, because, 3)
	assert.Equal(t, "%down", because[0].Tensor.Name)
	require.Len(t, because[0].Chains, 1)
	var steps []string
	for _, step := range because[0].Chains[0].Steps {
		steps = append(steps, fmt.Sprint(step.Line, " ", step.Kind, " ", step.Name))
	}
	assert.Equal(t, []string{"2 stated %up", "3 forward %h", "4 forward %g", "5 across %down"}, steps)
}
