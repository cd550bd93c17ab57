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
		"a clamped sum, and what follows from it": {
			Module: `
				func.func @f(%n: i32) {
				  %zero = arith.constant 0 : i32
				  %one = arith.constant 1 : i32
				  %limit = arith.constant 100 : i32
				  %total = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> i32 : i32 {
				    %more = arith.addi %sum, %one : i32
				    %capped = arith.minui %more, %limit : i32
				    scf.yield %capped : i32
				  }
				  %twice = arith.addi %total, %total : i32
				  return
				}`,
			Want: map[string][]string{"found": {
				"%capped [1, 100]", "%i [0, 2147483646]", "%more [1, 101]", "%n [-2147483648, 2147483647]", "%sum [0, 100]", "%total [0, 100]", "%twice [0, 200]",
			}},
		},
		"the counters of each kind of loop": {
			Module: `
				func.func @f(%x: i4) {
				  %n = arith.index_castui %x : i4 to index
				  affine.for %i = 0 to 10 step 4 {
				    affine.for %j = max affine_map<(d0) -> (d0, 2)>(%i) to min affine_map<(d0)[s0] -> (d0 + 4, s0)>(%i)[%n] {}
				  }
				  affine.parallel (%p, %q) = (1, 0) to (min(7, symbol(%n)), 3) {}
				  scf.forall (%a, %b) = (2, 0) to (8, %n) step (1, 1) {}
				  %one = arith.constant 1 : index
				  %once = affine.for %k = 0 to 1 iter_args(%s = %one) -> index {
				    %next = arith.addi %s, %one : index
				    affine.yield %next : index
				  }
				  return
				}`,
			Want: map[string][]string{"found": {
				"%a [2, 7]", "%b [0, 14]", "%i [0, 8]", "%j [2, 11]", "%k [0, 0]", "%n [0, 15]", "%next [2, 2]", "%once [2, 2]",
				"%p [1, 6]", "%q [0, 2]", "%s [1, 1]", "%x [-8, 7]",
			}},
		},
		"an index whose width matters": {
			Module: `
				%big = index.constant 3000000000
				%two = index.constant 2
				%half = index.divs %big, %two
				%sum = index.add %big, %two
				%width = index.sizeof`,
			Want: map[string][]string{"found": {"%half [-647483648, 1500000000]", "%sum [3000000002, 3000000002]", "%width [32, 64]"}},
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
