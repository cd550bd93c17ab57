package controlflow_test

import (
	"testing"

	"github.com/affinity/affinity/rules/testkit"
)

// follows relates the lines of two calls to @mark if control can go from one to the other with no third between.
const follows = `
.include "controlflow/points.dl"
.decl mark(op: Op, line: number)
mark(op, line) :- opaque_call(op), op_position(op, line, _).
.decl since(line: number, point: Point)
since(line, $After(op)) :- mark(op, line).
since(line, to) :- since(line, from), point_edge(from, to, _), !marked(from).
.decl marked(point: Point)
marked($Before(op)) :- mark(op, _).
.decl follows(a: number, b: number)
follows(a, b) :- since(a, $Before(op)), mark(op, b).
`

func TestPointEdges(t *testing.T) {
	const mark = "func.call @mark() : () -> ()"
	between := func(text string) string {
		return "func.func private @mark() func.func @f(%c: i1, %n: index) { " + mark + "\n" + text + "\n" + mark + " return }" +
			"\nfunc.func private @g() { " + mark + " return }"
	}
	cases := map[string]testkit.Case{}
	for text, want := range map[string][]string{
		"scf.if %c { " + mark + " }":                                               {"1 2", "1 3", "2 3"},
		"scf.for %i = %n to %n step %n { " + mark + " }":                           {"1 2", "1 3", "2 2", "2 3"},
		"scf.while : () -> () { " + mark + " scf.condition(%c) } do { scf.yield }": {"1 2", "2 2", "2 3"},
		`"test.unknown"() ({ ` + mark + " }) : () -> ()":                           {"1 2", "1 3", "2 2", "2 3"},
		"cf.br ^a ^a: " + mark + " cf.cond_br %c, ^a, ^b ^b:":                      {"1 2", "2 2", "2 3"},
		"func.call @g() : () -> ()":                                                {"1 4", "4 3"},
	} {
		cases[text] = testkit.Case{Module: between(text), Want: map[string][]string{"follows": want}}
	}
	testkit.Check(t, follows, cases)
}
