package ranges_test

import (
	"testing"

	"github.com/affinity/affinity/rules/ranges"
	"github.com/affinity/affinity/rules/testkit"
)

const questions = `
.decl found(value: Value, numbers: interval)
found(value, numbers) :- value_range(value, numbers), !internal.literal(value, _).
`

func TestRules(t *testing.T) {
	testkit.Check(t, ranges.Source().Text+questions, map[string]testkit.Case{
		"counters, and a sum that grows for ever": {
			Module: `
				%zero = arith.constant 0 : i8
				%one = arith.constant 1 : i8
				%ten = arith.constant 10 : i8
				%last = scf.for %i = %zero to %ten step %one iter_args(%sum = %zero) -> i8 : i8 {
				  %next = arith.addi %sum, %i : i8
				  %digit = arith.remui %next, %ten : i8
				  %inside = arith.cmpi slt, %i, %ten : i8
				  scf.yield %next : i8
				}
				%high = arith.constant -56 : i8
				scf.for unsigned %u = %ten to %high step %one : i8 {}
				scf.for %never = %ten to %one step %one : i8 {}`,
			Want: map[string][]string{
				"found": {"%digit [0, 9]", "%i [0, 9]", "%inside [-1, -1]", "%last [-128, 127]", "%next [-128, 127]", "%sum [-128, 127]", "%u [-128, 127]"},
			},
		},
		"wrapping round, and back": {
			Module: `
				func.func @f(%x: i2) {
				  %small = arith.extui %x : i2 to i8
				  %big = arith.constant 126 : i8
				  %wrapped = arith.addi %small, %big : i8
				  %wide = arith.extui %wrapped : i8 to i32
				  %quotient = arith.divui %big, %small : i8
				  return
				}`,
			Want: map[string][]string{
				"found": {"%quotient [0, 126]", "%small [0, 3]", "%wide [126, 129]", "%wrapped [-128, 127]", "%x [-2, 1]"},
			},
		},
	})
}
