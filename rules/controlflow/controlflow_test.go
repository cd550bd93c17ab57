package controlflow_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/rules/controlflow"
	"github.com/affinity/affinity/rules/testkit"
)

func inFunction(body string) string {
	return "func.func private @f(%c: i1, %n: index, %a: f32, %b: f32, %t: tensor<4xf32>) {\n" + body + "\nreturn\n}"
}

func TestFlow(t *testing.T) {
	for name, test := range map[string]struct {
		module string
		want   []string // from, to, kind, operand
	}{
		"if": {inFunction(`%r = scf.if %c -> f32 { scf.yield %a : f32 } else { scf.yield %b : f32 }`),
			[]string{"%a %r exit 0", "%b %r exit 0"}},
		"for": {inFunction(`%r = scf.for %i = %n to %n step %n iter_args(%x = %a) -> f32 { scf.yield %b : f32 }`),
			[]string{"%a %x entry 3", "%a %r bypass 3", "%b %x yield 0", "%b %r exit 0"}},
		"while": {inFunction(`
			%r = scf.while (%x = %a, %y = %b) : (f32, f32) -> f32 { scf.condition(%c) %y : f32 }
			do { ^bb0(%z: f32): scf.yield %a, %z : f32, f32 }`),
			[]string{"%a %x entry 0", "%b %y entry 1", "%y %z yield 1", "%y %r exit 1", "%a %x yield 0", "%z %y yield 1"}},
		"index_switch": {inFunction(`
			%r = scf.index_switch %n -> f32 case 1 { scf.yield %a : f32 } default { scf.yield %b : f32 }`),
			[]string{"%a %r exit 0", "%b %r exit 0"}},
		"execute_region": {inFunction(`
			%r = scf.execute_region -> f32 {
			  cf.cond_br %c, ^one(%a : f32), ^two
			^one(%x: f32): scf.yield %x : f32
			^two: scf.yield %b : f32
			}`),
			[]string{"%a %x branch 1", "%x %r exit 0", "%b %r exit 0"}},
		"forall": {inFunction(`%r = scf.forall (%i, %j) in (%n, 4) shared_outs(%o = %t) -> tensor<4xf32> { scf.forall.in_parallel {} }`),
			[]string{"%t %o entry 1"}},
		"parallel": {inFunction(`
			%r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%a) -> f32 {
			  scf.reduce(%b : f32) { ^bb0(%x: f32, %y: f32): %s = arith.addf %x, %y : f32  scf.reduce.return %s : f32 }
			}`),
			[]string{"%a %r bypass 3", "%b %r exit 0", "%b %x reduce 0", "%b %y reduce 0", "%r %x reduce -1", "%r %y reduce -1", "%s %r reduce 0"}},
		"switch": {`func.func private @f(%k: i32, %a: f32, %b: f32) {
			  cf.switch %k : i32, [default: ^d(%a : f32), 1: ^e, 2: ^g(%b, %a : f32, f32)]
			^d(%x: f32): return
			^e: return
			^g(%y: f32, %z: f32): return
			}`,
			[]string{"%a %x branch 1", "%b %y branch 2", "%a %z branch 3"}},
		"call": {`func.func private @id(%x: f32) -> f32 { return %x : f32 }` + inFunction(`
			%p = func.call @id(%a) : (f32) -> f32
			%q = func.call @id(%b) : (f32) -> f32`),
			[]string{"%a %x call 0", "%b %x call 0", "%x @id result 0 return 0", "@id result 0 %p result -1", "@id result 0 %q result -1"}},
		"global": {`util.global private mutable @g : f32 ` + inFunction(`
			util.global.store %a, @g : f32
			%r = util.global.load @g : f32`),
			[]string{"%a @g store 0", "@g %r load -1"}},
	} {
		t.Run(name, func(t *testing.T) {
			result := testkit.Run(t, controlflow.Source(), test.module, "flow")
			assert.ElementsMatch(t, test.want, testkit.Rows(result, "flow", 0, 1, 2, 4))
		})
	}
}

func TestOnlyTheConditionOfAWhileReturnsToIt(t *testing.T) {
	result := testkit.Run(t, controlflow.Source(), inFunction(`scf.while : () -> () { scf.condition(%c) } do { scf.yield }`))
	assert.Equal(t, []string{"scf.condition scf.while 0", "scf.yield scf.while 1"}, testkit.Rows(result, "region_branch_terminator"))
	assert.Equal(t, []string{"scf.condition scf.while"}, testkit.Rows(result, "returns_to_parent"))
}

func TestWhatFlowCannotShow(t *testing.T) {
	result := testkit.Run(t, controlflow.Source(), `
		util.global private mutable @g : f32
		func.func private @external(f32) -> f32
		func.func private @taken(%by_pointer: f32) { return }
		func.func private @closed(%known: f32) { return }
		func.func @main(%input: f32) -> f32 {
		  %called = call @external(%input) : (f32) -> f32
		  %pointer = func.constant @taken : (f32) -> ()
		  %address = util.global.address @g : !util.ptr<f32>
		  %loaded = util.global.load @g : f32
		  util.global.store %called, @g : f32
		  "other.region"() ({ ^bb0(%inner: f32): "other.end"() : () -> () }) : () -> ()
		  "other.jump"(%loaded)[^next] : (f32) -> ()
		^next(%jumped: f32):
		  return %jumped : f32
		}`)
	assert.ElementsMatch(t,
		[]string{"%input argument", "%by_pointer argument", "%called call", "%loaded load", "%inner region", "%jumped branch"},
		testkit.Rows(result, "unknown_source", 0, 1))
	assert.ElementsMatch(t,
		[]string{"@main result 0 return", "%input call", "%called store", "%loaded branch"},
		testkit.Rows(result, "escapes", 0, 1))
}
