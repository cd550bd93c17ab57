package placement_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/testkit"
)

var compiled = sync.OnceValues(func() (*placement.Analyzer, error) { return placement.New(context.Background()) })

// expand writes out the short forms of the fixtures: T and V for types, and <@a> for a promise.
func expand(text string) string {
	text = regexp.MustCompile(`\bT\b`).ReplaceAllString(text, "tensor<4xf32>")
	text = regexp.MustCompile(`\bV\b`).ReplaceAllString(text, "!torch.vtensor<[4],f32>")
	return strings.ReplaceAll(text, " <@", " #hal.device.promise<@")
}

func analyze(t *testing.T, text string, options placement.Options) *placement.Result {
	t.Helper()
	analysis, err := compiled()
	require.NoError(t, err)
	require.Empty(t, analysis.Set().Program().Warnings())
	result, err := analysis.Analyze(t.Context(), testkit.Parse(t, expand(text)), options)
	require.NoError(t, err)
	return result
}

// places spells where each tensor is, by name, with "|" between its copies.
func places(result *placement.Result) map[string]string {
	found := map[string]string{}
	for id := range result.Values() {
		var copies []string
		for _, p := range result.Copies(id) {
			copies = append(copies, spell(p))
		}
		entity, _ := result.Index.Describe(extract.ValueKind, id)
		found[entity.Name] = strings.Join(copies, "|")
	}
	return found
}

func spell(p placement.Placement) string {
	if p.State == placement.Placed {
		return strings.Join(p.Devices, ",")
	}
	return strings.Join(append([]string{string(p.State)}, p.Devices...), " ")
}

const weights = `
util.global private @wa {stream.affinity = <@a>} : T
util.global private @wb {stream.affinity = <@b>} : T
`

// inMain puts code after loads of %a and %b, which are on those devices.
func inMain(code string) string {
	return weights + "func.func @main(%c: i1) {\n%a = util.global.load @wa : T\n%b = util.global.load @wb : T\n" + code + "\nreturn\n}\n"
}

func TestModels(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want map[string]string
	}{
		"torch ops and lists follow their operands": {inMain(`
			%v = torch_c.from_builtin_tensor %a : T -> V
			%list = torch.prim.ListConstruct %v, %v : (V, V) -> !torch.list<vtensor>
			%n = torch.constant.int 0
			%sizes = torch.prim.ListConstruct %n : (!torch.int) -> !torch.list<int>
			%cat = torch.aten.cat %list, %n : !torch.list<vtensor>, !torch.int -> V`),
			map[string]string{"%list": "a", "%cat": "a", "%sizes": ""}},
		"an op with operands on two devices is on both": {inMain(`%sum = stablehlo.add %a, %b : T`),
			map[string]string{"%sum": "a,b"}},
		"an unplaced weight goes through views to its user": {"util.global private @w : T" + inMain(`
			%w = util.global.load @w : T
			%wv = torch_c.from_builtin_tensor %w : T -> V
			%bv = torch_c.from_builtin_tensor %b : T -> V
			%y = torch.aten.mm %wv, %bv : V, V -> V`),
			map[string]string{"@w": "b", "%y": "b"}},
		"a shared empty or filled tensor draws nothing to the other device": {inMain(`
			%zero = arith.constant 0.0 : f32
			%empty = tensor.empty() : T
			%filled = linalg.fill ins(%zero : f32) outs(%empty : T) -> T
			%x = linalg.add ins(%a, %a : T, T) outs(%filled : T) -> T
			%y = linalg.add ins(%b, %b : T, T) outs(%filled : T) -> T`),
			map[string]string{"%x": "a", "%y": "b", "%filled": "a,b"}},
		"a kernel takes the tensors that its body reads": {inMain(`
			%x = tensor.generate { ^bb0(%i: index):
			  %e = tensor.extract %b[%i] : T
			  tensor.yield %e : f32
			} : T`),
			map[string]string{"%x": "b"}},
		"the tensors of a reducer are a part of its op": {inMain(`
			%x = "stablehlo.reduce"(%a) ({ ^bb0(%l: tensor<f32>, %r: tensor<f32>):
			  %s = "stablehlo.add"(%l, %r) : (tensor<f32>, tensor<f32>) -> tensor<f32>
			  "stablehlo.return"(%s) : (tensor<f32>) -> ()
			}) : (T) -> T`),
			map[string]string{"%x": "a", "%l": "", "%s": ""}},
		"a model's loop keeps its values apart": {inMain(`
			%x, %y = "stablehlo.while"(%a, %b) ({ ^bb0(%p: T, %q: T):
			  %go = "stablehlo.compare"(%p, %p) : (T, T) -> tensor<i1>
			  "stablehlo.return"(%go) : (tensor<i1>) -> ()
			}, { ^bb0(%r: T, %s: T):
			  "stablehlo.return"(%r, %s) : (T, T) -> ()
			}) : (T, T) -> (T, T)`),
			map[string]string{"%x": "a", "%y": "b", "%q": "b", "%go": "a"}},
		"a model's conditional gives what its branches do": {inMain(`
			%x = "stablehlo.if"(%c) ({ "stablehlo.return"(%a) : (T) -> () }, { "stablehlo.return"(%b) : (T) -> () }) : (i1) -> T`),
			map[string]string{"%x": "a,b"}},
		"a barrier keeps its operands apart": {inMain(`%x, %y = "stablehlo.optimization_barrier"(%a, %b) : (T, T) -> (T, T)`),
			map[string]string{"%x": "a", "%y": "b"}},
		"an operand that only lends its shape is no use": {inMain(`
			%av = torch_c.from_builtin_tensor %a : T -> V
			%bv = torch_c.from_builtin_tensor %b : T -> V
			%x = torch.aten.expand_as %av, %bv : V, V -> V`),
			map[string]string{"%x": "a"}},
		"signatures pin arguments and results": {`
			func.func @f(%own: T {iree.abi.affinity = <@a>}, %other: T {iree.abi.affinity = <@b>}) -> (T {iree.abi.affinity = <@c>}) {
			  %x = math.exp %own : T
			  %y = math.exp %other : T
			  %z = arith.constant dense<1.0> : T
			  return %z : T
			}`,
			map[string]string{"%x": "a", "%y": "b", "%z": "c"}},
		"an external function's signature pins its results": {
			"func.func private @ext() -> (T {iree.abi.affinity = <@b>})" + inMain(`%x = call @ext() : () -> T`),
			map[string]string{"%x": "b"}},
		"a model's argument is imported where it is wanted": {weights + `
			func.func @f(%x: T) -> T {
			  %b = util.global.load @wb : T
			  %y = arith.addf %x, %b : T
			  return %y : T
			}`,
			map[string]string{"%x": "b", "%y": "b"}},
		"queues and promises are their device, and a choice is its members": {inMain(`
			%q = flow.tensor.transfer %b : T to #hal.device.affinity<@a, [1]>
			%same = arith.addf %a, %q : T
			%either = flow.tensor.transfer %a : T to #hal.device.optimal<[#hal.device.promise<@a>, #hal.device.affinity<@c>]>`),
			map[string]string{"%same": "a", "%either": "a,c"}},
	} {
		t.Run(name, func(t *testing.T) {
			found := places(analyze(t, test.text, placement.Options{}))
			for value, want := range test.want {
				assert.Equal(t, want, found[value], value)
			}
		})
	}
}

const helpers = `
func.func private @inner(%i: T) -> T { return %i : T }
func.func private @outer(%o: T) -> T {
  %through = call @inner(%o) : (T) -> T
  return %through : T
}
`

func TestEachChainOfCallsIsFollowedSeparately(t *testing.T) {
	result := analyze(t, helpers+inMain(`
		%x = call @outer(%a) : (T) -> T
		%y = call @outer(%b) : (T) -> T
		%z = call @inner(%b) : (T) -> T
		%apart = flow.tensor.constant dense<1.0> : T`), placement.Options{})
	found := places(result)
	assert.Equal(t, []string{"a", "b", "b", "a|b|b"}, []string{found["%x"], found["%y"], found["%z"], found["%i"]})

	var depths []int
	for tensor, p := range result.Copies(0) {
		depths = append(depths, len(result.Calls(result.Definition(tensor))))
		assert.True(t, p.Predicted)
	}
	assert.Equal(t, []int{2, 2, 1}, depths)
	for id := range result.Values() {
		if entity, _ := result.Index.Describe(extract.ValueKind, id); entity.Name == "%apart" {
			assert.False(t, result.Of(placement.Tensor{Value: id}).Predicted)
		}
	}
}

func TestCallersOutsideTheModuleHaveTheirOwnCopy(t *testing.T) {
	found := places(analyze(t, "func.func @both(%i: T) -> T attributes {iree.abi.stub} { return %i : T }"+inMain(`%x = call @both(%a) : (T) -> T`), placement.Options{}))
	assert.Equal(t, "unknown|a", found["%i"])
	assert.Equal(t, "a", found["%x"])
}

func TestRecursionMergesCallsAndSaysSo(t *testing.T) {
	result := analyze(t, `func.func private @again(%i: T) -> T {
		  %r = call @again(%i) : (T) -> T
		  return %i : T
		}`+inMain("%x = call @again(%a) : (T) -> T\n%y = call @again(%b) : (T) -> T"), placement.Options{})
	assert.Equal(t, "a,b", places(result)["%x"])
	require.Len(t, result.Diagnostics(), 1)
	assert.Contains(t, result.Diagnostics()[0].Message, "are merged, since a recursion leads to it")
}

func TestCallsThatDoubleStopAtTheBound(t *testing.T) {
	const depth = 70
	var text strings.Builder
	for i := range depth {
		fmt.Fprintf(&text, "func.func private @f%d(%%i%d: T) {\n", i, i)
		text.WriteString(strings.Repeat(fmt.Sprintf("call @f%d(%%i%d) : (T) -> ()\n", i+1, i), 2))
		// Operations that cost little to solve use up the budget.
		text.WriteString(strings.Repeat("\"test.op\"() : () -> ()\n", 200) + "return }\n")
	}
	fmt.Fprintf(&text, "func.func private @f%d(%%last: T) { return }", depth)
	found := places(analyze(t, text.String()+inMain("call @f0(%a) : (T) -> ()\ncall @f0(%b) : (T) -> ()"), placement.Options{}))
	assert.Equal(t, "a|b", found["%i0"])
	assert.Len(t, strings.Split(found["%i7"], "|"), 256)
	assert.Equal(t, "a,b", found["%i8"])
	assert.Equal(t, "a,b", found["%last"])
}

func TestTheDefaultDeviceIsIREEs(t *testing.T) {
	const target = `#hal.device.alias<"hip"> : !hal.device`
	for _, test := range []struct {
		attributes, globals string
		flags               []string
		chosen, want        string
	}{
		{want: "nowhere"},
		{flags: []string{"hip[1]", "hip[0]"}, want: "default __device_0"},
		{flags: []string{"hip[0]", "hip[1]"}, chosen: "1", want: "default __device_1"},
		{flags: []string{"gpu=hip", "cpu=local"}, want: "default cpu"},
		{flags: []string{"gpu=hip"}, attributes: "hal.device.targets = {npu = " + target + "}", want: "default npu"},
		{attributes: "hal.device.targets = [" + target + "]", want: "default __device_0"},
		{flags: []string{"gpu=hip", "cpu=local"}, attributes: `hal.device.default = "gpu"`, chosen: "cpu", want: "default gpu"},
		{flags: []string{"gpu=hip"}, globals: "util.global private @own : !hal.device", want: "nowhere"},
		{attributes: "stream.affinity.default = #hal.device.affinity<@own>", want: "default own"},
	} {
		targets, err := placement.ParseTargets(test.flags, test.chosen)
		require.NoError(t, err)
		text := fmt.Sprintf("module attributes {%s} {\n%s\nutil.global private @w : T }", test.attributes, test.globals)
		assert.Equal(t, test.want, places(analyze(t, text, placement.Options{Targets: targets}))["@w"], "%+v", test)
	}
}

func TestParseTargets(t *testing.T) {
	targets, err := placement.ParseTargets([]string{`#hal.device.target<"local", {a = 1}>`, "hip[0],local"}, "")
	require.NoError(t, err)
	assert.Equal(t, []string{"__device_0", "__device_1"}, targets.Names)

	_, err = placement.ParseTargets([]string{"gpu=hip", "local"}, "")
	require.ErrorContains(t, err, "name all of them, or none")
	_, err = placement.ParseTargets([]string{"gpu="}, "")
	require.ErrorContains(t, err, "has no target")
}

func TestAnUndeclaredDeviceGetsAWarning(t *testing.T) {
	targets, err := placement.ParseTargets([]string{"a=hip", "c=hip"}, "7")
	require.NoError(t, err)
	var messages []string
	for _, d := range analyze(t, weights, placement.Options{Targets: targets}).Diagnostics() {
		messages = append(messages, d.Message)
	}
	assert.ElementsMatch(t, []string{
		"nothing declares the device @__device_7; declare it, or name a declared one",
		"nothing declares the device @b; declare it, or name a declared one",
	}, messages)
}
