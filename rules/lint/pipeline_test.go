package lint_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

// expand writes out the short forms of the cases: T for a tensor, R for a resource and $a for a device.
func expand(text string) string {
	text = regexp.MustCompile(`\bT\b`).ReplaceAllString(text, "tensor<4xf32>")
	text = regexp.MustCompile(`\bR\b`).ReplaceAllString(text, "!stream.resource<transient>")
	return regexp.MustCompile(`\$(\w)`).ReplaceAllString(text, "#hal.device.promise<@$1>")
}

// inMain puts code after imports of %a and %b, which are on those devices.
func inMain(code string) string {
	return `
		util.func public @main(%view: !hal.buffer_view, %n: index, %c: i1, %f: f32, %i: i32) {
		%a = hal.tensor.import on($a) %view : !hal.buffer_view -> T
		%b = hal.tensor.import on($b) %view : !hal.buffer_view -> T
		` + code + "\nutil.return }"
}

// onBoth uses a tensor beside %a and beside %b.
func onBoth(tensor string) string {
	return fmt.Sprintf(`
		%%left = flow.dispatch @k::@k(%%a, %[1]s) : (T, T) -> T
		%%right = flow.dispatch @k::@k(%%b, %[1]s) : (T, T) -> T`, tensor)
}

func twoCalls(attributes, body string) string {
	return `util.func private @helper(%t: T, %c: i1) -> T attributes {` + attributes + "} {\n" + body + "\nutil.return %t : T }" + inMain(`
		%p = util.call @helper(%a, %c) : (T, i1) -> T
		%q = util.call @helper(%b, %c) : (T, i1) -> T`)
}

func withTopology(links, text string) string {
	return "module attributes {stream.topology = #hal.device.topology<links = [" + links + "]>} {" + text + "}"
}

// A pipelineCase is a module and all that is said of it.
type pipelineCase struct {
	text string
	// devices has "NAME=DEVICES" for some tensors. An unknown one has "?" and the operation that causes it.
	devices string
	// findings has the lint and the operation of each finding, and traffic each route.
	findings, traffic string
}

var pipelineCases = map[string]pipelineCase{
	"an entry point's device holds for its body and for what is inlined there": {text: `
		func.func private @h(%t: T) { %inner = arith.addf %t, %t : T
		  return }
		func.func @main(%x: T {iree.abi.affinity = $a}) attributes {iree.abi.affinity = $b} {
		  %moved = flow.tensor.transfer %x : T to $b
		  %y = arith.addf %x, %x : T
		  %k = arith.constant dense<1.0> : T
		  call @h(%k) : (T) -> ()
		  return }`,
		devices: "%x=a %y=b %inner=b", findings: "mixed-devices arith.addf", traffic: "a>b 16"},
	"an external function pins its arguments": {text: `
		func.func private @ext(T {iree.abi.affinity = $b})
		func.func @main(%x: T {iree.abi.affinity = $a}, %free: T) {
		  call @ext(%x) : (T) -> ()
		  call @ext(%free) : (T) -> ()
		  return }`,
		devices: "%x=a %free=b", findings: "mixed-devices func.call"},
	"an argument is imported even if the module has only flow's operations": {text: `
		func.func @main(%x: T, %out: T) {
		  %l = flow.tensor.transfer %x : T to $a
		  %r = flow.tensor.transfer %x : T to $b
		  %half = flow.dispatch @k::@k(%out, %l) : (T, T) -> %out
		  %whole = flow.dispatch @k::@k(%half, %r) : (T, T) -> %half
		  return }`,
		devices: "%l=a %out=a,b", findings: "shared-unplaced func.func, cloned-producer func.func"},
	"a dispatch region takes what its body reads": {text: inMain(`
		%one = flow.dispatch.region -> (T) { %s = arith.addf %b, %b : T
		  flow.return %s : T }
		%two = flow.dispatch.region -> (T) { %t = arith.addf %a, %b : T
		  flow.return %t : T }`),
		devices: "%one=b %two=a,b", findings: "mixed-devices flow.dispatch.region"},

	"an alloca is cloned": {text: inMain(`%t = flow.tensor.alloca : T` + onBoth("%t")),
		devices: "%t=a,b %left=a %right=b", findings: "cloned-producer flow.tensor.alloca"},
	"a reshape and a select are cloned with their sources": {text: inMain(`
		%s = flow.tensor.splat %f : T
		%r = flow.tensor.reshape %s : T -> T
		%t = arith.select %c, %r, %s : T` + onBoth("%t")),
		devices: "%s=a,b %t=a,b %left=a %right=b", findings: "cloned-producer flow.tensor.splat"},
	"a barrier is not cloned": {text: inMain(`
		%s = flow.tensor.splat %f : T
		%t = util.optimization_barrier %s : T` + onBoth("%t")),
		devices: "%t=a,b %left=a,b", findings: "shared-unplaced flow.tensor.splat"},
	"a stream constant is not cloned, and a splat is": {text: inMain(`
		%k = stream.async.constant : R{%n} = dense<1> : tensor<4xi32>
		%s = stream.async.splat %i : i32 -> R{%n}
		%x = stream.async.dispatch on($a) @k::@k(%k[%n to %n for %n], %s[%n to %n for %n]) : (R{%n}, R{%n}) -> R{%n}
		%y = stream.async.dispatch on($b) @k::@k(%k[%n to %n for %n], %s[%n to %n for %n]) : (R{%n}, R{%n}) -> R{%n}`),
		findings: "shared-unplaced stream.async.constant, cloned-producer stream.async.splat"},
	"a clone is made for users in an inlined function, and the original stays for one in a loop": {text: `
		util.func private @h(%t: T, %a: T, %b: T) {` + onBoth("%t") + "\nutil.return }" + inMain(`
		%s = flow.tensor.splat %f : T
		util.call @h(%s, %a, %b) : (T, T, T) -> ()
		scf.for %j = %n to %n step %n { %looped = flow.dispatch @k::@k(%b, %s) : (T, T) -> T }`),
		devices: "%left=a %right=b %looped=b", findings: "cloned-producer flow.tensor.splat"},
	"transfers of a clone move nothing": {text: inMain(`
		%k = arith.constant dense<1.0> : T
		%x = flow.tensor.transfer %k : T to $a
		%y = flow.tensor.transfer %k : T to $b`),
		findings: "cloned-producer arith.constant"},

	"a function that is never inlined serves both callers": {text: twoCalls("inlining_policy = #util.inline.never", ""),
		devices: "%p=a,b %q=a,b", findings: "mixed-devices util.call"},
	"a transfer in a function that is not inlined counts for each call": {text: twoCalls("inlining_policy = #util.inline.never", `
		%made = flow.tensor.constant {stream.affinity = $a} dense<1.0> : T
		%sent = flow.tensor.transfer %made : T to $b`),
		findings: "mixed-devices util.call", traffic: "a>b 32"},
	"a function with a device of its own is not inlined": {text: twoCalls("stream.affinity = $a", ""),
		devices: "%p=a,b", findings: "mixed-devices util.call"},
	"a recursive function is not inlined": {text: twoCalls("", "scf.if %c { %deeper = util.call @helper(%t, %c) : (T, i1) -> T }"),
		devices: "%p=a,b", findings: "mixed-devices util.call"},
	"what a recursive function calls is still inlined": {text: `
		util.func private @same(%s: T) -> T { util.return %s : T }
		util.func private @again(%t: T) { %u = util.call @same(%t) : (T) -> T
		  util.call @again(%u) : (T) -> ()
		  util.return }` + inMain(`
		util.call @again(%a) : (T) -> ()
		%y = util.call @same(%b) : (T) -> T`),
		devices: "%u=a %y=b"},
	"an access through a global's own address is direct": {text: "util.global private mutable @g {stream.affinity = $b} : T" + inMain(`
		%p = util.global.address @g : !util.ptr<T>
		%w = util.global.load.indirect %p : !util.ptr<T> -> T
		util.global.store.indirect %a, %p : T -> !util.ptr<T>`),
		devices: "%w=b", findings: "mixed-devices util.global.store.indirect"},
	"two weights that one operation joins": {text: "util.global private @g : T\nutil.global private @h : T" + inMain(`
		%g = util.global.load @g : T
		%h = util.global.load @h : T
		%x = flow.dispatch @k::@k(%a, %g) : (T, T) -> T
		%y = flow.dispatch @k::@k(%g, %h) : (T, T) -> T
		%z = flow.dispatch @k::@k(%b, %h) : (T, T) -> T`),
		devices: "@g=a,b", findings: "mixed-devices util.global"},

	"a stream transfer's result is on its target, through an execution region too": {text: inMain(`
		%words = util.sizeof i32
		%table = stream.tensor.sizeof tensor<16xi32> : index
		%size = arith.muli %words, %table : index
		%x = stream.async.splat on($a) %i : i32 -> R{%size}
		%y, %done = stream.async.execute on($a) with(%x as %in: R{%size}) -> R{%size} {
		  %sent = stream.async.transfer on($a) %in : R{%size} from($a) -> to($b) R{%size}
		  stream.yield %sent : R{%size}
		} => !stream.timepoint`),
		devices: "%sent=b %y=b", traffic: "a>b 256"},
	"a command copies between its operands, and dispatches where its parent runs": {text: inMain(`
		%size = arith.constant 24 : index
		%x = stream.resource.alloc on($a) : R{%n}
		%y = stream.resource.alloc on($b) : R{%n}
		%done = stream.cmd.execute on($a) with(%x as %from: R{%n}, %y as %to: R{%n}) {
		  stream.cmd.copy %from[%n], %to[%n], %size : R{%n} -> R{%n}
		  stream.cmd.dispatch @k::@k { ro %to[%n for %n] : R{%n} }
		} => !stream.timepoint`),
		findings: "mixed-devices stream.cmd.dispatch", traffic: "a>b 24"},
	"only a transfer to the same queues is needless": {text: inMain(`
		%first = flow.tensor.transfer %a : T to #hal.device.promise<@a, [0]>
		%other = flow.tensor.transfer %first : T to #hal.device.promise<@a, [1]>
		%same = flow.tensor.transfer %other : T to #hal.device.promise<@a, [1]>`),
		findings: "needless-transfer flow.tensor.transfer"},
	"a string is no device": {text: inMain(`%x = flow.tensor.transfer %a : T to "b"`),
		devices: "%x=a", findings: "undeclared-device flow.tensor.transfer"},
	"a link makes uses and transfers free in its direction": {
		text: withTopology("(@a -> @b = {transparent_access = true}), (@b -> @a = {unified_memory = false})", "util.global private @w : T"+inMain(`
		%there = flow.tensor.transfer %a : T to $b
		%back = flow.tensor.transfer %b : T to $a
		%both = flow.dispatch @k::@k(%a, %b) : (T, T) -> T
		%near = flow.dispatch @k::@k(%a) {stream.affinity = $b} : (T) -> T
		%far = flow.tensor.clone %b : T attributes {stream.affinity = $a}
		%w = util.global.load @w : T`+onBoth("%w"))),
		findings: "mixed-devices flow.tensor.clone", traffic: "b>a 16"},

	"an operation with no spec makes unknown what it gives, and what it may place": {text: "util.global private @w : T" + inMain(`
		%w = util.global.load @w : T
		"mine.use"(%w) : (T) -> ()
		%x = "mine.scale"(%a) : (T) -> T
		%y = flow.dispatch @k::@k(%x, %a) : (T, T) -> T
		%moved = flow.tensor.transfer %y : T to $b
		%placed = "mine.other"(%a) {stream.affinity = $a} : (T) -> T`),
		devices:  "@w=?mine.use %y=?mine.scale %moved=b %placed=a",
		findings: "unjudged mine.use, unjudged mine.scale", traffic: "(unknown)>b 16"},
	"an operation whose spec says nothing of devices gives unknown tensors": {text: inMain(`%x = builtin.unrealized_conversion_cast %n : index to T`),
		devices: "%x=?builtin.unrealized_conversion_cast", findings: "unjudged builtin.unrealized_conversion_cast"},
	"such an operation can be given a device": {text: inMain(`%x = builtin.unrealized_conversion_cast %n : index to T {stream.affinity = $b}`),
		devices: "%x=b"},
	"a global whose address is passed on is unknown": {text: "util.global private mutable @g : T\nutil.func private @take(!util.ptr<T>)" + inMain(`
		%p = util.global.address @g : !util.ptr<T>
		util.call @take(%p) : (!util.ptr<T>) -> ()`),
		devices: "@g=?util.global", findings: "unjudged util.global"},
	"an external call is not judged": {text: "util.func private @ext() -> T" + inMain(`%x = util.call @ext() : () -> T`),
		devices: "%x=?util.call", findings: "unjudged util.call"},
	"an external call does not matter if there is only one device": {text: `
		util.global private @a : !hal.device
		util.func private @ext() -> T
		util.func public @main() { %x = util.call @ext() : () -> T
		  util.return }`},
	"a collective is not judged": {text: inMain(`
		%channel = flow.channel.default : !flow.channel
		%x = flow.collective.all_reduce sum, f32, %a, %a, %channel : (T, T, !flow.channel) -> %a as T`),
		findings: "unjudged flow.collective.all_reduce"},
	"code in what is taken for an executable is not judged": {text: `"mine.library"() ({` + inMain("") + `}) : () -> ()`,
		findings: "unjudged hal.tensor.import"},
}

func TestWhatIREEsPipelineWillDo(t *testing.T) {
	for name, test := range pipelineCases {
		t.Run(name, func(t *testing.T) {
			report := lintText(t, expand(test.text), lint.Options{})
			assert.Subset(t, devicesOf(report.Placement), strings.Fields(test.devices))
			var findings, traffic []string
			for _, f := range report.Findings {
				findings = append(findings, f.Name+" "+report.Placement.Index.Op(f.Op).Name())
			}
			for _, route := range report.Traffic {
				traffic = append(traffic, fmt.Sprintf("%s>%s %d", route.From, route.To, route.Bytes))
			}
			assert.Equal(t, test.findings, strings.Join(findings, ", "))
			assert.Equal(t, test.traffic, strings.Join(traffic, ", "))
		})
	}
}

func devicesOf(result *placement.Result) (all []string) {
	for id := range result.Values() {
		value, _ := result.Index.Describe(extract.ValueKind, id)
		for _, variant := range result.Variants(id) {
			where := strings.Join(variant.Devices, ",")
			if variant.Cause != nil {
				where = "?" + variant.Cause.Name()
			}
			all = append(all, value.Name+"="+where)
		}
	}
	return all
}

func TestCallsPastTheLimitAreUnjudgedAndNoMistake(t *testing.T) {
	text := "util.func private @f0(%t: T) { util.return }\n"
	for i := 1; i <= 20; i++ {
		call := fmt.Sprintf("util.call @f%d(%%t) : (T) -> ()\n", i-1)
		text += fmt.Sprintf("util.func private @f%d(%%t: T) {\n%s%[2]sutil.return }\n", i, call)
	}
	text += inMain("util.call @f20(%a) : (T) -> ()\nutil.call @f20(%b) : (T) -> ()")
	assert.Equal(t, map[string]int{"unjudged": 1}, lintText(t, expand(text), lint.Options{}).Counts())
}

func TestALintThatDoesNotExistCannotBeDisabled(t *testing.T) {
	err := linter(t).CheckNames(t.Context(), []string{"unjudged", "mixed-device"})
	assert.EqualError(t, err, "there is no lint 'mixed-device'; did you mean 'mixed-devices'?")
}
