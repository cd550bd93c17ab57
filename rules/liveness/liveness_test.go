package liveness_test

import (
	"testing"

	"github.com/affinity/affinity/rules/liveness"
	"github.com/affinity/affinity/rules/testkit"
)

const questions = `
.decl dies(value: Value, line: number)
dies(value, line) :- last_use(op, value), op_position(op, line, _).
`

func TestRules(t *testing.T) {
	testkit.Check(t, liveness.Source().Text+questions, map[string]testkit.Case{
		"a loop keeps what its body uses": {
			Module: `
				func.func @f(%n: index, %x: i32) {
				  scf.for %i = %n to %n step %n {
				    %y = arith.addi %x, %x : i32
				    %z = arith.addi %y, %y : i32
				  }
				  return
				}`,
			Want: map[string][]string{
				"dies": {"%n 3", "%x 3", "%y 5"},
			},
		},
		"a back edge keeps a value alive": {
			Module: `
				func.func @f(%c: i1, %x: i32) {
				  cf.br ^loop
				^loop:
				  %y = arith.addi %x, %x : i32
				  cf.cond_br %c, ^loop, ^end
				^end:
				  "test.use"(%y) : (i32) -> ()
				  return
				}`,
			Want: map[string][]string{
				"dies":    {"%y 8"},
				"live_in": {"^end %y", "^loop %c", "^loop %x"},
			},
		},
	})
}
