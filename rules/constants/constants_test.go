package constants_test

import (
	"testing"

	"github.com/affinity/affinity/rules/constants"
	"github.com/affinity/affinity/rules/testkit"
)

const questions = `
.decl found(value: Value, n: number)
found(value, n) :- constant(value, n), !internal.literal(value, _), defined_in(value, _).
`

func TestRules(t *testing.T) {
	testkit.Check(t, constants.Source().Text+questions, map[string]testkit.Case{
		"a loop that keeps its value, and a branch not taken": {
			Module: `
				func.func @f(%c: i1) {
				  %one = arith.constant 1 : i32
				  cf.br ^loop(%one : i32)
				^loop(%x: i32):
				  %same = arith.cmpi eq, %x, %one : i32
				  %two = arith.addi %x, %one : i32
				  cf.cond_br %same, ^latch(%x : i32), ^latch(%two : i32)
				^latch(%y: i32):
				  cf.cond_br %c, ^loop(%y : i32), ^end
				^end:
				  return
				}`,
			Want: map[string][]string{
				"found": {"%same -1", "%two 2", "%x 1", "%y 1"},
			},
		},
		"what is undefined or too wide": {
			Module: `
				%zero = arith.constant 0 : i8
				%eight = arith.constant 8 : i8
				%quotient = arith.divsi %eight, %zero : i8
				%remainder = arith.remui %eight, %zero : i8
				%shifted = arith.shli %eight, %eight : i8
				%wide = arith.constant 18446744073709551616 : i128
				%narrow = arith.trunci %wide : i128 to i65
				%extended = arith.extsi %eight : i8 to i128`,
			Want: map[string][]string{
				"found": {},
			},
		},
		"the index dialect": {
			Module: `
				%a = index.constant -7
				%b = index.constant 2
				%floor = index.floordivs %a, %b
				%above = index.cmp ugt(%a, %b)
				%byte = index.casts %a : index to i8
				%back = index.castu %byte : i8 to index`,
			Want: map[string][]string{
				"found": {"%above -1", "%back 249", "%byte -7", "%floor -4"},
			},
		},
		"sources that flow does not show": {
			Module: `
				util.global private mutable @g = 5 : i32
				func.func private @outside(i32) -> i32
				func.func private @listed(%p: i32) { return }
				func.func @f(%c: i1, %public: i32) {
				  %one = arith.constant 1 : i32
				  %at = arith.constant 1 : index
				  func.call @f(%c, %one) : (i1, i32) -> ()
				  func.call @listed(%one) : (i32) -> ()
				  "test.table"() {entries = [@listed]} : () -> ()
				  %called = func.call @outside(%one) : (i32) -> i32
				  util.global.store %one, @g : i32
				  %loaded = util.global.load @g : i32
				  %sum = affine.parallel (%i) = (0) to (4) reduce ("addi") -> i32 { affine.yield %one : i32 }
				  %total = scf.parallel (%j) = (%at) to (%at) step (%at) init (%one) -> i32 {
				    scf.reduce(%one : i32) { ^bb0(%l: i32, %r: i32): %s = arith.addi %l, %r : i32  scf.reduce.return %s : i32 }
				  }
				  %left = scf.execute_region -> i32 {
				    cf.cond_br %c, ^known, ^unknown
				  ^known: scf.yield %one : i32
				  ^unknown: "test.leave"() : () -> ()
				  }
				  cf.cond_br %c, ^odd, ^end(%one : i32)
				^odd:
				  "test.branch"(%one)[^end] : (i32) -> ()
				^end(%joined: i32):
				  return
				}`,
			Want: map[string][]string{
				"found": {},
			},
		},
		"attributes of other types": {
			Module: `
				func.func @f(%c: i1) {
				  %a = arith.constant 1.5 : f32
				  %b = arith.constant 2.5 : f32
				  %same = arith.select %c, %a, %a : f32
				  %either = arith.select %c, %a, %b : f32
				  return
				}`,
			Want: map[string][]string{
				"constant_attribute": {"%a 1.500000e+00 : f32", "%b 2.500000e+00 : f32", "%same 1.500000e+00 : f32"},
			},
		},
	})
}
